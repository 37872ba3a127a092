//! Settles whether a move takes at least so many seeds. The search keeps its own stack, so it can
//! pause anywhere and lose nothing.

use std::hint::black_box;

use mancala_rules::StoreOptions;

use crate::board::{Next, ROW, Step};
use crate::hash::{Bounds, Key};
use crate::order::order;
use crate::tables::Tables;

/// A move that a proof may try, with the rank of its board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Branch {
    pub step: Step,
    rank: u64,
}

impl Branch {
    pub fn new(step: Step) -> Self {
        Self {
            step,
            rank: step.board.rank(),
        }
    }

    /// What the tables say of the share of whoever takes this branch.
    #[inline(always)]
    pub fn known(&self, tables: &Tables, options: StoreOptions) -> Bounds {
        let Self { step, rank } = self;
        let seeds = step.board.seeds();
        let later = match step.next {
            Next::Over | Next::Chain(_) => Bounds {
                low: 0,
                high: seeds,
            },
            _ if seeds <= tables.endgame.reach(options) => {
                let share = tables.endgame.share(*rank);
                Bounds {
                    low: share,
                    high: share,
                }
            }
            _ => tables.hash.get(Key::new(options, *rank)),
        };
        let (a, b) = (step.share(later.low), step.share(later.high.min(seeds)));
        Bounds {
            low: a.min(b),
            high: a.max(b),
        }
    }
}

/// The question whether the side to decide takes at least `need` of the seeds on a board.
#[derive(Clone, Default)]
struct Frame {
    need: u8,
    /// The most that any refuted move could take.
    high: u8,
    branches: [Branch; ROW],
    /// Indices of the branches still open, from 1, four bits each, the present one lowest.
    open: u32,
    work_before: u64,
}

/// A search in progress.
pub(crate) struct Proof {
    options: StoreOptions,
    /// Frames beyond `depth` are kept only to be used again.
    stack: Vec<Frame>,
    depth: usize,
    /// The boards looked at so far.
    pub work: u64,
}

impl Proof {
    /// Asks whether `branch` gives its maker a share of at least `need`.
    pub fn new(options: StoreOptions, branch: Branch, need: u8) -> Self {
        let mut root = Frame {
            need,
            open: 1,
            ..Frame::default()
        };
        root.branches[0] = branch;
        Self {
            options,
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
        let Branch { step, rank } = self.stack[self.depth].branch();
        let done = &self.stack[self.depth + 1];
        if !matches!(step.next, Next::Chain(_)) {
            let bounds = match share >= done.need {
                true => Bounds {
                    low: share,
                    high: u8::MAX,
                },
                false => Bounds {
                    low: 0,
                    high: share,
                },
            };
            tables.hash.put(
                Key::new(self.options, *rank),
                bounds,
                self.work - done.work_before,
            );
        }
        step.share(share)
    }

    /// Answers for the present branch, or else pushes a frame for it.
    #[inline(always)]
    fn descend(&mut self, tables: &mut Tables) -> Option<u8> {
        if self.stack.len() == self.depth + 1 {
            self.stack.push(Frame::default());
        }
        let (below, above) = self.stack.split_at_mut(self.depth + 1);
        let (parent, frame) = (&below[self.depth], &mut above[0]);
        let Branch { step, .. } = parent.branch();
        // An elder branch may have settled this one by transposition.
        let known = parent.branch().known(tables, self.options);
        if known.low >= parent.need {
            return Some(known.low);
        } else if known.high < parent.need {
            return Some(known.high);
        }
        frame.need = match step.next {
            Next::Pass => step.gain + step.board.seeds() + 1 - parent.need,
            _ => parent.need - step.gain,
        };
        frame.work_before = self.work;
        match frame.expand(tables, self.options, step, &mut self.work) {
            Some(share) => Some(self.conclude(tables, share)),
            None => {
                self.depth += 1;
                None
            }
        }
    }
}

impl Frame {
    #[inline]
    fn branch(&self) -> &Branch {
        &self.branches[(self.open & 7) as usize - 1]
    }

    /// Lists the moves after `from`. Answers if the tables can, or else orders those left open.
    #[inline(always)]
    fn expand(
        &mut self,
        tables: &Tables,
        options: StoreOptions,
        from: &Step,
        work: &mut u64,
    ) -> Option<u8> {
        let reach = tables.endgame.reach(options);
        let (mut count, mut banked) = (0, 0);
        from.for_each_reply(options, |step| {
            self.branches[count].step = step;
            banked = banked.max(step.gain);
            count += 1;
        });
        *work += count as u64;
        if banked >= self.need {
            return Some(banked);
        }
        let branches = &mut self.branches[..count];
        for branch in branches.iter_mut() {
            branch.rank = branch.step.board.rank();
        }
        // Reading these together overlaps their cache misses, in WebAssembly too.
        black_box(branches.iter().fold(0, |sum, Branch { step, rank }| {
            sum ^ match step.board.seeds() <= reach {
                true => tables.endgame.touch(*rank),
                false => tables.hash.touch(Key::new(options, *rank)),
            }
        }));
        let (mut open, mut left, mut low) = ([0; ROW], 0, 0);
        self.high = 0;
        for (index, branch) in branches.iter().enumerate() {
            let known = branch.known(tables, options);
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
            let seeds = from.board.seeds();
            *work += order(tables, options, seeds, self.need, branches, open);
        }
        self.open = open
            .iter()
            .fold(0, |list, index| (list << 4) + *index as u32 + 1);
        None
    }
}
