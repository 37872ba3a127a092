//! One game being played: its players, undo, offers, and the computer's moves.

mod clock;
mod computer;
mod history;
mod view;

use mancala_games::{End, Game, Move, Side, Summary, Variant};
use mancala_protocol::{Failure, Query};
use mancala_record::{Save, Seat, Step};

use self::clock::Stopwatch;
use crate::{Effect, Ending, Env, Go, Input, Machine, Msg, Name, Sentence, TableView, Tabletop};

/// Whether a game is played or only stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Undo and redo step through the moves, and nobody plays.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Move,
    Hint,
    /// To weigh this player's offer to end and count.
    Offer(Side),
}

/// A game, its players, and what of it is on screen.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    mode: Mode,
    tabletop: Tabletop,
    /// Who has offered to end and count, and waits for the answer.
    offer: Option<Side>,
    /// Who has asked to take back their move, likewise.
    takeback: Option<Side>,
    stopwatch: Stopwatch,
    search: Option<(Purpose, Query)>,
    failed: Option<(Purpose, Failure)>,
    /// The question that a screen reader has been asked.
    asked: Vec<Sentence>,
    seed: u32,
    /// Whether the game began in this session, and has never been gone back in.
    is_new: bool,
    /// A first move to point at, for someone who has never played.
    first_move: Option<Move>,
    is_embedded: bool,
}

impl Machine for Session {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.tabletop.advance(env);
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
        self.let_computer_move();
        self.start_clock(env);
        let question = Vec::from_iter(self.question(Side::South, false).0);
        if question != std::mem::replace(&mut self.asked, question.clone()) && !question.is_empty()
        {
            self.tabletop.emit(Effect::Say(question));
        }
        self.tabletop.take_effects()
    }

    fn game(&self) -> &Game {
        &self.save.game
    }

    fn view(&self, env: Env) -> TableView {
        self.table_view(env)
    }

    fn next_tick(&self) -> Option<f64> {
        let animation = self.tabletop.animation().next_change();
        animation
            .into_iter()
            .chain(self.next_clock_tick())
            .reduce(f64::min)
    }

    fn query(&self) -> Option<&Query> {
        let search = self.search.as_ref().filter(|_| !self.is_paused());
        search.map(|(_, query)| query)
    }
}

impl Session {
    /// Opens a game at rest. The first message lets the computer begin; `seed` varies its play.
    /// Clocks that have started are paused.
    pub fn new(save: Save, mode: Mode, seed: u32) -> Self {
        let mut tabletop = Tabletop::new(&save.game);
        tabletop.previews = !save.terms.fair_play;
        Self {
            tabletop,
            takeback: None,
            stopwatch: Stopwatch::paused(save.clocks.is_some()),
            save,
            mode,
            offer: None,
            search: None,
            failed: None,
            asked: Vec::new(),
            seed,
            is_new: false,
            first_move: None,
            is_embedded: false,
        }
    }

    /// The same for the plainer table in other pages: no colours, characters, hints or count.
    pub fn embedded(save: Save, mode: Mode, seed: u32) -> Self {
        Self {
            is_embedded: true,
            ..Self::new(save, mode, seed)
        }
    }

    /// What South and North are called.
    pub fn names(&self) -> [Name; 2] {
        match self.is_embedded {
            true => Name::without_characters(Name::of(&self.save)),
            false => Name::of(&self.save),
        }
    }

    /// Shows the seeds being dealt.
    pub fn deal(&mut self) {
        self.is_new = true;
    }

    /// Points at the move that puts most in the store, until the game changes.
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

    /// Changes what the save says about the game, such as its names. The moves must stay.
    pub fn describe(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
    }

    /// Whether the screen has shown all that there is to send to a friend who plays by link.
    pub fn can_send(&self) -> bool {
        self.mode == Mode::Play && self.save.is_for_friend() && self.tabletop.is_at_rest()
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.tabletop.is_at_rest()
    }

    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// Why the engine gave no answer, until the game changes or the player tries again.
    pub fn failure(&self) -> Option<&Failure> {
        self.failed.as_ref().map(|(_, failure)| failure)
    }

