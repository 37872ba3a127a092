//! Turns what Trunk has compiled into the site.
//!
//! Whatever a page loads lies in one folder named after the contents of the whole site, so no cache
//! can ever hand a page a file of another version.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files::{self, Files};
use crate::shell::{Run, command, root};
use crate::{one_file, tools};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'";

/// Folders of the checkout whose files are loaded on demand.
const ON_DEMAND: [&str; 3] = ["books", "data", "locales"];

/// Rewrites Trunk's staging folder.
pub fn assemble() -> Result<()> {
    tools::ensure(&[tools::Tool::NodeModules])?;
    let stage = env::var_os("TRUNK_STAGING_DIR").context("only Trunk calls `assemble`")?;
    let stage = Stage(stage.into());
    let template: String = files::read_text(&stage.0.join("index.html"))?
        .split_inclusive('\n')
        .filter(|line| !line.trim().is_empty() && !line.contains("data-trunk"))
        .collect();
    // `trunk serve` adds an inline script that reloads on each change. A policy would block it, and
    // a service worker would hide the change.
    let live_reload = template.contains("__TRUNK_ADDRESS__");

    let public = files::read_all(&root().join("web/public"), "")?;
    let icon = &public["icons/icon.svg"];
    let style = stage.style_sheet()?;
    let app = stage.wasm("app", "app")?;
    let on_demand = stage.on_demand()?;

    let mut versioned = on_demand.clone();
    versioned.extend(app.clone());
    versioned.insert("site.js".into(), stage.bundle("site.js", "esm")?.into());
    versioned.insert("site.css".into(), style.clone().into());

    let offline_worker = stage.bundle("workers/offline.js", "iife")?;
    let sources = Files::from([
        ("index.html".into(), site_page(&template, "", !live_reload)?),
        ("sw.js".into(), offline_worker.clone().into()),
    ]);
    let version = files::fingerprint(versioned.iter().chain(&public).chain(&sources));
    let folder = format!("v-{version}/");
    let versioned: Files = versioned
        .into_iter()
        .map(|(path, contents)| (format!("{folder}{path}"), contents))
        .collect();

    let mut site = Files::new();
    site.insert(
        "index.html".into(),
        site_page(&template, &folder, !live_reload)?,
    );
    if !live_reload {
        let script = offline_list(&folder, &versioned, &public) + &offline_worker;
        site.insert("sw.js".into(), script.into());
    }
    let script = stage.bundle("one-file.js", "iife")?;
    let inside = app.iter().chain(&on_demand);
    site.insert(
        "mancala.html".into(),
        one_file::page(&template, icon, &style, &script, inside)?,
    );
    site.extend(versioned.into_iter().chain(public));
    files::write_all(&stage.0, &site)
}

/// Puts markup in the place of a template's two comments.
pub fn fill_page(template: &str, head: &str, body: &str) -> Result<Vec<u8>> {
    let (top, rest) = template
        .split_once("<!--head-->")
        .context("no <!--head-->")?;
    let (middle, end) = rest.split_once("<!--body-->").context("no <!--body-->")?;
    Ok([top, head, middle, body, end].concat().into())
}

fn site_page(template: &str, folder: &str, strict: bool) -> Result<Vec<u8>> {
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}" />"#);
    let head = format!(
        r#"{}
    <link rel="stylesheet" href="{folder}site.css" />
    <script type="module" src="{folder}site.js"></script>
    <link rel="icon" href="icons/icon.svg" type="image/svg+xml" />
    <link rel="apple-touch-icon" href="icons/apple-touch-icon.png" />
    <link rel="manifest" href="manifest.webmanifest" />"#,
        if strict { &policy } else { "" }
    );
    fill_page(template, &head, "")
}

/// The constant that tells the service worker what to cache.
fn offline_list(folder: &str, versioned: &Files, unversioned: &Files) -> String {
    let digests: String = versioned
        .iter()
        .map(|(path, contents)| format!("{path:?}:{:?},", files::digest(contents)))
        .collect();
    let unversioned: Vec<_> = unversioned.keys().collect();
    format!("const SITE={{folder:{folder:?},digests:{{{digests}}},unversioned:{unversioned:?}}};\n")
}

/// The folder that holds Trunk's output.
struct Stage(PathBuf);

impl Stage {
    /// Bundles and minifies a script or style sheet of `web/`.
    fn bundle(&self, entry: &str, format: &str) -> Result<String> {
        self.esbuild(&root().join("web").join(entry), format)
    }

    fn esbuild(&self, entry: &Path, format: &str) -> Result<String> {
        command("esbuild --bundle --minify --charset=utf8 --log-level=warning")
            // The generated glue can find its wasm by `import.meta`, but is always handed the bytes.
            .arg("--log-override:empty-import-meta=silent")
            .arg("--target=chrome111,firefox115,safari16.4")
            .arg(format!("--format={format}"))
            .arg(format!("--alias:built={}", self.0.display()))
            .arg(entry)
            .read()
    }

    /// Every style sheet of the app as one, with the board's first so that the others can refine it.
    fn style_sheet(&self) -> Result<String> {
        let styles = root().join("styles");
        let mut names: Vec<_> = files::read_all(&styles, "")?.into_keys().collect();
        names.sort_by_key(|name| name != "game.css");
        let mut sheet = self.bundle("boot.css", "esm")?;
        for name in names {
            sheet += &self.esbuild(&styles.join(name), "esm")?;
        }
        Ok(sheet)
    }

    /// The wasm that Trunk compiled under the name `built`, as `<name>_bg.wasm`.
    fn wasm(&self, built: &str, name: &str) -> Result<Files> {
        let contents = files::read(&self.0.join(format!("{built}_bg.wasm")))?;
        Ok(Files::from([(format!("{name}_bg.wasm"), contents)]))
    }

    /// The engine's worker, its books, and the other files that a page may never need.
    fn on_demand(&self) -> Result<Files> {
        let mut all = self.wasm("mancala-worker", "worker")?;
        let script = self.bundle("workers/engine.js", "iife")?;
        all.insert("worker.js".into(), script.into());
        for name in ON_DEMAND {
            let folder = root().join(name);
            if folder.is_dir() {
                all.extend(files::read_all(&folder, &format!("{name}/"))?);
            }
        }
        Ok(all)
    }
}
