//! What a save knows of a friend who plays on another device.

use mancala_rules::{End, Game, Side};
use serde::{Deserialize, Serialize};

use super::{Origin, Save};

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
        if let Some((name, number)) = self.game.rsplit_once("rematch")
            && let Ok(number) = number.parse::<u16>()
        {
            return format!("{name}rematch{}", u32::from(number) + 1);
        }
        format!("{}rematch1", self.game)
    }

    /// Whether the friend waits for a move, or for the link to one.
    pub(super) fn is_awaited(&self, steps: usize, mover: Option<Side>) -> bool {
        let is_own_turn = mover == Some(self.friend.opponent());
        !self.superseded && (is_own_turn || self.shared != Some(steps))
    }
}

impl Save {
    /// The side that plays by link.
    pub fn friend(&self) -> Option<Side> {
        self.by_link.as_ref().map(|by_link| by_link.friend)
    }

    /// The `game` part of its links.
    pub fn id_in_links(&self) -> &str {
        match &self.by_link {
            Some(by_link) => &by_link.game,
            None => &self.id,
        }
    }

    /// Whether all that can be done by link is done here, so that the friend needs to have it.
    pub fn is_for_friend(&self) -> bool {
        let mover = self.game.position().mover();
        self.friend()
            .is_some_and(|friend| mover != Some(friend.opponent()))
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
            by_link.shared = Some(steps);
            by_link.superseded = false;
        }
    }

    /// Goes on with the game that a link has brought, which holds every step of this one.
    pub fn continue_with(&mut self, later: &Game) {
        if self.game != *later {
            self.game = later.clone();
            self.undone.clear();
            self.origin = Origin::Continued;
        }
        self.mark_shared();
    }

    /// What this game and a link's come to, if they differ only because a resignation was sent
    /// while the other player was moving or resigning too.
    ///
    /// Both devices must come to the same game whichever links they see first. So all moves stand,
    /// and then the resignation, unless the game had been counted. Of two, South's stands.
    pub fn crossed_with(&self, sent: &Game) -> Option<Game> {
        let own = &self.game;
        let (shorter, longer) = if own.moves().len() <= sent.moves().len() {
            (own, sent)
        } else {
            (sent, own)
        };
        let is_one_line =
            own.restarted() == sent.restarted() && longer.moves().starts_with(shorter.moves());
        let has_resigned = |game: &Game| matches!(game.ended_by(), Some(End::Resigned(_)));
        if !is_one_line || !(has_resigned(own) || has_resigned(sent)) {
            return None;
        }
        for game in [longer, shorter] {
            if game.outcome().is_some() && !has_resigned(game) {
                let has_all_moves = game.moves().len() == longer.moves().len();
                return has_all_moves.then(|| game.clone());
            }
        }
        let by_south = Some(End::Resigned(Side::South));
        let loser = if own.ended_by() == by_south || sent.ended_by() == by_south {
            Side::South
        } else {
            Side::North
        };
        let mut game = longer.clone();
        if game.ended_by().is_some() {
            game.undo();
        }
        game.end(End::Resigned(loser)).ok()?;
        Some(game)
    }

    /// Takes the game of [`Save::crossed_with`]. What was not sent before is still to be sent.
    pub fn settle_crossing(&mut self, settled: &Game, sent: &Game) {
        let friend_lacks_something = self.is_unsent() && settled != sent;
        self.continue_with(settled);
        let steps = self.steps();
        if let Some(by_link) = &mut self.by_link
            && friend_lacks_something
        {
            // No count of shared steps fits, and this one leaves nothing to undo.
            by_link.shared = Some(steps + 1);
        }
    }
}
