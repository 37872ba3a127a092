//! The files that are loaded on demand: a language, the puzzles, and the views that a first game does not need.

use mancala_protocol::Failure;
use mancala_study::PuzzleSet;
use mancala_text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Language(Language),
    Puzzles,
    /// It is a part of the program, and has no text.
    LaterViews,
}

impl File {
    pub fn path(self) -> String {
        match self {
            Self::Language(language) => language.path(),
            Self::Puzzles => "data/puzzles.tsv".to_owned(),
            Self::LaterViews => "later.wasm".to_owned(),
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

impl<T> Download<T> {
    /// Returns whether it is now to be fetched.
    fn want(&mut self) -> bool {
        if !matches!(self, Self::Unasked) {
            return false;
        }
        *self = Self::Loading;
        true
    }

    fn forget_failure(&mut self) {
        if matches!(self, Self::Failed(_)) {
            *self = Self::Unasked;
        }
    }
}

pub(crate) struct Downloads {
    /// The browser's languages, the favourite first.
    browser_languages: Vec<String>,
    text: Text,
    /// The language that has been asked for last. It is not yet that of `text` while it loads.
    asked_for: Option<Language>,
    language_failure: Option<Failure>,
    puzzles: Download<PuzzleSet>,
    later_views: Download<()>,
}

impl Downloads {
    pub fn new(browser_languages: Vec<String>) -> Self {
        Self {
            browser_languages,
            text: Text::default(),
            asked_for: None,
            language_failure: None,
            puzzles: Download::Unasked,
            later_views: Download::Unasked,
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
        self.puzzles.want().then_some(File::Puzzles)
    }

    pub const fn later_views(&self) -> &Download<()> {
        &self.later_views
    }

    /// Returns the file to fetch.
    pub fn want_later_views(&mut self) -> Option<File> {
        self.later_views.want().then_some(File::LaterViews)
    }

    /// A failure that nobody is shown must not keep the views from being fetched when they are needed.
    pub fn forget_failure_of_later_views(&mut self) {
        self.later_views.forget_failure();
    }

    pub fn forget_failures(&mut self) {
        if self.language_failure.take().is_some() {
            self.asked_for = None;
        }
        self.puzzles.forget_failure();
        self.later_views.forget_failure();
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
            (File::LaterViews, Ok(_)) => self.later_views = Download::Ready(()),
            (File::LaterViews, Err(failure)) => self.later_views = Download::Failed(failure),
        }
    }
}
