//! Pages that carry everything inside themselves. `web/inline.js` reads the files back.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::digest;
use crate::site::fill_page;

/// Fills `template` with a style sheet, a classic script, `files` in the order given, and a policy
/// that allows those and no request.
pub fn page<'a>(
    template: &str,
    icon: &[u8],
    style: &str,
    script: &str,
    files: impl IntoIterator<Item = (&'a String, &'a Vec<u8>)>,
) -> Result<Vec<u8>> {
    ensure!(
        !script.contains("</script") && !script.contains("<!--") && !style.contains("</style"),
        "the script or style sheet holds markup, so it cannot stand inside a page"
    );
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src '{}' 'wasm-unsafe-eval'; style-src '{}'; img-src data:; worker-src blob:; \
         base-uri 'none'; form-action 'none'\" />\n\
         <link rel=\"icon\" href=\"data:image/svg+xml;base64,{}\" />\n\
         <style>{style}</style>",
        digest(script.as_bytes()),
        digest(style.as_bytes()),
        BASE64_STANDARD.encode(icon),
    );
    let mut body = format!("<script>{script}</script>");
    for (path, contents) in files {
        let data = BASE64_STANDARD.encode(contents);
        body += &format!("\n<script type=\"text/plain\" id=\"file:{path}\">{data}</script>");
    }
    fill_page(template, &head, &body)
}
