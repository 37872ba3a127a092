//! Records as people save and type them.

mod reading;

use mancala_notation::decode as decoded;
use mancala_notation::{Cause, import, to_text};
use mancala_record::{NodeId, Record};
use mancala_rules::Move;
use reading::{moves, read};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records");

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{SAMPLES}/{name}")).unwrap()
}

fn clean() -> String {
    String::from_utf8(sample("clean.ogn")).unwrap()
}

#[test]
fn samples_give_their_expected_games() {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table
        .lines()
        .skip(1)
        .map(|l| l.split('\t').collect())
        .collect();
    for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
        let name = rows[0][0];
        match import(&decoded(&sample(name))) {
            Ok(records) => {
                let summary = |r: &Record| [moves(r), r.tree.main_game().position().to_string()];
                let expected: Vec<_> = rows.iter().map(|row| [row[1], row[2]]).collect();
                assert_eq!(
                    records.iter().map(summary).collect::<Vec<_>>(),
                    expected,
                    "{name}"
                );
            }
            Err(error) => {
                assert!(rows[0][2].starts_with("refused"), "{name}: {error}");
                assert_eq!(
                    error.to_string(),
                    "line 7: move 2, A, is illegal: pit A is empty"
                );
            }
        }
    }
}

#[test]
fn a_name_and_a_comment_keep_their_letters_in_an_older_encoding() {
    for (file, words) in [
        ("windows-1251.ogn", "Первый игрок"),
        ("windows-1254.ogn", "Işıklı Doğu"),
    ] {
        let record = import(&decoded(&sample(&format!("kinds/{file}"))))
            .unwrap()
            .remove(0);
        let first = record.tree.children(NodeId::START).next().unwrap();
        assert_eq!(
            (record.tag("South"), record.tree.comment(first)),
            (Some(words), words)
        );
    }
}

