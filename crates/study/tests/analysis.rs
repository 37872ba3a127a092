//! Reviews, the analysis board and the editor, with the real engine where one is needed.

use mancala_engine::{Engine, Goal, Limits};
use mancala_notation::import;
use mancala_play::{Effect, Env, Go, Input, Machine, Msg, Sentence};
use mancala_protocol::{Answer, Evaluation, Failure, Line, Query, Score, Task};
use mancala_record::{Origin, Save, Seat};
use mancala_rules::{End, Game, Hole, Move, PositionError, Preset, Side, Variant};
use mancala_study::{Analysis, AnalysisMsg, Brush, Editor, EditorMsg, Field, Review, Viewpoint};

fn game(rules: &str, position: &str, moves: &str) -> Game {
    let mut game = Game::from_text(rules.parse().unwrap(), position).unwrap();
    game.play_text(moves).unwrap();
    game
}

fn parse_moves(text: &str) -> Vec<Move> {
    Preset::Oware.rules().parse_moves(text).unwrap()
}

fn analyse(engine: &mut Engine, game: &Game, limits: Limits) -> Evaluation {
    engine.run(game, Goal::Analyse(limits), &|| 0.0).unwrap()
}

fn answer(engine: &mut Engine, query: &Query, limits: Limits) -> Evaluation {
    analyse(engine, &query.game().unwrap(), limits)
}

fn reviewed(game: &Game, side: Side) -> Review {
    let (mut review, mut engine) = (Review::new(game.clone(), Some(side)), Engine::with_hash(4));
    while let Some(query) = review.query(0) {
        assert!(review.accept(&answer(&mut engine, &query, Limits::NONE)));
    }
    review
}

#[test]
fn the_costs_of_an_exact_review_add_up_to_the_result() {
    let mut game = Game::new("bantumi,seeds=1".parse().unwrap());
    while let Some(first) = game.legal_moves().next() {
        game.play(first).unwrap();
    }
    let review = reviewed(&game, Side::South);
    let lost = |side| {
        reviewed(&game, side)
            .costliest()
            .iter()
            .map(|m| m.cost.seeds())
            .sum::<i32>()
    };
    let margins = review.margins();
    assert_eq!(margins.len(), game.moves().len() + 1);
    let (end, start) = (margins[0].1, margins[margins.len() - 1].1);
    assert_eq!(end.seeds(), game.position().margin(Side::South));
    assert_eq!(
        end.seeds(),
        start.seeds() - lost(Side::South) + lost(Side::North)
    );

    let worst = review.costliest();
    assert!(worst[0].cost.exact);
    assert_eq!(game.moves()[worst[0].index], worst[0].played);
    assert!(
        review
            .game_after(worst[0].index)
            .legal_moves()
            .contains(worst[0].better)
    );
}

#[test]
fn a_second_look_clears_a_move_that_the_first_one_blamed() {
    let mut game = Game::new(Preset::Oware.rules());
    game.play_text("Be").unwrap();
    let answer = |best: &str, played: &str, cost: i32| {
        let line = |moves: &str, score| Line {
            moves: parse_moves(moves),
            score,
            exact: false,
        };
        Evaluation {
            lines: vec![line(best, 0), line(played, -cost)],
            ..Evaluation::default()
        }
    };
    let mut review = Review::new(game, None);
    let millis = |elapsed| review.query(elapsed).unwrap().task;
    let tasks = [250, 100, 10].map(|millis| Task::Analyse { millis });
    assert_eq!([0, 4800, 9000].map(millis), tasks);
    assert!(review.accept(&answer("a", "e", 300)) && review.accept(&answer("F", "B", 500)));
    assert_eq!(review.costliest().len(), 2);
    assert!(review.accept(&answer("F", "B", 20)) && review.accept(&answer("b", "e", 400)));
    let blamed = review
        .costliest()
        .into_iter()
        .map(|m| (m.played.to_string(), m.better.to_string(), m.cost.seeds()));
    assert_eq!(blamed.collect::<Vec<_>>(), [("e".into(), "b".into(), 4)]);
    assert!(review.is_complete());
}

