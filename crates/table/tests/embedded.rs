//! An embedded board carries only a part of the English messages, and must need no other.

use std::rc::Rc;

use mancala_embed::{Attributes, Embedded, News};
use mancala_play::{Effect, Env, Input, Msg, TableView};
use mancala_record::LinkParts;
use mancala_rules::Preset;
use mancala_table::words::Narrator;
use mancala_table::{Diagram, Drawing, Explain, embedded};
use mancala_text::{Language, Text};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
struct Props {
    contents: Html,
}

#[component]
fn Root(props: &Props) -> Html {
    props.contents.clone()
}

fn render(contents: Html) -> String {
    let renderer = yew::LocalServerRenderer::<Root>::with_props(Props { contents });
    futures::executor::block_on(renderer.hydratable(false).render())
}

fn open(parts: &str) -> Embedded {
    let attributes = Attributes::read(&|name| LinkParts::parse(parts).get(name));
    Embedded::new(attributes, None, None, 0)
}

/// Gives a board random input, and compares all that it says with and without the app's messages.
fn compare_words(parts: &str, inputs: usize) {
    let texts = [Text::default(), Text::embedded(Language::English, "")];
    let (mut board, mut env) = (open(parts), Env::default());
    let mut rng = fastrand::Rng::with_seed(1);
    let pits = Vec::from_iter(board.game().position().layout().pits());
    for count in 0..=inputs {
        let (news, view) = (board.take_news(), board.view().table);
        let is_drawn = count % 200 == 0 || (view.result.is_some() && count % 10 == 0);
        let [whole, part] = texts.each_ref().map(|text| {
            let narrator = Narrator::new(text, &view.names);
            let mut words = narrator.speak(&view.edges[0].message);
            words.extend(news.iter().filter_map(|news| match news {
                News::Table(Effect::Say(sentences)) => Some(narrator.speak(sentences)),
                News::Fault(fault) => Some(fault.explain(text)),
                _ => None,
            }));
            if is_drawn {
                // Moving seeds would need the browser's clock.
                let mut still = board.view();
                still.table.frame.playback = TableView::still(view.position).frame.playback;
                let html = render(embedded::view(&still, text, &Callback::noop(), html! {}));
                // Each drawing has ids of its own.
                words.extend(html.chars().filter(|c| !c.is_ascii_digit()));
            }
            words
        });
        assert_eq!(whole, part, "{parts}");

        let (pit, legal) = (rng.choice(&pits).copied(), board.game().legal_moves());
        let input = match (rng.u8(..40), pit, rng.choice(Vec::from_iter(legal))) {
            (0..4, Some(pit), _) => Input::Focus(pit),
            (4, ..) => Input::ReadBoard,
            (5, ..) => Input::Undo,
            (6, ..) => Input::Redo,
            (7, ..) if board.game().outcome().is_some() => Input::Restart,
            (8, ..) => Input::Reveal,
            (9..20, _, Some(mv)) => Input::Choose(mv),
            _ => Input::Tap(pit),
        };
        env.now += rng.f64() * 1500.0;
        board.update(Msg::Input(input), env);
    }
}

#[test]
fn every_game_has_its_words() {
    for preset in Preset::ALL {
        compare_words(&format!("rules={}", preset.name()), 1000);
    }
    compare_words("rules=bantumi,chain=optional", 400);
}

#[test]
fn every_mode_and_fault_has_its_words() {
    for parts in [
        "north=2",
        "rules=oware&moves=Aa&end=south-timeout&mode=replay",
        "rules=oware&moves=Aa&end=north-resigned",
        "mode=replay&marks=Ab",
        "mode=puzzle&solution=A",
        "mode=puzzle&solution=a",
        "mode=puzzle&end=agreed",
        "mode=replay&ply=9",
        "marks=Z",
        "speed=warp",
        "rules=chess",
        "rules=kalah,seeds=99",
        "rules=kalah,colour=red",
        "position=1-2",
        "moves=A?",
        "rules=oware&moves=AB",
        "end=soon",
        "south=9",
    ] {
        compare_words(parts, 60);
    }
}

#[test]
fn a_name_stays_text_in_a_picture() {
    let view = Rc::new(open("mode=replay&south-name=<script>").view().table);
    let svg = render(html! {
        <Diagram {view} text={Text::default()} drawing={Drawing::LineArt} label="" />
    });
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script>"));
}
