//! Puts one question to every case of an input.

use std::io;
use std::time::Instant;

use indicatif::HumanCount;
use tempter_of_the_bone::search::{Order, Rules, Search};
use tempter_of_the_bone::solver::{Budget, GaveUp, Solver, Wanted};
use tempter_of_the_bone::text::{Entry, ReadError, read_entries};
use tempter_of_the_bone::{Case, Maze};

use crate::answer::Answer;
use crate::arguments::Options;
use crate::console::{Console, PROGRESS_INTERVAL};
use crate::exit::{Abort, Status};
use crate::input::Input;

/// A step of the search may flood the whole maze. It reads the clock within this many cells.
const CELLS_A_SLICE: usize = 1 << 22;

/// The cases that wait in memory for their turn.
const MOST_KEPT: usize = 1000;

#[derive(Clone, Copy)]
pub enum Question {
    Judge,
    Solve { t: Option<u32> },
    Times,
    Count,
    Search { t: Option<u32>, rules: Rules, order: Order },
}

impl Question {
    /// Answers each case as soon as it has been read. Only a terminal's input comes in parts.
    pub fn answer_all(self, mut input: Input, options: Options) -> Result<Status, Abort> {
        let (mut status, mut answered) = (Status::Done, 0);
        loop {
            input.read_on()?;
            let text = input.text();
            let entries = read_entries(&text).take_while(|entry| entry.is_ok() || input.is_whole());
            let cases = entries.skip(answered).map(|entry| self.case(entry?));
            let (count, cases) = checked(cases).map_err(|error| input.blame(error))?;
            let total = answered + count;
            if !self.answer_each((answered + 1..).zip(cases), total, options)? {
                status = Status::Unknown;
            }
            if input.is_whole() {
                return Ok(status);
            }
            answered = total;
        }
    }

    /// Prints the answers to these numbered cases, and says whether all are settled.
    fn answer_each(
        self,
        cases: impl Iterator<Item = (usize, Case)>,
        total: usize,
        options: Options,
    ) -> Result<bool, Abort> {
        let mut console = Console::new();
        let mut are_settled = true;
        for (number, case) in cases {
            let (started, seconds) = (Instant::now(), options.seconds());
            let mut work = Work { console: &mut console, number, total, started, seconds };
            let answer = self.answer(case, &mut work)?;
            are_settled &= answer.is_settled();
            console.print_line(&match (self, &answer) {
                _ if options.json => serde_json::to_string(&answer).map_err(Abort::new)?,
                (Self::Judge, Answer::Solved { verdict, .. }) => verdict.answer().to_owned(),
                _ if total == 1 => answer.to_string(),
                _ => format!("Case {number}\n{answer}\n"),
            })?;
        }
        console.flush()?;
        Ok(are_settled)
    }

    fn case(self, entry: Entry) -> Result<Case, ReadError> {
        entry.into_case(match self {
            Self::Judge => None,
            Self::Solve { t } | Self::Search { t, .. } => t,
            // These ask about every T, so the text need give none.
            Self::Times | Self::Count => Some(0),
        })
    }

    fn answer(self, case: Case, work: &mut Work) -> io::Result<Answer> {
        match self {
            Self::Judge => solve(case, work, Wanted::Answer),
            Self::Solve { .. } => solve(case, work, Wanted::Reason),
            Self::Times => times(&case.maze, work),
            Self::Count => count(&case.maze, work),
            Self::Search { rules, order, .. } => search(&case, rules, order, work),
        }
    }
}

/// Counts the cases, and finds a fault before any answer is printed. Keeping them all could take
/// twenty times the text's memory, so those beyond [`MOST_KEPT`] are read twice.
fn checked(
    mut cases: impl Iterator<Item = Result<Case, ReadError>> + Clone,
) -> Result<(usize, impl Iterator<Item = Case>), ReadError> {
    let kept: Vec<Case> = cases.by_ref().take(MOST_KEPT).collect::<Result<_, _>>()?;
    let count = cases.clone().try_fold(kept.len(), |count, case| case.map(|_| count + 1))?;
    Ok((count, kept.into_iter().chain(cases.flatten())))
}

fn solve(Case { maze, t }: Case, work: &mut Work, wanted: Wanted) -> io::Result<Answer> {
    let mut solver = Solver::new(&maze);
    loop {
        let verdict = solver.solve(t, work.slice());
        if work.ends(solver.is_settled(t, wanted), || format!("solving for T = {t}"))? {
            return Ok(Answer::Solved { verdict, t, maze });
        }
    }
}

fn times(maze: &Maze, work: &mut Work) -> io::Result<Answer> {
    let mut solver = Solver::new(maze);
    loop {
        let times = solver.times(work.slice());
        let (yes, open) = (times.yes.len(), times.unknown.len());
        if work.ends(solver.is_exhausted(), || format!("{yes} times work, {open} still open"))? {
            return Ok(Answer::Timed(times));
        }
    }
}

fn count(maze: &Maze, work: &mut Work) -> io::Result<Answer> {
    let mut solver = Solver::new(maze);
    loop {
        let counts = solver.count(work.slice());
        if work.ends(counts != Err(GaveUp::OutOfTime), || "counting paths".to_owned())? {
            return Ok(Answer::Counted(counts));
        }
    }
}

fn search(case: &Case, rules: Rules, order: Order, work: &mut Work) -> io::Result<Answer> {
    let mut search = Search::new(case, rules, order);
    let steps = CELLS_A_SLICE / (case.maze.rows() * case.maze.columns());
    loop {
        search.run(steps as u64);
        if work
            .ends(search.answer().is_some(), || format!("{} calls", HumanCount(search.calls())))?
        {
            return Ok(Answer::Searched(Box::new(search)));
        }
    }
}

/// The work on one case, done in slices so that progress can show between them.
struct Work<'a> {
    console: &'a mut Console,
    number: usize,
    total: usize,
    started: Instant,
    seconds: f64,
}

impl Work<'_> {
    fn spent(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn slice(&self) -> Budget {
        Budget::seconds(PROGRESS_INTERVAL.as_secs_f64().min(self.seconds - self.spent()))
    }

    /// Shows the progress after a slice, and says whether that slice was the last.
    fn ends(&mut self, is_final: bool, detail: impl FnOnce() -> String) -> io::Result<bool> {
        let (number, total, spent) = (self.number, self.total, self.spent());
        self.console
            .show_progress(|| format!("case {number} of {total}, {spent:.0} s: {}", detail()))?;
        Ok(is_final || spent >= self.seconds)
    }
}
