//! What every feature works with, and how one asks something of another.

use std::collections::VecDeque;

use fastrand::Rng;
use mancala_library::{Library, StoredGame};
use mancala_play::{Effect as TableEffect, Env, Machine, Name, Sentence};
use mancala_record::{Profile, Save, Settings};
use mancala_rules::{Preset, Side};
use mancala_text::{Key, Text};

use crate::downloads::Downloads;
use crate::files::{Export, JobId};
use crate::history::History;
use crate::links::LinkedGame;
use crate::notices::Notices;
use crate::tab_storage::TabStorage;
use crate::{Device, Dialog, Effect, ListStatus, Notice, People, Route, Screen, voice};

/// What one feature asks of another. The shell passes it on.
pub(crate) enum Request {
    /// Put a new game on the table.
    StartGame(Box<Save>),
    /// The same for someone who may never have played.
    StartFirstGame(Box<Save>),
    /// Put a stored game on the table.
    ResumeGame(StoredGame),
    Rematch(Box<Save>),
    OpenLinkedGame(Box<LinkedGame>),
    /// Follow the link of this fragment.
    FollowLink(String),
    /// This player has a new name.
    Renamed(Profile),
    Open(Screen),
    ShowReplay(StoredGame),
    ShowAnalysis(StoredGame),
    ShowReview(StoredGame),
    /// Have My games show this collection, or the whole list.
    ShowInList(Option<String>),
    /// Say in My games what something has come to.
    Report(ListStatus),
    Export(Export),
    StopExport,
}

#[derive(PartialEq, Eq)]
pub(crate) struct Moment {
    route: Route,
    library: u64,
    progress: u64,
}

pub(crate) struct Context {
    pub library: Library,
    pub history: History,
    pub notices: Notices,
    pub downloads: Downloads,
    pub tab: TabStorage,
    device: Device,
    /// The date when the screen was drawn that the player is acting on.
    drawn_on: u64,
    rng: Rng,
    last_job: JobId,
    is_yielding: bool,
    /// Counts the changes that other features follow, apart from those of the route and the library.
    progress: u64,
    effects: Vec<Effect>,
    requests: VecDeque<Request>,
}

impl Context {
    pub fn new(
        library: Library,
        downloads: Downloads,
        tab: TabStorage,
        device: Device,
        rng: Rng,
    ) -> Self {
        let mut context = Self {
            library,
            history: History::default(),
            notices: Notices::default(),
            downloads,
            tab,
            device,
            drawn_on: device.date,
            rng,
            last_job: JobId::default(),
            is_yielding: false,
            progress: 0,
            effects: Vec::new(),
            requests: VecDeque::new(),
        };
        context.set_device(device);
        context
    }

    pub const fn device(&self) -> Device {
        self.device
    }

    pub fn set_device(&mut self, device: Device) {
        self.drawn_on = self.device.date;
        self.device = device;
        self.library.set_time(device.now, device.date);
        self.notices.expire(device.now);
    }

    pub const fn route(&self) -> &Route {
        self.history.route()
    }

    pub fn is_on_table(&self) -> bool {
        self.route().screen == Screen::Play
    }

    pub fn shows_dialog(&self, dialog: Dialog) -> bool {
        self.route().dialog == Some(dialog)
    }

    pub const fn text(&self) -> &Text {
        self.downloads.text()
    }

    pub const fn settings(&self) -> &Settings {
        self.library.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.library.change_settings(&settings);
    }

    pub const fn people(&self) -> People<'_> {
        People::new(&self.library, self.text())
    }

    /// Every game, with those that are at home in the player's language first.
    pub fn games_in_order(&self) -> Vec<Preset> {
        let at_home = self.text().get(Key::GamesFirst);
        let place = |preset: &Preset| at_home.split(' ').position(|name| name == preset.name());
        let mut all = Preset::ALL.to_vec();
        all.sort_by_key(|preset| place(preset).unwrap_or(usize::MAX));
        all
    }

    /// As a record has it.
    pub fn today(&self) -> String {
        self.library.calendar().day(self.device.date)
    }

    /// The days since 1970, on the player's own calendar.
    pub fn day(&self) -> u32 {
        self.library.calendar().days_since_1970(self.device.date)
    }

    /// The same for when the screen was drawn, which may have been before midnight.
    pub fn day_on_screen(&self) -> u32 {
        self.library.calendar().days_since_1970(self.drawn_on)
    }

    pub fn new_id(&mut self) -> String {
        format!("{:x}", self.rng.u64(..))
    }

    pub const fn rng(&mut self) -> &mut Rng {
        &mut self.rng
    }

    pub const fn new_job_id(&mut self) -> JobId {
        self.last_job = self.last_job.next();
        self.last_job
    }

    /// What a table goes by, with the aids of whoever has the device on both sides.
    pub fn env(&self) -> Env {
        let settings = self.settings();
        Env {
            now: self.device.now,
            reduced_motion: self.device.reduced_motion,
            speed: settings.speed,
            aids: [self.people().aids(); 2],
            seating: settings.seating,
        }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.show(notice, self.device.now);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
        self.note_progress();
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Has every feature follow once more, since one has changed in a way that others may see.
    pub const fn note_progress(&mut self) {
        self.progress += 1;
    }

    /// Stays the same for as long as no feature has anything new to follow.
    pub fn moment(&self) -> Moment {
        Moment {
            route: self.route().clone(),
            library: self.library.version(),
            progress: self.progress,
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Has [`Msg::GoOn`](crate::Msg::GoOn) sent once the browser has drawn.
    pub fn ask_to_go_on(&mut self) {
        if !self.is_yielding {
            self.is_yielding = true;
            self.emit(Effect::Yield);
        }
    }

    pub const fn stop_yielding(&mut self) {
        self.is_yielding = false;
    }

    /// Makes a table's sounds and says its news. Other effects are for its owner.
    pub fn present(&mut self, table: &dyn Machine, env: Env, effect: TableEffect) {
        match effect {
            TableEffect::Sound(sound) if !self.device.hidden => {
                if self.settings().sound {
                    let set = self.settings().set_for(table.game().rules().preset());
                    self.emit(Effect::Sound(sound, set));
                }
                if self.settings().vibration {
                    self.emit(Effect::Vibrate(sound));
                }
            }
            TableEffect::Say(sentences) => {
                let view = table.view(env);
                self.say(view.names, view.sun.unwrap_or(Side::South), sentences);
            }
            _ => {}
        }
    }

    /// `sun` is the side that has that emblem.
    pub fn say(&mut self, names: [Name; 2], sun: Side, sentences: Vec<Sentence>) {
        if let Some(speech) = voice::of_table(self, &names, sun, &sentences) {
            self.emit(Effect::Speak(Some(speech)));
        }
        self.emit(Effect::Say(names, sentences));
    }
}
