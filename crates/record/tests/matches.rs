//! Terms in links, saves and records; head starts; and when a match is over.

use mancala_notation::{import, to_text};
use mancala_record::*;
use mancala_rules::{End, Preset, Side, Variant};

fn read(link: &str) -> Result<NamedLink, LinkError> {
    NamedLink::from_parts(&LinkParts::parse(link))
}

fn open(link: &str) -> Save {
    read(link).unwrap().into_save("id".into())
}

/// Plays the game out: one side takes its last legal move each time, and the other its first.
fn play_out(save: &mut Save) {
    while let Some(side) = save.game.position().mover() {
        let mut moves = save.game.legal_moves();
        let mv = if side == save.player_one {
            moves.next()
        } else {
            moves.last()
        };
        save.game.play(mv.unwrap()).unwrap();
    }
}

#[test]
fn a_set_up_survives_its_link_and_opens_for_two_at_one_device() {
    let link = "rules=kalah&clock=300+3&aids=off&counts=off&best-of=5";
    let mut save = open(link);
    save.players[0].name = "Ama".into();
    assert_eq!(save.terms.clock, Some(TimeControl::minutes(5, 3)));
    assert_eq!(NamedLink::of(&save).to_string(), link);
    assert_eq!(open(&format!("{link}&game=club")).by_link, None);
}

#[test]
fn a_clock_is_read_however_its_plus_has_travelled() {
    for clock in ["300+3", "300%2B3", "300%203", "300 + 3", "300+3)."] {
        let terms = read(&format!("rules=kalah&clock={clock}")).unwrap().terms;
        assert_eq!(terms.clock, Some(TimeControl::minutes(5, 3)), "{clock}");
    }
    assert_eq!(
        open("clock=60").terms.clock,
        Some(TimeControl::minutes(1, 0))
    );
}

#[test]
fn bad_terms_are_refused_by_name() {
    for part in [
        "clock=0",
        "clock=5:00",
        "clock=-5",
        "clock=99999999999",
        "clock=60+601",
        "clock=60+1+1",
        "aids=no",
        "counts=1",
        "best-of=4",
    ] {
        let message = read(&format!("rules=kalah&{part}"))
            .unwrap_err()
            .to_string();
        let (name, value) = part.split_once('=').unwrap();
        assert!(
            message.starts_with(&format!("{name}: \"{value}\"")),
            "{message}"
        );
    }
}

#[test]
fn a_loss_on_time_is_kept_in_saves_links_and_records() {
    let link = "rules=kalah&moves=CF&end=south-timeout&clock=60+1";
    let save = open(link);
    let outcome = save.game.outcome().unwrap();
    assert_eq!(
        (outcome.scores(), outcome.winner()),
        (Some([2, 0]), Some(Side::North))
    );
    assert_eq!(Save::from_json(&save.to_json()).unwrap(), save);
    assert_eq!(NamedLink::of(&save).to_string(), link);

    let text = mancala_notation::to_text(&save.export_as_on_board().unwrap());
    for tag in [
        "Result \"0-1\"",
        "Termination \"south-timeout\"",
        "TimeControl \"60+1\"",
    ] {
        assert!(text.contains(tag), "{text}");
    }
    let imported = &import(&text).unwrap()[0];
    assert_eq!(
        imported.tree.main_game().ended_by(),
        Some(End::Timeout(Side::South))
    );
    assert_eq!(to_text(imported), text);
}

#[test]
fn a_head_start_follows_its_person_through_rematches() {
    for (preset, shuffled) in [(Preset::Kalah, false), (Preset::Avalanche, true)] {
        let setup = Setup {
            rules: preset.rules(),
            shuffled,
            head_start: -5,
            ..Setup::default()
        };
        let mut save = setup.begin(String::new(), 1);
        for _ in 0..4 {
            let start = save.game.start();
            let stores =
                [save.player_one, save.player_one.opponent()].map(|side| start.store(side));
            assert_eq!((stores, start.seeds_in_play()), ([0, 5], 48));
            play_out(&mut save);
            save = Save::from_json(&save.rematch(String::new()).to_json()).unwrap();
        }
    }
}

#[test]
fn so_does_one_that_came_in_a_link_but_another_position_stays_as_it_is() {
    let start = |link: &str| open(link).rematch(String::new()).game.start().to_string();
    assert_eq!(
        start("rules=kalah&position=4-4-4-4-4-4-4-4-4-4-4-4-6-0-S"),
        "4-4-4-4-4-4-4-4-4-4-4-4-0-6-S"
    );
    let other = "1-4-4-4-4-4-4-4-4-4-4-4-6-0-S";
    assert_eq!(start(&format!("rules=kalah&position={other}")), other);
}

