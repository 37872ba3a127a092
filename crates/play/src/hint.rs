//! A good move, with a reason that is found by playing out the engine's line.

use mancala_protocol::{Line, Score};
use mancala_rules::{Game, Layout, Mark, Move, Reason, Side, Summary, Turn, Variant};

/// How many moves are tried in search of a threat, before nothing is said about one.
const THREAT_BUDGET: u32 = 2000;

/// Why a move is good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    OnlyMove,
    WinsNow,
    /// It captures or harvests this many seeds.
    Captures(u8),
    /// It puts this mark on a pit.
    Claims(Mark),
    /// It earns a free turn, and the same turn goes on to capture this many seeds.
    FreeTurnToCapture(u8),
    FreeTurn,
    /// It begins a turn that puts this many seeds in the store.
    Banks(u8),
    /// The opponent threatens to capture this many seeds, and after it can capture none.
    Saves(u8),
    /// After the expected reply, the next turn captures this many seeds.
    Prepares(u8),
    /// The line ends with the player starved, and reaping this many seeds.
    Reaps(u8),
    /// It is proved to win a game that has no score.
    WinsSurely,
    /// The line shows no quick gain. The move has the best score, which is this.
    Scores(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    /// The board that the move is for.
    layout: &'static Layout,
    pub why: Why,
    /// Whether the game speaks of harvests rather than captures.
    pub harvests: bool,
}

impl Hint {
    /// The hint in the engine's best line from the current position of `game`.
    pub fn new(game: &Game, line: &Line) -> Option<Self> {
        let mv = line.first_move()?;

        Some(Self {
            mv,
            layout: game.rules().layout(),
            why: reason_for(game, line)?,
            harvests: game.rules().harvests(),
        })
    }

    /// The label of the pit to sow, if the move picks one.
    pub fn label(&self) -> Option<String> {
        Some(self.layout.label(self.mv.pit()?))
    }
}

/// The first reason that holds for the first move of `line`, unless that move is illegal.
fn reason_for(game: &Game, line: &Line) -> Option<Why> {
    let mv = line.first_move()?;
    let summaries = Summary::of_line(game, &line.moves);
    let first = summaries.first()?;
    // What it would really do depends on a choice that the player may not know.
    if game.is_choice_blind() {
        let (value, exact) = (line.score, false);
        return Some(Why::Scores(Score { value, exact }));
    }
    let has_score = game.rules().layout().has_stores();

    let mut turns = summaries.chunk_by(|a, b| a.mover == b.mover);
    let this_turn = turns.next()?;
    let banked: u8 = this_turn.iter().map(|summary| summary.gain).sum();
    let captured_this_turn = seeds_captured(this_turn);
    let captured_in_reply = turns.next().map_or(0, seeds_captured);
    let captured_next_turn = turns.next().map_or(0, seeds_captured);

    let why = if first.outcome.is_some_and(|end| end.winner() == first.mover) {
        Why::WinsNow
    } else if game.legal_moves().len() == 1 {
        Why::OnlyMove
    } else if !has_score && line.exact && line.score > 0 {
        Why::WinsSurely
    } else if let Some((_, mark)) = first.marked {
        Why::Claims(mark)
    } else if first.captured > 1 {
        Why::Captures(first.captured)
    } else if first.free_turn && captured_this_turn > 1 {
        Why::FreeTurnToCapture(captured_this_turn)
    } else if first.free_turn {
        Why::FreeTurn
    } else if let Some(seeds) = seeds_saved(game, mv) {
        Why::Saves(seeds)
    } else if banked > 1 {
        Why::Banks(banked)
    } else if captured_next_turn > captured_in_reply.max(1) {
        Why::Prepares(captured_next_turn)
    } else if first.captured > 0 {
        Why::Captures(first.captured)
    } else if let Some(seeds) = seeds_reaped(game, &summaries) {
        Why::Reaps(seeds)
    } else {
        Why::Scores(Score::of(line))
    };
    Some(why)
}

fn seeds_captured(moves: &[Summary]) -> u8 {
    moves.iter().map(|summary| summary.captured).sum()
}

/// The seeds that the first player of a line reaps by being starved at its end, if any.
fn seeds_reaped(game: &Game, line: &[Summary]) -> Option<u8> {
    let side = line.first()?.mover?;
    let outcome = line.last()?.outcome?;
    if outcome.reason() != Reason::Starvation(side) {
        return None;
    }
    let own_moves = line.iter().filter(|summary| summary.mover == Some(side));
    let harvested: u8 = own_moves.map(|summary| summary.captured).sum();
    let reaped = outcome.score(side) - game.position().score(side) - i32::from(harvested);
    u8::try_from(reaped).ok().filter(|&seeds| seeds > 0)
}

/// What the opponent could capture if the player passed, provided that `mv` leaves nothing to capture.
fn seeds_saved(game: &Game, mv: Move) -> Option<u8> {
    let opponent = game.position().mover()?.opponent();
    let mut budget = THREAT_BUDGET;

    let passed = game.position().with_turn(Turn::Pick(opponent));
    let mut after_pass = Game::from_position(game.rules(), passed).ok()?;
    let threatened = most_captured(&mut after_pass, opponent, &mut budget)?;
    if threatened == 0 {
        return None;
    }

    let mut after_move = game.clone();
    after_move.play(mv).ok()?;
    if after_move.position().mover() != Some(opponent) {
        return None;
    }
    let still_threatened = most_captured(&mut after_move, opponent, &mut budget)?;
    (still_threatened == 0).then_some(threatened)
}

/// The most that `side` can capture in this turn besides its own last seeds, unless the budget runs out.
fn most_captured(game: &mut Game, side: Side, budget: &mut u32) -> Option<u8> {
    if game.position().mover() != Some(side) {
        return Some(0);
    }
    let mut most = 0;
    for mv in game.legal_moves() {
        *budget = budget.checked_sub(1)?;
        let captures = Summary::play(game, mv).ok()?.captures;
        let takes_own_seeds = game.rules().layout().sown_stores;
        let taken = captures
            .iter()
            .filter(|(hole, _)| !takes_own_seeds || hole.owner() != Some(side));
        let captured_now: u8 = taken.map(|&(_, seeds)| seeds).sum();
        let captured_later = most_captured(game, side, budget)?;
        most = most.max(captured_now + captured_later);
        game.undo();
    }
    Some(most)
}
