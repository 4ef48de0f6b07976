//! Puts a program through the stress test, and keeps what its runner tells beside the answers.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;

use super::coverage::Coverage;
use super::subject::{Executable, Limits, Overrun, Run, Slip};
use super::trace::Line;
use crate::checker::stray_in;
use crate::checker::stress::{self, Ending, Options, Outcome, Progress, Stage, Stock};
use crate::maze::Case;

/// What a run of a few small mazes may take.
const BRIEF_SECONDS: f64 = 0.02;
/// The least and the most. A counted second takes C about two real ones, and Python about four.
const EFFORT: [f64; 2] = [0.5, 0.8];
/// What a fresh start costs, and what it does if more memory than the judge's has to be found.
const START_SECONDS: f64 = 3e-4;
const HUGE_START_SECONDS: f64 = 0.03;
/// The work that goes into shrinking, and that of a quick test.
const PATIENCE: f64 = 1.0;
const QUICK_PATIENCE: f64 = 0.1;

thread_local! {
    /// Every program, and every change of it, meets the same cases.
    static STOCK: RefCell<Stock> = RefCell::default();
}

/// Makes one portion of the cases ahead of need. False if there is no such portion.
pub fn prepare_cases(portion: usize) -> bool {
    STOCK.with_borrow_mut(|stock| stress::prepare_cases(stock, Options::default().seed, portion))
}

/// Cases that a program which has passed has answered rightly, in this order.
pub fn judged_cases(count: usize) -> Vec<Case> {
    STOCK.with_borrow_mut(|stock| stress::first_random_cases(stock, Options::default().seed, count))
}

pub struct Judged {
    pub outcome: Outcome<Run>,
    /// The first on each line.
    pub overruns: Vec<Overrun>,
    pub slips: Vec<Slip>,
    /// After a pass, the lines with a way that no input has taken.
    pub untaken: Vec<Line>,
    /// The work that it took.
    pub runs: f64,
    pub seconds: f64,
}

/// A `quick` test only looks for a failure: it neither makes it small, nor times the rules.
pub fn judge(
    program: &impl Executable,
    coverage: Coverage,
    tell: &dyn Fn(Stage),
    quick: bool,
) -> Judged {
    let mut runs = Runs {
        program,
        coverage,
        is_watching: false,
        tell,
        timed_out: HashMap::new(),
        overruns: BTreeMap::new(),
        slips: vec![],
        longest: 0.0,
        count: 0.0,
        seconds: 0.0,
    };
    let patience = if quick { QUICK_PATIENCE } else { PATIENCE };
    let options = Options { patience, effort: EFFORT, times_rules: !quick, ..Options::default() };
    let Ok(outcome) = STOCK.with_borrow_mut(|stock| stress::stress(&mut runs, options, stock));
    let Runs { coverage, overruns, slips, count, seconds, .. } = runs;
    let untaken = if outcome.failure.is_none() { coverage.untaken() } else { vec![] };
    let overruns = overruns.into_values().collect();
    Judged { outcome, overruns, slips, untaken, runs: count, seconds }
}

struct Runs<'a, P> {
    program: &'a P,
    coverage: Coverage,
    /// Coverage slows a run down, so the deep cases have it only if the others have left a gap.
    is_watching: bool,
    tell: &'a dyn Fn(Stage),
    /// Work is counted alike every time, so an input that has used up its time need not do so again.
    timed_out: HashMap<String, Run>,
    overruns: BTreeMap<Line, Overrun>,
    slips: Vec<Slip>,
    longest: f64,
    count: f64,
    seconds: f64,
}

impl<P: Executable> stress::Program for Runs<'_, P> {
    type Detail = Run;
    type Error = Infallible;

    const NOISE: f64 = 0.0;

    fn run(
        &mut self,
        input: &str,
        limit: f64,
        at: Progress,
    ) -> Result<stress::Run<Run>, Infallible> {
        (self.tell)(at.stage);
        // The untidy inputs hold cases that have passed, so a run that takes far longer is lost.
        let is_tidy = at.stage != Stage::UntidyInput;
        let limit = if is_tidy { limit } else { limit.min(BRIEF_SECONDS + 2.0 * self.longest) };
        if at.stage != Stage::SlowCases {
            self.is_watching = self.coverage.has_gaps();
        }
        let earlier = self.timed_out.get(input).filter(|earlier| earlier.seconds >= limit).cloned();
        let run = earlier.unwrap_or_else(|| {
            let coverage = self.is_watching && at.stage != Stage::Narrowing;
            let run = self.program.run(input, Limits { coverage, ..Limits::seconds(limit) });
            (self.count, self.seconds) = (self.count + 1.0, self.seconds + run.seconds);
            run
        });
        self.coverage.add(&run);
        if is_tidy {
            self.keep(&run, at.stage);
        }
        let ending = match &run.stop {
            None => Ending::Exited,
            Some(stop) if stop.kind == "out-of-memory" => Ending::OutOfMemory,
            Some(stop) if stop.is_crash() => Ending::Crashed,
            Some(stop) if stop.is_time_limit() => {
                self.timed_out.insert(input.into(), run.clone());
                Ending::TimedOut
            }
            // A print in the search floods a long input too, and is better shown on a small maze.
            Some(_) if stray_in(&run.output).is_some_and(|(_, text)| !"YESNO".contains(&text)) => {
                Ending::Exited
            }
            Some(_) => Ending::Flooded,
        };
        let is_endless = Some(run.stop.as_ref().is_some_and(|stop| stop.endless));
        let (output, seconds) = (run.output.clone(), run.seconds);
        Ok(stress::Run { output, ending, seconds, busy: seconds, is_endless, detail: run })
    }

    fn overhead(&self) -> f64 {
        let is_huge = self.slips.iter().any(|slip| slip.kind == "memory-limit");
        if is_huge { HUGE_START_SECONDS } else { START_SECONDS }
    }

    fn has_untaken(&self) -> Option<bool> {
        Some(!self.coverage.untaken().is_empty())
    }

    fn nearness(&self, run: &Run) -> usize {
        self.coverage.nearness(run)
    }
}

impl<P> Runs<'_, P> {
    fn keep(&mut self, run: &Run, stage: Stage) {
        self.longest = self.longest.max(run.seconds);
        for overrun in &run.overruns {
            self.overruns.entry(overrun.line).or_insert_with(|| overrun.clone());
        }
        for slip in &run.slips {
            // Deep cases judge answers alone.
            let is_forgiven = stage == Stage::SlowCases && slip.kind == "memory-limit";
            if !is_forgiven && !self.slips.contains(slip) {
                self.slips.push(slip.clone());
            }
        }
    }
}
