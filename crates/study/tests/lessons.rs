//! Each step of each lesson shows what it says.

use mancala_play::{Effect, Env, Input, Machine, Msg};
use mancala_rules::{Cause, Event, Game, Hole, Move, Preset, Reason, Rules, Side, Sweep, Variant};
use mancala_study::{Exercise, ExerciseProgress, LessonStep, Marking, Trainer, lesson};

/// Whether moves with these events, which led to `game`, show an idea.
fn shows(idea: &str, events: &[Event], game: &Game) -> bool {
    let count = |test: fn(&Event) -> bool| events.iter().filter(|event| test(event)).count();
    let captures = count(|event| {
        matches!(
            event,
            Event::Transfer {
                cause: Cause::Capture(_),
                ..
            }
        )
    });
    let relays = count(|event| {
        matches!(
            event,
            Event::Lift {
                cause: Cause::Relay,
                ..
            }
        )
    });
    let banks = count(|event| {
        matches!(
            event,
            Event::Drop {
                into: Hole::Store(Side::South),
                ..
            }
        )
    }) > 0;
    let crosses =
        count(|e| matches!(e, Event::Drop { into: Hole::Pit(p), .. } if p.side() == Side::North))
            > 0;
    let free_turn = count(|event| matches!(event, Event::FreeTurn { rule: "store", .. })) > 0;
    let won_by = game
        .outcome()
        .filter(|end| end.winner() == Some(Side::South));
    let won_by = won_by.map(|end| end.reason());
    let takes_by = |way: &str| {
        (events.iter())
            .any(|e| matches!(e, Event::Transfer { cause: Cause::Capture(by), .. } if *by == way))
    };
    let lift = |event: &Event| match *event {
        Event::Lift { from, seeds, .. } => Some((from, seeds)),
        _ => None,
    };
    let Some((pit, lifted)) = events.iter().find_map(lift) else {
        return false;
    };
    let lifts_to_sow = count(|event| {
        matches!(
            event,
            Event::Lift {
                cause: Cause::Capture(_),
                ..
            }
        )
    });
    let notices = |name: &str| {
        events
            .iter()
            .any(|event| matches!(event, Event::Notice { rule, .. } if *rule == name))
    };
    let has_mark = |name: &str| game.position().marks().any(|(_, mark)| mark.name == name);
    let uses_reserve = matches!(
        events[0],
        Event::Transfer {
            from: Hole::Reserve(_),
            ..
        }
    );
    let takes_mandarin = count(|event| matches!(event, Event::Credit { .. })) == 1;
    let first_drop_after_capture = events
        .iter()
        .skip_while(|event| {
            !matches!(
                event,
                Event::Lift {
                    cause: Cause::Capture(_),
                    ..
                }
            )
        })
        .find_map(|event| match event {
            Event::Drop { into, .. } => Some(into.to_string()),
            _ => None,
        });
    let leaves_seeds = game.position().seeds_in_play() > 0;
    let held = game.start().seeds(Hole::Pit(pit));
    match idea {
        "sow-to-store" | "sow-clockwise" => {
            banks && crosses && relays + captures == 0 && !free_turn
        }
        "free-turn" => free_turn,
        "no-free-turn" => banks && !crosses && !free_turn,
        "capture" | "shot" => captures == 2,
        "seed-stays" => captures == 1,
        "shot-after-store" => captures == 2 && banks,
        "both-hands" => {
            let last_drop = |side| {
                let is_drop =
                    |event: &Event| matches!(event, Event::Drop { hand, .. } if *hand == side);
                events.iter().rposition(is_drop)
            };
            events.contains(&Event::Beat)
                && last_drop(Side::South) < last_drop(Side::North)
                && !free_turn
                && game.position().mover() == Some(Side::South)
                && !game.is_choice_blind()
        }
        "empty-board" | "empty-ends" => won_by.is_some_and(|reason| reason.name() == idea),
        "rest-for-nobody" => won_by == Some(Reason::EmptyRow) && leaves_seeds,
        "two-rows" | "either-way" => relays + captures + lifts_to_sow == 0,
        "facing-capture" => lifts_to_sow == 1,
        "nearer-end" => first_drop_after_capture.as_deref() == Some("A8"),
        "capture-again" => lifts_to_sow == 2,
        "clear-front-row" => won_by == Some(Reason::EmptyRow),
        "reserve" => uses_reserve && lifts_to_sow == 0,
        "reserve-capture" => uses_reserve && lifts_to_sow == 1,
        "house" => notices("house-stops"),
        "sow-house" => lifts_to_sow == 1 && relays == 1 && !has_mark("house"),
        "takasia" => has_mark("blocked"),
        "gap" => captures == 1 && !takes_mandarin,
        "gap-chain" => captures == 2,
        "mandarin" => takes_mandarin,
        "refill" => game.position().score(Side::South) == -2,
        "lone-capture" | "harvest" => captures == 1,
        "forced-chain" | "optional-chain" | "relay" | "next-field" => {
            relays == 1 && !free_turn && captures + lifts_to_sow == 0
        }
        "chain-to-store" => relays > 0 && free_turn,
        "empty-row" => won_by == Some(Reason::EmptyRow) && !leaves_seeds,
        "sow-round" => crosses && !banks && captures == 0,
        "chained-harvest" => captures == 3,
        "skip-origin" => count(|event| matches!(event, Event::Skip { .. })) == 1,
        "starvation" => won_by == Some(Reason::Starvation(Side::South)),
        "feed" => game.rules().must_feed(&game.start()) && crosses,
        "grand-slam" => {
            count(|e| {
                matches!(
                    e,
                    Event::Notice {
                        rule: "grand-slam-spared",
                        ..
                    }
                )
            }) > 0
        }
        "stalemate" => won_by == Some(Reason::Stalemate),
        "single-waits" => held > 1 && game.start().row(Side::South).contains(&1),
        "slam-again" => {
            count(|e| {
                matches!(
                    e,
                    Event::FreeTurn {
                        rule: "grand-slam",
                        ..
                    }
                )
            }) > 0
                && game.moves().len() == 2
        }
        "leave-one" => lifted == held - 1 && banks && crosses && captures == 0,
        "sow-kazan" => lifted == held - 1 && !banks && captures == 0,
        "single-moves" => held == 1 && captures == 1,
        "even" => takes_by("even"),
        "tuzdyk" => takes_by("tuzdyk"),
        "toll" => {
            count(|event| {
                matches!(
                    event,
                    Event::Transfer {
                        cause: Cause::Rule("toll"),
                        ..
                    }
                )
            }) == 1
        }
        "empty-takes-all" => {
            let sweep = game.outcome().map(|end| end.sweep());
            won_by == Some(Reason::EmptyRow) && sweep == Some(Sweep::All(Side::South))
        }
        "majority" => won_by == Some(Reason::Majority),
        _ => false,
    }
}

