//! The games that can follow a finished one.

use mancala_library::{Library, StoredGame};
use mancala_play::LocalResult;
use mancala_protocol::Level;
use mancala_record::{HeadStart, MatchState, Overview, Save, Seat, Setup};
use mancala_rules::Side;

use crate::context::Context;

pub enum NextGame {
    New(Box<Save>),
    /// A friend's invitation has come first.
    Begun(StoredGame),
}

pub fn rematch(last: &Save, ctx: &mut Context) -> Option<NextGame> {
    last.game.outcome()?;
    if last.by_link.is_some() {
        return Some(rematch_by_link(last.clone(), ctx));
    }
    let next = seated(last.rematch(ctx.new_id()), last, ctx);
    Some(NextGame::New(next.into()))
}

pub fn fairer_rematch(last: &Save, ctx: &mut Context) -> Option<Save> {
    let head_start = suggested_head_start(last)?;
    let next = last.rematch_with(Some(head_start), ctx.new_id());
    Some(seated(next, last, ctx))
}

/// The score and the head start were between the people of the last game, and hold only for them.
fn seated(mut next: Save, last: &Save, ctx: &Context) -> Save {
    if ctx.people().reseat(&mut next) {
        next.forget_series();
        next.drop_head_start();
    } else if has_series_gone_on(last, &ctx.library) {
        next.forget_series();
    }
    next
}

fn has_series_gone_on(last: &Save, library: &Library) -> bool {
    let games_so_far = last.running_tally().games();
    let mut games = library.games().filter_map(StoredGame::overview);
    let has_later_game = games.any(|game| {
        game.series.as_deref() == Some(last.series_id()) && game.games_before >= games_so_far
    });
    has_later_game || (last.series.is_none() && has_unnamed_rematch(last, library))
}

/// The second release did not name its series, so its rematches are known by their players.
fn has_unnamed_rematch(last: &Save, library: &Library) -> bool {
    let Some(played) = library.game_by_id(&last.id).and_then(StoredGame::overview) else {
        return false;
    };
    let games_so_far = last.running_tally().games();
    let is_swapped = |game: &Overview, side: Side| {
        let (here, there) = (side.index(), side.opponent().index());
        game.seats[here] == played.seats[there]
            && game.names[here] == played.names[there]
            && game.profiles[here] == played.profiles[there]
    };
    let games = library.games().filter_map(StoredGame::overview);
    let mut later_games = games.take_while(|game| game.id != last.id);
    later_games.any(|game| {
        game.series.is_none()
            && game.games_before == games_so_far
            && game.preset == played.preset
            && Side::BOTH.iter().all(|&side| is_swapped(game, side))
    })
}

/// Both players must come to the same game, so it follows the last of their rematches.
fn rematch_by_link(mut last: Save, ctx: &mut Context) -> NextGame {
    while let Some(game) = rematch_here(&last, &ctx.library)
        && let Ok(save) = game.save()
    {
        if save.game.outcome().is_none() {
            bring_back(&game, &mut ctx.library);
            return NextGame::Begun(game);
        }
        last = save;
    }
    let mut next = last.rematch(ctx.new_id());
    // With the id that its links have, a copy that is still unread is recognised later.
    if ctx.library.game_by_id(next.id_in_links()).is_none() {
        next.id = next.id_in_links().to_owned();
    }
    ctx.people().reseat(&mut next);
    NextGame::New(next.into())
}

/// The friend still has one that was deleted here, so the bin counts too.
fn rematch_here(last: &Save, library: &Library) -> Option<StoredGame> {
    let name = last.by_link.as_ref()?.next_game();
    let deletions = library.deletions();
    let deleted = deletions.iter().flat_map(|deletion| &deletion.games);
    let rematch = library.games().chain(deleted).find(|game| {
        let by_link = game.overview().and_then(|game| game.by_link.as_ref());
        by_link.is_some_and(|by_link| by_link.game == name)
    });
    rematch.cloned()
}

fn bring_back(game: &StoredGame, library: &mut Library) {
    for deletion in library.deletions() {
        if deletion.games.iter().any(|other| other.key() == game.key()) {
            library.undelete(&deletion);
        }
    }
}

/// A match keeps its own head start, and a link cannot propose one.
pub fn suggested_head_start(save: &Save) -> Option<HeadStart> {
    let fairer = save.fairer_head_start()?;
    let may_change = save.match_state() != Some(MatchState::Open) && save.by_link.is_none();
    let has_person = Side::BOTH.iter().any(|&side| save.is_played_here(side));
    // Whoever has beaten a character evenly is offered the next one instead.
    let moves_up = next_opponent(save).is_some() && save.head_start() == Some(HeadStart::NONE);
    (may_change && has_person && !moves_up).then_some(fairer)
}

/// The character above the one whom the player has just beaten.
pub fn next_opponent(save: &Save) -> Option<Level> {
    let outcome = save.game.outcome()?;
    let beaten = save.seat(save.lone_human()?.opponent()).level()?;
    let has_won = match save.match_state() {
        None => LocalResult::of(save, outcome) == LocalResult::Won,
        Some(MatchState::Won(side)) => save.is_played_here(side),
        Some(MatchState::Open | MatchState::Drawn) => false,
    };
    if !has_won {
        return None;
    }
    beaten.next()
}

pub fn against_next_opponent(last: &Save, ctx: &mut Context) -> Option<Save> {
    let setup = Setup {
        rules: last.game.rules(),
        shuffled: last.shuffled,
        player_one: last.players[last.lone_human()?.index()].clone(),
        player_two: Seat::Computer(next_opponent(last)?).into(),
        terms: last.terms,
        ..Setup::default()
    };
    let mut next = setup.begin(ctx.new_id(), ctx.rng().u64(..));
    ctx.people().reseat(&mut next);
    Some(next)
}
