//! One mistake, gone through: the player looks for a better move, and then sees both lines.

use mancala_play::{Effect, Env, Machine, Msg, Name, Playback, TableView};
use mancala_rules::{Game, Side};

use crate::{Case, Demonstration, Exercise, Trainer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The player looks for a good move.
    Search,
    /// The move that was played is shown with what it leads to.
    Mistake,
    /// So is the best move.
    Best,
}

#[derive(Clone, Debug)]
pub struct Walkthrough {
    case: Case,
    stage: Stage,
    trainer: Trainer,
    demonstration: Option<Demonstration>,
}

impl Walkthrough {
    pub fn new(case: Case) -> Self {
        let mut exercise = Exercise::of_line(case.game().clone(), vec![case.best()]);
        exercise.other_wins = case.good_moves().iter().map(|&mv| vec![mv]).collect();
        Self {
            trainer: Trainer::explaining(&exercise)
                .strict()
                .with_idea(case.reward()),
            case,
            stage: Stage::Search,
            demonstration: None,
        }
    }

    pub const fn case(&self) -> &Case {
        &self.case
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// That of the search.
    pub const fn trainer(&self) -> &Trainer {
        &self.trainer
    }

    /// Goes to the next stage, and returns whether there is one.
    pub fn go_on(&mut self, env: Env) -> bool {
        self.stage = match self.stage {
            Stage::Search => Stage::Mistake,
            Stage::Mistake => Stage::Best,
            Stage::Best => return false,
        };
        self.show_again(env);
        true
    }

    /// Plays the line of this stage from its start.
    pub fn show_again(&mut self, env: Env) {
        let (line, explanation) = match self.stage {
            Stage::Search => return,
            Stage::Mistake => (self.case.played_line(), self.case.punishment().cloned()),
            Stage::Best => (self.case.best_line(), self.case.reward()),
        };
        let marked = explanation.map(|it| it.pits).unwrap_or_default();
        self.demonstration = Some(Demonstration::new(self.case.game(), line, marked, env.now));
    }

    fn table(&self) -> &dyn Machine {
        match &self.demonstration {
            Some(demonstration) => demonstration,
            None => &self.trainer,
        }
    }
}

impl Machine for Walkthrough {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        match &mut self.demonstration {
            Some(demonstration) => demonstration.update(msg, env),
            None => self.trainer.update(msg, env),
        }
    }

    fn game(&self) -> &Game {
        self.table().game()
    }

    /// The player who made the mistake sits at the bottom.
    fn view(&self, env: Env) -> TableView {
        let side = self.case.game().position().mover().unwrap_or(Side::South);
        let mut names = [Name::Computer(None), Name::Computer(None)];
        names[side.index()] = Name::You;
        TableView {
            names,
            bottom: side,
            sun: Some(side),
            is_clear: env.aids[0].large_and_clear,
            lettered: true,
            ..self.table().view(env)
        }
    }

    fn playback(&self) -> &Playback {
        self.table().playback()
    }

    fn next_tick(&self) -> Option<f64> {
        self.table().next_tick()
    }
}
