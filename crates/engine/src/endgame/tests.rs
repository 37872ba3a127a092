//! Holds the table to its own equations, and to the real game.

use mancala_model::packed::PackedModel;
use mancala_model::to_move;
use mancala_rules::{Game, Position, Rules, Side, Turn, Variant};

use super::*;

fn built(rules: Rules, seeds: u8) -> HarvestEndgame {
    let Some(PackedModel::Harvest(model)) = PackedModel::of(rules) else {
        panic!("{rules} has no harvest");
    };
    let mut table = HarvestEndgame::new(model, seeds);
    while table.grow_to(seeds) {}
    table
}

fn boards(seeds: u8) -> impl Iterator<Item = PackedBoard> {
    (boards_below(seeds)..boards_below(seeds + 1)).map(move |index| unrank(index, seeds))
}

#[test]
fn a_sowing_that_laps_the_board_is_undone_too() {
    let (model, own) = (built("oware".parse().unwrap(), 0).model, 13 << 8);
    let (before, mut found) = (PackedBoard { own, other: 1 }, false);
    model.children(before, |child| {
        unsow(child.board, |board| found |= board == before)
    });
    assert!(found);
}

#[test]
fn every_worth_is_that_of_its_best_move() {
    for rules in [
        "awele",
        "oware",
        "awele,grand-slam=no-capture",
        "oware,grand-slam=captures",
    ] {
        let table = built(rules.parse().unwrap(), 7);
        for board in (1..=7).flat_map(boards) {
            let best = table.best(board).map(|(worth, _)| worth);
            assert_eq!(table.get(board), Some(best.unwrap_or_default()));
        }
    }
}

/// The worst margin for `side` if it follows the table, in the real game, against every defence.
fn worst_case(table: &HarvestEndgame, game: &mut Game, side: Side) -> i32 {
    let Some(mover) = game.position().mover() else {
        return game.position().margin(side);
    };
    let best = table.best_move(PackedBoard::new(&game.position())).unwrap();
    let best = to_move(best, &game.position()).unwrap();
    let moves = game.legal_moves().filter(|&mv| mover != side || mv == best);
    let margins = moves.map(|mv| {
        game.play(mv).unwrap();
        let margin = worst_case(table, game, side);
        game.undo();
        margin
    });
    margins.min().unwrap()
}

#[test]
fn in_awele_the_table_s_gain_is_won_against_every_defence() {
    let rules: Rules = "awele".parse().unwrap();
    let table = built(rules, 4);
    let mut decided = 0;
    for board in (2..=4).flat_map(boards) {
        let mut pits = (0..PITS).map(|pit| board.pit(pit) as u8);
        let seeds = |_| pits.next().unwrap_or(0);
        let start = Position::new(rules.layout(), Turn::Pick(Side::South), seeds).unwrap();
        let mut game = Game::from_position(rules, start).unwrap();
        let margin = table.get(board).unwrap().margin();
        let gainer = if margin > 0 { Side::South } else { Side::North };
        if game.outcome().is_none() && margin != 0 {
            assert_eq!(
                worst_case(&table, &mut game, gainer),
                margin.abs(),
                "{start}"
            );
            decided += 1;
        }
    }
    assert!(decided > 100);
}
