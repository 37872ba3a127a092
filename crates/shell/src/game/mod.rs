//! The game on the table. It is only ever replaced on screen, never in storage.

mod next_game;

use mancala_library::{Achievement, ReadState, StoredGame, Whereabouts};
use mancala_play::{
    Effect as TableEffect, Env, Input, Machine, Msg as TableMsg, Name, Sentence, Session,
    SessionMode,
};
use mancala_protocol::Level;
use mancala_record::{HeadStart, NamedLink, Player, Profile, Save, Setup};
use mancala_rules::{Preset, Side};

use self::next_game::NextGame;
use crate::coach::journal;
use crate::context::Context;
use crate::links::{self, LinkedGame};
use crate::{Effect, Notice, Screen, Victory, form};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameMsg {
    Rematch,
    /// The same with the head start that has been suggested.
    FairerRematch,
    /// Begin the same game against the character after the one who has just been beaten.
    NextOpponent,
    Name(Side, String),
}

pub struct GameView<'a> {
    pub session: &'a Session,
    /// The character above the one whom the player has just beaten.
    pub next_opponent: Option<Level>,
    /// The head start to offer for the next game.
    pub suggested_head_start: Option<HeadStart>,
    pub victory: Option<Victory>,
}

/// What the game on the table is to the library.
#[derive(Debug)]
enum Keeping {
    /// A board stands in while it is unknown whether there is a game to go on with.
    Unread,
    /// There is none, and the first screen offers to begin one.
    Welcome,
    /// The game has been deleted, and a board stands in until there is another.
    Placeholder,
    /// It has nothing to lose, and another tab has taken its entry for a new game.
    Unstored,
    Stored(StoredGame),
    /// It was last changed in another tab, which is then the one to move for the computer.
    Watched(StoredGame),
}

pub(crate) struct OpenGame {
    session: Session,
    keeping: Keeping,
    /// The key of the game that could not be opened, once the player has been told.
    refused_key: Option<String>,
}

impl OpenGame {
    pub fn new(ctx: &mut Context) -> Self {
        let mut game = Self {
            session: Session::new(placeholder(ctx), SessionMode::Play, 0).with_hints(),
            keeping: Keeping::Unread,
            refused_key: None,
        };
        game.tell(TableMsg::Tick, ctx);
        game
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn save(&self) -> &Save {
        self.session.save()
    }

    pub const fn stored(&self) -> Option<&StoredGame> {
        match &self.keeping {
            Keeping::Stored(game) | Keeping::Watched(game) => Some(game),
            Keeping::Unread | Keeping::Welcome | Keeping::Placeholder | Keeping::Unstored => None,
        }
    }

    /// Whether the game to go on with may be about to arrive.
    pub fn is_loading(&self, ctx: &Context) -> bool {
        let has_failed = matches!(ctx.library.opening_state(), ReadState::Failed(_));
        matches!(self.keeping, Keeping::Unread) && !has_failed
    }

    /// Whether no game has been found or begun.
    pub const fn is_first_visit(&self) -> bool {
        matches!(self.keeping, Keeping::Unread | Keeping::Welcome)
    }

    pub const fn is_watched(&self) -> bool {
        matches!(self.keeping, Keeping::Watched(_))
    }

    /// Whether the database has yet to confirm its last change.
    pub fn is_unsaved(&self, ctx: &Context) -> bool {
        self.stored()
            .is_some_and(|game| !ctx.library.has_saved(game))
    }

    pub fn needs_all_games(&self, ctx: &Context) -> bool {
        let Some(game) = self.stored() else {
            return false;
        };
        // The friend's invitation to a rematch may be among them.
        let may_rematch = self.save().by_link.is_some() && self.save().game.outcome().is_some();
        may_rematch || matches!(ctx.library.whereabouts(game), Whereabouts::Unknown)
    }

    /// The game that whoever has the device began last.
    pub fn own_game(&self, ctx: &Context) -> Preset {
        let holder = ctx.people().holder();
        if let Some(preset) = holder.and_then(|player| Preset::from_name(&player.game)) {
            return preset;
        }
        let is_table_theirs = holder.is_none_or(|player| player.is_first);
        if is_table_theirs && !self.is_first_visit() {
            return self.save().game.rules().preset();
        }
        ctx.games_in_order()[0]
    }

    pub fn env(&self, ctx: &Context) -> Env {
        let people = ctx.people();
        Env {
            aids: Side::BOTH.map(|side| people.aids_of(people.player_at(self.save(), side))),
            ..ctx.env()
        }
    }

    pub fn view(&self) -> GameView<'_> {
        GameView {
            session: &self.session,
            next_opponent: next_game::next_opponent(self.save()),
            suggested_head_start: next_game::suggested_head_start(self.save()),
            victory: Victory::of(self.save()),
        }
    }

