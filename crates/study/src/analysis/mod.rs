//! The analysis board: a saved game on the table, with its notes.

mod editing;
mod engine;
mod viewpoint;

use mancala_play::{
    Effect, Env, Go, Input, Machine, Msg, Name, Playback, PlayedBy, Sentence, TableState,
    TableView, Tool,
};
use mancala_protocol::{Evaluation, Failure, Query};
use mancala_record::{DataError, Mark, NodeId, Record, Save, Step};
use mancala_rules::{Game, Move, Outcome, Side};

pub use self::editing::Field;
use self::engine::ReviewTimer;
pub use self::viewpoint::{Tab, Viewpoint};
use crate::{Cursor, Review};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisMsg {
    GoTo(NodeId),
    /// Go to the place after this many moves of the reviewed game.
    GoToReviewed(usize),
    /// Play these moves of the engine's line.
    Follow(Vec<Move>),
    Tab(Tab),
    /// Move the variation on the board up towards the main line.
    Promote,
    /// Take out the last move and all that follows it.
    Remove,
    /// Put back what was taken out last.
    Unremove,
    /// Make the game that was played the main line again.
    RestorePlayed,
    Typed(Field, String),
    /// Give the last move this mark, or take it away again.
    Mark(Mark),
    /// Switch the scores on or off.
    Engine(bool),
    /// Search on, once the usual time is up.
    ThinkLonger,
    /// Show the review, and begin one unless the main line has had it.
    Review,
    CancelReview,
}

/// A game being studied. [`Effect::Changed`] tells that [`Analysis::save`] has changed.
#[derive(Clone, Debug)]
pub struct Analysis {
    save: Save,
    cursor: Cursor,
    table: TableState,
    bottom: Side,
    tab: Tab,
    /// A text as it is being typed, before its spaces are tidied.
    typed: Option<(Field, String)>,
    refusal: Option<DataError>,
    is_engine_on: bool,
    query: Option<Query>,
    evaluation: Evaluation,
    failure: Option<Failure>,
    review: Option<Review>,
    review_timer: ReviewTimer,
}

impl Analysis {
    pub fn new(save: Save, viewpoint: &Viewpoint, is_engine_on: bool) -> Result<Self, DataError> {
        let mut cursor = Cursor::new(save.record()?);
        cursor.follow_text(viewpoint.moves());
        let mut analysis = Self {
            table: TableState::new(cursor.game()),
            review: Review::of_save(&save),
            save,
            cursor,
            bottom: viewpoint.bottom(),
            tab: viewpoint.tab(),
            typed: None,
            refusal: None,
            is_engine_on,
            query: None,
            evaluation: Evaluation::default(),
            failure: None,
            review_timer: ReviewTimer::default(),
        };
        analysis.renew_query();
        Ok(analysis)
    }

    /// The game with all that has been added to it.
    pub const fn save(&self) -> &Save {
        &self.save
    }

    /// The record, and the place in it that is on the board.
    pub const fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The side at the bottom of the board.
    pub const fn bottom(&self) -> Side {
        self.bottom
    }

    pub const fn tab(&self) -> Tab {
        self.tab
    }

    /// Why the last move could not join the record.
    pub const fn refusal(&self) -> Option<&DataError> {
        self.refusal.as_ref()
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::new(self.game().moves(), self.bottom, self.tab)
    }

    pub fn names(&self) -> [Name; 2] {
        let mut names = Name::of(&self.save);
        for side in Side::BOTH {
            if let Some(name) = self.save.notes.tag(Record::player_tag(side)) {
                names[side.index()] = Name::Given(name.to_owned());
            }
        }
        names
    }

    /// The main line, with the players' end if it is still the line that they ended.
    pub fn main_game(&self) -> Game {
        if self.is_original_main_line() {
            return self.original_game().clone();
        }
        self.game_to_end_from(NodeId::START)
    }

    /// The line that the position on the board lies on, to its end.
    pub fn line_on_board(&self) -> Game {
        let main = self.main_game();
        if main.moves().starts_with(self.game().moves()) {
            return main;
        }
        self.game_to_end_from(self.cursor.at())
    }

    /// The record's Result, for as long as the main line is the one that it was given for.
    pub fn result(&self) -> Option<&str> {
        if !self.is_original_main_line() {
            return None;
        }
        self.cursor.record().tag(Record::RESULT)
    }

    pub fn edit(&mut self, msg: AnalysisMsg, env: Env) -> Vec<Effect> {
        match msg {
            AnalysisMsg::GoTo(place) => self.go_to(place, env),
            AnalysisMsg::GoToReviewed(count) => self.go_to_reviewed(count, env),
            AnalysisMsg::Follow(moves) => self.follow(&moves, env),
            AnalysisMsg::Tab(tab) => self.tab = tab,
            AnalysisMsg::Promote => self.promote(),
            AnalysisMsg::Remove => self.remove(),
            AnalysisMsg::Unremove => self.undo_removal(),
            AnalysisMsg::RestorePlayed => self.restore_played(),
            AnalysisMsg::Typed(field, text) => self.type_in(field, text),
            AnalysisMsg::Mark(mark) => self.toggle_mark(mark),
            AnalysisMsg::Engine(is_on) => {
                self.is_engine_on = is_on;
                self.begin_at_place();
            }
            AnalysisMsg::Review => self.show_review(env),
            AnalysisMsg::CancelReview => self.cancel_review(),
            AnalysisMsg::ThinkLonger => self.think_longer(),
        }
        self.table.take_effects()
    }

