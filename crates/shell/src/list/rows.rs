//! What My games lists, and in which order.

use std::collections::BTreeMap;

use mancala_library::{Library, StoredGame};
use mancala_text::t;

use super::filter::{Filter, Search};
use crate::context::Context;

/// A line of the list.
#[derive(Clone, Debug)]
pub enum Row {
    Game {
        game: StoredGame,
        /// That of its collection, unless the list is inside that.
        collection_name: Option<String>,
    },
    /// An imported file.
    Collection {
        first: StoredGame,
        name: String,
        games: usize,
        is_unfinished: bool,
    },
}

impl Row {
    /// Stands for one game, or for several of one collection.
    pub(super) fn of(games: &[&StoredGame], is_inside_collection: bool, ctx: &Context) -> Self {
        let first = games[0].clone();
        let id = games[0].collection();
        if let (Some(id), [_, _, ..]) = (id, games) {
            return Self::Collection {
                first,
                name: collection_title(id, ctx),
                games: games.len(),
                is_unfinished: ctx.library.is_collection_unfinished(id),
            };
        }
        let mut collection_name = None;
        if !is_inside_collection {
            collection_name = id.map(|id| collection_title(id, ctx));
        }
        Self::Game {
            game: first,
            collection_name,
        }
    }

    /// Its game, or the first of its games.
    pub const fn game(&self) -> &StoredGame {
        match self {
            Self::Game { game, .. } | Self::Collection { first: game, .. } => game,
        }
    }
}

/// Its name, or else what kind of collection it is.
pub(super) fn collection_title(id: &str, ctx: &Context) -> String {
    match ctx.library.collection_name(id) {
        Some(name) if !name.trim().is_empty() => name,
        _ if id == Library::LAST_ANALYSIS => t!(ctx.text(), GamesLastAnalysis),
        _ => t!(ctx.text(), GamesPasted),
    }
}

/// The games that pass a filter: first those that a friend waits for, then the latest. Those of a
/// collection come together, in the order of their file.
pub(super) fn listed_games<'a>(
    collection: Option<&str>,
    filter: &Filter,
    ctx: &'a Context,
) -> Vec<&'a StoredGame> {
    let mut games: Vec<&StoredGame> = ctx.library.games().collect();
    if collection.is_some() {
        games.retain(|game| game.collection() == collection);
    }
    if !filter.is_empty() {
        // Inside a collection, its name would find every game.
        let mut titles = BTreeMap::new();
        if collection.is_none() {
            for id in games.iter().filter_map(|game| game.collection()) {
                titles
                    .entry(id)
                    .or_insert_with(|| collection_title(id, ctx));
            }
        }
        let search = Search::new(filter, ctx.text(), &titles);
        games.retain(|game| game.overview().is_some_and(|game| search.finds(game)));
    }
    sorted(games)
}

/// The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    can_wait: bool,
    place: usize,
    number_in_file: usize,
}

/// `games` has the latest first.
fn sorted(games: Vec<&StoredGame>) -> Vec<&StoredGame> {
    let mut places_of_collections = BTreeMap::new();
    let mut ranked = Vec::new();
    for (place, game) in games.into_iter().enumerate() {
        let overview = game.overview();
        let mut rank = Rank {
            can_wait: !overview.is_some_and(|game| game.is_awaited),
            place,
            number_in_file: 0,
        };
        if let Some(member) = overview.and_then(|game| game.membership.as_ref()) {
            let first_place = places_of_collections.entry(&member.collection);
            rank.place = *first_place.or_insert(place);
            rank.number_in_file = member.number;
        }
        ranked.push((rank, game));
    }
    ranked.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
    ranked.into_iter().map(|(_, game)| game).collect()
}
