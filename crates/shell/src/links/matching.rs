//! Which stored game a link belongs to.

use mancala_library::{Library, StoredGame};
use mancala_record::{NamedLink, Origin, Overview, Save, Seat, folded};
use mancala_rules::{Game, Move, Side};

/// What a link is to the games here.
pub enum LinkMatch {
    /// It belongs to none of them.
    New,
    /// It holds what this one does.
    Same(Found),
    /// It goes on from this one.
    Continues(Found),
    /// This one has gone on since.
    Old(Found),
    /// It crossed a resignation of this one, and the two come to this game.
    Crosses(Found, Box<Game>),
    /// It names this game, which went otherwise.
    Contradicts(Found),
    /// It names no game, and could go on from several.
    Ambiguous,
}

/// A stored game.
#[derive(Clone)]
pub struct Found {
    pub save: Save,
    pub stored: StoredGame,
}

impl Found {
    /// The steps that a link must have to go on from it. By link, those that were undone were
    /// never sent.
    fn agreed_game(&self) -> Game {
        if self.save.by_link.is_some() {
            return self.save.game.clone();
        }
        self.save.whole_game()
    }
}

impl LinkMatch {
    pub fn find(library: &Library, link: &NamedLink) -> Self {
        let Some(id) = &link.id else {
            return Self::by_moves(library, link, |game| game.by_link.is_none());
        };
        let mut named = played_games(library, |game| {
            game.id == *id || (game.by_link.as_ref()).is_some_and(|by_link| by_link.game == *id)
        });
        if named.is_empty() {
            // The friend may be answering a link that the first release wrote.
            return Self::by_moves(library, link, |game| game.is_first_format);
        }
        // A device that both players have used has a game for each of them.
        let sender = link.receiver().map(Side::opponent);
        if named.iter().any(|found| found.save.friend() == sender) {
            named.retain(|found| found.save.friend().is_none() || found.save.friend() == sender);
        }
        Self::among_named(&named, &link.link.game)
    }

    /// `named` is not empty, and has the latest game first.
    fn among_named(named: &[Found], sent: &Game) -> Self {
        let find = |test: &dyn Fn(&Found) -> bool| named.iter().find(|found| test(found)).cloned();
        if let Some(found) = find(&|found| found.save.game == *sent) {
            return Self::Same(found);
        }
        if let Some(found) = find(&|found| leads_to(sent, &found.agreed_game())) {
            return Self::Old(found);
        }
        if let Some(found) = find(&|found| leads_to(&found.agreed_game(), sent)) {
            return Self::Continues(found);
        }
        for found in named {
            match found.save.crossed_with(sent) {
                Some(settled) if settled == found.save.game => return Self::Old(found.clone()),
                Some(settled) => return Self::Crosses(found.clone(), settled.into()),
                None => {}
            }
        }
        Self::Contradicts(named[0].clone())
    }

    /// Many games begin alike, so the one that shares most moves is meant, if there is only one.
    fn by_moves(library: &Library, link: &NamedLink, may_fit: fn(&Overview) -> bool) -> Self {
        let sent = &link.link.game;
        let moves = Move::text(sent.moves());
        let names = link.names.each_ref().map(|name| folded(name));
        let mut fitting = played_games(library, |game| {
            may_fit(game)
                && game.seats == link.link.seats
                && game.moves.is_start_of(&moves)
                && names_agree(&game.names, &names)
        });
        fitting.retain(|found| !found.save.is_named_in_links);
        if let Some(same) = fitting.iter().find(|found| is_same(&found.save, sent)) {
            return Self::Same(same.clone());
        }
        if link.link.seats != [Seat::Human; 2] {
            return Self::New;
        }
        fitting.retain(|found| is_behind(&found.save, sent));
        let length = |found: &Found| found.save.steps() + found.save.undone.len();
        let longest = fitting.iter().map(length).max();
        fitting.retain(|found| Some(length(found)) == longest);
        match &fitting[..] {
            [] => Self::New,
            [only] => Self::Continues(only.clone()),
            _ => Self::Ambiguous,
        }
    }
}

/// Whether `later` has every step of `earlier`.
fn leads_to(earlier: &Game, later: &Game) -> bool {
    if earlier.ended_by().is_some() {
        return earlier == later;
    }
    earlier.restarted() == later.restarted() && later.moves().starts_with(earlier.moves())
}

fn names_agree(ours: &[String; 2], theirs: &[String; 2]) -> bool {
    let mut pairs = ours.iter().zip(theirs);
    pairs.all(|(ours, theirs)| ours.is_empty() || theirs.is_empty() || ours == theirs)
}

/// An unfinished game that was begun here is another one that happens to open alike.
fn is_same(save: &Save, sent: &Game) -> bool {
    let may_be_same = save.origin == Origin::Continued || sent.outcome().is_some();
    may_be_same && save.game == *sent && save.undone.is_empty()
}

fn is_behind(save: &Save, sent: &Game) -> bool {
    save.steps() > 0 && save.leads_to(sent) && save.whole_game() != *sent
}

/// The played games whose overview passes a test, the latest first.
fn played_games(library: &Library, test: impl Fn(&Overview) -> bool) -> Vec<Found> {
    let mut found = Vec::new();
    for stored in library.games() {
        if let Some(overview) = stored.overview()
            && !overview.origin.is_study()
            && test(overview)
            && let Ok(save) = stored.save()
        {
            let stored = stored.clone();
            found.push(Found { save, stored });
        }
    }
    found
}
