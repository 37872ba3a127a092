//! A browser for the shell to run in. What a real one does in its own time waits in a queue.

#![allow(dead_code, reason = "each test file uses a part")]

use std::cell::Cell;
use std::collections::VecDeque;

use mancala_games::Move;
use mancala_play::{Input, Msg as TableMsg};
use mancala_protocol::{Answer, Evaluation, Failure, Line, Query};
use mancala_record::Save;
use mancala_shell::*;
use mancala_study::{Analysis, AnalysisMsg, Field};

thread_local! {
    /// Each browser opens a minute after the last, from the noon of 1 March 2025, and draws its own lots.
    static OPENED: Cell<u64> = const { Cell::new(1_740_830_400_000) };
}

pub struct Browser {
    pub shell: Shell,
    pub database: Entries,
    pub tab: Entries,
    pub history: Vec<Address>,
    pub at: usize,
    pub device: Device,
    pub storage_fails: bool,
    pub network_fails: bool,
    pub queue: VecDeque<Effect>,
    /// The effects that need no answer.
    pub output: Vec<Effect>,
}

impl Browser {
    pub fn open(fragment: &str) -> Self {
        Self::with_storage(fragment, Entries::new(), Entries::new())
    }

    pub fn with_storage(fragment: &str, database: Entries, tab: Entries) -> Self {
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
            storage_fails: false,
            network_fails: false,
            queue: VecDeque::new(),
            output: Vec::new(),
        };
        browser.reload();
        browser.finish();
        browser
    }

    /// Cuts short whatever is in the queue.
    pub fn reload(&mut self) {
        self.queue.clear();
        self.device.date += 1;
        let mut entries = self.database.clone();
        let keys = Library::current_keys(&entries, &self.tab);
        entries.retain(|key, _| {
            keys.contains(key)
                || Library::FIRST_READ
                    .iter()
                    .any(|prefix| key.starts_with(prefix))
        });
        let startup = Startup {
            entries,
            tab: self.tab.clone(),
            address: self.history[self.at].clone(),
            seed: self.device.date,
            ..Startup::default()
        };
        let (shell, effects) = Shell::start(startup, self.device);
        self.shell = shell;
        self.take(effects);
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
                Effect::Navigate(_)
                | Effect::Write(_)
                | Effect::Read(_)
                | Effect::Download(_)
                | Effect::Yield => self.queue.push_back(effect),
                Effect::TellOtherTabs => {}
                _ => self.output.push(effect),
            }
        }
    }

    fn push(&mut self, address: Address) {
        self.at += 1;
        self.history.truncate(self.at);
        self.history.push(address);
    }

    /// Carries out the next effect of the queue, and returns whether there was one.
    pub fn step(&mut self) -> bool {
        let allowed = |fails: bool| {
            if fails {
                Err(Failure::broken("refused"))
            } else {
                Ok(())
            }
        };
        match self.queue.pop_front() {
            Some(Effect::Navigate(Navigation::Back(entries))) => self.go_to(
                self.at
                    .checked_sub(entries)
                    .expect("the app stays on its site"),
            ),
            Some(Effect::Write(write)) => {
                for (key, text) in write.changes.iter().filter(|_| !self.storage_fails) {
                    self.database.remove(key);
                    self.database
                        .extend(text.clone().map(|text| (key.clone(), text)));
                }
                self.post(Msg::Written(write, allowed(self.storage_fails)));
            }
            Some(Effect::Read(read)) => {
                let mut entries = self.database.clone();
                entries.retain(|key, _| match &read {
                    Read::AllButGames => Library::FIRST_READ
                        .iter()
                        .any(|start| key.starts_with(start)),
                    Read::GameKeys => key.starts_with(Library::GAME_PREFIX),
                    Read::Games(keys) => (&keys[0]..=&keys[keys.len() - 1]).contains(&key),
                    Read::Everything => true,
                });
                self.post(Msg::Read(read, Ok(entries)));
            }
            Some(Effect::Yield) => self.post(Msg::GoOn),
            Some(Effect::Download(file)) => {
                let text = std::fs::read_to_string(format!(
                    "{}/../../{}",
                    env!("CARGO_MANIFEST_DIR"),
                    file.path()
                ))
                .unwrap();
                self.post(Msg::Downloaded(
                    file,
                    allowed(self.network_fails).map(|()| text),
                ));
            }
            other => return other.is_some(),
        }
        true
    }

    pub fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.step();
        }
    }

    pub fn finish(&mut self) {
        while self.step() {}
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

    pub fn follow(&mut self, fragment: &str) {
        self.push(Address {
            fragment: fragment.into(),
            state: None,
        });
        self.go_to(self.at);
        self.finish();
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.at].fragment
    }

    /// Plays moves on the table, letting each be shown.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            let mv = self
                .shell
                .table()
                .unwrap()
                .game()
                .parse_move(&letter.to_string())
                .unwrap();
            self.send(input(Input::Choose(mv)));
            self.catch_up();
        }
    }

    /// Runs the animation out. A clock would tick on.
    pub fn catch_up(&mut self) {
        while let Some(table) = self.shell.table()
            && let Some(time) = table.next_tick()
            && let edges = table.view(self.shell.env()).edges
            && !edges
                .iter()
                .any(|edge| edge.clock.is_some_and(|clock| clock.is_running))
        {
            self.device.now = time;
            self.send(Msg::Table(TableMsg::Tick));
        }
    }

    /// Lets time pass, with every tick that the shell asks for.
    pub fn wait(&mut self, millis: f64) {
        let end = self.device.now + millis;
        while self.device.now < end {
            self.device.now = self.shell.next_tick().map_or(end, |time| time.min(end));
            self.send(Msg::Table(TableMsg::Tick));
        }
    }

    /// The moves on the table.
    pub fn moves(&self) -> String {
        Move::text(self.shell.table().unwrap().game().moves())
    }

    pub fn stored(&self) -> Vec<Save> {
        let games = self
            .database
            .iter()
            .filter(|(key, _)| key.starts_with("game/"));
        games
            .map(|(_, text)| Save::from_json(text).unwrap())
            .collect()
    }

    pub fn stored_moves(&self) -> Vec<String> {
        self.stored()
            .iter()
            .map(|save| Move::text(save.game.moves()))
            .collect()
    }

    /// Another tab of the same browser.
    pub fn other_tab(&self) -> Self {
        Self::with_storage("", self.database.clone(), Entries::new())
    }

    /// Is told of what another tab has written.
    pub fn hear(&mut self, other: &Self) {
        self.database.clone_from(&other.database);
        self.device.date = self.device.date.max(other.device.date);
        self.send(Msg::StorageChanged);
    }

    /// The games that the list shows.
    pub fn listed(&self) -> Vec<Save> {
        let games = self.shell.list.games(&self.shell.library, &self.shell.text);
        games
            .iter()
            .map(|game| game.save().unwrap().clone())
            .collect()
    }

    /// Does something with a game of the list, which opens unless it is open.
    pub fn act(&mut self, action: GameAction, row: usize) {
        if self.shell.route().dialog != Some(Dialog::Games) {
            self.send(Msg::OpenDialog(Dialog::Games));
        }
        let key = self.shell.list.games(&self.shell.library, &self.shell.text)[row]
            .key
            .clone();
        self.send(Msg::List(ListMsg::Game(action, key)));
    }

    pub fn import(&mut self, name: &str, text: &str) {
        self.send(Msg::OpenDialog(Dialog::Import));
        self.send(Msg::Import(ImportMsg::File(
            name.into(),
            Ok(Some(text.into())),
        )));
    }

    /// The file that a message gives.
    pub fn download(&mut self, msg: ListMsg) -> SavedFile {
        self.send(Msg::List(msg));
        let Some(Effect::SaveFile(file)) = self.output.pop() else {
            panic!("no file")
        };
        file
    }

    pub fn restore(&mut self, backup: &str) -> Restored {
        self.send(Msg::OpenDialog(Dialog::Games));
        self.send(Msg::List(ListMsg::Restore(Ok(Some(backup.into())))));
        let Some(ListStatus::Restored(restored)) = self.shell.list.status else {
            panic!("{:?}", self.shell.list.status)
        };
        restored
    }

    pub fn analysis(&self) -> &Analysis {
        let Some(Page::Analysis(analysis, _)) = self.shell.page() else {
            panic!("at {}", self.shell.route())
        };
        analysis
    }

    pub fn comment(&mut self, text: &str) {
        self.send(Msg::Analysis(AnalysisMsg::Typed(
            Field::Comment,
            text.into(),
        )));
    }

    /// The record on the analysis board.
    pub fn record(&self) -> String {
        self.shell.analysed_file().unwrap().text
    }

    pub fn notices(&self) -> Vec<&Notice> {
        self.shell
            .notices
            .iter()
            .map(|(notice, _)| notice)
            .collect()
    }
}

pub fn input(input: Input) -> Msg {
    Msg::Table(TableMsg::Input(input))
}

/// The engine's answer, which rates the legal moves in their order.
pub fn answer(query: &Query) -> Msg {
    let line = |(rank, mv)| Line {
        moves: vec![mv],
        score: -200 * rank,
        exact: false,
    };
    let lines = (0..)
        .zip(query.game().unwrap().legal_moves())
        .map(line)
        .collect();
    Msg::Table(TableMsg::Answer(
        query.clone(),
        Answer::Done(Evaluation {
            lines,
            ..Evaluation::default()
        }),
    ))
}
