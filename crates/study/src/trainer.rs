//! A position with one right line to find: a lesson's step or a puzzle.

use mancala_games::{Game, Move, Side};
use mancala_play::{
    Effect, Ending, Env, Input, Machine, Msg, Name, Sentence, Sound, TableView, Tabletop,
};
use mancala_record::Step;

/// How long a wrong move stays on the board, and how long the opponent seems to think.
const MISS_MS: f64 = 900.0;
const REPLY_MS: f64 = 350.0;
/// A child who cannot read the task is shown the pit after this long.
const SEARCH_MS: f64 = 6_000.0;

/// A game in which the player to move has to follow a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Where it begins.
    pub game: Game,
    /// The player's moves and the replies.
    pub solution: Vec<Move>,
}

impl Exercise {
    /// An exercise from the current position of `game`, unless the solution is empty or illegal,
    /// or not for South.
    pub fn new(game: Game, solution: &str) -> Option<Self> {
        let mut solved = game.clone();
        solved.play_text(solution).ok()?;
        let solution = solved.moves()[game.moves().len()..].to_vec();
        let sound = !solution.is_empty() && game.position().mover() == Some(Side::South);
        sound.then_some(Self { game, solution })
    }
}

/// How the player is doing, as far as the screen has shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Nothing has been found yet.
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

#[derive(Clone, Debug)]
pub struct Trainer {
    game: Game,
    solver: Side,
    /// The game's moves once it is solved, in each way that it can be. No try is judged without one.
    goals: Vec<Vec<Move>>,
    tabletop: Tabletop,
    progress: Progress,
    /// Whether a move has been made that the screen has yet to finish.
    showing: bool,
    /// When to play the reply, or take back the wrong move.
    pause: Option<f64>,
    marking: Marking,
    hinted: bool,
    /// When the player will count as stuck, once they have seen the board.
    stuck_at: Option<f64>,
    is_stuck: bool,
}

impl Trainer {
    pub fn new(exercise: &Exercise, marking: Marking) -> Self {
        Self {
            goals: vec![[exercise.game.moves(), &exercise.solution].concat()],
            ..Self::unsolved(&exercise.game, marking)
        }
    }

    /// One that takes a first try, and waits for [`Trainer::accept`] to judge it.
    pub fn unsolved(game: &Game, marking: Marking) -> Self {
        Self {
            game: game.clone(),
            solver: game.position().mover().unwrap_or(Side::South),
            goals: Vec::new(),
            tabletop: Tabletop::new(game),
            progress: Progress::Fresh,
            showing: false,
            pause: None,
            marking,
            hinted: false,
            stuck_at: None,
            is_stuck: false,
        }
    }

    pub const fn progress(&self) -> Progress {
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

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.tabletop.is_at_rest()
    }

    /// Whether the player may try a move.
    pub fn is_open(&self) -> bool {
        let has_more = self.goals.is_empty() || matches!(self.remaining(), Some([_, ..]));
        !self.showing && self.game.position().mover() == Some(self.solver) && has_more
    }

    /// The move that the player has to find now.
    pub fn wanted(&self) -> Option<Move> {
        let next = self.remaining()?.first().copied();
        next.filter(|_| self.is_open())
    }

    /// The same, if it is being given away.
    pub fn hint(&self) -> Option<Move> {
        let helps = self.marking == Marking::WhenStuck && self.is_stuck;
        self.wanted()
            .filter(|_| self.hinted || helps || self.marking == Marking::Always)
    }

    /// The moves still to come, unless the game has left the line.
    fn remaining(&self) -> Option<&[Move]> {
        let mut goals = self.goals.iter();
        goals.find_map(|goal| goal.strip_prefix(self.game.moves()))
    }

    /// Plays a move, right or wrong, so that the player sees what it does.
    fn play(&mut self, mv: Move, env: Env) {
        let is_reply = self.game.position().mover() != Some(self.solver);
        self.showing = self
            .tabletop
            .play(&mut self.game, Step::Move(mv), is_reply, env)
            .is_ok();
        self.hinted = false;
        self.tabletop.emit(Effect::Moved(mv));
        if self.is_solved() {
            self.tabletop.emit(Effect::Ended);
        }
    }

    fn judge(&mut self, now: f64) {
        self.showing = false;
        (self.progress, self.pause) = match self.remaining() {
            None => (Progress::Missed, Some(now + MISS_MS)),
            Some([]) => (Progress::Solved, None),
            Some(_) => (
                Progress::GoingOn,
                self.wanted().is_none().then_some(now + REPLY_MS),
            ),
        };
        self.is_stuck |= self.progress == Progress::Missed;
        match self.progress {
            Progress::Solved => self.tabletop.emit(Effect::Sound(Sound::End(Ending::Won))),
            Progress::Missed => self.tabletop.emit(Effect::Sound(Sound::End(Ending::Lost))),
            Progress::Fresh | Progress::GoingOn => {}
        }
    }
}

impl Machine for Trainer {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.tabletop.advance(env);
        self.is_stuck |= *self.stuck_at.get_or_insert(env.now + SEARCH_MS) <= env.now;
        if self.showing && self.is_at_rest() && !self.goals.is_empty() {
            self.judge(env.now);
        }
        if self.pause.take_if(|&mut until| until <= env.now).is_some() {
            if let Some(&[reply, ..]) = self.remaining() {
                self.play(reply, env);
            } else {
                self.game.undo();
                self.tabletop.jump(&self.game, self.solver);
            }
        }
        match msg {
            Msg::Input(Input::Hint) => self.hinted = true,
            Msg::Input(Input::Force(mv)) if self.is_open() => self.play(mv, env),
            Msg::Input(input) => {
                let open = self.is_open();
                if let Some(mv) = self.tabletop.input(input, &self.game, open, env) {
                    self.play(mv, env);
                }
            }
            Msg::Tick | Msg::Answer(..) => {}
        }
        self.tabletop.take_effects()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, _: Env) -> TableView {
        let mut view = self.tabletop.view(&self.game, self.is_open(), &[]);
        let message = &mut view.edges[self.solver.index()].message;
        if !self.is_open() {
            // Whose turn it would be is beside the point.
            *message = Vec::from_iter(view.frame.caption.clone());
        }
        message.retain(|sentence| *sentence != Sentence::PickPit);
        TableView {
            names: [Name::You, Name::Computer(None)],
            sun: Some(Side::South),
            // A hint names its pit.
            lettered: self.hinted,
            suggested: self
                .hint()
                .and_then(|mv| Tabletop::pit_of(&view.position, mv)),
            ..view
        }
    }

    fn next_tick(&self) -> Option<f64> {
        let is_searching = self.marking == Marking::WhenStuck && self.wanted().is_some();
        let stuck_at = self.stuck_at.filter(|_| is_searching && !self.is_stuck);
        self.tabletop
            .animation()
            .next_change()
            .or(self.pause)
            .or(stuck_at)
    }
}
