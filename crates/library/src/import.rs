//! Stores the games of a file as a collection, a batch at a time.
//!
//! A later copy of a file that is here adds only what its collection lacks.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mancala_record::{Membership, Overview, Save, fingerprint};

use crate::catalogue::Added;
use crate::fields::Editable;
use crate::library::{collection_key, unfinished_key};
use crate::outbox::{BATCH_BYTES, BATCH_ENTRIES, Priority};
use crate::{Library, StoredGame};

/// So few games may have been typed, and have no file to be imported from again.
const FEW_GAMES: usize = 20;

/// A game as a file has it.
#[derive(Debug)]
pub struct IncomingGame {
    json: String,
    /// The fingerprint of `json`.
    source: String,
}

impl IncomingGame {
    /// Takes the JSON of a save that has no id.
    pub fn new(json: String) -> Self {
        Self {
            source: fingerprint(&json),
            json,
        }
    }

    fn outline(&self) -> Option<String> {
        Some(outline_of(&Overview::from_json(&self.json).ok()?))
    }
}

/// How a game that was stored without its source is recognised.
fn outline_of(game: &Overview) -> String {
    let parts = (game.preset, &game.start, game.moves, &game.names);
    fingerprint(&format!("{parts:?}"))
}

/// The games of collections by their source, or by their outline if they have none.
#[derive(Debug, Default)]
struct Index {
    by_source: BTreeMap<String, Vec<StoredGame>>,
    by_outline: BTreeMap<String, Vec<StoredGame>>,
}

impl Index {
    fn of<'a>(games: impl Iterator<Item = &'a StoredGame>) -> Self {
        let mut index = Self::default();
        for game in games {
            let Some(overview) = game.overview() else {
                continue;
            };
            let alike = match &overview.membership {
                None => continue,
                Some(member) if member.source.is_empty() => {
                    index.by_outline.entry(outline_of(overview))
                }
                Some(member) => index.by_source.entry(member.source.clone()),
            };
            alike.or_default().push(game.clone());
        }
        index
    }

    /// Those that the game may be a copy of.
    fn alike(&self, game: &IncomingGame) -> Vec<&StoredGame> {
        let mut alike = Vec::new();
        alike.extend(self.by_source.get(&game.source).into_iter().flatten());
        if !self.by_outline.is_empty()
            && let Some(outline) = game.outline()
        {
            alike.extend(self.by_outline.get(&outline).into_iter().flatten());
        }
        alike
    }

    /// Takes out a game that this one is a copy of. A file may have the same game twice.
    fn take_copy_of(&mut self, game: &IncomingGame) -> Option<StoredGame> {
        if let Some(copy) = self.by_source.get_mut(&game.source).and_then(Vec::pop) {
            return Some(copy);
        }
        if self.by_outline.is_empty() {
            return None;
        }
        let alike = self.by_outline.get_mut(&game.outline()?)?;
        let save = Save::from_json(&game.json).ok()?;
        let has_all = |stored: &StoredGame| {
            let revision = stored.revision();
            revision
                .is_ok_and(|stored| stored.save.date == save.date && save.is_within(&stored.save))
        };
        let place = alike.iter().rposition(has_all)?;
        Some(alike.remove(place))
    }
}

/// Finds the collection that a file is a later copy of.
#[derive(Debug)]
struct Search {
    index: Index,
    /// How many of the file's games have been looked for.
    done: usize,
    sources_seen: BTreeSet<String>,
    /// For each collection, the places of the file's games that it has too.
    shared: BTreeMap<String, BTreeSet<usize>>,
}

impl Search {
    fn look_for(&mut self, game: &IncomingGame) {
        self.done += 1;
        if self.index.by_source.is_empty() && self.index.by_outline.is_empty() {
            return;
        }
        if !self.sources_seen.insert(game.source.clone()) {
            return;
        }
        for copy in self.index.alike(game) {
            let collection = copy.collection().unwrap_or_default().to_owned();
            let shared = self.shared.entry(collection).or_default();
            shared.insert(self.done);
        }
    }

