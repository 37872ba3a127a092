//! The table of results against the computer.

use mancala_shell::Results;
use mancala_table::words;
use mancala_text::{Key, Text, t};
use yew::prelude::*;

pub fn view(text: &Text, Results(rows): Results) -> Html {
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
                <summary>{t!(text, GamesResults)}</summary>
                <table>
                    <thead><tr>for key in headings { <th scope="col">{text.get(key)}</th> }</tr></thead>
                    <tbody>
                        for ((preset, seat), counts) in rows {
                            <tr>
                                <th scope="row">{words::game_name(text, preset)}</th>
                                <td>{seat.to_string()}</td>
                                for count in counts { <td>{count}</td> }
                            </tr>
                        }
                    </tbody>
                </table>
            </details>
        }
    }
}
