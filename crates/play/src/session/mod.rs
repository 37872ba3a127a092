//! One game being played: its players, undo, offers, and the computer's moves.

mod autoplay;
mod clock;
mod computer;
mod history;
mod question;
mod requests;
mod view;

use mancala_protocol::{Failure, Line, Query};
use mancala_record::{Save, Seat, Step};
use mancala_rules::{End, Game, Move, Side, Summary};

use self::autoplay::Autoplay;
use self::clock::Stopwatch;
use self::computer::{Engine, Purpose};
use self::requests::Request;
use crate::{
    Effect, Env, Go, Hint, Input, LocalResult, Machine, Msg, Name, Playback, PlayedBy, Sentence,
    TableState, TableView,
};

type Advisor = fn(&Game, &Line) -> Option<Hint>;

/// Whether a game is played or only stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionMode {
    Play,
    /// Undo and redo step through the moves, and nobody plays.
    Replay,
}

/// A game, its players, and what of it is on screen.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    mode: SessionMode,
    table: TableState,
    stopwatch: Stopwatch,
    autoplay: Autoplay,
    engine: Engine,
    /// Without one there are no hints.
    advisor: Option<Advisor>,
    /// The hint for this position, once its idea has been given.
    hint: Option<Hint>,
    /// Varies the computer's play. Each search takes the next number.
    seed: u32,
    /// What one player has asked of the other, until it is answered.
    request: Option<Request>,
    /// The question that a screen reader was last told, while it stands.
    spoken_question: Option<Sentence>,
    /// Whether the game began in this session, and has never been gone back in.
    is_newly_dealt: bool,
    /// A first move to point at, for someone who has never played.
    first_move: Option<Move>,
    /// Whether the stores are counted up on screen when the game ends.
    shows_count: bool,
}

impl Machine for Session {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.table.advance(env);
        // This comes before the clock is charged, so that the sleep costs nothing.
        if msg == Msg::Input(Input::Slept) {
            self.pause();
        }
        self.charge_clock(env);
        match msg {
            Msg::Input(input) if self.is_paused() => self.input_in_pause(input, env),
            Msg::Input(input) => self.input(input, env),
            Msg::Answer(query, answer) => self.take_answer(&query, answer, env),
            Msg::Tick => {}
        }
        self.play_by_itself(env);
        self.let_computer_move();
        self.start_or_stop_clock(env);
        self.speak_new_question();
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        &self.save.game
    }

    fn view(&self, env: Env) -> TableView {
        self.table_view(env)
    }

    fn playback(&self) -> &Playback {
        self.table.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        let times = [
            self.table.animation().next_change(),
            self.next_clock_tick(),
            self.next_autoplay_tick(),
        ];
        times.into_iter().flatten().reduce(f64::min)
    }

    fn query(&self) -> Option<&Query> {
        match &self.engine {
            Engine::Searching(_, query) if !self.is_paused() => Some(query),
            _ => None,
        }
    }
}

impl Session {
    /// Opens a game at rest. The first message lets the computer begin; `seed` varies its play.
    /// Clocks that have started are paused.
    pub fn new(save: Save, mode: SessionMode, seed: u32) -> Self {
        let mut table = TableState::new(&save.game);
        if save.terms.fair_play {
            table.turn_previews_off();
        }
        Self {
            stopwatch: Stopwatch::new(save.clocks.is_some()),
            save,
            mode,
            table,
            autoplay: Autoplay::Off,
            engine: Engine::Idle,
            advisor: None,
            hint: None,
            seed,
            request: None,
            spoken_question: None,
            is_newly_dealt: false,
            first_move: None,
            shows_count: true,
        }
    }

    /// Offers hints. A program that never calls this does not carry the explainer.
    #[must_use]
    pub fn with_hints(mut self) -> Self {
        self.advisor = Some(Hint::new);
        self
    }

    /// Makes the game end on its result, without counting the stores up first.
    #[must_use]
    pub const fn without_count(mut self) -> Self {
        self.shows_count = false;
        self
    }

