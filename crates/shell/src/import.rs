//! The import form.

use mancala_games::Preset;
use mancala_protocol::Failure;
use mancala_record::{Cause, ImportError, Record, import_assuming};

/// The text of a file that the player has chosen, or `None` if it is too large.
pub type FileText = Result<Option<String>, Failure>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportMsg {
    Typed(String),
    /// Choose the game of a record that names none.
    Assume(Preset),
    /// Read this text, which was typed, pasted or dropped.
    Text(String),
    File(FileText),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFault {
    Refused(ImportError),
    Unreadable(Failure),
}

#[derive(Debug)]
pub struct ImportForm {
    pub typed: String,
    /// The game of a record that names none.
    pub assumed: Preset,
    /// Why the last try failed.
    pub fault: Option<ImportFault>,
}

impl Default for ImportForm {
    fn default() -> Self {
        Self {
            typed: String::new(),
            assumed: Preset::Oware,
            fault: None,
        }
    }
}

impl ImportForm {
    /// Returns the games, once some have been read.
    pub(crate) fn update(&mut self, msg: ImportMsg) -> Option<Vec<Record>> {
        let rules = self.assumed.rules();
        let read = |text: &str| import_assuming(text, rules).map_err(ImportFault::Refused);
        let result = match msg {
            ImportMsg::Text(text) => read(&text).inspect_err(|_| self.typed = text),
            ImportMsg::File(Ok(Some(text))) => read(&text),
            ImportMsg::File(Ok(None)) => Err(ImportFault::Refused(Cause::TooLarge.into())),
            ImportMsg::File(Err(failure)) => Err(ImportFault::Unreadable(failure)),
            ImportMsg::Typed(typed) => {
                self.typed = typed;
                return None;
            }
            ImportMsg::Assume(preset) => {
                self.assumed = preset;
                return None;
            }
        };
        result.map_err(|fault| self.fault = Some(fault)).ok()
    }
}
