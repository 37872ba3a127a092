//! Tells prose, which is passed over, from a fault in a game, which is refused.

use super::Splitter;
use crate::characters::split_line;
use crate::letter_line::LetterLine;
use crate::result::UNFINISHED;
use crate::{Cause, ImportError, tag};

impl Splitter {
    /// Passes over a line with a fault in it, unless that could cut a game short.
    pub(super) fn pass_over(
        &mut self,
        line: &LetterLine,
        text: &str,
        mut fault: ImportError,
    ) -> Result<(), ImportError> {
        if tag::has_broken_tag(text) {
            if !matches!(fault.cause, Cause::Markup(_)) {
                fault.cause = Cause::BadTag(split_line(text).0.into());
            }
            return Err(fault);
        }
        if self.awaits_moves() || line.was_meant_as_moves() || self.was_meant_to_go_on(line) {
            return Err(fault);
        }
        if line.has_move_numbers && line.has_dotted_number && self.first_suspicion.is_none() {
            self.first_suspicion = Some(fault.clone());
        }
        if self.draft.has_moves() {
            self.evidence.interruption.get_or_insert(fault);
        }
        Ok(())
    }

    /// Whether a line with a fault in it was meant to carry on the game above it.
    fn was_meant_to_go_on(&self, line: &LetterLine) -> bool {
        let draft = &self.draft;
        let evidence = &self.evidence;
        let is_adjacent = !self.follows_blank_line;
        if !draft.is_bare() && (line.starts_with_numbered_move || line.has_unpaired_brace()) {
            return true;
        }
        if draft.has_move_numbers && line.has_dotted_number {
            return true;
        }
        let is_one_more_run =
            evidence.has_runs && !draft.has_move_numbers && line.moves + line.strays == 1;
        if evidence.is_sure && is_adjacent && (line.starts_with_move || is_one_more_run) {
            return true;
        }
        let is_mostly_codes = line.codes > 0 && (line.words == 0 || line.codes > line.words + 2);
        if is_mostly_codes && (evidence.is_sure || !draft.is_bare()) {
            return true;
        }
        match line.result {
            Some(result) => evidence.is_announced && (is_adjacent || result == UNFINISHED),
            None => false,
        }
    }

    /// Whether a line that could be words stands apart from the moves above it.
    pub(super) const fn is_prose(&self, line: &LetterLine) -> bool {
        let stands_apart = self.is_after_gap() || !self.evidence.has_runs;
        let ends_record = self.evidence.is_announced && line.result.is_some();
        line.could_be_words() && self.evidence.is_sure && stands_apart && !ends_record
    }

    /// `Ed` could be a round as well as a name, unless it stands apart from numbered moves.
    pub(super) fn pass_over_move_letters(
        &mut self,
        line: &LetterLine,
        fault: ImportError,
    ) -> Result<(), ImportError> {
        let is_note =
            self.draft.has_move_numbers && self.follows_blank_line && !self.evidence.is_announced;
        if line.sure_moves == line.moves && !is_note {
            return Err(fault);
        }
        self.evidence.interruption.get_or_insert(fault);
        Ok(())
    }
}
