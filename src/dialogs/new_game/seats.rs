//! Who plays whom.

use mancala_platform::address;
use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_record::{Player, Profile, Seat, Setup, Starter};
use mancala_shell::{FormMsg, FormView, Msg, Opponent};
use mancala_table::{Icon, words};
use mancala_text::{Text, t};
use yew::prelude::*;

use crate::forms::{Choices, picture_choice, segmented, text_field};
use crate::portrait::{self, Portrait};
use crate::screens::welcome::two_players;
use crate::stars;
use crate::view::View;

pub fn opponents(view: View, form: &FormView) -> Html {
    let mut opponents = Vec::from_iter(Level::all().map(Opponent::Computer));
    opponents.push(Opponent::Friend);
    // A copy of the game that is a file has no address to send.
    if address::public().is_some() {
        opponents.push(Opponent::ByLink);
    }
    html! {
        <fieldset class="field">
            <legend>{t!(view.text, NewOpponent)}</legend>
            <div class="opponents">
                <>{for opponents.into_iter().map(|one| opponent(view, form, one))}</>
                <>{for form.people.rivals().map(|player| rival(view, form, player))}</>
            </div>
        </fieldset>
    }
}

fn opponent(view: View, form: &FormView, opponent: Opponent) -> Html {
    let text = view.text;
    let is_chosen = form.opponent == Some(opponent);
    let contents = match opponent {
        Opponent::Computer(level) => html! {
            <>
                <Portrait {level} mood={if is_chosen { Mood::Kind } else { Mood::Calm }} />
                <span>{words::character_name(text, level)}</span>{" "}<small>{t!(text, LevelNumbered, n = level)}</small>
                if form.ladder.total() > 0 { {" "}{stars::view(text, form.ladder.stars(level))} }
            </>
        },
        Opponent::Friend => html! { <>{two_players()}<span>{t!(text, NewFriend)}</span></> },
        Opponent::ByLink => html! {
            <><span class="scene">{Icon::LINK.view()}</span><span>{t!(text, NewByLink)}</span></>
        },
    };
    let choose = view.send(Msg::Form(FormMsg::Opponent(opponent)));
    picture_choice("opponent", "opponent", is_chosen, choose, contents)
}

fn rival(view: View, form: &FormView, player: &Profile) -> Html {
    let is_chosen = form.setup.player_two.profile.as_ref() == Some(&player.id);
    let choose = view.send(Msg::Form(FormMsg::Rival(player.id.clone())));
    let contents = html! {
        <>{portrait::of_player(player, Mood::Calm)}<span>{form.people.name_of(player)}</span></>
    };
    picture_choice("opponent", "opponent", is_chosen, choose, contents)
}

/// What the form calls player one and player two.
pub fn names(text: &Text, setup: &Setup) -> [String; 2] {
    let are_seats_alike = setup.player_one.seat == setup.player_two.seat;
    let players = [(1, &setup.player_one), (2, &setup.player_two)];
    players.map(|(number, player)| match (player.seat, player.name.trim()) {
        (Seat::Computer(level), _) if !are_seats_alike => words::character_name(text, level),
        (Seat::Computer(_), _) | (Seat::Human, "") => t!(text, PlayerNumbered, n = number),
        (Seat::Human, name) => name.to_owned(),
    })
}

/// Each seat with its name, and who starts. While it is folded, it tells an unusual starter.
pub fn details(view: View, setup: &Setup) -> Html {
    let text = view.text;
    let [one, two] = names(text, setup);
    let summary = match setup.starter {
        Starter::PlayerOne => None,
        Starter::PlayerTwo => Some(t!(text, NewStarts, name = two)),
        Starter::Lot => Some(t!(text, NewByLot)),
    };
    let starter_name = |starter| match starter {
        Starter::PlayerOne => one.clone(),
        Starter::PlayerTwo => two.clone(),
        Starter::Lot => t!(text, NewByLot),
    };
    let all = [Starter::PlayerOne, Starter::PlayerTwo, Starter::Lot];
    let choose = view
        .on
        .reform(|starter| Msg::Form(FormMsg::Starter(starter)));
    let starters = Choices::new(all, setup.starter, starter_name, &choose);
    html! {
        <details>
            <summary>{t!(text, NewPlayers)}if let Some(summary) = summary { <small>{summary}</small> }</summary>
            <div class="fields">
                {seat(view, 0, &setup.player_one)}
                {seat(view, 1, &setup.player_two)}
                {segmented(t!(text, NewStarter), "starter", starters)}
            </div>
        </details>
    }
}

fn seat(view: View, index: usize, player: &Player) -> Html {
    let text = view.text;
    let choose = (view.on).reform(move |seat| Msg::Form(FormMsg::Seat(index, seat)));
    html! {
        <div class="pair">
            {view.seat_list(t!(text, PlayerNumbered, n = index + 1), player.seat, &choose)}
            if player.seat == Seat::Human { {name(view, t!(text, NewName, n = index + 1), index, player)} }
        </div>
    }
}

/// A field for the name of someone who has no profile.
pub fn name(view: View, label: String, index: usize, player: &Player) -> Html {
    if player.profile.is_some() {
        return Html::default();
    }
    let set = (view.on).reform(move |name| Msg::Form(FormMsg::Name(index, name)));
    text_field(label, player.name.clone(), Player::MAX_NAME_CHARS, &set)
}
