//! A program written for the first release, in the names that every later one keeps. It does not
//! import `Variant`, which that release did not have.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mancala_rules::{
    End, Game, IllegalMove, Move, Moves, MovesError, Outcome, Position, PositionError, Preset,
    Reason, Rules, RulesError, Side, perft,
};

/// Compiles only if each type has these traits, and the automatic ones.
macro_rules! implement {
    ($($type:ty),+ : $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)+,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!(Side, Move, Preset: Copy + Hash + Ord);
implement!(Position, Rules, End, Reason: Copy + Hash);
implement!(Outcome, IllegalMove: Copy);
implement!(Move, Position, Preset, Rules: Display);
implement!(RulesError, PositionError, IllegalMove, MovesError: Error);
implement!(Preset, Rules, Moves: Default);
implement!(Preset, Rules: FromStr<Err = RulesError>);
implement!(Moves: ExactSizeIterator<Item = Move> + FromIterator<Move>);
implement!(Game: Sized);

/// Compiles only if each function has this signature.
macro_rules! signatures {
    ($($function:path: $signature:ty;)+) => { $(const _: $signature = $function;)+ };
}

signatures! {
    Side::opponent: fn(Side) -> Side;
    Side::index: fn(Side) -> usize;
    Side::name: fn(Side) -> &'static str;
    Move::text: fn(&[Move]) -> String;
    Outcome::reason: fn(&Outcome) -> Reason;
    Outcome::winner: fn(&Outcome) -> Option<Side>;
    Position::store: fn(&Position, Side) -> u8;
    Position::mover: fn(&Position) -> Option<Side>;
    Preset::name: fn(Preset) -> &'static str;
    Preset::rules: fn(Preset) -> Rules;
    Rules::preset: fn(&Rules) -> Preset;
    Rules::with: fn(Rules, &str, &str) -> Result<Rules, RulesError>;
    Game::new: fn(Rules) -> Game;
    Game::position: fn(&Game) -> Position;
    Game::moves: fn(&Game) -> &[Move];
    Game::outcome: fn(&Game) -> Option<Outcome>;
    Game::legal_moves: fn(&Game) -> Moves;
    Game::play: fn(&mut Game, Move) -> Result<(), IllegalMove>;
    Game::play_text: fn(&mut Game, &str) -> Result<(), MovesError>;
    Game::undo: fn(&mut Game) -> bool;
    perft: fn(&Game, u32) -> u64;
}

#[test]
fn the_example_of_the_first_release_runs() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new("bantumi".parse()?);
    game.play_text("D")?;
    assert_eq!(game.position().to_string(), "3-3-3-0-4-4-3-3-3-3-3-3-1-0-S");

    while let Some(first) = game.legal_moves().next() {
        game.play(first)?;
    }
    let outcome = game.outcome().expect("a game with no legal move is over");
    assert_eq!(outcome.score(Side::South) + outcome.score(Side::North), 36);
    Ok(())
}

#[test]
fn the_same_program_plays_every_preset_to_its_end() -> Result<(), Box<dyn Error>> {
    for preset in Preset::ALL {
        let mut game = Game::new(preset.name().parse()?);
        assert_eq!(perft(&game, 1), game.legal_moves().len() as u64);
        while let Some(first) = game.legal_moves().next() {
            game.play(first)?;
        }
        let mut replayed = Game::new(game.rules().to_string().parse()?);
        replayed.play_text(&String::from_iter(game.moves().iter().map(Move::to_string)))?;
        assert!(game.outcome().is_some());
        assert_eq!(replayed.outcome(), game.outcome());
    }
    Ok(())
}

#[test]
fn a_side_is_matched_without_a_wildcard() {
    let number = |side| match side {
        Side::South => 0,
        Side::North => 1,
    };
    assert_eq!(Side::BOTH.map(number), Side::BOTH.map(Side::index));
}
