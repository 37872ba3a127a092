//! Bytes to text, in the encodings that editors save.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The detector is slow, so it sees only so many bytes from the first that is not ASCII.
const EVIDENCE: usize = 1 << 15;

/// The text of a file, with its line ends as they are and without its byte-order mark.
///
/// ```
/// assert_eq!(mancala_notation::decode(b"Aw\xe9l\xe9\r\n"), "Awélé\r\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    // The libraries know neither UTF-32 nor UTF-16 without a mark. Zeros beside ASCII give both away.
    let encoding = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => return utf32(bytes, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => return utf32(bytes, u32::from_be_bytes),
        [1..=255, 0, ..] | [_, _, 1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] | [_, _, 0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let end = Encoding::ascii_valid_up_to(bytes) + EVIDENCE;
            detector.feed(bytes.get(..end).unwrap_or(bytes), end >= bytes.len());
            detector.guess(None, Utf8Detection::Allow)
        }
    };
    // A byte-order mark overrules the encoding that is given here.
    encoding.decode(bytes).0.into_owned()
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    let numbers = bytes.as_chunks().0.iter().copied().map(number);
    numbers
        .skip_while(|&number| number == 0xfeff)
        .map(|number| char::from_u32(number).unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
