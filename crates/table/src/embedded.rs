//! A board as another page shows it: a table, a diagram or the board alone, and what has gone wrong.

use std::rc::Rc;

use mancala_embed::{Embedded, Fault};
use mancala_play::{Input, Sentence, TableView};
use mancala_text::{Text, t};
use yew::prelude::*;

use crate::words::Narrator;
use crate::{Board, Explain, Table, input_button};

/// `more_buttons` stand beside the table's own, unless the page wants none.
pub fn view(
    embedded: &Embedded,
    text: &Text,
    on_input: &Callback<Input>,
    more_buttons: Html,
) -> Html {
    let (view, look) = (Rc::new(embedded.view()), &embedded.attributes().look);
    let (narrator, set) = (Narrator::new(text, &view.names), look.set);
    let action = |class| {
        let button = |(input, enabled)| {
            input_button(narrator, input, on_input)
                .class(class)
                .enabled(enabled)
        };
        html! { if let Some(action) = embedded.action() { {button(action)} } }
    };
    html! {
        <>
            if embedded.is_diagram() {
                {diagram(embedded, &view, text)}
            } else if look.has_controls {
                <Table view={Rc::clone(&view)} text={text.clone()} {set} {on_input} class={classes!(verdict(&view))}
                    idle_actions={html! { <>{more_buttons}{action("action")}</> }}
                    after_result={html! { <div class="actions">{action("primary")}</div> }} />
            } else {
                <div class="alone"><Board view={Rc::clone(&view)} text={text.clone()} {set} on_input={on_input.clone()} /></div>
            }
            if let Some(fault) = embedded.fault() { <p class="failure" part="error" role="alert">{fault.explain(text)}</p> }
        </>
    }
}

fn verdict(view: &TableView) -> Option<&'static str> {
    match view.edges[0].message.first()? {
        Sentence::KeepGoing | Sentence::Solved => Some("right"),
        Sentence::Missed => Some("wrong"),
        _ => None,
    }
}

fn diagram(embedded: &Embedded, view: &Rc<TableView>, text: &Text) -> Html {
    let (narrator, look) = (
        Narrator::new(text, &view.names),
        &embedded.attributes().look,
    );
    let caption = |side| {
        let is_to_move = view.position.mover() == Some(side);
        let is_named = !look.names[side.index()].is_empty();
        let class = classes!("caption", is_to_move.then_some("to-move"));
        html! {
            if look.has_controls && (is_to_move || is_named) {
                <p {class} part="message"><bdi>{narrator.caption(view, side)}</bdi></p>
            }
        }
    };
    html! {
        <div class="diagram" part="board" role="img" data-position={view.position.to_string()}
            aria-label={narrator.speak(&embedded.description())}>
            {caption(view.bottom.opponent())}
            <Board {view} text={text.clone()} set={look.set} />
            {caption(view.bottom)}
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
                pits = layout.letter_ranges()
            ),
            Self::Illegal(mv, cause) => t!(
                text,
                EmbedIllegalMove,
                text = mv,
                cause = cause.explain(text)
            ),
            Self::Ply(given, n) => t!(text, EmbedPly, text = given, n = n),
            Self::Mark(letter, layout) => {
                let cause = t!(
                    text,
                    EmbedNotAPit,
                    text = letter,
                    pits = layout.letter_ranges()
                );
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
