//! Games that the engine knows nothing of, searched through their rules alone.

#[path = "../../../../tests/toy/game.rs"]
mod toy;

use std::collections::HashMap;

use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_protocol::{Evaluation, Level, SEED, Task};
use mancala_rules::{
    Game, Hole, Layout, Move, Outcome, Pit, Position, Reason, Side, Sink, Sowing, Sweep, Turn,
    Variant,
};

use self::toy::Toy;

/// The toy, won by the emptier store.
#[derive(Clone, Copy)]
struct Giveaway;

impl Variant for Giveaway {
    fn layout(self) -> &'static Layout {
        Toy.layout()
    }

    fn seeds(self) -> u8 {
        Toy.seeds()
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        Toy.sow(position, sowing, sink)
    }

    fn settle(self, position: &mut Position, mover: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let outcome = Toy.settle(position, mover, sink)?;
        let winner = outcome.winner().map(Side::opponent);
        Some(outcome.with_winner(winner))
    }
}

/// Seeds only go round, and a sowing that ends at home earns a free turn. So positions come back
/// after few moves, and after odd numbers of them.
#[derive(Clone, Copy)]
struct Roundabout;

impl Variant for Roundabout {
    fn layout(self) -> &'static Layout {
        static BOARD: Layout = Layout {
            max_seeds: 255,
            ..Layout::new(2)
        };
        &BOARD
    }

    fn seeds(self) -> u8 {
        1
    }

    fn sow(self, position: &mut Position, sowing: Sowing, sink: &mut impl Sink) -> Turn {
        let seeds = position.lift(sowing.side, sowing.origin, sink);
        let last = position.sow(sowing.side, sowing.origin.into(), seeds, sink);
        Turn::Pick(last.owner().unwrap())
    }

    fn settle(self, position: &mut Position, _: Side, sink: &mut impl Sink) -> Option<Outcome> {
        let over = position.has_empty_row();
        over.then(|| position.finish(Reason::EmptyRow, Sweep::OwnRows, sink))
    }

    fn can_circle(self) -> bool {
        true
    }
}

fn search(game: &Game<impl Variant + 'static>, goal: impl Into<Goal>) -> Evaluation {
    let mut engine = Engine::with_hash(1);
    let search = engine.search_plain(game, goal).unwrap();
    engine.finish(search, &|| 0.0)
}

fn margin(outcome: Outcome, side: Side) -> i32 {
    outcome.score(side) - outcome.score(side.opponent())
}

fn result(outcome: Outcome, side: Side) -> i32 {
    outcome
        .winner()
        .map_or(0, |winner| if winner == side { 1 } else { -1 })
}

/// Plain negamax to the end of the game, for some `worth` of its outcome.
struct Negamax {
    worth: fn(Outcome, Side) -> i32,
    /// What positions are worth to their movers, in games where the way there does not matter.
    seen: HashMap<Position, i32>,
}

impl Negamax {
    fn new(worth: fn(Outcome, Side) -> i32) -> Self {
        let seen = HashMap::new();
        Self { worth, seen }
    }

    fn of_move(&mut self, game: &mut Game<impl Variant>, mv: Move) -> i32 {
        let side = game.position().mover().unwrap();
        game.play(mv).unwrap();
        let value = match game.outcome() {
            Some(outcome) => (self.worth)(outcome, side),
            None if game.position().mover() == Some(side) => self.of_position(game),
            None => -self.of_position(game),
        };
        game.undo();
        value
    }

    fn of_position(&mut self, game: &mut Game<impl Variant>) -> i32 {
        if game.rules().can_circle() || !self.seen.contains_key(&game.position()) {
            let best = game.legal_moves().map(|mv| self.of_move(game, mv)).max();
            self.seen.insert(game.position(), best.unwrap());
        }
        self.seen[&game.position()]
    }
}

