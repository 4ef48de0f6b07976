use std::collections::HashSet;

use tempter_of_the_bone::Maze;
use tempter_of_the_bone::maze::Style;

const STYLES: [Style; 3] = [Style::Scatter, Style::Corridors, Style::Rooms];

fn door_is_reachable(maze: &Maze) -> bool {
    let mut seen = HashSet::from([maze.start()]);
    let mut pending = vec![maze.start()];
    while let Some(cell) = pending.pop() {
        pending.extend(maze.neighbours(cell).filter(|&next| seen.insert(next)));
    }
    seen.contains(&maze.door())
}

#[test]
fn the_door_can_always_be_reached() {
    for (rows, columns) in [(1, 2), (2, 1), (1, 9), (2, 2), (6, 6), (7, 12), (31, 31), (64, 64)] {
        for (style, seed) in STYLES.into_iter().cycle().zip(0..60) {
            let maze = Maze::random(style, rows, columns, seed).unwrap();
            assert_eq!((maze.rows(), maze.columns()), (rows, columns));
            assert!(door_is_reachable(&maze), "{maze}");
        }
    }
}

#[test]
fn the_seed_decides_the_maze() {
    for style in STYLES {
        assert_eq!(Maze::random(style, 16, 16, 7), Maze::random(style, 16, 16, 7));
        assert_ne!(Maze::random(style, 16, 16, 7), Maze::random(style, 16, 16, 8));
    }
}

#[test]
fn an_impossible_size_gives_no_maze() {
    for (rows, columns) in [(0, 5), (1, 1), (257, 2)] {
        assert_eq!(Maze::random(Style::Scatter, rows, columns, 0), None);
    }
}