fn steps() -> impl Iterator<Item = LessonStep> {
    Preset::ALL.iter().flat_map(|preset| lesson(preset.rules()))
}

#[test]
fn every_house_rule_has_a_lesson_that_is_true_of_it() {
    let is_house_game = |rules: &Rules| rules.option("chain").is_some() && rules.seeds() == 4;
    for rules in Rules::all().into_iter().filter(is_house_game) {
        for step in lesson(rules.with("direction", "clockwise").unwrap()) {
            let Exercise { game, solution, .. } = &step.exercise;
            assert!(line_shows(&step, solution), "{rules}: {}", step.moral);
            let mut others = game.legal_moves().filter(|&mv| mv != solution[0]);
            let is_alone = others.all(|mv| !line_shows(&step, &[mv]));
            assert!(
                is_alone || step.marking == Marking::Always,
                "{rules}: {}",
                step.moral
            );
        }
    }
}

fn line_shows(step: &LessonStep, line: &[Move]) -> bool {
    let (mut game, mut events) = (step.exercise.game.clone(), Vec::new());
    line.iter()
        .for_each(|&mv| game.play_into(mv, &mut events).unwrap());
    shows(step.moral, &events, &game)
}

/// Chooses a move, and lets the trainer run until it waits again.
fn choose(trainer: &mut Trainer, mv: Move) -> Vec<Effect> {
    let effects = trainer.update(Msg::Input(Input::Choose(mv)), Env::default());
    while let Some(now) = trainer.next_tick() {
        trainer.update(
            Msg::Tick,
            Env {
                now,
                ..Env::default()
            },
        );
    }
    effects
}

#[test]
fn each_solution_shows_its_idea_and_counts_as_soon_as_it_is_played() {
    for step in steps() {
        assert!(line_shows(&step, &step.exercise.solution), "{step:?}");
        let (mut trainer, mut solved) = (Trainer::new(&step.exercise, step.marking), false);
        while let Some(mv) = trainer.wanted() {
            solved = choose(&mut trainer, mv).contains(&Effect::Ended);
        }
        assert_eq!(trainer.progress(), ExerciseProgress::Solved);
        assert!(solved || step.exercise.solution.len() > 1, "{step:?}");
        assert_eq!(trainer.view(Env::default()).playable, []);
    }
}

#[test]
fn where_no_pit_is_marked_any_other_move_is_taken_back_and_would_not_do() {
    for step in steps().filter(|step| step.marking == Marking::WhenStuck) {
        let right = step.exercise.solution[0];
        for mv in step.exercise.game.legal_moves().filter(|&mv| mv != right) {
            assert!(!line_shows(&step, &[mv]), "{step:?}: {mv}");
            let mut trainer = Trainer::new(&step.exercise, step.marking);
            assert_eq!(trainer.hint(), None);
            choose(&mut trainer, mv);
            assert_eq!(
                (trainer.progress(), trainer.hint(), trainer.game()),
                (ExerciseProgress::Missed, Some(right), &step.exercise.game)
            );
        }
    }
}

#[test]
fn a_child_who_cannot_read_the_task_is_shown_the_pit_after_a_while() {
    for step in steps().filter(|step| step.marking == Marking::WhenStuck) {
        let mut trainer = Trainer::new(&step.exercise, step.marking);
        trainer.update(Msg::Tick, Env::default());
        assert_eq!(trainer.hint(), None);
        let now = trainer.next_tick().unwrap();
        trainer.update(
            Msg::Tick,
            Env {
                now,
                ..Env::default()
            },
        );
        assert_eq!(
            (trainer.hint(), trainer.next_tick()),
            (Some(step.exercise.solution[0]), None)
        );
    }
}

#[test]
fn a_lesson_teaches_its_game_with_no_option_changed() {
    for &preset in Preset::ALL {
        let mut rules = lesson(preset.rules())
            .into_iter()
            .map(|step| step.exercise.game.rules());
        assert!(rules.all(|rules| rules == preset.rules()), "{preset:?}");
    }
}
