//! The game's state, put into sentences.

use mancala_play::{Aside, Caption, Preview};
use mancala_protocol::Level;
use mancala_record::{Save, Seat};
use mancala_rules::{
    End, Family, Hole, IllegalMove, Leftover, Outcome, Position, Reason, Rules, Setting, Side,
};
use mancala_text::{Args, Text};

/// The name of a rule set's preset.
pub fn game_name(text: &Text, rules: Rules) -> String {
    text.get(&format!("game.{}", rules.preset().name()))
}

/// One value of one option, in a few words.
pub fn option_value(text: &Text, option: &str, value: &str) -> String {
    let key = format!("option.{option}.{value}");
    if text.has(&key) {
        text.get(&key)
    } else {
        value.to_owned()
    }
}

/// The number of seeds and whatever differs from the preset.
pub fn rules_summary(text: &Text, rules: Rules) -> String {
    let mut parts = vec![text.count("count.seeds", rules.start().total_seeds())];
    for Setting { name, value, .. } in rules
        .changes()
        .into_iter()
        .filter(|setting| setting.name != "seeds")
    {
        let option = text.get(&format!("option.{name}"));
        parts.push(text.with(
            "option.changed",
            &[
                ("option", &option),
                ("value", &option_value(text, name, value)),
            ],
        ));
    }
    parts.join(" · ")
}

/// A level's name and number.
pub fn level_name(text: &Text, level: Level) -> String {
    text.with(
        "level.named",
        &[
            ("n", &level.to_string()),
            ("name", &text.get(&format!("level.{level}"))),
        ],
    )
}

/// Why a move cannot be played.
pub fn refusal(text: &Text, cause: IllegalMove) -> String {
    text.get(match cause {
        IllegalMove::GameOver => "refused.game-over",
        IllegalMove::NotOwnPit(_) => "refused.not-own",
        IllegalMove::EmptyPit(_) => "refused.empty",
        IllegalMove::MustFeed(_) => "refused.must-feed",
        IllegalMove::ChainWaits => "refused.chain-waits",
        IllegalMove::NoChain => "refused.no-chain",
    })
}

/// What a move would do.
pub fn preview(text: &Text, preview: &Preview) -> String {
    let seeds = text.count("count.seeds", preview.gain);
    let parts = [
        (preview.relays > 0).then(|| text.count("preview.chain", preview.relays)),
        (!preview.captured.is_empty()).then(|| text.with("preview.captures", &[("seeds", &seeds)])),
        (preview.captured.is_empty() && preview.gain > 0)
            .then(|| text.with("preview.banks", &[("seeds", &seeds)])),
        preview.free_turn.then(|| text.get("preview.free-turn")),
        preview.chain_waits.then(|| text.get("preview.chain-waits")),
        preview
            .grand_slam_spared
            .then(|| text.get("preview.grand-slam")),
        preview.ends_game.then(|| text.get("preview.ends")),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        return text.with(
            "preview.sows",
            &[("seeds", &text.count("count.seeds", preview.drops.len()))],
        );
    }
    parts.join(" ")
}

/// A name that leaves room for the sentence around it.
fn shortened(name: &str) -> String {
    const MAX_CHARS: usize = 24;
    match name.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.to_owned(),
    }
}

/// Sentences about the players of one game.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The messages.
    pub text: &'a Text,
    /// The game and its players.
    pub save: &'a Save,
}

