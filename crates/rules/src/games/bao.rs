//! Bao la Kiswahili by Zanzibar's championship rules, and Bao for beginners.
//!
//! A *takasa* is a move that does not begin with a capture, and so never captures. The *first stage*
//! lasts while the mover has seeds in reserve.

use crate::options::Options;
use crate::{
    Cause, Course, Direction, Event, Holds, Hole, IllegalMove, Layout, MAX_LAPS, Mark, Move, Notes,
    Outcome, Pit, Position, PositionError, Reason, Refusal, Row, Side, Sink, Sowing, Stores, Sweep,
    Turn, Variant, Way,
};

/// A game of this family. They have no options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BaoGame {
    /// The whole game.
    Kiswahili,
    /// Only the second stage, with no house and no takasia.
    Kujifunza,
}

impl Options for BaoGame {}

/// A player's house, until it is first emptied.
const HOUSE: Mark = Mark {
    name: "house",
    letter: Some('H'),
    holds: Holds::Seeds,
};
/// The pit that a takasia blocks for one move.
const BLOCKED: Mark = Mark {
    name: "blocked",
    letter: None,
    holds: Holds::Seeds,
};

static BOARD: Layout = Layout {
    back_rows: true,
    stores: Stores::None,
    reserves: true,
    course: Course::EitherWay,
    square_column: Some(HOUSE_COLUMN),
    max_seeds: 96,
    marks: &[HOUSE, BLOCKED],
    notes: Notes {
        most: 1,
        read: read_note,
        write: write_note,
    },
    ..Layout::new(COLUMNS)
};

const COLUMNS: u8 = 8;
const HOUSE_COLUMN: u8 = 4;
const START_OF_FRONT_ROW: [u8; COLUMNS as usize] = [0, 0, 0, 0, 6, 2, 2, 0];
const START_OF_RESERVE: u8 = 22;
/// A house works while it has this many seeds.
const WORKING_HOUSE: u8 = 6;
/// So many seeds leave a working house that has to start a takasa.
const TAX: u8 = 2;
/// A pit with more seeds never starts a capture.
const MOST_TO_CAPTURE: u8 = 15;

const MUST_CAPTURE: Refusal = Refusal::new(
    "must-capture",
    "does not capture that way, and a capture is compulsory",
);
const NEARER_END: Refusal = Refusal::new(
    "nearer-end",
    "must send its capture to the nearer end of the row",
);
const BACK_ROW: Refusal = Refusal::new(
    "front-row-first",
    "is in the back row, and this move must start in the front row",
);
const KEEP_HOUSE: Refusal = Refusal::new(
    "keep-house",
    "is a working house, and another pit can be played",
);
const FULLER_PIT: Refusal = Refusal::new(
    "single-seed",
    "holds a single seed, and a fuller pit can be played",
);
const TOO_FEW: Refusal = Refusal::new("too-few-seeds", "holds a single seed, and a move needs two");
const INWARDS: Refusal = Refusal::new(
    "inwards",
    "is all that the front row has, and must be sown inwards",
);
const IS_BLOCKED: Refusal = Refusal::new("blocked", "is blocked by a takasia");
const ENDLESS: Refusal = Refusal::new("endless", "would be sown for ever");
const NO_RESERVE: Refusal = Refusal::new("no-reserve", "this game has no seeds in reserve");

