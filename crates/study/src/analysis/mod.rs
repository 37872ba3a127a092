//! The analysis board: a saved game on the table, with its notes.

mod editing;
mod engine;

use mancala_games::{Game, Move, Side};
use mancala_play::{
    Effect, Env, Frame, Go, Input, Machine, Msg, Name, Sentence, TableView, Tabletop,
};
use mancala_protocol::{Evaluation, Failure, Query};
use mancala_record::{DataError, Mark, NodeId, Record, Save, Step};
use serde::{Deserialize, Serialize};

use crate::{Explorer, Review};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    /// The best line, the moves and the comment.
    #[default]
    Moves,
    Review,
    Tags,
}

/// Somewhere to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    /// The comment on the last move.
    Comment,
    Tag(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisMsg {
    GoTo(NodeId),
    /// Go to the place after this many moves of the reviewed game.
    GoToReviewed(usize),
    /// Play these moves of the engine's line.
    Follow(Vec<Move>),
    Tab(Tab),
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
    /// Show the review, and begin one unless the main line has had it.
    Review,
    CancelReview,
}

/// Where in a game the player is, and how they look at it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Viewpoint {
    moves: String,
    bottom_is_north: bool,
    tab: Tab,
}

impl Viewpoint {
    /// A game that was played opens where it stands, and any other at its start.
    pub fn of(save: &Save) -> Self {
        let moves = Some(save.game.moves()).filter(|_| !save.origin.is_study());
        Self::at(save, moves.unwrap_or_default())
    }

    pub fn at(save: &Save, moves: &[Move]) -> Self {
        Self {
            moves: Move::text(moves),
            bottom_is_north: save.near_side() == Side::North,
            tab: Tab::Moves,
        }
    }
}

/// A game being studied. [`Effect::Changed`] tells that [`Analysis::save`] has changed.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub explorer: Explorer,
    pub bottom: Side,
    pub tab: Tab,
    /// The review, once one has begun.
    pub review: Option<Review>,
    /// Whether the engine scores the position on the board.
    pub is_engine_on: bool,
    /// What it has said of the current place so far.
    pub evaluation: Evaluation,
    /// Why it has stopped saying anything.
    pub failure: Option<Failure>,
    /// Why the last move could not join the record.
    pub refusal: Option<DataError>,
    save: Save,
    /// The game as it was played or imported, without the steps that were taken back.
    original: Game,
    /// A text as it is being typed, before its spaces are tidied.
    typed: Option<(Field, String)>,
    tabletop: Tabletop,
    query: Option<Query>,
    asked_at: f64,
    review_millis: f64,
}

impl Analysis {
    pub fn new(save: Save, viewpoint: &Viewpoint, is_engine_on: bool) -> Result<Self, DataError> {
        let mut explorer = Explorer::new(save.record()?);
        // As far as the moves still lead.
        for letter in viewpoint.moves.chars() {
            let mv = Move::from_letter(explorer.game().position().layout(), letter);
            if !mv.is_some_and(|mv| explorer.follow(mv)) {
                break;
            }
        }
        let mut analysis = Self {
            tabletop: Tabletop::new(explorer.game()),
            explorer,
            bottom: Side::BOTH[usize::from(viewpoint.bottom_is_north)],
            tab: viewpoint.tab,
            review: Review::of_save(&save),
            is_engine_on,
            evaluation: Evaluation::default(),
            failure: None,
            refusal: None,
            original: save.game.clone(),
            save,
            typed: None,
            query: None,
            asked_at: 0.0,
            review_millis: 0.0,
        };
        analysis.ask();
        Ok(analysis)
    }

