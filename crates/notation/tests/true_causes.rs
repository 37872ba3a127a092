//! What stands among the moves and is none: it is read past, or refused for what it is.

mod reading;

use mancala_notation::{Cause, decode, import};
use reading::read;

#[track_caller]
fn assert_refused(text: &str, line: usize, message: &str) {
    let got = read(text);
    let expected = format!("line {line}: {message}");
    assert!(got.starts_with(&expected), "{text}: {got}");
}

#[test]
fn a_cyrillic_tuzdyk_sign_is_read_whatever_it_is_decoded_as() {
    for sign in ["х", "Х", " х", "х(3)"] {
        for rest in [" 4. 46 45", "\r\n4.\t46\t45\r\n"] {
            for games in [1, 3] {
                let text = format!("1. 65 98 2. 55 56 3. 11 45{sign}{rest}\n\n").repeat(games);
                let decoded = decode(&encoding_rs::WINDOWS_1251.encode(&text).0);
                assert_eq!(
                    read(&decoded),
                    vec!["FiEeAdDd"; games].join(" "),
                    "{decoded}"
                );
            }
        }
    }
    assert_refused("1. 65 98õ", 1, "move 1, 98X, is 98 by the rules");
}

#[test]
fn a_diagram_is_blamed_and_never_a_move() {
    let diagrams = [
        "14\n2 14 5 5 15 16 6 1 4\n14 14 2 14 4 4 3 0 15\n10",
        "4 4 5 5 0 4\n4 0 5 5 5 5",
        "  f e d c b a\n  5 0 4 4 4 4\n0             0\n  5 1 6 5 5 5\n  A B C D E F",
        "+---+---+---+---+---+---+\n| 5 | 0 | 4 | 4 | 4 | 4 |\n+---+---+---+---+---+---+\n| 5 | 1 | 6 | 5 | 5 | 5 |",
        "(5) (0) (4) (4) (4) (4)\n(5) (1) (6) (5) (5) (5)",
        "[0] [5][0][4][4][4][4]\n[5][1][6][5][5][5] [0]",
        "North: 5 0 4 4 4 4 (0)\nSouth: 5 1 6 5 5 5 (0)",
        "2 14 X 5 15 16 6 1 4\n14 14 2 14 4 4 3 0 15",
    ];
    let games = [
        ("1. B e", "2. E b"),
        ("1. 65(10) 98", "2. 55 56"),
        ("1. 65 98", "2. 55 56"),
        ("1. 6 6", "2. 2 5"),
    ];
    for diagram in diagrams {
        for (above, below) in games {
            for gap in ["\n", "\n\n"] {
                let text = [above, diagram, below].join(gap);
                let error = import(&text).err();
                let is_at_diagram = |line| (2..=5).contains(&line);
                assert!(
                    error.as_ref().is_some_and(|error| {
                        error.cause == Cause::Diagram && error.line.is_some_and(is_at_diagram)
                    }),
                    "{text}: {error:?}"
                );
                let in_braces = format!("{above}{gap}{{{diagram}}}{gap}{below}");
                assert_eq!(read(&in_braces), read(&format!("{above} {below}")));
            }
        }
    }
}

#[test]
fn a_wrong_move_near_a_diagram_in_braces_is_still_blamed() {
    let text = "1. B e\n{\n4 4 5 5 0 4\n4 0 5 5 5 5\n}\n2. E e";
    assert_refused(text, 6, "move 2, e, is illegal");
}

#[test]
fn markup_is_named_and_never_read_as_moves() {
    for markup in [
        "<br>",
        "<br/>",
        "<BR />",
        "</p>",
        "<b>",
        "</a>",
        "<span class=\"a\">",
        "&nbsp;",
        "&#160;",
        "[b]",
        "[/b]",
    ] {
        for (text, line) in [
            (format!("1. D c{markup}\n2. F f"), 1),
            (format!("1. D c\n2. F{markup}f"), 2),
            (format!("{markup}1. D c"), 1),
            (format!("DcFf{markup}"), 1),
            (format!("1. 65(10) 98\n2. 55{markup}"), 2),
            (format!("[Variant \"Oware\"]{markup}\n1. D c"), 1),
        ] {
            let cause = Cause::Markup(markup.into());
            let error = import(&text).err().map(|error| (error.line, error.cause));
            assert_eq!(error, Some((Some(line), cause)), "{text}");
        }
    }
}

#[test]
fn markup_around_a_game_or_in_a_comment_does_no_harm() {
    assert_eq!(
        read("<html><pre>\n1. D c {<b>good</b>} *\n</pre></html>"),
        "Dc"
    );
    let link = "https://example.org/#rules=oware&amp;moves=Dc";
    assert_eq!(read(&format!("<a href=\"{link}\">{link}</a>")), "Dc");
}

#[test]
fn a_null_move_is_refused_as_one() {
    for (text, line) in [
        ("1. B -- 2. E b", 1),
        ("1. B e\n2. --\nb 3. C", 2),
        ("B -- E", 1),
        ("1. B e (1... -- 2. E) 2. E", 1),
        ("1. B e 2. E (2. -- b) b", 1),
        ("1. B (1. --) e", 1),
        ("1. b1f1 -- 2. e1d2", 1),
        ("1. 65(10) -- 2. 76", 1),
        ("1. 65(10) 98\n2. -- 56", 2),
        ("1. 6 --\n2. 2 5", 1),
        ("[Variant \"kalah\"]\n1. A -- 2. B", 2),
    ] {
        assert_refused(text, line, "\"--\" skips a turn");
    }
}

#[test]
fn dashes_that_skip_no_turn_are_passed_over() {
    for (text, moves) in [
        ("1. B -- e -- 2. E -- b", "BeEb"),
        ("1. 65 -- 98 -- 2. 55", "FiE"),
        ("1. B e 2. -- 0-1", "Be"),
        ("1. B --> e", "Be"),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\n1. -- e 2. B", "eB"),
    ] {
        assert_eq!(read(text), moves, "{text}");
    }
    assert_refused("1. B -- e 2. E -- e", 1, "move 2, e, is illegal");
}
