//! The game's state, put into words.

use mancala_games::{
    CaptureKind, End, Game, InNumbers, Move, Outcome, Preset, Reason, Rules, Setting, Side,
    Summary, Sweep, Variant,
};
use mancala_play::{Hint, Name, Sentence, TableView, Why};
use mancala_protocol::{Level, Score};
use mancala_record::{Terms, TimeControl};
use mancala_text::{Args, Key, Text, t};

use crate::errors::Explain;

/// A longer name would leave no room for the sentence around it.
const MAX_NAME_CHARS: usize = 24;

pub fn game_name(text: &Text, preset: Preset) -> String {
    text.named(&["game", preset.name()])
}

/// One value of one option, in a few words.
pub fn option_value(text: &Text, option: &str, value: &str) -> String {
    match option {
        "seeds" => value.to_owned(),
        _ => text.named(&["option", option, value]),
    }
}

/// The number of seeds and whatever differs from the preset.
pub fn rules_summary(text: &Text, rules: Rules) -> String {
    let mut summary = t!(text, CountSeeds, seeds = rules.start().total_seeds());
    for Setting { name, value, .. } in rules
        .changes()
        .into_iter()
        .filter(|setting| setting.name != "seeds")
    {
        let option = text.named(&["option", name]);
        let value = option_value(text, name, value);
        summary = summary + " · " + &t!(text, OptionChanged, option = option, value = value);
    }
    summary
}

pub fn time_control(text: &Text, time: TimeControl) -> String {
    let each = match time.seconds % 60 {
        0 => t!(text, ClockInMinutes, n = time.seconds / 60),
        _ => t!(text, ClockInSeconds, n = time.seconds),
    };
    match time.increment {
        0 => each,
        n => format!("{each} + {}", t!(text, ClockInSeconds, n = n)),
    }
}

/// A few words for each way in which `terms` differ from a friendly game.
pub fn terms(text: &Text, terms: Terms) -> Vec<String> {
    let words = [
        terms.best_of.map(|n| t!(text, MatchBestOf, n = n)),
        terms.clock.map(|time| time_control(text, time)),
        terms.fair_play.then(|| t!(text, MatchFairPlay)),
        terms.hides_counts.then(|| t!(text, MatchCountsHidden)),
    ];
    words.into_iter().flatten().collect()
}

pub fn character_name(text: &Text, level: Level) -> String {
    text.named(&["level", &level.to_string()])
}

pub fn level_name(text: &Text, level: Level) -> String {
    t!(
        text,
        LevelNamed,
        n = level,
        name = character_name(text, level)
    )
}

/// A score with the language's decimal mark.
pub fn score(text: &Text, score: Score) -> String {
    score.to_string().replace('.', &t!(text, DecimalMark))
}

/// The moves of a line from the current position of `game`, as its players write them.
pub fn move_names(game: &Game, line: &[Move]) -> Vec<String> {
    let numbered = game.position().layout().numbered;
    let name = |(mv, summary): (&Move, Summary)| {
        let numbers = InNumbers::of(&summary)
            .filter(|_| numbered)
            .map(|mv| mv.to_string());
        numbers.unwrap_or_else(|| mv.to_string())
    };
    line.iter()
        .zip(Summary::of_line(game, line))
        .map(name)
        .collect()
}

pub fn preview(text: &Text, summary: &Summary) -> String {
    let clauses = [
        (summary.relays > 0, Key::PreviewChain),
        (summary.captured > 0, Key::PreviewCaptures),
        (summary.captured == 0 && summary.gain > 0, Key::PreviewBanks),
        (
            summary.capture_kind == Some(CaptureKind::Tuzdyk),
            Key::PreviewTuzdyk,
        ),
        (summary.given > 0, Key::PreviewGives),
        (summary.free_turn, Key::PreviewFreeTurn),
        (summary.chain_waits, Key::PreviewChainWaits),
        (summary.grand_slam_spared, Key::PreviewGrandSlam),
        (summary.outcome.is_some(), Key::PreviewEnds),
    ];
    let word = |(holds, key): (bool, Key)| {
        let seeds = if key == Key::PreviewGives {
            summary.given
        } else {
            summary.gain
        };
        holds.then(|| text.with(key, &[("n", &summary.relays), ("seeds", &seeds)]))
    };
    let sentences = clauses
        .into_iter()
        .filter_map(word)
        .reduce(|all, next| format!("{all} {next}"));
    sentences.unwrap_or_else(|| t!(text, PreviewSows, seeds = summary.drops.len()))
}

