//! Exact answers: a YES carries a path, a NO a reason, and out of budget is UNKNOWN.
//!
//! ```
//! use tempter_of_the_bone::solver::{Budget, Solver};
//!
//! let mut solver = Solver::new(&"SD./.X./...".parse()?);
//! assert_eq!(solver.times(Budget::default()).yes, [1, 7]);
//! assert_eq!(solver.solve(5, Budget::default()).answer(), "NO");
//! # Ok::<(), tempter_of_the_bone::text::ReadError>(())
//! ```
//!
//! A `survey` settles most T at a glance, and a `bitboard` search most others on a tiny maze. For the
//! rest, a `portfolio` of methods takes turns and writes what it proves into one `ledger`.
//! `docs/solver.md` explains them one by one.
//!
//! | Method | Proves | Suits |
//! |---|---|---|
//! | `local_search` | YES, for the bulk of the T | every maze |
//! | `two_factor` | the longest T | few walls |
//! | `frontier` | every T, and the counts | narrow mazes |
//! | `walks` | NO, between the steps of a pattern | lattices of corridors |
//! | `windows` | YES, where local search is stuck | patterns |
//! | `beam`, with `cutting_planes` | the highest T | patterns, and wide mazes with many walls |
//! | `backtracking` | any T that the page's search answers in a second | a last resort |

mod advice;
mod answers;
mod backtracking;
mod beam;
mod bitboard;
mod budget;
mod coroutine;
mod cutting_planes;
mod disjoint_sets;
mod frontier;
mod grid;
mod job;
mod junctions;
mod ledger;
mod local_search;
mod path_check;
mod portfolio;
mod ranking;
mod reason;
mod route;
mod supernodes;
mod survey;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod two_factor;
mod walks;
mod windows;
mod witness;

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use crate::maze::{Case, Cell, Maze};
pub use advice::advise;
pub use answers::{Count, Counts, GaveUp, Times, Verdict};
pub use budget::Budget;
use coroutine::{Coroutine, Meter};
use ledger::Ledger;
/// The type of [`Count::paths`].
pub use num_bigint::BigUint;
use portfolio::{Method, Portfolio};
pub use reason::Reason;
use survey::Survey;
pub use witness::Witness;

/// Can the dog be on the door at exactly second T?
///
/// ```
/// use tempter_of_the_bone::solver::{Budget, Verdict, solve};
///
/// let Verdict::Yes(path) = solve(&"2 2 3 SD/..".parse()?, Budget::default()) else { panic!() };
/// assert_eq!(path.len(), 4);
///
/// let Verdict::No(why) = solve(&"2 2 2 SD/..".parse()?, Budget::default()) else { panic!() };
/// assert_eq!(why.kind(), "parity");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(case: &Case, budget: Budget) -> Verdict {
    Solver::new(&case.maze).solve(case.t, budget)
}

/// Every T that works.
///
/// ```
/// use tempter_of_the_bone::solver::{Budget, times};
///
/// let times = times(&"S../.../..D".parse()?, Budget::seconds(1.0));
/// assert_eq!(times.yes, [4, 6, 8]);
/// assert!(times.unknown.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn times(maze: &Maze, budget: Budget) -> Times {
    Solver::new(maze).times(budget)
}

/// The number of paths for every T.
///
/// ```
/// use tempter_of_the_bone::solver::{BigUint, Budget, count};
///
/// let counts = count(&"S../.../..D".parse()?, Budget::default())?.counts;
/// assert_eq!((counts[0].t, &counts[0].paths), (4, &BigUint::from(6u8)));
/// assert_eq!(counts.iter().map(|count| &count.paths).sum::<BigUint>(), 12u8.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(maze: &Maze, budget: Budget) -> Result<Counts, GaveUp> {
    Solver::new(maze).count(budget)
}

/// Answers questions about one maze, and keeps its work from one to the next.
///
/// A call that runs out of budget loses nothing: many short calls come to the same answers, with the
/// same paths, as one long one. A solver stays on the thread that made it.
///
/// ```
/// use tempter_of_the_bone::solver::{Budget, Solver};
///
/// let mut solver = Solver::new(&"S.../.X../..../...D".parse()?);
/// while !solver.is_exhausted() {
///     let so_far = solver.times(Budget::seconds(0.01));
///     println!("{} still open", so_far.unknown.len());
/// }
/// assert_eq!(solver.solve(12, Budget::seconds(0.0)).answer(), "YES");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    maze: Rc<Maze>,
    /// An error if the door is out of reach.
    survey: Result<Survey, Reason>,
    /// One bit for each T whose path the bitboard search has given.
    found_at_once: u64,
    portfolio: Option<Portfolio>,
    counting: Option<Coroutine<'static, Option<Counts>>>,
    counts: Result<Counts, GaveUp>,
}

impl Solver {
    /// Takes time linear in the maze's area.
    pub fn new(maze: &Maze) -> Self {
        let survey = Survey::new(maze);
        let (maze, counts) = (Rc::new(maze.clone()), Err(GaveUp::OutOfTime));
        Self { maze, survey, found_at_once: 0, portfolio: None, counting: None, counts }
    }

