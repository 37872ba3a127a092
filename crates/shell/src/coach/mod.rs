//! Train, and the way from one exercise to the next.

pub(crate) mod journal;

use mancala_coach::course::{self, STEPS};
use mancala_coach::{Journal, Plan, Rating, Task, next_puzzle};
use mancala_explain::Idea;
use mancala_protocol::{Failure, Level};
use mancala_record::{Player, Save, Seat};
use mancala_rules::Preset;
use mancala_study::Puzzle;

use crate::context::{Context, Request};
use crate::{Download, Screen};

/// Each is about the game of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CoachMsg {
    /// Begin the day's exercises, or go on with them.
    Today,
    /// Begin puzzles that suit the player, of one theme or of any.
    Puzzles(Option<Idea>),
    /// Go on from the exercise on screen.
    Next,
    /// Use the idea of the unit on screen in a game.
    PlayUnit,
    /// Play the line of a mistake again, or go to its next stage.
    ShowAgain,
    NextStage,
}

pub struct TrainView {
    pub game: Preset,
    pub plan: Plan,
    pub rating: Rating,
    pub puzzle_rating: Rating,
    pub next_opponent: Level,
    /// An idea, and how many of the latest mistakes had it.
    pub commonest_mistake: Option<(Idea, usize)>,
    /// Each with the step that is still to do, if any.
    pub units: Vec<(Idea, Option<usize>)>,
}

/// Whether the coach's words and its course have come.
pub enum Readiness<'a> {
    Waiting,
    Failed(&'a Failure),
    Ready,
}

/// What Next leads to. The tab keeps it, so that it outlasts a reload.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Path {
    Today,
    Theme(Idea),
    /// More of the same kind.
    Onwards,
}

impl Path {
    const TODAY: &str = "today";

    fn of_tab(ctx: &Context) -> Self {
        match ctx.tab.training_path() {
            Some(Self::TODAY) => Self::Today,
            Some(name) => Idea::from_name(name).map_or(Self::Onwards, Self::Theme),
            None => Self::Onwards,
        }
    }

    fn take(self, ctx: &mut Context) {
        ctx.tab.keep_training_path(match self {
            Self::Today => Some(Self::TODAY),
            Self::Theme(idea) => Some(idea.name()),
            Self::Onwards => None,
        });
    }
}

#[derive(Debug, Default)]
pub(crate) struct Coach {
    journal: Journal,
    /// Whose it is, and how many entries it was read from.
    read_from: (Option<String>, usize),
    /// The ids of the puzzles that have been on screen since the last list.
    passed: Vec<String>,
}

impl Coach {
    pub fn update(&mut self, msg: CoachMsg, own_game: Preset, ctx: &mut Context) {
        let Some(game) = ctx.route().screen.coached_game(own_game) else {
            return;
        };
        self.read_journal(ctx);
        let next = match msg {
            CoachMsg::Today => {
                Path::Today.take(ctx);
                self.next_of_today(game, ctx)
            }
            CoachMsg::Puzzles(theme) => {
                theme.map_or(Path::Onwards, Path::Theme).take(ctx);
                self.next_puzzle(game, ctx)
            }
            CoachMsg::Next | CoachMsg::NextStage => self.next(game, ctx),
            CoachMsg::PlayUnit => return self.play_unit(ctx),
            CoachMsg::ShowAgain => return,
        };
        match next {
            Some(screen) => ctx.request(Request::Open(screen)),
            None if ctx.route().screen.is_exercise() => ctx.history.back(),
            None => {}
        }
    }

    pub fn follow(&mut self, own_game: Preset, ctx: &mut Context) {
        let screen = &ctx.route().screen;
        if screen.coached_game(own_game).is_some() {
            self.read_journal(ctx);
        }
        if !screen.is_exercise() && !matches!(screen, Screen::Analysis | Screen::Playout) {
            Path::Onwards.take(ctx);
            self.passed.clear();
        }
    }

    /// Entries are only ever added, so their number tells of any change.
    fn read_journal(&mut self, ctx: &Context) {
        let holder = ctx.people().holder_id();
        let entries = ctx.library.achievements(holder).journal();
        let source = (holder.map(str::to_owned), entries.len());
        if source != self.read_from {
            self.journal = Journal::read(entries);
            self.read_from = source;
        }
    }

