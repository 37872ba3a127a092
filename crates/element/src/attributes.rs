//! An element's attributes as checked values.

use mancala_games::Game;
use mancala_play::Mode;
use mancala_record::{Link, Save, Seat, Theme};

use crate::fault::Fault;

pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A bad attribute counts as absent, and `fault` tells of it.
#[derive(Clone, PartialEq)]
pub struct Attributes {
    pub link: Link,
    pub mode: Mode,
    pub theme: Theme,
    pub storage_key: Option<String>,
    pub fault: Option<Fault>,
}

impl Attributes {
    pub fn read(lookup: Lookup) -> Self {
        let modes = [("play", Mode::Play), ("replay", Mode::Replay)];
        let mode = choice(lookup, "mode", &modes);
        let themes = Theme::ALL.map(|theme| (theme.name(), theme));
        let theme = choice(lookup, "theme", &themes);
        let link = Link::from_parts(lookup).map_err(Fault::Link);
        let faults = [
            link.as_ref().err(),
            mode.as_ref().err(),
            theme.as_ref().err(),
        ];
        let fault = faults.into_iter().flatten().next().cloned();
        Self {
            fault,
            link: link.unwrap_or_else(|_| Link {
                game: Game::new(Default::default()),
                seats: [Seat::Human; 2],
            }),
            mode: mode.unwrap_or(Mode::Play),
            theme: theme.unwrap_or_default(),
            storage_key: lookup("storage-key").filter(|key| !key.is_empty()),
        }
    }

    /// Names the game that the attributes describe, whoever plays it. It is the id of its saves.
    pub fn game_id(&self) -> String {
        let link = Link {
            game: self.link.game.clone(),
            seats: [Seat::Human; 2],
        };
        match self.mode {
            Mode::Play => link.to_string(),
            Mode::Replay => format!("{link}&mode=replay"),
        }
    }

    /// That game, as a visitor first finds it: a replay stands before its first move.
    pub fn fresh_save(&self) -> Save {
        let mut save = Save::from_link(self.game_id(), self.link.clone());
        if self.mode == Mode::Replay {
            save.rewind();
        }
        save
    }

    /// `earlier` with the players of the attributes, if it is the same game.
    pub fn resume(&self, earlier: Save) -> Option<Save> {
        let fresh = self.fresh_save();
        (earlier.id == fresh.id).then_some(Save {
            players: fresh.players,
            player_one: fresh.player_one,
            ..earlier
        })
    }
}

/// The value that an attribute names, or the first if it is absent or empty.
fn choice<T: Copy>(lookup: Lookup, name: &'static str, values: &[(&str, T)]) -> Result<T, Fault> {
    let given = lookup(name).unwrap_or_default();
    let given = given.trim();
    let named = values
        .iter()
        .find(|value| given.is_empty() || value.0.eq_ignore_ascii_case(given));
    named.map(|value| value.1).ok_or_else(|| Fault::Choice {
        attribute: name,
        given: given.into(),
        choices: Vec::from_iter(values.iter().map(|value| value.0)).join(", "),
    })
}
