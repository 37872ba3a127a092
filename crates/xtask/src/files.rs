//! A set of files in memory, from which the site and the package are put together.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

/// Contents by path. Paths are relative, with `/` on every system.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Reads one file, naming it in the error.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Reads one text file.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Everything under `folder` but hidden files, each path beginning with `prefix`.
pub fn read_all(folder: &Path, prefix: &str) -> Result<Files> {
    let mut files = Files::new();
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(read_all(&entry.path(), &format!("{prefix}{name}/"))?);
        } else {
            files.insert(format!("{prefix}{name}"), read(&entry.path())?);
        }
    }
    Ok(files)
}

/// Leaves `folder` there and empty.
pub fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Makes `folder` hold these files and no others.
pub fn write_all(folder: &Path, files: &Files) -> Result<()> {
    empty(folder)?;
    for (name, contents) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// A digest as Subresource Integrity and Content Security Policy write it.
pub fn digest(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Hash::hash(contents)))
}

/// A short name that changes whenever any path or content does.
pub fn fingerprint<'a>(files: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>) -> String {
    let mut hash = Hash::new();
    for (name, contents) in files {
        hash.update(name);
        hash.update(Hash::hash(contents));
    }
    hex(&hash.finalize()[..6])
}

/// Two lower-case digits for each byte.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
