//! Bao as its players write it down: `name: value;` lines, and then `1: 7L* 5R; a remark`.
//!
//! Such a file is rewritten as records in this game's own notation, line for line, so that an
//! illegal move in it is found and told like any other.

mod rounds;

use mancala_record::Mark;
use mancala_rules::{Game, Move, Preset, Rules, Side, Turn, Variant};

use self::rounds::{MovesLine, Round, WrittenMove, is_result};
use crate::characters::{is_space, split_digits};
use crate::tag::{FEN, RESULT, VARIANT};
use crate::{Assumptions, Cause, ImportError, brackets};

/// After a game's moves, only a heading of one of these names begins another game.
const USUAL_HEADINGS: [&str; 8] = [
    "title", "south", "north", "place", "date", "winner", "event", "variant",
];

/// Whether a text has no tags above its first round, and that is one of Bao.
pub(crate) fn is_transcript(text: &str) -> bool {
    for line in text.lines().map(|line| line.trim_matches(is_space)) {
        if line.starts_with('[') {
            return false;
        }
        if let Some(moves_line) = MovesLine::parse(line) {
            // No other game has a number and a direction in one move.
            return moves_line.is_ok_and(|found| {
                let mut moves = found.rounds[0].moves.iter();
                moves.any(|written| written.direction.is_some())
            });
        }
    }
    false
}

/// The records that such a text stands for.
pub(crate) fn rewrite(text: &str, assumptions: &Assumptions) -> Result<String, ImportError> {
    let mut transcript = Transcript::new(assumptions);
    let mut records = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        let rewritten = transcript.rewrite(line.trim_matches(is_space));
        records += &rewritten.map_err(|cause| cause.at(number))?;
        records.push('\n');
    }
    Ok(records)
}

/// The game that is being rewritten.
struct Transcript<'a> {
    assumptions: &'a Assumptions,
    rules: Rules,
    /// South's name and North's, for a winner who is given by name.
    names: [String; 2],
    winner: String,
    /// Its tags, and the remarks above its moves. They are written on the line of its first round.
    tags: String,
    preface: String,
    /// `None` until its first round.
    game: Option<Game>,
    /// The number of its last round so far.
    round: usize,
}

impl<'a> Transcript<'a> {
    fn new(assumptions: &'a Assumptions) -> Self {
        let assumed = assumptions.unnamed;
        Self {
            assumptions,
            rules: if assumed.layout().back_rows {
                assumed
            } else {
                Preset::Bao.rules()
            },
            names: Default::default(),
            winner: String::new(),
            tags: String::new(),
            preface: String::new(),
            game: None,
            round: 0,
        }
    }

    fn rewrite(&mut self, line: &str) -> Result<String, Cause> {
        if let Some(moves_line) = MovesLine::parse(line) {
            let moves_line = moves_line.map_err(|word| Cause::NotInTranscript(word.into()))?;
            return self.rewrite_moves(&moves_line);
        }
        if let Some(moves_line) = self.as_unmarked_round(line) {
            return self.rewrite_moves(&moves_line);
        }
        if let Some((name, value)) = self.as_heading(line) {
            if name == "winner" && self.game.is_some() && self.winner.is_empty() {
                value
                    .trim_matches(|c| is_space(c) || c == ';')
                    .clone_into(&mut self.winner);
                return Ok(self.result().to_owned());
            }
            self.take_heading(&name, value)?;
        } else if self.game.is_some() {
            return Ok(comment(line));
        } else {
            self.preface += &comment(line);
        }
        Ok(String::new())
    }

    fn rewrite_moves(&mut self, line: &MovesLine) -> Result<String, Cause> {
        let mut text = String::new();
        for round in &line.rounds {
            text += &self.rewrite_round(round)?;
        }
        if is_result(line.rest) {
            return Ok(text + line.rest);
        }
        Ok(text + &comment(line.rest))
    }

