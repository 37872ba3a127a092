//! What a move comes to.

use crate::{
    CaptureKind, Event, Game, Hole, IllegalMove, Move, Outcome, Pit, Position, Side, Sink, Turn,
    Variant,
};

/// Where the seeds of a move fall and what they win: its events, added up.
///
/// ```
/// use mancala_games::{Game, Preset, Summary};
///
/// let mut game = Game::from_text(Preset::Kalah.rules(), "0-0-3-6-0-0-5-1-1-1-1-1-14-15-S")?;
/// let capture = game.parse_move("C").unwrap();
/// let summary = Summary::play(&mut game, capture)?;
/// assert_eq!((summary.drops.len(), summary.captured, summary.gain), (3, 6, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Who plays it.
    pub mover: Option<Side>,
    /// The pit that is emptied first.
    pub origin: Option<Pit>,
    /// The holes that the first handful falls in, a seed each time.
    pub drops: Vec<Hole>,
    /// Where the very last seed falls, after any forced chain.
    pub landing: Option<Hole>,
    /// The pits that are captured, each with its seeds.
    pub captures: Vec<(Pit, u8)>,
    /// The rule that they are captured by.
    pub capture_kind: Option<CaptureKind>,
    /// Their seeds together.
    pub captured: u8,
    /// The seeds that the mover's store gains before any final count.
    pub gain: u8,
    /// The seeds that fall in the opponent's tuzdyk.
    pub given: u8,
    /// What the mover's store then holds, before any final count.
    pub store: u8,
    /// How many more times a forced chain sows.
    pub relays: u16,
    /// Whether the mover may then choose to sow on.
    pub chain_waits: bool,
    /// Whether the mover moves again.
    pub free_turn: bool,
    /// Whether a harvest of the whole row is forfeited.
    pub grand_slam_spared: bool,
    /// The result, if the move ends the game.
    pub outcome: Option<Outcome>,
}

impl Summary {
    /// A sink for the events of a move from `position`.
    pub fn before(position: &Position) -> Self {
        Self {
            mover: position.mover(),
            store: position.mover().map_or(0, |side| position.store(side)),
            ..Self::default()
        }
    }

    fn win(&mut self, seeds: u8) {
        self.gain += seeds;
        self.store += seeds;
    }

    /// Plays a move, if it is legal, and sums it up.
    pub fn play(game: &mut Game<impl Variant>, mv: Move) -> Result<Self, IllegalMove> {
        let mut summary = Self::before(&game.position());
        game.play_into(mv, &mut summary)?;
        summary.chain_waits = matches!(game.position().turn(), Turn::Chain(..));
        summary.outcome = game.outcome();
        Ok(summary)
    }

    /// What each move of a line would come to, as far as the line is legal.
    pub fn of_line(game: &Game<impl Variant>, line: &[Move]) -> Vec<Self> {
        let mut game = game.clone();
        line.iter()
            .map_while(|&mv| Self::play(&mut game, mv).ok())
            .collect()
    }
}

impl Sink for Summary {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift(pit, _) | Event::Relay(pit, _) if self.origin.is_none() => {
                self.origin = Some(pit);
            }
            Event::Relay(..) => self.relays += 1,
            Event::Drop(hole, _) => {
                self.drops.extend((self.relays == 0).then_some(hole));
                self.landing = Some(hole);
                self.win(matches!(hole, Hole::Store(_)).into());
            }
            Event::Toll(pit, _) => {
                self.drops.push(Hole::Pit(pit));
                self.landing = Some(Hole::Pit(pit));
                let is_theirs = Some(pit.side()) == self.mover;
                self.given += u8::from(is_theirs);
                self.win((!is_theirs).into());
            }
            Event::Capture(pit, _, seeds, kind) => {
                self.captures.push((pit, seeds));
                self.capture_kind = Some(kind);
                self.captured += seeds;
                self.win(seeds);
            }
            Event::FreeTurn | Event::GrandSlam => self.free_turn = true,
            Event::GrandSlamSpared => self.grand_slam_spared = true,
            Event::Lift(..) | Event::SkipOrigin(_) | Event::Sweep(..) => {}
        }
    }
}
