//! The coach's journal in the library.

use mancala_coach::{Deed, Entry, Journal, Slip};
use mancala_library::Achievement;
use mancala_record::{Origin, Save};
use mancala_rules::Preset;
use mancala_study::Review;

use crate::context::Context;

pub(crate) fn read(player: Option<&str>, ctx: &Context) -> Journal {
    Journal::read(ctx.library.achievements(player).journal())
}

/// Writes down what a player has done, apart from what their journal has heard of already.
pub(crate) fn write(player: Option<&str>, game: Preset, deeds: Vec<Deed>, ctx: &mut Context) {
    if deeds.is_empty() {
        return;
    }
    let journal = read(player, ctx);
    for deed in deeds {
        let entry = Entry {
            time: ctx.device().date,
            day: ctx.day(),
            game,
            deed,
        };
        if journal.lacks(&entry) {
            ctx.library
                .award(player, Achievement::Journal(&entry.to_string()));
        }
    }
}

/// The same for whoever has the device.
pub(crate) fn write_for_holder(game: Preset, deed: Deed, ctx: &mut Context) {
    let holder = ctx.people().holder_id().map(str::to_owned);
    write(holder.as_deref(), game, vec![deed], ctx);
}

/// A game that has just ended, if it counts for its player's rating.
pub(crate) fn write_game(save: &Save, ctx: &mut Context) {
    if let (Some(side), Some(deed)) = (save.lone_human(), Deed::of_game(save)) {
        let player = save.players[side.index()].profile.as_deref();
        write(player, save.game.rules().preset(), vec![deed], ctx);
    }
}

/// The mistakes that a review lists, each for the person here who made it.
pub(crate) fn write_review(save: &Save, review: &Review, ctx: &mut Context) {
    // Other games begin with moves that anyone may have made.
    if save.origin != Origin::Played && save.by_link.is_none() {
        return;
    }
    for mistake in review.costliest() {
        let moves = &review.game().moves()[..=mistake.index];
        let was_played = save.game.moves().starts_with(moves);
        let player = save.players[mistake.side.index()].profile.as_deref();
        let is_known = player.is_some() || save.lone_human() == Some(mistake.side);
        let has_left = player.is_some_and(|id| ctx.people().player(id).is_none());
        if was_played
            && is_known
            && !has_left
            && let Some(case) = review.case(&mistake)
            && let Some(slip) = Slip::of(case, &save.id)
        {
            write(
                player,
                save.game.rules().preset(),
                vec![Deed::Slipped(slip)],
                ctx,
            );
        }
    }
}
