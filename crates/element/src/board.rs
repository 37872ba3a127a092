//! One element's game, for as long as the element is in a page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Function;
use mancala_app::platform::{LiveGame, Watch, object, state};
use mancala_app::ui::words::Narrator;
use mancala_play::{Aside, Effect, Mode, Msg};
use mancala_record::{Save, Speed};
use mancala_rules::Move;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Node};
use yew::Callback;

use crate::attributes::Attributes;
use crate::mount::Mount;
use crate::view::{Fault, View, ViewProps};
use crate::{Page, shelf};

/// The members of `<mancala-game>`.
#[wasm_bindgen]
pub struct Board(Rc<Open>);

struct Open {
    page: Page,
    element: Element,
    emit: Function,
    attributes: RefCell<Attributes>,
    game: RefCell<Option<(LiveGame, Watch)>>,
    /// The last thing that went wrong, other than an attribute. It shows until the game changes.
    fault: RefCell<Option<Fault>>,
    /// Off once storage has failed, so that the failure is told once and nothing is overwritten.
    saving: Cell<bool>,
    engine_failed: Cell<bool>,
    mount: RefCell<Option<Mount>>,
}

impl Board {
    pub(crate) fn open(
        page: Page,
        element: Element,
        root: &Node,
        emit: Function,
        kept: Option<String>,
    ) -> Self {
        let open = Rc::new(Open {
            attributes: RefCell::new(Attributes::read(&element)),
            mount: RefCell::new(page.0.spares.take(root)),
            page,
            element,
            emit,
            game: RefCell::default(),
            fault: RefCell::default(),
            saving: Cell::default(),
            engine_failed: Cell::default(),
        });
        open.report_attributes();
        open.resume(kept.and_then(|json| Save::from_json(&json).ok()));
        Self(open)
    }
}

#[wasm_bindgen]
impl Board {
    /// The `state` member.
    pub fn state(&self) -> JsValue {
        self.0
            .game()
            .map_or(JsValue::NULL, |game| state::of(game.session().game()))
    }

    /// Plays for whoever is to move, or says why not.
    pub fn play(&self, letter: &str) -> bool {
        let Some(game) = self.0.game() else {
            return false;
        };
        let checked = check(&game, letter);
        match &checked {
            Ok(mv) => game.send(Msg::Play(*mv)),
            Err(fault) => self.0.fail(fault.clone()),
        }
        checked.is_ok()
    }

    /// Undoes as the button does.
    pub fn undo(&self) {
        self.0.game().inspect(|game| game.send(Msg::Undo));
    }

    /// Goes back to the game of the attributes.
    pub fn reset(&self) {
        self.0.reset();
    }

    /// Follows the attributes. The game goes on unless they now describe another.
    pub fn update(&self) {
        let open = &self.0;
        let new = Attributes::read(&open.element);
        let old = open.attributes.replace(new.clone());
        if new.fault != old.fault {
            open.report_attributes();
        }
        if (&new.link, new.mode, &new.storage_key) == (&old.link, old.mode, &old.storage_key) {
            return open.draw();
        }
        open.fault.take();
        let current = open.game().map(|game| game.session().save().clone());
        open.resume(current.filter(|_| new.storage_key == old.storage_key));
    }

    /// Stops the game and frees all that it holds. Returns its save.
    pub fn close(self) -> Option<String> {
        if let Some(mount) = self.0.mount.take() {
            self.0.page.0.spares.give_back(mount);
        }
        let (game, _) = self.0.game.take()?;
        let json = game.session().save().to_json();
        Some(json)
    }
}

fn check(game: &LiveGame, letter: &str) -> Result<Move, Fault> {
    let session = game.session();
    if session.mode() == Mode::Replay {
        return Err(Fault::Replaying);
    }
    let mv = letter
        .parse()
        .ok()
        .and_then(Move::from_letter)
        .ok_or_else(|| Fault::NotAMove(letter.into()))?;
    session
        .game()
        .clone()
        .play(mv)
        .map_err(|cause| Fault::Illegal(mv, cause))?;
    Ok(mv)
}

impl Open {
    fn game(&self) -> Option<LiveGame> {
        self.game.borrow().as_ref().map(|(game, _)| game.clone())
    }