    /// `own_id` and `name` are what a new collection would get.
    fn found(&self, library: &Library, own_id: &str, name: Option<&str>) -> Option<String> {
        if self.shared.contains_key(own_id) && library.is_collection_unfinished(own_id) {
            return Some(own_id.to_owned());
        }
        let (id, shared) = self.shared.iter().max_by_key(|(_, shared)| shared.len())?;
        let in_file = self.sources_seen.len();
        if shared.len() == in_file {
            return Some(id.clone());
        }
        let has_most_of_collection = 2 * shared.len() > games_of(library, id).count();
        let known_anywhere: BTreeSet<&usize> = self.shared.values().flatten().collect();
        let only_elsewhere = known_anywhere.len() - shared.len();
        let joins_collections = 2 * only_elsewhere > in_file - shared.len();
        if !has_most_of_collection || joins_collections {
            return None;
        }
        // A file that has more than doubled needs another sign that it is the same one.
        let is_named_alike = match (name, library.collection_name(id)) {
            (Some(name), Some(known)) => !known.is_empty() && name.starts_with(&known),
            _ => false,
        };
        let is_same_file = 2 * shared.len() >= in_file
            || id == own_id
            || is_named_alike
            || library.is_collection_unfinished(id);
        is_same_file.then(|| id.clone())
    }
}

fn id_from<'a>(games: impl Iterator<Item = &'a IncomingGame>) -> String {
    fingerprint(&String::from_iter(games.map(|game| game.source.as_str())))
}

fn stem_of(file_name: &str) -> String {
    let stem = file_name
        .rsplit_once('.')
        .map_or(file_name, |(stem, _)| stem);
    stem.to_owned()
}

fn games_of<'a>(library: &'a Library, id: &'a str) -> impl Iterator<Item = &'a StoredGame> {
    library
        .games()
        .filter(move |game| game.collection() == Some(id))
}

/// The collection that a file is being stored in.
#[derive(Debug)]
struct Target {
    id: String,
    /// Its games that no game of the file has been matched with yet.
    unmatched: Index,
    numbers_taken: BTreeSet<usize>,
    was_unfinished: bool,
    /// All keys of the import begin with this.
    first_key: String,
}

#[derive(Debug)]
enum Stage {
    Searching(Search),
    Storing(Target),
}

#[derive(Debug)]
pub struct Import {
    /// Those that have yet to be stored.
    games: VecDeque<IncomingGame>,
    count: usize,
    /// That of the file, without its extension.
    name: Option<String>,
    stage: Stage,
    added: Vec<StoredGame>,
    /// The entry of the file's last game so far, new or not.
    last_game: Option<StoredGame>,
}

impl Import {
    /// Games that are still unread in the library are not recognised.
    pub fn new(library: &Library, games: Vec<IncomingGame>, file_name: Option<String>) -> Self {
        Self {
            count: games.len(),
            games: games.into(),
            name: file_name.as_deref().map(stem_of),
            stage: Stage::Searching(Search {
                index: Index::of(library.games()),
                done: 0,
                sources_seen: BTreeSet::new(),
                shared: BTreeMap::new(),
            }),
            added: Vec::new(),
            last_game: None,
        }
    }

