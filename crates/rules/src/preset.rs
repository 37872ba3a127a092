//! The named games.

use std::fmt;
use std::str::FromStr;

use crate::{Preset, RulesError};

/// Makes [`Preset`] from the list of games. It also makes `Family`, which holds any of them with its
/// options, and `dispatch!`, which evaluates an expression with the game that a `Family` holds.
macro_rules! list_games {
    ($($module:ident::$game:ident {
        $($(#[$attribute:meta])* $preset:ident = $name:literal => $rules:ident,)+
    })+) => {
        /// A named game. It is read from its name and displays as it.
        ///
        /// ```
        /// use mancala_rules::Preset;
        ///
        /// let preset: Preset = "oware".parse()?;
        /// assert_eq!(preset, Preset::Oware);
        /// assert_eq!(preset.rules().to_string(), preset.name());
        /// # Ok::<(), mancala_rules::RulesError>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Preset {
            $($($(#[$attribute])* $preset,)+)+
        }

        impl Preset {
            /// Every preset.
            pub const ALL: &[Self] = &[$($(Self::$preset,)+)+];

            /// The preset's name in notation.
            pub const fn name(self) -> &'static str {
                match self {
                    $($(Self::$preset => $name,)+)+
                }
            }

            pub(crate) const fn family(self) -> Family {
                match self {
                    $($(Self::$preset => Family::$game($module::$game::$rules),)+)+
                }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Family {
            $($game($module::$game),)+
        }

        macro_rules! dispatch {
            ($family:expr, $held:ident => $call:expr) => {
                match $family {
                    $($crate::games::Family::$game($held) => $call,)+
                }
            };
        }

        pub(crate) use dispatch;
    };
}

pub(crate) use list_games;

impl Preset {
    /// The preset of exactly that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|known| known.name() == name)
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = RulesError;

    /// Letter case and spaces around the name do not matter.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let name = text.trim().to_ascii_lowercase();
        Self::from_name(&name).ok_or_else(|| RulesError::UnknownPreset {
            name: name.as_str().into(),
            choices: Self::ALL.iter().map(|preset| preset.name()).collect(),
        })
    }
}