impl Variant for BaoGame {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        match self {
            Self::Kiswahili => 0,
            Self::Kujifunza => 2,
        }
    }

    fn start(self) -> Position {
        let mut position = Position::start(&BOARD, |_| self.seeds());
        if self == Self::Kujifunza {
            return position;
        }
        for side in Side::BOTH {
            for (pit, seeds) in BOARD.row(side).zip(START_OF_FRONT_ROW) {
                position.set_seeds(pit.into(), seeds);
            }
            position.set_seeds(Hole::Reserve(side), START_OF_RESERVE);
            position = position.with_mark(house_of(side).into(), HOUSE);
        }
        position
    }

    fn allows(self, position: &Position, sowing: Sowing) -> Result<(), IllegalMove> {
        let refuse = |refusal| IllegalMove::Refused(sowing.origin, refusal);
        if let Some(direction) = sowing.direction {
            check_start(position, sowing.origin, direction).map_err(refuse)?;
        }
        let mut trial = *position;
        match Sower::begin(&mut trial, sowing, &mut ()).sow_laps(&mut trial, &mut ()) {
            Some(_) => Ok(()),
            None => Err(refuse(&ENDLESS)),
        }
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let side = sowing.side;
        let mut sower = Sower::begin(position, sowing, sink);
        let turn = sower.sow_laps(position, sink);
        for pit in BOARD.row(side) {
            position.unmark(pit.into(), BLOCKED, sink);
        }
        if self == Self::Kiswahili
            && !sower.captures
            && let Some(pit) = takasia(position, side)
        {
            position.mark(pit.into(), BLOCKED, sink);
        }
        turn.unwrap_or(Turn::Pick(side.opponent()))
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let other = mover.opponent();
        let is_legal = |mv| self.check(position, mv).is_ok();
        let (reason, winner) = if position.row_seeds(mover) == 0 {
            (Reason::EmptyRow, other)
        } else if position.row_seeds(other) == 0 {
            (Reason::EmptyRow, mover)
        } else if !BOARD.sowings(mover).any(is_legal) {
            (Reason::NoLegalMove, other)
        } else {
            return None;
        };
        Some(position.declare(reason, Some(winner), sink))
    }

    fn allows_position(self, position: &Position) -> Result<(), PositionError> {
        if self == Self::Kujifunza && reserves(position) > 0 {
            return Err(PositionError::Refused(&NO_RESERVE));
        }
        Ok(())
    }

    fn may_mark(self, position: &Position, hole: Hole, mark: Mark) -> bool {
        let Hole::Pit(pit) = hole else {
            return false;
        };
        if self == Self::Kujifunza || position.pit(pit) == 0 {
            return false;
        }
        if mark == HOUSE {
            return pit == house_of(pit.side);
        }
        pit.row == Row::Front
            && position.turn() == Turn::Pick(pit.side)
            && reserves(position) == 0
            && blocked_pit(position).is_none()
    }

    fn lets_chains_wait(self) -> bool {
        self == Self::Kiswahili
    }

    fn must_capture(self, position: &Position) -> bool {
        let Turn::Pick(side) = position.turn() else {
            return false;
        };
        first_captures(position, side).next().is_some()
    }

    fn leftover(self) -> Sweep {
        Sweep::Nobody
    }

    fn can_circle(self) -> bool {
        true
    }

    fn countdown(self, position: &Position) -> u8 {
        reserves(position)
    }

    fn standing(self, position: &Position, side: Side) -> i32 {
        if position.turn() == Turn::Over {
            let all = i32::from(position.total_seeds());
            return match position.declared_winner() {
                Some(winner) if winner == side => all,
                Some(_) => -all,
                None => 0,
            };
        }
        let seeds_of = |side| {
            let in_pits: u8 = BOARD.pits_of(side).map(|pit| position.pit(pit)).sum();
            i32::from(in_pits + position.seeds(Hole::Reserve(side)))
        };
        seeds_of(side) - seeds_of(side.opponent())
    }
}

/// A hand on its way round its owner's two rows.
struct Sower {
    side: Side,
    way: Way,
    /// The next seed falls in the pit after this one.
    at: Pit,
    seeds: u8,
    /// Whether this is a capturing move.
    captures: bool,
    is_first_stage: bool,
}

