//! Bao as its players write it down: `name: value;` lines, and then `1: 7L* 5R; a remark`.
//!
//! Such a file is rewritten as records in this game's own notation, line for line, so that a fault
//! in it is found and told like any other.

use mancala_rules::{Direction, Game, Move, Preset, Rules, Side, Turn, Variant};

use crate::characters::{is_space, split_digits};
use crate::{Assumptions, brackets};

/// The records that a text stands for, if it is such a file.
pub(crate) fn rewrite(text: &str, assumptions: &Assumptions) -> Option<String> {
    if !is_transcript(text) {
        return None;
    }
    let mut transcript = Transcript::new(assumptions);
    let lines = text
        .lines()
        .map(|line| transcript.rewrite(line.trim_matches(is_space)));
    Some(Vec::from_iter(lines).join("\n"))
}

/// Whether it has no tags, and its first round is the first of a game of Bao.
fn is_transcript(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_matches(is_space));
    let first = lines.find(|line| line.starts_with('[') || after_number(line).is_some());
    let Some(rounds) = first.and_then(Rounds::parse) else {
        return false;
    };
    let has_direction =
        |word: &Word| matches!(word, Word::Move(written) if written.direction.is_some());
    rounds.words.iter().any(has_direction)
}

/// The number of a round, and the text after its colon or dot.
fn after_number(text: &str) -> Option<(&str, &str)> {
    let (number, rest) = split_digits(text);
    let rest = rest.trim_start_matches(is_space).strip_prefix([':', '.'])?;
    (1..=3).contains(&number.len()).then_some((number, rest))
}

/// A move as it is written. The row and a direction that is forced may be left out, and the letter
/// case means nothing.
#[derive(Clone, Copy)]
struct WrittenMove {
    is_in_back_row: bool,
    column: usize,
    direction: Option<Direction>,
    sows_house: bool,
}

impl WrittenMove {
    fn parse(word: &str) -> Option<Self> {
        let pit_and_direction = word.trim_end_matches(['*', '>']).to_ascii_uppercase();
        let (row, rest) = match pit_and_direction.as_bytes() {
            [row @ (b'A' | b'B'), rest @ ..] => (*row, rest),
            rest => (b'A', rest),
        };
        let (digit @ b'1'..=b'8', direction) = (match *rest {
            [digit] => (digit, None),
            [digit, b'L'] => (digit, Some(Direction::Left)),
            [digit, b'R'] => (digit, Some(Direction::Right)),
            _ => return None,
        }) else {
            return None;
        };
        Some(Self {
            is_in_back_row: row == b'B',
            column: usize::from(digit - b'1'),
            direction,
            sows_house: word.contains('>'),
        })
    }

