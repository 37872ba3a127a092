//! Setting up a board.

use mancala_record::Seat;
use mancala_rules::{
    Game, Hole, Mark, Pit, Position, PositionError, Preset, Rules, Side, Turn, Variant,
};

/// How many changes can be undone.
const MOST_UNDOS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Add,
    Remove,
    Empty,
    /// Puts this mark on a pit, or takes it off.
    Mark(Mark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorMsg {
    Brush(Brush),
    Tap(Pit),
    /// Put this many seeds in a hole that is not a pit, or as many as there is room for.
    Fill(Hole, usize),
    /// Put a mark on such a hole, or take it off.
    Mark(Hole, Mark),
    /// Choose who moves first.
    Mover(Side),
    /// Have both choose at once, in a game that opens so.
    BothMove,
    Preset(Preset),
    /// An option and its value, in notation.
    Option(&'static str, &'static str),
    Opponent(Seat),
    Typed(String),
    Clear,
    Reset,
    /// Take back the last change of the rules or the position.
    Undo,
}

/// A field whose keystrokes undo takes back together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TextField {
    Position,
    Count(Hole),
}

impl TextField {
    const fn of(msg: &EditorMsg) -> Option<Self> {
        match msg {
            EditorMsg::Typed(_) => Some(Self::Position),
            EditorMsg::Fill(hole, _) => Some(Self::Count(*hole)),
            _ => None,
        }
    }
}

/// A board being set up. It always holds a valid position, with a player to pick a pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    rules: Rules,
    position: Position,
    opponent: Seat,
    brush: Brush,
    /// The position as it is being typed, and what is wrong with it so far.
    typed: Option<(String, Option<PositionError>)>,
    /// Why the last tap has done nothing.
    refusal: Option<PositionError>,
    /// What undo brings back, the latest last.
    earlier: Vec<(Rules, Position)>,
    /// The field that made the latest change, for as long as typing goes on in it.
    typing_in: Option<TextField>,
}

