use mancala_rules::{Family, Game, Position, Rules, Side, Turn};

use super::*;

fn built(rules: Rules, seeds: usize) -> Endgame {
    let Family::Harvest(options) = rules.family() else {
        panic!("{rules} has no harvest");
    };
    let mut table = Endgame::new(options, seeds);
    while !table.is_complete() {
        table.grow();
    }
    table
}

fn boards(seeds: usize) -> impl Iterator<Item = Board> {
    (boards_below(seeds)..boards_below(seeds + 1)).map(move |index| unrank(index, seeds))
}

#[test]
fn ranks_number_the_boards_without_gaps() {
    assert_eq!(boards_below(13), 2_704_156);
    for seeds in [0, 1, 5, MAX_SEEDS] {
        for index in (boards_below(seeds)..boards_below(seeds + 1)).step_by(1 + seeds * seeds) {
            let board = unrank(index, seeds);
            assert_eq!(
                (rank(board), board.seeds_in_play() as usize),
                (index, seeds)
            );
        }
    }
}

#[test]
fn a_sowing_that_laps_the_board_is_undone_too() {
    let Family::Harvest(options) = "oware".parse::<Rules>().unwrap().family() else {
        unreachable!()
    };
    let before = Board {
        own: 13 << 8,
        other: 1,
    };
    let mut found = false;
    HarvestModel(options).children(before, |child| {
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
fn worst_case(table: &Endgame, game: &mut Game, side: Side) -> i32 {
    let Some(mover) = game.position().mover() else {
        return game.position().margin(side);
    };
    let best = table
        .best_move(Board::new(&game.position(), mover))
        .unwrap();
    let moves = game
        .legal_moves()
        .filter(|&mv| mover != side || mv == crate::board::to_move(best.choice, side));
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
    let rules = "awele".parse().unwrap();
    let table = built(rules, 4);
    let mut decided = 0;
    for board in (2..=4).flat_map(boards) {
        let pits = std::array::from_fn(|pit| board.pit(pit) as u8);
        let start = Position::new(pits, [0; 2], Turn::Pick(Side::South)).unwrap();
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
