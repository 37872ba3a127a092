//! Each game's lesson and rules page, from the tables in `data/`. A row begins with the games that
//! it is for, and no game falls back on another's rows.

use mancala_record::Family;
use mancala_rules::{Game, Position, Preset, Rules, Summary};

use crate::{Exercise, ExerciseProgress, Marking};

/// One step of a lesson: one idea, played on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// Names its heading, `lesson-<idea>`, and its task, which adds `-task`.
    pub idea: &'static str,
    /// Names what is said once it is done, `lesson-<moral>-done`. It is mostly the idea.
    pub moral: &'static str,
    pub exercise: Exercise,
    /// When the pit to play is marked for the player.
    pub marking: Marking,
}

impl LessonStep {
    /// Names the mark for having played it. A step that teaches a house rule has one of its own.
    pub fn mark(&self) -> &'static str {
        let rules = self.exercise.game.rules();
        let usual_rules = rules.preset().rules();
        let is_same = |usual: &Self| usual.idea == self.idea && usual.moral == self.moral;
        if rules == usual_rules || lesson(usual_rules).iter().any(is_same) {
            self.idea
        } else {
            self.moral
        }
    }

    /// The id of what the step has to say.
    pub fn message(&self, progress: ExerciseProgress) -> String {
        if progress == ExerciseProgress::Solved {
            format!("lesson-{}-done", self.moral)
        } else {
            format!("lesson-{}-task", self.idea)
        }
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

/// The rules that the lesson of a game teaches. Only the store family's follows every option.
pub fn taught_rules(rules: Rules) -> Rules {
    match Family::of(rules.preset()) {
        Family::Store => rules,
        _ => rules.preset().rules(),
    }
}

pub fn lesson(rules: Rules) -> Vec<LessonStep> {
    let rules = taught_rules(rules);
    let rows = rows_for(rules.preset(), include_str!("../data/lessons.tsv"));
    rows.filter_map(|row| lesson_step(rules, row)).collect()
}

/// Whether rules meet every condition of a list such as `chain=off capture=always|facing`.
fn meets(rules: Rules, conditions: &str) -> bool {
    let mut conditions = conditions.split(' ').filter_map(|one| one.split_once('='));
    conditions.all(|(name, values)| {
        values
            .split('|')
            .any(|value| rules.option(name) == Some(value))
    })
}

fn lesson_step(rules: Rules, row: [&'static str; 7]) -> Option<LessonStep> {
    let [
        conditions,
        idea,
        moral,
        position,
        earlier_moves,
        solution,
        pit,
    ] = row;
    if !meets(rules, conditions) {
        return None;
    }
    let mut game = Game::from_text(rules, position).ok()?;
    game.play_text(earlier_moves).ok()?;
    let marking = if pit == "marked" {
        Marking::Always
    } else {
        Marking::WhenStuck
    };
    Some(LessonStep {
        idea,
        moral: if moral.is_empty() { idea } else { moral },
        exercise: Exercise::new(game, solution)?,
        marking,
    })
}

/// The page of rules for a rule set.
pub fn rules_page(rules: Rules) -> Vec<RulesSection> {
    let rows = rows_for(rules.preset(), include_str!("../data/rules.tsv"));
    rows.map(|row| rules_section(rules, row)).collect()
}

fn rules_section(rules: Rules, row: [&'static str; 4]) -> RulesSection {
    let [position, letter, title, sentences] = row;
    let is_switched_off = rules.option(sentences) == Some("off");
    let diagram = if is_switched_off {
        None
    } else {
        worked_example(rules, position, letter)
    };
    let names = sentences.split(' ');
    RulesSection {
        title,
        sentences: names.map(|name| sentence_id(rules, name)).collect(),
        diagram,
    }
}

/// A sentence that is named after an option depends on the option's value. Where families word one
/// option differently, a prefix tells them apart: `store:leftover`.
pub(crate) fn sentence_id(rules: Rules, name: &str) -> String {
    let option = name.split_once(':').map_or(name, |(_, option)| option);
    match rules.option(option) {
        Some(value) => format!("rules-{}-{value}", name.replace(':', "-")),
        None => format!("rules-{name}"),
    }
}

fn worked_example(rules: Rules, position: &str, letter: &str) -> Option<(Position, Summary)> {
    let mut game = Game::from_text(rules, position).ok()?;
    let mv = game.parse_move(letter)?;
    let summary = Summary::play(&mut game, mv).ok()?;
    Some((game.start(), summary))
}

/// The rows of a table that are for `preset`, without their first cell.
fn rows_for<const N: usize>(
    preset: Preset,
    table: &'static str,
) -> impl Iterator<Item = [&'static str; N]> {
    table.lines().filter_map(move |row| {
        let (games, rest) = row.split_once('\t')?;
        if !games.split(' ').any(|game| game == preset.name()) {
            return None;
        }
        let cells: Vec<&str> = rest.split('\t').collect();
        cells.try_into().ok()
    })
}
