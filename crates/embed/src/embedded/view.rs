//! What a board shows.

use mancala_games::{Pit, Side};
use mancala_play::{Env, Input, Name, Sentence, TableView};

use super::{Activity, Embedded};
use crate::Mode;

impl Embedded {
    /// Whether it is a position to look at, with nothing to do.
    pub fn is_diagram(&self) -> bool {
        let game = &self.attributes.link.game;
        self.attributes.mode == Mode::Replay && game.moves().is_empty() && game.ended_by().is_none()
    }

    /// What South and North are called.
    pub fn names(&self) -> [Name; 2] {
        let mut names = match &self.activity {
            _ if self.is_diagram() => Side::BOTH.map(Name::Side),
            Activity::Game(session) => session.names(),
            Activity::Puzzle(quiz) => quiz.names(),
        };
        for (name, given) in names.iter_mut().zip(&self.attributes.look.names) {
            if !given.is_empty() {
                *name = Name::Given(given.clone());
            }
        }
        names
    }

    pub fn view(&self) -> TableView {
        let (look, mut view) = (&self.attributes.look, self.machine().view(Env::default()));
        view.frame.reward = None;
        if self.can_bring_back() {
            for tool in &mut view.tools {
                tool.1 |= tool.0 == Input::Undo;
            }
            let ends = view
                .edges
                .iter_mut()
                .filter_map(|edge| edge.message.last_mut());
            for advice in ends.filter(|last| **last == Sentence::PickPit) {
                *advice = Sentence::Restarted;
            }
        }
        TableView {
            names: self.names(),
            bottom: look.bottom.unwrap_or(view.bottom),
            lettered: look.has_labels || view.lettered,
            marked: look.marks.clone(),
            ..view
        }
    }

    /// The button beside the table's own, and whether it would do anything.
    pub fn action(&self) -> Option<(Input, bool)> {
        match &self.activity {
            Activity::Puzzle(quiz) => quiz.action().map(|input| (input, true)),
            _ if self.attributes.mode == Mode::Replay => None,
            Activity::Game(_) => Some((Input::Restart, self.can_restart())),
        }
    }

    /// The board for someone who cannot see it.
    pub fn description(&self) -> Vec<Sentence> {
        let (look, layout) = (&self.attributes.look, self.game().position().layout());
        let mut sentences = Sentence::board(self.game(), look.bottom.unwrap_or(Side::South));
        // A position does not tell who has won: the leader may have resigned.
        sentences.pop_if(|_| self.game().outcome().is_some());
        for side in Side::BOTH {
            let is_marked = |pit: &Pit| look.marks.contains(pit);
            let marked = layout.row(side).filter(is_marked);
            let labels = Vec::from_iter(marked.map(|pit| layout.label(pit).to_string()));
            sentences
                .extend((!labels.is_empty()).then(|| Sentence::Marked(side, labels.join(", "))));
        }
        sentences
    }
}
