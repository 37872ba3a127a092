//! One game on screen: the board between its two players, with their messages and buttons.

mod keys;
mod panel;
mod result;

use std::collections::VecDeque;
use std::rc::Rc;

use mancala_play::{Aside, Cue, Effect, Msg as GameMsg, Preview, Session};
use mancala_record::{Seat, Seating};
use mancala_rules::{Move, Pit, Side, Turn};
use mancala_text::Text;
use web_sys::Element;
use yew::prelude::*;

use self::panel::Panel;
use super::board::{Board, BoardInput, Note};
use super::words::{self, Narrator};
use crate::platform::{LiveGame, Watch, dom};

const SPOKEN_LINES_KEPT: usize = 8;

/// What a study screen adds to a table. Such a table shows no result panel.
#[derive(Default, PartialEq)]
pub struct Coach {
    /// Whether a tap plays nothing.
    pub locked: bool,
    /// A pit to draw the eye to.
    pub suggested: Option<Pit>,
    /// Scores on the pits.
    pub notes: Vec<Note>,
    /// Whether each pit shows its letter.
    pub lettered: bool,
    /// Buttons in place of undo and redo.
    pub tools: Html,
}

/// What a [`Table`] shows.
#[derive(PartialEq, Properties)]
pub struct TableProps {
    /// The game.
    pub game: LiveGame,
    /// The messages.
    pub text: Text,
    /// How two people sit. It has no effect on a game with the computer.
    #[prop_or_default]
    pub seating: Seating,
    /// Whether the first tap on a pit only previews its move.
    #[prop_or_default]
    pub confirm_taps: bool,
    /// Whether there is a Hint button.
    #[prop_or_default]
    pub hints: bool,
    /// Buttons for the corner that the game uses when it has a question.
    #[prop_or_default]
    pub idle_actions: Html,
    /// Buttons under the result.
    #[prop_or_default]
    pub result_actions: Html,
    /// The table's element, which hears the game's keys while it or a part of it has the focus.
    #[prop_or_default]
    pub node: NodeRef,
    /// What a study screen adds.
    #[prop_or_default]
    pub coach: Option<Rc<Coach>>,
}

impl TableProps {
    fn is_locked(&self) -> bool {
        self.coach.as_ref().is_some_and(|coach| coach.locked)
    }
}

/// A playable game. It fills the box that CSS gives it.
pub struct Table {
    /// The pit under the mouse, the focus or a long press.
    pointed: Option<Pit>,
    /// The pit that a second tap will play.
    armed: Option<Pit>,
    /// What screen readers have been told, each line with a number of its own.
    spoken: VecDeque<(usize, String)>,
    spoken_aside: Option<Aside>,
    _watch: Watch,
}

#[doc(hidden)]
pub enum Msg {
    Heard(Vec<Effect>),
    Input(BoardInput),
    Send(GameMsg),
    /// An answer from a button that is about to disappear.
    Answer(GameMsg),
    ReadBoard,
}

