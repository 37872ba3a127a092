//! The rules of the game on screen.

use mancala_rules::{Course, Position, Rules, Stores, Variant};
use mancala_shell::Screen;
use mancala_study::rules_page;
use mancala_table::{Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View) -> Html {
    let text = view.text;
    let game = view.shell.save_on_screen().game;
    let rules = game.rules();
    let name = view.name_of(rules);
    html! {
        <div class="sheet-body prose" tabindex="0" role="group" aria-label={name.clone()}>
            <section><h3>{name}</h3>{opening(text, rules, game.start())}</section>
            for section in rules_page(rules) {
                <section>
                    <h3>{text.named(&[section.title])}</h3>
                    for sentence in &section.sentences { <p>{text.named(&[sentence])}</p> }
                    if let Some((position, summary)) = section.diagram {
                        <figure>{view.picture(rules.preset(), position, Some(summary.clone()))}<figcaption>{words::preview(text, &summary)}</figcaption></figure>
                    }
                </section>
            }
            <section><h3>{t!(text, RulesControls)}</h3><p>{t!(text, RulesPointer)}</p>if rules.layout().course == Course::EitherWay { <p>{t!(text, RulesDirections)}</p> }<p>{t!(text, RulesKeys)}</p></section>
            <div class="row">{view.link(Key::PaperPrint, Screen::RulesSheet(rules)).icon(Icon::PRINT)}</div>
        </div>
    }
}

/// The goal, and the seeds that the game begins with.
pub fn opening(text: &Text, rules: Rules, start: Position) -> Html {
    let layout = rules.layout();
    let goal = if layout.back_rows {
        t!(text, RulesGoalBao)
    } else if layout.shared_ends {
        t!(text, RulesGoalOanquan)
    } else if layout.stores == Stores::InTheMiddle {
        t!(text, RulesGoalKazan, n = layout.columns)
    } else if layout.course == Course::Clockwise {
        t!(text, RulesGoalMirrored, n = layout.columns)
    } else {
        t!(text, RulesGoal)
    };
    let start = if start != rules.start() {
        t!(text, RulesStartUneven, seeds = start.total_seeds())
    } else if rules.seeds() == 0 {
        t!(text, RulesStartBao)
    } else {
        t!(text, RulesStart, seeds = rules.seeds())
    };
    html! { <><p>{goal}</p><p>{start}</p></> }
}
