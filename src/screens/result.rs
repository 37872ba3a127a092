//! What follows the result of a game: the opponent's word, the next thing to do, and for a win, confetti.

use mancala_play::{Conclusion, LocalResult};
use mancala_protocol::Level;
use mancala_record::{HeadStart, MatchState, Save};
use mancala_shell::{GameMsg, GameView, Msg, Victory};
use mancala_table::words::Narrator;
use mancala_table::{Button, Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::portrait::Portrait;
use crate::stars;
use crate::view::View;

const CONFETTI: usize = 36;

/// `send` hands the last move to a friend who has yet to see it.
pub fn view(view: View, game: &GameView, conclusion: Conclusion, send: Option<Button>) -> Html {
    let text = view.text;
    let save = game.session.save();
    let mut rematch = rematch(view, save);
    let mut review = view
        .button(Key::ReviewTitle, Msg::Review)
        .icon(Icon::REVIEW);
    // Whoever has lost so heavily gains more from seeing why than from a head start.
    let needs_review =
        conclusion.local_result == LocalResult::Lost && game.suggested_head_start.is_some();
    let (first, second) = if needs_review {
        review = review.class("primary");
        (review, rematch)
    } else {
        if send.is_none() && game.next_opponent.is_none() {
            rematch = rematch.class("primary");
        }
        (rematch, review)
    };
    let is_fresh_win = conclusion.local_result == LocalResult::Won && conclusion.is_fresh;
    html! {
        <>
            if let Some(victory) = game.victory { {earned(text, victory)} }
            {last_word(text, save, conclusion.local_result)}
            <div class="actions">
                if let Some(send) = send { {send} }
                if let Some(level) = game.next_opponent { {next_opponent(view, level)} }
                {first}
                {second}
                if let Some(head_start) = game.suggested_head_start { {fairer(view, game, head_start)} }
            </div>
            if is_fresh_win && conclusion.counted.is_none() {
                <div class="confetti">for _ in 0..CONFETTI { <i /> }</div>
            }
        </>
    }
}

/// What the character says, or a consolation.
fn last_word(text: &Text, save: &Save, result: LocalResult) -> Html {
    let opponent = save.lone_human().map(|side| save.seat(side.opponent()));
    let character = opponent.and_then(|seat| seat.level());
    let word = match (result, character) {
        (LocalResult::Won, Some(level)) => text.named(&["level", &level.to_string(), "beaten"]),
        (LocalResult::Lost, Some(level)) => text.named(&["level", &level.to_string(), "consoles"]),
        (LocalResult::Lost, None) => t!(text, ResultConsolation),
        _ => return Html::default(),
    };
    html! { <p class={classes!("word", character.is_some().then_some("quoted"))}>{word}</p> }
}

/// The stars of a win, and how to get the next one.
fn earned(text: &Text, victory: Victory) -> Html {
    let advice = if victory.was_helped {
        t!(text, LadderWithoutHelp)
    } else if victory.had_head_start {
        t!(text, LadderWithoutHeadStart)
    } else {
        String::new()
    };
    html! { <p class="earnings">{stars::view(text, victory.stars())}{advice}</p> }
}

fn rematch(view: View, save: &Save) -> Button {
    let label = match save.match_state() {
        None => Key::ResultRematch,
        Some(MatchState::Open) => Key::MatchNext,
        Some(MatchState::Won(_) | MatchState::Drawn) => Key::MatchAgain,
    };
    let button = view.button(label, Msg::Game(GameMsg::Rematch));
    button.icon(Icon::AGAIN)
}

fn next_opponent(view: View, level: Level) -> Button {
    let name = words::character_name(view.text, level);
    let label = t!(view.text, ResultNextOpponent, name = name);
    let button = Button::new(label, view.send(Msg::Game(GameMsg::NextOpponent)));
    let face = html! { <Portrait {level} /> };
    button.picture(face).class("primary")
}

fn fairer(view: View, game: &GameView, head_start: HeadStart) -> Button {
    let names = game.session.names();
    let narrator = Narrator::new(view.text, &names);
    let label = match head_start.seeds {
        0 => t!(view.text, HeadStartDrop),
        seeds => narrator.about(head_start.side, Key::HeadStartOffer, &[("seeds", &seeds)]),
    };
    Button::new(label, view.send(Msg::Game(GameMsg::FairerRematch))).class("fairer")
}