fn hint(text: &Text, hint: Hint) -> String {
    let advice = match hint.mv {
        Move::Sow(_) => Key::HintPit,
        Move::SowOn => Key::HintSowOn,
        Move::Stop => Key::HintStop,
    };
    text.get(advice) + " " + &hint_reason(text, hint)
}

fn hint_reason(text: &Text, hint: Hint) -> String {
    let (reason, seeds) = match hint.why {
        Why::OnlyMove => (Key::HintOnlyMove, 0),
        Why::WinsNow => (Key::HintWinsNow, 0),
        Why::Captures(seeds) if hint.harvests => (Key::HintHarvests, seeds),
        Why::Captures(seeds) => (Key::HintCaptures, seeds),
        Why::Claims => (Key::PreviewTuzdyk, 0),
        Why::FreeTurnToCapture(seeds) => (Key::HintFreeTurnToCapture, seeds),
        Why::FreeTurn => (Key::HintFreeTurn, 0),
        Why::Banks(seeds) => (Key::HintBanks, seeds),
        Why::Saves(seeds) if hint.harvests => (Key::HintSavesFromHarvest, seeds),
        Why::Saves(seeds) => (Key::HintSaves, seeds),
        Why::Prepares(seeds) => (Key::HintPrepares, seeds),
        Why::Reaps(seeds) => (Key::HintReaps, seeds),
        Why::Scores(score) if score.exact && score.value > 0 => {
            (Key::HintWins, score.seeds() as u8)
        }
        Why::Scores(score) if score.exact && score.value == 0 => (Key::HintDraws, 0),
        Why::Scores(_) => (Key::HintBest, 0),
    };
    text.with(reason, &[("seeds", &seeds)])
}

#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub text: &'a Text,
    names: &'a [Name; 2],
}

impl<'a> Narrator<'a> {
    pub const fn new(text: &'a Text, names: &'a [Name; 2]) -> Self {
        Self { text, names }
    }

    pub fn name(self, side: Side) -> String {
        match &self.names[side.index()] {
            Name::You => t!(self.text, PlayerYou),
            Name::Person(n) => t!(self.text, PlayerNumbered, n = n),
            Name::Character(level, None) => character_name(self.text, *level),
            Name::Character(level, Some(n)) => format!("{} {n}", character_name(self.text, *level)),
            Name::Computer(None) => t!(self.text, PlayerComputer),
            Name::Computer(Some(n)) => t!(self.text, PlayerComputerNumbered, n = n),
            Name::Friend => t!(self.text, PlayerFriend),
            Name::Side(side) => self.text.named(&["study", side.name()]),
            Name::Given(name) => match name.char_indices().nth(MAX_NAME_CHARS) {
                Some((end, _)) => format!("{}…", name[..end].trim_end()),
                None => name.clone(),
            },
        }
    }

    /// A message about a player, who is `$name` in it, or "you".
    pub fn about(self, side: Side, key: Key, args: Args<'_>) -> String {
        let player: Args = &[
            ("name", &self.name(side)),
            ("you", &(self.names[side.index()] == Name::You)),
        ];
        self.text.with(key, &[player, args].concat())
    }

    /// What stands at a player's edge of a diagram.
    pub fn caption(self, view: &TableView, side: Side) -> String {
        match view.position.mover() == Some(side) {
            true => self.about(side, Key::TurnToMove, &[]),
            false => self.name(side),
        }
    }