    /// The next round without its colon, or North's move on a line of its own.
    fn as_unmarked_round<'l>(&self, line: &'l str) -> Option<MovesLine<'l>> {
        let (number, rest) = split_digits(line);
        let is_next_round = number.parse() == Ok(self.round + 1) && rest.starts_with(is_space);
        let found = match self.game.as_ref()?.position().mover()? {
            Side::South if is_next_round => MovesLine::of_round(number, rest).ok()?,
            Side::South => return None,
            Side::North => MovesLine::of_round("", line).ok()?,
        };
        found.rounds[0].moves.first()?.direction?;
        Some(found)
    }

    /// Its name in small letters, and what follows the colon.
    fn as_heading<'l>(&self, line: &'l str) -> Option<(String, &'l str)> {
        let (name, value) = line.split_once(':')?;
        let name = name.trim_matches(is_space).to_ascii_lowercase();
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic());
        let is_heading =
            USUAL_HEADINGS.contains(&name.as_str()) || (is_word && self.game.is_none());
        is_heading.then_some((name, value))
    }

    fn take_heading(&mut self, name: &str, written: &str) -> Result<(), Cause> {
        if self.game.is_some() {
            *self = Self::new(self.assumptions);
        }
        let (value, remark) = written.split_once(';').unwrap_or((written, ""));
        let value = value.trim_matches(is_space);
        self.preface += &comment(remark);
        if let Some(side) = Side::BOTH.into_iter().find(|side| side.name() == name) {
            value.clone_into(&mut self.names[side.index()]);
        }
        match name {
            _ if value.is_empty() => {}
            "winner" => value.clone_into(&mut self.winner),
            "variant" => self.choose_rules(value)?,
            "title" => self.tags += &tag("Event", value),
            "event" => self.tags += &tag("Tournament", value),
            "place" => self.tags += &tag("Site", value),
            // Another start is given in a notation of its own, and must not be taken for the usual one.
            "opening" if value.contains('[') => self.tags += &tag(FEN, value),
            _ => self.tags += &tag(&(name[..1].to_ascii_uppercase() + &name[1..]), value),
        }
        Ok(())
    }

    fn choose_rules(&mut self, variant: &str) -> Result<(), Cause> {
        let rules = self.assumptions.rules(variant)?;
        if !rules.layout().back_rows {
            return Err(Cause::Contradiction(VARIANT.into()));
        }
        self.rules = rules;
        Ok(())
    }

    fn rewrite_round(&mut self, round: &Round) -> Result<String, Cause> {
        if self.game.is_some() && round.number == "1" {
            *self = Self::new(self.assumptions);
        }
        let mut text = if self.game.is_none() {
            self.heading()
        } else {
            String::new()
        };
        let mut sides = &Side::BOTH[1..];
        if let Ok(number) = round.number.parse() {
            self.round = number;
            text += &format!("{number}. ");
            sides = &Side::BOTH;
        }
        if round.moves.len() > sides.len() {
            return Err(Cause::OutOfOrder(self.round));
        }
        let game = self.game.get_or_insert_with(|| Game::new(self.rules));
        for (&written, &side) in round.moves.iter().zip(sides) {
            let pit = written.pit(game, side);
            let Some(mv) = written.to_move(game, pit) else {
                let number = self.round.to_string();
                return Err(Cause::NoDirection { number, pit });
            };
            text += &play(game, mv, written);
        }
        Ok(text)
    }

    /// All that stands before a game's first round.
    fn heading(&self) -> String {
        let rules = tag(VARIANT, &self.rules.to_string());
        rules + &tag(RESULT, self.result()) + &self.tags + &self.preface
    }

    fn result(&self) -> &str {
        let is_winner = |side: Side| {
            let names = [side.name(), &self.names[side.index()]];
            names
                .iter()
                .any(|name| name.to_lowercase() == self.winner.to_lowercase())
        };
        match Side::BOTH.map(is_winner) {
            _ if self.winner.is_empty() => "*",
            [true, false] => "1-0",
            [false, true] => "0-1",
            _ if self.winner.eq_ignore_ascii_case("draw") => "1/2-1/2",
            _ => &self.winner,
        }
    }
}

/// The move in full, with the choice at the house if it leads to one. The importer tells of an illegal one.
fn play(game: &mut Game, mv: Move, written: WrittenMove) -> String {
    let mark = written.mark.map_or("", Mark::symbol);
    if game.play(mv).is_err() || !matches!(game.position().turn(), Turn::Chain(..)) {
        return format!("{mv}{mark} ");
    }
    let choice = if written.sows_house {
        Move::SowOn
    } else {
        Move::Stop
    };
    let _ = game.play(choice);
    format!("{mv}{mark} {choice} ")
}

fn tag(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{escaped}\"] ")
}

fn comment(remark: &str) -> String {
    let words = remark.trim_matches(|c| is_space(c) || matches!(c, '%' | ';' | '{' | '}'));
    if words.is_empty() {
        return String::new();
    }
    format!("{{ {} }} ", brackets::hide_braces(words))
}
