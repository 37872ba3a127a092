//! The files that are loaded on demand: a language, and the puzzles.

use mancala_protocol::Failure;
use mancala_study::PuzzleSet;
use mancala_text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Language(Language),
    Puzzles,
}

impl File {
    pub fn path(self) -> String {
        match self {
            Self::Language(language) => language.path(),
            Self::Puzzles => "data/puzzles.tsv".to_owned(),
        }
    }
}

#[derive(Debug)]
pub enum Download<T> {
    Unasked,
    Loading,
    Ready(T),
    Failed(Failure),
}

pub(crate) struct Downloads {
    /// The browser's languages, the favourite first.
    browser_languages: Vec<String>,
    text: Text,
    /// The language that has been asked for last. It is not yet that of `text` while it loads.
    asked_for: Option<Language>,
    language_failure: Option<Failure>,
    puzzles: Download<PuzzleSet>,
}

impl Downloads {
    pub fn new(browser_languages: Vec<String>) -> Self {
        Self {
            browser_languages,
            text: Text::default(),
            asked_for: None,
            language_failure: None,
            puzzles: Download::Unasked,
        }
    }

    pub const fn text(&self) -> &Text {
        &self.text
    }

    pub const fn language_failure(&self) -> Option<&Failure> {
        self.language_failure.as_ref()
    }

    pub fn is_loading_language(&self) -> bool {
        self.asked_for != Some(self.text.language()) && self.language_failure.is_none()
    }

    pub const fn puzzles(&self) -> &Download<PuzzleSet> {
        &self.puzzles
    }

    /// Takes the language of the settings, if any, and returns the file to fetch for it.
    pub fn want_language(&mut self, chosen: Option<&String>) -> Option<File> {
        let language = Language::preferred(chosen.into_iter().chain(&self.browser_languages));
        if self.asked_for == Some(language) {
            return None;
        }
        self.asked_for = Some(language);
        self.language_failure = None;
        if language == Language::English {
            self.text = Text::default();
        }
        (language != self.text.language()).then_some(File::Language(language))
    }

    /// Returns the file to fetch.
    pub fn want_puzzles(&mut self) -> Option<File> {
        if !matches!(self.puzzles, Download::Unasked) {
            return None;
        }
        self.puzzles = Download::Loading;
        Some(File::Puzzles)
    }

    pub fn forget_failures(&mut self) {
        if self.language_failure.take().is_some() {
            self.asked_for = None;
        }
        if matches!(self.puzzles, Download::Failed(_)) {
            self.puzzles = Download::Unasked;
        }
    }

    pub fn take(&mut self, file: File, result: Result<String, Failure>) {
        match (file, result) {
            // Files may arrive in another order than they were asked for.
            (File::Language(language), _) if Some(language) != self.asked_for => {}
            (File::Language(language), Ok(file)) => self.text = Text::new(language, &file),
            (File::Language(_), Err(failure)) => self.language_failure = Some(failure),
            (File::Puzzles, Ok(file)) => {
                self.puzzles = match PuzzleSet::parse(&file) {
                    Ok(set) => Download::Ready(set),
                    Err(error) => Download::Failed(Failure::broken(error)),
                };
            }
            (File::Puzzles, Err(failure)) => self.puzzles = Download::Failed(failure),
        }
    }
}
