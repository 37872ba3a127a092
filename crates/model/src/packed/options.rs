//! The options of the packed models, read from the notation of a rule set.

use mancala_rules::Rules;

/// Declares an option's values, and `of`, which reads it from rules that have it.
macro_rules! option {
    ($option:ident = $name:literal { $($value:ident = $text:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $option {
            $($value),+
        }

        impl $option {
            /// `None` for a value that no packed model knows, which the plain one then plays.
            pub(super) fn of(rules: Rules) -> Option<Self> {
                match rules.option($name)? {
                    $($text => Some(Self::$value),)+
                    _ => None,
                }
            }
        }
    };
}

// The numbers of the values are part of the networks' inputs, so their order stays.
option!(FreeTurn = "free-turn" { On = "on", Off = "off" });
option!(Capture = "capture" { Always = "always", Facing = "facing", Off = "off", SeedStays = "seed-stays" });
option!(Chain = "chain" { Off = "off", Optional = "optional", Forced = "forced" });
option!(EmptyRow = "empty-row" { Ends = "ends", Waits = "waits" });
option!(StoreLeftover = "leftover" { Own = "own", Finisher = "finisher", Nobody = "nobody" });

option!(Starvation = "starvation" { Reap = "reap", Feed = "feed" });
option!(GrandSlam = "grand-slam" { Captures = "captures", NoCapture = "no-capture" });
option!(Majority = "majority" { PlayOn = "play-on", Ends = "ends" });
option!(HarvestLeftover = "leftover" { Nobody = "nobody", Own = "own" });

option!(Mandarin = "mandarin" { Ten = "10", Five = "5" });
option!(Young = "young" { Open = "open", Safe = "safe" });
option!(Gap = "gap" { Any = "any", Field = "field" });
