//! Random cases, with T where programs go wrong.

use super::layout::Size;
use crate::checker::{JUDGE_SIDE, JUDGE_T};
use crate::maze::{Case, Cell, Dice, Maze};
use crate::search::{Order, Rules, Search};
use crate::solver::{Budget, Verdict, solve, times};

/// The most steps that a case may cost a search with no rule, in its unluckiest order.
const MAX_STEPS: u64 = 8000;
/// These cases are timed, and more would be slow for a search that goes on past second T.
const MOST_SQUARES: usize = 10;

pub(super) fn case(dice: &mut Dice) -> Case {
    loop {
        let mut side = || 2 + dice.below(JUDGE_SIDE - 1).max(dice.below(JUDGE_SIDE - 1));
        let maze = Size { rows: side(), columns: side() }.any_maze(dice);
        if open_squares(&maze) > MOST_SQUARES {
            continue;
        }
        let works = times_that_work(&maze);
        let case = Case { t: time(&maze, &works, dice), maze };
        // A door that is walled off tells little, and is common.
        if (!works.is_empty() || dice.chance(30)) && costs_at_most(&case, MAX_STEPS) {
            return case;
        }
    }
}

/// With no limit, so that a slow machine draws the same cases.
pub(super) fn times_that_work(maze: &Maze) -> Vec<u32> {
    times(maze, Budget::seconds(f64::INFINITY)).yes
}

pub(in crate::checker) fn escapes(case: &Case) -> bool {
    matches!(solve(case, Budget::seconds(f64::INFINITY)), Verdict::Yes(_))
}

pub(super) fn time(maze: &Maze, works: &[u32], dice: &mut Dice) -> u32 {
    let (Some(&shortest), Some(&longest)) = (works.first(), works.last()) else {
        return (maze.start().distance(maze.door()) + 2 * dice.below(4)) as u32;
    };
    let any = works[dice.below(works.len())];
    let gap = (shortest..longest).step_by(2).find(|t| !works.contains(t));
    match dice.below(12) {
        0 | 1 => shortest,
        2 | 3 => longest,
        4..=6 => any,
        7 | 8 => gap.unwrap_or(longest + 2),
        9 => any + 1,
        10 => shortest.saturating_sub(2).max(1),
        _ => 1 + dice.below(JUDGE_T as usize) as u32,
    }
}

/// The 2×2 squares of floor. Each about doubles the paths that a search may have to try.
pub(super) fn open_squares(maze: &Maze) -> usize {
    let is_open = |&Cell { row, column }: &Cell| {
        let others = [(row + 1, column), (row, column + 1), (row + 1, column + 1)];
        others.into_iter().all(|(row, column)| maze.is_open(Cell::new(row, column)))
    };
    maze.open_cells().filter(is_open).count()
}

/// Whether a search with no rule ends within so many steps, be it from the start or from the door.
/// A T of the wrong parity makes it try every path, so its order does not matter.
pub(super) fn costs_at_most(Case { maze, t }: &Case, steps: u64) -> bool {
    let has_parity = *t as usize % 2 == maze.start().distance(maze.door()) % 2;
    [maze.clone(), maze.reversed()].into_iter().all(|maze| {
        let hopeless = Case { maze, t: t + u32::from(has_parity) };
        let mut search = Search::new(&hopeless, Rules::NONE, Order::default());
        search.run(steps);
        search.answer().is_some()
    })
}
