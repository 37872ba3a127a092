//! Who plays whom.

use mancala_platform::address;
use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_record::{Player, Profile, Seat, Starter};
use mancala_shell::{FormMsg, Msg, Opponent};
use mancala_table::{Icon, words};
use mancala_text::t;
use yew::prelude::*;

use crate::forms::{Choices, picture_choice, segmented, text_field};
use crate::portrait::{self, Portrait};
use crate::screens::welcome::two_players;
use crate::stars;
use crate::view::View;

pub fn opponents(view: View) -> Html {
    let (text, shell, setup) = (view.text, view.shell, &view.shell.form.setup);
    let ladder = shell.ladder(setup.rules.preset());
    let choice = |opponent| {
        let chosen = shell.form.opponent() == Some(opponent);
        let contents = match opponent {
            Opponent::Computer(level) => html! {
                <>
                    <Portrait {level} mood={if chosen { Mood::Kind } else { Mood::Calm }} />
                    <span>{words::character_name(text, level)}</span>{" "}<small>{t!(text, LevelNumbered, n = level)}</small>
                    if ladder.total() > 0 { {" "}{stars::view(text, ladder.stars(level))} }
                </>
            },
            Opponent::Friend => html! { <>{two_players()}<span>{t!(text, NewFriend)}</span></> },
            Opponent::ByLink => {
                html! { <><span class="scene">{Icon::LINK.view()}</span><span>{t!(text, NewByLink)}</span></> }
            }
        };
        let choose = view.send(Msg::Form(FormMsg::Opponent(opponent)));
        picture_choice("opponent", "opponent", chosen, choose, contents)
    };
    let rival = |player: &Profile| {
        let chosen = setup.player_two.profile.as_ref() == Some(&player.id);
        let choose = view.send(Msg::Form(FormMsg::Rival(player.id.clone())));
        let contents = html! { <>{portrait::of_player(player, Mood::Calm)}<span>{shell.name_of(player)}</span></> };
        picture_choice("opponent", "opponent", chosen, choose, contents)
    };
    let rivals = (shell.library.players()).filter(|&player| Some(player) != shell.player());
    let others = [
        Some(Opponent::Friend),
        address::public().map(|_| Opponent::ByLink),
    ];
    html! {
        <fieldset class="field">
            <legend>{t!(text, NewOpponent)}</legend>
            <div class="opponents">
                <>{for Level::all().map(Opponent::Computer).map(choice)}</>
                <>{for others.into_iter().flatten().map(choice)}</>
                <>{for rivals.map(rival)}</>
            </div>
        </fieldset>
    }
}

/// What the form calls player one and player two.
pub fn names(view: View) -> [String; 2] {
    let setup = &view.shell.form.setup;
    let players = [(1, &setup.player_one), (2, &setup.player_two)];
    players.map(|(n, player)| match (player.seat, player.name.trim()) {
        (Seat::Computer(level), _) if setup.player_one.seat != setup.player_two.seat => {
            words::character_name(view.text, level)
        }
        (Seat::Computer(_), _) | (_, "") => t!(view.text, PlayerNumbered, n = n),
        (_, name) => name.to_owned(),
    })
}

/// Each seat with its name, and who starts.
pub fn details(view: View) -> Html {
    let (text, setup, edit) = (view.text, &view.shell.form.setup, view.on.reform(Msg::Form));
    let seat = |index: usize, player: &Player| {
        let choose = edit.reform(move |seat| FormMsg::Seat(index, seat));
        html! {
            <div class="pair">
                {view.seat_list(t!(text, PlayerNumbered, n = index + 1), player.seat, &choose)}
                if player.seat == Seat::Human { {name(view, t!(text, NewName, n = index + 1), index, player)} }
            </div>
        }
    };
    let [one, two] = names(view);
    let starter = |starter| match starter {
        Starter::PlayerOne => one.clone(),
        Starter::PlayerTwo => two.clone(),
        Starter::Lot => t!(text, NewByLot),
    };
    let all = [Starter::PlayerOne, Starter::PlayerTwo, Starter::Lot];
    let starters = Choices::new(all, setup.starter, starter, &edit.reform(FormMsg::Starter));
    html! {
        <div class="fields">
            {seat(0, &setup.player_one)}
            {seat(1, &setup.player_two)}
            {segmented(t!(text, NewStarter), "starter", starters)}
        </div>
    }
}

/// A field for the name of someone who has no profile.
pub fn name(view: View, label: String, index: usize, player: &Player) -> Html {
    let set = (view.on).reform(move |name| Msg::Form(FormMsg::Name(index, name)));
    html! { if player.profile.is_none() { {text_field(label, player.name.clone(), Player::MAX_NAME_CHARS, &set)} } }
}
