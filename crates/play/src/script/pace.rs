//! How long things take at the normal speed, in milliseconds.

/// How long an opponent's pit is marked before it is sown.
pub const POINT_MS: f64 = 600.0;
pub const LIFT_MS: f64 = 260.0;
/// How long a hand takes to pat an empty hole.
pub const PAT_MS: f64 = 480.0;
/// The time to read a short caption.
pub const READ_MS: f64 = 650.0;
pub const FLIGHT_MS: f64 = 450.0;
/// Even a move that is not animated lasts this long, so that a double tap cannot be two moves.
pub const SETTLE_MS: f64 = 280.0;

const DROP_MS: f64 = 230.0;
const QUICK_DROP_MS: f64 = 90.0;
/// After the steady drops of a move, each takes this share of the time of the one before.
const ACCELERATION: f64 = 0.95;
const STEADY_DROPS: usize = 6;
/// A move that is still going on after so many drops speeds up again, to a blur.
const PATIENT_DROPS: usize = 120;
const LATE_ACCELERATION: f64 = 0.98;
const BLURRED_DROP_MS: f64 = 25.0;
/// A big handful is sown faster, so as to take about this long, but no faster than the ear can count.
const LONGEST_LAP_MS: f64 = 2200.0;
const HURRIED_DROP_MS: f64 = 60.0;

const FLIGHT_MS_A_SEED: f64 = 55.0;
const LONGEST_FLIGHT_MS: f64 = 1800.0;

/// How long one seed takes, after so many others of a move that began by lifting `first_handful`.
pub fn drop_millis(earlier: usize, first_handful: u8) -> f64 {
    let speed_ups = |after: usize| earlier.saturating_sub(after) as i32;
    let quickened = DROP_MS * ACCELERATION.powi(speed_ups(STEADY_DROPS));
    let share_of_lap = LONGEST_LAP_MS / f64::from(first_handful);
    let usual = quickened
        .max(QUICK_DROP_MS)
        .min(share_of_lap.max(HURRIED_DROP_MS));
    let late = usual * LATE_ACCELERATION.powi(speed_ups(PATIENT_DROPS));
    late.max(BLURRED_DROP_MS)
}

/// How long so many seeds take to fly from hole to hole, one after another.
pub fn flight_millis(seeds: u8) -> f64 {
    (FLIGHT_MS + FLIGHT_MS_A_SEED * f64::from(seeds)).min(LONGEST_FLIGHT_MS)
}
