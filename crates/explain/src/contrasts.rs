//! The ways in which one quiet turn can be better than another from the same position.

use mancala_rules::{Game, Variant};

use crate::chances::Chances;
use crate::turns::Turn;
use crate::{Explanation, Idea, quiet};

/// It takes the better turn first.
pub type Contrast = fn(&Game, &Turn, &Turn) -> Option<Explanation>;

/// Those that matter in a game which goes on by these lines, the plainest first.
pub fn suiting(game: &Game, lines: &[&[Turn]]) -> Vec<Contrast> {
    let mut contrasts: Vec<Contrast> = vec![safety, threat];
    if game.rules().layout().back_rows {
        contrasts.extend([house, front_row] as [Contrast; 2]);
    }
    if quiet::is_race_to_empty(game, lines) {
        contrasts.push(race);
    }
    if game.rules().harvests() {
        contrasts.push(building);
    }
    if rewards_patience(game, lines) {
        contrasts.extend([hoarding, waiting, squeeze] as [Contrast; 3]);
    }
    contrasts
}

/// Whether it pays to keep seeds and moves in one's own row.
pub fn rewards_patience(game: &Game, lines: &[&[Turn]]) -> bool {
    quiet::has_plain_sowing(game.rules()) && !quiet::is_race_to_empty(game, lines)
}

fn safety(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    let open = Chances::of(&turn.game_left(game)?)?.most();
    let open_otherwise = Chances::of(&other.game_left(game)?)?.most();
    let is_safer = open_otherwise >= open + 2 || (open == 0 && open_otherwise > 0);
    is_safer.then(|| turn.shows(Idea::Safety, open, Vec::new()))
}

fn threat(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    let threats = Chances::after_pass(&turn.game_left(game)?)?;
    let threat = threats.best()?;
    let otherwise = Chances::after_pass(&other.game_left(game)?)?.most();
    (threat.seeds >= otherwise + 2).then(|| turn.shows(Idea::Threat, threat.seeds, threat.pits()))
}

fn house(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    turn.game_left(game)?;
    let house = quiet::house(&turn.after, turn.side)?;
    let is_lost_otherwise = quiet::house(&other.after, turn.side).is_none();
    is_lost_otherwise.then(|| turn.shows(Idea::House, turn.after.pit(house), vec![house]))
}

fn front_row(_: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    let seeds = quiet::front_seeds(&turn.after, turn.side);
    let is_fuller = seeds >= quiet::front_seeds(&other.after, turn.side) + 2;
    is_fuller.then(|| turn.shows(Idea::FrontRow, seeds, Vec::new()))
}

fn race(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    turn.game_left(game)?;
    let count = |turn: &Turn| quiet::moves_to_empty(game.rules(), turn.after, turn.side);
    let moves = count(turn)?;
    let is_sooner = count(other).is_none_or(|otherwise| moves < otherwise);
    is_sooner.then(|| turn.shows(Idea::Race, moves, Vec::new()))
}

fn building(_: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    let pit = quiet::big_pit(&turn.after, turn.side)?;
    let seeds = turn.after.pit(pit);
    let has_grown = seeds > turn.before.pit(pit) && seeds > other.after.pit(pit);
    has_grown.then(|| turn.shows(Idea::Building, seeds, vec![pit]))
}

fn hoarding(_: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    let keeps_them = quiet::seeds_sent(turn) == 0 && quiet::seeds_sent(other) > 0;
    keeps_them.then(|| turn.shows(Idea::Hoarding, 0, Vec::new()))
}

fn waiting(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    turn.game_left(game)?;
    let count = |turn: &Turn| quiet::waiting_moves(game.rules(), turn.after, turn.side);
    (count(turn) > count(other)).then(|| turn.shows(Idea::Waiting, count(turn), Vec::new()))
}

fn squeeze(game: &Game, turn: &Turn, other: &Turn) -> Option<Explanation> {
    turn.game_left(game)?;
    other.game_left(game)?;
    let opponent = turn.side.opponent();
    let count = |turn: &Turn| quiet::waiting_moves(game.rules(), turn.after, opponent);
    let left = count(turn);
    let is_squeezed = left < count(other)
        && quiet::has_no_more_waiting_moves(game.rules(), turn.after, opponent, left);
    is_squeezed.then(|| turn.shows(Idea::Squeeze, left, Vec::new()))
}
