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
    /// The attributes. A switch has an empty value.
    parts: Vec<(&'static str, String)>,
    /// The CSS that gives it its height.
    size: &'static str,
}

impl Snippet {
    pub(super) const fn new(parts: Vec<(&'static str, String)>, size: &'static str) -> Self {
        Self { parts, size }
    }

    /// Adds an attribute, unless its value is empty.
    pub(super) fn add(&mut self, name: &'static str, value: &str) {
        if !value.trim().is_empty() {
            self.parts.push((name, value.trim().to_owned()));
        }
    }

    pub(super) fn add_switch(&mut self, name: &'static str) {
        self.parts.push((name, String::new()));
    }

    /// What the element will make of it.
    pub fn attributes(&self) -> Attributes {
        Attributes::read(&|wanted| {
            let (_, value) = self.parts.iter().find(|(name, _)| *name == wanted)?;
            Some(value.clone())
        })
    }

    /// For the site at the folder `site`. A link with these words shows where the board cannot.
    pub fn html(&self, carrier: Carrier, site: &str, link_words: &str) -> String {
        let site = escape(site);
        let in_address = self.written(|value| utf8_percent_encode(value, ESCAPED).to_string());
        let address = format!("{site}embed.html#{}", in_address.join("&amp;"));
        let link = format!("<a href=\"{address}\">{}</a>", escape(link_words));
        let style = format!("display: block; width: 100%; {}", self.size);
        match carrier {
            Carrier::Script => {
                let attributes = self.written(|value| format!("\"{}\"", escape(value)));
                format!(
                    "<script type=\"module\" src=\"{site}embed.js\"></script>\n\
                     <mancala-game {} style=\"{style}\">{link}</mancala-game>",
                    attributes.join(" ")
                )
            }
            Carrier::Iframe => format!(
                "<div style=\"width: 100%\">\
                 <iframe src=\"{address}\" title=\"Mancala\" sandbox=\"allow-scripts\" style=\"{style}; border: 0\"></iframe>\n\
                 {link}</div>"
            ),
        }
    }

    /// Each attribute as `name=value`, or a switch as its name.
    fn written(&self, write_value: impl Fn(&str) -> String) -> Vec<String> {
        let mut written = Vec::new();
        for (name, value) in &self.parts {
            if value.is_empty() {
                written.push((*name).to_owned());
            } else {
                written.push(format!("{name}={}", write_value(value)));
            }
        }
        written
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
