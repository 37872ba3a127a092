//! Ratings, drills, the plan and the stream of puzzles, on a calendar that the tests turn.

use mancala_coach::course::{self, STEPS};
use mancala_coach::{Deed, Entry, GameResult, Journal, LevelRatings, Slip, Task, next_puzzle};
use mancala_explain::Idea;
use mancala_protocol::Level;
use mancala_record::{Link, Save};
use mancala_rules::{End, Game, Preset, Side};
use mancala_study::{Case, PuzzleSet};

const GAME: Preset = Preset::Kalah;
const FIRST_DAY: u32 = 20_000;

struct Diary {
    texts: Vec<String>,
    day: u32,
}

impl Diary {
    fn new() -> Self {
        Self {
            texts: Vec::new(),
            day: FIRST_DAY,
        }
    }

    fn add(&mut self, deed: Deed) {
        let entry = Entry {
            time: u64::from(self.day) * 86_400_000 + self.texts.len() as u64,
            day: self.day,
            game: GAME,
            deed,
        };
        assert_eq!(Entry::parse(&entry.to_string()).as_ref(), Some(&entry));
        assert!(!entry.to_string().contains('/'));
        self.texts.push(entry.to_string());
    }

    fn journal(&self) -> Journal {
        Journal::read(self.texts.iter().map(String::as_str))
    }

    fn play(&mut self, level: u8, result: GameResult) {
        self.add(Deed::Played {
            id: self.texts.len().to_string(),
            level: Level::try_from(level).unwrap(),
            moved_first: self.texts.len().is_multiple_of(2),
            result,
        });
    }

    /// Does the plan's next task, and returns it.
    fn do_next(&mut self, is_solved: bool) -> Option<Task> {
        let task = self.journal().plan(GAME, self.day).next?;
        self.add(match task.clone() {
            Task::Mistake(id) => Deed::Drilled { id, is_solved },
            Task::Step(unit, step) => Deed::Studied { unit, step },
            Task::Puzzle => Deed::Tried {
                id: self.texts.len().to_string(),
                rating: 1000,
                is_solved,
            },
        });
        Some(task)
    }

    fn do_the_day(&mut self, is_solved: bool) -> Vec<Task> {
        let tasks = Vec::from_iter(std::iter::from_fn(|| self.do_next(is_solved)));
        self.day += 1;
        tasks
    }
}

/// A capture that was missed. The store tells one from another.
fn slip(store: u8) -> Slip {
    slip_in("a game", store)
}

fn slip_in(game_id: &str, store: u8) -> Slip {
    let position = format!("1-3-1-2-0-2-2-6-1-3-2-3-{store}-5-S");
    let game = Game::from_text(GAME.rules(), &position).unwrap();
    Slip::of(&Case::parse(game, ["A", "B", "B"], 800).unwrap(), game_id).unwrap()
}

#[test]
fn entries_of_version_1_are_read_and_others_are_passed_over() {
    let fixture = include_str!("../../../tests/fixtures/coach-v1.txt");
    let kinds = [
        "played", "tried", "repeated", "slipped", "drilled", "studied",
    ];
    assert!(kinds.iter().all(|kind| fixture.contains(kind)));
    for text in fixture.lines() {
        assert_eq!(Entry::parse(text).unwrap().to_string(), text);
    }
    let unknown = [
        "coach-2 1 1 kalah played a 1 first won",
        "coach-1 1 1 kalah danced",
        "coach-1 ",
        "",
    ];
    assert_eq!(Journal::read(unknown), Journal::default());
}

#[test]
fn journals_merge_alike_in_any_order_and_count_nothing_twice() {
    let mut diary = Diary::new();
    diary.add(Deed::Slipped(slip(4)));
    for level in 1..6 {
        diary.play(level, GameResult::Won);
        diary.do_the_day(level % 2 == 0);
    }
    let mut texts = [diary.texts.clone(), diary.texts.clone()].concat();
    // The other device has seen the first game end too, a little later.
    texts.push(
        diary.texts[1]
            .replacen("001 ", "999 ", 1)
            .replace("won", "lost"),
    );
    for seed in 0..10 {
        fastrand::Rng::with_seed(seed).shuffle(&mut texts);
        assert_eq!(
            Journal::read(texts.iter().map(String::as_str)),
            diary.journal()
        );
    }
}

#[test]
fn each_level_is_rated_above_the_one_before_in_every_game() {
    for &game in Preset::ALL {
        let ratings = LevelRatings::of(game).ratings;
        assert!(ratings.is_sorted_by(|a, b| a < b), "{game:?}");
    }
}

