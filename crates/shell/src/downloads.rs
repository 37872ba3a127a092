//! The files that are loaded on demand: a language, what the coach teaches with, and the views that a first game does not need.

use std::collections::BTreeMap;

use mancala_coach::course::Course;
use mancala_protocol::Failure;
use mancala_rules::Preset;
use mancala_study::PuzzleSet;
use mancala_text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum File {
    Language(Language),
    CoachWords(Language),
    Course,
    Puzzles(Preset),
    /// It is a part of the program, and has no text.
    LaterViews,
}

impl File {
    pub fn path(self) -> String {
        match self {
            Self::Language(language) => language.path(),
            Self::CoachWords(language) => language.coach_path(),
            Self::Course => Course::PATH.to_owned(),
            Self::Puzzles(game) => PuzzleSet::path(game),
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
    fn of(result: Result<T, Failure>) -> Self {
        result.map_or_else(Self::Failed, Self::Ready)
    }

    pub const fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(contents) => Some(contents),
            _ => None,
        }
    }

    pub const fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) => Some(failure),
            _ => None,
        }
    }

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
    /// The messages that `text` was made from.
    language_file: String,
    /// Whether `text` has the coach's too.
    coach_words: Download<()>,
    course: Download<Course>,
    puzzles: BTreeMap<Preset, Download<PuzzleSet>>,
    later_views: Download<()>,
}

impl Downloads {
    pub fn new(browser_languages: Vec<String>) -> Self {
        Self {
            browser_languages,
            text: Text::default(),
            asked_for: None,
            language_failure: None,
            language_file: String::new(),
            coach_words: Download::Unasked,
            course: Download::Unasked,
            puzzles: BTreeMap::new(),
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

    pub fn puzzles(&self, game: Preset) -> &Download<PuzzleSet> {
        self.puzzles.get(&game).unwrap_or(&Download::Unasked)
    }

    pub const fn course(&self) -> &Download<Course> {
        &self.course
    }

    pub const fn coach_words(&self) -> &Download<()> {
        &self.coach_words
    }

    fn set_language(&mut self, language: Language, file: String) {
        self.text = Text::new(language, &file);
        self.language_file = file;
        self.coach_words = Download::Unasked;
    }

    /// Takes the language of the settings, if any, and returns the file to fetch for it.
    pub fn want_language(&mut self, chosen: Option<&String>) -> Option<File> {
        let language = Language::preferred(chosen.into_iter().chain(&self.browser_languages));
        if self.asked_for == Some(language) {
            return None;
        }
        self.asked_for = Some(language);
        self.language_failure = None;
        if language == Language::English && self.text.language() != language {
            self.set_language(language, String::new());
        }
        (language != self.text.language()).then_some(File::Language(language))
    }

    /// Returns the file to fetch.
    pub fn want_puzzles(&mut self, game: Preset) -> Option<File> {
        let puzzles = self.puzzles.entry(game).or_insert(Download::Unasked);
        puzzles.want().then_some(File::Puzzles(game))
    }

    /// Returns the files to fetch. The words wait until the language is known.
    pub fn want_coach(&mut self) -> Vec<File> {
        let mut files = Vec::new();
        if !self.is_loading_language() && self.coach_words.want() {
            files.push(File::CoachWords(self.text.language()));
        }
        if self.course.want() {
            files.push(File::Course);
        }
        files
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
        self.puzzles.values_mut().for_each(Download::forget_failure);
        self.coach_words.forget_failure();
        self.course.forget_failure();
        self.later_views.forget_failure();
    }

    pub fn take(&mut self, file: File, result: Result<String, Failure>) {
        match (file, result) {
            // Files may arrive in another order than they were asked for.
            (File::Language(language), _) if Some(language) != self.asked_for => {}
            (File::Language(language), Ok(file)) => self.set_language(language, file),
            (File::Language(_), Err(failure)) => self.language_failure = Some(failure),
            (File::CoachWords(language), _) if language != self.text.language() => {}
            (File::CoachWords(language), Ok(file)) => {
                self.text = Text::new(language, &format!("{}\n{file}", self.language_file));
                self.coach_words = Download::Ready(());
            }
            (File::CoachWords(_), Err(failure)) => self.coach_words = Download::Failed(failure),
            (File::Course, result) => {
                let damaged = || Failure::broken("the course is damaged");
                let course = result.and_then(|file| Course::parse(&file).ok_or_else(damaged));
                self.course = Download::of(course);
            }
            (File::Puzzles(game), result) => {
                let set = result.and_then(|file| PuzzleSet::parse(&file).map_err(Failure::broken));
                self.puzzles.insert(game, Download::of(set));
            }
            (File::LaterViews, Ok(_)) => self.later_views = Download::Ready(()),
            (File::LaterViews, Err(failure)) => self.later_views = Download::Failed(failure),
        }
    }
}