    pub fn show(self, sentences: &[Sentence]) -> String {
        Vec::from_iter(sentences.iter().map(|sentence| self.word(sentence))).join(" ")
    }

    /// Sentences for a screen reader, which has to be told the pit.
    pub fn speak(self, sentences: &[Sentence]) -> String {
        let word = |sentence: &Sentence| match sentence {
            Sentence::Sows(side, label, seeds) => {
                self.about(*side, Key::SpokenSows, &[("seeds", seeds), ("pit", label)])
            }
            Sentence::ChainWaits(_, label, _) => {
                t!(self.text, SpokenChain, pit = label) + " " + &self.word(sentence)
            }
            Sentence::Hint(
                hint @ Hint {
                    label: Some(label), ..
                },
            ) => t!(self.text, SpokenHint, pit = label) + " " + &hint_reason(self.text, *hint),
            _ => self.word(sentence),
        };
        Vec::from_iter(sentences.iter().map(word)).join(" ")
    }

    fn word(self, sentence: &Sentence) -> String {
        let text = self.text;
        let about = |side, key| self.about(side, key, &[]);
        let with_seeds = |side, key, seeds: u8| self.about(side, key, &[("seeds", &seeds)]);
        match *sentence {
            Sentence::Begins(rules, near) => {
                let (one, two) = (self.name(near), self.name(near.opponent()));
                let game = game_name(text, rules.preset());
                t!(text, GamesRow, game = game, one = one, two = two) + "."
            }
            Sentence::Sows(side, _, seeds) => with_seeds(side, Key::CaptionSows, seeds),
            Sentence::Chain(n) => t!(text, CaptionChain, n = n),
            Sentence::ChainWaits(side, _, seeds) => with_seeds(side, Key::CaptionChainWaits, seeds),
            Sentence::StopEnds => t!(text, CaptionStopEnds),
            Sentence::Stops(side) => about(side, Key::CaptionStops),
            Sentence::SkipsOrigin => t!(text, CaptionSkipsOrigin),
            Sentence::Captures(side, 1, CaptureKind::EmptyPit) => {
                about(side, Key::CaptionCapturesAlone)
            }
            Sentence::Captures(side, seeds, CaptureKind::EmptyPit) => {
                with_seeds(side, Key::CaptionCaptures, seeds)
            }
            Sentence::Captures(side, seeds, CaptureKind::Harvest) => {
                with_seeds(side, Key::CaptionHarvests, seeds)
            }
            Sentence::Captures(side, seeds, CaptureKind::Even) => {
                with_seeds(side, Key::CaptionCapturesEven, seeds)
            }
            Sentence::Captures(side, _, CaptureKind::Tuzdyk) => about(side, Key::CaptionTuzdyk),
            Sentence::GrandSlam(side) => about(side, Key::CaptionGrandSlamAgain),
            Sentence::GrandSlamSpared => t!(text, CaptionGrandSlam),
            Sentence::FreeTurn(side) => about(side, Key::CaptionFreeTurn),
            Sentence::Ends(outcome) => self.reason(outcome),
            Sentence::Verdict(outcome) => outcome
                .winner
                .map_or_else(|| t!(text, ResultDraw), |side| about(side, Key::ResultWins)),
            Sentence::Score(position) => {
                let [south, north] =
                    Side::BOTH.map(|side| format!("{} {}", self.name(side), position.store(side)));
                t!(text, SpokenScore, south = south, north = north)
            }
            Sentence::Row(position, side) => {
                let count = |pit| match position.is_tuzdyk(pit) {
                    true => t!(text, SpokenTuzdyk),
                    false => position.pit(pit).to_string(),
                };
                let counts = Vec::from_iter(position.layout().row(side).map(count)).join(", ");
                let (name, store) = (self.name(side), position.store(side));
                t!(text, SpokenRow, name = name, counts = counts, store = store)
            }
            Sentence::ToMove(side) => about(side, Key::TurnToMove),
            Sentence::MustFeed(side) => about(side, Key::TurnMustFeed),
            Sentence::PickPit => t!(text, TurnPick),
            Sentence::Preview(ref summary) => preview(text, summary),
            Sentence::TapAgain => t!(text, PreviewTapAgain),
            Sentence::Refused(cause) => cause.explain(text),
            Sentence::ComputersTurn => t!(text, RefusedComputersTurn),
            Sentence::Offers(side) => about(side, Key::OfferMade),
            Sentence::AsksUndo(side) => about(side, Key::OfferUndo),
            Sentence::ClocksWait => t!(text, ClockWaits),
            Sentence::LowTime(side) => about(side, Key::ClockLow),
            Sentence::Paused => t!(text, ClockPaused),
            Sentence::MatchVerdict(Some(side)) => about(side, Key::MatchWon),
            Sentence::MatchVerdict(None) => t!(text, MatchDrawn),
            Sentence::Declines(side) => about(side, Key::OfferDeclined),
            Sentence::Majority(side) => about(side, Key::OfferMajority),
            Sentence::SendLink(friend) => {
                self.about_friend(friend, Key::LinkSendTo, Key::LinkSendToFriend)
            }
            Sentence::AwaitsLink(friend) => {
                self.about_friend(friend, Key::LinkAwaits, Key::LinkAwaitsFriend)
            }
            Sentence::Restarted => t!(text, EmbedRestarted),
            Sentence::Marked(side, ref pits) => {
                t!(text, EmbedMarked, name = self.name(side), pits = pits)
            }
            Sentence::FindBest(side) => about(side, Key::TurnToMove) + " " + &t!(text, QuizFind),
            Sentence::Missed => t!(text, QuizMissed),
            Sentence::KeepGoing => t!(text, QuizGoOn),
            Sentence::Solved => t!(text, QuizSolved),
            Sentence::Answer(ref moves) => t!(text, QuizAnswer, text = moves),
            Sentence::Hint(advice) => hint(text, advice),
            Sentence::EngineFailed(ref failure) => {
                t!(text, EngineFailed, cause = failure.explain(text))
            }
        }
    }

