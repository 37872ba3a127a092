//! The new-game form. It lists whatever presets and options the rules describe.

use mancala_games::Preset;
use mancala_platform::address;
use mancala_protocol::Level;
use mancala_record::{Player, Seat, Starter};
use mancala_shell::{FormMsg, Msg, Opponent, Screen};
use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::settings;
use crate::forms::{Choices, segmented, text_field};
use crate::view::View;

pub fn view(view: View) -> Html {
    let (text, setup, edit) = (view.text, &view.shell.form.setup, view.on.reform(Msg::Form));
    let chosen = setup.rules.preset();
    let (one, two) = (setup.player_one.seat, setup.player_two.seat);
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Begin
    });
    let opponent = |opponent| match opponent {
        Opponent::Computer => t!(text, NewComputer),
        Opponent::Friend => t!(text, NewFriend),
        Opponent::ByLink => t!(text, NewByLink),
    };
    let by_link = address::public().map(|_| Opponent::ByLink);
    let opponents = [Opponent::Computer, Opponent::Friend]
        .into_iter()
        .chain(by_link);
    let opponents = Choices::new(
        opponents,
        view.shell.form.opponent(),
        opponent,
        &edit.reform(FormMsg::Opponent),
    );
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
                <fieldset class="presets">
                    <legend class="unseen">{t!(text, NewGame)}</legend>
                    for &preset in Preset::ALL {
                        <label class={(preset == chosen).then_some("chosen")}>
                            <input type="radio" name="preset" checked={preset == chosen} onchange={view.send(Msg::Form(FormMsg::Preset(preset)))} />
                            <strong>{words::game_name(text, preset)}</strong>
                            <span>{text.named(&["game", preset.name(), "about"])}</span>
                        </label>
                    }
                </fieldset>
                {segmented(t!(text, NewOpponent), "opponent", opponents)}
                if let Seat::Computer(level) = two {
                    {segmented(words::level_name(text, level), "level",
                        Choices::new(Level::all(), level, |level| level.to_string(), &edit.reform(|level| FormMsg::Seat(1, Seat::Computer(level)))))}
                } else if setup.is_by_link() {
                    <div class="pair">
                        {name(view, t!(text, LinkOwnName), 0, &setup.player_one)}
                        {name(view, t!(text, LinkFriendsName), 1, &setup.player_two)}
                    </div>
                    <p class="aside">{t!(text, NewByLinkAbout)}</p>
                } else if one == Seat::Human {
                    {settings::seating(view)}
                }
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
                if view.shell.is_first_visit { {view.link(Key::LessonOffer, Screen::Lesson(chosen, 1))} }
                <button type="submit" class="button primary" autofocus=true>{t!(text, NewPlay)}</button>
            </div>
        </form>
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
