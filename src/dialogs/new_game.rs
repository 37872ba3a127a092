//! The new-game form. It lists whatever presets and options the rules describe.

use mancala_platform::address;
use mancala_play::Mood;
use mancala_protocol::Level;
use mancala_record::{Player, Seat, Starter};
use mancala_shell::{FormMsg, Msg, Opponent, Screen};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use super::settings;
use crate::forms::{Choices, picture_choice, segmented, text_field};
use crate::game_card;
use crate::portrait::Portrait;
use crate::screens::welcome::two_players;
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, setup, edit) = (view.text, &view.shell.form.setup, view.on.reform(Msg::Form));
    let chosen = setup.rules.preset();
    let (one, two) = (setup.player_one.seat, setup.player_two.seat);
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Begin
    });
    let game = |preset| {
        let choose = view.send(Msg::Form(FormMsg::Preset(preset)));
        picture_choice(
            "preset",
            "game-card",
            preset == chosen,
            choose,
            game_card::contents(view, preset),
        )
    };
    let starter = |starter| match starter {
        Starter::PlayerOne => t!(text, PlayerNumbered, n = 1),
        Starter::PlayerTwo => t!(text, PlayerNumbered, n = 2),
        Starter::Lot => t!(text, NewByLot),
    };
    let all = [Starter::PlayerOne, Starter::PlayerTwo, Starter::Lot];
    let starters = Choices::new(all, setup.starter, starter, &edit.reform(FormMsg::Starter));
    let start = |shuffled| {
        text.get(if shuffled {
            Key::NewShuffled
        } else {
            Key::NewEven
        })
    };
    html! {
        <form {onsubmit}>
            <div class="sheet-body">
                {opponents(view)}
                if setup.is_by_link() {
                    <div class="pair">
                        {name(view, t!(text, LinkOwnName), 0, &setup.player_one)}
                        {name(view, t!(text, LinkFriendsName), 1, &setup.player_two)}
                    </div>
                    <p class="aside">{t!(text, NewByLinkAbout)}</p>
                } else if [one, two] == [Seat::Human; 2] {
                    {settings::seating(view)}
                }
                <fieldset class="field">
                    <legend>{t!(text, NewGame)}</legend>
                    <div class="game-cards">{for view.shell.games_in_order().into_iter().map(game)}</div>
                </fieldset>
                <details>
                    <summary>{t!(text, NewPlayers)}</summary>
                    <div class="fields">
                        {player(view, 0, &setup.player_one)}
                        {player(view, 1, &setup.player_two)}
                        {segmented(t!(text, NewStarter), "starter", starters)}
                    </div>
                </details>
                <details>
                    <summary>{t!(text, NewCustomise)}<small>{words::rules_summary(text, setup.rules)}</small></summary>
                    <div class="fields">
                        {view.options(setup.rules, |name, value| Msg::Form(FormMsg::Option(name, value)))}
                        {segmented(t!(text, NewStart), "start", Choices::new([false, true], setup.shuffled, start, &edit.reform(FormMsg::Shuffled)))}
                    </div>
                </details>
            </div>
            <div class="sheet-foot">
                {view.link(Key::LessonOffer, Screen::Lesson(chosen, 1)).icon(Icon::LESSON)}
                <button type="submit" class="button primary" autofocus=true>{Icon::PLAY.view()}{t!(text, NewPlay)}</button>
            </div>
        </form>
    }
}

fn opponents(view: View) -> Html {
    let text = view.text;
    let choice = |opponent| {
        let chosen = view.shell.form.opponent() == Some(opponent);
        let contents = match opponent {
            Opponent::Computer(level) => html! {
                <>
                    <Portrait {level} mood={if chosen { Mood::Kind } else { Mood::Calm }} />
                    <span>{words::character_name(text, level)}</span>{" "}<small>{t!(text, LevelNumbered, n = level)}</small>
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
    let people = [
        Some(Opponent::Friend),
        address::public().map(|_| Opponent::ByLink),
    ];
    let all = Level::all()
        .map(Opponent::Computer)
        .chain(people.into_iter().flatten());
    html! {
        <fieldset class="field">
            <legend>{t!(text, NewOpponent)}</legend>
            <div class="opponents">{for all.map(choice)}</div>
        </fieldset>
    }
}

fn player(view: View, index: usize, player: &Player) -> Html {
    let (text, edit) = (view.text, view.on.reform(Msg::Form));
    html! {
        <div class="pair">
            {view.seat_list(t!(text, PlayerNumbered, n = index + 1), player.seat, &edit.reform(move |seat| FormMsg::Seat(index, seat)))}
            if player.seat == Seat::Human {
                {name(view, t!(text, NewName, n = index + 1), index, player)}
            }
        </div>
    }
}

fn name(view: View, label: String, index: usize, player: &Player) -> Html {
    let set = view
        .on
        .reform(move |name| Msg::Form(FormMsg::Name(index, name)));
    text_field(label, player.name.clone(), Player::MAX_NAME_CHARS, &set)
}
