//! Opening games. A game is only ever replaced on screen, never in storage.

use mancala_games::{Game, Preset, Side, Variant};
use mancala_play::{Machine, Mode, Name, Sentence, Session};
use mancala_protocol::Level;
use mancala_record::{Link, LinkParts, Player, Save, Seat, Settings, Setup};

use super::Shell;
use crate::{Effect, Notice, Page, Screen};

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

    pub(super) fn rematch(&mut self) {
        let (id, seed) = (self.fresh_id(), self.rng.u64(..));
        if self.session.game().outcome().is_some() {
            self.start_game(self.session.save().rematch(id, seed));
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

    /// Plays on between the players of the analysed game, if one of them is there to move.
    pub(super) fn play_from(&mut self, game: Game) {
        let source = match self.page() {
            Some(Page::Analysis(analysis)) => analysis.source.as_ref(),
            _ => None,
        };
        let mover = game.position().mover().unwrap_or(Side::South);
        let is_at_the_board = |save: &&Save| save.seat(mover) == Seat::Human;
        let save = match source.filter(is_at_the_board) {
            Some(source) => Save {
                player_one: source.player_one,
                flipped: source.flipped,
                ..Save::new(String::new(), game, source.players.clone())
            },
            None => self.against_usual_opponent(game),
        };
        let id = self.fresh_id();
        self.start_game(Save { id, ..save });
    }

    /// A game in which the player has the move, against the opponent of their last new game.
    pub(super) fn against_usual_opponent(&self, game: Game) -> Save {
        let side = game.position().mover().unwrap_or(Side::South);
        let mut players = [Player::default(), self.settings.setup.player_two.clone()];
        players.rotate_left(side.index());
        Save {
            player_one: side,
            ..Save::new(String::new(), game, players)
        }
    }

    /// Puts up a board until a game is chosen. A person starts, so it waits unstored.
    pub(super) fn stand_in(&mut self) {
        let mut setup = self.settings.setup.clone();
        (setup.player_one, setup.starter) = Default::default();
        let save = setup.begin(self.fresh_id(), self.rng.u64(..));
        self.put_on_table(save, None);
    }

    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    fn start_game(&mut self, save: Save) {
        let key = self.library.open_key.clone();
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
        self.library.open_key = key;
    }

    /// On a `reload`, a link to the game in progress is the app's own.
    pub(super) fn follow_link(&mut self, fragment: &str, reload: bool) {
        let parts = LinkParts::parse(fragment);
        let (known, unknown): (Vec<&str>, Vec<&str>) =
            parts.names().partition(|name| Link::PARTS.contains(name));
        if let Some(&name) = unknown.first() {
            self.notify(Notice::UnknownLinkPart(name.into()));
        }
        let may_be_own = reload && self.library.open_key.is_some();
        let own = may_be_own.then(|| self.session.save().link());
        match Link::parse(fragment) {
            _ if known.is_empty() => {}
            Ok(link) if own.as_ref() == Some(&link) => self.is_game_in_address = true,
            Ok(link) => self.open_link(link),
            Err(error) => {
                self.notify(Notice::BadLink(error));
                self.bad_link = Some(fragment.to_owned());
            }
        }
    }

    fn open_link(&mut self, link: Link) {
        let (mut open, key) = (self.session.save().clone(), self.library.open_key.clone());
        let by_post = link.seats == [Seat::Human; 2] && open.link().seats == link.seats;
        // The link has done its work once its game is stored, and a reload must not start it again.
        self.is_game_in_address = true;
        if by_post && !open.game.moves().is_empty() && open.leads_to(&link.game) {
            // A link that comes back with the friend's answer goes on with the same game.
            (open.game, open.undone) = (link.game, Vec::new());
            self.resume(open, key);
        } else {
            let id = self.fresh_id();
            self.start_game(Save::from_link(id, link));
        }
    }

    pub(super) fn fresh_id(&mut self) -> String {
        format!("{:x}", self.rng.u64(..))
    }
}
