//! The animation always ends on the committed position, with every seed accounted for.

use mancala_games::{Game, Rules, Variant};
use mancala_play::{Animation, Env, PlayedBy};
use mancala_record::Step;

#[test]
fn every_rule_set_is_shown_truly_and_the_same_after_a_reload() {
    for rules in Rules::all().into_iter().filter(|rules| rules.seeds() == 4) {
        let mut game = Game::new(rules);
        let mut animation = Animation::new(&game);
        while let Some(mv) = game.legal_moves().cycle().nth(game.moves().len() * 7 % 11) {
            animation
                .play(&mut game, Step::Move(mv), PlayedBy::Viewer, Env::default())
                .unwrap();
            let mut shown = animation.frame().from.clone();
            while let Some(time) = animation.next_change() {
                assert_eq!(
                    animation.frame().from,
                    shown,
                    "no seed jumps between frames"
                );
                shown = animation.frame().to.clone();
                animation.advance(time);
            }
            for hole in rules.layout().holes() {
                assert_eq!(animation.frame().count(hole), game.position().seeds(hole));
            }
        }
        assert_eq!(Animation::new(&game).frame(), animation.frame(), "{rules}");
    }
}
