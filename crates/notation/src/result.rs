//! The result of a game: the one that its moves give, and the one that its record states.

use std::cmp::Ordering;

use mancala_record::folded;
use mancala_rules::{Game, Outcome, Reason, Rules, Side, Variant};

use crate::characters::{
    after_keyword, before, is_dash, is_figure, is_space, short_span, skip_spaces, span,
};
use crate::date;

pub(crate) const UNFINISHED: &str = "*";

/// What people write before a result in the game's languages, as [`folded`] leaves it.
const LABELS: [&str; 9] = [
    "result",
    "resultat",
    "resultado",
    "ergebnis",
    "endstand",
    "sonuc",
    "rezultat",
    "itog",
    "natizhe",
];

/// The score, or who won if the other resigned or ran out of time, since the stores may then
/// favour the loser. Those who write in numbers give only who won, and so does a game with no
/// scores or with a debt.
pub(crate) fn computed(game: &Game) -> String {
    let Some(outcome) = game.outcome() else {
        return UNFINISHED.to_owned();
    };
    if outcome.is_counted()
        && !game.rules().writes_in_numbers()
        && let Some([south, north]) = outcome.scores()
        && south.min(north) >= 0
    {
        return format!("{south}-{north}");
    }
    let verdict = match outcome.winner() {
        Some(Side::South) => "1-0",
        Some(Side::North) => "0-1",
        None => "1/2-1/2",
    };
    verdict.to_owned()
}

/// Whether a stated result says something that the game does not, and so is worth keeping.
pub(crate) fn adds_to(game: &Game, stated: &str) -> bool {
    let stated = tidy(stated);
    if stated == UNFINISHED || stated == computed(game) {
        return false;
    }
    match (game.outcome(), points(&stated)) {
        (Some(outcome), Some(points)) => !misleads(points, outcome),
        _ => true,
    }
}

/// Older exports give the stores of a resigned game, which can read as a win for the loser, and a
/// win on time to a player who could no longer win.
fn misleads(points: [u8; 2], outcome: Outcome) -> bool {
    let is_forfeit = matches!(outcome.reason(), Reason::Players(end) if end.loser().is_some());
    if !is_forfeit {
        return false;
    }
    let leader = match points[0].cmp(&points[1]) {
        Ordering::Greater => Some(Side::South),
        Ordering::Less => Some(Side::North),
        Ordering::Equal => None,
    };
    Some(points.map(i32::from)) == outcome.scores() || leader != outcome.winner()
}

/// A score with a plain dash and no spaces. Any other text stays as it is.
pub(crate) fn tidy(stated: &str) -> String {
    as_score(stated).unwrap_or_else(|| stated.to_owned())
}

/// The score that `text` is, with a plain dash and no spaces.
pub(crate) fn as_score(text: &str) -> Option<String> {
    if !after_score(text)?.is_empty() {
        return None;
    }
    let score = text.replace(is_space, "").replace(is_dash, "-");
    if date::strip(&score).is_some() {
        return None;
    }
    Some(score)
}

/// The text after a score such as `25-23`, `1/2-1/2` or `½ – ½`.
pub(crate) fn after_score(text: &str) -> Option<&str> {
    after_pair(text, is_dash)
}

fn after_pair(text: &str, is_joint: fn(char) -> bool) -> Option<&str> {
    let rest = skip_spaces(after_points(text)?);
    let rest = skip_spaces(rest.strip_prefix(is_joint)?);
    after_points(rest)
}

fn after_points(text: &str) -> Option<&str> {
    if !text.starts_with(is_figure) {
        return None;
    }
    Some(span(text, |c| is_figure(c) || c == '/').1)
}

/// The score of `Result 1 - 0` or `Final score: 25:23`, and the text after it.
pub(crate) fn split_labelled(text: &str) -> Option<(&str, &str)> {
    let after_final = after_keyword(text, "final");
    let (label, rest) = short_span(after_final.unwrap_or(text), char::is_alphabetic);
    let rest = skip_spaces(rest);
    let score = skip_spaces(rest.trim_start_matches(|c| c == '=' || is_joint(c)));
    let (score, rest) = split_score_after_label(score)?;
    let is_part_of_date = rest.strip_prefix(is_joint).and_then(after_points).is_some();
    let label = folded(label);
    // A score that is not the final one may be that of a match, or of a game that goes on.
    let is_label = LABELS.contains(&label.as_str()) || (after_final.is_some() && label == "score");
    if !is_label || is_part_of_date {
        return None;
    }
    Some((score, rest))
}

fn split_score_after_label(text: &str) -> Option<(&str, &str)> {
    let after_half = |text| str::strip_prefix(text, "0.5").or(str::strip_prefix(text, "0,5"));
    if let Some(rest) = after_half(text) {
        let rest = skip_spaces(skip_spaces(rest).strip_prefix(is_joint)?);
        return Some(("1/2-1/2", after_half(rest)?));
    }
    let rest = after_pair(text, is_joint)?;
    Some((before(text, rest), rest))
}

/// What may stand between the two halves of a score that has a label.
fn is_joint(c: char) -> bool {
    c == ':' || is_dash(c)
}

/// The result of `(1-0)`, and the text after it.
pub(crate) fn split_bracketed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('(')?;
    let rest = after_score(inside)?;
    let score = before(inside, rest);
    if !is_verdict(&tidy(score)) {
        return None;
    }
    Some((score, rest.strip_prefix(')')?))
}

/// Whether a result after a move's number cannot be two pits instead.
pub(crate) fn is_unmistakable(text: &str, rules: Rules) -> bool {
    match as_score(text) {
        Some(score) => is_verdict(&score) || is_final_count(&score, rules),
        None => true,
    }
}

/// Whether a score only says who won.
pub(crate) fn is_verdict(score: &str) -> bool {
    matches!(score, "1-0" | "0-1" | "1/2-1/2" | "½-½")
}

/// Whether a score shares out all the seeds of the usual start.
pub(crate) fn is_final_count(score: &str, rules: Rules) -> bool {
    let Some([south, north]) = points(score) else {
        return false;
    };
    south.checked_add(north) == Some(rules.start().total_seeds())
}

fn points(score: &str) -> Option<[u8; 2]> {
    let (south, north) = score.split_once('-')?;
    Some([south.parse().ok()?, north.parse().ok()?])
}
