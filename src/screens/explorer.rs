//! The tab with what was played here in My games, and what is proved of each move.

use mancala_library::Visit;
use mancala_play::Machine;
use mancala_protocol::Score;
use mancala_shell::{ExplorerView, MoveResults, Msg, Row, StudyMsg};
use mancala_study::{Analysis, AnalysisMsg};
use mancala_table::{Button, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::dialogs::games::rows::Line;
use crate::view::View;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let text = view.text;
    let (moves, visits, has_more) = match view.shell.explorer_view() {
        ExplorerView::Found {
            moves,
            visits,
            has_more,
        } => (moves, visits, has_more),
        ExplorerView::Working(done, all) => {
            let label = t!(text, GamesSearching);
            return html! { <progress value={done.to_string()} max={all.to_string()} aria-label={label} /> };
        }
    };
    let rows = moves.iter().filter_map(|it| move_row(view, analysis, it));
    let rows = Vec::from_iter(rows);
    let mut headings = vec![Key::ExplorerMove, Key::ExplorerGames, Key::ExplorerResults];
    if has_values(analysis) {
        headings.push(Key::ExplorerValue);
    }
    html! {
        <>
            if !rows.is_empty() {
                <table class="explorer">
                    <caption class="aside">{t!(text, ExplorerAbout)}</caption>
                    <thead>
                        <tr>
                            for key in headings {
                                <th scope="col">{text.get(key)}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>{for rows}</tbody>
                </table>
            }
            if visits.is_empty() { <p class="aside">{t!(text, ExplorerNone)}</p> }
            <ul class="games">{for visits.iter().map(|visit| game_row(view, visit))}</ul>
            if has_more { {view.button(Key::GamesMore, Msg::Study(StudyMsg::MoreGames))} }
        </>
    }
}

fn has_values(analysis: &Analysis) -> bool {
    analysis.evaluation().lines.iter().any(|line| line.exact)
}

/// A move is listed if it has games, or a value that is proved.
fn move_row(view: View, analysis: &Analysis, results: &MoveResults) -> Option<Html> {
    let game = analysis.game();
    let line = analysis.evaluation().line_of(results.mv);
    let proved = line.filter(|line| line.exact);
    if results.games == 0 && proved.is_none() {
        return None;
    }
    let value = proved.map(|line| words::score(view.text, Score::of(line), &game.position()));
    let name = words::move_names(game, &[results.mv]).concat();
    let play = Msg::Analysis(AnalysisMsg::Follow(vec![results.mv]));
    Some(html! {
        <tr key={name.clone()}>
            <th scope="row">{Button::new(name.clone(), view.send(play))}</th>
            <td>{results.games}</td>
            <td>{bar(results)}</td>
            if has_values(analysis) { <td>{value}</td> }
        </tr>
    })
}

fn bar(results: &MoveResults) -> Html {
    let &MoveResults {
        won, drawn, lost, ..
    } = results;
    let finished = won + drawn + lost;
    if finished == 0 {
        return Html::default();
    }
    let part = |class: &'static str, end: usize| html! { <rect {class} width={end.to_string()} height="1" /> };
    html! {
        <>
            {format!("{won} · {drawn} · {lost}")}
            <svg viewBox={format!("0 0 {finished} 1")} preserveAspectRatio="none" aria-hidden="true">
                {part("lost", finished)}{part("drawn", won + drawn)}{part("won", won)}
            </svg>
        </>
    }
}

fn game_row(view: View, visit: &Visit) -> Html {
    let key = visit.game.key().to_string();
    let show = Msg::Study(StudyMsg::ShowGame(key.clone(), visit.index));
    let row = Row::Game {
        game: visit.game.clone(),
        collection_name: None,
    };
    let line = Line::of(view, &row).with_only(view.button(Key::GamesReplay, show));
    line.view(view, key, false)
}
