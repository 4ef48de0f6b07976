//! Places in the grid, and the four ways between them.

use serde::{Serialize, Serializer};

/// A place in the grid, counted from 0 at the top left. It serialises as `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Counted downwards.
    pub row: usize,
    /// Counted rightwards.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The Manhattan distance: the fewest steps if there were no walls.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The colour on a chessboard whose top left square is light.
    pub fn is_dark(self) -> bool {
        (self.row + self.column) % 2 == 1
    }

    /// The next cell that way, unless that is above or left of the grid.
    pub(crate) fn towards(self, direction: Direction) -> Option<Self> {
        let (down, right) = direction.offset();
        Some(Self::new(self.row.checked_add_signed(down)?, self.column.checked_add_signed(right)?))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row as u32, self.column as u32].serialize(serializer)
    }
}

/// A way that the dog can step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Down,
    Up,
    Right,
    Left,
}

impl Direction {
    /// In the order that the classic search tries them.
    pub const ALL: [Self; 4] = [Self::Down, Self::Up, Self::Right, Self::Left];

    /// The change of row and of column.
    pub(crate) fn offset(self) -> (isize, isize) {
        match self {
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Left => (0, -1),
        }
    }
}
