//! Settings, players and the names of collections: entries that are edited one field at a time.
//!
//! Each edit has a key of its own, `edit/<entry>/<field>/<stamp>`, and the latest edit of a field
//! counts. So a tab that has not read an entry, or has an outdated one, spoils none of its other
//! fields, and two devices come to the same entry in whichever order they restore.

use std::collections::BTreeMap;

use mancala_record::{Profile, Settings, fingerprint};
use serde_json::{Map, Value};

use crate::keys;
use crate::store::{Store, Texts, under};

/// The parts of these fields are edited apart, as `aids.hints`.
const GROUPS: [&str; 2] = ["aids", "options"];
/// The only field of a collection.
const NAME: &str = "name";

type Fields = BTreeMap<String, Value>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Settings,
    Player,
    Collection,
}

/// An entry with fields.
#[derive(Clone, Copy)]
pub struct Editable<'a> {
    key: &'a str,
    kind: Kind,
}

/// The value that a field was last given.
struct Edit {
    stamp: String,
    value: Value,
}

impl Edit {
    /// One from 1970. Every device puts two of these in the same order.
    fn oldest(value: Value) -> Self {
        let stamp = format!("{:013}-{}", 0, fingerprint(&value.to_string()));
        Self { stamp, value }
    }
}

impl<'a> Editable<'a> {
    pub const SETTINGS: Self = Self {
        key: keys::SETTINGS,
        kind: Kind::Settings,
    };

    pub fn of(key: &'a str) -> Option<Self> {
        let kind = if key == keys::SETTINGS {
            Kind::Settings
        } else if key.starts_with(keys::PLAYER) {
            Kind::Player
        } else if key.starts_with(keys::COLLECTION) {
            Kind::Collection
        } else {
            return None;
        };
        Some(Self { key, kind })
    }

    /// The entry that the key of an edit belongs to.
    pub fn edited_by(edit_key: &'a str) -> Option<Self> {
        let mut parts = edit_key.strip_prefix(keys::EDIT)?.rsplitn(3, '/');
        Self::of(parts.nth(2)?)
    }

