//! A tree laid out in reading order, for a record or a move list.

use std::fmt;

use mancala_games::{InNumbers, Move, Position, Side, Summary, Variant};

use crate::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Entry),
    /// The start of a variation: an alternative to the last move of the line around it.
    Open,
    Close,
}

/// A move as a list shows it. It displays as in notation: `e+2`, or `65(10)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The place that the move leads to.
    pub node: NodeId,
    pub mv: Move,
    pub side: Side,
    /// The round that it belongs to: a turn of South's and the turn of North's that follows.
    pub round: usize,
    /// Whether it is South's first move of the round.
    pub opens_round: bool,
    pub captured: u8,
    /// How it is written on a numbered board.
    pub in_numbers: Option<InNumbers>,
}

impl Entry {
    /// The round in notation: `3.` before its first move, `3...` before a later one.
    pub fn number(&self) -> String {
        let dots = if self.opens_round { "." } else { "..." };
        format!("{}{dots}", self.round)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(in_numbers) = self.in_numbers {
            return in_numbers.fmt(f);
        }
        self.mv.fmt(f)?;
        match self.captured {
            0 => Ok(()),
            seeds => write!(f, "+{seeds}"),
        }
    }
}

/// The state of a line before one of its moves.
#[derive(Clone, Copy)]
struct Before {
    position: Position,
    last: Option<(Side, usize)>,
}

enum Pending {
    /// Lay out every move that follows a place.
    Follow(NodeId, Before),
    /// Lay out one alternative and what follows it.
    Branch(NodeId, Before),
    Close,
}

impl Tree {
    /// Every move in reading order: each is followed by its alternatives, then by its sequel.
    pub fn outline(&self) -> Vec<Item> {
        let start = Before {
            position: self.start().position(),
            last: None,
        };
        let mut pending = vec![Pending::Follow(NodeId::START, start)];
        let mut items = Vec::new();
        while let Some(next) = pending.pop() {
            match next {
                Pending::Close => items.push(Item::Close),
                Pending::Branch(node, before) => {
                    items.push(Item::Open);
                    pending.push(Pending::Close);
                    pending.extend(self.lay_out(node, before, &mut items));
                }
                Pending::Follow(node, before) => {
                    let mut children = self.children(node);
                    if let Some(main) = children.next() {
                        pending.extend(self.lay_out(main, before, &mut items));
                        // Inserting at one place stacks the eldest on top.
                        let top = pending.len();
                        children
                            .for_each(|child| pending.insert(top, Pending::Branch(child, before)));
                    }
                }
            }
        }
        items
    }

    /// Adds the move that leads to `node`, and returns what is left to do for it.
    fn lay_out(&self, node: NodeId, before: Before, items: &mut Vec<Item>) -> Option<Pending> {
        let Before { mut position, last } = before;
        let (_, mv) = self.arrival(node)?;
        let side = position.mover()?;
        let (mut summary, rules) = (Summary::before(&position), self.start().rules());
        rules.play(&mut position, mv, &mut summary).ok()?;
        let opens_round = side == Side::South && !matches!(last, Some((Side::South, _)));
        let round = last.map_or(1, |(_, round)| round + usize::from(opens_round));
        items.push(Item::Move(Entry {
            node,
            mv,
            side,
            round,
            opens_round,
            captured: summary.captured,
            in_numbers: InNumbers::of(&summary).filter(|_| rules.layout().numbered),
        }));
        let last = Some((side, round));
        Some(Pending::Follow(node, Before { position, last }))
    }
}
