//! Opening games. A game is only ever replaced on screen, never in storage.

use mancala_games::{Game, Preset, Side, Variant};
use mancala_play::{Machine, Mode, Name, Sentence, Session};
use mancala_protocol::Level;
use mancala_record::{ByLink, Origin, Player, Save, Seat, Settings, Setup};

use super::Shell;
use crate::{Effect, Page, Screen};

impl Shell {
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

    pub(super) fn first_game(&mut self, preset: Preset) {
        let setup = Setup {
            rules: preset.rules(),
            shuffled: preset.rules().favours_first_turn(),
            player_two: Seat::Computer(Level::FIRST).into(),
            ..Setup::default()
        };
        let save = setup.begin(self.fresh_id(), self.rng.u64(..));
        self.start_game(save);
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
        self.resume(save, key.filter(|_| self.session.save().is_blank()));
    }

    /// Shows a game, and stores it in place of what `key` holds.
    pub(super) fn resume(&mut self, save: Save, key: Option<String>) {
        let mut sentences = Sentence::board(&save.game, save.near_side());
        sentences.insert(0, Sentence::Begins(save.game.rules(), save.near_side()));
        self.effects.push(Effect::Say(Name::of(&save), sentences));
        self.put_on_table(save, key);
        self.keep_game();
        self.history.open(Screen::Play);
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
