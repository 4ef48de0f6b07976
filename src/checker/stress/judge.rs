//! Gives the program an input, and its output a verdict.

use std::collections::HashMap;

use serde::Serialize;

use super::spacing::{CLEAN, Spacing};
use super::{Ending, Program, Progress, Run, Stage, Stock, Symptom};
use crate::checker::output::Output;
use crate::checker::{Answer, Exhibit};
use crate::maze::Case;

/// What it costs to make and solve a case, and to write one out, in seconds.
const SOLVING_PRICE: f64 = 3e-5;
const WRITING_PRICE: f64 = 2e-6;
/// On so many tiles in all, even a search that tries every path ends at once.
pub(super) const TINY_TILES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum JudgeVerdict {
    Passed,
    WrongAnswer,
    BadOutput,
    TimeLimit,
    Crash,
}

/// One run of the program, judged.
pub struct Attempt<Detail> {
    pub cases: Vec<Case>,
    pub run: Run<Detail>,
    pub verdict: JudgeVerdict,
    pub(super) output: Output,
    /// The right answers, where true is YES.
    truth: Vec<bool>,
}

impl<Detail> Attempt<Detail> {
    fn new(cases: &[Case], truth: Vec<bool>, mut run: Run<Detail>) -> Self {
        if matches!(run.ending, Ending::TimedOut | Ending::Flooded)
            && let Some(end) = run.output.rfind('\n')
        {
            // The last line may have been cut in two.
            run.output.truncate(end + 1);
        }
        let output = Output::piped(&run.output);
        let verdict = match run.ending {
            Ending::Crashed | Ending::OutOfMemory => JudgeVerdict::Crash,
            Ending::TimedOut if output.loop_start(cases.len()).is_none() => JudgeVerdict::TimeLimit,
            Ending::Exited if output.stray.is_none() && output.answers.len() == truth.len() => {
                if output.answers == truth {
                    JudgeVerdict::Passed
                } else {
                    JudgeVerdict::WrongAnswer
                }
            }
            _ => JudgeVerdict::BadOutput,
        };
        Self { cases: cases.to_vec(), run, verdict, output, truth }
    }

    pub fn expected(&self) -> String {
        self.truth.iter().map(|&escapes| format!("{}\n", Answer::from(escapes))).collect()
    }

    /// For each answer that came, whether it is right.
    pub fn marks(&self) -> impl Iterator<Item = bool> {
        self.output.answers.iter().zip(&self.truth).map(|(got, expected)| got == expected)
    }

    /// The first case that lacks its right answer, or else the last.
    pub fn first_failed(&self) -> Exhibit {
        let right = self.marks().take_while(|&is_right| is_right).count();
        Exhibit::new(&self.cases, right.min(self.cases.len() - 1))
    }

    pub(super) fn has_passed(&self) -> bool {
        self.verdict == JudgeVerdict::Passed
    }

    /// Whether it has run out of time or memory, and might have gone on to a right answer.
    pub(super) fn is_cut_off(&self) -> bool {
        self.run.ending == Ending::OutOfMemory
            || self.verdict == JudgeVerdict::TimeLimit && self.run.is_endless != Some(true)
    }

    /// What can be said of a time limit on cases that are quick for the classic search.
    pub(super) fn slowness(&self) -> Option<Symptom> {
        let tiles: usize = self.cases.iter().map(|case| case.maze.open_cells().count()).sum();
        match (self.run.is_endless, tiles <= TINY_TILES) {
            (Some(true), _) | (None, true) => Some(Symptom::Stuck),
            (Some(false), true) => None,
            (_, false) => Some(Symptom::Slow),
        }
    }

    /// Whether the wrong answers are all YES, or all NO.
    pub(super) fn errs_one_way(&self) -> bool {
        let pairs = || self.output.answers.iter().zip(&self.truth);
        pairs().all(|(got, expected)| got <= expected)
            || pairs().all(|(got, expected)| got >= expected)
    }

    /// What is wrong with the form of a bad output.
    pub(super) fn bad_form(&self) -> Option<Symptom> {
        (self.verdict == JudgeVerdict::BadOutput).then(|| match &self.output.stray {
            _ if self.run.ending != Ending::Exited => Symptom::Endless,
            Some(stray) => Symptom::StrayLine { line: stray.line, text: stray.text.clone() },
            None if self.output.answers.is_empty() => Symptom::Silent,
            None if self.output.answers.len() < self.cases.len() => Symptom::TooFew,
            None => Symptom::TooMany,
        })
    }
}

