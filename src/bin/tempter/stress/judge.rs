//! Gives the program an input, and its output a verdict.

use serde::Serialize;
use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::{Finding, Report, check_piped};

use super::layout::{CLEAN, Layout};
use super::program::{Ending, Program, Run};
use crate::console::Console;
use crate::exit::Failure;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    WrongAnswer,
    BadOutput,
    TimeLimit,
    Crash,
}

/// One run of the program, judged.
pub struct Attempt {
    pub cases: Vec<Case>,
    pub run: Run,
    pub report: Report,
    pub verdict: Verdict,
}

pub struct Judge {
    program: Program,
    console: Console,
    /// What the progress line says is going on.
    pub stage: &'static str,
    runs: usize,
}

impl Judge {
    pub fn new(program: Program) -> Self {
        Self { program, console: Console::new(), stage: "starting", runs: 0 }
    }

    pub fn attempt(&mut self, cases: &[Case]) -> Result<Attempt, Failure> {
        self.attempt_in(CLEAN, cases)
    }

    /// A time limit counts only if it is met twice, since a busy machine can stall any run.
    pub fn attempt_fairly(&mut self, layout: Layout, cases: &[Case]) -> Result<Attempt, Failure> {
        let first = self.attempt_in(layout, cases)?;
        if first.verdict == Verdict::TimeLimit { self.attempt_in(layout, cases) } else { Ok(first) }
    }

    pub fn attempt_in(&mut self, layout: Layout, cases: &[Case]) -> Result<Attempt, Failure> {
        self.runs += 1;
        let progress = || format!("run {}: {}", self.runs, self.stage);
        let run =
            self.program.run(layout.write(cases), &mut || self.console.show_progress(progress))?;
        let report = check_piped(cases, &run.output);
        let verdict = match (run.ending, &report.finding) {
            (Ending::Exited(status), _) if !status.success() => Verdict::Crash,
            (Ending::Flooded, _) | (_, Finding::Endless { .. }) => Verdict::BadOutput,
            (Ending::OutOfTime, _) => Verdict::TimeLimit,
            (_, Finding::Passed) => Verdict::Passed,
            (_, Finding::WrongAnswer { .. }) => Verdict::WrongAnswer,
            _ => Verdict::BadOutput,
        };
        Ok(Attempt { cases: cases.to_vec(), run, report, verdict })
    }
}
