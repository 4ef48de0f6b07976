//! Small changes to a case, which keep it within the judge's limits.

use std::mem;

use crate::checker::JUDGE_T;
use crate::checker::symmetry::SYMMETRIES;
use crate::maze::{Case, Cell, Dice, Maze};

/// Each leaves all but one thing as it was, so a program that overlooks that thing takes the two
/// cases for the same.
#[derive(Clone, Copy)]
pub enum Mutation {
    NearTime,
    AnyTime,
    FlipCell,
    /// The first cells and the last are those that fall out of a mask or a hash.
    FlipOuterCell,
    /// The number of walls stays.
    MoveWall,
    MoveStart,
    MoveDoor,
    /// The start or the door changes places with a wall, so the floor stays.
    SwapEndWithWall,
    /// The same cells in the same order, with N and M swapped.
    Reshape,
    /// The walls turn, and the start and the door stay.
    TurnWalls,
}

const OUTER_CELLS: usize = 4;

impl Mutation {
    const ALL: [Self; 10] = [
        Self::NearTime,
        Self::AnyTime,
        Self::FlipCell,
        Self::FlipOuterCell,
        Self::MoveWall,
        Self::MoveStart,
        Self::MoveDoor,
        Self::SwapEndWithWall,
        Self::Reshape,
        Self::TurnWalls,
    ];

    pub fn random(dice: &mut Dice) -> Self {
        Self::ALL[dice.below(Self::ALL.len())]
    }

    /// The result may be the same case.
    pub fn apply(self, Case { maze, t }: &Case, dice: &mut Dice) -> Case {
        let walls_of = |maze: &Maze| maze.cells().map(|cell| !maze.is_open(cell)).collect();
        let mut walls: Vec<bool> = walls_of(maze);
        let (mut start, mut door) = (maze.index(maze.start()), maze.index(maze.door()));
        let (mut columns, mut t, area) = (maze.columns(), *t, maze.area());
        let any = dice.below(area);
        let is_floor = any != start && any != door && !walls[any];
        match self {
            Self::NearTime => t = (t + dice.below(5) as u32).saturating_sub(2).clamp(1, JUDGE_T),
            Self::AnyTime => t = 1 + dice.below(JUDGE_T as usize) as u32,
            Self::FlipCell => walls[any] ^= true,
            Self::FlipOuterCell => {
                walls[(area - OUTER_CELLS + dice.below(2 * OUTER_CELLS)) % area] ^= true;
            }
            Self::MoveWall => walls.swap(any, dice.below(area)),
            Self::MoveStart if is_floor => start = any,
            Self::MoveDoor if is_floor => door = any,
            Self::SwapEndWithWall if walls[any] => {
                let end = if dice.chance(50) { &mut start } else { &mut door };
                walls[mem::replace(end, any)] = true;
            }
            Self::MoveStart | Self::MoveDoor | Self::SwapEndWithWall => {}
            Self::Reshape => columns = maze.rows(),
            Self::TurnWalls => walls = walls_of(&maze.transformed(dice.below(SYMMETRIES))),
        }
        let cell = |index| Cell::new(index / columns, index % columns);
        Case { maze: Maze::new(columns, walls, cell(start), cell(door)), t }
    }
}
