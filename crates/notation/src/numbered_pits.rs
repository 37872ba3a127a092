//! Reads pits that are written as numbers.
//!
//! Books and programs number the pits in many ways and seldom say how. So every way is tried, and
//! the game is read only if all the legal readings agree.

use mancala_rules::{Hole, Layout, Move, Side, Variant};

use crate::draft::{Draft, Line};
use crate::tag::FEN;
use crate::token::{Number, Token, TokenOnLine};
use crate::tree_builder::{Played, TreeBuilder};
use crate::{Cause, ImportError, move_numbers, replay};

#[derive(Clone, Copy)]
enum Numbering {
    /// Each row from `first`, so that every digit is a move.
    EachRow { first: usize },
    /// Both rows from `first`.
    BothRows { first: usize },
    /// The same, where South's store takes the number between the rows.
    BothRowsAndStore { first: usize },
    /// Two digits a move, from 1: the pit, and the one where its last seed falls.
    PitAndLanding,
}

const NUMBERINGS: [Numbering; 7] = [
    Numbering::EachRow { first: 0 },
    Numbering::EachRow { first: 1 },
    Numbering::BothRows { first: 0 },
    Numbering::BothRows { first: 1 },
    Numbering::BothRowsAndStore { first: 0 },
    Numbering::BothRowsAndStore { first: 1 },
    Numbering::PitAndLanding,
];

/// Plays the one game that some lines of a draft can stand for.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Result<Played, ImportError> {
    let mut games = readings(draft, lines)?;
    if games.len() > 1 || could_be_position(draft, lines) {
        return Err(Cause::unclear_numbers(draft.rules).at(first_line(lines)));
    }
    Ok(games.remove(0))
}

/// Every game that the lines can stand for. If there is none, the error is where the best reading
/// fails.
pub(crate) fn readings(draft: &Draft, lines: &[Line]) -> Result<Vec<Played>, ImportError> {
    let tokens = draft.tokens_with_numbered_pits(lines);
    if draft.has_move_numbers {
        refuse_null_move(&tokens)?;
    }
    let mut games: Vec<Played> = Vec::new();
    let mut furthest_line = first_line(lines);
    for pits in move_numbers::ways_to_remove(&tokens, draft)? {
        for numbering in NUMBERINGS {
            let played = replay::try_rules(draft, draft.rules, &|builder| {
                numbering.feed(builder, &pits)
            });
            match played.map_err(|failed| failed.error) {
                Ok(played) if games.iter().any(|other| other.game == played.game) => {}
                Ok(played) => games.push(played),
                // No other numbering would mend these.
                Err(error) if matches!(error.cause, Cause::Position(_) | Cause::Tree(_)) => {
                    return Err(error);
                }
                Err(error) => furthest_line = furthest_line.max(error.line.unwrap_or(0)),
            }
        }
    }
    if games.is_empty() {
        return Err(Cause::unclear_numbers(draft.rules).at(furthest_line));
    }
    Ok(games)
}

/// A number need not say whose pit it is, so after a skipped turn the wrong side would play on.
fn refuse_null_move(tokens: &[TokenOnLine]) -> Result<(), ImportError> {
    let mut has_seen_pit = false;
    let mut null_move_line = None;
    for &TokenOnLine { token, line } in tokens {
        match token {
            Token::NullMove if has_seen_pit => null_move_line = Some(line),
            Token::Number(number) if !number.is_marked => {
                if let Some(line) = null_move_line {
                    return Err(Cause::NullMove.at(line));
                }
                has_seen_pit = true;
            }
            _ => {}
        }
    }
    Ok(())
}

fn first_line(lines: &[Line]) -> usize {
    let first = lines.iter().find(|line| line.has_moves);
    first.map_or(1, |line| line.number)
}

/// Whether the numbers could as well count the seeds of each pit, with or without the stores.
pub(crate) fn could_be_position(draft: &Draft, lines: &[Line]) -> bool {
    let looks_like_game =
        draft.has_move_numbers || draft.result.is_some() || draft.tag(FEN).is_some();
    if looks_like_game || !draft.has_numbered_pits() {
        return false;
    }
    let layout = draft.rules.layout();
    let counts = numbers(&draft.tokens_with_numbered_pits(lines));
    let values = counts.iter().map(Number::value);
    let seeds = values.fold(0, usize::saturating_add);
    let fills_board =
        counts.len() == layout.pits().count() || counts.len() == layout.holes().count();
    fills_board && seeds <= layout.max_seeds.into()
}

