//! What can be counted about a turn that wins nothing.

use mancala_rules::{
    Game, Hole, Pit, Position, Preset, Rules, Side, Sweep, Turn as ToMove, Variant,
};

use crate::turns::Turn;

/// From this many seeds in play on down, it matters who runs out first.
const NEAR_THE_END: u8 = 22;
const MOST_MOVES_TO_EMPTY: u8 = 13;
/// Every order of so many waiting moves is quick to try.
const MOST_MOVES_TRIED: u8 = 5;

/// Whether each move is one handful, so that a player can count on what it leaves.
pub fn has_plain_sowing(rules: Rules) -> bool {
    let layout = rules.layout();
    let has_chains = rules.option("chain").is_some_and(|chain| chain != "off");
    let is_of_long_chains = matches!(rules.preset(), Preset::Congkak | Preset::Sungka);
    !has_chains && !is_of_long_chains && !layout.back_rows && !layout.shared_ends
}

/// Whether the last seeds go to the player who runs out.
pub fn rewards_empty_row(rules: Rules) -> bool {
    rules.preset() == Preset::Mangala
        || rules.option("starvation") == Some("reap")
        || rules.option("leftover") == Some("finisher")
}

/// Whether a line is about who runs out first: it comes to that, or the end is near.
pub fn is_race_to_empty(game: &Game, lines: &[&[Turn]]) -> bool {
    let is_swept = |line: &&[Turn]| {
        line.last()
            .and_then(Turn::outcome)
            .is_some_and(|end| end.sweep() != Sweep::Nobody)
    };
    let is_near_the_end =
        !game.rules().can_circle() && game.position().seeds_in_play() <= NEAR_THE_END;
    rewards_empty_row(game.rules()) && (is_near_the_end || lines.iter().any(is_swept))
}

/// How many moves `side` takes to empty their row if left alone, always playing the first pit that has seeds.
pub fn moves_to_empty(rules: Rules, position: Position, side: Side) -> Option<u8> {
    let mut position = position;
    for count in 0..MOST_MOVES_TO_EMPTY {
        if position.row_seeds(side) == 0 {
            return Some(count);
        }
        position = position.with_turn(ToMove::Pick(side));
        let mv = rules.legal_moves(&position).next()?;
        let outcome = rules.play(&mut position, mv, &mut ()).ok()?;
        // The count also clears a row when it is the other one that has run out.
        if outcome.is_some_and(|end| matches!(end.sweep(), Sweep::All(taker) if taker != side)) {
            return None;
        }
    }
    None
}

/// The seeds that a turn drops in the other row.
pub fn seeds_sent(turn: &Turn) -> u8 {
    let drops = turn.moves.iter().flat_map(|played| &played.drops);
    let pits = drops.filter_map(|hole| hole.pit());
    pits.filter(|pit| pit.side() != turn.side).count() as u8
}

/// How many moves in a row `side` can make at least that keep every seed in their own row, if left
/// alone. Playing the pit nearest the end first keeps the others small.
pub fn waiting_moves(rules: Rules, position: Position, side: Side) -> u8 {
    let mut position = position;
    let mut count = 0;
    while let Some(after) = after_waiting_moves(rules, position, side).pop() {
        position = after;
        count += 1;
    }
    count
}

/// Whether no order of waiting moves gives more than `count`, which [`waiting_moves`] has found.
pub fn has_no_more_waiting_moves(rules: Rules, position: Position, side: Side, count: u8) -> bool {
    // Its order is the best where whole pits are lifted, in any order, and capture nothing at home.
    let is_best_order = rules.harvests() && rules.preset() != Preset::Ouril;
    is_best_order || (count <= MOST_MOVES_TRIED && !can_wait(rules, position, side, count + 1))
}

fn can_wait(rules: Rules, position: Position, side: Side, moves: u8) -> bool {
    if moves == 0 {
        return true;
    }
    let mut afters = after_waiting_moves(rules, position, side).into_iter();
    afters.any(|after| can_wait(rules, after, side, moves - 1))
}

/// The position after each waiting move, in the order of the pits.
fn after_waiting_moves(rules: Rules, position: Position, side: Side) -> Vec<Position> {
    let position = position.with_turn(ToMove::Pick(side));
    let mut afters = Vec::new();
    for mv in rules.legal_moves(&position) {
        let mut after = position;
        let goes_on = rules.play(&mut after, mv, &mut ()) == Ok(None);
        let stays_home = after.row_seeds(side) == position.row_seeds(side)
            && after.row(side.opponent()) == position.row(side.opponent());
        if goes_on && stays_home {
            afters.push(after);
        }
    }
    afters
}

/// The player's fullest pit, if it is on its way to going right round the board.
pub fn big_pit(position: &Position, side: Side) -> Option<Pit> {
    let layout = position.layout();
    let least = layout.columns + layout.columns / 2 - 1;
    let fullest = layout.row(side).max_by_key(|&pit| position.pit(pit))?;
    (position.pit(fullest) >= least).then_some(fullest)
}

/// The pit that the player owns as a house.
pub fn house(position: &Position, side: Side) -> Option<Pit> {
    let mut marks = position.marks();
    let is_own_house = |hole: Hole, name| name == "house" && hole.owner() == Some(side);
    marks
        .find(|(hole, mark)| is_own_house(*hole, mark.name))?
        .0
        .pit()
}

/// The seeds in the player's front row.
pub fn front_seeds(position: &Position, side: Side) -> u8 {
    let front = position.layout().row(side);
    front.map(|pit| position.pit(pit)).sum()
}
