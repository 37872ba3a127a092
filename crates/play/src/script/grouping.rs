//! Which events of a move are shown at one time.

use std::mem::discriminant;

use mancala_rules::{Cause, Event};

use super::captures::GAP;

/// Seeds that are won together fly together, with the marks that they earn or end, but a chain of
/// captures is shown a hole at a time. A toll goes with the seed that pays it.
pub(super) fn are_shown_together(first: &Event, second: &Event) -> bool {
    use Event::{Credit, Drop, Lift, Marked, Transfer, Unmarked};
    match (*first, *second) {
        (
            Transfer {
                cause: one,
                to: store,
                ..
            },
            Transfer { cause, to, .. },
        ) => match cause {
            Cause::Capture(rule) => rule != GAP && one == cause && store == to,
            _ => discriminant(&one) == discriminant(&cause),
        },
        (Drop { into, .. }, Transfer { from, cause, .. }) => {
            from == into && matches!(cause, Cause::Rule(_))
        }
        (Transfer { from, .. }, Marked(hole, _) | Unmarked(hole, _)) => from == hole,
        (Unmarked(..), Credit { .. }) => true,
        // Two hands that open together.
        (
            Lift {
                cause: Cause::Choice,
                ..
            },
            Lift {
                cause: Cause::Choice,
                ..
            },
        ) => true,
        _ => false,
    }
}
