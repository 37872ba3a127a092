//! Opening games. A game is only ever replaced on screen, never in storage.

use mancala_games::{Game, Preset, Side};
use mancala_play::{LocalResult, Machine, Name, Sentence, Session, SessionMode};
use mancala_protocol::Level;
use mancala_record::{ByLink, HeadStart, MatchState, Origin, Player, Save, Seat, Settings, Setup};
use mancala_text::Key;

use super::Shell;
use crate::{Effect, FormMsg, Opponent, Page, Screen};

impl Shell {
    /// Every game, with those that are at home in the player's language first.
    pub fn games_in_order(&self) -> Vec<Preset> {
        let (own, mut all) = (self.text.get(Key::GamesFirst), Preset::ALL.to_vec());
        let place = |preset: &Preset| own.split(' ').position(|name| name == preset.name());
        all.sort_by_key(|preset| place(preset).unwrap_or(usize::MAX));
        all
    }

    pub(super) fn begin(&mut self) {
        let setup = self.form.setup.clone();
        let lots = std::mem::replace(&mut self.next_lots, self.rng.u64(..));
        let id = self.fresh_id();
        self.start_game(setup.begin(id, lots));
        let setup = Setup {
            given_start: None,
            ..setup
        };
        self.change_settings(Settings {
            setup,
            ..self.settings.clone()
        });
    }

    pub(super) fn rematch(&mut self, save: &Save) {
        let id = self.fresh_id();
        if save.game.outcome().is_none() {
            return;
        }
        let name = save.by_link.as_ref().map(ByLink::next_game);
        // The friend's invitation may have come first.
        let begun = (self.library).find_by_link(|by_link| Some(&by_link.game) == name.as_ref());
        match begun.and_then(|game| Some((game.read().ok()?, game.key.clone()))) {
            Some((begun, key)) => self.resume(begun, Some(key)),
            None => self.start_game(save.rematch(id)),
        }
    }

    /// The head start to offer for the next game. A match keeps its own, and a link cannot propose one.
    pub fn suggested_head_start(&self) -> Option<HeadStart> {
        let save = self.session.save();
        let may_change = save.match_state() != Some(MatchState::Open) && save.by_link.is_none();
        let has_person = Side::BOTH.iter().any(|&side| save.is_played_here(side));
        // Whoever has beaten a character is offered the next one instead.
        let is_wanted = may_change
            && has_person
            && (self.next_opponent().is_none() || save.head_start() != Some(HeadStart::NONE));
        save.fairer_head_start().filter(|_| is_wanted)
    }

    pub(super) fn rematch_more_fairly(&mut self) {
        if let Some(head_start) = self.suggested_head_start() {
            let id = self.fresh_id();
            self.start_game(self.session.save().rematch_with(Some(head_start), id));
        }
    }

    pub(super) fn quick_game(&mut self, preset: Preset, opponent: Opponent) {
        self.form = self.fresh_form();
        self.edit_form(FormMsg::Preset(preset));
        self.edit_form(FormMsg::Opponent(opponent));
        let setup = &mut self.form.setup;
        (setup.starter, setup.head_start, setup.terms) = Default::default();
        self.begin();
        let is_advanced = matches!(opponent, Opponent::Computer(level) if level > Level::FIRST);
        if !is_advanced && self.aids().hints {
            self.session.point_at_first_move();
        }
    }

    /// The character above the one whom the player has just beaten.
    pub fn next_opponent(&self) -> Option<Level> {
        let save = self.session.save();
        let has_won = LocalResult::of(save, save.game.outcome()?) == LocalResult::Won;
        let beaten = save.seat(save.lone_human()?.opponent()).level()?;
        let is_in_order = match save.match_state() {
            None => has_won,
            Some(MatchState::Won(side)) => save.is_played_here(side),
            Some(MatchState::Open | MatchState::Drawn) => false,
        };
        beaten.next().filter(|_| is_in_order)
    }

    pub(super) fn play_next_opponent(&mut self) {
        let save = self.session.save();
        if let (Some(level), Some(side)) = (self.next_opponent(), save.lone_human()) {
            self.form.setup = Setup {
                rules: save.game.rules(),
                shuffled: save.shuffled,
                player_one: save.players[side.index()].clone(),
                player_two: Seat::Computer(level).into(),
                terms: save.terms,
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
            Some(Page::Editor(editor)) => editor.game().unwrap_or(Game::new(editor.rules())),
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
            Some(Page::Editor(editor)) => (editor.mover(), editor.opponent().into()),
            Some(Page::Trainer(_)) => (Side::South, usual.clone()),
            _ => (mover.unwrap_or(Side::South), usual.clone()),
        };
        let mut players = [
            Player::default(),
            Player {
                profile: None,
                ..opponent
            },
        ];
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
        (setup.player_two.profile, setup.head_start, setup.terms) = Default::default();
        let mut save = setup.begin(self.fresh_id(), self.rng.u64(..));
        save.date = self.today();
        self.put_on_table(save, None);
    }

    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    pub(super) fn start_game(&mut self, mut save: Save) {
        self.seat_players(&mut save);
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
        self.session = Session::new(save, SessionMode::Play, self.rng.u32(..));
        (self.open_key, self.is_onlooker) = (key, false);
    }

    pub(super) fn today(&self) -> String {
        self.library.calendar.day(self.device.date)
    }

    pub(super) fn fresh_id(&mut self) -> String {
        format!("{:x}", self.rng.u64(..))
    }
}
