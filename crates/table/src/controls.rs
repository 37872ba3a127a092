//! What stands before a player: the message, the tools, and the answers to a question.

use mancala_games::Move;
use mancala_play::{Go, Input, Name, Sentence};
use mancala_text::{Key, Text};
use yew::prelude::*;

use crate::words::Narrator;
use crate::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub text: Text,
    pub names: [Name; 2],
    pub message: Vec<Sentence>,
    pub answers: Vec<Input>,
    pub tools: Vec<(Input, bool)>,
    pub progress: Option<(usize, usize)>,
    pub idle_actions: Option<Html>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let narrator = Narrator::new(&props.text, &props.names);
    let button = |input| input_button(narrator, input, &props.on_input);
    let tool = |&(input, enabled): &(Input, bool)| {
        let class = match input {
            Input::Undo | Input::UndoBy(_) | Input::Hint | Input::Pause => "compact",
            Input::Redo => "compact redo",
            Input::ShowAgain | Input::Flip => "bare spare",
            _ => "bare",
        };
        keyed(input, button(input).class(class).enabled(enabled))
    };
    let answer = |(index, &input): (usize, &Input)| {
        keyed(
            input,
            button(input).class(if index > 0 { "primary" } else { "" }),
        )
    };
    // The hint has the other corner, so that it stays put when Redo comes and goes.
    let tools = |is_hint| {
        props
            .tools
            .iter()
            .filter(move |tool| (tool.0 == Input::Hint) == is_hint)
    };
    html! {
        <div class="controls">
            <p class="message" part="message">{narrator.show(&props.message)}</p>
            <div class="tools">
                <>{for tools(false).map(tool)}</>
                if let Some((step, steps)) = props.progress { <span class="progress">{format!("{step} / {steps}")}</span> }
            </div>
            <div class="choices">
                if props.answers.is_empty() {
                    <key="idle">{props.idle_actions.clone()}</>
                } else {
                    {for props.answers.iter().enumerate().map(answer)}
                }
                <>{for tools(true).map(tool)}</>
            </div>
        </div>
    }
}

/// So that the focus and a second press never pass from one button to another.
fn keyed(input: Input, button: Button) -> Html {
    html! { <key={format!("{input:?}")}>{button}</> }
}

/// The button that sends an input.
pub fn input_button(narrator: Narrator<'_>, input: Input, on_input: &Callback<Input>) -> Button {
    let (key, icon) = match input {
        Input::Undo | Input::UndoBy(_) => (Key::PlayUndo, Some(Icon::UNDO)),
        Input::Redo => (Key::PlayRedo, Some(Icon::REDO)),
        Input::ShowAgain => (Key::PlayAgain, Some(Icon::EYE)),
        Input::Hint => (Key::PlayHint, Some(Icon::HINT)),
        Input::Pause => (Key::ClockPause, Some(Icon::PAUSE)),
        Input::Resume => (Key::GamesResume, Some(Icon::PLAY)),
        Input::Restart => (Key::EmbedRestart, Some(Icon::AGAIN)),
        Input::Reveal => (Key::QuizReveal, Some(Icon::EYE)),
        Input::Flip => (Key::MenuFlip, Some(Icon::FLIP)),
        Input::Go(Go::Start) => (Key::ReplayFirst, Some(Icon::FIRST)),
        Input::Go(Go::Back) => (Key::ReplayBack, Some(Icon::BACK)),
        Input::Go(Go::End) => (Key::ReplayLast, Some(Icon::LAST)),
        Input::Go(_) => (Key::ReplayNext, Some(Icon::NEXT)),
        Input::Resign(_) => (Key::MenuResign, Some(Icon::FLAG)),
        Input::OfferEnd(_) => (Key::OfferEnd, Some(Icon::COUNT)),
        Input::Choose(Move::Stop) => (Key::PlayStop, None),
        Input::Choose(_) => (Key::PlaySowOn, None),
        Input::Agree => (Key::OfferAccept, None),
        Input::StopAtMajority => (Key::OfferStop, None),
        Input::PlayOn => (Key::OfferPlayOn, None),
        Input::TakeOver => (Key::EngineTakeOver, Some(Icon::PERSON)),
        _ => (Key::EngineRetry, None),
    };
    let label = match input {
        Input::Resign(side) => narrator.about(side, key, &[]),
        _ => narrator.text.get(key),
    };
    Button::new(label, on_input.reform(move |()| input)).icon(icon)
}
