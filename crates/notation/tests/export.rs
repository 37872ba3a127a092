//! Writing records, and editing the trees in them.

use fastrand::Rng;
use mancala_notation::{import, to_text};
use mancala_record::{Item, MAX_MOVES, Mark, NodeId, Record, Tree, TreeError};
use mancala_rules::{End, Game, Preset, Rules, Variant};

const AWKWARD: [&str; 6] = [
    "<img src=x onerror=alert(1)>",
    "a \"quoted\"] name \\",
    "{braces} and (brackets) ; 1. B",
    "l’été “chaud”]",
    "[Variant \"kalah\"]",
    "👩‍👧 28-20 *",
];

/// All that a reader can tell about a record.
fn contents(record: &Record) -> String {
    let tree = &record.tree;
    let describe = |item| match item {
        Item::Move(e) => format!("{e} {:?} {}", tree.mark(e.node), tree.comment(e.node)),
        bracket => format!("{bracket:?}"),
    };
    let items: Vec<String> = tree.outline().into_iter().map(describe).collect();
    let tags = ["South", "Annotator"].map(|name| record.tag(name));
    format!(
        "{:?} {tags:?} {} {items:?}",
        tree.main_game(),
        tree.comment(NodeId::START)
    )
}

fn random_record(rules: Rules, rng: &mut Rng) -> Record {
    let mut game = if rng.bool() {
        Game::new(rules)
    } else {
        Game::shuffled(rules, rng.u64(..))
    };
    for _ in 0..rng.usize(..150) {
        if let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        if rng.u8(..100) == 0 {
            game = Game::from_position(rules, game.position()).unwrap();
        }
    }
    if rng.bool() {
        game.end(rng.choice(End::ALL).unwrap()).ok();
    }
    let mut tree = Tree::from_game(&game).unwrap();
    let mut nodes: Vec<NodeId> = tree.line(NodeId::START).take(4).collect();
    for _ in 0..rng.usize(..40) {
        let at = nodes[rng.usize(..nodes.len())];
        tree.set_comment(at, rng.choice(AWKWARD).unwrap());
        if let Some(mv) = rng.choice(tree.game_at(at).legal_moves()) {
            nodes.push(tree.play(at, mv).unwrap());
            tree.set_mark(nodes[nodes.len() - 1], rng.bool().then_some(Mark::Dubious));
        }
    }
    let mut record = Record::new(tree);
    record.set_tag("South", rng.choice(AWKWARD).unwrap());
    record.set_tag("Annotator", rng.choice(AWKWARD).unwrap());
    record
}

#[test]
fn export_then_import_gives_the_same_game_in_every_rule_set() {
    let mut rng = Rng::with_seed(1);
    let presets = Preset::ALL
        .iter()
        .map(|preset| preset.rules())
        .cycle()
        .take(200);
    for rules in Rules::all().into_iter().chain(presets) {
        let records = [
            random_record(rules, &mut rng),
            random_record(rules, &mut rng),
        ];
        let text = format!("{}\n{}", to_text(&records[0]), to_text(&records[1]));
        let read = import(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let read: Vec<String> = read.iter().map(contents).collect();
        assert_eq!(read, records.each_ref().map(contents), "{text}");
    }
}

#[test]
fn an_oware_export_is_the_notation_of_other_programs() {
    let clean = include_str!("../../../tests/records/clean.ogn");
    let written = to_text(&import(clean).unwrap()[0]);
    let (tags, moves) = written.split_once("\n\n").unwrap();
    let names: Vec<&str> = tags
        .lines()
        .filter_map(|l| l[1..].split(' ').next())
        .collect();
    assert_eq!(
        names,
        [
            "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"
        ]
    );
    assert!(tags.starts_with("[Variant \"Oware Abapa\"]") && tags.ends_with("[Result \"28-20\"]"));
    let expected = clean.split_once("\n\n").unwrap().1;
    assert!(
        moves.split_whitespace().eq(expected.split_whitespace()),
        "{moves}"
    );
    assert!(moves.lines().all(|line| line.len() < 80));
}

#[test]
fn only_oware_variations_are_written_flat() {
    let written = |variant: &str| {
        let text =
            format!("[Variant \"{variant}\"] {{first}} 1. B (1. A a (1... b {{(x)}}) 2. C) e");
        to_text(&import(&text).unwrap()[0])
    };
    assert!(
        written("oware")
            .ends_with("[Comment \"first\"]\n\n1. B ( 1. A a 2. C ) ( 1. A b { ❨x❩ } ) 1... e *\n")
    );
    assert!(
        written("awele")
            .ends_with("\n\n{ first } 1. B ( 1. A a ( 1... b { ❨x❩ } ) 2. C ) 1... e *\n")
    );
}

#[test]
fn lines_can_be_promoted_and_removed() {
    let text = "[Termination \"agreed\"] 1. B (1. A a (1... b)) (1. C) e";
    let mut tree = import(text).unwrap().remove(0).tree;
    assert_eq!(tree.main_game().ended_by(), Some(End::Agreed));
    let rules = tree.start().rules();
    let mut find = |moves: &str| {
        let moves = rules.parse_moves(moves).unwrap().into_iter();
        moves.fold(NodeId::START, |at, mv| tree.play(at, mv).unwrap())
    };
    let (ab, b) = (find("Ab"), find("B"));
    assert_eq!(tree.nesting(ab), 2);
    tree.promote(ab);
    tree.remove(b);
    assert!(to_text(&Record::new(tree)).ends_with("*\"]\n\n1. A ( 1. C ) 1... b ( 1... a ) *\n"));
}

#[test]
fn a_full_tree_takes_no_more_moves_and_still_round_trips() {
    let mut tree = Tree::starting_like(&Game::new(Preset::Oware.rules()));
    let mut nodes = vec![NodeId::START];
    let mut refusal = None;
    for index in 0..MAX_MOVES / 4 {
        for mv in tree.game_at(nodes[index]).legal_moves() {
            match tree.play(nodes[index], mv) {
                Ok(node) => nodes.push(node),
                Err(error) => refusal = Some(error),
            }
        }
    }
    assert_eq!(
        (nodes.len(), refusal),
        (MAX_MOVES + 1, Some(TreeError::TooManyMoves))
    );
    let record = Record::new(tree);
    let text = to_text(&record);
    assert_eq!(contents(&import(&text).unwrap()[0]), contents(&record));
    let longer = text.replace(
        '*',
        &record
            .tree
            .main_game()
            .legal_moves()
            .next()
            .unwrap()
            .to_string(),
    );
    assert!(import(&longer).is_err_and(|e| e.to_string().contains("at most 10000 moves")));
}
