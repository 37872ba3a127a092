//! Makes a record of a game that has been played, with the tags and the result of its draft.

use mancala_record::{NodeId, Record};
use mancala_rules::{End, Game, Side};

use crate::draft::Draft;
use crate::tag::{COMMENT, FEN, RESULT, TERMINATION, TERMINATION_DETAILS, VARIANT};
use crate::tree_builder::Played;
use crate::{brackets, result};

pub(crate) fn record(played: Played, draft: &Draft) -> Record {
    let Played { tree, mut game } = played;
    let mut record = Record::new(tree);
    for tag in &draft.tags {
        match tag.name.as_str() {
            VARIANT | FEN | RESULT => {}
            COMMENT => record.tree.add_comment(NodeId::START, &tag.value),
            name => record.set_tag(name, &tag.value),
        }
    }
    rename_colours(&mut record);

    let last = record.tree.line_end(NodeId::START);
    for comment in &draft.closing_comments {
        record.tree.add_comment(last, &brackets::restore(comment));
    }
    if let Some(end) = take_end(&mut record) {
        record.tree.set_end(Some(end));
        // A game that the rules have ended stays as it is.
        game.end(end).ok();
    }
    let statements = [
        draft.tag(RESULT).map(|tag| tag.value.as_str()),
        draft.result.as_deref(),
        draft.result_above.as_deref(),
    ];
    keep_result(&mut record, &game, statements.into_iter().flatten());
    record
}

/// Keeps the first of the stated results that says more than the game does.
pub(crate) fn keep_result<'a>(
    record: &mut Record,
    game: &Game,
    mut statements: impl Iterator<Item = &'a str>,
) {
    if let Some(stated) = statements.find(|stated| result::adds_to(game, stated)) {
        record.set_tag(RESULT, &result::tidy(stated));
    }
}

/// White and Black are South and North, unless the record names those too.
fn rename_colours(record: &mut Record) {
    for side in Side::BOTH {
        let player_tag = Record::player_tag(side);
        let colour_tag = Record::colour_tag(side);
        if record.tag(player_tag).is_none()
            && let Some(name) = record.tag(colour_tag).map(str::to_owned)
        {
            record.set_tag(colour_tag, "");
            record.set_tag(player_tag, &name);
        }
    }
}

/// Takes out the tags that tell of an end by the players, which the tree holds instead.
fn take_end(record: &mut Record) -> Option<End> {
    if let Some(end) = record.tag(TERMINATION).and_then(End::from_name) {
        record.set_tag(TERMINATION, "");
        return Some(end);
    }
    let end = record.tag(TERMINATION_DETAILS).and_then(End::from_name)?;
    record.set_tag(TERMINATION, "");
    record.set_tag(TERMINATION_DETAILS, "");
    Some(end)
}
