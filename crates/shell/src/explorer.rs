//! What was played in My games from the position on the analysis board.

use std::cmp::Reverse;

use mancala_library::{PositionIndex, ReadState, Visit};
use mancala_record::Standing;
use mancala_rules::{Game, Move, Position, Preset, Rules, Side};

use crate::context::Context;

const GAMES_A_PAGE: usize = 10;

/// The games that have a move, and how they ended for whoever played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveResults {
    pub mv: Move,
    /// The unfinished ones too.
    pub games: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl MoveResults {
    fn of(mv: Move, mover: Side, visits: &[Visit]) -> Self {
        let with_move = visits.iter().filter(|visit| visit.mv == mv);
        let count = |standing| {
            with_move
                .clone()
                .filter(|it| it.standing == standing)
                .count()
        };
        Self {
            mv,
            won: count(Standing::won_by(mover)),
            drawn: count(Standing::Drawn),
            lost: count(Standing::won_by(mover.opponent())),
            games: with_move.count(),
        }
    }
}

pub enum ExplorerView<'a> {
    /// So many games have been looked through, of so many.
    Working(usize, usize),
    Found {
        /// Every legal move, the commonest first.
        moves: &'a [MoveResults],
        /// As many as have been asked for, the latest first.
        visits: &'a [Visit],
        has_more: bool,
    },
}

#[derive(Debug)]
struct Findings {
    of: (Rules, Position),
    moves: Vec<MoveResults>,
    visits: Vec<Visit>,
    games_shown: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Explorer {
    index: PositionIndex,
    /// The game and the library's version that the index was last told of.
    followed: Option<(Preset, u64)>,
    findings: Option<Findings>,
}

impl Explorer {
    /// Call it with the game on the board for as long as the explorer is on screen.
    pub fn follow(&mut self, game: &Game, ctx: &mut Context) {
        // Games that are being read again are not known to have changed.
        if self.followed.is_none() && ctx.library.games_state() == ReadState::Unread {
            return;
        }
        let preset = game.rules().preset();
        let wanted = Some((preset, ctx.library.version()));
        if self.followed != wanted {
            self.followed = wanted;
            self.findings = None;
            self.index.follow(&ctx.library, preset);
            self.index.work();
        }
        let of = (game.rules(), game.position());
        self.findings.take_if(|findings| findings.of != of);
        if !self.index.is_complete() {
            ctx.ask_to_go_on();
        } else if self.findings.is_none() {
            self.findings = Some(self.look_up(game));
        }
    }

    pub fn go_on(&mut self) {
        self.index.work();
    }

    pub const fn show_more(&mut self) {
        if let Some(findings) = &mut self.findings {
            findings.games_shown += GAMES_A_PAGE;
        }
    }

    fn look_up(&self, game: &Game) -> Findings {
        let visits = self.index.visits(game.rules(), &game.position());
        let mover = game.position().mover().unwrap_or(Side::South);
        let results = |mv| MoveResults::of(mv, mover, &visits);
        let mut moves = Vec::from_iter(game.legal_moves().map(results));
        moves.sort_unstable_by_key(|it| (Reverse(it.games), it.mv));
        Findings {
            of: (game.rules(), game.position()),
            moves,
            visits,
            games_shown: GAMES_A_PAGE,
        }
    }

    pub fn view(&self) -> ExplorerView<'_> {
        let Some(findings) = &self.findings else {
            let (done, all) = self.index.progress();
            return ExplorerView::Working(done, all);
        };
        let shown = findings.visits.len().min(findings.games_shown);
        ExplorerView::Found {
            moves: &findings.moves,
            visits: &findings.visits[..shown],
            has_more: shown < findings.visits.len(),
        }
    }
}
