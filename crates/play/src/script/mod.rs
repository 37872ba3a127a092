//! Plans the showing of a move: a timeline for the seeds, and beats for the table's words.

mod announcements;
mod beats;
mod captures;
mod grouping;
mod pace;

use std::mem::discriminant;

use mancala_record::Step;
use mancala_rules::{Cause, Event, Game, Hole, Move, Side};
use mancala_timeline::{Planner, Playback, Seeds, seeds_that_fly};

pub(crate) use self::beats::Beat;
use self::beats::BeatWriter;
use self::captures::{GAP, Haul};
use self::grouping::are_shown_together;
pub(crate) use self::pace::SETTLE_MS;
use self::pace::{FLIGHT_MS, LIFT_MS, POINT_MS, READ_MS};
use crate::{Action, Effect, Env, Frame, PlayedBy, Reward, Sentence, Sound};

/// A step that has been committed and is still to be shown.
#[derive(Clone, Copy)]
pub(crate) struct PlayedStep<'a> {
    pub step: Step,
    pub actor: Side,
    pub played_by: PlayedBy,
    /// The other player's hidden move, whose events come first.
    pub revealed: Option<Move>,
    pub events: &'a [Event],
    pub game_after: &'a Game,
}

impl PlayedStep<'_> {
    /// How many seeds a player lifts first.
    fn first_handful(&self, side: Side) -> u8 {
        let handful = |event: &Event| match *event {
            Event::Lift { hand, seeds, .. } if hand == side => Some(seeds),
            _ => None,
        };
        self.events.iter().find_map(handful).unwrap_or(0)
    }

    fn is_opponents(&self) -> bool {
        self.played_by == PlayedBy::Opponent
    }
}

/// The beats that show a step after `last_frame`, and how they leave its `seeds`.
pub(crate) fn plan(
    played: PlayedStep,
    last_frame: &Frame,
    seeds: Seeds,
    env: Env,
) -> (Vec<Beat>, Seeds) {
    let mut script = Script::new(played, last_frame, seeds, env);
    script.announce_step();
    if played.is_opponents() {
        script.writer.next_frame().action = Action::Choose;
        script.writer.pass(POINT_MS);
    }
    let frame = script.writer.next_frame();
    frame.action = Action::Wait;
    frame.reward = None;

    let beats_before_sowing = script.writer.beats.len();
    script.show_events();
    script.announce_result();
    script.finish(beats_before_sowing, env)
}

struct Script<'a> {
    played: PlayedStep<'a>,
    planner: Planner,
    writer: BeatWriter,
    /// The groups of events that have been shown. Two drops at once count as one.
    groups_shown: usize,
    /// How many seeds the move has begun with, which sets its pace.
    first_handful: u8,
    /// Where the last seed has fallen, or a capture beyond it has been made.
    last_hole: Option<Hole>,
    haul: Haul,
    /// How often the chain has gone on since its pit was picked.
    relays: u16,
    /// Whether the next drop is one of two that happen at once.
    is_first_of_pair: bool,
    /// When the last toll reaches its store. The hand does not wait for it.
    toll_lands: f64,
    /// The sound that tells best what has happened, for a move that is not animated.
    last_sound: Option<Sound>,
    /// What a screen reader is told once the step has been shown.
    spoken: Vec<Sentence>,
}

impl<'a> Script<'a> {
    fn new(played: PlayedStep<'a>, last_frame: &Frame, seeds: Seeds, env: Env) -> Self {
        let frame = Frame {
            caption: None,
            actor: Some(played.actor),
            ..last_frame.clone()
        };
        Self {
            played,
            planner: Planner::new(seeds),
            relays: frame.marks.relays,
            writer: BeatWriter::new(frame, env.pace()),
            groups_shown: 0,
            first_handful: played.first_handful(played.actor),
            last_hole: None,
            haul: Haul::default(),
            is_first_of_pair: false,
            toll_lands: 0.0,
            last_sound: None,
            spoken: Vec::new(),
        }
    }

    fn show_events(&mut self) {
        for group in self.played.events.chunk_by(are_shown_together) {
            let takes_time = !self.is_first_of_pair && group[0] != Event::Beat;
            self.show_group(group);
            self.groups_shown += usize::from(takes_time);
        }
        self.end_sowing();
        self.sum_up_haul();
        self.writer.pass_until(self.toll_lands);
    }

