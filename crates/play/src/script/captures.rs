//! The part of a script that shows captures.

use mancala_record::Step;
use mancala_rules::{Cause, Event, Hole, Move, Side, Way};
use mancala_timeline::seeds_that_fly;

use super::Script;
use super::pace::{PAT_MS, READ_MS};
use crate::{Reward, Sentence, Sound};

/// The rule that captures what lies beyond an empty hole.
pub(super) const GAP: &str = "gap";

/// What a move that can capture again and again has come to so far.
#[derive(Default)]
pub(super) struct Haul {
    seeds: u8,
    /// The caption of its capture, while there has been only one.
    only_capture: Option<Sentence>,
    /// What a player has lost besides seeds.
    loss: Option<Sentence>,
}

/// The rule that an event captures by.
pub(super) const fn cause_of(event: &Event) -> Option<&'static str> {
    match *event {
        Event::Transfer {
            cause: Cause::Capture(rule),
            ..
        }
        | Event::Credit {
            cause: Cause::Capture(rule),
            ..
        } => Some(rule),
        _ => None,
    }
}

fn hole_of(event: &Event) -> Option<Hole> {
    match *event {
        Event::Transfer { from, .. } | Event::Credit { from, .. } => Some(from),
        _ => None,
    }
}

impl Script<'_> {
    pub(super) fn announce_capture(
        &mut self,
        caption: Sentence,
        holes: impl IntoIterator<Item = Hole>,
        seeds: u8,
    ) {
        self.writer.next_marks().captured.extend(holes);
        self.say(caption);
        self.writer.pass(READ_MS);
        self.play_sound(Sound::Capture(seeds));
    }

    pub(super) fn show_capture(&mut self, captures: &[Event], side: Side, rule: &'static str) {
        self.end_sowing();
        let holes = captures.iter().filter_map(hole_of);
        let seeds = captures.iter().map(seeds_that_fly).sum();
        let caption = match *captures {
            [.., Event::Marked(_, mark)] => Sentence::Claims(side, mark),
            [Event::Transfer { from, seeds: 1, .. }] if from.owner() == Some(side) => {
                Sentence::CapturesLastSeed(side)
            }
            _ => Sentence::Captures(side, seeds, rule),
        };
        self.announce_capture(caption, holes, seeds);
        self.writer.next_frame().reward = Some((side, Reward::Seeds(seeds)));
        self.show_flights(captures);
        self.writer.pass(READ_MS / 2.0);
    }

    /// The hand pats the empty hole, as players do, and then the hole beyond it is taken.
    pub(super) fn show_capture_beyond_gap(&mut self, events: &[Event]) {
        let side = self.played.actor;
        if let Some(gap) = self.hole_after_last() {
            let span = self.writer.pass(PAT_MS);
            self.planner.pat(side, gap, span);
        }
        self.last_hole = events.iter().find_map(hole_of);
        let seeds = events.iter().map(seeds_that_fly).sum();
        let caption = match *events {
            [.., Event::Unmarked(_, mark), _] => Sentence::CapturesMarked(side, mark, seeds),
            _ => Sentence::Captures(side, seeds, GAP),
        };
        self.announce_capture(caption, self.last_hole, seeds);
        self.add_to_haul(seeds);
        self.show_flights(events);
        self.writer.pass(READ_MS / 2.0);
    }

    fn hole_after_last(&self) -> Option<Hole> {
        let Step::Move(Move::SowTowards(pit, direction)) = self.played.step else {
            return None;
        };
        let layout = self.played.game_after.position().layout();
        Some(layout.step(self.last_hole?, pit.side(), Way::of(pit, direction)))
    }

    /// Counts the capture that has just been announced.
    pub(super) fn add_to_haul(&mut self, seeds: u8) {
        let is_first = self.haul.seeds == 0;
        self.haul.only_capture = self.writer.frame().caption.clone().filter(|_| is_first);
        self.haul.seeds += seeds;
        self.writer.next_frame().reward = Some((self.played.actor, Reward::Seeds(self.haul.seeds)));
    }

    pub(super) fn note_loss(&mut self, caption: Sentence) {
        self.say(caption.clone());
        self.writer.pass(READ_MS);
        self.haul.loss = Some(caption);
    }

    /// Leaves the caption with what matters most of the move.
    pub(super) fn sum_up_haul(&mut self) {
        let haul = std::mem::take(&mut self.haul);
        if haul.seeds > 0 {
            let in_all = Sentence::CapturesInAll(self.played.actor, haul.seeds);
            self.say(haul.only_capture.unwrap_or(in_all));
        }
        if let Some(loss) = haul.loss {
            self.say(loss);
        }
    }
}
