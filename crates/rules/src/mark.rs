//! Marks on holes. A game declares its own, and gives them their meaning.

/// Something that sets a hole apart for the time being.
///
/// ```
/// use mancala_rules::{Preset, Variant};
///
/// let (hole, mark) = Preset::Bao.rules().start().marks().next().unwrap();
/// assert_eq!((hole.to_string().as_str(), mark.letter), ("A5", Some('H')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark {
    /// A stable name, by which a program chooses its words and its picture.
    pub name: &'static str,
    /// The capital letter that follows the hole's count in a position. A mark without one lasts
    /// for one turn, and its game writes it as a [note](crate::Notes).
    pub letter: Option<char>,
    /// What a hole with this mark holds.
    pub holds: Holds,
}

/// What a marked hole holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Holds {
    /// No seeds. The letter is written in place of the count.
    Nothing,
    /// At least one seed.
    Seeds,
    /// Any number of seeds.
    Anything,
}

impl Mark {
    /// Whether a hole with so many seeds can have this mark.
    pub(crate) const fn fits(self, seeds: u8) -> bool {
        match self.holds {
            Holds::Nothing => seeds == 0,
            Holds::Seeds => seeds > 0,
            Holds::Anything => true,
        }
    }
}