    fn show_group(&mut self, group: &[Event]) {
        let drop_millis = pace::drop_millis(self.groups_shown, self.first_handful);
        match group[0] {
            Event::Beat => self.is_first_of_pair = true,
            Event::Lift {
                cause: Cause::Choice,
                ..
            } => self.show(group, LIFT_MS),
            Event::Lift {
                hand,
                from,
                seeds,
                cause: Cause::Capture(rule),
            } => {
                self.announce_capture(Sentence::Captures(hand, seeds, rule), [from.into()], seeds);
                self.add_to_haul(seeds);
                self.show(group, 2.0 * LIFT_MS);
            }
            Event::Lift { from, .. } => {
                self.note_relay(from.into());
                self.show(group, 1.5 * drop_millis);
            }
            Event::Drop { into, holds, .. } => {
                self.last_sound = Some(Sound::Drop(into, holds));
                self.last_hole = Some(into);
                self.show_drop(group, drop_millis);
            }
            Event::Skip { .. } => {
                self.say(Sentence::SkipsOrigin);
                self.show(group, drop_millis);
                self.writer.pass(READ_MS);
            }
            _ if group
                .iter()
                .any(|event| captures::cause_of(event) == Some(GAP)) =>
            {
                self.show_capture_beyond_gap(group);
            }
            Event::Transfer {
                from: Hole::Store(side),
                ..
            } => self.show_refill(group, side),
            Event::Marked(Hole::Pit(pit), mark) => {
                self.show(group, 0.0);
                self.tell(Sentence::Gains(pit.side(), mark));
            }
            Event::Unmarked(Hole::Pit(pit), mark) if mark.letter.is_some() => {
                self.show(group, 0.0);
                self.note_loss(Sentence::Loses(pit.side(), mark));
            }
            Event::Transfer {
                to: Hole::Store(side),
                cause: Cause::Capture(rule),
                ..
            } => self.show_capture(group, side, rule),
            Event::Transfer {
                cause: Cause::FinalCount,
                ..
            } => self.show_sweep(group),
            Event::Notice {
                rule: "grand-slam-spared",
                ..
            } => {
                self.end_sowing();
                self.say(Sentence::GrandSlamSpared);
                self.writer.pass(2.0 * READ_MS);
            }
            Event::Notice { side, rule } => {
                self.sum_up_haul();
                self.tell(Sentence::Notice(side, rule));
            }
            Event::FreeTurn { side, rule } => self.show_free_turn(side, rule),
            _ => self.show_flights(group),
        }
    }

    fn show(&mut self, events: &[Event], millis: f64) {
        let span = self.writer.pass(millis);
        self.planner.show(events, span);
    }

    fn show_flights(&mut self, events: &[Event]) {
        match events.iter().map(seeds_that_fly).sum() {
            0 => self.show(events, 0.0),
            seeds => self.show(events, pace::flight_millis(seeds)),
        }
    }

    fn show_drop(&mut self, group: &[Event], millis: f64) {
        let (drop, toll) = group.split_at(1);
        if self.is_first_of_pair {
            self.is_first_of_pair = false;
            self.planner.show(drop, self.writer.coming(millis));
        } else {
            self.show(drop, millis);
        }
        if !toll.is_empty() {
            let flight = self.writer.coming(FLIGHT_MS);
            self.planner.show(toll, flight);
            self.toll_lands = flight.ends;
        }
    }

    /// The caption tells of a chain once. New words for each lap would have the whole page redrawn.
    fn note_relay(&mut self, from: Hole) {
        self.relays += 1;
        match self.writer.frame().caption {
            Some(Sentence::Chain(_) | Sentence::SowsNext | Sentence::BothSow) => {}
            _ if self.is_beyond_last_seed(from) => self.say(Sentence::SowsNext),
            _ => self.say(Sentence::Chain(self.relays)),
        }
    }

    fn is_beyond_last_seed(&self, hole: Hole) -> bool {
        let has_two_hands = self.played.events.contains(&Event::Beat);
        !has_two_hands && self.last_hole.is_some_and(|last| last != hole)
    }

