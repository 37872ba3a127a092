//! Congkak and Sungka: long chains, and an opening that both players sow at once.
//!
//! Taking turns is the same as the opening with one hand already dead, so one loop plays both.

use crate::options::{choices, options};
use crate::{
    Course, Event, Hand, Hole, Layout, Notes, Outcome, Pit, Position, PositionError, Reason,
    Refusal, Side, Sink, Sowing, Sweep, Turn, Variant,
};

options! {
    /// A game of this family, with its options.
    CongkakGame {
        opening: Opening = "opening";
        /// Whether a hand may shoot only once its move has passed its store.
        must_pass_store: bool,
    }
}

choices! {
    /// How the game begins.
    Opening {
        /// Both hands sow at once, until one dies.
        Together = "together",
        /// The players take turns from the start.
        Alternate = "alternate",
    }
}

static BOARD: Layout = Layout {
    sown_stores: true,
    course: Course::Clockwise,
    max_seeds: 147,
    notes: Notes {
        most: 2,
        read: read_hands,
        write: write_hands,
    },
    ..Layout::new(7)
};

const SHOT: &str = "shot";
const ONE_HAND: Refusal = Refusal::new(
    "one-hand",
    "two hands at once need the option opening=together",
);

// What a position remembers of each hand while both live. Otherwise its memory is 0.
const WAITS: u8 = 1;
const SOWS: u8 = 2;
const HAS_PASSED_STORE: u8 = 3;

/// What a player's hand is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Its turn is over.
    Dead,
    /// Its player has to pick a pit.
    Waiting,
    Sowing(Sower),
}

/// A hand on its way round the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sower {
    hand: Hand,
    /// Whether it has sown into its store since its player last picked a pit.
    has_passed_store: bool,
}

/// South's hand and North's.
type Hands = [State; 2];

impl CongkakGame {
    pub(crate) const CONGKAK: Self = Self {
        opening: Opening::Together,
        must_pass_store: true,
    };
    pub(crate) const SUNGKA: Self = Self {
        must_pass_store: false,
        ..Self::CONGKAK
    };

    /// Sows until somebody has to pick a pit. Every round of the board leaves a seed in a store, so
    /// no chain is endless.
    fn run(self, position: &mut Position, mut hands: Hands, sink: &mut impl Sink) -> Turn {
        save(position, None);
        let mut next_mover = Side::South;
        loop {
            for side in Side::BOTH {
                if hands[side.index()] == State::Waiting && position.row_seeds(side) == 0 {
                    hands[side.index()] = State::Dead;
                }
            }
            match hands {
                [State::Dead, State::Dead] => return Turn::Pick(next_mover),
                [State::Waiting, State::Dead] => return Turn::Pick(Side::South),
                [State::Dead, State::Waiting] => return Turn::Pick(Side::North),
                [State::Dead, _] => next_mover = Side::South,
                [_, State::Dead] => next_mover = Side::North,
                [State::Waiting, _] => {
                    save(position, Some(hands));
                    return Turn::Pick(Side::South);
                }
                [_, State::Waiting] => {
                    save(position, Some(hands));
                    return Turn::Pick(Side::North);
                }
                _ => sink.record(Event::Beat),
            }
            self.beat(position, &mut hands, sink);
        }
    }

