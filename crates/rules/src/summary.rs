//! What a move comes to.

use crate::{
    Cause, Event, Game, Hole, IllegalMove, Mark, Move, Outcome, Pit, Position, Side, Sink, Turn,
    Variant,
};

/// Where the seeds of a move fall and what they win: its events, added up. While both
/// hands sow, only the mover's counts.
///
/// ```
/// use mancala_rules::{Game, Preset, Summary};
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
    /// The pit that the move begins at.
    pub origin: Option<Pit>,
    /// The holes that the first handful falls in, a seed each time.
    pub drops: Vec<Hole>,
    /// Where the very last seed falls, after any forced chain.
    pub landing: Option<Hole>,
    /// The holes that are captured, each with its seeds and any other points that it is worth.
    pub captures: Vec<(Hole, u8)>,
    /// The name of the rule that they are captured by.
    pub capture_rule: Option<&'static str>,
    /// What they are worth together.
    pub captured: u8,
    /// The mark that the move puts on a hole.
    pub marked: Option<(Hole, Mark)>,
    /// The lasting mark that it takes off a hole.
    pub unmarked: Option<(Hole, Mark)>,
    /// The seeds that the mover's store gains before any final count.
    pub gain: u8,
    /// The seeds that a rule other than a capture gives to the opponent's store.
    pub given: u8,
    /// The mover's score after the move, before any final count.
    pub score: i32,
    /// How many more times a forced chain sows.
    pub relays: u16,
    /// Whether the mover may then choose to sow on.
    pub chain_waits: bool,
    /// Whether the mover moves again.
    pub free_turn: bool,
    /// The name of the last rule that applies without moving a seed.
    pub notice: Option<&'static str>,
    /// The result, if the move ends the game.
    pub outcome: Option<Outcome>,
}

impl Summary {
    /// A sink for the events of a move from `position`.
    pub fn before(position: &Position) -> Self {
        Self {
            mover: position.mover(),
            score: position.mover().map_or(0, |side| position.score(side)),
            ..Self::default()
        }
    }

    fn win(&mut self, seeds: u8) {
        self.gain += seeds;
        self.score += i32::from(seeds);
    }

    fn note_capture(&mut self, hole: Hole, seeds: u8, cause: Cause) {
        if let Cause::Capture(rule) = cause {
            match self.captures.last_mut() {
                Some((last, worth)) if *last == hole => *worth += seeds,
                _ => self.captures.push((hole, seeds)),
            }
            self.capture_rule = Some(rule);
            self.captured += seeds;
        }
    }

    fn note_transfer(&mut self, from: Hole, to: Hole, seeds: u8, cause: Cause) {
        match (from, to, cause) {
            (_, _, Cause::FinalCount) => {}
            (_, Hole::Store(side), _) if Some(side) == self.mover => {
                self.note_capture(from, seeds, cause);
                self.win(seeds);
            }
            (_, Hole::Store(_), Cause::Rule(_)) => self.given += seeds,
            (Hole::Reserve(_), Hole::Pit(pit), _) => self.origin = Some(pit),
            _ => {}
        }
    }

    /// Plays a move, if it is legal, and sums it up.
    pub fn play(game: &mut Game<impl Variant>, mv: Move) -> Result<Self, IllegalMove> {
        let mut summary = Self::before(&game.position());
        // Each kind of sink costs a program another copy of every game's rules.
        let mut events = Vec::new();
        game.play_into(mv, &mut events)?;
        for event in events {
            summary.record(event);
        }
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
        let is_mover = |side: Side| Some(side) == self.mover;
        match event {
            Event::Lift {
                hand,
                from,
                seeds,
                cause,
            } if is_mover(hand) => {
                self.origin.get_or_insert(from);
                if !self.drops.is_empty() {
                    self.relays += 1;
                }
                self.note_capture(from.into(), seeds, cause);
            }
            Event::Drop { hand, into, .. } if is_mover(hand) => {
                if self.relays == 0 {
                    self.drops.push(into);
                }
                self.landing = Some(into);
                if into == Hole::Store(hand) {
                    self.win(1);
                }
            }
            Event::Transfer {
                from,
                to,
                seeds,
                cause,
            } => self.note_transfer(from, to, seeds, cause),
            Event::Credit {
                side,
                from,
                points,
                cause,
            } if is_mover(side) => {
                self.note_capture(from, points, cause);
                self.win(points);
            }
            Event::Marked(hole, mark) => self.marked = Some((hole, mark)),
            Event::Unmarked(hole, mark) if mark.letter.is_some() => {
                self.unmarked = Some((hole, mark))
            }
            Event::FreeTurn { side, .. } if is_mover(side) => self.free_turn = true,
            Event::Notice { rule, .. } => self.notice = Some(rule),
            _ => {}
        }
    }
}