impl Component for Table {
    type Message = Msg;
    type Properties = TableProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let _watch = ctx
            .props()
            .game
            .watch(move |effects| link.send_message(Msg::Heard(effects.to_vec())));
        Self {
            pointed: None,
            armed: None,
            spoken: VecDeque::new(),
            spoken_aside: None,
            _watch,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &TableProps) -> bool {
        if old.game != ctx.props().game {
            *self = Component::create(ctx);
            // A study screen jumps to another position by bringing another game.
            if ctx.props().coach.is_some() {
                ctx.link().send_message(Msg::ReadBoard);
            }
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let props = ctx.props();
        match msg {
            Msg::Heard(effects) => self.hear(props, &effects),
            Msg::Input(BoardInput::Tap(pit)) => self.tap(props, pit),
            Msg::Input(BoardInput::Hover(pit)) => self.pointed = Some(pit),
            Msg::Input(BoardInput::Focus(pit)) => {
                self.pointed = Some(pit);
                self.speak_preview(props);
            }
            Msg::Input(BoardInput::Leave) => return self.pointed.take().is_some(),
            Msg::Send(msg) => props.game.send(msg),
            Msg::Answer(msg) => {
                props.node.cast::<Element>().inspect(dom::focus);
                props.game.send(msg);
            }
            Msg::ReadBoard => {
                let session = props.game.session();
                self.speak(
                    narrator(props, &session)
                        .board(&session.game().position(), bottom(props, &session)),
                );
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let session = props.game.session();
        let (narrator, bottom) = (narrator(props, &session), bottom(props, &session));
        let face_to_face = seating(props, &session) == Seating::FaceToFace;
        let preview = self.preview(&session).filter(|_| !props.is_locked());
        let panel = Panel {
            props,
            session: &session,
            narrator,
            link: ctx.link(),
            face_to_face,
            preview: preview
                .as_ref()
                .map(|preview| self.preview_sentence(props, preview)),
        };
        let suggested = match session.aside() {
            Some(Aside::Hint(line)) => line.moves.chars().next().and_then(Pit::from_letter),
            _ => props.coach.as_ref().and_then(|coach| coach.suggested),
        };
        let playable = Some(session.playable())
            .filter(|_| !props.is_locked())
            .unwrap_or_default();
        let (notes, lettered) = props
            .coach
            .as_ref()
            .map(|coach| (coach.notes.clone(), coach.lettered))
            .unwrap_or_default();
        let result = result::view(&session, narrator, bottom, &props.result_actions)
            .filter(|_| props.coach.is_none());
        let game = props.game.clone();
        html! {
            <div class={classes!("table", face_to_face.then_some("face-to-face"))} ref={&props.node} tabindex="-1"
                onkeydown={ctx.link().batch_callback(move |event| keys::message(&event, &game.session()))}>
                {panel.view(bottom.opponent(), false)}
                <div class="board-area">
                    <Board frame={session.frame().clone()} position={session.game().position()} text={props.text.clone()}
                        owners={narrator.owners()} {bottom} {face_to_face} {playable} {notes} {lettered}
                        waiting={waiting_pit(&session)} {suggested} {preview} on_input={ctx.link().callback(Msg::Input)} />
                    {result.unwrap_or_default()}
                </div>
                {panel.view(bottom, true)}
                <div class="unseen" role="log" aria-live="polite">
                    {for self.spoken.iter().map(|(number, line)| html! { <p key={*number}>{line}</p> })}
                </div>
            </div>
        }
    }
}

impl Table {
    fn hear(&mut self, props: &TableProps, effects: &[Effect]) {
        let session = props.game.session();
        let narrator = narrator(props, &session);
        for effect in effects {
            match effect {
                Effect::Cue(Cue::Told(captions, position)) => {
                    self.speak(narrator.report(captions, position))
                }
                Effect::Changed => {
                    (self.pointed, self.armed) = (None, None);
                    // An undo has no animation to tell of it.
                    if session.is_at_rest() {
                        self.speak(
                            narrator.board(&session.game().position(), bottom(props, &session)),
                        );
                    }
                }
                _ => {}
            }
        }
        let told = effects
            .iter()
            .any(|effect| matches!(effect, Effect::Cue(Cue::Told(..))));
        if let Some(side) = session.majority_to_offer().filter(|_| told) {
            self.speak(narrator.about(side, "offer.majority", &[]));
        }
        if self.spoken_aside.as_ref() != session.aside() {
            self.spoken_aside = session.aside().cloned();
            self.pointed = None;
            session
                .aside()
                .inspect(|aside| self.speak(narrator.aside(aside)));
        }
    }

    fn tap(&mut self, props: &TableProps, pit: Option<Pit>) {
        let pit = pit.filter(|_| !props.is_locked());
        let mv = pit.map(|pit| move_at(&props.game.session(), pit));
        let playable = mv.is_some_and(|mv| props.game.session().playable().contains(mv));
        let was_armed = self.armed.take() == pit;
        if props.confirm_taps && playable && !was_armed {
            self.armed = pit;
            self.speak_preview(props);
        } else {
            props.game.send(mv.map_or(GameMsg::Skip, GameMsg::Tap));
        }
    }

    fn preview(&self, session: &Session) -> Option<Preview> {
        let mv = move_at(session, self.armed.or(self.pointed)?);
        session.deciding_human()?;
        Preview::of(session.game().rules(), &session.game().position(), mv).ok()
    }

    fn preview_sentence(&self, props: &TableProps, preview: &Preview) -> String {
        let sentence = words::preview(&props.text, preview);
        match self.armed {
            Some(_) => format!("{sentence} {}", props.text.get("preview.tap-again")),
            None => sentence,
        }
    }

    fn speak_preview(&mut self, props: &TableProps) {
        if let Some(preview) = self.preview(&props.game.session()) {
            self.speak(self.preview_sentence(props, &preview));
        }
    }

    fn speak(&mut self, line: String) {
        let number = self.spoken.back().map_or(0, |last| last.0 + 1);
        self.spoken.push_back((number, line));
        if self.spoken.len() > SPOKEN_LINES_KEPT {
            self.spoken.pop_front();
        }
    }
}

fn narrator<'a>(props: &'a TableProps, session: &'a Session) -> Narrator<'a> {
    Narrator {
        text: &props.text,
        save: session.save(),
    }
}

fn seating(props: &TableProps, session: &Session) -> Seating {
    let two_people = Side::BOTH
        .into_iter()
        .all(|side| session.save().seat(side) == Seat::Human);
    if two_people {
        props.seating
    } else {
        Seating::SideBySide
    }
}

fn bottom(props: &TableProps, session: &Session) -> Side {
    let save = session.save();
    let seated = if save.flipped {
        save.player_one.opponent()
    } else {
        save.player_one
    };
    match seating(props, session) {
        Seating::HandOver => session
            .active_side()
            .or(session.frame().marks.side)
            .unwrap_or(seated),
        _ => seated,
    }
}

fn waiting_pit(session: &Session) -> Option<Pit> {
    match session.game().position().turn() {
        Turn::Chain(_, pit) => session.deciding_human().map(|_| pit),
        _ => None,
    }
}

/// Tapping the pit where a chain waits sows on.
fn move_at(session: &Session, pit: Pit) -> Move {
    if waiting_pit(session) == Some(pit) {
        Move::SowOn
    } else {
        Move::Sow(pit)
    }
}
