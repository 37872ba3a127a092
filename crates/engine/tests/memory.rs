//! A device that is short of memory.

// An allocator cannot be written without it.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

use mancala_engine::{Engine, Goal, Limits};
use mancala_rules::{Game, Preset};

/// Refuses every block of more than 300 kB.
struct Stingy;

// SAFETY: every block comes from the system's allocator and goes back to it.
unsafe impl GlobalAlloc for Stingy {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > 300_000 {
            std::ptr::null_mut()
        } else {
            unsafe { System.alloc(layout) }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Stingy = Stingy;

#[test]
fn it_plays_every_preset_with_whatever_tables_fit() {
    let (mut engine, now) = (Engine::default(), std::cell::Cell::new(0.0));
    let clock = || now.replace(now.get() + 1.0);
    for preset in Preset::ALL {
        let mut game = Game::new(preset.rules());
        assert!(engine.prepare(game.rules(), &clock, f64::INFINITY));
        while game.outcome().is_none() {
            let analysis = engine
                .run(&game, Goal::best_move(Limits::millis(10)), &clock)
                .unwrap();
            game.play(analysis.lines[0].moves[0]).unwrap();
        }
    }
}
