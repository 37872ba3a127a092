//! The position editor.

use mancala_play::Frame;
use mancala_rules::{Game, Hole, MAX_SEEDS, Position, PositionError, Preset, Side};
use mancala_study::Editor;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Msg as Outer;
use super::desk::{Desk, Page, block, group, paragraph, status};
use crate::ui::board::{Board, BoardInput};
use crate::ui::widgets::{segmented, text_field};
use crate::ui::{errors, words};

/// Far longer than any position.
const MAX_POSITION_CHARS: usize = 100;

/// What a tap does to a pit: the key of its name, and the change in seeds.
const BRUSHES: [(&str, i8); 3] = [
    ("editor.add", 1),
    ("editor.remove", -1),
    ("editor.empty", i8::MIN),
];

#[derive(Clone)]
pub enum Msg {
    Brush(usize),
    Tap(Hole),
    Set(Hole, u8),
    Mover(usize),
    Preset(usize),
    Typed(String),
    Clear,
    Reset,
}

pub(super) struct EditorScreen {
    editor: Editor,
    brush: usize,
    /// The position as it is being typed, and what is wrong with it so far.
    typed: Option<(String, Option<PositionError>)>,
}

pub(super) fn side_name(desk: Desk, side: Side) -> String {
    desk.text.get(&format!("study.{}", side.name()))
}

impl EditorScreen {
    pub fn new(game: &Game) -> Self {
        let position = if game.outcome().is_some() {
            game.rules().start()
        } else {
            game.position()
        };
        Self {
            editor: Editor::new(game.rules(), position),
            brush: 0,
            typed: None,
        }
    }

    pub fn update(&mut self, msg: Msg) {
        let editor = &mut self.editor;
        self.typed = None;
        match msg {
            Msg::Brush(brush) => self.brush = brush,
            Msg::Tap(hole) => editor.set(
                hole,
                editor
                    .position()
                    .seeds(hole)
                    .saturating_add_signed(BRUSHES[self.brush].1),
            ),
            Msg::Set(hole, seeds) => editor.set(hole, seeds),
            Msg::Mover(side) => editor.set_mover(Side::BOTH[side]),
            Msg::Preset(preset) => editor.rules = Preset::ALL[preset].rules(),
            Msg::Typed(text) => {
                let position = text
                    .parse()
                    .map(|position: Position| *editor = Editor::new(editor.rules, position));
                self.typed = Some((text, position.err()));
            }
            Msg::Clear => editor.clear(),
            Msg::Reset => *editor = Editor::new(editor.rules, editor.rules.start()),
        }
    }

    pub fn view(&self, desk: Desk) -> Page {
        let (text, rules, position) = (desk.text, self.editor.rules, self.editor.position());
        let game = self.editor.game();
        let on_input = desk.link.batch_callback(|input| match input {
            BoardInput::Tap(pit) => pit.map(|pit| Outer::Editor(Msg::Tap(Hole::Pit(pit)))),
            _ => None,
        });
        let sides = Side::BOTH.map(|side| side_name(desk, side));
        let board = html! {
            <Board frame={Frame::still(&position)} {position} text={text.clone()} owners={sides.clone()} editing=true lettered=true {on_input} />
        };
        let (typed, fault) = self
            .typed
            .clone()
            .unwrap_or_else(|| (position.to_string(), None));
        let remark = match (&fault, &game) {
            (Some(fault), _) => errors::position(text, fault),
            (None, None) => text.get("editor.over"),
            (None, Some(_)) => text.with(
                "editor.total",
                &[
                    ("seeds", &text.count("count.seeds", position.total_seeds())),
                    ("n", &MAX_SEEDS.to_string()),
                ],
            ),
        };
        let ready = game.filter(|_| fault.is_none());
        let start = |key, class, msg: &dyn Fn(Game) -> Outer| {
            let msg = ready.clone().map_or(Outer::Back, msg);
            desk.button(key, msg)
                .class(class)
                .enabled(ready.is_some())
                .view()
        };
        let brushes = BRUSHES.iter().map(|brush| text.get(brush.0)).collect();
        let mover = position.mover().map(Side::index);
        let fields = vec![
            segmented(
                text.get("editor.tap"),
                "brush",
                brushes,
                Some(self.brush),
                &desk.choice(|index| Outer::Editor(Msg::Brush(index))),
            ),
            group(
                "halves",
                Side::BOTH
                    .iter()
                    .map(|&side| self.store_field(desk, side))
                    .collect(),
            ),
            segmented(
                text.get("editor.mover"),
                "mover",
                sides.into(),
                mover,
                &desk.choice(|index| Outer::Editor(Msg::Mover(index))),
            ),
            desk.preset_list("new.game", rules.preset(), |index| {
                Outer::Editor(Msg::Preset(index))
            }),
            text_field(
                text.get("editor.position"),
                &typed,
                MAX_POSITION_CHARS,
                &desk.link.callback(|text| Outer::Editor(Msg::Typed(text))),
            ),
            group(
                "halves",
                vec![
                    desk.button("editor.clear", Outer::Editor(Msg::Clear))
                        .view(),
                    desk.button("editor.reset", Outer::Editor(Msg::Reset))
                        .view(),
                ],
            ),
        ];
        let go = vec![
            start("analysis.open", "", &Outer::Analyse),
            start("new.play", "primary", &|game| {
                Outer::Play(Box::new(desk.against_usual_opponent(game)))
            }),
        ];
        let foot = group(
            "panel-foot",
            vec![status("aside", remark), group("halves", go)],
        );
        let [south, north] = Side::BOTH.map(|side| paragraph("aside", side_name(desk, side)));
        let table = group(
            "bench-table",
            vec![north, block("board-area", board), south],
        );
        Page {
            title: text.get("editor.title"),
            subtitle: words::game_name(text, rules),
            buttons: Html::default(),
            body: group(
                "bench working editing",
                vec![
                    table,
                    group("bench-panel", vec![group("panel-body", fields), foot]),
                ],
            ),
        }
    }

    fn store_field(&self, desk: Desk, side: Side) -> Html {
        let hole = Hole::Store(side);
        let label = desk
            .text
            .with("editor.store", &[("name", &side_name(desk, side))]);
        let set = desk.link.callback(move |seeds: usize| {
            Outer::Editor(Msg::Set(hole, seeds.min(MAX_SEEDS.into()) as u8))
        });
        number_field(
            label,
            self.editor.position().seeds(hole).into(),
            (0, self.editor.room(hole).into()),
            &set,
        )
    }
}

/// A whole number within `range`, which includes both ends.
pub(super) fn number_field(
    label: String,
    value: usize,
    range: (usize, usize),
    set: &Callback<usize>,
) -> Html {
    // On every key: a redraw before the change event would put the old value back.
    let set = set.clone();
    let oninput = move |event: InputEvent| {
        let number = event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number();
        if number.is_finite() {
            set.emit((number as usize).min(range.1).max(range.0));
        }
    };
    html! {
        <label class="field">
            <span>{label}</span>
            <input type="number" inputmode="numeric" min={range.0.to_string()} max={range.1.to_string()} value={value.to_string()} {oninput} />
        </label>
    }
}
