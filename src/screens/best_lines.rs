//! The engine's score and best line on the analysis board, and its switch.

use mancala_play::Machine;
use mancala_protocol::{Line, Score};
use mancala_rules::{Move, Side};
use mancala_shell::Msg;
use mancala_study::{Analysis, AnalysisMsg};
use mancala_table::words::{self, Narrator};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::switch;
use crate::view::View;

const MOVES_SHOWN: usize = 14;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let toggle = view.on.reform(|on| Msg::Analysis(AnalysisMsg::Engine(on)));
    html! {
        <div class="best-line">
            {switch(t!(view.text, AnalysisEngine), analysis.is_engine_on(), &toggle)}
            {findings(view, analysis)}
        </div>
    }
}

/// The best line, or why there is none.
fn findings(view: View, analysis: &Analysis) -> Html {
    let note = |key| html! { <p class="aside idle">{view.text.get(key)}</p> };
    let Some(mover) = analysis.game().position().mover() else {
        return note(Key::RefusedGameOver);
    };
    if let Some(best) = analysis.evaluation().lines.first() {
        best_line(view, analysis, best, mover)
    } else if !analysis.is_engine_on() {
        note(Key::AnalysisEngineOff)
    } else if analysis.query().is_some() {
        note(Key::AnalysisThinking)
    } else {
        Html::default()
    }
}

fn best_line(view: View, analysis: &Analysis, best: &Line, mover: Side) -> Html {
    let mut names = words::move_names(analysis.game(), &best.moves);
    names.truncate(MOVES_SHOWN);
    let buttons = names.into_iter().enumerate();
    let buttons = buttons.map(|(index, name)| move_button(view, best, index, name));
    let score = words::score(view.text, Score::of(best), &analysis.game().position());
    html! {
        <>
            <b class={classes!("badge", best.exact.then_some("certain"))}>{score}</b>
            <p class="aside">{about_score(view, analysis, best, mover)}</p>
            <p class="line"><span>{t!(view.text, AnalysisBest)}{" "}</span><>{for buttons}</></p>
        </>
    }
}

/// Says whose score it is, and whether it is proved.
fn about_score(view: View, analysis: &Analysis, best: &Line, mover: Side) -> String {
    let text = view.text;
    let position = analysis.game().position();
    let key = if !position.layout().has_stores() {
        Key::AnalysisChance
    } else if best.exact {
        Key::AnalysisExact
    } else {
        Key::AnalysisEstimate
    };
    let about = Narrator::new(text, &analysis.names()).about(mover, key, &[]);
    // Stopping a chain has no pit to show its score.
    for (mv, score) in analysis.scores() {
        if mv == Move::Stop {
            let stop = t!(
                text,
                AnalysisStop,
                score = words::score(text, score, &position)
            );
            return format!("{stop} {about}");
        }
    }
    about
}

/// Plays the line as far as one of its moves. Only the first is a stop for the Tab key.
fn move_button(view: View, line: &Line, index: usize, name: String) -> Html {
    let follow = AnalysisMsg::Follow(line.moves[..=index].to_vec());
    let onclick = view.send(Msg::Analysis(follow));
    let tabindex = (index > 0).then_some("-1");
    // It is keyed, so that it stays under the finger as the line grows.
    html! { <button key={index} type="button" {tabindex} {onclick}>{name}</button> }
}
