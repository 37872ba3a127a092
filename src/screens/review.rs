//! The tab with the graph of the game and the moves that cost most.

use mancala_play::Machine;
use mancala_protocol::{SEED, Score};
use mancala_rules::Side;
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
    let text = view.text;
    let main = analysis.main_game();
    let start = view.button(Key::ReviewStart, Msg::Analysis(AnalysisMsg::Review));
    let start = start.class("primary").enabled(!main.moves().is_empty());
    let review = match analysis.review() {
        Some(review) if !review.game().moves().is_empty() => review,
        _ => return html! { <><p role="status">{t!(text, ReviewAbout)}</p>{start}</> },
    };

    let mistakes = review.costliest();
    let status = if !review.is_complete() {
        Key::ReviewWorking
    } else if mistakes.is_empty() {
        Key::ReviewFlawless
    } else {
        Key::ReviewDone
    };
    let is_outdated = main.moves() != review.game().moves();
    html! {
        <>
            {graph(view, analysis, review, &mistakes)}
            <p class="aside" role="status">{text.get(status)}</p>
            if review.is_complete() {
                if !mistakes.is_empty() { <h2>{t!(text, ReviewCostliest)}</h2> }
                {for mistakes.iter().map(|mistake| mistake_tile(view, analysis, review, mistake))}
                if is_outdated { {start} }
            } else {
                {view.progress(status, review.progress(), Msg::Analysis(AnalysisMsg::CancelReview))}
            }
        </>
    }
}

fn mistake_tile(view: View, analysis: &Analysis, review: &Review, mistake: &Mistake) -> Html {
    let text = view.text;
    let game_before = review.game_after(mistake.index);
    let move_name = |mv| words::move_names(&game_before, &[mv]).concat();

    let names = analysis.names();
    let played: Args = &[("n", &mistake.round), ("move", &move_name(mistake.played))];
    let title = Narrator::new(text, &names).about(mistake.side, Key::ReviewPlayed, played);

    let seeds = mistake.cost.seeds();
    let better = move_name(mistake.better);
    let position = game_before.position();
    let cost = if !position.layout().has_stores() {
        let from = words::score(text, mistake.best, &position);
        let to = words::score(text, mistake.played_score(), &position);
        t!(text, ReviewCostChance, from = from, to = to, move = better)
    } else if mistake.cost.exact {
        t!(text, ReviewCost, seeds = seeds, move = better)
    } else {
        t!(text, ReviewCostAbout, seeds = seeds, move = better)
    };

    let is_on_board = game_before.moves() == analysis.game().moves();
    let go_there = Msg::Analysis(AnalysisMsg::GoToReviewed(mistake.index));
    html! {
        <div class={classes!("mistake", is_on_board.then_some("chosen"))}>
            {view.tile(title, cost, false, go_there)}
            if is_on_board { {view.button(Key::ReviewTryAgain, Msg::PlayFrom(game_before)).class("primary")} }
        </div>
    }
}

/// The expected margin of the player at the bottom, under a slider that steps through the game.
fn graph(view: View, analysis: &Analysis, review: &Review, mistakes: &[Mistake]) -> Html {
    let text = view.text;
    let near = analysis.bottom();
    let names = analysis.names();
    let narrator = Narrator::new(text, &names);
    let is_ahead = |side| narrator.about(side, Key::ReviewAhead, &[]);

    let margins = margins_of(review, near);
    let start = review.game().start();
    let moves = review.game().moves();
    let pairs = moves.iter().zip(analysis.game().moves());
    let moves_on_board = pairs.take_while(|(a, b)| a == b).count();
    let score_on_board = match margins.iter().find(|(count, _)| *count == moves_on_board) {
        Some(&(_, score)) => words::score(text, score, &start),
        None => String::new(),
    };
    let point = if start.layout().has_stores() {
        Key::ReviewPoint
    } else {
        Key::ReviewPointChance
    };
    let oninput = view.on.reform(|event| {
        let count = input_of(&event).value_as_number() as usize;
        Msg::Analysis(AnalysisMsg::GoToReviewed(count))
    });
    html! {
        <div class="graph">
            {curve(&margins, mistakes, moves.len(), moves_on_board)}
            <p class="ahead">{format!("▲ {}", is_ahead(near))}</p>
            <p class="behind">{format!("▼ {}", is_ahead(near.opponent()))}</p>
            <input type="range" min="0" max={moves.len().to_string()} value={moves_on_board.to_string()} {oninput}
                aria-label={t!(text, ReviewGraph, name = narrator.name(near))}
                aria-valuetext={text.with(point, &[("n", &moves_on_board), ("score", &score_on_board)])} />
        </div>
    }
}

/// The expected margin of `side` after each count of moves that has been reviewed, the last first.
fn margins_of(review: &Review, side: Side) -> Vec<(usize, Score)> {
    let mut margins = review.margins();
    for (_, score) in &mut margins {
        *score = score.seen_by(side);
    }
    margins
}

/// The drawing is one unit wide for each move, and its height is in the units of a score.
fn curve(margins: &[(usize, Score)], mistakes: &[Mistake], width: usize, cursor: usize) -> Html {
    let mut reach = LEAST_REACH;
    let mut points = String::new();
    let mut dots = String::new();
    for &(count, score) in margins {
        reach = reach.max(score.value.abs() / SEED + 1);
        let point = format!(" {count} {}", -score.value);
        if mistakes.iter().any(|mistake| mistake.index == count) {
            dots += &format!("M{point}h0");
        }
        points += &point;
    }
    let top = reach * SEED;
    let earliest = margins.last().map_or(0, |&(count, _)| count);
    html! {
        <svg viewBox={format!("0 -{top} {width} {}", 2 * top)} preserveAspectRatio="none" aria-hidden="true">
            <path class="area" d={format!("M{width} 0{points} {earliest} 0z")} />
            <path class="axis" d={format!("M0 0H{width}")} />
            <path class="cursor" d={format!("M{cursor} -{top}V{top}")} />
            <path class="curve" d={(!points.is_empty()).then(|| format!("M{points}"))} />
            <path class="slips" d={dots} />
        </svg>
    }
}
