//! What a session shows.

use mancala_record::{HeadStart, Seating};
use mancala_rules::Side;

use super::{Autoplay, Session, SessionMode};
use crate::{
    Action, Conclusion, Env, Frame, Go, Input, LocalResult, Machine, Sentence, StepCount,
    TableView, Tool,
};

impl Session {
    pub(super) fn table_view(&self, env: Env) -> TableView {
        let is_open = self.is_persons_turn() && !self.is_paused();
        let question = self.question().and_then(|question| question.sentence());
        let mut view = self.table.view(self.game(), is_open, question.as_slice());

        view.names = self.names();
        view.sun = Some(self.save.player_one);
        view.face_to_face = self.sit_as(Seating::FaceToFace, env);
        view.bottom = self.bottom_side(&view.frame, env);
        view.is_paused = self.is_paused();
        view.result = self.conclusion(&view.frame);
        // The computer marks its first pit while the last seeds are still falling.
        let is_before_first_lift = match self.save.steps() {
            0 => true,
            1 => view.frame.action == Action::Choose,
            _ => false,
        };
        view.dealt = self.is_newly_dealt && is_before_first_lift;
        let sees_poorly =
            |side: Side| self.save.is_played_here(side) && env.aids[side.index()].large_and_clear;
        view.is_clear = Side::BOTH.into_iter().any(sees_poorly);
        if let Some(mv) = self.first_move
            && view.suggested.is_none()
        {
            view.suggest(mv);
        }
        if let Some(advice) = self.opening_advice() {
            view.replace_advice(&advice);
        }
        self.ask_to_look_away(&mut view);
        match self.mode {
            SessionMode::Play => {
                view.tools = self.playing_tools(env);
                view.hides_counts = self.save.terms.hides_counts;
            }
            SessionMode::Replay => {
                view.tools = self.replay_tools(env);
                view.arrows_step = true;
                view.step_count = Some(self.step_count());
            }
        }
        for side in Side::BOTH {
            self.fill_in_player(&mut view, side);
            self.fill_in_message(&mut view, side);
        }
        view
    }

    /// What there is to know before the first move.
    fn opening_advice(&self) -> Option<Sentence> {
        if self.save.terms.clock.is_some() && self.save.clocks.is_none() {
            return Some(Sentence::ClocksWait);
        }
        let HeadStart { side, seeds } = self.save.head_start()?;
        (seeds > 0).then_some(Sentence::HeadStart(side, seeds))
    }

    fn ask_to_look_away(&self, view: &mut TableView) {
        if !self.are_both_here() {
            return;
        }
        for edge in &mut view.edges {
            if let [Sentence::ChoosesFirst(chooser), ..] = edge.message[..] {
                edge.message.truncate(1);
                edge.message.push(Sentence::LookAway(chooser.opponent()));
            }
        }
    }

    pub(super) fn are_both_here(&self) -> bool {
        let is_here = |side| self.save.is_played_here(side);
        self.mode == SessionMode::Play && Side::BOTH.into_iter().all(is_here)
    }

    /// Whether two people are playing here, seated in this way.
    fn sit_as(&self, seating: Seating, env: Env) -> bool {
        self.are_both_here() && env.seating == seating
    }

    /// A device that is handed over turns to whoever's turn is on screen.
    fn bottom_side(&self, frame: &Frame, env: Env) -> Side {
        if self.sit_as(Seating::HandOver, env)
            && let Some(side) = frame.actor.or(self.mover()).or(frame.marks.side)
        {
            return side;
        }
        self.save.near_side()
    }

    fn fill_in_player(&self, view: &mut TableView, side: Side) {
        let edge = &mut view.edges[side.index()];
        edge.clock = self.clock_face(side);
        edge.level = self.save.seat(side).level();
        edge.thinking = edge.active && self.is_at_rest() && self.query().is_some();
        edge.wins = self.wins_in_series(side);
    }

    fn fill_in_message(&self, view: &mut TableView, side: Side) {
        let edge = &mut view.edges[side.index()];
        // The result has a card of its own, which a player across the table cannot read.
        let sits_opposite = view.face_to_face && side != self.save.near_side();
        if view.result.is_some() && !sits_opposite {
            edge.message.clear();
        }
        if view.face_to_face && !edge.active {
            edge.answers.clear();
            edge.message.retain(|sentence| !sentence.is_for_the_mover());
        }
        // Only a request comes before the buttons of a waiting chain.
        if !edge.answers.is_empty() && self.request.is_none() {
            return;
        }
        let player = if view.face_to_face {
            side
        } else {
            self.player_to_answer()
        };
        edge.answers = match self.question() {
            Some(question) => question.answers(player),
            None => Vec::new(),
        };
    }

    /// This game counts only once the screen has shown its result.
    fn wins_in_series(&self, side: Side) -> Option<u16> {
        if self.save.tally.games() == 0 {
            return None;
        }
        let tally = if self.is_shown_as_over() {
            self.save.running_tally()
        } else {
            self.save.tally
        };
        Some(tally.wins[side.index()])
    }

    pub(super) fn is_shown_as_over(&self) -> bool {
        self.game().outcome().is_some() && self.is_at_rest()
    }

    fn conclusion(&self, frame: &Frame) -> Option<Conclusion> {
        let outcome = self.game().outcome()?;
        let counted = match frame.action {
            _ if self.is_at_rest() => None,
            Action::Count(counted) => Some(counted),
            Action::Finish => Some(u8::MAX),
            // The last move is still being shown.
            _ => return None,
        };
        Some(Conclusion {
            outcome,
            local_result: LocalResult::of(&self.save, outcome),
            tally: self.save.running_tally(),
            in_match: self.save.terms.best_of.zip(self.save.match_state()),
            counted,
            is_fresh: frame.action == Action::Finish,
        })
    }

    fn playing_tools(&self, env: Env) -> Vec<Tool> {
        let is_running = !self.is_paused();
        let mut tools = Vec::new();
        if Side::BOTH.into_iter().any(|side| self.has_undo(side, env)) {
            tools.push(Tool::new(Input::Undo, is_running && self.can_undo(env)));
        }
        if self.can_redo() {
            tools.push(Tool::new(Input::Redo, true));
        }
        if self.is_shown_as_over() {
            return tools;
        }
        // It has Redo's place, since a turn that was taken back has not been missed.
        if !self.can_redo() && self.save.steps() > 0 {
            tools.push(Tool::new(Input::ShowAgain, is_running && self.is_at_rest()));
        }
        if self.save.terms.clock.is_some() {
            tools.push(Tool::new(Input::Pause, is_running && self.is_timed()));
        }
        // The button that sends a move takes the place of the hint's.
        let has_hints = Side::BOTH.into_iter().any(|side| self.has_hints(side, env));
        if has_hints && !self.can_send() {
            tools.push(Tool::new(Input::Hint, is_running && self.can_hint(env)));
        }
        tools
    }

    fn replay_tools(&self, env: Env) -> Vec<Tool> {
        vec![
            Tool::new(Input::Go(Go::Start), self.can_undo(env)),
            Tool::new(Input::Go(Go::Back), self.can_undo(env)),
            Tool::new(Input::Autoplay(self.autoplay == Autoplay::Off), true),
            Tool::new(Input::Go(Go::Forward), self.can_redo()),
            Tool::new(Input::Go(Go::End), self.can_redo()),
        ]
    }

    fn step_count(&self) -> StepCount {
        let shown = self.save.steps();
        StepCount {
            shown,
            total: shown + self.save.undone.len(),
        }
    }
}
