//! How a character takes what is on screen.

use mancala_games::Side;

use crate::{Action, Reward, TableView};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Gloating,
    Wincing,
    /// Beaten.
    Amazed,
    /// Glad, and at nobody's expense.
    Kind,
}

impl Mood {
    /// That of the player of `side`. It follows the frame, so it gives nothing away.
    pub fn of(view: &TableView, side: Side) -> Self {
        let (frame, edge) = (&view.frame, &view.edges[side.index()]);
        let chooses = edge.active && frame.action == Action::Choose;
        match (view.result, frame.reward) {
            (Some(result), _) if result.counted.is_some() => Self::Thinking,
            (Some(result), _) if result.outcome.winner == Some(side.opponent()) => Self::Amazed,
            (Some(_), _) => Self::Kind,
            _ if edge.thinking || chooses => Self::Thinking,
            (_, Some((earner, Reward::Seeds(_)))) if earner == side => Self::Gloating,
            (_, Some((earner, Reward::FreeTurn))) if earner == side => Self::Kind,
            (_, Some((_, Reward::Seeds(_)))) => Self::Wincing,
            _ => Self::Calm,
        }
    }
}
