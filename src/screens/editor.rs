//! The position editor.

use std::rc::Rc;

use mancala_play::{Input, TableView};
use mancala_rules::{Hole, Layout, Mark, Rules, Side, Variant};
use mancala_shell::{Dialog, Msg, Screen};
use mancala_study::{Brush, Editor, EditorMsg};
use mancala_table::{Board, Emblem, Explain, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::forms::{Choices, number_field, segmented, switch, text_field};
use crate::view::{Contents, View, depth_class};

/// Far longer than any position.
pub const MAX_POSITION_CHARS: usize = 200;

pub fn view(view: View, editor: &Editor) -> Contents {
    let share = view.opener(Dialog::Share).class("compact");
    Contents {
        title: t!(view.text, EditorTitle),
        subtitle: words::rules_name(view.text, editor.rules()),
        buttons: share.enabled(editor.error().is_none()).into(),
        body: html! {
            <div class={classes!("bench", "working", "editing", depth_class(editor.rules()))}>
                <div class="bench-table">
                    {row_name(view.text, Side::North)}
                    <div class="board-area">{board(view, editor)}</div>
                    {row_name(view.text, Side::South)}
                </div>
                <div class="bench-panel">
                    {fields(view, editor)}
                    {foot(view, editor)}
                </div>
            </div>
        },
        on_key: None,
    }
}

fn side_name(text: &Text, side: Side) -> String {
    text.named(&["study", side.name()])
}

/// The emblem tells whose row is whose when the board stands upright.
fn row_name(text: &Text, side: Side) -> Html {
    let emblem = Emblem::of(side, Side::South);
    html! { <p class="aside row-name">{emblem.badge()}{side_name(text, side)}</p> }
}

fn board(view: View, editor: &Editor) -> Html {
    let table = TableView {
        lettered: true,
        is_clear: view.shell.people().aids().large_and_clear,
        sun: Some(Side::South),
        ..TableView::still(editor.position())
    };
    let set = view.shell.settings().set_for(editor.rules().preset());
    let edit = view.on.reform(Msg::Editor);
    let on_input = Callback::from(move |input| {
        if let Input::Tap(Some(pit)) = input {
            edit.emit(EditorMsg::Tap(pit));
        }
    });
    html! { <Board view={Rc::new(table)} text={view.text.clone()} {set} editing=true {on_input} /> }
}

fn fields(view: View, editor: &Editor) -> Html {
    let text = view.text;
    let rules = editor.rules();
    let edit = view.on.reform(Msg::Editor);

    let brush_name = |brush| brush_label(text, brush);
    let on_brush = edit.reform(EditorMsg::Brush);
    let brushes = Choices::new(editor.brushes(), editor.brush(), brush_name, &on_brush);

    let choose_game = |preset| Msg::Editor(EditorMsg::Preset(preset));
    let choose_option = |name, value| Msg::Editor(EditorMsg::Option(name, value));
    html! {
        <div class="panel-body">
            {segmented(t!(text, EditorTap), "brush", brushes)}
            <div class="halves">{for editor.other_holes().into_iter().map(|(hole, marks)| hole_fields(view, editor, hole, &marks))}</div>
            {movers(view, editor)}
            {view.preset_list(Key::NewGame, rules.preset(), choose_game)}
            {customise(view, rules, choose_option)}
            {view.seat_list(t!(text, NewOpponent), editor.opponent(), &edit.reform(EditorMsg::Opponent))}
            {text_field(t!(text, EditorPosition), editor.position_text(), MAX_POSITION_CHARS, &edit.reform(EditorMsg::Typed))}
            <div class="halves">
                {view.button(Key::EditorClear, Msg::Editor(EditorMsg::Clear))}
                {view.button(Key::EditorReset, Msg::Editor(EditorMsg::Reset))}
            </div>
            {view.button(Key::PlayUndo, Msg::Editor(EditorMsg::Undo)).enabled(editor.can_undo())}
        </div>
    }
}

/// The options of a game, folded away.
pub fn customise(view: View, rules: Rules, choose: fn(&'static str, &'static str) -> Msg) -> Html {
    html! {
        if !rules.settings().is_empty() {
            <details>
                <summary>{t!(view.text, NewCustomise)}<small>{words::rules_summary(view.text, rules)}</small></summary>
                <div class="fields">{view.options(rules, choose)}</div>
            </details>
        }
    }
}

fn brush_label(text: &Text, brush: Brush) -> String {
    match brush {
        Brush::Add => t!(text, EditorAdd),
        Brush::Remove => t!(text, EditorRemove),
        Brush::Empty => t!(text, EditorEmpty),
        Brush::Mark(mark) => text.named(&["editor", mark.name]),
    }
}

/// `None` stands for both at once.
fn movers(view: View, editor: &Editor) -> Html {
    let (text, rules) = (view.text, editor.rules());
    let mut movers = vec![Some(Side::South), Some(Side::North)];
    if rules.hides_choice(&rules.start()) {
        movers.push(None);
    }
    let chosen = (!editor.opens_together()).then(|| editor.mover());
    let name = |mover| match mover {
        Some(side) => side_name(text, side),
        None => words::option_value(text, "opening", "together"),
    };
    let choose = view.on.reform(|mover| match mover {
        Some(side) => Msg::Editor(EditorMsg::Mover(side)),
        None => Msg::Editor(EditorMsg::BothMove),
    });
    let choices = Choices::new(movers, Some(chosen), name, &choose);
    segmented(t!(text, EditorMover), "mover", choices)
}

/// The count of a hole that is not a pit, and a switch for each of its marks.
fn hole_fields(view: View, editor: &Editor, hole: Hole, marks: &[Mark]) -> Html {
    let position = editor.position();
    let range = (0, editor.room(hole).into());
    let edit = view.on.reform(Msg::Editor);
    let fill = edit.reform(move |seeds| EditorMsg::Fill(hole, seeds));
    let mark = |&mark: &Mark| {
        let toggle = edit.reform(move |_| EditorMsg::Mark(hole, mark));
        switch(
            view.text.named(&["editor", mark.name]),
            position.has_mark(hole, mark),
            &toggle,
        )
    };
    html! {
        <div>
            {number_field(hole_label(view.text, position.layout(), hole), position.seeds(hole).into(), range, &fill)}
            <>{for marks.iter().map(mark)}</>
        </div>
    }
}

pub fn hole_label(text: &Text, layout: &Layout, hole: Hole) -> String {
    match hole {
        Hole::Store(side) => t!(text, EditorStore, name = side_name(text, side)),
        Hole::Reserve(side) => t!(text, EditorReserve, name = side_name(text, side)),
        Hole::SharedEnd(side) => {
            let last_pit = layout.row(side).next_back();
            t!(
                text,
                EditorEnd,
                pit = last_pit.map(|pit| pit.to_string()).unwrap_or_default()
            )
        }
        _ => hole.to_string(),
    }
}

fn foot(view: View, editor: &Editor) -> Html {
    let game = editor.game();
    let is_playable = game.is_some();
    let play = view.button(Key::NewPlay, game.map_or(Msg::Back, Msg::PlayFrom));
    html! {
        <div class="panel-foot">
            <p class="aside" role="status">{status(view.text, editor)}</p>
            <div class="halves">
                {view.link(Key::AnalysisOpen, Screen::Analysis).enabled(is_playable)}
                {play.class("primary").enabled(is_playable)}
            </div>
        </div>
    }
}

/// What is wrong with the position, or else how many seeds it has.
fn status(text: &Text, editor: &Editor) -> String {
    if let Some(error) = editor.error() {
        return error.explain(text);
    }
    if editor.game().is_none() {
        return t!(text, EditorOver);
    }
    let seeds = editor.position().total_seeds();
    let most = editor.position().layout().max_seeds;
    t!(text, EditorTotal, seeds = seeds, n = most)
}