impl Editor {
    /// Starts from the seeds of `position`, or from the usual start if that is a finished one.
    pub fn new(rules: Rules, position: Position, opponent: Seat) -> Self {
        let position = match position.mover() {
            Some(mover) => position.with_turn(Turn::Pick(mover)),
            None => rules.start(),
        };
        Self {
            rules,
            position,
            opponent,
            brush: Brush::Add,
            typed: None,
            refusal: None,
            earlier: Vec::new(),
            typing_in: None,
        }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    /// Who plays against the side that moves first.
    pub const fn opponent(&self) -> Seat {
        self.opponent
    }

    pub const fn brush(&self) -> Brush {
        self.brush
    }

    /// What the position's text field holds.
    pub fn position_text(&self) -> String {
        match &self.typed {
            Some((text, _)) => text.clone(),
            None => self.position.to_string(),
        }
    }

    /// What is wrong with the typed position, or why the last tap has done nothing.
    pub fn error(&self) -> Option<&PositionError> {
        self.typing_error().or(self.refusal.as_ref())
    }

    pub const fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Who moves first.
    pub fn mover(&self) -> Side {
        self.position.mover().unwrap_or(Side::South)
    }

    pub fn opens_together(&self) -> bool {
        self.rules.hides_choice(&self.position)
    }

    /// The brushes that the game has a use for.
    pub fn brushes(&self) -> Vec<Brush> {
        let mut brushes = vec![Brush::Add, Brush::Remove, Brush::Empty];
        let start = self.rules.start();
        for &mark in start.layout().marks {
            let mut pits = start.layout().pits();
            if pits.any(|pit| self.rules.may_mark(&start, pit.into(), mark)) {
                brushes.push(Brush::Mark(mark));
            }
        }
        brushes
    }

    /// The holes besides the pits that the game has a use for, each with the marks that it can have.
    pub fn other_holes(&self) -> Vec<(Hole, Vec<Mark>)> {
        let start = self.rules.start();
        let mut holes = Vec::new();
        for hole in start.layout().holes().filter(|hole| hole.pit().is_none()) {
            if can_hold_seeds(self.rules, hole) {
                let mut marks = start.layout().marks.to_vec();
                marks.retain(|&mark| self.rules.may_mark(&start, hole, mark));
                holes.push((hole, marks));
            }
        }
        holes
    }

    /// The game from here, unless it would be over at once or the typed position is wrong.
    pub fn game(&self) -> Option<Game> {
        if self.typing_error().is_some() {
            return None;
        }
        let game = Game::from_position(self.rules, self.position).ok()?;
        game.outcome().is_none().then_some(game)
    }

    /// The most seeds that a hole can be given.
    pub fn room(&self, hole: Hole) -> u8 {
        let free = self
            .rules
            .layout()
            .max_seeds
            .saturating_sub(self.position.total_seeds());
        free + self.position.seeds(hole)
    }

    pub fn update(&mut self, msg: EditorMsg) {
        let before = (self.rules, self.position);
        let field = TextField::of(&msg);
        if field != self.typing_in {
            self.typing_in = None;
        }
        let is_undo = msg == EditorMsg::Undo;
        self.apply(msg);

        let has_changed = (self.rules, self.position) != before;
        if has_changed && !is_undo && self.typing_in.is_none() {
            self.remember(before);
            self.typing_in = field;
        }
        if !self.brushes().contains(&self.brush) {
            self.brush = Brush::Add;
        }
    }

    fn apply(&mut self, msg: EditorMsg) {
        self.typed = None;
        self.refusal = None;
        match msg {
            EditorMsg::Brush(brush) => self.brush = brush,
            EditorMsg::Tap(pit) => self.tap(pit),
            EditorMsg::Fill(hole, seeds) => self.set_seeds(hole, seeds),
            EditorMsg::Mark(hole, mark) => self.toggle_mark(hole, mark),
            EditorMsg::Mover(side) => self.set_mover(side),
            EditorMsg::BothMove => self.let_both_move(),
            EditorMsg::Preset(preset) => self.choose_game(preset),
            EditorMsg::Option(name, value) => self.set_option(name, value),
            EditorMsg::Opponent(seat) => self.opponent = seat,
            EditorMsg::Typed(text) => self.type_position(text),
            EditorMsg::Clear => self.clear(),
            EditorMsg::Reset => self.position = self.rules.start(),
            EditorMsg::Undo => self.undo(),
        }
    }

    fn remember(&mut self, board: (Rules, Position)) {
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(board);
    }

    fn undo(&mut self) {
        if let Some((rules, position)) = self.earlier.pop() {
            self.rules = rules;
            self.position = position;
        }
    }

    fn typing_error(&self) -> Option<&PositionError> {
        let (_, error) = self.typed.as_ref()?;
        error.as_ref()
    }

    fn type_position(&mut self, text: String) {
        let parsed = self.rules.parse_position(&text);
        if let Ok(position) = parsed {
            let mover = position.mover().unwrap_or(Side::South);
            self.position = position.with_turn(Turn::Pick(mover));
        }
        self.typed = Some((text, parsed.err()));
    }

    fn choose_game(&mut self, preset: Preset) {
        self.change_rules(preset.rules());
    }

    fn set_option(&mut self, name: &str, value: &str) {
        self.change_rules(self.rules.with(name, value).unwrap_or(self.rules));
    }

    /// The seeds stay if they fit the new rules and their board.
    fn change_rules(&mut self, rules: Rules) {
        let has_same_rows = rules.layout().columns == self.rules.layout().columns;
        self.position = match rules.parse_position(&self.position.to_string()) {
            Ok(same_seeds) if has_same_rows => same_seeds,
            _ => rules.start(),
        };
        self.rules = rules;
    }

    fn clear(&mut self) {
        let turn = Turn::Pick(self.mover());
        if let Ok(empty) = Position::new(self.position.layout(), turn, |_| 0) {
            self.position = empty;
        }
    }

    fn tap(&mut self, pit: Pit) {
        let hole = Hole::Pit(pit);
        let seeds = usize::from(self.position.pit(pit));
        match self.brush {
            Brush::Add => self.set_seeds(hole, seeds + 1),
            Brush::Remove => self.set_seeds(hole, seeds.saturating_sub(1)),
            Brush::Empty => self.set_seeds(hole, 0),
            Brush::Mark(mark) => self.toggle_mark(hole, mark),
        }
    }

    fn set_mover(&mut self, side: Side) {
        if self.opens_together() {
            self.position = self.position.afresh();
        }
        self.position = self.position.with_turn(Turn::Pick(side));
    }

    fn let_both_move(&mut self) {
        let start = self.rules.start();
        if let Ok(position) = start.with_seeds(|hole| self.position.seeds(hole)) {
            self.position = position;
        }
    }

    fn set_seeds(&mut self, hole: Hole, wanted: usize) {
        // Seeds in a hand, or a blocked pit, belong to the seeds as they were.
        let old = if self.opens_together() {
            self.position
        } else {
            self.position.afresh()
        };
        let seeds = wanted.min(self.room(hole).into()) as u8;
        let seeds_in = |other| {
            if other == hole {
                seeds
            } else {
                old.seeds(other)
            }
        };
        let Ok(position) = old.with_seeds(seeds_in) else {
            return;
        };
        // Both hands cannot open if one has nothing to pick up.
        if position.has_empty_row() {
            self.take_if_allowed(position.afresh());
        } else {
            self.take_if_allowed(position);
        }
    }

    fn take_if_allowed(&mut self, position: Position) {
        match self.rules.allows_position(&position) {
            Ok(()) => self.position = position,
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// A row's mark moves to `hole`, if the rules allow one there.
    fn toggle_mark(&mut self, hole: Hole, mark: Mark) {
        let mut plain = self.position.without_mark(hole, mark);
        if let Hole::Pit(pit) = hole {
            for other in plain.layout().pits_of(pit.side()) {
                plain = plain.without_mark(other.into(), mark);
            }
        }
        if self.position.has_mark(hole, mark) {
            self.position = plain;
        } else if self.rules.may_mark(&plain, hole, mark) {
            self.take_if_allowed(plain.with_mark(hole, mark));
        } else {
            self.refusal = Some(PositionError::BadMark(hole, mark));
        }
    }
}

/// A game may leave a hole of its board unused.
pub(crate) fn can_hold_seeds(rules: Rules, hole: Hole) -> bool {
    let with_one = rules.start().with_seeds(|other| u8::from(other == hole));
    with_one.is_ok_and(|position| rules.allows_position(&position).is_ok())
}
