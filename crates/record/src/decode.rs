//! Bytes to text, in the encodings that editors save.

/// What Windows-1252 has where Latin-1 has control characters.
const WINDOWS_1252: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with `\n` for every line end.
pub(crate) fn text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut last = '\0';
    let push = &mut |c: char| {
        match (last, c) {
            ('\r', '\n') => {}
            (_, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}') => text.push('\n'),
            _ => text.push(c),
        }
        last = c;
    };
    match wide_form(bytes) {
        Some((width, big_endian)) => decode_wide(bytes, width, big_endian, push),
        None => decode_narrow(bytes, push),
    }
    text
}

/// The bytes in a unit and whether the high one is first, from a byte-order mark or the zeros of ASCII.
fn wide_form(bytes: &[u8]) -> Option<(usize, bool)> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Some((4, true)),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] | [_, _, 1..=255, 0, 1..=255, 0, ..] => {
            Some((2, false))
        }
        [0xfe, 0xff, ..] | [0, 1..=255, ..] | [_, _, 0, 1..=255, 0, 1..=255, ..] => Some((2, true)),
        _ => None,
    }
}

fn decode_wide(bytes: &[u8], width: usize, big_endian: bool, push: &mut dyn FnMut(char)) {
    let shift_in = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = bytes.chunks_exact(width).map(|unit| match big_endian {
        true => unit.iter().fold(0, shift_in),
        false => unit.iter().rfold(0, shift_in),
    });
    if width == 2 {
        char::decode_utf16(units.map(|unit| unit as u16))
            .for_each(|c| push(c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    } else {
        units.for_each(|unit| push(char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)));
    }
}

/// Falls back byte by byte, since files joined together may differ in encoding.
fn decode_narrow(bytes: &[u8], push: &mut dyn FnMut(char)) {
    for chunk in bytes.utf8_chunks() {
        chunk.valid().chars().for_each(&mut *push);
        for &byte in chunk.invalid() {
            let special = WINDOWS_1252.chars().nth(usize::from(byte & 0x7f));
            push(special.unwrap_or(char::from(byte)));
        }
    }
}
