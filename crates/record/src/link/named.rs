//! A link between people: `…&game=ID&south-name=S&north-name=N&view=SIDE`.

use std::fmt;

use mancala_games::Side;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Link, LinkError, LinkParts};
use crate::{ByLink, Player, Save, Seat, Terms};

/// A game, with what its receiver needs to recognise it. It displays as a fragment without the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedLink {
    pub link: Link,
    pub terms: Terms,
    /// What names this game among all others.
    pub id: Option<String>,
    /// South's name and North's, empty if there is none.
    pub names: [String; 2],
    /// Who sits at the bottom: the receiver.
    pub view: Option<Side>,
}

impl NamedLink {
    /// The parts beyond [`Link::PARTS`] and [`Terms::PARTS`]. `view` goes last, since it can bear what is stuck to its end.
    pub const PARTS: [&str; 4] = ["game", "south-name", "north-name", "view"];

    pub const MAX_ID_CHARS: usize = 200;

    pub fn from_parts(parts: &LinkParts) -> Result<Self, LinkError> {
        let [id, south, north, view] = Self::PARTS.map(|name| parts.get(name).unwrap_or_default());
        if id.chars().count() > Self::MAX_ID_CHARS {
            return Err(LinkError::LongId);
        }
        // It ends the link, so it is what gets cut short or has words stuck to it.
        let written = view.to_ascii_lowercase();
        let fits =
            |side: &Side| written.starts_with(side.name()) || side.name().starts_with(&written);
        let side = (Side::BOTH.into_iter()).find(|side| !view.is_empty() && fits(side));
        if side.is_none() && !view.is_empty() {
            return Err(LinkError::View(view.as_str().into()));
        }
        // A game between people stays one before its first move, when these may be its only parts.
        let is_between_people = !id.is_empty() || !north.is_empty();
        let lookup = |name: &str| {
            let usual = (name == "rules" && is_between_people).then(String::new);
            parts.get(name).or(usual)
        };
        Ok(Self {
            link: Link::from_parts(&lookup)?,
            terms: Terms::from_parts(parts)?,
            id: Some(id).filter(|id| !id.is_empty()),
            names: [south, north].map(|name| name.chars().take(Player::MAX_NAME_CHARS).collect()),
            view: side,
        })
    }

    /// The link to give to someone else. Between two people, it is for the one who is to move,
    /// unless it has clocks or is a set-up for other devices to begin with.
    pub fn of(save: &Save) -> Self {
        let link = save.link();
        let is_set_up = !save.terms.is_friendly() && save.steps() == 0 && save.by_link.is_none();
        let is_between_people = link.seats == [Seat::Human; 2]
            && !save.origin.is_study()
            && save.terms.clock.is_none()
            && !is_set_up;
        let next = save.game.position().mover().filter(|_| save.steps() > 0);
        let receiver = save
            .friend()
            .or(next)
            .unwrap_or(save.near_side().opponent());
        let id = (save.by_link.as_ref()).map_or(&save.id, |by_link| &by_link.game);
        Self {
            link,
            terms: save.terms,
            id: is_between_people.then(|| id.clone()),
            names: save.players.clone().map(|player| match player.seat {
                Seat::Human if !is_set_up => player.name.trim().to_owned(),
                _ => String::new(),
            }),
            view: is_between_people.then_some(receiver),
        }
    }

    /// The same for anyone to play, on any device.
    #[must_use]
    pub fn without_people(self) -> Self {
        Self {
            id: None,
            names: Default::default(),
            view: None,
            ..self
        }
    }

    /// The side that the receiver of a game by link plays.
    pub fn receiver(&self) -> Option<Side> {
        let side = self.view.or(self.link.game.position().mover());
        let is_by_link =
            self.id.is_some() && self.link.seats == [Seat::Human; 2] && self.terms.clock.is_none();
        is_by_link.then_some(side.unwrap_or(Side::South))
    }

    /// The game as its receiver first has it.
    pub fn into_save(self, id: String) -> Save {
        let receiver = self.receiver();
        let mut save = Save::from_link(id, self.link);
        save.terms = self.terms;
        for (player, name) in save.players.iter_mut().zip(self.names) {
            player.name = name;
        }
        save.player_one = receiver.or(self.view).unwrap_or(save.player_one);
        save.by_link = (self.id.zip(receiver)).map(|(id, side)| ByLink::new(&id, side.opponent()));
        save.mark_shared();
        save
    }
}

impl fmt::Display for NamedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.link.fmt(f)?;
        for (name, value) in self.terms.parts() {
            write!(f, "&{name}={value}")?;
        }
        let id = self.id.as_deref().unwrap_or_default();
        let view = self.view.map_or("", Side::name);
        let values = [id, &self.names[0], &self.names[1], view];
        for (name, value) in Self::PARTS.into_iter().zip(values) {
            if !value.is_empty() {
                write!(
                    f,
                    "&{name}={}",
                    utf8_percent_encode(value, NON_ALPHANUMERIC)
                )?;
            }
        }
        Ok(())
    }
}
