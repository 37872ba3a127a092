//! Ids that follow from contents.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

/// An id that every device gives to the same text.
///
/// ```
/// assert_eq!(mancala_record::fingerprint("oware"), "a5b446f98c608b36");
/// ```
pub fn fingerprint(text: &str) -> String {
    format!("{:x}", hash(text))
}

/// SipHash-1-3 with a key of zero, over the text and the byte 255. Stored ids were made this way,
/// so it must never change.
pub(crate) fn hash(text: &str) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(text.as_bytes());
    hasher.write(&[0xff]);
    hasher.finish()
}
