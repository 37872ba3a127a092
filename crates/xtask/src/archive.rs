//! Installs a tool from its makers' release archive, if `archives.sha256` lists one for this machine.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use hmac_sha256::Hash;

use crate::files;
use crate::shell::{Run, command, tools_dir};

/// Each archive's SHA-256 and its path on GitHub, as `sha256sum` writes them.
const ARCHIVES: &str = include_str!("../archives.sha256");

/// Puts the programs of a tool into `.tools/bin`. `MANCALA_RELEASES` names a mirror, or is `off`.
pub fn install(tool: &str, version: &str) -> Result<()> {
    let host = env::var("MANCALA_RELEASES").unwrap_or_else(|_| "https://github.com".into());
    ensure!(host != "off", "release downloads are turned off");
    let (hash, path) = find(tool, version, ARCH, OS)
        .with_context(|| format!("no archive of {tool} {version} is pinned for this machine"))?;
    let scratch = tools_dir().join("download");
    unpack(&format!("{host}/{path}"), hash, &scratch)?;
    for path in files::read_all(&scratch, "")?.keys() {
        let name = path.rsplit('/').next().unwrap_or(path);
        if name.starts_with(tool) && name.ends_with(EXE_SUFFIX) {
            fs::rename(scratch.join(path), tools_dir().join("bin").join(name))?;
        }
    }
    Ok(fs::remove_dir_all(scratch)?)
}

/// The hash and the path of an archive.
fn find(tool: &str, version: &str, arch: &str, os: &str) -> Option<(&'static str, &'static str)> {
    let os = if os == "macos" { "darwin" } else { os };
    let parts = [
        &format!("/{tool}/releases/"),
        &format!("{version}/"),
        arch,
        os,
    ];
    let line = ARCHIVES
        .lines()
        .find(|line| parts.iter().all(|part| line.contains(part)))?;
    line.split_once("  ")
}

/// Downloads an archive, and unpacks it into `folder` only if it has this hash.
fn unpack(url: &str, hash: &str, folder: &Path) -> Result<()> {
    files::empty(folder)?;
    command("curl --fail --silent --show-error --location --connect-timeout 10 --output archive")
        .arg(url)
        .current_dir(folder)
        .run()?;
    let found = files::hex(&Hash::hash(&files::read(&folder.join("archive"))?));
    ensure!(found == hash, "{url} has the SHA-256 {found}, not {hash}");
    // The tar of Windows also reads zip files.
    command("tar -xf archive").current_dir(folder).run()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::{TRUNK, WASM_PACK};
    use crate::workspace::locked_version;

    #[test]
    fn each_tool_has_an_archive_for_each_common_machine() {
        let bindgen = locked_version("wasm-bindgen").unwrap();
        for (tool, version) in [
            ("trunk", TRUNK),
            ("wasm-pack", WASM_PACK),
            ("wasm-bindgen", &bindgen),
        ] {
            for (arch, os) in [
                ("x86_64", "linux"),
                ("aarch64", "linux"),
                ("x86_64", "macos"),
                ("aarch64", "macos"),
                ("x86_64", "windows"),
            ] {
                let (hash, path) = find(tool, version, arch, os).expect(tool);
                assert_eq!(hash.len(), 64);
                assert_eq!(path.ends_with(".zip"), (tool, os) == ("trunk", "windows"));
            }
            assert_eq!(find(tool, "9.9.9", "x86_64", "linux"), None);
            assert_eq!(find(tool, version, "riscv64", "linux"), None);
        }
    }

    #[test]
    #[cfg(unix)]
    fn an_archive_is_unpacked_only_with_the_right_hash() {
        let home = env::temp_dir().join(format!("mancala-archive-{}", std::process::id()));
        files::write_all(&home, &[("tool".into(), b"program".into())].into()).unwrap();
        command("tar -czf tool.tar.gz tool")
            .current_dir(&home)
            .run()
            .unwrap();
        let (archive, folder) = (home.join("tool.tar.gz"), home.join("unpacked"));
        let url = format!("file://{}", archive.display());

        let refusal = unpack(&url, &"0".repeat(64), &folder).unwrap_err();
        assert!(refusal.to_string().contains("SHA-256") && !folder.join("tool").exists());
        let hash = files::hex(&Hash::hash(&files::read(&archive).unwrap()));
        unpack(&url, &hash, &folder).unwrap();
        assert_eq!(files::read(&folder.join("tool")).unwrap(), b"program");
        fs::remove_dir_all(home).unwrap();
    }
}
