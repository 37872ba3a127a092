//! What a board shows. It is plainer than the app's table: no colours, characters, rewards or hints.

use mancala_play::{Env, Input, Name, Sentence, Session, TableView, Tool};
use mancala_record::BoardSet;
use mancala_rules::{Position, Side, Variant};

use super::{Activity, Embedded};
use crate::{EmbedMode, Fault, Verdict};

/// All that an embedded board shows, as plain data.
#[derive(Clone, Debug, PartialEq)]
pub struct EmbeddedView {
    pub table: TableView,
    pub presentation: Presentation,
    pub set: BoardSet,
    /// The button beside the table's own.
    pub action: Option<Tool>,
    /// The one that a board alone needs if it plays itself.
    pub play_or_pause: Option<Input>,
    /// How the last try at a puzzle was judged.
    pub verdict: Option<Verdict>,
    pub fault: Option<Fault>,
}

/// How much is drawn around the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presentation {
    /// The players, the message and the buttons.
    Table,
    /// A board to play on, and only what it cannot do without: a chain's question, a puzzle's verdict.
    BoardAlone {
        /// Whether it keeps a row for those, so that the board does not shrink when one appears.
        has_footer: bool,
    },
    /// A position to look at, with nothing to do.
    Diagram {
        /// The players who have a caption at their edge.
        captioned: Vec<Side>,
        /// The board for someone who cannot see it.
        description: Vec<Sentence>,
    },
}

impl Embedded {
    pub fn view(&self) -> EmbeddedView {
        let verdict = match &self.activity {
            Activity::Puzzle(quiz) => quiz.verdict(),
            Activity::Game(_) => None,
        };
        let table = self.table_view();
        let mut play_or_pause = None;
        if self.attributes.autoplays {
            let mut inputs = table.tools.iter().map(|tool| tool.input);
            play_or_pause = inputs.find(|input| matches!(input, Input::Autoplay(_)));
        }
        EmbeddedView {
            table,
            play_or_pause,
            presentation: self.presentation(),
            set: self.attributes.look.set,
            action: self.action(),
            verdict,
            fault: self.fault(),
        }
    }

    /// What South and North are called.
    pub fn names(&self) -> [Name; 2] {
        let mut names = match &self.activity {
            _ if self.is_diagram() => Side::BOTH.map(Name::Side),
            Activity::Game(session) => without_characters(session.names()),
            Activity::Puzzle(quiz) => quiz.names(),
        };
        // Whoever watches a replay did not play it.
        for side in Side::BOTH {
            if self.attributes.mode == EmbedMode::Replay && names[side.index()] == Name::You {
                names[side.index()] = Name::Side(side);
            }
        }
        for (name, given) in names.iter_mut().zip(&self.attributes.look.names) {
            if !given.is_empty() {
                *name = Name::Given(given.clone());
            }
        }
        names
    }

    /// The board for someone who cannot see it.
    pub fn description(&self) -> Vec<Sentence> {
        let game = self.game();
        let bottom = self.attributes.look.bottom.unwrap_or(Side::South);
        let mut sentences = Sentence::board(game, bottom);
        // A position does not tell who has won: the leader may have resigned.
        if game.outcome().is_some() {
            let position = self.position_shown();
            sentences =
                Vec::from([bottom, bottom.opponent()].map(|side| Sentence::Row(position, side)));
            sentences.extend(position.mover().map(Sentence::ToMove));
        }
        for side in Side::BOTH {
            let labels = self.marked_labels(side);
            if !labels.is_empty() {
                sentences.push(Sentence::Marked(side, labels.join(", ")));
            }
        }
        sentences
    }

    fn marked_labels(&self, side: Side) -> Vec<String> {
        let layout = self.game().position().layout();
        let marks = &self.attributes.look.marks;
        let marked = layout.row(side).filter(|pit| marks.contains(pit));
        marked.map(|pit| layout.label(pit)).collect()
    }

    /// A replay without steps is a diagram.
    fn is_diagram(&self) -> bool {
        let game = &self.attributes.link.game;
        let has_steps = !game.moves().is_empty() || game.ended_by().is_some();
        self.attributes.mode == EmbedMode::Replay && !has_steps
    }

    /// A diagram shows its position as it is given, even if a game would end there at once.
    fn position_shown(&self) -> Position {
        if self.is_diagram() {
            return self.game().start();
        }
        self.game().position()
    }

    fn presentation(&self) -> Presentation {
        if self.is_diagram() {
            let sides = Side::BOTH.into_iter();
            Presentation::Diagram {
                captioned: sides.filter(|&side| self.has_caption(side)).collect(),
                description: self.description(),
            }
        } else if self.attributes.look.has_controls {
            Presentation::Table
        } else {
            let may_ask = self.game().rules().lets_chains_wait();
            Presentation::BoardAlone {
                has_footer: may_ask || self.activity.is_puzzle() || self.attributes.autoplays,
            }
        }
    }

    fn has_caption(&self, side: Side) -> bool {
        let look = &self.attributes.look;
        let is_to_move = self.position_shown().mover() == Some(side);
        let is_named = !look.names[side.index()].is_empty();
        look.has_controls && (is_to_move || is_named)
    }

    fn table_view(&self) -> TableView {
        let look = &self.attributes.look;
        let mut view = self.machine().view(Env::default());
        if self.is_diagram() {
            view = TableView {
                bottom: view.bottom,
                ..TableView::still(self.position_shown())
            };
        }
        view.sun = None;
        view.frame.reward = None;
        view.names = self.names();
        view.marked.clone_from(&look.marks);
        if let Some(bottom) = look.bottom {
            view.bottom = bottom;
        }
        if look.has_labels {
            view.lettered = true;
        }
        if let Activity::Game(session) = &self.activity
            && self.attributes.mode == EmbedMode::Play
        {
            view.tools = self.playing_tools(session);
        }
        if self.can_undo_restart() {
            view.replace_advice(&Sentence::Restarted);
        }
        view
    }

    /// There is no menu, so showing the last turn again has a button.
    fn playing_tools(&self, session: &Session) -> Vec<Tool> {
        let can_undo = session.can_undo(Env::default()) || self.can_undo_restart();
        vec![
            Tool::new(Input::Undo, can_undo),
            Tool::new(Input::Redo, session.can_redo()),
            Tool::new(Input::ShowAgain, session.save().steps() > 0),
        ]
    }

    fn action(&self) -> Option<Tool> {
        match &self.activity {
            Activity::Puzzle(quiz) => Some(Tool::new(quiz.action()?, true)),
            Activity::Game(_) if self.attributes.mode == EmbedMode::Replay => None,
            Activity::Game(_) => Some(Tool::new(Input::Restart, self.can_restart())),
        }
    }
}

/// Calls each character "Computer", with a number if there are two.
fn without_characters(names: [Name; 2]) -> [Name; 2] {
    match names {
        [Name::Character(..), Name::Character(..)] => {
            [Name::Computer(Some(1)), Name::Computer(Some(2))]
        }
        [Name::Character(..), north] => [Name::Computer(None), north],
        [south, Name::Character(..)] => [south, Name::Computer(None)],
        people => people,
    }
}
