//! Makes each message of `locales/en.ftl` a variant of `Key`, so that the compiler checks its uses,
//! and parts the sections that an embedded board carries from the rest.

use std::fs;

use fluent_syntax::ast::Entry;

const ENGLISH: &str = "../../locales/en.ftl";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let (file, out) = (fs::read_to_string(ENGLISH)?, std::env::var("OUT_DIR")?);
    let (mut embedded, mut rest) = (String::new(), String::new());
    for section in file.split("\n## ").skip(1) {
        let (heading, messages) = section.split_once('\n').ok_or("a section is empty")?;
        match heading.contains("(embedded too)") {
            true => embedded += messages,
            false => rest += messages,
        }
    }
    fs::write(format!("{out}/embedded.ftl"), &embedded)?;
    fs::write(format!("{out}/rest.ftl"), &rest)?;

    let resource = fluent_syntax::parser::parse(embedded + &rest);
    let mut variants = String::new();
    for entry in resource.map_err(|(_, errors)| format!("{errors:?}"))?.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let words = id
                .split('-')
                .map(|word| word[..1].to_uppercase() + &word[1..]);
            variants += &format!("/// `{id}`\n{},\n", words.collect::<String>());
        }
    }
    let code = format!(
        "/// A message of `locales/en.ftl`.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Key {{ {variants} }}"
    );
    Ok(fs::write(format!("{out}/keys.rs"), code)?)
}
