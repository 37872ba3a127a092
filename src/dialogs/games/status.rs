//! What the last action in "My games" or with a backup came to.

use mancala_library::Restored;
use mancala_shell::{ImportFault, ImportMsg, ListMsg, ListStatus, Msg};
use mancala_table::Explain;
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

/// `undoable` is the id of a deletion that may be undone.
pub fn view(view: View, undoable: Option<&String>) -> Html {
    let activity = view.shell.activity();
    let mut status = activity
        .status
        .as_ref()
        .map(|status| sentence(view.text, status));
    let control = if let Some(percent) = activity.import_percent {
        status = None;
        let cancel = Msg::Import(ImportMsg::Cancel);
        Some(view.progress(Key::ImportWorking, (percent, 100), cancel))
    } else if let Some(progress) = activity.export_progress {
        let cancel = Msg::List(ListMsg::CancelExport);
        Some(view.progress(Key::ExportTitle, progress, cancel))
    } else if let Some(id) = undoable {
        let undelete = Msg::List(ListMsg::Undelete(id.clone()));
        Some(view.button(Key::GamesUndelete, undelete).into())
    } else {
        None
    };
    let is_told = status.is_some() || control.is_some();
    html! {
        <div class={classes!("row", "outcome", is_told.then_some("told"))}>
            <p role="status">{status}</p>
            {control}
        </div>
    }
}

fn sentence(text: &Text, status: &ListStatus) -> String {
    match status {
        &ListStatus::Deleted {
            games,
            changes_results,
        } => {
            let mut sentences = vec![t!(text, GamesDeleted, n = games)];
            if changes_results {
                sentences.push(t!(text, GamesResultsChanged));
            }
            sentences.join(" ")
        }
        ListStatus::Undeleted(games) => t!(text, GamesUndeleted, n = games),
        ListStatus::BinEmptied => t!(text, GamesBinEmptied),
        ListStatus::Imported(games) => t!(text, GamesImported, n = games),
        ListStatus::Restored(restored) => brought(text, *restored),
        ListStatus::Saving => t!(text, GamesSaving),
        &ListStatus::Exported {
            games,
            unreadable,
            files,
        } => {
            let mut sentences = vec![t!(text, GamesExported, n = games)];
            if files > 1 {
                sentences.push(t!(text, GamesInFiles, n = files));
            }
            if unreadable > 0 {
                sentences.push(t!(text, GamesLeftOut, n = unreadable));
            }
            sentences.join(" ")
        }
        ListStatus::ExportFailed(failure) => {
            t!(text, GamesNotExported, cause = failure.explain(text))
        }
        ListStatus::BackedUp => t!(text, GamesBackedUp),
        ListStatus::FileRefused(ImportFault::Refused(reason)) => {
            t!(text, GamesNotABackup, cause = reason.explain(text))
        }
        ListStatus::FileRefused(ImportFault::Unreadable(failure)) => {
            t!(text, ImportUnreadable, cause = failure.explain(text))
        }
        ListStatus::CannotOpen(error) => t!(text, AnalysisRefused, cause = error.explain(text)),
        ListStatus::HiddenMove => t!(text, NoticeHiddenMove),
        ListStatus::FairPlay => t!(text, MatchNoAnalysis),
        ListStatus::Failed(failure) => t!(text, GamesFailed, cause = failure.detail),
    }
}

fn brought(text: &Text, restored: Restored) -> String {
    let has_only_others = restored.new_games == 0 && restored != Restored::default();
    let mut sentences = vec![if has_only_others {
        t!(text, GamesRestoredOther)
    } else {
        t!(text, GamesRestored, n = restored.new_games)
    }];
    for (count, key) in [
        (restored.updated_games, Key::GamesRestoredLater),
        (restored.forked_games, Key::GamesRestoredForked),
        (restored.unreadable_games, Key::GamesRestoredUnreadable),
        (restored.players, Key::GamesRestoredPlayers),
        (restored.lessons, Key::GamesRestoredLessons),
        (restored.puzzles, Key::GamesRestoredPuzzles),
        (restored.training, Key::GamesRestoredTraining),
        (restored.renamed, Key::GamesRestoredRenamed),
        (restored.settings.into(), Key::GamesRestoredSettings),
        (
            restored.replaced_our_rules.into(),
            Key::GamesRestoredOurRules,
        ),
    ] {
        if count > 0 {
            sentences.push(text.with(key, &[("n", &count)]));
        }
    }
    sentences.join(" ")
}
