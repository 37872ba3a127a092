//! Makes each message of `locales/en.ftl` a variant of `Key`, so that the compiler checks its uses.

use fluent_syntax::ast::Entry;

const ENGLISH: &str = "../../locales/en.ftl";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let file = std::fs::read_to_string(ENGLISH)?;
    let resource =
        fluent_syntax::parser::parse(&*file).map_err(|(_, errors)| format!("{errors:?}"))?;
    let (mut variants, mut ids) = (String::new(), Vec::new());
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let words = id
                .split('-')
                .map(|word| word[..1].to_uppercase() + &word[1..]);
            variants += &format!("/// `{id}`\n{},\n", words.collect::<String>());
            ids.push(id);
        }
    }
    let code = format!(
        "/// A message of `locales/en.ftl`.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Key {{ {variants} }}\nconst IDS: &[&str] = &{ids:?};"
    );
    Ok(std::fs::write(
        std::env::var("OUT_DIR")? + "/keys.rs",
        code,
    )?)
}
