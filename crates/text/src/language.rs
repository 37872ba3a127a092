//! The languages on offer.

/// A language that has a file in `locales/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// Built in, and the fallback for the others.
    #[default]
    English,
    French,
    German,
    Indonesian,
    Kazakh,
    Portuguese,
    Russian,
    Spanish,
    Swahili,
    Turkish,
    Vietnamese,
}

impl Language {
    /// In the order of their own names.
    pub const ALL: [Self; 11] = [
        Self::Indonesian,
        Self::German,
        Self::English,
        Self::Spanish,
        Self::French,
        Self::Swahili,
        Self::Portuguese,
        Self::Vietnamese,
        Self::Turkish,
        Self::Kazakh,
        Self::Russian,
    ];

    /// The language tag, which also names the file.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::German => "de",
            Self::Kazakh => "kk",
            Self::Portuguese => "pt",
            Self::Russian => "ru",
            Self::Spanish => "es",
            Self::Turkish => "tr",
            Self::Indonesian => "id",
            Self::Swahili => "sw",
            Self::Vietnamese => "vi",
        }
    }

    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
            Self::German => "Deutsch",
            Self::Kazakh => "Қазақша",
            Self::Portuguese => "Português",
            Self::Russian => "Русский",
            Self::Spanish => "Español",
            Self::Turkish => "Türkçe",
            Self::Indonesian => "Bahasa Indonesia",
            Self::Swahili => "Kiswahili",
            Self::Vietnamese => "Tiếng Việt",
        }
    }

    /// The language of a tag such as `pt-BR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.trim().split(['-', '_']).next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// The first of `tags` that the game speaks, or English.
    pub fn preferred<'a>(tags: impl IntoIterator<Item = &'a String>) -> Self {
        tags.into_iter()
            .find_map(|tag| Self::from_tag(tag))
            .unwrap_or_default()
    }

    /// The file of its messages, within the site.
    pub fn path(self) -> String {
        format!("locales/{}.ftl", self.tag())
    }

    /// That of the coach's messages.
    pub fn coach_path(self) -> String {
        format!("locales/coach/{}.ftl", self.tag())
    }
}
