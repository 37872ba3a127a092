//! A control that has just appeared under the finger ignores the second half of a double tap.

const WITHIN_MS: f64 = 500.0;
const WITHIN_PIXELS: i32 = 32;

/// Remembers the last tap. `C` tells one control from another.
pub struct SecondTaps<C> {
    last: Option<Tap<C>>,
}

struct Tap<C> {
    control: C,
    point: (i32, i32),
    /// When it came, or when the latest stray tap after it did.
    time: f64,
}

impl<C> Tap<C> {
    fn is_repeated_by(&self, (x, y): (i32, i32), time: f64) -> bool {
        let distance = (x - self.point.0).abs().max((y - self.point.1).abs());
        time - self.time < WITHIN_MS && distance < WITHIN_PIXELS
    }
}

impl<C: PartialEq> SecondTaps<C> {
    pub const fn new() -> Self {
        Self { last: None }
    }

    /// Whether a tap is meant for what has gone from its place. A run of such taps is ignored whole.
    pub fn is_stray(
        &mut self,
        point: (i32, i32),
        time: f64,
        control_at: impl Fn((i32, i32)) -> C,
    ) -> bool {
        if let Some(last) = &mut self.last
            && last.is_repeated_by(point, time)
            && control_at(last.point) != last.control
        {
            last.time = time;
            return true;
        }
        self.last = Some(Tap {
            control: control_at(point),
            point,
            time,
        });
        false
    }
}

#[cfg(test)]
mod tests {
    use super::SecondTaps;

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
    fn the_same_control_or_another_place_takes_quick_taps() {
        assert_eq!(
            strays(&[(0, 0.0, "Undo"), (0, 90.0, "Undo"), (60, 180.0, "Redo")]),
            [false; 3]
        );
    }

    #[test]
    fn a_near_miss_can_be_put_right_at_once() {
        let mut guard = SecondTaps::new();
        let control_at = |(x, _)| x > 10;
        assert!(
            !guard.is_stray((5, 0), 0.0, control_at) && !guard.is_stray((15, 0), 200.0, control_at)
        );
    }
}
