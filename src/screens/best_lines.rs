//! The engine's best lines on the analysis board, and its switch.

use mancala_explain::has_unseen_choice;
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

const LINES_SHOWN: usize = 3;

pub fn view(view: View, analysis: &Analysis) -> Html {
    let toggle = view.on.reform(|on| Msg::Analysis(AnalysisMsg::Engine(on)));
    let think = view.button(
        Key::AnalysisThinkLonger,
        Msg::Analysis(AnalysisMsg::ThinkLonger),
    );
    let lines = analysis.evaluation().lines.iter().take(LINES_SHOWN);
    html! {
        <div class={classes!("best-lines", analysis.is_engine_on().then_some("on"))}>
            <div class="advice">
                <p class="aside">{remark(view, analysis)}</p>
                if analysis.can_think_longer() {
                    {think}
                } else if analysis.is_thinking_longer() {
                    <span class="aside" role="status">{t!(view.text, AnalysisThinking)}</span>
                }
                {switch(t!(view.text, AnalysisEngine), analysis.is_engine_on(), &toggle)}
            </div>
            <ol aria-label={t!(view.text, AnalysisBest)}>{for lines.map(|line| best_line(view, analysis, line))}</ol>
        </div>
    }
}

/// What the scores mean, or why there are none.
fn remark(view: View, analysis: &Analysis) -> String {
    let Some(mover) = analysis.game().position().mover() else {
        return t!(view.text, RefusedGameOver);
    };
    if analysis.is_engine_on() && has_unseen_choice(analysis.game()) {
        t!(view.text, AnalysisUnseen)
    } else if let Some(best) = analysis.evaluation().lines.first() {
        about_score(view, analysis, best, mover)
    } else if !analysis.is_engine_on() {
        t!(view.text, AnalysisEngineOff)
    } else if analysis.query().is_some() {
        t!(view.text, AnalysisThinking)
    } else {
        String::new()
    }
}

fn best_line(view: View, analysis: &Analysis, line: &Line) -> Html {
    let names = words::move_names(analysis.game(), &line.moves).into_iter();
    let buttons = names
        .enumerate()
        .map(|(index, name)| move_button(view, line, index, name));
    let score = words::score(view.text, Score::of(line), &analysis.game().position());
    html! {
        <li>
            <b class={classes!("badge", line.exact.then_some("certain"))}>{score}</b>
            <p class="line">{for buttons}</p>
        </li>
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
