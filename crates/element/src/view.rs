//! What the element shows: a table or a diagram, and what has gone wrong.

use mancala_app::platform::{LiveGame, Speaker, Watch, dom};
use mancala_app::ui::board::Board;
use mancala_app::ui::widgets::Button;
use mancala_app::ui::words::{self, Narrator};
use mancala_app::ui::{Icon, Table, errors};
use mancala_play::{Cue, Effect, Mode, Session, Sound};
use mancala_record::{DataError, LinkError, Theme};
use mancala_rules::{Excerpt, IllegalMove, Move, Side};
use mancala_text::Text;
use web_sys::Element;
use yew::prelude::*;

/// Something to tell both the visitor and the page.
#[derive(Clone, PartialEq)]
pub enum Fault {
    Link(LinkError),
    Choice {
        attribute: &'static str,
        given: Excerpt,
        choices: String,
    },
    NotAMove(Excerpt),
    Illegal(Move, IllegalMove),
    Replaying,
    Unreadable(DataError),
    CannotSave,
}

impl Fault {
    pub fn message(&self, text: &Text) -> String {
        let bad_attribute = |cause: String| text.with("embed.bad-attribute", &[("cause", &cause)]);
        match self {
            Self::Link(error) => bad_attribute(errors::link(text, error)),
            Self::Choice {
                attribute,
                given,
                choices,
            } => bad_attribute(text.with(
                "error.value",
                &[
                    ("option", attribute),
                    ("text", &given.to_string()),
                    ("choices", choices),
                ],
            )),
            Self::NotAMove(given) => text.with("embed.not-a-move", &[("text", &given.to_string())]),
            Self::Illegal(mv, cause) => text.with(
                "embed.illegal-move",
                &[
                    ("text", &mv.to_string()),
                    ("cause", &words::refusal(text, *cause)),
                ],
            ),
            Self::Replaying => text.get("embed.replaying"),
            Self::Unreadable(error) => {
                text.with("embed.unreadable", &[("cause", &errors::data(text, error))])
            }
            Self::CannotSave => text.get("embed.cannot-save"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewProps {
    pub game: LiveGame,
    pub text: Text,
    pub theme: Theme,
    pub fault: Option<Fault>,
    pub on_reset: Callback<()>,
}

pub struct View {
    table: NodeRef,
    /// Made when the visitor first turns the sound on, and kept, since a page has few audio contexts.
    speaker: Speaker,
    sound: Option<Watch>,
}

pub enum Msg {
    ToggleSound,
    Heard(Sound),
    Reset,
}

impl Component for View {
    type Message = Msg;
    type Properties = ViewProps;

    fn create(_: &Context<Self>) -> Self {
        Self {
            table: NodeRef::default(),
            speaker: Speaker::default(),
            sound: None,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &ViewProps) -> bool {
        self.sound = self.sound.take().map(|_| listen(ctx));
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        match msg {
            Msg::Heard(sound) => self.speaker.play(sound),
            Msg::ToggleSound => {
                self.speaker.wake();
                self.sound = self.sound.is_none().then(|| listen(ctx));
                return true;
            }
            Msg::Reset => {
                // The button under the result is about to go, and would take the keyboard's place with it.
                self.table.cast::<Element>().inspect(dom::focus);
                ctx.props().on_reset.emit(());
            }
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let ViewProps {
            game,
            text,
            theme,
            fault,
            ..
        } = ctx.props();
        let session = game.session();
        let playing = session.mode() == Mode::Play;
        let contents = if playing || session.progress().1 > 0 {
            let button = |key, msg: fn() -> Msg| {
                Button::new(text.get(key), ctx.link().callback(move |()| msg()))
            };
            let (sound_key, sound_icon) = match self.sound {
                Some(_) => ("embed.sound-off", Icon::SOUND),
                None => ("embed.sound-on", Icon::MUTED),
            };
            let restart = |class| {
                button("embed.restart", || Msg::Reset)
                    .icon(Icon::NEW)
                    .class(class)
                    .view()
            };
            let idle_actions = html! {
                <>
                    {button(sound_key, || Msg::ToggleSound).icon(sound_icon).class("bare").view()}
                    {restart("bare")}
                </>
            };
            html! {
                <Table game={game.clone()} text={text.clone()} node={&self.table}
                    idle_actions={if playing { idle_actions } else { Html::default() }}
                    result_actions={if playing { restart("primary") } else { Html::default() }} />
            }
        } else {
            diagram(&session, text)
        };
        html! {
            <div class="mancala embedded" part="game" lang={text.language().tag()} data-theme={theme.name()}>
                {contents}
                {fault.as_ref().map(|fault| html! { <p class="failure" part="error" role="alert">{fault.message(text)}</p> })}
            </div>
        }
    }
}

fn listen(ctx: &Context<View>) -> Watch {
    let link = ctx.link().clone();
    ctx.props().game.watch(move |effects| {
        for effect in effects {
            if let Effect::Cue(Cue::Sound(sound)) = effect {
                link.send_message(Msg::Heard(*sound));
            }
        }
    })
}

fn diagram(session: &Session, text: &Text) -> Html {
    let position = session.game().position();
    let label = Narrator {
        text,
        save: session.save(),
    }
    .board(&position, Side::South);
    html! {
        <div class="diagram" part="board" role="img" aria-label={label} data-position={position.to_string()}>
            <Board frame={session.frame().clone()} {position} text={text.clone()} />
        </div>
    }
}
