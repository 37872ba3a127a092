//! Follows a game that is played on another board, and tells South what to play.

use mancala_explain::{Explanation, LONGEST_LINE, has_unseen_choice, why_good};
use mancala_play::{
    Effect, Env, Input, Machine, Msg, Name, Playback, PlayedBy, TableState, TableView,
};
use mancala_protocol::{Answer, Evaluation, Failure, Level, Query, Score, Task};
use mancala_record::Step;
use mancala_rules::{Game, Move, Side, Summary, Variant};
use serde::{Deserialize, Serialize};

/// A move of a line is searched again unless the search has seen so many moves beyond it.
const LEAST_DEPTH: u32 = 8;

/// The move to play now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mv: Move,
    /// What it does.
    pub summary: Summary,
    pub explanation: Option<Explanation>,
    /// How the game should end.
    pub score: Score,
    /// Its place in the turn, from 1.
    pub step: usize,
    /// `None` while the rest of the turn is being worked out.
    pub turn: Option<WholeTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WholeTurn {
    pub steps: usize,
    /// What the store gains, before any final count.
    pub seeds: u32,
}

/// The turn that South is to play. It stays the same while it is followed.
#[derive(Clone, Debug)]
struct Plan {
    before: Game,
    /// The game after those of its moves that are settled.
    after: Game,
    /// What the engine expects after them.
    sequel: Vec<Move>,
    score: Score,
}

/// A plan as it is kept over a reload, since the player may be halfway through it on their board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanDraft {
    /// Those from the start of the game to where the turn begins.
    earlier_moves: String,
    moves: String,
    sequel: String,
    score: i32,
    is_exact: bool,
}

impl Plan {
    fn of_draft(draft: &PlanDraft, game: &Game) -> Option<Self> {
        let mut before = game.restarted();
        before.play_text(&draft.earlier_moves).ok()?;
        let mut after = before.clone();
        after.play_text(&draft.moves).ok()?;
        Some(Self {
            before,
            after,
            sequel: game.rules().parse_moves(&draft.sequel).ok()?,
            score: Score {
                value: draft.score,
                exact: draft.is_exact,
            },
        })
    }

    fn draft(&self) -> PlanDraft {
        PlanDraft {
            earlier_moves: Move::text(self.before.moves()),
            moves: Move::text(self.moves()),
            sequel: Move::text(&self.sequel),
            score: self.score.value,
            is_exact: self.score.exact,
        }
    }

    fn moves(&self) -> &[Move] {
        &self.after.moves()[self.before.moves().len()..]
    }

    fn is_complete(&self) -> bool {
        self.after.position().mover() != Some(Side::South)
    }

    fn leads_through(&self, game: &Game) -> bool {
        game.moves().len() >= self.before.moves().len()
            && self.after.moves().starts_with(game.moves())
    }

    /// Takes the answer for the game after its moves. Returns whether that had a legal move.
    fn extend(&mut self, found: &Evaluation) -> bool {
        let Some(line) = found.lines.first() else {
            return false;
        };
        let mut trusted = found.depth.saturating_sub(LEAST_DEPTH).max(1) as usize;
        if line.exact {
            trusted = line.moves.len();
        }
        self.score = Score {
            value: line.score,
            exact: line.exact && !has_unseen_choice(&self.after),
        };
        let mut taken = 0;
        for &mv in line.moves.iter().take(trusted) {
            if self.is_complete() || self.after.play(mv).is_err() {
                break;
            }
            taken += 1;
        }
        self.sequel = line.moves[taken..].to_vec();
        taken > 0
    }

    fn whole_turn(&self) -> Option<WholeTurn> {
        let summaries = Summary::of_line(&self.before, self.moves());
        self.is_complete().then(|| WholeTurn {
            steps: summaries.len(),
            seeds: summaries.iter().map(|it| u32::from(it.gain)).sum(),
        })
    }

    fn advice(&self, game: &Game) -> Option<Advice> {
        let to_come = &self.after.moves()[game.moves().len()..];
        let mv = *to_come.first()?;
        let step = 1 + self.moves().len() - to_come.len();
        // An explanation of a part of a turn would count other seeds than the whole has.
        let fits_a_line = step == 1 && to_come.len() <= LONGEST_LINE;
        let mut explanation = None;
        if self.is_complete() && (fits_a_line || to_come.len() == 1) {
            explanation = why_good(game, &[to_come, &self.sequel].concat());
        }
        Some(Advice {
            mv,
            summary: Summary::play(&mut game.clone(), mv).ok()?,
            explanation,
            score: self.score,
            step,
            turn: self.whole_turn(),
        })
    }
}

