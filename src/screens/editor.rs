//! The position editor.

use std::rc::Rc;

use mancala_games::{Hole, Side};
use mancala_play::{Input, TableView};
use mancala_shell::{Dialog, Msg, Screen};
use mancala_study::{Editor, EditorMsg};
use mancala_table::{Board, Emblem, Explain, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, number_field, segmented, text_field};
use crate::view::{Contents, View};

/// Far longer than any position.
const MAX_POSITION_CHARS: usize = 200;

pub fn view(view: View, editor: &Editor) -> Contents {
    let (text, position, game) = (view.text, editor.position, editor.game());
    let (seeds, most) = (position.total_seeds(), position.layout().max_seeds);
    let edit = view.on.reform(Msg::Editor);
    let tap = edit.reform(EditorMsg::Tap);
    let on_input = Callback::from(move |input| {
        if let Input::Tap(Some(pit)) = input {
            tap.emit(pit);
        }
    });
    let (typed, fault) = editor
        .typed
        .clone()
        .unwrap_or_else(|| (position.to_string(), None));
    let remark = match (fault.or(editor.refusal.clone()), &game) {
        (Some(fault), _) => fault.explain(text),
        (None, None) => t!(text, EditorOver),
        (None, Some(_)) => t!(text, EditorTotal, seeds = seeds, n = most),
    };
    let name = |side: Side| text.named(&["study", side.name()]);
    let brush = |brush| {
        text.get(
            [
                Key::EditorAdd,
                Key::EditorRemove,
                Key::EditorEmpty,
                Key::EditorTuzdyk,
            ][brush as usize],
        )
    };
    let store = |side| {
        let range = (0, editor.room(Hole::Store(side)).into());
        let set = edit.reform(move |seeds| EditorMsg::Store(side, seeds));
        let label = t!(text, EditorStore, name = name(side));
        number_field(label, position.store(side).into(), range, &set)
    };
    // The emblem tells whose row is whose when the board stands upright.
    let row_name = |side| html! { <p class="aside row-name">{Emblem::of(side, Side::South).badge()}{name(side)}</p> };
    let body = html! {
        <div class="bench working editing">
            <div class="bench-table">
                {row_name(Side::North)}
                <div class="board-area">
                    <Board view={Rc::new(TableView { lettered: true, sun: Some(Side::South), ..TableView::still(position) })} text={text.clone()} set={view.shell.settings.set_for(editor.rules.preset())} editing=true {on_input} />
                </div>
                {row_name(Side::South)}
            </div>
            <div class="bench-panel">
                <div class="panel-body">
                    {segmented(t!(text, EditorTap), "brush", Choices::new(editor.brushes(), editor.brush, brush, &edit.reform(EditorMsg::Brush)))}
                    <div class="halves">{for Side::BOTH.map(store)}</div>
                    {segmented(t!(text, EditorMover), "mover", Choices::new(Side::BOTH, editor.mover(), name, &edit.reform(EditorMsg::Mover)))}
                    {view.preset_list(Key::NewGame, editor.rules.preset(), |preset| Msg::Editor(EditorMsg::Preset(preset)))}
                    <details>
                        <summary>{t!(text, NewCustomise)}<small>{words::rules_summary(text, editor.rules)}</small></summary>
                        <div class="fields">{view.options(editor.rules, |name, value| Msg::Editor(EditorMsg::Option(name, value)))}</div>
                    </details>
                    {view.seat_list(t!(text, NewOpponent), editor.opponent, &edit.reform(EditorMsg::Opponent))}
                    {text_field(t!(text, EditorPosition), typed, MAX_POSITION_CHARS, &edit.reform(EditorMsg::Typed))}
                    <div class="halves">
                        {view.button(Key::EditorClear, Msg::Editor(EditorMsg::Clear))}
                        {view.button(Key::EditorReset, Msg::Editor(EditorMsg::Reset))}
                    </div>
                    {view.button(Key::PlayUndo, Msg::Editor(EditorMsg::Undo)).enabled(editor.can_undo())}
                </div>
                <div class="panel-foot">
                    <p class="aside" role="status">{remark}</p>
                    <div class="halves">
                        {view.link(Key::AnalysisOpen, Screen::Analysis).enabled(game.is_some())}
                        {view.button(Key::NewPlay, game.clone().map_or(Msg::Back, Msg::PlayFrom)).class("primary").enabled(game.is_some())}
                    </div>
                </div>
            </div>
        </div>
    };
    Contents {
        title: t!(text, EditorTitle),
        subtitle: words::game_name(text, editor.rules.preset())
            + " · "
            + &words::rules_summary(text, editor.rules),
        buttons: view
            .opener(Dialog::Share)
            .class("compact")
            .enabled(game.is_some())
            .into(),
        body,
    }
}
