//! Options as data, so that a form, a link and a rules page need not know the game.

/// An option as a menu would list it.
///
/// ```
/// let settings = mancala_rules::Preset::Congkak.rules().settings();
/// assert_eq!((settings[0].name, settings[0].value), ("opening", "together"));
/// assert_eq!(settings[0].choices, ["together", "alternate"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// The option's name in notation.
    pub name: &'static str,
    /// Its current value in notation.
    pub value: &'static str,
    /// Every value that it can take.
    pub choices: &'static [&'static str],
}

/// The options of a game, if it has any.
pub(crate) trait Options: Copy {
    fn settings(self) -> Vec<Setting> {
        Vec::new()
    }

    /// Sets an option to the value at this place among the choices of its setting.
    fn set(&mut self, _name: &str, _choice: usize) {}
}

/// Declares the values of an option, each with its text in notation.
macro_rules! choices {
    ($(#[$doc:meta])* $option:ident { $($(#[$value_doc:meta])* $value:ident = $text:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $option {
            $($(#[$value_doc])* $value,)+
        }

        impl $option {
            pub(crate) const ALL: &[Self] = &[$(Self::$value),+];
            pub(crate) const TEXTS: &[&str] = &[$($text),+];
        }
    };
}

/// Declares a game's struct: its options in the order of notation, and after a semicolon any
/// fields that only its presets set.
macro_rules! options {
    ($(#[$doc:meta])* $game:ident {
        $($field:ident: $option:ident = $name:literal),+
        $(; $($(#[$fixed_doc:meta])* $fixed:ident: $kind:ty),+)? $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct $game {
            $(pub(crate) $field: $option,)+
            $($($(#[$fixed_doc])* $fixed: $kind,)+)?
        }

        impl $crate::options::Options for $game {
            fn settings(self) -> Vec<$crate::Setting> {
                vec![$($crate::Setting {
                    name: $name,
                    value: $option::TEXTS[self.$field as usize],
                    choices: $option::TEXTS,
                }),+]
            }

            fn set(&mut self, name: &str, choice: usize) {
                match name {
                    $($name => self.$field = $option::ALL[choice],)+
                    _ => {}
                }
            }
        }
    };
}

pub(crate) use {choices, options};

choices! {
    /// The seeds in each pit of the usual start.
    Seeds {
        One = "1",
        Two = "2",
        Three = "3",
        Four = "4",
        Five = "5",
        Six = "6",
    }
}

impl Seeds {
    pub(crate) const fn count(self) -> u8 {
        self as u8 + 1
    }
}
