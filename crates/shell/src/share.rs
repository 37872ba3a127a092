//! The share dialog's choices, and the attributes of a board that they come to.

use mancala_embed::{EmbedMode, Embedded};
use mancala_games::{Game, Move, Pit, Side};
use mancala_record::{Link, Save, Seat};

use crate::{Carrier, Snippet};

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
        ["game", "replay", "diagram", "puzzle"][self as usize]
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
    pub tab: ShareTab,
    pub kind: Kind,
    /// Whether a game or a replay opens at the position on screen, and not at the start.
    pub opens_here: bool,
    pub has_labels: bool,
    pub marks: Vec<Pit>,
    pub solution: String,
    pub is_line_art: bool,
    pub carrier: Carrier,
}

impl ShareForm {
    pub(crate) fn new(save: Save, solution: &[Move]) -> Self {
        let is_over = save.game.outcome().is_some();
        Self {
            tab: ShareTab::Link,
            kind: match solution {
                [_, ..] => Kind::Puzzle,
                [] if save.steps() + save.undone.len() == 0 && is_over => Kind::Diagram,
                [] if is_over || !save.undone.is_empty() => Kind::Replay,
                [] => Kind::Game,
            },
            opens_here: !is_over,
            has_labels: false,
            marks: Vec::new(),
            solution: Move::text(solution),
            is_line_art: false,
            carrier: Carrier::Script,
            save,
        }
    }

    pub(crate) fn update(&mut self, msg: ShareMsg) {
        match msg {
            ShareMsg::Tab(tab) => self.tab = tab,
            ShareMsg::Kind(kind) if self.kinds().contains(&kind) => self.kind = kind,
            ShareMsg::Kind(_) => {}
            ShareMsg::OpenHere(here) => self.opens_here = here,
            ShareMsg::Labels(on) => self.has_labels = on,
            ShareMsg::ToggleMark(pit) if self.marks.contains(&pit) => {
                self.marks.retain(|&marked| marked != pit)
            }
            ShareMsg::ToggleMark(pit) => self.marks.push(pit),
            ShareMsg::Solution(solution) => self.solution = solution,
            ShareMsg::LineArt(on) => self.is_line_art = on,
            ShareMsg::Carrier(carrier) => self.carrier = carrier,
        }
    }

    pub const fn game(&self) -> &Game {
        &self.save.game
    }

    pub const fn bottom(&self) -> Side {
        self.save.near_side()
    }

    /// Those that would not be a dead board.
    pub fn kinds(&self) -> Vec<Kind> {
        let kinds = [
            (Kind::Game, self.game().restarted().outcome().is_none()),
            (Kind::Replay, self.save.steps() + self.save.undone.len() > 0),
            (Kind::Diagram, true),
            (Kind::Puzzle, self.game().outcome().is_none()),
        ];
        let fitting = kinds.into_iter().filter(|(_, fits)| *fits);
        fitting.map(|(kind, _)| kind).collect()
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
        let (game, is_here) = (self.game(), self.opens_here && self.can_open_here());
        let position = || Game::from_position(game.rules(), game.position()).ok();
        let (mode, shown) = match kind {
            Kind::Game if is_here => (EmbedMode::Play, Some(game.clone())),
            Kind::Game => (EmbedMode::Play, None),
            Kind::Replay => (EmbedMode::Replay, Some(self.save.whole_game())),
            Kind::Diagram => (EmbedMode::Replay, position()),
            Kind::Puzzle => (EmbedMode::Puzzle, position()),
        };
        let link = Link {
            game: shown.unwrap_or_else(|| game.restarted()),
            seats: match kind {
                Kind::Game | Kind::Replay => self.save.link().seats,
                Kind::Diagram | Kind::Puzzle => [Seat::Human; 2],
            },
        };
        let only_if = |is_wanted: bool, value: &str| {
            (is_wanted && !value.trim().is_empty()).then(|| value.trim().to_owned())
        };
        // Visitors who play are not the people who did.
        let has_names = matches!(kind, Kind::Replay | Kind::Diagram);
        let name = |side: Side| only_if(has_names, &self.save.players[side.index()].name);
        let ply = match self.save.undone.is_empty() {
            true => "end".to_owned(),
            false => self.save.steps().to_string(),
        };
        let is_turned = self.bottom() != Save::from_link(String::new(), link.clone()).near_side();
        let marks = String::from_iter(self.marks.iter().map(|pit| pit.letter()));
        let more = [
            ("mode", only_if(mode != EmbedMode::Play, mode.name())),
            ("ply", only_if(kind == Kind::Replay && is_here, &ply)),
            ("solution", only_if(kind == Kind::Puzzle, &self.solution)),
            ("south-name", name(Side::South)),
            ("north-name", name(Side::North)),
            (
                "view",
                only_if(is_turned && kind != Kind::Puzzle, self.bottom().name()),
            ),
            ("marks", only_if(kind == Kind::Diagram, &marks)),
            ("labels", self.has_labels.then(String::new)),
        ];
        let mut parts = link.parts();
        parts.extend(
            more.into_iter()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        let size = match (kind, game.position().layout().numbered) {
            (Kind::Diagram, false) => "aspect-ratio: 2 / 1",
            (Kind::Diagram, true) => "aspect-ratio: 3 / 2",
            _ => "height: 600px",
        };
        Snippet { parts, size }
    }
}
