//! The names of the files that the app writes.

use mancala_record::Save;
use mancala_rules::Side;

use super::level_names;
use crate::context::Context;

/// Well within what file systems allow, even at four bytes a letter.
const MAX_NAME_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileName {
    pub name: String,
    pub media_type: &'static str,
}

impl FileName {
    /// Games that are all on numbered boards are a file of the kind that their players exchange.
    /// `part` numbers the files of an export that takes several.
    pub(super) fn of_records(title: &str, is_numbered: bool, part: Option<usize>) -> Self {
        let (extension, media_type) = if is_numbered {
            ("pgn", "application/x-pgn")
        } else {
            ("ogn", "text/x-oware-ogn")
        };
        let stem = stem_of(title);
        let name = match part {
            Some(part) => format!("{stem}-{part}.{extension}"),
            None => format!("{stem}.{extension}"),
        };
        Self { name, media_type }
    }

    pub(super) fn of_backup(day: &str) -> Self {
        Self {
            name: format!("mancala-backup-{}.json", stem_of(day)),
            media_type: "application/json",
        }
    }
}

/// Letters and digits, with a dash for whatever stands between them.
fn stem_of(title: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c.is_ascii_punctuation();
    let words = Vec::from_iter(title.split(is_gap).filter(|word| !word.is_empty()));
    let stem: String = words.join("-").chars().take(MAX_NAME_CHARS).collect();
    match stem.trim_end_matches('-') {
        "" => "mancala".to_owned(),
        stem => stem.to_owned(),
    }
}

/// The players, the game and the day.
pub(crate) fn title_of(save: &Save, ctx: &Context) -> String {
    let mut named = save.clone();
    named.name_computers(&level_names(ctx));
    let [south, north] = Side::BOTH.map(|side| named.given_name(side));
    let game = save.game.rules().preset().name();
    format!("{south} {north} {game} {}", save.date)
}
