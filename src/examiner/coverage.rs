//! Branch coverage: the ways of a program's conditions that no run has taken.
//!
//! Most right programs have some, such as the end of the file, or a guard that another makes
//! needless. So only a line that may hide a budget or a special case is watched.

use std::collections::BTreeSet;

use super::subject::{Branch, Run};
use super::trace::Line;

/// A way is rare until so many runs have taken it: the first may be right by luck.
const RARE: usize = 30;
/// Smaller numbers count directions, fields and colours.
const NOTABLE_NUMBER: f64 = 5.0;
/// A name that is given such a number may be a budget.
const BUDGET: f64 = 50.0;
/// So many tests for equality, with anything but 0, pick out a special case.
const SPECIAL_EQUALITIES: usize = 3;
const NOTABLE_SIGNS: [&str; 4] = ["*", "<<", "++", "--"];
const NOTABLE_WORDS: [&str; 7] =
    ["clock", "now", "perf_counter", "process_time", "monotonic", "rand", "random"];
/// A line with one of these tests the input's form, which does not vary.
const READING_WORDS: [&str; 10] =
    ["scanf", "scanf_s", "cin", "getchar", "gets", "fgets", "fread", "EOF", "input", "stdin"];
const READING_SIGNS: [&str; 3] = ["'9'", "isdigit", "map(int"];

pub struct Coverage {
    /// For each branch its line, if that is watched.
    lines: Vec<Option<Line>>,
    /// For each way, two a branch, the runs that have taken it.
    runs: Vec<usize>,
}

impl Coverage {
    pub fn new(source: &str, branches: &[Branch]) -> Self {
        let code: Vec<_> = source.lines().map(without_comment).collect();
        let budgets: Vec<_> = code.iter().flat_map(|line| budgets_in(line)).collect();
        let watched = |&Branch { line }: &Branch| {
            is_notable(code.get((line as usize).checked_sub(1)?)?, &budgets).then_some(line)
        };
        Self { lines: branches.iter().map(watched).collect(), runs: vec![0; 2 * branches.len()] }
    }

    /// Whether any watched way is left that no run has taken.
    pub fn has_gaps(&self) -> bool {
        let mut branches = self.lines.iter().zip(self.runs.chunks(2));
        branches.any(|(line, ways)| line.is_some() && ways.contains(&0))
    }

    pub fn add(&mut self, run: &Run) {
        for (runs, &count) in self.runs.iter_mut().zip(&run.taken) {
            *runs += usize::from(count != 0.0);
        }
    }

    /// The lines with a branch that has always gone one way. One that was never reached lies
    /// behind such a branch, or in code that nothing calls.
    pub fn untaken(&self) -> Vec<Line> {
        self.lines_rarer_than(1)
    }

    /// A point for each branch that a run has reached on the lines with a rare way, and so for each
    /// operand of `&&` that it got past; and one for each rare way that it has taken.
    pub fn nearness(&self, run: &Run) -> usize {
        let lines = self.lines_rarer_than(RARE);
        let branches = self.lines.iter().zip(run.taken.chunks(2).zip(self.runs.chunks(2)));
        let there = branches.filter(|(line, _)| line.is_some_and(|line| lines.contains(&line)));
        let points = there.map(|(_, (taken, runs))| {
            let mut ways = (0..2).filter(|&way| taken[way] != 0.0).peekable();
            usize::from(ways.peek().is_some()) + ways.filter(|&way| runs[way] < RARE).count()
        });
        points.sum()
    }

    fn lines_rarer_than(&self, runs: usize) -> Vec<Line> {
        let branches = self.lines.iter().zip(self.runs.chunks(2));
        let lopsided = branches.filter(|(_, ways)| (ways[0] < runs) != (ways[1] < runs));
        let lines: BTreeSet<_> = lopsided.filter_map(|(&line, _)| line).collect();
        lines.into_iter().collect()
    }
}

fn is_notable(line: &str, budgets: &[&str]) -> bool {
    let is_notable_word = |word| {
        NOTABLE_WORDS.contains(&word)
            || budgets.contains(&word)
            || number(word).is_some_and(|number| number >= NOTABLE_NUMBER)
    };
    let compared = line.split("==").skip(1).filter(|rest| words(rest).next() != Some("0"));
    !words(line).any(|word| READING_WORDS.contains(&word))
        && !READING_SIGNS.iter().any(|sign| line.contains(sign))
        && (words(line).any(is_notable_word)
            || NOTABLE_SIGNS.iter().any(|sign| line.contains(sign))
            || line.contains("time(")
            || compared.count() >= SPECIAL_EQUALITIES)
}

/// The names in `limit = 1000`, `limit = 1 << 20` and `#define LIMIT 1000`.
fn budgets_in(line: &str) -> Vec<&str> {
    let assignments = line.split([',', ';']).filter_map(|part| part.split_once('='));
    let defined = line.trim().strip_prefix("#define ").and_then(|rest| rest.trim().split_once(' '));
    let is_large = |value: &str| {
        ["<<", "**"].iter().any(|power| value.contains(power))
            && words(value).all(|word| number(word).is_some())
            || words(value).next().and_then(number).is_some_and(|number| number >= BUDGET)
    };
    let large = assignments.chain(defined).filter(|(_, value)| is_large(value));
    large.filter_map(|(name, _)| words(name).last()).collect()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark: char| !mark.is_alphanumeric() && mark != '_').filter(|word| !word.is_empty())
}

fn number(word: &str) -> Option<f64> {
    let digits = word.trim_end_matches(['u', 'U', 'l', 'L']).replace('_', "");
    digits.parse().ok().filter(|_| word.starts_with(|mark: char| mark.is_ascii_digit()))
}

/// Python's `//` is taken for a comment too, which only hides a divisor.
fn without_comment(line: &str) -> &str {
    let start = ["//", "/*", " # "].iter().filter_map(|mark| line.find(mark)).min();
    &line[..start.unwrap_or(line.len())]
}
