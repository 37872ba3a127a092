//! Puts a backup together with what is here, a batch at a time.

use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use mancala_record::{Profile, Settings, fingerprint};

use crate::catalogue::{Added, derived_from};
use crate::fields::Editable;
use crate::library::unfinished_key;
use crate::outbox::{BATCH_BYTES, BATCH_ENTRIES, Priority};
use crate::store::Texts;
use crate::{Library, ReadState, Roster, StoredGame, achievements, keys, roster};

/// Which player is the first is for each device to say.
const IS_FIRST: &str = "is_first";

/// What a backup has brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub new_games: usize,
    /// Games that were here, and that the backup had later changes to.
    pub updated_games: usize,
    /// Games that were changed in the same place here and there, and now are here twice.
    pub forked_games: usize,
    /// Games that cannot be opened, and are kept as they are.
    pub unreadable_games: usize,
    pub players: usize,
    pub lessons: usize,
    pub puzzles: usize,
    /// Entries of the coach's journal.
    pub training: usize,
    /// Players and collections that were here, and that the backup had later changes to.
    pub renamed: usize,
    pub settings: bool,
    /// Whether the family's rules that were here have been changed.
    pub replaced_our_rules: bool,
}

#[derive(Debug, Default)]
pub struct Restore {
    /// The entries other than games, until the first step has taken them.
    entries: Option<Texts>,
    games: VecDeque<(String, Rc<str>)>,
    game_count: usize,
    /// The backup's first player, if what it has for nobody would be someone else's here.
    owner_of_nobodys: Option<String>,
    /// The markers of unfinished imports here that the backup does not have.
    markers_only_here: BTreeSet<String>,
    /// Those of them whose collections it has added games to.
    outdated_markers: BTreeSet<String>,
    restored: Restored,
    is_finished: bool,
}

impl Restore {
    /// Takes the next entries of the backup. All of them must have come before the first step.
    pub fn add_entries(&mut self, entries: Vec<(String, String)>) {
        let others = self.entries.get_or_insert_default();
        for (key, text) in entries {
            if keys::is_game(&key) {
                self.games.push_back((key, text.into()));
                self.game_count += 1;
            } else if !keys::is_local(&key) {
                others.insert(key, text.into());
            }
        }
    }

