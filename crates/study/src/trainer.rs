//! Judges a player's tries at a lesson's step or a puzzle.

use mancala_explain::{Explanation, Idea, punishment, why_good};
use mancala_play::{
    Effect, Env, Input, LocalResult, Machine, Msg, Name, Playback, PlayedBy, Sound, TableState,
    TableView,
};
use mancala_record::Step;
use mancala_rules::{Game, Move, Side, Variant};

use crate::Exercise;

/// How long a wrong move stays on the board, and how long the opponent seems to think.
const MISS_MS: f64 = 900.0;
const REPLY_MS: f64 = 350.0;
/// A child who cannot read the task is shown the pit after this long.
const SEARCH_MS: f64 = 6_000.0;

/// How the player is doing, as far as the screen has shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseProgress {
    /// Nothing has been found yet, or the last try was good but not the best.
    Fresh,
    /// The last try was wrong.
    Missed,
    /// The last try was right, and there is more.
    GoingOn,
    Solved,
}

/// When the pit to play is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Always,
    /// After a wrong move, or a while without one.
    WhenStuck,
    OnRequest,
}

/// What explains moves. A trainer without one does not make its program carry the explainer.
#[derive(Clone, Copy, Debug)]
struct Teacher {
    idea: fn(&Game, &[Move]) -> Option<Explanation>,
    punishment: fn(&Game, Move, &[Move]) -> Option<Explanation>,
}

#[derive(Clone, Debug)]
pub struct Trainer {
    game: Game,
    solver: Side,
    /// Whether a move that wins is right even if it is in no goal.
    takes_any_win: bool,
    /// Whether the solver began with more than half of all seeds, so that having them is no feat.
    began_with_majority: bool,
    /// The game's moves once it is solved, in each way that it can be. Hints follow the first.
    goals: Vec<Vec<Move>>,
    /// The game's moves after each try that is good but not the best.
    good_tries: Vec<Vec<Move>>,
    was_good_try: bool,
    table: TableState,
    progress: ExerciseProgress,
    awaits_verdict: bool,
    /// When to play the reply, or take back the wrong move.
    resume_at: Option<f64>,
    marking: Marking,
    teacher: Option<Teacher>,
    asked_for_hint: bool,
    /// The idea of the move to find, once it has been asked for.
    idea: Option<Explanation>,
    /// That idea, where a longer line than the solution has shown it.
    known_idea: Option<Explanation>,
    /// Whether there has been neither a wrong move nor a hint.
    is_unaided: bool,
    /// What the last wrong move allows.
    punishment: Option<Explanation>,
    /// While a try is being taken back: how many moves came before it, and the replies still to show.
    taking_back: Option<(usize, Vec<Move>)>,
    /// When the player will count as stuck, once they have seen the board.
    stuck_at: Option<f64>,
    is_stuck: bool,
}

impl Trainer {
    pub fn new(exercise: &Exercise, marking: Marking) -> Self {
        let from_start = |line: &Vec<Move>| [exercise.game.moves(), line].concat();
        let mut goals = vec![from_start(&exercise.solution)];
        goals.extend(exercise.other_wins.iter().map(from_start));
        Self {
            goals,
            good_tries: exercise.good_tries.iter().map(from_start).collect(),
            ..Self::unsolved(&exercise.game, marking)
        }
    }

    /// One whose first hint is the idea, and which shows a wrong move with its punishment.
    pub fn explaining(exercise: &Exercise) -> Self {
        let idea = why_good;
        Self {
            teacher: Some(Teacher { idea, punishment }),
            ..Self::new(exercise, Marking::OnRequest)
        }
    }

    /// One that takes a first try, and waits for [`Trainer::accept`] to judge it.
    pub fn unsolved(game: &Game, marking: Marking) -> Self {
        let solver = game.position().mover().unwrap_or(Side::South);
        Self {
            game: game.clone(),
            solver,
            takes_any_win: true,
            began_with_majority: game.rules().sure_winner(&game.position()) == Some(solver),
            goals: Vec::new(),
            good_tries: Vec::new(),
            was_good_try: false,
            table: TableState::new(game),
            progress: ExerciseProgress::Fresh,
            awaits_verdict: false,
            resume_at: None,
            marking,
            teacher: None,
            asked_for_hint: false,
            idea: None,
            known_idea: None,
            is_unaided: true,
            punishment: None,
            taking_back: None,
            stuck_at: None,
            is_stuck: false,
        }
    }

    /// The same, where a win by too little is wrong too.
    #[must_use]
    pub(crate) const fn strict(mut self) -> Self {
        self.takes_any_win = false;
        self
    }

