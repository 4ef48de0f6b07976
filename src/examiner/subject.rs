//! What the examiner asks of whoever can run a source. `www/js/runner/types.d.ts` has the same from
//! the runners' side, and describes each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::syntax::lezer::LezerNode;
use super::trace::{Line, Trace};

/// Thirty times the longest right output.
const MOST_OUTPUT: usize = 128 << 10;

pub trait Subject {
    type Program: Executable;

    /// A `trial` build is quick, and cannot be traced.
    fn build(&self, source: &str, trial: bool) -> Build<Self::Program>;

    fn parse(&self, source: &str) -> Vec<LezerNode>;
}

/// Every run starts afresh.
pub trait Executable {
    fn run(&self, input: &str, limits: Limits) -> Run;

    /// What it does, up to so many events.
    fn trace(&self, input: &str, limits: Limits, events: usize) -> Trace;
}

#[derive(Deserialize)]
pub struct Build<Program> {
    /// Absent if the source does not compile, or cannot run here.
    #[serde(skip, default = "Option::default")]
    pub program: Option<Program>,
    pub diagnostics: Vec<Diagnostic>,
    #[serde(default)]
    pub slips: Vec<Slip>,
    pub unsupported: Option<Unsupported>,
    /// The line of each branch, in the order of [`Run::taken`].
    #[serde(default)]
    pub branches: Vec<Branch>,
}

impl<Program> Build<Program> {
    pub fn error_lines(&self) -> impl Iterator<Item = Line> {
        let errors = self.diagnostics.iter().filter(|message| message.severity == "error");
        errors.filter_map(|error| error.line)
    }
}

#[derive(Deserialize)]
pub struct Diagnostic {
    severity: String,
    line: Option<Line>,
}

#[derive(Deserialize)]
pub struct Branch {
    pub line: Line,
}

#[derive(Clone, Debug, Deserialize, Serialize, Tsify)]
pub struct Unsupported {
    pub what: String,
    #[tsify(optional)]
    pub line: Option<Line>,
    #[tsify(optional)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The work allowed, as seconds on a judge.
    pub seconds: f64,
    pub output: usize,
    pub variant: u32,
    pub coverage: bool,
    pub calls_only: bool,
}

impl Limits {
    pub fn seconds(seconds: f64) -> Self {
        Self { seconds, output: MOST_OUTPUT, variant: 0, coverage: false, calls_only: false }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Run {
    pub output: String,
    pub seconds: f64,
    pub calls: BTreeMap<String, f64>,
    pub stop: Option<Stop>,
    pub overruns: Vec<Overrun>,
    pub slips: Vec<Slip>,
    pub swallowed: Vec<Swallowed>,
    pub taken: Vec<f64>,
}

/// Why a run did not end by itself.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Stop {
    pub kind: String,
    pub line: Option<Line>,
    pub name: Option<String>,
    #[serde(default)]
    pub endless: bool,
    /// What only the page's sentences need.
    #[serde(flatten)]
    pub details: serde_json::Map<String, serde_json::Value>,
}

impl Stop {
    pub fn is_time_limit(&self) -> bool {
        self.kind == "time-limit"
    }

    pub fn unsupported(&self) -> Option<Unsupported> {
        let what = self.details.get("what").filter(|_| self.kind == "unsupported")?.as_str()?;
        Some(Unsupported { what: what.into(), line: self.line, name: self.name.clone() })
    }

    pub fn is_crash(&self) -> bool {
        !self.is_time_limit() && self.kind != "output-limit"
    }
}

/// An index outside an array, which the program has survived.
#[derive(Clone, Debug, Deserialize, Serialize, Tsify)]
pub struct Overrun {
    pub line: Line,
    #[tsify(optional)]
    pub name: Option<String>,
    pub index: f64,
    pub size: f64,
    pub writes: bool,
}

/// What a judge does not forgive, and the runner has passed over.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Slip {
    pub kind: String,
    #[tsify(optional)]
    pub line: Option<Line>,
    #[tsify(optional)]
    pub name: Option<String>,
    #[tsify(optional)]
    pub header: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Swallowed {
    pub line: Line,
    pub name: String,
    pub message: String,
    pub handler: Line,
}
