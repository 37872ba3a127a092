//! The game as a link.

use mancala_platform::address;
use mancala_record::{Link, NamedLink, Player};
use mancala_rules::Side;
use mancala_shell::{Delivery, GameMsg, Msg, Route, Screen};
use mancala_table::{Button, Icon};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{CopyRow, link_field, text_field};
use crate::qr_code::Qr;
use crate::sending;
use crate::view::View;

pub fn view(view: View, link: Option<&NamedLink>) -> Html {
    let text = view.text;
    let Some(link) = link else {
        return html! { <p>{t!(text, ShareTooLong, n = Link::MAX_MOVES)}</p> };
    };
    let url = match (&view.shell.route().screen, address::public()) {
        (puzzle @ Screen::Puzzle(..), Some(site)) => {
            format!("{site}#{}", Route::from(puzzle.clone()))
        }
        _ => sending::url(link),
    };
    let is_puzzle = matches!(view.shell.route().screen, Screen::Puzzle(..));
    let is_between_people = link.id.is_some() && link.link.game.outcome().is_none();
    let (about, label, copy) = match address::public() {
        None => (Key::ShareNotHosted, Key::ShareCode, Key::ExportCopy),
        Some(_) if is_between_people => (Key::ShareToFriend, Key::ShareLink, Key::ShareCopy),
        Some(_) if is_puzzle => (Key::ShareAboutPuzzle, Key::ShareTabLink, Key::ShareCopy),
        Some(_) => (Key::ShareAbout, Key::ShareLink, Key::ShareCopy),
    };
    html! {
        <>
            <p>{text.get(about)}</p>
            if is_between_people { {names(view, link)} }
            <div class="with-qr">
                if address::public().is_some() { <Qr url={url.clone()} label={t!(text, ShareQr)} /> }
                <div class="fields">
                    {link_field(text.get(label), url.clone())}
                    <CopyRow text={text.clone()} label={copy} contents={url.clone()} on_copied={view.send(Msg::Sent(Delivery::Copied))}>
                        if sending::can_share() { {Button::new(t!(text, ShareSend), sending::sender(url, view.on)).icon(Icon::SHARE)} }
                    </CopyRow>
                </div>
            </div>
        </>
    }
}

/// They also tell which side the link is for.
fn names(view: View, link: &NamedLink) -> Html {
    let save = view.shell.session_on_screen().save();
    let friend = link.view.unwrap_or(Side::North);
    let name = |side: Side, key| {
        let set = view
            .on
            .reform(move |name| Msg::Game(GameMsg::Name(side, name)));
        let typed = save.players[side.index()].name.clone();
        text_field(view.text.get(key), typed, Player::MAX_NAME_CHARS, &set)
    };
    html! { <div class="pair">{name(friend.opponent(), Key::LinkOwnName)}{name(friend, Key::LinkFriendsName)}</div> }
}
