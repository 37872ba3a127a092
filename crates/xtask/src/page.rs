//! The site's HTML pages, each with its Content Security Policy.

use std::env;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{Files, digest};

/// The picture that a link to the site shows in a chat. The page itself never loads it.
pub const PREVIEW: &str = "preview.jpg";

/// The script that tells the player if the app's own script did not load.
pub const START_CHECK: &str = "mancala-check.js";

/// `index.html`, which loads everything from `folder`, and runs `on_error` if it finds no script there.
pub fn index(template: &str, folder: &str, on_error: &str, strict: bool) -> Result<Vec<u8>> {
    // Some chat apps take only a whole address for the picture of a link.
    let site =
        env::var("MANCALA_SITE_URL").map(|url| format!("{}/", escape(url.trim_end_matches('/'))));
    let site = site.unwrap_or_default();
    let policy = policy(&format!(
        "script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes' '{}'; style-src 'self'; \
         img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'",
        digest(on_error.as_bytes()),
    ));
    let on_error = escape(on_error);
    let head = format!(
        r#"{}
    <meta property="og:image" content="{site}{PREVIEW}" />
    <meta property="og:image:width" content="1200" />
    <meta property="og:image:height" content="630" />
    <meta property="og:image:alt" content="A wooden mancala board with coloured seeds" />
    <meta name="twitter:card" content="summary_large_image" />
    <link rel="stylesheet" href="{folder}site.css" />
    <script type="module" src="{folder}site.js" onerror="{on_error}"></script>
    <script type="module" src="{START_CHECK}"></script>
    <link rel="icon" href="icons/icon.svg" type="image/svg+xml" />
    <link rel="apple-touch-icon" href="icons/apple-touch-icon.png" />
    <link rel="manifest" href="manifest.webmanifest" />"#,
        if strict { &policy } else { "" }
    );
    fill(template, &head, "")
}

/// A page that carries everything inside itself and may make no request.
pub struct OneFile<'a> {
    pub template: &'a str,
    pub icon: &'a [u8],
    pub style: &'a str,
    pub script: &'a [u8],
    /// What the first screen needs, then the rest. `web/inline.js` reads them back.
    pub files: [&'a Files; 2],
}

impl OneFile<'_> {
    /// The page's HTML.
    pub fn render(&self) -> Result<Vec<u8>> {
        let (style, script) = (self.style, str::from_utf8(self.script)?);
        ensure!(
            !script.contains("</script") && !script.contains("<!--") && !style.contains("</style"),
            "the script or style sheet holds markup, so it cannot stand inside a page"
        );
        let policy = policy(&format!(
            "script-src '{}' 'wasm-unsafe-eval'; style-src '{}'; img-src data:; worker-src blob:",
            digest(self.script),
            digest(style.as_bytes()),
        ));
        let head = format!(
            r#"{policy}
    <link rel="icon" href="data:image/svg+xml;base64,{}" />
    <style>{style}</style>"#,
            BASE64_STANDARD.encode(self.icon),
        );
        let mut body = format!("<script>{script}</script>");
        for (path, contents) in self.files.into_iter().flatten() {
            let data = BASE64_STANDARD.encode(contents);
            body += &format!("\n<script type=\"text/plain\" id=\"file:{path}\">{data}</script>");
        }
        fill(self.template, &head, &body)
    }
}

/// The page of examples: each stands live, and then as its source. `script` is that of the last.
pub fn examples(template: &str, script: &str) -> Result<Vec<u8>> {
    let source = |code: &str| {
        format!(
            "<pre tabindex=\"0\"><code>{}</code></pre>",
            escape(code.trim())
        )
    };
    let mut parts = template.split("<!--example-->");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (example, rest) = part.split_once("<!--end-->").context("no <!--end-->")?;
        page += &format!(
            "<div class=\"example\">{example}</div>{}{rest}",
            source(example)
        );
    }
    Ok(page.replace("<!--script-->", &source(script)).into())
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
}

fn policy(allowed: &str) -> String {
    let policy = format!("default-src 'none'; {allowed}; base-uri 'none'; form-action 'none'");
    format!(r#"<meta http-equiv="Content-Security-Policy" content="{policy}" />"#)
}

/// Puts markup in the place of a template's two comments.
fn fill(template: &str, head: &str, body: &str) -> Result<Vec<u8>> {
    let (top, rest) = template
        .split_once("<!--head-->")
        .context("no <!--head-->")?;
    let (middle, end) = rest.split_once("<!--body-->").context("no <!--body-->")?;
    Ok([top, head, middle, body, end].concat().into())
}