    /// How many games are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.game_count - self.games.len(), self.game_count)
    }

    /// What it has brought, once it is finished.
    pub fn outcome(&self) -> Option<Restored> {
        self.is_finished.then_some(self.restored)
    }

    /// Does as much as one task may, or nothing while any of the library is unread.
    pub fn step(&mut self, library: &mut Library) {
        if library.games_state() != ReadState::Read || self.is_finished {
            return;
        }
        if let Some(entries) = self.entries.take() {
            self.markers_only_here =
                BTreeSet::from_iter(library.store.keys_under(keys::UNFINISHED));
            self.markers_only_here
                .retain(|key| !entries.contains_key(key));
            library.store.set(keys::UNFINISHED_RESTORE, "");
            self.restore_entries(library, &entries);
        }
        let mut bytes = 0;
        for _ in 0..BATCH_ENTRIES {
            let Some((key, text)) = self.games.pop_front() else {
                return self.finish(library);
            };
            bytes += text.len();
            self.restore_game(library, &key, text);
            if bytes >= BATCH_BYTES {
                break;
            }
        }
    }

    fn finish(&mut self, library: &mut Library) {
        self.is_finished = true;
        let store = &mut library.store;
        store.change(keys::UNFINISHED_RESTORE, None, Priority::Cleanup);
        for marker in &self.outdated_markers {
            store.change(marker, None, Priority::Cleanup);
        }
        if let Some(game) = game_for_table(library) {
            library.note_played(&game);
        }
    }

    fn restore_game(&mut self, library: &mut Library, key: &str, text: Rc<str>) {
        let mut game = StoredGame::new(key, text, library.calendar());
        if let Some(owner) = &self.owner_of_nobodys
            && !is_claimed_here_first(library, &game, owner)
            && let Some(given) = given_to(owner, &game)
        {
            game = given;
        }
        let is_readable = game.overview().is_some();
        if !is_readable && has_text_of(library, &game) {
            return;
        }
        let marker = game.collection().map(unfinished_key);
        let added = library.add_game(game, Priority::Bulk);
        if let Some(marker) = marker
            && added == Added::New
            && self.markers_only_here.contains(&marker)
        {
            self.outdated_markers.insert(marker);
        }
        let restored = &mut self.restored;
        match added {
            Added::New if is_readable => restored.new_games += 1,
            Added::New => restored.unreadable_games += 1,
            Added::Updated => restored.updated_games += 1,
            Added::Forked => restored.forked_games += 1,
            Added::Known => {}
        }
    }

    fn restore_entries(&mut self, library: &mut Library, entries: &Texts) {
        let their_roster = Roster::in_entries(entries);
        self.owner_of_nobodys = owner_of_nobodys(&their_roster, library.roster());
        self.restore_players(library, entries, &their_roster);

        let own_settings = library.settings().clone();
        let mut others: BTreeSet<&str> = BTreeSet::new();
        for (key, text) in entries {
            if let Some(edited) = Editable::edited_by(key) {
                others.insert(edited.key());
            } else if Editable::of(key).is_some_and(|entry| entry.is_readable(text)) {
                others.insert(key);
            } else {
                self.restore_entry(library, key, text);
            }
        }
        for entry in others.into_iter().filter_map(Editable::of) {
            if entry.key() == keys::SETTINGS {
                entry.merge(&mut library.store, entries, "");
            } else if entry.key().starts_with(keys::COLLECTION) {
                self.restore_collection_name(library, entries, entry);
            }
        }
        library.follow_entries();
        keep_our_rules(library, entries, &own_settings);
        let settings = library.settings();
        self.restored.settings = *settings != own_settings;
        self.restored.replaced_our_rules =
            own_settings.our_rules.is_some() && settings.our_rules != own_settings.our_rules;
    }

    fn restore_collection_name(&mut self, library: &mut Library, entries: &Texts, name: Editable) {
        let was_here = library.store.has(name.key());
        let before = name.text_in(library.store.entries());
        name.merge(&mut library.store, entries, "");
        if was_here && name.text_in(library.store.entries()) != before {
            self.restored.renamed += 1;
        }
    }

    fn restore_players(&mut self, library: &mut Library, entries: &Texts, theirs: &Roster) {
        let had_no_players = library.roster().is_empty();
        for player in theirs.all() {
            let key = roster::key_of(&player.id);
            let Some(entry) = Editable::of(&key) else {
                continue;
            };
            let before = library.roster().player(&player.id).cloned();
            let own_text = library.store.get(&key).map(str::to_owned);
            if let Some(text) = &own_text
                && !entry.is_readable(text)
            {
                library.store.set_aside(text);
                library.store.remove(&key);
            }
            if !library.store.has(&key) {
                library.keep_player(&Profile {
                    is_first: player.is_first && had_no_players,
                    ..player.clone()
                });
            }
            entry.merge(&mut library.store, entries, IS_FIRST);
            library.follow_entries();
            if before.is_some() || player.removed.is_none() {
                bring_back(library, &player.id);
            }
            match (before, library.roster().player(&player.id)) {
                (None, Some(_)) => self.restored.players += 1,
                (Some(before), Some(after)) if !looks_alike(&before, after) => {
                    self.restored.renamed += 1;
                }
                _ => {}
            }
        }
    }

    /// An entry that has no fields to merge.
    fn restore_entry(&mut self, library: &mut Library, key: &str, text: &str) {
        if key.starts_with(keys::ANALYSIS) {
            return self.restore_old_analysis(library, text);
        }
        if let Some(rest) = key.strip_prefix(keys::DONE) {
            return self.restore_mark(library, rest);
        }
        // The games that come with it make the collection whole, or show that it is not.
        let is_outdated_marker = key
            .strip_prefix(keys::UNFINISHED)
            .is_some_and(|id| library.games().any(|game| game.collection() == Some(id)));
        match library.store.get(key) {
            Some(own) if own == text => {}
            None if is_outdated_marker => {}
            None if key != keys::SETTINGS => library.store.set(key, text),
            Some(_) | None => library.store.set_aside(text),
        }
    }

    fn restore_mark(&mut self, library: &mut Library, rest_of_key: &str) {
        let (owner, mark) = match rest_of_key.split_once('/') {
            Some((owner, mark)) => (Some(owner), mark),
            None => (self.owner_of_nobodys.as_deref(), rest_of_key),
        };
        let key = achievements::key_of(owner, mark);
        let has_it_as_first_player = library.roster().is_owned_by(owner, None)
            && library.store.has(&achievements::key_of(None, mark));
        if library.store.has(&key) || has_it_as_first_player {
            return;
        }
        library.store.set(&key, "");
        if mark.starts_with(achievements::LESSON) {
            self.restored.lessons += 1;
        } else if mark.starts_with(achievements::PUZZLE) {
            self.restored.puzzles += 1;
        } else if mark.starts_with(achievements::COACH) {
            self.restored.training += 1;
        }
    }

    fn restore_old_analysis(&mut self, library: &mut Library, record: &str) {
        let id = fingerprint(record);
        let key = format!("{}/{id}", keys::ANALYSIS);
        if library.game_by_id(&id).is_none() && !library.store.has(&key) {
            library.store.set(&key, record);
            self.restored.new_games += 1;
        }
    }
}

