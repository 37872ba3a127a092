//! The animation always ends on the committed position, with every seed accounted for.

use mancala_play::{Pace, Preview, Stage};
use mancala_record::Step;
use mancala_rules::{Game, Hole, Move, Preset, Rules, Side};

#[test]
fn every_rule_set_is_shown_truly_and_the_same_after_a_reload() {
    for rules in Rules::all().into_iter().filter(|rules| rules.seeds() == 4) {
        let mut game = Game::new(rules);
        let mut stage = Stage::new(&game);
        while let Some(mv) = game.legal_moves().cycle().nth(game.moves().len() * 7 % 11) {
            stage
                .play(&mut game, Step::Move(mv), Pace::default(), false, 0.0)
                .unwrap();
            let mut shown = stage.frame().from.clone();
            while let Some(time) = stage.next_change() {
                assert_eq!(stage.frame().from, shown, "no seed jumps between frames");
                shown = stage.frame().to.clone();
                stage.advance(time);
            }
            for hole in Hole::all() {
                assert_eq!(stage.frame().count(hole), game.position().seeds(hole));
            }
        }
        assert_eq!(Stage::new(&game).frame(), stage.frame(), "{rules}");
    }
}

#[test]
fn a_preview_tells_where_seeds_fall_and_what_they_win() {
    let position = "0-0-3-6-0-0-5-1-1-1-1-1-14-15-S".parse().unwrap();
    let preview = |rules: Preset, letter| {
        Preview::of(rules.rules(), &position, Move::from_letter(letter).unwrap())
    };
    let capture = preview(Preset::Kalah, 'C').unwrap();
    assert_eq!(
        (capture.drops.len(), capture.captured.len(), capture.gain),
        (3, 2, 6)
    );
    assert_eq!(
        preview(Preset::Kalah, 'D').unwrap().drops[2],
        Hole::Store(Side::South)
    );
    assert!(preview(Preset::Avalanche, 'D').unwrap().relays > 0);
    assert!(preview(Preset::Kalah, 'A').is_err());
}
