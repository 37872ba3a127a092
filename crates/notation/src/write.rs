//! Writes a record as Oware Game Notation or, for a numbered board, in its players' notation.
//!
//! Aualé, the program that OGN comes from, takes any letter outside braces and brackets for a move,
//! ends a variation at the first `)`, and fails on a comment before the first move. So an Oware
//! record has no nested variations, and its opening comment is a tag.

use std::fmt::{self, Write};

use mancala_games::{Preset, Side, Variant};

use crate::result;
use crate::tag::{COLOURS, COMMENT, FEN, RESULT, ROSTER, TERMINATION, VARIANT};
use mancala_record::{Entry, Item, MAX_MOVES, NodeId, Record};

/// The Variant of the `oware` preset.
const ABAPA: &str = "Oware Abapa";

const LINE_LENGTH: usize = 79;

/// Notation has no escapes, so in a comment these look-alikes stand in for brackets.
const STAND_INS: [(char, char); 4] = [('{', '❴'), ('}', '❵'), ('(', '❨'), (')', '❩')];

pub(crate) fn restore_brackets(c: char) -> char {
    let found = STAND_INS.iter().find(|&&(_, stand_in)| stand_in == c);
    found.map_or(c, |&(bracket, _)| bracket)
}

/// An item, and whether it only repeats a move that is written earlier.
type Piece = (Item, bool);

/// A record as text.
///
/// ```
/// let records = mancala_notation::import("[South \"Ama\"] 1. F f {even} 2. B")?;
/// assert!(mancala_notation::to_text(&records[0]).ends_with("1. F f { even } 2. B *\n"));
/// # Ok::<(), mancala_notation::ImportError>(())
/// ```
pub fn to_text(record: &Record) -> String {
    Written(record).to_string()
}

struct Written<'a>(&'a Record);

impl fmt::Display for Written<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.0.tree.main_game();
        let oware = game.rules() == Preset::Oware.rules();
        let is_numbered = game.rules().layout().numbered;
        let computed = result::computed(&game);
        let written = self
            .0
            .tag(RESULT)
            .filter(|text| result::adds_to(&game, text));
        let variant = game.rules().to_string();
        write_tag(f, VARIANT, if oware { ABAPA } else { &variant })?;
        for name in ROSTER {
            let mut sides = Side::BOTH.into_iter().filter(|_| is_numbered);
            let side = sides.find(|&side| Record::player_tag(side) == name);
            let written = side.map_or(name, |side| COLOURS[side.index()]);
            write_tag(f, written, self.0.tag(name).unwrap_or("?"))?;
        }
        write_tag(f, RESULT, written.unwrap_or(&computed))?;
        if game.start() != game.rules().start() {
            write_tag(f, FEN, &game.start().to_string())?;
        }
        let end = game.ended_by().map(|end| end.name());
        if let Some(end) = end.or(self.0.tag(TERMINATION)) {
            write_tag(f, TERMINATION, end)?;
        }
        for (name, value) in self.0.tags() {
            if !ROSTER.contains(&name.as_str()) && name != RESULT && name != TERMINATION {
                write_tag(f, name, value)?;
            }
        }
        let mut page = Page::default();
        match self.0.tree.full_comment(NodeId::START).as_str() {
            "" => {}
            opening if oware => write_tag(f, COMMENT, opening)?,
            opening => page.add_comment(opening, false),
        }
        let outline = self.0.tree.outline();
        let flat = oware.then(|| flatten(&outline)).flatten();
        let nested = || outline.iter().map(|&item| (item, false)).collect();
        self.write_moves(&flat.unwrap_or_else(nested), &mut page);
        // Only a score can stand after the moves: other words would be read as moves, or refused.
        page.add(&written.and_then(result::score).unwrap_or(computed));
        writeln!(f, "\n{}", page.text)
    }
}

impl Written<'_> {
    fn write_moves(&self, pieces: &[Piece], page: &mut Page) {
        let (mut depth, mut interrupted) = (0, true);
        for &(item, repeated) in pieces {
            match item {
                Item::Open => {
                    depth += 1;
                    page.add("(");
                }
                Item::Close => {
                    depth -= 1;
                    page.add(")");
                }
                Item::Move(entry) => {
                    page.add(&self.move_text(&entry, interrupted, repeated));
                    if !repeated {
                        page.add_comment(&self.0.tree.full_comment(entry.node), depth > 0);
                    }
                }
            }
            interrupted = !matches!(item, Item::Move(_));
        }
    }

    fn move_text(&self, entry: &Entry, interrupted: bool, repeated: bool) -> String {
        let mark = self.0.tree.mark(entry.node).filter(|_| !repeated);
        let mark = mark.map_or("", |mark| mark.symbol());
        match interrupted || entry.opens_round {
            true => format!("{} {entry}{mark}", entry.number()),
            false => format!("{entry}{mark}"),
        }
    }
}

/// Turns each nested variation into one that starts from the main line, unless that would make
/// the record many times longer than any tree.
fn flatten(outline: &[Item]) -> Option<Vec<Piece>> {
    let mut flat = Vec::new();
    // The variations on the main line's last move, and which of them are open.
    let (mut lines, mut open) = (Vec::<Vec<Piece>>::new(), Vec::<usize>::new());
    let mut repeats = 0;
    for &item in outline {
        match (item, open.last()) {
            (Item::Move(_), None) => flat.push((item, false)),
            (Item::Move(_), Some(&line)) => lines[line].push((item, false)),
            (Item::Open, around) => {
                let lead_in = around.and_then(|&line| lines[line].split_last());
                let lead_in = lead_in.map_or(&[][..], |(_, lead_in)| lead_in);
                repeats += lead_in.len();
                let line = lead_in.iter().map(|&(item, _)| (item, true)).collect();
                open.push(lines.len());
                lines.push(line);
            }
            (Item::Close, _) => drop(open.pop()),
        }
        if repeats > 10 * MAX_MOVES {
            return None;
        }
        if open.is_empty() {
            for line in lines.drain(..) {
                flat.push((Item::Open, false));
                flat.extend(line);
                flat.push((Item::Close, false));
            }
        }
    }
    Some(flat)
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(c)?;
    }
    f.write_str("\"]\n")
}

/// Text that wraps between the pieces added to it.
#[derive(Default)]
struct Page {
    text: String,
    column: usize,
}

impl Page {
    fn add(&mut self, piece: &str) {
        if self.column > 0 {
            let wraps = self.column + 1 + piece.len() > LINE_LENGTH;
            self.text.push(if wraps { '\n' } else { ' ' });
            self.column = if wraps { 0 } else { self.column + 1 };
        }
        self.text.push_str(piece);
        self.column += piece.len();
    }

    fn add_comment(&mut self, comment: &str, in_variation: bool) {
        let unsafe_brackets = &STAND_INS[..if in_variation { 4 } else { 2 }];
        let disguise = |c| {
            let found = unsafe_brackets.iter().find(|&&(bracket, _)| bracket == c);
            found.map_or(c, |&(_, stand_in)| stand_in)
        };
        if !comment.is_empty() {
            let safe: String = comment.chars().map(disguise).collect();
            self.add(&format!("{{ {safe} }}"));
        }
    }
}
