//! Going through a review's mistakes, and what a wrong try is shown.

use mancala_engine::{Engine, Goal, Limits};
use mancala_explain::Idea;
use mancala_play::{Env, Input, Machine, Msg};
use mancala_protocol::{Answer, Evaluation, Line, Score};
use mancala_record::{Origin, Save};
use mancala_rules::{Game, Move, Preset, Variant};
use mancala_study::{
    Analysis, AnalysisMsg, Case, Exercise, ExerciseProgress, Mistake, Review, Stage, Trainer,
    Viewpoint, Walk, Walkthrough,
};

/// B captures ten. South's D lets North save them.
const START: &str = "0-1-0-5-0-3-1-2-0-9-0-0-10-17-S";

fn game(position: &str, moves: &str) -> Game {
    let mut game = Game::from_text(Preset::Kalah.rules(), position).unwrap();
    game.play_text(moves).unwrap();
    game
}

/// Runs a table until it rests, and returns each game that it has shown.
fn watch(table: &mut dyn Machine) -> Vec<String> {
    let mut shown = vec![Move::text(table.game().moves())];
    while let Some(now) = table.next_tick() {
        table.update(
            Msg::Tick,
            Env {
                now,
                ..Env::default()
            },
        );
        shown.push(Move::text(table.game().moves()));
    }
    shown.dedup();
    shown
}

fn try_move(table: &mut dyn Machine, text: &str) -> Vec<String> {
    let mv = Preset::Kalah.rules().parse_move(text).unwrap();
    table.update(Msg::Input(Input::Force(mv)), Env::default());
    watch(table)
}

fn reviewed(game: Game) -> Analysis {
    let mut save = Save::new("id".into(), game, Default::default());
    save.origin = Origin::Played;
    let mut analysis = Analysis::new(save.clone(), &Viewpoint::of(&save), false).unwrap();
    analysis.edit(AnalysisMsg::Review, Env::default());
    let mut engine = Engine::with_hash(1);
    while let Some(query) = analysis.query().cloned() {
        let found = engine.run(&query.game().unwrap(), Goal::Analyse(Limits::NONE), &|| 0.0);
        analysis.update(
            Msg::Answer(query, Answer::Done(found.unwrap())),
            Env::default(),
        );
    }
    analysis
}

#[test]
fn a_mistake_is_searched_then_shown_and_then_the_best_move_is() {
    let mut walk = Walk::new(&reviewed(game(START, "D")), 0).unwrap();
    assert!(walk.view(Env::default()).scores.is_empty());
    try_move(&mut walk, "F");
    let progress = |it: &Walk| it.walkthrough().trainer().progress();
    assert_eq!(progress(&walk), ExerciseProgress::Missed);
    try_move(&mut walk, "B");
    assert_eq!(progress(&walk), ExerciseProgress::Solved);

    for (stage, first_move) in [(Stage::Mistake, "D"), (Stage::Best, "B")] {
        assert!(walk.go_on(Env::default()));
        watch(&mut walk);
        assert_eq!(walk.walkthrough().stage(), stage);
        assert!(Move::text(walk.game().moves()).starts_with(first_move));
    }
    assert!(!walk.go_on(Env::default()));
}

#[test]
fn a_mistake_is_not_praised_because_it_wins_all_the_same() {
    let analysis = reviewed(game("0-1-0-5-0-3-1-2-0-9-0-0-24-3-S", "D"));
    let mut walk = Walk::new(&analysis, 0).unwrap();
    try_move(&mut walk, "D");
    let progress = walk.walkthrough().trainer().progress();
    assert_eq!(progress, ExerciseProgress::Missed);
}

#[test]
fn a_review_is_stored_with_its_lines_and_one_without_them_still_explains() {
    let analysis = reviewed(game(START, "D"));
    let cause_in = |save: &Save| {
        let save = Save::from_json(&save.to_json()).unwrap();
        let reopened = Analysis::new(save.clone(), &Viewpoint::of(&save), false).unwrap();
        let review = reopened.review().unwrap();
        review.case(&review.costliest()[0]).unwrap().clone()
    };
    let review = analysis.review().unwrap();
    assert_eq!(
        Some(&cause_in(analysis.save())),
        review.case(&review.costliest()[0])
    );

    let mut older = analysis.save().clone();
    older.notes.review.as_mut().unwrap().lines.clear();
    assert_eq!(cause_in(&older).reward().unwrap().idea, Idea::Capture);

    // It cannot tell which other moves are good, until it is asked for again.
    let mut reopened = Analysis::new(older.clone(), &Viewpoint::of(&older), false).unwrap();
    reopened.edit(AnalysisMsg::Review, Env::default());
    assert!(reopened.query().is_none() && Walk::new(&reopened, 0).is_none());
    reopened.edit(AnalysisMsg::Review, Env::default());
    assert!(reopened.query().is_some());
}

