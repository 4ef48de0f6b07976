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
pub use sets::test_set;
// What the command line is built from: no part of the promised interface.
#[doc(hidden)]
pub use {
    naming::mistake_shown_by,
    review::check_piped,
    sets::{long_case, quick_set, random_set, sized_set, slow_set},
    shrink::shrink,
};

/// The most rows, and the most columns, that the judge's mazes have.
const JUDGE_SIDE: usize = 6;
