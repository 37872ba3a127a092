//! A player's ratings in one game, by Glicko-2: one against the levels, and one at puzzles.

use mancala_protocol::Level;
use mancala_rules::Preset;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::{Deed, GameResult, Journal, LevelRatings};

/// How unsure the rating of a level is, and that of a puzzle.
const LEVEL_DEVIATION: f64 = 40.0;
const PUZZLE_DEVIATION: f64 = 150.0;
/// A player who is learning is never known better than this.
const LEAST_DEVIATION: f64 = 75.0;
/// Nobody is told that they are worth nothing.
const LOWEST_RATING: f64 = 100.0;
/// A rating is shown as a guess while it is less sure than this.
const SURE_DEVIATION: f64 = 150.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    levels: LevelRatings,
    /// After each result, the earliest first.
    trend: Vec<i32>,
}

impl Rating {
    /// That of someone who has played no game: anywhere among the levels.
    pub fn unknown(levels: LevelRatings) -> Self {
        let middle = (levels.ratings[2] + levels.ratings[3]) / 2;
        Self::starting_at(middle, f64::from(levels.span()) / 3.0, levels)
    }

    fn starting_at(rating: i32, deviation: f64, levels: LevelRatings) -> Self {
        let usual = Glicko2Rating::new();
        let glicko = Glicko2Rating {
            rating: rating.into(),
            deviation: deviation.max(usual.deviation),
            ..usual
        };
        Self {
            glicko,
            levels,
            trend: Vec::new(),
        }
    }

    pub fn add_game(&mut self, level: Level, moved_first: bool, result: GameResult) {
        let outcome = match result {
            GameResult::Won => Outcomes::WIN,
            GameResult::Drawn => Outcomes::DRAW,
            GameResult::Lost => Outcomes::LOSS,
        };
        let resistance = self.levels.resistance(level, moved_first);
        self.add(resistance, LEVEL_DEVIATION, outcome);
    }

    fn add(&mut self, rating: i32, deviation: f64, outcome: Outcomes) {
        let opponent = Glicko2Rating {
            rating: rating.into(),
            deviation,
            ..Glicko2Rating::new()
        };
        (self.glicko, _) = glicko2(&self.glicko, &opponent, &outcome, &Glicko2Config::new());
        self.glicko.deviation = self.glicko.deviation.max(LEAST_DEVIATION);
        self.glicko.rating = self.glicko.rating.max(LOWEST_RATING);
        self.trend.push(self.value());
    }

    pub fn value(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    pub fn trend(&self) -> &[i32] {
        &self.trend
    }

    pub fn is_a_guess(&self) -> bool {
        self.glicko.deviation > SURE_DEVIATION
    }

    /// The level that would give the closest game.
    pub fn closest_level(&self) -> Level {
        self.levels.nearest(self.value())
    }
}

impl Journal {
    pub fn rating(&self, game: Preset) -> Rating {
        let mut rating = Rating::unknown(LevelRatings::of(game));
        for entry in self.of_game(game) {
            if let Deed::Played {
                level,
                moved_first,
                result,
                ..
            } = entry.deed
            {
                rating.add_game(level, moved_first, result);
            }
        }
        rating
    }

    /// It begins at the second level's, so that the first puzzles are easy.
    pub fn puzzle_rating(&self, game: Preset) -> Rating {
        let levels = LevelRatings::of(game);
        let mut player = Rating::starting_at(levels.ratings[1], 0.0, levels);
        for entry in self.of_game(game) {
            if let Deed::Tried {
                rating, is_solved, ..
            } = entry.deed
            {
                let outcome = if is_solved {
                    Outcomes::WIN
                } else {
                    Outcomes::LOSS
                };
                player.add(rating.into(), PUZZLE_DEVIATION, outcome);
            }
        }
        player
    }
}
