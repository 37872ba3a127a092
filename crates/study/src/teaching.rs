//! Each game's lesson and rules page, from the tables in `data/`. A row begins with the games that
//! it is for, and no game falls back on another's rows.

use mancala_games::{Game, Position, Preset, Rules, Summary};

use crate::{Exercise, Marking, Progress};

/// One step of a lesson: one idea, played on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// Names its messages: `lesson-<idea>`, with `-task` and `-done`.
    pub idea: &'static str,
    pub exercise: Exercise,
    /// Whether the player has to find the pit.
    pub marking: Marking,
}

impl LessonStep {
    /// The id of what the step has to say.
    pub fn message(&self, progress: Progress) -> String {
        let part = if progress == Progress::Solved {
            "done"
        } else {
            "task"
        };
        format!("lesson-{}-{part}", self.idea)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesSection {
    /// The id of its heading's message.
    pub title: &'static str,
    /// The ids of its sentences.
    pub sentences: Vec<String>,
    /// A position, and a move worked out under the rule set itself.
    pub diagram: Option<(Position, Summary)>,
}

pub fn lesson(preset: Preset) -> Vec<LessonStep> {
    let step = |[idea, position, before, solution, pit]: [&'static str; 5]| {
        let mut game = Game::from_text(preset.rules(), position).ok()?;
        game.play_text(before).ok()?;
        let exercise = Exercise::new(game, solution)?;
        let marking = if pit == "marked" {
            Marking::Always
        } else {
            Marking::WhenStuck
        };
        Some(LessonStep {
            idea,
            exercise,
            marking,
        })
    };
    rows(include_str!("../data/lessons.tsv"), preset)
        .filter_map(step)
        .collect()
}

/// The page for a rule set. A sentence that is named after an option depends on the option's value.
pub fn rules_page(rules: Rules) -> Vec<RulesSection> {
    let settings = rules.settings();
    let value = |name: &str| Some(settings.iter().find(|setting| setting.name == name)?.value);
    let id = |name| match value(name) {
        Some(value) => format!("rules-{name}-{value}"),
        None => format!("rules-{name}"),
    };
    let diagram = |position, letter| {
        let mut game = Game::from_text(rules, position).ok()?;
        let mv = game.parse_move(letter)?;
        Some((game.start(), Summary::play(&mut game, mv).ok()?))
    };
    let section = |[position, letter, title, sentences]: [&'static str; 4]| RulesSection {
        title,
        sentences: sentences.split(' ').map(id).collect(),
        diagram: diagram(position, letter).filter(|_| value(sentences) != Some("off")),
    };
    rows(include_str!("../data/rules.tsv"), rules.preset())
        .map(section)
        .collect()
}

fn rows<const N: usize>(
    table: &'static str,
    preset: Preset,
) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter_map(move |row| {
        let (games, cells) = row.split_once('\t')?;
        games.split(' ').find(|&game| game == preset.name())?;
        Vec::from_iter(cells.split('\t')).try_into().ok()
    })
}
