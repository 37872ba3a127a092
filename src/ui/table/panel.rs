//! One player's edge of the table: name and score, and for whoever reads from there, the message
//! and the buttons.

use mancala_play::{Aside, Caption, Mode, Msg as GameMsg, Session};
use mancala_record::Seat;
use mancala_rules::{Hole, Move, Side};
use yew::html::Scope;
use yew::prelude::*;

use super::{Msg, Table, TableProps};
use crate::ui::Icon;
use crate::ui::widgets::Button;
use crate::ui::words::{self, Narrator};

pub struct Panel<'a> {
    pub props: &'a TableProps,
    pub session: &'a Session,
    pub narrator: Narrator<'a>,
    pub link: &'a Scope<Table>,
    pub face_to_face: bool,
    /// What the move being pointed at would do.
    pub preview: Option<String>,
}

impl Panel<'_> {
    pub fn view(&self, side: Side, near: bool) -> Html {
        let controls = (near || self.face_to_face).then(|| {
            let question = self.question(side);
            let asking = question.is_some();
            let idle = || {
                if near {
                    self.props.idle_actions.clone()
                } else {
                    Html::default()
                }
            };
            html! {
                <>
                    <p class="message" part="message">{self.message(side)}</p>
                    <div class={classes!("tools", asking.then_some("asking"))}>{self.tools()}</div>
                    <div class="choices">{question.unwrap_or_else(idle)}</div>
                </>
            }
        });
        html! {
            <div class={classes!("panel", if near { "near" } else { "far" }, controls.is_some().then_some("with-controls"))}>
                {self.player(side)}
                {controls.unwrap_or_default()}
            </div>
        }
    }

    fn player(&self, side: Side) -> Html {
        let (text, save) = (&self.props.text, self.session.save());
        let seat = save.seat(side);
        let active = self.session.active_side() == Some(side);
        let thinking = active
            && seat != Seat::Human
            && self.session.is_thinking()
            && self.session.is_at_rest();
        // The result is counted only once the screen has shown it.
        let tally = if self.session.is_at_rest() {
            save.running_tally()
        } else {
            save.tally
        };
        let details = [
            seat.level().map(|level| words::level_name(text, level)),
            (save.tally.games() > 0).then(|| text.count("player.wins", tally.wins[side.index()])),
        ];
        let details = details
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ");
        html! {
            <div class={classes!("player", active.then_some("active"), thinking.then_some("thinking"))} part="player"
                aria-current={active.then_some("true")}>
                {if seat == Seat::Human { Icon::PERSON } else { Icon::COMPUTER }.view()}
                <span class="who">
                    <bdi class="name">{self.narrator.name(side)}</bdi>
                    <span class="details">{details}</span>
                </span>
                <span class="score">{self.session.frame().count(Hole::Store(side))}</span>
            </div>
        }
    }

    fn message(&self, reader: Side) -> String {
        let (session, narrator) = (self.session, self.narrator);
        let caption = session.frame().caption;
        if !session.is_at_rest() {
            return caption
                .map(|caption| narrator.caption(caption))
                .unwrap_or_default();
        }
        if let Some(preview) = self.preview.as_ref().filter(|_| self.decides(reader)) {
            return preview.clone();
        }
        if let Some(aside) = session.aside() {
            return narrator.aside(aside);
        }
        if let Some(outcome) = session.game().outcome() {
            return format!("{} {}", narrator.verdict(outcome), narrator.reason(outcome));
        }
        if let Some(side) = session.majority_to_offer() {
            return narrator.about(side, "offer.majority", &[]);
        }
        let position = session.game().position();
        let turn = narrator.turn(&position).unwrap_or_default();
        match caption {
            _ if self.props.is_locked() => caption
                .map(|caption| narrator.caption(caption))
                .unwrap_or_default(),
            _ if session.game().rules().must_feed(&position) => turn,
            None if session.deciding_human().is_some() => {
                format!("{turn} {}", self.props.text.get("turn.pick"))
            }
            None | Some(Caption::Sows(..)) => turn,
            Some(caption @ (Caption::FreeTurn(_) | Caption::ChainWaits(..))) => {
                narrator.caption(caption)
            }
            Some(caption) => format!("{} {turn}", narrator.caption(caption)),
        }
    }

    fn tools(&self) -> Html {
        if let Some(coach) = &self.props.coach {
            return coach.tools.clone();
        }
        let session = self.session;
        let tool = |key, icon, msg, enabled, class| {
            self.button(key, Msg::Send, msg)
                .icon(icon)
                .class(class)
                .enabled(enabled)
                .view()
        };
        if session.mode() == Mode::Replay {
            let (step, steps) = session.progress();
            return html! {
                <>
                    {tool("replay.first", Icon::FIRST, GameMsg::Seek(0), session.can_undo(), "bare")}
                    {tool("replay.back", Icon::BACK, GameMsg::Undo, session.can_undo(), "bare")}
                    {tool("replay.next", Icon::NEXT, GameMsg::Redo, session.can_redo(), "bare")}
                    {tool("replay.last", Icon::LAST, GameMsg::Seek(steps), session.can_redo(), "bare")}
                    <span class="progress">{format!("{step} / {steps}")}</span>
                </>
            };
        }
        html! {
            <>
                {tool("play.undo", Icon::UNDO, GameMsg::Undo, session.can_undo(), "compact")}
                {tool("play.redo", Icon::REDO, GameMsg::Redo, session.can_redo(), "bare spare")}
                {tool("play.again", Icon::AGAIN, GameMsg::ShowAgain, session.progress().0 > 0, "bare spare")}
                {self.props.hints.then(|| tool("play.hint", Icon::HINT, GameMsg::Hint, session.deciding_human().is_some(), "compact spare"))}
            </>
        }
    }

    /// The buttons that answer what the game is asking `reader`, if it is asking anything.
    fn question(&self, reader: Side) -> Option<Html> {
        let session = self.session;
        let answer = |key, msg| self.button(key, Msg::Answer, msg);
        let either =
            |no: Button, yes: Button| html! { <>{no.view()}{yes.class("primary").view()}</> };
        match session.aside() {
            Some(Aside::EngineFailed(_)) => {
                return Some(either(
                    answer("engine.take-over", GameMsg::TakeOver),
                    answer("engine.retry", GameMsg::Retry),
                ));
            }
            Some(&Aside::EndOffered(side)) => {
                let asked = session.save().seat(side.opponent()) == Seat::Human
                    && !(self.face_to_face && reader == side);
                return asked.then(|| {
                    either(
                        answer("offer.play-on", GameMsg::AnswerOffer(false)),
                        answer("offer.accept", GameMsg::AnswerOffer(true)),
                    )
                });
            }
            _ => {}
        }
        let mover = session
            .deciding_human()
            .filter(|_| !self.props.is_locked())?;
        let asker = if self.face_to_face { reader } else { mover };
        if session.playable().contains(Move::SowOn) && self.decides(reader) {
            Some(either(
                answer("play.stop", GameMsg::Tap(Move::Stop)),
                answer("play.sow-on", GameMsg::Tap(Move::SowOn)),
            ))
        } else if session.majority_to_offer().is_some() {
            Some(either(
                answer("offer.play-on", GameMsg::PlayOn),
                answer("offer.stop", GameMsg::OfferEnd(asker)),
            ))
        } else {
            session
                .is_circling()
                .then(|| answer("offer.end", GameMsg::OfferEnd(asker)).view())
        }
    }

    /// Whether the panel of `reader` serves the player who is to move.
    fn decides(&self, reader: Side) -> bool {
        !self.face_to_face || self.session.active_side() == Some(reader)
    }

    fn button(&self, key: &str, wrap: fn(GameMsg) -> Msg, msg: GameMsg) -> Button {
        Button::new(
            self.props.text.get(key),
            self.link.callback(move |()| wrap(msg.clone())),
        )
    }
}
