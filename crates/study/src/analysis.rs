//! The analysis board: a record on the table, the engine's scores, and the review.

use mancala_games::{Game, Move, Side};
use mancala_play::{Effect, Env, Go, Input, Machine, Msg, Name, TableView, Tabletop};
use mancala_protocol::{Answer, Evaluation, Failure, Line, Query, Score, Task};
use mancala_record::{NodeId, Record, Save, Step, Tree, TreeError, import};
use serde::{Deserialize, Serialize};

use crate::{Explorer, Review};

/// How long one position is searched, unless every score is proved sooner.
const MILLIS_A_POSITION: u32 = 30_000;
/// A longer wait for an answer means that the review was paused, not that the device is slow.
const LONGEST_ANSWER_MS: f64 = 1500.0;
const PLAYER_TAGS: [&str; 2] = ["South", "North"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    /// The best line, the moves and the comment.
    Moves,
    Review,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisMsg {
    GoTo(NodeId),
    /// Go to the place after this many moves of the reviewed game.
    GoToReviewed(usize),
    Tab(Tab),
    /// Show another game of the imported file, counted from 0.
    Pick(usize),
    Promote,
    /// Take out the last move and all that follows it.
    Remove,
    /// The comment as it is being typed.
    Comment(String),
    Review,
    CancelReview,
}

/// What a reload brings back of an analysis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnalysisDraft {
    record: String,
    moves: String,
    source: Option<String>,
    bottom_is_north: bool,
    tab: Tab,
}

/// A record being studied.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub explorer: Explorer,
    /// The games of an imported file, and which of them is on the board.
    pub file: (Vec<Record>, usize),
    /// The saved game that the record was made from, for its players.
    pub source: Option<Save>,
    pub bottom: Side,
    pub tab: Tab,
    /// The review, once one has begun.
    pub review: Option<Review>,
    /// What the engine has said of the current place so far.
    pub evaluation: Evaluation,
    /// Why it has stopped saying anything.
    pub failure: Option<Failure>,
    /// Why the last move could not join the record.
    pub refusal: Option<TreeError>,
    /// The comment as it is being typed, before its spaces are tidied.
    pub typed: Option<String>,
    tabletop: Tabletop,
    query: Option<Query>,
    asked_at: f64,
    review_millis: f64,
}

impl Analysis {
    /// Opens a game where it stands, with the moves that redo would bring back still to come.
    pub fn of_save(save: &Save) -> Result<Self, TreeError> {
        let mut record = Record::new(Tree::from_game(&save.whole_game())?);
        for (player, tag) in save.players.iter().zip(PLAYER_TAGS) {
            let level = player.seat.level().map(|level| format!("Level {level}"));
            record.set_tag(tag, level.as_ref().unwrap_or(&player.name));
        }
        Ok(Self::new(record, save.game.moves(), Some(save.clone())))
    }

    /// Opens the first game of a file.
    pub fn of_records(records: Vec<Record>) -> Option<Self> {
        let first = Self::new(records.first()?.clone(), &[], None);
        Some(Self {
            file: (records, 0),
            ..first
        })
    }

    /// Brings back what [`Analysis::draft`] kept.
    pub fn of_draft(draft: &AnalysisDraft) -> Option<Self> {
        let record = import(&draft.record).ok()?.pop()?;
        let mut game = record.tree.start().clone();
        game.play_text(&draft.moves).ok()?;
        let source = draft
            .source
            .as_ref()
            .and_then(|save| Save::from_json(save).ok());
        let mut analysis = Self::new(record, game.moves(), source);
        analysis.bottom = Side::BOTH[usize::from(draft.bottom_is_north)];
        analysis.tab = draft.tab;
        Some(analysis)
    }

    fn new(record: Record, moves: &[Move], source: Option<Save>) -> Self {
        let mut explorer = Explorer::new(record);
        explorer.move_to(explorer.find(moves).unwrap_or(NodeId::START));
        let mut analysis = Self {
            tabletop: Tabletop::new(explorer.game()),
            explorer,
            file: (Vec::new(), 0),
            bottom: source.as_ref().map_or(Side::South, Save::near_side),
            source,
            tab: Tab::Moves,
            review: None,
            evaluation: Evaluation::default(),
            failure: None,
            refusal: None,
            typed: None,
            query: None,
            asked_at: 0.0,
            review_millis: 0.0,
        };
        analysis.ask();
        analysis
    }

    /// The record on the board, and the place in it.
    pub fn draft(&self) -> AnalysisDraft {
        AnalysisDraft {
            record: self.explorer.record().to_string(),
            moves: Move::text(self.game().moves()),
            source: self.source.as_ref().map(Save::to_json),
            bottom_is_north: self.bottom == Side::North,
            tab: self.tab,
        }
    }

    pub fn names(&self) -> [Name; 2] {
        let tagged = |side: Side| {
            let name = self.explorer.record().tag(PLAYER_TAGS[side.index()]);
            name.map_or(Name::Side(side), |name| Name::Given(name.to_owned()))
        };
        self.source
            .as_ref()
            .map_or_else(|| Side::BOTH.map(tagged), Name::of)
    }

