//! Best move, once it has a board: the move to play, or the question what the opponent has played.

use mancala_play::{Input, Machine, Msg as TableMsg, Sentence, names_an_end};
use mancala_rules::{Game, Hole, Move, Side};
use mancala_shell::{Msg, StudyMsg};
use mancala_study::{Advice, Advisor, ExerciseProgress, Total};
use mancala_table::words::{self, Narrator};
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::board_entry::{NAMES, wrong_total};
use super::trainer::{self, Card};
use crate::view::{Contents, View};

pub fn view(view: View, advisor: &Advisor) -> Contents {
    let (text, game) = (view.text, advisor.game());
    let names = NAMES;
    let narrator = Narrator::new(text, &names);
    let input = |input| Msg::Table(TableMsg::Input(input));
    let next = |msg| view.button(Key::LessonNext, msg).icon(Icon::PLAY);
    let mut onward = next(Msg::Back).enabled(false);
    let mut progress = ExerciseProgress::Fresh;
    let mut steps = Html::default();

    let (heading, mut sentences) = if let Some(outcome) = game.outcome() {
        let next_board = view.button(Key::BestNextBoard, Msg::Study(StudyMsg::NextBoard));
        onward = next_board.icon(Icon::NEW);
        let verdict = narrator.show(&[Sentence::Verdict(outcome)]);
        (
            verdict,
            Vec::from_iter(trainer::final_score(narrator, game)),
        )
    } else if let Some(advice) = advisor.advice() {
        onward = next(input(Input::Force(advice.mv)));
        progress = ExerciseProgress::GoingOn;
        steps = step_count(text, advice);
        (what_to_play(text, game, advice.mv), why(text, game, advice))
    } else if let Some(failure) = advisor.failure() {
        onward = view
            .button(Key::EngineRetry, input(Input::Retry))
            .icon(Icon::AGAIN);
        let sentence = t!(text, AnalysisFailed, cause = failure.explain(text));
        (t!(text, BestTitle), vec![sentence])
    } else if game.position().mover() == Some(Side::South) {
        (t!(text, AnalysisThinking), Vec::new())
    } else {
        (t!(text, BestTheirMove), vec![t!(text, BestTheirMoveAbout)])
    };
    if game.moves().is_empty() {
        sentences.extend(wrong_total(text, Total::of(game.rules(), &game.start())));
    }
    let undo = view.button(Key::PlayUndo, input(Input::Undo));
    let card = Card {
        title: t!(text, BestTitle),
        subtitle: words::rules_name(text, game.rules()),
        heading,
        stage: usize::from(game.outcome().is_some()),
        steps,
        words: sentences.join(" "),
        is_reading: false,
        help: undo.icon(Icon::UNDO).enabled(!game.moves().is_empty()),
        onward,
    };
    trainer::arranged(view, "training upright", progress, card)
}

fn what_to_play(text: &Text, game: &Game, mv: Move) -> String {
    let Some(pit) = mv.pit() else {
        return text.get(if mv == Move::Stop {
            Key::PlayStop
        } else {
            Key::PlaySowOn
        });
    };
    t!(text, BestPlay, pit = game.position().layout().label(pit))
}

fn step_count(text: &Text, advice: &Advice) -> Html {
    match advice.turn {
        Some(turn) if turn.steps > 1 => {
            html! { <span class="step">{t!(text, BestStep, n = advice.step, all = turn.steps)}</span> }
        }
        _ => Html::default(),
    }
}

fn why(text: &Text, game: &Game, advice: &Advice) -> Vec<String> {
    let mut sentences = Vec::new();
    // Where a seed from the reserve has only one way, the letter may not be the way that the hand goes.
    let moves_of_pit = game.legal_moves().filter(|mv| mv.pit() == advice.mv.pit());
    let has_reserve = game.position().seeds(Hole::Reserve(Side::South)) > 0;
    if let Some(direction) = advice.mv.direction()
        && (moves_of_pit.count() > 1 || !has_reserve)
    {
        let names_an_end = names_an_end(game.rules(), &game.position());
        sentences.push(words::direction(text, direction, names_an_end));
    }
    let is_one_move = advice.turn.is_some_and(|turn| turn.steps == 1);
    sentences.push(match &advice.explanation {
        Some(explanation) => words::reason(text, game.rules(), explanation),
        None if is_one_move => t!(text, HintBest),
        None => words::preview(text, &advice.summary),
    });
    let seeds_told = advice.explanation.as_ref().map_or(0, |it| it.seeds);
    if let Some(turn) = advice.turn
        && turn.steps > 1
        && turn.seeds > 0
        && turn.seeds != u32::from(seeds_told)
    {
        sentences.push(t!(text, BestBanks, seeds = turn.seeds));
    }
    if !game.is_choice_blind() {
        sentences.push(words::outlook(text, advice.score, &game.position()));
    }
    sentences
}
