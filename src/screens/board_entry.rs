//! Best move, while its board is being entered.

use std::rc::Rc;

use gloo::utils::document;
use mancala_play::{Input, Name, TableView};
use mancala_rules::{Hole, Mark, Preset, Side, Variant};
use mancala_shell::{Msg, StudyMsg};
use mancala_study::{BoardEntry, EntryError, EntryMsg, Total};
use mancala_table::words::{self, Narrator};
use mancala_table::{Board, Button, Explain, Icon};
use mancala_text::{Key, Text, t};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::editor::{self, MAX_POSITION_CHARS};
use crate::forms::{Choices, segmented, text_field};
use crate::view::{Contents, View};

/// A count below this has a key of its own. Another key adds it to the next.
const KEYS: u8 = 20;
pub const NAMES: [Name; 2] = [Name::You, Name::Opponent];

pub fn view(view: View, entry: &BoardEntry) -> Contents {
    let clear = view.button(Key::EmbedRestart, Msg::Entry(EntryMsg::Clear));
    let type_counts = Button::new(
        t!(view.text, BestTyped),
        Callback::from(|_| go_to_text_field()),
    );
    let choose_game = |preset: Preset| Msg::Entry(EntryMsg::Rules(preset.rules()));
    let advise = view.button(Key::BestTitle, Msg::Study(StudyMsg::Advise));
    // The list names the game, but not the house rules that are remembered with it.
    let mut subtitle = String::new();
    if !entry.rules().changes().is_empty() {
        subtitle = words::rules_name(view.text, entry.rules());
    }
    let has_mark_keys = !entry.rules().layout().marks.is_empty();
    Contents {
        title: t!(view.text, BestTitle),
        subtitle,
        buttons: html! {
            <>
                {type_counts.icon(Icon::KEYBOARD).class("bare")}
                {clear.icon(Icon::AGAIN).class("bare")}
            </>
        },
        body: html! {
            <div class={classes!("entering", length_class(entry), has_mark_keys.then_some("with-marks"))}>
                <div class="board-area">{board(view, entry)}</div>
                <div class="pad">
                    {question(view, entry)}
                    {keypad(view, entry)}
                    <div class="halves">
                        {view.preset_list(Key::NewGame, entry.rules().preset(), choose_game)}
                        {advise.icon(Icon::HINT).class("primary").enabled(entry.game().is_some())}
                    </div>
                </div>
                {other_fields(view, entry)}
            </div>
        },
        on_key: entry.is_open_to_typing().then(|| begin_typing.into()),
    }
}

/// A digit of a real keyboard goes to the text field, wherever the focus was.
fn begin_typing(event: KeyboardEvent) {
    let is_digit = event.key().parse::<u8>().is_ok();
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if is_digit && !is_shortcut {
        go_to_text_field();
    }
}

/// On a phone it lies below the screen.
fn go_to_text_field() {
    if let Ok(Some(field)) = document().query_selector(".entering form input") {
        // Unlike the focus that the app gives elsewhere, this one scrolls.
        let _ = field.unchecked_ref::<HtmlElement>().focus();
    }
}

/// The more pits a row has, the more height an upright board needs.
fn length_class(entry: &BoardEntry) -> &'static str {
    match entry.rules().layout().columns {
        ..=6 => "short",
        _ => "long",
    }
}

fn board(view: View, entry: &BoardEntry) -> Html {
    let table = TableView {
        names: NAMES,
        asked: entry.current(),
        lettered: true,
        is_clear: view.shell.people().aids().large_and_clear,
        sun: Some(Side::South),
        ..TableView::still(entry.position())
    };
    let set = view.shell.settings().set_for(entry.rules().preset());
    let on = view.on.clone();
    let on_input = Callback::from(move |input| {
        if let Input::Tap(Some(pit)) = input {
            on.emit(Msg::Entry(EntryMsg::GoTo(pit)));
        }
    });
    html! { <Board view={Rc::new(table)} text={view.text.clone()} {set} editing=true {on_input} /> }
}

/// Which count is wanted, and what there is to say of the board so far.
fn question(view: View, entry: &BoardEntry) -> Html {
    let text = view.text;
    let previous = view.button(Key::BestPrevious, Msg::Entry(EntryMsg::Previous));
    let next = view.button(Key::LessonNext, Msg::Entry(EntryMsg::Next));
    let mut asked = match entry.current() {
        Some(hole) => hole_name(text, entry, hole),
        None => t!(text, BestEntered),
    };
    if entry.carried() > 0 {
        asked += &format!(": {} + …", entry.carried());
    }
    let fault = fault(text, entry);
    html! {
        <div class="asked">
            {previous.icon(Icon::BACK).class("bare").enabled(entry.can_go_back())}
            <p role="status">
                <strong>{asked}</strong>{" "}
                <small class={fault.is_some().then_some("amiss")}>{fault.unwrap_or_else(|| remark(text, entry))}</small>
            </p>
            {next.icon(Icon::NEXT).class("bare").enabled(entry.current().is_some())}
        </div>
    }
}

