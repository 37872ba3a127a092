//! Which seed lies where at one moment.

use mancala_rules::{Event, Hole, Mark, Position, Side, Sink};

/// A seed's number, which decides its shape and colour. It keeps it wherever it goes.
pub type Seed = u8;

/// What a hole holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heap {
    /// The lowest first.
    pub seeds: Vec<Seed>,
    /// The debt of a store, which is then empty.
    pub owed: u8,
    pub marks: Vec<Mark>,
}

impl Heap {
    /// The number to show. A debt is negative.
    pub fn count(&self) -> i32 {
        self.seeds.len() as i32 - i32::from(self.owed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Handful {
    pub over: Hole,
    pub seeds: Vec<Seed>,
}

/// All the seeds of a board. As a [`Sink`] it follows the events of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeds {
    pub(crate) heaps: Vec<(Hole, Heap)>,
    /// South's hand and North's, while they hold seeds.
    pub(crate) hands: [Option<Handful>; 2],
    next_number: Seed,
}

impl Seeds {
    pub fn new(position: &Position) -> Self {
        let mut all = Self {
            heaps: Vec::new(),
            hands: [None, None],
            next_number: 0,
        };
        for hole in position.layout().holes() {
            let debt = match hole {
                Hole::Store(side) => -position.score(side).min(0),
                _ => 0,
            };
            let heap = Heap {
                seeds: all.new_seeds(position.seeds(hole)),
                owed: debt as u8,
                marks: position.marks_on(hole).collect(),
            };
            all.heaps.push((hole, heap));
        }
        for side in Side::BOTH {
            all.hands[side.index()] = position.hand(side).map(|hand| Handful {
                over: hand.over,
                seeds: all.new_seeds(hand.seeds),
            });
        }
        all
    }

    pub(crate) fn index_of(&self, hole: Hole) -> usize {
        let index = self.heaps.iter().position(|(known, _)| *known == hole);
        index.expect("an event names a hole of its board")
    }

    pub fn heap(&self, hole: Hole) -> &Heap {
        &self.heaps[self.index_of(hole)].1
    }

    fn heap_mut(&mut self, hole: Hole) -> &mut Heap {
        let index = self.index_of(hole);
        &mut self.heaps[index].1
    }

    pub(crate) fn new_seed(&mut self) -> Seed {
        let seed = self.next_number;
        self.next_number = seed.wrapping_add(1);
        seed
    }

    fn new_seeds(&mut self, count: u8) -> Vec<Seed> {
        (0..count).map(|_| self.new_seed()).collect()
    }

    /// Takes the top seed of a hole. An empty store borrows one.
    pub(crate) fn take(&mut self, hole: Hole) -> Seed {
        let heap = self.heap_mut(hole);
        if let Some(seed) = heap.seeds.pop() {
            return seed;
        }
        heap.owed += 1;
        self.new_seed()
    }

    /// Lays a seed on a heap, or pays a debt with it.
    pub(crate) fn put(&mut self, hole: Hole, seed: Seed) {
        let heap = self.heap_mut(hole);
        if heap.owed > 0 {
            heap.owed -= 1;
        } else {
            heap.seeds.push(seed);
        }
    }

    fn lift(&mut self, hand: Side, hole: Hole, count: u8) {
        let lying = &mut self.heap_mut(hole).seeds;
        let seeds = lying.split_off(lying.len() - usize::from(count));
        self.hands[hand.index()] = Some(Handful { over: hole, seeds });
    }

    /// Lets the top seed of a hand fall, and returns it.
    pub(crate) fn drop_seed(&mut self, hand: Side, into: Hole) -> Seed {
        const WAS_LIFTED: &str = "a hand drops only what it has lifted";
        let mut handful = self.hands[hand.index()].take().expect(WAS_LIFTED);
        let seed = handful.seeds.pop().expect(WAS_LIFTED);
        handful.over = into;
        if !handful.seeds.is_empty() {
            self.hands[hand.index()] = Some(handful);
        }
        self.put(into, seed);
        seed
    }

    pub(crate) fn in_hand(&self, hand: Side) -> &[Seed] {
        match &self.hands[hand.index()] {
            Some(handful) => &handful.seeds,
            None => &[],
        }
    }
}

impl Sink for Seeds {
    fn record(&mut self, event: Event) {
        match event {
            Event::Lift {
                hand, from, seeds, ..
            } => self.lift(hand, from.into(), seeds),
            Event::Drop { hand, into, .. } => {
                self.drop_seed(hand, into);
            }
            Event::Transfer {
                from, to, seeds, ..
            } => {
                for _ in 0..seeds {
                    let seed = self.take(from);
                    self.put(to, seed);
                }
            }
            // Whatever is worth several seeds turns into them.
            Event::Credit { side, points, .. } => {
                for seed in self.new_seeds(points) {
                    self.put(Hole::Store(side), seed);
                }
            }
            Event::Marked(hole, mark) => self.heap_mut(hole).marks.push(mark),
            Event::Unmarked(hole, mark) => self.heap_mut(hole).marks.retain(|&it| it != mark),
            _ => {}
        }
    }
}
