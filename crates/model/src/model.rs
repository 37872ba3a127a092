//! What a search asks of a game.

use mancala_rules::{Game, Move, Position, Side, Variant};

use crate::board::SearchBoard;
use crate::packed::board::PackedBoard;

/// A move as its player sees it: its place among the own pits, each with its directions if it has any,
/// or past the last, to sow on and to stop.
pub type Choice = u8;

/// The move that `choice` stands for in `position`, unless the game is over.
pub fn to_move(choice: Choice, position: &Position) -> Option<Move> {
    choices(position, position.mover()?).nth(choice.into())
}

/// Every move that `side` has on this board, legal or not, by [`Choice`].
pub(crate) fn choices(position: &Position, side: Side) -> impl Iterator<Item = Move> + use<> {
    let sowings = position.layout().sowings(side);
    sowings.chain([Move::SowOn, Move::Stop])
}

/// How a game ends for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The lead in seeds after the final count.
    pub margin: i16,
    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub result: i8,
}

impl Ending {
    /// An end at which the fuller store wins.
    #[inline]
    pub const fn by(margin: i32) -> Self {
        Self {
            margin: margin as i16,
            result: margin.signum() as i8,
        }
    }
}

/// What follows a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Next {
    /// The mover decides again, after a free turn or at a waiting chain.
    #[default]
    Mover,
    /// The opponent moves.
    Opponent,
    /// The game is over, like this for the mover.
    Over(Ending),
}

/// A move and its result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Child<B = PackedBoard> {
    /// The board as the next player to move sees it. At the end of a game, models differ in it.
    pub board: B,
    /// The move.
    pub choice: Choice,
    /// Who decides next.
    pub next: Next,
    /// The seeds that the move won, in most games for the mover's store. A final count need not be
    /// among them.
    pub gain: u8,
}

impl<B> Child<B> {
    /// Stands for `board` itself, before any move.
    pub const fn root(board: B) -> Self {
        Self {
            board,
            choice: 0,
            next: Next::Mover,
            gain: 0,
        }
    }

    /// Turns a score of the position after the move into one for the player who made it.
    #[inline]
    pub fn for_mover(&self, score: i32) -> i32 {
        if self.next == Next::Opponent {
            -score
        } else {
            score
        }
    }
}

/// After how many moves a position can come back.
#[derive(Clone, Copy)]
pub struct Cycles {
    /// The fewest.
    pub shortest: usize,
    /// Any other number is greater by a multiple of this.
    pub step: usize,
}

/// A game with its options. Margins are final ones, for the player to move.
pub trait Model: Copy {
    /// Its positions.
    type Board: SearchBoard;

    /// Whether it is known that the margin decides who wins.
    const FULLER_STORE_WINS: bool = true;

    /// The board of a game that is not over.
    fn board(self, position: &Position) -> Self::Board;

    /// The board to search from. It holds nothing that the player to move may not know.
    fn root(self, game: &Game<impl Variant>) -> Self::Board {
        self.board(&game.position())
    }

    /// The game as a player imagines it who loses count after so many laps of a move, and takes the
    /// move to end there. It differs only in the games where most moves are chains.
    #[must_use]
    fn with_sight(self, _laps: u32) -> Self {
        self
    }

    /// Calls `visit` for each legal move of a game that is not over.
    fn children(self, board: Self::Board, visit: impl FnMut(Child<Self::Board>));

    /// A hash of whatever bears on how the rest of the game goes.
    fn key(self, board: Self::Board, salt: u64) -> u64;

    /// Whether the stores may be part of that.
    fn stores_matter(self) -> bool;

    /// Whether the mover is so far behind that to put off the loss would only drag the game out.
    fn is_hopeless(self, _board: Self::Board) -> bool {
        false
    }

    /// Whether one move may so often turn the game that no estimate can stand in for a search.
    fn is_wild(self) -> bool;

    /// How many of its seeds weigh as much as one in a game of 48.
    fn stakes(self) -> i32 {
        1
    }

    /// How many times further than in Kalah a deeper search tends to move an estimate.
    #[inline]
    fn swing(self) -> i32 {
        self.stakes()
    }

    /// The most by which the margin can still change, if there is a most.
    #[inline]
    fn at_stake(self, board: Self::Board) -> Option<i32> {
        Some(board.seeds_in_play().into())
    }

    /// When a position can come back, if it can. That ends the game.
    fn cycles(self) -> Option<Cycles> {
        None
    }

    /// Whether a position from before the move to `child` might come back after it.
    #[inline]
    fn is_quiet(self, _board: &Self::Board, child: &Child<Self::Board>) -> bool {
        child.gain == 0
    }

    /// Whether the game ends if it comes back to `board`.
    #[inline]
    fn ends_if_repeated(self, board: Self::Board) -> bool {
        !board.has_empty_row()
    }

    /// The margin if the game ends here by repetition.
    fn stalemate(self, board: Self::Board) -> i32 {
        board.margin()
    }
}
