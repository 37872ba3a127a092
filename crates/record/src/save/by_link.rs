//! What a save knows of a friend who plays on another device.

use mancala_games::Side;
use serde::{Deserialize, Serialize};

use super::Save;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
    /// What the links of both players call the game.
    pub game: String,
    #[serde(with = "super::format::side_name")]
    pub friend: Side,
    /// How many steps the friend knows of, once a link has gone either way.
    pub shared: Option<usize>,
    /// Whether a later link has had other moves, so that nobody waits for this version.
    pub superseded: bool,
}

impl ByLink {
    pub fn new(game: &str, friend: Side) -> Self {
        Self {
            game: game.to_owned(),
            friend,
            shared: None,
            superseded: false,
        }
    }

    /// What the rematch is called: `7frematch1` after `7f`. Both players come to the same one.
    pub fn next_game(&self) -> String {
        let numbered = self.game.rsplit_once("rematch");
        let numbered =
            numbered.and_then(|(name, number)| Some((name, number.parse::<u16>().ok()?)));
        let (name, number) = numbered.unwrap_or((&self.game, 0));
        format!("{name}rematch{}", u32::from(number) + 1)
    }
}

impl Save {
    /// The side that plays by link.
    pub fn friend(&self) -> Option<Side> {
        self.by_link.as_ref().map(|by_link| by_link.friend)
    }

    /// Whether all that can be done by link is done here, so that the friend needs to have it.
    pub fn is_for_friend(&self) -> bool {
        self.by_link
            .as_ref()
            .is_some_and(|by_link| self.game.position().mover() != Some(by_link.friend.opponent()))
    }

    /// Whether the friend still lacks it.
    pub fn is_unsent(&self) -> bool {
        let shared = self.by_link.as_ref().and_then(|by_link| by_link.shared);
        self.is_for_friend() && shared != Some(self.steps())
    }

    /// Notes that the friend has the game as it stands.
    pub fn mark_shared(&mut self) {
        let steps = self.steps();
        if let Some(by_link) = &mut self.by_link {
            (by_link.shared, by_link.superseded) = (Some(steps), false);
        }
    }
}
