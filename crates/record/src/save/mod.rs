//! A saved game: rules, start and moves, with who played. Loading replays it.

mod by_link;
mod format;
mod notes;
mod overview;

pub use by_link::ByLink;
use mancala_games::{End, Game, IllegalMove, Move, Side, Sink};
pub use notes::{Notes, SavedReview};
pub use overview::{Overview, Standing};
use serde::{Deserialize, Serialize};

use crate::link::unusual_start;
use crate::{Link, Player, Seat};

/// Something that undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    End(End),
}

impl Step {
    /// The latest step of `game`.
    pub fn last_of(game: &Game) -> Option<Self> {
        game.ended_by()
            .map(Self::End)
            .or(game.moves().last().copied().map(Self::Move))
    }

    /// Takes the step in `game`.
    pub fn apply(self, game: &mut Game, sink: &mut impl Sink) -> Result<(), IllegalMove> {
        match self {
            Self::Move(mv) => game.play_into(mv, sink),
            Self::End(end) => game.end_into(end, sink),
        }
    }
}

/// The score of a series of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won by the player who is now South, and by the one who is North.
    pub wins: [u16; 2],
    pub draws: u16,
}

impl Tally {
    pub fn games(&self) -> u32 {
        [self.wins[0], self.wins[1], self.draws]
            .into_iter()
            .map(u32::from)
            .sum()
    }

    pub fn add(&mut self, winner: Option<Side>) {
        let count = winner.map_or(&mut self.draws, |side| &mut self.wins[side.index()]);
        *count = count.saturating_add(1);
    }
}

/// How a game came to be here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Played here from its first move.
    #[default]
    Played,
    /// Played on from moves that a link or an analysis brought.
    Continued,
    /// Made in the editor or on the analysis board.
    SetUp,
    Imported,
}

impl Origin {
    /// Whether the game belongs on the analysis board rather than at the table.
    pub const fn is_study(self) -> bool {
        matches!(self, Self::SetUp | Self::Imported)
    }
}

/// Where an imported game stood in its file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Membership {
    pub collection: String,
    /// Counted from 1.
    pub number: usize,
}

/// Everything about a game that outlives the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// Stays the same as the game goes on, so that a backup of it is recognised.
    pub id: String,
    /// The game as it stands on the board.
    pub game: Game,
    /// The steps that redo would bring back, the next one last.
    pub undone: Vec<Step>,
    /// South's player and North's.
    pub players: [Player; 2],
    /// The side of the first player of the new-game form, who sits at the bottom.
    pub player_one: Side,
    /// Whether the other player is at the bottom instead.
    pub flipped: bool,
    /// Whether the start was drawn by lot.
    pub shuffled: bool,
    /// Whether the players chose to play on after a majority.
    pub plays_on: bool,
    /// The earlier games of this series.
    pub tally: Tally,
    pub origin: Origin,
    /// The day that it began, as a record has it: `2025.03.01`. Empty if that is not known.
    pub date: String,
    pub by_link: Option<ByLink>,
    pub membership: Option<Membership>,
    pub notes: Notes,
}

impl Save {
    /// A game with no series before it. A lone human sits at the bottom.
    pub fn new(id: String, game: Game, players: [Player; 2]) -> Self {
        let north_alone = players[0].seat != Seat::Human && players[1].seat == Seat::Human;
        Self {
            origin: Step::last_of(&game).map_or(Origin::Played, |_| Origin::Continued),
            id,
            game,
            undone: Vec::new(),
            players,
            player_one: if north_alone {
                Side::North
            } else {
                Side::South
            },
            flipped: false,
            shuffled: false,
            plays_on: false,
            tally: Tally::default(),
            date: String::new(),
            by_link: None,
            membership: None,
            notes: Notes::default(),
        }
    }

    pub fn from_link(id: String, link: Link) -> Self {
        Self::new(id, link.game, link.seats.map(Player::from))
    }

    pub fn link(&self) -> Link {
        Link {
            game: self.game.clone(),
            seats: Side::BOTH.map(|side| self.seat(side)),
        }
    }

    /// Who plays `side`.
    pub fn seat(&self, side: Side) -> Seat {
        self.players[side.index()].seat
    }

    /// Whether a person at this device plays `side`.
    pub fn is_played_here(&self, side: Side) -> bool {
        self.seat(side) == Seat::Human && self.friend() != Some(side)
    }

    /// The side of the only person here, against the computer or by link.
    pub fn lone_human(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.is_played_here(side) && !self.is_played_here(side.opponent()))
    }

    /// How many moves and ends are on the board.
    pub fn steps(&self) -> usize {
        self.game.moves().len() + usize::from(self.game.ended_by().is_some())
    }

    /// The side at the bottom of the board.
    pub const fn near_side(&self) -> Side {
        match self.flipped {
            true => self.player_one.opponent(),
            false => self.player_one,
        }
    }

    /// Takes back one step, keeping it for redo.
    pub fn undo(&mut self) -> Option<Step> {
        let step = Step::last_of(&self.game)?;
        self.game.undo();
        self.undone.push(step);
        Some(step)
    }

    /// Takes back every step, keeping them for redo.
    pub fn rewind(&mut self) {
        while self.undo().is_some() {}
    }

    /// The game with every undone step played again.
    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        for step in self.undone.iter().rev() {
            if step.apply(&mut game, &mut ()).is_err() {
                break;
            }
        }
        game
    }

    /// Whether nothing would be lost with this save: no step, note, series, invitation or position.
    pub fn is_blank(&self) -> bool {
        Step::last_of(&self.game).is_none()
            && self.undone.is_empty()
            && self.notes.is_empty()
            && self.tally.games() == 0
            && (self.by_link.as_ref()).is_none_or(|by_link| by_link.shared.is_none())
            && (self.shuffled || unusual_start(&self.game).is_none())
    }

    /// Whether `later` holds every step of this game, the undone ones included.
    pub fn leads_to(&self, later: &Game) -> bool {
        let earlier = self.whole_game();
        if earlier.ended_by().is_some() {
            return earlier == *later;
        }
        earlier.restarted() == later.restarted() && later.moves().starts_with(earlier.moves())
    }

    /// The series with this game counted, once it is over.
    pub fn running_tally(&self) -> Tally {
        let mut tally = self.tally;
        if let Some(outcome) = self.game.outcome() {
            tally.add(outcome.winner);
        }
        tally
    }

    /// The next game of the series, in which the other player starts. A shuffled start is drawn
    /// again from `seed` once each player has begun from it.
    #[must_use]
    pub fn rematch(&self, id: String, seed: u64) -> Self {
        let mut tally = self.running_tally();
        tally.wins.reverse();
        let game = if self.shuffled && tally.games().is_multiple_of(2) {
            Game::shuffled(self.game.rules(), seed)
        } else {
            self.game.restarted()
        };
        let [south, north] = self.players.clone();
        Self {
            player_one: self.player_one.opponent(),
            flipped: self.flipped,
            shuffled: self.shuffled,
            tally,
            by_link: (self.by_link.as_ref())
                .map(|last| ByLink::new(&last.next_game(), last.friend.opponent())),
            ..Self::new(id, game, [north, south])
        }
    }
}
