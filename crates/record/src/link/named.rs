//! A link between people: `…&game=ID&south-name=S&north-name=N&view=SIDE`.

use std::fmt;

use mancala_rules::Side;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{Link, LinkError, LinkParts, sealed};
use crate::{ByLink, HeadStart, Origin, Player, Record, Save, Seat, Seating, Standing, Terms};

/// A game, with what its receiver needs to recognise it. It displays as a fragment without the `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedLink {
    pub link: Link,
    pub terms: Terms,
    /// How two people at one device sit.
    pub seating: Option<Seating>,
    /// The result of a record whose moves do not give it, such as `0-1`.
    pub result: Option<String>,
    /// What names this game among all others.
    pub id: Option<String>,
    /// South's name and North's, empty if there is none.
    pub names: [String; 2],
    /// Who sits at the bottom: the receiver.
    pub view: Option<Side>,
}

impl NamedLink {
    /// The parts beyond [`Link::PARTS`] and [`Terms::PARTS`]. `view` goes last, since it can bear what is stuck to its end.
    pub const PARTS: [&str; 7] = [
        "sealed",
        "seating",
        "result",
        "game",
        "south-name",
        "north-name",
        "view",
    ];

    pub const MAX_ID_CHARS: usize = 200;

    pub fn from_parts(parts: &LinkParts) -> Result<Self, LinkError> {
        let [seal, seating, result, id, south, north, view] =
            Self::PARTS.map(|name| parts.get(name).unwrap_or_default());
        if id.chars().count() > Self::MAX_ID_CHARS {
            return Err(LinkError::LongId);
        }
        let view = read_view(&view)?;
        // A game between people stays one before its first move, when these may be its only parts.
        let is_between_people = !id.is_empty() || !north.is_empty();
        let lookup = |name: &str| match parts.get(name) {
            None if name == "rules" && is_between_people => Some(String::new()),
            value => value,
        };
        let mut link = Link::from_parts(&lookup)?;
        if !seal.is_empty() {
            sealed::play(&id, &mut link.game, &seal)?;
        }
        Ok(Self {
            link,
            terms: Terms::from_parts(parts)?,
            seating: read_seating(&seating)?,
            result: read_result(result)?,
            id: if id.is_empty() { None } else { Some(id) },
            names: [south, north].map(|name| name.chars().take(Player::MAX_NAME_CHARS).collect()),
            view,
        })
    }

    /// The link to give to someone else. Between two people, it is for the one who is to move,
    /// unless it has clocks or is a set-up for other devices to begin with.
    pub fn of(save: &Save) -> Self {
        let mut link = Self {
            link: save.link(),
            terms: save.terms,
            seating: None,
            result: None,
            id: None,
            names: Default::default(),
            view: None,
        };
        if Standing::of(save) != Standing::on_board(&save.game) {
            link.result = save.notes.tag(Record::RESULT).map(str::to_owned);
        }
        let is_set_up = !save.terms.is_friendly() && save.steps() == 0 && save.by_link.is_none();
        if is_set_up {
            return link;
        }
        link.names = Side::BOTH.map(|side| save.given_name(side).to_owned());
        let is_between_people = save.seats() == [Seat::Human; 2] && !save.origin.is_study();
        if is_between_people && save.terms.clock.is_none() {
            link.id = Some(save.id_in_links().to_owned());
            link.view = Some(receiver_of(save));
        }
        link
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
        let is_between_people = self.link.seats == [Seat::Human; 2];
        if self.id.is_none() || !is_between_people || self.terms.clock.is_some() {
            return None;
        }
        let side = self.view.or(self.link.game.position().mover());
        Some(side.unwrap_or(Side::South))
    }

    /// The game as its receiver first has it.
    pub fn into_save(self, id: String) -> Save {
        let receiver = self.receiver();
        let mut save = Save::from_link(id, self.link);
        save.terms = self.terms;
        save.shuffled = HeadStart::is_shuffled_start(save.game.rules(), save.game.start());
        for (side, name) in Side::BOTH.into_iter().zip(self.names) {
            if save.seat(side) == Seat::Human {
                save.players[side.index()].name = name;
            } else if !name.is_empty() {
                save.notes.set_tag(Record::player_tag(side), Some(&name));
            }
        }
        if let Some(side) = receiver.or(self.view) {
            save.player_one = side;
        }
        if let Some(result) = &self.result {
            save.origin = Origin::Imported;
            save.notes.set_tag(Record::RESULT, Some(result));
        } else if let (Some(id), Some(side)) = (&self.id, receiver) {
            save.by_link = Some(ByLink::new(id, side.opponent()));
            save.mark_shared();
        }
        save
    }
}

/// The friend, or else the one who is to move, or before the first move the one at the top.
fn receiver_of(save: &Save) -> Side {
    if let Some(friend) = save.friend() {
        return friend;
    }
    match save.game.position().mover() {
        Some(mover) if save.steps() > 0 => mover,
        _ => save.near_side().opponent(),
    }
}

/// It ends the link, so it is what gets cut short or has words stuck to it.
fn read_view(view: &str) -> Result<Option<Side>, LinkError> {
    if view.is_empty() {
        return Ok(None);
    }
    let written = view.to_ascii_lowercase();
    for side in Side::BOTH {
        if written.starts_with(side.name()) || side.name().starts_with(&written) {
            return Ok(Some(side));
        }
    }
    Err(LinkError::View(view.into()))
}

fn read_seating(value: &str) -> Result<Option<Seating>, LinkError> {
    if value.is_empty() {
        return Ok(None);
    }
    for seating in Seating::ALL {
        if value.eq_ignore_ascii_case(seating.name()) {
            return Ok(Some(seating));
        }
    }
    Err(LinkError::Choice {
        part: "seating",
        value: value.into(),
        choices: "side-by-side, hand-over, face-to-face",
    })
}

fn read_result(value: String) -> Result<Option<String>, LinkError> {
    if value.is_empty() {
        return Ok(None);
    }
    if Standing::of_result(&value).is_some() {
        return Ok(Some(value));
    }
    Err(LinkError::Choice {
        part: "result",
        value: value.as_str().into(),
        choices: "1-0, 0-1, 1/2-1/2",
    })
}

impl fmt::Display for NamedLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id.as_deref().unwrap_or_default();
        let mut link = self.link.clone();
        let mut seal = String::new();
        if let Some(mv) = link.game.hidden_move() {
            link.game.undo();
            seal = sealed::seal(id, &link.game, mv);
        }
        link.fmt(f)?;
        for (name, value) in self.terms.parts() {
            write!(f, "&{name}={value}")?;
        }
        let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
        let result = escaped(self.result.as_deref().unwrap_or_default());
        let values = [
            seal,
            self.seating.map_or("", Seating::name).to_owned(),
            result.replace("%2D", "-"),
            escaped(id),
            escaped(&self.names[0]),
            escaped(&self.names[1]),
            self.view.map_or("", Side::name).to_owned(),
        ];
        for (name, value) in Self::PARTS.into_iter().zip(values) {
            if !value.is_empty() {
                write!(f, "&{name}={value}")?;
            }
        }
        Ok(())
    }
}
