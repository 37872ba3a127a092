//! A good move, and a reason for it that playing the engine's line bears out.

use mancala_games::{CaptureKind, Game, Move, Reason, Side, Summary, Turn, Variant};
use mancala_protocol::{Line, Score};

/// How many moves are tried in search of a threat, before nothing is said about one.
const THREAT_BUDGET: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    OnlyMove,
    WinsNow,
    /// It captures or harvests this many seeds.
    Captures(u8),
    /// It claims a tuzdyk.
    Claims,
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
    /// The line shows no quick gain. The move has the best score, which is this.
    Scores(Score),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    /// The label of the pit to sow, if the move picks one.
    pub label: Option<char>,
    pub why: Why,
    /// Whether the game speaks of harvests rather than captures.
    pub harvests: bool,
}

impl Hint {
    /// The hint in the engine's best line from the current position of `game`.
    pub fn new(game: &Game, line: &Line) -> Option<Self> {
        let mv = line.first_move()?;
        let plies = Summary::of_line(game, &line.moves);
        let first = plies.first()?;
        let mut turns = plies.chunk_by(|a, b| a.mover == b.mover);
        let (turn, reply, next) = (turns.next()?, turns.next(), turns.next());
        let captured = |turn: &[Summary]| turn.iter().map(|ply| ply.captured).sum::<u8>();
        let banked: u8 = turn.iter().map(|ply| ply.gain).sum();
        let prepared = next.map_or(0, captured);

        let why = if first.outcome.is_some_and(|end| end.winner == first.mover) {
            Why::WinsNow
        } else if game.legal_moves().len() == 1 {
            Why::OnlyMove
        } else if first.capture_kind == Some(CaptureKind::Tuzdyk) {
            Why::Claims
        } else if first.captured > 1 {
            Why::Captures(first.captured)
        } else if first.free_turn && captured(turn) > 1 {
            Why::FreeTurnToCapture(captured(turn))
        } else if first.free_turn {
            Why::FreeTurn
        } else if let Some(seeds) = saved(game, mv) {
            Why::Saves(seeds)
        } else if banked > 1 {
            Why::Banks(banked)
        } else if prepared > reply.map_or(0, captured).max(1) {
            Why::Prepares(prepared)
        } else if first.captured > 0 {
            Why::Captures(first.captured)
        } else if let Some(seeds) = reaped(game, &plies) {
            Why::Reaps(seeds)
        } else {
            Why::Scores(Score::of(line))
        };
        let harvests = game.rules().harvests();
        let label = match mv {
            Move::Sow(pit) => Some(game.position().layout().label(pit)),
            Move::SowOn | Move::Stop => None,
        };
        Some(Self {
            mv,
            label,
            why,
            harvests,
        })
    }
}

/// The seeds that the first player of a line reaps at its end, if any.
fn reaped(game: &Game, plies: &[Summary]) -> Option<u8> {
    let (side, last) = (plies.first()?.mover?, plies.last()?);
    let outcome = last
        .outcome
        .filter(|end| end.reason == Reason::Starvation(side))?;
    let harvested: u8 = plies
        .iter()
        .filter(|ply| ply.mover == Some(side))
        .map(|ply| ply.captured)
        .sum();
    let seeds = outcome.score(side) - game.position().store(side) - harvested;
    (seeds > 0).then_some(seeds)
}

/// What the opponent could capture if the player passed, provided that `mv` leaves nothing to capture.
fn saved(game: &Game, mv: Move) -> Option<u8> {
    let now = game.position();
    let opponent = now.mover()?.opponent();
    let passed = now.with_turn(Turn::Pick(opponent));
    let mut budget = THREAT_BUDGET;
    let mut passed = Game::from_position(game.rules(), passed).ok()?;
    let threat = most_captured(&mut passed, opponent, &mut budget)?;
    let mut after = game.clone();
    after.play(mv).ok()?;
    let safe = after.position().mover() == Some(opponent)
        && most_captured(&mut after, opponent, &mut budget)? == 0;
    (safe && threat > 0).then_some(threat)
}

/// The most of the other row's seeds that `side` can capture in this turn, unless the budget runs out.
fn most_captured(game: &mut Game, side: Side, budget: &mut u32) -> Option<u8> {
    if game.position().mover() != Some(side) {
        return Some(0);
    }
    let mut most = 0;
    for mv in game.legal_moves() {
        *budget = budget.checked_sub(1)?;
        let captures = Summary::play(game, mv).ok()?.captures;
        let theirs = captures.iter().filter(|(pit, _)| pit.side() != side);
        let taken: u8 = theirs.map(|&(_, seeds)| seeds).sum();
        most = most.max(taken + most_captured(game, side, budget)?);
        game.undo();
    }
    Some(most)
}
