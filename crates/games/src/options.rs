//! Options as data, so that a form, a link and a rules page need not know the game.

/// An option as a menu would list it.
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

    /// Sets an option to one of the choices of its setting.
    fn set(&mut self, _name: &str, _value: &str) {}
}

pub(crate) const SEED_CHOICES: [&str; 6] = ["1", "2", "3", "4", "5", "6"];

/// Declares a game's struct: its seeds and one enum for each option, in the order of notation.
macro_rules! options {
    ($(#[$doc:meta])* $game:ident { $(
        $(#[$option_doc:meta])* $field:ident: $option:ident = $name:literal {
            $($(#[$value_doc:meta])* $value:ident = $text:literal,)+
        }
    )+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $game {
            /// The seeds in each pit of the usual start, from 1 to 6.
            pub seeds: u8,
            $($(#[$option_doc])* pub $field: $option,)+
        }

        impl $crate::options::Options for $game {
            fn settings(self) -> Vec<$crate::Setting> {
                let choices = &$crate::options::SEED_CHOICES;
                let value = choices[usize::from(self.seeds) - 1];
                vec![$crate::Setting { name: "seeds", value, choices }, $($crate::Setting {
                    name: $name,
                    value: match self.$field { $($option::$value => $text,)+ },
                    choices: &[$($text),+],
                }),+]
            }

            fn set(&mut self, name: &str, value: &str) {
                match (name, value) {
                    $($(($name, $text) => self.$field = $option::$value,)+)+
                    _ => self.seeds = value.parse().unwrap_or(self.seeds),
                }
            }
        }

        $(
            $(#[$option_doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub enum $option {
                $($(#[$value_doc])* $value,)+
            }
        )+
    };
}

pub(crate) use options;
