//! The list of puzzles, under the puzzle of the day.

use mancala_play::Frame;
use mancala_rules::Preset;
use mancala_study::{Grade, Puzzle, PuzzleSet};
use yew::prelude::*;

use super::Msg;
use super::desk::{Desk, Page, block, group, heading, status, tile};
use super::trainer::Task;
use crate::ui::board::Board;

const FILE: &str = "data/puzzles.tsv";

pub(super) fn load(desk: Desk) {
    let (host, link) = (desk.props.host.clone(), desk.link.clone());
    wasm_bindgen_futures::spawn_local(async move {
        let parse = |bytes: Vec<u8>| {
            PuzzleSet::parse(&String::from_utf8_lossy(&bytes))
                .map_err(|bad| format!("{FILE}:{}", bad.0))
        };
        link.send_message(Msg::PuzzlesLoaded(host.load(FILE).await.and_then(parse)));
    });
}

/// What a solved puzzle is stored as.
pub(super) fn name(puzzle: &Puzzle) -> String {
    format!("puzzle-{}", puzzle.id())
}

/// A puzzle's game and grade.
pub(super) fn kind(desk: Desk, puzzle: &Puzzle) -> String {
    format!(
        "{} · {}",
        desk.preset_name(puzzle.game.rules().preset()),
        grade_name(desk, puzzle.grade)
    )
}

fn grade_name(desk: Desk, grade: Grade) -> String {
    desk.text.get(&format!("puzzle.{}", grade.name()))
}

/// A puzzle's number among those of its game.
pub(super) fn number(set: &PuzzleSet, index: usize) -> usize {
    let rules = set.all()[index].game.rules();
    set.all()[..=index]
        .iter()
        .filter(|puzzle| puzzle.game.rules() == rules)
        .count()
}

/// The days since 1970, on the player's own calendar.
fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

pub(super) fn list(desk: Desk, preset: Preset) -> Page {
    let text = desk.text;
    let mut subtitle = String::new();
    let mut parts = vec![];
    if let Some(set) = &desk.shelf.puzzles {
        let solved: Vec<bool> = set
            .all()
            .iter()
            .map(|puzzle| desk.is_done(&name(puzzle)))
            .collect();
        let count = solved.iter().filter(|&&solved| solved).count();
        subtitle = text.with(
            "puzzle.progress",
            &[
                ("n", &count.to_string()),
                ("all", &solved.len().to_string()),
            ],
        );
        let open = |index: usize, title, about| {
            tile(
                desk,
                title,
                about,
                solved[index],
                Msg::Begin(Task::Puzzle(index)),
            )
        };

        let daily = set.of_day(today());
        let position = set.all()[daily].game.position();
        let picture =
            html! { <Board frame={Frame::still(&position)} {position} text={text.clone()} /> };
        let invitation = open(
            daily,
            text.get("puzzle.of-the-day"),
            kind(desk, &set.all()[daily]),
        );
        parts.push(group("daily", vec![picture, invitation]));
        parts.push(desk.preset_list("new.game", preset, |index| {
            Msg::ListPuzzles(Preset::ALL[index])
        }));
        for grade in Grade::ALL {
            let listed = set.all().iter().enumerate().filter(|(_, puzzle)| {
                puzzle.grade == grade && puzzle.game.rules().preset() == preset
            });
            let tiles =
                listed.map(|(index, _)| open(index, number(set, index).to_string(), String::new()));
            parts.push(heading(grade_name(desk, grade)));
            parts.push(group("numbers", tiles.collect()));
        }
    } else {
        parts.push(status("lead", text.get("puzzle.loading")));
    }
    Page {
        title: text.get("puzzle.title"),
        subtitle,
        buttons: Html::default(),
        body: block("shelf", group("column", parts)),
    }
}