/// [`Effect::Changed`] tells that the game or the plan has changed.
#[derive(Clone, Debug)]
pub struct Advisor {
    game: Game,
    table: TableState,
    plan: Option<Plan>,
    advice: Option<Advice>,
    query: Option<Query>,
    failure: Option<Failure>,
}

impl Advisor {
    pub fn new(game: Game) -> Self {
        Self::resumed(game, None)
    }

    pub fn resumed(game: Game, plan: Option<PlanDraft>) -> Self {
        let mut advisor = Self {
            table: TableState::new(&game),
            plan: plan.and_then(|draft| Plan::of_draft(&draft, &game)),
            game,
            advice: None,
            query: None,
            failure: None,
        };
        advisor.follow_game();
        advisor
    }

    pub fn plan_draft(&self) -> Option<PlanDraft> {
        self.plan.as_ref().map(Plan::draft)
    }

    pub const fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    fn follow_game(&mut self) {
        let is_own_turn = self.game.position().mover() == Some(Side::South);
        self.plan
            .take_if(|plan| !is_own_turn || !plan.leads_through(&self.game));
        if is_own_turn && self.plan.is_none() {
            self.plan = Some(Plan {
                before: self.game.clone(),
                after: self.game.clone(),
                sequel: Vec::new(),
                score: Score {
                    value: 0,
                    exact: false,
                },
            });
        }
        self.failure = None;
        self.advice = self.plan.as_ref().and_then(|plan| plan.advice(&self.game));
        let task = Task::Play {
            level: Level::TOP,
            seed: 0,
            millis: None,
        };
        let open_plan = self.plan.as_ref().filter(|plan| !plan.is_complete());
        self.query = open_plan.map(|plan| Query::new(&plan.after, task));
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Progress(_) => {}
            Answer::Failed(failure) => self.fail(failure),
            Answer::Done(found) => {
                if self.plan.as_mut().is_some_and(|plan| plan.extend(&found)) {
                    self.after_change();
                } else {
                    self.fail(Failure::broken("the engine named no legal move"));
                }
            }
        }
    }

    fn fail(&mut self, failure: Failure) {
        self.query = None;
        self.failure = Some(failure);
    }

    fn take_input(&mut self, input: Input, env: Env) {
        match input {
            Input::Force(mv) if self.table.is_at_rest() => self.play(mv, env),
            // A second tap hurries the seeds, and skips no step.
            Input::Force(_) => self.take_input(Input::Tap(None), env),
            Input::Retry => self.follow_game(),
            Input::Undo => {
                if self.game.undo() {
                    self.table.jump(&self.game, Side::South);
                    self.after_change();
                }
            }
            _ => {
                let is_open = self.game.outcome().is_none();
                if let Some(mv) = self.table.input(input, &self.game, is_open, env) {
                    self.play(mv, env);
                }
            }
        }
    }

    fn play(&mut self, mv: Move, env: Env) {
        let step = Step::Move(mv);
        let played = self.table.play(&mut self.game, step, PlayedBy::Viewer, env);
        if played.is_ok() {
            self.after_change();
        }
    }

    fn after_change(&mut self) {
        self.follow_game();
        self.table.emit(Effect::Changed);
    }
}

impl Machine for Advisor {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.table.advance(env);
        match msg {
            Msg::Input(input) => self.take_input(input, env),
            Msg::Answer(query, answer) if self.query() == Some(&query) => self.take_answer(answer),
            Msg::Answer(..) | Msg::Tick => {}
        }
        self.table.take_effects()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, env: Env) -> TableView {
        let is_open = self.game.outcome().is_none();
        let mut view = self.table.view(&self.game, is_open, &[]);
        view.omit_invitation();
        if let Some(advice) = &self.advice
            && self.table.is_at_rest()
        {
            view.suggest(advice.mv);
        }
        TableView {
            names: [Name::You, Name::Opponent],
            sun: Some(Side::South),
            is_clear: env.aids[0].large_and_clear,
            lettered: true,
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
