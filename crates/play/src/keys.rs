//! The keys of a table, on any keyboard layout.

use mancala_games::Move;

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
    /// What the key asks for. The arrows count only at a table that `steps`, and otherwise scroll.
    pub fn input(&self, steps: bool) -> Option<Input> {
        let go = |go| steps.then_some(Input::Go(go));
        match self.meaning().as_str() {
            "z" if self.shift => Some(Input::Redo),
            "z" => Some(Input::Undo),
            "y" => Some(Input::Redo),
            _ if self.command => None,
            "u" => Some(Input::Undo),
            "arrowleft" | "k" => go(Go::Back),
            "arrowright" | "j" => go(Go::Forward),
            "arrowup" => go(Go::Above),
            "arrowdown" => go(Go::Below),
            "home" => go(Go::Start),
            "end" => go(Go::End),
            _ if self.repeat => None,
            "b" => Some(Input::ReadBoard),
            "l" => Some(Input::ShowAgain),
            "p" => Some(Input::Pause),
            "r" => Some(Input::Choose(Move::SowOn)),
            "s" => Some(Input::Choose(Move::Stop)),
            "escape" => Some(Input::Tap(None)),
            digit => digit
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .map(Input::Column),
        }
    }

    /// Digits go by their place, since French keyboards type signs there. Letters go by what they
    /// type, unless that is of another alphabet.
    fn meaning(&self) -> String {
        let letter = self
            .code
            .strip_prefix("Key")
            .filter(|_| !self.key.is_ascii());
        let by_place = self.code.strip_prefix("Digit").or(letter);
        by_place.unwrap_or(&self.key).to_ascii_lowercase()
    }
}
