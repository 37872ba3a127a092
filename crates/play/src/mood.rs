//! The face that a character makes at what is on screen.

use mancala_rules::Side;

use crate::{Action, Conclusion, Reward, TableView};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Gloating,
    Wincing,
    /// It has lost the game.
    Amazed,
    /// It is glad, without gloating.
    Kind,
}

impl Mood {
    /// The mood of the player of `side`. It follows the frame, so it gives nothing away.
    pub fn of(view: &TableView, side: Side) -> Self {
        if let Some(result) = view.result {
            return Self::at_the_end(result, side);
        }
        let edge = &view.edges[side.index()];
        let is_choosing = edge.active && view.frame.action == Action::Choose;
        if edge.thinking || is_choosing {
            return Self::Thinking;
        }
        match view.frame.reward {
            Some((earner, Reward::Seeds(_))) if earner == side => Self::Gloating,
            Some((_, Reward::Seeds(_))) => Self::Wincing,
            Some((earner, Reward::FreeTurn)) if earner == side => Self::Kind,
            _ => Self::Calm,
        }
    }

    fn at_the_end(result: Conclusion, side: Side) -> Self {
        if result.counted.is_some() {
            Self::Thinking
        } else if result.outcome.winner() == Some(side.opponent()) {
            Self::Amazed
        } else {
            Self::Kind
        }
    }
}
