//! The new-game form. It lists whatever presets and options the rules describe.

use mancala_protocol::Level;
use mancala_record::{Player, Seat, Settings, Setup, Starter};
use mancala_rules::{Preset, Rules, Setting};
use mancala_text::Text;
use yew::prelude::*;

use super::settings;
use crate::ui::widgets::{Button, segmented, select, text_field};
use crate::ui::words;

const MAX_NAME_CHARS: usize = 40;
const STARTERS: [Starter; 3] = [Starter::PlayerOne, Starter::PlayerTwo, Starter::Lot];

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    pub text: Text,
    pub settings: Settings,
    pub on_change: Callback<Settings>,
    pub on_begin: Callback<Setup>,
    /// Opens the lesson of a game. It is offered only on the first visit.
    pub on_learn: Option<Callback<Preset>>,
}

pub struct NewGame {
    setup: Setup,
}

pub enum Edit {
    Rules(Rules),
    Preset(Preset),
    /// The quick choice: a person at the bottom, against this.
    Opponent(Seat),
    Seat(usize, Seat),
    Name(usize, String),
    Starter(Starter),
    Shuffled(bool),
}

fn seats() -> Vec<Seat> {
    std::iter::once(Seat::Human)
        .chain(Level::all().map(Seat::Computer))
        .collect()
}

impl Component for NewGame {
    type Message = Edit;
    type Properties = NewGameProps;

    fn create(ctx: &Context<Self>) -> Self {
        Self {
            setup: ctx.props().settings.setup.clone(),
        }
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        let setup = &mut self.setup;
        let players = [&mut setup.player_one, &mut setup.player_two];
        match edit {
            Edit::Rules(rules) => {
                if rules.favours_first_turn() != setup.rules.favours_first_turn() {
                    setup.shuffled = rules.favours_first_turn();
                }
                setup.rules = rules;
            }
            Edit::Preset(preset) => {
                (setup.rules, setup.shuffled) =
                    (preset.rules(), preset.rules().favours_first_turn())
            }
            Edit::Opponent(seat) => (players[0].seat, players[1].seat) = (Seat::Human, seat),
            Edit::Seat(index, seat) => players[index].seat = seat,
            Edit::Name(index, name) => players[index].name = name,
            Edit::Starter(starter) => setup.starter = starter,
            Edit::Shuffled(shuffled) => setup.shuffled = shuffled,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let text = &ctx.props().text;
        let setup = self.setup.clone();
        let onsubmit = ctx.props().on_begin.reform(move |event: SubmitEvent| {
            event.prevent_default();
            setup.clone()
        });
        let preset = self.setup.rules.preset();
        let learn = ctx.props().on_learn.as_ref().map(|on_learn| {
            Button::new(text.get("lesson.offer"), on_learn.reform(move |()| preset)).view()
        });
        html! {
            <form {onsubmit}>
                <div class="sheet-body">
                    <fieldset class="presets">
                        <legend class="unseen">{text.get("new.game")}</legend>
                        {for Preset::ALL.iter().map(|&preset| self.preset(ctx, preset))}
                    </fieldset>
                    {self.opponent(ctx)}
                    <details>
                        <summary>{text.get("new.players")}</summary>
                        {self.players(ctx)}
                    </details>
                    <details>
                        <summary>{text.get("new.customise")}<small>{words::rules_summary(text, self.setup.rules)}</small></summary>
                        {self.switches(ctx)}
                    </details>
                </div>
                <div class="sheet-foot">
                    {learn}
                    <button type="submit" class="button primary" autofocus=true>{text.get("new.play")}</button>
                </div>
            </form>
        }
    }
}

impl NewGame {
    fn preset(&self, ctx: &Context<Self>, preset: Preset) -> Html {
        let text = &ctx.props().text;
        html! {
            <label>
                <input type="radio" name="preset" checked={self.setup.rules.preset() == preset}
                    onchange={ctx.link().callback(move |_| Edit::Preset(preset))} />
                <strong>{words::game_name(text, preset.rules())}</strong>
                <span>{text.get(&format!("game.{}.about", preset.name()))}</span>
            </label>
        }
    }

