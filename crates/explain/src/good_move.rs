//! Why the first move of a line is good.

use mancala_rules::{Game, Move, Variant};

use crate::chances::{Chances, Prize};
use crate::turns::{self, Turn};
use crate::{Explanation, Idea, LONGEST_LINE, contrasts, gains};

/// The first idea that holds for the first move of the engine's line, if any does.
pub fn why_good(game: &Game, line: &[Move]) -> Option<Explanation> {
    if has_unseen_choice(game) {
        return None;
    }
    let turns = turns::play_out(game, &line[..line.len().min(LONGEST_LINE)]);
    let turn = turns.first()?;
    let has_won = turn.outcome().and_then(|end| end.winner()) == Some(turn.side);
    if has_won && turn.moves.len() == 1 {
        return Some(turn.shows(Idea::Win, 0, Vec::new()));
    }
    if game.legal_moves().len() == 1 {
        return Some(turn.shows(Idea::Forced, 0, Vec::new()));
    }
    gains::of_turn(turn)
        .or_else(|| gains::of_end(turn, turn.side))
        .or_else(|| defence(game, turn))
        .or_else(|| fork(game, turn))
        .or_else(|| what_follows(&turns))
        .or_else(|| against_other_moves(game, &turns::play_out(game, line)))
}

/// While both players choose at once, what a move does depends on a choice that is not known.
pub fn has_unseen_choice(game: &Game) -> bool {
    game.is_choice_blind() || game.rules().hides_choice(&game.position())
}

/// How a turn meets what the opponent was threatening.
pub fn defence(game: &Game, turn: &Turn) -> Option<Explanation> {
    let threats = Chances::after_pass(game)?;
    let left = Chances::of(&turn.game_left(game)?)?;
    if let Some((_, pit)) = threats.claim
        && left.claim.is_none()
    {
        return Some(turn.shows(Idea::Denial, 0, vec![pit]));
    }
    let threat = threats.best()?;
    let is_met = left.prizes.iter().all(|prize| prize.is_apart_from(threat));
    if !is_met || 2 * left.most() > threat.seeds {
        return None;
    }
    let attacker = threat.line[0].pit()?;
    let has_grown = turn.after.pit(attacker) > turn.before.pit(attacker);
    let is_untouched = |&hole| turn.after.seeds(hole) == turn.before.seeds(hole);
    let idea = if has_grown && threat.holes.iter().all(is_untouched) {
        Idea::Overload
    } else {
        Idea::Rescue
    };
    Some(turn.shows(idea, threat.seeds, threat.pits()))
}

/// Two threats after a turn, of which one at least is new, where every reply leaves something to capture.
pub fn fork(game: &Game, turn: &Turn) -> Option<Explanation> {
    let left = turn.game_left(game)?;
    let threats = Chances::after_pass(&left)?;
    let first = threats.best()?;
    let others = threats.prizes.iter();
    let second = others
        .filter(|prize| prize.is_apart_from(first))
        .max_by_key(|prize| prize.seeds)?;
    let earlier = Chances::of(game)?.prizes;
    let was_there = |threat: &Prize| {
        let is_same = |prize: &Prize| prize.line == threat.line && !prize.is_apart_from(threat);
        earlier.iter().any(is_same)
    };
    if was_there(first) && was_there(second) {
        return None;
    }

    let mut least = u8::MAX;
    for reply in left.legal_moves() {
        let replied = turns::play_out(&left, &[reply]).pop()?;
        // After a free turn there are too many ways to go on, and a capture may be worth as much.
        let kept = Chances::of(&replied.game_left(&left)?)?.most();
        if kept <= replied.captured() {
            return None;
        }
        least = least.min(kept);
    }
    let pits = [first.pits(), second.pits()].concat();
    (least >= 2).then(|| turn.shows(Idea::Fork, least, pits))
}

/// What the line brings after a reply or two, if the opponent wins less on the way.
fn what_follows(turns: &[Turn]) -> Option<Explanation> {
    let side = turns.first()?.side;
    let mut lead = 0;
    for (index, turn) in turns.iter().enumerate() {
        lead += turn.worth_to(side);
        if index == 0 || lead < 2 {
            continue;
        }
        let mut found = gains::of_end(turn, side);
        if turn.side == side && index <= 4 {
            found = found.or_else(|| gains::of_later_turn(turn));
        }
        if found.is_some() {
            return found;
        }
    }
    None
}

/// What sets the first turn of a line apart from the other moves, where it wins nothing soon.
fn against_other_moves(game: &Game, line: &[Turn]) -> Option<Explanation> {
    let turn = line
        .first()
        .filter(|turn| turn.line.len() <= LONGEST_LINE)?;
    let played_instead = |mv| turns::play_out(game, &[mv]).pop();
    let other_moves = game.legal_moves().filter(|&mv| mv != turn.line[0]);
    let mut others: Vec<Turn> = other_moves.filter_map(played_instead).collect();
    others.retain(|other| other.after.mover() == Some(turn.side.opponent()));

    // What most moves do as well is hardly the point of this one, and what nearly all do is not.
    let mut weaker = None;
    for contrast in contrasts::suiting(game, &[line]) {
        let found = others.iter().map(|other| contrast(game, turn, other));
        let mut found: Vec<Explanation> = found.flatten().collect();
        if 2 * found.len() >= others.len() && !found.is_empty() {
            return found.pop();
        }
        if weaker.is_none() && 3 * found.len() >= others.len() {
            weaker = found.pop();
        }
    }
    weaker
}
