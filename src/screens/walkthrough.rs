//! A mistake that is being gone through, in a review or when it comes back.

use mancala_explain::Cause;
use mancala_protocol::SEED;
use mancala_rules::Variant;
use mancala_shell::{CoachMsg, Msg};
use mancala_study::{Case, ExerciseProgress, Stage, Walk, Walkthrough};
use mancala_table::{Icon, words};
use mancala_text::{Key, Text, t};

use super::review;
use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn in_review(view: View, walk: &Walk) -> Contents {
    let game_before = walk.walkthrough().case().game();
    let subtitle = review::who_played(view.text, walk.names(), walk.mistake(), game_before);
    card(
        view,
        walk.walkthrough(),
        t!(view.text, ReviewTitle),
        subtitle,
    )
}

pub fn in_drill(view: View, walkthrough: &Walkthrough) -> Contents {
    let game = view.name_of(walkthrough.case().game().rules());
    card(view, walkthrough, game, t!(view.text, TrainDrill))
}

fn card(view: View, walkthrough: &Walkthrough, title: String, subtitle: String) -> Contents {
    let stage = walkthrough.stage();
    let mut progress = walkthrough.trainer().progress();
    let is_searching = stage == Stage::Search && progress != ExerciseProgress::Solved;
    let (help, onward) = if is_searching {
        (
            trainer::hint_button(view),
            view.button(Key::WalkShow, Msg::Coach(CoachMsg::NextStage))
                .icon(Icon::EYE),
        )
    } else {
        let again = view
            .button(Key::LessonAgain, Msg::Coach(CoachMsg::ShowAgain))
            .icon(Icon::AGAIN);
        let next = view
            .button(Key::LessonNext, Msg::Coach(CoachMsg::NextStage))
            .icon(Icon::PLAY);
        (again.enabled(stage != Stage::Search), next)
    };
    let (heading, words) = match stage {
        Stage::Search => search(view.text, walkthrough),
        Stage::Mistake => mistake(view.text, walkthrough.case()),
        Stage::Best => best(view.text, walkthrough.case()),
    };
    if stage == Stage::Mistake {
        progress = ExerciseProgress::Missed;
    } else if stage == Stage::Best {
        progress = ExerciseProgress::Solved;
    }
    let stages = [Stage::Search, Stage::Mistake, Stage::Best];
    let card = Card {
        title,
        subtitle,
        heading,
        stage: stage as usize,
        is_reading: false,
        steps: trainer::dots(stages.into_iter().map(|one| one <= stage)),
        words,
        help,
        onward,
    };
    trainer::view(view, progress, card)
}

/// Each stage has a heading and its words.
fn search(text: &Text, walkthrough: &Walkthrough) -> (String, String) {
    let (case, trainer) = (walkthrough.case(), walkthrough.trainer());
    if trainer.progress() != ExerciseProgress::Solved {
        let task =
            t!(text, WalkTask, move = words::move_in_words(text, case.game(), case.played()));
        return (
            t!(text, PuzzleYourMove),
            trainer::guidance(text, trainer, task),
        );
    }
    let praise = if trainer.is_solved_another_way() {
        t!(text, WalkFoundGood)
    } else {
        t!(text, WalkFoundBest)
    };
    (t!(text, WalkFound), praise + " " + &t!(text, WalkSeeWhy))
}

fn mistake(text: &Text, case: &Case) -> (String, String) {
    let rules = case.game().rules();
    let mut sentences = vec![match case.cause() {
        Some(Cause::Missed(_)) => t!(text, WalkMisses),
        Some(cause) => words::fault(text, rules, cause),
        None => t!(text, ReviewNoReason),
    }];
    let seeds = (case.cost() + SEED / 2) / SEED;
    if rules.layout().has_stores() && !review::is_beyond_all_seeds(seeds, case.game()) {
        sentences.push(t!(text, ReviewCostAbout, seeds = seeds));
    }
    (
        t!(text, WalkMistake, move = words::move_in_words(text, case.game(), case.played())),
        sentences.join(" "),
    )
}

fn best(text: &Text, case: &Case) -> (String, String) {
    let reason = match case.reward() {
        Some(reward) => words::reason(text, case.game().rules(), &reward),
        None => t!(text, HintBest),
    };
    (
        t!(text, WalkBest, move = words::move_in_words(text, case.game(), case.best())),
        reason,
    )
}