    /// Can the dog be on the door at exactly second `t`?
    pub fn solve(&mut self, t: u32, budget: Budget) -> Verdict {
        if (!budget.is_zero() || self.was_found_at_once(t))
            && let Some(path) = self.bitboard_path(t)
        {
            self.found_at_once |= 1 << t;
            return Verdict::Yes(path);
        }
        match self.work(t, budget, |ledger| ledger.is_final(t)) {
            Ok(ledger) => self.verdict(&ledger.borrow(), t),
            Err(reason) => Verdict::No(reason),
        }
    }

    /// Every T that works.
    pub fn times(&mut self, budget: Budget) -> Times {
        let deadline = budget.start();
        let Ok(survey) = &self.survey else { return Times::default() };
        let portfolio =
            self.portfolio.get_or_insert_with(|| Portfolio::new(&self.maze, survey, &Method::ALL));
        portfolio.work(deadline, None, &|_| false);
        portfolio.ledger.borrow().times()
    }

    /// The number of paths for every T.
    pub fn count(&mut self, budget: Budget) -> Result<Counts, GaveUp> {
        let deadline = budget.start();
        let Ok(survey) = &self.survey else { return Ok(Counts::default()) };
        while matches!(self.counts, Err(GaveUp::OutOfTime)) && !deadline.has_passed() {
            let counting = self.counting.get_or_insert_with(|| {
                let grid = survey.usable.clone();
                Coroutine::new(async move { frontier::count(&grid, &Meter::default()).await })
            });
            if let Some(counts) = counting.advance() {
                (self.counts, self.counting) = (counts.ok_or(GaveUp::TooWide), None);
            }
        }
        self.counts.clone()
    }

    /// Whether more time can decide no further T: all are decided, or every method has given up.
    pub fn is_exhausted(&self) -> bool {
        self.survey.is_err() || self.portfolio.as_ref().is_some_and(Portfolio::is_done)
    }

    /// When to stop asking about `t`: more time would add nothing to what is wanted.
    #[doc(hidden)]
    pub fn is_settled(&self, t: u32, wanted: Wanted) -> bool {
        let is_enough = |ledger: &Ledger| match wanted {
            Wanted::Answer => !ledger.is_open(t),
            Wanted::Reason => {
                !ledger.is_open(t) && !matches!(ledger.reason(t), Some(Reason::Exhausted { .. }))
            }
            Wanted::Witness => ledger.has_nearest_paths(t),
        };
        self.is_exhausted()
            || self.was_found_at_once(t)
            || self.survey.as_ref().is_ok_and(|survey| !survey.allows(t))
            || self.portfolio.as_ref().is_some_and(|begun| is_enough(&begun.ledger.borrow()))
    }

    /// Works until the ledger holds enough, unless the survey rules `t` out.
    fn work(
        &mut self,
        t: u32,
        budget: Budget,
        is_enough: impl Fn(&Ledger) -> bool,
    ) -> Result<Rc<RefCell<Ledger>>, Reason> {
        let deadline = budget.start();
        let survey = self.survey.as_ref().map_err(Reason::clone)?;
        if let Some(reason) = survey.objection(t) {
            return Err(reason);
        }
        let portfolio =
            self.portfolio.get_or_insert_with(|| Portfolio::new(&self.maze, survey, &Method::ALL));
        portfolio.work(deadline, Some(t), &is_enough);
        Ok(portfolio.ledger.clone())
    }

    fn verdict(&self, ledger: &Ledger, t: u32) -> Verdict {
        let Ok(Survey { usable: grid, .. }) = &self.survey else { return Verdict::Unknown };
        let Some(route) = ledger.path(t) else {
            return ledger.reason(t).map_or(Verdict::Unknown, Verdict::No);
        };
        // The bitboard search goes first here too, so that a T has one path however it is asked for.
        let logged = || grid.cells(route.follow(grid, grid.start).take(grid.area()));
        let path = self.bitboard_path(t).or_else(|| self.checked(logged(), t));
        path.map_or(Verdict::Unknown, Verdict::Yes)
    }

    fn bitboard_path(&self, t: u32) -> Option<Vec<Cell>> {
        let grid = &self.survey.as_ref().ok().filter(|survey| survey.allows(t))?.usable;
        self.checked(grid.cells(bitboard::find_path(grid, t)?), t)
    }

    fn was_found_at_once(&self, t: u32) -> bool {
        self.found_at_once.unbounded_shr(t) & 1 == 1
    }

    fn checked(&self, path: Vec<Cell>, t: u32) -> Option<Vec<Cell>> {
        let is_sound = path.len() == t as usize + 1 && self.maze.is_path(&path);
        debug_assert!(is_sound);
        is_sound.then_some(path)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("maze", &self.maze)
            .field("is_exhausted", &self.is_exhausted())
            .finish_non_exhaustive()
    }
}

/// How much a caller wants to know about one T. Each may take longer than the one before.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// YES or NO.
    Answer,
    /// With a NO, also whether T lies in a gap or beyond the longest path.
    Reason,
    /// With such a NO, also a proven [`Witness`].
    Witness,
}