    pub fn edit(&mut self, msg: AnalysisMsg, env: Env) -> Vec<Effect> {
        if matches!(
            msg,
            AnalysisMsg::Promote | AnalysisMsg::Remove | AnalysisMsg::Comment(_)
        ) {
            self.tabletop.emit(Effect::Changed);
        }
        match msg {
            AnalysisMsg::GoTo(place) => self.go_to(Some(place), env),
            AnalysisMsg::GoToReviewed(count) => self.go_to_reviewed(count, env),
            AnalysisMsg::Tab(tab) => self.tab = tab,
            AnalysisMsg::Pick(index) => self.pick(index),
            AnalysisMsg::Promote => self.explorer.promote(),
            AnalysisMsg::Remove => {
                self.explorer.remove();
                self.jump();
            }
            AnalysisMsg::Comment(typed) => {
                self.explorer.comment(&typed);
                self.typed = Some(typed);
            }
            AnalysisMsg::Review => {
                // Against the computer, only the player's own mistakes are of interest.
                let side = self.source.as_ref().and_then(Save::lone_human);
                self.review = Some(Review::new(self.explorer.tree().main_game(), side));
                (self.tab, self.asked_at, self.review_millis) = (Tab::Review, env.now, 0.0);
                self.ask();
            }
            AnalysisMsg::CancelReview => {
                self.review = None;
                self.ask();
            }
        }
        self.tabletop.take_effects()
    }

    fn is_reviewing(&self) -> bool {
        self.review
            .as_ref()
            .is_some_and(|review| !review.is_complete())
    }

    /// Sets the query: the review's if one is under way, else the board's.
    fn ask(&mut self) {
        let task = Task::Analyse {
            millis: MILLIS_A_POSITION,
        };
        let board = self
            .game()
            .outcome()
            .is_none()
            .then(|| Query::new(self.game(), task));
        let review = self
            .review
            .as_ref()
            .and_then(|review| review.query(self.review_millis as u32));
        (self.query, self.failure) = (review.or(board), None);
    }

    fn take_answer(&mut self, answer: Answer, env: Env) {
        match (
            answer,
            self.review.as_mut().filter(|review| !review.is_complete()),
        ) {
            (Answer::Failed(failure), _) => (self.query, self.failure) = (None, Some(failure)),
            // A search that was paused begins again from the shallowest depth.
            (Answer::Progress(found), None) if found.depth >= self.evaluation.depth => {
                self.evaluation = found
            }
            (Answer::Progress(_), _) => {}
            (Answer::Done(found), None) => (self.query, self.evaluation) = (None, found),
            (Answer::Done(found), Some(review)) => {
                let accepted = review.accept(&found);
                let worst = review.costliest().first().map(|worst| worst.index);
                self.review.take_if(|_| !accepted);
                self.review_millis += (env.now - self.asked_at).min(LONGEST_ANSWER_MS);
                self.asked_at = env.now;
                self.ask();
                if let Some(index) =
                    worst.filter(|_| !self.is_reviewing() && self.tab == Tab::Review)
                {
                    self.go_to_reviewed(index, env);
                }
            }
        }
    }

    fn play(&mut self, mv: Move, env: Env) {
        let is_new = self.explorer.tree().child(self.explorer.at(), mv).is_none();
        let mut game = self.game().clone();
        if let Err(refusal) = self.explorer.play(mv) {
            self.refusal = Some(refusal);
        } else if self
            .tabletop
            .play(&mut game, Step::Move(mv), false, env)
            .is_ok()
        {
            self.arrive();
            is_new.then(|| self.tabletop.emit(Effect::Changed));
        }
    }

    /// A single step forward is sown seed by seed, unless the last one is still being shown.
    fn go_to(&mut self, place: Option<NodeId>, env: Env) {
        let Some(place) = place.filter(|&place| place != self.explorer.at()) else {
            return;
        };
        match self.explorer.tree().arrival(place) {
            Some((parent, mv)) if parent == self.explorer.at() && self.tabletop.is_at_rest() => {
                self.play(mv, env)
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
        self.go_to(moves.and_then(|moves| self.explorer.find(moves)), env);
    }

    fn pick(&mut self, index: usize) {
        let (records, shown) = &mut self.file;
        if let Some(record) = records.get(index).filter(|_| index != *shown).cloned() {
            records[std::mem::replace(shown, index)] = self.explorer.record().clone();
            (self.explorer, self.review) = (Explorer::new(record), None);
            self.jump();
        }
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
        let view = self
            .tabletop
            .view(self.game(), self.game().outcome().is_none(), &[]);
        let score = |line: &Line| {
            Some((
                Tabletop::pit_of(&view.position, line.first_move()?)?,
                Score::of(line),
            ))
        };
        let lines = self
            .evaluation
            .lines
            .iter()
            .filter(|_| self.tabletop.is_at_rest());
        let steps =
            Go::ALONG_THE_LINE.map(|go| (Input::Go(go), self.explorer.target(go).is_some()));
        TableView {
            names: self.names(),
            bottom: self.bottom,
            scores: lines.filter_map(score).collect(),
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
