//! Settles whether a move takes at least so great a share. The search keeps its own stack, so it can
//! pause anywhere and lose nothing.

use std::hint::black_box;

use mancala_model::packed::{COLUMNS, PackedBoard, Solvable, rank};
use mancala_model::{Next, SearchBoard};

use crate::branch::Branch;
use crate::hash::{Bounds, Key};
use crate::order::order;
use crate::share::total_share;
use crate::tables::Tables;

/// The question whether the side to decide takes a share of at least `need` on a board.
#[derive(Clone, Default)]
struct ProofFrame {
    need: u8,
    /// The most that any refuted move could take.
    high: u8,
    branches: [Branch; COLUMNS],
    /// Indices of the branches still open, from 1, four bits each, the present one lowest.
    open: u32,
    work_before: u64,
}

/// A search in progress.
pub(crate) struct Proof {
    model: Solvable,
    /// Frames beyond `depth` are kept only to be used again.
    stack: Vec<ProofFrame>,
    depth: usize,
    /// The boards looked at so far.
    pub work: u64,
}

impl Proof {
    /// Asks whether `branch` gives its maker a share of at least `need`.
    pub fn new(model: Solvable, branch: Branch, need: u8) -> Self {
        let mut root = ProofFrame {
            need,
            open: 1,
            ..ProofFrame::default()
        };
        root.branches[0] = branch;
        Self {
            model,
            stack: vec![root],
            depth: 0,
            work: 0,
        }
    }

    /// Searches until the work done reaches `until`. An answer is a lower bound on the share if it
    /// meets the need, and an upper bound if not.
    pub fn run(&mut self, tables: &mut Tables, until: u64) -> Option<u8> {
        while self.work < until {
            let Some(mut share) = self.descend(tables) else {
                continue;
            };
            // `share` answers for the present branch of the frame on top.
            loop {
                if self.depth == 0 {
                    return Some(share);
                }
                let frame = &mut self.stack[self.depth];
                if share < frame.need {
                    frame.high = frame.high.max(share);
                    frame.open >>= 4;
                    if frame.open != 0 {
                        break;
                    }
                    share = frame.high;
                }
                self.depth -= 1;
                share = self.conclude(tables, share);
            }
        }
        None
    }

    /// Records the answer of the frame above the top, and gives it as the top frame sees it.
    #[inline(always)]
    fn conclude(&self, tables: &mut Tables, share: u8) -> u8 {
        let Branch { child, rank } = self.stack[self.depth].branch();
        let done = &self.stack[self.depth + 1];
        if child.board.chain().is_none() {
            let (low, high) = if share >= done.need {
                (share, u8::MAX)
            } else {
                (0, share)
            };
            let (key, work) = (Key::new(self.model, *rank), self.work - done.work_before);
            tables.hash.put(key, Bounds { low, high }, work);
        }
        total_share(self.model, child, share)
    }

    /// Answers for the present branch, or else pushes a frame for it.
    #[inline(always)]
    fn descend(&mut self, tables: &mut Tables) -> Option<u8> {
        if self.stack.len() == self.depth + 1 {
            self.stack.push(ProofFrame::default());
        }
        let (below, above) = self.stack.split_at_mut(self.depth + 1);
        let (parent, frame) = (&below[self.depth], &mut above[0]);
        let Branch { child, .. } = parent.branch();
        // An elder branch may have settled this one by transposition.
        let known = parent.branch().known(tables, self.model);
        if known.low >= parent.need {
            return Some(known.low);
        } else if known.high < parent.need {
            return Some(known.high);
        }
        frame.need = match child.next {
            Next::Opponent => child.gain + self.model.stake(child.board) + 1 - parent.need,
            _ => parent.need - child.gain,
        };
        frame.work_before = self.work;
        match frame.expand(tables, self.model, child.board, &mut self.work) {
            Some(share) => Some(self.conclude(tables, share)),
            None => {
                self.depth += 1;
                None
            }
        }
    }
}

impl ProofFrame {
    #[inline]
    fn branch(&self) -> &Branch {
        &self.branches[(self.open & 7) as usize - 1]
    }

    /// Lists the moves on `board`. Answers if the tables can, or else orders those left open.
    #[inline(always)]
    fn expand(
        &mut self,
        tables: &Tables,
        model: Solvable,
        board: PackedBoard,
        work: &mut u64,
    ) -> Option<u8> {
        let reach = tables.endgame.reach(model);
        let (mut count, mut banked) = (0, 0);
        model.for_each_move(board, |child| {
            self.branches[count].child = child;
            banked = banked.max(child.gain);
            count += 1;
        });
        *work += count as u64;
        if banked >= self.need {
            return Some(banked);
        }
        let branches = &mut self.branches[..count];
        for branch in branches.iter_mut() {
            branch.rank = rank(branch.child.board);
        }
        // Reading these together overlaps their cache misses, in WebAssembly too.
        black_box(branches.iter().fold(0, |sum, Branch { child, rank }| {
            sum ^ if child.board.seeds_in_play() <= reach {
                tables.endgame.touch(*rank)
            } else {
                tables.hash.touch(Key::new(model, *rank))
            }
        }));
        let (mut open, mut left, mut low) = ([0; COLUMNS], 0, 0);
        self.high = 0;
        for (index, branch) in branches.iter().enumerate() {
            let known = branch.known(tables, model);
            let refuted = known.high < self.need;
            low = low.max(known.low);
            self.high = self.high.max(if refuted { known.high } else { 0 });
            open[left] = index as i32;
            left += usize::from(!refuted);
        }
        if low >= self.need {
            return Some(low);
        } else if left == 0 {
            return Some(self.high);
        }
        let open = &mut open[..left];
        if left > 1 {
            let seeds = board.seeds_in_play();
            *work += order(tables, model, seeds, self.need, branches, open);
        }
        let prepend = |list: u32, &index: &i32| (list << 4) + index as u32 + 1;
        self.open = open.iter().fold(0, prepend);
        None
    }
}
