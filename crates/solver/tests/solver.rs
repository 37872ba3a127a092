//! The solver against plain minimax and the values of other solvers.

use std::collections::HashMap;

use fastrand::Rng;
use mancala_model::packed::Solvable;
use mancala_rules::{Game, Hole, Move, Position, Rules, Side, Turn, Variant};
use mancala_solver::{Book, BookError, Memory, Solution, Tables, Target};

/// One rule set for each combination of options.
fn store_rules() -> Vec<(Rules, Solvable)> {
    let mut all: Vec<(Rules, Solvable)> = Vec::new();
    for rules in Rules::all() {
        let new = Solvable::of(rules).filter(|new| all.iter().all(|(_, seen)| seen != new));
        all.extend(new.map(|model| (rules, model)));
    }
    assert_eq!(all.len(), 2 * 4 * 3 * 2 * 3 + 1);
    all
}

fn tables(rules: Rules, hash_bytes: usize, endgame_seeds: u8) -> Tables {
    Tables::new(
        Solvable::of(rules).unwrap(),
        Memory {
            hash_bytes,
            endgame_seeds,
        },
    )
}

/// The positions of a random game from `seeds` dropped in heaps of any size.
fn random_game(rules: Rules, seeds: u8, rng: &mut Rng) -> Vec<Position> {
    let (mut pits, mut left, heap) = ([0; 12], seeds, rng.u8(1..=seeds));
    while left > 0 {
        let dropped = rng.u8(1..=left.min(heap));
        pits[rng.usize(..12)] += dropped;
        left -= dropped;
    }
    let (turn, mut pits) = (Turn::Pick(Side::BOTH[rng.usize(..2)]), pits.into_iter());
    let start = Position::new(rules.layout(), turn, |_| pits.next().unwrap_or(0)).unwrap();
    let mut game = Game::from_position(rules, start).unwrap();
    while let Some(mv) = rng.choice(game.legal_moves()) {
        game.play(mv).unwrap();
    }
    game.history().to_vec()
}

fn after(rules: Rules, mut position: Position, mv: Move) -> Position {
    rules.play(&mut position, mv, &mut ()).unwrap();
    position
}

/// South's final margin under perfect play.
fn minimax(rules: Rules, position: Position, seen: &mut HashMap<Position, i32>) -> i32 {
    let banked = position.margin(Side::South);
    let seeds = |hole| match hole {
        Hole::Pit(pit) => position.pit(pit),
        _ => 0,
    };
    let bare = Position::new(rules.layout(), position.turn(), seeds).unwrap();
    if !seen.contains_key(&bare) {
        let moves = rules.legal_moves(&bare);
        let margins = moves.map(|mv| minimax(rules, after(rules, bare, mv), seen));
        let best = if bare.mover() == Some(Side::South) {
            margins.max()
        } else {
            margins.min()
        };
        seen.insert(bare, best.unwrap_or(0));
    }
    banked + seen[&bare]
}

/// Every move with its margin, as in `A=8 B=6`.
fn margins(rules: Rules, position: &Position, tables: &mut Tables) -> String {
    let mut solution = Solution::new(rules, *position).unwrap();
    while !solution.step(tables, Target::Every) {}
    let verdicts = solution.verdicts();
    let mut all: Vec<_> = verdicts
        .map(|v| format!("{}={}", v.mv, v.exact().unwrap()))
        .collect();
    all.sort();
    all.join(" ")
}

#[test]
fn every_rule_set_agrees_with_minimax_whatever_the_tables_hold() {
    let mut rng = Rng::with_seed(2);
    // Shared by all rule sets, so that each meets what the others left behind.
    let mut shared = [(0, 0), (1 << 17, 0), (1 << 17, 5), (1 << 20, 8)]
        .map(|(hash_bytes, seeds)| tables(Rules::default(), hash_bytes, seeds));
    let mut unaimed = tables(Rules::default(), 1 << 17, 6);
    for (rules, model) in store_rules() {
        shared.iter_mut().for_each(|tables| tables.aim(model));
        shared[3].build(8);
        let mut seen = HashMap::new();
        let has_house_rules = matches!(model, Solvable::Store(store) if store.has_house_rules());
        let games = if has_house_rules { 2 } else { 6 };
        for position in (0..games).flat_map(|_| random_game(rules, 9, &mut rng)) {
            let sign = if position.mover() == Some(Side::South) {
                1
            } else {
                -1
            };
            let margin = |mv| sign * minimax(rules, after(rules, position, mv), &mut seen);
            let moves = rules.legal_moves(&position);
            let expected = moves.clone().zip(moves.map(margin));
            let expected: Vec<_> = expected
                .map(|(mv, margin)| format!("{mv}={margin}"))
                .collect();
            for tables in shared.iter_mut().chain([&mut unaimed]) {
                let found = margins(rules, &position, tables);
                assert_eq!(found, expected.join(" "), "{rules} {position}");
            }
        }
    }
}

