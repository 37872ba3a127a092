//! An element's attributes as checked values.

use mancala_record::{BoardSet, Link, Player, Save, Seat, Speed, Theme};
use mancala_rules::{Game, Layout, Move, Pit, Rules, Side};

use crate::Fault;
use crate::solution::in_notation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EmbedMode {
    #[default]
    Play,
    /// A replay without moves is a diagram.
    Replay,
    Puzzle,
}

impl EmbedMode {
    pub const ALL: [Self; 3] = [Self::Play, Self::Replay, Self::Puzzle];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Replay => "replay",
            Self::Puzzle => "puzzle",
        }
    }
}

/// The attributes that can change without touching the game.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub theme: Theme,
    pub set: BoardSet,
    pub speed: Speed,
    pub has_controls: bool,
    pub has_labels: bool,
    pub marks: Vec<Pit>,
    /// South's name and North's, empty if there is none.
    pub names: [String; 2],
    pub bottom: Option<Side>,
}

/// A bad attribute counts as absent, and `fault` tells of the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Attributes {
    pub link: Link,
    pub mode: EmbedMode,
    /// Where a replay opens.
    pub ply: Option<usize>,
    /// Whether a replay plays itself.
    pub autoplays: bool,
    /// A puzzle's moves and replies, or none if the engine is to judge.
    pub solution: Vec<Move>,
    pub look: Look,
    pub storage_key: Option<String>,
    pub fault: Option<Fault>,
}

impl Attributes {
    pub fn read(lookup: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut reader = Reader {
            lookup,
            fault: None,
        };
        let link = reader.link();
        let mode = reader.choice("mode", EmbedMode::ALL, EmbedMode::name);
        let mode = mode.unwrap_or_default();
        let mut ply = None;
        let mut solution = Vec::new();
        match mode {
            EmbedMode::Play => {}
            EmbedMode::Replay => ply = reader.ply(link.game.moves().len()),
            EmbedMode::Puzzle => solution = reader.solution(&link.game),
        }
        let look = reader.look(link.game.position().layout());
        Self {
            link,
            mode,
            ply,
            autoplays: reader.is_switched_on("autoplay"),
            solution,
            look,
            storage_key: lookup("storage-key").filter(|key| !key.is_empty()),
            fault: reader.fault,
        }
    }

    /// Whether the attributes get their game wrong, so that the usual one is shown instead.
    pub(crate) const fn has_faulty_game(&self) -> bool {
        matches!(self.fault, Some(Fault::Link(_)))
    }

    pub(crate) fn is_computer(&self, side: Side) -> bool {
        self.link.seats[side.index()] != Seat::Human
    }

    /// Names the game that the attributes describe, whoever plays it.
    pub(crate) fn game_id(&self) -> String {
        let link = Link {
            game: self.link.game.clone(),
            seats: [Seat::Human; 2],
        };
        match self.mode {
            EmbedMode::Play => link.to_string(),
            mode => format!("{link}&mode={}", mode.name()),
        }
    }

    /// `game` between the players of the attributes.
    pub(crate) fn save_of(&self, game: Game) -> Save {
        Save::new(String::new(), game, self.link.seats.map(Player::from))
    }

    /// The game as a visitor first finds it.
    pub(crate) fn fresh_save(&self) -> Save {
        let mut save = self.save_of(self.link.game.clone());
        if self.mode == EmbedMode::Replay {
            save.go_to(self.ply.unwrap_or(0));
        }
        save
    }
}

/// A number of moves, or `usize::MAX` for `end`.
pub fn parse_ply(text: &str) -> Option<usize> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("end") {
        return Some(usize::MAX);
    }
    text.parse().ok()
}

/// Reads attributes one by one, and remembers the first fault.
struct Reader<'a> {
    lookup: &'a dyn Fn(&str) -> Option<String>,
    fault: Option<Fault>,
}

