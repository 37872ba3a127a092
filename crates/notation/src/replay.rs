//! Plays the lines of a draft, in the notation and by the rules that they fit.

use mancala_rules::{Game, IllegalMove, Preset, Rules, Variant};

use crate::draft::{Draft, Line};
use crate::squares::PLAYSTRATEGY_GAMES;
use crate::tag::{FEN, VARIANT};
use crate::tree_builder::{Played, TreeBuilder};
use crate::{Cause, ImportError, in_numbers, numbered_pits, position};

/// A Moves tag with a longer value holds moves, and not their number.
const LONGEST_MOVE_COUNT: usize = 3;

/// Gives the moves of a game to a builder that stands at its start.
pub(crate) type Feed<'f, 'a> = &'f dyn Fn(&mut TreeBuilder<'a>) -> Result<(), ImportError>;

/// A try at playing a game that has failed.
pub(crate) struct FailedTry {
    pub error: ImportError,
    /// How many moves were as they are written.
    fitting_moves: usize,
}

/// Plays some or all of the lines of a draft as one game.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    refuse_moves_in_tag(draft)?;
    if draft.letter_moves > 0 {
        return play_letters(draft, lines);
    }
    let Some(in_numbers) = in_numbers::play(draft, lines) else {
        return play_by_draft_rules(draft, lines);
    };
    // White and Black point to those games too, since their players use these names.
    if draft.rules.writes_in_numbers() || (in_numbers.is_ok() && draft.has_colours()) {
        return in_numbers;
    }
    play_by_draft_rules(draft, lines).or(in_numbers)
}

/// Moves in a tag would leave the game empty.
fn refuse_moves_in_tag(draft: &Draft) -> Result<(), ImportError> {
    if draft.has_moves() {
        return Ok(());
    }
    for tag in &draft.tags {
        if tag.name.eq_ignore_ascii_case("moves") && tag.value.len() > LONGEST_MOVE_COUNT {
            let written = format!("[{} {}]", tag.name, tag.value);
            return Err(Cause::NotAMove(written.as_str().into()).at(tag.line));
        }
    }
    Ok(())
}

fn play_by_draft_rules(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    if draft.has_numbered_pits() {
        return numbered_pits::play(draft, lines);
    }
    play_letters(draft, lines)
}

/// Where a record names no game, the landing squares of PlayStrategy's moves do.
fn play_letters<'a>(draft: &Draft, lines: &'a [Line]) -> Result<Played, ImportError> {
    let feed = |builder: &mut TreeBuilder<'a>| {
        for line in lines {
            let mut lexer = line.lexer(builder.game().rules());
            while let Some(token) = lexer.next() {
                builder.take(token, lexer.line)?;
            }
        }
        Ok(())
    };
    if draft.has_squares {
        let rule_sets = possible_rules(draft, &PLAYSTRATEGY_GAMES);
        if let Some(played) = play_best_fit(draft, &rule_sets, &feed) {
            return played;
        }
    }
    try_rules(draft, draft.rules, &feed).map_err(|failed| failed.error)
}

/// The rules of a draft, and after them those of `presets` if it has no Variant.
pub(crate) fn possible_rules(draft: &Draft, presets: &[Preset]) -> Vec<Rules> {
    let mut rule_sets = vec![draft.rules];
    if draft.tag(VARIANT).is_none() {
        let others = presets.iter().map(|preset| preset.rules());
        rule_sets.extend(others.filter(|&rules| rules != draft.rules));
    }
    rule_sets
}

/// Plays by the first rules that fit. Otherwise the error is that of the rules that fit the longest.
/// `None` if no move fits any, and the draft's own are not among them.
pub(crate) fn play_best_fit(
    draft: &Draft,
    rule_sets: &[Rules],
    feed: Feed,
) -> Option<Result<Played, ImportError>> {
    let mut best: Option<FailedTry> = None;
    for &rules in rule_sets {
        let failed = match try_rules(draft, rules, feed) {
            Ok(played) => return Some(Ok(played)),
            Err(failed) => failed,
        };
        let is_best = match &best {
            Some(best) => failed.fitting_moves > best.fitting_moves,
            None => failed.fitting_moves > 0 || rules == draft.rules,
        };
        if is_best {
            best = Some(failed);
        }
    }
    Some(Err(best?.error))
}

/// Real Oware records often go on after a majority, so those are played again with that allowed.
pub(crate) fn try_rules(draft: &Draft, rules: Rules, feed: Feed) -> Result<Played, FailedTry> {
    let first_try = try_exactly(draft, rules, feed);
    if let Err(failed) = &first_try
        && is_move_after_end(&failed.error.cause)
        && rules == Preset::Oware.rules()
        && let Ok(playing_on) = rules.with("majority", "play-on")
    {
        return try_exactly(draft, playing_on, feed);
    }
    first_try
}

const fn is_move_after_end(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::Illegal {
            cause: IllegalMove::GameOver,
            ..
        }
    )
}

fn try_exactly(draft: &Draft, rules: Rules, feed: Feed) -> Result<Played, FailedTry> {
    let start = start(draft, rules).map_err(|error| FailedTry {
        error,
        fitting_moves: 0,
    })?;
    let mut builder = TreeBuilder::new(start);
    let feeding = feed(&mut builder);
    let fitting_moves = builder.fitting_moves();
    let played = feeding.and_then(|()| builder.finish());
    played.map_err(|error| FailedTry {
        error,
        fitting_moves,
    })
}

fn start(draft: &Draft, rules: Rules) -> Result<Game, ImportError> {
    let Some(tag) = draft.tag(FEN) else {
        return Ok(Game::new(rules));
    };
    position::game(rules, &tag.value).map_err(|error| Cause::from(error).at(tag.line))
}
