//! Writes a record as Oware Game Notation or, for a numbered board, as PGN in its players' notation.
//!
//! Aualé, the program that OGN comes from, takes any letter outside braces and brackets for a move,
//! ends a variation at the first `)`, and fails on a comment before the first move. So an Oware
//! record has no nested variations, and its opening comment is a tag.

use mancala_record::{Entry, Item, NodeId, Record};
use mancala_rules::{End, Game, Move, Preset, Side, Variant};

use crate::flatten::{Piece, flatten};
use crate::tag::{COMMENT, FEN, OCCASION, RESULT, TERMINATION, TERMINATION_DETAILS, VARIANT};
use crate::{brackets, result};

/// The Variant of the `oware` preset.
const OWARE_VARIANT: &str = "Oware Abapa";

const LINE_LENGTH: usize = 79;

/// A record as text.
///
/// ```
/// let records = mancala_notation::import("[South \"Ama\"] 1. F f {even} 2. B")?;
/// assert!(mancala_notation::to_text(&records[0]).ends_with("1. F f { even } 2. B *\n"));
/// # Ok::<(), mancala_notation::ImportError>(())
/// ```
pub fn to_text(record: &Record) -> String {
    let writer = Writer {
        record,
        game: record.tree.main_game(),
    };
    let mut text = String::new();
    for (name, value) in writer.tags() {
        let escaped = value.replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{escaped}\"]\n");
    }
    text + "\n" + &writer.moves() + "\n"
}

struct Writer<'a> {
    record: &'a Record,
    /// The record's main line.
    game: Game,
}

impl Writer<'_> {
    fn is_oware(&self) -> bool {
        self.game.rules() == Preset::Oware.rules()
    }

    fn is_pgn(&self) -> bool {
        self.game.rules().writes_in_numbers()
    }

    /// The result that the record states, if that says more than its moves do.
    fn stated_result(&self) -> Option<&str> {
        let stated = self.record.tag(RESULT);
        stated.filter(|stated| result::adds_to(&self.game, stated))
    }

    fn value_or_blank(&self, name: &str) -> String {
        self.record.tag(name).unwrap_or("?").to_owned()
    }

    fn tags(&self) -> Vec<(&str, String)> {
        let rules = self.game.rules();
        let mut tags = Vec::new();
        if self.is_oware() {
            tags.push((VARIANT, OWARE_VARIANT.to_owned()));
        } else {
            tags.push((VARIANT, rules.to_string()));
        }
        for name in OCCASION {
            tags.push((name, self.value_or_blank(name)));
        }
        let players = Side::BOTH.map(Record::player_tag);
        for side in Side::BOTH {
            tags.push(self.player_tag(side));
        }
        match self.stated_result() {
            Some(stated) => tags.push((RESULT, stated.to_owned())),
            None => tags.push((RESULT, result::computed(&self.game))),
        }
        if self.game.start() != rules.start() {
            tags.push((FEN, self.game.start().to_string()));
        }
        tags.extend(self.termination_tags());
        for (name, value) in self.record.tags() {
            let is_written = tags.iter().any(|(written, _)| written == name);
            if !is_written && !players.contains(&name.as_str()) {
                tags.push((name, value.clone()));
            }
        }
        let opening_comment = self.record.tree.full_comment(NodeId::START);
        if self.is_oware() && !opening_comment.is_empty() {
            tags.push((COMMENT, opening_comment));
        }
        tags
    }

    fn player_tag(&self, side: Side) -> (&str, String) {
        let player_tag = Record::player_tag(side);
        let colour_tag = Record::colour_tag(side);
        let name = self.value_or_blank(player_tag);
        if self.is_pgn() && self.record.tag(colour_tag).is_none() {
            return (colour_tag, name);
        }
        (player_tag, name)
    }

    /// PGN has its own few values for Termination, and none of them names a side.
    fn termination_tags(&self) -> Vec<(&str, String)> {
        let Some(end) = self.game.ended_by() else {
            return Vec::new();
        };
        if !self.is_pgn() {
            return vec![(TERMINATION, end.name().to_owned())];
        }
        let pgn_value = match end {
            End::Timeout(_) => "time forfeit",
            _ => "normal",
        };
        vec![
            (TERMINATION, pgn_value.to_owned()),
            (TERMINATION_DETAILS, end.name().to_owned()),
        ]
    }

    fn pieces(&self) -> Vec<Piece> {
        let outline = self.record.tree.outline();
        if self.is_oware()
            && let Some(flat) = flatten(&outline)
        {
            return flat;
        }
        outline.into_iter().map(Piece::from).collect()
    }

    /// The moves with their variations and comments, and the result.
    fn moves(&self) -> String {
        let tree = &self.record.tree;
        let mut text = WrappedText::default();
        if !self.is_oware() {
            text.add_comment(&brackets::hide_braces(&tree.full_comment(NodeId::START)));
        }
        let mut open_variations = 0;
        let mut follows_move = false;
        let pieces = self.pieces();
        for (index, &Piece { item, is_repeat }) in pieces.iter().enumerate() {
            match item {
                Item::Move(entry)
                    if follows_move && self.goes_without_saying(entry, pieces.get(index + 1)) => {}
                Item::Open => {
                    open_variations += 1;
                    text.add("(");
                }
                Item::Close => {
                    open_variations -= 1;
                    text.add(")");
                }
                Item::Move(entry) => {
                    let mut word = entry.to_string();
                    if entry.opens_round || !follows_move {
                        word = format!("{} {word}", entry.number());
                    }
                    if !is_repeat && let Some(mark) = tree.mark(entry.node) {
                        word += mark.symbol();
                    }
                    if word.starts_with('>') {
                        text.join(&word);
                    } else {
                        text.add(&word);
                    }
                    if !is_repeat {
                        text.add_comment(&self.comment(entry.node, open_variations));
                    }
                }
            }
            follows_move = matches!(item, Item::Move(_));
        }
        // Only a score can stand after the moves: other words would be read as moves, or refused.
        match self.stated_result().and_then(result::as_score) {
            Some(score) => text.add(&score),
            None => text.add(&result::computed(&self.game)),
        }
        text.text
    }

    /// Players of Bao write nothing for stopping in the house, if the next move shows it.
    fn goes_without_saying(&self, entry: Entry, next: Option<&Piece>) -> bool {
        let tree = &self.record.tree;
        let has_notes =
            tree.mark(entry.node).is_some() || !tree.full_comment(entry.node).is_empty();
        let is_followed = next.is_some_and(|next| matches!(next.item, Item::Move(_)));
        entry.with_signs.is_some() && entry.mv == Move::Stop && is_followed && !has_notes
    }

    fn comment(&self, node: NodeId, open_variations: usize) -> String {
        let comment = self.record.tree.full_comment(node);
        if open_variations > 0 {
            brackets::hide_all(&comment)
        } else {
            brackets::hide_braces(&comment)
        }
    }
}

/// Text that wraps between the pieces added to it.
#[derive(Default)]
struct WrappedText {
    text: String,
    column: usize,
}

impl WrappedText {
    fn add(&mut self, piece: &str) {
        if self.column > 0 && self.column + 1 + piece.len() > LINE_LENGTH {
            self.text.push('\n');
            self.column = 0;
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.join(piece);
    }

    /// Adds a piece with no space before it.
    fn join(&mut self, piece: &str) {
        self.text.push_str(piece);
        self.column += piece.len();
    }

    fn add_comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.add(&format!("{{ {comment} }}"));
        }
    }
}
