//! Decides whether lines of bare moves are one game, or one game each.

use mancala_games::Game;

use crate::draft::{Draft, Line};
use crate::reader::Played;
use crate::{Cause, ImportError, numbering, read};
use mancala_record::Record;

/// The records of a draft, each with the line that it begins on.
pub(crate) fn records(draft: &Draft) -> Result<Vec<(usize, Record)>, ImportError> {
    let games = games(draft)?;
    let last = games.len();
    let record = |(place, (line, played))| {
        let ending = draft.result.as_deref().filter(|_| place == last);
        (line, read::record(played, draft, ending))
    };
    Ok((1..).zip(games).map(record).collect())
}

fn games(draft: &Draft) -> Result<Vec<(usize, Played)>, ImportError> {
    let play = |lines: &[Line]| {
        let tagged = draft.tags.first().map(|&(line, _)| line);
        let line = tagged.or(lines.first().map(|line| line.number));
        Ok((line.unwrap_or(1), read::play(draft, lines)?))
    };
    let entries = entries(&draft.lines);
    let each = || -> Result<Vec<_>, ImportError> { entries.iter().copied().map(play).collect() };
    if draft.continues_list && draft.is_bare() {
        return each();
    }
    let whole = play(&draft.lines);
    // Several games are most unlikely to end one game exactly.
    let is_finished = |(_, played): &(_, Played)| played.game.outcome().is_some();
    if !draft.is_bare()
        || entries.len() < 2
        || whole.as_ref().is_ok_and(is_finished)
        || numbering::could_be_position(draft, &draft.lines)
    {
        return Ok(vec![whole?]);
    }
    match (whole, each()) {
        (whole, Ok(games)) if games.iter().all(|(_, played)| is_one_round(&played.game)) => {
            Ok(vec![whole?])
        }
        (Ok((line, _)), Ok(_)) => Err(Cause::OneGameOrSeveral.at(line)),
        (Ok((line, _)), Err(_)) if could_be_numbered_list(draft, &entries) => {
            Err(Cause::unclear_numbers(draft.rules).at(line))
        }
        (Ok(game), Err(_)) => Ok(vec![game]),
        (Err(_), Ok(games)) => Ok(games),
        // The reading that gets further is the likelier one.
        (Err(one), Err(several)) => Err(if several.line > one.line {
            several
        } else {
            one
        }),
    }
}

/// Whether lines of numbers that make one game could be a list of games with several readings.
fn could_be_numbered_list(draft: &Draft, entries: &[&[Line]]) -> bool {
    let readings = |lines: &&[Line]| numbering::readings(draft, lines).ok();
    let is_round =
        |readings: &Vec<Played>| readings.iter().any(|played| is_one_round(&played.game));
    draft.has_numbered_pits()
        && (entries.iter().map(readings).collect::<Option<Vec<_>>>())
            .is_some_and(|games| !games.iter().all(is_round))
}

/// Each line of moves, with the comments that follow it.
fn entries(lines: &[Line]) -> Vec<&[Line]> {
    let first = lines.iter().position(|line| line.has_moves).unwrap_or(0);
    let starts = (first + 1..lines.len()).filter(|&at| lines[at].has_moves);
    let bounds: Vec<usize> = [0].into_iter().chain(starts).chain([lines.len()]).collect();
    bounds.windows(2).map(|at| &lines[at[0]..at[1]]).collect()
}

/// A round a line is how people write one game down.
fn is_one_round(game: &Game) -> bool {
    let turns = game.history().chunk_by(|a, b| a.mover() == b.mover());
    turns.count() <= 2
}
