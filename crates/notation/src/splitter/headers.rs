//! What stands above a game's moves: its tags, its result and its start.

use super::{Splitter, with_dash};
use crate::characters::{after_keyword, is_at_line_end, skip_spaces};
use crate::tag::{self, Surroundings, Tag, WrittenTag};
use crate::{Cause, ImportError, MAX_TAGS, position, result};

impl Splitter {
    /// Takes in a tag, a result above the moves or a position, and returns the text after it.
    pub(super) fn take_header<'a>(
        &mut self,
        text: &'a str,
        line: usize,
    ) -> Result<Option<&'a str>, ImportError> {
        let surroundings = if self.awaits_moves() {
            Surroundings::AmongTags
        } else {
            Surroundings::Anywhere
        };
        if let Some(written) = tag::find(text, surroundings) {
            let tag = Tag::new(written.name, written.value, line);
            if self.is_result_below_moves(&written) {
                self.draft.result = Some(tag.value);
                self.finish_game();
            } else {
                self.add_tag(tag)?;
                self.evidence.is_announced = true;
            }
            return Ok(Some(written.rest));
        }
        if let Some((score, rest)) = result::split_labelled(text)
            && is_at_line_end(rest)
            && self.would_result_head_game()
        {
            if self.draft.has_moves() {
                self.finish_game();
            }
            self.draft.result_above = Some(with_dash(score));
            return Ok(Some(rest));
        }
        let Some((start, rest)) = position::find(text) else {
            return Ok(None);
        };
        self.add_tag(Tag::new(tag::FEN, start, line))?;
        if let Some(moves) = after_keyword(rest, "moves") {
            self.evidence.is_announced = true;
            return Ok(Some(moves));
        }
        Ok(Some(rest))
    }

    /// A Result tag that is joined to the moves above it, and to nothing below, begins no game.
    fn is_result_below_moves(&self, written: &WrittenTag) -> bool {
        if written.name != tag::RESULT || !self.draft.has_moves() || self.follows_blank_line {
            return false;
        }
        let rest = skip_spaces(written.rest);
        is_at_line_end(rest.strip_prefix('\n').unwrap_or(rest))
    }

    /// A line such as `Result 1-0` ends the moves above it, unless they had such a line above them.
    const fn would_result_head_game(&self) -> bool {
        !self.draft.has_moves() || (self.draft.result_above.is_some() && self.is_after_gap())
    }

    fn add_tag(&mut self, tag: Tag) -> Result<(), ImportError> {
        let tags = &self.draft.tags;
        let twin = tags.iter().position(|earlier| earlier.name == tag.name);
        if self.draft.has_moves() || (twin.is_some() && self.follows_blank_line) {
            self.finish_game();
        } else if let Some(twin) = twin {
            if tags[twin].value == tag.value && self.evidence.is_announced {
                return Ok(());
            }
            let is_list_of_positions = tag.name == tag::FEN && tags.len() == 1;
            if !is_list_of_positions {
                return self.replace_tag(twin, tag);
            }
            self.finish_game();
        }
        // An export adds known tags, so only the others count. Then what was read can be read again.
        let unknown_tags = self.draft.tags.iter().filter(|tag| !tag.is_known());
        if !tag.is_known() && unknown_tags.count() >= MAX_TAGS {
            return Err(Cause::TooManyTags.at(tag.line));
        }
        self.choose_rules(&tag)?;
        self.draft.tags.push(tag);
        Ok(())
    }

    fn replace_tag(&mut self, index: usize, tag: Tag) -> Result<(), ImportError> {
        if tag::DECISIVE.contains(&tag.name.as_str()) {
            return Err(Cause::Contradiction(tag.name.as_str().into()).at(tag.line));
        }
        if !tag.is_blank() {
            self.draft.tags[index] = tag;
        }
        Ok(())
    }

    /// A Variant names the game. Without one, the board of a position may.
    fn choose_rules(&mut self, tag: &Tag) -> Result<(), ImportError> {
        if tag.is_blank() {
            return Ok(());
        }
        if tag.name == tag::VARIANT {
            let rules = self.assumptions.rules(&tag.value);
            self.draft.rules = rules.map_err(|cause| cause.at(tag.line))?;
        } else if tag.name == tag::FEN && self.draft.tag(tag::VARIANT).is_none() {
            self.draft.rules = position::likely_rules(&tag.value, self.draft.rules);
        }
        Ok(())
    }
}
