//! Links that come in and go out.

use mancala_games::{End, Game, Side};
use mancala_play::{Input, Msg as TableMsg};
use mancala_record::{ByLink, Link, LinkParts, NamedLink, Origin, Save, Step};

use super::Shell;
use crate::link_match::{Found, LinkMatch};
use crate::{Delivery, Dialog, Notice, Screen};

impl Shell {
    /// The link to what is on screen, unless the game is too long for one.
    pub fn link_on_screen(&self) -> Option<NamedLink> {
        let mut link = NamedLink::of(&self.save_on_screen());
        // Only the game in progress can be answered.
        if self.route().screen != Screen::Play {
            (link.id, link.view) = (None, None);
        }
        (link.link.game.moves().len() <= Link::MAX_MOVES).then_some(link)
    }

    /// The link that brings the game in progress back to this player.
    pub(super) fn own_link(&self) -> String {
        let save = self.session.save();
        let link = match save.friend() {
            Some(friend) => NamedLink {
                view: Some(friend.opponent()),
                ..NamedLink::of(save)
            },
            None => NamedLink::of(save).without_people(),
        };
        link.to_string()
    }

    /// On a `reload`, a link to the game in progress is the app's own.
    pub(super) fn follow_link(&mut self, fragment: &str, reload: bool) {
        let parts = LinkParts::parse(fragment);
        if parts.has_game() {
            self.is_first_visit = false;
            self.notices.retain(|(notice, _)| !notice.is_about_a_link());
        }
        if let Some(name) = parts.unknown() {
            self.notify(Notice::UnknownLinkPart(name.into()));
        }
        match NamedLink::from_parts(&parts) {
            _ if !parts.has_game() => {}
            _ if reload && self.open_key.is_some() && self.own_link() == fragment => {
                self.is_game_in_address = true
            }
            // A start with no name begins a game, whichever others there are.
            Ok(link) if link.id.is_none() && Step::last_of(&link.link.game).is_none() => {
                self.start_from_link(link);
                self.is_game_in_address = true;
            }
            Ok(link) => {
                self.library.refresh();
                (self.held_link, self.waiting_link) = (Some(fragment.to_owned()), Some(link));
            }
            Err(error) => {
                self.notify(Notice::BadLink(error));
                self.held_link = Some(fragment.to_owned());
            }
        }
    }

    /// Opens the link that has been waiting for the games to be read.
    pub(super) fn open_waiting_link(&mut self) {
        if let Some(link) = self.waiting_link.take_if(|_| self.library.is_complete()) {
            self.held_link = None;
            self.open_link(link);
        }
    }

    fn open_link(&mut self, link: NamedLink) {
        let mut shows_last_turn = link.id.is_some();
        let notice = match LinkMatch::find(&self.library, &link) {
            LinkMatch::New => {
                self.start_from_link(link);
                None
            }
            LinkMatch::Ambiguous => {
                self.start_from_link(link);
                Some(Notice::LinkFitsSeveral)
            }
            LinkMatch::Contradicts(found) => {
                self.supersede(found, link);
                Some(Notice::LinkContradicts)
            }
            LinkMatch::Old(found) => {
                shows_last_turn = false;
                self.resume(found.save, Some(found.key));
                Some(Notice::OldLink)
            }
            LinkMatch::Crosses(mut found, settled) => {
                found.save.settle_crossing(&settled, &link.link.game);
                self.resume(found.save, Some(found.key));
                None
            }
            LinkMatch::Same(found) => self.continue_from_link(found, &link),
            LinkMatch::Continues(found) => {
                shows_last_turn = true;
                self.continue_from_link(found, &link)
            }
        };
        // The link has done its work once its game is stored, and a reload must not start it again.
        self.is_game_in_address = true;
        if shows_last_turn {
            self.tell_table(TableMsg::Input(Input::ShowAgain));
        }
        if let Some(notice) = notice {
            self.notify(notice);
        }
    }

