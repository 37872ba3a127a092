//! A hole's count as text, anywhere on the page.

use mancala_rules::Hole;
use mancala_timeline::Playback;
use yew::prelude::*;

use crate::cursor::{Cursor, Tick};

#[derive(PartialEq, Properties)]
pub struct TallyProps {
    pub playback: Playback,
    pub hole: Hole,
}

/// It changes as seeds land. It is empty if the board has no such hole.
pub struct Tally {
    count: Option<i32>,
    cursor: Cursor,
}

impl Component for Tally {
    type Message = Tick;
    type Properties = TallyProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut tally = Self {
            count: None,
            cursor: Cursor::default(),
        };
        Component::update(&mut tally, ctx, Tick);
        tally
    }

    fn update(&mut self, ctx: &Context<Self>, _: Tick) -> bool {
        let TallyProps { playback, hole } = ctx.props();
        let before = self.count.take();
        self.cursor = Cursor::default();
        if let Some(track) = playback.timeline.heap(*hole) {
            let heap = self.cursor.follow(track, playback.started, ctx.link());
            self.count = Some(heap.count());
        }
        self.count != before
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &TallyProps) -> bool {
        Component::update(self, ctx, Tick)
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.count.map(count_text).unwrap_or_default().into()
    }
}

/// A debt has a true minus sign.
pub fn count_text(count: i32) -> String {
    if count < 0 {
        format!("−{}", -count)
    } else {
        count.to_string()
    }
}
