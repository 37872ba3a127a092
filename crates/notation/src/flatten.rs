//! Rewrites nested variations as ones that start from the main line, for programs that need that.

use mancala_record::{Item, MAX_MOVES};

/// A record that would repeat more moves than this stays nested.
const MOST_REPEATS: usize = 10 * MAX_MOVES;

/// An item as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub item: Item,
    /// Whether it only repeats a move that is written earlier, with its mark and comment.
    pub is_repeat: bool,
}

impl From<Item> for Piece {
    fn from(item: Item) -> Self {
        Self {
            item,
            is_repeat: false,
        }
    }
}

/// The outline with no variation inside another, unless that would make it far too long.
pub(crate) fn flatten(outline: &[Item]) -> Option<Vec<Piece>> {
    let mut flat = Vec::new();
    // The variations on the main line's last move, and the indices of those that are open.
    let mut variations: Vec<Vec<Piece>> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let mut repeats = 0;
    for &item in outline {
        match (item, open.last()) {
            (Item::Move(_), None) => flat.push(item.into()),
            (Item::Move(_), Some(&innermost)) => variations[innermost].push(item.into()),
            (Item::Open, around) => {
                let lead_in = match around {
                    Some(&around) => repeat_all_but_last(&variations[around]),
                    None => Vec::new(),
                };
                repeats += lead_in.len();
                open.push(variations.len());
                variations.push(lead_in);
            }
            (Item::Close, _) => {
                open.pop();
            }
        }
        if repeats > MOST_REPEATS {
            return None;
        }
        if open.is_empty() {
            for variation in variations.drain(..) {
                flat.push(Item::Open.into());
                flat.extend(variation);
                flat.push(Item::Close.into());
            }
        }
    }
    Some(flat)
}

fn repeat_all_but_last(variation: &[Piece]) -> Vec<Piece> {
    let mut lead_in = variation.to_vec();
    lead_in.pop();
    for piece in &mut lead_in {
        piece.is_repeat = true;
    }
    lead_in
}
