//! The answer for one case: displayed for people, serialised for programs.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use num_bigint::BigUint;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tempter_of_the_bone::search::{Rule, Search};
use tempter_of_the_bone::solver::{Count, Counts, GaveUp, Times, Verdict};
use tempter_of_the_bone::{Cell, Maze};

const ADVICE: &str = "A larger --seconds may settle it.";

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Solved {
        #[serde(flatten)]
        verdict: Verdict,
        t: u32,
        #[serde(skip)]
        maze: Maze,
    },
    Timed(Times),
    Counted(#[serde(serialize_with = "serialize_counts")] Result<Counts, GaveUp>),
    Searched(#[serde(serialize_with = "serialize_search")] Box<Search>),
}

impl Answer {
    /// Whether nothing stayed UNKNOWN.
    pub fn is_settled(&self) -> bool {
        match self {
            Self::Solved { verdict, .. } => *verdict != Verdict::Unknown,
            Self::Timed(times) => times.unknown.is_empty(),
            Self::Counted(counts) => counts.is_ok(),
            Self::Searched(search) => search.answer().is_some(),
        }
    }
}

impl Display for Answer {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved { verdict, t, maze } => {
                write!(out, "{} at T = {t}", verdict.answer())?;
                match verdict {
                    Verdict::Yes(path) => draw_path(out, maze, path),
                    Verdict::No(reason) => write!(out, "\n{reason}"),
                    Verdict::Unknown => write!(out, "\n{ADVICE}"),
                }
            }
            Self::Timed(times) => list_times(out, times),
            Self::Counted(Ok(Counts { counts })) => list_counts(out, counts),
            Self::Counted(Err(why)) => write!(out, "UNKNOWN: {why}"),
            Self::Searched(search) => {
                write!(out, "{}\ncalls: {}", search_answer(search), search.calls())?;
                cuts(search)
                    .filter(|&(_, cuts)| cuts > 0)
                    .try_for_each(|(rule, cuts)| write!(out, "\ncuts by {rule}: {cuts}"))
            }
        }
    }
}

/// The maze, with each tile of the path showing its second.
fn draw_path(out: &mut Formatter, maze: &Maze, path: &[Cell]) -> fmt::Result {
    let seconds: HashMap<&Cell, usize> = path.iter().zip(0..).collect();
    let width = path.len().saturating_sub(2).to_string().len();
    let drawing = maze.to_string();
    for (cell, symbol) in maze.cells().zip(drawing.lines().flat_map(str::chars)) {
        out.write_str(if cell.column == 0 { "\n" } else { " " })?;
        match seconds.get(&cell) {
            Some(second) if symbol == '.' => write!(out, "{second:>width$}")?,
            _ => write!(out, "{symbol:>width$}")?,
        }
    }
    Ok(())
}

fn list_times(out: &mut Formatter, Times { yes, unknown }: &Times) -> fmt::Result {
    for (answer, times) in [("YES", yes), ("UNKNOWN", unknown)] {
        if !times.is_empty() {
            writeln!(out, "{answer} at T = {}", abridge(times))?;
        }
    }
    let other = if yes.is_empty() && unknown.is_empty() { "" } else { " other" };
    write!(out, "NO at every{other} T")
}

/// Lists times, and shortens each long run of step 2: `1, 7, 9, ..., 35`.
fn abridge(times: &[u32]) -> String {
    let runs = times.chunk_by(|earlier, later| earlier + 2 == *later);
    let parts = runs.flat_map(|run| match run {
        [first, second, between @ .., last] if between.len() > 3 => {
            vec![format!("{first}, {second}, ..., {last}")]
        }
        _ => run.iter().map(u32::to_string).collect(),
    });
    parts.collect::<Vec<_>>().join(", ")
}

fn list_counts(out: &mut Formatter, counts: &[Count]) -> fmt::Result {
    let total = counts.iter().map(|count| &count.paths).sum::<BigUint>().to_string();
    let width = total.len().max("paths".len());
    writeln!(out, "{:>5}  {:>width$}", "T", "paths")?;
    for Count { t, paths } in counts {
        writeln!(out, "{t:>5}  {paths:>width$}")?;
    }
    write!(out, "total  {total:>width$}")
}

fn search_answer(search: &Search) -> &'static str {
    search.answer().map_or("UNKNOWN", |found| if found { "YES" } else { "NO" })
}

fn cuts(search: &Search) -> impl Iterator<Item = (&'static str, u64)> {
    Rule::ALL.iter().map(|&rule| (rule.name(), search.cuts(rule)))
}

fn serialize_counts<S: Serializer>(
    counts: &Result<Counts, GaveUp>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match counts {
        Ok(counts) => counts.serialize(serializer),
        Err(why) => serializer.collect_map([("answer", "UNKNOWN"), ("message", &why.to_string())]),
    }
}

fn serialize_search<S: Serializer>(search: &Search, serializer: S) -> Result<S::Ok, S::Error> {
    /// Keeps the rules in the order in which they apply.
    struct Cuts<'a>(&'a Search);

    impl Serialize for Cuts<'_> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(cuts(self.0))
        }
    }

    let mut fields = serializer.serialize_map(None)?;
    fields.serialize_entry("answer", search_answer(search))?;
    fields.serialize_entry("calls", &search.calls())?;
    fields.serialize_entry("cuts", &Cuts(search))?;
    fields.end()
}
