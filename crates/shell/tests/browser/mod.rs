//! A browser tab for the shell to run in. What a real one does in its own time waits in a queue.

#![allow(dead_code, unused_imports, reason = "each test file uses a part")]

mod actions;

use std::cell::Cell;
use std::collections::VecDeque;

pub use actions::{answer, backup_of, input, storage_of};
pub use mancala_library::{Entries, Read, Restored};
use mancala_play::Msg as TableMsg;
use mancala_protocol::Failure;
use mancala_shell::*;

thread_local! {
    /// Each browser opens a minute after the last, from the noon of 1 March 2025, and draws its own lots.
    static OPENED: Cell<u64> = const { Cell::new(1_740_830_400_000) };
}

/// What becomes of a read or a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Works,
    Fails,
    /// The write is made, but the connection is lost before that is confirmed.
    SeemsToFail,
}

#[derive(Clone, Debug)]
pub struct SavedFile {
    pub name: String,
    pub text: String,
}

pub struct Browser {
    pub shell: Shell,
    pub database: Entries,
    pub tab: Entries,
    pub history: Vec<Address>,
    pub at: usize,
    pub device: Device,
    pub writes_fail: bool,
    pub reads_fail: bool,
    pub network_fails: bool,
    /// Whether the machines of the later screens come only with their download, as in the page.
    pub loads_later_parts: bool,
    /// The effects that have yet to be carried out.
    pub queue: VecDeque<Effect>,
    /// What has come of those that have been, and has yet to reach the shell.
    pub answers: VecDeque<Msg>,
    /// The effects that need no answer.
    pub output: Vec<Effect>,
    pub has_news_for_other_tabs: bool,
    pub downloads: Vec<SavedFile>,
    download: String,
    chosen_file: Vec<u8>,
}

impl Browser {
    pub fn open(fragment: &str) -> Self {
        Self::with_storage(fragment, Entries::new(), Entries::new())
    }

    pub fn with_storage(fragment: &str, database: Entries, tab: Entries) -> Self {
        let mut browser = Self::opening(fragment, database, tab);
        browser.finish();
        browser
    }

    /// One that has not read anything yet.
    pub fn opening(fragment: &str, database: Entries, tab: Entries) -> Self {
        let mut browser = Self {
            shell: Shell::start(Startup::default(), Device::default()).0,
            database,
            tab,
            history: vec![Address {
                fragment: fragment.into(),
                state: None,
            }],
            at: 0,
            device: Device {
                date: OPENED.replace(OPENED.get() + 60_000),
                ..Device::default()
            },
            writes_fail: false,
            reads_fail: false,
            network_fails: false,
            loads_later_parts: false,
            queue: VecDeque::new(),
            answers: VecDeque::new(),
            output: Vec::new(),
            has_news_for_other_tabs: false,
            downloads: Vec::new(),
            download: String::new(),
            chosen_file: Vec::new(),
        };
        browser.begin_reload();
        browser
    }

    /// Cuts short whatever is in the queue.
    pub fn begin_reload(&mut self) {
        self.queue.clear();
        self.answers.clear();
        self.download.clear();
        self.device.date += 1;
        let startup = Startup {
            tab: self.tab.clone(),
            address: self.history[self.at].clone(),
            seed: self.device.date,
            ..Startup::default()
        };
        let (shell, effects) = Shell::start(startup, self.device);
        self.shell = shell;
        self.take(effects);
        if !self.loads_later_parts {
            self.shell.add_later_parts(LaterParts::default());
        }
    }

    /// The same, up to when the page would draw its first screen.
    pub fn reload(&mut self) {
        self.begin_reload();
        while self.shell.is_starting() && self.step() {}
    }

    /// Sends a message, and leaves what follows from it in the queue.
    pub fn post(&mut self, msg: Msg) {
        self.device.date += 1;
        let effects = self.shell.update(msg, self.device);
        self.take(effects);
    }

