//! A message that has not been put into a language yet.

use serde::{Deserialize, Serialize};

/// The id of a message in `locales/`, with the values of its variables. It lets a worker, which
/// knows no language, say something to the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    pub id: String,
    pub variables: Vec<(String, PhraseValue)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PhraseValue {
    /// A number or a quotation, which is not translated.
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            variables: Vec::new(),
        }
    }

    #[must_use]
    pub fn with(self, variable: &str, value: impl ToString) -> Self {
        self.with_value(variable, PhraseValue::Text(value.to_string()))
    }

    #[must_use]
    pub fn with_phrase(self, variable: &str, phrase: Self) -> Self {
        self.with_value(variable, PhraseValue::Phrase(phrase))
    }

    fn with_value(mut self, variable: &str, value: PhraseValue) -> Self {
        self.variables.push((variable.to_owned(), value));
        self
    }
}
