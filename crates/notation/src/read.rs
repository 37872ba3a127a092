//! Makes the record of one game from its draft.

use mancala_games::{End, Game, IllegalMove, Preset, Rules, Side, Variant};

use crate::draft::{Draft, Line};
use crate::reader::{Played, Reader};
use crate::tag::{COLOURS, COMMENT, FEN, RESULT, TERMINATION, Tag, VARIANT};
use crate::{Cause, ImportError, in_numbers, numbering, position, result};
use mancala_record::{NodeId, Record};

/// Plays some or all of the lines of a draft as one game.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    // Moves in a tag would leave the game empty. A short value only counts them.
    let holds_moves =
        |(_, tag): &&(usize, Tag)| tag.name.eq_ignore_ascii_case("moves") && tag.value.len() > 3;
    if let Some((line, tag)) = draft.tags.iter().find(holds_moves)
        && !draft.has_moves()
    {
        return Err(
            Cause::NotAMove(format!("[{} {}]", tag.name, tag.value).as_str().into()).at(*line),
        );
    }
    if draft.letters > 0 {
        return play_as_assumed(draft, lines);
    }
    let is_numbered = draft.rules.layout().numbered;
    match in_numbers::play(draft, lines) {
        None => play_as_assumed(draft, lines),
        Some(played) if is_numbered || (played.is_ok() && draft.has_colours()) => played,
        Some(played) => play_as_assumed(draft, lines).or(played),
    }
}

/// Plays the lines by the rules that the draft names, or else that are assumed.
fn play_as_assumed(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    if draft.has_numbered_pits() {
        return numbering::play(draft, lines);
    }
    from_start(draft, &|start| {
        let rules = start.rules();
        let mut reader = Reader::new(start);
        for line in lines {
            let mut lexer = line.lexer(rules);
            while let Some(token) = lexer.next() {
                reader.take(token, lexer.line)?;
            }
        }
        reader.finish()
    })
}

/// Lets `play` play from the start of a draft, and once more if its game goes on after a majority.
pub(crate) fn from_start(
    draft: &Draft,
    play: &dyn Fn(Game) -> Result<Played, ImportError>,
) -> Result<Played, ImportError> {
    let attempt = |rules| play(start(draft, rules)?);
    attempt(draft.rules)
        .or_else(|error| past_majority(draft.rules, &error).map_or(Err(error), attempt))
}

pub(crate) fn start(draft: &Draft, rules: Rules) -> Result<Game, ImportError> {
    match draft.tag(FEN) {
        Some((line, text)) => position::game(rules, text).map_err(|e| Cause::from(e).at(line)),
        None => Ok(Game::new(rules)),
    }
}

/// The rules to try again with, since real Oware records often go on after a majority.
fn past_majority(rules: Rules, error: &ImportError) -> Option<Rules> {
    match error.cause {
        Cause::Illegal {
            cause: IllegalMove::GameOver,
            ..
        } if rules == Preset::Oware.rules() => rules.with("majority", "play-on").ok(),
        _ => None,
    }
}

/// A game with the tags of its draft. `ending` is the result after its moves.
pub(crate) fn record(played: Played, draft: &Draft, ending: Option<&str>) -> Record {
    let Played { tree, mut game } = played;
    let mut record = Record::new(tree);
    for (_, tag) in &draft.tags {
        match (tag.name.as_str(), End::from_name(&tag.value)) {
            (VARIANT | FEN | RESULT, _) => {}
            (TERMINATION, Some(end)) => {
                record.tree.set_end(Some(end));
                // A game that the rules have ended stays as it is.
                game.end(end).ok();
            }
            (COMMENT, _) => record.tree.add_comment(NodeId::START, &tag.value),
            (name, _) => record.set_tag(own_name(name, game.rules()), &tag.value),
        }
    }
    let tagged = draft.tag(RESULT).map(|(_, stated)| stated);
    let mut stated = tagged.into_iter().chain(ending);
    if let Some(stated) = stated.find(|stated| result::adds_to(&game, stated)) {
        record.set_tag(RESULT, result::score(stated).as_deref().unwrap_or(stated));
    }
    record
}

/// On a numbered board, White and Black are South and North.
fn own_name(tag: &str, rules: Rules) -> &str {
    let mut sides = Side::BOTH.into_iter().filter(|_| rules.layout().numbered);
    let side = sides.find(|side| COLOURS[side.index()] == tag);
    side.map_or(tag, |side| Record::player_tag(side))
}
