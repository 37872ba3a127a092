//! An element's attributes as checked values.

use mancala_games::{Game, Layout, Move, Pit, Side};
use mancala_record::{BoardSet, Link, Player, Save, Seat, Speed, Theme};

use crate::Fault;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Play,
    /// Without moves, a diagram.
    Replay,
    Puzzle,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Play, Self::Replay, Self::Puzzle];

    pub const fn name(self) -> &'static str {
        ["play", "replay", "puzzle"][self as usize]
    }
}

/// What can change without touching the game.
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
    pub mode: Mode,
    /// Where a replay opens.
    pub ply: Option<usize>,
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
        let link = reader.check(Link::from_parts(lookup).map_err(Fault::Link));
        let link = link.unwrap_or_else(|| Link {
            game: Game::new(Default::default()),
            seats: [Seat::Human; 2],
        });
        let mode = reader.choice("mode", Mode::ALL, Mode::name);
        Self {
            mode: mode.unwrap_or_default(),
            ply: match mode {
                Some(Mode::Replay) => reader.ply(link.game.moves().len()),
                _ => None,
            },
            solution: match mode {
                Some(Mode::Puzzle) => reader.solution(&link.game),
                _ => Vec::new(),
            },
            look: reader.look(link.game.position().layout()),
            storage_key: lookup("storage-key").filter(|key| !key.is_empty()),
            fault: reader.fault,
            link,
        }
    }

    /// Whether the game is only there in the place of one that the attributes get wrong.
    pub(crate) const fn is_stand_in(&self) -> bool {
        matches!(self.fault, Some(Fault::Link(_)))
    }

    /// Names the game that the attributes describe, whoever plays it.
    pub(crate) fn game_id(&self) -> String {
        let link = Link {
            game: self.link.game.clone(),
            seats: [Seat::Human; 2],
        };
        match self.mode {
            Mode::Play => link.to_string(),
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
        if self.mode == Mode::Replay {
            save.go_to(self.ply.unwrap_or(0));
        }
        save
    }
}

/// A number of moves, or `usize::MAX` for `end`.
pub fn parse_ply(text: &str) -> Option<usize> {
    match text.trim() {
        end if end.eq_ignore_ascii_case("end") => Some(usize::MAX),
        number => number.parse().ok(),
    }
}

struct Reader<'a> {
    lookup: &'a dyn Fn(&str) -> Option<String>,
    fault: Option<Fault>,
}

impl Reader<'_> {
    fn check<T>(&mut self, value: Result<T, Fault>) -> Option<T> {
        value.map_err(|fault| self.fault.get_or_insert(fault)).ok()
    }

    /// The value, unless it is absent or empty.
    fn text(&self, name: &str) -> Option<String> {
        let text = (self.lookup)(name)?.trim().to_owned();
        (!text.is_empty()).then_some(text)
    }

    /// Which of `names` an attribute has.
    fn index(&mut self, attribute: &'static str, names: &[&str]) -> Option<usize> {
        let given = self.text(attribute)?;
        let is_given = |name: &&str| name.eq_ignore_ascii_case(&given);
        self.check(
            names
                .iter()
                .position(is_given)
                .ok_or_else(|| Fault::Choice {
                    attribute,
                    given: given.as_str().into(),
                    choices: names.join(", "),
                }),
        )
    }

    fn choice<T: Copy, const N: usize>(
        &mut self,
        attribute: &'static str,
        values: [T; N],
        name: fn(T) -> &'static str,
    ) -> Option<T> {
        Some(values[self.index(attribute, &values.map(name))?])
    }

    fn ply(&mut self, moves: usize) -> Option<usize> {
        let given = self.text("ply")?;
        let ply = parse_ply(&given).filter(|&ply| ply <= moves || ply == usize::MAX);
        self.check(ply.ok_or_else(|| Fault::Ply(given.as_str().into(), moves)))
    }

    fn solution(&mut self, game: &Game) -> Vec<Move> {
        let mut solved = game.clone();
        let played = match (game.outcome(), self.text("solution")) {
            (Some(_), _) => Err(Fault::NothingToSolve),
            (None, given) => {
                (solved.play_text(&given.unwrap_or_default())).map_err(Fault::Solution)
            }
        };
        let moves = self
            .check(played)
            .map(|()| &solved.moves()[game.moves().len()..]);
        moves.unwrap_or_default().to_vec()
    }

    fn marks(&mut self, layout: Layout) -> Option<Vec<Pit>> {
        let given = self.text("marks")?;
        let letters = given.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let pit = |letter| layout.pit_named(letter).ok_or(Fault::Mark(letter, layout));
        self.check(letters.map(pit).collect())
    }

    fn name(&self, attribute: &str) -> String {
        let given = self.text(attribute).unwrap_or_default();
        let shown = given.chars().filter(|c| !c.is_control());
        shown.take(Player::MAX_NAME_CHARS).collect()
    }

    fn look(&mut self, layout: Layout) -> Look {
        // Some frameworks write a false property as this text.
        let is_on = |value: String| !value.trim().eq_ignore_ascii_case("false");
        Look {
            theme: (self.choice("theme", Theme::ALL, Theme::name)).unwrap_or_default(),
            set: (self.choice("set", BoardSet::ALL, BoardSet::name)).unwrap_or_default(),
            speed: (self.choice("speed", Speed::ALL, Speed::name)).unwrap_or_default(),
            has_controls: self.index("controls", &["all", "none"]) != Some(1),
            has_labels: (self.lookup)("labels").is_some_and(is_on),
            marks: self.marks(layout).unwrap_or_default(),
            names: ["south-name", "north-name"].map(|attribute| self.name(attribute)),
            bottom: self.choice("view", Side::BOTH, Side::name),
        }
    }
}
