//! Takes a changed program up the ladder of tests, and through the stress test at its top.

use std::cmp::Reverse;

use super::bench::{Bench, Confirmation};
use super::suite::{MARKS_OF_A_CASE, Marks, Test};
use super::{Candidate, Prover};
use crate::examiner::change::{Change, Size};
use crate::examiner::evidence::Evidence;
use crate::examiner::subject::Subject;
use crate::maze::Case;

/// The rungs that measure how nearly right a program is. The later ones only have to be passed.
const SCORED: usize = 2;
/// A change may make the program take so many times as long as it did.
const SLACK: f64 = 4.0;
/// In points.
const LARGE_GAIN: usize = 6;

/// The points on the scored rungs. Between equals, the one that prunes more is the better.
pub type Merit = ([usize; SCORED], Reverse<u64>);

/// Some changes that are switched on together, and their marks on each rung that was reached.
#[derive(Default)]
pub struct Attempt {
    pub changes: Vec<usize>,
    pub marks: Vec<Marks>,
    /// On the first rung after the scored ones: the calls of its search, or else its seconds.
    pub effort: f64,
    /// The calls of its search on the scored rungs.
    pub calls: u64,
    /// It is the known cure of what was seen, and cures the failing input.
    pub is_backed: bool,
}

impl Attempt {
    /// The cases that are run apart count first.
    pub fn points(&self) -> [usize; SCORED] {
        [0, 1].map(|rung| self.marks.get(rung).map_or(0, Marks::points))
    }

    pub fn merit(&self) -> Merit {
        (self.points(), Reverse(self.calls))
    }

    pub fn is_past_scoring(&self) -> bool {
        self.marks.len() > SCORED
    }
}

impl<'a, 'e, S: Subject> Prover<'a, 'e, S> {
    pub fn new(mut bench: Bench<'e, S>, program: &S::Program, evidence: &'e Evidence<'a>) -> Self {
        let traces = evidence.roles.trials.iter().map(|trial| &trial.log.trace);
        let ended = traces.filter(|trace| trace.run.stop.is_none() && !trace.cut);
        let each_case = ended.map(|trace| trace.run.seconds).reduce(f64::min).unwrap_or(1e-4);
        let failing = Test::new(evidence.cases.to_vec(), bench.prices, each_case);
        let mut ladder = Test::ladder(bench.prices, each_case);
        let mut unchanged = Attempt::default();
        for rung in &mut ladder {
            let mut marks = Marks::default();
            for test in rung {
                // A program that prunes less than ours must not fail every change for that.
                let generous = Test { seconds: SLACK * test.seconds, ..test.clone() };
                let run = bench.run(program, &[], &generous);
                if run.stop.is_none() {
                    test.seconds = test.seconds.max(SLACK * run.seconds);
                }
                marks.0.extend(test.mark(&run).0);
            }
            unchanged.marks.push(marks);
        }
        let on_failing = bench.mark(program, &[], &failing);
        Self { bench, evidence, each_case, failing, ladder, on_failing, unchanged, helpful: None }
    }

    pub fn test_of(&self, cases: Vec<Case>) -> Test {
        Test::new(cases, self.bench.prices, self.each_case)
    }

    /// Runs the scored rungs, and goes on while all marks are full. It gives up as soon as the first
    /// rung cannot reach `least` points.
    pub fn climb(
        &mut self,
        program: &S::Program,
        changes: Vec<usize>,
        least: usize,
    ) -> Option<Attempt> {
        let search = self.evidence.roles.recursion.as_ref().map(|search| &search.name);
        let spare = self.unchanged.marks[0].0.len() - least;
        let mut attempt = Attempt { changes, ..Attempt::default() };
        for (height, rung) in self.ladder.iter().enumerate() {
            if height >= SCORED && !attempt.marks.iter().all(Marks::is_full) {
                break;
            }
            let mut marks = Marks::default();
            for test in rung {
                let run = self.bench.run(program, &attempt.changes, test);
                marks.0.extend(test.mark(&run).0);
                (height > 0 || marks.lack() <= spare).then_some(())?;
                let calls = search.and_then(|it| run.calls.get(it)).copied();
                if height < SCORED {
                    attempt.calls += calls.unwrap_or(0.0) as u64;
                } else if height == SCORED {
                    attempt.effort = calls.unwrap_or(run.seconds);
                }
            }
            attempt.marks.push(marks);
        }
        Some(attempt)
    }

