//! Answers against brute force, and laws that hold on any maze.

use proptest::prelude::*;
use tempter_of_the_bone::Maze;
use tempter_of_the_bone::solver::{Solver, Verdict};

use super::families::Family;
use super::reasons::check_reason;
use super::{all_times, check_path, unlimited};
use crate::oracle;
use crate::samples::{any_maze, every_maze, seeded};

fn check_against_brute_force(maze: &Maze) {
    let expected = oracle::times(maze);
    let mut solver = Solver::new(maze);
    assert_eq!(solver.times(unlimited()).yes, expected, "{maze}");
    assert!(solver.is_exhausted());
    for t in 0..=(maze.rows() * maze.columns()) as u32 {
        let verdict = Solver::new(maze).solve(t, unlimited());
        assert_eq!(verdict, solver.solve(t, unlimited()), "T = {t}\n{maze}");
        match &verdict {
            Verdict::No(reason) => check_reason(maze, t, reason, &expected),
            _ => check_path(maze, t, &verdict),
        }
    }
}

#[test]
fn every_tiny_maze_agrees_with_brute_force() {
    for (rows, columns) in [(1, 2), (5, 1), (2, 4), (3, 3)] {
        every_maze(rows, columns).for_each(|maze| check_against_brute_force(&maze));
    }
}

#[test]
fn thin_mazes_agree_with_brute_force() {
    for size in [[2, 14], [3, 10], [10, 3]] {
        (0..20).for_each(|seed| check_against_brute_force(&Family::Scatter(4).oblong(size, seed)));
    }
}

fn rewrite(maze: &Maze, change: impl Fn(Vec<Vec<char>>) -> Vec<Vec<char>>) -> Maze {
    let rows = change(maze.to_string().lines().map(|row| row.chars().collect()).collect());
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n").parse().unwrap()
}

fn check_symmetry(maze: &Maze) {
    let mirrored = rewrite(maze, |rows| rows.into_iter().rev().collect());
    let rotated = rewrite(&mirrored, |rows| {
        (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
    });
    let swapped = maze.to_string().replace('S', "d").replace('D', "s").parse().unwrap();
    let times = all_times(maze);
    for image in [mirrored, rotated, swapped] {
        assert_eq!(all_times(&image), times, "{maze}");
    }
}

#[test]
fn turning_a_large_maze_changes_no_answer() {
    for (family, side) in [
        (Family::Scatter(10), 32),
        (Family::Scatter(20), 24),
        (Family::Scatter(30), 32),
        (Family::Corridors, 31),
        (Family::Rooms(6), 27),
        (Family::Strokes, 32),
        (Family::Scribbles, 32),
        (Family::Blocks, 33),
        (Family::Rings(1), 25),
        (Family::Comb(2), 32),
        (Family::Pillars(3), 24),
    ] {
        (0..8).for_each(|seed| check_symmetry(&family.maze(side, seed)));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn small_mazes_agree_with_brute_force(maze in any_maze(6)) {
        check_against_brute_force(&maze);
    }

    #[test]
    fn turning_or_swapping_the_ends_changes_no_answer(maze in any_maze(16)) {
        check_symmetry(&maze);
    }

    #[test]
    fn a_wall_never_adds_a_time(maze in any_maze(16), place: prop::sample::Index) {
        let mut text = maze.to_string();
        let floor: Vec<usize> = text.match_indices('.').map(|(index, _)| index).collect();
        if !floor.is_empty() {
            let index = *place.get(&floor);
            text.replace_range(index..=index, "X");
        }
        let times = all_times(&maze);
        prop_assert!(all_times(&text.parse().unwrap()).iter().all(|t| times.contains(t)));
    }
}
