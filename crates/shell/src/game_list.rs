//! The state of "My games", and what it lists.

use std::collections::BTreeMap;

use mancala_protocol::Failure;
use mancala_record::DataError;
use mancala_text::Text;

use crate::{Entries, Export, FileText, Filter, Library, Restored, StoredGame};

const PAGE: usize = 30;

/// Something to do with one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Resume,
    Replay,
    Analyse,
    Review,
    Rematch,
    Export,
    Delete,
}

/// Something done in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListMsg {
    /// For the game of this key.
    Game(GameAction, String),
    Filter(Filter),
    /// Look into the collection of this id, or leave it.
    Collection(Option<String>),
    /// Give the open collection this name.
    Rename(String),
    DeleteCollection(String),
    /// Bring back what was deleted last.
    Undelete,
    More,
    /// Export the games that are listed, with all of any collection among them.
    Export,
    CancelExport,
    BackUp,
    Restore(FileText),
}

/// What the last action came to. A number counts games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListStatus {
    Deleted(usize),
    Undeleted(usize),
    /// Of the games in a file, this many were not here yet.
    Imported(usize),
    Exported {
        games: usize,
        unreadable: usize,
    },
    BackedUp,
    Restored(Restored),
    NotABackup(DataError),
    CannotOpen(DataError),
    /// Fair play rules out analysis until the game has ended.
    FairPlay,
    Unreadable(Failure),
    Failed(Failure),
}

/// A line of the list.
#[derive(Clone, Copy, Debug)]
pub enum Row<'a> {
    Game(&'a StoredGame),
    /// An imported file.
    Collection {
        first: &'a StoredGame,
        games: usize,
    },
}

#[derive(Debug, Default)]
pub struct GameList {
    /// What the last action came to.
    pub status: Option<ListStatus>,
    pub filter: Filter,
    /// The id of the collection that is open.
    pub collection: Option<String>,
    pub export: Option<Export>,
    /// What each deletion took, the latest last.
    pub(crate) deleted: Vec<Entries>,
    pub(crate) wants_export: bool,
    pub(crate) more_pages: usize,
}

impl GameList {
    pub const fn shown(&self) -> usize {
        PAGE * (1 + self.more_pages)
    }

    pub fn can_undelete(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Looks at the top of a collection, or of the whole list.
    pub(crate) fn open(&mut self, collection: Option<String>) {
        (self.collection, self.filter, self.more_pages) = (collection, Filter::default(), 0);
    }

    /// The games that pass the filter: first those that a friend waits for, then the latest. Those
    /// of a collection come in the order of their file.
    pub fn games<'a>(&self, library: &'a Library, text: &Text) -> Vec<&'a StoredGame> {
        let (matches, is_unfiltered) = (self.filter.matcher(text), self.filter.is_empty());
        let is_listed = |game: &&StoredGame| {
            (self.collection.is_none() || game.collection() == self.collection.as_deref())
                && (is_unfiltered || game.overview().is_some_and(&matches))
        };
        let mut places = BTreeMap::new();
        let rank = |(place, game): (usize, &'a StoredGame)| {
            let overview = game.overview();
            let is_awaited = overview.is_some_and(|game| game.is_awaited);
            let rank = match overview.and_then(|game| game.membership.as_ref()) {
                Some(of) => (
                    true,
                    *places.entry(&of.collection).or_insert(place),
                    of.number,
                ),
                None => (!is_awaited, place, 0),
            };
            (rank, game)
        };
        let mut ranked = Vec::from_iter(library.games().filter(is_listed).enumerate().map(rank));
        ranked.sort_unstable_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, game)| game).collect()
    }

    /// The same, with each collection as one line unless it is open or being searched.
    pub fn rows<'a>(&self, library: &'a Library, text: &Text) -> Vec<Row<'a>> {
        let folds = self.collection.is_none() && self.filter.is_empty();
        let together = |a: &&StoredGame, b: &&StoredGame| {
            folds && a.collection().is_some() && a.collection() == b.collection()
        };
        let row = |games: &[&'a StoredGame]| match *games {
            [game] => Row::Game(game),
            _ => Row::Collection {
                first: games[0],
                games: games.len(),
            },
        };
        self.games(library, text)
            .chunk_by(together)
            .map(row)
            .collect()
    }
}
