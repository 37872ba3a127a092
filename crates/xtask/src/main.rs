//! `cargo xtask`: builds, serves, tests and measures the game, and installs what that needs.

mod archive;
mod bench;
mod built;
mod files;
mod pack;
mod page;
mod shell;
mod site;
mod split;
mod test;
mod tools;
mod trunk;
mod workspace;

use std::process::ExitCode;

use anyhow::{Result, bail};

use trunk::Profile;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [PORT]     Build the optimised game and serve it on this machine
  dist [--dev]     Write the static site to dist/ (--dev: quickly, unoptimised)
  pack [--dev]     Write the site, and the npm package to pkg/
  test [STAGE...]  Run the stages lint, native and browser, or those named
                   (wasm: only the JavaScript API; outside: try the last commit from its git URL)
  bench [NAME...]  Print every figure that the docs quote, or those of some benchmarks
  setup            Only install the tools, into .tools/";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Result<()> {
    match args {
        ["serve"] => trunk::serve(None),
        ["serve", port] => trunk::serve(Some(port)),
        ["dist"] => trunk::build(Profile::Release),
        ["dist", "--dev"] => trunk::build(Profile::Dev),
        ["pack"] => pack::run(Profile::Release),
        ["pack", "--dev"] => pack::run(Profile::Dev),
        ["test", stages @ ..] => test::run(stages),
        ["bench", names @ ..] => bench::run(names),
        ["setup"] => tools::ensure(&tools::ALL),
        // Trunk's post-build hook.
        ["assemble"] => site::assemble(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command \"{}\"\n\n{USAGE}", args.join(" ")),
    }
}