    pub const fn key(self) -> &'a str {
        self.key
    }

    pub fn is_readable(self, text: &str) -> bool {
        match self.kind {
            Kind::Settings => Settings::from_json(text).is_ok(),
            Kind::Player => Profile::from_json("", text).is_ok(),
            Kind::Collection => true,
        }
    }

    /// Its text with every edit made. One that is missing or cannot be read begins as the default.
    pub fn text_in(self, texts: &Texts) -> String {
        let mut fields = self.unedited_fields(texts);
        for (name, edit) in self.latest_edits(texts) {
            let mut edited = fields.clone();
            edited.insert(name, edit.value);
            if self.is_readable(&self.text_of(&edited)) {
                fields = edited;
            }
        }
        self.text_of(&fields)
    }

    /// Makes an edit of each field that `text` changes.
    pub fn edit(self, store: &mut Store, text: &str) {
        let old_fields = self.fields_of(&self.text_in(store.entries()));
        let new_fields = self.fields_of(text);
        let edits = self.latest_edits(store.entries());
        for (name, value) in new_fields {
            if old_fields.get(&name).unwrap_or(&Value::Null) == &value {
                continue;
            }
            let stamp = match edits.get(&name) {
                Some(edit) => store.stamps.make_after(&edit.stamp),
                None => store.stamps.make(),
            };
            self.replace_edits(store, &name, &Edit { stamp, value });
        }
        self.write_whole(store);
    }

    /// Takes each field that another device has edited later. `but` names a field to leave alone.
    pub fn merge(self, store: &mut Store, theirs: &Texts, but: &str) {
        self.merge_undated(store, theirs, but);
        let ours = self.latest_edits(store.entries());
        for (name, edit) in self.latest_edits(theirs) {
            let is_later = ours.get(&name).is_none_or(|own| edit.stamp > own.stamp);
            if is_later && name != but {
                self.replace_edits(store, &name, &edit);
            }
        }
        self.write_whole(store);
    }

    /// A value without an edit may be years old, so it replaces nothing but a default.
    fn merge_undated(self, store: &mut Store, theirs: &Texts, but: &str) {
        let our_edits = self.latest_edits(store.entries());
        let our_values = self.undated_values(store.entries());
        for (name, their_value) in self.undated_values(theirs) {
            if name == but || our_edits.contains_key(&name) {
                continue;
            }
            match our_values.get(&name) {
                None => {
                    let mut fields = self.unedited_fields(store.entries());
                    fields.insert(name, their_value);
                    store.set(self.key, &self.text_of(&fields));
                }
                // As an edit, it reaches the other device with the next backup.
                Some(own) if *own != their_value => {
                    self.replace_edits(store, &name, &Edit::oldest(own.clone()));
                }
                Some(_) => {}
            }
        }
    }

    /// Gives it values that any edit by a person outlasts.
    pub fn suggest(self, store: &mut Store, text: &str) {
        for (name, value) in self.fields_of(text) {
            self.replace_edits(store, &name, &Edit::oldest(value));
        }
        self.write_whole(store);
    }

    pub fn remove(self, store: &mut Store) {
        store.remove(self.key);
        for key in store.keys_under(&self.edit_prefix()) {
            store.remove(&key);
        }
    }

    /// Brings the entry itself up to date, so that no replaced text lingers in it.
    fn write_whole(self, store: &mut Store) {
        let is_damaged = store
            .get(self.key)
            .is_some_and(|text| !self.is_readable(text));
        if store.has_been_read() && !is_damaged {
            store.set(self.key, &self.text_in(store.entries()));
        }
    }

    fn replace_edits(self, store: &mut Store, name: &str, edit: &Edit) {
        let prefix = format!("{}{name}/", self.edit_prefix());
        for key in store.keys_under(&prefix) {
            store.remove(&key);
        }
        store.set(&format!("{prefix}{}", edit.stamp), &edit.value.to_string());
    }

    fn edit_prefix(self) -> String {
        format!("{}{}/", keys::EDIT, self.key)
    }

    fn latest_edits(self, texts: &Texts) -> BTreeMap<String, Edit> {
        let mut edits = BTreeMap::new();
        // The keys come in order, so a later edit replaces an earlier one.
        for (rest, text) in under(texts, &self.edit_prefix()) {
            if let Some((name, stamp)) = rest.split_once('/')
                && let Ok(value) = serde_json::from_str(text)
            {
                let stamp = stamp.to_owned();
                edits.insert(name.to_owned(), Edit { stamp, value });
            }
        }
        edits
    }

    /// Those that have no edit and are not the default.
    fn undated_values(self, texts: &Texts) -> Fields {
        let defaults = self.fields_of(&self.default_text());
        let edits = self.latest_edits(texts);
        let mut fields = self.unedited_fields(texts);
        fields.retain(|name, value| defaults.get(name) != Some(value) && !edits.contains_key(name));
        fields
    }

    fn unedited_fields(self, texts: &Texts) -> Fields {
        let text = texts.get(self.key).map_or("", |text| text);
        let with_defaults = match self.kind {
            Kind::Settings => Settings::from_json(text).map(|settings| settings.to_json()),
            Kind::Player => Profile::from_json("", text).map(|player| player.to_json()),
            Kind::Collection => Ok(text.to_owned()),
        };
        self.fields_of(&with_defaults.unwrap_or_else(|_| self.default_text()))
    }

    fn default_text(self) -> String {
        match self.kind {
            Kind::Settings => Settings::default().to_json(),
            Kind::Player => Profile::default().to_json(),
            Kind::Collection => String::new(),
        }
    }

    fn fields_of(self, text: &str) -> Fields {
        if self.kind == Kind::Collection {
            return Fields::from([(NAME.to_owned(), text.into())]);
        }
        let object: Map<String, Value> = serde_json::from_str(text).unwrap_or_default();
        let mut fields = Fields::new();
        for (name, value) in object {
            match value {
                Value::Object(group) if GROUPS.contains(&name.as_str()) => {
                    for (part, value) in group {
                        fields.insert(format!("{name}.{part}"), value);
                    }
                }
                value => {
                    fields.insert(name, value);
                }
            }
        }
        fields
    }

    fn text_of(self, fields: &Fields) -> String {
        if self.kind == Kind::Collection {
            let name = fields.get(NAME).and_then(Value::as_str);
            return name.unwrap_or_default().to_owned();
        }
        let mut object = Map::new();
        for (name, value) in fields {
            let Some((group, part)) = name.split_once('.') else {
                object.insert(name.clone(), value.clone());
                continue;
            };
            let group = object.entry(group).or_insert_with(|| Map::new().into());
            if let Value::Object(group) = group {
                group.insert(part.to_owned(), value.clone());
            }
        }
        Value::Object(object).to_string()
    }
}
