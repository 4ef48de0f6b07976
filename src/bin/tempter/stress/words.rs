//! The outcome of a stress test, for people. Inputs stand flush left, ready to be copied.

use std::fmt::{self, Display, Formatter};
use std::slice;

use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::stress::{
    Attempt, Failure, JudgeVerdict, Outcome, Slowest, Symptom,
};
use tempter_of_the_bone::search::Rule;
use tempter_of_the_bone::solver::{Budget, solve};
use tempter_of_the_bone::text::write_cases;

use super::Tested;
use super::crash::Crash;
use super::excerpt::{excerpt, printable};
use super::process::Exit;
use super::source::Fallback;
use crate::answer::Answer;

/// More cases than this that are much alike are shown by the first.
const SHOWN_CASES: usize = 3;

impl Display for Tested {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Outcome { right, warnings, failure, slowest } = &self.outcome;
        match failure {
            None => writeln!(out, "Passed: all {right} answers were right.")?,
            Some(failure) => self.tell_failure(out, failure)?,
        }
        if let Some(fallback) = &self.fallback {
            tell_fallback(out, fallback)?;
        }
        if let Some(slowest) = slowest {
            tell_slowest(out, slowest)?;
        }
        warnings.iter().try_for_each(|untidy| writeln!(out, "\nWarning: {}", untidy.warning()))
    }
}

impl Tested {
    fn tell_failure(&self, out: &mut Formatter, failure: &Failure<Exit>) -> fmt::Result {
        let Failure { attempt, symptom, mistake, rule, is_smallest } = failure;
        self.tell_headline(out, failure)?;
        match &attempt.cases[..] {
            cases
                if cases.len() > SHOWN_CASES
                    && (rule.is_some() || cases.iter().all(|case| *case == cases[0])) =>
            {
                let title = format!("The input was {} cases like this one", cases.len());
                write!(out, "\n{title}:\n{}", write_cases(&cases[..1]))?;
            }
            cases if *is_smallest => write!(out, "\nInput:\n{}", write_cases(cases))?,
            cases => write!(out, "\nInput (a smaller one may fail too):\n{}", write_cases(cases))?,
        }
        if attempt.verdict != JudgeVerdict::TimeLimit {
            quote(out, "Expected", &attempt.expected())?;
            quote(out, "Got", &attempt.run.output)?;
        }
        match (&self.crash, &attempt.run.detail.errors) {
            (Some(Crash { report: Some(report), .. }), _) => {
                quote(out, "Built again with sanitizers", report)?;
            }
            (_, errors) if attempt.verdict == JudgeVerdict::Crash && !errors.trim().is_empty() => {
                quote(out, "Standard error", errors)?;
            }
            _ => {}
        }
        if attempt.verdict == JudgeVerdict::WrongAnswer {
            tell_right_answer(out, attempt)?;
        }

        if let Some(Crash { line, cause, code, .. }) = &self.crash {
            writeln!(out, "\nLine {line}: {}\n    {}", printable(cause), printable(code.trim()))?;
        }
        match (mistake, rule, symptom) {
            _ if self.excess_memory().is_some() => writeln!(out, "\n{TOO_MUCH_MEMORY}"),
            _ if self.is_strict && self.crash.is_some() => writeln!(out, "\n{BY_LUCK}"),
            _ if self.is_strict => writeln!(out, "\n{BY_LUCK}\n{UNDEFINED}"),
            (Some(mistake), ..) => writeln!(out, "\n{LIKENESS}{mistake}"),
            _ if self.crash.is_some() => Ok(()),
            (_, Some(rule), _) => writeln!(out, "\n{}\n{SLOW_LANGUAGE}", advice(*rule)),
            (.., Some(symptom)) if attempt.verdict == JudgeVerdict::TimeLimit => {
                writeln!(out, "\n{}\n{SLOW_LANGUAGE}", symptom.remedy())
            }
            (.., Some(symptom @ Symptom::Silent)) => {
                writeln!(out, "\n{}\n{FREOPEN}", symptom.remedy())
            }
            (.., Some(symptom)) => writeln!(out, "\n{}", symptom.remedy()),
            _ if attempt.verdict == JudgeVerdict::WrongAnswer => {
                writeln!(out, "\nNo known mistake fits. Trace your program on this input.")
            }
            _ if attempt.verdict == JudgeVerdict::Crash => writeln!(out, "\n{UNEXPLAINED_CRASH}"),
            _ => Ok(()),
        }
    }