    /// "Your friend" is no name to put in the middle of a sentence.
    fn about_friend(self, friend: Side, named: Key, unnamed: Key) -> String {
        let is_named = self.names[friend.index()] != Name::Friend;
        self.about(friend, if is_named { named } else { unnamed }, &[])
    }

    /// Why the game is over, and what became of the last seeds.
    fn reason(self, outcome: Outcome) -> String {
        if let Sweep::All(side) = outcome.sweep {
            return self.about(side, Key::ReasonStarvation, &[]);
        }
        let cause = match outcome.reason {
            Reason::EmptyRow | Reason::Starvation(_) => Key::ReasonEmptyRow,
            Reason::NoLegalMove => Key::ReasonNoLegalMove,
            Reason::Majority => Key::ReasonMajority,
            Reason::Stalemate => Key::ReasonStalemate,
            Reason::Players(End::Agreed) => Key::ReasonAgreed,
            Reason::Players(End::Resigned(side)) => {
                return self.about(side, Key::ReasonResigned, &[]);
            }
            Reason::Players(End::Timeout(side)) => {
                let timeout = self.about(side, Key::ReasonTimeout, &[]);
                if outcome.winner.is_some() {
                    return timeout;
                }
                return timeout + " " + &self.about(side.opponent(), Key::ReasonCannotWin, &[]);
            }
            Reason::AlreadyOver => return t!(self.text, RefusedGameOver),
        };
        let leftover = if outcome.sweep == Sweep::Nobody {
            Key::ReasonLeftoverNobody
        } else {
            Key::ReasonLeftoverOwn
        };
        format!("{} {}", self.text.get(cause), self.text.get(leftover))
    }
}
