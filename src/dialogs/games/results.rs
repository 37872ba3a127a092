//! The table of results against the computer.

use mancala_shell::{Results, Shell};
use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

pub fn view(shell: &Shell) -> Html {
    let (text, rows) = (&shell.text, Results::of(shell.progress()).against_computer);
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
                <summary>{t!(text, GamesResults)}{shell.player().map(|player| html! { <small>{shell.name_of(player)}</small> })}</summary>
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
