//! Plays a game out at random, and checks what has to hold after every move.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use mancala_rules::{
    End, Event, Game, Hole, Mark, Move, Moves, Position, Side, Sink, Summary, Variant,
};

const LONGER_THAN_ANY_RANDOM_GAME: usize = 5_000;

/// What a program that draws a board knows of it.
#[derive(Debug, PartialEq)]
struct Picture {
    /// A debt is negative.
    counts: HashMap<Hole, i32>,
    hands: [u8; 2],
    marks: HashSet<(Hole, Mark)>,
}

impl Picture {
    fn of(position: &Position) -> Self {
        let count = |hole| match hole {
            Hole::Store(side) => position.score(side),
            _ => position.seeds(hole).into(),
        };
        let holes = position.layout().holes();
        Self {
            counts: holes.map(|hole| (hole, count(hole))).collect(),
            hands: Side::BOTH.map(|side| position.hand(side).map_or(0, |hand| hand.seeds)),
            marks: position.marks().collect(),
        }
    }

    fn add(&mut self, hole: Hole, seeds: i32) -> i32 {
        let count = self.counts.get_mut(&hole).expect("a hole of the board");
        *count += seeds;
        assert!(*count >= 0 || matches!(hole, Hole::Store(_)));
        *count
    }
}

/// No event but a credit makes or loses a seed.
impl Sink for Picture {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift {
                hand, from, seeds, ..
            } => {
                assert_eq!(self.hands[hand.index()], 0, "a hand lifts only when empty");
                self.hands[hand.index()] = seeds;
                self.add(from.into(), -i32::from(seeds));
            }
            Event::Drop { hand, into, holds } => {
                self.hands[hand.index()] -= 1;
                assert_eq!(self.add(into, 1), holds.into());
            }
            Event::Transfer {
                from, to, seeds, ..
            } => {
                self.add(from, -i32::from(seeds));
                self.add(to, seeds.into());
            }
            Event::Credit { side, points, .. } => _ = self.add(Hole::Store(side), points.into()),
            Event::Marked(hole, mark) => assert!(self.marks.insert((hole, mark))),
            Event::Unmarked(hole, mark) => assert!(self.marks.remove(&(hole, mark))),
            _ => {}
        }
    }
}

fn assert_written_and_read(game: &Game) {
    let position = game.position();
    let read = game.rules().parse_position(&position.to_string());
    assert_eq!(read, Ok(position), "{} {position}", game.rules());
}

/// The players can end it, the result stands in its position, and they can take that back.
fn check_an_end(game: &mut Game, end: End) {
    let before = game.position();
    let mut picture = Picture::of(&before);
    game.end_into(end, &mut picture).unwrap();
    assert_eq!(picture, Picture::of(&game.position()));
    assert_written_and_read(game);
    assert!(game.undo());
    assert_eq!(game.position(), before);
}

fn check_a_move(game: &mut Game, mv: Move) {
    let rules = game.rules();
    let before = game.position();
    let summary = Summary::play(game, mv).unwrap();
    assert_eq!(summary.origin.is_some(), mv != Move::Stop);
    assert!(mv.pit().is_none() || summary.origin == mv.pit());
    game.undo();

    let mut picture = Picture::of(&before);
    game.play_into(mv, &mut picture).unwrap();
    let after = game.position();
    assert_eq!(picture, Picture::of(&after), "{rules} {before} {mv}");
    assert_written_and_read(game);
    assert!(rules.countdown(&after) <= rules.countdown(&before));
    assert_eq!(
        rules.standing(&after, Side::South),
        -rules.standing(&after, Side::North)
    );
    if rules.stores_only_grow() {
        assert_eq!(after.total_seeds(), before.total_seeds());
        assert!(
            Side::BOTH
                .iter()
                .all(|&side| after.score(side) >= before.score(side))
        );
    }
    let hidden = rules.hides_choice(&before).then_some(before);
    assert_eq!(game.before_hidden_move(), hidden, "{rules} {before} {mv}");
}

pub fn play_out_and_check(mut game: Game, rng: &mut Rng) {
    assert_written_and_read(&game);
    if game.outcome().is_none() {
        check_an_end(&mut game, *rng.choice(&End::ALL).unwrap());
    }
    while let Some(mv) = rng.choice(game.legal_moves()) {
        assert!(game.legal_moves().len() <= Moves::MAX_LEGAL);
        check_a_move(&mut game, mv);
        assert!(game.moves().len() < LONGER_THAN_ANY_RANDOM_GAME);
    }
    assert!(game.outcome().is_some(), "stuck at {}", game.position());

    let text = Move::text(game.moves());
    assert_eq!(game.rules().parse_moves(&text).unwrap(), game.moves());
    let mut replayed = game.restarted();
    replayed.play_text(&text).unwrap();
    assert_eq!(replayed, game);
    while replayed.undo() {}
    assert_eq!(replayed, game.restarted());
}
