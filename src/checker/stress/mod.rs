//! The stress test: tries a program on one set of cases after another, until one fails.
//!
//! It serves `tempter stress` and the page, which differ only in how they run a [`Program`].

// No part of the promised interface.
#![allow(missing_docs)]

mod deep;
mod judge;
mod narrow;
mod outcome;
mod program;
mod slowest;
mod spacing;
mod stock;

use std::slice;

use super::sets::Series;
use super::{Mistake, long_set, slow_set};
use crate::maze::Case;
use crate::search::Rule;
pub use judge::{Attempt, JudgeVerdict};
use judge::{Judge, TINY_TILES};
use narrow::Narrowing;
pub use outcome::{Failure, Outcome, Slowest, Symptom, abridge};
pub use program::{Ending, MOST_BYTES, Program, Progress, Run, Stage};
pub use spacing::Untidy;
use spacing::{CLEAN, UNTIDY};
pub use stock::Stock;

/// The judge's time limit.
pub(crate) const JUDGE_SECONDS: f64 = 1.0;
const RANDOM_CASES: usize = 250;
const RANDOM_RUNS: u64 = 8;
const CROWDED_RUNS: u64 = 4;
/// The classic search in C gets through about so many portions of middling cases.
const MIDDLING_PORTIONS: usize = 8;
/// A reader that spacing upsets shows it within so many cases.
const UNTIDY_CASES: usize = 100;
/// Random runs, and crowded ones, go on only while they have taken less than this share of the effort.
const QUICK_SHARE: f64 = 0.25;
/// A slow language gets a greater effort: so many times its seconds on the first set.
const EFFORT_IN_QUICK_SETS: f64 = 40.0;
/// Without parity each trap takes C++ about 0.4 s. The first run that is too slow gets reported,
/// and the last is too slow on any machine.
const PARITY_TRAPS: [usize; 2] = [10, 100];

/// Work is the seconds of the runs, with a price for making and judging each. Where the runs count
/// their seconds, the outcome is the same on every machine.
#[derive(Clone, Copy)]
pub struct Options {
    pub seed: u64,
    /// The time limit of a run.
    pub seconds: f64,
    /// The work after which shrinking settles for what it has.
    pub patience: f64,
    /// The least work that goes into deep cases, and the most.
    pub effort: [f64; 2],
    /// Whether to end by finding a rule that the program lacks.
    pub times_rules: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 1010,
            seconds: JUDGE_SECONDS,
            patience: 15.0,
            effort: [1.0, 6.0],
            times_rules: true,
        }
    }
}

pub fn stress<P: Program>(
    program: &mut P,
    options: Options,
    stock: &mut Stock,
) -> Result<Outcome<P::Detail>, P::Error> {
    let quick = stock.cases(Series::Quick, options.seed, 0..usize::MAX);
    let judge = Judge::new(program, stock, options.seconds);
    let mut test = Test { judge, options, tiny: quick[0].clone(), warnings: Vec::new() };
    let (failure, slowest) = match test.run_stages(&quick) {
        Ok(slowest) => (None, slowest),
        Err(Stop::Found(failure)) => (Some(*failure), None),
        Err(Stop::Failed(error)) => return Err(error),
    };
    Ok(Outcome { right: test.judge.progress.right, warnings: test.warnings, failure, slowest })
}

/// Makes one portion of the cases that a quick program meets. False if there is no such portion.
pub fn prepare_cases(stock: &mut Stock, seed: u64, portion: usize) -> bool {
    let random = seeds(seed, RANDOM_RUNS).map(|seed| (Series::Random, seed, RANDOM_CASES));
    let crowded = seeds(seed, CROWDED_RUNS).map(|seed| (Series::Crowded, seed, usize::MAX));
    let middling = (1..=MIDDLING_PORTIONS).map(|it| (Series::Middling, seed, it * RANDOM_CASES));
    let wanted = random.chain(crowded).chain(middling).nth(portion);
    wanted.map(|(series, seed, count)| stock.cases(series, seed, count..count)).is_some()
}

/// The first random cases that every program meets.
pub fn first_random_cases(stock: &mut Stock, seed: u64, count: usize) -> Vec<Case> {
    let first = seeds(seed, RANDOM_RUNS).take(1);
    first.flat_map(|seed| stock.cases(Series::Random, seed, 0..count.min(RANDOM_CASES))).collect()
}

fn seeds(seed: u64, runs: u64) -> impl Iterator<Item = u64> {
    (0..runs).map(move |run| seed.wrapping_mul(runs).wrapping_add(run))
}

struct Test<'a, P> {
    judge: Judge<'a, P>,
    options: Options,
    /// The time of starting is taken on it.
    tiny: Case,
    warnings: Vec<Untidy>,
}

/// Why a test ends before its last stage.
enum Stop<Detail, Error> {
    Found(Box<Failure<Detail>>),
    Failed(Error),
}

type Staged<T, P> = Result<T, Stop<<P as Program>::Detail, <P as Program>::Error>>;

