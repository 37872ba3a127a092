//! Decides whether lines of bare moves are one game, or one game each.

use mancala_record::Record;
use mancala_rules::Game;

use crate::draft::{Draft, Line};
use crate::tree_builder::Played;
use crate::{Cause, ImportError, describe, numbered_pits, replay};

struct GameOnLine {
    played: Played,
    /// The line that it begins on.
    line: usize,
}

/// The records of a draft, each with the line that it begins on.
pub(crate) fn records(draft: &Draft) -> Result<Vec<(usize, Record)>, ImportError> {
    let mut games = games(draft)?;
    let last = games.pop();
    let mut records = Vec::new();
    for game in games {
        records.push((game.line, Record::new(game.played.tree)));
    }
    // Only a single game has tags, and only the last of a list has a result after it.
    if let Some(game) = last {
        records.push((game.line, describe::record(game.played, draft)));
    }
    Ok(records)
}

fn games(draft: &Draft) -> Result<Vec<GameOnLine>, ImportError> {
    if !draft.is_bare() {
        return Ok(vec![play(draft, &draft.lines)?]);
    }
    let entries = entries(&draft.lines);
    if draft.continues_list {
        return play_each(draft, &entries);
    }
    let as_one = play(draft, &draft.lines);
    // Several games are most unlikely to end one game exactly.
    let is_finished = matches!(&as_one, Ok(one) if one.played.game.outcome().is_some());
    if entries.len() < 2 || is_finished || numbered_pits::could_be_position(draft, &draft.lines) {
        return Ok(vec![as_one?]);
    }
    let as_several = play_each(draft, &entries);
    if let Ok(games) = &as_several
        && games.iter().all(|game| is_one_round(&game.played.game))
    {
        return Ok(vec![as_one?]);
    }
    match (as_one, as_several) {
        (Ok(one), Ok(_)) => Err(Cause::OneGameOrSeveral.at(one.line)),
        (Ok(one), Err(_)) if could_be_list_in_numbers(draft, &entries) => {
            Err(Cause::unclear_numbers(draft.rules).at(one.line))
        }
        (Ok(one), Err(_)) => Ok(vec![one]),
        (Err(_), Ok(several)) => Ok(several),
        // The reading that gets further is the likelier one.
        (Err(of_one), Err(of_several)) if of_several.line > of_one.line => Err(of_several),
        (Err(of_one), Err(_)) => Err(of_one),
    }
}

fn play(draft: &Draft, lines: &[Line]) -> Result<GameOnLine, ImportError> {
    let line = match (draft.tags.first(), lines.first()) {
        (Some(tag), _) => tag.line,
        (None, Some(line)) => line.number,
        (None, None) => 1,
    };
    let played = replay::play(draft, lines)?;
    Ok(GameOnLine { played, line })
}

fn play_each(draft: &Draft, entries: &[&[Line]]) -> Result<Vec<GameOnLine>, ImportError> {
    entries.iter().map(|lines| play(draft, lines)).collect()
}

/// Whether lines of numbers that make one game could be a list of games with several readings.
fn could_be_list_in_numbers(draft: &Draft, entries: &[&[Line]]) -> bool {
    if !draft.has_numbered_pits() {
        return false;
    }
    let mut has_longer_game = false;
    for lines in entries {
        let Ok(readings) = numbered_pits::readings(draft, lines) else {
            return false;
        };
        if !readings.iter().any(|played| is_one_round(&played.game)) {
            has_longer_game = true;
        }
    }
    has_longer_game
}

/// Each line of moves, with the comments that follow it.
fn entries(lines: &[Line]) -> Vec<&[Line]> {
    let mut entries = Vec::new();
    let mut start = 0;
    let mut has_seen_moves = false;
    for (index, line) in lines.iter().enumerate() {
        if line.has_moves && has_seen_moves {
            entries.push(&lines[start..index]);
            start = index;
        }
        has_seen_moves |= line.has_moves;
    }
    entries.push(&lines[start..]);
    entries
}

/// A round a line is how people write one game down.
fn is_one_round(game: &Game) -> bool {
    let turns = game.history().chunk_by(|a, b| a.mover() == b.mover());
    turns.count() <= 2
}
