//! Turns the events of a move into timed beats.

use std::mem::discriminant;
use std::rc::Rc;

use mancala_record::Step;
use mancala_rules::{Cause, Event, Game, Hole, Move, Side, Sink};

use crate::{Action, Effect, Env, Frame, Lap, Marks, PlayedBy, Reward, Sentence, Sound};

/// How long an opponent's pit is marked before it is sown.
const POINT_MS: f64 = 600.0;
const LIFT_MS: f64 = 260.0;
const DROP_MS: f64 = 230.0;
const FASTEST_DROP_MS: f64 = 90.0;
/// After the steady beats of a move, each takes this share of the time of the one before.
const ACCELERATION: f64 = 0.95;
const STEADY_BEATS: usize = 6;
/// A big handful is sown faster, so as to take about this long, but no faster than the ear can count.
const LONGEST_LAP_MS: f64 = 2200.0;
const HURRIED_DROP_MS: f64 = 60.0;
/// The time to read a short caption.
const READ_MS: f64 = 650.0;
const FLIGHT_MS: f64 = 450.0;
const FLIGHT_MS_A_SEED: f64 = 55.0;
const LONGEST_FLIGHT_MS: f64 = 1800.0;
/// Even a move that is not animated lasts this long, so that a double tap cannot be two moves.
pub(crate) const SETTLE_MS: f64 = 280.0;

/// A stretch of animation.
#[derive(Clone, Debug)]
pub(crate) struct Beat {
    pub frame: Frame,
    /// What is heard when it ends.
    pub cue: Option<Effect>,
    /// Whether it is the last beat of its step.
    pub ends_step: bool,
}

/// A step that has been committed and is still to be shown.
#[derive(Clone, Copy)]
pub(crate) struct PlayedStep<'a> {
    pub step: Step,
    pub actor: Side,
    pub played_by: PlayedBy,
    pub events: &'a [Event],
    pub game_after: &'a Game,
}

impl PlayedStep<'_> {
    /// How many seeds the move lifts first.
    const fn first_handful(&self) -> u8 {
        match self.events {
            [Event::Lift { seeds, .. }, ..] => *seeds,
            _ => 0,
        }
    }

    fn is_opponents(&self) -> bool {
        self.played_by == PlayedBy::Opponent
    }
}

/// The beats that show a step, beginning from `last_frame`.
pub(crate) fn plan(played: PlayedStep, last_frame: &Frame, env: Env) -> Vec<Beat> {
    let mut script = Script::new(played, last_frame, env);
    script.announce_step();
    if played.is_opponents() {
        script.add_beat(Action::Choose, &[], POINT_MS, None);
    }
    script.frame.reward = None;

    let first_sowing_beat = script.beats.len();
    script.show_events();
    script.announce_result();
    if !env.seeds_travel() {
        script.replace_with_arrival(first_sowing_beat);
    }
    script.finish()
}

/// The seeds that an event takes from a pit to a store.
const fn seeds_won(event: &Event) -> Option<u8> {
    match *event {
        Event::Transfer { seeds, .. } => Some(seeds),
        _ => None,
    }
}

/// Seeds that are won together fly together. A toll goes with the seed that pays it, and a mark with
/// the capture that earns it.
fn are_shown_together(first: &Event, second: &Event) -> bool {
    match (*first, *second) {
        (Event::Transfer { cause: one, .. }, Event::Transfer { cause: other, .. }) => {
            discriminant(&one) == discriminant(&other)
        }
        (Event::Drop { .. }, Event::Transfer { cause, .. }) => matches!(cause, Cause::Rule(_)),
        (Event::Transfer { .. }, Event::Marked(..)) => true,
        _ => false,
    }
}

/// A beat that ends with the hand over a hole.
struct HandStop {
    beat: usize,
    hole: Hole,
}

struct Script<'a> {
    played: PlayedStep<'a>,
    pace: f64,
    beats: Vec<Beat>,
    /// What the next beat begins from.
    frame: Frame,
    /// The stops so far of the lap that is being sown.
    lap: Vec<HandStop>,
    /// What takes away the seed that has just fallen. It flies on to the store during the next beat.
    toll: Option<Event>,
    /// What a screen reader is told once the step has been shown.
    spoken: Vec<Sentence>,
}

impl<'a> Script<'a> {
    fn new(played: PlayedStep<'a>, last_frame: &Frame, env: Env) -> Self {
        Self {
            played,
            pace: env.pace(),
            beats: Vec::new(),
            frame: Frame {
                caption: None,
                actor: Some(played.actor),
                ..last_frame.clone()
            },
            lap: Vec::new(),
            toll: None,
            spoken: Vec::new(),
        }
    }

