//! Every check of the project, in stages.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::pack;
use crate::shell::{Run, command};
use crate::tools::{self, Tool, WASM};
use crate::trunk::Profile;
use crate::workspace::packages_using;

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 5] = [
    ("lint", lint),
    ("native", native),
    ("browser", browser),
    ("wasm", wasm),
    ("outside", outside),
];

/// `browser` includes the first. The second builds everything again from the last commit, which takes
/// longer than all the others together.
const ONLY_BY_NAME: [&str; 2] = ["wasm", "outside"];

/// Runs the stages of these names, or the usual ones if there are none.
pub fn run(names: &[&str]) -> Result<()> {
    let known = STAGES.map(|(name, _)| name);
    for name in names {
        ensure!(
            known.contains(name),
            "no stage is called \"{name}\": choose from {}",
            known.join(", ")
        );
    }
    for (name, stage) in STAGES {
        if (names.is_empty() && !ONLY_BY_NAME.contains(&name)) || names.contains(&name) {
            let started = Instant::now();
            stage()?;
            println!("== {name}: passed in {} s", started.elapsed().as_secs());
        }
    }
    Ok(())
}

fn lint() -> Result<()> {
    tools::ensure(&[Tool::Linters, Tool::WasmTarget, Tool::NodeModules])?;
    command("cargo fmt --all --check").run()?;
    command("npm run --silent lint").run()?;
    command("cargo clippy --quiet --workspace --all-targets -- -D warnings").run()?;
    command(&format!("cargo clippy --quiet --target {WASM}"))
        .args(packages_using(&["wasm-bindgen", "web-sys", "yew"])?)
        .args(["--", "-D", "warnings"])
        .run()
}

fn native() -> Result<()> {
    command("cargo test --quiet --workspace").run()
}

fn build_unless_built() -> Result<()> {
    if std::env::var_os("MANCALA_DIST").is_some() {
        return Ok(());
    }
    pack::run(Profile::Release)
}

fn wasm() -> Result<()> {
    build_unless_built()?;
    command("playwright test package-api").run()
}

fn browser() -> Result<()> {
    build_unless_built()?;
    tools::ensure(&[Tool::NodeModules, Tool::Chromium])?;
    command("playwright test").run()?;
    command("node tests/bench/sizes.js").run()
}

fn outside() -> Result<()> {
    tools::ensure(&[Tool::NodeModules, Tool::Chromium])?;
    command("playwright test --config tests/outside").run()
}