    /// What South and North are called.
    pub fn names(&self) -> [Name; 2] {
        Name::of(&self.save)
    }

    /// Shows the seeds being dealt.
    pub fn deal(&mut self) {
        self.is_newly_dealt = true;
    }

    /// Points at a move that earns a free turn, or else at the one that puts most in the store,
    /// until the game changes.
    pub fn point_at_first_move(&mut self) {
        let reward = |&mv: &Move| {
            let summary = Summary::play(&mut self.game().clone(), mv).unwrap_or_default();
            (summary.free_turn, summary.gain)
        };
        self.first_move = self.game().legal_moves().max_by_key(reward);
    }

    pub const fn save(&self) -> &Save {
        &self.save
    }

    /// Changes what the save says about the game, such as its names. The moves on the board must stay.
    pub fn edit_save(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
    }

    /// Notes that a game against the computer is no longer the player's work alone.
    pub fn note_help(&mut self) {
        if self.mode == SessionMode::Play && self.save.lone_human().is_some() {
            self.save.helped = true;
        }
    }

    /// Whether the screen has shown all that there is to send to a friend who plays by link.
    pub fn can_send(&self) -> bool {
        self.mode == SessionMode::Play && self.save.is_for_friend() && self.is_at_rest()
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.table.is_at_rest()
    }

    pub const fn mode(&self) -> SessionMode {
        self.mode
    }

    /// Why the engine gave no answer, until the game changes or the player tries again.
    pub const fn failure(&self) -> Option<&Failure> {
        match &self.engine {
            Engine::Failed(_, failure) => Some(failure),
            _ => None,
        }
    }

    /// Whether the game has begun, and the screen has yet to show its end. The table then has its
    /// own button to show a turn again.
    pub fn is_under_way(&self) -> bool {
        self.mode == SessionMode::Play && self.save.steps() > 0 && !self.is_shown_as_over()
    }

    /// What a menu can offer to do with the game.
    pub fn commands(&self) -> Vec<Input> {
        let mut commands = Vec::new();
        if self.save.steps() > 0 && !self.is_under_way() {
            commands.push(Input::ShowAgain);
        }
        commands.push(Input::Flip);

        let (SessionMode::Play, Some(mover)) = (self.mode, self.mover()) else {
            return commands;
        };
        let player = self.save.lone_human().unwrap_or(mover);
        if self.save.is_played_here(player) {
            if self.can_offer_end() || self.majority().is_some() {
                commands.push(Input::OfferEnd(player));
            }
            commands.push(Input::Resign(player));
        }
        if self.save.friend().is_some() {
            commands.push(Input::TakeOver);
        }
        commands
    }

    /// Only the menu's commands work. The key that pauses also resumes.
    fn input_in_pause(&mut self, input: Input, env: Env) {
        match input {
            Input::Resume | Input::Pause => {
                self.resume();
                let board = Sentence::board(self.game(), self.save.near_side());
                self.table.emit(Effect::Say(board));
            }
            Input::Flip | Input::Resign(_) | Input::TakeOver => self.input(input, env),
            Input::ShowAgain | Input::OfferEnd(_) => {
                self.resume();
                self.start_or_stop_clock(env);
                self.input(input, env);
            }
            _ => {}
        }
    }

