//! The people who share the device: choosing one, and what they have done.

mod editing;
mod record;

use mancala_play::Mood;
use mancala_record::Profile;
use mancala_shell::{Msg, Opponent, PlayerMsg};
use mancala_table::{Button, Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::picture_choice;
use crate::portrait::{self, Portrait};
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, shell) = (view.text, view.shell);
    let removed = |player: &Profile| {
        let undo = Msg::Player(PlayerMsg::BringBack(player.id.clone()));
        html! {
            <div class="row removed" key={player.id.clone()}>
                {portrait::of_player(player, Mood::Calm)}
                <p role="status">{t!(text, PlayersRemoved, name = shell.name_of(player))}</p>
                {view.button(Key::PlayUndo, undo).icon(Icon::UNDO)}
            </div>
        }
    };
    // Keyed, so that a double tap on Add does not fall on the new player.
    let add = html! {
        <button type="button" class="pictured opponent" key={shell.library.players().count()} onclick={view.send(Msg::Player(PlayerMsg::Add))}>
            <span class="scene">{Icon::NEW.view()}</span><span>{t!(text, PlayersAdd)}</span>
        </button>
    };
    html! {
        <>
            <div class="sheet-body">
                if shell.player().is_none() { <p>{t!(text, PlayersAbout)}</p> }
                {chooser(view, "player", add)}
                <>{for shell.removed_players().map(removed)}</>
                {shell.player().map(|player| match shell.is_editing_player {
                    true => editing::view(view, player),
                    false => record::view(view),
                })}
            </div>
            if shell.player().is_some() { <div class="sheet-foot">{for [foot(view)]}</div> }
        </>
    }
}

/// A picture for each player, to hand them the device, and `last` after those.
pub fn chooser(view: View, name: &'static str, last: Html) -> Html {
    let choice = |player: &Profile| {
        let chosen = view.shell.player() == Some(player);
        let mood = if chosen { Mood::Kind } else { Mood::Calm };
        let contents = html! { <>{portrait::of_player(player, mood)}<span>{view.shell.name_of(player)}</span></> };
        let choose = view.send(Msg::Player(PlayerMsg::Choose(player.id.clone())));
        picture_choice(name, "opponent", chosen, choose, contents)
    };
    html! {
        <fieldset class="field">
            <legend>{t!(view.text, PlayersWho)}</legend>
            <div class="opponents people"><>{for view.shell.library.players().map(choice)}</><>{for [last]}</></div>
        </fieldset>
    }
}

fn foot(view: View) -> Html {
    let button = |key, msg| view.button(key, Msg::Player(msg));
    if view.shell.is_editing_player {
        return html! {
            <key="editing">
                {button(Key::PlayersRemove, PlayerMsg::Remove).icon(Icon::DELETE)}
                {button(Key::PlayersDone, PlayerMsg::Edit(false)).icon(Icon::TICK).class("primary")}
            </>
        };
    }
    let preset = view.shell.own_game();
    let level = view.shell.ladder(preset).next();
    let label = t!(
        view.text,
        ResultNextOpponent,
        name = words::character_name(view.text, level)
    );
    let play = Button::new(
        label,
        view.send(Msg::QuickGame(preset, Opponent::Computer(level))),
    );
    html! {
        <key="looking">
            {button(Key::PlayersEdit, PlayerMsg::Edit(true)).icon(Icon::EDIT)}
            {play.picture(html! { <Portrait {level} /> }).class("primary")}
        </>
    }
}
