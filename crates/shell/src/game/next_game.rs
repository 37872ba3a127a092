//! The games that can follow a finished one.

use mancala_games::Side;
use mancala_library::{Library, StoredGame};
use mancala_play::LocalResult;
use mancala_protocol::Level;
use mancala_record::{HeadStart, MatchState, Overview, Save, Seat, Setup};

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
    let [south, north] = last.seats();
    let follows = |game: &Overview| match &game.series {
        Some(series) => series == last.series_id() && game.games_before >= games_so_far,
        // The second release did not name its series.
        None => {
            game.games_before == games_so_far
                && game.preset == last.game.rules().preset()
                && game.seats == [north, south]
                && last.series.is_none()
        }
    };
    let mut games = library.games().filter_map(StoredGame::overview);
    games.any(follows)
}

/// Both players must come to the same game, so it follows the last of their rematches.
fn rematch_by_link(mut last: Save, ctx: &mut Context) -> NextGame {
    while let Some(game) = rematch_here(&last, &ctx.library)
        && let Ok(save) = game.save()
    {
        if save.game.outcome().is_none() {
            return NextGame::Begun(game.clone());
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

fn rematch_here<'a>(last: &Save, library: &'a Library) -> Option<&'a StoredGame> {
    let name = last.by_link.as_ref()?.next_game();
    library.games().find(|game| {
        let by_link = game.overview().and_then(|game| game.by_link.as_ref());
        by_link.is_some_and(|by_link| by_link.game == name)
    })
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
