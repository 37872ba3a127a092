//! The tab with the graph of the game and the moves that cost most.

use mancala_explain::Cause;
use mancala_play::{Machine, Name};
use mancala_protocol::{SEED, Score};
use mancala_rules::{Game, Side};
use mancala_shell::{Msg, StudyMsg};
use mancala_study::{Analysis, AnalysisMsg, Case, Mistake, Review};
use mancala_table::Icon;
use mancala_table::words::{self, Narrator};
use mancala_text::{Args, Key, Text, t};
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
    let walk = |first: &Mistake| {
        let button = view.button(Key::ReviewWalk, Msg::Study(StudyMsg::Walk(first.index)));
        button
            .icon(Icon::LESSON)
            .class("primary")
            .enabled(review.is_complete())
    };
    html! {
        <>
            {graph(view, analysis, review, &mistakes)}
            <p class="aside" role="status">{text.get(status)}</p>
            if !review.is_complete() {
                {view.progress(status, review.progress(), Msg::Analysis(AnalysisMsg::CancelReview))}
            }
            if let Some(first) = mistakes.first() {
                if review.knows_good_moves() { {walk(first)} }
                <h2>{t!(text, ReviewCostliest)}</h2>
            }
            <>{for mistakes.iter().map(|mistake| mistake_tile(view, analysis, review, mistake))}</>
            if review.is_complete() {
                {finest_tile(view, analysis, review)}
                if analysis.is_review_outdated() { {start} }
            }
        </>
    }
}

/// Whose move it was, its number, and the move.
pub fn who_played(text: &Text, names: &[Name; 2], verdict: &Mistake, game_before: &Game) -> String {
    let name = words::move_in_words(text, game_before, verdict.played);
    let played: Args = &[("n", &verdict.round), ("move", &name)];
    Narrator::new(text, names).about(verdict.side, Key::ReviewPlayed, played)
}

/// It says what is wrong, and leaves the better move to be found.
fn mistake_tile(view: View, analysis: &Analysis, review: &Review, mistake: &Mistake) -> Html {
    let text = view.text;
    let game_before = review.game_after(mistake.index);
    let mut sentences = Vec::new();
    if let Some(cause) = review.case(mistake).and_then(Case::cause) {
        if matches!(cause, Cause::Missed(_)) {
            sentences.push(t!(text, ReviewMissed));
        }
        sentences.push(words::fault(text, game_before.rules(), cause));
    }
    sentences.extend(cost(text, mistake, &game_before));
    if mistake.changes_result() {
        sentences.push(t!(text, ReviewTurned));
    }
    let is_on_board = game_before.moves() == analysis.game().moves();
    let go_there = Msg::Analysis(AnalysisMsg::GoToReviewed(mistake.index));
    html! {
        <div key={mistake.index} class={classes!("mistake", is_on_board.then_some("chosen"))}>
            {view.tile(who_played(text, &analysis.names(), mistake, &game_before), sentences.join(" "), false, go_there)}
            if is_on_board {
                <div class="halves">
                    if review.knows_good_moves() { {view.button(Key::ReviewFind, Msg::Study(StudyMsg::Walk(mistake.index)))} }
                    {view.button(Key::ReviewTryAgain, Msg::PlayFrom(game_before))}
                </div>
            }
        </div>
    }
}

fn cost(text: &Text, mistake: &Mistake, game_before: &Game) -> Option<String> {
    let position = game_before.position();
    let seeds = mistake.cost.seeds();
    if !position.layout().has_stores() {
        let from = words::score(text, mistake.best, &position);
        let to = words::score(text, mistake.played_score(), &position);
        Some(t!(text, ReviewCostChance, from = from, to = to))
    } else if is_beyond_all_seeds(seeds, game_before) {
        None
    } else if mistake.cost.exact {
        Some(t!(text, ReviewCost, seeds = seeds))
    } else {
        Some(t!(text, ReviewCostAbout, seeds = seeds))
    }
}

/// A seed that changes hands moves the lead by two, so a cost can be too large to make sense.
pub fn is_beyond_all_seeds(cost: i32, game: &Game) -> bool {
    cost > game.position().total_seeds().into()
}

fn finest_tile(view: View, analysis: &Analysis, review: &Review) -> Option<Html> {
    let text = view.text;
    let finest = review.finest()?;
    let case = review.case(&finest)?;
    let reason = match case.reward() {
        Some(reward) => words::reason(text, case.game().rules(), &reward),
        None => t!(text, HintBest),
    };
    let is_own = analysis.save().lone_human() == Some(finest.side);
    let go_there = Msg::Analysis(AnalysisMsg::GoToReviewed(finest.index));
    Some(html! {
        <>
            <h2>{text.get(if is_own { Key::ReviewFinestOwn } else { Key::ReviewFinest })}</h2>
            <div class="finest">{view.tile(who_played(text, &analysis.names(), &finest, case.game()), reason, false, go_there)}</div>
        </>
    })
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
