//! Where the walls and the ends of a made-up maze lie.
//!
//! Scattered walls alone would hardly ever make an empty room, a full row of walls or a long winding
//! way. People draw those first, and write special cases for them.

use crate::checker::symmetry::SYMMETRIES;
use crate::maze::{Cell, Dice, Direction, Maze};

#[derive(Clone, Copy)]
pub(super) struct Size {
    pub rows: usize,
    pub columns: usize,
}

type Layout = fn(Size, &mut Dice) -> Maze;

/// Each with its weight.
const LAYOUTS: [(Layout, usize); 10] = [
    (|size, dice| size.scattered(dice.below(size.area() / 2 + 1), dice), 8),
    (|size, dice| size.scattered(dice.below(4).saturating_sub(1), dice), 3),
    (Size::barriers, 2),
    (Size::blocks, 1),
    (Size::corridors, 2),
    (Size::rooms, 1),
    (Size::pillars, 1),
    (Size::mirrored, 2),
    (Size::snake, 1),
    (Size::trail, 2),
];
/// The longest of up to so many random walks is taken.
const MOST_WALKS: usize = 24;

impl Size {
    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn any_maze(self, dice: &mut Dice) -> Maze {
        let weighted = || LAYOUTS.iter().flat_map(|&(layout, weight)| [layout].repeat(weight));
        let layout = weighted().nth(dice.below(weighted().count())).expect("it is below the count");
        layout(self, dice)
    }

    pub fn scattered(self, walls: usize, dice: &mut Dice) -> Maze {
        let mut walls: Vec<_> = (0..self.area()).map(|index| index < walls).collect();
        dice.shuffle(&mut walls);
        self.with_ends(walls, dice)
    }

    /// All but open, and yet the dog gets nowhere: the door and a wall or two shut it in.
    pub fn pocket(self, dice: &mut Dice) -> Maze {
        let start = if dice.chance(70) { self.corner(dice) } else { self.any_cell(dice) };
        let door = if dice.chance(70) { self.beside(start, dice) } else { self.other(start, dice) };
        let stray = dice.chance(30).then(|| self.any_cell(dice));
        let walls = self.walls(|cell| cell.distance(start) == 1 || Some(cell) == stray);
        Maze::new(self.columns, walls, start, door)
    }

    /// Rows, columns and diagonals of wall, with up to two gaps each.
    fn barriers(self, dice: &mut Dice) -> Maze {
        let mut walls = vec![false; self.area()];
        for _ in 0..=dice.below(2) {
            let through = self.any_cell(dice);
            let line_of = |Cell { row, column }: Cell, slope: usize| {
                [row, column, row, column, row + column, row + self.columns - column][slope]
            };
            let slope = dice.below(6);
            let is_on_it =
                |&index: &usize| line_of(self.cell(index), slope) == line_of(through, slope);
            let mut line: Vec<_> = (0..self.area()).filter(is_on_it).collect();
            dice.shuffle(&mut line);
            line.into_iter().skip(dice.below(3)).for_each(|index| walls[index] = true);
        }
        self.with_ends(walls, dice)
    }

    /// They leave rings, and so gaps among the T that work.
    fn blocks(self, dice: &mut Dice) -> Maze {
        let blocks: Vec<_> = (0..=dice.below(2)).map(|_| self.rectangle(dice)).collect();
        self.with_ends(self.walls(|cell| blocks.iter().any(|holds| holds(cell))), dice)
    }

    /// No way is two tiles wide, but there are rings.
    fn corridors(self, dice: &mut Dice) -> Maze {
        let mut walls = vec![false; self.area()];
        let is_corner = |&index: &usize| index >= self.columns && index % self.columns > 0;
        let mut corners: Vec<_> = (0..self.area()).filter(is_corner).collect();
        dice.shuffle(&mut corners);
        for corner in corners {
            let square = [0, 1, self.columns, self.columns + 1].map(|back| corner - back);
            if square.iter().all(|&index| !walls[index]) {
                // A wall on the rim would break the ring round it.
                let picks = [(); 3].map(|()| square[dice.below(4)]);
                let inmost = picks.iter().max_by_key(|&&it| self.neighbours(self.cell(it)).count());
                walls[*inmost.expect("there are three")] = true;
            }
        }
        self.with_ends(walls, dice)
    }

    fn rooms(self, dice: &mut Dice) -> Maze {
        let rooms: Vec<_> = (0..2 + dice.below(4)).map(|_| self.rectangle(dice)).collect();
        self.with_ends(self.walls(|cell| !rooms.iter().any(|holds| holds(cell))), dice)
    }

    fn pillars(self, dice: &mut Dice) -> Maze {
        let [slant, period, phase] = [dice.below(3), 2 + dice.below(3), dice.below(4)];
        let walls = self.walls(|Cell { row, column }| match slant {
            0 => (row + phase / 2) % 2 == 0 && (column + phase) % period == 0,
            _ => (slant * row + column + phase) % (period + 2) == 0,
        });
        self.with_ends(walls, dice)
    }

