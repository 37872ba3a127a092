//! Makes the table of `src/folding.rs` from a transliterating library, for the scripts that the
//! game's players write in. The library's own tables are too large for the page's first load.

use std::ops::RangeInclusive;

use any_ascii::any_ascii_char;
use unicode_normalization::UnicodeNormalization;

const BLOCKS: [RangeInclusive<char>; 3] = [
    // Accented and African Latin, combining accents, Greek and Cyrillic.
    '\u{a0}'..='\u{52f}',
    // Vietnamese and Yoruba, old Greek, and punctuation.
    '\u{1e00}'..='\u{205f}',
    // Ligatures.
    '\u{fb00}'..='\u{fb06}',
];

/// On a Russian keyboard people type the nearest letter, which the library spells differently.
const KAZAKH_ON_RUSSIAN_KEYS: [(char, char); 4] = [('ә', 'а'), ('ғ', 'г'), ('қ', 'к'), ('ң', 'н')];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let letters = BLOCKS.into_iter().flatten();
    let spellings: Vec<String> = letters.map(spelling).collect();
    let width = spellings.iter().map(String::len).max().unwrap_or_default();
    let table: String = spellings
        .iter()
        .map(|spelling| format!("{spelling:\t<width$}"))
        .collect();
    let code = format!(
        "const BLOCKS: [std::ops::RangeInclusive<char>; {}] = {BLOCKS:?};\n\
         const WIDTH: usize = {width};\n\
         const SPELLINGS: &str = {table:?};\n",
        BLOCKS.len()
    );
    let folder = std::env::var("OUT_DIR")?;
    Ok(std::fs::write(format!("{folder}/spellings.rs"), code)?)
}

/// A letter is taken apart first, so that it folds alike whether or not its accent is separate.
fn spelling(letter: char) -> String {
    let mut spelling = String::new();
    for part in letter.to_lowercase().nfd() {
        let nearest = KAZAKH_ON_RUSSIAN_KEYS.iter().find(|keys| keys.0 == part);
        let part = nearest.map_or(part, |keys| keys.1);
        let is_accent = unicode_normalization::char::is_combining_mark(part);
        if !is_accent {
            spelling += any_ascii_char(part);
        }
    }
    spelling.to_ascii_lowercase().replace(['\'', '`'], "")
}
