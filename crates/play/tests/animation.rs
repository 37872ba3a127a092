//! The animation always ends on the committed position, with every seed accounted for.

use mancala_play::{Animation, Env, PlayedBy, Sentence};
use mancala_record::{Link, OFFERED, Step};
use mancala_rules::{Game, Rules, Side, Variant};

#[test]
fn every_rule_set_is_shown_truly_and_the_same_after_a_reload() {
    let is_tried = |rules: &Rules| {
        OFFERED.contains(&rules.preset()) && matches!(rules.option("seeds"), None | Some("4"))
    };
    for rules in Rules::all().into_iter().filter(is_tried) {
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

#[test]
fn one_captured_seed_is_called_the_last_seed_only_if_it_is() {
    for (capture, facing, caption) in [
        ("always", 0, Sentence::CapturesLastSeed(Side::South)),
        (
            "seed-stays",
            1,
            Sentence::Captures(Side::South, 1, "empty-pit"),
        ),
    ] {
        let position = format!("1-0-2-2-2-2-2-2-2-2-{facing}-2-0-0-S");
        let link = Link::parse(&format!(
            "rules=kalah,capture={capture}&position={position}"
        ));
        let mut game = link.unwrap().game;
        let step = Step::Move(game.parse_move("A").unwrap());
        let mut animation = Animation::new(&game);
        animation
            .play(&mut game, step, PlayedBy::Viewer, Env::default())
            .unwrap();
        animation.advance(f64::MAX);
        assert_eq!(animation.frame().caption, Some(caption));
    }
}
