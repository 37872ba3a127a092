//! The record of a saved game that is given to others.

use mancala_rules::Side;

use super::{Save, Standing};
use crate::{DataError, Item, Mark, NodeId, Record, Tree};

impl Save {
    /// The game as My games lists it, with the same moves and result. Its notes are variations and
    /// comments, whichever line they prefer. A move that is still hidden is left out.
    pub fn export_as_listed(&self) -> Result<Record, DataError> {
        if self.has_hidden_move() && !self.origin.is_study() {
            let mut seen = self.clone();
            seen.game.undo();
            return seen.export_as_listed();
        }
        let mut record = self.record()?;
        if !self.notes.has_annotations() {
            record.tree = Tree::from_game(&self.game)?;
            return Ok(record);
        }
        record.tree.add_main_line(&self.game)?;
        record.tree.end_like(&self.game);
        if let Some(last) = record.tree.find(self.game.moves()) {
            turn_later_moves_into_comment(&mut record.tree, last);
        }
        Ok(record)
    }

    /// The game as the analysis board shows it. That differs from [`Save::export_as_listed`] only
    /// if another line has been made the main one, or an unfinished game has been carried on.
    pub fn export_as_on_board(&self) -> Result<Record, DataError> {
        let mut record = self.record()?;
        let main_line = record.tree.main_moves();
        let is_unchanged = main_line == self.whole_game().moves();
        let has_result = Standing::of(self).mover().is_none();
        if is_unchanged || (has_result && main_line.starts_with(self.game.moves())) {
            return self.export_as_listed();
        }
        for name in Record::ENDING {
            record.set_tag(name, "");
        }
        Ok(record)
    }

    /// Calls the computer by the name of its level, the first level's first, unless a tag names it.
    pub fn name_computers(&mut self, level_names: &[String]) {
        if self.origin.is_study() {
            return;
        }
        for side in Side::BOTH {
            let tag = Record::player_tag(side);
            if let Some(level) = self.seat(side).level()
                && self.notes.tag(tag).is_none()
            {
                let name = level_names.get(usize::from(level.number() - 1));
                self.notes.set_tag(tag, name.map(String::as_str));
            }
        }
    }
}

/// Notation has no other place for moves that were tried after a game's last.
fn turn_later_moves_into_comment(tree: &mut Tree, last: NodeId) {
    let Some(first) = tree.children(last).next() else {
        return;
    };
    let is_first = |item: &Item| matches!(item, Item::Move(entry) if entry.node == first);
    for item in tree.outline().iter().skip_while(|item| !is_first(item)) {
        let words = match item {
            Item::Open => "(".to_owned(),
            Item::Close => ")".to_owned(),
            Item::Move(entry) => {
                let mark = tree.mark(entry.node).map_or("", Mark::symbol);
                format!("{entry}{mark} {}", tree.comment(entry.node))
            }
        };
        tree.add_comment(last, &words);
    }
    let later: Vec<NodeId> = tree.children(last).collect();
    for node in later {
        tree.remove(node);
    }
}
