//! Sets of numbers that can be merged: *union-find*, with path halving.

pub(super) struct DisjointSets(Vec<usize>);

impl DisjointSets {
    /// Each number below `count` in a set of its own.
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The member that stands for this one's set.
    pub fn leader(&mut self, mut at: usize) -> usize {
        while self.0[at] != at {
            self.0[at] = self.0[self.0[at]];
            at = self.0[at];
        }
        at
    }

    /// Merges their sets under the leader of the first, and tells whether they were apart.
    pub fn unite(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[other] = one;
        one != other
    }
}
