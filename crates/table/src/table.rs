//! One game on screen: the board between its two players, with their messages and buttons.

use std::rc::Rc;

use mancala_games::{Hole, Move, Outcome, Side};
use mancala_platform::dom;
use mancala_play::{Go, Input, Name, Sentence, TableView};
use mancala_record::Tally;
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::words::{self, Narrator};
use crate::{Board, Button, Icon};

/// What a [`Table`] shows.
#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub view: Rc<TableView>,
    pub text: Text,
    pub on_input: Callback<Input>,
    /// Buttons for the corner that the game uses when it has a question.
    #[prop_or_default]
    pub idle_actions: Html,
    /// Buttons under the result.
    #[prop_or_default]
    pub result_actions: Html,
}

/// A playable game. It fills the box that CSS gives it.
#[component]
pub fn Table(props: &TableProps) -> Html {
    let TableProps {
        view,
        text,
        on_input,
        ..
    } = props;
    let node = use_node_ref();
    // A click leaves the focus on a pit, where the arrow keys would not step through the game.
    let table = node.clone();
    let free_arrows = view
        .steps()
        .then_some(move |_| drop(table.cast().inspect(dom::focus)));
    html! {
        <div class={classes!("table", view.face_to_face.then_some("face-to-face"))} ref={node} tabindex="-1" onpointerup={free_arrows}>
            {props.panel(view.bottom.opponent())}
            <div class="board-area">
                <Board {view} text={text.clone()} on_input={on_input.clone()} />
                if let Some((outcome, tally)) = view.result { {props.result(outcome, tally)} }
            </div>
            {props.panel(view.bottom)}
        </div>
    }
}

/// The button that sends an input.
pub fn input_button(narrator: Narrator<'_>, input: Input, on_input: &Callback<Input>) -> Button {
    let (key, icon) = match input {
        Input::Undo => (Key::PlayUndo, Some(Icon::UNDO)),
        Input::Redo => (Key::PlayRedo, Some(Icon::REDO)),
        Input::ShowAgain => (Key::PlayAgain, Some(Icon::AGAIN)),
        Input::Hint => (Key::PlayHint, Some(Icon::HINT)),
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

impl TableProps {
    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(&self.text, &self.view.names)
    }

    /// One player's edge: name and score, and for whoever reads from there, the message and the buttons.
    fn panel(&self, side: Side) -> Html {
        let (edge, near) = (&self.view.edges[side.index()], side == self.view.bottom);
        let has_controls = near || self.view.face_to_face;
        let button = |input| input_button(self.narrator(), input, &self.on_input);
        let tool = |&(input, enabled): &(Input, bool)| {
            let class = match input {
                Input::Undo | Input::Hint => "compact",
                Input::Redo => "bare redo",
                Input::ShowAgain | Input::Flip => "bare spare",
                _ => "bare",
            };
            Html::from(button(input).class(class).enabled(enabled))
        };
        // Keyed, so that the focus and a second press never pass from one answer to another.
        let answer = |(index, &input): (usize, &Input)| {
            html! { <key={format!("{input:?}")}>{button(input).class(if index > 0 { "primary" } else { "" })}</> }
        };
        let asking = !edge.answers.is_empty();
        html! {
            <div class={classes!("panel", if near { "near" } else { "far" }, has_controls.then_some("with-controls"), asking.then_some("asking"))}>
                {self.player(side)}
                if has_controls {
                    <p class="message" part="message">{self.narrator().show(&edge.message)}</p>
                    <div class="tools">
                        {for self.view.tools.iter().map(tool)}
                        if let Some((step, steps)) = self.view.progress { <span class="progress">{format!("{step} / {steps}")}</span> }
                    </div>
                    <div class="choices">
                        if asking { {for edge.answers.iter().enumerate().map(answer)} } else if near { <key="idle">{self.idle_actions.clone()}</> }
                    </div>
                }
            </div>
        }
    }

    fn player(&self, side: Side) -> Html {
        let (text, edge) = (&self.text, &self.view.edges[side.index()]);
        let level = edge.level.map(|level| words::level_name(text, level));
        let details: Vec<String> = level
            .into_iter()
            .chain(edge.wins.map(|n| t!(text, PlayerWins, n = n)))
            .collect();
        let is_computer = matches!(self.view.names[side.index()], Name::Computer(_));
        html! {
            <div class={classes!("player", edge.active.then_some("active"), edge.thinking.then_some("thinking"))} part="player"
                aria-current={edge.active.then_some("true")}>
                {if is_computer { Icon::COMPUTER } else { Icon::PERSON }.view()}
                <span class="who">
                    <bdi class="name">{self.narrator().name(side)}</bdi>
                    <span class="details">{details.join(" · ")}</span>
                </span>
                <span class="score">{self.view.frame.count(Hole::Store(side))}</span>
            </div>
        }
    }

    /// It lies over the emptied pits, so that both stores stay in view.
    fn result(&self, outcome: Outcome, tally: Tally) -> Html {
        let (text, narrator) = (&self.text, self.narrator());
        let sides = [self.view.bottom, self.view.bottom.opponent()];
        let score = |side| {
            html! {
                <div class={classes!((outcome.winner == Some(side)).then_some("winner"))}>
                    <strong>{outcome.score(side)}</strong>
                    <bdi>{narrator.name(side)}</bdi>
                </div>
            }
        };
        let wins = sides
            .map(|side| tally.wins[side.index()].to_string())
            .join(" – ");
        html! {
            <div class="result" part="result" role="group" aria-label={t!(text, ResultName)}>
                <p class="verdict">{narrator.show(&[Sentence::Verdict(outcome)])}</p>
                <div class="scores">{for sides.map(score)}</div>
                <p class="reason">{narrator.show(&[Sentence::Ends(outcome)])}</p>
                if tally.games() > 1 {
                    <p class="series">
                        {t!(text, ResultSeries, wins = wins)}
                        if tally.draws > 0 { {" · "}{t!(text, ResultDraws, n = tally.draws)} }
                    </p>
                }
                <div class="actions">{self.result_actions.clone()}</div>
            </div>
        }
    }
}
