//! Runs programs in the checkout, with the tools installed there ahead of those on PATH.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};

/// The top of the checkout.
pub fn root() -> &'static Path {
    // Asked of cargo at run time, since a checkout can be moved together with its built xtask.
    static XTASK: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from)
    });
    XTASK.ancestors().nth(2).expect("xtask is in crates/xtask")
}

/// The ignored folder that missing tools are installed into.
pub fn tools_dir() -> PathBuf {
    root().join(".tools")
}

fn search_path() -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let own = ["bin", "conda/bin", "node_modules/.bin"].map(|bin| tools_dir().join(bin));
    let folders = own
        .into_iter()
        .chain([root().join("node_modules/.bin")])
        .chain(env::split_paths(&inherited));
    env::join_paths(folders).unwrap_or(inherited)
}

/// Where `program` is, if it is installed.
pub fn find(program: &str) -> Option<PathBuf> {
    which::which_in(program, Some(search_path()), root()).ok()
}

/// A command from a line of words without quoting. Add paths with [`Command::arg`].
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(find(program).unwrap_or_else(|| program.into()));
    command
        .args(words)
        .current_dir(root())
        .env("PATH", search_path());
    if env::var_os("PLAYWRIGHT_BROWSERS_PATH").is_none() {
        command.env("PLAYWRIGHT_BROWSERS_PATH", tools_dir().join("browsers"));
    }
    command
}

/// Running a command so that a failure names it.
pub trait Run {
    /// Runs it with its output on the terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs it and returns its standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let program = Path::new(self.get_program())
            .file_stem()
            .unwrap_or_default();
        let words: Vec<_> = std::iter::once(program)
            .chain(self.get_args().take(8))
            .map(|word| word.to_string_lossy())
            .collect();
        let line = words.join(" ");
        let output = self
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot run `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed");
        Ok(String::from_utf8(output.stdout)?)
    }
}