    fn next(&mut self, game: Preset, ctx: &Context) -> Option<Screen> {
        let screen = &ctx.route().screen;
        if let Screen::Puzzle(_, number) = *screen {
            let set = ctx.downloads.puzzles(game).ready()?;
            self.passed.extend(set.get(number).map(Puzzle::id));
        }
        match *screen {
            _ if Path::of_tab(ctx) == Path::Today => self.next_of_today(game, ctx),
            Screen::Unit(_, idea, step) if step < STEPS => Some(Screen::Unit(game, idea, step + 1)),
            Screen::Puzzle(..) => self.next_puzzle(game, ctx),
            _ => None,
        }
    }

    fn next_of_today(&self, game: Preset, ctx: &Context) -> Option<Screen> {
        match self.journal.plan(game, ctx.day()).next? {
            Task::Mistake(id) => Some(Screen::Drill(game, id)),
            Task::Step(idea, step) => Some(Screen::Unit(game, idea, step)),
            Task::Puzzle => self.next_puzzle(game, ctx),
        }
    }

    /// Those that are solved come again only when no other is left. Until the puzzles have come, it
    /// is their list, which tells why.
    fn next_puzzle(&self, game: Preset, ctx: &Context) -> Option<Screen> {
        let Some(set) = ctx.downloads.puzzles(game).ready() else {
            return Some(Screen::Puzzles(Some(game)));
        };
        let progress = ctx.people().progress();
        let path = Path::of_tab(ctx);
        let is_on_path = |puzzle: &Puzzle| {
            let has_theme = !matches!(path, Path::Theme(theme) if puzzle.theme != Some(theme));
            has_theme && !self.passed.contains(&puzzle.id())
        };
        let is_new = |puzzle: &Puzzle| is_on_path(puzzle) && !progress.has_solved(puzzle);
        let number = next_puzzle(&self.journal, set, &is_new);
        let number = number.or_else(|| next_puzzle(&self.journal, set, &is_on_path))?;
        Some(Screen::Puzzle(game, number))
    }

    fn play_unit(&self, ctx: &mut Context) {
        let Screen::Unit(game, idea, _) = ctx.route().screen else {
            return;
        };
        let course = ctx.downloads.course().ready();
        let Some(example) = course.and_then(|course| course.examples(game, idea).nth(STEPS)) else {
            return;
        };
        let start = example.exercise.game.clone();
        let opponent = Seat::Computer(self.next_opponent(game, ctx));
        let mut save = Save::new(ctx.new_id(), start, [Player::default(), opponent.into()]);
        ctx.people().reseat(&mut save);
        ctx.request(Request::StartGame(save.into()));
    }

    /// Before there is a rating the ladder tells, and a first guess leads no higher than it.
    fn next_opponent(&self, game: Preset, ctx: &Context) -> Level {
        let rating = self.journal.rating(game);
        let on_ladder = ctx.people().ladder(game).next();
        if rating.trend().is_empty() {
            on_ladder
        } else if rating.is_a_guess() {
            on_ladder.min(rating.closest_level())
        } else {
            rating.closest_level()
        }
    }

    pub fn view(&self, game: Preset, ctx: &Context) -> TrainView {
        let journal = &self.journal;
        let with_next_step = |&unit| (unit, journal.next_step(game, unit));
        TrainView {
            game,
            plan: journal.plan(game, ctx.day()),
            rating: journal.rating(game),
            puzzle_rating: journal.puzzle_rating(game),
            next_opponent: self.next_opponent(game, ctx),
            commonest_mistake: journal.commonest_mistake(game),
            units: course::units(game).iter().map(with_next_step).collect(),
        }
    }
}

pub(crate) fn readiness(ctx: &Context) -> Readiness<'_> {
    let (words, course) = (ctx.downloads.coach_words(), ctx.downloads.course());
    if let Some(failure) = words.failure().or(course.failure()) {
        return Readiness::Failed(failure);
    }
    match (words, course) {
        (Download::Ready(()), Download::Ready(_)) => Readiness::Ready,
        _ => Readiness::Waiting,
    }
}