    pub fn update(&mut self, msg: GameMsg, ctx: &mut Context) {
        match msg {
            GameMsg::Rematch => self.rematch(&self.save().clone(), ctx),
            GameMsg::FairerRematch => {
                if let Some(save) = next_game::fairer_rematch(self.save(), ctx) {
                    let starter = ctx.settings().setup.starter;
                    let setup = Setup::of(&save);
                    form::remember(Setup { starter, ..setup }, ctx);
                    self.start(save, ctx);
                }
            }
            GameMsg::NextOpponent => {
                if let Some(save) = next_game::against_next_opponent(self.save(), ctx) {
                    form::remember(Setup::of(&save), ctx);
                    self.start(save, ctx);
                }
            }
            GameMsg::Name(side, name) => {
                self.session
                    .edit_save(|save| save.players[side.index()].name = name);
                self.keep(ctx);
            }
        }
    }

    pub fn tell(&mut self, msg: TableMsg, ctx: &mut Context) {
        let env = self.env(ctx);
        for effect in self.session.update(msg, env) {
            match effect {
                TableEffect::Changed => self.keep(ctx),
                TableEffect::Ended => self.note_end(ctx),
                effect if ctx.is_on_table() => ctx.present(&self.session, env, effect),
                _ => {}
            }
        }
    }

    /// Shows the game as it was last saved, here or in another tab, and stops its clocks while
    /// nobody can move.
    pub fn follow(&mut self, ctx: &mut Context) {
        match self.stored().cloned() {
            Some(game) => self.follow_stored(&game, ctx),
            None => self.look_for_game(ctx),
        }
        if !ctx.is_on_table() || ctx.route().dialog.is_some() || ctx.device().hidden {
            self.pause(ctx);
        }
    }

    fn follow_stored(&mut self, game: &StoredGame, ctx: &mut Context) {
        match ctx.library.whereabouts(game) {
            Whereabouts::Unchanged => self.yield_to_restored(game, ctx),
            Whereabouts::Unknown => {}
            Whereabouts::Replaced(later) => self.take_up(later, ctx),
            Whereabouts::InBin => self.put_on_table(placeholder(ctx), Keeping::Placeholder, ctx),
            Whereabouts::Missing if game.is_blank() => self.keeping = Keeping::Unstored,
            Whereabouts::Missing => ctx.library.write_back_game(game),
        }
    }

    /// A restore puts its game in progress in the place of one that has not begun.
    fn yield_to_restored(&mut self, game: &StoredGame, ctx: &mut Context) {
        if let Some(restored) = ctx.library.game_to_resume().cloned()
            && restored.key() != game.key()
            && game.is_blank()
        {
            self.take_up(restored, ctx);
        }
    }

