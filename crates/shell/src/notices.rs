//! Messages from the app itself, shown above the screen without stopping the game.

use std::mem::{Discriminant, discriminant};

use mancala_library::{News, Trouble};
use mancala_protocol::Failure;
use mancala_record::{DataError, LinkError, Save};
use mancala_rules::Excerpt;

/// News or a problem. At most one of each kind is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(LinkError),
    /// A link has a part of this name, which was left out.
    UnknownLinkPart(Excerpt),
    /// The game has gone on since a link was made.
    OldLink,
    /// A link has other moves than the game that it names, and is kept beside it.
    LinkContradicts,
    /// A link names no game and could go on from several, so it is kept beside them.
    LinkFitsSeveral,
    /// A link goes on with a move of the receiver's that was not made on this device.
    LinkMovesForYou,
    LinkCopied,
    OurRulesForgotten,
    NoPage(Excerpt),
    /// An address names a game that is not stored here.
    NoGame,
    CannotSave(Failure),
    CannotRead(Failure),
    /// Storage has lost something, and this tab has stored what it still had.
    WrittenBack,
    CannotAnalyse(DataError),
    /// Fair play rules out analysis until the game has ended.
    FairPlay,
    /// The same bars Best move, whatever its board.
    NoBestMove,
    /// A game cannot be studied while one of its moves is hidden.
    HiddenMove,
    GameSetAside(DataError),
    UnreadablePlayer(DataError),
    SettingsSetAside(DataError),
    NoLanguage(Failure),
}

impl Notice {
    /// Why the fragment of an address leads to no page.
    pub(crate) fn of_missing_page(fragment: &str) -> Self {
        Self::NoPage(format!("#{fragment}").as_str().into())
    }

    /// Why a game that bars aids cannot be studied.
    pub(crate) fn barring(save: &Save) -> Self {
        if save.terms.fair_play {
            Self::FairPlay
        } else {
            Self::HiddenMove
        }
    }

    /// How long news stays. A problem stays until it is dismissed.
    pub const fn lifetime_ms(&self) -> Option<f64> {
        match self {
            Self::LinkCopied => Some(5_000.0),
            Self::OldLink
            | Self::OurRulesForgotten
            | Self::FairPlay
            | Self::NoBestMove
            | Self::HiddenMove => Some(10_000.0),
            _ => None,
        }
    }

    /// Whether [`Msg::Retry`](crate::Msg::Retry) may mend it.
    pub const fn can_be_retried(&self) -> bool {
        matches!(self, Self::CannotRead(_) | Self::NoLanguage(_))
    }

    const fn is_about_a_link(&self) -> bool {
        matches!(
            self,
            Self::BadLink(_)
                | Self::UnknownLinkPart(_)
                | Self::OldLink
                | Self::LinkContradicts
                | Self::LinkFitsSeveral
                | Self::LinkMovesForYou
                | Self::LinkCopied
        )
    }
}

impl From<News> for Notice {
    fn from(news: News) -> Self {
        match news {
            News::WrittenBack => Self::WrittenBack,
            News::SettingsSetAside(error) => Self::SettingsSetAside(error),
            News::UnreadablePlayer(error) => Self::UnreadablePlayer(error),
        }
    }
}

impl From<Trouble> for Notice {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::CannotSave(failure) => Self::CannotSave(failure),
            Trouble::CannotRead(failure) => Self::CannotRead(failure),
        }
    }
}

#[derive(Debug)]
struct Shown {
    notice: Notice,
    /// When it goes by itself.
    until: Option<f64>,
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    shown: Vec<Shown>,
    /// The kinds of the lasting problems that have been shown, and may have been dismissed.
    lasting: Vec<Discriminant<Notice>>,
}

impl Notices {
    pub fn shown(&self) -> impl Iterator<Item = &Notice> {
        self.shown.iter().map(|shown| &shown.notice)
    }

    pub fn show(&mut self, notice: Notice, now: f64) {
        self.dismiss(&notice);
        let until = notice.lifetime_ms().map(|millis| now + millis);
        self.shown.push(Shown { notice, until });
    }

    /// Removes the notice of the same kind as `notice`.
    pub fn dismiss(&mut self, notice: &Notice) {
        self.remove_kind(discriminant(notice));
    }

    pub fn forget_links(&mut self) {
        self.shown.retain(|shown| !shown.notice.is_about_a_link());
    }

    /// Takes the problems that there are now. Each is shown once, and goes when it has passed.
    pub fn follow_problems(&mut self, problems: Vec<Notice>) {
        let kinds = Vec::from_iter(problems.iter().map(discriminant));
        let earlier_kinds = std::mem::replace(&mut self.lasting, kinds);
        for &kind in &earlier_kinds {
            if !self.lasting.contains(&kind) {
                self.remove_kind(kind);
            }
        }
        for notice in problems {
            if !earlier_kinds.contains(&discriminant(&notice)) {
                let until = None;
                self.shown.push(Shown { notice, until });
            }
        }
    }

    pub fn expire(&mut self, now: f64) {
        self.shown
            .retain(|shown| shown.until.is_none_or(|until| now < until));
    }

    pub fn next_expiry(&self) -> Option<f64> {
        let times = self.shown.iter().filter_map(|shown| shown.until);
        times.reduce(f64::min)
    }

    fn remove_kind(&mut self, kind: Discriminant<Notice>) {
        self.shown
            .retain(|shown| discriminant(&shown.notice) != kind);
    }
}
