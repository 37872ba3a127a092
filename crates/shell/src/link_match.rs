//! Which stored game a link belongs to.

use mancala_games::Move;
use mancala_record::{NamedLink, Origin, Overview, Save, Seat, folded};

use crate::{Library, StoredGame};

/// What a link is to the games here.
pub(crate) enum LinkMatch<'a> {
    /// It belongs to none of them.
    New,
    /// It holds what this one does.
    Same(&'a StoredGame),
    /// It goes on from this one.
    Continues(&'a StoredGame),
    /// This one has gone on since.
    Old(&'a StoredGame),
    /// It names this game, which went otherwise.
    Contradicts(&'a StoredGame),
    /// It names no game, and could go on from several.
    Ambiguous,
}

type Candidate<'a> = (&'a StoredGame, &'a Save);

impl<'a> LinkMatch<'a> {
    pub fn find(library: &'a Library, link: &NamedLink) -> Self {
        let Some(id) = &link.id else {
            return Self::by_moves(library, link, |_| true);
        };
        let named = candidates(library, |game| {
            game.id == *id || game.by_link.as_ref().is_some_and(|by| by.game == *id)
        });
        let (sent, game) = (link.clone().into_save(String::new()), &link.link.game);
        let find = |test: &dyn Fn(&Save) -> bool| {
            let found = named.iter().find(|(_, save)| test(save));
            found.map(|&(stored, _)| stored)
        };
        let Some(&(latest, _)) = named.first() else {
            // The friend may be answering a link that the first release wrote.
            return Self::by_moves(library, link, |game| game.is_first_format);
        };
        (find(&|save| save.game == *game).map(Self::Same))
            .or_else(|| find(&|save| sent.leads_to(&save.whole_game())).map(Self::Old))
            .or_else(|| find(&|save| save.leads_to(game)).map(Self::Continues))
            .unwrap_or(Self::Contradicts(latest))
    }

    /// Many games begin alike, so the one that shares most moves is meant, if there is only one.
    fn by_moves(library: &'a Library, link: &NamedLink, may_fit: fn(&Overview) -> bool) -> Self {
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
        let is_same = |(_, save): &&Candidate| {
            let may_be_same = save.origin == Origin::Continued || game.outcome().is_some();
            save.game == *game && save.undone.is_empty() && may_be_same
        };
        if let Some(&(stored, _)) = fits.iter().find(is_same) {
            return Self::Same(stored);
        }
        fits.retain(|(_, save)| {
            let is_behind = save.leads_to(game) && save.whole_game() != *game;
            seats == [Seat::Human; 2] && save.steps() > 0 && is_behind
        });
        let length = |(_, save): &Candidate| save.steps() + save.undone.len();
        let most = fits.iter().map(length).max();
        fits.retain(|fit| Some(length(fit)) == most);
        match fits[..] {
            [] => Self::New,
            [(stored, _)] => Self::Continues(stored),
            _ => Self::Ambiguous,
        }
    }
}

/// The played games whose overview passes a test.
fn candidates(library: &Library, test: impl Fn(&Overview) -> bool) -> Vec<Candidate<'_>> {
    let passes = |game: &Overview| !game.origin.is_study() && test(game);
    (library.games())
        .filter(|stored| stored.overview().is_some_and(passes))
        .filter_map(|stored| Some((stored, stored.save().ok()?)))
        .collect()
}
