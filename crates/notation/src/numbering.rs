//! Reads pits that are written as numbers.
//!
//! Books and programs number the pits in many ways and seldom say how. So every way is tried, and
//! the game is read only if all the legal readings agree.

use mancala_games::{Game, Hole, Layout, Move, Side, Variant};

use crate::draft::{Draft, Line};
use crate::lex::{Numeral, Placed, Token};
use crate::reader::{Played, Reader};
use crate::tag::FEN;
use crate::{Cause, ImportError, read};

#[derive(Clone, Copy)]
enum Numbering {
    /// Each row from `first`, so that every digit is a move.
    Rows { first: usize },
    /// Both rows from `first`, and South's store between them if it takes a number.
    Board { first: usize, store: bool },
    /// Two digits a move, from 1: the pit, and the one where its last seed falls.
    Landings,
}

const NUMBERINGS: [Numbering; 7] = [
    Numbering::Rows { first: 0 },
    Numbering::Rows { first: 1 },
    Numbering::Board {
        first: 0,
        store: false,
    },
    Numbering::Board {
        first: 1,
        store: false,
    },
    Numbering::Board {
        first: 0,
        store: true,
    },
    Numbering::Board {
        first: 1,
        store: true,
    },
    Numbering::Landings,
];

/// Plays the one game that some lines of a draft can stand for.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    match <[Played; 1]>::try_from(readings(draft, lines)?) {
        Ok([played]) if !could_be_position(draft, lines) => Ok(played),
        _ => Err(Cause::unclear_numbers(draft.rules).at(first_line(lines))),
    }
}

/// Every game that the lines can stand for. If there is none, the error is where the best reading
/// fails.
pub(crate) fn readings(draft: &Draft, lines: &[Line]) -> Result<Vec<Played>, ImportError> {
    let unclear = |line| Cause::unclear_numbers(draft.rules).at(line);
    let (mut games, mut furthest) = (Vec::<Played>::new(), first_line(lines));
    for pits in without_move_numbers(&draft.numbered_tokens(lines), draft).map_err(unclear)? {
        for numbering in NUMBERINGS {
            match read::from_start(draft, &|start| numbering.play(start, &pits)) {
                Ok(played) if games.iter().any(|other| other.game == played.game) => {}
                Ok(played) => games.push(played),
                Err(error) => match error.cause {
                    Cause::Position(_) | Cause::Tree(_) => return Err(error),
                    _ => furthest = furthest.max(error.line.unwrap_or(0)),
                },
            }
        }
    }
    match games.is_empty() {
        true => Err(unclear(furthest)),
        false => Ok(games),
    }
}

fn first_line(lines: &[Line]) -> usize {
    let first = lines.iter().find(|line| line.has_moves);
    first.map_or(1, |line| line.number)
}

/// Whether the numbers could as well count the seeds of each pit, with or without the stores.
pub(crate) fn could_be_position(draft: &Draft, lines: &[Line]) -> bool {
    let layout = draft.rules.layout();
    let (pits, holes) = (layout.pits().count(), layout.holes().count());
    let has_more = draft.numbered || draft.result.is_some() || draft.tag(FEN).is_some();
    if has_more || !draft.has_numbered_pits() {
        return false;
    }
    let tokens = draft.numbered_tokens(lines);
    let counts: Vec<usize> = numerals(&tokens).map(|(_, count)| count.value()).collect();
    let seeds = counts.iter().copied().fold(0, usize::saturating_add);
    [pits, holes].contains(&counts.len()) && seeds <= layout.max_seeds.into()
}

/// The numbers among the tokens, each with its place.
fn numerals<'a>(tokens: &[Placed<'a>]) -> impl DoubleEndedIterator<Item = (usize, Numeral<'a>)> {
    let numeral = |(at, &(_, token))| match token {
        Token::Number(numeral) => Some((at, numeral)),
        _ => None,
    };
    tokens.iter().enumerate().filter_map(numeral)
}

