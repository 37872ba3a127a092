//! Two devices, each with one database and two tabs, and one clock for all.

use fastrand::Rng;
use mancala_play::{Input, Msg as TableMsg};
use mancala_shell::*;

use crate::browser::{Browser, Entries, input};

const START: u64 = 1_800_000_000_000;

/// A tab of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub device: usize,
    pub tab: usize,
}

pub struct World {
    pub rng: Rng,
    databases: [Entries; 2],
    tabs: [[Browser; 2]; 2],
    /// Whether each tab has yet to hear of the other's writes.
    is_behind: [[bool; 2]; 2],
    elapsed_ms: u64,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let mut world = Self {
            rng: Rng::with_seed(seed),
            databases: Default::default(),
            tabs: [(); 2].map(|()| [(); 2].map(|()| Browser::open(""))),
            is_behind: Default::default(),
            elapsed_ms: 1_000_000 * seed,
        };
        // The ids that a tab draws then follow from the seed alone.
        for place in Self::places() {
            world.in_tab(place, |tab, _| tab.reload());
        }
        world
    }

    pub fn places() -> impl Iterator<Item = Place> {
        (0..4).map(|n| Place {
            device: n / 2,
            tab: n % 2,
        })
    }

    pub fn any_place(&mut self) -> Place {
        let device = self.rng.usize(..2);
        self.any_tab_of(device)
    }

    pub fn any_tab_of(&mut self, device: usize) -> Place {
        let tab = self.rng.usize(..2);
        Place { device, tab }
    }

    /// Does something in a tab, two seconds after whatever was done last. The other tab hears nothing yet.
    pub fn in_tab<T>(&mut self, place: Place, act: impl FnOnce(&mut Browser, &mut Rng) -> T) -> T {
        self.elapsed_ms += 2_000;
        let tab = &mut self.tabs[place.device][place.tab];
        let date = START + self.elapsed_ms;
        tab.device.now += date.saturating_sub(tab.device.date) as f64;
        tab.device.date = date;
        std::mem::swap(&mut tab.database, &mut self.databases[place.device]);
        let result = act(tab, &mut self.rng);
        std::mem::swap(&mut tab.database, &mut self.databases[place.device]);
        self.elapsed_ms = tab.device.date - START;
        if std::mem::take(&mut tab.has_news_for_other_tabs) {
            self.is_behind[place.device][1 - place.tab] = true;
        }
        result
    }

    /// The same where storage is quick, and the other tab follows at once.
    pub fn quietly<T>(&mut self, place: Place, act: impl FnOnce(&mut Browser, &mut Rng) -> T) -> T {
        let result = self.in_tab(place, |tab, rng| {
            let result = act(tab, rng);
            tab.finish();
            result
        });
        self.settle();
        result
    }

    pub fn hear_news(&mut self, place: Place) {
        if std::mem::take(&mut self.is_behind[place.device][place.tab]) {
            self.in_tab(place, |tab, _| tab.post(Msg::StorageChanged));
        }
    }

    /// Lets the tabs follow each other until none has anything left to write.
    pub fn settle(&mut self) {
        for _ in 0..20 {
            let mut places = Self::places();
            let Some(place) = places.find(|place| self.is_behind[place.device][place.tab]) else {
                return;
            };
            self.hear_news(place);
            self.in_tab(place, |tab, _| tab.finish());
        }
        panic!("the tabs keep writing to each other");
    }

    /// A new tab on a copy of the database, with My games open.
    pub fn look(&self, device: usize) -> Browser {
        look_at(&self.databases[device], START + self.elapsed_ms)
    }
}

pub fn look_at(database: &Entries, date: u64) -> Browser {
    let mut tab = Browser::opening("", database.clone(), Entries::new());
    tab.device.date = date + 1;
    tab.reload();
    tab.send(Msg::OpenDialog(Dialog::Games));
    tab
}

/// Goes to the table, and lets it come to rest.
pub fn go_to_table(tab: &mut Browser) {
    tab.post(Msg::Close);
    tab.post(Msg::Open(Screen::Play));
    tab.post(input(Input::Tap(None)));
    tab.post(Msg::Table(TableMsg::Tick));
    tab.catch_up();
}

/// Tries a move on the screen, and returns whether it was played.
pub fn play_any_move(tab: &mut Browser, rng: &mut Rng) -> bool {
    tab.catch_up();
    let Some(table) = tab.shell.table() else {
        return false;
    };
    let Some(mv) = rng.choice(Vec::from_iter(table.game().legal_moves())) else {
        return false;
    };
    let before = table.game().moves().len();
    tab.post(input(Input::Choose(mv)));
    tab.catch_up();
    tab.moves().len() > before
}
