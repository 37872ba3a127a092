//! What a board decides: which game it shows, what it stores, and what it tells the page.

mod activity;
mod following;
mod restarting;
mod scripting;
mod storing;
mod view;

use mancala_play::{Effect, Env, Input, Machine, Msg};
use mancala_protocol::FailureKind;
use mancala_record::Save;
use mancala_rules::{Game, Move, Position};

use self::activity::Activity;
pub use self::view::{EmbeddedView, Presentation};
use crate::{Attributes, Bookmark, Fault, Storage};

/// A session takes one seed for each search, so the next game's seeds begin well beyond them.
const SEEDS_A_GAME: u32 = 1000;

/// What has happened since the last [`Embedded::take_news`].
#[derive(Debug, PartialEq)]
pub enum News {
    Table(Effect),
    /// The screen has caught up with a change of the game.
    Settled,
    Solved,
    Fault(Fault),
}

/// Where a game stands on a screen that has caught up with it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RestingPlace {
    position: Position,
    moves: usize,
}

pub struct Embedded {
    attributes: Attributes,
    activity: Activity,
    /// The game as the page set it up, without the moves that it has only written back.
    set_up: Game,
    /// The game that the visitor left by starting again, for undo to bring back.
    game_before_restart: Option<Save>,
    /// The last thing that went wrong, other than an attribute. It shows until the game changes.
    fault: Option<Fault>,
    storage: Option<Box<dyn Storage>>,
    /// It is dropped once storage has failed, so that this is told once and nothing is overwritten.
    storage_key: Option<String>,
    /// Where the screen was resting after the last message, unless seeds were moving.
    last_resting_place: Option<RestingPlace>,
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
            activity: Activity::new(&attributes, attributes.fresh_save(), seed),
            set_up: attributes.link.game.clone(),
            attributes,
            game_before_restart: None,
            fault: None,
            storage,
            storage_key: None,
            last_resting_place: None,
            seed,
            news: Vec::new(),
        };
        if let Some(fault) = &embedded.attributes.fault {
            embedded.news.push(News::Fault(fault.clone()));
        }
        embedded.resume(kept);
        embedded.last_resting_place = embedded.resting_place();
        embedded
    }

    pub const fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// The machine that says which timer and which search are needed.
    pub fn machine(&self) -> &dyn Machine {
        self.activity.machine()
    }

    pub fn game(&self) -> &Game {
        self.machine().game()
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.activity.is_at_rest()
    }

    /// What to show beside the table.
    pub fn fault(&self) -> Option<Fault> {
        if let Some(fault) = self.fault.as_ref().or(self.attributes.fault.as_ref()) {
            return Some(fault.clone());
        }
        // The table tells of other failures. A policy that blocks the engine is for the page's
        // owner to mend, who needs the details.
        let failure = self.activity.failure()?;
        let is_blocked = failure.kind == FailureKind::Blocked;
        is_blocked.then(|| Fault::Engine(failure.clone()))
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn update(&mut self, msg: Msg, env: Env) {
        let is_out_of_date = matches!(msg, Msg::Input(_)) && self.catch_up_with_other_tab();
        match msg {
            // It was meant for a board that has just been replaced.
            _ if is_out_of_date => {}
            Msg::Input(Input::Restart) if !self.activity.is_puzzle() => self.restart(),
            Msg::Input(Input::Undo) if self.can_undo_restart() => self.undo_restart(),
            _ => self.update_activity(msg, env),
        }
        // A game that has just begun may have a computer to move.
        self.update_activity(Msg::Tick, env);

        let place = self.resting_place();
        if place.is_some() && place != self.last_resting_place {
            self.news.push(News::Settled);
        }
        self.last_resting_place = place;
    }

    /// The move that a visitor's input would make, for the page to allow or not.
    pub fn move_of(&self, input: Input, env: Env) -> Option<Move> {
        if !input.may_choose_move() {
            return None;
        }
        let env = self.board_env(env);
        let mut trial = self.activity.clone();
        trial.update(Msg::Tick, env);
        let effects = trial.update(Msg::Input(input), env);
        effects.into_iter().find_map(|effect| match effect {
            Effect::Moved(mv) => Some(mv),
            _ => None,
        })
    }

    fn update_activity(&mut self, msg: Msg, env: Env) {
        let had_failed = self.activity.failure().is_some();
        let effects = self.activity.update(msg, self.board_env(env));
        if effects.iter().any(|it| matches!(it, Effect::Moved(_))) {
            self.fault = None;
        }
        for effect in effects {
            match effect {
                Effect::Changed => self.after_game_changed(),
                Effect::Ended if self.activity.is_puzzle() => self.tell_solved(),
                _ => self.news.push(News::Table(effect)),
            }
        }
        if !had_failed && let Some(failure) = self.activity.failure() {
            self.news.push(News::Fault(Fault::Engine(failure.clone())));
        }
    }

    /// A puzzle may be solved before its game is over.
    fn tell_solved(&mut self) {
        if self.game().outcome().is_some() {
            self.news.push(News::Table(Effect::Ended));
        }
        self.news.push(News::Solved);
    }

    /// The page sets the speed, and the app's other preferences do not reach its preview.
    fn board_env(&self, device: Env) -> Env {
        Env {
            now: device.now,
            reduced_motion: device.reduced_motion,
            speed: self.attributes.look.speed,
            ..Env::default()
        }
    }

    fn resting_place(&self) -> Option<RestingPlace> {
        self.is_at_rest().then(|| RestingPlace {
            position: self.game().position(),
            moves: self.game().moves().len(),
        })
    }

    /// Whether there are at least `moves`, and the computer has made all the later ones.
    fn has_only_computer_moved_since(&self, moves: usize) -> bool {
        let Some(later) = self.game().history().get(moves..) else {
            return false;
        };
        let mut movers = later.iter().filter_map(Position::mover);
        movers.all(|side| self.attributes.is_computer(side))
    }

    fn begin(&mut self, save: Save) {
        self.seed = self.seed.wrapping_add(SEEDS_A_GAME);
        self.activity = Activity::new(&self.attributes, save, self.seed);
        self.game_before_restart = None;
    }

    fn after_game_changed(&mut self) {
        self.fault = None;
        self.store_game();
    }

    fn report(&mut self, fault: Fault) {
        if fault == Fault::CannotSave {
            self.storage_key = None;
        }
        self.news.push(News::Fault(fault.clone()));
        self.fault = Some(fault);
    }
}
