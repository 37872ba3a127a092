//! The model that calls the real rules, and goes by what the game says of a position.

use std::hash::{Hash, Hasher};

use mancala_rules::{Game, Move, Outcome, Position, Reason, Side, Variant};

use crate::board::{AnyBoard, SearchBoard, mix};
use crate::model::{Child, Choice, Cycles, Ending, Model, Next, choices};

/// A position of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainBoard {
    position: Position,
    mover: Side,
    /// How far the game says that the mover is ahead.
    standing: i16,
    secrecy: Secrecy,
}

/// A player who may not know the opponent's choice is searched as if choosing first, from the
/// position before it, with the opponent free to answer with any choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Secrecy {
    /// The position is as it seems.
    Open,
    /// The mover chooses ahead of the position's own player to move.
    ChoosingAhead,
    /// The opponent has done so, and this move follows the mover's.
    ChosenAhead(Move),
}

impl From<PlainBoard> for AnyBoard {
    fn from(_: PlainBoard) -> Self {
        Self::Plain
    }
}

impl SearchBoard for PlainBoard {
    fn columns(self) -> usize {
        self.position.layout().columns.into()
    }

    fn pit(self, pit: usize) -> usize {
        let side = [self.mover, self.mover.opponent()][pit / self.columns()];
        self.position.row(side)[pit % self.columns()].into()
    }

    fn handful(self, choice: Choice) -> Option<usize> {
        let mut moves = choices(&self.position, self.mover);
        let pit = moves.nth(choice.into())?.pit()?;
        Some(self.position.pit(pit).into())
    }

    fn margin(self) -> i32 {
        self.standing.into()
    }

    fn seeds_in_play(self) -> u8 {
        self.position.seeds_in_play()
    }

    fn has_empty_row(self) -> bool {
        self.position.has_empty_row()
    }

    fn hash(self, salt: u64) -> u64 {
        let mut hasher = Mixer(mix(salt));
        self.position.hash(&mut hasher);
        match self.secrecy {
            Secrecy::Open => {}
            Secrecy::ChoosingAhead => hasher.write_u8(1),
            Secrecy::ChosenAhead(mv) => hasher.write(mv.to_string().as_bytes()),
        }
        hasher.finish()
    }
}

/// A hasher that gives the same on every device, as long as it is fed only bytes.
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0 ^ u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// Any game.
#[derive(Clone, Copy)]
pub struct PlainModel<V>(pub V);

impl<V: Variant> PlainModel<V> {
    fn seen_by(self, position: Position, mover: Side, secrecy: Secrecy) -> PlainBoard {
        PlainBoard {
            position,
            mover,
            standing: self.0.standing(&position, mover) as i16,
            secrecy,
        }
    }

    /// What `mv` leads to, if it is legal.
    fn child(self, board: PlainBoard, choice: Choice, mv: Move) -> Option<Child<PlainBoard>> {
        let mut after = board.position;
        let mut outcome = self.0.play(&mut after, mv, &mut ()).ok()?;
        if let Secrecy::ChosenAhead(reply) = board.secrecy {
            outcome = self.0.play(&mut after, reply, &mut ()).unwrap_or(outcome);
        }
        let standing = self.0.standing(&after, board.mover);
        let next = match outcome {
            Some(outcome) => Next::Over(ending(outcome, board.mover, standing)),
            None if after.mover() == Some(board.mover) => Next::Mover,
            None => Next::Opponent,
        };
        Some(Child {
            board: self.board(&after),
            choice,
            next,
            gain: (standing - board.margin()).clamp(0, u8::MAX.into()) as u8,
        })
    }

    /// Choosing `mv` ahead of the opponent, if it is legal after some choice of theirs.
    fn child_ahead(self, board: PlainBoard, choice: Choice, mv: Move) -> Option<Child<PlainBoard>> {
        let is_legal_after = |first| {
            let mut after = board.position;
            self.0.play(&mut after, first, &mut ()).is_ok() && self.0.check(&after, mv).is_ok()
        };
        if !self.0.legal_moves(&board.position).any(is_legal_after) {
            return None;
        }
        let opponent = board.mover.opponent();
        Some(Child {
            board: self.seen_by(board.position, opponent, Secrecy::ChosenAhead(mv)),
            choice,
            next: Next::Opponent,
            gain: 0,
        })
    }
}

fn ending(outcome: Outcome, side: Side, standing: i32) -> Ending {
    let result = match outcome.winner() {
        Some(winner) if winner == side => 1,
        Some(_) => -1,
        None => 0,
    };
    Ending {
        margin: standing as i16,
        result,
    }
}

impl<V: Variant> Model for PlainModel<V> {
    type Board = PlainBoard;

    const FULLER_STORE_WINS: bool = false;

    fn board(self, position: &Position) -> PlainBoard {
        let mover = position.mover().unwrap_or(Side::South);
        self.seen_by(*position, mover, Secrecy::Open)
    }

    fn root(self, game: &Game<impl Variant>) -> PlainBoard {
        match (game.before_hidden_move(), game.position().mover()) {
            (Some(before), Some(mover)) => self.seen_by(before, mover, Secrecy::ChoosingAhead),
            _ => self.board(&game.position()),
        }
    }

    fn children(self, board: PlainBoard, mut visit: impl FnMut(Child<PlainBoard>)) {
        for (choice, mv) in (0..).zip(choices(&board.position, board.mover)) {
            let child = if board.secrecy == Secrecy::ChoosingAhead {
                self.child_ahead(board, choice, mv)
            } else {
                self.child(board, choice, mv)
            };
            if let Some(child) = child {
                visit(child);
            }
        }
    }

    fn key(self, board: PlainBoard, salt: u64) -> u64 {
        board.hash(salt)
    }

    fn stores_matter(self) -> bool {
        true
    }

    fn is_wild(self) -> bool {
        true
    }

    fn at_stake(self, board: PlainBoard) -> Option<i32> {
        let seeds = board.seeds_in_play().into();
        self.0.stores_only_grow().then_some(seeds)
    }

    fn cycles(self) -> Option<Cycles> {
        let any = Cycles {
            shortest: 1,
            step: 1,
        };
        self.0.can_circle().then_some(any)
    }

    fn is_quiet(self, board: &PlainBoard, child: &Child<PlainBoard>) -> bool {
        self.0.countdown(&board.position) == self.0.countdown(&child.board.position)
    }

    fn ends_if_repeated(self, board: PlainBoard) -> bool {
        self.0.ends_if_repeated(&board.position)
    }

    fn stalemate(self, board: PlainBoard) -> i32 {
        let mut counted = board.position;
        counted.finish(Reason::Stalemate, self.0.leftover(), &mut ());
        self.0.standing(&counted, board.mover)
    }
}
