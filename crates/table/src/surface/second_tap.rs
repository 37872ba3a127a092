//! A control that has just appeared under the finger ignores the second half of a double tap, and
//! the result ignores the slower taps that were hurrying the board along.

const DOUBLE_TAP: Nearness = Nearness {
    millis: 500.0,
    pixels: 32,
};
const HURRYING: Nearness = Nearness {
    millis: 1200.0,
    // As far apart as two thumbs.
    pixels: 200,
};

struct Nearness {
    millis: f64,
    pixels: i32,
}

/// What lies at a point of the screen.
pub trait Target: PartialEq {
    fn is_on_result(&self) -> bool;
}

/// Remembers the last tap.
pub struct SecondTaps<T> {
    last: Option<Tap<T>>,
}

struct Tap<T> {
    target: T,
    point: (i32, i32),
    /// When it came, or when the latest stray tap after it did.
    time: f64,
}

impl<T> Tap<T> {
    fn is_near(&self, (x, y): (i32, i32), time: f64, nearness: Nearness) -> bool {
        let distance = (x - self.point.0).abs().max((y - self.point.1).abs());
        time - self.time < nearness.millis && distance < nearness.pixels
    }
}

impl<T: Target> SecondTaps<T> {
    pub const fn new() -> Self {
        Self { last: None }
    }

    /// Whether a tap is meant for what has gone from its place. A run of such taps is ignored whole.
    pub fn is_stray(
        &mut self,
        point: (i32, i32),
        time: f64,
        target_at: impl Fn((i32, i32)) -> T,
    ) -> bool {
        let target = target_at(point);
        if let Some(last) = &mut self.last {
            let is_double =
                last.is_near(point, time, DOUBLE_TAP) && target_at(last.point) != last.target;
            let has_reached_result = target.is_on_result() && !last.target.is_on_result();
            if is_double || (has_reached_result && last.is_near(point, time, HURRYING)) {
                last.time = time;
                return true;
            }
        }
        self.last = Some(Tap {
            target,
            point,
            time,
        });
        false
    }
}

#[cfg(test)]
mod tests {
    use super::{SecondTaps, Target};

    impl Target for &str {
        fn is_on_result(&self) -> bool {
            matches!(*self, "Rematch" | "Review")
        }
    }

    fn strays(taps: &[(i32, f64, &'static str)]) -> Vec<bool> {
        let mut guard = SecondTaps::new();
        taps.iter()
            .map(|&(x, time, control)| guard.is_stray((x, 0), time, |_| control))
            .collect()
    }

    #[test]
    fn a_new_control_waits_for_the_tapping_to_pause() {
        let taps = [
            (0, 0.0, "Sow on"),
            (5, 350.0, "New game"),
            (0, 700.0, "New game"),
            (0, 1300.0, "New game"),
        ];
        assert_eq!(strays(&taps), [false, true, true, false]);
    }

    #[test]
    fn the_result_waits_until_the_board_is_no_longer_hurried() {
        let taps = [
            (0, 0.0, "board"),
            (40, 600.0, "Rematch"),
            (-150, 1600.0, "Review"),
            (0, 2200.0, "Rematch"),
            (0, 3500.0, "Rematch"),
        ];
        assert_eq!(strays(&taps), [false, true, true, true, false]);
        assert_eq!(
            strays(&[(0, 0.0, "board"), (210, 600.0, "Rematch")]),
            [false; 2]
        );
    }

    #[test]
    fn the_same_control_or_another_place_takes_quick_taps() {
        assert_eq!(
            strays(&[(0, 0.0, "Undo"), (0, 90.0, "Undo"), (60, 180.0, "Redo")]),
            [false; 3]
        );
    }

    #[test]
    fn a_near_miss_can_be_put_right_at_once() {
        let mut guard = SecondTaps::new();
        let control_at = |(x, _)| if x > 10 { "Undo" } else { "nothing" };
        assert!(
            !guard.is_stray((5, 0), 0.0, control_at) && !guard.is_stray((15, 0), 200.0, control_at)
        );
    }
}