pub(super) type Judged<P> = Result<Attempt<<P as Program>::Detail>, <P as Program>::Error>;

pub(super) struct Judge<'a, P> {
    pub(super) program: &'a mut P,
    pub(super) stock: &'a mut Stock,
    time_limit: f64,
    /// The seconds of a run on next to no input.
    pub(super) start_up: f64,
    pub(super) busy_start_up: f64,
    /// The seconds that it spends on a quick case, on average.
    pub(super) each: f64,
    /// That of all the runs so far.
    pub(super) work: f64,
    pub(super) progress: Progress,
    /// Shrinking asks for the same cases again and again.
    solved: HashMap<Case, bool>,
}

impl<'a, P: Program> Judge<'a, P> {
    pub(super) fn new(program: &'a mut P, stock: &'a mut Stock, time_limit: f64) -> Self {
        let progress = Progress { stage: Stage::EdgeCases, run: 0, right: 0 };
        let solved = HashMap::new();
        Self {
            program,
            stock,
            time_limit,
            start_up: time_limit,
            busy_start_up: 0.0,
            each: 0.0,
            work: 0.0,
            progress,
            solved,
        }
    }

    /// The seconds that tell nothing. Where runs vary, so does the time of starting.
    pub(super) fn noise(&self) -> f64 {
        if P::NOISE > 0.0 { P::NOISE + self.busy_start_up / 2.0 } else { 0.0 }
    }

    /// A time limit that leaves the cases so many seconds.
    pub(super) fn beyond_start_up(&self, seconds: f64) -> f64 {
        self.time_limit.min(self.start_up + self.noise() + seconds)
    }

    /// The processor time that the cases themselves have taken.
    pub(super) fn net(&self, attempt: &Attempt<P::Detail>) -> f64 {
        (attempt.run.busy - self.busy_start_up).max(0.0)
    }

    /// A time limit counts only if it is met twice, since a busy machine can stall any run.
    pub(super) fn attempt_fairly(&mut self, spacing: Spacing, cases: &[Case]) -> Judged<P> {
        let first = self.attempt_in(spacing, cases)?;
        if first.verdict == JudgeVerdict::TimeLimit {
            self.attempt_in(spacing, cases)
        } else {
            Ok(first)
        }
    }

    pub(super) fn attempt(&mut self, cases: &[Case]) -> Judged<P> {
        self.attempt_in(CLEAN, cases)
    }

    pub(super) fn attempt_in(&mut self, spacing: Spacing, cases: &[Case]) -> Judged<P> {
        self.attempt_within(self.time_limit, spacing, cases)
    }

    pub(super) fn attempt_for(&mut self, seconds: f64, cases: &[Case]) -> Judged<P> {
        self.attempt_within(seconds, CLEAN, cases)
    }

    /// Gives up early, so that many runs of a program that hangs stay cheap. A time limit met here
    /// is only a hint. It waits longer if a failure has taken so many `seconds` to show.
    pub(super) fn probe(&mut self, spacing: Spacing, cases: &[Case], seconds: f64) -> Judged<P> {
        let brief = 3.0 * self.start_up + self.time_limit / 20.0;
        self.attempt_within(self.time_limit.min(brief + 2.0 * seconds), spacing, cases)
    }

    fn attempt_within(&mut self, seconds: f64, spacing: Spacing, cases: &[Case]) -> Judged<P> {
        self.progress.run += 1;
        let run = self.program.run(&spacing.write(cases), seconds, self.progress)?;
        let known = self.solved.len();
        let solve = |case: &Case| match self.solved.get(case) {
            Some(&answer) => answer,
            None => *self.solved.entry(case.clone()).or_insert(self.stock.escapes(case)),
        };
        let truth = cases.iter().map(solve).collect();
        let waited = if run.ending == Ending::TimedOut { seconds } else { run.seconds };
        self.work += waited + self.program.overhead() + WRITING_PRICE * cases.len() as f64;
        self.work += SOLVING_PRICE * (self.solved.len() - known) as f64;
        Ok(Attempt::new(cases, truth, run))
    }
}
