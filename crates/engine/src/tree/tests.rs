//! Holds the search to plain negamax over the real rules, at a fixed depth.

use fastrand::Rng;
use mancala_protocol::SEED;
use mancala_rules::{Family, Game, Rules, Side};

use super::{Aim, plain_score};
use crate::board::Board;
use crate::deepening::Deepening;
use crate::hash::HashTable;
use crate::knowledge::{Judge, Knowledge};
use crate::levels::Style;
use crate::model::{HarvestModel, Model, StoreModel};

const DEPTH: u32 = 4;

/// The score for `side`.
fn negamax(aim: Aim, judge: &Judge, game: &mut Game, side: Side, depth: u32) -> i32 {
    let position = game.position();
    let Some(mover) = position.mover() else {
        return aim.final_score(position.margin(side));
    };
    let score = if depth == 0 {
        let at_stake = i32::from(position.seeds_in_play()) * SEED;
        let prospects = judge.prospects(Board::new(&position, mover));
        position.margin(mover) * SEED + prospects.clamp(-at_stake, at_stake)
    } else {
        let scores = game.legal_moves().map(|mv| {
            game.play(mv).unwrap();
            let score = negamax(aim, judge, game, mover, depth - 1);
            game.undo();
            score
        });
        scores.max().unwrap()
    };
    if mover == side { score } else { -score }
}

fn assert_agrees(model: &impl Model, judge: &Judge, game: &Game, rng: &mut Rng) {
    let side = game.position().mover().unwrap();
    let style = Style {
        selective: false,
        ..Style::BEST
    };
    for score_all in [false, true] {
        let mut search = Deepening::new(model, game, side, style, rng.u32(..), score_all);
        // A hash table would also bring in results from deeper than negamax looks.
        let mut hash = HashTable::new(0);
        while search.depth < DEPTH {
            search.resume(model, judge, &mut hash, search.nodes() + rng.u64(1..50));
        }
        let aim = if model.stores_matter() && !score_all {
            Aim::Win
        } else {
            Aim::Margin
        };
        let lines = search.analysis().lines;
        let best = negamax(aim, judge, &mut game.clone(), side, DEPTH);
        let context = format!("{} {}", game.rules(), game.position());
        assert_eq!(
            lines.len(),
            if score_all {
                game.legal_moves().len()
            } else {
                1
            }
        );
        assert!(
            lines.iter().any(|line| line.score == plain_score(best)),
            "{context}"
        );
        for line in lines {
            let mut after = game.clone();
            after.play(line.first_move().unwrap()).unwrap();
            let expected = negamax(aim, judge, &mut after, side, DEPTH - 1);
            assert_eq!(line.score, plain_score(expected), "{context} {line:?}");
            // The line leads to the position that has the score.
            after.play_text(&line.moves[1..]).unwrap();
            let left = DEPTH - line.moves.len() as u32;
            assert_eq!(
                negamax(aim, judge, &mut after, side, left),
                expected,
                "{context} {line:?}"
            );
        }
    }
}

#[test]
fn scores_and_lines_are_those_of_negamax_in_every_rule_set() {
    let (mut rng, knowledge) = (Rng::with_seed(2), Knowledge::default());
    for rules in Rules::all() {
        let (mut game, judge) = (Game::new(rules), knowledge.judge(rules.family(), false));
        while let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        // From just before the end, where repetitions are, back to the opening.
        let mut steps_back = 1;
        while (0..steps_back).all(|_| game.undo()) {
            match rules.family() {
                Family::Store(options) => {
                    assert_agrees(&StoreModel(options), &judge, &game, &mut rng)
                }
                Family::Harvest(options) => {
                    assert_agrees(&HarvestModel(options), &judge, &game, &mut rng)
                }
            }
            steps_back *= 2;
        }
    }
}
