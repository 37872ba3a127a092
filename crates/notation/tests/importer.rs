//! An import in steps, and the questions that it asks.

use mancala_notation::{Assumptions, Cause, ImportError, Importer, import};
use mancala_record::{MAX_MOVES, Record};
use mancala_rules::{Move, Preset, Rules};

const GAME: &str = "BeEbCeEfAdAfCeBaFeEfDcBdFdAaCeAc";

/// The games of each step.
fn steps(text: &str, assumptions: Assumptions) -> Result<Vec<Vec<Record>>, ImportError> {
    let mut importer = Importer::new(text.to_owned(), assumptions)?;
    let mut steps = Vec::new();
    while !importer.is_done() {
        let (before, _) = importer.progress();
        steps.push(importer.step()?);
        let (after, all) = importer.progress();
        assert!(before <= after && after <= all && after - before < 300_000);
    }
    let (done, all) = importer.progress();
    assert_eq!(done, all);
    Ok(steps)
}

#[test]
fn a_long_file_of_any_layout_gives_its_games_a_few_at_a_time() {
    let count = 2_000;
    for entry in [
        format!("[South \"Zoé\"]\r\n\r\n{GAME} {{très\r\nbien}} *\r\n\r\n"),
        format!("[South \"x\"] {GAME} "),
        format!("{GAME}\n"),
        format!("{GAME} * "),
        format!("Some words about it\n\n{GAME}\n"),
        format!("position startpos moves {GAME}\n"),
        format!("https://example.org/#rules=oware&moves={GAME} "),
    ] {
        let steps = steps(&entry.repeat(count), Assumptions::default()).unwrap();
        assert!(
            steps.iter().all(|games| games.len() < count * 2 / 3),
            "{entry}"
        );
        let games = steps.concat();
        let is_whole = |record: &Record| Move::text(record.tree.main_game().moves()) == GAME;
        assert!(
            games.len() == count && games.iter().all(is_whole),
            "{entry}"
        );
    }
}

#[test]
fn a_record_after_a_list_of_any_length_is_one_game() {
    let longest_game = MAX_MOVES / GAME.len();
    for count in longest_game..longest_game + 3 {
        let list = format!("{GAME}\n").repeat(count);
        let games = import(&format!("{list}[South \"x\"]\nBeEb\nAaBb")).unwrap();
        assert_eq!(games.len(), count + 1);
    }
}

#[test]
fn prose_on_one_line_takes_many_steps() {
    for words in ["words and more words ", "words; more words ", "第一位棋手"] {
        let text = format!("{}\n1. B e", words.repeat(70_000));
        let steps = steps(&text, Assumptions::default()).unwrap();
        assert!(steps.len() > 5 && steps.concat().len() == 1, "{words}");
    }
}

#[test]
fn lines_are_counted_across_slices() {
    let text = format!("{}1. A a 2. A", "\r\n".repeat(60_000));
    assert_eq!(import(&text).unwrap_err().line, Some(60_001));
    let list = format!("{}AaAa\n", format!("{GAME}\n").repeat(5_000));
    assert_eq!(import(&list).unwrap_err().line, Some(5_001));
}

#[test]
fn a_short_game_in_a_list_is_no_word() {
    let assumptions = Assumptions {
        unnamed: Preset::Kalah.rules(),
        ..Assumptions::default()
    };
    let games = steps("Dcb\n\nDbAd\n\nDce\n\nFace", assumptions)
        .unwrap()
        .concat();
    let moves = games
        .iter()
        .map(|record| Move::text(record.tree.main_game().moves()));
    assert_eq!(moves.collect::<Vec<_>>(), ["Dcb", "DbAd", "Dce"]);
}

fn rules(variant: &str, named: &[(&str, Preset)]) -> Result<String, Cause> {
    let answer = |&(name, preset): &(&str, Preset)| (name.to_owned(), preset.rules());
    let assumptions = Assumptions {
        unnamed: Rules::default(),
        named: named.iter().map(answer).collect(),
    };
    let games = steps(&format!("[Variant \"{variant}\"] 1. A"), assumptions);
    Ok(games.map_err(|error| error.cause)?[0][0]
        .tree
        .start()
        .rules()
        .to_string())
}

#[test]
fn a_name_for_several_games_is_asked_about() {
    let harvest = [
        "Awalé",
        "AWALÉ",
        "Awale\u{301}",
        "awale",
        "Wari",
        "Awari",
        "Ayò",
        "Oware Grand Slam",
    ];
    let store = ["Mancala", "mankala", "Kalaha", "Kalah(6,4)"];
    for (names, likely) in [
        (&harvest[..], [Preset::Oware, Preset::Awele]),
        (&store[..], [Preset::Kalah, Preset::Bantumi]),
    ] {
        for &variant in names {
            let Err(Cause::WhichGame { name, choices }) = rules(variant, &[]) else {
                panic!("{variant} is not asked about");
            };
            assert!(
                name == variant
                    && choices.starts_with(&likely)
                    && choices.len() == Preset::ALL.len()
            );
            assert_eq!(
                rules(variant, &[(&name, Preset::Avalanche)]).unwrap(),
                "avalanche"
            );
        }
    }
}

#[test]
fn an_answer_holds_for_its_name_alone() {
    let named = [("Awalé", Preset::Awele), ("Mancala,seeds=6", Preset::Kalah)];
    assert_eq!(rules("AWALE", &named).unwrap(), "awele");
    assert_eq!(rules("Mancala,seeds=6", &named).unwrap(), "kalah,seeds=6");
    assert!(matches!(
        rules("Wari", &named),
        Err(Cause::WhichGame { .. })
    ));
    assert_eq!(rules("?", &named).unwrap(), "bantumi");
}

#[test]
fn a_name_for_one_game_is_not_asked_about() {
    for (variant, expected) in [
        ("Awélé", "awele"),
        ("Oware", "oware"),
        ("Oware (Abapa)", "oware"),
        ("abapa", "oware"),
        ("Mancala (Bantumi)", "bantumi"),
        ("KALAH, seeds=6", "kalah,seeds=6"),
    ] {
        assert_eq!(rules(variant, &[]).unwrap(), expected);
    }
}