    pub fn is_through(&self, attempt: &Attempt) -> bool {
        attempt.marks.len() == self.ladder.len() && attempt.marks.iter().all(Marks::is_full)
    }

    /// The attempt, if these changes pass the failing input and the whole ladder.
    pub fn pass(&mut self, program: &S::Program, changes: Vec<usize>) -> Option<Attempt> {
        self.bench.mark(program, &changes, &self.failing).is_full().then_some(())?;
        let full = self.unchanged.marks[0].0.len();
        self.climb(program, changes, full).filter(|attempt| self.is_through(attempt))
    }

    /// Whether the source with these changes passes the whole stress test.
    pub fn confirm(&mut self, candidates: &[&Candidate<'a>]) -> bool {
        let all = Change::all(candidates.iter().map(|it| it.change.clone()));
        let Some(source) = all.and_then(|all| all.applied()) else { return false };
        match self.bench.confirm(&source) {
            Confirmation::Passes => return true,
            Confirmation::FailsOn(cases) => self.ladder.push(vec![self.test_of(cases)]),
            // All its answers have become right, and only a pruning rule is still lacking.
            Confirmation::IsSlow if !self.evidence.is_slow && !candidates[0].touches_parity() => {
                self.offer(([usize::MAX; SCORED], Reverse(0)), candidates[0]);
            }
            Confirmation::IsSlow | Confirmation::Slips | Confirmation::DoesNotCompile => {}
        }
        false
    }

    /// Whether an attempt fails a case, run alone, that the program as it is passes.
    pub fn spoils(&self, attempt: &Attempt) -> bool {
        attempt.marks[0].loses_any_of(&self.unchanged.marks[0])
    }

    /// Keeps a change that cures the failing input, if it is small and its gain can be no luck.
    pub fn note(&mut self, candidate: &Candidate<'a>, attempt: &Attempt) {
        // What is left over spoils a run of many cases, so the cases that are run apart come first.
        let rung = usize::from(attempt.points()[0] == self.unchanged.points()[0]);
        let (now, before) = (&attempt.marks[rung], &self.unchanged.marks[rung]);
        let gain = now.points().saturating_sub(before.points());
        // Where the program never got to an answer, even a change that skips the search gains.
        let tests = self.ladder[0].iter().zip(attempt.marks[0].0.chunks(MARKS_OF_A_CASE));
        let right = tests.filter(|(_, marks)| marks[0]).map(|(test, _)| test.truth[0]);
        let gives_both = right.clone().any(|yes| yes) && right.clone().any(|yes| !yes);
        let is_large = gain >= LARGE_GAIN || 2 * gain >= before.lack();
        let cases = self.ladder[..SCORED].iter().flatten().map(|test| test.cases.len() as u64);
        let goes_on = self.evidence.roles.recursion.is_none() || attempt.calls > cases.sum();
        let searches = gives_both && goes_on;
        let is_clear_gain =
            searches && is_large && !attempt.marks[1].loses_any_of(&self.unchanged.marks[1]);
        // A leftover can spoil the run of many cases so wholly that no loss would show there.
        let gains_on_many = attempt.points()[1] > self.unchanged.points()[1];
        let is_pointed_at =
            candidate.is_suspect && gains_on_many || self.evidence.run.stop.is_some();
        let is_no_luck = match candidate.change.size {
            size if size <= Size::Remedy && candidate.is_seen => true,
            size => size <= Size::Expression && is_pointed_at && is_clear_gain,
        };
        // One more test may only make up for a mistake that a better change mends.
        let outdoes = |(best, _): &(Merit, _)| attempt.points() > best.0;
        let is_better =
            candidate.change.size <= Size::Expression && self.helpful.as_ref().is_some_and(outdoes);
        if (is_no_luck || is_better && searches) && gain > 0 && !self.spoils(attempt) {
            self.offer(attempt.merit(), candidate);
        }
    }

    fn offer(&mut self, merit: Merit, candidate: &Candidate<'a>) {
        if self.helpful.as_ref().is_none_or(|(best, _)| merit > *best) {
            self.helpful = Some((merit, candidate.clone()));
        }
    }
}
