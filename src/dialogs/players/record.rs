//! A player's ladder, and their score against each of the others.

use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_record::Profile;
use mancala_shell::{Ladder, Msg, Opponent, Results};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::portrait::{self, Portrait};
use crate::stars;
use crate::view::View;

pub fn view(view: View) -> Html {
    let results = Results::of(view.shell.progress());
    html! { <>{ladders(view, &results)}{head_to_head(view, &results)}</> }
}

/// That of the player's own game, and the stars of the others.
fn ladders(view: View, results: &Results) -> Html {
    let (text, own) = (view.text, view.shell.own_game());
    let ladder_of = |preset| Ladder::of(view.shell.progress(), results, preset);
    let ladder = ladder_of(own);
    let rung = |&(level, earned): &(Level, u8)| {
        let class = classes!(
            "pictured",
            "opponent",
            (level == ladder.next()).then_some("chosen")
        );
        html! {
            <button type="button" {class} onclick={view.send(Msg::QuickGame(own, Opponent::Computer(level)))}>
                <Portrait {level} /><span>{words::character_name(text, level)}</span>{" "}{stars::view(text, earned)}
            </button>
        }
    };
    let others = view
        .shell
        .games_in_order()
        .into_iter()
        .filter(|&preset| preset != own);
    let others = others.map(|preset| (preset, ladder_of(preset).total()));
    html! {
        <section class="fields">
            <h3>{words::game_name(text, own)}</h3>
            <div class="opponents ladder">{for ladder.0.iter().map(rung)}</div>
            for (preset, total) in others.filter(|other| other.1 > 0) {
                <p class="star-count">{Icon::STAR.view()}{words::game_name(text, preset)}{" · "}{t!(text, LadderStars, n = total)}</p>
            }
        </section>
    }
}

fn head_to_head(view: View, results: &Results) -> Html {
    let (text, shell) = (view.text, view.shell);
    let row = |rival: &Profile| {
        let score = (results.against_players.get(&rival.id).copied()).unwrap_or_default();
        html! {
            <tr>
                <th scope="row"><span>{portrait::of_player(rival, Mood::Calm)}<bdi>{shell.name_of(rival)}</bdi></span></th>
                <td>{score.won}</td><td>{score.drawn}</td><td>{score.lost}</td>
            </tr>
        }
    };
    let rivals = (shell.library.players()).filter(|&player| Some(player) != shell.player());
    let rows = Vec::from_iter(rivals.map(row));
    let headings = [
        Key::PlayersAgainst,
        Key::GamesWon,
        Key::GamesDrawn,
        Key::GamesLost,
    ];
    html! {
        if !rows.is_empty() {
            <table class="head-to-head">
                <thead><tr>for key in headings { <th scope="col">{text.get(key)}</th> }</tr></thead>
                <tbody>{for rows}</tbody>
            </table>
        }
    }
}
