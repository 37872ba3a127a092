//! Why something was refused or has failed, in the player's language.

use std::fmt::Display;

use mancala_protocol::files::Refusal;
use mancala_protocol::{Failure, FailureKind, Phrase, PhraseValue};
use mancala_record::{DataError, LinkError, ToPhrase, TreeError};
use mancala_rules::{IllegalMove, MovesError, PositionError, RulesError};
use mancala_text::{Key, Text};

pub trait Explain {
    fn explain(&self, text: &Text) -> String;
}

impl Explain for Failure {
    fn explain(&self, text: &Text) -> String {
        text.get(match self.kind {
            FailureKind::Network => Key::FailureNetwork,
            FailureKind::Timeout => Key::FailureTimeout,
            FailureKind::Missing => Key::FailureMissing,
            FailureKind::Blocked => Key::FailureBlocked,
            FailureKind::Broken => Key::FailureBroken,
        })
    }
}

impl Explain for Refusal {
    fn explain(&self, text: &Text) -> String {
        translate(&self.reason, text)
    }
}

/// These errors also arise in the worker that reads files, so their messages are [`ToPhrase`]'s.
macro_rules! explain_by_phrase {
    ($($error:ty),*) => {$(
        impl Explain for $error {
            fn explain(&self, text: &Text) -> String {
                translate(&self.to_phrase(), text)
            }
        }
    )*};
}

explain_by_phrase!(IllegalMove, MovesError, PositionError, RulesError);
explain_by_phrase!(DataError, LinkError, TreeError);

fn translate(phrase: &Phrase, text: &Text) -> String {
    let mut values = Vec::new();
    for (variable, value) in &phrase.variables {
        let value = match value {
            PhraseValue::Text(quoted) => quoted.clone(),
            PhraseValue::Phrase(inner) => translate(inner, text),
        };
        values.push((variable.as_str(), value));
    }
    let args: Vec<(&str, &dyn Display)> = values
        .iter()
        .map(|(variable, value)| (*variable, value as &dyn Display))
        .collect();
    text.by_id(&phrase.id, &args)
}