#[test]
fn a_resigned_game_ends_on_the_value_of_its_position() {
    let mut game = game("kalah", "0-0-0-0-2-1-0-0-0-0-0-9-3-0-S", "F");
    game.end(End::Resigned(Side::South)).unwrap();
    let review = reviewed(&game, Side::South);
    assert!(review.margins()[0].1.value < 0 && game.position().margin(Side::South) > 0);
    assert!(!Review::new(game, None).accept(&Evaluation::default()));
}

#[test]
fn scores_show_whether_they_are_proved() {
    let text = |value, exact| Score { value, exact }.to_string();
    let texts = [
        text(200, true),
        text(0, true),
        text(-1200, true),
        text(-4, false),
        text(175, false),
    ];
    assert_eq!(texts, ["+2", "0", "−12", "0.0", "+1.8"]);
}

fn board(record: &str) -> Analysis {
    let save = Save::of_record(String::new(), Origin::Imported, &import(record).unwrap()[0]);
    Analysis::new(save, &Viewpoint::default(), true).unwrap()
}

/// Sends an input, and runs the animation out.
fn input(analysis: &mut Analysis, input: Input) -> Vec<Effect> {
    let effects = analysis.update(Msg::Input(input), Env::default());
    analysis.update(
        Msg::Tick,
        Env {
            now: 1e6,
            ..Env::default()
        },
    );
    effects
}

#[test]
fn the_board_walks_and_edits_variations_and_a_reload_finds_its_place() {
    let mut analysis = board("1. B e (1... a) 2. E");
    for (go, expected) in [
        (Go::Back, ""),
        (Go::End, "BeE"),
        (Go::Back, "Be"),
        (Go::Above, "Be"),
        (Go::Below, "Ba"),
        (Go::Forward, "Ba"),
        (Go::Above, "Be"),
        (Go::Start, ""),
        (Go::Forward, "B"),
    ] {
        assert!(!input(&mut analysis, Input::Go(go)).contains(&Effect::Changed));
        assert_eq!(Move::text(analysis.game().moves()), expected, "{go:?}");
    }
    for (step, expected) in [(Input::Undo, ""), (Input::Redo, "B")] {
        input(&mut analysis, step);
        assert_eq!(Move::text(analysis.game().moves()), expected);
    }
    assert!(input(&mut analysis, Input::Column(2)).contains(&Effect::Changed));
    analysis.edit(AnalysisMsg::Promote, Env::default());
    input(&mut analysis, Input::Go(Go::Below));
    analysis.edit(AnalysisMsg::Remove, Env::default());
    analysis.edit(
        AnalysisMsg::Typed(Field::Comment, "only\nmove".into()),
        Env::default(),
    );
    let save = Save::from_json(&analysis.save().to_json()).unwrap();
    let reloaded = Analysis::new(save, &analysis.viewpoint(), true).unwrap();
    assert!(
        mancala_notation::to_text(reloaded.cursor().record())
            .ends_with("1. B { only move } c ( 1... a ) *\n")
    );
    assert_eq!(Move::text(reloaded.game().moves()), "B");
}

#[test]
fn scores_show_only_at_the_position_that_they_are_for() {
    let (mut analysis, mut engine) = (board("1. B e"), Engine::with_hash(1));
    let first = analysis.query().unwrap().clone();
    let found = Msg::Answer(
        first.clone(),
        Answer::Progress(answer(&mut engine, &first, Limits::depth(2))),
    );
    let mut scores_after = |step: Go| {
        input(&mut analysis, Input::Go(step));
        analysis.update(found.clone(), Env::default());
        analysis.view(Env::default()).scores.len()
    };
    assert_eq!(
        [Go::Forward, Go::Back, Go::End].map(&mut scores_after),
        [0, 6, 0]
    );
}

