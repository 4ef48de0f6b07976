//! The eight rotations and reflections of a maze (the dihedral group). None changes an answer, and
//! each meets a program's order of directions differently.

use crate::maze::{Cell, Maze};

pub(super) const SYMMETRIES: usize = 8;

impl Maze {
    /// Bit 0 of `symmetry` swaps rows and columns, bit 1 top and bottom, bit 2 left and right.
    pub(super) fn transformed(&self, symmetry: usize) -> Self {
        let place = |Cell { row, column }: Cell| {
            let row = if symmetry & 2 == 0 { row } else { self.rows() - 1 - row };
            let column = if symmetry & 4 == 0 { column } else { self.columns() - 1 - column };
            if symmetry & 1 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
        };
        let columns = if symmetry & 1 == 0 { self.columns() } else { self.rows() };
        let mut walls = vec![true; self.area()];
        for cell in self.open_cells().map(place) {
            walls[cell.row * columns + cell.column] = false;
        }
        Self::new(columns, walls, place(self.start()), place(self.door()))
    }

    /// The start and the door change places, which changes no answer either.
    pub(crate) fn reversed(&self) -> Self {
        let walls = self.cells().map(|cell| !self.is_open(cell)).collect();
        Self::new(self.columns(), walls, self.door(), self.start())
    }

    pub(super) fn transposed(&self) -> Self {
        self.transformed(1)
    }
}
