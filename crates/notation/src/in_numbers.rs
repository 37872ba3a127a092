//! Reads the notation of Togyzkumalak and Bestemshe: `1. 65(10) 98 2. 55 45X`.
//!
//! Their records seldom name the game. The landing pits and the totals tell which it is.

use mancala_games::{Game, InNumbers, Move, Preset, Rules, Side, Summary, Variant};

use crate::draft::{Draft, Line};
use crate::lex::{Placed, Token};
use crate::reader::{Played, Reader};
use crate::tag::VARIANT;
use crate::{Cause, ImportError, read};

/// Plays the lines as the game that they fit, or fit the longest. `None` if they are in another
/// notation.
pub(crate) fn play(draft: &Draft, lines: &[Line]) -> Option<Result<Played, ImportError>> {
    let tokens = draft.numbered_tokens(lines);
    if !begins_in_numbers(&tokens) {
        return None;
    }
    let mut furthest: Option<(usize, ImportError)> = None;
    for rules in candidates(draft) {
        let mut fitting = 0;
        let played = read::start(draft, rules).and_then(|game| replay(game, &tokens, &mut fitting));
        match played {
            Ok(played) => return Some(Ok(played)),
            Err(error) => {
                let is_likely = fitting > 0 || rules == draft.rules;
                if is_likely && furthest.as_ref().is_none_or(|&(most, _)| fitting > most) {
                    furthest = Some((fitting, error));
                }
            }
        }
    }
    furthest.map(|(_, error)| Err(error))
}

/// Whether the first move, if there is one, has two digits. One number may stand before it.
fn begins_in_numbers(tokens: &[Placed]) -> bool {
    let is_figure = |token: &Token| matches!(token, Token::Number(_) | Token::InNumbers(_));
    let mut figures = tokens.iter().map(|&(_, token)| token).filter(is_figure);
    let first = match figures.next() {
        Some(Token::Number(numeral)) if numeral.marked => figures.next(),
        first => first,
    };
    first.is_none_or(|token| as_move(token).is_some())
}

/// The games with numbered boards that a draft may be of, the likeliest first.
fn candidates(draft: &Draft) -> impl Iterator<Item = Rules> {
    let is_open = draft.tag(VARIANT).is_none();
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    let others = presets.filter(move |&rules| is_open && rules != draft.rules);
    let all = std::iter::once(draft.rules).chain(others);
    all.filter(|rules| rules.layout().numbered)
}

fn as_move(token: Token) -> Option<InNumbers> {
    match token {
        Token::InNumbers(written) => Some(written),
        Token::Number(numeral) if !numeral.marked => numeral.as_pits(),
        _ => None,
    }
}

/// `fitting` counts the moves that are as written.
fn replay(start: Game, tokens: &[Placed], fitting: &mut usize) -> Result<Played, ImportError> {
    let mut reader = Reader::new(start);
    for &(line, token) in tokens {
        match (as_move(token), token) {
            (Some(written), _) => {
                sow(&mut reader, written).map_err(|cause| cause.at(line))?;
                *fitting += 1;
            }
            (None, Token::Number(numeral)) if !numeral.marked => {
                return Err(Cause::NotAMove(numeral.digits.into()).at(line));
            }
            (None, _) => reader.take(token, line)?,
        }
    }
    reader.finish()
}

/// A record may leave out a total or an `X`, but one that it gives has to be right.
fn sow(reader: &mut Reader, written: InNumbers) -> Result<(), Cause> {
    let (position, number) = (reader.game().position(), reader.number());
    let misfit = |played: Option<InNumbers>| match played {
        Some(played) => Cause::Misfit {
            number,
            written: written.to_string(),
            played: played.to_string(),
        },
        None => Cause::Unplayable {
            number,
            written: written.to_string(),
        },
    };
    let side = position.mover().unwrap_or(Side::South);
    let pit = (written.origin.checked_sub(1))
        .and_then(|column| position.layout().pit(side, column.into()));
    let summary: Summary = match reader.play(Move::Sow(pit.ok_or(misfit(None))?)) {
        Err(Cause::Illegal { .. }) if position.mover().is_some() => return Err(misfit(None)),
        played => played?,
    };
    let played = InNumbers::of(&summary);
    let fits = played.is_some_and(|played| {
        played.landing == written.landing
            && (played.claims || !written.claims)
            && written
                .total
                .is_none_or(|n| n == usize::from(summary.store))
    });
    if fits { Ok(()) } else { Err(misfit(played)) }
}
