//! One game on screen: the board between its two players, with their messages and buttons.

use std::rc::Rc;

use mancala_platform::dom;
use mancala_play::{Input, TableView};
use mancala_record::BoardSet;
use mancala_rules::Side;
use mancala_text::{Text, t};
use yew::prelude::*;

use crate::controls::{Controls, input_button};
use crate::plate::Plate;
use crate::words::{self, Narrator};
use crate::{Board, Emblem, result};

/// How the parts of a table share its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrangement {
    /// One above the other, for a box within a page.
    #[default]
    Stacked,
    /// Each plate by its own row or store, and the rest of a screen for the board.
    Filling,
}

/// What a [`Table`] shows.
#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub view: Rc<TableView>,
    pub text: Text,
    pub on_input: Callback<Input>,
    #[prop_or_default]
    pub set: BoardSet,
    #[prop_or_default]
    pub arrangement: Arrangement,
    #[prop_or_default]
    pub class: Classes,
    /// The faces of South and North, for those who have one.
    #[prop_or_default]
    pub portraits: [Option<Html>; 2],
    /// Buttons for the corner that the game uses when it has a question.
    #[prop_or_default]
    pub idle_actions: Html,
    /// The words and buttons at the foot of the result's card.
    #[prop_or_default]
    pub after_result: Html,
}

/// A playable game. It fills the box that CSS gives it.
#[component]
pub fn Table(props: &TableProps) -> Html {
    let view = &props.view;
    let node = use_node_ref();
    // A click leaves the focus on a pit, where the arrow keys would not step through the game.
    let table = node.clone();
    let focus_table = move |_| {
        if let Some(table) = table.cast() {
            dom::focus(&table);
        }
    };
    // The focus on a pit would show a hidden move to the other player.
    let has_hidden_move = view.seen_position != view.position;
    use_effect_with(
        (has_hidden_move, node.clone()),
        |(has_hidden_move, node)| {
            if *has_hidden_move
                && let Some(table) = node.cast()
                && dom::holds_focus(&table)
            {
                dom::focus(&table);
            }
        },
    );
    let onpointerup = view.arrows_step.then_some(focus_table);
    let arrangement = match props.arrangement {
        Arrangement::Stacked => "stacked",
        Arrangement::Filling => "filling",
    };
    let class = classes!(
        "table",
        arrangement,
        view.face_to_face.then_some("face-to-face"),
        view.edges[0].clock.is_some().then_some("timed"),
        view.position.layout().is_deep().then_some("deep"),
        view.is_paused.then_some("paused"),
        view.is_clear.then_some("large"),
        view.hides_counts.then_some("no-counts"),
        props.class.clone()
    );
    let narrator = Narrator::new(&props.text, &view.names);
    html! {
        <div {class} ref={node} tabindex="-1" {onpointerup}>
            <div class="seats">
                {props.panel(view.bottom.opponent())}
                <div class="board-area">
                    <Board {view} text={props.text.clone()} set={props.set} on_input={props.on_input.clone()} />
                    if let Some(conclusion) = view.result { {result::view(props, conclusion)} }
                    if view.is_paused { {input_button(narrator, Input::Resume, &props.on_input).class("primary resume")} }
                </div>
                {props.panel(view.bottom)}
            </div>
            <p class="unseen" aria-live="polite">{props.marked_pit()}</p>
        </div>
    }
}

impl TableProps {
    pub(crate) fn emblem(&self, side: Side) -> Option<Emblem> {
        self.view.sun.map(|sun| Emblem::of(side, sun))
    }

    /// Names the pit that a lesson or a puzzle marks. The engine's hint names its own.
    fn marked_pit(&self) -> Option<String> {
        if self.view.is_suggestion_spoken {
            return None;
        }
        let label = self.view.position.layout().label(self.view.suggested?);
        let mut sentences = vec![t!(self.text, SpokenMarked, pit = label)];
        sentences.extend(
            self.view
                .suggested_direction
                .map(|to| words::direction(&self.text, to, self.view.names_an_end)),
        );
        Some(sentences.join(" "))
    }

    /// One player's name and score, and their message and buttons if they read from that side.
    /// Both parts are components, so that their words are not made again for each tick of a clock.
    fn panel(&self, side: Side) -> Html {
        let view = &self.view;
        let edge = &view.edges[side.index()];
        let is_near = side == view.bottom;
        let has_controls = is_near || view.face_to_face;
        let class = classes!(
            "panel",
            if is_near { "near" } else { "far" },
            has_controls.then_some("with-controls"),
            (!edge.answers.is_empty()).then_some("asking")
        );
        html! {
            <div {class}>
                <Plate text={self.text.clone()} names={view.names.clone()} {side} emblem={self.emblem(side)}
                    portrait={self.portraits[side.index()].clone()} level={edge.level} wins={edge.wins} clock={edge.clock}
                    active={edge.active} thinking={edge.thinking} playback={view.frame.playback.clone()} />
                if has_controls {
                    <Controls text={self.text.clone()} names={view.names.clone()} message={edge.message.clone()}
                        answers={edge.answers.clone()} tools={view.tools_at(side)} step_count={view.step_count}
                        idle_actions={is_near.then(|| self.idle_actions.clone())} on_input={&self.on_input} />
                }
            </div>
        }
    }
}
