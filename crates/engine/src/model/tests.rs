//! Holds the packed rules to the real ones.

use fastrand::Rng;
use mancala_rules::{Family, Game, Position, Reason, Rules};

use super::{HarvestModel, Model, Next, StoreModel};
use crate::board::{Board, to_move};

fn assert_same_moves(model: &impl Model, rules: Rules, position: Position) {
    let side = position.mover().unwrap();
    let mut moves = Vec::new();
    model.children(Board::new(&position, side), |child| {
        let (mv, mut after) = (to_move(child.choice, side), position);
        moves.push(mv);
        rules.play(&mut after, mv, &mut ()).unwrap();
        let context = format!("{rules} {position} {mv}");
        let Some(mover) = after.mover() else {
            return assert_eq!(
                child.next,
                Next::Over(after.margin(side) as i8),
                "{context}"
            );
        };
        let next = if mover == side {
            Next::Mover
        } else {
            Next::Opponent
        };
        let gain = after.store(side) - position.store(side);
        let expected = (Board::new(&after, mover), next, gain);
        assert_eq!((child.board, child.next, child.gain), expected, "{context}");
    });
    moves.sort();
    assert_eq!(moves, rules.legal_moves(&position).collect::<Vec<_>>());
}

fn follow_a_game(model: &impl Model, mut game: Game, rng: &mut Rng) {
    while let Some(mv) = rng.choice(game.legal_moves()) {
        let mut position = game.position();
        assert_same_moves(model, game.rules(), position);
        game.play(mv).unwrap();
        if game
            .outcome()
            .is_some_and(|outcome| outcome.reason() == Reason::Stalemate)
        {
            game.rules().play(&mut position, mv, &mut ()).unwrap();
            let side = position.mover().unwrap();
            assert_eq!(
                model.stalemate(Board::new(&position, side)),
                game.position().margin(side)
            );
        }
    }
}

#[test]
fn packed_moves_agree_with_the_rules_in_every_rule_set() {
    let mut rng = Rng::with_seed(1);
    for rules in Rules::all() {
        let heaps = [
            "0-70-0-0-0-0-1-0-0-1-0-0-0-0-S",
            "1-0-0-0-2-0-1-0-0-25-0-14-3-1-N",
        ];
        let heaps = heaps.map(|text| Game::from_position(rules, text.parse().unwrap()).unwrap());
        for game in heaps.into_iter().chain(vec![Game::new(rules); 20]) {
            match rules.family() {
                Family::Store(options) => follow_a_game(&StoreModel(options), game, &mut rng),
                Family::Harvest(options) => follow_a_game(&HarvestModel(options), game, &mut rng),
            }
        }
    }
}
