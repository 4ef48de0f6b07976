//! Brute force on the maze's text. It shares no code with the search or the solver.

use std::collections::BTreeMap;

use tempter_of_the_bone::Maze;

/// The number of paths for every T that has any.
pub fn counts(maze: &Maze) -> BTreeMap<u32, u64> {
    let mut grid: Vec<Vec<u8>> = maze.to_string().lines().map(|row| row.into()).collect();
    let row = grid.iter().position(|row| row.contains(&b'S')).unwrap();
    let column = grid[row].iter().position(|&cell| cell == b'S').unwrap();
    let mut counts = BTreeMap::new();
    walk(&mut grid, row, column, 0, &mut counts);
    counts
}

/// Every T that works, ascending.
pub fn times(maze: &Maze) -> Vec<u32> {
    counts(maze).into_keys().collect()
}

fn walk(
    grid: &mut [Vec<u8>],
    row: usize,
    column: usize,
    second: u32,
    counts: &mut BTreeMap<u32, u64>,
) {
    match grid.get(row).and_then(|cells| cells.get(column)) {
        None | Some(b'X') => {}
        Some(b'D') => *counts.entry(second).or_default() += 1,
        Some(_) => {
            grid[row][column] = b'X';
            walk(grid, row + 1, column, second + 1, counts);
            walk(grid, row.wrapping_sub(1), column, second + 1, counts);
            walk(grid, row, column + 1, second + 1, counts);
            walk(grid, row, column.wrapping_sub(1), second + 1, counts);
            grid[row][column] = b'.';
        }
    }
}