fn hole_name(text: &Text, entry: &BoardEntry, hole: Hole) -> String {
    let names = NAMES;
    let narrator = Narrator::new(text, &names);
    let layout = entry.position().layout();
    match hole {
        Hole::Pit(pit) => narrator.about(pit.side(), Key::BestPit, &[("pit", &layout.label(pit))]),
        Hole::Store(side) => narrator.about(side, Key::BestStore, &[]),
        Hole::Reserve(side) => narrator.about(side, Key::BestReserve, &[]),
        _ => editor::hole_label(text, layout, hole),
    }
}

fn fault(text: &Text, entry: &BoardEntry) -> Option<String> {
    match entry.error() {
        Some(error) => Some(explain(text, error)),
        None if !entry.is_whole() || entry.is_mirrored() => None,
        None if entry.game().is_none() => Some(t!(text, EditorOver)),
        None => wrong_total(text, Total::of(entry.rules(), &entry.position())),
    }
}

fn explain(text: &Text, error: &EntryError) -> String {
    match error {
        EntryError::Position(error) => error.explain(text),
        EntryError::TooManyCounts(n) => t!(text, BestTooMany, n = n),
        EntryError::Unclear => t!(text, BestUnclear),
    }
}

pub fn wrong_total(text: &Text, total: Total) -> Option<String> {
    if total.is_right() {
        return None;
    }
    Some(t!(
        text,
        BestWrongTotal,
        seeds = total.found,
        n = total.expected
    ))
}

fn remark(text: &Text, entry: &BoardEntry) -> String {
    if entry.is_mirrored() {
        return t!(text, BestMirrored);
    }
    if entry.position() == entry.rules().start() {
        return t!(text, BestHowMany);
    }
    let total = Total::of(entry.rules(), &entry.position());
    let total = t!(text, BestTotal, n = total.found, all = total.expected);
    // On a phone, the switch that says so is below the screen.
    if entry.is_opponents_move() {
        let names = NAMES;
        let turn = Narrator::new(text, &names).about(Side::North, Key::TurnToMove, &[]);
        return format!("{total}. {turn}");
    }
    total
}

fn keypad(view: View, entry: &BoardEntry) -> Html {
    let key = |label, msg| {
        let button = Button::new(label, view.send(Msg::Entry(msg)));
        button.enabled(entry.current().is_some())
    };
    let count_key = |count: u8| Html::from(key(count.to_string(), EntryMsg::Count(count)));
    let mark_key = |mark: Mark| {
        let button = key(
            view.text.named(&["editor", mark.name]),
            EntryMsg::Mark(mark),
        );
        Html::from(button.pressed(entry.has_mark(mark)))
    };
    let has_marks = !entry.position().layout().marks.is_empty();
    html! {
        <>
            <div class="keypad" role="group" aria-label={t!(view.text, BestHowMany)}>
                <>{for (0..KEYS).map(count_key)}</>
                {key(format!("+{KEYS}"), EntryMsg::Carry(KEYS))}
            </div>
            // Its room is kept, so that the keys stay where they are.
            if has_marks { <div class="mark-keys">{for entry.marks().into_iter().map(mark_key)}</div> }
        </>
    }
}

fn other_fields(view: View, entry: &BoardEntry) -> Html {
    let (text, rules) = (view.text, entry.rules());
    let edit = view.on.reform(Msg::Entry);
    let names = NAMES;
    let name = |side| Narrator::new(text, &names).name(side);
    let mover = entry.position().mover();
    let movers = Choices::new(Side::BOTH, mover, name, &edit.reform(EntryMsg::Mover));
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Study(StudyMsg::Advise)
    });
    let has_only_pits_and_stores = rules.layout().has_stores() && !rules.layout().shared_ends;
    let choose_option = |name, value| Msg::Entry(EntryMsg::Option(name, value));
    html! {
        <div class="panel-body">
            if !entry.opens_together() { {segmented(t!(text, EditorMover), "mover", movers)} }
            <form {onsubmit}>
                {text_field(t!(text, BestTyped), entry.text(), MAX_POSITION_CHARS, &edit.reform(EntryMsg::Typed))}
            </form>
            // A phone's keyboard pushes the question, which says it too, off the screen.
            if let Some(error) = entry.text_error() { <p class="aside amiss">{explain(text, error)}</p> }
            if has_only_pits_and_stores { <p class="aside">{t!(text, BestTypedAbout)}</p> }
            {editor::customise(view, rules, choose_option)}
        </div>
    }
}
