//! Names as people search for them.

// `SPELLINGS` has `WIDTH` bytes for each character of `BLOCKS`, padded with tabs.
include!(concat!(env!("OUT_DIR"), "/spellings.rs"));

/// A name in small Latin letters, with no accents or apostrophes. Scripts other than Latin, Greek
/// and Cyrillic stay as they are.
///
/// ```
/// assert_eq!(mancala_record::folded("Zoé Işık"), "zoe isik");
/// ```
pub fn folded(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for letter in name.chars().flat_map(char::to_lowercase) {
        match spelling(letter) {
            Some(spelling) => folded.push_str(spelling),
            None if matches!(letter, '\'' | '`') => {}
            None => folded.push(letter),
        }
    }
    folded
}

fn spelling(letter: char) -> Option<&'static str> {
    if letter.is_ascii() {
        return None;
    }
    let mut earlier_letters = 0;
    for block in BLOCKS {
        let first = *block.start() as usize;
        if block.contains(&letter) {
            let start = (earlier_letters + letter as usize - first) * WIDTH;
            return Some(SPELLINGS[start..start + WIDTH].trim_end_matches('\t'));
        }
        earlier_letters += *block.end() as usize - first + 1;
    }
    None
}
