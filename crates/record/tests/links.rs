//! Links as people write and send them.

use mancala_record::{Link, LinkParts, NamedLink, Seat};

#[test]
fn links_round_trip() {
    for fragment in [
        "rules=bantumi",
        "rules=bantumi,seeds=4,chain=optional&moves=Fs&north=8",
        "rules=awele&position=1-0-0-0-0-2-0-0-0-0-0-1-21-23-S&moves=A&end=agreed&south=1",
    ] {
        assert_eq!(Link::parse(fragment).unwrap().to_string(), fragment);
    }
}

#[test]
fn escapes_case_and_foreign_parts_do_not_matter() {
    let link = Link::parse("#Rules=Kalah%2Cseeds%3D3&&moves=A%20a&utm_source=chat&north=HUMAN");
    assert_eq!(link.unwrap().to_string(), "rules=kalah,seeds=3&moves=Aa");
}

#[test]
fn seats_are_human_once_a_game_is_named() {
    let seats = |fragment| Link::parse(fragment).unwrap().seats;
    assert_eq!(seats("moves=A"), [Seat::Human; 2]);
    assert_eq!(seats("south=human"), [Seat::Human, Seat::usual_computer()]);
    assert_eq!(seats("south=4")[1], Seat::Human);
}

#[test]
fn a_bad_link_names_the_part_and_the_cause() {
    let endless = format!("moves={}", "A".repeat(10_001));
    for (fragment, cause) in [
        ("rules=go", "rules: unknown game \"go\""),
        ("position=1-2", "position: a position is 12 pits"),
        (
            "rules=oware&moves=AaA",
            "moves: move 3, A, is illegal: pit A is empty",
        ),
        ("moves=%FF", "moves: move 1"),
        ("end=bored", "end: \"bored\""),
        (
            "position=0-0-0-0-0-0-1-1-1-1-1-1-0-0-S&end=agreed",
            "already ended",
        ),
        ("north=9", "north: \"9\" is not human or a level"),
        (&endless, "at most 10000 moves"),
    ] {
        let message = Link::parse(fragment).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

const NAMED: &str = "rules=kalah,seeds=3&moves=Aa&game=7f&south-name=Zo%C3%A9%20%26%20Co%2E&north-name=%3Cb%3E&view=south";

fn read(fragment: &str) -> String {
    let link = NamedLink::from_parts(&LinkParts::parse(fragment));
    link.map_or_else(|error| error.to_string(), |link| link.to_string())
}

#[test]
fn a_link_survives_what_chat_apps_do_to_it() {
    for link in [NAMED, "rules=kalah&moves=Aa", "rules=kalah&north-name=Kofi"] {
        let escaped = link
            .replace('%', "%25")
            .replace('=', "%3D")
            .replace('&', "%26");
        let endings = [
            "",
            ".",
            ")",
            ").",
            "%3E",
            ">",
            "!",
            "...",
            "%E2%80%8B",
            "\u{200b}",
            "%20",
            "?utm_source=x",
            "&utm_source=x&fbclid=y",
            "?utm_source=x&utm_medium=y",
            "%22",
            "%E2%80%9D.",
            "*",
        ];
        let mut damaged = Vec::from(endings.map(|ending| format!("{link}{ending}")));
        damaged.extend([
            format!("?{link}"),
            link.replace('&', "&amp;"),
            link.replace('&', "&amp;amp;"),
            link.replace('&', "&amp%3B"),
            escaped.replace('%', "%25"),
            format!("{escaped}."),
            format!("{escaped}&utm_source=x"),
            escaped,
        ]);
        let whole_escapes = |&at: &usize| {
            !link[at.saturating_sub(2)..at].contains('%') && !link[at..].starts_with("%A9")
        };
        for at in (1..link.len()).filter(whole_escapes) {
            damaged
                .extend(["\r\n", "%0A"].map(|gap| format!("{}{gap}{}", &link[..at], &link[at..])));
        }
        for fragment in damaged {
            assert_eq!(read(&fragment), link, "{fragment}");
            assert_eq!(LinkParts::parse(&fragment).unknown(), None, "{fragment}");
        }
    }
}

#[test]
fn the_view_that_ends_a_link_may_be_cut_or_run_into_the_message() {
    for damaged in [
        format!("{NAMED}%20your%20move!"),
        NAMED.replace("view=south", "view=so"),
    ] {
        assert_eq!(read(&damaged), NAMED);
    }
}

#[test]
fn a_link_that_was_cut_short_or_is_wrong_is_refused() {
    for (fragment, cause) in [
        ("rules=kalah&moves=Aa…", "moves: move 3"),
        ("rules=kalah&view=west", "view: \"west\""),
        (
            &format!("game={}", "x".repeat(201)),
            "game: it has at most 200",
        ),
    ] {
        assert!(read(fragment).starts_with(cause), "{}", read(fragment));
    }
}

#[test]
fn a_link_is_found_in_a_message_even_if_it_is_broken_over_lines() {
    let (head, tail) = NAMED.split_at(25);
    for message in [
        format!("Your go: https://example.org/#{NAMED} Good luck"),
        format!("https://example.org/#{head}\r\n{tail}\r\nAma"),
    ] {
        assert_eq!(LinkParts::only_link_in(&message).as_deref(), Some(NAMED));
    }
    assert_eq!(LinkParts::only_link_in(&format!("#{NAMED} #{NAMED}")), None);
}

#[test]
fn a_hidden_move_is_sealed_and_the_seal_differs_from_game_to_game() {
    let read = |fragment: &str| NamedLink::from_parts(&LinkParts::parse(fragment));
    let link = read("rules=congkak&moves=C&game=one&view=north").unwrap();
    let written = link.to_string();
    assert!(written.starts_with("rules=congkak&sealed="), "{written}");
    assert_eq!(read(&written), Ok(link));

    let other_game = written.replace("game=one", "game=two");
    assert!(
        read(&other_game)
            .unwrap_err()
            .to_string()
            .starts_with("sealed: ")
    );
    let answered = read("rules=congkak&moves=Cb").unwrap();
    assert_eq!(answered.to_string(), "rules=congkak&moves=Cb");
}
