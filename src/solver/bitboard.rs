//! A short search for a YES on a maze of the judge's size, before the portfolio is even set up.
//!
//! A set of tiles is the bits of one word, a *bitboard*, so a flood takes a few shifts. The search
//! is the usual backtracking with the rules `reach` and `colours`. It goes first to the neighbour with
//! the fewest ways on (*Warnsdorff's rule*), which seldom cuts a tile off.

use super::grid::{GridGraph, Tile};

/// The calls from each end after which the portfolio is likely to be quicker.
const MOST_CALLS: u32 = 100;

/// A path of `t` steps, if the grid is small enough and one turns up soon.
pub(super) fn find_path(grid: &GridGraph, t: u32) -> Option<Vec<Tile>> {
    // The border's first and last row need no bits.
    let stride = grid.stride;
    if grid.area() - 2 * stride >= u64::BITS as usize {
        return None;
    }
    let bit = |tile: Tile| 1 << (tile - stride);
    let free = grid.tiles().fold(0, |all, tile| all | bit(tile));
    let search = |from: Tile, to: Tile| {
        let path = Vec::with_capacity(t as usize + 1);
        let mut search = Search { stride, door: bit(to), calls: 0, path };
        search.go(bit(from), free, t).then_some(search.path)
    };
    // A wrong turn near one end is seldom a wrong turn when coming from the other.
    let backwards = || search(grid.start, grid.door).map(|path| path.into_iter().rev().collect());
    search(grid.door, grid.start).or_else(backwards)
}

struct Search {
    stride: usize,
    door: u64,
    calls: u32,
    /// From the door backwards, once one is found.
    path: Vec<Tile>,
}

impl Search {
    fn go(&mut self, dog: u64, free: u64, left: u32) -> bool {
        self.calls += 1;
        let arrives = if dog == self.door { left == 0 } else { self.go_on(dog, free ^ dog, left) };
        if arrives {
            self.path.push(dog.trailing_zeros() as usize + self.stride);
        }
        arrives
    }

    fn go_on(&mut self, dog: u64, free: u64, left: u32) -> bool {
        let Some(free) = self.flood(dog, self.without_dead_ends(dog, free), left) else {
            return false;
        };
        let mut untried = self.around(dog) & free;
        while untried != 0 && self.calls < MOST_CALLS {
            let next = self.with_fewest_ways(untried, free);
            if self.go(next, free, left - 1) {
                return true;
            }
            untried ^= next;
        }
        false
    }

    /// A path needs a way into each tile but the door, and another way out.
    fn without_dead_ends(&self, dog: u64, free: u64) -> u64 {
        let ways = free | dog;
        let [a, b, c, d] = [ways << 1, ways >> 1, ways << self.stride, ways >> self.stride];
        free & (a & b | c & d | (a | b) & (c | d) | self.door)
    }

    /// The free tiles that the dog can reach, unless the door is too far or a colour falls short.
    fn flood(&self, dog: u64, free: u64, left: u32) -> Option<u64> {
        let (mut covered, mut other_colour, mut ring, mut steps) = (0, 0, dog, 0);
        while ring != 0 && (steps < left || covered & self.door != 0) {
            ring = self.around(ring & !self.door) & free & !covered;
            (covered, steps) = (covered | ring, steps + 1);
            other_colour |= if steps % 2 == 1 { ring } else { 0 };
        }
        let has_tiles = other_colour.count_ones() >= left.div_ceil(2)
            && (covered ^ other_colour).count_ones() >= left / 2;
        (covered & self.door != 0 && has_tiles).then_some(covered)
    }

    fn with_fewest_ways(&self, mut tiles: u64, free: u64) -> u64 {
        let mut best = (u32::MAX, 0);
        while tiles != 0 {
            let tile = 1 << tiles.trailing_zeros();
            best = best.min(((self.around(tile) & free).count_ones(), tile));
            tiles ^= tile;
        }
        best.1
    }

    fn around(&self, tiles: u64) -> u64 {
        tiles << 1 | tiles >> 1 | tiles << self.stride | tiles >> self.stride
    }
}
