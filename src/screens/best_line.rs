//! What the engine makes of the position on the analysis board, and its switch.

use mancala_games::{Move, Side};
use mancala_play::Machine;
use mancala_protocol::{Line, Score};
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg};
use mancala_table::words::{self, Narrator};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::switch;
use crate::view::View;

const MOVES_SHOWN: usize = 14;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let (text, best) = (view.text, analysis.evaluation.lines.first());
    let toggle = view.on.reform(|on| Msg::Analysis(AnalysisMsg::Engine(on)));
    let aside = |key| html! { <p class="aside idle">{text.get(key)}</p> };
    let verdict = match (best, analysis.game().position().mover()) {
        (_, None) => aside(Key::RefusedGameOver),
        (Some(best), Some(side)) => line(view, analysis, best, side),
        _ if !analysis.is_engine_on => aside(Key::AnalysisEngineOff),
        _ if analysis.query().is_some() => aside(Key::AnalysisThinking),
        _ => Html::default(),
    };
    html! { <div class="best-line">{switch(t!(text, AnalysisEngine), analysis.is_engine_on, &toggle)}{verdict}</div> }
}

fn line(view: View, analysis: &Analysis, best: &Line, side: Side) -> Html {
    let (text, names) = (view.text, analysis.names());
    let key = if best.exact {
        Key::AnalysisExact
    } else {
        Key::AnalysisEstimate
    };
    let mut about =
        Narrator::new(text, &names).about(side, key, &[("n", &analysis.evaluation.depth)]);
    // Stopping a chain has no pit to show its score.
    if let Some((_, score)) = analysis.scores().find(|&(mv, _)| mv == Move::Stop) {
        about = t!(text, AnalysisStop, score = words::score(text, score)) + " " + &about;
    }
    let step = |(index, name): (usize, String)| {
        let follow = Msg::Analysis(AnalysisMsg::Follow(best.moves[..=index].to_vec()));
        // Keyed, so that a button stays under the finger as the line grows.
        html! { <button key={index} type="button" tabindex={(index > 0).then_some("-1")} onclick={view.send(follow)}>{name}</button> }
    };
    html! {
        <>
            <b class={classes!("badge", best.exact.then_some("certain"))}>{words::score(text, Score::of(best))}</b>
            <p class="aside">{about}</p>
            <p class="line"><span>{t!(text, AnalysisBest)}{" "}</span><>{for words::move_names(analysis.game(), &best.moves).into_iter().take(MOVES_SHOWN).enumerate().map(step)}</></p>
        </>
    }
}