    /// The same, where the one move to find has this idea.
    #[must_use]
    pub(crate) fn with_idea(mut self, idea: Option<Explanation>) -> Self {
        self.known_idea = idea;
        self
    }

    pub const fn progress(&self) -> ExerciseProgress {
        self.progress
    }

    /// Counts a game of any of these moves as solved.
    pub fn accept(&mut self, goals: Vec<Vec<Move>>) {
        self.goals = goals;
    }

    /// Whether the last move has been found, although the screen may not show it yet.
    pub fn is_solved(&self) -> bool {
        self.remaining() == Some(&[])
    }

    /// Whether it was solved by a winning move that is not the solution's.
    pub fn is_solved_another_way(&self) -> bool {
        let solution = self.goals.first();
        self.is_solved() && solution.is_some_and(|solution| solution != self.game.moves())
    }

    /// Whether the last try was good, and is taken back only because another is far better.
    pub const fn was_good_try(&self) -> bool {
        self.was_good_try
    }

    /// Whether there has been neither a wrong move nor a hint.
    pub const fn is_unaided(&self) -> bool {
        self.is_unaided
    }

    /// What to look for, once a first hint has been asked for.
    pub fn idea(&self) -> Option<Idea> {
        Some(self.idea.as_ref()?.idea)
    }

    /// What the last try allows, if it was wrong for that reason.
    pub const fn punishment(&self) -> Option<&Explanation> {
        self.punishment.as_ref()
    }

    /// Whether the last move is still to be judged, which waits until the screen has shown it.
    pub const fn awaits_verdict(&self) -> bool {
        self.awaits_verdict
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.table.is_at_rest()
    }

    /// Whether the player may try a move.
    pub fn is_open(&self) -> bool {
        if self.awaits_verdict || !self.is_solvers_turn() {
            return false;
        }
        self.goals.is_empty() || self.next_move().is_some()
    }

    /// The move that the player has to find now.
    pub fn wanted(&self) -> Option<Move> {
        if !self.is_open() {
            return None;
        }
        self.next_move()
    }

    /// The same, if it is being given away.
    pub fn hint(&self) -> Option<Move> {
        let is_given_away = match self.marking {
            Marking::Always => true,
            Marking::WhenStuck => self.is_stuck || self.asked_for_hint,
            Marking::OnRequest => self.asked_for_hint,
        };
        if is_given_away { self.wanted() } else { None }
    }

    fn is_solvers_turn(&self) -> bool {
        self.game.position().mover() == Some(self.solver)
    }

    fn next_move(&self) -> Option<Move> {
        self.remaining()?.first().copied()
    }

    /// The moves still to come, or `None` after a wrong one.
    fn remaining(&self) -> Option<&[Move]> {
        if self.goals.is_empty() || self.taking_back.is_some() {
            return None;
        }
        for goal in &self.goals {
            if let Some(rest) = goal.strip_prefix(self.game.moves()) {
                return Some(rest);
            }
        }
        (self.takes_any_win && self.has_won()).then_some(&[])
    }

    /// Whether the solver has won the game, or gained the majority that assures it.
    fn has_won(&self) -> bool {
        if let Some(outcome) = self.game.outcome() {
            return outcome.winner() == Some(self.solver);
        }
        let sure_winner = self.game.rules().sure_winner(&self.game.position());
        !self.began_with_majority && sure_winner == Some(self.solver)
    }

    /// Plays a move, right or wrong, so that the player sees what it does.
    fn play(&mut self, mv: Move, env: Env) {
        let played_by = if self.is_solvers_turn() {
            PlayedBy::Viewer
        } else {
            PlayedBy::Opponent
        };
        let played = self
            .table
            .play(&mut self.game, Step::Move(mv), played_by, env);
        if played.is_err() {
            return;
        }
        self.awaits_verdict = true;
        self.asked_for_hint = false;
        self.idea = None;
        self.punishment = None;
        self.table.emit(Effect::Moved(mv));
        if self.is_solved() {
            self.table.emit(Effect::Ended);
        }
    }

    fn give_verdict(&mut self, now: f64) {
        self.awaits_verdict = false;
        self.was_good_try = false;
        if self.is_solved() {
            self.progress = ExerciseProgress::Solved;
            self.table.emit(Effect::Sound(Sound::End(LocalResult::Won)));
        } else if self.next_move().is_some() {
            self.progress = ExerciseProgress::GoingOn;
            if !self.is_solvers_turn() {
                self.resume_at = Some(now + REPLY_MS);
            }
        } else if self.good_tries.iter().any(|line| line == self.game.moves()) {
            self.progress = ExerciseProgress::Fresh;
            self.was_good_try = true;
            self.taking_back = Some((self.game.moves().len() - 1, Vec::new()));
            self.resume_at = Some(now + MISS_MS);
        } else {
            self.progress = ExerciseProgress::Missed;
            self.is_stuck = true;
            self.is_unaided = false;
            self.prepare_punishment();
            self.resume_at = Some(now + MISS_MS);
            self.table
                .emit(Effect::Sound(Sound::End(LocalResult::Lost)));
        }
    }