impl Sower {
    /// Does all of a move up to its first lap.
    fn begin(position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Self {
        let Sowing { side, origin, .. } = sowing;
        let direction = sowing
            .direction
            .unwrap_or(waiting_direction(position, side));
        let resumes = sowing.direction.is_none();
        let mut sower = Self {
            side,
            way: Way::of(origin, direction),
            at: origin,
            seeds: 0,
            captures: resumes || first_capture(position, origin, direction).is_some(),
            is_first_stage: is_first_stage(position, side),
        };
        if resumes {
            position.remember(side, 0);
            sower.lift_all(position, origin, Cause::Relay, sink);
            return sower;
        }
        if !sower.is_first_stage {
            sower.lift_all(position, origin, Cause::Choice, sink);
            return sower;
        }
        let pays_tax = is_working_house(position, origin);
        position.transfer(
            Hole::Reserve(side),
            origin.into(),
            1,
            Cause::Rule("reserve"),
            sink,
        );
        if sower.captures {
            sower.capture(position, direction, sink);
        } else if pays_tax {
            sower.notice("house-tax", sink);
            sower.seeds = position.lift_some(side, origin, TAX, Cause::Choice, sink);
        } else {
            sower.lift_all(position, origin, Cause::Choice, sink);
        }
        sower
    }

    /// Sows until the move ends or waits, and says which. An endless move gives `None`.
    fn sow_laps(&mut self, position: &mut Position, sink: &mut impl Sink) -> Option<Turn> {
        let passed = Turn::Pick(self.side.opponent());
        for _ in 0..MAX_LAPS {
            for _ in 0..self.seeds {
                self.at = step(self.at, self.way);
                position.drop_seed(self.side, self.at.into(), sink);
            }
            let pit = self.at;
            let has_won = position.row_seeds(self.side.opponent()) == 0;
            if has_won || position.pit(pit) == 1 {
                return Some(passed);
            }
            if position.has_mark(pit.into(), BLOCKED) {
                self.notice("blocked-stops", sink);
                return Some(passed);
            }
            if self.captures && faces_seeds(position, pit) {
                let end = nearer_end(pit).unwrap_or(self.end_behind());
                self.capture(position, end, sink);
            } else if !self.is_first_stage || !is_working_house(position, pit) {
                self.lift_all(position, pit, Cause::Relay, sink);
            } else if self.captures {
                position.remember(self.side, self.heading() as u8);
                return Some(Turn::Chain(self.side, pit));
            } else {
                self.notice("house-stops", sink);
                return Some(passed);
            }
        }
        None
    }

    /// Takes the seeds that face the hand, to sow them into the front row from `end`.
    fn capture(&mut self, position: &mut Position, end: Direction, sink: &mut impl Sink) {
        self.lift_all(
            position,
            BOARD.facing(self.at),
            Cause::Capture("facing"),
            sink,
        );
        let (column, way) = match end {
            Direction::Left => (0, Way::Forward),
            Direction::Right => (COLUMNS - 1, Way::Backward),
        };
        // The pit behind an end pit is the one before it on the track.
        self.at = Pit {
            side: self.side,
            row: Row::Back,
            column,
        };
        self.way = way;
    }

    fn lift_all(&mut self, position: &mut Position, pit: Pit, cause: Cause, sink: &mut impl Sink) {
        self.seeds = position.lift_some(self.side, pit, position.pit(pit), cause, sink);
        position.unmark(pit.into(), HOUSE, sink);
    }

    fn notice(&self, rule: &'static str, sink: &mut impl Sink) {
        let side = self.side;
        sink.record(Event::Notice { side, rule });
    }

    /// Where the hand is heading while it is in the front row.
    fn heading(&self) -> Direction {
        match self.way {
            Way::Forward => Direction::Right,
            Way::Backward => Direction::Left,
        }
    }

    /// The end of the front row from which the hand keeps its direction.
    fn end_behind(&self) -> Direction {
        match self.way {
            Way::Forward => Direction::Left,
            Way::Backward => Direction::Right,
        }
    }
}

/// Refuses a move for how it starts. Its pit holds seeds.
fn check_start(
    position: &Position,
    pit: Pit,
    direction: Direction,
) -> Result<(), &'static Refusal> {
    if position.has_mark(pit.into(), BLOCKED) {
        return Err(&IS_BLOCKED);
    }
    let is_first_stage = is_first_stage(position, pit.side);
    if is_first_stage && pit.row == Row::Back {
        return Err(&BACK_ROW);
    }
    if !is_first_stage && position.pit(pit) < 2 {
        return Err(&TOO_FEW);
    }
    if first_capture(position, pit, direction).is_some() {
        return Ok(());
    }
    if is_first_stage && faces_seeds(position, pit) {
        return Err(&NEARER_END);
    }
    if first_captures(position, pit.side).next().is_some() {
        return Err(&MUST_CAPTURE);
    }
    check_takasa(position, pit, direction)
}

fn check_takasa(
    position: &Position,
    pit: Pit,
    direction: Direction,
) -> Result<(), &'static Refusal> {
    let side = pit.side;
    let front_has_two = front_pits_with(position, side, 2) > 0;
    if pit.row == Row::Back {
        return if front_has_two {
            Err(&BACK_ROW)
        } else {
            Ok(())
        };
    }
    let is_alone = front_pits_with(position, side, 1) == 1;
    if is_first_stage(position, side) {
        if is_working_house(position, pit) && !is_alone {
            return Err(&KEEP_HOUSE);
        }
        let has_house = position.has_mark(house_of(side).into(), HOUSE);
        if !has_house && position.pit(pit) == 1 && front_has_two {
            return Err(&FULLER_PIT);
        }
    }
    let leaves_the_row = step(pit, Way::of(pit, direction)).row == Row::Back;
    if is_alone && leaves_the_row {
        return Err(&INWARDS);
    }
    Ok(())
}

