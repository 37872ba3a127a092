//! A move as it is written where [`Variant::writes_in_numbers`](crate::Variant::writes_in_numbers).

use std::fmt;

use crate::{Hole, Summary};

/// A move's first pit and its last, and then `X` if it claims that pit, or after a capture the mover's new
/// total.
///
/// ```
/// use mancala_rules::{Game, InNumbers, Preset, Summary};
///
/// let mut game = Game::new(Preset::Togyzkumalak.rules());
/// let sixth = game.parse_move("F").unwrap();
/// let summary = Summary::play(&mut game, sixth)?;
/// assert_eq!(InNumbers::of(&summary).unwrap().to_string(), "65(10)");
/// # Ok::<(), mancala_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InNumbers {
    /// The number of the pit that is sown, from 1.
    pub origin: u8,
    /// The number of the pit where the last seed falls, in either row.
    pub landing: u8,
    /// Whether the mover claims that pit, which marks it.
    pub claims: bool,
    /// What the mover's store holds after a capture.
    pub total: Option<usize>,
}

impl InNumbers {
    /// `None` unless the move ends in a pit.
    pub fn of(summary: &Summary) -> Option<Self> {
        let Hole::Pit(last) = summary.landing? else {
            return None;
        };
        let claims = summary.marked.is_some();
        Some(Self {
            origin: summary.origin?.column + 1,
            landing: last.column + 1,
            claims,
            total: (summary.captured > 0 && !claims)
                .then_some(summary.score.unsigned_abs() as usize),
        })
    }
}

impl fmt::Display for InNumbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claim = if self.claims { "X" } else { "" };
        write!(f, "{}{}{claim}", self.origin, self.landing)?;
        self.total.map_or(Ok(()), |total| write!(f, "({total})"))
    }
}
