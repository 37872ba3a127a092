//! One of the people who share a device.

use serde::{Deserialize, Serialize};

use crate::{DataError, versioned};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    #[default]
    Fox,
    Owl,
    Frog,
    Rabbit,
    Lion,
    Elephant,
    Cat,
    Bear,
}

impl Picture {
    pub const ALL: [Self; 8] = [
        Self::Fox,
        Self::Owl,
        Self::Frog,
        Self::Rabbit,
        Self::Lion,
        Self::Elephant,
        Self::Cat,
        Self::Bear,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fox => "fox",
            Self::Owl => "owl",
            Self::Frog => "frog",
            Self::Rabbit => "rabbit",
            Self::Lion => "lion",
            Self::Elephant => "elephant",
            Self::Cat => "cat",
            Self::Bear => "bear",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colour {
    #[default]
    Green,
    Purple,
    Red,
    Blue,
    Pink,
    Teal,
}

impl Colour {
    pub const ALL: [Self; 6] = [
        Self::Green,
        Self::Purple,
        Self::Red,
        Self::Blue,
        Self::Pink,
        Self::Teal,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Purple => "purple",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Pink => "pink",
            Self::Teal => "teal",
        }
    }
}

/// The help that a person has at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub hints: bool,
    pub undo: bool,
    /// Whether the first tap on a pit only previews its move.
    pub confirm_taps: bool,
    /// Whether the table is drawn for poor eyesight.
    pub large_and_clear: bool,
}

impl Default for Aids {
    fn default() -> Self {
        Self {
            hints: true,
            undo: true,
            confirm_taps: false,
            large_and_clear: false,
        }
    }
}

/// Format version 1. A field that is missing takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub version: u32,
    /// The end of its key.
    #[serde(skip)]
    pub id: String,
    /// Empty if none was given.
    pub name: String,
    pub picture: Picture,
    pub colour: Colour,
    pub aids: Aids,
    /// The name of the game that they began last.
    pub game: String,
    /// Whether all that was stored for no player in particular is theirs.
    pub is_first: bool,
    /// When they were removed, in milliseconds since 1970. The entry stays for as long as that
    /// can be undone.
    pub removed: Option<u64>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            version: VERSION,
            id: String::new(),
            name: String::new(),
            picture: Picture::default(),
            colour: Colour::default(),
            aids: Aids::default(),
            game: String::new(),
            is_first: false,
            removed: None,
        }
    }
}

impl Profile {
    pub fn to_json(&self) -> String {
        versioned::write(self)
    }

    pub fn from_json(id: &str, text: &str) -> Result<Self, DataError> {
        let read = versioned::read(text, VERSION, MAX_BYTES, |profile: &Self| profile.version)?;
        let id = id.to_owned();
        Ok(Self { id, ..read })
    }
}
