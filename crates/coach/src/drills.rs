//! A player's own mistakes, which come back at growing intervals.

use std::collections::BTreeMap;
use std::fmt;

use mancala_explain::Idea;
use mancala_record::fingerprint;
use mancala_rules::{Game, Preset};
use mancala_study::Case;

use crate::{Deed, Journal};

/// The days until a mistake comes back, by how often in a row it has been put right. Then it is learnt.
const INTERVALS: [u32; 4] = [1, 3, 7, 21];
/// The commonest mistake is looked for among so many of the latest.
const RECENT: usize = 30;
const NO_IDEA: &str = "unexplained";

/// A mistake, with all that it takes to set it again when its game is long gone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    idea: Option<Idea>,
    rules: String,
    position: String,
    cost: i32,
    lines: [String; 3],
    /// The fingerprint of the id of the game that it was made in.
    source: String,
}

impl Slip {
    /// `None` for a mistake with no cause, since nothing could be learnt from meeting it again, and
    /// for one whose good moves are not known.
    pub fn of(case: &Case, game_id: &str) -> Option<Self> {
        if case.good_moves().is_empty() {
            return None;
        }
        let slip = Self {
            idea: Some(case.cause()?.explanation().idea),
            rules: case.game().rules().to_string(),
            position: case.game().position().to_string(),
            cost: case.cost(),
            lines: case.texts(),
            source: fingerprint(game_id),
        };
        slip.case().map(|_| slip)
    }

    pub(crate) fn parse(words: &[&str]) -> Option<Self> {
        let &[idea, rules, position, cost, played, best, good, source] = words else {
            return None;
        };
        Some(Self {
            idea: Idea::from_name(idea),
            rules: rules.to_owned(),
            position: position.to_owned(),
            cost: cost.parse().ok()?,
            lines: [played, best, good].map(str::to_owned),
            source: source.to_owned(),
        })
    }

    /// It is the same for every mistake in one position.
    pub fn id(&self) -> String {
        fingerprint(&format!("{} {}", self.rules, self.position))
    }

    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    pub fn case(&self) -> Option<Case> {
        let game = Game::from_text(self.rules.parse().ok()?, &self.position).ok()?;
        Case::parse(game, self.lines.each_ref().map(String::as_str), self.cost)
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let idea = self.idea.map_or(NO_IDEA, Idea::name);
        let lines = self.lines.join(" ");
        write!(
            f,
            "{idea} {} {} {} {lines} {}",
            self.rules, self.position, self.cost, self.source
        )
    }
}

/// Where a mistake stands in its schedule.
struct Schedule<'a> {
    slip: &'a Slip,
    last_met: u32,
    solved_in_a_row: usize,
}

impl Schedule<'_> {
    fn due_on(&self) -> Option<u32> {
        Some(
            self.last_met
                .saturating_add(*INTERVALS.get(self.solved_in_a_row)?),
        )
    }
}

impl Journal {
    /// The mistake that has waited longest, and how many wait in all.
    pub fn due_mistakes(&self, game: Preset, today: u32) -> Option<(&Slip, usize)> {
        let schedules = self.schedules(game);
        let is_due = |it: &&Schedule| it.due_on().is_some_and(|day| day <= today);
        let due = schedules.values().filter(is_due);
        let first = due.clone().min_by_key(|schedule| schedule.due_on())?;
        Some((first.slip, due.count()))
    }

    pub fn slip(&self, game: Preset, id: &str) -> Option<&Slip> {
        Some(self.schedules(game).get(id)?.slip)
    }

    /// A mistake that is made again begins its schedule again.
    fn schedules(&self, game: Preset) -> BTreeMap<String, Schedule<'_>> {
        let mut schedules = BTreeMap::new();
        for entry in self.of_game(game) {
            if let Deed::Slipped(slip) = &entry.deed {
                let schedule = Schedule {
                    slip,
                    last_met: entry.day,
                    solved_in_a_row: 0,
                };
                schedules.insert(slip.id(), schedule);
            }
            let Deed::Drilled { id, is_solved } = &entry.deed else {
                continue;
            };
            if let Some(schedule) = schedules.get_mut(id) {
                schedule.last_met = entry.day;
                schedule.solved_in_a_row = if *is_solved {
                    schedule.solved_in_a_row + 1
                } else {
                    0
                };
            }
        }
        schedules
    }

    /// The idea that most of the latest mistakes had, if more than one did, and how many.
    pub fn commonest_mistake(&self, game: Preset) -> Option<(Idea, usize)> {
        let mut ideas = Vec::new();
        for entry in self.of_game(game).rev() {
            if let Deed::Slipped(slip) = &entry.deed {
                ideas.extend(slip.idea);
            }
        }
        ideas.truncate(RECENT);
        let count = |idea| (idea, ideas.iter().filter(|&&other| other == idea).count());
        let commonest = Idea::ALL
            .map(count)
            .into_iter()
            .max_by_key(|&(_, count)| count);
        commonest.filter(|&(_, count)| count > 1)
    }
}