    /// The walls are symmetric, and mostly the start too, which tempts to try half of the moves.
    fn mirrored(self, dice: &mut Dice) -> Maze {
        // The odd symmetries swap rows and columns.
        let symmetry = dice.below(SYMMETRIES) & !usize::from(self.rows != self.columns);
        let halves = (0..self.rows).map(|_| self.scattered(dice.below(self.area() / 5 + 1), dice));
        let pairs = halves.map(|half| (half.transformed(symmetry), half));
        let (image, half) = pairs
            .min_by_key(|(image, half)| image.start() != half.start())
            .expect("there are some");
        let walls = self.walls(|cell| !half.is_open(cell) || !image.is_open(cell));
        Maze::new(self.columns, walls, half.start(), half.door())
    }

    /// One corridor, so that the door is as far as it can be. A hole or two may cut it short.
    fn snake(self, dice: &mut Dice) -> Maze {
        let walk = self.long_walk(false, dice);
        let holes: Vec<_> = (0..dice.below(3)).map(|_| self.any_cell(dice)).collect();
        let walls = self.walls(|cell| !walk.contains(&cell) && !holes.contains(&cell));
        Maze::new(self.columns, walls, walk[0], walk[walk.len() - 1])
    }

    /// One path takes nearly every tile, and few others do.
    fn trail(self, dice: &mut Dice) -> Maze {
        let walk = self.long_walk(true, dice);
        let walls = self.walls(|cell| !walk.contains(&cell) && dice.chance(80));
        Maze::new(self.columns, walls, walk[0], walk[walk.len() - 1])
    }

    fn long_walk(self, may_touch_itself: bool, dice: &mut Dice) -> Vec<Cell> {
        let count = 1 + dice.below(if may_touch_itself { 3 } else { MOST_WALKS });
        let walks = (0..count).map(|_| self.walk(may_touch_itself, dice));
        walks.max_by_key(Vec::len).expect("there is one at least")
    }

    /// A self-avoiding walk, until it is stuck.
    fn walk(self, may_touch_itself: bool, dice: &mut Dice) -> Vec<Cell> {
        let mut walk = vec![self.any_cell(dice)];
        let least_distance = if may_touch_itself { 1 } else { 2 };
        while let Some((&head, body)) = walk.split_last() {
            let is_clear = |next: &Cell| body.iter().all(|it| it.distance(*next) >= least_distance);
            let ways: Vec<_> = self.neighbours(head).filter(is_clear).collect();
            let Some(&next) = ways.get(dice.below(ways.len())) else { break };
            walk.push(next);
        }
        walk
    }

    /// An end that falls on a wall clears it.
    fn with_ends(self, walls: Vec<bool>, dice: &mut Dice) -> Maze {
        let floor: Vec<_> = (0..self.area()).filter(|&index| !walls[index]).collect();
        let on_floor = |dice: &mut Dice| match floor.get(dice.below(floor.len())) {
            Some(&index) => self.cell(index),
            None => self.any_cell(dice),
        };
        let [start, door] = match dice.below(10) {
            0 => [self.corner(dice), self.corner(dice)],
            1 => [self.corner(dice), on_floor(dice)],
            2 => {
                let start = on_floor(dice);
                [start, self.beside(start, dice)]
            }
            _ => [on_floor(dice), on_floor(dice)],
        };
        let door = if door == start { self.other(start, dice) } else { door };
        Maze::new(self.columns, walls, start, door)
    }

    fn walls(self, is_wall: impl FnMut(Cell) -> bool) -> Vec<bool> {
        (0..self.area()).map(|index| self.cell(index)).map(is_wall).collect()
    }

    /// Tells whether a cell is in it.
    fn rectangle(self, dice: &mut Dice) -> impl Fn(Cell) -> bool + use<> {
        let [one, other] = [self.any_cell(dice), self.any_cell(dice)];
        let rows = one.row.min(other.row)..=one.row.max(other.row);
        let columns = one.column.min(other.column)..=one.column.max(other.column);
        move |cell| rows.contains(&cell.row) && columns.contains(&cell.column)
    }

    fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let steps = Direction::ALL.into_iter().filter_map(move |way| cell.towards(way));
        steps.filter(move |next| next.row < self.rows && next.column < self.columns)
    }

    fn beside(self, cell: Cell, dice: &mut Dice) -> Cell {
        let neighbours: Vec<_> = self.neighbours(cell).collect();
        neighbours[dice.below(neighbours.len())]
    }

    fn other(self, Cell { row, column }: Cell, dice: &mut Dice) -> Cell {
        self.cell((row * self.columns + column + 1 + dice.below(self.area() - 1)) % self.area())
    }

    fn corner(self, dice: &mut Dice) -> Cell {
        Cell::new(dice.below(2) * (self.rows - 1), dice.below(2) * (self.columns - 1))
    }

    fn any_cell(self, dice: &mut Dice) -> Cell {
        self.cell(dice.below(self.area()))
    }

    fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns, index % self.columns)
    }
}
