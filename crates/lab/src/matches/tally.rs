//! The result of a match, with its error margin.

use std::fmt;

/// A finished game. The arrays hold the first player, then the second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Played {
    /// The first player's lead in seeds.
    pub margin: f64,
    pub millis: [f64; 2],
    pub moves: [f64; 2],
}

/// Games in pairs from the same opening.
pub struct Tally<'a>(pub &'a [Played]);

impl Tally<'_> {
    /// The mean of `measure` and half its 95% interval. The two games of an opening are not
    /// independent, so each pair counts as one sample.
    fn estimate(&self, measure: impl Fn(&Played) -> f64) -> (f64, f64) {
        let pairs = self
            .0
            .chunks_exact(2)
            .map(|pair| (measure(&pair[0]) + measure(&pair[1])) / 2.0);
        let count = pairs.len() as f64;
        let mean = pairs.clone().sum::<f64>() / count;
        let variance =
            pairs.map(|pair| (pair - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        (mean, 1.96 * (variance / count).sqrt())
    }

    fn millis_a_move(&self, player: usize) -> f64 {
        let (millis, _) = self.estimate(|game| game.millis[player]);
        millis / self.estimate(|game| game.moves[player]).0
    }
}

impl fmt::Display for Tally<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let won = self.0.iter().filter(|game| game.margin > 0.0).count();
        let lost = self.0.iter().filter(|game| game.margin < 0.0).count();
        let drawn = self.0.len() - won - lost;
        let (score, error) = self.estimate(|game| 50.0 + 50.0 * game.margin.clamp(-1.0, 1.0));
        write!(f, "+{won} ={drawn} -{lost}, {score:.1}% ± {error:.1}")?;
        let (margin, error) = self.estimate(|game| game.margin);
        write!(f, ", margin {margin:+.2} ± {error:.2}")?;
        write!(
            f,
            ", {:.1} and {:.1} ms a move",
            self.millis_a_move(0),
            self.millis_a_move(1)
        )
    }
}

#[test]
fn the_error_margin_comes_from_pairs() {
    let games = [4.0, 2.0, 0.0, -2.0].map(|margin| Played {
        margin,
        millis: [10.0, 30.0],
        moves: [5.0, 10.0],
    });
    let expected = "+2 =1 -1, 62.5% ± 73.5, margin +1.00 ± 3.92, 2.0 and 3.0 ms a move";
    assert_eq!(Tally(&games).to_string(), expected);
}
