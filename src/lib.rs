//! Can a dog reach the door of a maze at exactly second T, when every tile sinks behind it?
//!
//! | Module | Job |
//! |---|---|
//! | [`maze`] | The grid, and random mazes |
//! | [`text`] | Reading and writing mazes |

pub mod maze;
pub mod text;

pub use maze::{Case, Cell, Maze};
