//! The comment on a move: prose for people, and commands such as `[%clk 0:04:59]` for programs.

use crate::words::{one_line, push_words};

#[derive(Clone, Debug, Default)]
pub(crate) struct Comment {
    prose: String,
    commands: Vec<String>,
}

impl Comment {
    pub fn prose(&self) -> &str {
        &self.prose
    }

    /// The commands and then the prose, as a record has them.
    pub fn text(&self) -> String {
        let mut text = self.commands.join(" ");
        push_words(&mut text, &self.prose);
        text
    }

    pub fn add(&mut self, mut text: &str) {
        while let Some((before, command, after)) = split_at_command(text) {
            push_words(&mut self.prose, before);
            self.commands.push(one_line(command));
            text = after;
        }
        push_words(&mut self.prose, text);
    }

    /// Replaces the prose. A command stays, unless `text` has another of its name.
    pub fn edit(&mut self, text: &str) {
        let mut typed = Self::default();
        typed.add(text);
        for command in &typed.commands {
            self.commands.retain(|kept| name(kept) != name(command));
        }
        self.commands.extend(typed.commands);
        self.prose = typed.prose;
    }

    /// Whether `other` is this comment, or has grown from it.
    pub fn is_within(&self, other: &Self) -> bool {
        other.prose.starts_with(&self.prose) && other.commands.starts_with(&self.commands)
    }
}

/// The text before the first command, the command with its brackets, and the text after it.
fn split_at_command(text: &str) -> Option<(&str, &str, &str)> {
    let has_name =
        |&start: &usize| text[start + 2..].starts_with(|c: char| c.is_ascii_alphabetic());
    let start = text.match_indices("[%").map(|(at, _)| at).find(has_name)?;
    let end = start + text[start..].find(']')? + 1;
    Some((&text[..start], &text[start..end], &text[end..]))
}

fn name(command: &str) -> &str {
    command.split([' ', ']']).next().unwrap_or_default()
}
