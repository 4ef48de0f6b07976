//! The outcome of a stress test, for people. Inputs stand flush left, ready to be copied.

use std::fmt::{self, Display, Formatter};

use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::Finding;
use tempter_of_the_bone::search::Rule;
use tempter_of_the_bone::solver::{Budget, solve};
use tempter_of_the_bone::text::write_cases;

use super::judge::{Attempt, Verdict};
use super::outcome::{Fault, Outcome, Slowest, abridge};
use super::program::Ending;
use crate::answer::Answer;

const SHOWN_LINES: usize = 8;

impl Display for Outcome {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match &self.fault {
            None => writeln!(out, "Passed: all {} answers were right.", self.right)?,
            Some(fault) if fault.attempt.verdict == Verdict::TimeLimit => {
                self.tell_time_limit(out, fault)?;
            }
            Some(fault) => tell_failure(out, &fault.attempt)?,
        }
        match &self.fault {
            Some(Fault { mistake: Some(mistake), .. }) => {
                writeln!(out, "\nLikely mistake: {mistake}")?;
            }
            Some(fault) if fault.attempt.verdict == Verdict::WrongAnswer => {
                writeln!(out, "\nNo known mistake fits. Trace your program on this input.")?;
            }
            _ => {}
        }
        if let Some(slowest) = &self.slowest {
            tell_slowest(out, slowest)?;
        }
        if !self.warnings.is_empty() {
            writeln!(out, "\nWarning: a judge's data can be untidy, and the program breaks on")?;
            for untidy in &self.warnings {
                writeln!(out, "- {}", untidy.description)?;
            }
            writeln!(out, "Read whole words: \"%s\" or cin in C++, split() in Python.")?;
        }
        Ok(())
    }
}

impl Outcome {
    fn tell_time_limit(&self, out: &mut Formatter, fault: &Fault) -> fmt::Result {
        let Attempt { cases, report, .. } = &fault.attempt;
        let seconds = self.time_limit.as_secs_f64();
        writeln!(out, "Time limit: the program was stopped after {seconds} s.")?;
        match (self.right + report.answers, report.differing) {
            (0, _) => writeln!(out, "No answer had come from it.")?,
            (all, 0) => writeln!(out, "Its answers so far were all right: {all} of {all}.")?,
            (all, wrong) => writeln!(out, "Of its {all} answers so far, {wrong} were wrong.")?,
        }
        match fault.rule {
            Some(_) if cases.len() > 1 => {
                let title = format!("The input was {} cases like this one", cases.len());
                write!(out, "\n{title}:\n{}", write_cases(&cases[..1]))?;
            }
            _ => write!(out, "\nInput:\n{}", write_cases(cases))?,
        }
        match fault.rule {
            _ if fault.mistake.is_some() => return Ok(()),
            Some(rule) => writeln!(out, "\n{}", advice(rule))?,
            None => writeln!(out, "\nLook for a loop that never ends, or a wait for more input.")?,
        }
        writeln!(out, "A slow language may just need a larger --time-limit.")
    }
}

fn tell_failure(out: &mut Formatter, attempt: &Attempt) -> fmt::Result {
    let Attempt { cases, run, report, verdict } = attempt;
    match (verdict, run.ending) {
        (Verdict::WrongAnswer, _) => writeln!(out, "Wrong answer.")?,
        (Verdict::Crash, Ending::Exited(status)) => writeln!(out, "Crash ({status}).")?,
        _ => writeln!(out, "Bad output: {}.", bad_form(attempt))?,
    }
    write!(out, "\nInput:\n{}", write_cases(cases))?;
    quote(out, "Expected", &attempt.expected())?;
    quote(out, "Got", &run.output)?;
    if *verdict == Verdict::Crash && !run.errors.trim().is_empty() {
        quote(out, "Standard error", &run.errors)?;
    }
    if let (Verdict::WrongAnswer, Finding::WrongAnswer { case, .. }) = (verdict, &report.finding) {
        let which =
            if cases.len() > 1 { format!(" to case {}", case.number) } else { String::new() };
        let Case { maze, t } = case.case.clone();
        let verdict = solve(&case.case, Budget::default());
        writeln!(out, "\nThe right answer{which} is {}", Answer::Solved { verdict, t, maze })?;
    }
    Ok(())
}

fn bad_form(Attempt { run, report, .. }: &Attempt) -> String {
    match &report.finding {
        Finding::Endless { .. } => "it prints without end".to_owned(),
        _ if run.ending == Ending::Flooded => "it prints without end".to_owned(),
        Finding::StrayLine { line, .. } => format!("line {line} is neither YES nor NO"),
        Finding::NoAnswers => "it printed no answer".to_owned(),
        Finding::TooMany => "there are more answers than cases".to_owned(),
        _ => "there are fewer answers than cases".to_owned(),
    }
}

/// Shows the first lines and the last, and no control character that a terminal would obey.
fn quote(out: &mut Formatter, title: &str, text: &str) -> fmt::Result {
    writeln!(out, "\n{title}:{}", if text.is_empty() { " nothing" } else { "" })?;
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES / 2..lines.len() - SHOWN_LINES / 2, ["..."]);
    }
    let is_unsafe = |mark: char| mark.is_control() && mark != '\t';
    lines.iter().try_for_each(|line| {
        writeln!(out, "{}", abridge(line).trim_end().replace(is_unsafe, "\u{fffd}"))
    })
}

fn tell_slowest(out: &mut Formatter, Slowest { cases, time, rule }: &Slowest) -> fmt::Result {
    write!(out, "\nThe slowest case took {:.3} s", time.as_secs_f64())?;
    match rule {
        Some(rule) => writeln!(out, ":\n{}\n{}", write_cases(cases), advice(*rule)),
        None => writeln!(out, ", little more than starting up. No rule would gain much."),
    }
}

fn advice(rule: Rule) -> String {
    let when = match rule {
        Rule::Parity => "the time left minus the distance to the door is odd",
        Rule::Distance => "the door is further away than the time left",
        Rule::Door => "the dog is on the door too early",
        Rule::Room => "there are fewer free tiles than seconds left",
        Rule::Reach => "a flood from the dog misses the door, or covers too few tiles",
        _ => "a flood from the dog covers too few tiles of one chessboard colour",
    };
    format!("The {} rule would help: give up when {when}.", rule.name())
}
