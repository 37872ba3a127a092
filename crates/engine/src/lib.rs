//! The computer player and analyst. It does no I/O: the clock, randomness and books are passed in.
//!
//! [`Engine::run`] answers a question in one call. [`Engine::advance`] does the same work in slices,
//! and [`Service`] uses it to let many searches take turns.
//!
//! ```
//! use mancala_engine::{Engine, Goal, Limits};
//! use mancala_rules::Game;
//!
//! let began = std::time::Instant::now();
//! let clock = || began.elapsed().as_secs_f64() * 1e3;
//! let game = Game::new("bantumi,seeds=1".parse()?);
//! let analysis = Engine::default().run(&game, Goal::Analyse(Limits::NONE), &clock)?;
//! assert_eq!(analysis.lines.len(), 6);
//! assert!(analysis.lines.iter().all(|line| line.exact));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod deepening;
mod endgame;
mod engine;
mod exact;
mod goal;
mod hash;
mod knowledge;
mod levels;
mod model;
pub mod network;
mod service;
mod tree;
mod uci;

pub use engine::{Clock, Engine, GameOver, Search, Status};
pub use exact::ASSURED_WORK;
pub use goal::{Goal, Limits};
pub use service::Service;
pub use uci::{Books, Uci};
