use proptest::prelude::*;
use tempter_of_the_bone::solver::{Reason, Verdict, advise};
use tempter_of_the_bone::{Cell, Maze};

use super::{check_path, unlimited};
use crate::oracle;
use crate::samples::{any_maze, seeded};

fn advice(walked: &[(usize, usize)], t: u32) -> Verdict {
    let walked: Vec<Cell> = walked.iter().map(|&(row, column)| Cell::new(row, column)).collect();
    advise(&"SD./..X".parse().unwrap(), &walked, t, unlimited())
}

#[test]
fn a_dog_on_the_door_is_on_time_or_not() {
    assert_eq!(advice(&[(0, 0), (0, 1)], 1).answer(), "YES");
    assert_eq!(advice(&[(0, 0), (0, 1)], 3), Verdict::No(Reason::DoorSunk { second: 1 }));
    assert_eq!(advice(&[(0, 0), (0, 1), (0, 2)], 2), Verdict::No(Reason::DoorSunk { second: 1 }));
    assert_eq!(advice(&[(0, 0), (1, 0), (1, 1), (0, 1)], 1), Verdict::No(Reason::Late { over: 2 }));
}

#[test]
fn cells_that_are_no_walk_are_refused() {
    let through_a_wall = [(0, 0), (1, 0), (1, 1), (1, 2)];
    let back = [(0, 0), (1, 0), (0, 0)];
    for walked in [&[][..], &[(1, 0)], &[(0, 0), (1, 1)], &[(0, 0), (9, 9)], &back, &through_a_wall]
    {
        assert_eq!(advice(walked, 3), Verdict::No(Reason::BadWalk), "{walked:?}");
    }
}

/// The maze as it is after the walk.
fn after(maze: &Maze, walked: &[Cell]) -> Maze {
    let mut text = maze.to_string().into_bytes();
    for (second, cell) in (1..).zip(walked) {
        let sign = if second == walked.len() { b'S' } else { b'X' };
        text[cell.row * (maze.columns() + 1) + cell.column] = sign;
    }
    String::from_utf8(text).unwrap().parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn advice_agrees_with_brute_force(
        maze in any_maze(5),
        turns in prop::collection::vec(any::<prop::sample::Index>(), 0..8),
    ) {
        let mut walked = vec![maze.start()];
        for turn in turns {
            let mut ahead: Vec<Cell> = maze.neighbours(walked[walked.len() - 1]).collect();
            ahead.retain(|cell| *cell != maze.door() && !walked.contains(cell));
            if !ahead.is_empty() {
                walked.push(*turn.get(&ahead));
            }
        }
        let left = oracle::times(&after(&maze, &walked));
        for t in 0..26 {
            let verdict = advise(&maze, &walked, t, unlimited());
            if left.iter().any(|left| left + walked.len() as u32 == t + 1) {
                check_path(&maze, t, &verdict);
                prop_assert!(matches!(verdict, Verdict::Yes(path) if path.starts_with(&walked)));
            } else {
                prop_assert_eq!(verdict.answer(), "NO");
            }
        }
    }
}
