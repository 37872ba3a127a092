//! Prints the empty board that `index.html` shows until the wasm has arrived: flat, and then upright.

use std::rc::Rc;

use mancala_play::TableView;
use mancala_rules::{Position, Rules, Side, Turn, Variant};
use mancala_table::Board;
use mancala_text::Text;
use yew::prelude::*;

#[component]
fn FirstBoard() -> Html {
    let layout = Rules::default().layout();
    let empty = Position::new(layout, Turn::Pick(Side::South), |_| 0).unwrap();
    let view = Rc::new(TableView {
        sun: Some(Side::South),
        ..TableView::still(empty)
    });
    html! {
        for size in [(1100.0, 560.0), (380.0, 560.0)] {
            <Board view={Rc::clone(&view)} text={Text::default()} {size} />
        }
    }
}

fn main() {
    let html = yew::LocalServerRenderer::<FirstBoard>::new()
        .hydratable(false)
        .render();
    println!("{}", futures::executor::block_on(html));
}