    /// Goes on with `current`, else with the stored game, else begins anew.
    fn resume(self: &Rc<Self>, current: Option<Save>) {
        let attributes = self.attributes.borrow().clone();
        // The stand-in for a game that has a bad attribute must not replace the stored one.
        let key = attributes
            .storage_key
            .as_ref()
            .filter(|_| !matches!(attributes.fault, Some(Fault::Link(_))));
        let stored = key.map_or(Ok(None), |key| shelf::load(key));
        self.saving
            .set(key.is_some() && stored != Err(Fault::CannotSave));
        let candidates = [current, stored.clone().unwrap_or_default()];
        let resumed = candidates
            .into_iter()
            .flatten()
            .find_map(|save| attributes.resume(save));
        self.begin(resumed.unwrap_or_else(|| attributes.fresh_save()));
        if let Err(fault) = stored {
            self.fail(fault);
        }
    }

    fn reset(self: &Rc<Self>) {
        let save = self.attributes.borrow().fresh_save();
        self.fault.take();
        self.keep(&save);
        self.begin(save);
    }

    fn begin(self: &Rc<Self>, save: Save) {
        let mode = self.attributes.borrow().mode;
        let game = LiveGame::new(save, mode, Speed::default(), self.page.0.computer.clone());
        let open = Rc::downgrade(self);
        let watch = game.watch(move |effects| {
            open.upgrade().inspect(|open| open.hear(effects));
        });
        self.game.replace(Some((game, watch)));
        self.draw();
    }

    fn hear(self: &Rc<Self>, effects: &[Effect]) {
        let Some(game) = self.game() else { return };
        let session = game.session();
        let state = || ("state", state::of(session.game()));
        for effect in effects {
            match effect {
                Effect::Moved(mv) => self.emit(
                    "mancala-move",
                    &object(&[("move", mv.to_string().into()), state()]),
                ),
                Effect::Ended => self.emit("mancala-end", &object(&[state()])),
                Effect::Changed => {
                    if self.fault.take().is_some() {
                        self.draw();
                    }
                    self.keep(session.save());
                }
                _ => {}
            }
        }
        // The table shows this failure itself, with its own buttons.
        let failure = session
            .aside()
            .filter(|aside| matches!(aside, Aside::EngineFailed(_)));
        if let (false, Some(aside)) = (self.engine_failed.replace(failure.is_some()), failure) {
            let text = &self.page.text(&self.element);
            self.emit_error(
                Narrator {
                    text,
                    save: session.save(),
                }
                .aside(aside),
            );
        }
    }

    fn keep(self: &Rc<Self>, save: &Save) {
        let key = self.attributes.borrow().storage_key.clone();
        if let Some(Err(fault)) = key
            .filter(|_| self.saving.get())
            .map(|key| shelf::store(&key, save))
        {
            self.saving.set(false);
            self.fail(fault);
        }
    }

    fn fail(self: &Rc<Self>, fault: Fault) {
        self.emit_error(fault.message(&self.page.text(&self.element)));
        self.fault.replace(Some(fault));
        self.draw();
    }

    fn report_attributes(&self) {
        if let Some(fault) = &self.attributes.borrow().fault {
            self.emit_error(fault.message(&self.page.text(&self.element)));
        }
    }

    fn emit_error(&self, message: String) {
        self.emit("mancala-error", &object(&[("message", message.into())]));
    }

    fn emit(&self, name: &str, detail: &JsValue) {
        let _ = self.emit.call2(&JsValue::NULL, &name.into(), detail);
    }

    fn draw(self: &Rc<Self>) {
        let Some(game) = self.game() else { return };
        let attributes = self.attributes.borrow();
        let open = Rc::downgrade(self);
        let props = ViewProps {
            game,
            text: self.page.text(&self.element),
            theme: attributes.theme,
            fault: self
                .fault
                .borrow()
                .clone()
                .or_else(|| attributes.fault.clone()),
            on_reset: Callback::from(move |()| {
                open.upgrade().inspect(|open| open.reset());
            }),
        };
        if let Some(mount) = &mut *self.mount.borrow_mut() {
            mount.show::<View>(props);
        }
    }
}
