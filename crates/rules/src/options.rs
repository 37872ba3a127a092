//! The switches of each family of games.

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

/// Declares a family's options, with one enum for each, in the order that notation lists them.
macro_rules! options {
    ($(#[$doc:meta])* $family:ident { $(
        $(#[$option_doc:meta])* $field:ident: $option:ident = $name:literal {
            $($(#[$value_doc:meta])* $value:ident = $text:literal,)+
        }
    )+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $family {
            $($(#[$option_doc])* pub $field: $option,)+
        }

        impl $family {
            fn settings(self) -> Vec<Setting> {
                vec![$(Setting {
                    name: $name,
                    value: match self.$field { $($option::$value => $text,)+ },
                    choices: &[$($text),+],
                }),+]
            }

            fn set(&mut self, name: &str, value: &str) {
                match (name, value) {
                    $($(($name, $text) => self.$field = $option::$value,)+)+
                    _ => {}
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

options! {
    /// The options of the games that sow into the store.
    StoreOptions {
        /// What follows a last seed in the mover's store.
        free_turn: FreeTurn = "free-turn" {
            /// The mover moves again.
            On = "on",
            /// The turn passes.
            Off = "off",
        }
        /// What follows a last seed in an empty pit of the mover's row.
        capture: Capture = "capture" {
            /// It goes to the store with the facing seeds, even if there are none.
            Always = "always",
            /// It goes to the store with the facing seeds, if there are any.
            Facing = "facing",
            /// Nothing is captured.
            Off = "off",
        }
        /// What follows a last seed in a pit that held seeds.
        chain: Chain = "chain" {
            /// The turn passes.
            Off = "off",
            /// The mover chooses to sow on from there or to stop.
            Optional = "optional",
            /// The mover sows on from there.
            Forced = "forced",
        }
    }
}

options! {
    /// The options of the games that harvest twos and threes.
    HarvestOptions {
        /// What an empty row means.
        starvation: Starvation = "starvation" {
            /// A player whose turn comes with an empty row takes all that is left.
            Reap = "reap",
            /// The other player must put a seed in it if any move can.
            Feed = "feed",
        }
        /// What a harvest of the opponent's whole row does.
        grand_slam: GrandSlam = "grand-slam" {
            /// It is an ordinary harvest.
            Captures = "captures",
            /// The move stands and harvests nothing.
            NoCapture = "no-capture",
        }
        /// What follows when a store holds more than half of all seeds.
        majority: Majority = "majority" {
            /// Play goes on.
            PlayOn = "play-on",
            /// The game ends.
            Ends = "ends",
        }
        /// Who gets the seeds left after an end by majority, stalemate or agreement.
        leftover: Leftover = "leftover" {
            /// They stay on the board.
            Nobody = "nobody",
            /// Each player takes their own row.
            Own = "own",
        }
    }
}

/// A family of games, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Bantumi, Kalah and Avalanche.
    Store(StoreOptions),
    /// Awélé and Oware.
    Harvest(HarvestOptions),
}

impl Family {
    pub(crate) fn settings(self) -> Vec<Setting> {
        match self {
            Self::Store(options) => options.settings(),
            Self::Harvest(options) => options.settings(),
        }
    }

    /// Sets an option to a value taken from its [`Setting`].
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        match self {
            Self::Store(options) => options.set(name, value),
            Self::Harvest(options) => options.set(name, value),
        }
    }
}
