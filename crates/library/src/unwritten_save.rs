//! The save that a tab of the first release held until the database had confirmed it.

use std::collections::BTreeMap;

use mancala_record::fingerprint;

use crate::keys;

/// Gives the JSON that [`crate::Opening::unconfirmed`] takes. `held` is a line with the keys that
/// the save replaces, and then the save.
pub fn changes_of_unwritten_save(key: &str, held: &str) -> Option<String> {
    let (replaced_keys, save) = held.split_once('\n')?;
    // Under a key of its own it can overwrite nothing. A copy that was written after all merges with it.
    let key = format!("{key}+{}", fingerprint(save));
    let mut changes = BTreeMap::new();
    for replaced_key in replaced_keys.split_whitespace() {
        changes.insert(replaced_key, None);
    }
    changes.insert(&key, Some(save));
    changes.insert(keys::CURRENT, Some(&key));
    serde_json::to_string(&changes).ok()
}
