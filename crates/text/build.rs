//! Makes each message of `locales/en.ftl` a variant of `Key`, so that the compiler checks its uses,
//! and separates the sections that an embedded board carries from the rest.

use std::error::Error;
use std::fs;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;

const ENGLISH: &str = "../../locales/en.ftl";
/// Its words load on demand, so only its ids are built in.
const COACH: &str = "../../locales/coach/en.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    println!("cargo::rerun-if-changed={COACH}");
    let mut embedded = String::new();
    let mut rest = String::new();
    for section in fs::read_to_string(ENGLISH)?.split("\n## ").skip(1) {
        let (heading, messages) = section.split_once('\n').ok_or("a section is empty")?;
        if heading.contains("(embedded too)") {
            embedded += messages;
        } else {
            rest += messages;
        }
    }
    let out = std::env::var("OUT_DIR")?;
    fs::write(format!("{out}/embedded.ftl"), &embedded)?;
    fs::write(format!("{out}/rest.ftl"), &rest)?;
    let coach_ids = ids_in(fs::read_to_string(COACH)?)?;
    fs::write(format!("{out}/coach-ids.txt"), coach_ids.join("\n"))?;
    let all_ids = [ids_in(embedded + &rest)?, coach_ids].concat();
    fs::write(format!("{out}/keys.rs"), key_enum(&all_ids))?;
    Ok(())
}

fn ids_in(messages: String) -> Result<Vec<String>, Box<dyn Error>> {
    let resource = parse(messages).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut ids = Vec::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            ids.push(message.id.name);
        }
    }
    Ok(ids)
}

/// The source of `Key`, with a variant for each message in turn.
fn key_enum(ids: &[String]) -> String {
    let mut variants = String::new();
    for id in ids {
        variants += &format!("/// `{id}`\n{},\n", camel_case(id));
    }
    format!(
        "/// A message of `locales/`.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Key {{ {variants} }}"
    )
}

fn camel_case(id: &str) -> String {
    id.split('-')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}
