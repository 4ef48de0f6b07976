//! What a stress test has found, and its shape in JSON.

use std::time::Duration;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::Mistake;
use tempter_of_the_bone::search::Rule;
use tempter_of_the_bone::solver::{Budget, solve};
use tempter_of_the_bone::text::write_cases;

use super::judge::{Attempt, Verdict};
use super::layout::Untidy;

/// The most that is quoted of an output, which may be endless.
const QUOTED_LINES: usize = 120;
const QUOTED_CHARACTERS: usize = 200;

pub struct Outcome {
    pub time_limit: Duration,
    /// The answers in the runs that passed.
    pub right: usize,
    /// The layouts that the program cannot read.
    pub warnings: Vec<&'static Untidy>,
    pub fault: Option<Fault>,
    pub slowest: Option<Slowest>,
}

pub struct Fault {
    pub attempt: Attempt,
    pub mistake: Option<Mistake>,
    /// With a time limit, the rule that cuts the input short.
    pub rule: Option<Rule>,
}

pub struct Slowest {
    pub cases: Vec<Case>,
    pub time: Duration,
    /// `None` if even this case was quick.
    pub rule: Option<Rule>,
}

impl Outcome {
    pub fn new(time_limit: Duration) -> Self {
        Self { time_limit, right: 0, warnings: Vec::new(), fault: None, slowest: None }
    }
}

impl Attempt {
    pub fn expected(&self) -> String {
        self.cases.iter().flat_map(|case| [solve(case, Budget::default()).answer(), "\n"]).collect()
    }

    pub fn got(&self) -> String {
        let lines = self.run.output.split_inclusive('\n').take(QUOTED_LINES);
        lines.map(abridge).collect()
    }
}

pub fn abridge(line: &str) -> String {
    match line.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}...\n", &line[..end]),
        None => line.to_owned(),
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        let verdict = self.fault.as_ref().map_or(Verdict::Passed, |fault| fault.attempt.verdict);
        fields.serialize_entry("verdict", &verdict)?;
        if let Some(Fault { attempt, mistake, rule }) = &self.fault {
            fields.serialize_entry("input", &write_cases(&attempt.cases))?;
            fields.serialize_entry("expected", &attempt.expected())?;
            fields.serialize_entry("got", &attempt.got())?;
            if let Some(mistake) = mistake {
                fields.serialize_entry("mistake", mistake)?;
            }
            if let Some(rule) = rule {
                fields.serialize_entry("rule", rule)?;
            }
        }
        fields.serialize_entry("right", &self.right)?;
        let warnings: Vec<_> = self.warnings.iter().map(|untidy| untidy.name).collect();
        fields.serialize_entry("warnings", &warnings)?;
        if let Some(Slowest { cases, time, rule }) = &self.slowest {
            let mut slowest = json!({ "input": write_cases(cases), "seconds": time.as_secs_f64() });
            if let Some(rule) = rule {
                slowest["rule"] = rule.name().into();
            }
            fields.serialize_entry("slowest", &slowest)?;
        }
        fields.end()
    }
}
