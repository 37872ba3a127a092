//! A position played out against the top level, which stops when a move gives the result away.

use mancala_explain::{Cause, has_unseen_choice};
use mancala_play::{
    Effect, Env, Input, Machine, Msg, Name, Playback, PlayedBy, TableState, TableView,
};
use mancala_protocol::{Answer, Evaluation, Failure, Level, Line, Query, Score, Task};
use mancala_record::Step;
use mancala_rules::{Game, Move, Side};

use crate::Case;
use crate::case::winner_sign;
use crate::review::is_real_loss;

/// The time for scoring the player's moves, which mostly passes while they think.
const JUDGING_MILLIS: u32 = 1500;

/// A move that has turned a win into a draw or a loss, or a draw into a loss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setback {
    pub before: Score,
    pub after: Score,
    pub cause: Option<Cause>,
}

impl Setback {
    fn of(game_before: Game, mv: Move, scores: &Evaluation) -> Option<Self> {
        let played = scores.line_of(mv)?;
        let before = Score::of(scores.lines.first()?);
        let after = Score::of(played);
        let cost = Score {
            value: before.value - after.value,
            exact: before.exact && after.exact,
        };
        let changes_result = winner_sign(after.value) < winner_sign(before.value);
        let is_a_guess = has_unseen_choice(&game_before);
        if !changes_result || is_a_guess || !is_real_loss(cost, game_before.rules()) {
            return None;
        }
        let case = Case::of_move(game_before, played, scores);
        Some(Self {
            before,
            after,
            cause: case.and_then(|case| case.cause().cloned()),
        })
    }
}

#[derive(Clone, Debug)]
enum Phase {
    /// The player is to move. The scores of their moves may have yet to come.
    Choosing(Option<Evaluation>),
    /// They have made this move before the scores have come.
    Judging(Move),
    /// They take the move back, or play on.
    Stopped(Setback),
    Replying,
    Over,
}

/// [`Effect::Changed`] tells that the game has changed.
#[derive(Clone, Debug)]
pub struct Playout {
    game: Game,
    /// How many moves the game had when the player took over.
    given_moves: usize,
    side: Side,
    table: TableState,
    phase: Phase,
    /// How the game should end for the player, as last worked out.
    outlook: Option<Score>,
    query: Option<Query>,
    failure: Option<Failure>,
}

impl Playout {
    /// The player has the side that was to move after `given_moves`. `None` if nobody was.
    pub fn new(game: Game, given_moves: usize) -> Option<Self> {
        let positions = [game.history(), &[game.position()]].concat();
        let mut playout = Self {
            side: positions.get(given_moves)?.mover()?,
            table: TableState::new(&game),
            game,
            given_moves,
            phase: Phase::Over,
            outlook: None,
            query: None,
            failure: None,
        };
        playout.begin_phase();
        Some(playout)
    }

    pub const fn given_moves(&self) -> usize {
        self.given_moves
    }

    /// The game without a move that is still being judged, or that the player may yet take back.
    pub fn accepted_game(&self) -> Game {
        let mut game = self.game.clone();
        if matches!(self.phase, Phase::Judging(_) | Phase::Stopped(_)) {
            game.undo();
        }
        game
    }

    pub fn can_undo(&self) -> bool {
        self.game.moves().len() > self.given_moves
    }

    pub const fn outlook(&self) -> Option<Score> {
        self.outlook
    }

