//! Writes mazes as the judge does.

use std::fmt::{self, Display, Formatter, Write};

use crate::maze::{Case, Maze};

/// The rows, each with its line end.
impl Display for Maze {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            out.write_char(match cell {
                _ if cell == self.start() => 'S',
                _ if cell == self.door() => 'D',
                _ if self.is_open(cell) => '.',
                _ => 'X',
            })?;
            if cell.column + 1 == self.columns() {
                out.write_char('\n')?;
            }
        }
        Ok(())
    }
}

/// The header and the rows.
impl Display for Case {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { maze, t } = self;
        write!(out, "{} {} {t}\n{maze}", maze.rows(), maze.columns())
    }
}

/// A whole judge input, closed by `0 0 0`.
pub fn write_cases(cases: &[Case]) -> String {
    cases.iter().map(Case::to_string).collect::<String>() + "0 0 0\n"
}