    /// The game as it was played or imported, without the steps that were taken back.
    const fn original_game(&self) -> &Game {
        &self.save.game
    }

    fn is_original_main_line(&self) -> bool {
        self.cursor.tree().main_moves() == self.original_game().moves()
    }

    fn game_to_end_from(&self, place: NodeId) -> Game {
        let tree = self.cursor.tree();
        tree.game_at(tree.line_end(place))
    }

    /// The outcome, if the board shows the place where the players resigned or agreed to stop.
    fn players_end_on_board(&self) -> Option<Outcome> {
        let original = self.original_game();
        if original.ended_by().is_none() || original.moves() != self.game().moves() {
            return None;
        }
        original.outcome()
    }

    fn takes_moves(&self) -> bool {
        self.game().outcome().is_none()
    }

    fn input(&mut self, input: Input, env: Env) {
        match input {
            Input::Go(go) => self.step(go, env),
            Input::Undo => self.step(Go::Back, env),
            Input::Redo => self.step(Go::Forward, env),
            Input::Flip => self.bottom = self.bottom.opponent(),
            Input::Retry => self.renew_query(),
            _ => {
                let is_open = self.takes_moves();
                if let Some(mv) = self.table.input(input, self.cursor.game(), is_open, env) {
                    self.play(mv, env);
                }
            }
        }
    }

    /// Returns whether the move was played.
    fn play(&mut self, mv: Move, env: Env) -> bool {
        let is_new = self.cursor.tree().child(self.cursor.at(), mv).is_none();
        let mut shown_game = self.game().clone();
        if let Err(refusal) = self.cursor.play(mv) {
            self.refusal = Some(refusal.into());
            return false;
        }
        let step = Step::Move(mv);
        let shown = self
            .table
            .play(&mut shown_game, step, PlayedBy::Viewer, env);
        self.begin_at_place();
        if is_new {
            self.save_notes();
        }
        shown.is_ok()
    }

    /// Only the last of the moves is sown seed by seed.
    fn follow(&mut self, moves: &[Move], env: Env) {
        for &mv in moves {
            self.table = TableState::new(self.cursor.game());
            if !self.play(mv, env) {
                break;
            }
        }
        self.save_notes();
    }

    fn step(&mut self, go: Go, env: Env) {
        if let Some(place) = self.cursor.target(go) {
            self.go_to(place, env);
        }
    }

    /// A single step forward is sown seed by seed, unless the last one is still being shown.
    fn go_to(&mut self, place: NodeId, env: Env) {
        let here = self.cursor.at();
        if place == here {
            return;
        }
        if let Some((parent, mv)) = self.cursor.tree().arrival(place)
            && parent == here
            && self.table.is_at_rest()
        {
            self.play(mv, env);
        } else {
            self.cursor.move_to(place);
            self.show_at_once();
        }
    }

    fn show_at_once(&mut self) {
        self.table.jump(self.cursor.game(), self.bottom);
        self.begin_at_place();
    }

    /// Drops what belonged to the last place, and asks the engine about this one.
    fn begin_at_place(&mut self) {
        self.typed = None;
        self.refusal = None;
        self.evaluation = Evaluation::default();
        if !self.is_reviewing() {
            self.renew_query();
        }
    }

    fn tools(&self) -> Vec<Tool> {
        let mut tools = Vec::new();
        for go in Go::ALONG_THE_LINE {
            let leads_somewhere = self.cursor.target(go).is_some();
            tools.push(Tool::new(Input::Go(go), leads_somewhere));
        }
        tools.push(Tool::new(Input::Flip, true));
        tools
    }
}

impl Machine for Analysis {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.table.advance(env);
        match msg {
            Msg::Input(input) => self.input(input, env),
            Msg::Answer(query, answer) => self.take_answer(&query, answer, env),
            Msg::Tick => {}
        }
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        self.cursor.game()
    }

    fn view(&self, env: Env) -> TableView {
        let players_end = self.players_end_on_board();
        let ending = match players_end {
            Some(outcome) => vec![Sentence::Verdict(outcome), Sentence::Ends(outcome)],
            None => Vec::new(),
        };
        let mut view = self.table.view(self.game(), self.takes_moves(), &ending);
        for side in Side::BOTH {
            let edge = &mut view.edges[side.index()];
            edge.level = self.save.seat(side).level();
            // Moves can be tried after a resignation, but it is nobody's turn.
            if players_end.is_some() {
                edge.active = false;
            }
        }
        for (mv, score) in self.scores() {
            if let Some(pit) = TableState::pit_of(&view.position, mv) {
                view.scores.push((pit, score));
            }
        }
        // Beside scores, a "+6" would be read as one.
        view.frame.reward = None;
        TableView {
            is_clear: env.aids[0].large_and_clear,
            sun: Some(self.save.player_one),
            names: self.names(),
            bottom: self.bottom,
            lettered: true,
            is_rated: true,
            tools: self.tools(),
            arrows_step: true,
            ..view
        }
    }

    fn playback(&self) -> &Playback {
        self.table.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        self.table.animation().next_change()
    }

    fn query(&self) -> Option<&Query> {
        self.query.as_ref()
    }
}