    fn opponent(&self, ctx: &Context<Self>) -> Html {
        let NewGameProps {
            text,
            settings,
            on_change,
            ..
        } = ctx.props();
        let (one, two) = (self.setup.player_one.seat, self.setup.player_two.seat);
        let remembered = settings
            .setup
            .player_two
            .seat
            .level()
            .map_or_else(Seat::usual_computer, Seat::Computer);
        let kind = segmented(
            text.get("new.opponent"),
            "opponent",
            vec![text.get("new.computer"), text.get("new.friend")],
            (one == Seat::Human).then_some(usize::from(two == Seat::Human)),
            &ctx.link()
                .callback(move |index: usize| Edit::Opponent([remembered, Seat::Human][index])),
        );
        let more = match two {
            Seat::Computer(level) => segmented(
                words::level_name(text, level),
                "level",
                Level::all().map(|level| level.to_string()).collect(),
                Level::all().position(|other| other == level),
                &ctx.link()
                    .callback(|index: usize| Edit::Seat(1, seats()[index + 1])),
            ),
            Seat::Human if one == Seat::Human => settings::seating(text, settings, on_change),
            Seat::Human => Html::default(),
        };
        html! { <>{kind}{more}</> }
    }

    fn players(&self, ctx: &Context<Self>) -> Html {
        let (text, link) = (&ctx.props().text, ctx.link());
        let numbered = |key, index: usize| text.with(key, &[("n", &(index + 1).to_string())]);
        let seat_name = |seat: Seat| {
            seat.level().map_or_else(
                || text.get("new.person"),
                |level| words::level_name(text, level),
            )
        };
        let player = |index, Player { seat, name }: &Player| {
            let choose = link.callback(move |choice: usize| Edit::Seat(index, seats()[choice]));
            let rename = link.callback(move |name| Edit::Name(index, name));
            html! {
                <div class="pair">
                    {select(numbered("player.numbered", index), seats().into_iter().map(seat_name).collect(), seats().iter().position(|other| other == seat), &choose)}
                    if *seat == Seat::Human { {text_field(numbered("new.name", index), name, MAX_NAME_CHARS, &rename)} }
                </div>
            }
        };
        let starters = vec![
            numbered("player.numbered", 0),
            numbered("player.numbered", 1),
            text.get("new.by-lot"),
        ];
        let starter = STARTERS
            .iter()
            .position(|&starter| starter == self.setup.starter);
        html! {
            <div class="fields">
                {player(0, &self.setup.player_one)}
                {player(1, &self.setup.player_two)}
                {segmented(text.get("new.starter"), "starter", starters, starter, &link.callback(|index: usize| Edit::Starter(STARTERS[index])))}
            </div>
        }
    }

    fn switches(&self, ctx: &Context<Self>) -> Html {
        let (text, link, rules) = (&ctx.props().text, ctx.link(), self.setup.rules);
        let option = |Setting {
                          name,
                          value,
                          choices,
                      }| {
            let labels = choices
                .iter()
                .map(|choice| words::option_value(text, name, choice))
                .collect();
            let choose = link.batch_callback(move |index: usize| {
                rules.with(name, choices[index]).ok().map(Edit::Rules)
            });
            segmented(
                text.get(&format!("option.{name}")),
                name,
                labels,
                choices.iter().position(|&choice| choice == value),
                &choose,
            )
        };
        let starts = vec![text.get("new.even"), text.get("new.shuffled")];
        html! {
            <div class="fields">
                {for rules.settings().into_iter().map(option)}
                {segmented(text.get("new.start"), "start", starts, Some(self.setup.shuffled.into()), &link.callback(|index| Edit::Shuffled(index == 1)))}
            </div>
        }
    }
}
