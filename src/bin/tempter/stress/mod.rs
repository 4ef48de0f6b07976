//! `tempter stress`: tries a program on one set of cases after another, until one fails.

mod judge;
mod layout;
mod narrow;
mod outcome;
mod program;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::{Mistake, long_case, quick_set, random_set, slow_set};
use tempter_of_the_bone::search::Rule;

use crate::exit::{Failure, Status};
use judge::{Attempt, Judge, Verdict};
use layout::{CLEAN, UNTIDY};
use outcome::{Fault, Outcome, Slowest};
use program::Program;

const RANDOM_RUNS: u64 = 8;
const RANDOM_CASES: usize = 250;
/// Without parity each trap takes C++ about 0.4 s. The first run that is too slow gets reported,
/// and the last is too slow on any machine.
const PARITY_TRAPS: [usize; 2] = [10, 100];
/// A case is slow if it takes twice as long as starting the program does, and this much more.
const NOISE: Duration = Duration::from_millis(3);

pub fn stress(
    command: Vec<OsString>,
    seed: u64,
    time_limit: Duration,
    json: bool,
) -> Result<Status, Failure> {
    let judge = Judge::new(Program::new(command, time_limit)?);
    let outcome = Session { judge, outcome: Outcome::new(time_limit) }.finish(seed)?;
    let text = if json {
        serde_json::to_string(&outcome).map_err(Failure::new)?
    } else {
        outcome.to_string()
    };
    writeln!(io::stdout(), "{}", text.trim_end())?;
    Ok(if outcome.fault.is_some() { Status::Failed } else { Status::Done })
}

struct Session {
    judge: Judge,
    outcome: Outcome,
}

/// Why a session ends before its last stage.
enum Stop {
    Found(Box<Fault>),
    Failed(Failure),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Found(Box::new(fault))
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Session {
    fn finish(mut self, seed: u64) -> Result<Outcome, Failure> {
        match self.run_stages(seed) {
            Ok(()) => {}
            Err(Stop::Found(fault)) => self.outcome.fault = Some(*fault),
            Err(Stop::Failed(failure)) => return Err(failure),
        }
        Ok(self.outcome)
    }

    /// Speed comes last, so that a slow program still learns whether it is right.
    fn run_stages(&mut self, seed: u64) -> Result<(), Stop> {
        let tests = quick_set(seed);
        let start_up = self.time_start_up(&tests[..1])?;
        self.try_test_set(&tests)?;
        self.try_random_cases(seed)?;
        self.try_untidy_input(&tests)?;
        for traps in PARITY_TRAPS {
            self.try_slow(&slow_set(Rule::Parity, seed, traps), Rule::Parity)?;
        }
        self.try_slow(&[long_case(seed)], Rule::Reach)?;
        self.find_slowest(seed, start_up)
    }

    /// Any other fault than a time limit is left to the test set, which can name it.
    fn time_start_up(&mut self, tiny: &[Case]) -> Result<Duration, Stop> {
        let attempt = self.judge.attempt_fairly(CLEAN, tiny)?;
        match attempt.verdict {
            Verdict::TimeLimit => Err(Fault { attempt, mistake: None, rule: None }.into()),
            _ => Ok(attempt.run.time),
        }
    }

    fn try_test_set(&mut self, tests: &[Case]) -> Result<(), Stop> {
        self.judge.stage = "edge cases";
        let Some(failed) = self.failure_on(tests)? else { return Ok(()) };
        let mistake = narrow::name(&mut self.judge, &failed)?;
        self.stop_at_quick(failed, mistake)
    }

    /// What shows only here is none of the known mistakes, or the test set would have shown it.
    fn try_random_cases(&mut self, seed: u64) -> Result<(), Stop> {
        self.judge.stage = "random cases";
        for run in 0..RANDOM_RUNS {
            let cases = random_set(seed.wrapping_mul(RANDOM_RUNS).wrapping_add(run), RANDOM_CASES);
            if let Some(failed) = self.failure_on(&cases)? {
                return self.stop_at_quick(failed, None);
            }
        }
        Ok(())
    }

    fn try_untidy_input(&mut self, tests: &[Case]) -> Result<(), Stop> {
        self.judge.stage = "untidy input";
        for untidy in &UNTIDY {
            if self.judge.attempt_fairly(untidy.layout, tests)?.verdict != Verdict::Passed {
                self.outcome.warnings.push(untidy);
            }
        }
        Ok(())
    }

    /// Times one case for each rule, twice, as the first time may have been bad luck.
    fn find_slowest(&mut self, seed: u64, start_up: Duration) -> Result<(), Stop> {
        let mut timed = Vec::new();
        for &rule in Rule::ALL {
            let cases = slow_set(rule, seed, 1);
            let time = self.try_slow(&cases, rule)?.min(self.judge.attempt(&cases)?.run.time);
            let rule = (time > 2 * start_up + NOISE).then_some(rule);
            timed.push(Slowest { cases, time, rule });
        }
        self.outcome.slowest = timed.into_iter().max_by_key(|timed| timed.time);
        Ok(())
    }

    /// Tries cases that may rightly take a while, and that `rule` cuts short.
    fn try_slow(&mut self, cases: &[Case], rule: Rule) -> Result<Duration, Stop> {
        self.judge.stage = "slow cases";
        let attempt = self.judge.attempt_fairly(CLEAN, cases)?;
        match attempt.verdict {
            Verdict::Passed => {
                self.outcome.right += cases.len();
                Ok(attempt.run.time)
            }
            // A smaller input would only be quicker.
            Verdict::TimeLimit => {
                let mistake = (rule == Rule::Parity).then_some(Mistake::NoParity);
                Err(Fault { attempt, mistake, rule: Some(rule) }.into())
            }
            _ => Err(narrow::minimise(&mut self.judge, attempt, None)?.into()),
        }
    }

    fn failure_on(&mut self, cases: &[Case]) -> Result<Option<Attempt>, Failure> {
        let attempt = self.judge.attempt_fairly(CLEAN, cases)?;
        if attempt.verdict != Verdict::Passed {
            return Ok(Some(attempt));
        }
        self.outcome.right += cases.len();
        Ok(None)
    }

    /// Ends the session with a failure on cases that are quick for any search.
    fn stop_at_quick(&mut self, mut failed: Attempt, mistake: Option<Mistake>) -> Result<(), Stop> {
        if failed.verdict == Verdict::TimeLimit {
            let right;
            (failed, right) = narrow::find_stuck(&mut self.judge, failed)?;
            self.outcome.right += right;
        }
        Err(narrow::minimise(&mut self.judge, failed, mistake)?.into())
    }
}
