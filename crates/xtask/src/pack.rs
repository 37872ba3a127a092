//! Writes the npm package. Its element and its engine are the very files that the site ships.

use std::fs;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::built::{self, Format};
use crate::files::{self, Files};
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
    package.extend(built::wasm("element", "element")?);
    let for_development = development_scripts(&package)?;
    package.extend(built::wasm("headless", "headless")?);
    package.extend(scripts(&package)?);
    package.extend(for_development);
    package.extend(files::read_all(&root().join("web/package/public"), "")?);
    let manifest = files::read_text(&root().join("web/package/public/package.json"))?;
    package.insert(
        "package.json".into(),
        manifest
            .replace("{version}", env!("CARGO_PKG_VERSION"))
            .into(),
    );
    for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
        package.insert(name.into(), files::read(&root().join(name))?);
    }
    files::write_all(&root().join("pkg"), &package)
}

/// The entry points, which find `data` by its addresses.
fn scripts(data: &Files) -> Result<Files> {
    list_files(data, |path| {
        format!("new URL(\"./{path}\", import.meta.url)")
    })?;
    let entries = ["index", "bundled", "element", "uci"];
    entries
        .into_iter()
        .map(|entry| script(entry, "js"))
        .collect()
}

/// A bundler's development server may move an entry point away from the files beside it, but it does
/// follow imports. So these import each file as a module.
fn development_scripts(data: &Files) -> Result<Files> {
    list_files(data, |path| format!("() => import(\"./inline/{path}.js\")"))?;
    let module = |(path, contents): (&String, &Vec<u8>)| {
        let base64 = BASE64_STANDARD.encode(contents);
        let code = format!("export default \"data:application/octet-stream;base64,{base64}\";\n");
        Ok((format!("inline/{path}.js"), code.into()))
    };
    let entries = ["bundled", "element"].map(|entry| script(entry, "dev.js"));
    data.iter().map(module).chain(entries).collect()
}

/// Writes the module that tells the scripts how to get each file.
fn list_files(data: &Files, getter: fn(&str) -> String) -> Result<()> {
    let lines = String::from_iter(
        data.keys()
            .map(|path| format!("{path:?}: {},\n", getter(path))),
    );
    let module = format!("export default {{\n{lines}}};\n");
    Ok(fs::write(built::folder().join("files.js"), module)?)
}

fn script(entry: &str, ending: &str) -> Result<(String, Vec<u8>)> {
    let code = built::script(&format!("package/{entry}.js"), Format::Module)?;
    Ok((format!("{entry}.{ending}"), code))
}