    /// How many games are stored, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.count - self.games.len(), self.count)
    }

    /// The id of its collection, once the last game has been stored.
    pub fn finished_collection(&self) -> Option<&str> {
        match &self.stage {
            Stage::Storing(target) if self.games.is_empty() => Some(&target.id),
            Stage::Storing(_) | Stage::Searching(_) => None,
        }
    }

    /// How many games were not here before.
    pub const fn added(&self) -> usize {
        self.added.len()
    }

    /// The entry of a file's only game.
    pub const fn only_game(&self) -> Option<&StoredGame> {
        if self.count != 1 {
            return None;
        }
        self.last_game.as_ref()
    }

    /// Does as much as one task may.
    pub fn step(&mut self, library: &mut Library) {
        match &mut self.stage {
            Stage::Searching(search) => {
                for game in self.games.range(search.done..).take(5 * BATCH_ENTRIES) {
                    search.look_for(game);
                }
                if search.done == self.count {
                    let name = self.name.as_deref();
                    let found = search.found(library, &id_from(self.games.iter().take(2)), name);
                    self.begin_storing(library, found);
                }
            }
            Stage::Storing(_) => self.store_batch(library),
        }
    }

    /// Takes back all that it has stored.
    pub fn cancel(self, library: &mut Library) {
        let Stage::Storing(target) = self.stage else {
            return;
        };
        library.remove_for_good(&self.added);
        let marker = unfinished_key(&target.id);
        if !target.was_unfinished && library.store.has(&marker) {
            library.store.change(&marker, None, Priority::Cleanup);
        }
    }

    /// Every device gives a file the same id, however it has grown, so that a restore does not
    /// bring its games twice.
    fn new_id(&self, library: &Library) -> String {
        let from_first_games = id_from(self.games.iter().take(2));
        if games_of(library, &from_first_games).next().is_none() {
            return from_first_games;
        }
        id_from(self.games.iter())
    }

    fn begin_storing(&mut self, library: &mut Library, found: Option<String>) {
        let id = found.unwrap_or_else(|| self.new_id(library));
        let numbers = games_of(library, &id).filter_map(|game| {
            let membership = game.overview()?.membership.as_ref()?;
            Some(membership.number)
        });
        let target = Target {
            numbers_taken: numbers.collect(),
            unmatched: Index::of(games_of(library, &id)),
            was_unfinished: library.is_collection_unfinished(&id),
            first_key: library.new_game_key(),
            id,
        };
        if self.count > FEW_GAMES {
            library.store.set(&unfinished_key(&target.id), "");
        }
        if let Some(name) = &self.name
            && library.collection_name(&target.id).is_none()
            && let Some(entry) = Editable::of(&collection_key(&target.id))
        {
            entry.suggest(&mut library.store, name);
        }
        self.stage = Stage::Storing(target);
        self.store_batch(library);
    }

    fn store_batch(&mut self, library: &mut Library) {
        let Stage::Storing(target) = &mut self.stage else {
            return;
        };
        let (priority, afterwards) = if self.count > FEW_GAMES {
            (Priority::Bulk, Priority::Cleanup)
        } else {
            (Priority::Now, Priority::Now)
        };
        let mut bytes = 0;
        for _ in 0..BATCH_ENTRIES {
            let Some(game) = self.games.pop_front() else {
                break;
            };
            bytes += game.json.len();
            let place_in_file = self.count - self.games.len();
            self.last_game = target.unmatched.take_copy_of(&game);
            if self.last_game.is_none()
                && let Some(entry) = target.entry_for(library, game, place_in_file)
            {
                if library.add_game(entry.clone(), priority) == Added::New {
                    self.added.push(entry.clone());
                }
                self.last_game = Some(entry);
            }
            if bytes >= BATCH_BYTES {
                break;
            }
        }
        let marker = unfinished_key(&target.id);
        // A shorter copy of the file cannot tell that the collection is whole.
        let has_all = self.count >= target.numbers_taken.len() || !target.was_unfinished;
        if self.games.is_empty() && has_all && library.store.has(&marker) {
            library.store.change(&marker, None, afterwards);
        }
    }
}

impl Target {
    fn entry_for(
        &mut self,
        library: &Library,
        game: IncomingGame,
        place_in_file: usize,
    ) -> Option<StoredGame> {
        let mut number = place_in_file;
        if self.numbers_taken.contains(&number) {
            number = self.numbers_taken.last()? + 1;
        }
        self.numbers_taken.insert(number);
        // Another device may have another game under this number, so the id tells the game too.
        let id = format!("{}n{number}-{:.8}", self.id, game.source);
        let membership = Membership {
            collection: self.id.clone(),
            number,
            source: game.source,
        };
        let json = Save::json_in_collection(&game.json, id, membership).ok()?;
        let key = format!("{}-{number}", self.first_key);
        Some(library.stored_game(&key, &json))
    }
}
