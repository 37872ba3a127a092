//! Turns the events of a move into timed beats.

use std::rc::Rc;

use mancala_record::{Speed, Step};
use mancala_rules::{Event, Family, Game, Hole, Move, Side, Turn};

use crate::{Caption, Cue, Frame, Marks, Sound, Tray};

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

/// How moves are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    /// The player's setting.
    pub speed: Speed,
    /// Whether the device asks for reduced motion.
    pub reduced_motion: bool,
}

impl Pace {
    fn scale(self) -> f64 {
        match self.speed {
            Speed::Slow => 1.7,
            Speed::Normal => 1.0,
            Speed::Fast => 0.55,
            Speed::Instant => 0.3,
        }
    }

    fn seeds_travel(self) -> bool {
        !self.reduced_motion && self.speed != Speed::Instant
    }
}

/// A stretch of animation, and what is heard when it ends.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub frame: Frame,
    pub cue: Option<Cue>,
}

struct Script {
    beats: Vec<Beat>,
    tray: Rc<Tray>,
    marks: Rc<Marks>,
    caption: Option<Caption>,
    told: Vec<Caption>,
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
    pace: Pace,
    points: bool,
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
    script.sow(events);
    script.capture(events, game.rules().family());
    script.conclude(events, game);
    if !pace.seeds_travel() {
        script.cut_to_end(lead_in, points);
    }
    script.finish(game, pace)
}

impl Script {
    fn say(&mut self, caption: Caption) {
        // A screen reader hears of a chain or a skip once, not on every lap.
        self.told
            .retain(|told| std::mem::discriminant(told) != std::mem::discriminant(&caption));
        self.told.push(caption);
        self.caption = Some(caption);
    }

    fn beat(&mut self, events: &[Event], millis: f64, sound: Option<Sound>) {
        let from = Rc::clone(&self.tray);
        for &event in events {
            Rc::make_mut(&mut self.tray).apply(event);
        }
        let frame = Frame {
            from,
            to: Rc::clone(&self.tray),
            started: 0.0,
            millis,
            caption: self.caption,
            marks: Rc::clone(&self.marks),
            actor: Some(self.actor),
        };
        self.beats.push(Beat {
            frame,
            cue: sound.map(Cue::Sound),
        });
    }

    fn announce(&mut self, step: Step) {
        match step {
            Step::Move(Move::Sow(pit)) => {
                let marks = Rc::make_mut(&mut self.marks);
                marks.played.push(pit);
                marks.relays = 0;
                self.say(Caption::Sows(pit, self.tray.count(Hole::Pit(pit))));
            }
            Step::Move(Move::SowOn) => {
                self.caption = Some(Caption::Chain(self.actor, self.marks.relays + 1))
            }
            Step::Move(Move::Stop) => self.say(Caption::Stops(self.actor)),
            Step::End(_) => {}
        }
    }

    fn sow(&mut self, events: &[Event]) {
        for (index, &event) in (0..).zip(events) {
            let haste = ACCELERATION.powi((index - STEADY_BEATS).max(0));
            let drop_millis = (DROP_MS * haste).max(FASTEST_DROP_MS);
            match event {
                Event::Lift(_) => self.beat(&[event], LIFT_MS, None),
                Event::Relay(_) => {
                    Rc::make_mut(&mut self.marks).relays += 1;
                    self.say(Caption::Chain(self.actor, self.marks.relays));
                    self.beat(&[event], 1.5 * drop_millis, None);
                }
                Event::Drop(hole @ Hole::Pit(_)) => {
                    self.beat(
                        &[event],
                        drop_millis,
                        Some(Sound::Drop(self.tray.count(hole) + 1)),
                    );
                }
                Event::Drop(Hole::Store(_)) => self.beat(&[event], drop_millis, Some(Sound::Bank)),
                Event::SkipOrigin(_) => {
                    self.say(Caption::SkipsOrigin);
                    self.beat(&[event], drop_millis, None);
                    self.beat(&[], READ_MS, None);
                }
                _ => {}
            }
        }
    }

    fn capture(&mut self, events: &[Event], family: Family) {
        let captures: Vec<Event> = events
            .iter()
            .copied()
            .filter(|event| matches!(event, Event::Capture(..)))
            .collect();
        if captures.is_empty() {
            return;
        }
        for &event in &captures {
            if let Event::Capture(pit, _) = event {
                Rc::make_mut(&mut self.marks).captured.push(pit);
            }
        }
        let seeds = self.seeds_taken_by(&captures);
        self.say(match family {
            Family::Store(_) => Caption::Captures(self.actor, seeds),
            Family::Harvest(_) => Caption::Harvests(self.actor, seeds),
        });
        self.beat(&[], READ_MS, Some(Sound::Capture));
        self.fly(&captures);
    }

    fn conclude(&mut self, events: &[Event], game: &Game) {
        let position = game.position();
        if events.contains(&Event::GrandSlamSpared) {
            self.say(Caption::GrandSlamSpared);
            self.beat(&[], 2.0 * READ_MS, None);
        }
        if events.contains(&Event::FreeTurn) {
            self.say(Caption::FreeTurn(self.actor));
        }
        if let Turn::Chain(side, pit) = position.turn() {
            self.say(Caption::ChainWaits(side, position.pit(pit)));
        }
        if let Some(outcome) = game.outcome() {
            self.say(Caption::Ends(outcome));
            let sweeps: Vec<Event> = events
                .iter()
                .copied()
                .filter(|event| matches!(event, Event::Sweep(..)))
                .collect();
            if !sweeps.is_empty() {
                self.beat(&[], 2.0 * READ_MS, None);
                self.fly(&sweeps);
            }
            self.beat(&[], READ_MS / 2.0, Some(Sound::End));
        }
    }

    fn fly(&mut self, events: &[Event]) {
        let millis = FLIGHT_MS + FLIGHT_MS_A_SEED * f64::from(self.seeds_taken_by(events));
        self.beat(events, millis, Some(Sound::Bank));
    }

    fn seeds_taken_by(&self, events: &[Event]) -> u8 {
        let seeds = |event: &Event| match *event {
            Event::Capture(pit, _) | Event::Sweep(pit, _) => self.tray.count(Hole::Pit(pit)),
            _ => 0,
        };
        events.iter().map(seeds).sum()
    }

    /// Replaces the travel of the seeds with their arrival, keeping the sound that says most.
    fn cut_to_end(&mut self, lead_in: usize, linger: bool) {
        let cues: Vec<Cue> = self
            .beats
            .drain(lead_in..)
            .filter_map(|beat| beat.cue)
            .collect();
        let telling = [Sound::End, Sound::Capture]
            .into_iter()
            .find(|&sound| cues.contains(&Cue::Sound(sound)));
        self.beat(&[], 0.0, telling.or(Some(Sound::Bank)));
        if linger {
            self.beat(&[], READ_MS, None);
        }
    }

    fn finish(mut self, game: &Game, pace: Pace) -> Vec<Beat> {
        for beat in &mut self.beats {
            beat.frame.millis *= pace.scale();
        }
        let length: f64 = self.beats.iter().map(|beat| beat.frame.millis).sum();
        self.beat(&[], (SETTLE_MS - length).max(0.0), None);
        if let Some(last) = self.beats.last_mut() {
            last.cue = Some(Cue::Told(self.told, game.position()));
        }
        self.beats
    }
}
