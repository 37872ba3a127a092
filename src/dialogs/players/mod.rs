//! The people who share the device: choosing one, and what they have done.

mod editing;
mod record;

use mancala_play::Mood;
use mancala_record::Profile;
use mancala_shell::{FormMsg, Msg, Opponent, People, PlayerMsg, PlayersView};
use mancala_table::{Button, Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::picture_choice;
use crate::portrait::{self, Portrait};
use crate::view::View;

pub fn view(view: View) -> Html {
    let text = view.text;
    let players = view.shell.players_view();
    let people = players.people;
    if !players.is_known {
        let sentence = t!(text, PlayersUnread);
        return html! { <div class="sheet-body">{view.failure(sentence, Msg::Retry)}</div> };
    }
    // Keyed, so that a double tap on Add does not fall on the new player.
    let add = html! {
        <button type="button" class="pictured opponent" key={people.all().count()} onclick={view.send(Msg::Player(PlayerMsg::Add))}>
            <span class="scene">{Icon::NEW.view()}</span><span>{t!(text, PlayersAdd)}</span>
        </button>
    };
    let about_holder = match people.holder() {
        Some(player) if players.is_editing => editing::view(view, player),
        Some(_) => record::view(view, &players),
        None => Html::default(),
    };
    html! {
        <>
            <div class="sheet-body">
                if people.holder().is_none() { <p>{t!(text, PlayersAbout)}</p> }
                {chooser(view, people, "player", add)}
                <>{for players.removed.iter().map(|player| removed(view, people, player))}</>
                {about_holder}
            </div>
            if people.holder().is_some() { <div class="sheet-foot">{for [foot(view, &players)]}</div> }
        </>
    }
}

/// A picture for each player, to hand them the device, and `last` after those.
pub fn chooser(view: View, people: People, name: &'static str, last: Html) -> Html {
    let choice = |player: &Profile| {
        let is_chosen = people.holder() == Some(player);
        let mood = if is_chosen { Mood::Kind } else { Mood::Calm };
        let contents =
            html! { <>{portrait::of_player(player, mood)}<span>{people.name_of(player)}</span></> };
        let choose = view.send(Msg::Player(PlayerMsg::Choose(player.id.clone())));
        picture_choice(name, "opponent", is_chosen, choose, contents)
    };
    html! {
        <fieldset class="field">
            <legend>{t!(view.text, PlayersWho)}</legend>
            <div class="opponents people"><>{for people.all().map(choice)}</><>{for [last]}</></div>
        </fieldset>
    }
}

fn removed(view: View, people: People, player: &Profile) -> Html {
    let undo = Msg::Player(PlayerMsg::BringBack(player.id.clone()));
    html! {
        <div class="row removed" key={player.id.clone()}>
            {portrait::of_player(player, Mood::Calm)}
            <p role="status">{t!(view.text, PlayersRemoved, name = people.name_of(player))}</p>
            {view.button(Key::PlayUndo, undo).icon(Icon::UNDO)}
        </div>
    }
}

fn foot(view: View, players: &PlayersView) -> Html {
    let button = |key, msg| view.button(key, Msg::Player(msg));
    if players.is_editing {
        return html! {
            <key="editing">
                {button(Key::PlayersRemove, PlayerMsg::Remove).icon(Icon::DELETE)}
                {button(Key::PlayersDone, PlayerMsg::Edit(false)).icon(Icon::TICK).class("primary")}
            </>
        };
    }
    let level = players.ladder.next();
    let name = words::character_name(view.text, level);
    let begin = FormMsg::QuickGame(players.own_game, Opponent::Computer(level));
    let label = t!(view.text, ResultNextOpponent, name = name);
    let play = Button::new(label, view.send(Msg::Form(begin)));
    html! {
        <key="looking">
            {button(Key::PlayersEdit, PlayerMsg::Edit(true)).icon(Icon::EDIT)}
            {play.picture(html! { <Portrait {level} /> }).class("primary")}
        </>
    }
}
