//! What Trunk compiled, and the scripts and styles that are bundled around it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::{self, Files};
use crate::shell::{Run, command, root};

/// Folders of the checkout whose files are loaded on demand.
const ON_DEMAND: [&str; 4] = ["books", "data", "locales", "weights"];

/// How a bundle is loaded.
#[derive(Clone, Copy)]
pub enum Format {
    /// By `import` or `<script type="module">`.
    Module,
    /// As a classic script, the only kind that runs everywhere a one-file page or a blob worker does.
    Classic,
}

/// Holds the output of Trunk's last build. Scripts in `web/` import it as `built/`.
pub fn folder() -> PathBuf {
    root().join("target/built")
}

/// Bundles and minifies a script of `web/`.
pub fn script(entry: &str, format: Format) -> Result<Vec<u8>> {
    let format = match format {
        Format::Module => "--format=esm",
        Format::Classic => "--format=iife",
    };
    let script = esbuild(
        &root().join("web").join(entry),
        &[
            format,
            "--loader:.css=text",
            "--loader:.wasm=binary",
            "--external:./inline/*",
        ],
    )?;
    Ok(script.into())
}

/// Bundles and minifies a style sheet, given by its path in the checkout.
pub fn style(path: &str) -> Result<String> {
    esbuild(&root().join(path), &[])
}

fn esbuild(entry: &Path, options: &[&str]) -> Result<String> {
    command("esbuild --bundle --minify --charset=utf8 --log-level=warning")
        // The generated glue can find its wasm by `import.meta`, but is always handed the bytes.
        .arg("--log-override:empty-import-meta=silent")
        .arg("--target=chrome111,firefox115,safari16.4")
        .arg(format!("--alias:built={}", folder().display()))
        .args(options)
        .arg(entry)
        .read()
}

/// The wasm that was compiled under the name `built`, as `<name>_bg.wasm`.
pub fn wasm(built: &str, name: &str) -> Result<Files> {
    let contents = files::read(&folder().join(format!("{built}_bg.wasm")))?;
    Ok(Files::from([(format!("{name}_bg.wasm"), contents)]))
}

/// The workers, the page's later views, the engine's books and weights, and the other files that a page may never need.
pub fn on_demand() -> Result<Files> {
    let mut all = wasm("mancala-worker", "worker")?;
    all.extend(wasm("notation", "notation")?);
    all.insert(
        "later.wasm".into(),
        files::read(&folder().join("later.wasm"))?,
    );
    all.insert(
        "notation.js".into(),
        script("workers/notation.js", Format::Classic)?,
    );
    all.insert(
        "worker.js".into(),
        script("workers/engine.js", Format::Classic)?,
    );
    for name in ON_DEMAND {
        let folder = root().join(name);
        if folder.is_dir() {
            all.extend(files::read_all(&folder, &format!("{name}/"))?);
        }
    }
    // English is part of the wasm.
    all.remove("locales/en.ftl");
    Ok(all)
}

/// Those of [`on_demand`] that a lone board or engine can ask for.
pub fn without_app_data(mut files: Files) -> Files {
    const ONLY_FOR_THE_APP: [&str; 4] = ["data/", "later", "locales/coach/", "notation"];
    files.retain(|path, _| !ONLY_FOR_THE_APP.iter().any(|start| path.starts_with(start)));
    files
}