    pub fn send(&mut self, msg: Msg) {
        self.post(msg);
        self.finish();
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Navigate(Navigation::Push(address)) => self.push(address),
                Effect::Navigate(Navigation::Replace(address)) => self.history[self.at] = address,
                Effect::Remember(key, Some(text)) => drop(self.tab.insert(key, text)),
                Effect::Remember(key, None) => drop(self.tab.remove(&key)),
                Effect::File(FileEffect::AddToDownload(text)) => self.download += &text,
                Effect::File(FileEffect::DiscardDownload) => self.download.clear(),
                Effect::File(FileEffect::SaveDownload(file)) => self.downloads.push(SavedFile {
                    name: file.name,
                    text: std::mem::take(&mut self.download),
                }),
                // The replies of a real worker may be on their way already, so these come all the same.
                Effect::File(FileEffect::StopJob(_)) => {}
                Effect::Navigate(_)
                | Effect::Write(_)
                | Effect::Read(_)
                | Effect::Download(_)
                | Effect::File(_)
                | Effect::Yield => self.queue.push_back(effect),
                Effect::TellOtherTabs => self.has_news_for_other_tabs = true,
                _ => self.output.push(effect),
            }
        }
    }

    fn push(&mut self, address: Address) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(address);
    }

    /// Delivers the next answer, carrying out an effect first if there is none. Returns whether
    /// there was anything to do.
    pub fn step(&mut self) -> bool {
        if self.answers.is_empty() {
            let fails = match self.queue.front() {
                None => return false,
                Some(Effect::Write(_)) => self.writes_fail,
                Some(Effect::Read(_)) => self.reads_fail,
                Some(_) => self.network_fails,
            };
            self.carry_out_next(if fails { Luck::Fails } else { Luck::Works });
        }
        self.deliver_next();
        true
    }

    pub fn deliver_next(&mut self) {
        if let Some(msg) = self.answers.pop_front() {
            self.post(msg);
        }
    }

    pub fn carry_out_next(&mut self, luck: Luck) {
        let result = match luck {
            Luck::Works => Ok(()),
            Luck::Fails | Luck::SeemsToFail => Err(Failure::broken("refused")),
        };
        match self.queue.pop_front() {
            Some(Effect::Navigate(Navigation::Back(entries))) => {
                let entry = self.at.checked_sub(entries);
                self.go_to(entry.expect("the app stays on its site"));
            }
            Some(Effect::Write(changes)) => {
                if luck != Luck::Fails {
                    for (key, text) in changes {
                        match text {
                            Some(text) => self.database.insert(key, text.to_string()),
                            None => self.database.remove(&key),
                        };
                    }
                }
                self.answers.push_back(Msg::Written(result));
            }
            Some(Effect::Read(read)) => {
                let entries = result.map(|()| self.read(&read));
                self.answers.push_back(Msg::Read(entries));
            }
            Some(Effect::Yield) => self.answers.push_back(Msg::GoOn),
            Some(Effect::Download(File::LaterViews)) => {
                if result.is_ok() {
                    self.shell.add_later_parts(LaterParts::default());
                }
                let loaded = result.map(|()| String::new());
                self.answers
                    .push_back(Msg::Downloaded(File::LaterViews, loaded));
            }
            Some(Effect::Download(file)) => {
                let path = format!("{}/../../{}", env!("CARGO_MANIFEST_DIR"), file.path());
                let text = result.map(|()| std::fs::read_to_string(path).unwrap());
                self.answers.push_back(Msg::Downloaded(file, text));
            }
            Some(Effect::File(FileEffect::StartJob(id, job))) => {
                let replies = match result {
                    Ok(()) => mancala_notation::run(&job, Some(&self.chosen_file)),
                    Err(failure) => vec![mancala_protocol::files::FileReply::Failed(failure)],
                };
                let replies = replies.into_iter().map(|reply| Msg::FileReply(id, reply));
                self.answers.extend(replies);
            }
            _ => {}
        }
    }

    fn read(&self, read: &Read) -> Entries {
        let mut found = Entries::new();
        for range in &read.entries {
            let entries = self.database.range(range.clone());
            found.extend(entries.map(|(key, text)| (key.clone(), text.clone())));
        }
        if let Some(range) = &read.keys_only {
            let entries = self.database.range(range.clone());
            found.extend(entries.map(|(key, _)| (key.clone(), String::new())));
        }
        found
    }

    pub fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.step();
        }
    }

    pub fn finish(&mut self) {
        for _ in 0..100_000 {
            if !self.step() {
                return;
            }
        }
        panic!("the shell never comes to rest");
    }

    /// Back or Forward.
    pub fn go_to(&mut self, entry: usize) {
        self.at = entry;
        self.post(Msg::Arrived(self.history[entry].clone()));
    }

    pub fn back(&mut self) {
        self.go_to(self.at - 1);
        self.finish();
    }

    pub fn is_going_back(&self) -> bool {
        let mut effects = self.queue.iter();
        effects.any(|effect| matches!(effect, Effect::Navigate(_)))
    }

    /// Taps a link, and leaves what follows from it in the queue.
    pub fn begin_to_follow(&mut self, fragment: &str) {
        self.push(Address {
            fragment: fragment.into(),
            state: None,
        });
        self.go_to(self.at);
    }

    pub fn follow(&mut self, fragment: &str) {
        self.begin_to_follow(fragment);
        self.finish();
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.at].fragment
    }

    /// Hands a file to whichever dialog is open, and leaves what follows in the queue.
    pub fn choose_file(&mut self, name: &str, contents: impl Into<Vec<u8>>) {
        self.chosen_file = contents.into();
        self.post(Msg::Import(ImportMsg::File(name.into())));
    }

    /// Lets time pass on both clocks, with every tick that the shell asks for.
    pub fn wait(&mut self, millis: f64) {
        let end = self.device.now + millis;
        while self.device.now < end {
            let next = self.shell.next_tick().map_or(end, |time| time.min(end));
            self.device.date += (next - self.device.now).max(0.0) as u64;
            self.device.now = next;
            self.send(Msg::Table(TableMsg::Tick));
        }
    }

    /// Another tab of the same browser.
    pub fn other_tab(&self) -> Self {
        let mut other = Self::opening("", self.database.clone(), Entries::new());
        other.device.date = other.device.date.max(self.device.date + 1);
        other.finish();
        other
    }

    /// Is told of what another tab has written.
    pub fn hear(&mut self, other: &Self) {
        self.database.clone_from(&other.database);
        self.device.date = self.device.date.max(other.device.date);
        self.send(Msg::StorageChanged);
    }
}