#[test]
fn the_best_move_of_a_game_is_named() {
    let analysis = reviewed(game(START, "B"));
    let review = analysis.review().unwrap();
    assert_eq!(
        (review.finest().unwrap().index, review.costliest()),
        (0, vec![])
    );
}

fn scored(game: &Game, lines: &[(&str, i32)]) -> Evaluation {
    let line = |&(text, score): &(&str, i32)| Line {
        moves: game.rules().parse_moves(text).unwrap(),
        score,
        exact: true,
    };
    Evaluation {
        lines: lines.iter().map(line).collect(),
        ..Evaluation::default()
    }
}

#[test]
fn a_mistake_that_changes_the_result_ranks_first_and_any_good_move_mends_it() {
    let mut game = Game::new(Preset::Oware.rules());
    game.play_text("Be").unwrap();
    let mut review = Review::new(game.clone(), None);
    review.accept(&scored(&game, &[("a", 2000), ("e", 400)]));
    review.accept(&scored(
        &game,
        &[("F", 400), ("A", 300), ("C", 0), ("B", -200)],
    ));
    let worst = review.costliest();
    assert_eq!((worst[0].index, worst[1].index), (0, 1));
    assert_eq!(
        Move::text(review.case(&worst[0]).unwrap().good_moves()),
        "FA"
    );
}

#[test]
fn a_choice_that_was_made_unseen_is_not_blamed() {
    let mut game = Game::new(Preset::Congkak.rules());
    game.play_text("Ce").unwrap();
    let mut review = Review::new(game.clone(), None);
    review.accept(&scored(&game, &[("a", 3000), ("e", 0)]));
    review.accept(&scored(&game, &[("A", 3000), ("C", 0)]));
    assert!(review.is_complete() && review.costliest().is_empty());
}

#[test]
fn a_wrong_try_is_shown_with_its_punishment_and_a_hint_begins_with_the_idea() {
    let start = game("1-1-0-0-5-0-1-0-0-0-0-1-9-9-S", "");
    let mut trainer = Trainer::explaining(&Exercise::new(start, "E").unwrap());
    assert!(trainer.is_unaided());
    let shown = try_move(&mut trainer, "A");
    assert!(
        shown[shown.len() - 2].ends_with('a') && shown[shown.len() - 1].is_empty(),
        "{shown:?}"
    );
    assert!(trainer.punishment().is_some() && !trainer.is_unaided() && trainer.is_open());

    trainer.update(Msg::Input(Input::Hint), Env::default());
    assert!(trainer.idea().is_some() && trainer.hint().is_none());
    trainer.update(Msg::Input(Input::Hint), Env::default());
    assert_eq!(trainer.hint().unwrap().to_string(), "E");
}

#[test]
fn the_hint_has_the_idea_that_the_best_line_will_show() {
    // By itself the best move only earns a free turn.
    let start = game("0-0-0-2-2-8-3-0-0-0-8-0-5-20-S", "");
    let case = Case::parse(start, ["D", "EF", "E"], 800).unwrap();
    let reward = case.reward().unwrap().idea;
    let mut walkthrough = Walkthrough::new(case);
    walkthrough.update(Msg::Input(Input::Hint), Env::default());
    assert_eq!(reward, Idea::Setup);
    assert_eq!(walkthrough.trainer().idea(), Some(reward));
}

#[test]
fn only_proofs_and_clear_estimates_say_that_a_game_has_turned() {
    let mistake = reviewed(game(START, "D")).mistakes()[0].1;
    for (best, cost, exact, has_turned) in [
        (100, 100, true, true),
        (100, 200, false, false),
        (100, 900, false, false),
        (300, 600, false, true),
        (900, 600, false, false),
    ] {
        let [best, cost] = [best, cost].map(|value| Score { value, exact });
        let scored = Mistake {
            best,
            cost,
            ..mistake
        };
        assert_eq!(scored.changes_result(), has_turned, "{scored:?}");
    }
}
