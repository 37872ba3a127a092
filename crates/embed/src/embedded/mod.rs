//! What a board decides: which game it shows, what it stores, and what it tells the page.

mod following;
mod view;

use mancala_games::{Game, Move, Position};
use mancala_play::{Effect, Env, Input, Machine, Msg, Session};
use mancala_protocol::{Failure, FailureKind};
use mancala_record::Save;

use crate::quiz::Quiz;
use crate::{Attributes, Bookmark, Fault, Mode, Storage, bookmark, parse_ply};

/// What has happened since the last [`Embedded::take_news`].
#[derive(Debug, PartialEq)]
pub enum News {
    Table(Effect),
    /// The screen has caught up with a change of the game.
    Settled,
    Solved,
    Fault(Fault),
}

#[derive(Clone)]
enum Activity {
    Game(Box<Session>),
    Puzzle(Box<Quiz>),
}

impl Activity {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        match self {
            Self::Game(session) => session.update(msg, env),
            Self::Puzzle(quiz) => quiz.update(msg, env),
        }
    }
}

pub struct Embedded {
    attributes: Attributes,
    activity: Activity,
    /// The game as the page set it up, without the moves that it has only written back.
    set_up: Game,
    /// The game that the visitor has begun again, for undo to bring back.
    wiped: Option<Save>,
    /// The last thing that went wrong, other than an attribute. It shows until the game changes.
    fault: Option<Fault>,
    storage: Option<Box<dyn Storage>>,
    /// The storage key, until storage has failed: that is told once, and nothing is overwritten.
    key: Option<String>,
    /// The position and the number of moves that the screen is resting at.
    settled: Option<(Position, usize)>,
    seed: u32,
    news: Vec<News>,
}

impl Embedded {
    /// Goes on with `kept` if it began from the same attributes.
    pub fn new(
        attributes: Attributes,
        kept: Option<Bookmark>,
        storage: Option<Box<dyn Storage>>,
        seed: u32,
    ) -> Self {
        let mut embedded = Self {
            activity: activity(&attributes, attributes.fresh_save(), seed),
            news: Vec::from_iter(attributes.fault.clone().map(News::Fault)),
            set_up: attributes.link.game.clone(),
            attributes,
            wiped: None,
            fault: None,
            storage,
            key: None,
            settled: None,
            seed,
        };
        embedded.resume(kept);
        embedded.settled = embedded.resting_place();
        embedded
    }

    pub const fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// For its game, its timer and its query.
    pub fn machine(&self) -> &dyn Machine {
        match &self.activity {
            Activity::Game(session) => &**session,
            Activity::Puzzle(quiz) => &**quiz,
        }
    }

    pub fn game(&self) -> &Game {
        self.machine().game()
    }

