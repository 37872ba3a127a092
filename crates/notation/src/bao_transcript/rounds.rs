//! A line of moves in a transcript of Bao: `12: 5R 7R*; a remark`.

use mancala_rules::{Direction, Game, Move, Pit, Side, Variant};

use crate::characters::{is_space, skip_spaces, span, split_digits};

/// A move as it is written. The row and a direction that is forced may be left out, and the letter
/// case means nothing.
#[derive(Clone, Copy)]
pub(super) struct WrittenMove {
    /// Among its player's pits, the front row first.
    index: usize,
    pub direction: Option<Direction>,
    pub sows_house: bool,
}

impl WrittenMove {
    fn parse(word: &str) -> Option<Self> {
        let without_signs = word.trim_end_matches(['*', '>']).to_ascii_uppercase();
        let (earlier_pits, rest) = match without_signs.as_bytes() {
            [b'B', rest @ ..] => (8, rest),
            [b'A', rest @ ..] | rest => (0, rest),
        };
        let [digit @ b'1'..=b'8', letter @ ..] = rest else {
            return None;
        };
        let direction = match letter {
            [] => None,
            [b'L'] => Some(Direction::Left),
            [b'R'] => Some(Direction::Right),
            _ => return None,
        };
        Some(Self {
            index: earlier_pits + usize::from(digit - b'1'),
            direction,
            sows_house: word.contains('>'),
        })
    }

    pub fn pit(self, game: &Game, side: Side) -> Pit {
        let pit = game.rules().layout().pit(side, self.index);
        pit.expect("a transcript is of a game with two rows of eight")
    }

    /// The move from that pit, unless it lacks a direction that is not forced.
    pub fn to_move(self, game: &Game, pit: Pit) -> Option<Move> {
        if let Some(direction) = self.direction {
            return Some(Move::SowTowards(pit, direction));
        }
        let [left, right] = Direction::BOTH.map(|direction| Move::SowTowards(pit, direction));
        let legal = game.legal_moves();
        match (legal.contains(left), legal.contains(right)) {
            (true, true) => None,
            (true, false) => Some(left),
            (false, _) => Some(right),
        }
    }
}

pub(super) struct Round<'a> {
    pub number: &'a str,
    /// South's move, and then North's.
    pub moves: Vec<WrittenMove>,
}

/// It mostly has one round.
pub(super) struct MovesLine<'a> {
    pub rounds: Vec<Round<'a>>,
    pub remark: &'a str,
}

impl<'a> MovesLine<'a> {
    /// `None` unless the line begins with the number of a round. The error is a word that is no move.
    pub fn parse(line: &'a str) -> Option<Result<Self, &'a str>> {
        let (mut number, mut rest) = split_number(line)?;
        let mut rounds = Vec::new();
        loop {
            let (moves, after_moves) = split_moves(rest);
            rounds.push(Round { number, moves });
            let remark = skip_spaces(after_moves.trim_start_matches([';', ':']));
            match split_number(remark) {
                Some(next) if !split_moves(next.1).0.is_empty() => (number, rest) = next,
                _ if after_moves.is_empty() || after_moves.starts_with(ends_moves) => {
                    return Some(Ok(Self { rounds, remark }));
                }
                _ => return Some(Err(split_word(after_moves).0)),
            }
        }
    }
}

fn ends_moves(c: char) -> bool {
    matches!(c, ';' | ':' | '%')
}

/// The number of a round, and the text after its colon or dot.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let (number, rest) = split_digits(text);
    let rest = skip_spaces(rest).strip_prefix([':', '.'])?;
    (1..=3).contains(&number.len()).then_some((number, rest))
}

/// The two moves at most that a text begins with, and the rest from its first visible character.
fn split_moves(text: &str) -> (Vec<WrittenMove>, &str) {
    let mut moves = Vec::new();
    let mut rest = skip_spaces(text);
    while moves.len() < 2 {
        let (word, after) = split_word(rest);
        let Some(written) = WrittenMove::parse(word) else {
            break;
        };
        moves.push(written);
        rest = skip_spaces(after);
    }
    (moves, rest)
}

fn split_word(text: &str) -> (&str, &str) {
    span(text, |c| !is_space(c) && !ends_moves(c))
}
