//! Entering a board that lies in front of the player, a count at a time. The player is South.

mod draft;
mod filling;
mod typed;

use mancala_rules::{
    Game, Holds, Hole, Mark, Pit, Position, PositionError, Rules, Side, Turn, Variant,
};

pub use self::draft::EntryDraft;
use crate::editor::can_hold_seeds;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryMsg {
    /// Give the current hole this count, and go to the next.
    Count(u8),
    /// Add this to the count that follows.
    Carry(u8),
    GoTo(Pit),
    Previous,
    Next,
    /// Put this mark on the current hole, or take it off.
    Mark(Mark),
    Mover(Side),
    Rules(Rules),
    /// An option and its value, in notation.
    Option(&'static str, &'static str),
    /// Counts in the order of the holes, or a position in notation.
    Typed(String),
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryError {
    Position(PositionError),
    /// A text has more counts than the board has holes, which are so many.
    TooManyCounts(usize),
    /// A text could mean more than one board.
    Unclear,
}

impl From<PositionError> for EntryError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardEntry {
    rules: Rules,
    /// Round the board as it is sown, each with its count once that has been given.
    holes: Vec<(Hole, Option<u8>)>,
    /// It gives the marks and the turn.
    base: Position,
    /// Whether a hole without a count has the seeds of `base`, and is not empty.
    is_correcting: bool,
    /// Whether the player has said who moves. If not, a whole new board is their own move.
    is_mover_chosen: bool,
    /// The board that was there when typing began. Typed counts keep its marks.
    typed_over: Option<Position>,
    /// The index of the current hole. After the last one there is none.
    at: usize,
    carried: u8,
    text: String,
    error: Option<EntryError>,
    /// What was entered under other rules, until it is edited. All of it comes back with them.
    set_aside: Option<EntryDraft>,
}

impl BoardEntry {
    /// It shows the usual start until the first count is given.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            holes: holes_in_order(rules).map(|hole| (hole, None)).collect(),
            base: rules.start(),
            is_correcting: false,
            is_mover_chosen: false,
            typed_over: None,
            at: 0,
            carried: 0,
            text: String::new(),
            error: None,
            set_aside: None,
        }
    }

    /// One in which a position has been entered.
    pub fn of_position(rules: Rules, position: Position) -> Self {
        Self {
            base: position,
            is_correcting: position != rules.start(),
            ..Self::new(rules)
        }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self) -> Position {
        self.filled().unwrap_or(self.base)
    }

    /// The game from here, unless it would be over at once or the typed text is wrong.
    pub fn game(&self) -> Option<Game> {
        if self.text_error().is_some() {
            return None;
        }
        let game = Game::from_position(self.rules, self.position()).ok()?;
        game.outcome().is_none().then_some(game)
    }

    /// The hole that the next count is for.
    pub fn current(&self) -> Option<Hole> {
        Some(self.holes.get(self.at)?.0)
    }

    pub const fn can_go_back(&self) -> bool {
        self.at > 0 || self.carried > 0
    }

    pub const fn carried(&self) -> u8 {
        self.carried
    }

    /// What has been typed, or else the keypad's counts, so that typing goes on from them.
    pub fn text(&self) -> String {
        if !self.text.is_empty() || self.is_correcting {
            return self.text.clone();
        }
        let counts = self.holes.iter().map_while(|&(_, count)| count);
        counts.map(|count| format!("{count} ")).collect()
    }

    /// Why the text was not taken.
    pub fn text_error(&self) -> Option<&EntryError> {
        if self.text.is_empty() {
            return None;
        }
        self.error()
    }

    /// Whether a typed board would replace nothing that was entered in another way.
    pub fn is_open_to_typing(&self) -> bool {
        let is_untouched = !self.has_counts() && !self.is_correcting && self.carried == 0;
        is_untouched || !self.text.is_empty()
    }

    /// Why the last count or text was not taken.
    pub const fn error(&self) -> Option<&EntryError> {
        self.error.as_ref()
    }

    /// The marks that the current hole could have.
    pub fn marks(&self) -> Vec<Mark> {
        let start = self.rules.start();
        let Some(hole) = self.current() else {
            return Vec::new();
        };
        let mut marks = start.layout().marks.to_vec();
        marks.retain(|&mark| {
            let plain = start.without_mark(hole, mark);
            mark.letter.is_some() && self.rules.may_mark(&plain, hole, mark)
        });
        marks
    }

    /// Whether the current hole has a mark, or will once it has seeds.
    pub fn has_mark(&self, mark: Mark) -> bool {
        self.current()
            .is_some_and(|hole| self.base.has_mark(hole, mark))
    }

    /// Whether every hole has its seeds, so that the total has to be right.
    pub fn is_whole(&self) -> bool {
        self.keeps_base() || self.is_mirrored() || self.current().is_none()
    }

    /// Whether both players begin at once, so that it is neither's turn.
    pub fn opens_together(&self) -> bool {
        self.rules.hides_choice(&self.position())
    }

    pub fn is_opponents_move(&self) -> bool {
        self.position().mover() == Some(Side::North) && !self.opens_together()
    }

    /// What cannot be done leaves all as it was.
    pub fn update(&mut self, msg: EntryMsg) {
        let was_refused = self.text_error().is_some();
        let text = self.text.clone();
        let is_setting = matches!(
            msg,
            EntryMsg::Rules(_) | EntryMsg::Option(..) | EntryMsg::Mover(_)
        );
        self.try_to_apply(msg);
        // It may be right for the new rules, and if not it stays to be put right.
        if is_setting && was_refused {
            self.try_to_apply(EntryMsg::Typed(text));
        }
    }

    fn try_to_apply(&mut self, msg: EntryMsg) {
        let mut changed = Self {
            text: String::new(),
            error: None,
            ..self.clone()
        };
        let text = match &msg {
            EntryMsg::Typed(text) => text.clone(),
            _ => String::new(),
        };
        let applied = changed.apply(msg).and_then(|()| Ok(changed.filled()?));
        match applied {
            Ok(_) => *self = changed,
            Err(error) => {
                self.error = Some(error);
                self.carried = 0;
            }
        }
        self.text = text;
    }

    fn apply(&mut self, msg: EntryMsg) -> Result<(), EntryError> {
        let carried = std::mem::take(&mut self.carried);
        let typed_over = self.typed_over.take();
        if self.is_edited_by(&msg) {
            self.set_aside = None;
        }
        match msg {
            EntryMsg::Count(count) => self.give(carried.saturating_add(count)),
            EntryMsg::Carry(more) => self.carried = carried.saturating_add(more),
            EntryMsg::GoTo(pit) => {
                let mut holes = self.holes.iter();
                let index = holes.position(|&(hole, _)| hole == pit.into());
                self.go_to(index.unwrap_or(self.at));
            }
            EntryMsg::Previous if carried > 0 => {}
            EntryMsg::Previous => self.go_to(self.at.saturating_sub(1)),
            EntryMsg::Next => self.go_to(self.at + 1),
            EntryMsg::Mark(mark) => self.toggle_mark(mark)?,
            EntryMsg::Mover(side) => {
                self.base = self.base.with_turn(Turn::Pick(side));
                self.is_mover_chosen = true;
            }
            EntryMsg::Rules(rules) => self.change_rules(rules),
            EntryMsg::Option(name, value) => {
                self.change_rules(self.rules.with(name, value).unwrap_or(self.rules));
            }
            EntryMsg::Typed(text) => self.read(&text, typed_over.unwrap_or(self.marked_board()))?,
            EntryMsg::Clear => *self = Self::new(self.rules),
        }
        Ok(())
    }

    fn is_edited_by(&self, msg: &EntryMsg) -> bool {
        match msg {
            EntryMsg::Count(_) | EntryMsg::Mark(_) => true,
            EntryMsg::Mover(_) => self.has_entered_board(),
            _ => false,
        }
    }

    /// Whether it shows more than the start that it opened with.
    fn has_entered_board(&self) -> bool {
        let start = self.rules.start();
        let differs = |&(hole, _): &(Hole, Option<u8>)| self.base.seeds(hole) != start.seeds(hole);
        self.has_counts() || self.holes.iter().any(differs)
    }

    fn has_counts(&self) -> bool {
        self.holes.iter().any(|(_, count)| count.is_some())
    }

    fn keeps_base(&self) -> bool {
        self.is_correcting || !self.has_counts()
    }

    /// A house that has yet to get its seeds is not in the position.
    fn marked_board(&self) -> Position {
        if self.is_whole() {
            return self.position();
        }
        self.base
    }

    fn mover_of_new_board(&self) -> Side {
        match self.base.mover() {
            Some(side) if self.is_mover_chosen => side,
            _ => Side::South,
        }
    }

    fn count_of(&self, hole: Hole) -> Option<u8> {
        self.holes.iter().find(|(other, _)| *other == hole)?.1
    }

    fn give(&mut self, count: u8) {
        let Some((hole, given)) = self.holes.get_mut(self.at) else {
            return;
        };
        *given = Some(count);
        for mark in self.base.marks_on(*hole) {
            if mark.holds == Holds::Nothing && count > 0 {
                self.base = self.base.without_mark(*hole, mark);
            }
        }
        self.at += 1;
        if self.holes.iter().all(|(_, count)| count.is_some()) {
            self.base = self.base.with_turn(Turn::Pick(self.mover_of_new_board()));
        }
    }

    /// Whoever skips a hole of a whole board wants its other seeds to stay.
    fn go_to(&mut self, index: usize) {
        let is_in_other_row = index > self.rules.layout().columns.into();
        let keeps_seeds = !self.has_counts() || (self.is_mirrored() && is_in_other_row);
        if keeps_seeds && index > 0 {
            self.base = self.position();
            self.is_correcting = true;
        }
        self.at = index.min(self.holes.len());
    }

    fn toggle_mark(&mut self, mark: Mark) -> Result<(), PositionError> {
        let Some(hole) = self.current() else {
            return Ok(());
        };
        if self.has_mark(mark) {
            self.base = self.base.without_mark(hole, mark);
        } else if mark.holds != Holds::Nothing {
            self.base = self.base.with_mark(hole, mark);
        } else if self.rules.may_mark(&self.position(), hole, mark) {
            self.base = self.base.with_mark(hole, mark);
            self.give(0);
        } else {
            return Err(PositionError::BadMark(hole, mark));
        }
        Ok(())
    }

    /// An empty one. A choice of who moves stays.
    fn cleared_for(&self, rules: Rules) -> Self {
        let turn = Turn::Pick(self.mover_of_new_board());
        Self {
            base: rules.start().with_turn(turn),
            is_mover_chosen: self.is_mover_chosen,
            ..Self::new(rules)
        }
    }

    /// What has been entered stays if it fits the new rules and their board.
    fn change_rules(&mut self, rules: Rules) {
        let mut entered = self.set_aside.take();
        if entered.is_none() && self.has_entered_board() {
            entered = Some(self.draft());
        }
        let fitted = entered.as_ref().and_then(|draft| draft.entry_for(rules));
        *self = fitted.unwrap_or_else(|| self.cleared_for(rules));
        self.set_aside = entered.filter(|draft| draft.rules() != Some(rules));
    }
}

fn holes_in_order(rules: Rules) -> impl Iterator<Item = Hole> {
    let layout = rules.layout();
    Side::BOTH.into_iter().flat_map(move |side| {
        let is_used = move |&hole: &Hole| {
            layout.holes().any(|other| other == hole) && can_hold_seeds(rules, hole)
        };
        let others = [
            Hole::SharedEnd(side),
            Hole::Store(side),
            Hole::Reserve(side),
        ];
        let pits = layout.pits_of(side).map(Hole::Pit);
        pits.chain(others.into_iter().filter(is_used))
    })
}
