//! What a link does to the game that it belongs to. It never takes a move away from a stored one.

use mancala_library::StoredGame;
use mancala_record::{ByLink, NamedLink, Save, Setup, fingerprint};
use mancala_rules::{End, Game, Side};

use super::begins_game;
use super::matching::{Found, LinkMatch};
use crate::context::{Context, Request};
use crate::{Notice, form};

/// A game for the table.
pub struct LinkedGame {
    pub save: Save,
    /// The entry that it goes on from, unless it is new.
    pub made_from: Option<StoredGame>,
    pub shows_last_turn: bool,
}

pub fn open(link: NamedLink, ctx: &mut Context) {
    if link.result.is_some() {
        return open_record(link, ctx);
    }
    if let Some(seating) = link.seating {
        ctx.change_settings(|settings| settings.seating = seating);
    }
    let found = if begins_game(&link) {
        LinkMatch::New
    } else {
        LinkMatch::find(&ctx.library, &link)
    };
    let game = match found {
        LinkMatch::New => new_game(link, ctx),
        LinkMatch::Ambiguous => {
            ctx.notify(Notice::LinkFitsSeveral);
            new_game(link, ctx)
        }
        LinkMatch::Contradicts(found) => {
            ctx.notify(Notice::LinkContradicts);
            supersede(found, link, ctx)
        }
        LinkMatch::Old(found) => {
            ctx.notify(Notice::OldLink);
            LinkedGame {
                save: found.save,
                made_from: Some(found.stored),
                shows_last_turn: false,
            }
        }
        LinkMatch::Crosses(mut found, settled) => {
            found.save.settle_crossing(&settled, &link.link.game);
            LinkedGame {
                save: found.save,
                made_from: Some(found.stored),
                shows_last_turn: true,
            }
        }
        LinkMatch::Same(found) => continued(found, &link),
        LinkMatch::Continues(found) => {
            if moves_for_receiver(&found.save, &link.link.game) {
                ctx.notify(Notice::LinkMovesForYou);
            }
            continued(found, &link)
        }
    };
    ctx.request(Request::OpenLinkedGame(game.into()));
}

/// A game whose result its moves do not give cannot be played on, so it goes to the analysis board.
fn open_record(link: NamedLink, ctx: &mut Context) {
    let id = fingerprint(&link.to_string());
    let game = match ctx.library.game_by_id(&id) {
        Some(known) => known.clone(),
        None => ctx.library.keep(link.into_save(id), None),
    };
    ctx.request(Request::ShowAnalysis(game));
}

/// A rematch takes up the score of the game before it.
fn new_game(link: NamedLink, ctx: &mut Context) -> LinkedGame {
    let id = match &link.id {
        Some(id) if ctx.library.game_by_id(id).is_none() => id.clone(),
        _ => ctx.new_id(),
    };
    let last = ctx.library.games().find(|game| {
        let by_link = game.overview().and_then(|game| game.by_link.as_ref());
        by_link.is_some_and(|by_link| Some(by_link.next_game()) == link.id)
    });
    let shows_last_turn = link.id.is_some();
    let mut save = link.into_save(id);
    if let Some(Ok(last)) = last.map(StoredGame::save) {
        save.follow_in_series(&last);
    }
    offer_in_form(&save, ctx);
    LinkedGame {
        save,
        made_from: None,
        shows_last_turn,
    }
}

/// A link brings the form its set-up, but not its people. A game to look at, or a friend's, brings nothing.
fn offer_in_form(save: &Save, ctx: &mut Context) {
    if save.by_link.is_some() || save.game.outcome().is_some() {
        return;
    }
    let own = &ctx.settings().setup;
    let mut setup = Setup::of(save);
    for (player, own_player) in [
        (&mut setup.player_one, &own.player_one),
        (&mut setup.player_two, &own.player_two),
    ] {
        player.name.clear();
        if player.seat != own_player.seat {
            continue;
        }
        // A new match, with its head start, is for whoever plays it and not for the last players.
        if save.steps() > 0 {
            player.clone_from(own_player);
        } else if save.lone_human().is_some() {
            player.name.clone_from(&own_player.name);
        }
    }
    form::remember(setup, ctx);
}

/// Keeps the stored version of a game, and plays on from the link's with the same notes.
fn supersede(found: Found, link: NamedLink, ctx: &mut Context) -> LinkedGame {
    let mut game = new_game(link, ctx);
    let mut earlier = found.save;
    if game.save.game.restarted() == earlier.game.restarted() {
        game.save.notes = earlier.notes.clone();
        game.save.tally = earlier.tally;
    }
    if let Some(by_link) = &mut earlier.by_link {
        by_link.superseded = true;
        ctx.library.keep(earlier, Some(&found.stored));
    }
    game
}

/// Whether `later` adds a move or a resignation for the player here, who has not made it here.
fn moves_for_receiver(save: &Save, later: &Game) -> bool {
    let Some(own_side) = save.friend().map(Side::opponent) else {
        return false;
    };
    let made_here = save.whole_game();
    let pairs = made_here.moves().iter().zip(later.moves());
    let known_moves = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let mut positions_before_new_moves = later.history().iter().skip(known_moves);
    positions_before_new_moves.any(|position| position.mover() == Some(own_side))
        || later.ended_by().and_then(End::loser) == Some(own_side)
}

/// The stored game with whatever a link that holds all its moves has added.
fn continued(found: Found, link: &NamedLink) -> LinkedGame {
    let mut save = found.save;
    let has_new_steps = save.game != link.link.game;
    // A game that was shared from the table turns out to be played by link.
    if let (None, Some(id), Some(side)) = (&save.by_link, &link.id, link.receiver())
        && has_new_steps
    {
        save.by_link = Some(ByLink::new(id, side.opponent()));
        save.player_one = side;
        save.flipped = false;
    }
    save.continue_with(&link.link.game);
    take_names(&mut save, link);
    LinkedGame {
        save,
        made_from: Some(found.stored),
        shows_last_turn: has_new_steps || link.id.is_some(),
    }
}

/// Each player has the last word on their own name. A link of one's own has no news.
fn take_names(save: &mut Save, link: &NamedLink) {
    let sender = link.receiver().map(Side::opponent);
    for (side, name) in Side::BOTH.into_iter().zip(&link.names) {
        let is_senders_own = sender == Some(side) && save.friend() == Some(side);
        let is_unnamed = save.given_name(side).is_empty();
        if !name.is_empty() && (is_unnamed || is_senders_own) {
            save.players[side.index()].name.clone_from(name);
        }
    }
}
