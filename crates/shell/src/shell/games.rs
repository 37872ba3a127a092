//! Opening games. A game is only ever replaced on screen, never in storage.

use mancala_games::{Game, Preset, Side};
use mancala_play::{Ending, Machine, Mode, Name, Sentence, Session};
use mancala_protocol::Level;
use mancala_record::{ByLink, Origin, Player, Save, Seat, Settings, Setup, Starter};
use mancala_text::Key;

use super::Shell;
use crate::{Effect, FormMsg, NewGameForm, Opponent, Page, Screen};

impl Shell {
    /// Every game, with those that are at home in the player's language first.
    pub fn games_in_order(&self) -> Vec<Preset> {
        let (own, mut all) = (self.text.get(Key::GamesFirst), Preset::ALL.to_vec());
        let place = |preset: &Preset| own.split(' ').position(|name| name == preset.name());
        all.sort_by_key(|preset| place(preset).unwrap_or(usize::MAX));
        all
    }

    /// The last answers, or for a newcomer what the welcome offers.
    pub(super) fn fresh_form(&self) -> NewGameForm {
        let mut form = NewGameForm::new(&self.settings.setup);
        if self.is_first_visit && form.setup == Setup::default() {
            form.update(FormMsg::Preset(self.games_in_order()[0]));
            form.update(FormMsg::Opponent(Opponent::Computer(Level::FIRST)));
        }
        form
    }

    pub(super) fn begin(&mut self) {
        let setup = self.form.setup.clone();
        let save = setup.begin(self.fresh_id(), self.rng.u64(..));
        self.start_game(save);
        self.change_settings(Settings {
            setup,
            ..self.settings.clone()
        });
    }

    pub(super) fn rematch(&mut self, save: &Save) {
        let (id, seed) = (self.fresh_id(), self.rng.u64(..));
        if save.game.outcome().is_none() {
            return;
        }
        let name = save.by_link.as_ref().map(ByLink::next_game);
        // The friend's invitation may have come first.
        let begun = (self.library).find_by_link(|by_link| Some(&by_link.game) == name.as_ref());
        match begun.and_then(|game| Some((game.read().ok()?, game.key.clone()))) {
            Some((begun, key)) => self.resume(begun, Some(key)),
            None => self.start_game(save.rematch(id, seed)),
        }
    }

    pub(super) fn quick_game(&mut self, preset: Preset, opponent: Opponent) {
        self.form = self.fresh_form();
        self.form.update(FormMsg::Preset(preset));
        self.form.update(FormMsg::Opponent(opponent));
        self.form.update(FormMsg::Starter(Starter::PlayerOne));
        self.begin();
        self.session.point_at_first_move();
    }

    /// The character above the one whom the player has just beaten.
    pub fn next_opponent(&self) -> Option<Level> {
        let save = self.session.save();
        let has_won = Ending::of(save, save.game.outcome()?) == Ending::Won;
        let beaten = save.seat(save.lone_human()?.opponent()).level()?;
        beaten.next().filter(|_| has_won)
    }

    pub(super) fn play_next_opponent(&mut self) {
        let save = self.session.save();
        if let (Some(level), Some(side)) = (self.next_opponent(), save.lone_human()) {
            self.form.setup = Setup {
                rules: save.game.rules(),
                shuffled: save.shuffled,
                player_one: save.players[side.index()].clone(),
                player_two: Seat::Computer(level).into(),
                ..Setup::default()
            };
            self.begin();
        }
    }

    pub(super) fn play_from(&mut self, game: Game) {
        let (id, save) = (self.fresh_id(), self.with_players_on_screen(game));
        self.start_game(Save { id, ..save });
    }

    /// The game to share, analyse or explain the rules of.
    pub fn save_on_screen(&self) -> Save {
        let game = match self.page() {
            Some(Page::Editor(editor)) => editor.game().unwrap_or(Game::new(editor.rules)),
            Some(Page::Trainer(trainer)) => trainer.game().clone(),
            Some(Page::Analysis(analysis, _)) => analysis.game().clone(),
            Some(Page::Replay(_)) | None => return self.session_on_screen().save().clone(),
        };
        self.with_players_on_screen(game)
    }

    /// `game` between the players of what is being studied, each on their own side. Where those are
    /// strangers, the player has the move against the opponent of their last new game.
    fn with_players_on_screen(&self, game: Game) -> Save {
        let (mover, usual) = (game.position().mover(), &self.settings.setup.player_two);
        let is_ours = |save: &Save| {
            save.origin != Origin::Imported
                && save.players.iter().any(|player| player.seat == Seat::Human)
        };
        let (side, opponent) = match self.page() {
            Some(Page::Analysis(analysis, _)) if is_ours(analysis.save()) => {
                let source = analysis.save();
                return Save {
                    player_one: source.player_one,
                    flipped: source.flipped,
                    ..Save::new(String::new(), game, source.players.clone())
                };
            }
            Some(Page::Editor(editor)) => (editor.mover(), editor.opponent.into()),
            Some(Page::Trainer(_)) => (Side::South, usual.clone()),
            _ => (mover.unwrap_or(Side::South), usual.clone()),
        };
        let mut players = [Player::default(), opponent];
        players.rotate_left(side.index());
        Save {
            player_one: side,
            ..Save::new(String::new(), game, players)
        }
    }

    /// Puts up a board until a game is chosen. A person starts, so it waits unstored.
    pub(super) fn stand_in(&mut self) {
        let mut setup = self.settings.setup.clone();
        (setup.player_one, setup.starter, setup.by_link) = Default::default();
        let mut save = setup.begin(self.fresh_id(), self.rng.u64(..));
        save.date = self.today();
        self.put_on_table(save, None);
    }

    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    pub(super) fn start_game(&mut self, mut save: Save) {
        let key = self.open_key.clone();
        save.date = self.today();
        let is_at_start = save.steps() == 0;
        self.resume(save, key.filter(|_| self.session.save().is_blank()));
        if is_at_start {
            self.session.deal();
        }
    }

    /// Shows a game, and stores it in place of what `key` holds.
    pub(super) fn resume(&mut self, save: Save, key: Option<String>) {
        let mut sentences = Sentence::board(&save.game, save.near_side());
        sentences.insert(0, Sentence::Begins(save.game.rules(), save.near_side()));
        let names = Name::of(&save);
        self.put_on_table(save, key);
        self.keep_game();
        self.history.open(Screen::Play);
        self.voice_table(&names, &sentences);
        self.effects.push(Effect::Say(names, sentences));
    }

    pub(super) fn put_on_table(&mut self, save: Save, key: Option<String>) {
        self.session = Session::new(save, Mode::Play, self.rng.u32(..));
        (self.open_key, self.is_onlooker) = (key, false);
    }

    pub(super) fn today(&self) -> String {
        self.library.calendar.day(self.device.date)
    }

    pub(super) fn fresh_id(&mut self) -> String {
        format!("{:x}", self.rng.u64(..))
    }
}
