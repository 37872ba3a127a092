//! How strong each level is in each game, from the matches of `cargo lab rate-levels`.

use mancala_protocol::Level;
use mancala_rules::Preset;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRatings {
    /// The first level's first.
    pub ratings: [i32; 8],
    /// What moving first is worth against each.
    pub first_move: [i32; 8],
}

impl LevelRatings {
    pub fn of(game: Preset) -> Self {
        Self::in_table(include_str!("../data/levels.tsv"), game).unwrap_or_default()
    }

    /// A row is the game, its eight ratings and its eight values of the first move.
    pub fn in_table(table: &str, game: Preset) -> Option<Self> {
        let mut rows = table.lines().filter_map(|row| row.split_once('\t'));
        let (_, row) = rows.find(|(name, _)| *name == game.name())?;
        let numbers = Vec::from_iter(row.split('\t').filter_map(|cell| cell.parse().ok()));
        let (ratings, first_move) = numbers.split_at_checked(8)?;
        Some(Self {
            ratings: ratings.try_into().ok()?,
            first_move: first_move.try_into().ok()?,
        })
    }

    pub fn rating(&self, level: Level) -> i32 {
        self.ratings[index(level)]
    }

    /// How hard a level is to beat, for a player who moves first or second.
    pub(crate) fn resistance(&self, level: Level, player_moves_first: bool) -> i32 {
        let edge = self.first_move[index(level)];
        self.rating(level) + if player_moves_first { -edge } else { edge }
    }

    pub fn nearest(&self, rating: i32) -> Level {
        let distance = |&level: &Level| self.rating(level).abs_diff(rating);
        Level::all().min_by_key(distance).unwrap_or(Level::FIRST)
    }

    /// From the first level to the last.
    pub(crate) const fn span(&self) -> i32 {
        self.ratings[7] - self.ratings[0]
    }
}

fn index(level: Level) -> usize {
    usize::from(level.number() - 1)
}