#[test]
fn a_review_goes_on_after_a_failure_and_a_pause_costs_it_no_time() {
    let (mut analysis, mut engine) = (board("1. B e 2. E"), Engine::with_hash(1));
    analysis.edit(AnalysisMsg::Review, Env::default());
    let first = analysis.query().unwrap().clone();
    analysis.update(
        Msg::Answer(first.clone(), Answer::Failed(Failure::broken(""))),
        Env::default(),
    );
    assert_eq!(analysis.query(), None);
    input(&mut analysis, Input::Retry);
    let found = Answer::Done(answer(&mut engine, &first, Limits::depth(2)));
    analysis.update(
        Msg::Answer(first.clone(), found),
        Env {
            now: 60_000.0,
            ..Env::default()
        },
    );
    assert_eq!(analysis.review().unwrap().progress().0, 1);
    assert_eq!(analysis.query().unwrap().task, first.task);
}

/// Answers the open query with scores for some moves, the best first.
fn rate(analysis: &mut Analysis, scores: &[(&str, i32)], exact: bool) -> Vec<Effect> {
    let line = |&(moves, score)| Line {
        moves: parse_moves(moves),
        score,
        exact,
    };
    let found = Evaluation {
        lines: scores.iter().map(line).collect(),
        ..Evaluation::default()
    };
    let query = analysis.query().unwrap().clone();
    analysis.update(Msg::Answer(query, Answer::Done(found)), Env::default())
}

#[test]
fn it_thinks_longer_when_asked_until_the_scores_are_proved() {
    let state = |it: &Analysis| (it.can_think_longer(), it.is_thinking_longer());
    let mut analysis = board("1. B e");
    assert_eq!(state(&analysis), (false, false));
    rate(&mut analysis, &[("A", 10)], false);
    assert_eq!(state(&analysis), (true, false));
    analysis.edit(AnalysisMsg::ThinkLonger, Env::default());
    assert_eq!(state(&analysis), (false, true));
    rate(&mut analysis, &[("A", 0)], true);
    assert_eq!(state(&analysis), (false, false));
}

#[test]
fn a_proof_on_the_board_corrects_the_review() {
    let mut analysis = board("[Variant \"kalah\"] 1. A *");
    analysis.edit(AnalysisMsg::Review, Env::default());
    for _ in 0..2 {
        rate(&mut analysis, &[("F", 300), ("A", 0)], false);
    }
    let verdict = |analysis: &Analysis| {
        let (_, mistake) = analysis.mistakes()[0];
        (mistake.better.to_string(), mistake.cost.to_string())
    };
    assert_eq!(verdict(&analysis), ("F".into(), "+3.0".into()));
    assert!(
        rate(&mut analysis, &[("D", 800), ("F", 200), ("A", 0)], true).contains(&Effect::Changed)
    );
    let reopened = Analysis::new(analysis.save().clone(), &Viewpoint::default(), true).unwrap();
    assert_eq!(
        [&analysis, &reopened].map(verdict),
        [("D".into(), "+8".into()), ("D".into(), "+8".into())]
    );
}

#[test]
fn the_engines_line_becomes_a_variation_and_the_result_waits_for_its_moves() {
    let mut analysis = board("1. B e 2. E b 1-0");
    let moves = |analysis: &Analysis| {
        let text = mancala_notation::to_text(&analysis.save().export_as_on_board().unwrap());
        text.lines().last().unwrap().to_owned()
    };
    let effects = analysis.edit(AnalysisMsg::Follow(parse_moves("BaC")), Env::default());
    assert!(effects.contains(&Effect::Changed));
    assert_eq!(moves(&analysis), "1. B e ( 1... a 2. C ) 2. E b 1-0");
    analysis.edit(AnalysisMsg::Promote, Env::default());
    assert_eq!(moves(&analysis), "1. B a ( 1... e 2. E b ) 2. C *");
    input(&mut analysis, Input::Go(Go::Back));
    analysis.edit(AnalysisMsg::Remove, Env::default());
    assert_eq!(moves(&analysis), "1. B e 2. E b 1-0");
}

