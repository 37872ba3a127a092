//! Reads a backup, `{"version": 1, "entries": [[key, text], …]}`, one entry at a time.

use std::fmt;
use std::io::{BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use mancala_protocol::files::BACKUP_VERSION;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;

use crate::Cause;
use crate::file::ReadError;

/// A key of the app's storage, and what is stored under it.
pub type BackupEntry = (String, String);

/// Whether the start of a file is that of JSON, and not a comment in braces or a tag.
pub(crate) fn looks_like_json(start: &str) -> bool {
    let start = start.trim_start();
    if let Some(items) = start.strip_prefix('[') {
        return items.trim_start().starts_with(['{', '[', ']']);
    }
    let Some(members) = start.strip_prefix('{').map(str::trim) else {
        return false;
    };
    let Some(key) = members.strip_prefix('"') else {
        return members.is_empty() || members == "}";
    };
    match key.split_once('"') {
        Some((_, after_key)) => after_key.is_empty() || after_key.trim_start().starts_with(':'),
        None => !key.contains('}'),
    }
}

/// Hands over each entry of a backup. The version may come last, so an error may follow them all.
pub(crate) fn read_entries(
    file: impl Read,
    on_entry: &mut dyn FnMut(BackupEntry),
) -> serde_json::Result<()> {
    let mut json = serde_json::Deserializer::from_reader(utf8(file));
    json.deserialize_map(Backup { on_entry })?;
    json.end()
}

/// Why [`read_entries`] fails on a file.
pub(crate) fn diagnose(file: impl Read) -> ReadError {
    #[derive(Deserialize)]
    struct Outline {
        version: u64,
        #[serde(rename = "entries")]
        _entries: IgnoredAny,
    }

    let cause = match serde_json::from_reader::<_, Outline>(utf8(file)) {
        Ok(outline) if outline.version > BACKUP_VERSION.into() => Cause::NewerBackup,
        Ok(_) => Cause::DamagedBackup,
        Err(error) => match error.classify() {
            Category::Io => return ReadError::Unreadable(error.into()),
            Category::Eof => Cause::CutOffBackup,
            Category::Syntax => Cause::DamagedBackup,
            Category::Data => Cause::NotABackup,
        },
    };
    cause.into()
}

/// A file as UTF-8, whichever byte-order mark an editor has given it.
pub(crate) fn utf8(file: impl Read) -> impl Read {
    let mut decoder = DecodeReaderBytesBuilder::new();
    // The parser then sees damaged bytes, which decoding would paper over.
    decoder.utf8_passthru(true).strip_bom(true);
    BufReader::new(decoder.build(file))
}

struct Backup<'a> {
    on_entry: &'a mut dyn FnMut(BackupEntry),
}

impl<'de> Visitor<'de> for Backup<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut members: M) -> Result<(), M::Error> {
        let mut version: Option<u32> = None;
        let mut has_entries = false;
        while let Some(key) = members.next_key::<String>()? {
            match key.as_str() {
                "version" => version = Some(members.next_value()?),
                "entries" => {
                    let on_entry = &mut *self.on_entry;
                    members.next_value_seed(Entries { on_entry })?;
                    has_entries = true;
                }
                _ => {
                    members.next_value::<IgnoredAny>()?;
                }
            }
        }
        if has_entries && version.is_some_and(|version| version <= BACKUP_VERSION) {
            Ok(())
        } else {
            Err(M::Error::custom("not a backup of a known version"))
        }
    }
}

struct Entries<'a> {
    on_entry: &'a mut dyn FnMut(BackupEntry),
}

impl<'de> DeserializeSeed<'de> for Entries<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of entries")
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut entries: S) -> Result<(), S::Error> {
        while let Some(entry) = entries.next_element()? {
            (self.on_entry)(entry);
        }
        Ok(())
    }
}
