//! A puzzle in a page: the visitor tries, is told right or wrong, and may see the answer.

use mancala_games::{Game, Move, Side};
use mancala_play::{Effect, Env, Input, Machine, Msg, Name, Sentence, Sound, TableView};
use mancala_protocol::{Answer, Failure, Line, Query, SEED, Task};
use mancala_study::{Marking, Progress, Trainer};

const JUDGING_MS: u32 = 1000;
/// An estimate is not so fine that a move this close to the best is wrong.
const TOLERANCE: i32 = SEED / 4;

#[derive(Clone, Debug)]
pub struct Quiz {
    start: Game,
    /// The lines that solve it. Without a given one, there are none until the engine has answered.
    answers: Vec<Vec<Move>>,
    trainer: Trainer,
    is_revealed: bool,
    query: Option<Query>,
    failure: Option<Failure>,
}

impl Quiz {
    pub fn new(start: &Game, solution: &[Move]) -> Self {
        let mut quiz = Self {
            start: start.clone(),
            answers: Vec::from_iter((!solution.is_empty()).then(|| solution.to_vec())),
            trainer: Trainer::unsolved(start, Marking::OnRequest),
            is_revealed: false,
            query: None,
            failure: None,
        };
        quiz.tell_answers();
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
        let name = |side| match side == self.solver() {
            true => Name::You,
            false => Name::Side(side),
        };
        Side::BOTH.map(name)
    }

    /// The one button: the answer while it is sought, and then another try.
    pub fn action(&self) -> Option<Input> {
        let is_done = self.is_revealed || self.trainer.progress() == Progress::Solved;
        let action = if is_done {
            Input::Restart
        } else {
            Input::Reveal
        };
        self.start.outcome().is_none().then_some(action)
    }

    fn solver(&self) -> Side {
        self.start.position().mover().unwrap_or(Side::South)
    }

    fn is_solved(&self) -> bool {
        self.trainer.is_solved() && !self.is_revealed
    }

    fn restart(&mut self, is_revealed: bool) {
        self.trainer = Trainer::unsolved(&self.start, Marking::OnRequest);
        (self.is_revealed, self.failure) = (is_revealed, None);
        self.tell_answers();
    }

    fn tell_answers(&mut self) {
        let goal = |answer: &Vec<Move>| [self.start.moves(), answer].concat();
        self.trainer.accept(self.answers.iter().map(goal).collect());
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Progress(_) => {}
            Answer::Failed(failure) => self.failure = Some(failure),
            Answer::Done(evaluation) => {
                self.answers = best_moves(&evaluation.lines);
                let none = || Failure::broken("the engine named no move");
                self.failure = self.answers.is_empty().then(none);
                self.tell_answers();
            }
        }
    }

    /// What the puzzle has to say, unless a try waits to be judged.
    fn prompt(&self) -> Option<Sentence> {
        if let Some(failure) = &self.failure {
            return Some(Sentence::EngineFailed(failure.clone()));
        }
        Some(match self.trainer.progress() {
            _ if self.is_revealed => Sentence::Answer(self.labels(self.answers.first()?)),
            _ if self.query.is_some() || self.start.outcome().is_some() => return None,
            Progress::Fresh => Sentence::FindBest(self.solver()),
            Progress::Missed => Sentence::Missed,
            Progress::GoingOn => Sentence::KeepGoing,
            Progress::Solved => Sentence::Solved,
        })
    }

    fn labels(&self, line: &[Move]) -> String {
        let label = |mv: &Move| match *mv {
            Move::Sow(pit) => self.start.position().layout().label(pit).to_string(),
            _ => mv.to_string(),
        };
        Vec::from_iter(line.iter().map(label)).join(", ")
    }
}

impl Machine for Quiz {
    /// [`Effect::Ended`] tells that the visitor has solved it.
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        let (was_solved, said) = (self.is_solved(), self.prompt());
        let mut passed_on = Msg::Tick;
        match msg {
            Msg::Answer(query, answer) if self.query.as_ref() == Some(&query) => {
                self.take_answer(answer)
            }
            Msg::Input(Input::Restart) => self.restart(false),
            Msg::Input(Input::Reveal) => self.restart(true),
            Msg::Input(Input::Retry) => self.failure = None,
            Msg::Input(_) if self.is_revealed && self.is_at_rest() => {}
            other => passed_on = other,
        }
        let mut effects = self.trainer.update(passed_on, env);
        if let Some(mv) = self.trainer.wanted().filter(|_| self.is_revealed) {
            effects.extend(self.trainer.update(Msg::Input(Input::Force(mv)), env));
        }
        let is_judged =
            (effects.iter()).any(|effect| matches!(effect, Effect::Sound(Sound::End(_))));
        effects.retain(|effect| match effect {
            Effect::Moved(_) | Effect::Sound(Sound::End(_)) => !self.is_revealed,
            other => *other != Effect::Ended,
        });
        // The engine is a large download, so it waits until there is something to judge.
        let is_due = self.is_revealed || *self.trainer.game() != self.start;
        self.query = (is_due && self.answers.is_empty() && self.failure.is_none())
            .then(|| Query::new(&self.start, Task::Analyse { millis: JUDGING_MS }));
        let news = self.prompt();
        let news = news.filter(|prompt| is_judged || said.as_ref() != Some(prompt));
        effects.extend(news.map(|prompt| Effect::Say(vec![prompt])));
        effects.extend((self.is_solved() && !was_solved).then_some(Effect::Ended));
        effects
    }

    fn game(&self) -> &Game {
        self.trainer.game()
    }

    fn view(&self, env: Env) -> TableView {
        let mut view = self.trainer.view(env);
        let is_free = self.is_revealed || self.is_at_rest();
        let mut near = view.edges[self.solver().index()].clone();
        if let Some(prompt) = self.prompt().filter(|_| is_free) {
            let must_stay = |sentence: &Sentence| {
                matches!(sentence, Sentence::Refused(_) | Sentence::ChainWaits(..))
            };
            near.message.retain(must_stay);
            near.message.insert(0, prompt);
        }
        near.answers
            .extend(self.failure.as_ref().map(|_| Input::Retry));
        for edge in &mut view.edges {
            (edge.message, edge.answers) = (near.message.clone(), near.answers.clone());
            edge.active &= !self.trainer.is_solved() || !self.is_at_rest();
            edge.thinking = edge.active && self.query.is_some();
        }
        TableView {
            names: self.names(),
            bottom: self.solver(),
            sun: None,
            lettered: self.is_revealed,
            ..view
        }
    }

    fn next_tick(&self) -> Option<f64> {
        self.trainer.next_tick()
    }

    fn query(&self) -> Option<&Query> {
        self.query.as_ref()
    }
}

/// The first moves of the lines that are as good as the first.
fn best_moves(lines: &[Line]) -> Vec<Vec<Move>> {
    let is_best = |line: &&Line| {
        let is_proved = line.exact && lines[0].exact;
        lines[0].score - line.score <= if is_proved { 0 } else { TOLERANCE }
    };
    let best = lines.iter().filter(is_best).filter_map(Line::first_move);
    best.map(|mv| vec![mv]).collect()
}
