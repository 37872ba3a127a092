//! Makes the names of a module's imports compress.
//!
//! wasm-bindgen ends each in 16 random digits, in the wasm and again in its script. Serial numbers
//! of the same length save 4 kB of the first download, and move nothing in either file.

use std::collections::HashMap;

use crate::files::Files;

const PREFIX: &[u8] = b"__wbg_";
const DIGITS: usize = 16;

/// Renames the imports alike in all of `files`.
pub fn renumber(files: &mut Files) {
    let mut numbers = HashMap::new();
    for bytes in files.values_mut() {
        for start in 0..bytes.len() {
            let Some(name) = bytes[start..].strip_prefix(PREFIX) else {
                continue;
            };
            if let Some(offset) = hash_offset(name) {
                let hash = &mut bytes[start + PREFIX.len() + offset..][..DIGITS];
                let next = numbers.len();
                let number = numbers.entry(hash.to_vec()).or_insert(next);
                hash.copy_from_slice(format!("{number:0DIGITS$}").as_bytes());
            }
        }
    }
}

/// Where the hash begins in the name that `text` starts with, if that name has one.
fn hash_offset(text: &[u8]) -> Option<usize> {
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let name = &text[..text.iter().take_while(in_name).count()];
    let offset = name.len().checked_sub(DIGITS)?;
    let is_hash =
        name[..offset].ends_with(b"_") && name[offset..].iter().all(u8::is_ascii_hexdigit);
    is_hash.then_some(offset)
}

#[test]
fn a_name_gets_the_same_number_in_every_file() {
    let files = |script: &str, wasm: &str| {
        Files::from([
            ("a.js".into(), script.into()),
            ("a.wasm".into(), wasm.into()),
        ])
    };
    let mut given = files(
        "__wbg_get_f249a2a76caa9a55: __wbg_get_d864b623500ae65d: __wbg_ptr",
        "\x1a__wbg_get_d864b623500ae65d\0",
    );
    renumber(&mut given);
    let expected = files(
        "__wbg_get_0000000000000000: __wbg_get_0000000000000001: __wbg_ptr",
        "\x1a__wbg_get_0000000000000001\0",
    );
    assert_eq!(given, expected);
}
