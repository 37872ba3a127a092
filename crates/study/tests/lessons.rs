//! Each step of each lesson shows what it says.

use mancala_rules::{Event, Game, Hole, Move, Preset, Reason, Side};
use mancala_study::{Idea, Stage, lesson};

/// Whether moves with these events, which led to `game`, show an idea.
fn shows(idea: Idea, events: &[Event], game: &Game) -> bool {
    let count = |test: fn(&Event) -> bool| events.iter().filter(|event| test(event)).count();
    let captures = count(|event| matches!(event, Event::Capture(..)));
    let relays = count(|event| matches!(event, Event::Relay(_)));
    let banks = events.contains(&Event::Drop(Hole::Store(Side::South)));
    let crosses = count(|e| matches!(e, Event::Drop(Hole::Pit(p)) if p.side() == Side::North)) > 0;
    let free_turn = events.contains(&Event::FreeTurn);
    let won_by = game
        .outcome()
        .filter(|end| end.winner() == Some(Side::South));
    let won_by = won_by.map(|end| end.reason());
    match idea {
        Idea::SowToStore => banks && crosses && relays + captures == 0 && !free_turn,
        Idea::FreeTurn => free_turn,
        Idea::Capture => captures == 2,
        Idea::LoneCapture | Idea::Harvest => captures == 1,
        Idea::OptionalChain => relays == 1 && game.moves().contains(&Move::SowOn),
        Idea::ForcedChain => relays == 1 && !free_turn,
        Idea::ChainToStore => relays > 0 && free_turn,
        Idea::EmptyRow => won_by == Some(Reason::EmptyRow),
        Idea::SowRound => crosses && !banks && captures == 0,
        Idea::ChainedHarvest => captures == 3,
        Idea::SkipOrigin => count(|event| matches!(event, Event::SkipOrigin(_))) == 1,
        Idea::Starvation => won_by == Some(Reason::Starvation),
        Idea::Feed => game.rules().must_feed(&game.start()) && crosses,
        Idea::GrandSlam => events.contains(&Event::GrandSlamSpared),
        Idea::Stalemate => won_by == Some(Reason::Stalemate),
    }
}

#[test]
fn each_solution_shows_its_idea() {
    for step in Preset::ALL.iter().flat_map(|&preset| lesson(preset)) {
        let mut exercise = step.exercise().unwrap();
        let mut events = Vec::new();
        while let Stage::Find(mv) | Stage::Reply(mv) = exercise.stage() {
            exercise.play(mv, &mut events).unwrap();
        }
        assert_eq!(exercise.stage(), Stage::Solved);
        assert!(
            shows(step.idea, &events, exercise.game()),
            "{step:?}: {events:?}"
        );
    }
}

#[test]
fn where_no_pit_is_marked_no_other_move_would_do() {
    let steps = Preset::ALL.iter().flat_map(|&preset| lesson(preset));
    for step in steps.filter(|step| !step.guided) {
        let mut exercise = step.exercise().unwrap();
        let right = exercise.stage();
        for mv in exercise
            .game()
            .legal_moves()
            .filter(|&mv| Stage::Find(mv) != right)
        {
            let mut events = Vec::new();
            exercise.play(mv, &mut events).unwrap();
            assert_eq!(exercise.stage(), Stage::Missed);
            assert!(
                !shows(step.idea, &events, exercise.game()),
                "{step:?}: {mv}"
            );
            exercise.retry();
            assert_eq!(exercise.stage(), right);
        }
    }
}
