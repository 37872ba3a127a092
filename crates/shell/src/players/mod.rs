//! The dialog of the people who share the device.

mod ladder;
mod people;
mod progress;
mod results;

use mancala_record::{Aids, Colour, Picture, Profile};
use mancala_rules::Preset;

pub use self::ladder::{Ladder, MOST_STARS, Victory};
pub use self::people::People;
pub use self::progress::Progress;
pub use self::results::{Results, WinsAndLosses};
use crate::Dialog;
use crate::context::{Context, Request};

/// Something done to the players. All but the first three are about the one who has the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerMsg {
    Add,
    /// Hand the device to the player of this id.
    Choose(String),
    BringBack(String),
    /// Show or hide the ways to change them.
    Edit(bool),
    Name(String),
    Picture(Picture),
    Colour(Colour),
    /// With no players, only `confirm_taps` and `large_and_clear` are kept, as settings.
    Aids(Aids),
    Remove,
}

pub struct PlayersView<'a> {
    pub people: People<'a>,
    /// Whether the players have been read. Nobody can be added before.
    pub is_known: bool,
    pub is_editing: bool,
    /// Those whose removal can still be undone.
    pub removed: Vec<&'a Profile>,
    /// The game that the holder began last.
    pub own_game: Preset,
    /// Theirs in that game.
    pub ladder: Ladder,
    /// The holder's stars in each other game in which they have any.
    pub other_stars: Vec<(Preset, u8)>,
    pub head_to_head: Vec<(&'a Profile, WinsAndLosses)>,
}

#[derive(Debug, Default)]
pub(crate) struct Players {
    /// The id of the player whom the dialog shows the ways to change.
    editing: Option<String>,
}

impl Players {
    pub fn update(&mut self, msg: PlayerMsg, ctx: &mut Context) {
        match msg {
            PlayerMsg::Add => self.add(ctx),
            PlayerMsg::Choose(id) => self.hand_to(id, ctx),
            PlayerMsg::BringBack(id) => self.bring_back(id, ctx),
            PlayerMsg::Edit(true) => self.editing = ctx.people().holder_id().map(str::to_owned),
            PlayerMsg::Edit(false) => self.editing = None,
            PlayerMsg::Name(name) => self.change(ctx, |player| player.name = name),
            PlayerMsg::Picture(picture) => self.change(ctx, |player| player.picture = picture),
            PlayerMsg::Colour(colour) => self.change(ctx, |player| player.colour = colour),
            PlayerMsg::Aids(aids) if ctx.people().holder().is_none() => {
                ctx.change_settings(|settings| {
                    settings.confirm_taps = aids.confirm_taps;
                    settings.large_and_clear = aids.large_and_clear;
                });
            }
            PlayerMsg::Aids(aids) => self.change(ctx, |player| player.aids = aids),
            PlayerMsg::Remove => self.remove(ctx),
        }
    }

    /// Another tab may hand the device on, and what is typed here must not go to that player.
    pub fn follow(&mut self, ctx: &Context) {
        let is_holder = self.editing.as_deref() == ctx.people().holder_id();
        if !ctx.shows_dialog(Dialog::Players) || !is_holder {
            self.editing = None;
        }
    }

    pub fn view<'a>(&self, ctx: &'a Context, own_game: Preset) -> PlayersView<'a> {
        let people = ctx.people();
        let results = people.results();
        let ladder_of = |preset| Ladder::of(people.progress(), &results, preset);
        let mut other_stars = Vec::new();
        for preset in ctx.games_in_order() {
            let total = ladder_of(preset).total();
            if preset != own_game && total > 0 {
                other_stars.push((preset, total));
            }
        }
        let mut head_to_head = Vec::new();
        for rival in people.rivals() {
            let against = results.against_players.get(&rival.id);
            head_to_head.push((rival, against.copied().unwrap_or_default()));
        }
        PlayersView {
            people,
            is_known: ctx.library.knows_people(),
            is_editing: self.editing.is_some(),
            removed: ctx.library.roster().removed(ctx.device().date).collect(),
            own_game,
            ladder: ladder_of(own_game),
            other_stars,
            head_to_head,
        }
    }

    fn add(&mut self, ctx: &mut Context) {
        let Some(mut player) = ctx.library.new_player() else {
            return;
        };
        let last_typed = ctx.settings().setup.player_one.clone();
        if player.is_first {
            player.aids = ctx.people().aids();
            // It is theirs from now on. Nobody could switch it off for a guest.
            ctx.change_settings(|settings| settings.large_and_clear = false);
        }
        if player.is_first && last_typed.profile.is_none() {
            player.name.clone_from(&last_typed.name);
        }
        ctx.library.keep_player(&player);
        self.hand_to(player.id.clone(), ctx);
        self.editing = Some(player.id.clone());
        ctx.request(Request::Renamed(player));
    }

    fn hand_to(&mut self, id: String, ctx: &mut Context) {
        self.editing = None;
        ctx.change_settings(|settings| settings.player = Some(id));
    }

    fn bring_back(&mut self, id: String, ctx: &mut Context) {
        let date = ctx.device().date;
        let removed = ctx.library.roster().removed(date).find(|one| one.id == id);
        let Some(mut player) = removed.cloned() else {
            return;
        };
        player.removed = None;
        ctx.library.keep_player(&player);
        self.hand_to(id, ctx);
    }

    fn remove(&mut self, ctx: &mut Context) {
        // Only the first of two quick taps finds the player being edited.
        if self.editing.take().is_some() {
            let date = ctx.device().date;
            self.change(ctx, |player| player.removed = Some(date));
        }
    }

    fn change(&self, ctx: &mut Context, change: impl FnOnce(&mut Profile)) {
        let people = ctx.people();
        let Some(earlier) = people.holder() else {
            return;
        };
        let mut player = earlier.clone();
        change(&mut player);
        let is_renamed = people.name_of(&player) != people.name_of(earlier);
        ctx.library.keep_player(&player);
        if is_renamed {
            ctx.request(Request::Renamed(player));
        }
    }
}
