//! A line of moves, played out a turn at a time.

use mancala_rules::{Game, Move, Outcome, Pit, Position, Side, Summary, Variant};

use crate::{Explanation, Idea};

/// The moves that one player makes in a row.
pub struct Turn {
    pub side: Side,
    pub before: Position,
    pub after: Position,
    pub moves: Vec<Summary>,
    /// The line from its start to the end of this turn.
    pub line: Vec<Move>,
}

/// The turns of `line`, as far as it is legal.
pub fn play_out(game: &Game, line: &[Move]) -> Vec<Turn> {
    let mut game = game.clone();
    let mut turns: Vec<Turn> = Vec::new();
    for (index, &mv) in line.iter().enumerate() {
        let before = game.position();
        let (Some(side), Ok(summary)) = (before.mover(), Summary::play(&mut game, mv)) else {
            break;
        };
        match turns.last_mut() {
            Some(turn) if turn.side == side => {
                turn.after = game.position();
                turn.moves.push(summary);
                turn.line.push(mv);
            }
            _ => turns.push(Turn {
                side,
                before,
                after: game.position(),
                moves: vec![summary],
                line: line[..=index].to_vec(),
            }),
        }
    }
    turns
}

impl Turn {
    pub fn outcome(&self) -> Option<Outcome> {
        self.moves.last()?.outcome
    }

    /// Whether the line follows it to its end.
    pub fn is_whole(&self) -> bool {
        self.after.mover() != Some(self.side)
    }

    pub fn captured(&self) -> u8 {
        self.moves.iter().map(|played| played.captured).sum()
    }

    pub fn free_turns(&self) -> usize {
        self.moves.iter().filter(|played| played.free_turn).count()
    }

    /// The seeds that its player wins, before any final count.
    pub fn gain(&self) -> u8 {
        let gains = self.moves.iter();
        gains.map(|played| played.gain.max(played.captured)).sum()
    }

    /// What it adds to the lead of `side`, with any final count.
    pub fn worth_to(&self, side: Side) -> i32 {
        if self.before.layout().has_stores() {
            return self.after.margin(side) - self.before.margin(side);
        }
        let (gainer, seeds) = match self.outcome().and_then(|outcome| outcome.winner()) {
            Some(winner) => (winner, self.before.total_seeds()),
            None => (self.side, self.captured()),
        };
        if gainer == side {
            seeds.into()
        } else {
            -i32::from(seeds)
        }
    }

    /// The game that it leaves, if the other player is then to move.
    pub fn game_left(&self, start: &Game) -> Option<Game> {
        if self.after.mover() != Some(self.side.opponent()) {
            return None;
        }
        // There the opponent's choice is not a reply.
        if start.rules().hides_choice(&self.after) || self.after.hand(self.side).is_some() {
            return None;
        }
        let mut game = start.clone();
        for &mv in &self.line {
            game.play(mv).ok()?;
        }
        Some(game)
    }

    /// An explanation whose line ends with this turn.
    pub fn shows(&self, idea: Idea, seeds: u8, pits: Vec<Pit>) -> Explanation {
        Explanation {
            idea,
            line: self.line.clone(),
            seeds,
            pits,
        }
    }
}
