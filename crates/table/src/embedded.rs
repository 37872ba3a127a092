//! A board as another page shows it: a table, a diagram or the board alone, and what has gone wrong.

use std::rc::Rc;

use mancala_embed::{EmbeddedView, Fault, Presentation, Verdict};
use mancala_play::{Input, Sentence};
use mancala_rules::Side;
use mancala_text::{Text, t};
use yew::prelude::*;

use crate::words::Narrator;
use crate::{Board, Explain, Table, input_button};

/// `more_buttons` stand beside the table's own, unless the page wants none.
pub fn view(
    view: &EmbeddedView,
    text: &Text,
    on_input: &Callback<Input>,
    more_buttons: Html,
) -> Html {
    let board = match &view.presentation {
        Presentation::Table => table(view, text, on_input, more_buttons),
        Presentation::BoardAlone { has_footer } => board_alone(view, text, on_input, *has_footer),
        Presentation::Diagram {
            captioned,
            description,
        } => diagram(view, text, captioned, description),
    };
    html! {
        <>
            {board}
            if let Some(fault) = &view.fault {
                <p class="failure" part="error" role="alert">{fault.explain(text)}</p>
            }
        </>
    }
}

fn table(view: &EmbeddedView, text: &Text, on_input: &Callback<Input>, more_buttons: Html) -> Html {
    let narrator = Narrator::new(text, &view.table.names);
    let action_button = |class| {
        html! {
            if let Some(action) = view.action {
                {input_button(narrator, action.input, on_input).class(class).enabled(action.is_enabled)}
            }
        }
    };
    html! {
        <Table view={Rc::new(view.table.clone())} text={text.clone()} set={view.set} {on_input} class={classes!(verdict_class(view))}
            idle_actions={html! { <>{more_buttons}{action_button("action")}</> }}
            after_result={html! { <div class="actions">{action_button("primary")}</div> }} />
    }
}

fn verdict_class(view: &EmbeddedView) -> Option<&'static str> {
    view.verdict.map(|verdict| match verdict {
        Verdict::Right => "right",
        Verdict::Wrong => "wrong",
    })
}

fn board_alone(
    view: &EmbeddedView,
    text: &Text,
    on_input: &Callback<Input>,
    has_footer: bool,
) -> Html {
    let table = &view.table;
    let narrator = Narrator::new(text, &table.names);
    let edge = &table.edges[table.bottom.index()];
    let answer = |&input: &Input| Html::from(input_button(narrator, input, on_input));
    html! {
        <div class={classes!("alone", verdict_class(view))}>
            <Board view={Rc::new(view.table.clone())} text={text.clone()} set={view.set} on_input={on_input.clone()} />
            if has_footer {
                <div class="footer">
                    if table.waiting.is_some() {
                        <div class="actions">{for edge.answers.iter().map(answer)}</div>
                    } else if view.verdict.is_some() {
                        <p class="message" part="message">{narrator.show(&edge.message)}</p>
                    } else if let Some(input) = view.play_or_pause {
                        <div class="actions">{input_button(narrator, input, on_input)}</div>
                    }
                </div>
            }
        </div>
    }
}

fn diagram(view: &EmbeddedView, text: &Text, captioned: &[Side], description: &[Sentence]) -> Html {
    let table = &view.table;
    let narrator = Narrator::new(text, &table.names);
    let caption = |side| {
        let is_to_move = table.position.mover() == Some(side);
        let class = classes!("caption", is_to_move.then_some("to-move"));
        html! {
            if captioned.contains(&side) {
                <p {class} part="message"><bdi>{narrator.caption(table, side)}</bdi></p>
            }
        }
    };
    html! {
        <div class="diagram" part="board" role="img" data-position={table.position.to_string()}
            aria-label={narrator.speak(description)}>
            {caption(table.bottom.opponent())}
            <Board view={Rc::new(table.clone())} text={text.clone()} set={view.set} />
            {caption(table.bottom)}
        </div>
    }
}

impl Explain for Fault {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::Link(error) => t!(text, EmbedBadAttribute, cause = error.explain(text)),
            Self::Choice {
                attribute,
                given,
                choices,
            } => {
                let cause = t!(
                    text,
                    ErrorValue,
                    option = attribute,
                    text = given,
                    choices = choices
                );
                t!(text, EmbedBadAttribute, cause = cause)
            }
            Self::NotAMove(given, layout) => t!(
                text,
                EmbedNotAMove,
                text = given,
                pits = layout.move_ranges()
            ),
            Self::Illegal(mv, cause) => t!(
                text,
                EmbedIllegalMove,
                text = mv,
                cause = cause.explain(text)
            ),
            Self::Ply(given, n) => t!(text, EmbedPly, text = given, n = n),
            Self::Mark(name, layout) => {
                let cause = t!(text, EmbedNotAPit, text = name, pits = layout.move_ranges());
                t!(text, EmbedBadAttribute, cause = cause)
            }
            Self::Solution(error) => t!(text, EmbedBadSolution, cause = error.explain(text)),
            Self::NothingToSolve => t!(text, EmbedBadSolution, cause = t!(text, RefusedGameOver)),
            Self::NoTryNow => t!(text, EmbedNoTry),
            Self::Replaying => t!(text, EmbedReplaying),
            Self::Unreadable(error) => t!(text, EmbedUnreadable, cause = error.explain(text)),
            Self::CannotSave => t!(text, EmbedCannotSave),
            Self::Engine(failure) => t!(text, EngineFailed, cause = failure.detail),
        }
    }
}
