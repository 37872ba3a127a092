//! Games written down: links, saves, settings, players and records.

mod branches;
mod comment;
mod family;
mod fingerprint;
mod folding;
mod link;
mod our_rules;
mod outline;
mod phrases;
mod profile;
mod record;
mod save;
mod seat;
mod settings;
mod setup;
mod terms;
mod tree;
mod versioned;
pub mod words;

pub use branches::Cut;
pub use family::Family;
pub use fingerprint::fingerprint;
pub use folding::folded;
pub use link::{Link, LinkError, LinkParts, NamedLink};
pub use our_rules::OurRules;
pub use outline::{Entry, Item};
pub use phrases::ToPhrase;
pub use profile::{Aids, Colour, Picture, Profile};
pub use record::Record;
pub use save::{
    ByLink, Clocks, HeadStart, MatchState, Membership, Merged, MovesDigest, Notes, Origin,
    Overview, Revision, Save, SavedReview, Standing, Step, StepsText, Tally,
};
pub use seat::{Player, Seat};
pub use settings::{BoardSet, Seating, Settings, Speed, Theme};
pub use setup::{GameOptions, Setup, Starter};
pub use terms::{Terms, TimeControl};
pub use tree::{MAX_MOVES, Mark, NodeId, Tree, TreeError};
pub use versioned::DataError;
