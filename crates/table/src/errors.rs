//! Why something was refused or has failed, in the player's language.

use mancala_games::{Excerpt, IllegalMove, MovesError, PositionError, RulesError};
use mancala_notation::{Cause, ImportError, MAX_GAMES, MAX_IMPORT_BYTES, MAX_TAGS};
use mancala_protocol::{Failure, FailureKind};
use mancala_record::{
    DataError, Link, LinkError, MAX_MOVES, MAX_NESTING, NamedLink, TimeControl, TreeError,
};
use mancala_text::{Key, Text, t};

pub trait Explain {
    fn explain(&self, text: &Text) -> String;
}

impl Explain for Failure {
    fn explain(&self, text: &Text) -> String {
        text.get(match self.kind {
            FailureKind::Network => Key::FailureNetwork,
            FailureKind::Timeout => Key::FailureTimeout,
            FailureKind::Missing => Key::FailureMissing,
            FailureKind::Blocked => Key::FailureBlocked,
            FailureKind::Broken => Key::FailureBroken,
        })
    }
}

impl Explain for IllegalMove {
    fn explain(&self, text: &Text) -> String {
        text.get(match self {
            Self::GameOver => Key::RefusedGameOver,
            Self::NotOwnPit(_) => Key::RefusedNotOwn,
            Self::EmptyPit(_) => Key::RefusedEmpty,
            Self::MustFeed(_) => Key::RefusedMustFeed,
            Self::SingleSeed(_) => Key::RefusedSingleSeed,
            Self::Tuzdyk(_) => Key::RefusedTuzdyk,
            Self::ChainWaits => Key::RefusedChainWaits,
            Self::NoChain => Key::RefusedNoChain,
        })
    }
}

impl Explain for RulesError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::UnknownPreset { name, choices } => {
                t!(text, ErrorPreset, text = name, choices = choices.join(", "))
            }
            Self::UnknownOption { option, preset } => {
                t!(text, ErrorOption, text = option, game = preset)
            }
            Self::BadValue {
                option,
                value,
                choices,
            } => {
                let choices = choices.join(", ");
                t!(
                    text,
                    ErrorValue,
                    option = option,
                    text = value,
                    choices = choices
                )
            }
            Self::Contradiction(option) => t!(text, ErrorContradiction, text = option),
        }
    }
}

impl Explain for PositionError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::PartCount { pits, .. } => t!(text, ErrorPositionParts, n = pits),
            Self::BadCount(part) => t!(text, ErrorPositionCount, text = part),
            Self::BadSide(part) => t!(text, ErrorPositionSide, text = part),
            Self::TooManySeeds(most) => t!(text, ErrorPositionSeeds, n = most),
            Self::BadChain(part) => t!(text, ErrorPositionChain, text = part),
            Self::BadTuzdyk(pit) => t!(text, ErrorPositionTuzdyk, pit = pit),
            Self::ChainNotOptional => t!(text, ErrorPositionNoChains),
        }
    }
}

impl Explain for MovesError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::NotAMove {
                number,
                letter,
                layout,
            } => {
                let pits = layout.letter_ranges();
                t!(text, ErrorNotAMove, n = number, text = letter, pits = pits)
            }
            Self::Illegal {
                number,
                attempt,
                cause,
            } => {
                let (n, cause) = (number, cause.explain(text));
                t!(text, ErrorIllegalMove, n = n, text = attempt, cause = cause)
            }
        }
    }
}