    /// The game with all that has been added to it.
    pub const fn save(&self) -> &Save {
        &self.save
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            moves: Move::text(self.game().moves()),
            bottom_is_north: self.bottom == Side::North,
            tab: self.tab,
        }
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
            return self.original.clone();
        }
        let tree = self.explorer.tree();
        tree.game_at(tree.line_end(NodeId::START))
    }

    /// The line that the position on the board lies on, to its end.
    pub fn line_on_board(&self) -> Game {
        let (main, tree) = (self.main_game(), self.explorer.tree());
        match main.moves().starts_with(self.game().moves()) {
            true => main,
            false => tree.game_at(tree.line_end(self.explorer.at())),
        }
    }

    /// The record's Result, for as long as the main line is the one that it was given for.
    pub fn result(&self) -> Option<&str> {
        let result = self.explorer.record().tag(Record::RESULT);
        result.filter(|_| self.is_original_main_line())
    }

    fn is_original_main_line(&self) -> bool {
        self.explorer.tree().main_moves() == self.original.moves()
    }

    pub fn edit(&mut self, msg: AnalysisMsg, env: Env) -> Vec<Effect> {
        match msg {
            AnalysisMsg::GoTo(place) => self.go_to(Some(place), env),
            AnalysisMsg::GoToReviewed(count) => self.go_to_reviewed(count, env),
            AnalysisMsg::Follow(moves) => self.follow(&moves, env),
            AnalysisMsg::Tab(tab) => self.tab = tab,
            AnalysisMsg::Promote => self.promote(),
            AnalysisMsg::Remove => self.remove(),
            AnalysisMsg::Unremove => self.unremove(),
            AnalysisMsg::RestorePlayed => self.restore_played(),
            AnalysisMsg::Typed(field, text) => self.type_in(field, text),
            AnalysisMsg::Mark(mark) => self.toggle_mark(mark),
            AnalysisMsg::Engine(on) => {
                self.is_engine_on = on;
                self.arrive();
            }
            AnalysisMsg::Review => self.show_review(env),
            AnalysisMsg::CancelReview => {
                self.review = Review::of_save(&self.save);
                self.ask();
            }
        }
        self.tabletop.take_effects()
    }

    /// Returns whether the move was played.
    fn play(&mut self, mv: Move, env: Env) -> bool {
        let is_new = self.explorer.tree().child(self.explorer.at(), mv).is_none();
        let mut game = self.game().clone();
        if let Err(refusal) = self.explorer.play(mv) {
            self.refusal = Some(refusal.into());
            return false;
        }
        let shown = self.tabletop.play(&mut game, Step::Move(mv), false, env);
        self.arrive();
        if is_new {
            self.keep();
        }
        shown.is_ok()
    }

    /// Only the last of the moves is sown seed by seed.
    fn follow(&mut self, moves: &[Move], env: Env) {
        for &mv in moves {
            self.tabletop = Tabletop::new(self.explorer.game());
            if !self.play(mv, env) {
                break;
            }
        }
        self.keep();
    }

    /// A single step forward is sown seed by seed, unless the last one is still being shown.
    fn go_to(&mut self, place: Option<NodeId>, env: Env) {
        let Some(place) = place.filter(|&place| place != self.explorer.at()) else {
            return;
        };
        match self.explorer.tree().arrival(place) {
            Some((parent, mv)) if parent == self.explorer.at() && self.tabletop.is_at_rest() => {
                self.play(mv, env);
            }
            _ => {
                self.explorer.move_to(place);
                self.jump();
            }
        }
    }

    fn go_to_reviewed(&mut self, count: usize, env: Env) {
        let moves = self
            .review
            .as_ref()
            .and_then(|review| review.game().moves().get(..count));
        let place = moves.and_then(|moves| self.explorer.tree().find(moves));
        self.go_to(place, env);
    }

    fn jump(&mut self) {
        self.tabletop.jump(self.explorer.game(), self.bottom);
        self.arrive();
    }

    fn arrive(&mut self) {
        (self.typed, self.refusal, self.evaluation) = (None, None, Evaluation::default());
        if !self.is_reviewing() {
            self.ask();
        }
    }
}

impl Machine for Analysis {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.tabletop.advance(env);
        match msg {
            Msg::Input(Input::Go(go)) => self.go_to(self.explorer.target(go), env),
            Msg::Input(Input::Undo) => self.go_to(self.explorer.target(Go::Back), env),
            Msg::Input(Input::Redo) => self.go_to(self.explorer.target(Go::Forward), env),
            Msg::Input(Input::Flip) => self.bottom = self.bottom.opponent(),
            Msg::Input(Input::Retry) => self.ask(),
            Msg::Input(input) => {
                let open = self.game().outcome().is_none();
                if let Some(mv) = self.tabletop.input(input, self.explorer.game(), open, env) {
                    self.play(mv, env);
                }
            }
            Msg::Answer(query, answer) if self.query.as_ref() == Some(&query) => {
                self.take_answer(answer, env)
            }
            Msg::Answer(..) | Msg::Tick => {}
        }
        self.tabletop.take_effects()
    }

    fn game(&self) -> &Game {
        self.explorer.game()
    }

    fn view(&self, _: Env) -> TableView {
        // Moves can be tried after a resignation, but it is nobody's turn.
        let is_end =
            self.original.ended_by().is_some() && self.original.moves() == self.game().moves();
        let outcome = self.original.outcome().filter(|_| is_end);
        let ending =
            outcome.map(|outcome| vec![Sentence::Verdict(outcome), Sentence::Ends(outcome)]);
        let open = self.game().outcome().is_none();
        let mut view = (self.tabletop).view(self.game(), open, &ending.unwrap_or_default());
        for (side, edge) in Side::BOTH.into_iter().zip(&mut view.edges) {
            edge.level = self.save.seat(side).level();
            edge.active &= !is_end;
        }
        let pit = |(mv, score)| Some((Tabletop::pit_of(&view.position, mv)?, score));
        let steps =
            Go::ALONG_THE_LINE.map(|go| (Input::Go(go), self.explorer.target(go).is_some()));
        // Beside scores, a "+6" would be read as one.
        let frame = Frame {
            reward: None,
            ..view.frame.clone()
        };
        TableView {
            frame,
            sun: Some(self.save.player_one),
            names: self.names(),
            bottom: self.bottom,
            scores: self.scores().filter_map(pit).collect(),
            lettered: true,
            tools: [&steps[..], &[(Input::Flip, true)]].concat(),
            ..view
        }
    }

    fn next_tick(&self) -> Option<f64> {
        self.tabletop.animation().next_change()
    }

    fn query(&self) -> Option<&Query> {
        self.query.as_ref()
    }
}
