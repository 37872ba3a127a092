//! A saved game: rules, start and moves, with who played. Loading replays it.

mod by_link;
mod clocks;
mod format;
mod head_start;
mod notes;
mod overview;
mod series;

pub use by_link::ByLink;
pub use clocks::Clocks;
pub use head_start::HeadStart;
use mancala_games::{End, Game, IllegalMove, Move, Side, Sink};
pub use notes::{Notes, SavedReview};
pub use overview::{Overview, Standing};
use serde::{Deserialize, Serialize};
pub use series::{MatchState, Tally};

use crate::{Link, Player, Seat, Terms};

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
    /// South's margins in the latest of those, without any head start.
    pub margins: Vec<i32>,
    pub terms: Terms,
    pub clocks: Option<Clocks>,
    /// Whether a lone player has had a hint, an undo or a look at the analysis.
    pub helped: bool,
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
            margins: Vec::new(),
            terms: Terms::default(),
            clocks: None,
            helped: false,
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

    /// Undoes or redoes until this many steps are on the board, or all that there are.
    pub fn go_to(&mut self, steps: usize) {
        while self.steps() > steps && self.undo().is_some() {}
        while self.steps() < steps
            && let Some(step) = self.undone.pop()
            && step.apply(&mut self.game, &mut ()).is_ok()
        {}
    }

    /// Makes redo lead to `later`, which must hold the steps on the board.
    pub fn continue_to(&mut self, later: &Game) {
        let moves = later.moves().iter().copied().map(Step::Move);
        let steps = moves.chain(later.ended_by().map(Step::End));
        self.undone = steps.skip(self.steps()).collect();
        self.undone.reverse();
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
            && self.head_start().is_some()
    }

    /// Whether `later` holds every step of this game, the undone ones included.
    pub fn leads_to(&self, later: &Game) -> bool {
        let earlier = self.whole_game();
        if earlier.ended_by().is_some() {
            return earlier == *later;
        }
        earlier.restarted() == later.restarted() && later.moves().starts_with(earlier.moves())
    }

    /// Whether fair play still rules out hints, previews and analysis.
    pub fn bars_aids(&self) -> bool {
        let is_over = |game: &Game| game.outcome().is_some();
        self.terms.fair_play
            && !is_over(&self.game)
            && (self.undone.is_empty() || !is_over(&self.whole_game()))
    }
}
