//! Building and serving the site.

use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{Run, command};
use crate::tools::{self, Tool};

/// Saved games belong to an address, so the port stays the same from run to run. It is not that of
/// `trunk serve`, whose changes this build's service worker would hide.
const PORT: u16 = 8448;

/// How much effort goes into the wasm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Quick to build.
    Dev,
    /// Small and fast.
    Release,
}

/// Writes the site to `dist/`.
pub fn build(profile: Profile) -> Result<()> {
    trunk("build", profile)?.run()
}

/// Serves the optimised site until interrupted.
pub fn serve(port: Option<&str>) -> Result<()> {
    let is_free = |&port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok();
    let port = match port {
        Some(text) => text
            .parse()
            .ok()
            .filter(|port| *port != 0 && is_free(port))
            .with_context(|| format!("\"{text}\" is not a free port"))?,
        None => (PORT..PORT + 100)
            .find(is_free)
            .context("no port is free")?,
    };
    let serve = format!("serve --no-autoreload --disable-address-lookup --port {port}");
    trunk(&serve, Profile::Release)?.run()
}

fn trunk(arguments: &str, profile: Profile) -> Result<Command> {
    tools::ensure(&[
        Tool::WasmTarget,
        Tool::NodeModules,
        Tool::Trunk,
        Tool::WasmBindgen,
        Tool::WasmOpt,
    ])?;
    // Offline, Trunk keeps to the tools on PATH, but it also keeps cargo from fetching.
    command("cargo fetch --quiet").run()?;
    let mut trunk = command(&format!("trunk {arguments} --offline"));
    // Trunk refuses the usual NO_COLOR=1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    Ok(trunk)
}