    /// Each living hand drops one seed, and then the last seeds are judged: lifts first, then shots.
    fn beat(self, position: &mut Position, hands: &mut Hands, sink: &mut impl Sink) {
        let landings =
            Side::BOTH.map(|side| drop_one(position, side, &mut hands[side.index()], sink));
        if landings == [None, None] {
            return;
        }
        let is_clash = landings[0] == landings[1];
        let mut shooters = [None; 2];
        for side in Side::BOTH {
            let state = &mut hands[side.index()];
            let (Some(landing), State::Sowing(sower)) = (landings[side.index()], &mut *state)
            else {
                continue;
            };
            let Hole::Pit(pit) = landing else {
                *state = State::Waiting;
                continue;
            };
            let is_own = pit.side == side;
            if position.pit(pit) > 1 && (is_own || !is_clash) {
                sower.hand.seeds = position.relay(side, pit, sink);
                continue;
            }
            let faces_seeds = position.pit(BOARD.facing(pit)) > 0;
            if is_own && (sower.has_passed_store || !self.must_pass_store) {
                shooters[side.index()] = Some(pit);
            } else if is_own && faces_seeds {
                let rule = "no-shot";
                sink.record(Event::Notice { side, rule });
            } else if is_clash && !is_own {
                let rule = "clash";
                sink.record(Event::Notice { side, rule });
            }
            *state = State::Dead;
        }
        shoot(position, shooters, sink);
        for side in Side::BOTH {
            if hands[side.index()] == State::Waiting && position.row_seeds(side) > 0 {
                sink.record(Event::FreeTurn {
                    side,
                    rule: "store",
                });
            }
        }
    }
}

/// Drops a seed from a hand that is sowing. Returns where it fell if it was the last.
fn drop_one(
    position: &mut Position,
    side: Side,
    state: &mut State,
    sink: &mut impl Sink,
) -> Option<Hole> {
    let State::Sowing(sower) = state else {
        return None;
    };
    let hole = position.sow(side, sower.hand.over, 1, sink);
    sower.hand.over = hole;
    sower.hand.seeds -= 1;
    if hole == Hole::Store(side) {
        sower.has_passed_store = true;
    }
    (sower.hand.seeds == 0).then_some(hole)
}

/// Banks the last seed of each shooter with the seeds that face it, if there are any.
fn shoot(position: &mut Position, shooters: [Option<Pit>; 2], sink: &mut impl Sink) {
    if let [Some(south), Some(north)] = shooters
        && BOARD.facing(south) == north
    {
        position.capture(south.into(), Side::South, SHOT, sink);
        position.capture(north.into(), Side::North, SHOT, sink);
        return;
    }
    for pit in shooters.into_iter().flatten() {
        let facing = BOARD.facing(pit);
        if position.pit(facing) > 0 {
            position.capture(pit.into(), pit.side, SHOT, sink);
            position.capture(facing.into(), pit.side, SHOT, sink);
        }
    }
}

impl Variant for CongkakGame {
    fn layout(self) -> &'static Layout {
        &BOARD
    }

    fn seeds(self) -> u8 {
        7
    }

    fn start(self) -> Position {
        let mut position = Position::start(&BOARD, |_| self.seeds());
        if self.opening == Opening::Together {
            save(&mut position, Some([State::Waiting; 2]));
        }
        position
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let Sowing { side, origin, .. } = sowing;
        let mut hands = load(position).unwrap_or([State::Dead; 2]);
        let hand = Hand {
            seeds: position.lift(side, origin, sink),
            over: origin.into(),
        };
        hands[side.index()] = State::Sowing(Sower {
            hand,
            has_passed_store: false,
        });
        self.run(position, hands, sink)
    }

    fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
        // In a position that was set up, a waiting hand may have nothing to pick.
        if let Some(hands) = load(position) {
            position.turn = self.run(position, hands, sink);
        }
        if position.seeds_in_play() == 0 {
            return Some(position.finish(Reason::Rule("empty-board"), Sweep::OwnRows, sink));
        }
        let side = position.mover()?;
        if position.row_seeds(side) == 0 {
            sink.record(Event::Notice { side, rule: "pass" });
            position.turn = Turn::Pick(side.opponent());
        }
        None
    }

    fn allows_position(self, position: &Position) -> Result<(), PositionError> {
        if self.opening == Opening::Alternate && load(position).is_some() {
            return Err(PositionError::Refused(&ONE_HAND));
        }
        Ok(())
    }

    fn hides_choice(self, position: &Position) -> bool {
        load(position) == Some([State::Waiting; 2])
    }

    fn before_hidden_move(self, position: &Position) -> Option<Position> {
        let [State::Sowing(south), State::Waiting] = load(position)? else {
            return None;
        };
        let pit = south.hand.over.pit()?;
        let has_just_picked =
            pit.side == Side::South && position.pit(pit) == 0 && !south.has_passed_store;
        if !has_just_picked {
            return None;
        }
        let mut before = position.with_turn(Turn::Pick(Side::South));
        save(&mut before, Some([State::Waiting; 2]));
        Some(before)
    }

    fn suits_shuffle(self) -> bool {
        self.opening == Opening::Alternate
    }

    fn favours_first_turn(self) -> bool {
        self.opening == Opening::Alternate
    }
}

