//! The table of results against the computer.

use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View) -> Html {
    let text = view.text;
    let people = view.shell.people();
    let rows = people.results().against_computer;
    let headings = [
        Key::NewGame,
        Key::GamesLevel,
        Key::GamesWon,
        Key::GamesDrawn,
        Key::GamesLost,
    ];
    html! {
        if !rows.is_empty() {
            <details>
                <summary>{t!(text, GamesResults)}{people.holder().map(|player| html! { <small>{people.name_of(player)}</small> })}</summary>
                <table>
                    <thead><tr>for key in headings { <th scope="col">{text.get(key)}</th> }</tr></thead>
                    <tbody>
                        for ((preset, seat), score) in rows {
                            <tr>
                                <th scope="row">{words::game_name(text, preset)}</th>
                                <td>{seat.to_string()}</td>
                                <td>{score.won}</td><td>{score.drawn}</td><td>{score.lost}</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </details>
        }
    }
}
