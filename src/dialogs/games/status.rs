//! What the last action in "My games" came to.

use mancala_shell::{ListMsg, ListStatus, Msg, Restored};
use mancala_table::Explain;
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View) -> Html {
    let list = &view.shell.list;
    let status = match view.shell.library.unwritten() {
        0 => list
            .status
            .as_ref()
            .map(|status| sentence(view.text, status)),
        _ => Some(t!(view.text, GamesSaving)),
    };
    let is_told = status.is_some() || list.can_undelete() || list.export.is_some();
    html! {
        <div class={classes!("row", "outcome", is_told.then_some("told"))}>
            <p role="status">{status}</p>
            if let Some(export) = &list.export {
                {view.progress(Key::ExportTitle, export.progress(), Msg::List(ListMsg::CancelExport))}
            } else if list.can_undelete() {
                {view.button(Key::GamesUndelete, Msg::List(ListMsg::Undelete))}
            }
        </div>
    }
}

fn sentence(text: &Text, status: &ListStatus) -> String {
    match status {
        ListStatus::Deleted(games) => t!(text, GamesDeleted, n = games),
        ListStatus::Undeleted(games) => t!(text, GamesUndeleted, n = games),
        ListStatus::Imported(games) => t!(text, GamesImported, n = games),
        ListStatus::Exported {
            games,
            unreadable: 0,
        } => t!(text, GamesExported, n = games),
        ListStatus::Exported { games, unreadable } => {
            t!(text, GamesExported, n = games) + " " + &t!(text, GamesLeftOut, n = unreadable)
        }
        ListStatus::BackedUp => t!(text, GamesBackedUp),
        ListStatus::Restored(restored) => brought(text, *restored),
        ListStatus::NotABackup(error) => t!(text, GamesNotABackup, cause = error.explain(text)),
        ListStatus::CannotOpen(error) => t!(text, AnalysisRefused, cause = error.explain(text)),
        ListStatus::FairPlay => t!(text, MatchNoAnalysis),
        ListStatus::Unreadable(failure) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
        ListStatus::Failed(failure) => t!(text, GamesFailed, cause = failure.detail),
    }
}

fn brought(text: &Text, restored: Restored) -> String {
    let others = [
        (restored.later_games, Key::GamesRestoredLater),
        (restored.forked_games, Key::GamesRestoredForked),
        (restored.unreadable_games, Key::GamesRestoredUnreadable),
        (restored.players, Key::GamesRestoredPlayers),
        (restored.lessons, Key::GamesRestoredLessons),
        (restored.puzzles, Key::GamesRestoredPuzzles),
        (restored.settings.into(), Key::GamesRestoredSettings),
    ];
    let games = match restored.new_games {
        0 if restored != Restored::default() => t!(text, GamesRestoredOther),
        games => t!(text, GamesRestored, n = games),
    };
    let others = others.into_iter().filter(|&(count, _)| count > 0);
    others.fold(games, |all, (count, key)| {
        all + " " + &text.with(key, &[("n", &count)])
    })
}