/// Both hands, while both live.
fn load(position: &Position) -> Option<Hands> {
    let state = |side| match (position.memory(side), position.hand(side)) {
        (WAITS, _) => Some(State::Waiting),
        (memory, Some(hand)) => Some(State::Sowing(Sower {
            hand,
            has_passed_store: memory == HAS_PASSED_STORE,
        })),
        (_, None) => None,
    };
    Some([state(Side::South)?, state(Side::North)?])
}

fn save(position: &mut Position, hands: Option<Hands>) {
    let hands = hands.unwrap_or([State::Dead; 2]);
    for (side, state) in Side::BOTH.into_iter().zip(hands) {
        let (memory, hand) = match state {
            State::Dead => (0, None),
            State::Waiting => (WAITS, None),
            State::Sowing(sower) if sower.has_passed_store => (HAS_PASSED_STORE, Some(sower.hand)),
            State::Sowing(sower) => (SOWS, Some(sower.hand)),
        };
        position.remember(side, memory);
        position.set_hand(side, hand);
    }
}

/// Reads South's hand and North's. The player to move is the first whose hand waits.
fn read_hands(position: &mut Position, notes: &[&str]) -> Result<(), PositionError> {
    let bad_notes = || PositionError::BadNote(notes.join("-").as_str().into());
    let [south, north] = notes else {
        return Err(bad_notes());
    };
    let south = read_hand(Side::South, south).ok_or_else(bad_notes)?;
    let north = read_hand(Side::North, north).ok_or_else(bad_notes)?;
    let hands = [south, north];
    let first_to_wait = Side::BOTH
        .into_iter()
        .find(|side| hands[side.index()] == State::Waiting);
    if first_to_wait.is_none() || first_to_wait != position.mover() {
        return Err(bad_notes());
    }
    save(position, Some(hands));
    Ok(())
}

/// Reads `w`, or a hand such as `3cp`: three seeds, last at `c`, and past its store.
fn read_hand(side: Side, note: &str) -> Option<State> {
    if note == "w" {
        return Some(State::Waiting);
    }
    let seeds_and_hole = note.strip_suffix('p').unwrap_or(note);
    let (digits, hole) =
        seeds_and_hole.split_at(seeds_and_hole.find(|c: char| !c.is_ascii_digit())?);
    let seeds = digits.parse().ok()?;
    let over = BOARD.track(side).find(|&over| name_of(over) == hole)?;
    (seeds > 0).then_some(State::Sowing(Sower {
        hand: Hand { seeds, over },
        has_passed_store: note.ends_with('p'),
    }))
}

fn write_hands(position: &Position) -> Vec<String> {
    let write = |state| match state {
        State::Sowing(sower) => {
            let passed = if sower.has_passed_store { "p" } else { "" };
            format!("{}{}{passed}", sower.hand.seeds, name_of(sower.hand.over))
        }
        State::Waiting | State::Dead => "w".to_owned(),
    };
    load(position).into_iter().flatten().map(write).collect()
}

/// A store has the letter after its owner's last pit.
fn name_of(hole: Hole) -> String {
    match hole {
        Hole::Store(Side::South) => "H".to_owned(),
        Hole::Store(Side::North) => "h".to_owned(),
        _ => hole.to_string(),
    }
}
