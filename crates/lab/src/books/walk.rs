//! Visits every position that a player's choices can lead to.

use std::collections::HashSet;

use mancala_rules::{Moves, Position, Rules, Variant};

/// Goes through each position once, from the start, along the moves that `follow` gives for it.
pub fn walk(
    rules: Rules,
    mut follow: impl FnMut(Position) -> anyhow::Result<Moves>,
) -> anyhow::Result<()> {
    let (mut waiting, mut seen) = (vec![rules.start()], HashSet::new());
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            for mv in follow(position)? {
                let mut after = position;
                rules.play(&mut after, mv, &mut ())?;
                waiting.push(after);
            }
        }
    }
    Ok(())
}
