//! Exact answers: a YES carries a path, a NO a reason, and out of budget is UNKNOWN.

mod advice;
mod answers;
mod budget;
mod floor;
mod reason;
mod survey;

use crate::maze::{Case, Maze};
pub use advice::advise;
pub use answers::{Count, Counts, GaveUp, Times, Verdict};
pub use budget::Budget;
use budget::Deadline;
use floor::{Floor, Tile};
pub use reason::Reason;
use survey::Survey;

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

/// Answers questions about one maze.
pub struct Solver {
    survey: Result<Survey, Reason>,
    exhausted: bool,
}

impl Solver {
    /// Takes time linear in the maze's area.
    pub fn new(maze: &Maze) -> Self {
        Self { survey: Survey::new(maze), exhausted: false }
    }

    /// Can the dog be on the door at exactly second `t`?
    pub fn solve(&mut self, t: u32, budget: Budget) -> Verdict {
        self.decide(t, budget.start())
    }

    /// Every T that works.
    pub fn times(&mut self, budget: Budget) -> Times {
        let deadline = budget.start();
        let mut times = Times::default();
        for t in 0..=self.survey.as_ref().map_or(0, Survey::limit) {
            match self.decide(t, deadline) {
                Verdict::Yes(_) => times.yes.push(t),
                Verdict::Unknown => times.unknown.push(t),
                Verdict::No(_) => {}
            }
        }
        self.exhausted = times.unknown.is_empty();
        times
    }

    /// The number of paths for every T.
    pub fn count(&mut self, budget: Budget) -> Result<Counts, GaveUp> {
        let deadline = budget.start();
        let Ok(survey) = &self.survey else { return Ok(Counts::default()) };
        if survey.limit() > 40 {
            return Err(GaveUp::TooWide);
        }
        let mut counts = Vec::new();
        for t in (survey.shortest()..=survey.limit()).step_by(2) {
            let mut paths = 0u64;
            walk(&mut survey.usable.clone(), t, &mut Vec::new(), deadline, &mut || {
                paths += 1;
                false
            })?;
            counts.extend((paths > 0).then(|| Count { t, paths: paths.into() }));
        }
        Ok(Counts { counts })
    }

    /// Whether more time can decide no further T.
    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    fn decide(&self, t: u32, deadline: Deadline) -> Verdict {
        let survey = match &self.survey {
            Ok(survey) => survey,
            Err(reason) => return Verdict::No(reason.clone()),
        };
        if let Some(reason) = survey.objection(t) {
            return Verdict::No(reason);
        }
        let mut path = Vec::new();
        match walk(&mut survey.usable.clone(), t, &mut path, deadline, &mut || true) {
            Ok(true) => Verdict::Yes(survey.usable.cells(path)),
            Ok(false) => Verdict::No(Reason::Exhausted { t }),
            Err(_) => Verdict::Unknown,
        }
    }
}

/// Depth-first search that drops dead ends at every step. It stops when `arrive` says so.
fn walk(
    floor: &mut Floor,
    left: u32,
    path: &mut Vec<Tile>,
    deadline: Deadline,
    arrive: &mut dyn FnMut() -> bool,
) -> Result<bool, GaveUp> {
    if deadline.has_passed() || left > 1000 {
        return Err(GaveUp::OutOfTime);
    }
    let dog = floor.start;
    if dog == floor.door {
        path.push(dog);
        return Ok(left == 0 && arrive() || path.pop().is_none());
    }
    if floor.distances(dog)[floor.door] > left {
        return Ok(false);
    }
    let mut rest = floor.without_dead_ends();
    if rest.tiles().count() <= left as usize {
        return Ok(false);
    }
    rest.open[dog] = false;
    path.push(dog);
    for next in rest.neighbours(dog).collect::<Vec<_>>() {
        rest.start = next;
        if walk(&mut rest, left - 1, path, deadline, arrive)? {
            return Ok(true);
        }
    }
    path.pop();
    Ok(false)
}
