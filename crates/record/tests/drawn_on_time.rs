//! A game in which time ran out, against a player who could no longer win.

use mancala_notation::{import, to_text};
use mancala_record::{LinkParts, NamedLink, Overview, Save, Standing};

fn drawn_on_time() -> Save {
    let link = "rules=kalah&position=2-2-2-2-2-2-1-1-1-1-1-1-27-3-N&moves=a&end=south-timeout";
    let link = NamedLink::from_parts(&LinkParts::parse(link)).unwrap();
    link.into_save(String::new())
}

#[test]
fn it_is_exported_as_a_draw_even_if_an_older_export_gave_a_winner() {
    let text = to_text(&drawn_on_time().export_as_listed().unwrap());
    assert!(text.contains("[Result \"1/2-1/2\"]"), "{text}");
    for written in [text.clone(), text.replace("1/2-1/2", "0-1")] {
        assert_eq!(to_text(&import(&written).unwrap()[0]), text);
    }
}

#[test]
fn it_is_listed_as_a_draw_even_if_an_older_save_gave_a_winner() {
    let json = drawn_on_time().to_json();
    let older = json.replace("\"drawn\"", "\"north-won\"");
    assert_ne!(older, json);
    let listed = Overview::from_json(&older).unwrap();
    assert_eq!(listed.standing, Standing::Drawn);
}
