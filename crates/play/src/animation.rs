//! The queue of animation between the committed game and the screen.

use std::collections::VecDeque;
use std::rc::Rc;

use mancala_record::Step;
use mancala_rules::{Event, Game, IllegalMove, Outcome, Sink, Variant};
use mancala_timeline::Seeds;

use crate::script::{self, Beat, PlayedStep, SETTLE_MS};
use crate::{Action, Effect, Env, Frame, LocalResult, Sound, ending};

/// After a stall, such as a hidden tab, a sound that is later than this is not played.
const LATEST_SOUND_MS: f64 = 150.0;

/// Who has chosen a move, which decides how much time the viewer needs to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    /// The person at the screen, who knows what is coming.
    Viewer,
    /// Anyone else. The pit is marked for a moment before it is sown.
    Opponent,
}

/// Shows moves one after another.
#[derive(Clone, Debug)]
pub struct Animation {
    queue: VecDeque<Beat>,
    /// What is on screen once the queue is empty.
    resting_frame: Frame,
    /// Where each seed then lies.
    seeds: Seeds,
    /// What a hidden move has done. It is shown with the step that follows it.
    hidden_events: Vec<Event>,
}

impl Animation {
    /// Shows `game` at rest, with every seed where its moves put it and the last turn marked.
    pub fn new(game: &Game) -> Self {
        let mut animation = Self::last_turn(game, Env::default());
        animation.queue.clear();
        animation
    }

    /// Shows the last turn of `game` from its beginning.
    pub fn last_turn(game: &Game, env: Env) -> Self {
        const ARE_LEGAL: &str = "the game has played these steps";
        let (earlier_moves, last_moves) = game.moves().split_at(start_of_last_turn(game));

        let mut replayed = game.restarted();
        let mut seeds = Seeds::new(&replayed.position());
        let mut events = Vec::new();
        for &mv in earlier_moves {
            replayed.play_into(mv, &mut events).expect(ARE_LEGAL);
            for event in events.drain(..) {
                seeds.record(event);
            }
        }

        let mut animation = Self {
            queue: VecDeque::new(),
            resting_frame: Frame::still(&seeds),
            seeds,
            hidden_events: Vec::new(),
        };
        let mut steps: Vec<Step> = last_moves.iter().copied().map(Step::Move).collect();
        steps.extend(game.ended_by().map(Step::End));
        for step in steps {
            animation
                .play(&mut replayed, step, PlayedBy::Opponent, env)
                .expect(ARE_LEGAL);
        }
        animation
    }

    /// Takes `step` in `game` and queues its animation.
    pub fn play(
        &mut self,
        game: &mut Game,
        step: Step,
        played_by: PlayedBy,
        env: Env,
    ) -> Result<(), IllegalMove> {
        let actor = game.position().mover().ok_or(IllegalMove::GameOver)?;
        let revealed = game.hidden_move();
        let mut events = self.hidden_events.clone();
        step.apply(game, &mut events)?;
        self.hidden_events.clear();
        if game.hidden_move().is_some() {
            self.hidden_events.append(&mut events);
        }
        let played = PlayedStep {
            step,
            actor,
            played_by,
            revealed,
            events: &events,
            game_after: game,
        };
        let (beats, seeds) = script::plan(played, &self.resting_frame, self.seeds.clone(), env);
        self.seeds = seeds;
        if let Some(last) = beats.last() {
            self.resting_frame = last.frame.at_rest();
        }
        let was_idle = self.is_idle();
        self.queue.extend(beats);
        if was_idle {
            self.start_next(env.now);
        }
        Ok(())
    }

    /// Adds the ending to the step that has just ended the game. The stores of `to_count` are
    /// counted up first.
    pub(crate) fn add_ending(&mut self, to_count: Option<Outcome>, result: LocalResult, env: Env) {
        let Some(mut last) = self.queue.pop_back() else {
            return;
        };
        let ending = ending::plan(&last.frame, to_count, result, env);
        self.queue.extend(ending);
        last.frame.action = Action::Finish;
        self.queue.push_back(last);
        self.resting_frame.action = Action::Finish;
    }

    pub fn frame(&self) -> &Frame {
        match self.queue.front() {
            Some(beat) => &beat.frame,
            None => &self.resting_frame,
        }
    }

    /// Whether the screen has caught up with the game.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// When [`Animation::advance`] next has something to do.
    pub fn next_change(&self) -> Option<f64> {
        let frame = &self.queue.front()?.frame;
        Some(frame.started + frame.millis)
    }

    /// Moves on to the frame for `now`, and returns what is to be heard on the way.
    pub fn advance(&mut self, now: f64) -> Vec<Effect> {
        let mut cues = Vec::new();
        while let Some(end) = self.next_change()
            && end <= now
        {
            let is_on_time = now - end < LATEST_SOUND_MS;
            let Some(beat) = self.queue.pop_front() else {
                break;
            };
            if let Some(cue) = beat.cue
                && (is_on_time || is_wanted_even_late(&cue))
            {
                cues.push(cue);
            }
            self.start_next(end);
            // The seeds of a move keep to one clock, whatever is said meanwhile.
            if let Some(next) = self.queue.front_mut()
                && Rc::ptr_eq(&next.frame.playback.timeline, &beat.frame.playback.timeline)
            {
                next.frame.playback.started = beat.frame.playback.started;
            }
        }
        cues
    }

    /// Jumps to the end of the turn being shown, and holds it for a moment so that a second tap
    /// falls on a busy board.
    pub fn skip(&mut self, now: f64) -> Vec<Effect> {
        let actor = self.frame().actor;
        let is_same_turn = |beat: &&Beat| beat.frame.actor == actor;
        let beats_in_turn = self.queue.iter().take_while(is_same_turn).count();
        if beats_in_turn < 2 {
            return Vec::new();
        }
        let skipped = self.queue.drain(..beats_in_turn - 1);
        let cues = skipped
            .filter_map(|beat| beat.cue)
            .filter(is_wanted_even_late)
            .collect();
        self.queue[0].frame.millis = SETTLE_MS;
        self.start_next(now);
        cues
    }

    /// How many steps are on screen or waiting to be.
    pub(crate) fn steps_queued(&self) -> usize {
        self.queue.iter().filter(|beat| beat.ends_step).count()
    }

    fn start_next(&mut self, time: f64) {
        if let Some(beat) = self.queue.front_mut() {
            beat.frame.started = time;
            if !beat.frame.playback.is_still() {
                beat.frame.playback.started = time;
            }
        }
    }
}

/// How many moves came before the last player's run of moves, and any hidden move that it answers.
fn start_of_last_turn(game: &Game) -> usize {
    let history = game.history();
    let mut turns = history.chunk_by(|a, b| a.mover() == b.mover());
    let start = history.len() - turns.next_back().map_or(0, <[_]>::len);
    match history[..start].last() {
        Some(before) if game.rules().hides_choice(before) => start - 1,
        _ => start,
    }
}

/// Whether a cue is still played when its beat has been skipped or missed.
const fn is_wanted_even_late(cue: &Effect) -> bool {
    matches!(cue, Effect::Say(_) | Effect::Sound(Sound::End(_)))
}
