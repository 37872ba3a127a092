//! The stars of one rung of the ladder.

use mancala_shell::MOST_STARS;
use mancala_table::Icon;
use mancala_text::{Text, t};
use yew::prelude::*;

pub fn view(text: &Text, earned: u8) -> Html {
    html! {
        <span class="stars" role="img" aria-label={t!(text, LadderStars, n = earned)}>
            for star in 0..MOST_STARS { <i class={(star < earned).then_some("earned")}>{Icon::STAR.view()}</i> }
        </span>
    }
}
