//! Long inputs of light cases, for what shows only in company: a cache with a weak key, a stamp
//! that wraps round, an array for the answers, a leftover from one rare kind of case.

use super::Mutation;
use super::layout::Size;
use super::random::{costs_at_most, escapes};
use crate::checker::{JUDGE_SIDE, JUDGE_T};
use crate::maze::{Case, Dice, Maze};

/// The most steps that a case may cost a search with no rule, in its unluckiest order.
const MAX_STEPS: u64 = 500;
/// The mutations of one kind that get the chance to change an answer.
const TRIES: usize = 6;
/// A stamp of one byte wraps round at a multiple of this, and then takes every tile for marked.
const WRAP: usize = 128;

/// Cases that are next to nothing for any search. Most are followed by a near repeat with the
/// other answer.
pub fn crowded_set(seed: u64, count: usize) -> Vec<Case> {
    let dice = &mut Dice::new(seed.rotate_left(32) ^ count as u64);
    let mut cases = Vec::new();
    while cases.len() < count {
        if dice.chance(25) {
            cases.push(extreme(dice));
        }
        let yes = light_escape(dice);
        let mut pair: Vec<_> = near_miss(&yes, dice).into_iter().chain([yes]).collect();
        dice.shuffle(&mut pair);
        cases.extend(pair);
    }
    cases.truncate(count);
    for wrap in (WRAP..count).step_by(WRAP) {
        cases[wrap - 1..=wrap].fill_with(|| light_escape(dice));
    }
    cases
}

/// A YES, with a detour or without.
pub(super) fn light_escape(dice: &mut Dice) -> Case {
    loop {
        let maze = maze(dice);
        let Some(shortest) = maze.distances_from(maze.start())[maze.index(maze.door())] else {
            continue;
        };
        let case = Case { maze, t: shortest + 2 * dice.below(6).saturating_sub(1) as u32 };
        if costs_at_most(&case, MAX_STEPS) && escapes(&case) {
            return case;
        }
    }
}

fn near_miss(yes: &Case, dice: &mut Dice) -> Option<Case> {
    let mutation = Mutation::random(dice);
    let mut mutants = (0..TRIES).map(|_| mutation.apply(yes, dice));
    mutants.find(|case| case != yes && costs_at_most(case, MAX_STEPS) && !escapes(case))
}

/// T lies where a program may take an early way out, and skip its clearing up.
fn extreme(dice: &mut Dice) -> Case {
    let mut maze = maze(dice);
    let kind = dice.below(8);
    loop {
        let (area, tiles) = (maze.area() as u32, maze.open_cells().count() as u32);
        let any = 1 + dice.below(JUDGE_T as usize) as u32;
        let t = [1, tiles - 1, tiles, area, JUDGE_T - 1, JUDGE_T, JUDGE_T, any][kind];
        let case = Case { maze, t };
        if costs_at_most(&case, MAX_STEPS) {
            return case;
        }
        // More walls in the same size, or the large sizes would be rare.
        let size = Size { rows: case.maze.rows(), columns: case.maze.columns() };
        maze = size.scattered(dice.below(size.area()), dice);
    }
}

/// Every other side is the greatest.
fn maze(dice: &mut Dice) -> Maze {
    let [rows, columns] = [(); 2].map(|()| (2 + dice.below(2 * (JUDGE_SIDE - 2))).min(JUDGE_SIDE));
    Size { rows, columns }.any_maze(dice)
}