    fn announce_step(&mut self) {
        let actor = self.played.actor;
        if self.frame.marks.side != Some(actor) {
            *self.marks_mut() = Marks {
                side: Some(actor),
                ..Marks::default()
            };
        }
        match self.played.step {
            Step::Move(Move::Sow(pit) | Move::SowTowards(pit, _)) => {
                self.marks_mut().played.push(pit);
                self.marks_mut().relays = 0;
                let label = self.played.game_after.position().layout().label(pit);
                self.say(Sentence::Sows(actor, label, self.played.first_handful()));
            }
            Step::Move(Move::SowOn) => {
                self.frame.caption = Some(Sentence::Chain(self.frame.marks.relays + 1));
            }
            Step::Move(Move::Stop) => self.say(Sentence::Stops(actor)),
            Step::Move(_) | Step::End(_) => {}
        }
    }

    fn show_events(&mut self) {
        let groups = self.played.events.chunk_by(are_shown_together);
        for (index, group) in groups.enumerate() {
            self.show_group(group, self.drop_millis(index));
        }
        if self.toll.is_some() {
            self.wait(FLIGHT_MS);
        }
        self.close_lap();
    }

    /// How long one seed takes, after this many beats of the move.
    fn drop_millis(&self, beats_before: usize) -> f64 {
        let speed_ups = beats_before.saturating_sub(STEADY_BEATS);
        let accelerated = DROP_MS * ACCELERATION.powi(speed_ups as i32);
        let share_of_lap = LONGEST_LAP_MS / f64::from(self.played.first_handful());
        let slowest = share_of_lap.max(HURRIED_DROP_MS);
        accelerated.max(FASTEST_DROP_MS).min(slowest)
    }

    fn show_group(&mut self, group: &[Event], drop_millis: f64) {
        match group[0] {
            Event::Lift {
                from: pit,
                seeds,
                cause: Cause::Choice,
                ..
            } => {
                self.play_sound(Sound::Lift(seeds));
                self.move_hand(Hole::Pit(pit), group, LIFT_MS, None);
            }
            Event::Lift {
                from: pit, seeds, ..
            } => {
                self.close_lap();
                self.marks_mut().relays += 1;
                self.say(Sentence::Chain(self.frame.marks.relays));
                self.play_sound(Sound::Lift(seeds));
                self.move_hand(Hole::Pit(pit), group, 1.5 * drop_millis, None);
            }
            Event::Drop { into, holds, .. } => {
                let sound = Sound::Drop(into, holds);
                self.move_hand(into, &group[..1], drop_millis, Some(sound));
                self.toll = group.get(1).copied();
            }
            Event::Skip { pit, .. } => {
                self.say(Sentence::SkipsOrigin);
                self.move_hand(Hole::Pit(pit), group, drop_millis, None);
                self.move_hand(Hole::Pit(pit), &[], READ_MS, None);
            }
            Event::Transfer {
                to: Hole::Store(side),
                cause: Cause::Capture(rule),
                ..
            } => self.show_capture(group, side, rule),
            Event::Notice {
                rule: "grand-slam-spared",
                ..
            } => {
                self.say(Sentence::GrandSlamSpared);
                self.wait(2.0 * READ_MS);
            }
            Event::FreeTurn {
                side,
                rule: "grand-slam",
            } => self.show_free_turn(Sentence::GrandSlam(side)),
            Event::FreeTurn { side, .. } => self.show_free_turn(Sentence::FreeTurn(side)),
            Event::Transfer {
                cause: Cause::FinalCount,
                ..
            } => self.show_sweep(group),
            _ => self.add_beat(Action::Wait, group, 0.0, None),
        }
    }

    fn show_capture(&mut self, captures: &[Event], side: Side, rule: &'static str) {
        for &event in captures {
            if let Event::Transfer {
                from: Hole::Pit(pit),
                ..
            } = event
            {
                self.marks_mut().captured.push(pit);
            }
        }
        let seeds = captures.iter().filter_map(seeds_won).sum();
        self.say(match *captures {
            [.., Event::Marked(_, mark)] => Sentence::Claims(side, mark),
            [Event::Transfer { from, seeds: 1, .. }] if from.owner() == Some(side) => {
                Sentence::CapturesLastSeed(side)
            }
            _ => Sentence::Captures(side, seeds, rule),
        });
        self.add_beat(Action::Wait, &[], READ_MS, Some(Sound::Capture(seeds)));
        self.frame.reward = Some((side, Reward::Seeds(seeds)));
        self.fly_to_store(captures);
        self.wait(READ_MS / 2.0);
    }

    fn show_free_turn(&mut self, caption: Sentence) {
        self.say(caption);
        self.frame.reward = Some((self.played.actor, Reward::FreeTurn));
        self.play_sound(Sound::FreeTurn);
        // A person reads it while choosing, but the computer would move on at once.
        if self.played.is_opponents() {
            self.wait(2.0 * READ_MS);
        }
    }

    fn show_sweep(&mut self, sweeps: &[Event]) {
        if let Some(outcome) = self.played.game_after.outcome() {
            self.say(Sentence::Ends(outcome));
        }
        self.wait(2.0 * READ_MS);
        self.frame.reward = None;
        self.fly_to_store(sweeps);
    }

