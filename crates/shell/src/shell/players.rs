//! Who has the device, and who sits at the table.

use mancala_games::{Preset, Side};
use mancala_record::{Aids, Colour, Picture, Player, Profile, Save, Seat, Settings};

use super::Shell;
use crate::{Ladder, Progress, Results, Screen};

/// How long the removal of a player can be undone.
const UNDO_REMOVAL_MS: u64 = 7 * 24 * 60 * 60 * 1000;

/// Something done to the players. All but the first three are about the one who has the device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerMsg {
    Add,
    /// Hand the device to the player of this id.
    Choose(String),
    BringBack(String),
    /// Show or hide the ways to change them.
    Edit(bool),
    Name(String),
    Picture(Picture),
    Colour(Colour),
    /// With no players, only `confirm_taps` is kept, as a setting.
    Aids(Aids),
    Remove,
}

impl Shell {
    /// Who has the device, once it knows anybody.
    pub fn player(&self) -> Option<&Profile> {
        let chosen = self.settings.player.as_deref();
        let chosen = chosen.and_then(|id| self.library.player(id));
        chosen.or_else(|| self.library.players().next())
    }

    pub fn progress(&self) -> Progress<'_> {
        self.library
            .progress(self.player().map(|player| &*player.id))
    }

    pub fn ladder(&self, preset: Preset) -> Ladder {
        Ladder::of(self.progress(), &Results::of(self.progress()), preset)
    }

    /// The game that the player began last.
    pub fn own_game(&self) -> Preset {
        let own = self
            .player()
            .and_then(|player| Preset::from_name(&player.game));
        own.unwrap_or(match self.is_first_visit {
            true => self.games_in_order()[0],
            false => self.session.save().game.rules().preset(),
        })
    }

    /// Those whose removal can still be undone.
    pub fn removed_players(&self) -> impl Iterator<Item = &Profile> {
        let since = self.device.date.saturating_sub(UNDO_REMOVAL_MS);
        self.library.removed_players(since)
    }

    /// Their name, or else that of their picture.
    pub fn name_of(&self, player: &Profile) -> String {
        match player.name.trim() {
            "" => self.text.named(&["picture", player.picture.name()]),
            name => name.to_owned(),
        }
    }

    /// The player who has `side` in a game.
    pub fn player_at(&self, save: &Save, side: Side) -> Option<&Profile> {
        let owner = save.players[side.index()].profile.as_deref();
        let is_theirs = |player: &&Profile| self.library.is_owned_by(Some(&player.id), owner);
        let may_be_known = owner.is_some() || save.lone_human() == Some(side);
        self.library
            .players()
            .find(is_theirs)
            .filter(|_| may_be_known)
    }

    /// The colours of player one and player two. They are never the same.
    pub fn colours(&self, save: &Save) -> [Colour; 2] {
        let own = |side| self.player_at(save, side).map(|player| player.colour);
        let (one, two) = (own(save.player_one), own(save.player_one.opponent()));
        let unlike = |taken, usual, spare| if taken == Some(usual) { spare } else { usual };
        let one = one.unwrap_or(unlike(two, Colour::Red, Colour::Blue));
        let two = two.filter(|&two| two != one);
        [
            one,
            two.unwrap_or(unlike(Some(one), Colour::Blue, Colour::Red)),
        ]
    }

    /// Those of whoever has the device.
    pub fn aids(&self) -> Aids {
        self.aids_of(self.player())
    }

    pub(super) fn aids_at_table(&self) -> [Aids; 2] {
        Side::BOTH.map(|side| match self.route().screen {
            Screen::Play => self.aids_of(self.player_at(self.session.save(), side)),
            _ => self.aids(),
        })
    }

    fn aids_of(&self, player: Option<&Profile>) -> Aids {
        let usual = Aids {
            confirm_taps: self.settings.confirm_taps,
            ..Aids::default()
        };
        player.map_or(usual, |player| player.aids)
    }

    pub(super) fn seated(&self, player: &Profile) -> Player {
        Player {
            seat: Seat::Human,
            name: self.name_of(player),
            profile: Some(player.id.clone()),
        }
    }

    /// A game that begins for one person is that of whoever has the device. It becomes the own game
    /// of all who play it.
    pub(super) fn seat_players(&mut self, save: &mut Save) {
        if let Some((side, player)) = save.lone_human().zip(self.player())
            && let seat = &mut save.players[side.index()]
            && seat.profile.is_none()
        {
            seat.profile = Some(player.id.clone());
            if seat.name.is_empty() {
                seat.name = self.name_of(player);
            }
        }
        let game = save.game.rules().preset().name();
        for side in Side::BOTH {
            if let Some(player) = self.player_at(save, side).filter(|one| one.game != game) {
                let game = game.to_owned();
                self.library.keep_player(&Profile {
                    game,
                    ..player.clone()
                });
            }
        }
    }

    pub(super) fn edit_players(&mut self, msg: PlayerMsg) {
        match (msg, self.player().cloned()) {
            (PlayerMsg::Add, _) => self.add_player(),
            (PlayerMsg::Choose(id), _) => self.hand_to(id),
            (PlayerMsg::BringBack(id), _) => {
                let player = self.removed_players().find(|player| player.id == id);
                if let Some(player) = player.cloned() {
                    self.library.keep_player(&Profile {
                        removed: None,
                        ..player
                    });
                    self.hand_to(id);
                }
            }
            (PlayerMsg::Edit(on), _) => self.is_editing_player = on,
            (PlayerMsg::Name(name), Some(player)) => self.change_player(Profile { name, ..player }),
            (PlayerMsg::Picture(picture), Some(player)) => {
                self.change_player(Profile { picture, ..player })
            }
            (PlayerMsg::Colour(colour), Some(player)) => {
                self.change_player(Profile { colour, ..player })
            }
            (PlayerMsg::Aids(aids), Some(player)) => self.change_player(Profile { aids, ..player }),
            (PlayerMsg::Aids(Aids { confirm_taps, .. }), None) => self.change_settings(Settings {
                confirm_taps,
                ..self.settings.clone()
            }),
            (PlayerMsg::Remove, Some(player)) if self.is_editing_player => {
                let removed = Some(self.device.date);
                self.library.keep_player(&Profile { removed, ..player });
                self.is_editing_player = false;
            }
            _ => {}
        }
    }

    fn add_player(&mut self) {
        let id = self.stamp();
        let mut player = self.library.new_player(id.clone());
        if player.is_first {
            player.name.clone_from(&self.settings.setup.player_one.name);
            player.aids = self.aids();
        }
        self.change_player(player);
        self.hand_to(id);
        self.is_editing_player = true;
    }

    pub(super) fn hand_to(&mut self, id: String) {
        self.is_editing_player = false;
        self.change_settings(Settings {
            player: Some(id),
            ..self.settings.clone()
        });
    }

    /// The game on the table takes up their new name. Other games keep the one that they were played under.
    fn change_player(&mut self, player: Profile) {
        let before = self.library.player(&player.id).map(|old| self.name_of(old));
        self.library.keep_player(&player);
        let (save, seated) = (self.session.save(), self.seated(&player));
        let is_theirs = |&side: &Side| self.player_at(save, side) == Some(&player);
        if let Some(side) = Side::BOTH.into_iter().find(is_theirs)
            && before.as_ref() != Some(&seated.name)
        {
            self.session
                .edit_save(|save| save.players[side.index()] = seated);
            if self.open_key.is_some() {
                self.keep_game();
            }
        }
    }
}
