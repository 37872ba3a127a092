//! One position for each kind of explanation. `crates/lab/tests/explanations.rs` checks thousands more.

use mancala_explain::{Cause, Idea, punishment, why_bad, why_good};
use mancala_protocol::{Line, SEED};
use mancala_rules::{Game, Move, Variant};

fn game(rules: &str, position: &str) -> Game {
    Game::from_text(rules.parse().unwrap(), position).unwrap()
}

fn moves(game: &Game, text: &str) -> Vec<Move> {
    game.rules().parse_moves(text).unwrap()
}

#[test]
fn a_good_move_has_the_idea_that_its_line_shows() {
    for (rules, position, line, idea, seeds) in [
        (
            "kalah",
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S",
            "CF",
            Idea::FreeTurn,
            2,
        ),
        (
            "kalah",
            "1-3-1-2-0-2-2-6-1-3-2-3-4-5-S",
            "B",
            Idea::Capture,
            7,
        ),
        (
            "kalah",
            "1-3-1-2-0-1-2-6-1-3-2-3-4-5-S",
            "FB",
            Idea::Setup,
            7,
        ),
        (
            "kalah",
            "3-3-0-0-2-1-0-3-0-3-0-3-4-5-S",
            "FEF",
            Idea::Clearing,
            3,
        ),
        (
            "kalah",
            "0-0-0-0-0-2-0-1-0-2-0-0-18-13-S",
            "F",
            Idea::Win,
            0,
        ),
        (
            "kalah",
            "1-0-0-0-0-0-1-1-1-1-1-1-9-9-S",
            "A",
            Idea::Forced,
            0,
        ),
        (
            "kalah",
            "1-1-0-0-5-0-1-0-0-0-0-0-9-9-S",
            "E",
            Idea::Rescue,
            5,
        ),
        (
            "oware",
            "2-0-0-4-0-0-0-0-0-0-0-1-20-21-S",
            "A",
            Idea::Rescue,
            3,
        ),
        (
            "oware",
            "3-1-2-1-4-5-1-2-1-4-5-3-8-8-S",
            "E",
            Idea::Sweep,
            7,
        ),
        (
            "oware",
            "0-0-0-3-1-0-1-0-0-0-4-4-18-17-S",
            "EeD",
            Idea::Combination,
            2,
        ),
        (
            "togyzkumalak",
            "2-1-3-1-2-1-2-2-4-4-6-2-5-1-4-3-8-1-55-55-S",
            "I",
            Idea::Tuzdyk,
            3,
        ),
    ] {
        let game = game(rules, position);
        let found = why_good(&game, &moves(&game, line)).unwrap();
        assert_eq!((found.idea, found.seeds), (idea, seeds), "{position}");
    }
}

fn cause(game: &Game, played: &str, best: &str, cost: i32) -> Option<Cause> {
    let line = |text, score| Line {
        moves: moves(game, text),
        score,
        exact: false,
    };
    why_bad(game, &line(played, 0), &line(best, cost * SEED))
}

#[test]
fn a_mistake_misses_a_gain_or_allows_one() {
    let start = game("kalah", "1-3-1-2-0-2-2-6-1-3-2-3-4-5-S");
    let Some(Cause::Missed(missed)) = cause(&start, "A", "B", 8) else {
        panic!("nothing is missed");
    };
    assert_eq!(
        (missed.idea, Move::text(&missed.line)),
        (Idea::Capture, "B".into())
    );

    let start = game("oware", "2-0-0-1-0-0-4-0-0-0-0-1-20-20-S");
    let Some(Cause::Allowed(allowed)) = cause(&start, "Df", "Aa", 6) else {
        panic!("nothing is allowed");
    };
    assert_eq!((allowed.seeds, Move::text(&allowed.line)), (3, "Df".into()));
}

#[test]
fn a_free_turn_that_only_the_mistake_gives_away_is_its_cause() {
    let start = game("mangala", "0-1-0-2-6-0-0-5-1-0-0-0-12-21-S");
    let Some(Cause::Allowed(allowed)) = cause(&start, "EbdDb", "DbBb", 6) else {
        panic!("nothing is allowed");
    };
    assert_eq!(
        (allowed.idea, Move::text(&allowed.line)),
        (Idea::FreeTurn, "Ebd".into())
    );
}

#[test]
fn a_mistake_with_nothing_to_see_has_no_cause() {
    let start = Game::new("kalah".parse().unwrap());
    assert_eq!(cause(&start, "Ba", "Aa", 4), None);
}

#[test]
fn a_wrong_try_is_punished_only_by_what_the_right_move_prevents() {
    let start = game("kalah", "1-1-0-0-5-0-1-0-0-0-0-0-9-9-S");
    let [wrong, right] = ["A", "E"].map(|text| moves(&start, text));
    let found = punishment(&start, wrong[0], &right).unwrap();
    assert_eq!(Move::text(&found.line), "Aa");
    assert_eq!(punishment(&start, right[0], &wrong), None);
}

#[test]
fn nothing_is_said_of_a_choice_that_is_made_unseen() {
    let mut game = Game::new("congkak".parse().unwrap());
    assert_eq!(why_good(&game, &moves(&game, "Aa")), None);
    game.play_text("A").unwrap();
    assert_eq!(why_good(&game, &moves(&game, "a")), None);
}

#[test]
fn waiting_moves_are_not_counted_too_low_where_a_capture_spoils_one_order() {
    let start = game("kalah", "5-0-1-6-6-0-0-5-0-6-5-5-8-1-N");
    let explanation = why_good(&start, &moves(&start, "e"));
    assert_ne!(
        explanation.map(|it| (it.idea, it.seeds)),
        Some((Idea::Squeeze, 1))
    );
}

#[test]
fn a_move_that_only_keeps_two_threats_is_no_fork() {
    let start = game("oware", "1-0-0-0-13-14-0-2-0-0-0-0-11-7-S");
    let idea = why_good(&start, &moves(&start, "A")).map(|it| it.idea);
    assert_ne!(idea, Some(Idea::Fork));
}
