//! Checks someone's program by its answers alone, and names the likely mistake.
//!
//! ```
//! use tempter_of_the_bone::checker::{Finding, check};
//! use tempter_of_the_bone::text::read_cases;
//!
//! let cases = read_cases("2 2 1 SD/.X\n2 2 3 SD/.X")?;
//! assert_eq!(check(&cases, "YES\nNO\n").finding, Finding::Passed);
//! assert!(matches!(check(&cases, "YES\nYES\n").finding, Finding::WrongAnswer { .. }));
//! # Ok::<(), tempter_of_the_bone::text::ReadError>(())
//! ```

mod mistake;
mod naming;
mod output;
mod report;
mod review;
mod sets;
mod shrink;
mod speed;
mod turn;

pub use mistake::Mistake;
pub use report::{Answer, Exhibit, Finding, Report};
pub use review::check;
pub use sets::{sized_set, slow_set, test_set};
// What `tempter stress` is built from: no part of the promised interface.
#[doc(hidden)]
pub use {review::check_piped, sets::quick_set, shrink::shrink, speed::helpful_rule};

/// The most rows, and the most columns, that the judge's mazes have.
const JUDGE_SIDE: usize = 6;