#[test]
fn every_encoding_and_spelling_reads_as_the_clean_file() {
    let text = clean();
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut files: Vec<Vec<u8>> = vec![
        sample("latin-1.ogn"),
        sample("windows-bom-crlf.ogn"),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for replacements in [
        &[("\n", "\r")][..],
        &[("\n", " ")],
        &[("\n", "  \n\n  ")],
        &[(" ", "\u{a0}")],
        &[(" ", "\t")],
        &[(". ", ".")],
        &[(". ", ") ")],
        &[(" \"", " “"), ("\"]", "”]")],
        &[(" \"", " « "), ("\"]", " »]")],
        &[("\"", "'")],
        &[("\"", "")],
        &[("[", "[ "), ("]", " ]")],
        &[
            ("Variant", "VARIANT"),
            ("Event", "event"),
            ("Abapa", "ABAPA"),
        ],
        &[("28-20", "28–20")],
        &[(" 2. ", "; 2. "), (" 3. ", ", 3. ")],
        &[("8. B a", "% a remark\n8. B a")],
    ] {
        let replace = |text: String, &(from, to): &(&str, &str)| text.replace(from, to);
        files.push(replacements.iter().fold(text.clone(), replace).into_bytes());
    }
    let expected = to_text(&import(&text).unwrap()[0]);
    for (index, file) in files.iter().enumerate() {
        let records =
            import(&decoded(file)).unwrap_or_else(|error| panic!("file {index}: {error}"));
        let written: String = records.iter().map(to_text).collect();
        assert_eq!(written, expected, "file {index}");
    }
}

#[test]
fn prose_is_never_moves() {
    let prose = [
        "A bad face",
        "Ed",
        "A",
        "Be a dear",
        "DECAF",
        "Defaced facades, effaced badly",
        "1. A fine game",
        "Round 2 {replayed",
        "Final (2024-05-01), won 25-23",
        "[Club night]",
        "Played by McDonald and DeWitt",
        "-----",
        "2024",
        "2024-2025",
    ];
    for line in prose {
        for game in ["[South \"x\"]\n\n1. B e 2. E b", "1. B e 2. E b", "BeEb"] {
            for text in [
                format!("{line}\n\n{game}\n"),
                format!("{game} *\n\n{line}\n"),
            ] {
                assert_eq!(read(&text), "BeEb", "{text}");
            }
            let ends = read(&format!("{game}\n\n{line}\n"));
            assert!(
                ends == "BeEb" || ends.starts_with("line ") || line == "A",
                "{game} {line}: {ends}"
            );
        }
    }
    assert_eq!(read("[South \"x\"]\n1. B e\nA bad face"), "Be");
    assert_eq!(
        read("01.03.25 12:30\n7\n\n1. B e ; 12:31\n2. E\n1/3/2025"),
        "BeE"
    );
    assert_eq!(read("1. B e *\nMoves: 2\nBetter was 1. C a 2. D b"), "Be");
    assert_eq!(read("1. B e\n\nEd"), "Be");
    assert_eq!(read("1. B e ; a bad face; really\n2. E"), "BeE");
    assert!(read("Dear Fred, we had a fab day.").starts_with("no game found"));
}

#[test]
fn games_are_told_apart() {
    let whole = String::from_utf8(sample("bare-moves.ogn")).unwrap();
    let whole = whole.trim();
    let (head, tail) = whole.split_at(61);
    for (text, expected) in [
        (format!("{head}\n{tail}"), whole.to_owned()),
        (format!("{whole}\n{whole}\n"), format!("{whole} {whole}")),
        ("1. B e\n\n1. F f".into(), "Be Ff".into()),
        ("B e\nE b\nC e".into(), "BeEbCe".into()),
        ("B e\n\nE b C\ne E f".into(), "BeEbCeEf".into()),
        (
            "BeEbCeEfAd\nCaA\nFf\nB".into(),
            "BeEbCeEfAd CaA Ff B".into(),
        ),
        ("CaA\n\nBeEbCeEfAd".into(), "CaA BeEbCeEfAd".into()),
        ("BeEb *\nCa *\nF f".into(), "BeEb Ca Ff".into()),
        (
            "[Event \"a\"] 1. B e [Event \"b\"] 1. F".into(),
            "Be F".into(),
        ),
        ("1. Be; 2. Eb; 3. Ce".into(), "BeEbCe".into()),
        (
            "1. B e\n\nBoard 3 - a fine game, A vs B\n[Round \"2\"]\n1. F".into(),
            "Be F".into(),
        ),
        ("B;e;E;b".into(), "BeEb".into()),
        ("1. B 2. e 3. E".into(), "BeE".into()),
        ("Game one\nBeEb\nGame two\nFfBe".into(), "BeEb FfBe".into()),
        ("[Event \"a\"]\n\n[Event \"b\"]\n1. B".into(), " B".into()),
        ("Variant: Kalah\n1. C F a".into(), "CFa".into()),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn positions_are_games_with_no_moves() {
    let start = |text: &str| import(text).unwrap()[0].tree.start().start().to_string();
    let position = "1-1-0-0-0-1-1-0-0-0-0-2-21-21-N";
    assert_eq!(start(position), position);
    assert_eq!(start(&position.replace('-', " – ")), position);
    assert_eq!(start("2S,4,1S/1S,1S,3,1S 21 21 N 50"), position);
    assert_eq!(
        start("[FEN \"2S,4,1S/1S,1S,3,1S 21 21 N 50\"] 50... a2b1"),
        position
    );
    assert_eq!(read(&format!("{position}\naA")), "aA");
    assert_eq!(
        import(&format!("{position}\n4S,5/6 22 22 N"))
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn a_final_position_of_playstrategy_is_a_finished_game() {
    for text in [
        "1S,5/5,1S 24 24 S 56",
        "6/6 24 24 S 50",
        "6/6 24 24 N 50",
        "[FEN \"1S,5/5,1S 24 24 N 56\"]",
    ] {
        let game = import(text).unwrap()[0].tree.main_game();
        assert_eq!(
            game.position().to_string(),
            "0-0-0-0-0-0-0-0-0-0-0-0-24-24-X",
            "{text}"
        );
        assert_eq!(game.outcome().unwrap().winner(), None);
    }
}

#[test]
fn comments_and_variations_are_kept() {
    let tree = import(&decoded(&sample("comments-and-variations.ogn")))
        .unwrap()
        .remove(0)
        .tree;
    assert_eq!(tree.comment(NodeId::START), "A bad idea? Face facts.");
    let firsts: Vec<NodeId> = tree.children(NodeId::START).collect();
    assert_eq!(tree.comment(firsts[0]), "feed (a)");
    assert_eq!(tree.mark(firsts[0]).unwrap().symbol(), "!");
    let lines = tree
        .children(firsts[1])
        .map(|id| Move::text(tree.game_at(id).moves()));
    assert_eq!(lines.collect::<Vec<_>>(), ["Aa", "Ab"]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let without_a_line = clean().replace(
        "8. B a 9. F+2 e 10. E+3 f 11. D+3 c 12. B+2 d 13. F d 14. A a\n",
        "",
    );
    for (text, message) in [
        (without_a_line.as_str(), "line 8: move 15 is out of order"),
        ("B e E b\nC e X f A d", "line 2: \"X\" is not a move"),
        ("1. B\ne 2. E x", "line 2: \"x\" is not a move"),
        ("B e E b\nC x", "line 2: \"x\" is not a move"),
        ("BeEbCeEf\nAdX", "line 2: \"AdX\" is not a move"),
        ("1. B e\n2. G b", "line 2: \"G\" is not a move"),
        (
            "1. B e\nwell played\n2. E b",
            "line 2: \"well\" is not a move",
        ),
        (
            "BeEbCeEf\nAdAfXeBaFe",
            "line 2: \"AdAfXeBaFe\" is not a move",
        ),
        (
            "1. B a {so far\nso good} 2. B",
            "line 2: move 2, B, is illegal: pit B is empty",
        ),
        ("DErs", "line 1: move 2, E, is illegal"),
        ("1. B+3 e", "line 1: move 1, B+3, harvests 0"),
        ("1. B e\n2. E {oops", "line 2: \"{\" has no partner"),
        (
            "1. B {oops\n\n[Event \"b\"]\n1. F {x}",
            "line 1: \"{\" has no partner",
        ),
        ("1. B (1. A\n a", "line 1: \"(\" has no partner"),
        ("1. B e)", "line 1: \")\" has no partner"),
        ("(1. A) 1. B", "line 1: a variation must follow"),
        (
            "[Variant \"Chess\"]\n1. B",
            "line 1: unknown game \"chess\"",
        ),
        ("[Variant \"kalah]\n1. B", "line 1: cannot read the tag"),
        (
            "[Variant \"kalah\"]\n[variant \"oware\"]",
            "line 2: the tag Variant is given two",
        ),
        ("\n[FEN \"4-4-S\"]", "line 2: a position is 12 pits"),
        (
            "4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "line 1: a position is 12 pits",
        ),
        (
            "AaBbCcDd\nEeFfAaBb",
            "line 1: these lines could be one game or several",
        ),
        (
            "BeEb\nAa",
            "line 1: these lines could be one game or several",
        ),
        (
            "B e\n\nE b C e",
            "line 1: these lines could be one game or several",
        ),
        ("B e\nE b\nE a", "line 3: move 5, E, is illegal"),
        (
            "BeEbCe\nBeEb\nCaAdFb\nAaAb",
            "line 4: move 3, A, is illegal",
        ),
        (
            "Hello\nWe played 1. B e and went home",
            "line 2: \"We\" is not a move",
        ),
        ("", "no game found"),
    ] {
        assert!(read(text).starts_with(message), "{text}: {}", read(text));
    }
}

#[test]
fn a_typing_slip_never_cuts_a_game_short() {
    let bare = String::from_utf8(sample("bare-moves.ogn")).unwrap();
    let wrapped = format!("{}\n{}", &bare[..100], &bare[100..]);
    for text in [clean().replace(" 28-20\n", ""), bare, wrapped] {
        let body = text.find("1. B").unwrap_or(0);
        for (at, _) in text
            .match_indices(char::is_alphabetic)
            .filter(|&(at, _)| at >= body)
        {
            let slipped = format!("{}x{}", &text[..at], &text[at + 1..]);
            assert!(import(&slipped).is_err(), "{slipped}");
        }
    }
}

#[test]
fn limits_hold() {
    let cause = |text: String| import(&text).err().map(|error| error.cause);
    assert_eq!(
        cause((0..101).map(|n| format!("[T{n} \"x\"]")).collect()),
        Some(Cause::TooManyTags)
    );
}
