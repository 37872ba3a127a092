//! The game on the table. It is only ever replaced on screen, never in storage.

mod following;
mod next_game;
mod starting;

use mancala_library::{Achievement, ReadState, StoredGame, Whereabouts};
use mancala_play::{
    Effect as TableEffect, Env, Input, Machine, Msg as TableMsg, Session, SessionMode,
};
use mancala_protocol::Level;
use mancala_record::{HeadStart, NamedLink, Player, Profile, Save, Setup};
use mancala_rules::{Preset, Side};

use crate::coach::journal;
use crate::context::Context;
use crate::links;
use crate::{Effect, Victory, form};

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
        if !save.is_under_way() || save.helped || self.stored().is_none() {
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
