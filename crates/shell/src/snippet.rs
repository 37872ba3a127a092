//! A board as HTML to paste into someone else's page.

use mancala_embed::Attributes;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Notation stays as it is read.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b',').remove(b'=');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    Script,
    Iframe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    pub(crate) parts: Vec<(&'static str, String)>,
    /// The CSS that gives it its height.
    pub size: &'static str,
}

impl Snippet {
    /// What the element will make of it.
    pub fn attributes(&self) -> Attributes {
        Attributes::read(&|name| Some(self.parts.iter().find(|part| part.0 == name)?.1.clone()))
    }

    /// For the site at the folder `site`. A link with these words shows where the board cannot.
    pub fn html(&self, carrier: Carrier, site: &str, link_words: &str) -> String {
        let (site, words) = (escape(site), escape(link_words));
        let joined = |write: fn(&str, &str) -> String, between| {
            let parts = self
                .parts
                .iter()
                .map(|(name, value)| match value.is_empty() {
                    true => (*name).to_owned(),
                    false => write(name, value),
                });
            Vec::from_iter(parts).join(between)
        };
        let in_address =
            |name: &str, value: &str| format!("{name}={}", utf8_percent_encode(value, ESCAPED));
        let address = format!("{site}embed.html#{}", joined(in_address, "&amp;"));
        let link = format!("<a href=\"{address}\">{words}</a>");
        let style = format!("display: block; width: 100%; {}", self.size);
        match carrier {
            Carrier::Script => format!(
                "<script type=\"module\" src=\"{site}embed.js\"></script>\n\
                 <mancala-game {} style=\"{style}\">{link}</mancala-game>",
                joined(|name, value| format!("{name}=\"{}\"", escape(value)), " ")
            ),
            Carrier::Iframe => format!(
                "<div style=\"width: 100%\">\
                 <iframe src=\"{address}\" title=\"Mancala\" sandbox=\"allow-scripts\" style=\"{style}; border: 0\"></iframe>\n\
                 {link}</div>"
            ),
        }
    }
}

fn escape(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('"', "&quot;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
    ];
    (entities.iter()).fold(text.to_owned(), |text, (sign, entity)| {
        text.replace(*sign, entity)
    })
}