    fn look_for_game(&mut self, ctx: &mut Context) {
        if matches!(self.keeping, Keeping::Unstored) {
            if let Some(game) = ctx.library.game_by_id(&self.save().id) {
                self.take_up(game.clone(), ctx);
            }
            return;
        }
        let is_opening = matches!(self.keeping, Keeping::Unread);
        let state = ctx.library.opening_state();
        if is_opening && state == ReadState::Unread {
            return;
        }
        let is_read = state == ReadState::Read;
        if let Some(game) = ctx.library.game_to_resume().cloned() {
            self.take_up(game, ctx);
        }
        if is_opening {
            self.take_over();
        }
        if is_read && matches!(self.keeping, Keeping::Unread) {
            self.put_on_table(placeholder(ctx), Keeping::Welcome, ctx);
        }
    }

    /// Shows a save that this table has not made.
    fn take_up(&mut self, game: StoredGame, ctx: &mut Context) {
        if self.refused_key.as_deref() == Some(game.key()) {
            return;
        }
        let save = match game.save() {
            Ok(save) => save,
            Err(error) => {
                self.refused_key = Some(game.key().to_string());
                return ctx.notify(Notice::GameSetAside(error));
            }
        };
        ctx.library.note_open(&game);
        if game.is_from_this_tab() {
            self.put_on_table(save, Keeping::Stored(game), ctx);
        } else {
            self.put_on_table(save, Keeping::Watched(game), ctx);
        }
    }

    /// Makes this the tab that moves for the computer.
    pub fn take_over(&mut self) {
        if let Keeping::Watched(game) = &self.keeping {
            self.keeping = Keeping::Stored(game.clone());
        }
    }

    pub fn pause(&mut self, ctx: &mut Context) {
        if self.session.is_timed() && !self.session.is_paused() {
            let env = self.env(ctx);
            self.session.update(TableMsg::Input(Input::Pause), env);
            self.keep(ctx);
        }
    }

    /// To take an unfinished game against the computer to the analysis board or the editor is help,
    /// and so is an answer of Best move.
    pub fn note_help(&mut self, ctx: &mut Context) {
        let save = self.save();
        let has_begun = save.steps() > 0 || save.shuffled;
        let is_under_way = has_begun && save.game.outcome().is_none();
        if !is_under_way || save.helped || self.stored().is_none() {
            return;
        }
        self.session.note_help();
        if self.save().helped {
            self.keep(ctx);
        }
    }

    /// The game on the table takes up a player's new name. Other games keep the one that they had.
    pub fn rename(&mut self, player: &Profile, ctx: &mut Context) {
        let people = ctx.people();
        let is_theirs = |&side: &Side| {
            let seated = people.player_at(self.save(), side);
            seated.is_some_and(|seated| seated.id == player.id)
        };
        let Some(side) = Side::BOTH.into_iter().find(is_theirs) else {
            return;
        };
        let seated = people.seated(player);
        self.session
            .edit_save(|save| save.players[side.index()] = seated);
        if self.stored().is_some() {
            self.keep(ctx);
        }
    }

    /// Its link has been handed to someone.
    pub fn note_sent(&mut self, ctx: &mut Context) {
        let save = self.save();
        let has_id_in_link = save.by_link.is_none() && NamedLink::of(save).id.is_some();
        if save.is_unsent() {
            self.session.edit_save(Save::mark_shared);
        } else if has_id_in_link && !save.is_named_in_links {
            self.session.edit_save(|save| save.is_named_in_links = true);
        } else {
            return;
        }
        self.keep(ctx);
        // The table now waits for the friend, and says so.
        self.tell(TableMsg::Tick, ctx);
    }

    /// The link that brings the game back to this player.
    pub fn own_link(&self) -> String {
        links::for_oneself(self.save()).to_string()
    }

    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    pub fn start(&mut self, mut save: Save, ctx: &mut Context) {
        if let Some(game) = self.stored()
            && game.is_blank()
        {
            ctx.library.discard(game);
        }
        save.date = ctx.today();
        let is_at_start = save.steps() == 0;
        self.play(save, None, ctx);
        if is_at_start {
            self.session.deal();
        }
    }

    /// The same with an arrow that points at a good first move, if the player has hints.
    pub fn start_first_game(&mut self, save: Save, ctx: &mut Context) {
        self.start(save, ctx);
        if ctx.people().aids().hints {
            self.session.point_at_first_move();
        }
    }

