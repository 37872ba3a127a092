//! Bytes to text, in the encodings that editors save.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees only so many bytes from the first that is not ASCII.
const EVIDENCE_BYTES: usize = 1 << 15;

/// The text of a file, with its line ends as they are and without its byte-order mark.
///
/// ```
/// assert_eq!(mancala_notation::decode(b"Aw\xe9l\xe9\r\n"), "Awélé\r\n");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let evidence_end = Encoding::ascii_valid_up_to(bytes) + EVIDENCE_BYTES;
    let evidence = &bytes[..evidence_end.min(bytes.len())];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, evidence.len() == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Allow);
    // A byte-order mark overrules the guess.
    let (text, ..) = guess.decode(bytes);
    text.into_owned()
}

/// Whether decoded text was not text at all, or was UTF-32 or UTF-16 without a byte-order mark.
/// All of those leave zeros among the letters.
pub(crate) fn is_binary(text: &str) -> bool {
    text.trim_end_matches('\0').contains('\0')
}
