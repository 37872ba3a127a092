//! Writes the npm package. Its element and its engine are the very files that the site ships.

use std::fs;

use anyhow::Result;

use crate::built::{self, Format};
use crate::files;
use crate::shell::{Run, command, root};
use crate::tools::{self, Tool};
use crate::trunk::{self, Profile};

/// Builds the site, then writes `pkg/`.
pub fn run(profile: Profile) -> Result<()> {
    trunk::build(profile)?;
    tools::ensure(&[Tool::WasmPack])?;
    command("wasm-pack --log-level warn build crates/js --target web --mode no-install")
        .args(["--no-pack", "--no-typescript", "--out-name", "headless"])
        .arg(if profile == Profile::Dev {
            "--dev"
        } else {
            "--release"
        })
        .arg("--out-dir")
        .arg(built::folder())
        .run()?;

    let mut package = built::without_app_data(built::on_demand()?);
    package.extend(built::wasm("headless", "headless")?);
    package.extend(built::wasm("element", "element")?);
    let addresses: String = package
        .keys()
        .map(|path| format!("{path:?}: new URL(\"./{path}\", import.meta.url),\n"))
        .collect();
    fs::write(
        built::folder().join("files.js"),
        format!("export default {{\n{addresses}}};\n"),
    )?;

    for name in ["index.js", "element.js", "uci.js"] {
        package.insert(
            name.into(),
            built::script(&format!("package/{name}"), Format::Module)?,
        );
    }
    package.extend(files::read_all(&root().join("web/package/public"), "")?);
    let manifest = files::read_text(&root().join("web/package/public/package.json"))?;
    package.insert(
        "package.json".into(),
        manifest
            .replace("{version}", env!("CARGO_PKG_VERSION"))
            .into(),
    );
    for (name, source) in [
        ("README.md", "docs/embedding.md"),
        ("LICENSE-APACHE", "LICENSE-APACHE"),
        ("LICENSE-MIT", "LICENSE-MIT"),
    ] {
        package.insert(name.into(), files::read(&root().join(source))?);
    }
    files::write_all(&root().join("pkg"), &package)
}
