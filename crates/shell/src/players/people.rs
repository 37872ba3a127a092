//! Who has the device, and who sits at a table.

use mancala_library::Library;
use mancala_record::{Aids, Colour, Player, Profile, Save, Seat};
use mancala_rules::{Preset, Side};
use mancala_text::Text;

use super::{Ladder, Progress, Results};

/// The players of the device, as the screen shows them.
#[derive(Clone, Copy)]
pub struct People<'a> {
    library: &'a Library,
    text: &'a Text,
}

impl<'a> People<'a> {
    pub(crate) const fn new(library: &'a Library, text: &'a Text) -> Self {
        Self { library, text }
    }

    /// In the order that they were added.
    pub fn all(self) -> impl Iterator<Item = &'a Profile> {
        self.library.roster().players()
    }

    pub fn player(self, id: &str) -> Option<&'a Profile> {
        self.library.roster().player(id)
    }

    /// Who has the device, once it knows anybody.
    pub fn holder(self) -> Option<&'a Profile> {
        self.library.holder()
    }

    pub(crate) fn holder_id(self) -> Option<&'a str> {
        self.holder().map(|player| player.id.as_str())
    }

    /// Everybody but the holder.
    pub fn rivals(self) -> impl Iterator<Item = &'a Profile> {
        self.all()
            .filter(move |&player| Some(player) != self.holder())
    }

    /// Their name, or else that of their picture.
    pub fn name_of(self, player: &Profile) -> String {
        match player.name.trim() {
            "" => self.text.named(&["picture", player.picture.name()]),
            name => name.to_owned(),
        }
    }

    /// That of whoever has the device.
    pub fn progress(self) -> Progress<'a> {
        Progress::new(self.library.achievements(self.holder_id()))
    }

    /// Those of whoever has the device.
    pub fn results(self) -> Results {
        Results::of(self.library, self.holder_id())
    }

    /// That of whoever has the device.
    pub fn ladder(self, preset: Preset) -> Ladder {
        Ladder::of(self.progress(), &self.results(), preset)
    }

    /// Those of whoever has the device.
    pub fn aids(self) -> Aids {
        self.aids_of(self.holder())
    }

    pub(crate) fn aids_of(self, player: Option<&Profile>) -> Aids {
        match player {
            Some(player) => player.aids,
            None => Aids {
                confirm_taps: self.library.settings().confirm_taps,
                large_and_clear: self.library.settings().large_and_clear,
                ..Aids::default()
            },
        }
    }

    /// The player who has `side` in a game.
    pub fn player_at(self, save: &Save, side: Side) -> Option<&'a Profile> {
        if let Some(id) = &save.players[side.index()].profile {
            return self.player(id);
        }
        if save.lone_human() != Some(side) {
            return None;
        }
        // Two players can each have taken over what was nobody's.
        let first_holder = self.holder().filter(|holder| holder.is_first);
        first_holder.or_else(|| self.all().find(|player| player.is_first))
    }

    /// The colours of player one and player two. They are never the same.
    pub fn colours(self, save: &Save) -> [Colour; 2] {
        let own_colour = |side| self.player_at(save, side).map(|player| player.colour);
        let ones_own = own_colour(save.player_one);
        let twos_own = own_colour(save.player_one.opponent());
        let one = match (ones_own, twos_own) {
            (Some(colour), _) => colour,
            (None, Some(Colour::Red)) => Colour::Blue,
            (None, _) => Colour::Red,
        };
        let two = match twos_own {
            Some(colour) if colour != one => colour,
            _ if one == Colour::Blue => Colour::Red,
            _ => Colour::Blue,
        };
        [one, two]
    }

    pub(crate) fn seated(self, player: &Profile) -> Player {
        Player {
            seat: Seat::Human,
            name: self.name_of(player),
            profile: Some(player.id.clone()),
        }
    }

    /// Gives a new game of one person to whoever has the device, unless it is somebody's already.
    pub(crate) fn seat_holder(self, save: &mut Save) {
        let (Some(side), Some(holder)) = (save.lone_human(), self.holder()) else {
            return;
        };
        let seat = &mut save.players[side.index()];
        if seat.profile.is_some() {
            return;
        }
        seat.profile = Some(holder.id.clone());
        if seat.name.is_empty() {
            seat.name = self.name_of(holder);
        }
    }

    /// Seats today's people in a new game that has the players of an earlier one: whoever has the
    /// device, and everybody under the name that they have now. Returns whether a person changed.
    pub(crate) fn reseat(self, save: &mut Save) -> bool {
        if !self.library.knows_people() {
            return false;
        }
        let is_holder_seated = Side::BOTH
            .into_iter()
            .any(|side| self.player_at(save, side) == self.holder());
        let holders_side = save.lone_human().unwrap_or(save.player_one);
        let mut has_changed = false;
        for side in Side::BOTH {
            let seat = &save.players[side.index()];
            let is_known = seat.profile.is_some() || save.lone_human() == Some(side);
            if !is_known || seat.seat != Seat::Human {
                continue;
            }
            let earlier = self.player_at(save, side);
            // A friend who plays by link expects the same opponent.
            let is_holders = side == holders_side && !is_holder_seated && save.by_link.is_none();
            let player = if is_holders { self.holder() } else { earlier };
            let has_left = earlier.is_none() && seat.profile.is_some();
            if player != earlier || has_left {
                has_changed = true;
            }
            match player {
                Some(player) => save.players[side.index()] = self.seated(player),
                None if has_left => save.players[side.index()] = Player::default(),
                None => {}
            }
        }
        has_changed
    }
}
