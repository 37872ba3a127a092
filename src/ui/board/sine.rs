//! A sine that is exact enough for the eye. The standard one adds 4 kB to the download.

use std::f32::consts::TAU;

/// A parabola through each half wave, bent towards the true curve.
pub fn sine(radians: f32) -> f32 {
    let turn = radians / TAU - (radians / TAU + 0.5).floor();
    let parabola = 8.0 * turn * (1.0 - 2.0 * turn.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

#[test]
fn it_is_within_two_thousandths() {
    for radians in (-2000..2000).map(|step| step as f32 / 100.0) {
        assert!((sine(radians) - radians.sin()).abs() < 0.002, "{radians}");
    }
}