#[test]
fn it_reproduces_the_solved_positions() {
    let files = [
        include_str!("../../../tests/vectors/solved.tsv"),
        include_str!("../../../tests/vectors/more-solved.tsv"),
    ];
    let rows = files.into_iter().flat_map(|file| file.lines().skip(1));
    let mut rows: Vec<Vec<&str>> = rows.map(|row| row.split('\t').collect()).collect();
    rows.sort();
    let mut tables = tables(Rules::default(), 16 << 20, 13);
    for row in rows {
        let rules: Rules = row[0].parse().unwrap();
        let position = rules.parse_position(row[1]).unwrap();
        tables.aim(Solvable::of(rules).unwrap());
        let mut solution = Solution::new(rules, position).unwrap();
        solution.finish(&mut tables, Target::Best);
        let best = solution.best();
        assert_eq!(best.low.to_string(), row[2], "{row:?}");
        assert!(
            row[3]
                .split(' ')
                .any(|pair| pair == format!("{}={}", best.mv, row[2])),
            "{row:?}"
        );
        assert_eq!(margins(rules, &position, &mut tables), row[3], "{row:?}");
    }
}

#[test]
fn it_reproduces_the_openings_with_36_seeds() {
    for (rules, moves, expected) in [
        ("bantumi", "", "A=-12 B=-16 C=-10 D=-2 E=2 F=0"),
        ("bantumi", "D", "A=-2 B=-8 C=-2 E=-2 F=-2"),
        ("kalah,seeds=3", "", "A=-14 B=-16 C=-10 D=-2 E=2 F=0"),
        ("kalah,seeds=3", "D", "A=-4 B=-8 C=-4 E=-2 F=-4"),
    ] {
        let mut game = Game::new(rules.parse().unwrap());
        game.play_text(moves).unwrap();
        let mut tables = tables(game.rules(), 16 << 20, 13);
        assert_eq!(
            margins(game.rules(), &game.position(), &mut tables),
            expected,
            "{rules} {moves}"
        );
    }
}

#[test]
fn pausing_loses_no_work() {
    let rules: Rules = "kalah,seeds=2".parse().unwrap();
    let solve_in_slices = |work| {
        let mut tables = tables(rules, 1 << 17, 4);
        tables.build(4);
        let mut solution = Solution::new(rules, rules.start()).unwrap();
        while !solution.advance(&mut tables, Target::Every, work) {}
        (solution.work(), solution.verdicts().collect::<Vec<_>>())
    };
    assert_eq!(solve_in_slices(1), solve_in_slices(u64::MAX));
}

#[test]
fn memory_that_cannot_be_had_is_done_without() {
    let rules: Rules = "bantumi,seeds=1".parse().unwrap();
    let mut greedy = tables(rules, 0, 72);
    let mut modest = tables(rules, 1 << 17, 4);
    let start = rules.start();
    assert_eq!(
        margins(rules, &start, &mut greedy),
        margins(rules, &start, &mut modest)
    );
}

#[test]
fn a_book_must_be_whole_and_for_its_rule_set() {
    let (kalah, name): (Rules, _) = ("kalah".parse().unwrap(), "kalah-4.txt");
    let text = format!("kalah\n{} C 8\n", kalah.start());
    let entry = Book::parse(name, &text)
        .unwrap()
        .get(&kalah.start())
        .unwrap();
    assert_eq!(format!("kalah\n{entry}\n"), text);
    assert_eq!(
        Book::parse("bantumi-4.txt", &text).err(),
        Some(BookError::Stamp)
    );
    for damaged in [text.replace(" C ", " c "), text.replace(" 8\n", "")] {
        assert_eq!(Book::parse(name, &damaged).err(), Some(BookError::Line(2)));
    }
}

#[test]
fn no_book_serves_a_house_rule() {
    for rules in Rules::all() {
        if Book::file_for(rules).is_some() {
            let changes = rules.changes();
            let is_house_rule =
                |value| ["seed-stays", "waits", "finisher", "nobody"].contains(&value);
            assert!(
                !changes.iter().any(|change| is_house_rule(change.value)),
                "{rules}"
            );
        }
    }
}

#[test]
fn of_equal_moves_the_books_own_is_played() {
    let rules: Rules = "kalah".parse().unwrap();
    let book = Book::parse("kalah-4.txt", include_str!("../../../books/kalah-4.txt")).unwrap();
    let mut tables = tables(rules, 0, 0);
    for entry in book.entries() {
        let mut solution = Solution::new(rules, entry.position).unwrap();
        solution.consult(&book);
        assert!(solution.advance(&mut tables, Target::Best, 0), "{entry}");
        let best = solution.best();
        assert_eq!(
            (best.mv, best.exact()),
            (entry.mv, Some(entry.margin)),
            "{entry}"
        );
    }
}

/// The counts are the same on every device, so any change of the solver's search shows here.
#[test]
fn a_proof_looks_at_a_fixed_number_of_boards() {
    let bench = [
        ("bantumi", 809_731),
        ("kalah,seeds=3", 2_898_404),
        ("avalanche,seeds=2", 538_503),
        ("kalah,seeds=2,chain=optional", 385_462),
    ];
    let work = |rules: Rules| {
        let mut tables = tables(rules, 1 << 20, 10);
        let mut solution = Solution::new(rules, rules.start()).unwrap();
        tables.build(10);
        solution.finish(&mut tables, Target::Best);
        solution.work()
    };
    assert_eq!(
        bench.map(|(rules, _)| work(rules.parse().unwrap())),
        bench.map(|(_, expected)| expected)
    );
}
