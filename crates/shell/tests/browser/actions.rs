//! What a person does in the app, and what they see there.

use mancala_play::{Input, Msg as TableMsg};
use mancala_protocol::{Answer, Evaluation, Level, Line, Query};
use mancala_record::{NamedLink, Profile, Save, Settings};
use mancala_rules::{Move, Preset};
use mancala_shell::*;
use mancala_study::{Analysis, AnalysisMsg, BoardEntry, Field, Puzzle};

use super::{Browser, Entries, Restored, SavedFile};

impl Browser {
    /// Plays moves on the table, letting each be shown.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            let game = self.shell.table().unwrap().game();
            let mv = game.parse_move(&letter.to_string()).unwrap();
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
            self.device.now = self.device.now.max(time);
            self.post(Msg::Table(TableMsg::Tick));
        }
    }

    /// The game on the table, whichever screen is in front.
    pub fn save(&self) -> &Save {
        self.shell.game_view().session.save()
    }

    /// The moves on the screen.
    pub fn moves(&self) -> String {
        Move::text(self.shell.table().unwrap().game().moves())
    }

    /// The games in the database that are not in the bin, the earliest first.
    pub fn stored(&self) -> Vec<Save> {
        let mut in_bin = Vec::new();
        for (key, text) in &self.database {
            if key.starts_with("bin/") {
                in_bin.extend(serde_json::from_str::<Vec<String>>(text).unwrap());
            }
        }
        let mut saves = Vec::new();
        for (key, text) in &self.database {
            if key.starts_with("game/") && !in_bin.contains(key) {
                saves.push(Save::from_json(text).unwrap());
            }
        }
        saves
    }

    pub fn stored_moves(&self) -> Vec<String> {
        let saves = self.stored().into_iter();
        saves.map(|save| Move::text(save.game.moves())).collect()
    }

    /// The games that the list shows.
    pub fn listed(&self) -> Vec<Save> {
        let games = self.shell.listed_games().into_iter();
        games.map(|game| game.save().unwrap()).collect()
    }

    pub fn status(&self) -> Option<ListStatus> {
        self.shell.activity().status
    }

    /// The message that does something with a game of the list.
    pub fn action(&self, action: GameAction, row: usize) -> Msg {
        let key = self.shell.listed_games()[row].key().to_string();
        Msg::List(ListMsg::Game(action, key))
    }

    /// Sends it, in a list that opens unless it is open.
    pub fn act(&mut self, action: GameAction, row: usize) {
        if self.shell.route().dialog != Some(Dialog::Games) {
            self.send(Msg::OpenDialog(Dialog::Games));
        }
        self.send(self.action(action, row));
    }

    /// The message of Undo delete, if that is offered.
    pub fn undo_of_delete(&self) -> Option<Msg> {
        let deletion = self.shell.list_view().undoable?;
        Some(Msg::List(ListMsg::Undelete(deletion)))
    }

    pub fn undelete(&mut self) {
        self.send(self.undo_of_delete().unwrap());
    }

    pub fn empty_bin(&mut self) {
        self.send(Msg::List(ListMsg::AskToEmptyBin(true)));
        self.send(Msg::List(ListMsg::EmptyBin));
    }

    pub fn open_collection(&self) -> Option<String> {
        Some(self.shell.list_view().collection?.id)
    }

    pub fn collection_name(&self, id: &str) -> Option<String> {
        self.shell.library().collection_name(id)
    }

    pub fn import(&mut self, name: &str, text: &str) {
        self.send(Msg::OpenDialog(Dialog::Import));
        self.choose_file(name, text);
        self.finish();
    }

    /// The file that a message gives.
    pub fn download(&mut self, msg: ListMsg) -> SavedFile {
        self.send(Msg::List(msg));
        self.downloads.pop().expect("a file is saved")
    }

    pub fn back_up(&mut self) -> String {
        self.download(ListMsg::BackUp).text
    }

    /// The same as [`Browser::choose_file`], by Restore.
    pub fn choose_backup(&mut self, backup: &str) {
        self.choose_file("backup.json", backup);
    }

    pub fn restore(&mut self, backup: &str) -> Restored {
        self.send(Msg::OpenDialog(Dialog::Settings));
        self.choose_backup(backup);
        self.finish();
        match self.status() {
            Some(ListStatus::Restored(restored)) => restored,
            other => panic!("{other:?}"),
        }
    }

    pub fn analysis_on_screen(&self) -> Option<&Analysis> {
        match self.shell.screen_state()? {
            ScreenState::Analysis(board) => Some(board.analysis()),
            _ => None,
        }
    }

    pub fn analysis(&self) -> &Analysis {
        let analysis = self.analysis_on_screen();
        analysis.unwrap_or_else(|| panic!("at {}", self.shell.route()))
    }

    pub fn entry(&self) -> &BoardEntry {
        match self.shell.screen_state() {
            Some(ScreenState::Entry(entry)) => entry,
            _ => panic!("at {}", self.shell.route()),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self.shell.screen_state() {
            Some(ScreenState::Training(training)) => training.puzzle().unwrap(),
            _ => panic!("at {}", self.shell.route()),
        }
    }

    pub fn comment(&mut self, text: &str) {
        let typed = AnalysisMsg::Typed(Field::Comment, text.into());
        self.send(Msg::Analysis(typed));
    }

    pub fn set_tag(&mut self, name: &str, value: &str) {
        let typed = AnalysisMsg::Typed(Field::Tag(name.into()), value.into());
        self.send(Msg::Analysis(typed));
    }

    /// The record that the analysis board exports.
    pub fn record(&mut self) -> String {
        self.send(Msg::OpenDialog(Dialog::Export));
        let Some(RecordView::Written { text, .. }) = self.shell.record_view().cloned() else {
            panic!("at {}", self.shell.route())
        };
        self.send(Msg::Close);
        text
    }

    pub fn notices(&self) -> Vec<&Notice> {
        self.shell.notices().collect()
    }

    pub fn settings(&self) -> &Settings {
        self.shell.settings()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.send(Msg::Settings(settings));
    }

    pub fn holder(&self) -> Option<&Profile> {
        self.shell.people().holder()
    }

    pub fn players(&self) -> Vec<Profile> {
        self.shell.people().all().cloned().collect()
    }

    /// Adds a player, who then has the device, and returns their id.
    pub fn add_player(&mut self, name: &str) -> String {
        self.send(Msg::Player(PlayerMsg::Add));
        self.send(Msg::Player(PlayerMsg::Name(name.into())));
        self.holder().unwrap().id.clone()
    }

    /// Those of whoever has the device.
    pub fn stars(&self, preset: Preset, level: Level) -> u8 {
        self.shell.people().ladder(preset).stars(level)
    }

    /// Answers the form, without playing.
    pub fn fill_form(&mut self, answers: impl IntoIterator<Item = FormMsg>) {
        self.send(Msg::OpenDialog(Dialog::NewGame));
        for answer in answers {
            self.send(Msg::Form(answer));
        }
    }

    pub fn form_link(&self) -> NamedLink {
        self.shell.form_view().link
    }

    pub fn begin(&mut self) {
        self.send(Msg::Form(FormMsg::Begin));
    }

    pub fn begin_quickly(&mut self, preset: Preset, opponent: Opponent) {
        self.post(Msg::Form(FormMsg::QuickGame(preset, opponent)));
    }

    pub fn rematch(&mut self) {
        self.send(Msg::Game(GameMsg::Rematch));
    }

    /// Player one wins, by the other's resignation.
    pub fn win(&mut self) {
        self.send(input(Input::Resign(self.save().player_one.opponent())));
        self.catch_up();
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
    let evaluation = Evaluation {
        lines: (0..)
            .zip(query.game().unwrap().legal_moves())
            .map(line)
            .collect(),
        ..Evaluation::default()
    };
    Msg::Table(TableMsg::Answer(query.clone(), Answer::Done(evaluation)))
}

pub fn backup_of(entries: &[(String, String)]) -> String {
    serde_json::json!({ "version": 1, "entries": entries }).to_string()
}

/// The database and the tab's storage of a profile fixture.
pub fn storage_of(profile: &str) -> [Entries; 2] {
    let profile: serde_json::Value = serde_json::from_str(profile).unwrap();
    [&profile["indexedDB"]["entries"], &profile["sessionStorage"]]
        .map(|json| serde_json::from_value(json.clone()).unwrap())
}
