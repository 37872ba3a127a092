//! No position that the parser accepts can hang, panic or overflow a game.
//!
//! `FUZZ_POSITIONS=100000 cargo test -p mancala-rules --test fuzz` tries more of them.

mod soundness;

use fastrand::Rng;
use mancala_rules::{Game, Holds, Hole, Layout, Preset, Rules, Variant};

use self::soundness::play_out_and_check;

/// Counts for each hole: a few seeds or up to the most, in heaps of any size.
fn counts(layout: &Layout, rng: &mut Rng) -> Vec<u8> {
    let mut counts = vec![0; layout.holes().count()];
    let mut left = match rng.u8(..4) {
        0 => rng.u8(..12),
        1 => layout.max_seeds - rng.u8(..3) * 10,
        _ => rng.u8(..=layout.max_seeds),
    };
    let heap = *rng.choice(&[1, 2, 5, 20, u8::MAX]).unwrap();
    // The last two holes are stores or reserves, which would seldom be empty.
    let holes = counts.len() - 2 * rng.usize(..2);
    while left > 0 {
        let seeds = rng.u8(1..=left.min(heap));
        counts[rng.usize(..holes)] += seeds;
        left -= seeds;
    }
    counts
}

fn holes_text(rules: Rules, rng: &mut Rng) -> Vec<String> {
    let layout = rules.layout();
    let counts = counts(layout, rng);
    let mut parts = Vec::from_iter(counts.iter().map(u8::to_string));
    // Marks go where the start has them, and now and then anywhere.
    for (hole, part) in layout.holes().zip(&mut parts) {
        let usual = rules.start().marks_on(hole).next();
        let mark = match rng.usize(..counts.len()) {
            0 => rng.choice(layout.marks).copied(),
            _ if rng.bool() => usual,
            _ => None,
        };
        if let Some(mark) = mark
            && let Some(letter) = mark.letter
        {
            if mark.holds == Holds::Nothing {
                part.clear();
            }
            part.push(letter);
        }
    }
    if layout.max_debt > 0 && rng.bool() {
        let debt = layout.max_debt.saturating_sub(rng.u8(..12).pow(2));
        let first_store = layout
            .holes()
            .position(|hole| matches!(hole, Hole::Store(_)))
            .unwrap();
        let debtor = rng.usize(..2);
        let lender = first_store + 1 - debtor;
        parts[first_store + debtor] = format!("{debt}D");
        parts[lender] = (u32::from(counts[lender]) + u32::from(debt)).to_string();
    }
    parts
}

/// Something that one game or another has after the side to move.
fn note(layout: &Layout, rng: &mut Rng) -> String {
    let pit = *rng.choice(&Vec::from_iter(layout.pits())).unwrap();
    let mut one_of = |texts: &[&'static str]| *rng.choice(texts).unwrap();
    match one_of(&["pit", "house", "result", "wait", "hand"]) {
        "pit" => pit.to_string(),
        "house" => one_of(&["A5L", "A5R", "a5L", "a5R"]).into(),
        "result" => one_of(&["S", "N", "D"]).into(),
        "wait" => "w".into(),
        _ => {
            let hole = [&pit.to_string(), "H", "h"][rng.usize(..6).saturating_sub(3)].to_owned();
            format!("{}{hole}{}", rng.u8(..20), ["", "p"][rng.usize(..2)])
        }
    }
}

fn position_text(rules: Rules, rng: &mut Rng) -> String {
    let mut parts = holes_text(rules, rng);
    parts.push(["S", "N", "S", "N", "X"][rng.usize(..5)].into());
    // Most notes are refused, so most texts have some.
    if rng.u8(..8) > 0 {
        for _ in 0..rules.layout().notes.most {
            parts.push(note(rules.layout(), rng));
        }
    }
    parts.join("-")
}

#[test]
fn every_accepted_position_plays_soundly_to_an_end() {
    let positions = std::env::var("FUZZ_POSITIONS").map_or(200, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(1);
    for preset in Preset::ALL {
        let mut accepted = 0;
        while accepted < positions {
            let mut rules = preset.rules();
            for setting in rules.settings() {
                rules = rules
                    .with(setting.name, rng.choice(setting.choices).unwrap())
                    .unwrap();
            }
            let text = position_text(rules, &mut rng);
            if let Ok(game) = Game::from_text(rules, &text) {
                play_out_and_check(game, &mut rng);
                accepted += 1;
            }
        }
    }
}
