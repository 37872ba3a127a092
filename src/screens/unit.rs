//! A step of a unit of the course.

use mancala_coach::course::{Example, STEPS};
use mancala_shell::{CoachMsg, Msg, Screen};
use mancala_study::{ExerciseProgress, Trainer};
use mancala_table::{Button, Icon, words};
use mancala_text::{Key, Text, t};

use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn view(view: View, example: &Example, step: usize, trainer: &Trainer) -> Contents {
    let text = view.text;
    let rules = example.exercise.game.rules();
    let (help, onward) = buttons(view, example, step, trainer);
    let card = Card {
        title: words::game_name(text, rules.preset()),
        subtitle: t!(text, LessonStep, n = step, all = STEPS),
        heading: words::idea_name(text, rules, example.idea),
        stage: 0,
        is_reading: step == 1 && trainer.progress() != ExerciseProgress::Solved,
        steps: trainer::dots((1..=STEPS).map(|number| number <= step)),
        words: teaching(text, example, step, trainer),
        help,
        onward,
    };
    trainer::view(view, trainer.progress(), card)
}

fn teaching(text: &Text, example: &Example, step: usize, trainer: &Trainer) -> String {
    let rules = example.exercise.game.rules();
    if trainer.is_solved_another_way() {
        return t!(text, PuzzleAlsoWins);
    }
    if trainer.progress() == ExerciseProgress::Solved {
        let reason = example
            .explanation()
            .map(|it| words::reason(text, rules, &it));
        let mut sentences = Vec::from_iter(reason);
        if step == STEPS {
            sentences.push(t!(text, UnitUse));
        }
        return sentences.join(" ");
    }
    if step == 1 {
        let lesson = words::unit_text(text, rules, example.idea);
        return match trainer::verdict(text, trainer) {
            Some(verdict) => format!("{verdict} {lesson}"),
            None => lesson,
        };
    }
    let task = words::what_to_look_for(text, rules, example.idea);
    trainer::guidance(text, trainer, task)
}

/// The lesser button, and the one that leads on.
fn buttons(view: View, example: &Example, step: usize, trainer: &Trainer) -> (Button, Button) {
    let is_solved = trainer.progress() == ExerciseProgress::Solved;
    let game = example.exercise.game.rules().preset();
    let help = if is_solved && step == STEPS {
        view.button(Key::UnitPlay, Msg::Coach(CoachMsg::PlayUnit))
            .icon(Icon::COMPUTER)
    } else if is_solved || step == 1 {
        let again = view.link(Key::LessonAgain, Screen::Unit(game, example.idea, step));
        again.icon(Icon::AGAIN).enabled(is_solved)
    } else {
        trainer::hint_button(view)
    };
    let next = view.button(Key::LessonNext, Msg::Coach(CoachMsg::Next));
    (help, next.icon(Icon::PLAY).enabled(is_solved))
}
