//! The share dialog's choices, and the attributes of a board that they come to.

use mancala_embed::{EmbedMode, Embedded};
use mancala_record::{BoardSet, Link, Save, Seat};
use mancala_rules::{Game, Move, Pit, Position, Side};

use super::{Carrier, Snippet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShareTab {
    #[default]
    Link,
    Picture,
    Embed,
}

/// What a game is embedded as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Replay,
    Diagram,
    Puzzle,
}

impl Kind {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Replay => "replay",
            Self::Diagram => "diagram",
            Self::Puzzle => "puzzle",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShareMsg {
    Tab(ShareTab),
    Kind(Kind),
    OpenHere(bool),
    Labels(bool),
    ToggleMark(Pit),
    Solution(String),
    LineArt(bool),
    Carrier(Carrier),
}

#[derive(Clone, Debug)]
pub struct ShareForm {
    /// The game on screen. Redo leads to the end of its replay.
    save: Save,
    /// What the board shows. In a puzzle the game is that of its start.
    position: Position,
    set: BoardSet,
    tab: ShareTab,
    kind: Kind,
    opens_here: bool,
    has_labels: bool,
    marks: Vec<Pit>,
    solution: String,
    is_line_art: bool,
    carrier: Carrier,
}

impl ShareForm {
    pub(super) fn new(save: Save, solution: &[Move], position: Position, set: BoardSet) -> Self {
        Self {
            tab: ShareTab::Link,
            kind: likeliest_kind(&save, solution),
            opens_here: save.game.outcome().is_none(),
            has_labels: false,
            marks: Vec::new(),
            solution: Move::text(solution),
            is_line_art: false,
            carrier: Carrier::Script,
            save,
            position,
            set,
        }
    }

    /// Keeps the choices that have been made, unless the moves are others now.
    pub(super) fn take_game_of(&mut self, other: Self) {
        if other.save.game == self.save.game {
            self.save = other.save;
        } else {
            *self = other;
        }
    }

    pub(super) fn update(&mut self, msg: ShareMsg) {
        match msg {
            ShareMsg::Tab(tab) => self.tab = tab,
            ShareMsg::Kind(kind) if self.kinds().contains(&kind) => self.kind = kind,
            ShareMsg::Kind(_) => {}
            ShareMsg::OpenHere(here) => self.opens_here = here,
            ShareMsg::Labels(on) => self.has_labels = on,
            ShareMsg::ToggleMark(pit) if self.marks.contains(&pit) => {
                self.marks.retain(|&marked| marked != pit);
            }
            ShareMsg::ToggleMark(pit) => self.marks.push(pit),
            ShareMsg::Solution(solution) => self.solution = solution,
            ShareMsg::LineArt(on) => self.is_line_art = on,
            ShareMsg::Carrier(carrier) => self.carrier = carrier,
        }
    }

    pub const fn tab(&self) -> ShareTab {
        self.tab
    }

    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether a game or a replay opens at the position on screen, and not at the start.
    pub const fn opens_here(&self) -> bool {
        self.opens_here
    }

    pub const fn has_labels(&self) -> bool {
        self.has_labels
    }

    pub fn is_marked(&self, pit: Pit) -> bool {
        self.marks.contains(&pit)
    }

    pub fn solution(&self) -> &str {
        &self.solution
    }

    pub const fn is_line_art(&self) -> bool {
        self.is_line_art
    }

    pub const fn carrier(&self) -> Carrier {
        self.carrier
    }

    pub const fn game(&self) -> &Game {
        &self.save.game
    }

    pub const fn bottom(&self) -> Side {
        self.save.near_side()
    }

    /// Those that would not be a dead board.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Vec::new();
        if self.game().restarted().outcome().is_none() {
            kinds.push(Kind::Game);
        }
        if has_steps(&self.save) {
            kinds.push(Kind::Replay);
        }
        kinds.push(Kind::Diagram);
        if self.game().outcome().is_none() {
            kinds.push(Kind::Puzzle);
        }
        kinds
    }

