//! The keys of a table, on any keyboard layout.

use mancala_rules::Move;

use crate::{Go, Input};

/// The fields of a browser's keyboard event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// What the key types, or its name.
    pub key: String,
    /// Where it lies, named as on a US keyboard.
    pub code: String,
    /// Whether Control or Command is down.
    pub command: bool,
    pub shift: bool,
    pub repeat: bool,
}

impl KeyPress {
    /// What the key asks for. Unless `arrows_step`, the arrows are left to scroll the page.
    pub fn input(&self, arrows_step: bool) -> Option<Input> {
        let key = self.name();
        match key.as_str() {
            "z" if self.shift => return Some(Input::Redo),
            "z" => return Some(Input::Undo),
            "y" => return Some(Input::Redo),
            _ => {}
        }
        // The other shortcuts with Control or Command are the browser's.
        if self.command {
            return None;
        }
        if key == "u" {
            return Some(Input::Undo);
        }
        if arrows_step && let Some(go) = step_of_key(&key) {
            return Some(Input::Go(go));
        }
        if self.repeat {
            return None;
        }
        input_of_single_press(&key)
    }

    /// Digits go by their place, since French keyboards type signs there. Letters go by what they
    /// type, unless that is of another alphabet.
    fn name(&self) -> String {
        if let Some(digit) = self.code.strip_prefix("Digit") {
            return digit.to_owned();
        }
        if let Some(letter) = self.code.strip_prefix("Key")
            && !self.key.is_ascii()
        {
            return letter.to_ascii_lowercase();
        }
        self.key.to_ascii_lowercase()
    }
}

fn step_of_key(key: &str) -> Option<Go> {
    match key {
        "arrowleft" | "k" => Some(Go::Back),
        "arrowright" | "j" => Some(Go::Forward),
        "arrowup" => Some(Go::Above),
        "arrowdown" => Some(Go::Below),
        "home" => Some(Go::Start),
        "end" => Some(Go::End),
        _ => None,
    }
}

/// The keys that do not repeat while they are held.
fn input_of_single_press(key: &str) -> Option<Input> {
    match key {
        "b" => Some(Input::ReadBoard),
        "l" => Some(Input::ShowAgain),
        "p" => Some(Input::Pause),
        "r" => Some(Input::Choose(Move::SowOn)),
        "s" => Some(Input::Choose(Move::Stop)),
        "escape" => Some(Input::Tap(None)),
        _ => {
            let number: usize = key.parse().ok()?;
            Some(Input::Column(number.checked_sub(1)?))
        }
    }
}
