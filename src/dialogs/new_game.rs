//! The new-game form. It lists whatever presets and options the rules describe.

use mancala_games::{Preset, Setting};
use mancala_protocol::Level;
use mancala_record::{Player, Seat, Starter};
use mancala_shell::{FormMsg, Msg, Screen};
use mancala_table::words;
use mancala_text::{Key, t};
use yew::prelude::*;

use super::settings;
use crate::forms::{Choices, segmented, select, text_field};
use crate::view::View;

const MAX_NAME_CHARS: usize = 40;

pub fn view(view: View) -> Html {
    let (text, setup, edit) = (view.text, &view.shell.form.setup, view.on.reform(Msg::Form));
    let chosen = setup.rules.preset();
    let (one, two) = (setup.player_one.seat, setup.player_two.seat);
    let onsubmit = view.on.reform(|event: SubmitEvent| {
        event.prevent_default();
        Msg::Begin
    });
    let against_computer = (one == Seat::Human).then_some(two != Seat::Human);
    let opponent = |computer| {
        text.get(if computer {
            Key::NewComputer
        } else {
            Key::NewFriend
        })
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
    let option = |Setting {
                      name,
                      value,
                      choices,
                  }| {
        let label = |value| words::option_value(text, name, value);
        let choose = edit.reform(move |value| FormMsg::Option(name, value));
        let values = Choices::new(choices.iter().copied(), value, label, &choose);
        segmented(text.named(&["option", name]), name, values)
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
                {segmented(t!(text, NewOpponent), "opponent", Choices::new([true, false], against_computer, opponent, &edit.reform(FormMsg::AgainstComputer)))}
                if let Seat::Computer(level) = two {
                    {segmented(words::level_name(text, level), "level",
                        Choices::new(Level::all(), level, |level| level.to_string(), &edit.reform(|level| FormMsg::Seat(1, Seat::Computer(level)))))}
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
                        {for setup.rules.settings().into_iter().map(option)}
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
    let seats = [Seat::Human]
        .into_iter()
        .chain(Level::all().map(Seat::Computer));
    let seat = |seat: Seat| {
        seat.level().map_or_else(
            || t!(text, NewPerson),
            |level| words::level_name(text, level),
        )
    };
    html! {
        <div class="pair">
            {select(t!(text, PlayerNumbered, n = index + 1), Choices::new(seats, player.seat, seat, &edit.reform(move |seat| FormMsg::Seat(index, seat))))}
            if player.seat == Seat::Human {
                {text_field(t!(text, NewName, n = index + 1), player.name.clone(), MAX_NAME_CHARS, &edit.reform(move |name| FormMsg::Name(index, name)))}
            }
        </div>
    }
}