    /// What another board needs to go on with the game. A puzzle begins anew.
    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark::of(self.session()?.save(), &self.attributes))
    }

    /// What to show beside the table. A policy that blocks the engine is for the page's owner to mend.
    pub fn fault(&self) -> Option<Fault> {
        let is_blocked = |failure: &&Failure| failure.kind == FailureKind::Blocked;
        let engine = self.failure().filter(is_blocked).cloned();
        let own = self.fault.clone().or(self.attributes.fault.clone());
        own.or(engine.map(Fault::Engine))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn update(&mut self, msg: Msg, env: Env) {
        match (&msg, self.session()) {
            (Msg::Input(Input::Restart), Some(_)) if !self.can_restart() => {}
            (Msg::Input(Input::Restart), Some(session)) => {
                let wiped = session.save().clone();
                self.begin(self.attributes.save_of(self.restarted()));
                self.keep();
                self.wiped = Some(wiped);
            }
            (Msg::Input(Input::Undo), _) if self.can_bring_back() => {
                if let Some(wiped) = self.wiped.take() {
                    self.begin(wiped);
                    self.keep();
                }
            }
            _ => self.pass_on(msg, env),
        }
        // A game that has just begun may have a computer to move.
        self.pass_on(Msg::Tick, env);
        let place = self.resting_place();
        if place != std::mem::replace(&mut self.settled, place) && place.is_some() {
            self.news.push(News::Settled);
        }
    }

    /// The move that a visitor's input would make, for the page to allow or not.
    pub fn move_of(&self, input: Input, env: Env) -> Option<Move> {
        if !matches!(input, Input::Tap(_) | Input::Column(_) | Input::Choose(_)) {
            return None;
        }
        let mut trial = self.activity.clone();
        trial.update(Msg::Tick, self.env(env));
        let effects = trial.update(Msg::Input(input), self.env(env));
        effects.into_iter().find_map(|effect| match effect {
            Effect::Moved(mv) => Some(mv),
            _ => None,
        })
    }

    /// Plays the move that a script asks for, or says why not.
    pub fn play(&mut self, letter: &str, env: Env) -> bool {
        let mut game = self.game().clone();
        let checked = match (game.parse_move(letter), &self.activity) {
            _ if self.attributes.mode == Mode::Replay => Err(Fault::Replaying),
            (None, _) => Err(Fault::NotAMove(letter.into(), game.position().layout())),
            (_, Activity::Puzzle(quiz)) if !quiz.takes_a_try() => Err(Fault::NoTryNow),
            (Some(mv), _) => {
                (game.play(mv).map(|()| mv)).map_err(|cause| Fault::Illegal(mv, cause))
            }
        };
        let mv = checked.map_err(|fault| self.fail(fault));
        mv.map(|mv| self.update(Msg::Input(Input::Force(mv)), env))
            .is_ok()
    }

    /// Goes to where a script asks, or says why not.
    pub fn seek(&mut self, ply: &str, env: Env) {
        let before_the_start = || ply.parse::<i32>().ok().map(|_| 0);
        match parse_ply(ply).or_else(before_the_start) {
            Some(steps) => self.update(Msg::Input(Input::Seek(steps)), env),
            None => {
                let whole = self.session().map(|session| session.save().whole_game());
                self.fail(Fault::Ply(
                    ply.into(),
                    whole.map_or(0, |game| game.moves().len()),
                ));
            }
        }
    }

    /// Goes back to the game that the attributes describe, for good.
    pub fn reset(&mut self) {
        self.begin(self.attributes.fresh_save());
        self.keep();
    }

    fn pass_on(&mut self, msg: Msg, env: Env) {
        let had_failed = self.failure().is_some();
        let effects = self.activity.update(msg, self.env(env));
        if effects.iter().any(|it| matches!(it, Effect::Moved(_))) {
            self.fault = None;
        }
        for effect in effects {
            match effect {
                Effect::Changed => self.keep(),
                Effect::Ended if self.session().is_none() => {
                    let is_over = self.game().outcome().is_some();
                    self.news.extend(is_over.then_some(News::Table(effect)));
                    self.news.push(News::Solved);
                }
                _ => self.news.push(News::Table(effect)),
            }
        }
        if !had_failed && let Some(failure) = self.failure() {
            self.news.push(News::Fault(Fault::Engine(failure.clone())));
        }
    }

    /// The page says how fast its board is, whatever else `device` has.
    fn env(&self, device: Env) -> Env {
        Env {
            now: device.now,
            reduced_motion: device.reduced_motion,
            speed: self.attributes.look.speed,
            ..Env::default()
        }
    }

    fn session(&self) -> Option<&Session> {
        match &self.activity {
            Activity::Game(session) => Some(session),
            Activity::Puzzle(_) => None,
        }
    }

    fn failure(&self) -> Option<&Failure> {
        match &self.activity {
            Activity::Game(session) => session.failure(),
            Activity::Puzzle(quiz) => quiz.failure(),
        }
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        match &self.activity {
            Activity::Game(session) => session.is_at_rest(),
            Activity::Puzzle(quiz) => quiz.is_at_rest(),
        }
    }

    fn resting_place(&self) -> Option<(Position, usize)> {
        self.is_at_rest()
            .then(|| (self.game().position(), self.game().moves().len()))
    }

    /// Whether there are at least `moves`, and the computer has made all the later ones.
    fn has_only_computer_moved_since(&self, moves: usize) -> bool {
        let is_computers = |position: &Position| {
            let seat = |side: mancala_games::Side| self.attributes.link.seats[side.index()];
            position
                .mover()
                .and_then(|side| seat(side).level())
                .is_some()
        };
        let later = self.game().history().get(moves..);
        later.is_some_and(|later| later.iter().all(is_computers))
    }

    /// Where starting again leads.
    fn restarted(&self) -> Game {
        match self.set_up.outcome() {
            Some(_) => self.set_up.restarted(),
            None => self.set_up.clone(),
        }
    }

    fn can_restart(&self) -> bool {
        *self.game() != self.restarted() && !self.can_bring_back()
    }

    fn can_bring_back(&self) -> bool {
        let is_watched = (self.attributes.link.seats.iter()).all(|seat| seat.level().is_some());
        let is_untouched = || self.has_only_computer_moved_since(self.restarted().moves().len());
        self.wiped.is_some() && !is_watched && is_untouched()
    }

    /// Goes on with `kept`, else with the stored game, else begins anew.
    fn resume(&mut self, kept: Option<Bookmark>) {
        // The stand-in for a game that has a bad attribute must not replace the stored one.
        let is_stored = !self.attributes.is_stand_in() && self.attributes.mode != Mode::Puzzle;
        self.key = self.attributes.storage_key.clone().filter(|_| is_stored);
        let stored = (self.storage.as_deref().zip(self.key.as_deref()))
            .map_or(Ok(None), |(storage, key)| {
                bookmark::load(storage, key, &self.attributes)
            });
        let stored = stored.map_err(|fault| self.fail(fault)).unwrap_or_default();
        let kept = kept.and_then(|kept| kept.open(&self.attributes).ok()?);
        self.begin(
            kept.or(stored)
                .unwrap_or_else(|| self.attributes.fresh_save()),
        );
    }

    fn begin(&mut self, save: Save) {
        self.seed = self.seed.wrapping_add(1000);
        self.activity = activity(&self.attributes, save, self.seed);
        self.wiped = None;
    }

    fn keep(&mut self) {
        self.fault = None;
        if let (Some(storage), Some(key)) = (self.storage.as_deref(), &self.key)
            && let Some(bookmark) = self.bookmark()
            && let Err(fault) = bookmark::store(storage, key, &bookmark)
        {
            self.fail(fault);
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.key.take_if(|_| fault == Fault::CannotSave);
        self.news.push(News::Fault(fault.clone()));
        self.fault = Some(fault);
    }
}

fn activity(attributes: &Attributes, save: Save, seed: u32) -> Activity {
    let mode = match attributes.mode {
        Mode::Play => mancala_play::Mode::Play,
        Mode::Replay => mancala_play::Mode::Replay,
        Mode::Puzzle => {
            return Activity::Puzzle(Quiz::new(&save.game, &attributes.solution).into());
        }
    };
    Activity::Game(Session::embedded(save, mode, seed).into())
}
