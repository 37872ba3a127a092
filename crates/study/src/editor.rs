//! Setting up a board.

use mancala_games::{Game, Hole, Pit, Position, PositionError, Preset, Rules, Side, Turn, Variant};
use mancala_record::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Add,
    Remove,
    Empty,
    /// Makes a pit the other player's tuzdyk, or a plain pit again.
    Tuzdyk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorMsg {
    Brush(Brush),
    Tap(Pit),
    /// Put this many seeds in a store, or as many as there is room for.
    Store(Side, usize),
    /// Choose who moves first.
    Mover(Side),
    Preset(Preset),
    /// An option and its value, in notation.
    Option(&'static str, &'static str),
    Opponent(Seat),
    Typed(String),
    Clear,
    Reset,
}

/// A board being set up. It always holds a valid position, with a player to pick a pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub rules: Rules,
    pub position: Position,
    /// Who plays against the side that moves first.
    pub opponent: Seat,
    pub brush: Brush,
    /// The position as it is being typed, and what is wrong with it so far.
    pub typed: Option<(String, Option<PositionError>)>,
    /// Why the last tap has done nothing.
    pub refusal: Option<PositionError>,
}

impl Editor {
    /// Starts from the seeds of `position`, or from the usual start if that is a finished one.
    pub fn new(rules: Rules, position: Position, opponent: Seat) -> Self {
        let turned = position
            .mover()
            .map(|mover| position.with_turn(Turn::Pick(mover)));
        Self {
            rules,
            position: turned.unwrap_or(rules.start()),
            opponent,
            brush: Brush::Add,
            typed: None,
            refusal: None,
        }
    }

    /// The brushes that the game has a use for.
    pub fn brushes(&self) -> Vec<Brush> {
        let start = self.rules.start();
        let has_tuzdyks = start
            .layout()
            .pits()
            .any(|pit| self.rules.may_claim(&start, pit));
        let mut brushes = vec![Brush::Add, Brush::Remove, Brush::Empty];
        brushes.extend(has_tuzdyks.then_some(Brush::Tuzdyk));
        brushes
    }

    pub fn update(&mut self, msg: EditorMsg) {
        let (old, mover) = (self.position, self.mover());
        (self.typed, self.refusal) = (None, None);
        match msg {
            EditorMsg::Brush(brush) => self.brush = brush,
            EditorMsg::Tap(pit) => {
                let seeds = match self.brush {
                    Brush::Add => old.pit(pit).saturating_add(1),
                    Brush::Remove => old.pit(pit).saturating_sub(1),
                    Brush::Empty => 0,
                    Brush::Tuzdyk => return self.toggle_tuzdyk(pit),
                };
                self.set(Hole::Pit(pit), seeds.into());
            }
            EditorMsg::Store(side, seeds) => self.set(Hole::Store(side), seeds),
            EditorMsg::Mover(side) => self.position = old.with_turn(Turn::Pick(side)),
            EditorMsg::Preset(preset) => {
                self.rules = preset.rules();
                self.position = self
                    .rules
                    .parse_position(&old.to_string())
                    .unwrap_or(self.rules.start());
                if !self.brushes().contains(&self.brush) {
                    self.brush = Brush::Add;
                }
            }
            EditorMsg::Option(name, value) => {
                self.rules = self.rules.with(name, value).unwrap_or(self.rules)
            }
            EditorMsg::Opponent(seat) => self.opponent = seat,
            EditorMsg::Typed(text) => {
                let typed = self.rules.parse_position(&text);
                let read = typed.map(|new| {
                    self.position = new.with_turn(Turn::Pick(new.mover().unwrap_or(Side::South)));
                });
                self.typed = Some((text, read.err()));
            }
            EditorMsg::Clear => {
                self.position = Position::new(old.layout(), Turn::Pick(mover), |_| 0).unwrap_or(old)
            }
            EditorMsg::Reset => self.position = self.rules.start(),
        }
    }

    /// Who moves first.
    pub fn mover(&self) -> Side {
        self.position.mover().unwrap_or(Side::South)
    }

    /// The game from here, unless it would be over at once or the typed position is wrong.
    pub fn game(&self) -> Option<Game> {
        let game = Game::from_position(self.rules, self.position).ok();
        game.filter(|game| game.outcome().is_none() && !matches!(self.typed, Some((_, Some(_)))))
    }

    /// The most seeds that a hole can be given.
    pub fn room(&self, hole: Hole) -> u8 {
        self.rules.layout().max_seeds - self.position.total_seeds() + self.position.seeds(hole)
    }

    fn set(&mut self, hole: Hole, seeds: usize) {
        let (old, seeds) = (self.position, seeds.min(self.room(hole).into()) as u8);
        let changed = |other| {
            if other == hole {
                seeds
            } else {
                old.seeds(other)
            }
        };
        self.position = old.with_seeds(changed).unwrap_or(old);
    }

    /// A row's tuzdyk moves to `pit`, if the rules allow one there.
    fn toggle_tuzdyk(&mut self, pit: Pit) {
        let plain = self.position.without_tuzdyk(pit);
        if self.position.is_tuzdyk(pit) {
            self.position = plain;
        } else if self.rules.may_claim(&plain, pit) {
            self.position = plain.with_tuzdyk(pit);
        } else {
            self.refusal = Some(PositionError::BadTuzdyk(pit));
        }
    }
}
