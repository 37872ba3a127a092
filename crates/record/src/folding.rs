//! Names as people search for them.

/// A name in small letters with no accents.
///
/// ```
/// assert_eq!(mancala_record::folded("Zoé Işık"), "zoe isik");
/// ```
pub fn folded(name: &str) -> String {
    let letters = name.chars().flat_map(char::to_lowercase);
    letters
        .filter_map(|c| match c {
            '\u{300}'..='\u{36f}' => None,
            'à'..='å' => Some('a'),
            'ç' => Some('c'),
            'è'..='ë' | 'ẹ' => Some('e'),
            'ğ' => Some('g'),
            'ì'..='ï' | 'ı' => Some('i'),
            'ñ' => Some('n'),
            'ò'..='ö' | 'ọ' => Some('o'),
            'ş' | 'ṣ' => Some('s'),
            'ù'..='ü' => Some('u'),
            _ => Some(c),
        })
        .collect()
}