#[test]
fn a_player_who_beats_level_4_and_loses_to_level_6_is_sent_to_a_level_between() {
    let mut diary = Diary::new();
    assert!(diary.journal().rating(GAME).is_a_guess());
    for _ in 0..12 {
        diary.play(4, GameResult::Won);
        diary.play(5, GameResult::Drawn);
        diary.play(6, GameResult::Lost);
    }
    let rating = diary.journal().rating(GAME);
    assert_eq!(
        (rating.closest_level().number(), rating.is_a_guess()),
        (5, false)
    );
    assert_eq!(rating.trend().len(), 36);
    assert!(diary.journal().rating(Preset::Oware).trend().is_empty());
}

#[test]
fn only_an_unaided_game_from_a_fair_start_is_rated() {
    let is_rated = |link: &str, helped| {
        let link = Link::parse(link).unwrap();
        let mut save = Save::new("id".into(), link.game, link.seats.map(Into::into));
        save.helped = helped;
        save.game.end(End::Resigned(Side::South)).unwrap();
        Deed::of_game(&save).is_some()
    };
    assert!(is_rated("rules=kalah&north=3", false));
    assert!(is_rated("rules=kujifunza&south=3&north=human", false));
    assert!(!is_rated("rules=kalah&north=3", true));
    for unfair in [
        "rules=kalah",
        "rules=kalah,seeds=1&north=3",
        "rules=avalanche&north=3",
        "rules=kalah&north=3&position=4-4-4-4-4-4-4-4-4-4-4-4-9-0-S",
        "rules=kalah&north=3&position=0-0-0-0-1-1-4-4-4-4-4-4-0-0-S",
    ] {
        assert!(!is_rated(unfair, false), "{unfair}");
    }
}

fn days_with_a_mistake(diary: &mut Diary, is_solved_on: impl Fn(u32) -> bool) -> Vec<u32> {
    let mut days = Vec::new();
    for day in 0..80 {
        let tasks = diary.do_the_day(is_solved_on(day));
        if tasks.iter().any(|task| matches!(task, Task::Mistake(_))) {
            days.push(day);
        }
    }
    days
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_sooner_after_a_miss() {
    let mut diary = Diary::new();
    diary.add(Deed::Slipped(slip(4)));
    assert_eq!(days_with_a_mistake(&mut diary, |_| true), [1, 4, 11, 32]);

    let mut diary = Diary::new();
    diary.add(Deed::Slipped(slip(4)));
    assert_eq!(
        days_with_a_mistake(&mut diary, |day| day != 11),
        [1, 4, 11, 12, 15, 22, 43]
    );
}

#[test]
fn a_learnt_mistake_comes_back_if_it_is_made_again_but_not_if_its_review_is_reopened() {
    let mut diary = Diary::new();
    diary.add(Deed::Slipped(slip(4)));
    days_with_a_mistake(&mut diary, |_| true);
    diary.add(Deed::Slipped(slip(4)));
    assert_eq!(diary.journal().due_mistakes(GAME, diary.day + 1), None);

    diary.add(Deed::Slipped(slip_in("a later game", 4)));
    let journal = diary.journal();
    assert!(journal.due_mistakes(GAME, diary.day + 1).is_some());
    assert_eq!(journal.commonest_mistake(GAME), Some((Idea::Capture, 2)));
}

#[test]
fn a_day_is_short_however_much_is_waiting_and_the_course_takes_a_unit_a_day() {
    let mut diary = Diary::new();
    for store in 0..9 {
        diary.add(Deed::Slipped(slip(store)));
    }
    assert_eq!(
        diary.journal().commonest_mistake(GAME),
        Some((Idea::Capture, 9))
    );
    diary.day += 100;
    for &unit in course::units(GAME) {
        let tasks = diary.do_the_day(true);
        assert!((6..=7).contains(&tasks.len()), "{tasks:?}");
        assert!((1..=STEPS).all(|step| tasks.contains(&Task::Step(unit, step))));
    }
    let tasks = diary.do_the_day(true);
    assert!(!tasks.iter().any(|task| matches!(task, Task::Step(..))));
    assert_eq!(tasks.len(), 6);
}

#[test]
fn puzzles_follow_the_player_up_and_down_and_none_comes_twice() {
    let set = PuzzleSet::parse(include_str!("../../../data/puzzles/kalah.tsv")).unwrap();
    for strength in [600, 1300] {
        let mut diary = Diary::new();
        let mut numbers = Vec::new();
        for _ in 0..40 {
            let number = next_puzzle(&diary.journal(), &set, &|_| true).unwrap();
            assert!(!numbers.contains(&number));
            numbers.push(number);
            let puzzle = set.get(number).unwrap();
            diary.add(Deed::Tried {
                id: puzzle.id(),
                rating: puzzle.rating,
                is_solved: puzzle.rating <= strength,
            });
        }
        let last = set.get(numbers[39]).unwrap().rating;
        assert!(last.abs_diff(strength) < 250, "{last} for {strength}");
    }
}
