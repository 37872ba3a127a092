//! A saved game: rules, start and moves, with who played. Loading replays it.

mod by_link;
mod clocks;
mod edits;
mod export;
mod format;
mod head_start;
mod notes;
mod overview;
mod part;
mod revision;
mod series;
mod standing;
mod steps_text;

pub use by_link::ByLink;
pub use clocks::Clocks;
pub use head_start::HeadStart;
use mancala_rules::{End, Game, IllegalMove, Move, Side, Sink};
pub use notes::{Notes, SavedReview};
pub use overview::{MovesDigest, Overview};
pub use revision::{Merged, Revision};
use serde::{Deserialize, Serialize};
pub use series::{MatchState, Tally};
pub use standing::Standing;
pub use steps_text::StepsText;

use crate::{Link, Player, Record, Seat, Terms};

/// Something that undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    End(End),
}

impl Step {
    /// The latest step of `game`.
    pub fn last_of(game: &Game) -> Option<Self> {
        if let Some(end) = game.ended_by() {
            return Some(Self::End(end));
        }
        game.moves().last().copied().map(Self::Move)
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
    /// The fingerprint of the game as the file had it, by which it is known after any edit.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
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
    /// The id of the first of those, if there are any and that is known.
    pub series: Option<String>,
    /// South's margins in the latest of those games, without any head start.
    pub margins: Vec<i32>,
    pub terms: Terms,
    pub clocks: Option<Clocks>,
    /// Whether a lone player has had a hint, an undo or a look at the analysis.
    pub helped: bool,
    pub origin: Origin,
    /// The day that it began, as a record has it: `2025.03.01`. Empty if that is not known.
    pub date: String,
    pub by_link: Option<ByLink>,
    /// Whether a link with its id has been sent, so that only links with that id can go on from it.
    pub is_named_in_links: bool,
    pub membership: Option<Membership>,
    pub notes: Notes,
}

impl Save {
    /// A game with no series before it. A lone human sits at the bottom.
    pub fn new(id: String, game: Game, players: [Player; 2]) -> Self {
        let seats = players.each_ref().map(|player| player.seat);
        let origin = if Step::last_of(&game).is_some() {
            Origin::Continued
        } else {
            Origin::Played
        };
        Self {
            origin,
            id,
            game,
            undone: Vec::new(),
            players,
            player_one: lone_human(seats, None).unwrap_or(Side::South),
            flipped: false,
            shuffled: false,
            plays_on: false,
            tally: Tally::default(),
            series: None,
            margins: Vec::new(),
            terms: Terms::default(),
            clocks: None,
            helped: false,
            date: String::new(),
            by_link: None,
            is_named_in_links: false,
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
            seats: self.seats(),
        }
    }

    pub fn seats(&self) -> [Seat; 2] {
        Side::BOTH.map(|side| self.seat(side))
    }

    /// The name that a person has given to the player of `side`, or else nothing.
    pub fn given_name(&self, side: Side) -> &str {
        given_name(&self.players[side.index()], side, &self.notes)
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
        lone_human(self.seats(), self.by_link.as_ref())
    }

    /// How many moves and ends are on the board.
    pub fn steps(&self) -> usize {
        self.game.moves().len() + usize::from(self.game.ended_by().is_some())
    }

    /// The side at the bottom of the board.
    pub const fn near_side(&self) -> Side {
        if self.flipped {
            self.player_one.opponent()
        } else {
            self.player_one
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
        while self.steps() > steps {
            self.undo();
        }
        while self.steps() < steps {
            let Some(step) = self.undone.pop() else {
                return;
            };
            if step.apply(&mut self.game, &mut ()).is_err() {
                return;
            }
        }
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

    /// Whether it has begun and is not over. A shuffled start is a beginning.
    pub fn is_under_way(&self) -> bool {
        let has_begun = self.steps() > 0 || self.shuffled;
        has_begun && self.game.outcome().is_none()
    }

    /// Whether nothing would be lost with this save: no step, note, series, invitation or position.
    pub fn is_blank(&self) -> bool {
        let has_steps = self.steps() > 0 || !self.undone.is_empty();
        let has_invited = (self.by_link.as_ref()).is_some_and(|by_link| by_link.shared.is_some());
        let has_own_position = self.head_start().is_none();
        !has_steps
            && self.notes.is_empty()
            && self.tally.games() == 0
            && !has_invited
            && !self.is_named_in_links
            && !has_own_position
    }

    /// Whether `later` holds every step of this game, the undone ones included.
    pub fn leads_to(&self, later: &Game) -> bool {
        let earlier = self.whole_game();
        if earlier.ended_by().is_some() {
            return earlier == *later;
        }
        earlier.restarted() == later.restarted() && later.moves().starts_with(earlier.moves())
    }

    /// Whether a move has been chosen, and stays unseen until the other player has chosen too.
    pub fn has_hidden_move(&self) -> bool {
        self.game.hidden_move().is_some() && self.undone.is_empty()
    }

    /// Whether fair play, or a hidden move, still rules out replay and analysis.
    pub fn bars_aids(&self) -> bool {
        if self.has_hidden_move() {
            return true;
        }
        if !self.terms.fair_play || self.game.outcome().is_some() {
            return false;
        }
        // A replay of a finished game has its end among the undone steps.
        self.undone.is_empty() || self.whole_game().outcome().is_none()
    }
}

fn lone_human(seats: [Seat; 2], by_link: Option<&ByLink>) -> Option<Side> {
    match seats {
        [Seat::Human, Seat::Human] => Some(by_link?.friend.opponent()),
        [Seat::Human, Seat::Computer(_)] => Some(Side::South),
        [Seat::Computer(_), Seat::Human] => Some(Side::North),
        [Seat::Computer(_), Seat::Computer(_)] => None,
    }
}

fn given_name<'a>(player: &'a Player, side: Side, notes: &'a Notes) -> &'a str {
    match (notes.tag(Record::player_tag(side)), player.seat) {
        (Some(name), _) => name,
        (None, Seat::Human) => player.name.trim(),
        (None, Seat::Computer(_)) => "",
    }
}
