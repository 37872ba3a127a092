//! The lesson of each preset: one idea a step, each played on the board.

use mancala_rules::{Game, Preset, Rules};

use crate::Exercise;

/// What a step teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Seeds go round one by one, into the mover's store too.
    SowToStore,
    /// A last seed in the store earns another move.
    FreeTurn,
    /// A last seed in an empty pit of one's own captures.
    Capture,
    /// It does so even if the facing pit is empty.
    LoneCapture,
    /// A last seed on others lets the mover sow on.
    OptionalChain,
    /// A last seed on others makes the mover sow on.
    ForcedChain,
    /// A chain that ends in the store earns another move.
    ChainToStore,
    /// An empty row ends the game.
    EmptyRow,
    /// Seeds go round one by one, past the stores.
    SowRound,
    /// Twos and threes are harvested.
    Harvest,
    /// So are those just before them.
    ChainedHarvest,
    /// A full lap passes over its own pit.
    SkipOrigin,
    /// A starved player reaps what is left.
    Starvation,
    /// An empty row has to be fed.
    Feed,
    /// A harvest of the whole row takes nothing.
    GrandSlam,
    /// A repeated position ends the game.
    Stalemate,
}

/// One step of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// What it teaches.
    pub idea: Idea,
    /// Whether the pit to play is marked from the start. Otherwise the player has to find it.
    pub guided: bool,
    rules: Rules,
}

/// The steps of a preset's lesson.
pub fn lesson(preset: Preset) -> Vec<LessonStep> {
    use Idea::*;
    let ideas: &[Idea] = match preset {
        Preset::Kalah => &[SowToStore, FreeTurn, Capture, EmptyRow],
        Preset::Avalanche => &[SowToStore, FreeTurn, ForcedChain, ChainToStore, EmptyRow],
        Preset::Awele => &[
            SowRound,
            Harvest,
            ChainedHarvest,
            SkipOrigin,
            Starvation,
            Stalemate,
        ],
        Preset::Oware => &[
            SowRound,
            Harvest,
            ChainedHarvest,
            SkipOrigin,
            Feed,
            GrandSlam,
            Stalemate,
        ],
        _ => &[
            SowToStore,
            FreeTurn,
            Capture,
            LoneCapture,
            OptionalChain,
            EmptyRow,
        ],
    };
    let step = |&idea| LessonStep {
        idea,
        guided: !matches!(
            idea,
            FreeTurn | Capture | ChainToStore | Harvest | ChainedHarvest | Feed
        ),
        rules: preset.rules(),
    };
    ideas.iter().map(step).collect()
}

impl Idea {
    /// The name of its texts in the message catalogue.
    pub const fn name(self) -> &'static str {
        self.script().0
    }

    /// Its name, its position, and the moves to play there.
    const fn script(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::SowToStore => ("sow-to-store", "3-3-3-3-4-3-3-0-3-3-3-3-0-0-S", "E"),
            Self::FreeTurn => ("free-turn", "0-1-0-3-0-2-0-2-4-0-3-2-9-10-S", "D"),
            Self::Capture => ("capture", "1-3-1-2-0-2-2-6-1-3-2-3-4-5-S", "B"),
            Self::LoneCapture => ("lone-capture", "2-2-1-0-3-2-3-2-0-4-2-3-6-6-S", "B"),
            Self::OptionalChain => ("optional-chain", "2-1-3-0-1-2-3-2-1-4-2-3-6-6-S", "Ar"),
            Self::ForcedChain => ("forced-chain", "2-1-1-3-0-2-3-2-1-4-2-3-6-6-S", "A"),
            Self::ChainToStore => ("chain-to-store", "0-2-0-2-0-2-3-0-1-4-2-3-8-9-S", "B"),
            Self::EmptyRow => ("empty-row", "0-0-0-0-0-2-0-1-0-2-0-0-18-13-S", "F"),
            Self::SowRound => ("sow-round", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "E"),
            Self::Harvest => ("harvest", "2-4-1-4-1-3-4-2-5-3-4-5-4-6-S", "D"),
            Self::ChainedHarvest => ("chained-harvest", "3-1-2-1-4-5-1-2-1-4-5-3-8-8-S", "E"),
            Self::SkipOrigin => ("skip-origin", "1-2-13-0-1-2-3-4-0-3-4-3-6-6-S", "C"),
            Self::Starvation => ("starvation", "0-0-0-0-0-1-0-3-1-0-0-0-20-23-S", "Fa"),
            Self::Feed => ("feed", "2-1-5-1-1-0-0-0-0-0-0-0-19-19-S", "C"),
            Self::GrandSlam => ("grand-slam", "2-1-0-3-1-2-1-2-0-0-0-0-18-18-S", "F"),
            Self::Stalemate => ("stalemate", "1-0-0-0-0-0-1-0-0-0-0-0-24-22-S", "Ff"),
        }
    }
}

impl LessonStep {
    /// The step, ready to play.
    pub fn exercise(&self) -> Option<Exercise> {
        let (_, position, solution) = self.idea.script();
        let rules = match self.idea {
            Idea::OptionalChain => self.rules.with("chain", "optional").ok()?,
            _ => self.rules,
        };
        let mut game = Game::from_position(rules, position.parse().ok()?).ok()?;
        if self.idea == Idea::Stalemate {
            // The player joins the chase on its last round.
            game.play_text("AaBbCcDdEe").ok()?;
        }
        Exercise::new(game, solution)
    }
}
