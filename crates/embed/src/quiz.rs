//! A puzzle in a page: the visitor tries, is told right or wrong, and may see the answer.

use mancala_play::{Effect, Env, Input, Machine, Msg, Name, Playback, Sentence, Sound, TableView};
use mancala_protocol::{Answer, Failure, Line, Query, SEED, Task};
use mancala_rules::{Game, Move, Side};
use mancala_study::{ExerciseProgress, Marking, Trainer};

const JUDGING_MS: u32 = 1000;
/// An estimate is not so fine that a move this close to the best is wrong.
const TOLERANCE: i32 = SEED / 4;

/// How the visitor's last try was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
}

#[derive(Clone, Debug)]
pub struct Quiz {
    start: Game,
    /// The lines that solve it. Without a given one, there are none until the engine has answered.
    solutions: Vec<Vec<Move>>,
    trainer: Trainer,
    /// Whether the visitor has asked for the answer, which then plays itself.
    is_revealed: bool,
    query: Option<Query>,
    failure: Option<Failure>,
}

impl Quiz {
    /// With an empty `solution`, the engine judges the visitor's move.
    pub fn new(start: &Game, solution: &[Move]) -> Self {
        let mut quiz = Self {
            start: start.clone(),
            solutions: Vec::new(),
            trainer: Trainer::unsolved(start, Marking::OnRequest),
            is_revealed: false,
            query: None,
            failure: None,
        };
        if !solution.is_empty() {
            quiz.solutions.push(solution.to_vec());
            quiz.give_trainer_solutions();
        }
        quiz
    }

    pub fn is_at_rest(&self) -> bool {
        self.trainer.is_at_rest()
    }

    pub fn takes_a_try(&self) -> bool {
        self.trainer.is_open() && !self.is_revealed
    }

    pub const fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn names(&self) -> [Name; 2] {
        let mut names = Side::BOTH.map(Name::Side);
        names[self.solver().index()] = Name::You;
        names
    }

    /// The one button: the answer while it is sought, and then another try.
    pub fn action(&self) -> Option<Input> {
        if self.start.outcome().is_some() {
            return None;
        }
        if self.is_revealed || self.trainer.progress() == ExerciseProgress::Solved {
            Some(Input::Restart)
        } else {
            Some(Input::Reveal)
        }
    }

    /// The verdict on the last try, while the board rests on it.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.is_revealed || !self.is_at_rest() {
            return None;
        }
        match self.trainer.progress() {
            ExerciseProgress::Fresh => None,
            ExerciseProgress::Missed => Some(Verdict::Wrong),
            ExerciseProgress::GoingOn | ExerciseProgress::Solved => Some(Verdict::Right),
        }
    }

    fn solver(&self) -> Side {
        self.start.position().mover().unwrap_or(Side::South)
    }

    fn is_solved_by_visitor(&self) -> bool {
        self.trainer.is_solved() && !self.is_revealed
    }

    fn start_again(&mut self) {
        self.trainer = Trainer::unsolved(&self.start, Marking::OnRequest);
        self.is_revealed = false;
        self.failure = None;
        self.give_trainer_solutions();
    }

    fn give_trainer_solutions(&mut self) {
        let whole_game = |solution: &Vec<Move>| [self.start.moves(), solution].concat();
        let goals = self.solutions.iter().map(whole_game).collect();
        self.trainer.accept(goals);
    }

    /// Handles a message that is for the quiz itself. Returns the message for the trainer.
    fn intercept(&mut self, msg: Msg) -> Msg {
        match msg {
            Msg::Answer(query, answer) => self.take_answer(&query, answer),
            Msg::Input(Input::Restart) => self.start_again(),
            Msg::Input(Input::Reveal) => {
                self.start_again();
                self.is_revealed = true;
            }
            Msg::Input(Input::Retry) => self.failure = None,
            // While the answer plays itself, a tap can only skip.
            Msg::Input(_) if self.is_revealed && self.is_at_rest() => {}
            Msg::Input(_) | Msg::Tick => return msg,
        }
        Msg::Tick
    }

    fn take_answer(&mut self, query: &Query, answer: Answer) {
        if self.query.as_ref() != Some(query) {
            return;
        }
        match answer {
            Answer::Progress(_) => {}
            Answer::Failed(failure) => self.failure = Some(failure),
            Answer::Done(evaluation) => {
                self.solutions = best_moves(&evaluation.lines);
                if self.solutions.is_empty() {
                    self.failure = Some(Failure::broken("the engine named no move"));
                }
                self.give_trainer_solutions();
            }
        }
    }

    fn update_trainer(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        let mut effects = self.trainer.update(msg, env);
        if self.is_revealed {
            if let Some(mv) = self.trainer.wanted() {
                effects.extend(self.trainer.update(Msg::Input(Input::Force(mv)), env));
            }
            // These moves are not the visitor's, and earn no applause.
            effects.retain(|it| !matches!(it, Effect::Moved(_) | Effect::Sound(Sound::End(_))));
        }
        effects.retain(|effect| *effect != Effect::Ended);
        effects
    }

    /// The engine is a large download, so it is not asked until there is something to judge.
    fn wanted_query(&self) -> Option<Query> {
        let has_tried = *self.trainer.game() != self.start;
        let needs_solutions = self.solutions.is_empty() && (has_tried || self.is_revealed);
        if !needs_solutions || self.failure.is_some() {
            return None;
        }
        let task = Task::Analyse { millis: JUDGING_MS };
        Some(Query::new(&self.start, task))
    }

    /// What the puzzle has to say, unless it is waiting for the engine.
    fn prompt(&self) -> Option<Sentence> {
        if let Some(failure) = &self.failure {
            return Some(Sentence::EngineFailed(failure.clone()));
        }
        if self.is_revealed {
            return Some(Sentence::Answer(self.labels(self.solutions.first()?)));
        }
        if self.query.is_some() || self.start.outcome().is_some() {
            return None;
        }
        Some(match self.trainer.progress() {
            ExerciseProgress::Fresh => Sentence::FindBest(self.solver()),
            ExerciseProgress::Missed => Sentence::Missed,
            ExerciseProgress::GoingOn => Sentence::KeepGoing,
            ExerciseProgress::Solved => Sentence::Solved,
        })
    }

    fn labels(&self, line: &[Move]) -> String {
        let layout = self.start.position().layout();
        let label = |mv: &Move| match *mv {
            Move::Sow(pit) => layout.label(pit),
            _ => mv.to_string(),
        };
        let labels: Vec<String> = line.iter().map(label).collect();
        labels.join(", ")
    }

    /// The prompt takes the place of the trainer's message, except for a refusal or a question.
    fn message(&self, mut from_trainer: Vec<Sentence>) -> Vec<Sentence> {
        if let Some(prompt) = self.prompt()
            && (self.is_revealed || self.is_at_rest())
        {
            from_trainer.retain(|it| {
                matches!(
                    it,
                    Sentence::Refused(_)
                        | Sentence::ChainWaits(..)
                        | Sentence::PickDirection
                        | Sentence::PickEnd
                )
            });
            from_trainer.insert(0, prompt);
        }
        from_trainer
    }
}

