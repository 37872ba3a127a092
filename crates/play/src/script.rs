//! Turns the events of a move into timed beats.

use std::mem::discriminant;
use std::rc::Rc;

use mancala_games::{Event, Game, Hole, Move, Side, Sink, Turn};
use mancala_record::{Speed, Step};

use crate::{Effect, Env, Frame, Marks, Sentence, Sound, Tray};

const POINT_MS: f64 = 550.0;
const LIFT_MS: f64 = 200.0;
const DROP_MS: f64 = 230.0;
const FASTEST_DROP_MS: f64 = 90.0;
/// Each beat of a move takes this share of the one before, once a pit's worth has been sown.
const ACCELERATION: f64 = 0.95;
const STEADY_BEATS: i32 = 6;
const READ_MS: f64 = 650.0;
const FLIGHT_MS: f64 = 450.0;
const FLIGHT_MS_A_SEED: f64 = 55.0;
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
    tray: Rc<Tray>,
    marks: Rc<Marks>,
    caption: Option<Sentence>,
    told: Vec<Sentence>,
    actor: Side,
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
    let marks = match last.marks.side {
        Some(side) if side == actor => Rc::clone(&last.marks),
        _ => Rc::new(Marks {
            side: Some(actor),
            ..Marks::default()
        }),
    };
    let mut script = Script {
        beats: Vec::new(),
        tray: Rc::clone(&last.to),
        marks,
        caption: None,
        told: Vec::new(),
        actor,
    };
    script.announce(step);
    if points {
        script.beat(&[], POINT_MS, None);
    }
    let lead_in = script.beats.len();
    // Seeds that are won together fly together.
    let together = |a: &Event, b: &Event| won(a).is_some() && discriminant(a) == discriminant(b);
    for (index, run) in (0..).zip(events.chunk_by(together)) {
        script.show(run, index, points, game);
    }
    script.conclude(game);
    if env.reduced_motion || env.speed == Speed::Instant {
        script.cut_to_end(lead_in, points);
    }
    script.finish(game, env.speed)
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
        self.caption = Some(caption);
    }

    fn beat(&mut self, events: &[Event], millis: f64, sound: Option<Sound>) {
        let from = Rc::clone(&self.tray);
        for &event in events {
            Rc::make_mut(&mut self.tray).record(event);
        }
        let frame = Frame {
            from,
            to: Rc::clone(&self.tray),
            started: 0.0,
            millis,
            caption: self.caption.clone(),
            marks: Rc::clone(&self.marks),
            actor: Some(self.actor),
        };
        self.beats.push(Beat {
            frame,
            cue: sound.map(Effect::Sound),
        });
    }

    fn announce(&mut self, step: Step) {
        match step {
            Step::Move(Move::Sow(pit)) => {
                let marks = Rc::make_mut(&mut self.marks);
                marks.played.push(pit);
                marks.relays = 0;
                self.say(Sentence::Sows(pit, self.tray.count(Hole::Pit(pit))));
            }
            Step::Move(Move::SowOn) => self.caption = Some(Sentence::Chain(self.marks.relays + 1)),
            Step::Move(Move::Stop) => self.say(Sentence::Stops(self.actor)),
            Step::End(_) => {}
        }
    }

    /// Shows the `index`th run of events.
    fn show(&mut self, run: &[Event], index: i32, points: bool, game: &Game) {
        let haste = ACCELERATION.powi((index - STEADY_BEATS).max(0));
        let drop_millis = (DROP_MS * haste).max(FASTEST_DROP_MS);
        let seeds_won: u8 = run.iter().filter_map(won).sum();
        let flight_millis = FLIGHT_MS + FLIGHT_MS_A_SEED * f64::from(seeds_won);
        match run[0] {
            Event::Lift(..) => self.beat(run, LIFT_MS, None),
            Event::Relay(..) => {
                Rc::make_mut(&mut self.marks).relays += 1;
                self.say(Sentence::Chain(self.marks.relays));
                self.beat(run, 1.5 * drop_millis, None);
            }
            Event::Drop(Hole::Pit(_), holds) => {
                self.beat(run, drop_millis, Some(Sound::Drop(holds)))
            }
            Event::Drop(Hole::Store(_), _) => self.beat(run, drop_millis, Some(Sound::Bank)),
            Event::SkipOrigin(_) => {
                self.say(Sentence::SkipsOrigin);
                self.beat(run, drop_millis, None);
                self.beat(&[], READ_MS, None);
            }
            Event::Capture(_, side, _, kind) => {
                for &event in run {
                    if let Event::Capture(pit, ..) = event {
                        Rc::make_mut(&mut self.marks).captured.push(pit);
                    }
                }
                self.say(Sentence::Captures(side, seeds_won, kind));
                self.beat(&[], READ_MS, Some(Sound::Capture));
                self.beat(run, flight_millis, Some(Sound::Bank));
            }
            Event::GrandSlamSpared => {
                self.say(Sentence::GrandSlamSpared);
                self.beat(&[], 2.0 * READ_MS, None);
            }
            Event::FreeTurn => {
                self.say(Sentence::FreeTurn(self.actor));
                // A person reads it while choosing, but the computer would move on at once.
                if points {
                    self.beat(&[], 2.0 * READ_MS, None);
                }
            }
            Event::Sweep(..) => {
                game.outcome()
                    .inspect(|&outcome| self.say(Sentence::Ends(outcome)));
                self.beat(&[], 2.0 * READ_MS, None);
                self.beat(run, flight_millis, Some(Sound::Bank));
            }
        }
    }

    fn conclude(&mut self, game: &Game) {
        if let Turn::Chain(side, pit) = game.position().turn() {
            self.say(Sentence::ChainWaits(side, game.position().pit(pit)));
        }
        if let Some(outcome) = game.outcome() {
            self.say(Sentence::Ends(outcome));
            self.beat(&[], READ_MS / 2.0, Some(Sound::End));
        }
    }

    /// Replaces the travel of the seeds with their arrival, keeping the sound that says most.
    fn cut_to_end(&mut self, lead_in: usize, linger: bool) {
        let cues: Vec<Effect> = self
            .beats
            .drain(lead_in..)
            .filter_map(|beat| beat.cue)
            .collect();
        let telling = [Sound::End, Sound::Capture]
            .into_iter()
            .find(|&sound| cues.contains(&Effect::Sound(sound)));
        self.beat(&[], 0.0, telling.or(Some(Sound::Bank)));
        if linger {
            self.beat(&[], READ_MS, None);
        }
    }

    fn finish(mut self, game: &Game, speed: Speed) -> Vec<Beat> {
        let scale = match speed {
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.55,
            Speed::Instant => 0.3,
        };
        self.beats
            .iter_mut()
            .for_each(|beat| beat.frame.millis *= scale);
        let length: f64 = self.beats.iter().map(|beat| beat.frame.millis).sum();
        self.beat(&[], (SETTLE_MS - length).max(0.0), None);
        let mut state = [Sentence::Score(game.position()), Sentence::turn(game)];
        state.rotate_left(game.outcome().is_some().into());
        self.told.extend(state);
        if let Some(last) = self.beats.last_mut() {
            last.cue = Some(Effect::Say(self.told));
        }
        self.beats
    }
}
