//! Every check of the project, in stages.

use std::time::Instant;

use anyhow::{Result, ensure};

use crate::pack;
use crate::shell::{Run, command};
use crate::tools::{self, Tool, WASM};
use crate::trunk::Profile;
use crate::workspace::packages_using;

type Stage = (&'static str, fn() -> Result<()>);

const STAGES: [Stage; 4] = [
    ("lint", lint),
    ("native", native),
    ("browser", browser),
    (ONLY_BY_NAME, outside),
];

/// It builds everything again from the last commit, which takes longer than all the others together.
const ONLY_BY_NAME: &str = "outside";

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
        if (names.is_empty() && name != ONLY_BY_NAME) || names.contains(&name) {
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

fn browser() -> Result<()> {
    let is_built_already = std::env::var_os("MANCALA_DIST").is_some();
    if !is_built_already {
        pack::run(Profile::Release)?;
    }
    tools::ensure(&[Tool::NodeModules, Tool::Chromium])?;
    command("playwright test").run()?;
    command("node tests/bench/sizes.js").run()
}

fn outside() -> Result<()> {
    tools::ensure(&[Tool::NodeModules, Tool::Chromium])?;
    command("playwright test --config tests/outside").run()
}
