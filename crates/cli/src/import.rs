//! `mancala import`: the games of a file, one a line.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use mancala_games::{Move, Rules};
use mancala_notation::{Assumptions, Cause, Importer, MAX_IMPORT_BYTES};
use mancala_record::Record;

pub fn run(path: &Path, rules: Option<Rules>, out: impl Write) -> anyhow::Result<()> {
    // One byte more than the limit is enough to refuse a file of any size.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_IMPORT_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {path:?}"))?;
    ensure!(bytes.len() <= MAX_IMPORT_BYTES, Cause::TooLarge);
    let mut out = BufWriter::new(out);
    for record in records(mancala_notation::decode(&bytes), rules)? {
        let game = record.tree.main_game();
        let moves = Move::text(game.moves());
        writeln!(out, "{}\t{moves}\t{}", game.rules(), game.position())?;
    }
    Ok(out.flush()?)
}

/// The games of a text, with `rules` for all that leave theirs open.
fn records(text: String, rules: Option<Rules>) -> anyhow::Result<Vec<Record>> {
    let mut assumptions = Assumptions::default();
    assumptions.unnamed = rules.unwrap_or(assumptions.unnamed);
    let mut importer = Importer::new(text, assumptions.clone())?;
    let mut records = Vec::new();
    while !importer.is_done() {
        match importer.step() {
            Ok(games) => records.extend(games),
            Err(error) => match (&error.cause, rules) {
                (Cause::WhichGame { name, .. }, Some(rules)) => {
                    assumptions.named.push((name.clone(), rules));
                    importer = Importer::new(importer.into_text(), assumptions.clone())?;
                    records.clear();
                }
                (Cause::WhichGame { .. }, None) => bail!("{error}, and give it with --rules"),
                _ => bail!(error),
            },
        }
    }
    Ok(records)
}
