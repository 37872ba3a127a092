//! A puzzle's solution as people write it: the moves as the board and its records show them.

use mancala_rules::{Game, InNumbers, Move, Summary};

/// `B, F`, `1 4 25(10)` or `A6L* a8R>` in notation. What is not understood is left for the rules to refuse.
pub fn in_notation(start: &Game, written: &str) -> String {
    let mut game = start.clone();
    let mut notation = Vec::new();
    for word in written.split(|c: char| c == ',' || c.is_whitespace()) {
        let moves = match numbered_move(&game, word) {
            Some(mv) => mv.to_string(),
            None => word.replace('*', "").replace('>', "r"),
        };
        // After a bad move the rest does not matter.
        let _ = game.play_text(&moves);
        notation.push(moves);
    }
    notation.join(" ")
}

/// The move that `word` names by the number of its pit, alone or with what follows it in a record.
fn numbered_move(game: &Game, word: &str) -> Option<Move> {
    let position = game.position();
    let layout = position.layout();
    if !layout.numbered_pits {
        return None;
    }
    let number = word.get(..1)?;
    let mut own_pits = layout.row(position.mover()?);
    let mv = Move::Sow(own_pits.find(|&pit| layout.label(pit) == number)?);
    if word == number {
        return Some(mv);
    }
    let summary = Summary::play(&mut game.clone(), mv).ok()?;
    let in_full = InNumbers::of(&summary)?.to_string();
    let is_same = in_full.eq_ignore_ascii_case(word) || in_full[..2] == *word;
    is_same.then_some(mv)
}