/// Like a player, a family's rules that either device has are not forgotten.
fn keep_our_rules(library: &mut Library, entries: &Texts, own: &Settings) {
    let mut settings = library.settings().clone();
    if settings.our_rules.is_some() {
        return;
    }
    let theirs = Settings::from_json(&Editable::SETTINGS.text_in(entries)).unwrap_or_default();
    settings.our_rules = own.our_rules.clone().or(theirs.our_rules);
    library.change_settings(&settings);
}

/// The first player of another device keeps what is theirs, where the players here have a first too.
fn owner_of_nobodys(theirs: &Roster, ours: &Roster) -> Option<String> {
    let first_present = theirs.players().find(|player| player.is_first);
    let first = first_present.or(theirs.all().iter().find(|player| player.is_first))?;
    let is_first_here = ours.is_owned_by(Some(&first.id), None);
    if ours.is_empty() || is_first_here {
        return None;
    }
    Some(first.id.clone())
}

/// A game that both devices had before they had players goes to the one who was added first.
fn is_claimed_here_first(library: &Library, game: &StoredGame, their_first: &str) -> bool {
    let is_here = game.id().is_some_and(|id| library.game_by_id(id).is_some());
    let mut players = library.roster().players();
    is_here && players.any(|player| player.is_first && player.id.as_str() < their_first)
}

/// The game with an owner, if it is of one person and had none.
fn given_to(owner: &str, game: &StoredGame) -> Option<StoredGame> {
    let overview = game.overview()?;
    let side = overview.lone_human()?;
    if overview.profiles[side.index()].is_some() {
        return None;
    }
    let mut revision = game.revision().ok()?;
    revision.save.players[side.index()].profile = Some(owner.to_owned());
    Some(derived_from(game, revision))
}

/// A game that cannot be read has no id, and may be here under a key that was free.
fn has_text_of(library: &Library, game: &StoredGame) -> bool {
    let mut key = game.key().to_string();
    while let Some(other) = library.game(&key) {
        if other.text() == game.text() {
            return true;
        }
        key.push('+');
    }
    false
}

/// A player whom either device has is not removed.
fn bring_back(library: &mut Library, id: &str) {
    let mut all = library.roster().all().iter();
    if let Some(player) = all.find(|player| player.id == id && player.removed.is_some()) {
        library.keep_player(&Profile {
            removed: None,
            ..player.clone()
        });
    }
}

fn looks_alike(one: &Profile, other: &Profile) -> bool {
    one.name == other.name
        && one.picture == other.picture
        && one.colour == other.colour
        && one.aids == other.aids
}

/// The latest unfinished game takes the place of one that has not begun. A finished one only fills
/// an empty table.
fn game_for_table(library: &Library) -> Option<StoredGame> {
    let on_table = library.game_to_resume();
    if on_table.is_some_and(|game| !game.is_blank()) {
        return None;
    }
    let mut latest_finished = None;
    for game in library.games() {
        let Some(overview) = game.overview() else {
            continue;
        };
        if overview.origin.is_study() || (overview.moves.is_empty() && game.is_blank()) {
            continue;
        }
        if overview.standing.mover().is_some() {
            return Some(game.clone());
        }
        latest_finished.get_or_insert(game);
    }
    if on_table.is_some() {
        return None;
    }
    latest_finished.cloned()
}
