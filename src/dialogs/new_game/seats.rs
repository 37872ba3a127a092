//! Who plays whom.

use mancala_platform::address;
use mancala_play::{Mood, Name};
use mancala_protocol::Level;
use mancala_record::{Player, Profile, Seat, Setup, Starter};
use mancala_shell::{FormMsg, FormPart, FormView, Msg, Opponent};
use mancala_table::words::Narrator;
use mancala_table::{Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::answer::{self, Answer};
use crate::forms::{Choices, segmented, text_field};
use crate::portrait::{self, Portrait};
use crate::screens::welcome::two_players;
use crate::stars;
use crate::view::View;

pub fn opponent_chosen(view: View, form: &FormView) -> Answer {
    let text = view.text;
    let rival = form
        .people
        .rivals()
        .find(|player| is_chosen_rival(form, player));
    let mut detail = None;
    let (picture, name) = match (form.opponent, rival) {
        (Some(opponent), _) => {
            if let Opponent::Computer(level) = opponent {
                detail = Some(t!(text, LevelNumbered, n = level));
            }
            (picture_of(opponent, Mood::Kind), name_of(text, opponent))
        }
        (None, Some(rival)) => (
            portrait::of_player(rival, Mood::Kind),
            form.people.name_of(rival),
        ),
        (None, None) => {
            let [one, two] = names(text, &form.setup);
            let picture = html! { <span class="scene">{Icon::COMPUTER.view()}</span> };
            (picture, t!(text, GamesPlayers, one = one, two = two))
        }
    };
    Answer {
        part: FormPart::Opponent,
        question: Key::NewOpponent,
        picture,
        name,
        detail,
    }
}

pub fn opponents(view: View, form: &FormView) -> Html {
    let mut opponents = Vec::from_iter(Level::all().map(Opponent::Computer));
    opponents.push(Opponent::Friend);
    // A copy of the game that is a file has no address to send.
    if address::public().is_some() {
        opponents.push(Opponent::ByLink);
    }
    html! {
        <div class="opponents">
            <>{for opponents.into_iter().map(|one| opponent(view, form, one))}</>
            <>{for form.people.rivals().map(|player| rival(view, form, player))}</>
        </div>
    }
}

fn picture_of(opponent: Opponent, mood: Mood) -> Html {
    match opponent {
        Opponent::Computer(level) => html! { <Portrait {level} {mood} /> },
        Opponent::Friend => two_players(),
        Opponent::ByLink => html! { <span class="scene">{Icon::LINK.view()}</span> },
    }
}

fn name_of(text: &Text, opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => words::character_name(text, level),
        Opponent::Friend => t!(text, NewFriend),
        Opponent::ByLink => t!(text, NewByLink),
    }
}

fn opponent(view: View, form: &FormView, opponent: Opponent) -> Html {
    let text = view.text;
    let contents = html! {
        <>
            {picture_of(opponent, Mood::Calm)}<span>{name_of(text, opponent)}</span>
            if let Opponent::Computer(level) = opponent {
                {" "}<small>{t!(text, LevelNumbered, n = level)}</small>
                if form.ladder.total() > 0 { {" "}{stars::view(text, form.ladder.stars(level))} }
            }
        </>
    };
    let choose = view.send(Msg::Form(FormMsg::Opponent(opponent)));
    answer::option(
        "opponent",
        form.opponent == Some(opponent),
        choose,
        contents,
    )
}

fn is_chosen_rival(form: &FormView, player: &Profile) -> bool {
    form.setup.player_two.profile.as_ref() == Some(&player.id)
}

fn rival(view: View, form: &FormView, player: &Profile) -> Html {
    let choose = view.send(Msg::Form(FormMsg::Rival(player.id.clone())));
    let contents = html! {
        <>{portrait::of_player(player, Mood::Calm)}<span>{form.people.name_of(player)}</span></>
    };
    answer::option("opponent", is_chosen_rival(form, player), choose, contents)
}

/// What the table will call player one and player two.
pub fn names(text: &Text, setup: &Setup) -> [String; 2] {
    let unshuffled = Setup {
        shuffled: false,
        ..setup.clone()
    };
    let save = unshuffled.begin(String::new(), 0);
    let names = Name::of(&save);
    let narrator = Narrator::new(text, &names);
    [save.player_one, save.player_one.opponent()].map(|side| narrator.name(side))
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
    let (seat_label, name_label) = if index == 0 {
        (t!(text, NewNearSeat), t!(text, LinkOwnName))
    } else {
        (t!(text, NewFarSeat), t!(text, NewOthersName))
    };
    html! {
        <div class="pair">
            {view.seat_list(seat_label, player.seat, &choose)}
            if player.seat == Seat::Human { {name(view, name_label, index, player)} }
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
