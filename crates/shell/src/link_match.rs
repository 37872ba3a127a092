//! Which stored game a link belongs to.

use mancala_games::{Game, Move};
use mancala_record::{NamedLink, Origin, Overview, Save, Seat, folded};

use crate::Library;

/// What a link is to the games here.
pub(crate) enum LinkMatch {
    /// It belongs to none of them.
    New,
    /// It holds what this one does.
    Same(Found),
    /// It goes on from this one.
    Continues(Found),
    /// This one has gone on since.
    Old(Found),
    /// It crossed a resignation of this one, and the two come to this game.
    Crosses(Found, Game),
    /// It names this game, which went otherwise.
    Contradicts(Found),
    /// It names no game, and could go on from several.
    Ambiguous,
}

/// A stored game.
#[derive(Clone)]
pub(crate) struct Found {
    pub save: Save,
    pub key: String,
}

impl LinkMatch {
    pub fn find(library: &Library, link: &NamedLink) -> Self {
        let Some(id) = &link.id else {
            return Self::by_moves(library, link, |game| game.by_link.is_none());
        };
        let named = candidates(library, |game| {
            game.id == *id || game.by_link.as_ref().is_some_and(|by| by.game == *id)
        });
        let (sent, game) = (link.clone().into_save(String::new()), &link.link.game);
        let find =
            |test: &dyn Fn(&Save) -> bool| named.iter().find(|found| test(&found.save)).cloned();
        let Some(latest) = named.first() else {
            // The friend may be answering a link that the first release wrote.
            return Self::by_moves(library, link, |game| game.is_first_format);
        };
        (find(&|save| save.game == *game).map(Self::Same))
            .or_else(|| find(&|save| sent.leads_to(&save.whole_game())).map(Self::Old))
            .or_else(|| find(&|save| save.leads_to(game)).map(Self::Continues))
            .or_else(|| {
                Some(Self::Crosses(
                    latest.clone(),
                    latest.save.crossed_with(game)?,
                ))
            })
            .unwrap_or_else(|| Self::Contradicts(latest.clone()))
    }

    /// Many games begin alike, so the one that shares most moves is meant, if there is only one.
    fn by_moves(library: &Library, link: &NamedLink, may_fit: fn(&Overview) -> bool) -> Self {
        let (game, seats) = (&link.link.game, link.link.seats);
        let (moves, names) = (
            Move::text(game.moves()),
            link.names.each_ref().map(|name| folded(name)),
        );
        let has_names = |stored: &Overview| {
            let mut pairs = stored.names.iter().zip(&names);
            pairs.all(|(ours, theirs)| ours.is_empty() || theirs.is_empty() || ours == theirs)
        };
        let mut fits = candidates(library, |stored| {
            stored.seats == seats
                && moves.starts_with(&stored.moves)
                && has_names(stored)
                && may_fit(stored)
        });
        // An unfinished game that was begun here is another one that happens to open alike.
        let is_same = |Found { save, .. }: &&Found| {
            let may_be_same = save.origin == Origin::Continued || game.outcome().is_some();
            save.game == *game && save.undone.is_empty() && may_be_same
        };
        if let Some(same) = fits.iter().find(is_same) {
            return Self::Same(same.clone());
        }
        fits.retain(|Found { save, .. }| {
            let is_behind = save.leads_to(game) && save.whole_game() != *game;
            seats == [Seat::Human; 2] && save.steps() > 0 && is_behind
        });
        let length = |Found { save, .. }: &Found| save.steps() + save.undone.len();
        let most = fits.iter().map(length).max();
        fits.retain(|fit| Some(length(fit)) == most);
        match &fits[..] {
            [] => Self::New,
            [only] => Self::Continues(only.clone()),
            _ => Self::Ambiguous,
        }
    }
}

/// The played games whose overview passes a test.
fn candidates(library: &Library, test: impl Fn(&Overview) -> bool) -> Vec<Found> {
    let passes = |game: &Overview| !game.origin.is_study() && test(game);
    (library.games())
        .filter(|stored| stored.overview().is_some_and(passes))
        .filter_map(|stored| {
            Some(Found {
                save: stored.read().ok()?,
                key: stored.key.clone(),
            })
        })
        .collect()
}
