//! Holds the search to plain negamax over the real rules, at a fixed depth.

use fastrand::Rng;
use mancala_model::packed::PackedModel;
use mancala_model::{Ending, Model, PlainModel, with_model};
use mancala_protocol::SEED;
use mancala_rules::{Game, Rules, Side, Variant};

use super::{AnyDeepening, Deepening};
use crate::hash::HashTable;
use crate::knowledge::{Judge, Knowledge};
use crate::levels::Style;
use crate::network::{Kind, Network};
use crate::tree::{Aim, margin_of};

const DEPTH: u32 = 4;

/// The score for `side`.
fn negamax<M: Model>(
    model: M,
    aim: Aim,
    judge: &Judge,
    game: &mut Game,
    side: Side,
    depth: u32,
) -> i32 {
    let position = game.position();
    let Some(mover) = position.mover() else {
        return aim.final_score(Ending::by(game.rules().standing(&position, side)));
    };
    let score = if depth == 0 {
        let mut prospects = judge.prospects(model.board(&position));
        if game.rules().stores_only_grow() {
            let at_stake = i32::from(position.seeds_in_play()) * SEED;
            prospects = prospects.clamp(-at_stake, at_stake);
        }
        game.rules().standing(&position, mover) * SEED + prospects
    } else {
        let scores = game.legal_moves().map(|mv| {
            game.play(mv).unwrap();
            let score = negamax(model, aim, judge, game, mover, depth - 1);
            game.undo();
            score
        });
        scores.max().unwrap()
    };
    if mover == side { score } else { -score }
}

fn assert_agrees<M: Model>(model: M, judge: &Judge, game: &Game, rng: &mut Rng) {
    let side = game.position().mover().unwrap();
    let mut style = Style::BEST;
    style.selective = false;
    style.seed = rng.u32(..);
    for (score_all, count) in [(false, 1), (true, game.legal_moves().len())] {
        let mut search = Deepening::new(model, game, style, score_all, 0);
        // A hash table would also bring in results from deeper than negamax looks.
        let mut hash = HashTable::new(0);
        while search.depth < DEPTH {
            search.resume(judge, &mut hash, search.nodes() + rng.u64(1..50));
        }
        let (aim, lines) = (search.tree.estimator.aim, search.lines());
        let best = margin_of(negamax(model, aim, judge, &mut game.clone(), side, DEPTH));
        let context = format!("{} {} {lines:?}", game.rules(), game.position());
        assert_eq!(lines.len(), count, "{context}");
        assert!(lines.iter().any(|line| line.score == best), "{context}");
        for line in lines {
            // Every position on the line has its score.
            let mut after = game.clone();
            for (played, &mv) in (1..).zip(&line.moves) {
                after.play(mv).unwrap();
                let expected = negamax(model, aim, judge, &mut after, side, DEPTH - played);
                assert_eq!(line.score, margin_of(expected), "{context}");
            }
        }
    }
}

#[test]
fn scores_and_lines_are_those_of_negamax_with_every_model_in_every_rule_set() {
    let (mut rng, mut knowledge) = (Rng::with_seed(2), Knowledge::default());
    for kind in Kind::ALL {
        knowledge.set_network(kind, Network::new(kind, kind.weights()).unwrap());
    }
    for rules in Rules::all() {
        // The store family has so many rule sets that one size of each has to do.
        if rules.option("chain").is_some() && rules.seeds() != 3 {
            continue;
        }
        let (mut game, packed) = (Game::new(rules), PackedModel::of(rules));
        let [judge, plain_judge] = [packed, None].map(|model| knowledge.judge(model, false));
        while let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        // From just before the end, where repetitions are, back to the opening.
        let mut steps_back = 1;
        while (0..steps_back).all(|_| game.undo()) {
            // Negamax would see the hidden move.
            if game.before_hidden_move().is_none() {
                assert_agrees(PlainModel(rules), &plain_judge, &game, &mut rng);
                if let Some(packed) = packed {
                    with_model!(packed, model => assert_agrees(model, &judge, &game, &mut rng));
                }
            }
            steps_back *= 2;
        }
    }
}
