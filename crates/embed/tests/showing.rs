//! An embedded table is plainer than the app's.

mod page;

use mancala_embed::News;
use mancala_play::{Effect, Input, Name, Sound};
use mancala_rules::Side;
use page::Page;

#[test]
fn it_has_no_colours_characters_rewards_or_hints() {
    let mut page = Page::open("rules=kalah&north=2");
    page.play("C");
    let table = page.board.view().table;
    assert_eq!((table.sun, table.frame.reward), (None, None));
    assert_eq!(table.names, [Name::You, Name::Computer(None)]);
    let tools: Vec<Input> = table.tools.iter().map(|tool| tool.input).collect();
    assert_eq!(tools, [Input::Undo, Input::Redo, Input::ShowAgain]);
}

#[test]
fn two_computers_are_numbered() {
    let page = Page::open("rules=kalah&south=1&north=2");
    let numbered = [Name::Computer(Some(1)), Name::Computer(Some(2))];
    assert_eq!(page.board.names(), numbered);
}

#[test]
fn the_result_comes_without_a_count() {
    let mut page = Page::open("rules=kalah&position=0-0-0-0-0-1-0-1-0-2-0-0-26-18-S");
    page.play("F");
    assert!(page.board.view().table.result.is_some());
    let is_count = |news: &News| matches!(news, News::Table(Effect::Sound(Sound::Count(_))));
    assert!(!page.board.take_news().iter().any(is_count));
}

#[test]
fn the_arrow_keys_step_only_through_a_replay() {
    for (mode, arrows_step) in [("play", false), ("replay", true), ("puzzle", false)] {
        let page = Page::open(&format!("moves=Aa&mode={mode}"));
        assert_eq!(page.board.view().table.arrows_step, arrows_step, "{mode}");
    }
}

#[test]
fn nobody_is_you_in_a_replay() {
    let page = Page::open("rules=kalah&north=2&moves=Aa&mode=replay");
    assert_eq!(
        page.board.names(),
        [Name::Side(Side::South), Name::Computer(None)]
    );
}

#[test]
fn a_diagram_with_seeds_in_one_row_shows_them_where_they_are() {
    let position = "1-2-3-0-0-0-0-0-0-0-0-0-4-5-S";
    for rules in ["kalah", "oware", "awele"] {
        let page = Page::open(&format!("rules={rules}&mode=replay&position={position}"));
        assert_eq!(page.board.fault(), None);
        assert_eq!(page.board.view().table.position.to_string(), position);
    }
}