    fn input(&mut self, input: Input, env: Env) {
        if matches!(
            input,
            Input::Undo | Input::Redo | Input::Go(_) | Input::Seek(_)
        ) {
            self.stop_autoplay();
        }
        match input {
            Input::Force(mv) => self.play_new_step(Step::Move(mv), env),
            Input::Resign(side) => self.play_new_step(Step::End(End::Resigned(side)), env),

            Input::Undo | Input::Go(Go::Back) => self.undo_or_ask(self.last_to_decide(), env),
            Input::UndoBy(side) => self.undo_or_ask(Some(side), env),
            Input::Redo | Input::Go(Go::Forward) => self.redo(env),
            Input::Go(Go::Start) if self.is_only_watched() => self.jump_to(0),
            Input::Go(Go::End) => self.jump_to(usize::MAX),
            Input::Seek(steps) => self.seek(steps, env),
            Input::Autoplay(true) => self.start_autoplay_now(env),
            Input::Autoplay(false) => self.stop_autoplay(),

            Input::OfferEnd(side) => self.offer_end(side, env),
            Input::StopAtMajority if self.majority().is_some() => self.end_and_count(env),
            Input::Agree => self.agree(env),
            Input::PlayOn => self.play_on(),

            Input::Hint => self.ask_for_hint(env),
            Input::Retry => self.retry_search(),
            Input::TakeOver => self.take_over(),
            Input::Flip => self.flip(),
            Input::Pause if self.is_timed() => {
                // The seeds are about to be hidden, so a move cannot go on being shown.
                self.table.stop_animation(&self.save.game);
                self.pause();
            }
            // It would put off the start of the next player's time.
            Input::ShowAgain if self.is_timed() && !self.is_at_rest() => {}
            Input::Tap(Some(_)) | Input::TapTowards(..) | Input::Column(_)
                if self.is_computer_thinking() =>
            {
                self.table.show_remark(Sentence::ComputersTurn);
            }
            _ => self.input_on_board(input, env),
        }
    }

    fn input_on_board(&mut self, input: Input, env: Env) {
        if input == Input::ShowAgain {
            self.is_newly_dealt = false;
        }
        let is_open = self.is_persons_turn();
        if let Some(mv) = self.table.input(input, &self.save.game, is_open, env) {
            self.play_new_step(Step::Move(mv), env);
        }
    }

    fn flip(&mut self) {
        self.save.flipped = !self.save.flipped;
        self.table.emit(Effect::Changed);
    }

    fn take_over(&mut self) {
        for player in &mut self.save.players {
            player.seat = Seat::Human;
        }
        self.save.by_link = None;
        self.table.clear_remark_and_preview();
        self.after_game_changed();
    }

    fn mover(&self) -> Option<Side> {
        self.game().position().mover()
    }

    /// Whether a person at this device is to move.
    fn is_persons_turn(&self) -> bool {
        let is_here = |side| self.save.is_played_here(side);
        self.mode == SessionMode::Play && self.mover().is_some_and(is_here)
    }

    fn can_move_now(&self) -> bool {
        self.is_persons_turn() && self.is_at_rest()
    }

    /// Plays a new step, which replaces whatever redo would have brought back.
    fn play_new_step(&mut self, step: Step, env: Env) {
        let (SessionMode::Play, Some(actor)) = (self.mode, self.mover()) else {
            return;
        };
        if !self.commit(step, env) {
            return;
        }
        self.save.undone.clear();
        if let Step::Move(mv) = step {
            self.save.press_clock(actor);
            self.table.emit(Effect::Moved(mv));
        }
        if let Some(outcome) = self.game().outcome() {
            let result = LocalResult::of(&self.save, outcome);
            let to_count = (self.shows_count && env.seeds_travel()).then_some(outcome);
            self.table.add_ending(to_count, result, env);
            self.table.emit(Effect::Ended);
        }
    }

    /// Takes a step in the game and queues its animation. Returns whether the step was legal.
    fn commit(&mut self, step: Step, env: Env) -> bool {
        let played_by = match (step, self.mover()) {
            (Step::Move(_), Some(side)) if !self.save.is_played_here(side) => PlayedBy::Opponent,
            _ => PlayedBy::Viewer,
        };
        let played = self.table.play(&mut self.save.game, step, played_by, env);
        if played.is_err() {
            return false;
        }
        self.after_game_changed();
        true
    }

    /// Every change of the game comes through here, so no question about an earlier one stays open.
    fn after_game_changed(&mut self) {
        self.request = None;
        self.engine = Engine::Idle;
        self.hint = None;
        self.first_move = None;
        self.stopwatch = Stopwatch::new(self.is_paused());
        self.table.emit(Effect::Changed);
    }
}
