//! Turns the events of a move into timed beats.

use std::mem::discriminant;
use std::rc::Rc;

use mancala_games::{Event, Game, Hole, Layout, Move, Pit, Side, Sink};
use mancala_record::Step;

use crate::{Action, Effect, Env, Frame, Lap, Marks, Reward, Sentence, Sound};

const POINT_MS: f64 = 600.0;
const LIFT_MS: f64 = 260.0;
const DROP_MS: f64 = 230.0;
const FASTEST_DROP_MS: f64 = 90.0;
/// Each beat of a move takes this share of the one before, once a pit's worth has been sown.
const ACCELERATION: f64 = 0.95;
const STEADY_BEATS: i32 = 6;
/// A big handful is sown faster, so as to take about this long, but no faster than the ear can count.
const LONGEST_LAP_MS: f64 = 2200.0;
const HURRIED_DROP_MS: f64 = 60.0;
const READ_MS: f64 = 650.0;
const FLIGHT_MS: f64 = 450.0;
const FLIGHT_MS_A_SEED: f64 = 55.0;
const LONGEST_FLIGHT_MS: f64 = 1800.0;
/// Even a move that is not animated lasts this long, so that a double tap cannot be two moves.
pub(crate) const SETTLE_MS: f64 = 280.0;

/// A stretch of animation, and what is heard when it ends.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub frame: Frame,
    pub cue: Option<Effect>,
}

struct Script {
    beats: Vec<Beat>,
    /// What the next beat begins from.
    now: Frame,
    /// The beats of the lap that is being sown, each with the hole that it ends over.
    lap: Vec<(usize, Hole)>,
    /// The seeds that the move lifts first.
    handful: u8,
    /// A tuzdyk that a seed has just fallen in. It flies on to the store during the next beat.
    tolled: Option<Pit>,
    told: Vec<Sentence>,
    actor: Side,
    pace: f64,
}

/// The beats of `step`, which `actor` took after `last` and which led to `game`.
/// With `points`, the pit is marked for a moment first.
pub(crate) fn beats(
    last: &Frame,
    actor: Side,
    step: Step,
    events: &[Event],
    game: &Game,
    points: bool,
    env: Env,
) -> Vec<Beat> {
    let mut script = Script {
        beats: Vec::new(),
        now: Frame {
            caption: None,
            actor: Some(actor),
            ..last.clone()
        },
        lap: Vec::new(),
        handful: match events {
            [Event::Lift(_, seeds), ..] => *seeds,
            _ => 0,
        },
        tolled: None,
        told: Vec::new(),
        actor,
        pace: env.pace(),
    };
    script.announce(step, game.position().layout());
    if points {
        script.beat(Action::Choose, &[], POINT_MS, None);
    }
    script.now.reward = None;
    let lead_in = script.beats.len();
    // Seeds that are won together fly together.
    let together = |a: &Event, b: &Event| won(a).is_some() && discriminant(a) == discriminant(b);
    for (index, run) in (0..).zip(events.chunk_by(together)) {
        script.show(run, index, points, game);
    }
    if script.tolled.is_some() {
        script.wait(FLIGHT_MS);
    }
    script.close_lap();
    script.conclude(game);
    if !env.seeds_travel() {
        script.cut_to_end(lead_in, points);
    }
    script.finish(game)
}

/// The seeds that an event takes from a pit to a store.
const fn won(event: &Event) -> Option<u8> {
    match *event {
        Event::Capture(_, _, seeds, _) | Event::Sweep(_, _, seeds) => Some(seeds),
        _ => None,
    }
}

impl Script {
    fn say(&mut self, caption: Sentence) {
        // A screen reader hears of a chain or a skip once, not on every lap.
        self.told
            .retain(|told| discriminant(told) != discriminant(&caption));
        self.told.push(caption.clone());
        self.now.caption = Some(caption);
    }

    fn marks(&mut self) -> &mut Marks {
        Rc::make_mut(&mut self.now.marks)
    }

    fn beat(&mut self, action: Action, events: &[Event], millis: f64, sound: Option<Sound>) {
        let from = Rc::clone(&self.now.to);
        let toll = self.tolled.take_if(|_| millis > 0.0);
        let onward = toll.map(|pit| Event::Sweep(pit, pit.side().opponent(), 1));
        for &event in onward.iter().chain(events) {
            Rc::make_mut(&mut self.now.to).record(event);
        }
        self.beats.push(Beat {
            frame: Frame {
                from,
                millis: millis * self.pace,
                action,
                ..self.now.clone()
            },
            cue: sound.map(Effect::Sound),
        });
    }

    fn wait(&mut self, millis: f64) {
        self.beat(Action::Wait, &[], millis, None);
    }

    fn sound(&mut self, sound: Sound) {
        self.beat(Action::Wait, &[], 0.0, Some(sound));
    }

    /// A beat that ends with the hand over `hole`.
    fn carry(&mut self, hole: Hole, events: &[Event], millis: f64, sound: Option<Sound>) {
        self.lap.push((self.beats.len(), hole));
        self.beat(Action::Wait, events, millis, sound);
    }

    /// Tells each beat of a lap the whole way.
    fn close_lap(&mut self) {
        let (beats, mut time) = (std::mem::take(&mut self.lap), 0.0);
        let stop = |&(beat, hole): &(usize, Hole)| {
            time += self.beats[beat].frame.millis;
            (hole, time)
        };
        let stops = beats.iter().map(stop).collect();
        let lap = Rc::new(Lap { stops });
        for (stop, (beat, _)) in beats.into_iter().enumerate() {
            self.beats[beat].frame.action = Action::Sow(Rc::clone(&lap), stop);
        }
    }

