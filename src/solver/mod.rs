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
//! A `survey` settles most T at a glance. For the rest, a `team` of four methods takes turns and
//! writes what it proves into one `ledger`:
//!
//! | Method | Proves | Suits |
//! |---|---|---|
//! | `ladder` | YES, for the bulk of the T | every maze |
//! | `cover` | the longest T | open floor |
//! | `period` | NO, between the steps of a pattern | lattices of corridors |
//! | `regions` | every T, and the counts | narrow mazes |

mod advice;
mod answers;
mod budget;
mod cover;
mod floor;
mod ladder;
mod ledger;
mod period;
mod reason;
mod regions;
mod route;
mod survey;
mod task;
mod team;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::maze::{Case, Maze};
pub use advice::advise;
pub use answers::{Count, Counts, GaveUp, Times, Verdict};
pub use budget::Budget;
pub use reason::Reason;
use survey::Survey;
use task::{Meter, Task};
use team::{Method, Team};

/// Can the dog be on the door at exactly second T?
pub fn solve(case: &Case, budget: Budget) -> Verdict {
    Solver::new(&case.maze).solve(case.t, budget)
}

/// Every T that works.
pub fn times(maze: &Maze, budget: Budget) -> Times {
    Solver::new(maze).times(budget)
}

/// The number of paths for every T.
pub fn count(maze: &Maze, budget: Budget) -> Result<Counts, GaveUp> {
    Solver::new(maze).count(budget)
}

/// Answers questions about one maze, and keeps its work from one to the next.
///
/// A call that runs out of budget loses nothing: many short calls come to the same answers, with the
/// same paths, as one long one. A solver stays on the thread that made it.
pub struct Solver {
    maze: Maze,
    /// An error if the door is out of reach.
    survey: Result<Survey, Reason>,
    team: Option<Team>,
    counting: Option<Task<'static, Option<Counts>>>,
    counts: Result<Counts, GaveUp>,
}

impl Solver {
    /// Takes time linear in the maze's area.
    pub fn new(maze: &Maze) -> Self {
        let survey = Survey::new(maze);
        let counts = Err(GaveUp::OutOfTime);
        Self { maze: maze.clone(), survey, team: None, counting: None, counts }
    }

    /// Can the dog be on the door at exactly second `t`?
    pub fn solve(&mut self, t: u32, budget: Budget) -> Verdict {
        let deadline = budget.start();
        let survey = match &self.survey {
            Ok(survey) => survey,
            Err(reason) => return Verdict::No(reason.clone()),
        };
        if let Some(reason) = survey.objection(t) {
            return Verdict::No(reason);
        }
        let team = self.team.get_or_insert_with(|| Team::new(survey, &Method::ALL));
        team.work(deadline, &|ledger| ledger.is_final(t));
        let (ledger, floor) = (team.ledger.borrow(), &survey.usable);
        let Some(route) = ledger.path(floor, t) else {
            return ledger.reason(t).map_or(Verdict::Unknown, Verdict::No);
        };
        let path = floor.cells(route.follow(floor, floor.start).take(floor.area()));
        let is_sound = path.len() == t as usize + 1 && self.maze.is_path(&path);
        debug_assert!(is_sound);
        if is_sound { Verdict::Yes(path) } else { Verdict::Unknown }
    }

    /// Every T that works.
    pub fn times(&mut self, budget: Budget) -> Times {
        let deadline = budget.start();
        let Ok(survey) = &self.survey else { return Times::default() };
        let team = self.team.get_or_insert_with(|| Team::new(survey, &Method::ALL));
        team.work(deadline, &|_| false);
        team.ledger.borrow().times()
    }

    /// The number of paths for every T.
    pub fn count(&mut self, budget: Budget) -> Result<Counts, GaveUp> {
        let deadline = budget.start();
        let Ok(survey) = &self.survey else { return Ok(Counts::default()) };
        while matches!(self.counts, Err(GaveUp::OutOfTime)) && !deadline.has_passed() {
            let counting = self.counting.get_or_insert_with(|| {
                let floor = survey.usable.clone();
                Task::new(async move { regions::count(&floor, &Meter::default()).await })
            });
            if let Some(counts) = counting.advance() {
                (self.counts, self.counting) = (counts.ok_or(GaveUp::TooWide), None);
            }
        }
        self.counts.clone()
    }

    /// Whether more time can decide no further T: all are decided, or every method has given up.
    pub fn is_exhausted(&self) -> bool {
        self.survey.is_err() || self.team.as_ref().is_some_and(Team::is_done)
    }
}