/// The tokens that are left by each way to tell move numbers from pits, or the line of a gap.
fn without_move_numbers<'a>(
    tokens: &[Placed<'a>],
    draft: &Draft,
) -> Result<Vec<Vec<Placed<'a>>>, usize> {
    let numerals: Vec<_> = numerals(tokens).collect();
    let without = |numbers: &[(usize, Numeral)]| {
        let is_pit =
            |(at, _): &(usize, _)| numbers.binary_search_by_key(at, |&(at, _)| at).is_err();
        tokens
            .iter()
            .enumerate()
            .filter(is_pit)
            .map(|(_, &token)| token)
            .collect()
    };
    let picked = |pick: &dyn Fn(usize) -> bool| -> Vec<_> {
        (0..numerals.len())
            .filter(|&nth| pick(nth))
            .map(|nth| numerals[nth])
            .collect()
    };
    // A game that starts elsewhere may start at any number.
    let first = draft.tag(FEN).is_none().then_some(1);
    let marked = picked(&|nth| numerals[nth].1.marked);
    let is_unmarked = |(_, numeral): &(usize, Numeral)| !numeral.marked;
    // In `3.4.5` and in `3 4 5.` the dots mark nothing.
    if numerals
        .windows(2)
        .any(|pair| pair[0].1.marked && is_unmarked(&pair[1]))
        && (draft.numbered || numerals.iter().filter(|n| is_unmarked(n)).count() > 1)
    {
        return match gap(&marked, first) {
            Some(at) => Err(tokens[at].0),
            None => Ok(vec![without(&marked)]),
        };
    }
    // With no marks, the numbers may head each line, each move or each round.
    let line = |nth: usize| tokens[numerals[nth].0].0;
    let guesses = [
        picked(&|nth| nth == 0 || line(nth - 1) != line(nth)),
        picked(&|nth| nth % 2 == 0),
        picked(&|nth| nth % 3 == 0),
    ];
    let counts_up = |numbers: &&Vec<_>| {
        (2..numerals.len()).contains(&numbers.len()) && gap(numbers, first).is_none()
    };
    let guessed = guesses
        .iter()
        .filter(counts_up)
        .map(|numbers| without(numbers));
    Ok(guessed.chain([tokens.to_vec()]).collect())
}

/// The place of the first move number that does not follow from those before it.
fn gap(numbers: &[(usize, Numeral)], mut expected: Option<usize>) -> Option<usize> {
    let breaks_order = |(_, numeral): &&(usize, Numeral)| {
        let next = numeral.value().saturating_add(1);
        let wanted = expected.replace(next);
        wanted
            .is_some_and(|wanted| numeral.value() != wanted && !(numeral.resumes && next == wanted))
    };
    numbers.iter().find(breaks_order).map(|&(at, _)| at)
}

impl Numbering {
    fn play(self, start: Game, tokens: &[Placed]) -> Result<Played, ImportError> {
        let rules = start.rules();
        // Digits run together make a turn. They can make more only where none stands alone.
        let runs_on = numerals(tokens)
            .rev()
            .skip(1)
            .all(|(_, pit)| pit.digits.len() > 1);
        let mut reader = Reader::new(start);
        for &(line, token) in tokens {
            let fits = match token {
                Token::Number(numeral) => {
                    let sown = self.sow(&mut reader, numeral.digits, runs_on);
                    sown.map_err(|cause| cause.at(line))?
                }
                // In `3(4)` and `3+4` the second number may be a move or a capture. Only a harvest
                // can be checked.
                Token::Open | Token::Close | Token::InNumbers(_) => false,
                Token::Captured(_) if rules.layout().sown_stores => false,
                _ => reader.take(token, line).map(|()| true)?,
            };
            if !fits {
                return Err(Cause::unclear_numbers(rules).at(line));
            }
        }
        reader.finish()
    }

    /// Plays the moves of one number. Returns whether it fits this numbering.
    fn sow(self, reader: &mut Reader, number: &str, runs_on: bool) -> Result<bool, Cause> {
        let layout = reader.game().rules().layout();
        // A finished game has no mover, and says so when it is given any move.
        let mover = |reader: &Reader| reader.game().position().mover().unwrap_or(Side::South);
        let column = |digit: u8, first| usize::from(digit).checked_sub(usize::from(b'0') + first);
        let own = |side, digit, first| layout.pit(side, column(digit, first)?).map(Move::Sow);
        let side = mover(reader);
        match (self, number.as_bytes()) {
            (Self::Rows { first }, digits) => {
                for &digit in digits {
                    match own(mover(reader), digit, first) {
                        Some(mv) if runs_on || mover(reader) == side => reader.play(mv)?,
                        _ => return Ok(false),
                    };
                }
                Ok(true)
            }
            (Self::Board { first, store }, _) => {
                let place = number
                    .parse()
                    .ok()
                    .and_then(|n: usize| n.checked_sub(first));
                let mv = place.and_then(|place| on_board(layout, place, store));
                mv.map_or(Ok(false), |mv| reader.play(mv).map(|_| true))
            }
            (Self::Landings, &[origin, last]) => own(side, origin, 1).map_or(Ok(false), |mv| {
                let landing = reader.play(mv)?.landing;
                Ok(matches!(landing, Some(Hole::Pit(pit)) if Some(pit.column()) == column(last, 1)))
            }),
            (Self::Landings, _) => Ok(false),
        }
    }
}

/// The move from the pit that is `place` holes after South's first.
fn on_board(layout: Layout, place: usize, store: bool) -> Option<Move> {
    let north = usize::from(layout.columns) + usize::from(store);
    let pit = match place.checked_sub(north) {
        Some(column) => layout.pit(Side::North, column),
        None => layout.pit(Side::South, place),
    };
    pit.map(Move::Sow)
}
