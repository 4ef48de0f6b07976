//! Mazes whose answers were proven elsewhere, or are plain from their shape.

use tempter_of_the_bone::Maze;
use tempter_of_the_bone::solver::{Solver, solve};
use tempter_of_the_bone::text::read_cases;

use super::tables::{Known, known};
use super::{all_times, check_path, open_square, unlimited};
use crate::samples::file;

#[test]
fn the_judge_cases_get_their_answers() {
    for name in ["mixed", "hard"] {
        let cases = read_cases(&file(&format!("judge/{name}.in"))).unwrap();
        let answers: Vec<_> = cases.iter().map(|case| solve(case, unlimited()).answer()).collect();
        assert_eq!(answers, file(&format!("judge/{name}.out")).lines().collect::<Vec<_>>());
    }
}

#[test]
fn the_large_and_huge_mazes_get_their_times() {
    for Known { name, maze, longest, times } in known("large").into_iter().chain(known("huge")) {
        let mut solver = Solver::new(&maze);
        if longest[0] < longest[1] {
            assert_eq!(solver.solve(longest[1] + 2, unlimited()).answer(), "NO", "{name}");
            let t = longest[1] - 200;
            check_path(&maze, t, &solver.solve(t, unlimited()));
            continue;
        }
        let found = solver.times(unlimited());
        assert_eq!((found.yes.last(), found.unknown.len()), (Some(&longest[0]), 0), "{name}");
        assert!(times.is_none_or(|times| times == found.yes), "{name}");
        for &t in found.yes.iter().rev().step_by(found.yes.len() / 8) {
            check_path(&maze, t, &solver.solve(t, unlimited()));
        }
    }
}

#[test]
fn the_largest_open_maze_allows_every_second_time() {
    let maze = open_square(256, 255);
    let mut solver = Solver::new(&maze);
    assert!(solver.times(unlimited()).yes.into_iter().eq((510..=65534).step_by(2)));
    check_path(&maze, 65534, &solver.solve(65534, unlimited()));
}

/// Every second row is a wall, with an opening at alternate ends.
fn snake_rows() -> Vec<String> {
    let wall = "X".repeat(255);
    let mut rows: Vec<String> = (0..256)
        .map(|row| match row % 4 {
            1 => format!("{wall}."),
            3 => format!(".{wall}"),
            _ => ".".repeat(256),
        })
        .collect();
    rows[0].replace_range(..1, "S");
    rows[255].replace_range(..1, "D");
    rows
}

#[test]
fn the_largest_snake_has_one_path() {
    let maze: Maze = snake_rows().join("\n").parse().unwrap();
    let (t, mut solver) = (128 * 257 - 1, Solver::new(&maze));
    assert_eq!(solver.times(unlimited()).yes, [t]);
    check_path(&maze, t, &solver.solve(t, unlimited()));
    let counts = solver.count(unlimited()).unwrap().counts;
    assert_eq!((counts.len(), counts[0].t, &counts[0].paths), (1, t, &1u8.into()));
}

#[test]
fn a_snake_with_shortcuts_has_wide_gaps() {
    // Each of the first 40 bends gets a shortcut 3 tiles before it, which saves 6 steps.
    let mut rows = snake_rows();
    (0..40).for_each(|bend| rows[4 * bend + 1].replace_range(252..253, "."));
    let expected: Vec<u32> = (0..=40).rev().map(|taken| 128 * 257 - 1 - 6 * taken).collect();
    assert_eq!(all_times(&rows.join("\n").parse().unwrap()), expected);
}

#[test]
fn a_gap_near_the_shortest_time_is_found_beside_open_floor() {
    // The door is next to the start, and every other way leads round a wall and across the floor.
    let floor = format!("/{}", ".".repeat(40)).repeat(40);
    let margin = "X".repeat(37);
    let maze: Maze = format!("SD.{margin}/.X.{margin}{floor}").parse().unwrap();
    let times = all_times(&maze);
    assert_eq!(times[0], 1);
    assert!(times[1..].iter().copied().eq((7..=1603).step_by(2)), "{times:?}");
}

/// Corridors along every `pitch`-th row and column, from the top left to the bottom right.
fn lattice(side: usize, pitch: usize) -> Maze {
    let is_open = |index: usize| [index / side, index % side].iter().any(|at| at % pitch == 0);
    let mut cells: Vec<_> =
        (0..side * side).map(|index| if is_open(index) { "." } else { "X" }).collect();
    (cells[0], cells[side * side - 1]) = ("S", "D");
    format!("{side} {side} {}", cells.concat()).parse().unwrap()
}

#[test]
fn a_wide_lattice_allows_the_times_of_an_open_square_scaled_up() {
    for (side, pitch) in [(63, 2), (64, 3)] {
        let junctions = side / pitch + 1;
        let open = all_times(&open_square(junctions, junctions - 1));
        let expected: Vec<u32> = open.iter().map(|t| t * pitch as u32).collect();
        assert_eq!(all_times(&lattice(side, pitch)), expected);
    }
}

#[test]
fn a_long_gap_after_one_step_is_found_beside_open_floor() {
    // The only other way leads down the left side, across the floor and back along the top.
    let mut rows = vec![format!(".X{}", ".".repeat(62)); 64];
    rows[0] = format!("SD{}", ".".repeat(62));
    rows[1] = format!(".{}.", "X".repeat(62));
    rows[63] = ".".repeat(64);
    let times = all_times(&rows.join("\n").parse().unwrap());
    assert!(times.into_iter().eq([1].into_iter().chain((251..=3971).step_by(2))));
}
