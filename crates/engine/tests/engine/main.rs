//! One program for all these tests, since each program compiles the search anew.

mod any_game;
mod bench;
mod endings;
mod exact;
mod levels;
mod service;
mod support;
mod uci;
mod unusual;