#[test]
fn both_rows_make_room_for_a_head_start_and_get_their_seeds_back_with_a_smaller_one() {
    let setup = Setup {
        rules: Preset::Kalah.rules(),
        head_start: 27,
        ..Setup::default()
    };
    let save = setup.begin(String::new(), 0);
    assert_eq!(
        save.game.start().to_string(),
        "3-3-4-4-4-4-3-3-4-4-4-4-27-0-S"
    );
    let next = save.rematch_with(Some(HeadStart::NONE), String::new());
    assert_eq!(next.game.start(), setup.rules.start());

    for seeds in 1..=6 {
        let rules = format!("kalah,seeds={seeds}").parse().unwrap();
        for (lead, shuffled) in
            (0..=HeadStart::most(rules)).flat_map(|lead| [(lead, false), (lead, true)])
        {
            let setup = Setup {
                rules,
                head_start: lead.into(),
                shuffled,
                ..Setup::default()
            };
            let save = setup.begin(String::new(), lead.into());
            assert_eq!(
                save.head_start().map(|given| given.seeds),
                Some(lead),
                "{setup:?}"
            );
        }
    }
}

#[test]
fn after_a_rout_the_suggestion_leaves_the_winner_a_game_to_win() {
    for (rules, expected) in [("bantumi", 24), ("ouril", 28), ("togyzkumalak", 97)] {
        let setup = Setup {
            rules: rules.parse().unwrap(),
            ..Setup::default()
        };
        let mut save = setup.begin(String::new(), 0);
        play_out(&mut save);
        let lead = save.game.position().margin(Side::South).signum();
        save.margins = vec![lead * i32::from(setup.rules.start().total_seeds()); 10];
        let suggested = save.fairer_head_start().map(|given| given.seeds);
        assert_eq!(suggested, Some(expected), "{rules}");
    }
}

#[test]
fn a_lopsided_game_suggests_the_mean_of_what_the_series_lacked() {
    let setup = Setup {
        rules: "kalah,seeds=3".parse().unwrap(),
        ..Setup::default()
    };
    let mut save = setup.begin(String::new(), 0);
    play_out(&mut save);
    let lacked = save.game.position().margin(Side::North);
    assert_eq!(lacked, 26);
    for (earlier, mean) in [(vec![0], 13), (vec![-14, -20], 20)] {
        save.margins = earlier;
        assert_eq!(save.fairer_head_start().unwrap().lead(Side::South), mean);
    }

    // The same moves with that head start make a draw, which calls for no change.
    let mut even = Setup {
        head_start: lacked,
        ..setup
    }
    .begin(String::new(), 0);
    play_out(&mut even);
    assert_eq!(
        (
            even.game.outcome().unwrap().winner(),
            even.fairer_head_start()
        ),
        (None, None)
    );
    assert_eq!(
        open("rules=kalah&position=4-4-4-4-4-4-4-4-4-4-4-4-20-0-S&end=north-resigned")
            .fairer_head_start(),
        None
    );
}

#[test]
fn a_match_ends_once_the_other_player_cannot_catch_up() {
    // Player one's results, and whether that has won, drawn or lost the match.
    for (best_of, results, won) in [
        (3, "WW", Some(true)),
        (3, "WLL", Some(false)),
        (3, "DDW", Some(true)),
        (3, "WLD", None),
        (5, "WDWD", Some(true)),
        (7, "LLLL", Some(false)),
    ] {
        let mut save = open(&format!("rules=oware&best-of={best_of}"));
        for (game, result) in results.chars().enumerate() {
            if game > 0 {
                assert_eq!(save.match_state(), Some(MatchState::Open), "{results}");
                save = save.rematch(String::new());
            }
            assert_eq!(save.player_one, Side::BOTH[game % 2]);
            let end = match result {
                'W' => End::Timeout(save.player_one.opponent()),
                'L' => End::Resigned(save.player_one),
                _ => End::Agreed,
            };
            save.game.end(end).unwrap();
        }
        let winner = won.map(|won| {
            if won {
                save.player_one
            } else {
                save.player_one.opponent()
            }
        });
        assert_eq!(
            save.match_state(),
            Some(winner.map_or(MatchState::Drawn, MatchState::Won)),
            "{results}"
        );
        let next = save.rematch(String::new());
        assert_eq!((next.tally.games(), next.terms), (0, save.terms));
    }
}
