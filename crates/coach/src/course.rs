//! The course in strategy. A unit is one idea: shown, drilled, and then used against the computer.

use std::fmt;

use mancala_explain::{Explanation, Idea, why_good};
use mancala_rules::{Game, Move, Preset, Side, Summary};
use mancala_study::Exercise;

use crate::{Deed, Journal};

/// The exercises of a unit. The first shows its move, and a game from one more position follows them.
pub const STEPS: usize = 3;

const STORE: [Idea; 10] = [
    Idea::FreeTurn,
    Idea::Capture,
    Idea::Rescue,
    Idea::Clearing,
    Idea::FreeTurns,
    Idea::Setup,
    Idea::Lap,
    Idea::Combination,
    Idea::Hoarding,
    Idea::Ending,
];
/// It has no captures, and so only a part of its family's course.
const AVALANCHE: [Idea; 3] = [Idea::FreeTurn, Idea::Clearing, Idea::FreeTurns];
const HARVEST: [Idea; 10] = [
    Idea::Capture,
    Idea::Rescue,
    Idea::Sweep,
    Idea::Fork,
    Idea::Combination,
    Idea::Building,
    Idea::Kroo,
    Idea::Overload,
    Idea::Waiting,
    Idea::Starving,
];
const MANGALA: [Idea; 6] = [
    Idea::FreeTurn,
    Idea::Even,
    Idea::Capture,
    Idea::Rescue,
    Idea::Setup,
    Idea::Ending,
];
const TOGYZKUMALAK: [Idea; 6] = [
    Idea::Even,
    Idea::Rescue,
    Idea::Tuzdyk,
    Idea::Denial,
    Idea::Fork,
    Idea::Waiting,
];

/// The units of a game, the simplest first. Some games have none.
pub const fn units(game: Preset) -> &'static [Idea] {
    match game {
        Preset::Bantumi | Preset::Kalah => &STORE,
        Preset::Avalanche => &AVALANCHE,
        Preset::Awele | Preset::Oware | Preset::Ouril => &HARVEST,
        Preset::Mangala => &MANGALA,
        Preset::Togyzkumalak => &TOGYZKUMALAK,
        _ => &[],
    }
}

/// A position in which the one right line has a unit's idea. It displays as a row of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub idea: Idea,
    pub exercise: Exercise,
}

impl Example {
    fn parse(row: &str) -> Option<Self> {
        let cells = Vec::from_iter(row.split('\t'));
        let &[rules, idea, position, solution] = cells.as_slice() else {
            return None;
        };
        let game = Game::from_text(rules.parse().ok()?, position).ok()?;
        Some(Self {
            idea: Idea::from_name(idea)?,
            exercise: Exercise::new(game, solution)?,
        })
    }

    pub fn explanation(&self) -> Option<Explanation> {
        why_good(&self.exercise.game, &self.exercise.solution)
    }

    /// Its exercise, in which a lesser move with the same idea is not called wrong.
    pub fn lenient_exercise(&self) -> Exercise {
        let mut exercise = self.exercise.clone();
        let game = &self.exercise.game;
        let is_about_patience =
            matches!(self.idea, Idea::Hoarding | Idea::Waiting | Idea::Building);
        for mv in game.legal_moves() {
            let has_idea = why_good(game, &[mv]).is_some_and(|it| it.idea == self.idea);
            let is_in_its_spirit = has_idea || (is_about_patience && stays_home(game, mv));
            if is_in_its_spirit && mv != exercise.solution[0] {
                exercise.good_tries.push(vec![mv]);
            }
        }
        exercise
    }
}

/// Whether a move of South's sends no seed across.
pub fn stays_home(game: &Game, mv: Move) -> bool {
    let played = Summary::of_line(game, &[mv]);
    let mut drops = played.iter().flat_map(|it| &it.drops);
    drops.all(|hole| hole.owner() == Some(Side::South))
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.exercise.game;
        let solution = Move::text(&self.exercise.solution);
        write!(
            f,
            "{}\t{}\t{}\t{solution}",
            game.rules(),
            self.idea.name(),
            game.start()
        )
    }
}

/// The examples of every unit, as `cargo lab course` has found them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course(pub Vec<Example>);

impl Course {
    pub const PATH: &str = "data/course.tsv";
    pub const HEADER: &str = "rules\tidea\tposition\tsolution";

    /// `None` if the file is damaged.
    pub fn parse(text: &str) -> Option<Self> {
        let rows = text.strip_prefix(Self::HEADER)?.trim().lines();
        rows.map(Example::parse).collect::<Option<_>>().map(Self)
    }

    /// Those of one unit: one for each step, and one to play from.
    pub fn examples(&self, game: Preset, idea: Idea) -> impl Iterator<Item = &Example> {
        let is_of_unit = move |example: &&Example| {
            example.idea == idea && example.exercise.game.rules().preset() == game
        };
        self.0.iter().filter(is_of_unit)
    }
}

impl Journal {
    /// The day on which a step was done.
    pub(crate) fn studied_on(&self, game: Preset, unit: Idea, step: usize) -> Option<u32> {
        let mut entries = self.of_game(game);
        Some(
            entries
                .find(|entry| entry.deed == Deed::Studied { unit, step })?
                .day,
        )
    }

    /// The first step of a unit that is still to do.
    pub fn next_step(&self, game: Preset, unit: Idea) -> Option<usize> {
        (1..=STEPS).find(|&step| self.studied_on(game, unit, step).is_none())
    }
}
