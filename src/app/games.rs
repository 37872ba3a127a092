//! Opening games and keeping them. A game is only ever replaced on screen, never in storage.

use mancala_play::{Mode, Msg as GameMsg};
use mancala_record::{Link, LinkParts, Save, Seat, Settings, Setup};
use yew::prelude::*;

use super::notice::Notice;
use super::{App, Msg, Saving, Screen};
use crate::platform::{Computer, LiveGame, Slot, Watch, address, device, random_id, random_seed};

/// The game in progress.
pub(super) struct OpenGame {
    pub game: LiveGame,
    pub slot: Slot,
    _watch: Watch,
}

impl OpenGame {
    fn new(
        ctx: &Context<App>,
        save: Save,
        slot: Slot,
        settings: &Settings,
        computer: &Computer,
    ) -> Self {
        let game = LiveGame::new(save, Mode::Play, settings.speed, computer.clone());
        let link = ctx.link().clone();
        let _watch = game.watch(move |effects| link.send_message(Msg::Heard(effects.to_vec())));
        Self { game, slot, _watch }
    }

    pub fn at_startup(ctx: &Context<App>, computer: &Computer) -> Self {
        let startup = ctx.props();
        match startup.game.clone() {
            Some((key, save)) => Self::new(ctx, save, Slot::of(key), &startup.settings, computer),
            None => Self::unsaved(ctx, &startup.settings, computer),
        }
    }

    /// A board to stand in until a game is chosen. A person starts, so it waits unstored.
    pub fn unsaved(ctx: &Context<App>, settings: &Settings, computer: &Computer) -> Self {
        let last = &settings.setup;
        let setup = Setup {
            rules: last.rules,
            shuffled: last.shuffled,
            player_two: last.player_two.clone(),
            ..Setup::default()
        };
        Self::new(
            ctx,
            setup.begin(random_id(), random_seed()),
            Slot::default(),
            settings,
            computer,
        )
    }
}

impl App {
    pub(super) fn begin(&mut self, ctx: &Context<Self>, setup: Setup) {
        self.start_game(ctx, setup.begin(random_id(), random_seed()));
        self.change(
            ctx,
            Settings {
                setup,
                ..self.settings.clone()
            },
        );
    }

    pub(super) fn rematch(&mut self, ctx: &Context<Self>) {
        let save = self
            .open
            .game
            .session()
            .save()
            .rematch(random_id(), random_seed());
        self.start_game(ctx, save);
    }

    /// Plays a new game. It takes the place of the open one only if that has nothing to lose.
    pub(super) fn start_game(&mut self, ctx: &Context<Self>, save: Save) {
        let blank = self.open.game.session().save().is_blank();
        let slot = if blank {
            self.open.slot.clone()
        } else {
            Slot::default()
        };
        self.resume(ctx, save, slot);
    }

    pub(super) fn resume(&mut self, ctx: &Context<Self>, save: Save, slot: Slot) {
        self.open = OpenGame::new(ctx, save, slot, &self.settings, &self.computer);
        self.keep_game(ctx);
        self.show(Screen::Play);
    }

    pub(super) fn replay(&mut self, save: Save) {
        let game = LiveGame::new(
            save,
            Mode::Replay,
            self.settings.speed,
            self.computer.clone(),
        );
        game.send(GameMsg::Seek(0));
        self.show(Screen::Replay(game));
    }

    pub(super) fn follow_link(&mut self, ctx: &Context<Self>, fragment: &str) {
        let parts = LinkParts::parse(fragment);
        let (known, unknown): (Vec<&str>, Vec<&str>) =
            parts.names().partition(|name| Link::PARTS.contains(name));
        if let Some(&name) = unknown.first() {
            self.notices
                .show(Notice::UnknownLinkPart(name.into()), ctx.link());
            self.close_sheet();
        }
        if known.is_empty() {
            return;
        }
        match Link::parse(fragment) {
            Ok(link) => self.open_link(ctx, link),
            Err(error) => {
                self.notices.show(Notice::BadLink(error), ctx.link());
                self.close_sheet();
            }
        }
    }

    fn open_link(&mut self, ctx: &Context<Self>, link: Link) {
        let open = self.open.game.session().save().clone();
        let by_post = link.seats == [Seat::Human; 2] && open.link().seats == link.seats;
        // A link that comes back with the friend's answer goes on with the same game.
        if by_post && !open.game.moves().is_empty() && open.leads_to(&link.game) {
            self.resume(
                ctx,
                Save {
                    game: link.game,
                    undone: Vec::new(),
                    ..open
                },
                self.open.slot.clone(),
            );
        } else {
            self.start_game(ctx, Save::from_link(random_id(), link));
        }
    }

    pub(super) fn keep_game(&self, ctx: &Context<Self>) {
        let kept = ctx
            .props()
            .library
            .keep_game(&self.open.slot, self.open.game.session().save());
        ctx.link().send_future(async { Msg::Saved(kept.await) });
    }

    /// Returns whether there is anything new to show.
    pub(super) fn saved(&mut self, ctx: &Context<Self>, result: Result<(), String>) -> bool {
        let saving = if result.is_ok() {
            Saving::Working
        } else {
            Saving::Failing
        };
        let changed = std::mem::replace(&mut self.saving, saving) != saving;
        match result {
            Ok(()) => {
                // A link has done its work once its game is stored; a reload must not start it again.
                address::set_fragment("");
                self.notices.dismiss(&Notice::CannotSave(String::new()));
            }
            Err(cause) => {
                // The address is the one place left where a reload finds the game.
                address::set_fragment(&self.open.game.session().save().link().to_string());
                if changed {
                    self.notices.show(Notice::CannotSave(cause), ctx.link());
                }
            }
        }
        changed
    }

    /// Asks to keep the games for good once there is a finished one, since Firefox asks the user.
    pub(super) fn advise_backup(ctx: &Context<Self>) {
        let (library, link) = (ctx.props().library.clone(), ctx.link().clone());
        wasm_bindgen_futures::spawn_local(async move {
            if !device::ask_to_persist().await && library.is_first_time("eviction").await {
                link.send_message(Msg::Notify(Notice::MayBeEvicted));
            }
        });
    }

    pub(super) fn announce_offline(ctx: &Context<Self>) {
        let library = ctx.props().library.clone();
        ctx.link().send_future_batch(async move {
            library
                .is_first_time("offline")
                .await
                .then_some(Msg::Notify(Notice::OfflineReady))
        });
    }
}
