//! The list of lessons.

use mancala_rules::Preset;
use mancala_study::lesson;
use yew::Html;

use super::Msg;
use super::desk::{Desk, Page, block, group, paragraph, tile};
use super::trainer::Task;

/// What a finished lesson is stored as.
pub(super) fn name(preset: Preset) -> String {
    format!("lesson-{}", preset.name())
}

pub(super) fn list(desk: Desk) -> Page {
    let text = desk.text;
    let one = |&preset: &Preset| {
        let about = text.get(&format!("game.{}.about", preset.name()));
        let about = format!(
            "{about} {}",
            text.count("lesson.steps", lesson(preset).len())
        );
        tile(
            desk,
            desk.preset_name(preset),
            about,
            desk.is_done(&name(preset)),
            Msg::Begin(Task::Lesson(preset, 0)),
        )
    };
    let tiles = group("tiles", Preset::ALL.iter().map(one).collect());
    Page {
        title: text.get("lesson.title"),
        subtitle: String::new(),
        buttons: Html::default(),
        body: block(
            "shelf",
            group(
                "column",
                vec![paragraph("lead", text.get("lesson.about")), tiles],
            ),
        ),
    }
}
