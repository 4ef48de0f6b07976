//! The eight ways to lay a maze down. None changes an answer, and each meets a program's order
//! of directions differently.

use crate::maze::{Cell, Maze};

pub(super) const TURNS: usize = 8;

impl Maze {
    /// Bit 0 of `turn` swaps rows and columns, bit 1 top and bottom, bit 2 left and right.
    pub(super) fn turned(&self, turn: usize) -> Self {
        let place = |Cell { row, column }: Cell| {
            let row = if turn & 2 == 0 { row } else { self.rows() - 1 - row };
            let column = if turn & 4 == 0 { column } else { self.columns() - 1 - column };
            if turn & 1 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
        };
        let columns = if turn & 1 == 0 { self.columns() } else { self.rows() };
        let mut walls = vec![true; self.area()];
        for cell in self.open_cells().map(place) {
            walls[cell.row * columns + cell.column] = false;
        }
        Self::new(columns, walls, place(self.start()), place(self.door()))
    }

    pub(super) fn transposed(&self) -> Self {
        self.turned(1)
    }
}
