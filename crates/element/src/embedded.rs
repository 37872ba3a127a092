//! What an element decides: which game it shows, what it stores, and what it tells the page.

use mancala_games::Move;
use mancala_play::{Effect, Env, Machine, Mode, Msg, Session};
use mancala_protocol::{Failure, FailureKind};
use mancala_record::Save;

use crate::attributes::Attributes;
use crate::fault::Fault;

/// The page's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Failure>;
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure>;
}

/// What has happened since the last [`Embedded::take_news`].
#[derive(Debug, PartialEq)]
pub enum News {
    Table(Effect),
    Fault(Fault),
}

pub struct Embedded<S> {
    pub attributes: Attributes,
    pub session: Session,
    /// The last thing that went wrong, other than an attribute. It shows until the game changes.
    fault: Option<Fault>,
    /// The storage key, until storage has failed: that is told once, and nothing is overwritten.
    key: Option<String>,
    storage: S,
    seed: u32,
    news: Vec<News>,
}

impl<S: Storage> Embedded<S> {
    /// Goes on with `kept` if it began from the same attributes.
    pub fn new(attributes: Attributes, kept: Option<Save>, storage: S, seed: u32) -> Self {
        let mut embedded = Self {
            session: Session::embedded(attributes.fresh_save(), attributes.mode, seed),
            news: Vec::from_iter(attributes.fault.clone().map(News::Fault)),
            attributes,
            fault: None,
            key: None,
            storage,
            seed,
        };
        embedded.resume(kept);
        embedded
    }

    /// What to show beside the table. A policy that blocks the engine is for the page's owner to mend.
    pub fn fault(&self) -> Option<Fault> {
        let blocked = self
            .session
            .failure()
            .filter(|failure| failure.kind == FailureKind::Blocked);
        let engine = blocked.cloned().map(Fault::Engine);
        self.fault
            .clone()
            .or(self.attributes.fault.clone())
            .or(engine)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn update(&mut self, msg: Msg, env: Env) {
        let had_failed = self.session.failure().is_some();
        for effect in self.session.update(msg, env) {
            if effect == Effect::Changed {
                self.keep();
            }
            self.news.push(News::Table(effect));
        }
        if !had_failed && let Some(failure) = self.session.failure() {
            self.news.push(News::Fault(Fault::Engine(failure.clone())));
        }
    }

    /// The move that a script asks for, unless it cannot be played.
    pub fn check(&mut self, letter: &str) -> Option<Move> {
        let mut game = self.session.game().clone();
        let checked = match game.parse_move(letter) {
            _ if self.attributes.mode == Mode::Replay => Err(Fault::Replaying),
            None => Err(Fault::NotAMove(letter.into(), game.position().layout())),
            Some(mv) => game
                .play(mv)
                .map(|()| mv)
                .map_err(|cause| Fault::Illegal(mv, cause)),
        };
        checked.map_err(|fault| self.fail(fault)).ok()
    }

    pub fn reset(&mut self) {
        self.begin(self.attributes.fresh_save());
        self.keep();
    }

    /// Follows the attributes. The game goes on unless they now describe another.
    pub fn set_attributes(&mut self, new: Attributes) {
        let old = std::mem::replace(&mut self.attributes, new.clone());
        let fresh = new.fault.filter(|fault| old.fault.as_ref() != Some(fault));
        self.news.extend(fresh.map(News::Fault));
        let same_key = new.storage_key == old.storage_key;
        if !same_key || (new.link, new.mode) != (old.link, old.mode) {
            self.fault = None;
            self.resume(same_key.then(|| self.session.save().clone()));
        }
    }

    /// Goes on with `current`, else with the stored game, else begins anew.
    fn resume(&mut self, current: Option<Save>) {
        // The stand-in for a game that has a bad attribute must not replace the stored one.
        let is_stand_in = matches!(self.attributes.fault, Some(Fault::Link(_)));
        self.key = self.attributes.storage_key.clone().filter(|_| !is_stand_in);
        let stored = self
            .load()
            .map_err(|fault| self.fail(fault))
            .unwrap_or_default();
        let resumed = current
            .into_iter()
            .chain(stored)
            .find_map(|save| self.attributes.resume(save));
        self.begin(resumed.unwrap_or_else(|| self.attributes.fresh_save()));
    }

    fn begin(&mut self, save: Save) {
        self.seed = self.seed.wrapping_add(1000);
        self.session = Session::embedded(save, self.attributes.mode, self.seed);
    }

    /// A game that cannot be read is moved aside, where the next move will not replace it.
    fn load(&self) -> Result<Option<Save>, Fault> {
        let Some(key) = &self.key else {
            return Ok(None);
        };
        let json = self
            .storage
            .get(&item(key))
            .map_err(|_| Fault::CannotSave)?;
        json.as_deref()
            .map(Save::from_json)
            .transpose()
            .map_err(|error| {
                let copied = self
                    .storage
                    .set(&format!("mancala-game-unreadable:{key}"), json.as_deref());
                let moved = copied.and_then(|()| self.storage.set(&item(key), None));
                moved.map_or(Fault::CannotSave, |()| Fault::Unreadable(error))
            })
    }

    fn keep(&mut self) {
        self.fault = None;
        if let Some(key) = &self.key
            && self
                .storage
                .set(&item(key), Some(&self.session.save().to_json()))
                .is_err()
        {
            self.fail(Fault::CannotSave);
        }
    }

    fn fail(&mut self, fault: Fault) {
        self.key.take_if(|_| fault == Fault::CannotSave);
        self.news.push(News::Fault(fault.clone()));
        self.fault = Some(fault);
    }
}

fn item(key: &str) -> String {
    format!("mancala-game:{key}")
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::collections::BTreeMap;

    use mancala_play::Input;
    use mancala_record::LinkParts;

    use super::*;

    type Items = RefCell<BTreeMap<String, Option<String>>>;

    impl Storage for &Items {
        fn get(&self, key: &str) -> Result<Option<String>, Failure> {
            Ok(self.borrow().get(key).cloned().flatten())
        }

        fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure> {
            self.borrow_mut().insert(key.into(), text.map(Into::into));
            Ok(())
        }
    }

    /// The moves on the board after opening an element and playing one more.
    fn visit(storage: &Items, attributes: &str, letter: &str) -> String {
        let attributes = Attributes::read(&|name| LinkParts::parse(attributes).get(name));
        let mut embedded = Embedded::new(attributes, None, storage, 0);
        let mv = embedded.check(letter).unwrap();
        embedded.update(Msg::Input(Input::Force(mv)), Env::default());
        Move::text(embedded.session.game().moves())
    }

    #[test]
    fn a_stored_game_outlasts_a_bad_attribute_and_a_damaged_one_is_set_aside() {
        let storage = Items::default();
        assert_eq!(visit(&storage, "rules=oware&storage-key=k", "A"), "A");
        assert_eq!(visit(&storage, "rules=owari&storage-key=k", "B"), "B");
        assert_eq!(visit(&storage, "rules=oware&storage-key=k", "a"), "Aa");
        (&storage).set("mancala-game:k", Some("{oops")).unwrap();
        assert_eq!(visit(&storage, "rules=oware&storage-key=k", "C"), "C");
        assert_eq!(
            (&storage).get("mancala-game-unreadable:k"),
            Ok(Some("{oops".into()))
        );
    }
}
