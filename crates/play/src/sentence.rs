//! What the table says, without the words.

use mancala_protocol::Failure;
use mancala_rules::{
    Game, IllegalMove, Mark, Outcome, Position, Rules, Side, Summary, Turn, Variant,
};

use crate::Hint;

/// Something to show in the message line, or to tell a screen reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// A game of these rules is on the table, with this player at the bottom.
    Begins(Rules, Side),
    /// A player sows this many seeds from the pit of this label.
    Sows(Side, String, u8),
    /// A chain has gone on this many times in this turn.
    Chain(u16),
    /// An optional chain waits in the pit of this label, with this many seeds.
    ChainWaits(Side, String, u8),
    /// To stop that chain would end the game.
    StopEnds,
    Stops(Side),
    /// The pit that the seeds came from is passed over.
    SkipsOrigin,
    /// A player wins this many seeds, by the rule of this name.
    Captures(Side, u8, &'static str),
    /// A player's last seed faces none, and is captured alone.
    CapturesLastSeed(Side),
    /// A player captures a pit and puts this mark on it.
    Claims(Side, Mark),
    GrandSlamSpared,
    /// A player has harvested the whole row, and moves again.
    GrandSlam(Side),
    FreeTurn(Side),
    Ends(Outcome),
    Verdict(Outcome),
    Score(Position),
    /// A player's pits and store.
    Row(Position, Side),
    ToMove(Side),
    /// It is this player's turn, and they must feed the other row.
    MustFeed(Side),
    PickPit,
    Preview(Summary),
    TapAgain,
    PickDirection,
    Refused(IllegalMove),
    /// A move was refused because it is the computer's turn.
    ComputersTurn,
    /// This player offers to end the game and count.
    Offers(Side),
    /// This player asks to take back the last move.
    AsksUndo(Side),
    /// This player declines the offer, or the request to undo.
    Declines(Side),
    /// The clocks wait for the first move.
    ClocksWait,
    LowTime(Side),
    Paused,
    /// The match is over, and this player has won it, if anyone has.
    MatchVerdict(Option<Side>),
    /// This player is sure to win, so the game may stop.
    Majority(Side),
    /// This player, on another device, has yet to be sent the game.
    SendLink(Side),
    /// This player, on another device, has been sent the game and has yet to reply.
    AwaitsLink(Side),
    /// The game has been begun again, and undo would bring the last one back.
    Restarted,
    /// The pits of these labels are pointed out in this row.
    Marked(Side, String),
    /// A puzzle asks this player for the best move.
    FindBest(Side),
    Missed,
    KeepGoing,
    Solved,
    /// The labels of the moves that solve a puzzle.
    Answer(String),
    Hint(Hint),
    EngineFailed(Failure),
}

impl Sentence {
    /// Whose turn it is, or who has won.
    pub(crate) fn turn(game: &Game) -> Self {
        let mover = game.position().mover().unwrap_or(Side::South);
        match game.outcome() {
            Some(outcome) => Self::Verdict(outcome),
            None if game.rules().must_feed(&game.position()) => Self::MustFeed(mover),
            None => Self::ToMove(mover),
        }
    }

    /// The question of a chain that waits in `position`, if one does.
    pub(crate) fn waiting_chain(position: &Position) -> Option<Self> {
        let Turn::Chain(side, pit) = position.turn() else {
            return None;
        };
        let label = position.layout().label(pit);
        Some(Self::ChainWaits(side, label, position.pit(pit)))
    }

    /// Whether it tells the player to move what to do, and so is not for the other's eyes.
    pub const fn is_for_the_mover(&self) -> bool {
        matches!(
            self,
            Self::PickPit | Self::PickDirection | Self::TapAgain | Self::Preview(_) | Self::Hint(_)
        )
    }

    /// Whether a voice says it to someone who can see the board but not read.
    pub const fn is_worth_voicing(&self) -> bool {
        !matches!(
            self,
            Self::Begins(..) | Self::Sows(..) | Self::Score(_) | Self::Row(..) | Self::Preview(_)
        )
    }

    /// The whole board, the row of `first` first.
    pub fn board(game: &Game, first: Side) -> Vec<Self> {
        let row = |side| Self::Row(game.position(), side);
        let mut sentences = vec![row(first), row(first.opponent()), Self::turn(game)];
        sentences.extend(Self::waiting_chain(&game.position()));
        sentences
    }
}
