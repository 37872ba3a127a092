//! The result of a game: the one that its moves give, and the one that its record states.

use mancala_games::{Game, Rules, Side, Variant};

use crate::characters::{is_dash, is_space};
use crate::date;
use crate::lex::after_score;

const UNFINISHED: &str = "*";

/// A win for South, a win for North, and the two ways to write a draw.
const VERDICTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];

/// The score, or who won if the other resigned or ran out of time, since the stores may then
/// favour the loser. The players of numbered boards write only who won.
pub(crate) fn computed(game: &Game) -> String {
    match game.outcome() {
        Some(outcome) if !outcome.is_counted() || game.rules().layout().numbered => {
            VERDICTS[outcome.winner.map_or(2, Side::index)].to_owned()
        }
        Some(outcome) => format!("{}-{}", outcome.scores[0], outcome.scores[1]),
        None => UNFINISHED.to_owned(),
    }
}

/// Whether a stated result says something that the game does not, and so is worth keeping.
pub(crate) fn adds_to(game: &Game, stated: &str) -> bool {
    let score = score(stated);
    let stated = score.as_deref().unwrap_or(stated);
    // Older exports give the stores of a resigned game, which can read as a win for the loser,
    // and a win on time to a player who could no longer win.
    let misleads = match (game.outcome(), points(stated)) {
        (Some(outcome), Some(points)) if !outcome.is_counted() => {
            let is_ahead = |side: &Side| points[side.index()] > points[side.opponent().index()];
            points == outcome.scores || Side::BOTH.into_iter().find(is_ahead) != outcome.winner
        }
        _ => false,
    };
    stated != UNFINISHED && stated != computed(game) && !misleads
}

/// The score that `text` is, with a plain dash and no spaces.
pub(crate) fn score(text: &str) -> Option<String> {
    after_score(text).filter(|rest| rest.is_empty())?;
    let score = text.replace(is_space, "").replace(is_dash, "-");
    date::strip(&score).is_none().then_some(score)
}

/// Whether a result after a move's number cannot be two pits instead.
pub(crate) fn is_unmistakable(text: &str, rules: Rules) -> bool {
    score(text).is_none_or(|score| is_verdict(&score) || is_final_count(&score, rules))
}

pub(crate) fn is_verdict(score: &str) -> bool {
    VERDICTS.contains(&score)
}

/// Whether a score shares out all the seeds of the usual start.
pub(crate) fn is_final_count(score: &str, rules: Rules) -> bool {
    let total = points(score).and_then(|[south, north]| south.checked_add(north));
    total == Some(rules.start().total_seeds())
}

fn points(score: &str) -> Option<[u8; 2]> {
    let (south, north) = score.split_once('-')?;
    Some([south.parse().ok()?, north.parse().ok()?])
}