/// Unfinished games with `seeds` in the last `columns` of the rows, and up to `stored` in a store.
fn small_games<V: Variant>(rules: V, seeds: usize, columns: usize, stored: u8) -> Vec<Game<V>> {
    let (layout, mut rng) = (rules.layout(), Rng::with_seed(1));
    let pits = Side::BOTH.map(|side| layout.row(side).rev().take(columns));
    let pits: Vec<Pit> = pits.into_iter().flatten().collect();
    let game = |_| {
        let filled: Vec<Pit> = (0..seeds).map(|_| *rng.choice(&pits).unwrap()).collect();
        let turn = Turn::Pick(Side::BOTH[rng.usize(..2)]);
        let start = Position::new(layout, turn, |hole| match hole {
            Hole::Pit(pit) => filled.iter().filter(|&&other| other == pit).count() as u8,
            _ => rng.u8(..=stored),
        });
        Game::from_position(rules, start.unwrap()).unwrap()
    };
    let games = (0..100).map(game).filter(|game| game.outcome().is_none());
    let games: Vec<_> = games.collect();
    assert!(games.len() > 50);
    games
}

fn assert_margins_of_negamax(mut game: Game<impl Variant + 'static>) {
    let lines = search(&game, Goal::Analyse(Limits::NONE)).lines;
    assert_eq!(lines.len(), game.legal_moves().len());
    let mut negamax = Negamax::new(margin);
    for line in lines {
        let mv = line.moves[0];
        let expected = negamax.of_move(&mut game, mv) * SEED;
        assert_eq!(line.score, expected, "{} {mv}", game.start());
        // A score that leans on a repetition is not stored, so its proof may never come.
        assert!(line.exact || game.rules().can_circle(), "{line:?}");
    }
}

#[test]
fn the_toy_s_margins_are_those_of_negamax() {
    let games = [small_games(Toy, 3, 9, 0), small_games(Toy, 5, 3, 120)];
    games
        .concat()
        .into_iter()
        .for_each(assert_margins_of_negamax);
}

#[test]
fn a_row_of_nine_moves_and_a_margin_of_over_250_seeds_are_counted() {
    let nine = "1-1-1-1-1-1-1-1-1-0-0-0-0-0-0-0-0-1-245-0-S";
    assert_margins_of_negamax(Game::from_text(Toy, nine).unwrap());
    let game = Game::from_text(Toy, nine).unwrap();
    let lines = search(&game, Goal::best_move(Limits::NONE)).lines;
    assert_eq!((lines[0].score, lines[0].exact), (253 * SEED, true));
}

#[test]
fn short_and_odd_cycles_end_a_game_as_in_negamax() {
    let games = [4, 5].map(|seeds| small_games(Roundabout, seeds, 2, 0));
    games
        .concat()
        .into_iter()
        .for_each(assert_margins_of_negamax);
}

#[test]
fn it_plays_for_the_winner_that_the_game_names() {
    let (mut negamax, mut choices_that_matter) = (Negamax::new(result), 0);
    for mut game in small_games(Giveaway, 5, 3, 2) {
        let lines = search(&game, Goal::best_move(Limits::NONE)).lines;
        let chosen = lines[0].moves[0];
        let chosen = negamax.of_move(&mut game, chosen);
        let all: Vec<i32> = game
            .legal_moves()
            .map(|mv| negamax.of_move(&mut game, mv))
            .collect();
        assert_eq!(Some(&chosen), all.iter().max(), "{}", game.start());
        choices_that_matter += u32::from(all.iter().any(|&other| other < chosen));
    }
    assert!(choices_that_matter > 10, "{choices_that_matter}");
}

#[test]
fn every_level_beats_a_random_player_at_the_toy() {
    let mut rng = Rng::with_seed(2);
    for level in Level::all() {
        let wins = (0..6).filter(|&seed| {
            let (mut game, side) = (Game::of_variant(Toy), Side::BOTH[seed as usize % 2]);
            let goal = match level {
                Level::TOP => Goal::best_move(Limits::nodes(2_000)),
                _ => Task::Play {
                    level,
                    seed,
                    millis: None,
                }
                .into(),
            };
            while let Some(mover) = game.position().mover() {
                let mv = if mover == side {
                    search(&game, goal).lines[0].moves[0]
                } else {
                    rng.choice(game.legal_moves()).unwrap()
                };
                game.play(mv).unwrap();
            }
            game.outcome().unwrap().winner() == Some(side)
        });
        let wins = wins.count();
        assert_eq!(wins, 6, "level {level}");
    }
}
