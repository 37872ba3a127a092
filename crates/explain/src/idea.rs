//! The ideas that a move can have.

/// Something that players have a name for. “The seeds” are those of an [`Explanation`](crate::Explanation).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    /// There is no other move.
    Forced,
    /// The line ends the game with a win.
    Win,
    /// The last turn of the line captures the seeds.
    Capture,
    /// It captures them by making a pit even.
    Even,
    /// It captures them from several pits with one move.
    Sweep,
    /// It captures them with a last seed that has gone right round the board.
    Lap,
    /// It harvests them with a pit so big that it goes right round the board.
    Kroo,
    /// It captures them with a mandarin among them.
    Mandarin,
    /// It earns a free turn, and goes on to capture the seeds.
    Setup,
    /// It earns a free turn.
    FreeTurn,
    /// It earns several free turns in a row, and gains the seeds.
    FreeTurns,
    /// The same, beginning with the pit by the store.
    Clearing,
    /// It gains the seeds by sowing on.
    Chain,
    /// It claims a tuzdyk.
    Tuzdyk,
    /// After one or two replies, it gains the seeds.
    Combination,
    /// It ends the game, and the final count brings the seeds.
    Ending,
    /// The same, because a player has run out of moves.
    Starving,
    /// The opponent was about to capture the seeds, and after the move cannot.
    Rescue,
    /// The same, because the pit that aimed at them has grown.
    Overload,
    /// The opponent was about to claim a tuzdyk, and after the move cannot.
    Denial,
    /// The opponent can capture no more than the seeds, where another move would leave more open.
    Safety,
    /// The player could capture the seeds next, if the opponent did nothing.
    Threat,
    /// There are two threats, and no reply saves the seeds.
    Fork,
    /// The move adds to the biggest pit, which then holds the seeds.
    Building,
    /// No seed crosses to the other row, where another move would send some.
    Hoarding,
    /// The player is left with so many moves that send no seed across.
    Waiting,
    /// The opponent is left with only so many of those.
    Squeeze,
    /// Left alone, the player can empty their row in so many moves, and whoever runs out takes the rest.
    Race,
    /// The player keeps the house, where another move would lose it.
    House,
    /// The player's front row is left with so many seeds, which is more than otherwise.
    FrontRow,
}

impl Idea {
    pub const ALL: [Self; 30] = [
        Self::Forced,
        Self::Win,
        Self::Capture,
        Self::Even,
        Self::Sweep,
        Self::Lap,
        Self::Kroo,
        Self::Mandarin,
        Self::Setup,
        Self::FreeTurn,
        Self::FreeTurns,
        Self::Clearing,
        Self::Chain,
        Self::Tuzdyk,
        Self::Combination,
        Self::Ending,
        Self::Starving,
        Self::Rescue,
        Self::Overload,
        Self::Denial,
        Self::Safety,
        Self::Threat,
        Self::Fork,
        Self::Building,
        Self::Hoarding,
        Self::Waiting,
        Self::Squeeze,
        Self::Race,
        Self::House,
        Self::FrontRow,
    ];

    /// One word, which the command line prints and which files store.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Forced => "forced",
            Self::Win => "win",
            Self::Capture => "capture",
            Self::Even => "even",
            Self::Sweep => "sweep",
            Self::Lap => "lap",
            Self::Kroo => "kroo",
            Self::Mandarin => "mandarin",
            Self::Setup => "setup",
            Self::FreeTurn => "turn",
            Self::FreeTurns => "turns",
            Self::Clearing => "clearing",
            Self::Chain => "chain",
            Self::Tuzdyk => "tuzdyk",
            Self::Combination => "combination",
            Self::Ending => "ending",
            Self::Starving => "starving",
            Self::Rescue => "rescue",
            Self::Overload => "overload",
            Self::Denial => "denial",
            Self::Safety => "safety",
            Self::Threat => "threat",
            Self::Fork => "fork",
            Self::Building => "building",
            Self::Hoarding => "hoarding",
            Self::Waiting => "waiting",
            Self::Squeeze => "squeeze",
            Self::Race => "race",
            Self::House => "house",
            Self::FrontRow => "front",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|idea| idea.name() == name)
    }
}
