//! Cuts the page's wasm in two: what a first game needs, and the views of `src/later.rs`.
//!
//! The cut has to come before wasm-bindgen, where Trunk has no hook. So this takes what Trunk has had
//! cargo compile, and does Trunk's last two steps again.

use std::path::Path;
use std::{env, fs, thread};

use anyhow::{Result, anyhow};
use wasm_split_cli_support::{Options, transform};

use crate::shell::{Run, command};
use crate::tools::WASM;
use crate::{built, files, workspace};

/// Writes `app.js`, `app_bg.wasm` and `later.wasm` to [`built::folder`].
pub fn run() -> Result<()> {
    let is_release = env::var("TRUNK_PROFILE").as_deref() == Ok("release");
    let profile = if is_release { "release" } else { "debug" };
    let compiled = workspace::target_folder()?
        .join(WASM)
        .join(profile)
        .join("app.wasm");
    let whole = files::read(&compiled)?;
    let folder = built::folder();
    let first = folder.join("app.wasm");

    let mut options = Options::new(&whole);
    options.output_dir = &folder;
    options.main_out_path = &first;
    options.link_name = "./later.js";
    transform(options).map_err(|error| anyhow!("cannot split the page's wasm: {error:#}"))?;
    fs::rename(folder.join("split_later.wasm"), folder.join("later.wasm"))?;
    // The splitter's own loader needs the network, which a one-file page has not.
    fs::write(
        folder.join("later.js"),
        "export * from \"../../web/later.js\";\n",
    )?;

    command("wasm-bindgen --target web --no-typescript --no-demangle --keep-lld-exports")
        .arg("--out-dir")
        .arg(&folder)
        .arg(&first)
        .run()?;
    if !is_release {
        return Ok(());
    }
    thread::scope(|scope| {
        let later = scope.spawn(|| optimise(&folder.join("later.wasm")));
        optimise(&folder.join("app_bg.wasm"))?;
        later
            .join()
            .map_err(|_| anyhow!("wasm-opt could not be run"))?
    })
}

/// Like functions compress better side by side, so they are sorted by name. Browsers compile a
/// function at its first call, so the screens are kept from being inlined into one.
fn optimise(wasm: &Path) -> Result<()> {
    command("wasm-opt -Oz --reorder-functions-by-name --one-caller-inline-max-function-size=100")
        .arg(wasm)
        .arg("--output")
        .arg(wasm)
        .run()
}
