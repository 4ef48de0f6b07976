//! What can be wrong with a text, as data: the page words it in the reader's language.

use serde::Serialize;
use thiserror::Error;

use super::MAX_BYTES;
use crate::maze::MAX_SIDE;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Lines end with LF, CRLF, CR, or any other of Unicode's line breaks.
    pub line: u32,
    /// Counted in characters.
    pub column: u32,
}

impl Place {
    pub(super) const FIRST: Self = Self { line: 1, column: 1 };

    pub(super) fn next_line(self) -> Self {
        Self { line: self.line + 1, column: 1 }
    }
}

/// A text that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {}, column {}: {fault}", place.line, place.column)]
pub struct ReadError {
    /// Where.
    pub place: Place,
    /// Why.
    pub fault: Fault,
}

/// Why a text cannot be read. Each variant's message is its description.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fault {
    #[error("the text is longer than the limit of {} MB", MAX_BYTES >> 20)]
    TextTooLong,
    #[error("there is no maze in this text")]
    NoMaze,
    #[error("a second case begins here, and only one is wanted")]
    SeveralCases,
    #[error("a header was expected here: rows, columns and T, as in `4 4 5`")]
    HeaderExpected,
    #[error("a header has three numbers at most: rows, columns and T")]
    LongHeader,
    #[error(
        "the size limit is {MAX_SIDE} × {MAX_SIDE}: rows and columns are whole numbers from 1 to {MAX_SIDE}"
    )]
    BadSize,
    #[error("T must be a whole number, 0 or more, up to the limit of {}", u32::MAX)]
    BadTime,
    #[error("this maze has no T: put it in the header, or give it apart")]
    NoTime,
    #[error("{found:?} is no cell; the cells are . (floor), X or # (wall), S (start) and D (door)")]
    UnknownCell { found: char },
    #[error("this row has {found} {}, the header says {expected}", plural(*found, "cell", "cells"))]
    RowLength { found: u32, expected: u32 },
    #[error("this row has {found} {}, the first row has {expected}", plural(*found, "cell", "cells"))]
    UnevenRows { found: u32, expected: u32 },
    #[error(
        "the header says {expected} {}, and only {found} {}",
        plural(*expected, "row", "rows"),
        plural(*found, "follows", "follow")
    )]
    MissingRows { found: u32, expected: u32 },
    #[error("a second S; the first is at line {}, column {}", first.line, first.column)]
    SecondStart { first: Place },
    #[error("a second D; the first is at line {}, column {}", first.line, first.column)]
    SecondDoor { first: Place },
    #[error("this maze has no S (start)")]
    NoStart,
    #[error("this maze has no D (door)")]
    NoDoor,
    #[error(
        "the sides look swapped: the header says {rows} {} of {columns}, and {columns} rows of {rows} follow",
        plural(*rows, "row", "rows")
    )]
    #[non_exhaustive]
    SidesSwapped { rows: u32, columns: u32 },
    #[error("spaces or empty cells seem to stand for floor here; write each floor cell as a dot")]
    BlankFloor,
    #[error("this line seems to hold several rows; put / or a line break between them")]
    JoinedRows,
    #[error(
        "this looks like a grid of digits; write the cells as . (floor), X (wall), S (start) and D (door)"
    )]
    DigitGrid,
    #[error("this text seems to be in another encoding; save it as UTF-8")]
    BadEncoding,
}

impl Fault {
    pub(super) fn at(self, place: Place) -> ReadError {
        ReadError { place, fault: self }
    }
}

fn plural(count: u32, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}
