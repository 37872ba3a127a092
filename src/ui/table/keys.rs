//! The keys that a table hears while the focus is inside it.

use mancala_play::{Mode, Msg as GameMsg, Session};
use mancala_rules::{Move, Pit};
use yew::KeyboardEvent;

use super::Msg;
use crate::ui::board::BoardInput;

pub fn message(event: &KeyboardEvent, session: &Session) -> Option<Msg> {
    let key = event.key().to_ascii_lowercase();
    let command = event.ctrl_key() || event.meta_key();
    let replaying = session.mode() == Mode::Replay;
    if event.alt_key()
        || event.default_prevented()
        || (command && !matches!(key.as_str(), "z" | "y"))
    {
        return None;
    }
    let msg = match key.as_str() {
        "z" if event.shift_key() => Msg::Send(GameMsg::Redo),
        "z" | "u" => Msg::Send(GameMsg::Undo),
        "y" => Msg::Send(GameMsg::Redo),
        "arrowleft" if replaying => Msg::Send(GameMsg::Undo),
        "arrowright" if replaying => Msg::Send(GameMsg::Redo),
        "home" if replaying => Msg::Send(GameMsg::Seek(0)),
        "end" if replaying => Msg::Send(GameMsg::Seek(usize::MAX)),
        _ if event.repeat() => return None,
        "b" => Msg::ReadBoard,
        "l" => Msg::Send(GameMsg::ShowAgain),
        "r" => Msg::Send(GameMsg::Tap(Move::SowOn)),
        "s" => Msg::Send(GameMsg::Tap(Move::Stop)),
        "escape" if !session.is_at_rest() => Msg::Send(GameMsg::Skip),
        digit => {
            let column = digit.parse::<usize>().ok()?.checked_sub(1)?;
            Msg::Input(BoardInput::Tap(Some(Pit::new(
                session.active_side()?,
                column,
            )?)))
        }
    };
    event.prevent_default();
    Some(msg)
}
