//! Fresh mazes of the kinds in `tests/cases/large`, for the tests and the benchmark.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use tempter_of_the_bone::Maze;
use tempter_of_the_bone::solver::{Budget, times};

#[derive(Clone, Copy, Debug)]
pub enum Family {
    /// Random walls, at this percentage.
    Scatter(usize),
    /// A spanning tree of passages, with a tenth of the walls between them taken out.
    Corridors,
    /// Square rooms of this side, most with a doorway to each neighbour.
    Rooms(usize),
    /// Straight walls, as drawn with a mouse.
    Strokes,
}

type Grid = Vec<Vec<u8>>;

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }
}

impl Family {
    /// A square maze whose door can be reached, and is at least a side's length from the start.
    pub fn maze(self, side: usize, seed: u64) -> Maze {
        let dice = &mut Dice(Pcg32::seed_from_u64(seed));
        loop {
            let mut grid = match self {
                Self::Scatter(percent) => draw(side, |_, _| dice.below(100) < percent),
                Self::Corridors => corridors(side, dice),
                Self::Rooms(room) => rooms(side, room, dice),
                Self::Strokes => strokes(side, dice),
            };
            let [a, b, c, d] = [0; 4].map(|_| dice.below(side));
            if a.abs_diff(c) + b.abs_diff(d) >= side && grid[a][b] == b'.' && grid[c][d] == b'.' {
                (grid[a][b], grid[c][d]) = (b'S', b'D');
                let maze = String::from_utf8(grid.join(&b'\n')).unwrap().parse().unwrap();
                if !times(&maze, Budget::seconds(0.0)).yes.is_empty() {
                    return maze;
                }
            }
        }
    }
}

fn draw(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Grid {
    let mut cell = |row, column| if is_wall(row, column) { b'X' } else { b'.' };
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}

fn corridors(side: usize, dice: &mut Dice) -> Grid {
    let mut grid = draw(side, |row, column| (row + column) % 2 == 0 || dice.below(10) > 0);
    let mut trail = vec![(0usize, 0usize)];
    while let Some(&(row, column)) = trail.last() {
        grid[row][column] = b'.';
        let (up, left) = (row.wrapping_sub(2), column.wrapping_sub(2));
        let mut undug = vec![(row + 2, column), (up, column), (row, column + 2), (row, left)];
        undug.retain(|&(row, column)| row < side && column < side && grid[row][column] == b'X');
        if undug.is_empty() {
            trail.pop();
        } else {
            let next = undug[dice.below(undug.len())];
            grid[(row + next.0) / 2][(column + next.1) / 2] = b'.';
            trail.push(next);
        }
    }
    grid
}

fn rooms(side: usize, room: usize, dice: &mut Dice) -> Grid {
    let pitch = room + 1;
    let mut grid = draw(side, |row, column| row % pitch == room || column % pitch == room);
    for line in (room..side).step_by(pitch) {
        for first in (0..side).step_by(pitch) {
            for is_across in [false, true] {
                let doorway = (first + dice.below(room)).min(side - 1);
                let (row, column) = if is_across { (line, doorway) } else { (doorway, line) };
                if dice.below(100) < 85 {
                    grid[row][column] = b'.';
                }
            }
        }
    }
    grid
}

fn strokes(side: usize, dice: &mut Dice) -> Grid {
    let mut grid = draw(side, |_, _| false);
    for _ in 0..side {
        let (line, first, is_across) = (dice.below(side), dice.below(side), dice.below(2) == 0);
        for along in first..side.min(first + 3 + dice.below(side / 2 - 2)) {
            let (row, column) = if is_across { (line, along) } else { (along, line) };
            grid[row][column] = b'X';
        }
    }
    grid
}
