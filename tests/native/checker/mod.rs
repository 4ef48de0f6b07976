//! The page's route: a test set, a program's output, and `check`.

mod lost_lines;
mod naming;
mod pasted;
pub mod programs;
mod sets;