/// The opponent's pit that a move would capture first, if it starts by capturing.
fn first_capture(position: &Position, origin: Pit, direction: Direction) -> Option<Pit> {
    let seeds = position.pit(origin);
    let mut landing = origin;
    if is_first_stage(position, origin.side) {
        if nearer_end(origin).is_some_and(|end| end != direction) {
            return None;
        }
    } else if (2..=MOST_TO_CAPTURE).contains(&seeds) {
        let way = Way::of(origin, direction);
        for _ in 0..seeds {
            landing = step(landing, way);
        }
    } else {
        return None;
    }
    let stops = position.pit(landing) == 0 || position.has_mark(landing.into(), BLOCKED);
    (!stops && faces_seeds(position, landing)).then_some(BOARD.facing(landing))
}

/// What each capturing start of `side` would capture first, endless moves included.
fn first_captures(position: &Position, side: Side) -> impl Iterator<Item = Pit> {
    BOARD
        .sowings(side)
        .filter_map(|mv| first_capture(position, mv.pit()?, mv.direction()?))
}

/// The opponent's pit that is blocked now that `side` has played a takasa, if one is.
fn takasia(position: &Position, side: Side) -> Option<Pit> {
    let other = side.opponent();
    if reserves(position) > 0 || first_captures(position, other).next().is_some() {
        return None;
    }
    let mut threatened = first_captures(position, side);
    let pit = threatened.next()?;
    if threatened.any(|another| another != pit) {
        return None;
    }
    let is_only_one_with =
        |least| position.pit(pit) >= least && front_pits_with(position, other, least) == 1;
    let is_exempt = is_working_house(position, pit) || is_only_one_with(1) || is_only_one_with(2);
    (!is_exempt).then_some(pit)
}

#[inline]
fn step(pit: Pit, way: Way) -> Pit {
    let next = BOARD.step(pit.into(), pit.side, way);
    next.pit().expect("a track of Bao has only pits")
}

/// The end that a capture at one of the two outer pits of either end has to enter.
fn nearer_end(pit: Pit) -> Option<Direction> {
    match pit.column {
        0 | 1 => Some(Direction::Left),
        6 | 7 => Some(Direction::Right),
        _ => None,
    }
}

fn faces_seeds(position: &Position, pit: Pit) -> bool {
    pit.row == Row::Front && position.pit(BOARD.facing(pit)) > 0
}

/// How many of a player's front pits hold at least so many seeds.
fn front_pits_with(position: &Position, side: Side, least: u8) -> usize {
    let row = position.row(side).iter();
    row.filter(|&&seeds| seeds >= least).count()
}

fn house_of(side: Side) -> Pit {
    BOARD.first_pit(side).in_column(HOUSE_COLUMN)
}

fn is_working_house(position: &Position, pit: Pit) -> bool {
    position.pit(pit) >= WORKING_HOUSE && position.has_mark(pit.into(), HOUSE)
}

fn is_first_stage(position: &Position, side: Side) -> bool {
    position.seeds(Hole::Reserve(side)) > 0
}

fn reserves(position: &Position) -> u8 {
    position.seeds(Hole::Reserve(Side::South)) + position.seeds(Hole::Reserve(Side::North))
}

fn blocked_pit(position: &Position) -> Option<Pit> {
    BOARD
        .pits()
        .find(|&pit| position.has_mark(pit.into(), BLOCKED))
}

/// Where the hand was heading when it stopped in the house.
fn waiting_direction(position: &Position, side: Side) -> Direction {
    if position.memory(side) == Direction::Right as u8 {
        Direction::Right
    } else {
        Direction::Left
    }
}

/// Reads the blocked pit, `a2`, or the waiting house with its direction, `A5L`.
fn read_note(position: &mut Position, notes: &[&str]) -> Result<(), PositionError> {
    let note = notes[0];
    if let Some(pit) = BOARD.pit_named(note) {
        *position = position.with_mark(pit.into(), BLOCKED);
        return Ok(());
    }
    let Some(Move::SowTowards(pit, direction)) = Move::parse(note) else {
        return Err(PositionError::BadNote(note.into()));
    };
    if position.mover() != Some(pit.side)
        || pit != house_of(pit.side)
        || !is_working_house(position, pit)
    {
        return Err(PositionError::BadChain(note.into()));
    }
    *position = position.with_turn(Turn::Chain(pit.side, pit));
    position.remember(pit.side, direction as u8);
    Ok(())
}

fn write_note(position: &Position) -> Vec<String> {
    if let Turn::Chain(side, pit) = position.turn() {
        return vec![Move::SowTowards(pit, waiting_direction(position, side)).to_string()];
    }
    Vec::from_iter(blocked_pit(position).map(|pit| pit.to_string()))
}
