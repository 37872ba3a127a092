//! `mancala import`: the games of a file, one a line.

use std::fs::File;
use std::io::{BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use mancala_games::Move;
use mancala_record::{Cause, MAX_IMPORT_BYTES, import};

pub fn run(path: &Path, out: impl Write) -> anyhow::Result<()> {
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
    for record in import(&mancala_decode::text(&bytes))? {
        let game = record.tree.main_game();
        let moves = Move::text(game.moves());
        writeln!(out, "{}\t{moves}\t{}", game.rules(), game.position())?;
    }
    Ok(out.flush()?)
}