    /// What the last move has given away, once the screen has shown that move.
    pub fn setback(&self) -> Option<&Setback> {
        match &self.phase {
            Phase::Stopped(setback) if self.table.is_at_rest() => Some(setback),
            _ => None,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over) && self.table.is_at_rest()
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn names(&self) -> [Name; 2] {
        Side::BOTH.map(|side| {
            if side == self.side {
                Name::You
            } else {
                Name::Character(Level::TOP, None)
            }
        })
    }

    const fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Choosing(_))
    }

    fn begin_phase(&mut self) {
        let judging = Task::Analyse {
            millis: JUDGING_MILLIS,
        };
        let replying = Task::Play {
            level: Level::TOP,
            seed: 0,
            millis: None,
        };
        let (phase, task) = match self.game.position().mover() {
            Some(mover) if mover == self.side => (Phase::Choosing(None), Some(judging)),
            Some(_) => (Phase::Replying, Some(replying)),
            None => (Phase::Over, None),
        };
        self.phase = phase;
        self.query = task.map(|task| Query::new(&self.game, task));
        self.failure = None;
    }

    fn take_input(&mut self, input: Input, env: Env) {
        match input {
            Input::Undo if self.can_undo() => self.undo(),
            Input::PlayOn if self.setback().is_some() => self.begin_phase(),
            Input::Retry => self.failure = None,
            _ => {
                if let Some(mv) = self.table.input(input, &self.game, self.is_open(), env) {
                    self.play_own(mv, env);
                }
            }
        }
    }

    /// Goes back to the player's last choice.
    fn undo(&mut self) {
        self.game.undo();
        while self.can_undo() && self.game.position().mover() != Some(self.side) {
            self.game.undo();
        }
        self.table.jump(&self.game, self.side);
        self.table.emit(Effect::Changed);
        self.outlook = None;
        self.begin_phase();
    }

    /// Returns whether the move is legal.
    fn play(&mut self, mv: Move, played_by: PlayedBy, env: Env) -> bool {
        let step = Step::Move(mv);
        let played = self.table.play(&mut self.game, step, played_by, env);
        self.table.emit(Effect::Changed);
        played.is_ok()
    }

    fn play_own(&mut self, mv: Move, env: Env) {
        if !self.play(mv, PlayedBy::Viewer, env) {
            return;
        }
        let phase_before = std::mem::replace(&mut self.phase, Phase::Judging(mv));
        if let Phase::Choosing(Some(scores)) = phase_before {
            self.judge(mv, &scores);
        }
    }

    fn judge(&mut self, mv: Move, scores: &Evaluation) {
        let mut game_before = self.game.clone();
        game_before.undo();
        self.outlook = outlook_of(scores.line_of(mv), &game_before);
        match Setback::of(game_before, mv, scores) {
            Some(setback) => self.phase = Phase::Stopped(setback),
            None => self.begin_phase(),
        }
        self.table.emit(Effect::Changed);
    }

    fn take_findings(&mut self, found: Evaluation, env: Env) {
        let best_line = found.lines.first();
        match self.phase {
            Phase::Choosing(_) => {
                self.query = None;
                self.outlook = outlook_of(best_line, &self.game);
                self.phase = Phase::Choosing(Some(found));
            }
            Phase::Judging(mv) => {
                self.query = None;
                self.judge(mv, &found);
            }
            Phase::Replying => {
                let reply = best_line.and_then(Line::first_move);
                if reply.is_some_and(|mv| self.play(mv, PlayedBy::Opponent, env)) {
                    self.begin_phase();
                } else {
                    self.failure = Some(Failure::broken("the engine named no legal move"));
                }
            }
            Phase::Stopped(_) | Phase::Over => {}
        }
    }
}

/// The engine scores a choice that is made unseen as if it were not.
fn outlook_of(line: Option<&Line>, game: &Game) -> Option<Score> {
    if has_unseen_choice(game) {
        return None;
    }
    line.map(Score::of)
}

impl Machine for Playout {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.table.advance(env);
        match msg {
            Msg::Input(input) => self.take_input(input, env),
            Msg::Answer(query, _) if self.query() != Some(&query) => {}
            Msg::Answer(_, Answer::Done(found)) => self.take_findings(found, env),
            Msg::Answer(_, Answer::Failed(failure)) => self.failure = Some(failure),
            Msg::Answer(_, Answer::Progress(_)) | Msg::Tick => {}
        }
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, env: Env) -> TableView {
        let mut view = self.table.view(&self.game, self.is_open(), &[]);
        view.omit_invitation();
        // The computer waits for the player's decision.
        if self.setback().is_some() {
            for edge in &mut view.edges {
                edge.message.clear();
            }
        }
        TableView {
            names: self.names(),
            bottom: self.side,
            sun: Some(self.side),
            is_clear: env.aids[0].large_and_clear,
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
        if self.failure.is_some() {
            return None;
        }
        self.query.as_ref()
    }
}