    fn tell_headline(&self, out: &mut Formatter, failure: &Failure<Exit>) -> fmt::Result {
        let Failure { attempt, symptom, .. } = failure;
        if let Some(bytes) = self.excess_memory() {
            return writeln!(out, "Memory limit: it touched {} MB.", bytes.div_ceil(1 << 20));
        }
        match (attempt.verdict, attempt.run.detail.status) {
            (JudgeVerdict::TimeLimit, _) => return self.tell_time_limit(out, attempt),
            (JudgeVerdict::Crash, Some(status)) => match status.code().and_then(windows_cause) {
                Some(cause) => write!(out, "Crash ({status}, {cause})")?,
                None => write!(out, "Crash ({status})")?,
            },
            (JudgeVerdict::WrongAnswer, _) => write!(out, "Wrong answer")?,
            _ => write!(out, "Bad output")?,
        }
        match symptom {
            Some(symptom) => writeln!(out, ": {}.", printable(&symptom.describe())),
            None => writeln!(out, "."),
        }
    }

    fn tell_time_limit(&self, out: &mut Formatter, attempt: &Attempt<Exit>) -> fmt::Result {
        writeln!(out, "Time limit: the program was stopped after {} s.", self.time_limit)?;
        let wrong = attempt.marks().filter(|is_right| !is_right).count();
        match (self.outcome.right + attempt.marks().count(), wrong) {
            (0, _) => writeln!(out, "No answer had come from it."),
            (all, 0) => writeln!(out, "Its answers so far were all right: {all} of {all}."),
            (all, wrong) => writeln!(out, "Of its {all} answers so far, {wrong} were wrong."),
        }
    }
}

const LIKENESS: &str = "It behaves like a program with this mistake: ";
const TOO_MUCH_MEMORY: &str =
    "The judge gives 32 MB. Look for a huge array, or memory that is never freed.";
const BY_LUCK: &str =
    "A plain build passes, but by luck: this is a build that checks for undefined behaviour.";
const UNDEFINED: &str = "Look for a local variable without a first value, a shift past the width of \
    its type, or a function that ends without `return`.\n\
    My program, in the page, gives the line.";
const FREOPEN: &str = "Remove any `freopen`, or put it inside `#ifndef ONLINE_JUDGE`.";
const SLOW_LANGUAGE: &str = "A slow language may just need a larger --time-limit.";
const UNEXPLAINED_CRASH: &str = "The usual causes are an index outside an array, a recursion with \
    no end, and a function that ends without `return`.\n\
    `tempter stress FILE` gives the line; for C and C++ it needs a compiler with sanitizers.\n\
    My program, in the page, gives it without one.";

/// Where Unix names a signal, Windows gives only a number.
fn windows_cause(code: i32) -> Option<&'static str> {
    Some(match code.cast_unsigned() {
        0xC000_0005 => "an access to memory that is not its own",
        0xC000_001D => "an illegal instruction, as where a function ends without `return`",
        0xC000_0094 => "a division by zero",
        0xC000_00FD => "a stack overflow",
        0xC000_0135 => "a DLL is missing: put the compiler's folder on PATH",
        _ => return None,
    })
}

fn tell_right_answer(out: &mut Formatter, attempt: &Attempt<Exit>) -> fmt::Result {
    let shown = attempt.first_failed();
    let which =
        if attempt.cases.len() > 1 { format!(" to case {}", shown.number) } else { String::new() };
    let verdict = solve(&shown.case, Budget::default());
    let Case { maze, t } = shown.case;
    writeln!(out, "\nThe right answer{which} is {}", Answer::Solved { verdict, t, maze })
}

fn tell_fallback(out: &mut Formatter, Fallback { option, error, line }: &Fallback) -> fmt::Result {
    let place = line.map_or("it".into(), |line| format!("line {line}"));
    writeln!(out, "\nWarning: it was built with {option}, as your compiler refuses {place}:")?;
    writeln!(out, "    {}", printable(error))?;
    writeln!(out, "Mend that, or submit it only to a compiler that is as old or as lenient.")
}

fn tell_slowest(out: &mut Formatter, Slowest { case, seconds, rule }: &Slowest) -> fmt::Result {
    let Some(rule) = rule else {
        return writeln!(out, "\nIt is quick on the case that each pruning rule is made for.");
    };
    let input = write_cases(slice::from_ref(case));
    writeln!(
        out,
        "\nIts slowest timed case took {:.1} ms:\n{input}\n{}",
        seconds * 1e3,
        advice(*rule)
    )
}

fn advice(rule: Rule) -> String {
    format!("The {} rule would help: give up when {}.", rule.name(), rule.advice())
}

fn quote(out: &mut Formatter, title: &str, text: &str) -> fmt::Result {
    write!(out, "\n{title}:{}\n{}", if text.is_empty() { " nothing" } else { "" }, excerpt(text))
}
