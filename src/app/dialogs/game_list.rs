//! The rows of "My games", and the results that they add up to.

use mancala_record::{Save, Seat, Tally};
use mancala_rules::{Preset, Side};
use mancala_text::Text;
use yew::html::Scope;
use yew::prelude::*;

use super::games::{Games, Msg};
use crate::platform::{StoredGame, device};
use crate::ui::widgets::Button;
use crate::ui::words::{self, Narrator};
use crate::ui::{Icon, errors};

pub fn row(text: &Text, link: &Scope<Games>, index: usize, game: &StoredGame) -> Html {
    let button = |key, msg: fn(usize) -> Msg| {
        Button::new(text.get(key), link.callback(move |()| msg(index)))
    };
    let date = game
        .saved_at()
        .map(|millis| device::date_text(millis, text.language()))
        .unwrap_or_default();
    let (title, state, actions) = match &game.save {
        Ok(save) => {
            let replay = button("games.replay", Msg::Replay);
            let actions = match save.game.outcome() {
                Some(_) => replay.view(),
                None => {
                    html! { <>{replay.icon(Icon::AGAIN).class("bare").view()}{button("games.resume", Msg::Resume).class("primary").view()}</> }
                }
            };
            (title(text, save), state(text, save), actions)
        }
        Err(error) => (
            text.get("games.unreadable"),
            errors::data(text, error),
            Html::default(),
        ),
    };
    html! {
        <li key={game.key.as_str()}>
            <div><strong>{title}</strong><span>{state}</span><small>{date}</small></div>
            {actions}
            {button("games.delete", Msg::Delete).icon(Icon::DELETE).class("bare").view()}
        </li>
    }
}

fn title(text: &Text, save: &Save) -> String {
    let name = |side| {
        save.seat(side).level().map_or_else(
            || Narrator { text, save }.name(side),
            |level| words::level_name(text, level),
        )
    };
    let (one, two) = (name(save.player_one), name(save.player_one.opponent()));
    text.with(
        "games.row",
        &[
            ("game", &words::game_name(text, save.game.rules())),
            ("one", &one),
            ("two", &two),
        ],
    )
}

fn state(text: &Text, save: &Save) -> String {
    let position = save.game.position();
    let score = format!(
        "{} – {}",
        position.store(save.player_one),
        position.store(save.player_one.opponent())
    );
    let verdict = match save.game.outcome() {
        Some(outcome) => Narrator { text, save }.verdict(outcome),
        None => text.count("games.unfinished", save.game.moves().len()),
    };
    format!("{score} · {verdict}")
}

/// Wins, draws and losses against the computer, for each game and level that has been played.
pub fn results(text: &Text, games: &[StoredGame]) -> Option<Html> {
    // The person is counted as South, whichever side they played.
    let mut tallies: Vec<((Preset, Seat), Tally)> = Vec::new();
    for save in games.iter().filter_map(|game| game.save.as_ref().ok()) {
        let (Some(person), Some(outcome)) = (save.lone_human(), save.game.outcome()) else {
            continue;
        };
        let key = (save.game.rules().preset(), save.seat(person.opponent()));
        let index = tallies
            .binary_search_by_key(&key, |tally| tally.0)
            .unwrap_or_else(|index| {
                tallies.insert(index, (key, Tally::default()));
                index
            });
        tallies[index].1.add(outcome.winner().map(|winner| {
            if winner == person {
                Side::South
            } else {
                Side::North
            }
        }));
    }
    let row = |&((preset, seat), tally): &((Preset, Seat), Tally)| {
        html! {
            <tr>
                <th scope="row">{words::game_name(text, preset.rules())}</th>
                <td>{seat.to_string()}</td>
                {for [tally.wins[0], tally.draws, tally.wins[1]].map(|count| html! { <td>{count}</td> })}
            </tr>
        }
    };
    let headings = [
        "new.game",
        "games.level",
        "games.won",
        "games.drawn",
        "games.lost",
    ];
    (!tallies.is_empty()).then(|| {
        html! {
            <details>
                <summary>{text.get("games.results")}</summary>
                <table>
                    <thead><tr>{for headings.map(|key| html! { <th scope="col">{text.get(key)}</th> })}</tr></thead>
                    <tbody>{for tallies.iter().map(row)}</tbody>
                </table>
            </details>
        }
    })
}
