//! Files that grow a line at a time, so that interrupted work can go on from them.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

/// Opens the file to add lines to, with `heading` as the first if it is new, and reads what it holds.
pub fn open<T>(path: &Path, heading: &str, read: impl Fn(&str) -> Result<T>) -> Result<(File, T)> {
    let open = || {
        let (mut options, mut text) = (File::options(), String::new());
        let mut file = options.read(true).append(true).create(true).open(path)?;
        if file.read_to_string(&mut text)? == 0 {
            text = format!("{heading}\n");
            file.write_all(text.as_bytes())?;
        }
        // An interruption may have left half a line.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        let contents = read(&text)?;
        file.set_len(text.len() as u64)?;
        anyhow::Ok((file, contents))
    };
    open().with_context(|| path.display().to_string())
}
