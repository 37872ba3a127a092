//! A good move, and why it is good.

use mancala_explain::{Explanation, Idea, has_unseen_choice, why_good};
use mancala_protocol::{Line, Score};
use mancala_rules::{Game, Move, Pit, Rules, Summary, Variant};

use crate::names_an_end;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    pub rules: Rules,
    /// Whether its direction is the end where captured seeds come in.
    pub names_an_end: bool,
    /// `None` if it has no short reason.
    pub explanation: Option<Explanation>,
    pub score: Score,
    /// Whether every move captures, so that to look for a capture is no help.
    pub must_capture: bool,
}

impl Hint {
    /// The hint in the engine's best line from the current position of `game`, unless that is illegal.
    pub fn new(game: &Game, line: &Line) -> Option<Self> {
        let mv = line.first_move()?;
        if !game.legal_moves().contains(mv) {
            return None;
        }
        let captures = |mv| {
            Summary::of_line(game, &[mv])
                .iter()
                .any(|it| !it.captures.is_empty())
        };
        Some(Self {
            mv,
            rules: game.rules(),
            names_an_end: names_an_end(game.rules(), &game.position()),
            must_capture: game.legal_moves().all(captures),
            explanation: why_good(game, &line.moves),
            score: Score {
                value: line.score,
                exact: line.exact && !has_unseen_choice(game),
            },
        })
    }

    /// What the player can be told to look for, before they are shown the move.
    pub fn idea_to_look_for(&self) -> Option<Idea> {
        let idea = self.explanation.as_ref()?.idea;
        let is_no_news = idea == Idea::Forced || (idea == Idea::Capture && self.must_capture);
        (!is_no_news && self.mv.pit().is_some()).then_some(idea)
    }

    /// The pits that its idea is about.
    pub fn pits(&self) -> Vec<Pit> {
        match &self.explanation {
            Some(explanation) => explanation.pits.clone(),
            None => Vec::new(),
        }
    }

    /// The label of the pit to sow, if the move picks one.
    pub fn label(&self) -> Option<String> {
        Some(self.rules.layout().label(self.mv.pit()?))
    }
}
