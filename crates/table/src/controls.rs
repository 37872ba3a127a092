//! A player's message, tools, and answers to a question.

use mancala_play::{Go, Input, Name, Sentence, StepCount, Tool};
use mancala_rules::Move;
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
    pub tools: Vec<Tool>,
    pub step_count: Option<StepCount>,
    /// The buttons that show while there is nothing to answer.
    pub idle_actions: Option<Html>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let narrator = Narrator::new(&props.text, &props.names);
    // The hint has the other corner, so that it stays put when Redo comes and goes.
    let hint = props.tools.iter().filter(|tool| tool.input == Input::Hint);
    let other_tools = props.tools.iter().filter(|tool| tool.input != Input::Hint);
    let answers = props.answers.iter().enumerate();
    html! {
        <div class="controls">
            <p class="message" part="message">{narrator.show(&props.message)}</p>
            <div class="tools">
                <>{for other_tools.map(|&tool| props.tool_button(tool))}</>
                if let Some(StepCount { shown, total }) = props.step_count {
                    <span class="progress">{format!("{shown} / {total}")}</span>
                }
            </div>
            <div class="choices">
                if props.answers.is_empty() {
                    <key="idle">{props.idle_actions.clone()}</>
                } else {
                    {for answers.map(|(index, &input)| props.answer_button(index, input))}
                }
                <>{for hint.map(|&tool| props.tool_button(tool))}</>
            </div>
        </div>
    }
}

impl ControlsProps {
    fn button(&self, input: Input) -> Button {
        let narrator = Narrator::new(&self.text, &self.names);
        input_button(narrator, input, &self.on_input)
    }

    fn tool_button(&self, tool: Tool) -> Html {
        let class = match tool.input {
            Input::Undo | Input::UndoBy(_) | Input::Hint | Input::Pause => "compact",
            Input::Redo => "compact redo",
            Input::ShowAgain => "compact spare",
            Input::Flip => "bare spare",
            _ => "bare",
        };
        let button = self.button(tool.input).class(class);
        keyed(tool.input, button.enabled(tool.is_enabled))
    }

    /// Of two answers, the second is the likelier.
    fn answer_button(&self, index: usize, input: Input) -> Html {
        let class = if index > 0 { "primary" } else { "" };
        keyed(input, self.button(input).class(class))
    }
}

/// The key keeps the focus and a second press from passing from one button to another.
fn keyed(input: Input, button: Button) -> Html {
    let key = match input {
        // One button starts and stops it.
        Input::Autoplay(_) => "Autoplay".to_owned(),
        _ => format!("{input:?}"),
    };
    html! { <key={key}>{button}</> }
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
        Input::Autoplay(true) => (Key::ReplayPlay, Some(Icon::PLAY)),
        Input::Autoplay(false) => (Key::ReplayPause, Some(Icon::PAUSE)),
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