    pub fn resume(&mut self, game: StoredGame, ctx: &mut Context) {
        if self.stored().map(StoredGame::key) == Some(game.key()) {
            ctx.history.open(Screen::Play);
        } else if let Ok(save) = game.save() {
            self.play(save, Some(game), ctx);
        }
    }

    pub fn rematch(&mut self, last: &Save, ctx: &mut Context) {
        match next_game::rematch(last, ctx) {
            Some(NextGame::New(save)) => self.start(*save, ctx),
            Some(NextGame::Begun(game)) => self.resume(game, ctx),
            None => {}
        }
    }

    pub fn open_linked(&mut self, linked: LinkedGame, ctx: &mut Context) {
        match linked.made_from {
            Some(game) => self.play(linked.save, Some(game), ctx),
            None => self.start(linked.save, ctx),
        }
        if linked.shows_last_turn {
            self.tell(TableMsg::Input(Input::ShowAgain), ctx);
        }
    }

    /// Shows and announces a game, and stores it in place of the save that it was made from.
    fn play(&mut self, mut save: Save, made_from: Option<StoredGame>, ctx: &mut Context) {
        if made_from.is_none() {
            claim(&mut save, ctx);
        }
        let game = ctx.library.keep(save.clone(), made_from.as_ref());
        ctx.library.note_played(&game);
        ctx.history.open(Screen::Play);

        let mut sentences = vec![Sentence::Begins(save.game.rules(), save.near_side())];
        sentences.extend(Sentence::board(&save.game, save.near_side()));
        ctx.say(Name::of(&save), save.player_one, sentences);
        self.put_on_table(save, Keeping::Stored(game), ctx);
    }

    fn put_on_table(&mut self, save: Save, keeping: Keeping, ctx: &mut Context) {
        self.session = Session::new(save, SessionMode::Play, ctx.rng().u32(..)).with_hints();
        self.keeping = keeping;
        ctx.note_progress();
        // The computer may be the one to move.
        self.tell(TableMsg::Tick, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if self.stored().is_none() {
            self.session.edit_save(|save| claim(save, ctx));
        }
        let game = ctx.library.keep(self.save().clone(), self.stored());
        ctx.library.note_played(&game);
        self.keeping = Keeping::Stored(game);
    }

    fn note_end(&self, ctx: &mut Context) {
        // Firefox asks the user, so this waits until there is a finished game to keep.
        ctx.emit(Effect::AskToPersist);
        let save = self.save();
        journal::write_game(save, ctx);
        if let Some(victory) = Victory::of(save) {
            let preset = save.game.rules().preset();
            let stars = Achievement::Stars(preset, victory.level, victory.stars());
            let winner = save.players[victory.side.index()].profile.as_deref();
            ctx.library.award(winner, stars);
        }
    }
}

/// A board to show until a game is chosen. A person starts, so it waits unstored.
fn placeholder(ctx: &mut Context) -> Save {
    let last = ctx.settings().setup.clone();
    let mut setup = Setup {
        player_two: Player::from(last.player_two.seat),
        ..Setup::default()
    };
    setup.set_options(last.options());
    let mut save = setup.begin(ctx.new_id(), ctx.rng().u64(..));
    save.date = ctx.today();
    save
}

/// Gives a new game of one person to whoever has the device. It becomes the own game of all who play it.
fn claim(save: &mut Save, ctx: &mut Context) {
    if !ctx.library.knows_people() && ctx.people().holder().is_none() {
        return ctx.library.leave_unclaimed(save);
    }
    ctx.people().seat_holder(save);
    let game = save.game.rules().preset().name();
    for side in Side::BOTH {
        if let Some(player) = ctx.people().player_at(save, side)
            && player.game != game
        {
            let player = Profile {
                game: game.to_owned(),
                ..player.clone()
            };
            ctx.library.keep_player(&player);
        }
    }
}