impl Reader<'_> {
    fn note_fault(&mut self, fault: Fault) {
        if self.fault.is_none() {
            self.fault = Some(fault);
        }
    }

    /// The value, unless it is absent or empty.
    fn text(&self, attribute: &str) -> Option<String> {
        let text = (self.lookup)(attribute)?.trim().to_owned();
        (!text.is_empty()).then_some(text)
    }

    fn is_switched_on(&self, attribute: &str) -> bool {
        // Some frameworks write a false property as this text.
        let value = (self.lookup)(attribute);
        value.is_some_and(|value| !value.trim().eq_ignore_ascii_case("false"))
    }

    fn link(&mut self) -> Link {
        Link::from_parts(self.lookup).unwrap_or_else(|error| {
            self.note_fault(Fault::Link(error));
            Link {
                game: Game::new(Rules::default()),
                seats: [Seat::Human; 2],
            }
        })
    }

    /// The one of `values` that an attribute names.
    fn choice<T: Copy, const N: usize>(
        &mut self,
        attribute: &'static str,
        values: [T; N],
        name: fn(T) -> &'static str,
    ) -> Option<T> {
        let index = self.index_among(attribute, &values.map(name))?;
        Some(values[index])
    }

    fn index_among(&mut self, attribute: &'static str, names: &[&str]) -> Option<usize> {
        let given = self.text(attribute)?;
        let is_given = |name: &&str| name.eq_ignore_ascii_case(&given);
        let index = names.iter().position(is_given);
        if index.is_none() {
            self.note_fault(Fault::Choice {
                attribute,
                given: given.as_str().into(),
                choices: names.join(", "),
            });
        }
        index
    }

    fn ply(&mut self, moves: usize) -> Option<usize> {
        let given = self.text("ply")?;
        if let Some(ply) = parse_ply(&given)
            && (ply <= moves || ply == usize::MAX)
        {
            return Some(ply);
        }
        self.note_fault(Fault::Ply(given.as_str().into(), moves));
        None
    }

    fn solution(&mut self, game: &Game) -> Vec<Move> {
        if game.outcome().is_some() {
            self.note_fault(Fault::NothingToSolve);
            return Vec::new();
        }
        let given = self.text("solution").unwrap_or_default();
        let mut solved = game.clone();
        if let Err(error) = solved.play_text(&in_notation(game, &given)) {
            self.note_fault(Fault::Solution(error));
            return Vec::new();
        }
        solved.moves()[game.moves().len()..].to_vec()
    }

    fn marks(&mut self, layout: &'static Layout) -> Vec<Pit> {
        let given = self.text("marks").unwrap_or_default();
        let mut pits = Vec::new();
        let characters: Vec<char> = given
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',')
            .collect();
        let name_length = if layout.back_rows { 2 } else { 1 };
        for name in characters.chunks(name_length).map(String::from_iter) {
            let Some(pit) = layout.pit_named(&name) else {
                self.note_fault(Fault::Mark(name.as_str().into(), layout));
                return Vec::new();
            };
            pits.push(pit);
        }
        pits
    }

    fn name(&self, attribute: &str) -> String {
        let given = self.text(attribute).unwrap_or_default();
        let shown = given.chars().filter(|c| !c.is_control());
        shown.take(Player::MAX_NAME_CHARS).collect()
    }

    fn look(&mut self, layout: &'static Layout) -> Look {
        let theme = self.choice("theme", Theme::ALL, Theme::name);
        let set = self.choice("set", BoardSet::ALL, BoardSet::name);
        let speed = self.choice("speed", Speed::ALL, Speed::name);
        let controls = self.choice("controls", ["all", "none"], |name| name);
        Look {
            theme: theme.unwrap_or_default(),
            set: set.unwrap_or_default(),
            speed: speed.unwrap_or_default(),
            has_controls: controls != Some("none"),
            has_labels: self.is_switched_on("labels"),
            marks: self.marks(layout),
            names: [self.name("south-name"), self.name("north-name")],
            bottom: self.choice("view", Side::BOTH, Side::name),
        }
    }
}
