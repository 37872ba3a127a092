//! The move list in columns.

use mancala_record::{Entry, Item, NodeId, Tree};
use mancala_rules::{Game, Preset, Variant};
use mancala_study::MoveRow;

fn play(tree: &mut Tree, moves: &str) -> NodeId {
    let mut place = NodeId::START;
    for mv in Preset::Kalah.rules().parse_moves(moves).unwrap() {
        place = tree.play(place, mv).unwrap();
    }
    place
}

fn text(row: &MoveRow) -> String {
    let turn = |entries: &Vec<Entry>| String::from_iter(entries.iter().map(Entry::to_string));
    let item = |item: &Item| match item {
        Item::Move(entry) => entry.to_string(),
        Item::Open => "(".into(),
        Item::Close => ")".into(),
    };
    match row {
        MoveRow::Round { number, turns } => {
            format!("{number}|{}|{}", turn(&turns[0]), turn(&turns[1]))
        }
        MoveRow::Comment(_) => "comment".into(),
        MoveRow::Variation(items) => items.iter().map(item).collect(),
    }
}

#[test]
fn a_turn_has_a_cell_and_comments_and_variations_have_rows() {
    let mut tree = Tree::starting_like(&Game::new(Preset::Kalah.rules()));
    play(&mut tree, "CFbaD");
    let rows = |tree: &Tree| Vec::from_iter(MoveRow::all(tree, NodeId::START).iter().map(text));
    assert_eq!(rows(&tree), ["1|CF|ba", "2|D|"]);

    let commented = play(&mut tree, "CFba");
    tree.set_comment(commented, "Hm");
    play(&mut tree, "CAa");
    play(&mut tree, "CAb");
    assert_eq!(rows(&tree), ["1|CF|", "Aa(b)", "1||ba", "comment", "2|D|"]);
}