    fn gather(&mut self, run: &[Event], seeds: u8) {
        let millis = (FLIGHT_MS + FLIGHT_MS_A_SEED * f64::from(seeds)).min(LONGEST_FLIGHT_MS);
        let landings = [Action::FLIGHT_SHARE, 1.0].map(|share| share * millis * self.pace);
        self.sound(Sound::Pour(seeds, landings));
        self.beat(Action::Gather, run, millis, None);
    }

    fn announce(&mut self, step: Step, layout: Layout) {
        if self.now.marks.side != Some(self.actor) {
            *self.marks() = Marks {
                side: Some(self.actor),
                ..Marks::default()
            };
        }
        match step {
            Step::Move(Move::Sow(pit)) => {
                self.marks().played.push(pit);
                self.marks().relays = 0;
                self.say(Sentence::Sows(self.actor, layout.label(pit), self.handful));
            }
            Step::Move(Move::SowOn) => {
                self.now.caption = Some(Sentence::Chain(self.now.marks.relays + 1))
            }
            Step::Move(Move::Stop) => self.say(Sentence::Stops(self.actor)),
            Step::End(_) => {}
        }
    }

    /// Shows the `index`th run of events.
    fn show(&mut self, run: &[Event], index: i32, points: bool, game: &Game) {
        let haste = ACCELERATION.powi((index - STEADY_BEATS).max(0));
        let slowest = (LONGEST_LAP_MS / f64::from(self.handful)).max(HURRIED_DROP_MS);
        let drop_millis = (DROP_MS * haste).max(FASTEST_DROP_MS).min(slowest);
        let seeds_won: u8 = run.iter().filter_map(won).sum();
        match run[0] {
            Event::Lift(pit, seeds) => {
                self.sound(Sound::Lift(seeds));
                self.carry(Hole::Pit(pit), run, LIFT_MS, None);
            }
            Event::Relay(pit, seeds) => {
                self.close_lap();
                self.marks().relays += 1;
                self.say(Sentence::Chain(self.now.marks.relays));
                self.sound(Sound::Lift(seeds));
                self.carry(Hole::Pit(pit), run, 1.5 * drop_millis, None);
            }
            Event::Drop(hole, holds) => {
                self.carry(hole, run, drop_millis, Some(Sound::Drop(hole, holds)))
            }
            Event::Toll(pit, _) => {
                let hole = Hole::Pit(pit);
                self.carry(
                    hole,
                    &[Event::Drop(hole, 1)],
                    drop_millis,
                    Some(Sound::Drop(hole, 1)),
                );
                self.tolled = Some(pit);
            }
            Event::SkipOrigin(pit) => {
                self.say(Sentence::SkipsOrigin);
                self.carry(Hole::Pit(pit), run, drop_millis, None);
                self.carry(Hole::Pit(pit), &[], READ_MS, None);
            }
            Event::Capture(_, side, _, kind) => {
                for &event in run {
                    if let Event::Capture(pit, ..) = event {
                        self.marks().captured.push(pit);
                    }
                }
                self.say(Sentence::Captures(side, seeds_won, kind));
                self.beat(Action::Wait, &[], READ_MS, Some(Sound::Capture(seeds_won)));
                self.now.reward = Some((side, Reward::Seeds(seeds_won)));
                self.gather(run, seeds_won);
                self.wait(READ_MS / 2.0);
            }
            Event::GrandSlamSpared => {
                self.say(Sentence::GrandSlamSpared);
                self.wait(2.0 * READ_MS);
            }
            Event::FreeTurn | Event::GrandSlam => {
                self.say(match run[0] {
                    Event::GrandSlam => Sentence::GrandSlam(self.actor),
                    _ => Sentence::FreeTurn(self.actor),
                });
                self.now.reward = Some((self.actor, Reward::FreeTurn));
                self.sound(Sound::FreeTurn);
                // A person reads it while choosing, but the computer would move on at once.
                if points {
                    self.wait(2.0 * READ_MS);
                }
            }
            Event::Sweep(..) => {
                game.outcome()
                    .inspect(|&outcome| self.say(Sentence::Ends(outcome)));
                self.wait(2.0 * READ_MS);
                self.now.reward = None;
                self.gather(run, seeds_won);
            }
        }
    }

    fn conclude(&mut self, game: &Game) {
        if let Some(question) = Sentence::waiting_chain(&game.position()) {
            self.say(question);
        }
        if let Some(outcome) = game.outcome() {
            self.say(Sentence::Ends(outcome));
            self.now.reward = None;
            self.wait(READ_MS / 2.0);
        }
    }

    /// Replaces the travel of the seeds with their arrival, keeping the sound that says most.
    fn cut_to_end(&mut self, lead_in: usize, linger: bool) {
        let says_most = |beat: Beat| match beat.cue? {
            Effect::Sound(Sound::Lift(_) | Sound::Pour(..)) => None,
            Effect::Sound(sound) => Some(sound),
            _ => None,
        };
        let telling = self.beats.drain(lead_in..).rev().find_map(says_most);
        self.beat(Action::Wait, &[], 0.0, telling);
        if linger {
            self.wait(READ_MS);
        }
        if self
            .now
            .reward
            .is_some_and(|reward| linger || reward.1 != Reward::FreeTurn)
        {
            self.wait(READ_MS);
        }
    }

    fn finish(mut self, game: &Game) -> Vec<Beat> {
        let length: f64 = self.beats.iter().map(|beat| beat.frame.millis).sum();
        self.wait((SETTLE_MS - length).max(0.0) / self.pace);
        let mut state = [Sentence::Score(game.position()), Sentence::turn(game)];
        state.rotate_left(game.outcome().is_some().into());
        self.told.extend(state);
        if let Some(last) = self.beats.last_mut() {
            last.cue = Some(Effect::Say(self.told));
        }
        self.beats
    }
}
