//! From a failure on hundreds of cases to a tiny input and a likely mistake.

use std::slice;
use std::time::{Duration, Instant};

use tempter_of_the_bone::checker::{Finding, Mistake, mistake_shown_by, shrink};

use super::judge::{Attempt, Judge, Verdict};
use super::layout::CURES;
use super::outcome::Fault;
use crate::exit::Failure;

/// Shrinking settles for what it has after this long, or after so many runs out of time.
const PATIENCE: Duration = Duration::from_secs(40);
const MOST_TIME_LIMITS: usize = 3;
/// The search for a stuck case goes through a set in parts of this length.
const PART: usize = 16;

/// Finds what a set of quick cases was stuck on, and counts the right answers before it.
///
/// A program that is stopped loses the output in its buffer, so that cannot tell. If the cases
/// before the stuck one fail in some other way, that failure is the result.
pub fn find_stuck(judge: &mut Judge, whole: Attempt) -> Result<(Attempt, usize), Failure> {
    judge.stage = "looking for the case that it is stuck on";
    let mut right = 0;
    for part in whole.cases.chunks(PART) {
        let attempt = judge.attempt(part)?;
        if attempt.verdict == Verdict::Passed {
            right += part.len();
            continue;
        }
        if attempt.verdict == Verdict::TimeLimit {
            for (index, case) in part.iter().enumerate() {
                let alone = judge.attempt(slice::from_ref(case))?;
                if alone.verdict != Verdict::Passed {
                    return Ok((alone, right + index));
                }
            }
        }
        return Ok((attempt, right));
    }
    Ok((whole, right))
}

/// The mistake that the program's answers on the test set point to.
pub fn name(judge: &mut Judge, failed: &Attempt) -> Result<Option<Mistake>, Failure> {
    judge.stage = "looking for the mistake";
    for (layout, mistake) in CURES {
        if judge.attempt_in(layout, &failed.cases)?.verdict == Verdict::Passed {
            return Ok(Some(mistake));
        }
    }
    // A crash may have taken the end of the output with it.
    Ok(failed.report.mistake.filter(|_| failed.verdict != Verdict::Crash))
}

/// The smallest input that fails in the same way, with the mistake that is `named` already or else
/// the one that this input shows by itself.
pub fn minimise(
    judge: &mut Judge,
    failed: Attempt,
    named: Option<Mistake>,
) -> Result<Fault, Failure> {
    judge.stage = "shrinking the input";
    let suspects = match &failed.report.finding {
        Finding::WrongAnswer { case, previous, .. } => {
            previous.iter().chain([case]).map(|exhibit| exhibit.case.clone()).collect()
        }
        _ => failed.cases[..1].to_vec(),
    };
    let first = judge.attempt(&suspects)?;
    let mut smallest = if fails_alike(&first, &failed, named) { first } else { failed };

    let (started, mut time_limits) = (Instant::now(), 0);
    let mut is_minimal = true;
    shrink(smallest.cases.clone(), &mut |cases| {
        is_minimal &= started.elapsed() < PATIENCE && time_limits < MOST_TIME_LIMITS;
        if !is_minimal {
            return Ok::<_, Failure>(false);
        }
        let attempt = judge.attempt(cases)?;
        time_limits += usize::from(attempt.verdict == Verdict::TimeLimit);
        let fails = fails_alike(&attempt, &smallest, named);
        if fails {
            smallest = attempt;
        }
        Ok(fails)
    })?;
    let is_wrong_answer = smallest.verdict == Verdict::WrongAnswer;
    // A slow program needs a large maze to be slow on, however long its arrays are.
    let is_telling = is_minimal && smallest.verdict != Verdict::TimeLimit;
    let shown = mistake_shown_by(&smallest.cases, is_wrong_answer).filter(|_| is_telling);
    Ok(Fault { attempt: smallest, mistake: named.or(shown), rule: None })
}

/// Keeps shrinking from sliding into some other fault of the same program.
fn fails_alike(one: &Attempt, other: &Attempt, mistake: Option<Mistake>) -> bool {
    let is_stray = |attempt: &Attempt| matches!(attempt.report.finding, Finding::StrayLine { .. });
    let is_endless = |attempt: &Attempt| matches!(attempt.report.finding, Finding::Endless { .. });
    match (mistake, one.verdict) {
        // A reader that is out of step fails in a new way on every input.
        (Some(Mistake::LineBreakAsCell), verdict) => verdict != Verdict::Passed,
        (_, verdict) if verdict != other.verdict => false,
        (_, Verdict::BadOutput) => {
            is_stray(one) == is_stray(other) && is_endless(one) == is_endless(other)
        }
        _ => true,
    }
}
