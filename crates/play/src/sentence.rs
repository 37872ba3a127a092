//! What the table says, without the words.

use mancala_protocol::Failure;
use mancala_rules::{
    Direction, Game, IllegalMove, Mark, Outcome, Position, Rules, Side, Summary, Turn, Variant,
};

use crate::Hint;

/// Something to show in the message line, or to tell a screen reader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// A game of these rules is on the table, with this player at the bottom.
    Begins(Rules, Side),
    /// A player sows this many seeds from the pit of this label.
    Sows(Side, String, u8),
    /// The direction that a move has named.
    Towards(Direction),
    /// The end where captured seeds come in.
    FromEnd(Direction),
    /// A player adds a seed from the reserve to the pit of this label.
    AddsSeed(Side, String),
    /// A player has made a move that the other may not know yet.
    HasChosen(Side),
    BothSow,
    /// The sowing goes on from the hole after its last seed.
    SowsNext,
    /// A chain has gone on this many times in this turn.
    Chain(u16),
    /// An optional chain waits in the pit of this label, with this many seeds.
    ChainWaits(Side, String, u8),
    /// The same in a pit with this mark.
    MarkWaits(Side, Mark, u8),
    /// To stop that chain would end the game.
    StopEnds,
    Stops(Side),
    /// A player stops in a pit with this mark.
    StopsAtMark(Side, Mark),
    /// The pit that the seeds came from is passed over.
    SkipsOrigin,
    /// A player wins this many seeds, by the rule of this name.
    Captures(Side, u8, &'static str),
    /// A player wins what has this mark, which with its seeds is worth so many.
    CapturesMarked(Side, Mark, u8),
    /// What a player's captures in one move add up to.
    CapturesInAll(Side, u8),
    /// A hole of this player's gets this mark.
    Gains(Side, Mark),
    Loses(Side, Mark),
    /// The rule of this name applies to a player.
    Notice(Side, &'static str),
    /// A player has had to borrow, and owes so many.
    Owes(Side, i32),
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
    MustCapture(Side),
    /// Both are to sow at once, and this player chooses first.
    ChoosesFirst(Side),
    /// This player is at the same screen, and must not see the choice.
    LookAway(Side),
    /// A player begins with so many seeds in the store.
    HeadStart(Side, u8),
    PickPit,
    Preview(Summary),
    TapAgain,
    PickDirection,
    /// The direction to pick is that of the end where captured seeds come in.
    PickEnd,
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
    /// The idea of a hint, without its move.
    Nudge(Hint),
    Hint(Hint),
    EngineFailed(Failure),
}

impl Sentence {
    /// Whose turn it is, or who has won.
    pub(crate) fn turn(game: &Game) -> Self {
        let (rules, position) = (game.rules(), game.position());
        let mover = position.mover().unwrap_or(Side::South);
        match game.outcome() {
            Some(outcome) => Self::Verdict(outcome),
            None if rules.must_feed(&position) => Self::MustFeed(mover),
            None if rules.must_capture(&position) => Self::MustCapture(mover),
            None if rules.hides_choice(&position) => Self::ChoosesFirst(mover),
            None => Self::ToMove(mover),
        }
    }

    /// The question of a chain that waits in `position`, if one does.
    pub(crate) fn waiting_chain(position: &Position) -> Option<Self> {
        let Turn::Chain(side, pit) = position.turn() else {
            return None;
        };
        if let Some(mark) = position.marks_on(pit.into()).next() {
            return Some(Self::MarkWaits(side, mark, position.pit(pit)));
        }
        let label = position.layout().label(pit);
        Some(Self::ChainWaits(side, label, position.pit(pit)))
    }

    /// What is said when `side` stops the chain that waits in `position`.
    pub(crate) fn stop(side: Side, position: &Position) -> Self {
        match Self::waiting_chain(position) {
            Some(Self::MarkWaits(_, mark, _)) => Self::StopsAtMark(side, mark),
            _ => Self::Stops(side),
        }
    }

    /// Whether it tells the player to move what to do, and so is not for the other's eyes.
    pub const fn is_for_the_mover(&self) -> bool {
        matches!(
            self,
            Self::PickPit
                | Self::PickDirection
                | Self::PickEnd
                | Self::TapAgain
                | Self::Preview(_)
                | Self::Nudge(_)
                | Self::Hint(_)
        )
    }

    /// Whether a voice says it to someone who can see the board but not read.
    pub const fn is_worth_voicing(&self) -> bool {
        !matches!(
            self,
            Self::Begins(..)
                | Self::Sows(..)
                | Self::Towards(_)
                | Self::FromEnd(_)
                | Self::Score(_)
                | Self::Row(..)
                | Self::Preview(_)
        )
    }

    /// The whole board, the row of `first` first.
    pub fn board(game: &Game, first: Side) -> Vec<Self> {
        let row = |side| Self::Row(game.seen_position(), side);
        let mut sentences = vec![row(first), row(first.opponent()), Self::turn(game)];
        sentences.extend(Self::waiting_chain(&game.position()));
        sentences
    }
}
