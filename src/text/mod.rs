//! Reading and writing mazes. `docs/reference.md` gives the grammar.
//!
//! Text is checked here, once: nothing that holds a [`Maze`] can fail on it afterwards.

mod error;
mod reader;
mod title;
mod tokens;
mod write;

use std::str::FromStr;

use crate::maze::{Case, Maze};
pub use error::{Fault, Place, ReadError};
pub use reader::Entries;
pub use write::write_cases;

/// The longest text that is read, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// One maze of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its cells.
    pub maze: Maze,
    /// The T of its header, if it has one.
    pub t: Option<u32>,
    /// Where its header, or else its first row, begins.
    pub place: Place,
}

impl Entry {
    /// Pairs the maze with `t`, or else with the T of its header.
    pub fn into_case(self, t: Option<u32>) -> Result<Case, ReadError> {
        let t = t.or(self.t).ok_or(Fault::NoTime.at(self.place))?;
        Ok(Case { maze: self.maze, t })
    }
}

/// Reads the mazes of a text one by one. Nothing follows an error.
pub fn read_entries(text: &str) -> Entries<'_> {
    Entries::new(text)
}

/// Reads a text that holds exactly one maze.
pub fn read_entry(text: &str) -> Result<Entry, ReadError> {
    let mut entries = read_entries(text);
    let first = entries.next().ok_or(Fault::NoMaze.at(Place::FIRST))??;
    match entries.next().transpose()? {
        Some(second) => Err(Fault::SeveralCases.at(second.place)),
        None => Ok(first),
    }
}

/// Reads a judge input: any number of mazes, each with its T.
pub fn read_cases(text: &str) -> Result<Vec<Case>, ReadError> {
    read_entries(text).map(|entry| entry?.into_case(None)).collect()
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_entry(text)?.maze)
    }
}

impl FromStr for Case {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_entry(text)?.into_case(None)
    }
}