    /// The move of `side` that it stands for, unless it lacks a direction that is not forced.
    fn to_move(self, game: &Game, side: Side) -> Option<Move> {
        let layout = game.rules().layout();
        let earlier_pits = usize::from(self.is_in_back_row) * usize::from(layout.columns);
        let pit = layout.pit(side, earlier_pits + self.column)?;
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

enum Word<'a> {
    Number(&'a str),
    Move(WrittenMove),
}

/// A line of moves. It mostly has one round.
struct Rounds<'a> {
    words: Vec<Word<'a>>,
    remark: &'a str,
}

impl<'a> Rounds<'a> {
    /// `None` unless the line begins with a number, and has only moves before its remark.
    fn parse(line: &'a str) -> Option<Self> {
        after_number(line)?;
        let mut words = Vec::new();
        let mut rest = line;
        loop {
            rest = rest.trim_start_matches(is_space);
            if let Some((number, after)) =
                after_number(rest).filter(|&(_, after)| words.is_empty() || begins_with_move(after))
            {
                words.push(Word::Number(number));
                rest = after;
            } else if let Some(after) = rest.strip_prefix([';', ':']) {
                rest = after.trim_start_matches(is_space);
                if !after_number(rest).is_some_and(|(_, after)| begins_with_move(after)) {
                    return Some(Self {
                        words,
                        remark: rest,
                    });
                }
            } else if rest.is_empty() || rest.starts_with('%') {
                return Some(Self {
                    words,
                    remark: rest,
                });
            } else {
                let (word, after) = split_word(rest);
                words.push(Word::Move(WrittenMove::parse(word)?));
                rest = after;
            }
        }
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let end = text.find(|c| is_space(c) || matches!(c, ';' | ':' | '%'));
    text.split_at(end.unwrap_or(text.len()))
}

fn begins_with_move(text: &str) -> bool {
    WrittenMove::parse(split_word(text.trim_start_matches(is_space)).0).is_some()
}

/// The game that is being rewritten.
struct Transcript<'a> {
    assumptions: &'a Assumptions,
    rules: Rules,
    /// South's name and North's, for a winner who is given by name.
    names: [String; 2],
    winner: String,
    /// The remarks above its first move, which cannot stand among its tags.
    preface: String,
    /// `None` until its first round.
    game: Option<Game>,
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
            preface: String::new(),
            game: None,
        }
    }

    fn rewrite(&mut self, line: &str) -> String {
        if let Some(rounds) = Rounds::parse(line) {
            return self.rounds(&rounds);
        }
        if let Some((number, rest)) = after_number(line) {
            // The importer refuses it for the word that is no move.
            let stray = rest
                .split(|c| is_space(c) || c == ';')
                .find(|word| !word.is_empty() && WrittenMove::parse(word).is_none());
            return format!(
                "{}{number}. {}",
                self.begin_round(number),
                stray.unwrap_or(rest)
            );
        }
        if let Some((name, value)) = line.split_once(':')
            && let Some(tag) = self.heading(&name.trim().to_lowercase(), value)
        {
            return tag;
        }
        if self.game.is_some() {
            return comment(line);
        }
        self.preface += &comment(line);
        String::new()
    }

    /// The tag that a line above the moves stands for. Below them, only a usual one begins a game.
    fn heading(&mut self, name: &str, written: &str) -> Option<String> {
        let is_usual = [
            "title", "south", "north", "place", "date", "winner", "event", "variant",
        ]
        .contains(&name);
        let is_word = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphabetic());
        if !is_usual && (self.game.is_some() || !is_word) {
            return None;
        }
        if self.game.is_some() {
            *self = Self::new(self.assumptions);
        }
        let (value, remark) = written.split_once(';').unwrap_or((written, ""));
        let value = value.trim();
        self.preface += &comment(remark);
        let tag = match name {
            _ if value.is_empty() => return Some(String::new()),
            "title" => "Event",
            "event" => "Tournament",
            "place" => "Site",
            "winner" => {
                self.winner = value.to_lowercase();
                return Some(String::new());
            }
            // Another start is given as a position.
            "opening"
                if value.starts_with(['[', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9']) =>
            {
                "FEN"
            }
            _ => &(name[..1].to_uppercase() + &name[1..]),
        };
        if let Some(side) = Side::BOTH.into_iter().find(|side| side.name() == name) {
            self.names[side.index()] = value.to_lowercase();
        }
        if name == "variant"
            && let Ok(rules) = self.assumptions.rules(value)
        {
            self.rules = rules;
            return Some(String::new());
        }
        Some(tag_of(tag, value))
    }

    /// What stands before the number of a round: nothing, unless it is the first of a game.
    fn begin_round(&mut self, number: &str) -> String {
        if self.game.is_some() && number != "1" {
            return String::new();
        }
        if self.game.is_some() {
            *self = Self::new(self.assumptions);
        }
        self.game = Some(Game::new(self.rules));
        let mut start = tag_of("Variant", &self.rules.to_string());
        if let Some(result) = self.result() {
            start += &tag_of("Result", result);
        }
        start + &self.preface
    }

    fn result(&self) -> Option<&str> {
        let has_won =
            |side: Side| [side.name(), &self.names[side.index()]].contains(&self.winner.as_str());
        match self.winner.as_str() {
            "" => None,
            _ if has_won(Side::South) && !has_won(Side::North) => Some("1-0"),
            _ if has_won(Side::North) && !has_won(Side::South) => Some("0-1"),
            "draw" => Some("1/2-1/2"),
            other => Some(other),
        }
    }

    fn rounds(&mut self, rounds: &Rounds) -> String {
        let mut line = String::new();
        let mut side = Side::South;
        for word in &rounds.words {
            match *word {
                Word::Number(number) => {
                    line += &format!("{}{number}. ", self.begin_round(number));
                    side = Side::South;
                }
                Word::Move(written) => {
                    line += &self.play(written, side);
                    side = side.opponent();
                }
            }
        }
        line + &comment(rounds.remark)
    }

    /// The move in full, with the choice at the house if it leads to one.
    fn play(&mut self, written: WrittenMove, side: Side) -> String {
        let Some(game) = &mut self.game else {
            return String::new();
        };
        let Some(mv) = written.to_move(game, side) else {
            // Without its direction it is no move, and is refused as such.
            let row = if written.is_in_back_row { "B" } else { "A" };
            return format!("{row}{}_ ", written.column + 1);
        };
        let mut text = format!("{mv} ");
        if game.play(mv).is_ok() && matches!(game.position().turn(), Turn::Chain(..)) {
            let choice = if written.sows_house {
                Move::SowOn
            } else {
                Move::Stop
            };
            let _ = game.play(choice);
            text += &format!("{choice} ");
        }
        text
    }
}

fn tag_of(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{name} \"{escaped}\"] ")
}

fn comment(remark: &str) -> String {
    let words = remark.trim_matches(|c| is_space(c) || c == '%' || c == ';');
    if words.is_empty() {
        return String::new();
    }
    format!("{{ {} }} ", brackets::hide_braces(words))
}
