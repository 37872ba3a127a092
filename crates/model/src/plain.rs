//! The model that calls the real rules, and assumes only that seeds in a store stay there.

use mancala_games::{Move, Position, Reason, Side, Turn, Variant};

use crate::board::{AnyBoard, SearchBoard, mix};
use crate::model::{Child, Cycles, Ending, Model, Next};

/// A position of any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlainBoard {
    position: Position,
    mover: Side,
}

impl From<PlainBoard> for AnyBoard {
    fn from(_: PlainBoard) -> Self {
        Self::Plain
    }
}

impl SearchBoard for PlainBoard {
    fn new(&position: &Position) -> Self {
        let mover = position.mover().unwrap_or(Side::South);
        Self { position, mover }
    }

    fn columns(self) -> usize {
        self.position.layout().columns.into()
    }

    fn pit(self, pit: usize) -> usize {
        let side = [self.mover, self.mover.opponent()][pit / self.columns()];
        self.position.row(side)[pit % self.columns()].into()
    }

    fn margin(self) -> i32 {
        self.position.margin(self.mover)
    }

    fn seeds_in_play(self) -> u8 {
        self.position.seeds_in_play()
    }

    fn has_empty_row(self) -> bool {
        self.position.has_empty_row()
    }

    fn hash(self, salt: u64) -> u64 {
        let chain = match self.position.turn() {
            Turn::Chain(_, pit) => pit.letter() as u8,
            _ => 0,
        };
        let holes = self.position.layout().holes();
        let seeds = holes.map(|hole| self.position.seeds(hole));
        let tuzdyks = self.position.tuzdyks().map(|pit| pit.letter() as u8);
        let parts = seeds.chain([self.mover as u8, chain]).chain(tuzdyks);
        parts.fold(mix(salt), |hash, part| mix(hash ^ u64::from(part)))
    }
}

/// Any game.
#[derive(Clone, Copy)]
pub struct PlainModel<V>(pub V);

impl<V: Variant> Model for PlainModel<V> {
    type Board = PlainBoard;

    const FULLER_STORE_WINS: bool = false;

    fn children(self, board: PlainBoard, mut visit: impl FnMut(Child<PlainBoard>)) {
        let PlainBoard { position, mover } = board;
        for mv in self.0.legal_moves(&position) {
            let mut after = position;
            let next = match self.0.play(&mut after, mv, &mut ()) {
                Ok(Some(outcome)) => Next::Over(Ending {
                    margin: after.margin(mover) as i16,
                    result: outcome
                        .winner
                        .map_or(0, |winner| if winner == mover { 1 } else { -1 }),
                }),
                _ if after.mover() == Some(mover) => Next::Mover,
                _ => Next::Opponent,
            };
            let choice = match mv {
                Move::Sow(pit) => pit.column(),
                Move::SowOn => board.columns(),
                Move::Stop => board.columns() + 1,
            };
            visit(Child {
                board: PlainBoard::new(&after),
                choice: choice as u8,
                next,
                gain: after.store(mover) - position.store(mover),
            });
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

    fn cycles(self) -> Option<Cycles> {
        let any = Cycles {
            shortest: 1,
            step: 1,
        };
        self.0.can_circle().then_some(any)
    }

    fn stalemate(self, mut board: PlainBoard) -> i32 {
        let sweep = self.0.leftover();
        board.position.finish(Reason::Stalemate, sweep, &mut ());
        board.margin()
    }
}
