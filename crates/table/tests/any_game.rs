//! A game that the board has never heard of is drawn, and played by the search.

#[path = "../../../tests/toy/game.rs"]
mod toy;

use std::rc::Rc;

use mancala_engine::{Engine, Goal, Limits};
use mancala_play::TableView;
use mancala_rules::{Game, Position, Variant};
use mancala_table::Board;
use mancala_text::Text;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
struct Props {
    position: Position,
}

#[component]
fn Drawing(Props { position }: &Props) -> Html {
    html! { <Board view={Rc::new(TableView::still(*position))} text={Text::default()} size={(1200.0, 500.0)} on_input={Callback::noop()} /> }
}

/// The value of each attribute of this name.
fn attributes<'a>(html: &'a str, name: &str) -> Vec<&'a str> {
    let marker = format!(" {name}=\"");
    html.split(&marker)
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap())
        .collect()
}

#[test]
fn the_board_draws_each_position_of_a_toy_game_that_the_search_plays() {
    let (mut game, mut engine) = (Game::of_variant(toy::Toy), Engine::with_hash(1));
    while game.outcome().is_none() {
        let search = engine
            .search_plain(&game, Goal::Analyse(Limits::depth(2)))
            .unwrap();
        game.play(engine.finish(search, &|| 0.0).lines[0].moves[0])
            .unwrap();

        let position = game.position();
        let html = futures::executor::block_on(
            yew::LocalServerRenderer::<Drawing>::with_props(Props { position }).render(),
        );
        assert_eq!(attributes(&html, "data-pit").concat(), "ABCDEFGHIabcdefghi");
        assert_eq!(attributes(&html, "data-seed").len(), 162);
        for pit in toy::Toy.layout().pits() {
            let label = attributes(&html, "aria-label")
                .into_iter()
                .find(|label| label.starts_with(&format!("Pit {pit},")));
            assert!(
                label
                    .unwrap()
                    .contains(&format!(": {} seed", position.pit(pit)))
            );
        }
        let view_box: Vec<f32> = attributes(&html, "viewBox")[0]
            .split(' ')
            .map(|number| number.parse().unwrap())
            .collect();
        let seeds = html.split("<use ").skip(1);
        let mut places = seeds.map(|seed| attributes(seed, "x")[0].parse::<f32>().unwrap());
        assert!(
            places.all(|x| (view_box[0]..view_box[0] + view_box[2]).contains(&x)),
            "a seed is off the board"
        );
    }
}
