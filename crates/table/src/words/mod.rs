//! The game's state, put into words.

mod advice;
mod narrator;

use mancala_protocol::{Level, Score};
use mancala_record::{Terms, TimeControl};
use mancala_rules::{
    Direction, Game, InNumbers, Move, Position, Preset, Rules, Setting, Summary, Variant, WithSigns,
};
use mancala_text::{Text, t};

pub use self::advice::{
    fault, idea_name, move_in_words, outlook, preview, reason, unit_text, what_to_look_for,
};
pub use self::narrator::Narrator;

pub fn game_name(text: &Text, preset: Preset) -> String {
    text.named(&["game", preset.name()])
}

/// One value of one option, in a few words.
pub fn option_value(text: &Text, option: &str, value: &str) -> String {
    match option {
        "seeds" | "mandarin" => value.to_owned(),
        _ => text.named(&["option", option, value]),
    }
}

/// Whatever differs from the preset.
pub fn rules_summary(text: &Text, rules: Rules) -> String {
    let mut parts = Vec::new();
    for Setting { name, value, .. } in rules.changes() {
        let option = text.named(&["option", name]);
        let value = option_value(text, name, value);
        parts.push(t!(text, OptionChanged, option = option, value = value));
    }
    parts.join(" · ")
}

/// The same in two or three words, if anything does.
pub fn rules_note(text: &Text, rules: Rules) -> Option<String> {
    let changes: Vec<Setting> = rules.changes().into_iter().collect();
    match changes.as_slice() {
        [] => None,
        [only] if only.name == "seeds" => Some(t!(text, RulesSeedsEach, seeds = rules.seeds())),
        _ => Some(t!(text, RulesOwn)),
    }
}

/// A game's name, with that note.
pub fn rules_name(text: &Text, rules: Rules) -> String {
    let mut parts = vec![game_name(text, rules.preset())];
    parts.extend(rules_note(text, rules));
    parts.join(" · ")
}

pub fn time_control(text: &Text, time: TimeControl) -> String {
    let each = match time.seconds % 60 {
        0 => t!(text, ClockInMinutes, n = time.seconds / 60),
        _ => t!(text, ClockInSeconds, n = time.seconds),
    };
    if time.increment == 0 {
        return each;
    }
    format!("{each} + {}", t!(text, ClockInSeconds, n = time.increment))
}

/// A few words for each way in which `terms` differ from a friendly game.
pub fn terms(text: &Text, terms: Terms) -> Vec<String> {
    let mut words = Vec::new();
    if let Some(games) = terms.best_of {
        words.push(t!(text, MatchBestOf, n = games));
    }
    if let Some(time) = terms.clock {
        words.push(time_control(text, time));
    }
    if terms.fair_play {
        words.push(t!(text, MatchFairPlay));
    }
    if terms.hides_counts {
        words.push(t!(text, MatchCountsHidden));
    }
    words
}

pub fn character_name(text: &Text, level: Level) -> String {
    text.named(&["level", &level.to_string()])
}

pub fn level_name(text: &Text, level: Level) -> String {
    t!(
        text,
        LevelNamed,
        n = level,
        name = character_name(text, level)
    )
}

/// A score with the language's decimal mark, or the chance of winning where seeds are not counted.
pub fn score(text: &Text, score: Score, position: &Position) -> String {
    if !position.layout().has_stores() {
        return t!(text, Percent, n = score.as_chance(position.total_seeds()));
    }
    score.to_string().replace('.', &t!(text, DecimalMark))
}

/// The same in three characters.
pub fn short_score(score: Score, position: &Position) -> String {
    if !position.layout().has_stores() {
        return score.as_chance(position.total_seeds()).to_string();
    }
    score.in_whole_seeds().to_string()
}

pub fn direction(text: &Text, direction: Direction, names_an_end: bool) -> String {
    match (direction, names_an_end) {
        (Direction::Left, false) => t!(text, SpokenLeft),
        (Direction::Right, false) => t!(text, SpokenRight),
        (Direction::Left, true) => t!(text, SpokenFromLeft),
        (Direction::Right, true) => t!(text, SpokenFromRight),
    }
}

/// The moves of a line from the current position of `game`, as its players write them.
pub fn move_names(game: &Game, line: &[Move]) -> Vec<String> {
    let mut game = game.clone();
    let mut names = Vec::new();
    for &mv in line {
        let before = game.position();
        let Ok(summary) = Summary::play(&mut game, mv) else {
            break;
        };
        if game.rules().writes_in_numbers()
            && let Some(numbers) = InNumbers::of(&summary)
        {
            names.push(numbers.to_string());
        } else if let Some(with_signs) = WithSigns::of(&before, mv, &summary) {
            names.push(with_signs.to_string());
        } else {
            names.push(mv.to_string());
        }
    }
    names
}
