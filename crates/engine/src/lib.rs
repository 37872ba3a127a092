//! The computer player and analyst. It does no I/O: the clock, randomness and files are passed in.
//!
//! [`Engine::run`] answers a question in one call. [`Engine::advance`] does the same work in slices,
//! and [`Service`] uses it to let many searches take turns. [`Engine::search_plain`] plays a game
//! that [`Rules`](mancala_rules::Rules) does not list.
//!
//! ```
//! use mancala_engine::{Engine, Goal, Limits};
//! use mancala_rules::{Game, Rules};
//!
//! let began = std::time::Instant::now();
//! let clock = || began.elapsed().as_secs_f64() * 1e3;
//! let game = Game::new("bantumi,seeds=1".parse::<Rules>()?);
//! let analysis = Engine::default().run(&game, Goal::Analyse(Limits::NONE), &clock)?;
//! assert_eq!(analysis.lines.len(), 6);
//! assert!(analysis.lines.iter().all(|line| line.exact));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deepening;
mod endgame;
mod engine;
mod game_id;
mod goal;
mod hash;
mod knowledge;
mod levels;
pub mod network;
mod search;
mod service;
mod solving;
mod tree;
mod uci;

pub use engine::{Clock, Engine, Status};
pub use goal::{Goal, Limits};
pub use search::{GameOver, Search};
pub use service::Service;
pub use solving::ASSURED_WORK;
pub use uci::{ReadFile, Uci};
