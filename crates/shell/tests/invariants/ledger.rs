//! Random things that a person types, plays and earns, and a record of what must then be kept.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use mancala_play::Input;
use mancala_protocol::Level;
use mancala_record::{Settings, Speed, Theme};
use mancala_rules::{Move, Preset, Side};
use mancala_shell::*;
use mancala_study::{AnalysisMsg, Field};

use crate::browser::{Browser, input};
use crate::world::{go_to_table, play_any_move};

/// Every text that is typed is a word that no other has in it, such as `w17x`.
#[derive(Debug, Default)]
pub struct Ledger {
    words_made: usize,
    /// The words that must be in some game.
    pub words: BTreeSet<String>,
    /// The moves that some game must begin with.
    lines: BTreeSet<String>,
    /// Where two edits of one thing meet, the later one counts.
    player_names: BTreeMap<String, String>,
    collection_names: BTreeMap<String, String>,
    theme: Option<Theme>,
    speed: Option<Speed>,
    sound: Option<bool>,
    /// The winner, if the tab knew who had the device.
    wins: BTreeSet<(Option<String>, Level)>,
    /// How many games have been rated.
    rated_games: usize,
}

impl Ledger {
    /// Those of two devices begin far apart, so that their words differ.
    pub fn beginning_at(words_made: usize) -> Self {
        Self {
            words_made,
            ..Self::default()
        }
    }

    pub fn new_word(&mut self) -> String {
        self.words_made += 1;
        format!("w{}x", self.words_made)
    }

    pub fn size(&self) -> usize {
        self.words.len() + self.lines.len() + self.wins.len() + self.player_names.len()
    }

    /// Does one thing, as far as the tab lets it be done without waiting for storage.
    pub fn do_something(&mut self, tab: &mut Browser, rng: &mut Rng) {
        match rng.u8(..14) {
            0 => self.begin_game(tab),
            1..4 => self.play(tab, rng),
            4 => self.win(tab, rng),
            5..9 => self.annotate(tab, rng),
            9 => self.change_a_setting(tab, rng),
            10 | 11 => self.edit_players(tab, rng),
            _ => self.rename_collection(tab, rng),
        }
    }

    /// The player has deleted a game, of which this was the JSON.
    pub fn forget(&mut self, game: &str, moves: &str) {
        self.words.retain(|word| !game.contains(word));
        self.lines.retain(|line| !moves.starts_with(line));
    }

    fn begin_game(&mut self, tab: &mut Browser) {
        tab.post(Msg::Close);
        tab.begin_quickly(Preset::Oware, Opponent::Friend);
    }

    fn play(&mut self, tab: &mut Browser, rng: &mut Rng) {
        go_to_table(tab);
        if play_any_move(tab, rng) {
            self.lines.insert(tab.moves());
        }
    }

    fn win(&mut self, tab: &mut Browser, rng: &mut Rng) {
        let level = rng.choice(Vec::from_iter(Level::all())).unwrap();
        tab.post(Msg::Close);
        tab.begin_quickly(Preset::Kalah, Opponent::Computer(level));
        let winner = tab.holder().map(|player| player.id.clone());
        tab.post(input(Input::Resign(Side::North)));
        // A link that was waiting may have taken the table.
        if Victory::of(tab.save()).is_some_and(|victory| victory.level == level) {
            self.wins.insert((winner, level));
            self.rated_games += 1;
        }
    }

    fn annotate(&mut self, tab: &mut Browser, rng: &mut Rng) {
        if tab.analysis_on_screen().is_none() || rng.bool() {
            tab.post(Msg::OpenDialog(Dialog::Games));
            let count = tab.listed().len();
            if count == 0 {
                return;
            }
            tab.post(tab.action(GameAction::Analyse, rng.usize(..count.min(4))));
        }
        tab.post(Msg::Close);
        let Some(analysis) = tab.analysis_on_screen() else {
            return;
        };
        let field = match rng.choice(["", "", "Event", "Site", "Date", "North"]) {
            Some("") | None => Field::Comment,
            Some(tag) => Field::Tag(tag.to_owned()),
        };
        let earlier = analysis.text(&field).to_owned();
        let word = self.new_word();
        let mut typed = word.clone();
        if rng.bool() {
            typed = format!("{earlier} {word}");
        } else {
            self.words.retain(|word| !earlier.contains(word));
        }
        tab.post(Msg::Analysis(AnalysisMsg::Typed(field, typed)));
        self.words.insert(word);
    }