impl Explain for LinkError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::Rules(error) => error.explain(text),
            Self::Position(error) => error.explain(text),
            Self::Moves(error) => error.explain(text),
            Self::TooManyMoves => t!(text, ErrorTooManyMoves, n = Link::MAX_MOVES),
            Self::UnknownEnd(end) => t!(text, ErrorEnd, text = end),
            Self::EndAfterEnd => t!(text, ErrorEndAfterEnd),
            Self::Seat { side, seat } => t!(text, ErrorSeat, side = side.name(), text = seat),
            Self::View(view) => t!(text, ErrorView, text = view),
            Self::LongId => t!(text, ErrorLongId, n = NamedLink::MAX_ID_CHARS),
            Self::Clock(clock) => {
                let (seconds, n) = (*TimeControl::SECONDS.end(), *TimeControl::INCREMENTS.end());
                t!(text, ErrorClock, text = clock, most = seconds, n = n)
            }
            Self::Choice {
                part,
                value,
                choices,
            } => t!(
                text,
                ErrorValue,
                option = part,
                text = value,
                choices = choices
            ),
        }
    }
}

impl Explain for DataError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::Newer(_) => t!(text, ErrorNewer),
            Self::TooLarge(bytes) => t!(text, ErrorTooLarge, n = bytes / 1_000_000),
            Self::Damaged(cause) => t!(text, ErrorDamaged, text = cause),
            Self::BadGame(error) => t!(text, ErrorDamaged, text = error.explain(text)),
            Self::Tree(error) => error.explain(text),
        }
    }
}

impl Explain for TreeError {
    fn explain(&self, text: &Text) -> String {
        match self {
            Self::Illegal(cause) => cause.explain(text),
            Self::TooManyMoves => t!(text, ImportTooManyMoves, n = MAX_MOVES),
            Self::TooDeep => t!(text, ImportTooDeep, n = MAX_NESTING),
        }
    }
}

impl Explain for ImportError {
    fn explain(&self, text: &Text) -> String {
        let cause = match &self.cause {
            Cause::TooLarge => t!(text, ImportTooLarge, n = MAX_IMPORT_BYTES / 1_000_000),
            Cause::TooManyGames => t!(text, ImportTooManyGames, n = MAX_GAMES),
            Cause::TooManyTags => t!(text, ImportTooManyTags, n = MAX_TAGS),
            Cause::Tree(error) => error.explain(text),
            Cause::NoGame => t!(text, ImportNoGame),
            Cause::BadTag(line) => t!(text, ImportBadTag, text = line),
            Cause::Contradiction(tag) => t!(text, ImportContradiction, text = tag),
            Cause::Rules(error) => error.explain(text),
            Cause::Position(error) => error.explain(text),
            Cause::NotAMove(word) => t!(text, ImportNotAMove, text = word),
            &Cause::Illegal {
                number,
                attempt,
                cause,
            } => MovesError::Illegal {
                number,
                attempt,
                cause,
            }
            .explain(text),
            Cause::WrongHarvest {
                number,
                attempt,
                written,
                harvested,
            } => {
                let (n, mv, seeds) = (number, format!("{attempt}+{written}"), harvested);
                t!(text, ImportWrongHarvest, n = n, text = mv, seeds = seeds)
            }
            Cause::Misfit {
                number: n,
                written,
                played,
            } => match played {
                Some(played) => t!(text, ImportMisfit, n = n, text = written, played = played),
                None => t!(text, ImportUnplayable, n = n, text = written),
            },
            Cause::WhichGame { name, .. } => {
                t!(text, ImportWhichGame, text = Excerpt::from(&**name))
            }
            Cause::Link(error) => t!(text, NoticeBadLink, cause = error.explain(text)),
            Cause::Numbers { example } => {
                let pits = example.layout().letter_ranges();
                t!(text, ImportNumbers, pits = pits, text = example)
            }
            Cause::OutOfOrder(number) => t!(text, ImportOutOfOrder, n = number),
            Cause::Unpaired(bracket) => t!(text, ImportUnpaired, text = bracket),
            Cause::EarlyVariation => t!(text, ImportEarlyVariation),
            Cause::OneGameOrSeveral => t!(text, ImportOneOrSeveral),
        };
        self.line.map_or(cause.clone(), |line| {
            t!(text, ImportAtLine, n = line, cause = cause)
        })
    }
}
