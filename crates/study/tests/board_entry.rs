//! Entering a board for Best move.

use fastrand::Rng;
use mancala_rules::{Game, Position, PositionError, Preset, Rules, Side, Turn, Variant};
use mancala_study::{BoardEntry, EntryError, EntryMsg, Total};

const MIDDLE_GAME: &str = "0-2-11-3-0-1-4-0-2-1-0-1-21-2-S";

fn keyed(preset: Preset, counts: &[u8]) -> BoardEntry {
    let mut entry = BoardEntry::new(preset.rules());
    for &count in counts {
        entry.update(EntryMsg::Count(count));
    }
    entry
}

fn typed(text: &str) -> BoardEntry {
    let mut entry = BoardEntry::new(Preset::Kalah.rules());
    entry.update(EntryMsg::Typed(text.into()));
    entry
}

fn shown(entry: &BoardEntry) -> String {
    entry.position().to_string()
}

#[test]
fn one_row_stands_for_both_until_another_count_follows() {
    let mut entry = keyed(Preset::Avalanche, &[3, 5, 2, 6, 4, 4]);
    assert_eq!(shown(&entry), "3-5-2-6-4-4-3-5-2-6-4-4-0-0-S");
    assert!(entry.is_whole());
    entry.update(EntryMsg::Count(7));
    assert_eq!(shown(&entry), "3-5-2-6-4-4-0-0-0-0-0-0-7-0-S");
    assert!(!entry.is_whole());
}

#[test]
fn a_row_that_is_too_full_to_stand_for_both_is_taken() {
    let entry = keyed(Preset::Kalah, &[9, 9, 9, 9, 2, 2]);
    assert_eq!(shown(&entry), "9-9-9-9-2-2-0-0-0-0-0-0-0-0-S");
}

#[test]
fn a_large_count_takes_two_keys_and_a_pit_can_be_put_right() {
    let mut entry = keyed(Preset::Kalah, &[0, 2, 10, 3, 0, 1]);
    entry.update(EntryMsg::Carry(20));
    for count in [1, 4, 0, 2, 1, 0, 1, 2] {
        entry.update(EntryMsg::Count(count));
    }
    let total = Total::of(entry.rules(), &entry.position());
    assert_eq!(
        (total.found, total.expected, entry.current()),
        (47, 48, None)
    );

    let pit = entry.rules().layout().pit_named("C").unwrap();
    entry.update(EntryMsg::GoTo(pit));
    entry.update(EntryMsg::Count(11));
    assert_eq!(shown(&entry), MIDDLE_GAME);
}

