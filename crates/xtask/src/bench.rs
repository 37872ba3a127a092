//! The figures that the docs quote. Each script in `tests/bench/` is one benchmark.

use anyhow::{Result, ensure};

use crate::files;
use crate::pack;
use crate::shell::{Run, command, root};
use crate::tools::{self, Tool};
use crate::trunk::Profile;

/// Runs the benchmarks of these names, or all if there are none, on a fresh release build.
pub fn run(names: &[&str]) -> Result<()> {
    let scripts = files::read_all(&root().join("tests/bench"), "")?;
    let known: Vec<_> = scripts
        .keys()
        .filter_map(|file| file.strip_suffix(".js"))
        .collect();
    for name in names {
        ensure!(
            known.contains(name),
            "no benchmark is called \"{name}\": choose from {}",
            known.join(", ")
        );
    }
    pack::run(Profile::Release)?;
    tools::ensure(&[Tool::Chromium])?;
    let mut failed = Vec::new();
    for &name in if names.is_empty() { &known } else { names } {
        // It is as large as all other packages together, and nothing else needs it.
        if name == "lighthouse" {
            tools::npm_install("lighthouse@12")?;
        }
        println!("\n== {name}");
        let script = format!("node tests/bench/{name}.js");
        if command(&script).run().is_err() {
            failed.push(name);
        }
    }
    ensure!(
        failed.is_empty(),
        "failed or missed a target: {}",
        failed.join(", ")
    );
    Ok(())
}
