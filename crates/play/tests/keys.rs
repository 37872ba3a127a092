//! The keys of a table.

use mancala_play::{Go, Input, KeyPress};

fn press(key: &str, code: &str, command: bool) -> KeyPress {
    KeyPress {
        key: key.into(),
        code: code.into(),
        command,
        ..KeyPress::default()
    }
}

#[test]
fn keys_work_on_any_layout() {
    for (key, code, command, input) in [
        ("3", "Numpad3", false, Some(Input::Column(2))),
        // French
        ("\"", "Digit3", false, Some(Input::Column(2))),
        ("z", "KeyW", true, Some(Input::Undo)),
        ("w", "KeyZ", true, None),
        // Russian
        ("г", "KeyU", false, Some(Input::Undo)),
        ("и", "KeyB", false, Some(Input::ReadBoard)),
        ("я", "KeyZ", true, Some(Input::Undo)),
        // The browser's own
        ("r", "KeyR", true, None),
        ("1", "Digit1", true, None),
    ] {
        assert_eq!(press(key, code, command).input(false), input, "{key}");
    }
}

#[test]
fn arrows_are_left_to_the_page_unless_the_table_steps() {
    let left = press("ArrowLeft", "ArrowLeft", false);
    assert_eq!(
        [left.input(false), left.input(true)],
        [None, Some(Input::Go(Go::Back))]
    );
}
