//! What follows the result of a game: the opponent's word, the next thing to do, and for a win, confetti.

use mancala_play::{Conclusion, LocalResult};
use mancala_record::{HeadStart, MatchState};
use mancala_shell::{Msg, Victory};
use mancala_table::words::Narrator;
use mancala_table::{Button, Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::stars;
use crate::view::View;

const CONFETTI: usize = 36;

/// `send` hands the last move to a friend who has yet to see it.
pub fn view(view: View, conclusion: Conclusion, send: Option<Html>) -> Html {
    let (text, save) = (view.text, view.shell.session.save());
    let character = save
        .lone_human()
        .and_then(|side| save.seat(side.opponent()).level());
    let word = match (conclusion.local_result, character) {
        (LocalResult::Won, Some(level)) => {
            Some(text.named(&["level", &level.to_string(), "beaten"]))
        }
        (LocalResult::Lost, Some(level)) => {
            Some(text.named(&["level", &level.to_string(), "consoles"]))
        }
        (LocalResult::Lost, None) => Some(t!(text, ResultConsolation)),
        _ => None,
    };
    let next = view.shell.next_opponent().map(|level| {
        let label = t!(
            text,
            ResultNextOpponent,
            name = words::character_name(text, level)
        );
        Button::new(label, view.send(Msg::NextOpponent))
            .picture(html! { <Portrait {level} /> })
            .class("primary")
    });
    let again = match save.match_state() {
        None => Key::ResultRematch,
        Some(MatchState::Open) => Key::MatchNext,
        Some(MatchState::Won(_) | MatchState::Drawn) => Key::MatchAgain,
    };
    let rematch = view.button(again, Msg::Rematch).icon(Icon::AGAIN);
    let rematch = rematch.class(if send.is_none() && next.is_none() {
        "primary"
    } else {
        ""
    });
    html! {
        <>
            {Victory::of(save).map(|victory| earned(text, victory))}
            if let Some(word) = word { <p class={classes!("word", character.map(|_| "quoted"))}>{word}</p> }
            <div class="actions">
                {send}{next.map(Html::from)}{rematch}
                {view.button(Key::ReviewTitle, Msg::Review).icon(Icon::REVIEW)}
                {view.shell.suggested_head_start().map(|head_start| fairer(view, head_start))}
            </div>
            if conclusion.local_result == LocalResult::Won && conclusion.is_fresh && conclusion.counted.is_none() {
                <div class="confetti">for _ in 0..CONFETTI { <i /> }</div>
            }
        </>
    }
}

/// The stars of a win, and how to get the next one.
fn earned(text: &Text, victory: Victory) -> Html {
    let advice = match (victory.was_helped, victory.had_head_start) {
        (true, _) => Some(Key::LadderWithoutHelp),
        (_, true) => Some(Key::LadderWithoutHeadStart),
        _ => None,
    };
    html! { <p class="earnings">{stars::view(text, victory.stars())}{advice.map(|key| text.get(key))}</p> }
}

fn fairer(view: View, head_start: HeadStart) -> Html {
    let names = view.shell.session.names();
    let label = match head_start.seeds {
        0 => t!(view.text, HeadStartDrop),
        seeds => Narrator::new(view.text, &names).about(
            head_start.side,
            Key::HeadStartOffer,
            &[("seeds", &seeds)],
        ),
    };
    Button::new(label, view.send(Msg::FairerRematch))
        .class("fairer")
        .into()
}
