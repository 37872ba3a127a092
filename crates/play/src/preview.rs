//! What a move would do, worked out by playing it on a copy.

use mancala_rules::{Event, Hole, IllegalMove, Move, Pit, Position, Rules, Turn};

/// Where the seeds of a move fall and what they win.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The pit that is emptied first.
    pub origin: Option<Pit>,
    /// The holes that the first handful falls in, a seed each time.
    pub drops: Vec<Hole>,
    /// Where the very last seed falls, after any forced chain.
    pub landing: Option<Hole>,
    /// The pits that are captured or harvested.
    pub captured: Vec<Pit>,
    /// The seeds that the mover's store gains before any final count.
    pub gain: u8,
    /// How many more times a forced chain sows.
    pub relays: u16,
    /// Whether the mover may then choose to sow on.
    pub chain_waits: bool,
    /// Whether the mover moves again.
    pub free_turn: bool,
    /// Whether a harvest of the whole row is forfeited.
    pub grand_slam_spared: bool,
    /// Whether the game ends, stalemate aside.
    pub ends_game: bool,
}

impl Preview {
    /// The preview of a legal move.
    pub fn of(rules: Rules, position: &Position, mv: Move) -> Result<Self, IllegalMove> {
        let (mut after, mut events) = (*position, Vec::new());
        let ends_game = rules.play(&mut after, mv, &mut events)?.is_some();
        let chain_waits = matches!(after.turn(), Turn::Chain(..));
        let mut preview = Self {
            ends_game,
            chain_waits,
            ..Self::default()
        };
        let mut tray = crate::Tray::new(position);
        for event in events {
            match event {
                Event::Lift(pit) | Event::Relay(pit) if preview.origin.is_none() => {
                    preview.origin = Some(pit)
                }
                Event::Relay(_) => preview.relays += 1,
                Event::Drop(hole) => {
                    preview.drops.extend((preview.relays == 0).then_some(hole));
                    preview.landing = Some(hole);
                    preview.gain += u8::from(matches!(hole, Hole::Store(_)));
                }
                Event::Capture(pit, _) => {
                    preview.captured.push(pit);
                    preview.gain += tray.count(Hole::Pit(pit));
                }
                Event::FreeTurn => preview.free_turn = true,
                Event::GrandSlamSpared => preview.grand_slam_spared = true,
                Event::Lift(_) | Event::SkipOrigin(_) | Event::Sweep(..) => {}
            }
            tray.apply(event);
        }
        Ok(preview)
    }
}
