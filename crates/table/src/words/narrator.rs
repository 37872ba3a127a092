//! Puts a table's sentences into words, with the players' names in them.

use mancala_play::{Name, Sentence, TableView};
use mancala_rules::{End, Holds, Hole, Outcome, Position, Reason, Rules, Side, Sweep};
use mancala_text::{Args, Key, Text, t};

use super::{advice, character_name, direction, rules_name};
use crate::Explain;

/// A longer name would leave no room for the sentence around it.
const MAX_NAME_CHARS: usize = 24;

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
            Name::Opponent => t!(self.text, PlayerOpponent),
            Name::Side(side) => self.text.named(&["study", side.name()]),
            Name::Sun => t!(self.text, PlayerSun),
            Name::Moon => t!(self.text, PlayerMoon),
            Name::Given(name) => shortened(name),
        }
    }

    /// A message about a player, who is `$name` in it, or "you".
    pub fn about(self, side: Side, key: Key, args: Args<'_>) -> String {
        let player: Args = &[("name", &self.name(side)), ("you", &self.is_you(side))];
        self.text.with(key, &[player, args].concat())
    }

    /// The same for a message whose id is only known at run time.
    pub fn about_by_id(self, side: Side, id: &str, args: Args<'_>) -> String {
        let player: Args = &[("name", &self.name(side)), ("you", &self.is_you(side))];
        self.text.by_id(id, &[player, args].concat())
    }

    fn is_you(self, side: Side) -> bool {
        self.names[side.index()] == Name::You
    }

    /// The caption at a player's edge of a diagram.
    pub fn caption(self, view: &TableView, side: Side) -> String {
        if view.position.mover() == Some(side) {
            self.about(side, Key::TurnToMove, &[])
        } else {
            self.name(side)
        }
    }

    /// Sentences for the screen.
    pub fn show(self, sentences: &[Sentence]) -> String {
        let shown: Vec<String> = sentences.iter().map(|it| self.shown_text(it)).collect();
        shown.join(" ")
    }

    /// Sentences for a screen reader, which has to be told the pit.
    pub fn speak(self, sentences: &[Sentence]) -> String {
        let spoken: Vec<String> = sentences.iter().map(|it| self.spoken_text(it)).collect();
        spoken.join(" ")
    }

    fn spoken_text(self, sentence: &Sentence) -> String {
        match sentence {
            Sentence::Sows(side, label, seeds) => {
                self.about(*side, Key::SpokenSows, &[("seeds", seeds), ("pit", label)])
            }
            Sentence::AddsSeed(side, label) => {
                self.about(*side, Key::SpokenAddsSeed, &[("pit", label)])
            }
            Sentence::ChainWaits(_, label, _) => {
                t!(self.text, SpokenChain, pit = label) + " " + &self.shown_text(sentence)
            }
            Sentence::Hint(hint) => advice::spoken_hint(self.text, hint),
            _ => self.shown_text(sentence),
        }
    }

    fn shown_text(self, sentence: &Sentence) -> String {
        let text = self.text;
        let about = |side, key| self.about(side, key, &[]);
        let with_seeds = |side, key, seeds: u8| self.about(side, key, &[("seeds", &seeds)]);
        let by_id = |side, id: String, seeds: u8| self.about_by_id(side, &id, &[("seeds", &seeds)]);
        match *sentence {
            Sentence::Towards(to) => direction(text, to, false),
            Sentence::FromEnd(end) => direction(text, end, true),
            Sentence::AddsSeed(side, _) => about(side, Key::CaptionAddsSeed),
            Sentence::HasChosen(side) => about(side, Key::CaptionHasChosen),
            Sentence::BothSow => t!(text, CaptionBothSow),
            Sentence::SowsNext => t!(text, CaptionSowsNext),
            Sentence::MarkWaits(side, mark, seeds) => {
                by_id(side, format!("caption-{}-waits", mark.name), seeds)
            }
            Sentence::CapturesMarked(side, mark, seeds) => {
                by_id(side, format!("caption-{}", mark.name), seeds)
            }
            Sentence::CapturesInAll(side, seeds) => {
                with_seeds(side, Key::CaptionCapturesInAll, seeds)
            }
            Sentence::Gains(side, mark)
            | Sentence::Loses(side, mark)
            | Sentence::Claims(side, mark) => by_id(side, format!("caption-{}", mark.name), 0),
            Sentence::Notice(side, rule) => by_id(side, format!("caption-{rule}"), 0),
            Sentence::Owes(side, debt) => self.about(side, Key::CaptionOwes, &[("seeds", &debt)]),
            Sentence::MustCapture(side) => about(side, Key::TurnMustCapture),
            Sentence::ChoosesFirst(side) => about(side, Key::TurnChoosesFirst),
            Sentence::LookAway(side) => t!(text, TurnLookAway, name = self.name(side)),
            Sentence::HeadStart(side, seeds) => with_seeds(side, Key::TurnHeadStart, seeds),
            Sentence::PickEnd => t!(text, PreviewPickEnd),
            Sentence::Begins(rules, near) => self.introduction(rules, near),
            Sentence::Sows(side, _, seeds) => with_seeds(side, Key::CaptionSows, seeds),
            Sentence::Chain(n) => t!(text, CaptionChain, n = n),
            Sentence::ChainWaits(side, _, seeds) => with_seeds(side, Key::CaptionChainWaits, seeds),
            Sentence::StopEnds => t!(text, CaptionStopEnds),
            Sentence::Stops(side) => about(side, Key::CaptionStops),
            Sentence::StopsAtMark(side, mark) => {
                by_id(side, format!("caption-{}-kept", mark.name), 0)
            }
            Sentence::SkipsOrigin => t!(text, CaptionSkipsOrigin),
            Sentence::Captures(side, seeds, rule) => with_seeds(side, capture_caption(rule), seeds),
            Sentence::CapturesLastSeed(side) => about(side, Key::CaptionCapturesAlone),
            Sentence::GrandSlam(side) => about(side, Key::CaptionGrandSlamAgain),
            Sentence::GrandSlamSpared => t!(text, CaptionGrandSlam),
            Sentence::FreeTurn(side) => about(side, Key::CaptionFreeTurn),
            Sentence::Ends(outcome) => self.reason(outcome),
            Sentence::Verdict(outcome) => match outcome.winner() {
                Some(side) => about(side, Key::ResultWins),
                None => t!(text, ResultDraw),
            },
            Sentence::Score(position) => self.stores(&position),
            Sentence::Row(position, side) => self.row(&position, side),
            Sentence::ToMove(side) => about(side, Key::TurnToMove),
            Sentence::MustFeed(side) => about(side, Key::TurnMustFeed),
            Sentence::PickPit => t!(text, TurnPick),
            Sentence::Preview(ref summary) => advice::preview(text, summary),
            Sentence::PickDirection => t!(text, PreviewPickDirection),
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
            Sentence::Nudge(ref hint) => advice::hint_idea(text, hint),
            Sentence::Hint(ref hint) => advice::hint(text, hint),
            Sentence::EngineFailed(ref failure) => {
                t!(text, EngineFailed, cause = failure.explain(text))
            }
        }
    }

    fn introduction(self, rules: Rules, near: Side) -> String {
        let game = rules_name(self.text, rules);
        let one = self.name(near);
        let two = self.name(near.opponent());
        t!(self.text, GamesRow, game = game, one = one, two = two) + "."
    }

    fn stores(self, position: &Position) -> String {
        let store = |side| format!("{} {}", self.name(side), position.score(side));
        let [south, north] = Side::BOTH.map(store);
        t!(self.text, SpokenScore, south = south, north = north)
    }

    fn row(self, position: &Position, side: Side) -> String {
        let text = self.text;
        let layout = position.layout();
        let name = self.name(side);
        let counts = Vec::from_iter(
            layout
                .pits_of(side)
                .map(|pit| self.count(position, pit.into())),
        );
        let (front, back) = counts.split_at(layout.columns.into());
        let (counts, back) = (front.join(", "), back.join(", "));
        let mut sentences = vec![if layout.back_rows {
            t!(text, SpokenRows, name = name, counts = counts, back = back)
        } else {
            t!(
                text,
                SpokenRow,
                name = name,
                counts = counts,
                store = position.score(side)
            )
        }];
        let reserve = position.seeds(Hole::Reserve(side));
        if reserve > 0 {
            sentences.push(t!(text, SpokenReserve, seeds = reserve));
        }
        if layout.shared_ends {
            let count = self.count(position, Hole::SharedEnd(side));
            sentences.push(t!(text, SpokenEnd, text = count));
        }
        sentences.join(" ")
    }

    /// The seeds of a hole, and its marks.
    fn count(self, position: &Position, hole: Hole) -> String {
        let mut count = position.seeds(hole).to_string();
        for mark in position.marks_on(hole) {
            let name = self.text.named(&["spoken", mark.name]);
            count = match mark.holds {
                Holds::Nothing => name,
                _ => format!("{count} ({name})"),
            };
        }
        count
    }

    /// A friend without a name has a message of their own, since "Your friend" does not fit in the
    /// middle of a sentence.
    fn about_friend(self, friend: Side, named: Key, unnamed: Key) -> String {
        let is_named = self.names[friend.index()] != Name::Friend;
        self.about(friend, if is_named { named } else { unnamed }, &[])
    }

    /// Why a game without a score has been lost.
    fn loss_on_the_board(self, outcome: Outcome) -> String {
        let loser = outcome.winner().map_or(Side::South, Side::opponent);
        let key = match outcome.reason() {
            Reason::EmptyRow => Key::ReasonEmptyFrontRow,
            _ => Key::ReasonCannotMove,
        };
        self.about(loser, key, &[])
    }

    /// Why the game is over, and what became of the last seeds.
    fn reason(self, outcome: Outcome) -> String {
        if let Sweep::All(side) = outcome.sweep() {
            return self.about(side, Key::ReasonStarvation, &[]);
        }
        let cause = match outcome.reason() {
            Reason::EmptyRow | Reason::NoLegalMove if outcome.scores().is_none() => {
                return self.loss_on_the_board(outcome);
            }
            Reason::Rule("empty-board") => return t!(self.text, ReasonEmptyBoard),
            Reason::Rule("empty-ends") => Key::ReasonEmptyEnds,
            Reason::Rule("cannot-pay") => Key::ReasonCannotPay,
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
                if outcome.winner().is_some() {
                    return timeout;
                }
                return timeout + " " + &self.about(side.opponent(), Key::ReasonCannotWin, &[]);
            }
            _ => return t!(self.text, RefusedGameOver),
        };
        if outcome.scores().is_none() {
            return self.text.get(cause);
        }
        let leftover = match outcome.sweep() {
            Sweep::Nobody => Key::ReasonLeftoverNobody,
            Sweep::OtherRows => Key::ReasonLeftoverOther,
            _ => Key::ReasonLeftoverOwn,
        };
        format!("{} {}", self.text.get(cause), self.text.get(leftover))
    }
}

fn shortened(name: &str) -> String {
    match name.char_indices().nth(MAX_NAME_CHARS) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}

fn capture_caption(rule: &str) -> Key {
    match rule {
        "harvest" => Key::CaptionHarvests,
        "shot" => Key::CaptionShot,
        "facing" => Key::CaptionCapturesFacing,
        "gap" => Key::CaptionCapturesBeyond,
        "even" => Key::CaptionCapturesEven,
        _ => Key::CaptionCaptures,
    }
}
