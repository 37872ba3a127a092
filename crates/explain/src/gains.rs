//! Names what one turn wins.

use mancala_rules::{Holds, Hole, Pit, Reason, Side, Summary};

use crate::turns::Turn;
use crate::{Explanation, Idea};

/// Fewer seeds than this are no feat without a capture.
const LEAST_BANKED: u8 = 3;

/// The idea of what a turn wins for its player, unless that is next to nothing.
pub fn of_turn(turn: &Turn) -> Option<Explanation> {
    let first = turn.moves.first()?;
    let free_turns = turn.free_turns();
    let takes_only_own_seed = turn.captured() == 1 && turn.before.layout().sown_stores;
    let has_sown_on = turn.moves.len() > 1 || first.relays > 0;

    if let Some(pit) = turn.moves.iter().find_map(claimed_pit) {
        return Some(turn.shows(Idea::Tuzdyk, turn.captured(), vec![pit]));
    }
    if turn.captured() > 0 && !takes_only_own_seed && 2 * turn.captured() >= turn.gain() {
        return Some(turn.shows(kind_of_capture(turn), turn.captured(), captured_pits(turn)));
    }
    let idea = if free_turns >= 2 && starts_beside_store(turn) {
        Idea::Clearing
    } else if free_turns >= 2 {
        Idea::FreeTurns
    } else if first.free_turn && turn.gain() <= LEAST_BANKED {
        Idea::FreeTurn
    } else if has_sown_on && turn.gain() >= LEAST_BANKED {
        Idea::Chain
    } else {
        return None;
    };
    Some(turn.shows(idea, turn.gain(), Vec::new()))
}

/// The same for a turn that is still some way off. How it wins its seeds cannot be seen yet.
pub fn of_later_turn(turn: &Turn) -> Option<Explanation> {
    let explanation = of_turn(turn)?;
    if explanation.idea == Idea::Tuzdyk {
        return Some(explanation);
    }
    if turn.captured() == 0 && turn.gain() < LEAST_BANKED {
        return None;
    }
    Some(turn.shows(Idea::Combination, turn.gain(), Vec::new()))
}

/// How the end of the game in this turn favours `side`, if it does.
pub fn of_end(turn: &Turn, side: Side) -> Option<Explanation> {
    let outcome = turn.outcome()?;
    let own_gain = if turn.side == side { turn.gain() } else { 0 };
    let tolls: u8 = turn.moves.iter().map(|played| played.given).sum();
    let before_count = own_gain + if turn.side == side { 0 } else { tolls };
    let counted = outcome.score(side) - turn.before.score(side) - i32::from(before_count);
    let gains_by_count = turn.worth_to(side) > i32::from(own_gain);

    if let Ok(seeds @ 1..) = u8::try_from(counted)
        && gains_by_count
        && outcome.reason() != Reason::Majority
    {
        let has_run_out = matches!(
            outcome.reason(),
            Reason::Starvation(_) | Reason::NoLegalMove
        ) || (outcome.reason() == Reason::EmptyRow
            && !turn.before.layout().sown_stores);
        let idea = if has_run_out {
            Idea::Starving
        } else {
            Idea::Ending
        };
        return Some(turn.shows(idea, seeds, Vec::new()));
    }
    (outcome.winner() == Some(side)).then(|| turn.shows(Idea::Win, 0, Vec::new()))
}

pub fn claimed_pit(played: &Summary) -> Option<Pit> {
    let (hole, mark) = played.marked?;
    if mark.holds != Holds::Nothing {
        return None;
    }
    hole.pit()
}

fn kind_of_capture(turn: &Turn) -> Idea {
    let first = &turn.moves[0];
    let layout = turn.before.layout();
    let takes_mandarin =
        |&(hole, _): &(Hole, u8)| matches!(hole, Hole::SharedEnd(_)) && turn.before.is_marked(hole);
    let goes_round = first.drops.len() >= 2 * usize::from(layout.columns);
    let is_simple = first.relays == 0 && !layout.back_rows;

    if first.free_turn && first.captured == 0 {
        Idea::Setup
    } else if first.captured < turn.captured() {
        Idea::Capture
    } else if first.captures.iter().any(takes_mandarin) {
        Idea::Mandarin
    } else if first.capture_rule == Some("even") {
        Idea::Even
    } else if layout.sown_stores && is_simple && has_crossed(first) {
        Idea::Lap
    } else if first.capture_rule == Some("harvest") && goes_round {
        Idea::Kroo
    } else if !layout.sown_stores && first.captures.len() >= 2 {
        Idea::Sweep
    } else {
        Idea::Capture
    }
}

fn has_crossed(played: &Summary) -> bool {
    played.drops.iter().any(|hole| hole.owner() != played.mover)
}

fn starts_beside_store(turn: &Turn) -> bool {
    let last_pit = turn.before.layout().row(turn.side).next_back();
    turn.moves[0].origin == last_pit && turn.moves[0].drops.len() == 1
}

fn captured_pits(turn: &Turn) -> Vec<Pit> {
    let captures = turn.moves.iter().flat_map(|played| &played.captures);
    let pits = captures.filter_map(|(hole, _)| hole.pit());
    // The player's own last seed would give the move away.
    let own_seeds_count = !turn.before.layout().sown_stores;
    pits.filter(|pit| own_seeds_count || pit.side() != turn.side)
        .collect()
}
