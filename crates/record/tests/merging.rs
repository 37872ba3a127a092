//! Two copies of one game, put together.

use mancala_record::{Link, Merged, NodeId, Record, Revision, Save};
use mancala_rules::Side;

fn game(moves: &str) -> Revision {
    let link = Link::parse(&format!("rules=oware&moves={moves}")).unwrap();
    Save::from_link("id".into(), link).into()
}

fn edit(revision: &Revision, editor: &str, change: impl FnOnce(&mut Save)) -> Revision {
    let mut save = revision.save.clone();
    change(&mut save);
    let json = revision.edited(save, editor).to_json();
    Revision::from_json(&json).unwrap()
}

fn annotate(revision: &Revision, editor: &str, change: impl FnOnce(&mut Record)) -> Revision {
    edit(revision, editor, |save| {
        let mut record = save.record().unwrap();
        change(&mut record);
        save.annotate(&record);
    })
}

fn opening_comment(revision: &Revision) -> String {
    let record = revision.save.record().unwrap();
    record.tree.comment(NodeId::START).to_owned()
}

/// The one game that both orders give.
fn merged(one: &Revision, other: &Revision) -> Revision {
    let [first, second] = [Revision::merge(one, other), Revision::merge(other, one)];
    assert_eq!(
        (&first.other_version, &second.other_version),
        (&None, &None)
    );
    assert_eq!(first.game.save, second.game.save);
    first.game
}

#[test]
fn edits_of_different_parts_all_survive() {
    let start = annotate(&game("Be"), "a", |record| record.set_tag("South", "Ama"));
    let renamed = annotate(&start, "b", |record| {
        record.set_tag("South", "Abena");
        record.set_tag("Date", "2024.01.02");
    });
    let commented = annotate(&start, "c", |record| {
        record.tree.set_comment(NodeId::START, "sharp");
    });
    let played_on = edit(&start, "d", |save| save.game.play_text("E").unwrap());
    let all = merged(&merged(&renamed, &commented), &played_on);
    assert_eq!(all.save.given_name(Side::South), "Abena");
    assert_eq!(all.save.date, "2024.01.02");
    assert_eq!(opening_comment(&all), "sharp");
    assert_eq!(all.save.steps(), 3);
}

#[test]
fn what_was_deleted_or_taken_back_stays_so_beside_an_older_copy() {
    let mut released = game("Be");
    released.save.players[0].name = "Ama".into();
    let older = annotate(&released, "a", |record| {
        record.set_tag("Event", "Cup");
        record.tree.set_comment(NodeId::START, "wrong");
    });
    let cleared = annotate(&older, "b", |record| {
        record.set_tag("Event", "");
        record.set_tag("South", "");
        record.tree.set_comment(NodeId::START, "");
    });
    let newer = edit(&cleared, "b", |save| save.game = game("Bf").save.game);
    for copy in [&released, &older, &cleared] {
        assert_eq!(merged(copy, &newer).save, newer.save);
    }
}

#[test]
fn two_edits_of_one_part_make_two_games_once() {
    let start = game("Be");
    let [good, bad] = ["good", "bad"].map(|word| {
        annotate(&start, word, |record| {
            record.tree.set_comment(NodeId::START, word);
        })
    });
    let Merged {
        game,
        other_version,
    } = Revision::merge(&good, &bad);
    let other = other_version.unwrap();
    assert_eq!([&game, &other].map(opening_comment), ["bad", "good"]);
    assert_ne!(other.save.id, game.save.id);
    assert_eq!(merged(&good, &game).save, game.save);
}

#[test]
fn copies_without_edits_are_one_game_only_if_nothing_is_lost() {
    let named = |moves, name: &str| {
        let mut revision = game(moves);
        revision.save.players[0].name = name.into();
        revision
    };
    assert_eq!(
        merged(&named("B", "Ama"), &named("BeE", "")).save,
        named("BeE", "Ama").save
    );
    for other in [named("B", "Abena"), named("A", "Ama")] {
        let both = Revision::merge(&named("B", "Ama"), &other);
        assert!(both.other_version.is_some());
    }
}
