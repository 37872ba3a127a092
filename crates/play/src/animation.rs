//! The queue of animation between the committed game and the screen.

use std::collections::VecDeque;

use mancala_games::{Game, IllegalMove, Outcome, Position};
use mancala_record::Step;

use crate::script::{self, Beat, SETTLE_MS};
use crate::{Action, Effect, Ending, Env, Frame, Sound, Tray, ending};

/// After a stall, such as a hidden tab, the sounds that were missed stay unheard.
const LATEST_SOUND_MS: f64 = 150.0;

/// Shows moves one after another.
#[derive(Clone, Debug)]
pub struct Animation {
    queue: VecDeque<Beat>,
    /// What is left when the queue has run out.
    rest: Frame,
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
        let history = game.history();
        let last_mover = history.last().and_then(Position::mover);
        let turn_start = history
            .iter()
            .rposition(|position| position.mover() != last_mover)
            .map_or(0, |index| index + 1);
        let (earlier, turn) = game.moves().split_at(turn_start);

        let mut replayed = game.restarted();
        let mut tray = Tray::new(&replayed.position());
        let legal = "the game has played these steps";
        for &mv in earlier {
            replayed.play_into(mv, &mut tray).expect(legal);
        }
        let mut animation = Self {
            queue: VecDeque::new(),
            rest: Frame::of_tray(tray),
        };
        for step in turn
            .iter()
            .copied()
            .map(Step::Move)
            .chain(game.ended_by().map(Step::End))
        {
            animation.play(&mut replayed, step, true, env).expect(legal);
        }
        animation
    }

    /// Takes `step` in `game` and queues its animation. With `points`, the pit is marked first.
    pub fn play(
        &mut self,
        game: &mut Game,
        step: Step,
        points: bool,
        env: Env,
    ) -> Result<(), IllegalMove> {
        let actor = game.position().mover().ok_or(IllegalMove::GameOver)?;
        let mut events = Vec::new();
        step.apply(game, &mut events)?;
        let beats = script::beats(&self.rest, actor, step, &events, game, points, env);
        if let Some(last) = beats.last() {
            self.rest = last.frame.at_rest();
        }
        let was_idle = self.is_idle();
        self.queue.extend(beats);
        if was_idle {
            self.start_next(env.now);
        }
        Ok(())
    }

    /// Adds the sound of an ending to the step that has just ended the game, after any count.
    pub(crate) fn conclude(&mut self, counted: Option<Outcome>, ending: Ending, env: Env) {
        if let Some(mut last) = self.queue.pop_back() {
            self.queue
                .extend(ending::count(&last.frame, counted, ending, env));
            (last.frame.action, self.rest.action) = (Action::Finish, Action::Finish);
            self.queue.push_back(last);
        }
    }

    pub fn frame(&self) -> &Frame {
        self.queue.front().map_or(&self.rest, |beat| &beat.frame)
    }

    /// Whether the screen has caught up with the game.
    pub fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    /// When [`Animation::advance`] next has something to do.
    pub fn next_change(&self) -> Option<f64> {
        self.queue
            .front()
            .map(|beat| beat.frame.started + beat.frame.millis)
    }

    /// Moves on to the frame for `now`, and returns what is to be heard on the way.
    pub fn advance(&mut self, now: f64) -> Vec<Effect> {
        let mut cues = Vec::new();
        while let Some(end) = self.next_change().filter(|&end| end <= now) {
            let cue = self.queue.pop_front().and_then(|beat| beat.cue);
            cues.extend(cue.filter(|cue| now - end < LATEST_SOUND_MS || outlasts_its_moment(cue)));
            self.start_next(end);
        }
        cues
    }

    /// Jumps to the end of the turn being shown, and holds it for a moment so that a second tap
    /// falls on a busy board.
    pub fn skip(&mut self, now: f64) -> Vec<Effect> {
        let actor = self.frame().actor;
        let length = self
            .queue
            .iter()
            .take_while(|beat| beat.frame.actor == actor)
            .count();
        if length < 2 {
            return Vec::new();
        }
        let skipped = self.queue.drain(..length - 1).filter_map(|beat| beat.cue);
        let cues = skipped.filter(outlasts_its_moment).collect();
        self.queue[0].frame.millis = SETTLE_MS;
        self.start_next(now);
        cues
    }

    /// How many steps are on screen or waiting to be.
    pub(crate) fn steps_queued(&self) -> usize {
        self.queue
            .iter()
            .filter(|beat| matches!(beat.cue, Some(Effect::Say(_))))
            .count()
    }

    fn start_next(&mut self, time: f64) {
        if let Some(beat) = self.queue.front_mut() {
            beat.frame.started = time;
        }
    }
}

/// Whether a cue is still wanted when its beat has been skipped or missed.
const fn outlasts_its_moment(cue: &Effect) -> bool {
    matches!(cue, Effect::Say(_) | Effect::Sound(Sound::End(_)))
}