    fn prepare_punishment(&mut self) {
        let mut before = self.game.clone();
        before.undo();
        let earlier_moves = before.moves().len();
        if let Some(teacher) = self.teacher
            && let Some(right) = self.goals[0].strip_prefix(before.moves())
        {
            let tried = self.game.moves()[earlier_moves];
            self.punishment = (teacher.punishment)(&before, tried, right);
        }
        let replies = match &self.punishment {
            Some(punishment) => punishment.line[1..].to_vec(),
            None => Vec::new(),
        };
        self.taking_back = Some((earlier_moves, replies));
    }

    /// Replies to a right move. Any other is taken back, after the replies that punish it.
    fn resume(&mut self, env: Env) {
        self.resume_at = None;
        match self.taking_back.take() {
            None => {
                if let Some(reply) = self.next_move() {
                    self.play(reply, env);
                }
            }
            Some((earlier_moves, replies)) if replies.is_empty() => {
                while self.game.moves().len() > earlier_moves {
                    self.game.undo();
                }
                self.table.jump(&self.game, self.solver);
            }
            Some((earlier_moves, mut replies)) => {
                let reply = Step::Move(replies.remove(0));
                let _ = self
                    .table
                    .play(&mut self.game, reply, PlayedBy::Opponent, env);
                self.taking_back = Some((earlier_moves, replies));
            }
        }
    }

    fn ask_for_hint(&mut self) {
        if !self.is_open() {
            return;
        }
        self.is_unaided = false;
        if let Some(teacher) = self.teacher
            && self.idea.is_none()
        {
            let idea_of_line = || (teacher.idea)(&self.game, self.remaining()?);
            self.idea = self.known_idea.clone().or_else(idea_of_line);
            if self.idea().is_some_and(|idea| idea != Idea::Forced) {
                return;
            }
        }
        self.asked_for_hint = true;
    }

    fn pass_time(&mut self, env: Env) {
        self.table.advance(env);
        let stuck_at = *self.stuck_at.get_or_insert(env.now + SEARCH_MS);
        if stuck_at <= env.now {
            self.is_stuck = true;
        }
        if self.awaits_verdict && self.is_at_rest() && !self.goals.is_empty() {
            self.give_verdict(env.now);
        }
        if self.resume_at.is_some_and(|time| time <= env.now) {
            self.resume(env);
        }
        if self.taking_back.is_some() && self.is_at_rest() {
            self.resume_at.get_or_insert(env.now + MISS_MS);
        }
    }

    fn take_input(&mut self, input: Input, env: Env) {
        let is_open = self.is_open();
        match input {
            Input::Hint => self.ask_for_hint(),
            Input::Force(mv) if is_open => self.play(mv, env),
            _ => {
                if let Some(mv) = self.table.input(input, &self.game, is_open, env) {
                    self.play(mv, env);
                }
            }
        }
    }
}

impl Machine for Trainer {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.pass_time(env);
        if let Msg::Input(input) = msg {
            self.take_input(input, env);
        }
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, env: Env) -> TableView {
        let mut view = self.table.view(&self.game, self.is_open(), &[]);
        if !self.is_open() {
            // Whose turn it would be is beside the point.
            view.edges[self.solver.index()].message = Vec::from_iter(view.frame.caption.clone());
        }
        view.omit_invitation();
        if let Some(mv) = self.hint() {
            view.suggest(mv);
        } else if let Some(idea) = &self.idea {
            view.marked.clone_from(&idea.pits);
        }
        TableView {
            names: [Name::You, Name::Computer(None)],
            is_clear: env.aids[0].large_and_clear,
            sun: Some(Side::South),
            // A hint names its pit.
            lettered: self.asked_for_hint,
            ..view
        }
    }

    fn playback(&self) -> &Playback {
        self.table.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        let next_change = self.table.animation().next_change().or(self.resume_at);
        if next_change.is_some() {
            return next_change;
        }
        let may_get_stuck =
            self.marking == Marking::WhenStuck && self.wanted().is_some() && !self.is_stuck;
        if may_get_stuck { self.stuck_at } else { None }
    }
}