    /// Says something that no seed shows, and leaves time to read it.
    fn tell(&mut self, caption: Sentence) {
        self.end_sowing();
        self.say(caption);
        self.writer.pass(2.0 * READ_MS);
    }

    fn show_refill(&mut self, transfers: &[Event], side: Side) {
        self.sum_up_haul();
        self.tell(Sentence::Notice(side, "refill"));
        self.writer.next_frame().reward = None;
        self.show_flights(transfers);
        let score = self.played.game_after.position().score(side);
        if score < 0 {
            self.tell(Sentence::Owes(side, -score));
        }
    }

    /// Takes the hands away, and says how long a chain has become.
    fn end_sowing(&mut self) {
        self.planner.withdraw_hands();
        if matches!(self.writer.frame().caption, Some(Sentence::Chain(told)) if told != self.relays)
        {
            self.say(Sentence::Chain(self.relays));
        }
    }

    fn show_free_turn(&mut self, side: Side, rule: &str) {
        self.end_sowing();
        self.say(match rule {
            "grand-slam" => Sentence::GrandSlam(side),
            _ => Sentence::FreeTurn(side),
        });
        self.writer.next_frame().reward = Some((side, Reward::FreeTurn));
        self.play_sound(Sound::FreeTurn);
        // A person reads it while choosing, but the computer would move on at once.
        if self.played.is_opponents() {
            self.writer.pass(2.0 * READ_MS);
        }
    }

    fn show_sweep(&mut self, sweeps: &[Event]) {
        self.sum_up_haul();
        self.end_sowing();
        if let Some(outcome) = self.played.game_after.outcome() {
            self.say(Sentence::Ends(outcome));
        }
        self.writer.pass(2.0 * READ_MS);
        self.writer.next_frame().reward = None;
        self.show_flights(sweeps);
    }

    /// Gives the beats their timeline, and adds the last one, which makes up the shortest time and
    /// speaks to a screen reader.
    fn finish(self, beats_before_sowing: usize, env: Env) -> (Vec<Beat>, Seeds) {
        let Self {
            played,
            mut writer,
            mut spoken,
            ..
        } = self;
        let (timeline, seeds) = self.planner.finish();
        writer.next_frame().playback = Playback::still(&seeds);
        if env.seeds_travel() {
            let playback = Playback::new(timeline);
            for beat in &mut writer.beats {
                beat.frame.playback = playback.clone();
            }
        } else {
            writer.rewind(beats_before_sowing);
            writer.cut(self.last_sound);
            writer.pass(time_to_take_in(played, writer.frame().reward));
        }
        writer.pass_until(SETTLE_MS);
        writer.cut(None);

        let game = played.game_after;
        let has_score = game.position().layout().has_stores();
        let score = has_score.then_some(Sentence::Score(game.position()));
        if game.outcome().is_some() {
            spoken.push(Sentence::turn(game));
            spoken.extend(score);
        } else {
            spoken.extend(score);
            spoken.push(Sentence::turn(game));
        }
        if let Some(last) = writer.beats.last_mut() {
            last.cue = Some(Effect::Say(spoken));
            last.ends_step = true;
        }
        (writer.beats, seeds)
    }

    fn say(&mut self, caption: Sentence) {
        // A screen reader hears of a chain or a skip once, not on every lap.
        let kind = discriminant(&caption);
        self.spoken.retain(|earlier| discriminant(earlier) != kind);
        self.spoken.push(caption.clone());
        self.writer.next_frame().caption = Some(caption);
    }

    fn play_sound(&mut self, sound: Sound) {
        self.last_sound = Some(sound);
        self.writer.cut(Some(sound));
    }
}

/// How long the result of a move that is not animated stays on screen.
fn time_to_take_in(played: PlayedStep, reward: Option<(Side, Reward)>) -> f64 {
    let has_reward_to_read = match reward {
        Some((_, Reward::Seeds(_))) => true,
        Some((_, Reward::FreeTurn)) => played.is_opponents(),
        None => false,
    };
    let mut millis = 0.0;
    if played.is_opponents() {
        millis += READ_MS;
    }
    if has_reward_to_read {
        millis += READ_MS;
    }
    millis
}
