//! A record's moves in columns: a round to a row, and a turn to a cell.

use mancala_record::{Entry, Item, NodeId, Tree};

/// How many items of a very long record are listed on each side of the current move.
const LISTED_AROUND: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveRow {
    /// South's turn and North's in the main line. The rows below may cut a round in two.
    Round {
        number: usize,
        turns: [Vec<Entry>; 2],
    },
    /// The comment at this place of the main line.
    Comment(NodeId),
    /// An alternative to the last move above, with its own alternatives in brackets.
    Variation(Vec<Item>),
}

impl MoveRow {
    /// The rows near the current place.
    pub fn all(tree: &Tree, current: NodeId) -> Vec<Self> {
        let items = tree.outline();
        let is_current = |item: &Item| matches!(item, Item::Move(entry) if entry.node == current);
        let current_index = items.iter().position(is_current).unwrap_or(0);
        let mut rows = Vec::new();
        add_comment(&mut rows, tree, NodeId::START);
        let mut open_variations = 0;
        for (index, item) in items.into_iter().enumerate() {
            if item == Item::Close {
                open_variations -= 1;
            }
            let is_listed = index.abs_diff(current_index) < LISTED_AROUND;
            match item {
                _ if !is_listed => {}
                _ if open_variations > 0 => add_to_variation(&mut rows, item),
                Item::Open => rows.push(Self::Variation(Vec::new())),
                Item::Close => {}
                Item::Move(entry) => {
                    add_to_round(&mut rows, entry);
                    add_comment(&mut rows, tree, entry.node);
                }
            }
            if item == Item::Open {
                open_variations += 1;
            }
        }
        rows
    }
}

fn add_comment(rows: &mut Vec<MoveRow>, tree: &Tree, place: NodeId) {
    if !tree.comment(place).is_empty() {
        rows.push(MoveRow::Comment(place));
    }
}

fn add_to_variation(rows: &mut Vec<MoveRow>, item: Item) {
    match rows.last_mut() {
        Some(MoveRow::Variation(items)) => items.push(item),
        _ => rows.push(MoveRow::Variation(vec![item])),
    }
}

fn add_to_round(rows: &mut Vec<MoveRow>, entry: Entry) {
    if let Some(MoveRow::Round { number, turns }) = rows.last_mut()
        && *number == entry.round
    {
        return turns[entry.side.index()].push(entry);
    }
    let mut turns = [Vec::new(), Vec::new()];
    turns[entry.side.index()].push(entry);
    let number = entry.round;
    rows.push(MoveRow::Round { number, turns });
}
