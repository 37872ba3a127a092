//! Turns what Trunk has compiled into the site.
//!
//! Whatever a page loads lies in one folder named after the contents of the whole site, so no cache
//! can ever hand a page a file of another version.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::built::{self, Format};
use crate::files::{self, Files};
use crate::page::{self, OneFile};
use crate::shell::{Run, command, root};
use crate::tools::Tool;
use crate::{split, tools};

/// Rewrites Trunk's staging folder.
pub fn assemble() -> Result<()> {
    tools::ensure(&[Tool::NodeModules, Tool::WasmBindgen, Tool::WasmOpt])?;
    let stage = env::var_os("TRUNK_STAGING_DIR").context("only Trunk calls `assemble`")?;
    let stage = PathBuf::from(stage);
    files::write_all(&built::folder(), &files::read_all(&stage, "")?)?;
    split::run()?;
    let board_style = built::style("web/element/board.css")?;
    fs::write(built::folder().join("element.css"), board_style)?;

    let template: String = files::read_text(&stage.join("index.html"))?
        .split_inclusive('\n')
        .filter(|line| !line.trim().is_empty() && !line.contains("data-trunk"))
        .collect();
    let board =
        command("cargo run --quiet --package mancala-table --example first_board").read()?;
    let mut public = files::read_all(&root().join("web/public"), "")?;
    let start_check = built::script(page::START_CHECK, Format::Module)?;
    public.insert(page::START_CHECK.into(), start_check);
    let parts = Parts {
        template: template.replace("<!--board-->", board.trim()),
        style: built::style("styles/index.css")?,
        app: built::wasm("app", "app")?,
        element: built::wasm("element", "element")?,
        on_demand: built::on_demand()?,
        public,
    };
    let mut site = parts.hosted()?;
    site.extend(parts.one_file_pages()?);
    site.extend(examples()?);
    files::write_all(&stage, &site)
}

fn examples() -> Result<Files> {
    let mut all = files::read_all(&root().join("web/examples"), "")?;
    let text = |name| files::read_text(&root().join("web/examples").join(name));
    let page = page::examples(&text("examples.html")?, &text("examples.js")?)?;
    all.insert("examples.html".into(), page);
    Ok(all)
}

struct Parts {
    template: String,
    style: String,
    app: Files,
    element: Files,
    on_demand: Files,
    public: Files,
}

impl Parts {
    /// The installable app, and `embed.js` with what it loads.
    fn hosted(&self) -> Result<Files> {
        // `trunk serve` adds an inline script that reloads on each change. A policy would block it,
        // and a service worker would hide the change.
        let live_reload = self.template.contains("__TRUNK_ADDRESS__");
        let add_slash = String::from_utf8(built::script("add-slash.js", Format::Classic)?)?;
        let index = |folder| page::index(&self.template, folder, add_slash.trim(), !live_reload);

        let mut offline = self.on_demand.clone();
        offline.extend(self.app.clone());
        offline.insert("site.js".into(), built::script("site.js", Format::Module)?);
        offline.insert("site.css".into(), self.style.clone().into());
        let mut embedded = self.element.clone();
        embedded.insert(
            "element.js".into(),
            built::script("element/boards.js", Format::Module)?,
        );

        let worker = built::script("workers/offline.js", Format::Classic)?;
        let slash_worker = built::script("workers/add-slash.js", Format::Classic)?;
        let mut site = self.public.clone();
        site.insert("index.html".into(), index("")?);
        site.insert("sw.js".into(), worker.clone());
        site.insert("sw-slash.js".into(), slash_worker);
        let folder = format!(
            "v-{}/",
            files::fingerprint(site.iter().chain(&offline).chain(&embedded))
        );

        site.insert("index.html".into(), index(&folder)?);
        site.insert(
            "sw.js".into(),
            [self.offline_list(&folder, &offline).into(), worker].concat(),
        );
        if live_reload {
            site.remove("sw.js");
        }
        site.insert(
            "embed.js".into(),
            built::script("element/embed.js", Format::Module)?,
        );
        site.insert("version.txt".into(), folder.clone().into());
        let versioned = offline.into_iter().chain(embedded);
        site.extend(versioned.map(|(path, contents)| (format!("{folder}{path}"), contents)));
        Ok(site)
    }

    /// The constant that tells the service worker what to cache.
    fn offline_list(&self, folder: &str, versioned: &Files) -> String {
        let digests: String = versioned
            .iter()
            .map(|(path, contents)| format!("\"{folder}{path}\":{:?},", files::digest(contents)))
            .collect();
        let optional: Vec<_> = (self.public.keys())
            .filter(|path| *path != page::PREVIEW)
            .collect();
        format!("const SITE={{folder:{folder:?},digests:{{{digests}}},optional:{optional:?}}};\n")
    }

    fn one_file_pages(&self) -> Result<Files> {
        let icon = self.public.get("icons/icon.svg").context("no icon.svg")?;
        let app = OneFile {
            template: &self.template,
            icon,
            style: &self.style,
            script: &built::script("one-file.js", Format::Classic)?,
            files: [&self.app, &self.on_demand],
        };
        let frame = OneFile {
            template: &files::read_text(&root().join("web/element/frame.html"))?,
            icon,
            style: &built::style("web/element/frame.css")?,
            script: &built::script("element/frame.js", Format::Classic)?,
            files: [
                &self.element,
                &built::without_app_data(self.on_demand.clone()),
            ],
        };
        Ok(Files::from([
            ("mancala.html".into(), app.render()?),
            ("embed.html".into(), frame.render()?),
        ]))
    }
}