#[test]
fn undoing_a_deletion_keeps_what_was_added_since() {
    let mut analysis = board("1. B e {old} 2. E! (2. A) b");
    analysis.edit(AnalysisMsg::Follow(parse_moves("Be")), Env::default());
    analysis.edit(AnalysisMsg::Remove, Env::default());
    assert_eq!(analysis.removed_moves(), Some(4));
    analysis.edit(AnalysisMsg::Follow(parse_moves("a")), Env::default());
    analysis.edit(
        AnalysisMsg::Typed(Field::Comment, "new".into()),
        Env::default(),
    );
    analysis.edit(AnalysisMsg::Unremove, Env::default());
    let text = mancala_notation::to_text(&analysis.save().export_as_on_board().unwrap());
    assert!(
        text.ends_with("1. B e { old } ( 1... a { new } ) 2. E! ( 2. A ) 2... b *\n"),
        "{text}"
    );
    assert_eq!(analysis.removed_moves(), None);
}

#[test]
fn after_a_resignation_the_board_names_the_winner_and_nobody_to_move() {
    let mut analysis = board("[Variant \"kalah\"] [Termination \"south-resigned\"] 1. F");
    input(&mut analysis, Input::Go(Go::End));
    let edge = &analysis.view(Env::default()).edges[1];
    assert!(
        matches!(edge.message[..], [Sentence::Verdict(outcome), Sentence::Ends(_)] if outcome.winner() == Some(Side::North))
    );
    assert!(!edge.active);
}

#[test]
fn the_editor_lets_either_player_begin_congkak_or_both() {
    let rules = Preset::Congkak.rules();
    let mut editor = Editor::new(rules, rules.start(), Seat::Human);
    editor.update(EditorMsg::Mover(Side::South));
    assert!(editor.position().to_string().ends_with("-0-0-S"));
    editor.update(EditorMsg::Fill(Hole::Store(Side::North), 3));
    editor.update(EditorMsg::BothMove);
    assert!(editor.position().to_string().ends_with("-0-3-S-w-w"));
}

#[test]
fn the_editor_keeps_a_valid_position() {
    let rules = Preset::Kalah.rules();
    let mut editor = Editor::new(rules, rules.start(), Seat::Human);
    editor.update(EditorMsg::Fill(Hole::Store(Side::North), 2000));
    editor.update(EditorMsg::Mover(Side::North));
    assert_eq!(
        editor.game().unwrap().start().to_string(),
        "4-4-4-4-4-4-4-4-4-4-4-4-0-24-N"
    );
    editor.update(EditorMsg::Typed("99-0".into()));
    assert_eq!((editor.position().total_seeds(), editor.game()), (72, None));
    editor.update(EditorMsg::Clear);
    assert_eq!((editor.position().total_seeds(), editor.game()), (0, None));
}

fn tuzdyk() -> mancala_rules::Mark {
    Preset::Togyzkumalak.rules().layout().marks[0]
}

#[test]
fn the_editor_says_why_a_pit_cannot_be_a_tuzdyk() {
    let rules = Preset::Togyzkumalak.rules();
    let mut editor = Editor::new(rules, rules.start(), Seat::Human);
    let pit = |letter: char| rules.layout().pit_named(&letter.to_string()).unwrap();
    editor.update(EditorMsg::Brush(Brush::Mark(tuzdyk())));
    editor.update(EditorMsg::Tap(pit('i')));
    assert_eq!(
        editor.error(),
        Some(&PositionError::BadMark(pit('i').into(), tuzdyk()))
    );
    editor.update(EditorMsg::Tap(pit('c')));
    assert!(editor.error().is_none() && editor.position().is_marked(pit('c').into()));
}

