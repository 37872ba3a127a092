//! The tab with the graph of the game and the moves that cost most.

use mancala_play::Machine;
use mancala_protocol::SEED;
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg, Mistake, Review};
use mancala_table::words::{self, Narrator};
use mancala_text::{Args, Key, t};
use yew::prelude::*;

use crate::forms::input_of;
use crate::view::View;

/// The graph reaches at least this many seeds each way, so that a close game looks close.
const LEAST_REACH: i32 = 6;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let (text, main) = (view.text, analysis.main_game());
    let start = view.button(Key::ReviewStart, Msg::Analysis(AnalysisMsg::Review));
    let start = start.class("primary").enabled(!main.moves().is_empty());
    let has_moves = |review: &&Review| !review.game().moves().is_empty();
    let Some(review) = analysis.review.as_ref().filter(has_moves) else {
        return html! { <><p role="status">{t!(text, ReviewAbout)}</p>{start}</> };
    };
    let mistakes = review.costliest();
    let status = match (review.is_complete(), mistakes.is_empty()) {
        (false, _) => Key::ReviewWorking,
        (true, true) => Key::ReviewFlawless,
        (true, false) => Key::ReviewDone,
    };
    html! {
        <>
            {graph(view, analysis, review, &mistakes)}
            <p class="aside" role="status">{text.get(status)}</p>
            if review.is_complete() {
                if !mistakes.is_empty() { <h2>{t!(text, ReviewCostliest)}</h2> }
                {for mistakes.iter().map(|one| mistake(view, analysis, review, one))}
                if main.moves() != review.game().moves() { {start} }
            } else {
                {view.progress(status, review.progress(), Msg::Analysis(AnalysisMsg::CancelReview))}
            }
        </>
    }
}

fn mistake(view: View, analysis: &Analysis, review: &Review, mistake: &Mistake) -> Html {
    let (text, before) = (view.text, review.game_after(mistake.index));
    let name = |mv| words::move_names(&before, &[mv]).concat();
    let played: Args = &[("n", &mistake.round), ("move", &name(mistake.played))];
    let title =
        Narrator::new(text, &analysis.names()).about(mistake.side, Key::ReviewPlayed, played);
    let (seeds, better) = (mistake.cost.seeds(), name(mistake.better));
    let cost = match mistake.cost.exact {
        true => t!(text, ReviewCost, seeds = seeds, move = better),
        false => t!(text, ReviewCostAbout, seeds = seeds, move = better),
    };
    let chosen = before.moves() == analysis.game().moves();
    html! {
        <div class={classes!("mistake", chosen.then_some("chosen"))}>
            {view.tile(title, cost, false, Msg::Analysis(AnalysisMsg::GoToReviewed(mistake.index)))}
            if chosen { {view.button(Key::ReviewTryAgain, Msg::PlayFrom(before)).class("primary")} }
        </div>
    }
}

/// The expected margin of the player at the bottom, under a slider that steps through the game.
fn graph(view: View, analysis: &Analysis, review: &Review, mistakes: &[Mistake]) -> Html {
    let (text, near, moves) = (view.text, analysis.bottom, review.game().moves());
    let margins = review.margins();
    let leads = margins.iter().map(|(_, score)| score.value.abs() / SEED);
    let reach = leads.fold(LEAST_REACH - 1, i32::max) + 1;
    let (mut line, mut dots) = (String::new(), String::new());
    for &(count, score) in &margins {
        let point = format!(" {count} {}", -score.seen_by(near).value);
        if mistakes.iter().any(|mistake| mistake.index == count) {
            dots += &format!("M{point}h0");
        }
        line += &point;
    }
    let first = margins.last().map_or(0, |margin| margin.0);
    let (last, height) = (moves.len(), reach * SEED);
    let pairs = moves.iter().zip(analysis.game().moves());
    let here = pairs.take_while(|(a, b)| a == b).count();
    let score = margins.iter().find(|margin| margin.0 == here);
    let score = score.map(|margin| words::score(text, margin.1.seen_by(near)));
    let go = |event| AnalysisMsg::GoToReviewed(input_of(&event).value_as_number() as usize);
    let oninput = view.on.reform(Msg::Analysis).reform(go);
    let name = |side| Narrator::new(text, &analysis.names()).name(side);
    let ahead = |side| Narrator::new(text, &analysis.names()).about(side, Key::ReviewAhead, &[]);
    html! {
        <div class="graph">
            <svg viewBox={format!("0 -{height} {last} {}", 2 * height)} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("M{last} 0{line} {first} 0z")} />
                <path class="axis" d={format!("M0 0H{last}")} />
                <path class="cursor" d={format!("M{here} -{height}V{height}")} />
                <path class="curve" d={(!line.is_empty()).then(|| format!("M{line}"))} />
                <path class="slips" d={dots} />
            </svg>
            <p class="ahead">{format!("▲ {}", ahead(near))}</p>
            <p class="behind">{format!("▼ {}", ahead(near.opponent()))}</p>
            <input type="range" min="0" max={last.to_string()} value={here.to_string()} {oninput}
                aria-label={t!(text, ReviewGraph, name = name(near))}
                aria-valuetext={t!(text, ReviewPoint, n = here, score = score.unwrap_or_default())} />
        </div>
    }
}
