//! Tries deep cases for their answers alone. A run that is out of time is dropped.
//!
//! That makes them cheap: a program that guesses or gives up does so early, and a right one can be
//! stopped as soon as that moment has passed.

use std::slice;

use super::{Attempt, JUDGE_SECONDS, Program, Staged, Test};
use crate::checker::sets::{Mutation, Series};
use crate::maze::{Case, Dice};

/// A series, its share of the effort, and the time limit of a run in quick cases' worth.
/// Without one, a single run may take the whole share.
const PLAN: [(Series, f64, Option<f64>); 6] = [
    (Series::Pocket, 0.02, Some(100.0)),
    (Series::Middling, 0.33, Some(2000.0)),
    (Series::Deceptive, 0.1, Some(5.0)),
    (Series::Tight, 0.2, Some(100.0)),
    (Series::Elusive, 0.3, None),
    (Series::Deceptive, 0.15, None),
];
const MOST_IN_A_RUN: usize = 256;
/// With their followers, they take the classic search over a second in C.
const EXHAUSTING_CASES: usize = 64;
/// The time that a case of the climb gets, in quick cases' worth.
const CLIMBING_LIMIT: f64 = 20.0;
const MUTANTS: usize = 16;

impl<P: Program> Test<'_, P> {
    pub(super) fn try_deep(&mut self, effort: f64) -> Staged<(), P> {
        for (series, share, limit) in PLAN {
            let limit = limit.map(|cases| cases * self.judge.each);
            self.try_series(series, self.options.seed, share * effort, limit)?;
        }
        Ok(())
    }

    /// Looks for inputs that take the ways which the program has never taken.
    pub(super) fn seek_untaken(&mut self, effort: f64) -> Staged<(), P> {
        if self.judge.program.has_untaken() == Some(true) {
            self.climb(effort)?;
        }
        if self.judge.program.has_untaken() == Some(true) {
            // No climb leads to the end of a budget of calls.
            self.try_series(Series::Elusive, !self.options.seed, effort, None)?;
        }
        Ok(())
    }

    /// Uses up the judge's time limit, just within which a program that watches the clock, or counts
    /// its calls, begins to guess. Either guess is wrong on every other case.
    pub(super) fn exhaust(&mut self) -> Staged<(), P> {
        let cases =
            self.judge.stock.cases(Series::Deceptive, !self.options.seed, 0..EXHAUSTING_CASES);
        self.try_answers(&cases, self.judge.beyond_start_up(JUDGE_SECONDS)).map(drop)
    }

    /// Runs hold more cases while they end early, and fewer once they do not.
    fn try_series(
        &mut self,
        series: Series,
        seed: u64,
        effort: f64,
        limit: Option<f64>,
    ) -> Staged<(), P> {
        let (end, mut tried, mut count) = (self.judge.work + effort, 0, 2);
        while self.judge.work < end {
            let batch = self.judge.stock.cases(series, seed, tried..tried + count);
            if batch.is_empty() {
                break;
            }
            tried += count;
            let limit = self.judge.beyond_start_up(limit.unwrap_or(end - self.judge.work));
            count = match self.try_answers(&batch, limit)? {
                attempt if !attempt.has_passed() => (count / 8 * 2).max(2),
                attempt if self.judge.net(&attempt) < (limit - self.judge.start_up) / 4.0 => {
                    (2 * count).min(MOST_IN_A_RUN)
                }
                _ => count,
            };
        }
        Ok(())
    }

    /// Hill climbing: tries mutants of the case that has come nearest to those ways, many in a run.
    fn climb(&mut self, effort: f64) -> Staged<(), P> {
        let end = self.judge.work + effort;
        let mut dice = Dice::new(self.options.seed);
        let mut fresh = Series::Tight.cases(!self.options.seed);
        let mut best = self.tiny.clone();
        while self.judge.work < end {
            // It changes as ways get taken.
            let mut nearest = self.nearness(slice::from_ref(&best))?;
            let mutants = (0..MUTANTS).map(|_| mutant(&best, &mut dice));
            // A mutant keeps its size, so other sizes have to come from elsewhere.
            let batch: Vec<_> = mutants.chain(fresh.by_ref().take(2)).collect();
            if self.nearness(&batch)?.0 <= nearest.0 && nearest.1 {
                continue;
            }
            for case in batch {
                let nearness = self.nearness(slice::from_ref(&case))?;
                if nearness >= nearest {
                    (best, nearest) = (case, nearness);
                }
            }
        }
        Ok(())
    }

    /// With whether the run has ended: of two cases that come as near, a quick one is the better.
    fn nearness(&mut self, cases: &[Case]) -> Staged<(usize, bool), P> {
        let seconds = CLIMBING_LIMIT * self.judge.each * cases.len() as f64;
        let attempt = self.try_answers(cases, self.judge.beyond_start_up(seconds))?;
        Ok((self.judge.program.nearness(&attempt.run.detail), attempt.has_passed()))
    }

    /// Neither time nor memory is held against the program. What it has answered before it was
    /// stopped is.
    pub(super) fn try_answers(
        &mut self,
        cases: &[Case],
        seconds: f64,
    ) -> Staged<Attempt<P::Detail>, P> {
        let attempt = self.judge.attempt_for(seconds, cases)?;
        if !attempt.is_cut_off() {
            return self.settle(attempt);
        }
        if let Some(wrong) = attempt.marks().position(|is_right| !is_right) {
            let again = self.judge.attempt(&cases[..=wrong])?;
            if !again.is_cut_off() {
                self.settle(again)?;
            }
        }
        Ok(attempt)
    }
}

/// Most get the right parity, or a program would answer before it comes to any other test.
fn mutant(case: &Case, dice: &mut Dice) -> Case {
    let Case { maze, t } = Mutation::random(dice).apply(case, dice);
    let is_odd = (t as usize + maze.start().distance(maze.door())) % 2 == 1;
    let t = match t {
        _ if !is_odd || dice.chance(25) => t,
        1 => 2,
        _ => t - 1,
    };
    Case { maze, t }
}
