//! What the stress test asks of whoever can run a program: a process, or a worker in a page.

use serde::Serialize;

/// Output beyond this is a flood: over fifty times what the answers of any run take.
pub const MOST_BYTES: usize = 1 << 18;

pub trait Program {
    /// What else is known of a run, such as the cause of a crash.
    type Detail;
    /// Why the test cannot go on. A failure of the program is no error.
    type Error;

    /// By so many seconds two runs on one input may differ. It is 0 if seconds are counted work.
    const NOISE: f64;

    /// Runs the program from a fresh start, for `seconds` at most.
    fn run(
        &mut self,
        input: &str,
        seconds: f64,
        progress: Progress,
    ) -> Result<Run<Self::Detail>, Self::Error>;

    /// What a run costs beside its own seconds.
    fn overhead(&self) -> f64 {
        0.0
    }

    /// Whether the runs so far have left a way of a branch untaken that is worth a search.
    /// `None` if its branches cannot be watched.
    fn has_untaken(&self) -> Option<bool> {
        None
    }

    /// The greater, the nearer that run has come to such a way.
    fn nearness(&self, _run: &Self::Detail) -> usize {
        0
    }
}

pub struct Run<Detail> {
    pub output: String,
    pub ending: Ending,
    pub seconds: f64,
    /// The seconds of processor time, which other work on the machine does not add to.
    pub busy: f64,
    /// Whether it was in a loop that is proved endless. `None` if its runner has no such proofs.
    pub is_endless: Option<bool>,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    Exited,
    Crashed,
    /// It has used more memory than the judge gives.
    OutOfMemory,
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

#[derive(Clone, Copy, Serialize)]
pub struct Progress {
    pub stage: Stage,
    /// Counted from 1.
    pub run: usize,
    /// The answers in the runs that have passed.
    pub right: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    EdgeCases,
    RandomCases,
    UntidyInput,
    SlowCases,
    /// A run has failed, and its input is being made small.
    Narrowing,
}