    /// What a menu can offer to do with the game.
    pub fn commands(&self) -> Vec<Input> {
        let mover = self.mover().filter(|_| self.mode == Mode::Play);
        let person = mover.map(|mover| self.save.lone_human().unwrap_or(mover));
        let person = person.filter(|&side| self.is_human(side));
        let offer = person
            .filter(|_| self.can_offer_end() || self.majority().is_some())
            .map(Input::OfferEnd);
        let again = (self.save.steps() > 0).then_some(Input::ShowAgain);
        let take_over = mover.and(self.save.friend()).map(|_| Input::TakeOver);
        [
            again,
            Some(Input::Flip),
            offer,
            person.map(Input::Resign),
            take_over,
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Only the menu's commands work. The key that pauses also resumes.
    fn input_in_pause(&mut self, input: Input, env: Env) {
        match input {
            Input::Resume | Input::Pause => {
                self.stopwatch.is_paused = false;
                let board = Sentence::board(self.game(), self.save.near_side());
                self.tabletop.emit(Effect::Say(board));
            }
            Input::Flip | Input::Resign(_) | Input::TakeOver => self.input(input, env),
            Input::ShowAgain | Input::OfferEnd(_) => {
                self.stopwatch.is_paused = false;
                self.start_clock(env);
                self.input(input, env);
            }
            _ => {}
        }
    }

    fn input(&mut self, input: Input, env: Env) {
        match input {
            Input::Force(mv) => self.take(Step::Move(mv), env),
            Input::Undo | Input::Go(Go::Back) if self.can_undo(env) => {
                self.undo_or_ask(self.last_to_decide())
            }
            Input::UndoBy(side) if self.can_undo(env) => self.undo_or_ask(Some(side)),
            Input::Redo | Input::Go(Go::Forward) => self.redo(env),
            Input::Go(Go::Start) if self.is_watched() => {
                self.save.go_to(0);
                self.jumped();
            }
            Input::Go(Go::End) => {
                self.save.go_to(usize::MAX);
                self.jumped();
            }
            Input::Seek(steps) => self.seek(steps, env),
            Input::Flip => self.amend(|save| save.flipped ^= true),
            Input::Hint if self.can_hint(env) && self.search.is_none() => self.ask(Purpose::Hint),
            Input::Pause => self.pause(),
            // It would put off the start of the next player's time.
            Input::ShowAgain if self.is_timed() && !self.tabletop.is_at_rest() => {}
            Input::Resign(side) => self.take(Step::End(End::Resigned(side)), env),
            Input::OfferEnd(_) | Input::StopAtMajority if self.majority().is_some() => {
                self.take(Step::End(End::Agreed), env)
            }
            Input::OfferEnd(side) if self.can_offer_end() => match self.is_human(side.opponent()) {
                true => (self.offer, self.takeback) = (Some(side), None),
                false => self.ask(Purpose::Offer(side)),
            },
            Input::Agree if self.takeback.is_some() => self.undo(),
            Input::PlayOn if self.takeback.is_some() => self.decline(),
            Input::Agree if self.is_offer_open() => self.take(Step::End(End::Agreed), env),
            Input::PlayOn if self.is_offer_open() => self.decline(),
            Input::PlayOn if self.majority().is_some() => self.amend(|save| save.plays_on = true),
            Input::Retry => {
                self.failed
                    .take()
                    .inspect(|&(purpose, _)| self.ask(purpose));
            }
            Input::TakeOver => {
                for player in &mut self.save.players {
                    player.seat = Seat::Human;
                }
                self.save.by_link = None;
                self.tabletop.clear();
                self.game_changed();
            }
            Input::Tap(Some(_)) | Input::Column(_) if self.is_thinking() => {
                self.tabletop.remark(Sentence::ComputersTurn)
            }
            _ => {
                let open = self.is_open();
                if let Some(mv) = self.tabletop.input(input, &self.save.game, open, env) {
                    self.take(Step::Move(mv), env);
                }
            }
        }
    }

    fn mover(&self) -> Option<Side> {
        self.game().position().mover()
    }

    fn is_human(&self, side: Side) -> bool {
        self.save.is_played_here(side)
    }

    fn is_open(&self) -> bool {
        self.mode == Mode::Play && self.mover().is_some_and(|side| self.is_human(side))
    }

    fn can_move(&self) -> bool {
        self.is_open() && self.tabletop.is_at_rest()
    }

    /// Whether the person who plays `side` gets hints at all.
    fn has_hints(&self, side: Side, env: Env) -> bool {
        self.is_human(side) && env.aids[side.index()].hints && !self.save.terms.fair_play
    }

    fn can_hint(&self, env: Env) -> bool {
        self.can_move() && self.mover().is_some_and(|side| self.has_hints(side, env))
    }

    /// Notes that a game against the computer is no longer the player's work alone.
    pub fn note_help(&mut self) {
        self.save.helped |= self.save.lone_human().is_some() && self.mode == Mode::Play;
    }

    fn is_thinking(&self) -> bool {
        self.tabletop.is_at_rest() && matches!(self.search, Some((Purpose::Move, _)))
    }

    fn can_end_and_count(&self) -> bool {
        self.game().rules().can_circle() && self.can_move()
    }

    /// A link has no way to carry an offer and its answer.
    fn can_offer_end(&self) -> bool {
        self.can_end_and_count() && self.save.by_link.is_none()
    }

    fn is_offer_open(&self) -> bool {
        self.offer
            .is_some_and(|side| self.is_human(side.opponent()))
    }

    /// The player whose majority lets either side stop the game now.
    fn majority(&self) -> Option<Side> {
        self.game()
            .position()
            .majority()
            .filter(|_| self.can_end_and_count())
    }

    fn decline(&mut self) {
        (self.offer.take().or(self.takeback.take()))
            .inspect(|side| self.tabletop.remark(Sentence::Declines(side.opponent())));
    }

    /// Commits a new step, which replaces whatever redo would have brought back.
    fn take(&mut self, step: Step, env: Env) {
        let actor = self.mover();
        if self.mode == Mode::Replay || !self.commit(step, env) {
            return;
        }
        self.save.undone.clear();
        if let (Step::Move(mv), Some(actor)) = (step, actor) {
            self.save.press_clock(actor);
            self.tabletop.emit(Effect::Moved(mv));
        }
        if let Some(outcome) = self.game().outcome() {
            let ending = Ending::of(&self.save, outcome);
            let is_counted = !self.is_embedded && env.seeds_travel();
            let counted = is_counted.then_some(outcome);
            self.tabletop.conclude(counted, ending, env);
            self.tabletop.emit(Effect::Ended);
        }
    }

    fn commit(&mut self, step: Step, env: Env) -> bool {
        let by_computer = self.mover().is_some_and(|side| !self.is_human(side));
        let points = by_computer && matches!(step, Step::Move(_));
        let played = self.tabletop.play(&mut self.save.game, step, points, env);
        played.map(|()| self.game_changed()).is_ok()
    }

    /// Every change of the game comes through here, so no question about an earlier one stays open.
    fn game_changed(&mut self) {
        (self.offer, self.search, self.failed, self.first_move) = (None, None, None, None);
        (self.takeback, self.stopwatch) = (None, Stopwatch::paused(self.is_paused()));
        self.tabletop.emit(Effect::Changed);
    }

    fn amend(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
        self.tabletop.emit(Effect::Changed);
    }
}
