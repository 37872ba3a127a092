//! A tree laid out in reading order, for a record or a move list.

use std::fmt;

use mancala_rules::{InNumbers, Move, Position, Side, Summary, Variant, WithSigns};

use crate::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Move(Entry),
    /// The start of a variation: an alternative to the last move of the line around it.
    Open,
    Close,
}

/// A move as a list shows it. It displays as in notation: `e+2`, `65(10)` or `A6L*`.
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
    /// How it is written by players who write in numbers.
    pub in_numbers: Option<InNumbers>,
    /// The same by players who add signs.
    pub with_signs: Option<WithSigns>,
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
        if let Some(with_signs) = self.with_signs {
            return with_signs.fmt(f);
        }
        self.mv.fmt(f)?;
        if self.captured > 0 {
            write!(f, "+{}", self.captured)?;
        }
        Ok(())
    }
}

/// A place in the tree, with what is needed to describe the moves from it.
#[derive(Clone, Copy)]
struct Place {
    node: NodeId,
    position: Position,
    /// The move that leads here.
    entry: Option<Entry>,
}

/// What is still to be listed. A stack of these takes the place of recursion.
enum Pending {
    Item(Item),
    MovesAfter(Place),
}

impl Tree {
    /// Every move in reading order: each is followed by its alternatives, then by its sequel.
    pub fn outline(&self) -> Vec<Item> {
        let start = Place {
            node: NodeId::START,
            position: self.start().position(),
            entry: None,
        };
        let mut stack = vec![Pending::MovesAfter(start)];
        let mut items = Vec::new();
        while let Some(pending) = stack.pop() {
            match pending {
                Pending::Item(item) => items.push(item),
                Pending::MovesAfter(place) => {
                    stack.extend(self.list_moves_after(&place).into_iter().rev());
                }
            }
        }
        items
    }

    fn list_moves_after(&self, place: &Place) -> Vec<Pending> {
        let children = self.children(place.node);
        let mut moves = children.filter_map(|child| self.step(place, child));
        let Some((main_move, after_main_move)) = moves.next() else {
            return Vec::new();
        };
        let mut list = vec![Pending::Item(Item::Move(main_move))];
        for (alternative, after_alternative) in moves {
            list.push(Pending::Item(Item::Open));
            list.push(Pending::Item(Item::Move(alternative)));
            list.push(Pending::MovesAfter(after_alternative));
            list.push(Pending::Item(Item::Close));
        }
        list.push(Pending::MovesAfter(after_main_move));
        list
    }

    /// The move from a place to one of its children, and the place after it.
    fn step(&self, from: &Place, node: NodeId) -> Option<(Entry, Place)> {
        let (_, mv) = self.arrival(node)?;
        let rules = self.start().rules();
        let mut position = from.position;
        let side = position.mover()?;
        let mut summary = Summary::before(&position);
        rules.play(&mut position, mv, &mut summary).ok()?;

        let follows_south = from.entry.is_some_and(|last| last.side == Side::South);
        let opens_round = side == Side::South && !follows_south;
        let round = match from.entry {
            None => 1,
            Some(last) if opens_round => last.round + 1,
            Some(last) => last.round,
        };
        let in_numbers = if rules.writes_in_numbers() {
            InNumbers::of(&summary)
        } else {
            None
        };
        let entry = Entry {
            node,
            mv,
            side,
            round,
            opens_round,
            captured: summary.captured,
            in_numbers,
            with_signs: WithSigns::of(&from.position, mv, &summary),
        };
        let place = Place {
            node,
            position,
            entry: Some(entry),
        };
        Some((entry, place))
    }
}