impl Machine for Quiz {
    /// [`Effect::Ended`] tells that the visitor has solved it.
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        let was_solved = self.is_solved_by_visitor();
        let awaited_verdict = self.trainer.awaits_verdict();
        let earlier_prompt = self.prompt();

        let msg = self.intercept(msg);
        let mut effects = self.update_trainer(msg, env);
        self.query = self.wanted_query();

        // A second miss is told too, although its words are the same.
        let has_just_missed = awaited_verdict
            && !self.trainer.awaits_verdict()
            && self.trainer.progress() == ExerciseProgress::Missed;
        if let Some(prompt) = self.prompt()
            && (has_just_missed || earlier_prompt.as_ref() != Some(&prompt))
        {
            effects.push(Effect::Say(vec![prompt]));
        }
        if self.is_solved_by_visitor() && !was_solved {
            effects.push(Effect::Ended);
        }
        effects
    }

    fn game(&self) -> &Game {
        self.trainer.game()
    }

    fn view(&self, env: Env) -> TableView {
        let mut view = self.trainer.view(env);
        let solvers_edge = view.edges[self.solver().index()].clone();
        let message = self.message(solvers_edge.message);
        let mut answers = solvers_edge.answers;
        if self.failure.is_some() {
            answers.push(Input::Retry);
        }
        let is_over = self.trainer.is_solved() && self.is_at_rest();
        // The page may put either side at the bottom, so both edges say the same.
        for edge in &mut view.edges {
            edge.message.clone_from(&message);
            edge.answers.clone_from(&answers);
            edge.active = edge.active && !is_over;
            edge.thinking = edge.active && self.query.is_some();
        }
        TableView {
            names: self.names(),
            bottom: self.solver(),
            lettered: self.is_revealed,
            ..view
        }
    }

    fn playback(&self) -> &Playback {
        self.trainer.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        self.trainer.next_tick()
    }

    fn query(&self) -> Option<&Query> {
        self.query.as_ref()
    }
}

/// The first moves of the lines that are as good as the first, each as a solution of its own.
fn best_moves(lines: &[Line]) -> Vec<Vec<Move>> {
    let Some(best) = lines.first() else {
        return Vec::new();
    };
    let mut solutions = Vec::new();
    for line in lines {
        let is_proved = line.exact && best.exact;
        let tolerance = if is_proved { 0 } else { TOLERANCE };
        if best.score - line.score <= tolerance
            && let Some(mv) = line.first_move()
        {
            solutions.push(vec![mv]);
        }
    }
    solutions
}
