//! "My games": resume, replay, delete, back up and restore.

use mancala_platform::device;
use mancala_play::{Name, Sentence};
use mancala_record::{Backup, Save};
use mancala_shell::{ListMsg, ListStatus, Msg, Results, StoredGame};
use mancala_table::words::{self, Narrator};
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::forms::file_button;
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, list) = (view.text, &view.shell.list);
    let status = list.status.as_ref().map(|status| match status {
        ListStatus::Deleted => t!(text, GamesDeleted),
        ListStatus::Undeleted => t!(text, GamesUndeleted),
        ListStatus::BackedUp => t!(text, GamesBackedUp),
        ListStatus::Restored(games) => t!(text, GamesRestored, n = games),
        ListStatus::NotABackup(error) => t!(text, GamesNotABackup, cause = error.explain(text)),
        ListStatus::Unreadable(failure) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
        ListStatus::Failed(failure) => t!(text, GamesFailed, cause = failure.detail),
    });
    let on_file = view.on_file(Backup::MAX_BYTES, |text| Msg::List(ListMsg::Restore(text)));
    html! {
        <>
            <div class="sheet-body">
                if let Some(games) = view.shell.library.games() {
                    {results(text, Results::of(games))}
                    if games.is_empty() { <p>{t!(text, GamesNone)}</p> }
                    <ul class="games">{for games.iter().take(list.shown()).map(|game| row(view, game))}</ul>
                    if games.len() > list.shown() { {view.button(Key::GamesMore, Msg::List(ListMsg::More))} }
                }
                if !view.shell.persisted { <p class="aside">{t!(text, NoticeMayBeEvicted)}</p> }
            </div>
            <div class="sheet-foot">
                <div class={classes!("row", "outcome", status.is_some().then_some("told"))}>
                    <p role="status">{status}</p>
                    if !list.deleted.is_empty() { {view.button(Key::GamesUndelete, Msg::List(ListMsg::Undelete))} }
                </div>
                {view.button(Key::GamesBackUp, Msg::List(ListMsg::BackUp))}
                {file_button(t!(text, GamesRestore), Some(".json,application/json"), on_file)}
            </div>
        </>
    }
}

fn row(view: View, game: &StoredGame) -> Html {
    let text = view.text;
    let button =
        |key, msg: fn(String) -> ListMsg| view.button(key, Msg::List(msg(game.key.clone())));
    let date = game
        .saved_at()
        .map(|millis| device::date_text(millis, text.language().tag()));
    let (title, state) = match &game.save {
        Ok(save) => describe(text, save),
        Err(error) => (t!(text, GamesUnreadable), error.explain(text)),
    };
    html! {
        <li key={game.key.as_str()}>
            <div><strong>{title}</strong><span>{state}</span><small>{date}</small></div>
            if game.save.as_ref().is_ok_and(|save| save.game.outcome().is_none()) {
                {button(Key::GamesReplay, ListMsg::Replay).icon(Icon::AGAIN).class("bare")}
                {button(Key::GamesResume, ListMsg::Resume).class("primary")}
            } else if game.save.is_ok() {
                {button(Key::GamesReplay, ListMsg::Replay)}
            }
            {button(Key::GamesDelete, ListMsg::Delete).icon(Icon::DELETE).class("bare")}
        </li>
    }
}

/// Who played what, and how it stands.
fn describe(text: &Text, save: &Save) -> (String, String) {
    let (names, game) = (Name::of(save), &save.game);
    let sides = [save.player_one, save.player_one.opponent()];
    let narrator = Narrator::new(text, &names);
    let [one, two] = sides.map(|side| {
        save.seat(side).level().map_or_else(
            || narrator.name(side),
            |level| words::level_name(text, level),
        )
    });
    let [first, second] = sides.map(|side| game.position().store(side));
    let verdict = match game.outcome() {
        Some(outcome) => narrator.show(&[Sentence::Verdict(outcome)]),
        None => t!(text, GamesUnfinished, n = game.moves().len()),
    };
    let name = words::game_name(text, game.rules().preset());
    let title = t!(text, GamesRow, game = name, one = one, two = two);
    (title, format!("{first} – {second} · {verdict}"))
}

fn results(text: &Text, Results(rows): Results) -> Html {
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