impl Narrator<'_> {
    /// What a player is called.
    pub fn name(self, side: Side) -> String {
        let player = &self.save.players[side.index()];
        let number = if side == self.save.player_one {
            "1"
        } else {
            "2"
        };
        match player.seat {
            Seat::Computer(_) if self.save.lone_human().is_some() => {
                self.text.get("player.computer")
            }
            Seat::Computer(_) => self.text.with("player.computer-numbered", &[("n", number)]),
            Seat::Human if self.is_you(side) => self.text.get("player.you"),
            Seat::Human if player.name.trim().is_empty() => {
                self.text.with("player.numbered", &[("n", number)])
            }
            Seat::Human => shortened(player.name.trim()),
        }
    }

    /// A message about a player, who is `{name}` in it, or "you" where it has that form.
    pub fn about(self, side: Side, key: &str, args: Args<'_>) -> String {
        let (name, you) = (self.name(side), format!("{key}.you"));
        let key = if self.is_you(side) && self.text.has(&you) {
            &you
        } else {
            key
        };
        self.text
            .with(key, &[&[("name", name.as_str())], args].concat())
    }

    /// What a screen reader calls the owners of South's holes and North's.
    pub fn owners(self) -> [String; 2] {
        Side::BOTH.map(|side| self.about(side, "board.owner", &[]))
    }

    /// What is happening on the board.
    pub fn caption(self, caption: Caption) -> String {
        let with_seeds = |side, key, count: u8| {
            self.about(
                side,
                key,
                &[("seeds", &self.text.count("count.seeds", count))],
            )
        };
        match caption {
            Caption::Sows(pit, count) => with_seeds(pit.side(), "caption.sows", count),
            Caption::Chain(_, relays) => self.text.count("caption.chain", relays),
            Caption::ChainWaits(side, count) => with_seeds(side, "caption.chain-waits", count),
            Caption::Stops(side) => self.about(side, "caption.stops", &[]),
            Caption::SkipsOrigin => self.text.get("caption.skips-origin"),
            Caption::Captures(side, 1) => self.about(side, "caption.captures-alone", &[]),
            Caption::Captures(side, count) => with_seeds(side, "caption.captures", count),
            Caption::Harvests(side, count) => with_seeds(side, "caption.harvests", count),
            Caption::GrandSlamSpared => self.text.get("caption.grand-slam"),
            Caption::FreeTurn(side) => self.about(side, "caption.free-turn", &[]),
            Caption::Ends(outcome) => self.reason(outcome),
        }
    }

    /// Who won.
    pub fn verdict(self, outcome: Outcome) -> String {
        outcome.winner().map_or_else(
            || self.text.get("result.draw"),
            |side| self.about(side, "result.wins", &[]),
        )
    }

    /// Why the game is over, and what became of the last seeds.
    pub fn reason(self, outcome: Outcome) -> String {
        let game = &self.save.game;
        let leftover = match game.rules().family() {
            Family::Harvest(options) if options.leftover == Leftover::Nobody => {
                "reason.leftover-nobody"
            }
            _ => "reason.leftover-own",
        };
        let counted = |cause: String| format!("{cause} {}", self.text.get(leftover));
        let to_move = game
            .history()
            .last()
            .map_or(game.start().mover(), |before| {
                before.mover().map(Side::opponent)
            });
        match outcome.reason() {
            Reason::EmptyRow => counted(self.text.get("reason.empty-row")),
            Reason::Starvation => {
                self.about(to_move.unwrap_or(Side::South), "reason.starvation", &[])
            }
            Reason::NoLegalMove => format!(
                "{} {}",
                self.text.get("reason.no-legal-move"),
                self.text.get("reason.leftover-own")
            ),
            Reason::Majority => counted(self.text.get("reason.majority")),
            Reason::Stalemate => counted(self.text.get("reason.stalemate")),
            Reason::Players(End::Agreed) => counted(self.text.get("reason.agreed")),
            Reason::Players(End::Resigned(side)) => self.about(side, "reason.resigned", &[]),
            Reason::AlreadyOver => self.text.get("refused.game-over"),
        }
    }

    /// What is said beside the game.
    pub fn aside(self, aside: &Aside) -> String {
        match aside {
            Aside::Refused(cause) => refusal(self.text, *cause),
            Aside::ComputersTurn => self.text.get("refused.computers-turn"),
            Aside::EndOffered(side) => self.about(*side, "offer.made", &[]),
            Aside::EndDeclined(side) => self.about(*side, "offer.declined", &[]),
            Aside::Hint(line) => super::hint::sentence(self.text, &self.save.game, line),
            Aside::EngineFailed(cause) => self.text.with("engine.failed", &[("cause", cause)]),
        }
    }

    /// Whose turn it is, and whether they must feed.
    pub fn turn(self, position: &Position) -> Option<String> {
        let key = if self.save.game.rules().must_feed(position) {
            "turn.must-feed"
        } else {
            "turn.to-move"
        };
        position.mover().map(|side| self.about(side, key, &[]))
    }

    /// A whole move for a screen reader.
    pub fn report(self, captions: &[Caption], position: &Position) -> String {
        let sentence = |&caption: &Caption| match caption {
            Caption::Sows(pit, count) => {
                let seeds = self.text.count("count.seeds", count);
                self.about(
                    pit.side(),
                    "spoken.sows",
                    &[("seeds", &seeds), ("pit", &pit.to_string())],
                )
            }
            Caption::Ends(outcome) => format!("{} {}", self.reason(outcome), self.verdict(outcome)),
            _ => self.caption(caption),
        };
        let mut sentences: Vec<String> = captions.iter().map(sentence).collect();
        let [south, north] =
            Side::BOTH.map(|side| format!("{} {}", self.name(side), position.store(side)));
        sentences.push(
            self.text
                .with("spoken.score", &[("south", &south), ("north", &north)]),
        );
        sentences.extend(self.turn(position));
        sentences.join(" ")
    }

    /// The whole board for a screen reader, the row of `first` first.
    pub fn board(self, position: &Position, first: Side) -> String {
        let row = |side: Side| {
            let counts: Vec<String> = side
                .pits()
                .map(|pit| position.pit(pit).to_string())
                .collect();
            let store = position.seeds(Hole::Store(side)).to_string();
            self.about(
                side,
                "spoken.row",
                &[("counts", &counts.join(", ")), ("store", &store)],
            )
        };
        let status = self
            .turn(position)
            .unwrap_or_else(|| self.text.get("refused.game-over"));
        format!("{} {} {status}", row(first), row(first.opponent()))
    }

    fn is_you(self, side: Side) -> bool {
        self.save.lone_human() == Some(side)
            && self.save.players[side.index()].name.trim().is_empty()
    }
}