impl<Detail, Error> From<Error> for Stop<Detail, Error> {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl<P: Program> Test<'_, P> {
    /// Speed comes last, so that a slow program still learns whether it is right.
    fn run_stages(&mut self, quick: &[Case]) -> Staged<Option<Slowest>, P> {
        let Options { seed, seconds, effort: [least, most], times_rules, .. } = self.options;
        self.time_start_up()?;
        let first = self.try_quick(quick)?;
        self.judge.each = self.judge.net(&first) / quick.len() as f64;
        let effort = (EFFORT_IN_QUICK_SETS * first.run.seconds).clamp(least, most);

        self.judge.progress.stage = Stage::RandomCases;
        self.repeat(RANDOM_RUNS, effort, |test, seed| {
            let cases = test.judge.stock.cases(Series::Random, seed, 0..RANDOM_CASES);
            test.try_quick(&cases).map(drop)
        })?;
        self.repeat(CROWDED_RUNS, effort, |test, seed| test.try_crowded(seed, effort))?;

        self.judge.progress.stage = Stage::UntidyInput;
        for (spacing, untidy) in UNTIDY {
            if !self.judge.attempt_fairly(spacing, &quick[..UNTIDY_CASES])?.has_passed() {
                self.warnings.push(untidy);
            }
        }

        // A deep case may take the way of a guess, and be right by luck.
        let may_guess = self.judge.program.has_untaken() != Some(false);
        self.judge.progress.stage = Stage::SlowCases;
        self.try_answers(&long_set(seed), self.judge.beyond_start_up(seconds.min(effort) / 2.0))?;
        self.try_deep(effort)?;
        for traps in PARITY_TRAPS {
            self.try_traps(&slow_set(Rule::Parity, seed, traps))?;
        }
        self.seek_untaken(effort)?;
        if may_guess {
            self.exhaust()?;
        }
        times_rules.then(|| self.find_slowest()).transpose()
    }

    /// Any other failure than a time limit is left to the test set, which can name it.
    fn time_start_up(&mut self) -> Staged<(), P> {
        let attempt = self.judge.attempt_fairly(CLEAN, slice::from_ref(&self.tiny))?;
        if attempt.verdict == JudgeVerdict::TimeLimit {
            let symptom = attempt.slowness();
            return Err(Stop::Found(Box::new(Failure { symptom, ..Failure::new(attempt) })));
        }
        (self.judge.start_up, self.judge.busy_start_up) = (attempt.run.seconds, attempt.run.busy);
        Ok(())
    }

    /// Does it once at least, and with another seed each time.
    fn repeat(
        &mut self,
        most: u64,
        effort: f64,
        run: impl Fn(&mut Self, u64) -> Staged<(), P>,
    ) -> Staged<(), P> {
        let end = self.judge.work + QUICK_SHARE * effort;
        for seed in seeds(self.options.seed, most) {
            run(self, seed)?;
            if self.judge.work > end {
                break;
            }
        }
        Ok(())
    }

    /// Tries cases that are quick for any search.
    fn try_quick(&mut self, cases: &[Case]) -> Staged<Attempt<P::Detail>, P> {
        let attempt = self.judge.attempt_fairly(CLEAN, cases)?;
        self.settle(attempt)
    }

    /// So many cases may rightly take a while. One that it is stuck on shows among the small ones.
    fn try_crowded(&mut self, seed: u64, effort: f64) -> Staged<(), P> {
        let mut cases = self.judge.stock.cases(Series::Crowded, seed, 0..usize::MAX);
        let seconds = (effort / 2.0).max(2.0 * self.judge.each * cases.len() as f64);
        if self.try_answers(&cases, self.judge.beyond_start_up(seconds))?.has_passed() {
            return Ok(());
        }
        cases.retain(|case| case.maze.open_cells().count() <= TINY_TILES);
        cases.chunks(RANDOM_CASES).try_for_each(|part| self.try_quick(part).map(drop))
    }

    fn try_traps(&mut self, cases: &[Case]) -> Staged<(), P> {
        let attempt = self.judge.attempt_fairly(CLEAN, cases)?;
        if attempt.verdict != JudgeVerdict::TimeLimit {
            return self.settle(attempt).map(drop);
        }
        // A smaller input would only be quicker.
        let (mistake, rule) = (Some(Mistake::NoParity), Some(Rule::Parity));
        Err(Stop::Found(Box::new(Failure { mistake, rule, ..Failure::new(attempt) })))
    }

    /// Counts a pass, or ends the test with what a failure comes down to.
    fn settle(&mut self, attempt: Attempt<P::Detail>) -> Staged<Attempt<P::Detail>, P> {
        if attempt.has_passed() {
            self.judge.progress.right += attempt.cases.len();
            return Ok(attempt);
        }
        let failure = Narrowing::new(&mut self.judge, self.options.patience).explain(attempt)?;
        Err(Stop::Found(Box::new(failure)))
    }
}