    fn start_from_link(&mut self, link: NamedLink) {
        let save = self.save_of(link);
        self.start_game(save);
    }

    fn continue_from_link(&mut self, found: Found, link: &NamedLink) -> Option<Notice> {
        let has_own_move = moves_for_receiver(&found.save, &link.link.game);
        self.resume(continued(found.save, link), Some(found.key));
        has_own_move.then_some(Notice::LinkMovesForYou)
    }

    /// A game that is new here. A rematch takes up the score of the game before it.
    fn save_of(&mut self, link: NamedLink) -> Save {
        let is_free = |id: &String| self.library.game_by_id(id).is_none();
        let id = link.id.clone().filter(is_free);
        let id = id.unwrap_or_else(|| self.fresh_id());
        let last = (self.library).find_by_link(|by_link| Some(by_link.next_game()) == link.id);
        let last = last.and_then(|game| game.save().ok());
        let rematch = last.map(|last| last.rematch(String::new()));
        let save = link.into_save(id);
        match rematch.filter(|rematch| rematch.friend() == save.friend()) {
            Some(Save { tally, .. }) => Save { tally, ..save },
            None => save,
        }
    }

    /// Keeps the stored version of a game, and plays on from the link's with the same notes.
    fn supersede(&mut self, found: Found, link: NamedLink) {
        let Found {
            save: mut stored,
            key,
        } = found;
        let mut save = self.save_of(link);
        if save.game.restarted() == stored.game.restarted() {
            (save.notes, save.tally) = (stored.notes.clone(), stored.tally);
        }
        if let Some(by_link) = &mut stored.by_link {
            by_link.superseded = true;
            let stamp = self.stamp();
            self.library.keep(&stored, Some(&key), &stamp);
            self.follow_game();
        }
        self.start_game(save);
    }

    pub(super) fn sent(&mut self, delivery: Delivery) {
        let is_on_table = self.route().screen == Screen::Play;
        if delivery == Delivery::Failed {
            return self.history.open_dialog(Dialog::Share);
        } else if delivery == Delivery::Copied && self.route().dialog.is_none() {
            self.notify(Notice::LinkCopied);
        }
        if is_on_table && self.session.save().is_unsent() {
            self.session.edit_save(Save::mark_shared);
            self.keep_game();
        }
    }

    pub(super) fn name_player(&mut self, side: Side, name: String) {
        self.session
            .edit_save(|save| save.players[side.index()].name = name);
        self.keep_game();
    }
}

/// Whether `later` adds a move or a resignation for the player here, who has not made it here.
fn moves_for_receiver(save: &Save, later: &Game) -> bool {
    let Some(own) = save
        .friend()
        .map(Side::opponent)
        .filter(|_| save.game != *later)
    else {
        return false;
    };
    let mut added = later.history().iter().skip(save.whole_game().moves().len());
    added.any(|before| before.mover() == Some(own))
        || later.ended_by().and_then(End::loser) == Some(own)
}

/// `save` with whatever a link that holds all its moves has added.
fn continued(mut save: Save, link: &NamedLink) -> Save {
    if save.game != link.link.game {
        (save.game, save.undone) = (link.link.game.clone(), Vec::new());
        save.origin = Origin::Continued;
        // A game that was shared from the table turns out to be played by link.
        if let (None, Some(id), Some(side)) = (&save.by_link, &link.id, link.receiver()) {
            save.by_link = Some(ByLink::new(id, side.opponent()));
            (save.player_one, save.flipped) = (side, false);
        }
    }
    // Each player has the last word on their own name. A link of one's own has no news.
    let is_from_friend = link.receiver().map(Side::opponent) == save.friend();
    for (side, name) in Side::BOTH.into_iter().zip(&link.names) {
        let is_theirs = is_from_friend && save.friend() == Some(side);
        let own = &mut save.players[side.index()].name;
        if !name.is_empty() && (own.is_empty() || is_theirs) {
            own.clone_from(name);
        }
    }
    save.mark_shared();
    save
}