    fn fly_to_store(&mut self, events: &[Event]) {
        let seeds: u8 = events.iter().filter_map(seeds_won).sum();
        let millis = (FLIGHT_MS + FLIGHT_MS_A_SEED * f64::from(seeds)).min(LONGEST_FLIGHT_MS);
        let last_landing = millis * self.pace;
        let first_landing = Action::FLIGHT_SHARE * last_landing;
        self.play_sound(Sound::Pour(seeds, [first_landing, last_landing]));
        self.add_beat(Action::Gather, events, millis, None);
    }

    /// Says that a chain waits or that the game is over, if either is so.
    fn announce_result(&mut self) {
        let game = self.played.game_after;
        if let Some(question) = Sentence::waiting_chain(&game.position()) {
            self.say(question);
        }
        if let Some(outcome) = game.outcome() {
            self.say(Sentence::Ends(outcome));
            self.frame.reward = None;
            self.wait(READ_MS / 2.0);
        }
    }

    /// Replaces the beats from `first_beat` on with one jump, and keeps the last sound that tells
    /// what has happened.
    fn replace_with_arrival(&mut self, first_beat: usize) {
        let mut last_sound = None;
        for beat in self.beats.drain(first_beat..) {
            if let Some(Effect::Sound(sound)) = beat.cue
                && !matches!(sound, Sound::Lift(_) | Sound::Pour(..))
            {
                last_sound = Some(sound);
            }
        }
        self.add_beat(Action::Wait, &[], 0.0, last_sound);

        let is_opponents = self.played.is_opponents();
        if is_opponents {
            self.wait(READ_MS);
        }
        let has_reward_to_read = match self.frame.reward {
            Some((_, Reward::Seeds(_))) => true,
            Some((_, Reward::FreeTurn)) => is_opponents,
            None => false,
        };
        if has_reward_to_read {
            self.wait(READ_MS);
        }
    }

    /// Adds the last beat, which makes up the shortest time and speaks to a screen reader.
    fn finish(mut self) -> Vec<Beat> {
        let length: f64 = self.beats.iter().map(|beat| beat.frame.millis).sum();
        self.wait((SETTLE_MS - length).max(0.0) / self.pace);

        let game = self.played.game_after;
        let score = Sentence::Score(game.position());
        if game.outcome().is_some() {
            self.spoken.extend([Sentence::turn(game), score]);
        } else {
            self.spoken.extend([score, Sentence::turn(game)]);
        }
        if let Some(last) = self.beats.last_mut() {
            last.cue = Some(Effect::Say(self.spoken));
            last.ends_step = true;
        }
        self.beats
    }

    fn say(&mut self, caption: Sentence) {
        // A screen reader hears of a chain or a skip once, not on every lap.
        let kind = discriminant(&caption);
        self.spoken.retain(|earlier| discriminant(earlier) != kind);
        self.spoken.push(caption.clone());
        self.frame.caption = Some(caption);
    }

    fn marks_mut(&mut self) -> &mut Marks {
        Rc::make_mut(&mut self.frame.marks)
    }

    fn wait(&mut self, millis: f64) {
        self.add_beat(Action::Wait, &[], millis, None);
    }

    fn play_sound(&mut self, sound: Sound) {
        self.add_beat(Action::Wait, &[], 0.0, Some(sound));
    }

    fn move_hand(&mut self, hole: Hole, events: &[Event], millis: f64, sound: Option<Sound>) {
        let beat = self.beats.len();
        self.lap.push(HandStop { beat, hole });
        self.add_beat(Action::Wait, events, millis, sound);
    }

    /// Gives each beat of the lap the whole way of the hand, now that it is known.
    fn close_lap(&mut self) {
        let hand_stops = std::mem::take(&mut self.lap);
        let mut stops = Vec::new();
        let mut elapsed = 0.0;
        for stop in &hand_stops {
            elapsed += self.beats[stop.beat].frame.millis;
            stops.push((stop.hole, elapsed));
        }
        let lap = Rc::new(Lap { stops });
        for (index, stop) in hand_stops.iter().enumerate() {
            self.beats[stop.beat].frame.action = Action::Sow(Rc::clone(&lap), index);
        }
    }

    fn add_beat(&mut self, action: Action, events: &[Event], millis: f64, sound: Option<Sound>) {
        let from = Rc::clone(&self.frame.to);
        if millis > 0.0
            && let Some(toll) = self.toll.take()
        {
            self.move_seeds(toll);
        }
        for &event in events {
            self.move_seeds(event);
        }
        self.beats.push(Beat {
            frame: Frame {
                from,
                millis: millis * self.pace,
                action,
                ..self.frame.clone()
            },
            cue: sound.map(Effect::Sound),
            ends_step: false,
        });
    }

    fn move_seeds(&mut self, event: Event) {
        Rc::make_mut(&mut self.frame.to).record(event);
    }
}