#[test]
fn a_resignation_shows_only_while_it_stands() {
    for undos in 0..=3 {
        let mut played = Game::new(Preset::Oware.rules());
        played.play_text("BeEb").unwrap();
        played.end(End::Resigned(Side::South)).unwrap();
        let mut save = Save::new(String::new(), played, Default::default());
        save.go_to(5 - undos);
        let viewpoint = Viewpoint::of(&save);
        let mut analysis = Analysis::new(save, &viewpoint, false).unwrap();
        let note = AnalysisMsg::Typed(Field::Comment, "Hm".into());
        for msg in [AnalysisMsg::Engine(false), note] {
            analysis.edit(msg, Env::default());
            analysis.update(Msg::Input(Input::Go(Go::End)), Env::default());
            let message = &analysis.view(Env::default()).edges[0].message;
            let has_verdict = message.iter().any(|it| matches!(it, Sentence::Verdict(_)));
            assert_eq!(has_verdict, undos == 0, "{undos} undos");
            assert_eq!(analysis.main_game().ended_by().is_some(), undos == 0);
            assert_eq!(analysis.line_on_board().ended_by().is_some(), undos == 0);
        }
    }
}

#[test]
fn the_editor_undoes_each_change_of_the_board_and_a_typed_text_as_one() {
    let rules = Preset::Kalah.rules();
    let mut editor = Editor::new(rules, rules.start(), Seat::Human);
    let typed = |text: &str| EditorMsg::Typed(text.into());
    let changes = [
        vec![
            EditorMsg::Fill(Hole::Store(Side::North), 1),
            EditorMsg::Fill(Hole::Store(Side::North), 12),
        ],
        vec![EditorMsg::Tap(rules.layout().pit_named("C").unwrap())],
        vec![EditorMsg::Preset(Preset::Togyzkumalak)],
        vec![EditorMsg::Clear, EditorMsg::Clear],
        vec![EditorMsg::Brush(Brush::Mark(tuzdyk())), EditorMsg::Reset],
        vec![EditorMsg::Preset(Preset::Bestemshe)],
        vec![
            typed("1-1-1-1-1-1-1-1-1-1-0-1-S"),
            typed("1-1-1-1-1-1-1-1-1-1-0--S"),
            typed("1-1-1-1-1-1-1-1-1-1-0-2-S"),
        ],
    ];
    let mut boards = Vec::new();
    for change in changes {
        boards.push((editor.rules(), editor.position()));
        for msg in change {
            editor.update(msg);
        }
    }
    while let Some(board) = boards.pop() {
        assert!(editor.can_undo());
        editor.update(EditorMsg::Undo);
        assert_eq!((editor.rules(), editor.position()), board);
        assert!(editor.brushes().contains(&editor.brush()));
    }
    assert!(!editor.can_undo());
}

#[test]
fn the_editor_sets_ends_and_reserves_and_refuses_what_the_game_does() {
    let open = |preset: Preset| Editor::new(preset.rules(), preset.rules().start(), Seat::Human);
    let holes = |preset| {
        Vec::from_iter(
            open(preset)
                .other_holes()
                .iter()
                .map(|(hole, _)| hole.to_string()),
        )
    };
    assert_eq!(holes(Preset::Bao), ["south-reserve", "north-reserve"]);
    assert!(holes(Preset::Kujifunza).is_empty());

    let mut editor = open(Preset::OAnQuan);
    let (end, marks) = editor.other_holes().remove(0);
    editor.update(EditorMsg::Mark(end, marks[0]));
    editor.update(EditorMsg::Fill(end, 3));
    assert_eq!(editor.position_text(), "5-5-5-5-5-3-5-5-5-5-5-0Q-0-0-S");
    editor.update(EditorMsg::Fill(end, 55));
    assert!(editor.error().is_some() && editor.game().is_some());
}

#[test]
fn an_edited_board_of_congkak_still_opens_with_both_hands() {
    let rules = Preset::Congkak.rules();
    let mut editor = Editor::new(rules, rules.start(), Seat::Human);
    assert!(editor.game().unwrap().is_choice_blind());
    editor.update(EditorMsg::Fill(Hole::Store(Side::South), 1));
    assert!(editor.game().unwrap().is_choice_blind());
}
