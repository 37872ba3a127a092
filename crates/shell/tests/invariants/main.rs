//! What must hold after any use by two tabs on each of two devices. The use is random, and seeded.
//!
//! `SHELL_SEEDS=2000 cargo test --release -p mancala-shell --test invariants` runs longer.

#[path = "../browser/mod.rs"]
mod browser;
mod by_link;
mod ledger;
mod nothing_lost;
mod reading_back;
mod restoring;
mod set_ups;
mod world;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    match std::env::var("SHELL_SEEDS") {
        Ok(count) => 0..count.parse().unwrap(),
        Err(_) => 0..usual,
    }
}
