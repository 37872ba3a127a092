//! A player's ladder, and their score against each of the others.

use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_shell::{FormMsg, Msg, Opponent, PlayersView};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::portrait::{self, Portrait};
use crate::stars;
use crate::view::View;

pub fn view(view: View, players: &PlayersView) -> Html {
    html! {
        <>
            {ladders(view, players)}
            if !players.head_to_head.is_empty() { {head_to_head(view, players)} }
        </>
    }
}

/// That of the player's own game, and the stars of the others.
fn ladders(view: View, players: &PlayersView) -> Html {
    let text = view.text;
    let rung = |level: Level| {
        let is_next = level == players.ladder.next();
        let class = classes!("pictured", "opponent", is_next.then_some("chosen"));
        let begin = FormMsg::QuickGame(players.own_game, Opponent::Computer(level));
        html! {
            <button type="button" {class} onclick={view.send(Msg::Form(begin))}>
                <Portrait {level} /><span>{words::character_name(text, level)}</span>{" "}{stars::view(text, players.ladder.stars(level))}
            </button>
        }
    };
    html! {
        <section class="fields">
            <h3>{words::game_name(text, players.own_game)}</h3>
            <div class="opponents ladder">{for Level::all().map(rung)}</div>
            for &(preset, total) in &players.other_stars {
                <p class="star-count">{Icon::STAR.view()}{words::game_name(text, preset)}{" · "}{t!(text, LadderStars, n = total)}</p>
            }
        </section>
    }
}

fn head_to_head(view: View, players: &PlayersView) -> Html {
    let headings = [
        Key::PlayersAgainst,
        Key::GamesWon,
        Key::GamesDrawn,
        Key::GamesLost,
    ];
    html! {
        <table class="head-to-head">
            <thead><tr>for key in headings { <th scope="col">{view.text.get(key)}</th> }</tr></thead>
            <tbody>
                for &(rival, results) in &players.head_to_head {
                    <tr>
                        <th scope="row"><span>{portrait::of_player(rival, Mood::Calm)}<bdi>{players.people.name_of(rival)}</bdi></span></th>
                        <td>{results.won}</td><td>{results.drawn}</td><td>{results.lost}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
