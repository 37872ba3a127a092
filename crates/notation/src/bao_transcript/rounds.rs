//! A line of moves in a transcript of Bao: `12: 5R 7R*; a remark`.

use mancala_record::Mark;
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
    pub mark: Option<Mark>,
}

impl WrittenMove {
    fn parse(word: &str) -> Option<Self> {
        let without_mark = word.trim_end_matches(['!', '?']);
        let symbol = &word[without_mark.len()..];
        let without_signs = without_mark
            .trim_end_matches(['*', '>'])
            .to_ascii_uppercase();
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
            mark: Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol),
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
    /// The result, or else the remark.
    pub rest: &'a str,
}

impl<'a> MovesLine<'a> {
    /// `None` unless the line begins with the number of a round. The error is a word that is no move.
    pub fn parse(line: &'a str) -> Option<Result<Self, &'a str>> {
        let (number, rest) = split_number(line)?;
        Some(Self::of_round(number, rest))
    }

    /// The same for what follows a round's number.
    pub fn of_round(number: &'a str, text: &'a str) -> Result<Self, &'a str> {
        let (first, mut rest) = split_round(number, text)?;
        let mut rounds = vec![first];
        // A remark may begin like a round.
        while let Some((number, text)) = split_number(rest)
            && let Ok((round, after)) = split_round(number, text)
            && !round.moves.is_empty()
        {
            rounds.push(round);
            rest = after;
        }
        Ok(Self { rounds, rest })
    }
}

fn split_round<'a>(number: &'a str, text: &'a str) -> Result<(Round<'a>, &'a str), &'a str> {
    let (moves, after) = split_moves(text);
    let word = split_word(after).0;
    let ends_game = is_result(word) || word.to_ascii_lowercase().starts_with("resign");
    if !word.is_empty() && !ends_game && split_number(after).is_none() {
        return Err(word);
    }
    let rest = skip_spaces(after.trim_start_matches([';', ':']));
    Ok((Round { number, moves }, rest))
}

pub(super) fn is_result(word: &str) -> bool {
    matches!(word, "*" | "1-0" | "0-1" | "1/2-1/2")
}

fn ends_moves(c: char) -> bool {
    matches!(c, ';' | ':' | '%' | '{')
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