    /// Whether there is a choice between the start and the position on screen.
    pub fn can_open_here(&self) -> bool {
        let is_alive = self.kind == Kind::Game && self.game().outcome().is_none();
        self.save.steps() > 0 && (is_alive || self.kind == Kind::Replay)
    }

    pub fn snippet(&self) -> Snippet {
        self.snippet_of(self.kind)
    }

    /// The diagram that a picture is made of.
    pub fn picture(&self) -> Embedded {
        Embedded::new(self.snippet_of(Kind::Diagram).attributes(), None, None, 0)
    }

    fn snippet_of(&self, kind: Kind) -> Snippet {
        let link = self.link_of(kind);
        let mut snippet = Snippet::new(link.parts(), self.size_of(kind));
        match kind {
            Kind::Game => {}
            Kind::Replay | Kind::Diagram => snippet.add("mode", EmbedMode::Replay.name()),
            Kind::Puzzle => snippet.add("mode", EmbedMode::Puzzle.name()),
        }
        if kind == Kind::Replay && self.is_opened_here() {
            snippet.add("ply", &self.ply());
        }
        if kind == Kind::Puzzle {
            snippet.add("solution", &self.solution);
        }
        // Visitors who play are not the people who did.
        if matches!(kind, Kind::Replay | Kind::Diagram) {
            snippet.add("south-name", &self.save.players[Side::South.index()].name);
            snippet.add("north-name", &self.save.players[Side::North.index()].name);
        }
        let usual_bottom = Save::from_link(String::new(), link).near_side();
        if self.bottom() != usual_bottom && kind != Kind::Puzzle {
            snippet.add("view", self.bottom().name());
        }
        if kind == Kind::Diagram {
            let letters = self.marks.iter().map(|pit| pit.to_string());
            snippet.add("marks", &String::from_iter(letters));
        }
        if self.set != BoardSet::default() {
            snippet.add("set", self.set.name());
        }
        if self.has_labels {
            snippet.add_switch("labels");
        }
        snippet
    }

    fn link_of(&self, kind: Kind) -> Link {
        let game = self.game();
        let from = |position| {
            Game::from_position(game.rules(), position).unwrap_or_else(|_| game.restarted())
        };
        let shown = match kind {
            Kind::Game if self.is_opened_here() => game.clone(),
            Kind::Game => game.restarted(),
            Kind::Replay => self.save.whole_game(),
            Kind::Diagram => from(self.position),
            Kind::Puzzle => from(game.position()),
        };
        let seats = match kind {
            Kind::Game | Kind::Replay => self.save.seats(),
            Kind::Diagram | Kind::Puzzle => [Seat::Human; 2],
        };
        Link { game: shown, seats }
    }

    fn is_opened_here(&self) -> bool {
        self.opens_here && self.can_open_here()
    }

    fn ply(&self) -> String {
        if self.save.undone.is_empty() {
            return "end".to_owned();
        }
        self.save.steps().to_string()
    }

    fn size_of(&self, kind: Kind) -> &'static str {
        if kind != Kind::Diagram {
            "height: 600px; max-height: 100vh"
        } else if self.game().position().layout().is_deep() {
            "aspect-ratio: 5 / 4; max-height: 100vh"
        } else {
            "aspect-ratio: 2 / 1"
        }
    }
}

fn has_steps(save: &Save) -> bool {
    save.steps() > 0 || !save.undone.is_empty()
}

fn likeliest_kind(save: &Save, solution: &[Move]) -> Kind {
    let is_over = save.game.outcome().is_some();
    if !solution.is_empty() {
        Kind::Puzzle
    } else if is_over && !has_steps(save) {
        Kind::Diagram
    } else if is_over || !save.undone.is_empty() {
        Kind::Replay
    } else {
        Kind::Game
    }
}