fn numbers<'a>(tokens: &[TokenOnLine<'a>]) -> Vec<Number<'a>> {
    let mut numbers = Vec::new();
    for placed in tokens {
        if let Token::Number(number) = placed.token {
            numbers.push(number);
        }
    }
    numbers
}

/// How many moves the digits of one number may be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RunLength {
    OneTurn,
    ManyTurns,
}

impl RunLength {
    /// Digits that are run together make more than a turn only where none but the last stands alone.
    fn of(tokens: &[TokenOnLine]) -> Self {
        let mut numbers = numbers(tokens);
        numbers.pop();
        if numbers.iter().all(|number| number.digits.len() > 1) {
            Self::ManyTurns
        } else {
            Self::OneTurn
        }
    }
}

impl Numbering {
    fn feed<'a>(
        self,
        builder: &mut TreeBuilder<'a>,
        tokens: &[TokenOnLine<'a>],
    ) -> Result<(), ImportError> {
        let rules = builder.game().rules();
        let run_length = RunLength::of(tokens);
        for &TokenOnLine { token, line } in tokens {
            let fits = match token {
                Token::Number(number) => self
                    .play(builder, number, run_length)
                    .map_err(|cause| cause.at(line))?,
                // In `3(4)` and `3+4` the second number may be a move or a capture. Only a harvest
                // can be checked.
                Token::OpenVariation | Token::CloseVariation | Token::InNumbers(_) => false,
                Token::Harvest(_) if rules.layout().sown_stores => false,
                _ => {
                    builder.take(token, line)?;
                    true
                }
            };
            if !fits {
                return Err(Cause::unclear_numbers(rules).at(line));
            }
        }
        Ok(())
    }

    /// Plays the moves of one number. Returns whether it fits this numbering.
    fn play(
        self,
        builder: &mut TreeBuilder,
        number: Number,
        run_length: RunLength,
    ) -> Result<bool, Cause> {
        let layout = builder.game().rules().layout();
        let columns = usize::from(layout.columns);
        let mv = match self {
            Self::EachRow { first } => return play_digits(builder, number, first, run_length),
            Self::PitAndLanding => return play_to_landing(builder, number),
            Self::BothRows { first } => move_on_board(layout, number, first, first + columns),
            Self::BothRowsAndStore { first } => {
                move_on_board(layout, number, first, first + columns + 1)
            }
        };
        let Some(mv) = mv else {
            return Ok(false);
        };
        builder.play(mv)?;
        Ok(true)
    }
}

fn play_digits(
    builder: &mut TreeBuilder,
    number: Number,
    first: usize,
    run_length: RunLength,
) -> Result<bool, Cause> {
    let first_mover = builder.mover();
    for digit in number.digits.chars() {
        if run_length == RunLength::OneTurn && builder.mover() != first_mover {
            return Ok(false);
        }
        let Some(mv) = move_in_own_row(builder, digit, first) else {
            return Ok(false);
        };
        builder.play(mv)?;
    }
    Ok(true)
}

fn play_to_landing(builder: &mut TreeBuilder, number: Number) -> Result<bool, Cause> {
    let [origin, landing] = *number.digits.as_bytes() else {
        return Ok(false);
    };
    let Some(mv) = move_in_own_row(builder, origin.into(), 1) else {
        return Ok(false);
    };
    match builder.play(mv)?.landing {
        Some(Hole::Pit(pit)) => Ok(column(landing.into(), 1) == Some(pit.column())),
        _ => Ok(false),
    }
}

fn column(digit: char, first: usize) -> Option<usize> {
    (digit.to_digit(10)? as usize).checked_sub(first)
}

fn move_in_own_row(builder: &TreeBuilder, digit: char, first: usize) -> Option<Move> {
    let layout = builder.game().rules().layout();
    let pit = layout.pit(builder.mover(), column(digit, first)?)?;
    Some(Move::Sow(pit))
}

/// The move from a numbered pit, given the numbers of each side's first pit.
fn move_on_board(
    layout: &'static Layout,
    number: Number,
    south_first: usize,
    north_first: usize,
) -> Option<Move> {
    let value = number.value();
    let pit = if value >= north_first {
        layout.pit(Side::North, value - north_first)
    } else {
        layout.pit(Side::South, value.checked_sub(south_first)?)
    };
    pit.map(Move::Sow)
}
