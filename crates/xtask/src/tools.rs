//! Installs what is missing, without root and inside the checkout.
//!
//! A program comes from PATH, else from conda-forge if micromamba is there, else from its makers'
//! release, else from its source.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, command, find, root, tools_dir};
use crate::{archive, workspace};

/// The target of everything that runs in a browser.
pub const WASM: &str = "wasm32-unknown-unknown";

/// The versions that are installed. `archives.sha256` lists their archives.
pub const TRUNK: &str = "0.21.14";
pub const WASM_PACK: &str = "0.14.0";
const BINARYEN: &str = "121";

/// Something that a command needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    WasmTarget,
    Linters,
    NodeModules,
    Trunk,
    WasmOpt,
    WasmPack,
    WasmBindgen,
    Chromium,
}

/// Every tool, each after those that install it.
pub const ALL: [Tool; 8] = [
    Tool::WasmTarget,
    Tool::Linters,
    Tool::NodeModules,
    Tool::Trunk,
    Tool::WasmOpt,
    Tool::WasmPack,
    Tool::WasmBindgen,
    Tool::Chromium,
];

/// Installs those of `tools` that are missing.
pub fn ensure(tools: &[Tool]) -> Result<()> {
    tools.iter().try_for_each(|tool| match tool {
        Tool::WasmTarget => wasm_target(),
        Tool::Linters => linters(),
        Tool::NodeModules => node_modules(),
        Tool::Trunk => trunk(),
        Tool::WasmOpt => wasm_opt(),
        Tool::WasmPack => wasm_pack(),
        Tool::WasmBindgen => wasm_bindgen(),
        Tool::Chromium => chromium(),
    })
}

fn wasm_target() -> Result<()> {
    let libraries = command(&format!("rustc --print target-libdir --target {WASM}")).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    command(&format!("rustup target add {WASM}"))
        .run()
        .with_context(|| format!("install Rust's {WASM} target the way you installed Rust"))
}

fn linters() -> Result<()> {
    if version_of("cargo-clippy").is_some() && version_of("rustfmt").is_some() {
        return Ok(());
    }
    command("rustup component add clippy rustfmt").run()
}

fn node_modules() -> Result<()> {
    let changed = |path| fs::metadata(root().join(path))?.modified();
    if changed("node_modules/.package-lock.json").ok() >= Some(changed("package-lock.json")?) {
        return Ok(());
    }
    ensure!(
        find("npm").is_some(),
        "install Node.js: see docs/building.md"
    );
    command("npm ci --include=dev").run()
}

fn trunk() -> Result<()> {
    let routes: &[Route] = &[
        &|| conda(&format!("trunk={TRUNK}")),
        &|| archive::install("trunk", TRUNK),
        &|| cargo_install(&format!("trunk@{TRUNK} --locked --no-default-features")),
    ];
    provide("trunk", |found| at_least(found, TRUNK), routes)
}

fn wasm_opt() -> Result<()> {
    let routes: &[Route] = &[&|| conda(&format!("binaryen={BINARYEN}")), &|| {
        npm_install(&format!("binaryen@{BINARYEN}"))
    }];
    provide("wasm-opt", |found| at_least(found, BINARYEN), routes)
}

fn wasm_pack() -> Result<()> {
    let routes: &[Route] = &[
        &|| conda(&format!("wasm-pack={WASM_PACK}")),
        &|| archive::install("wasm-pack", WASM_PACK),
        &|| cargo_install(&format!("wasm-pack@{WASM_PACK} --locked")),
    ];
    provide("wasm-pack", |found| at_least(found, WASM_PACK), routes)
}

/// The program has to be of the very version of the library.
fn wasm_bindgen() -> Result<()> {
    let version = workspace::locked_version("wasm-bindgen")?;
    let routes: &[Route] = &[&|| archive::install("wasm-bindgen", &version), &|| {
        let only_the_program = "--bin wasm-bindgen --no-default-features";
        cargo_install(&format!("wasm-bindgen-cli@{version} {only_the_program}"))
    }];
    provide("wasm-bindgen", |found| found == version, routes)
}

/// Looks where `tests/support/programs.js` does.
fn chromium() -> Result<()> {
    let names = ["chromium", "chromium-browser", "google-chrome"];
    if env::var_os("MANCALA_CHROMIUM").is_some() || names.into_iter().any(|n| find(n).is_some()) {
        return Ok(());
    }
    command("playwright install chromium")
        .run()
        .context("install Chromium or Chrome, and put it on PATH or name it in MANCALA_CHROMIUM")
}

/// One way to install a program.
type Route<'a> = &'a dyn Fn() -> Result<()>;

fn provide(program: &str, suits: impl Fn(&str) -> bool, routes: &[Route]) -> Result<()> {
    let is_there = || version_of(program).is_some_and(|found| suits(&found));
    if is_there() {
        return Ok(());
    }
    eprintln!("Installing {program} into {}", tools_dir().display());
    fs::create_dir_all(tools_dir().join("bin"))?;
    for route in routes {
        match route() {
            Ok(()) if is_there() => return Ok(()),
            Ok(()) => eprintln!("  that {program} does not run here"),
            Err(error) => eprintln!("  {error:#}"),
        }
    }
    bail!("cannot install {program}: put it on PATH and try again")
}

fn version_of(program: &str) -> Option<String> {
    let output = command(program).arg("--version").output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    text.split_whitespace()
        .find(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        .map(str::to_owned)
}

fn at_least(found: &str, wanted: &str) -> bool {
    let numbers =
        |version: &str| -> Vec<u32> { version.split('.').map_while(|n| n.parse().ok()).collect() };
    numbers(found) >= numbers(wanted)
}

fn conda(package: &str) -> Result<()> {
    ensure!(find("micromamba").is_some(), "micromamba is not installed");
    let prefix = tools_dir().join("conda");
    let verb = if prefix.exists() { "install" } else { "create" };
    command(&format!(
        "micromamba {verb} -qy -c conda-forge {package} -p"
    ))
    .arg(prefix)
    .run()
}

/// Unoptimised, since these programs take far longer to optimise than to run.
fn cargo_install(package: &str) -> Result<()> {
    eprintln!("  building it from source, which takes some minutes, once");
    command(&format!(
        "cargo install --quiet --force --debug {package} --root"
    ))
    .arg(tools_dir())
    .env("CARGO_PROFILE_DEV_DEBUG", "0")
    .run()
}

/// Installs an npm package that most commands can do without.
pub fn npm_install(package: &str) -> Result<()> {
    command(&format!(
        "npm install --no-audit --no-fund --ignore-scripts {package} --prefix"
    ))
    .arg(tools_dir())
    .run()
}

#[cfg(test)]
mod tests {
    use super::at_least;

    #[test]
    fn versions_compare_by_number() {
        assert!(at_least("0.21.14", "0.21.14"));
        assert!(at_least("0.100.0", "0.21.14"));
        assert!(!at_least("0.21.9", "0.21.14"));
        assert!(!at_least("99", "121"));
    }
}
