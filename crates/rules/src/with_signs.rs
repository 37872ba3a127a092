//! A move as players of a board with four rows write it.

use std::fmt;

use crate::{Move, Position, Summary};

/// A move, and then `*` if it captures nothing, or `**` if its player has a blocked pit. To sow the
/// house is `>`.
///
/// ```
/// use mancala_rules::{Game, Preset, Summary, WithSigns};
///
/// let mut game = Game::new(Preset::Bao.rules());
/// let (before, mv) = (game.position(), game.parse_move("A6L").unwrap());
/// let summary = Summary::play(&mut game, mv)?;
/// assert_eq!(WithSigns::of(&before, mv, &summary).unwrap().to_string(), "A6L*");
/// # Ok::<(), mancala_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WithSigns {
    mv: Move,
    captures: bool,
    is_blocked: bool,
}

impl WithSigns {
    /// `None` on a board whose players write no signs.
    pub fn of(before: &Position, mv: Move, summary: &Summary) -> Option<Self> {
        if !before.layout().back_rows {
            return None;
        }
        Some(Self {
            mv,
            captures: summary.captured > 0,
            // Only a mark that lasts for one turn has no letter.
            is_blocked: before.marks().any(|(_, mark)| mark.letter.is_none()),
        })
    }
}

impl fmt::Display for WithSigns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mv {
            Move::SowOn => f.write_str(">"),
            Move::Stop => self.mv.fmt(f),
            mv if self.is_blocked => write!(f, "{mv}**"),
            mv if !self.captures => write!(f, "{mv}*"),
            mv => mv.fmt(f),
        }
    }
}