#[test]
fn a_pit_that_is_tapped_first_changes_the_start_and_leaves_the_rest() {
    let mut entry = BoardEntry::new(Preset::Kalah.rules());
    entry.update(EntryMsg::GoTo(
        entry.rules().layout().pit_named("C").unwrap(),
    ));
    entry.update(EntryMsg::Count(5));
    assert_eq!(shown(&entry), "4-4-5-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn counts_are_read_as_people_type_them() {
    for text in [
        "0 2 11 3 0 1 21 4 0 2 1 0 1 2",
        " 0,2,11,3,0,1, 21,\n4,0,2,1,0,1, 2 ",
        "[0, 2, 11, 3, 0, 1] (21) | [4, 0, 2, 1, 0, 1] (2)",
        "\u{200e}0-2-11-3-0-1-21 - 4-0-2-1-0-1-2.",
        "0，2，11，3，0，1，21\u{a0}4\t0;2;1;0;1;2",
        "０　２　１１　３　０　１　２１－４－０－２－１－０－１－２",
        &format!("\u{200e}{MIDDLE_GAME}\n"),
    ] {
        assert_eq!(shown(&typed(text)), MIDDLE_GAME, "{text}");
    }
    let only_pits = typed("1 2 3 4 5 6 6 5 4 3 2 1");
    assert_eq!(shown(&only_pits), "1-2-3-4-5-6-6-5-4-3-2-1-0-0-S");
}

#[test]
fn a_text_that_cannot_be_read_says_why_and_gets_no_answer() {
    for (text, error) in [
        ("4 4 x", PositionError::BadCount("x".into()).into()),
        ("4 -4", PositionError::BadCount("-4".into()).into()),
        ("4 400", PositionError::TooManySeeds(72).into()),
        ("50 50", PositionError::TooManySeeds(72).into()),
        ("444444", EntryError::Unclear),
        ("4 4 - 5 5 5 1 4 4 4 4 4 4 0", EntryError::Unclear),
        ("0-5-5-5-5-4-4-4-4-4-4-4-0-0", EntryError::Unclear),
        (&"1 ".repeat(15), EntryError::TooManyCounts(14)),
    ] {
        let entry = typed(text);
        assert_eq!(
            (entry.error(), entry.game()),
            (Some(&error), None),
            "{text}"
        );
    }
}

#[test]
fn a_row_of_a_middle_game_does_not_stand_for_both() {
    let entry = keyed(Preset::Kalah, &[1, 0, 2, 0, 3, 1]);
    assert_eq!(shown(&entry), "1-0-2-0-3-1-0-0-0-0-0-0-0-0-S");
}

#[test]
fn a_count_for_each_hole_of_the_ring_leaves_the_stores_empty() {
    let mut entry = BoardEntry::new(Preset::OAnQuan.rules());
    entry.update(EntryMsg::Typed("5 5 5 5 5 0 5 5 5 5 5 0".into()));
    assert_eq!(entry.position(), Preset::OAnQuan.rules().start());
}

#[test]
fn a_start_keeps_the_opening_of_both_hands() {
    let start = Preset::Congkak.rules().start();
    let mut entry = BoardEntry::new(Preset::Kalah.rules());
    entry.update(EntryMsg::Mover(Side::North));
    entry.update(EntryMsg::Rules(Preset::Congkak.rules()));
    assert_eq!(entry.position(), start);
    entry.update(EntryMsg::Typed("7 ".repeat(14)));
    assert_eq!(entry.position(), start);
}

fn entry_of(preset: Preset, position: &str) -> BoardEntry {
    let rules = preset.rules();
    BoardEntry::of_position(rules, rules.parse_position(position).unwrap())
}

fn type_letter_by_letter(entry: &mut BoardEntry, text: &str) {
    for end in 1..=text.len() {
        entry.update(EntryMsg::Typed(text[..end].into()));
    }
}

#[test]
fn typed_counts_keep_a_tuzdyk_and_bring_no_house_back_unless_they_are_a_start() {
    let with_tuzdyk = "9-9-9-9-9-9-9-9-9-9-9-T-9-9-9-9-9-9-9-0-S";
    let mut entry = entry_of(Preset::Togyzkumalak, with_tuzdyk);
    type_letter_by_letter(&mut entry, "9 9 9 9 9 9 9 9 9 9 9 9 0 9 9 9 9 9 9 0");
    assert_eq!(shown(&entry), with_tuzdyk);

    let rules = Preset::Bao.rules();
    let without_houses = rules.start().to_string().replace('H', "");
    let mut entry = entry_of(Preset::Bao, &without_houses);
    let side = |house: u8| format!("0 0 0 0 {house} 2 2 0 {}{} ", "0 ".repeat(8), 28 - house);
    type_letter_by_letter(&mut entry, &side(7).repeat(2));
    assert_eq!((entry.error(), entry.position().marks().count()), (None, 0));
    type_letter_by_letter(&mut entry, &side(6).repeat(2));
    assert_eq!(entry.position(), rules.start());
}

#[test]
fn a_whole_new_board_is_the_players_move_unless_they_have_said_otherwise() {
    let counts = [5, 5, 0, 5, 5, 5, 1, 4, 4, 4, 0, 5, 4, 1];
    let text = counts.map(|count| count.to_string()).join(" ");
    for messages in [
        vec![EntryMsg::Typed(text)],
        counts.map(EntryMsg::Count).to_vec(),
    ] {
        for (chosen, mover) in [(None, Side::South), (Some(Side::North), Side::North)] {
            let mut entry = entry_of(Preset::Kalah, "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
            for msg in chosen.map(EntryMsg::Mover).iter().chain(&messages) {
                entry.update(msg.clone());
            }
            assert_eq!(entry.position().mover(), Some(mover));
        }
    }
}

#[test]
fn a_correction_keeps_the_turn_and_the_opening_of_both_hands() {
    for (preset, position) in [
        (Preset::Kalah, "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N"),
        (Preset::Congkak, "0-8-8-8-8-8-8-0-8-8-8-8-8-8-1-1-S-w-w"),
    ] {
        let mut entry = entry_of(preset, position);
        entry.update(EntryMsg::Count(0));
        assert_eq!(shown(&entry), position);
    }
}

#[test]
fn an_entry_goes_on_from_its_draft_at_any_hole() {
    for &preset in Preset::ALL {
        let start = preset.rules().start();
        let mut entry = BoardEntry::new(preset.rules());
        while let Some(hole) = entry.current() {
            entry.update(EntryMsg::Count(start.seeds(hole)));
            entry = BoardEntry::of_draft(&entry.draft()).unwrap();
        }
        assert_eq!(entry.position(), start, "{preset:?}");
    }
}

#[test]
fn an_entry_outlasts_a_look_through_the_other_games_with_a_reload_at_each() {
    let mut entry = keyed(Preset::Kalah, &[1, 0, 2, 0, 3, 1, 17, 2]);
    entry.update(EntryMsg::Mover(Side::North));
    let draft = entry.draft();
    for &preset in Preset::ALL.iter().chain([&Preset::Kalah]) {
        entry.update(EntryMsg::Rules(preset.rules()));
        entry = BoardEntry::of_draft(&entry.draft()).unwrap();
    }
    assert_eq!(entry.draft(), draft);
}

const WAITING_CHAIN: &str = "3-3-3-3-3-0-4-0-4-4-4-4-1-0-S-f";

#[test]
fn a_waiting_chain_is_refused_where_none_can_wait() {
    let refusal = PositionError::ChainNotOptional.into();
    assert_eq!(typed(WAITING_CHAIN).error(), Some(&refusal));
}

#[test]
fn a_waiting_chain_goes_and_comes_with_the_rule_that_lets_it_wait() {
    let rules = "bantumi,chain=optional".parse().unwrap();
    let mut entry = BoardEntry::new(rules);
    entry.update(EntryMsg::Typed(WAITING_CHAIN.into()));
    assert_eq!(entry.game().unwrap().start().to_string(), WAITING_CHAIN);
    entry.update(EntryMsg::Rules(Preset::Kalah.rules()));
    let start = entry.game().unwrap().start();
    assert_eq!(start.to_string(), "3-3-3-3-3-0-4-0-4-4-4-4-1-0-S");
    entry.update(EntryMsg::Rules(rules));
    assert_eq!(shown(&entry), WAITING_CHAIN);
}

#[test]
fn a_refused_text_stays_and_is_read_again_under_other_rules() {
    let mut entry = BoardEntry::new(Preset::Bantumi.rules());
    type_letter_by_letter(&mut entry, WAITING_CHAIN);
    entry.update(EntryMsg::Mover(Side::South));
    assert_eq!((&*entry.text(), entry.game()), (WAITING_CHAIN, None));
    entry.update(EntryMsg::Option("chain", "optional"));
    assert_eq!((&*shown(&entry), entry.error()), (WAITING_CHAIN, None));
}

#[test]
fn counts_that_are_set_aside_outlast_all_but_an_edit() {
    let entered = keyed(Preset::Kalah, &[1, 0, 2, 0, 3, 1, 17, 2]);
    for (preset, msgs, comes_back) in [
        (Preset::Bao, vec![EntryMsg::Next], true),
        (
            Preset::Bao,
            vec![EntryMsg::Next, EntryMsg::Mover(Side::South)],
            true,
        ),
        (Preset::Bao, vec![EntryMsg::Count(1)], false),
        (Preset::Oware, vec![EntryMsg::Count(1)], false),
        (Preset::Oware, vec![EntryMsg::Mover(Side::North)], false),
    ] {
        let mut entry = entered.clone();
        entry.update(EntryMsg::Rules(preset.rules()));
        for msg in &msgs {
            entry.update(msg.clone());
        }
        entry.update(EntryMsg::Rules(Preset::Kalah.rules()));
        assert_eq!(shown(&entry) == shown(&entered), comes_back, "{msgs:?}");
    }
}

#[test]
fn typing_goes_on_from_the_keypads_counts() {
    let mut entry = keyed(Preset::Kalah, &[0, 2, 11, 3, 0, 1, 21, 4, 0, 2]);
    entry.update(EntryMsg::Typed(entry.text() + "1 0 1 2"));
    assert_eq!(shown(&entry), MIDDLE_GAME);
}

#[test]
fn the_move_is_the_opponents_by_choice_unless_both_open_together() {
    for (preset, is_opponents) in [(Preset::Kalah, true), (Preset::Congkak, false)] {
        let mut entry = enter(preset.rules(), &preset.rules().start());
        assert!(!entry.is_opponents_move());
        entry.update(EntryMsg::Mover(Side::North));
        assert_eq!(entry.is_opponents_move(), is_opponents, "{preset:?}");
    }
}

/// Enters a position by the keypad alone.
fn enter(rules: Rules, position: &Position) -> BoardEntry {
    let mut entry = BoardEntry::new(rules);
    entry.update(EntryMsg::Mover(position.mover().unwrap()));
    while let Some(hole) = entry.current() {
        for mark in entry.marks() {
            if entry.has_mark(mark) != position.has_mark(hole, mark) {
                entry.update(EntryMsg::Mark(mark));
            }
        }
        if entry.current() == Some(hole) {
            entry.update(EntryMsg::Count(position.seeds(hole)));
        }
        assert_eq!(entry.error(), None, "{rules} {position}");
    }
    entry
}

#[test]
fn any_board_of_any_game_can_be_keyed_in_and_has_the_right_total() {
    let mut rng = Rng::with_seed(1);
    for &preset in Preset::ALL {
        let rules = preset.rules();
        for _ in 0..5 {
            let mut game = Game::new(rules);
            while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) {
                let position = game.position();
                assert!(Total::of(rules, &position).is_right(), "{rules} {position}");
                // A debt and a hand in the air need the notation.
                let owes = Side::BOTH.iter().any(|&side| position.score(side) < 0);
                if !owes
                    && position == position.afresh()
                    && matches!(position.turn(), Turn::Pick(_))
                {
                    let entered = enter(rules, &position).position();
                    assert_eq!(entered.afresh().to_string(), position.to_string());
                }
                game.play(mv).unwrap();
            }
        }
    }
}