    fn change_a_setting(&mut self, tab: &mut Browser, rng: &mut Rng) {
        let earlier = tab.settings().clone();
        let mut settings: Settings = earlier.clone();
        match rng.u8(..3) {
            0 => settings.theme = rng.choice(Theme::ALL).unwrap(),
            1 => settings.speed = rng.choice(Speed::ALL).unwrap(),
            _ => settings.sound = !settings.sound,
        }
        if settings.theme != earlier.theme {
            self.theme = Some(settings.theme);
        } else if settings.speed != earlier.speed {
            self.speed = Some(settings.speed);
        } else if settings.sound != earlier.sound {
            self.sound = Some(settings.sound);
        }
        tab.post(Msg::Settings(settings));
    }

    fn edit_players(&mut self, tab: &mut Browser, rng: &mut Rng) {
        // A new name shows in the game on the table, in place of what has been typed there.
        self.begin_game(tab);
        tab.post(Msg::OpenDialog(Dialog::Players));
        match rng.choice(tab.players()) {
            Some(player) if rng.u8(..3) > 0 => tab.post(Msg::Player(PlayerMsg::Choose(player.id))),
            _ => tab.post(Msg::Player(PlayerMsg::Add)),
        }
        if let Some(id) = tab.holder().map(|player| player.id.clone()) {
            let name = self.new_word();
            tab.post(Msg::Player(PlayerMsg::Name(name.clone())));
            self.player_names.insert(id, name);
        }
    }

    fn rename_collection(&mut self, tab: &mut Browser, rng: &mut Rng) {
        tab.post(Msg::OpenDialog(Dialog::Games));
        let memberships = tab.listed().into_iter().filter_map(|save| save.membership);
        if let Some(member) = rng.choice(Vec::from_iter(memberships)) {
            let name = self.new_word();
            let open = ListMsg::Collection(Some(member.collection.clone()));
            tab.post(Msg::List(open));
            tab.post(Msg::List(ListMsg::Rename(name.clone())));
            self.collection_names.insert(member.collection, name);
        }
    }

    /// `tab` has My games open.
    pub fn check(&self, mut tab: Browser, context: &str) {
        let saves = tab.listed();
        let all_games = String::from_iter(saves.iter().map(|save| save.to_json()));
        for word in &self.words {
            assert!(all_games.contains(word), "{context}: {word} is lost");
        }
        for line in &self.lines {
            let mut played = saves.iter().map(|save| Move::text(save.game.moves()));
            let is_kept = played.any(|moves| moves.starts_with(line));
            assert!(is_kept, "{context}: the moves {line} are lost");
        }
        for member in saves.iter().filter_map(|save| save.membership.as_ref()) {
            if let Some(name) = self.collection_names.get(&member.collection) {
                let kept = tab.collection_name(&member.collection);
                assert_eq!(kept.as_ref(), Some(name), "{context}: a collection's name");
            }
        }
        let players = tab.players();
        for (id, name) in &self.player_names {
            let kept = players.iter().find(|player| player.id == *id);
            let kept = kept.map(|player| &player.name);
            assert_eq!(kept, Some(name), "{context}: a player's name");
        }
        let settings = tab.settings();
        let kept = (settings.theme, settings.speed, settings.sound);
        let chosen = (
            self.theme.unwrap_or(kept.0),
            self.speed.unwrap_or(kept.1),
            self.sound.unwrap_or(kept.2),
        );
        assert_eq!(kept, chosen, "{context}: the settings");

        let rated_games = rated_games_of_all(&mut tab);
        assert!(
            rated_games >= self.rated_games,
            "{context}: a rated game is lost"
        );
        let stars = stars_of_all(&mut tab);
        for (winner, level) in &self.wins {
            let mut holders = stars.iter().filter(|(_, beaten)| beaten == level);
            let is_kept = holders.any(|(holder, _)| winner.is_none() || holder == winner);
            assert!(
                is_kept,
                "{context}: the stars of {winner:?} at {level} are lost"
            );
        }
    }
}

fn rated_games_of_all(tab: &mut Browser) -> usize {
    let rated_games = |tab: &Browser| tab.shell.train_view().rating.trend().len();
    tab.send(Msg::Open(Screen::Train(Some(Preset::Kalah))));
    let players = tab.players();
    if players.is_empty() {
        return rated_games(tab);
    }
    let mut count = 0;
    for player in players {
        tab.send(Msg::Player(PlayerMsg::Choose(player.id)));
        count += rated_games(tab);
    }
    count
}

/// Who has all three stars against which level.
pub fn stars_of_all(tab: &mut Browser) -> BTreeSet<(Option<String>, Level)> {
    let mut holders = Vec::from_iter(tab.players().into_iter().map(|player| Some(player.id)));
    if holders.is_empty() {
        holders.push(None);
    }
    let mut stars = BTreeSet::new();
    for holder in holders {
        if let Some(id) = &holder {
            tab.send(Msg::Player(PlayerMsg::Choose(id.clone())));
        }
        for level in Level::all().filter(|&level| tab.stars(Preset::Kalah, level) == 3) {
            stars.insert((holder.clone(), level));
        }
    }
    stars
}
