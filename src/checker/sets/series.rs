//! The kinds of case that a stress test draws on, each for its own kind of mistake.

use std::iter;

use super::crowded::{crowded_set, light_escape};
use super::drawn::{DECEPTIVE, ELUSIVE};
use super::layout::Size;
use super::random::{self, open_squares, times_that_work};
use super::{drawn_case, quick_set};
use crate::checker::symmetry::SYMMETRIES;
use crate::checker::{JUDGE_SIDE, JUDGE_T};
use crate::maze::{Case, Dice, Maze};

/// More than an array of a thousand holds, with some to spare.
const CROWDED_CASES: usize = 1200;
/// A middling maze has so many tiles at least, and so many open squares at most.
const MIDDLING_TILES: usize = 17;
const MIDDLING_SQUARES: usize = 12;
const MOST_SPARSE_WALLS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Series {
    Quick,
    Random,
    Crowded,
    /// Either answer near the longest path, on some thousands of calls. Many find an unsound cut.
    Middling,
    /// NO on a nearly open maze where the dog is shut in, for a guess from the count of walls.
    Pocket,
    /// NO on a nearly open maze, where only a search can tell. A guess says YES.
    Deceptive,
    /// Long paths through a nearly open maze, which an unsound memo or a beam loses.
    Tight,
    /// The YES cases that cost a search most, for one that gives up after so many calls.
    Elusive,
}

impl Series {
    /// Only the quick, the crowded and the elusive ones come to an end.
    pub fn cases(self, seed: u64) -> Box<dyn Iterator<Item = Case>> {
        let mut dice = Dice::new(seed ^ (self as u64) << 32);
        let turn = dice.below(SYMMETRIES);
        // Every drawing comes in every symmetry before any comes twice.
        let drawn = move |drawings: &[&str], number: usize| {
            let (round, index) = (number / drawings.len(), number % drawings.len());
            drawn_case(drawings[index], (turn + round + 3 * index) % SYMMETRIES)
        };
        match self {
            Self::Quick => Box::new(quick_set(seed).into_iter()),
            Self::Crowded => Box::new(crowded_set(seed, CROWDED_CASES).into_iter()),
            Self::Random => Box::new(iter::repeat_with(move || random::case(&mut dice))),
            Self::Middling => Box::new(iter::repeat_with(move || middling(&mut dice))),
            Self::Pocket => Box::new(iter::repeat_with(move || pocket(&mut dice))),
            Self::Deceptive => followed(usize::MAX, dice, move |number, dice| match number % 4 {
                0 | 2 => drawn(&DECEPTIVE, number / 2),
                1 => roomy_no(dice),
                _ => past_the_room(dice),
            }),
            Self::Tight => followed(usize::MAX, dice, |_, dice| tight(dice)),
            Self::Elusive => {
                followed(SYMMETRIES * ELUSIVE.len(), dice, move |number, _| drawn(&ELUSIVE, number))
            }
        }
    }
}

/// Each deep case is followed by a light YES, which anything left over would spoil.
fn followed(
    count: usize,
    mut dice: Dice,
    deep: impl Fn(usize, &mut Dice) -> Case + 'static,
) -> Box<dyn Iterator<Item = Case>> {
    Box::new((0..count).flat_map(move |number| [deep(number, &mut dice), light_escape(&mut dice)]))
}

/// As much of the deep series as one input can hold, if Python is to get through it in some seconds.
pub(super) fn deep_sample(seed: u64) -> Vec<Case> {
    let mut cases: Vec<_> = Series::Middling.cases(seed).take(120).collect();
    let mut dice = Dice::new(seed);
    let drawings =
        [ELUSIVE[3], ELUSIVE[4], ELUSIVE[1], DECEPTIVE[16], DECEPTIVE[19], DECEPTIVE[20]];
    cases.extend(drawings.map(|drawing| drawn_case(drawing, dice.below(SYMMETRIES))));
    cases
}

fn middling(dice: &mut Dice) -> Case {
    loop {
        let [rows, columns] = [(); 2].map(|()| JUDGE_SIDE - dice.below(4).min(dice.below(4)));
        let maze = Size { rows, columns }.any_maze(dice);
        if maze.open_cells().count() < MIDDLING_TILES || open_squares(&maze) > MIDDLING_SQUARES {
            continue;
        }
        let works = times_that_work(&maze);
        let t = match (works.last(), dice.below(4)) {
            (None, _) => continue,
            (Some(&longest), 0 | 1) => longest,
            (Some(&longest), 2) => longest + 2,
            _ => random::time(&maze, &works, dice),
        };
        return Case { maze, t };
    }
}

fn pocket(dice: &mut Dice) -> Case {
    let maze = large(dice).pocket(dice);
    let times = plausible_times(&maze);
    Case { t: times[dice.below(times.len())], maze }
}

fn tight(dice: &mut Dice) -> Case {
    loop {
        let maze = sparse(dice);
        let works = times_that_work(&maze);
        let skipped = if dice.chance(60) { 0 } else { dice.below(works.len()) };
        if let Some(&t) = works.iter().nth_back(skipped) {
            return Case { maze, t };
        }
    }
}

fn roomy_no(dice: &mut Dice) -> Case {
    loop {
        let maze = sparse(dice);
        let works = times_that_work(&maze);
        let mut fail = plausible_times(&maze);
        fail.retain(|t| !works.contains(t));
        if let Some(&t) = fail.get(dice.below(fail.len())) {
            return Case { maze, t };
        }
    }
}

/// Those that parity, distance and room all allow.
fn plausible_times(maze: &Maze) -> Vec<u32> {
    let (distance, tiles) = (maze.start().distance(maze.door()), maze.open_cells().count());
    (distance as u32..tiles as u32).step_by(2).collect()
}

/// Just too long for the maze, or as long as the judge allows.
fn past_the_room(dice: &mut Dice) -> Case {
    let maze = sparse(dice);
    let tiles = maze.open_cells().count() as u32;
    let any = tiles + dice.below((JUDGE_T - tiles) as usize) as u32;
    Case { maze, t: [tiles, tiles + 1, any, JUDGE_T][dice.below(4)] }
}

fn sparse(dice: &mut Dice) -> Maze {
    let walls = dice.below(MOST_SPARSE_WALLS + 1).min(dice.below(MOST_SPARSE_WALLS + 1));
    large(dice).scattered(walls, dice)
}

fn large(dice: &mut Dice) -> Size {
    let [rows, columns] = [(); 2].map(|()| JUDGE_SIDE - usize::from(dice.chance(30)));
    Size { rows, columns }
}
