//! Links that come in, and the link that the address holds meanwhile.

mod matching;
mod opening;

use mancala_library::{ReadState, Trouble};
use mancala_record::{LinkParts, NamedLink, Save, Step};

pub(crate) use self::opening::LinkedGame;
use crate::context::Context;
use crate::game::OpenGame;
use crate::{Notice, Route};

/// What the address shows.
#[derive(Debug, Default)]
pub(crate) enum Links {
    /// The route's own fragment.
    #[default]
    None,
    /// A link that is opened once the games that it may belong to have been read.
    Waiting {
        fragment: String,
        link: Box<NamedLink>,
        /// Whether a reload has brought it, so that it may be the app's own.
        is_reloaded: bool,
    },
    /// A link that stays to be put right, until the route or the game on the table changes.
    Refused {
        fragment: String,
        route: Route,
        steps_on_table: Option<usize>,
    },
    /// The game on the table, for as long as the database does not have it. A reload then finds the
    /// game even where nothing can be stored, and does not open the link that began it again.
    UnsavedGame,
}

impl Links {
    pub const fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    pub const fn holds_link(&self) -> bool {
        matches!(self, Self::Waiting { .. } | Self::Refused { .. })
    }

    pub fn needs_all_games(&self) -> bool {
        matches!(self, Self::Waiting { link, .. } if !begins_game(link))
    }

    /// What the address shows in place of the route's own fragment.
    pub fn fragment(&self, game: &OpenGame) -> Option<String> {
        match self {
            Self::None => None,
            Self::Waiting { fragment, .. } | Self::Refused { fragment, .. } => {
                Some(fragment.clone())
            }
            Self::UnsavedGame => Some(game.own_link()),
        }
    }

    pub fn drop_link(&mut self) {
        if self.holds_link() {
            *self = Self::None;
        }
    }

    pub fn take(&mut self, fragment: &str, is_reloaded: bool, ctx: &mut Context) {
        let parts = LinkParts::parse(fragment);
        if parts.has_game() {
            ctx.notices.forget_links();
        }
        if let Some(name) = parts.unknown() {
            ctx.notify(Notice::UnknownLinkPart(name.into()));
        }
        if !parts.has_game() {
            return;
        }
        let fragment = fragment.to_owned();
        match NamedLink::from_parts(&parts) {
            Ok(link) => {
                if !begins_game(&link) {
                    ctx.library.refresh();
                }
                *self = Self::Waiting {
                    fragment,
                    link: link.into(),
                    is_reloaded,
                };
            }
            Err(error) => {
                ctx.notify(Notice::BadLink(error));
                *self = Self::Refused {
                    fragment,
                    route: ctx.route().clone(),
                    steps_on_table: None,
                };
            }
        }
    }

    pub fn follow(&mut self, game: &OpenGame, ctx: &mut Context) {
        match self {
            Self::None => {
                let is_failing = matches!(ctx.library.trouble(), Some(Trouble::CannotSave(_)));
                if is_failing && game.is_unsaved(ctx) {
                    *self = Self::UnsavedGame;
                }
            }
            Self::Waiting { .. } => self.open_when_ready(game, ctx),
            Self::Refused {
                route,
                steps_on_table,
                ..
            } if !game.is_loading(ctx) => {
                let steps = game.save().steps();
                let earlier_steps = *steps_on_table.get_or_insert(steps);
                if route != ctx.route() || earlier_steps != steps {
                    *self = Self::None;
                }
            }
            Self::Refused { .. } => {}
            Self::UnsavedGame => {
                if !game.is_unsaved(ctx) {
                    *self = Self::None;
                }
            }
        }
    }

    fn open_when_ready(&mut self, game: &OpenGame, ctx: &mut Context) {
        let Self::Waiting {
            fragment,
            link,
            is_reloaded,
        } = self
        else {
            return;
        };
        if game.is_loading(ctx) {
            return;
        }
        if *is_reloaded && game.stored().is_some() && game.own_link() == *fragment {
            *self = Self::UnsavedGame;
        } else if !ctx.is_on_table() {
            *self = Self::None;
        } else if begins_game(link) || ctx.library.games_state() != ReadState::Unread {
            opening::open((**link).clone(), ctx);
            *self = Self::UnsavedGame;
        }
    }
}

/// A start with no name begins a game, whichever others there are.
fn begins_game(link: &NamedLink) -> bool {
    link.id.is_none() && link.result.is_none() && Step::last_of(&link.link.game).is_none()
}

/// The link that brings a game back to the player at this device.
pub(crate) fn for_oneself(save: &Save) -> NamedLink {
    let mut link = NamedLink::of(save);
    let Some(friend) = save.friend() else {
        return link.without_people();
    };
    link.view = Some(friend.opponent());
    link
}
