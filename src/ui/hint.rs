//! A hint, with its reason in words.

use mancala_protocol::Line;
use mancala_rules::{Family, Game, Move};
use mancala_study::{Hint, Why};
use mancala_text::Text;

/// What to try, and why, from the engine's best line in `game`.
pub fn sentence(text: &Text, game: &Game, line: &Line) -> String {
    let advice = text.get(match line.first_move() {
        Some(Move::SowOn) => "hint.sow-on",
        Some(Move::Stop) => "hint.stop",
        _ => "hint.pit",
    });
    let Some(Hint { why, .. }) = Hint::new(game, line) else {
        return advice;
    };
    let taking = |captures, harvests| {
        if matches!(game.rules().family(), Family::Harvest(_)) {
            harvests
        } else {
            captures
        }
    };
    let (key, seeds) = match why {
        Why::OnlyMove => ("hint.only-move", 0),
        Why::WinsNow => ("hint.wins-now", 0),
        Why::Captures(seeds) => (taking("hint.captures", "hint.harvests"), seeds),
        Why::FreeTurnToCapture(seeds) => ("hint.free-turn-to-capture", seeds),
        Why::FreeTurn => ("hint.free-turn", 0),
        Why::Banks(seeds) => ("hint.banks", seeds),
        Why::Saves(seeds) => (taking("hint.saves", "hint.saves-from-harvest"), seeds),
        Why::Prepares(seeds) => ("hint.prepares", seeds),
        Why::Reaps(seeds) => ("hint.reaps", seeds),
        Why::Scores(score) if score.exact && score.value > 0 => ("hint.wins", score.seeds() as u8),
        Why::Scores(score) if score.exact && score.value == 0 => ("hint.draws", 0),
        Why::Scores(_) => ("hint.best", 0),
    };
    format!(
        "{advice} {}",
        text.with(key, &[("seeds", &text.count("count.seeds", seeds))])
    )
}
