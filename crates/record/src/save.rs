//! A saved game: rules, start and moves, with who played. Loading replays it.

use mancala_games::{End, Game, IllegalMove, Move, Side, Sink};
use serde::{Deserialize, Serialize};

use crate::link::{replay, unusual_start};
use crate::versioned;
use crate::{DataError, Link, Player, Seat};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 1_000_000;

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
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    id: String,
    rules: String,
    position: Option<String>,
    moves: String,
    end: Option<String>,
    undone: u32,
    south: Player,
    north: Player,
    player_one_is_north: bool,
    flipped: bool,
    shuffled: bool,
    plays_on: bool,
    south_wins: u16,
    north_wins: u16,
    draws: u16,
}

impl Save {
    /// A game with no series before it. A lone human sits at the bottom.
    pub fn new(id: String, game: Game, players: [Player; 2]) -> Self {
        let north_alone = players[0].seat != Seat::Human && players[1].seat == Seat::Human;
        Self {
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

    /// The human's side in a game against the computer.
    pub fn lone_human(&self) -> Option<Side> {
        let is_human = |side| self.seat(side) == Seat::Human;
        Side::BOTH
            .into_iter()
            .find(|&side| is_human(side) && !is_human(side.opponent()))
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

    /// Whether nothing would be lost with this save: no step, no series and no position of its own.
    pub fn is_blank(&self) -> bool {
        Step::last_of(&self.game).is_none()
            && self.undone.is_empty()
            && self.tally.games() == 0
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
            ..Self::new(id, game, [north, south])
        }
    }

    pub fn to_json(&self) -> String {
        let game = self.whole_game();
        let [south, north] = self.players.clone();
        versioned::write(&Stored {
            version: VERSION,
            id: self.id.clone(),
            rules: game.rules().to_string(),
            position: unusual_start(&game),
            moves: Move::text(game.moves()),
            end: game.ended_by().map(|end| end.name().to_owned()),
            undone: self.undone.len() as u32,
            south,
            north,
            player_one_is_north: self.player_one == Side::North,
            flipped: self.flipped,
            shuffled: self.shuffled,
            plays_on: self.plays_on,
            south_wins: self.tally.wins[0],
            north_wins: self.tally.wins[1],
            draws: self.tally.draws,
        })
    }

    /// Reads a save of any released format.
    pub fn from_json(text: &str) -> Result<Self, DataError> {
        let stored: Stored = versioned::read(text, VERSION, MAX_BYTES)?;
        let game = replay(
            &stored.rules,
            stored.position.as_deref(),
            &stored.moves,
            stored.end.as_deref(),
        )?;
        let mut save = Self {
            player_one: if stored.player_one_is_north {
                Side::North
            } else {
                Side::South
            },
            flipped: stored.flipped,
            shuffled: stored.shuffled,
            plays_on: stored.plays_on,
            tally: Tally {
                wins: [stored.south_wins, stored.north_wins],
                draws: stored.draws,
            },
            ..Self::new(stored.id, game, [stored.south, stored.north])
        };
        for _ in 0..stored.undone {
            save.undo().ok_or_else(|| {
                DataError::Damaged("more steps are undone than were played".into())
            })?;
        }
        Ok(save)
    }
}
