//! `tempter stress`: puts a source file, or any command, through the checker's stress test.

mod crash;
mod excerpt;
mod java;
mod process;
mod source;
mod table;
mod tools;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use serde::Serialize;
use tempter_of_the_bone::checker::stress::{
    self, Ending, JudgeVerdict, Options, Outcome, Program, Progress, Run, Stage, Stock,
};

use crate::console::Console;
use crate::exit::{Abort, Status};
use crash::Crash;
use process::Exit;
use source::{Built, Fallback, Language};

/// The strict build only has to reach each line, which the plain one has been tried on in depth.
const STRICT_EFFORT: [f64; 2] = [0.1, 0.1];

/// What is tested.
pub enum Subject {
    Sources(Vec<PathBuf>),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub json: bool,
}

/// What a test has found.
struct Tested {
    outcome: Outcome<Exit>,
    crash: Option<Crash>,
    time_limit: f64,
    /// Whether only the strict build has failed.
    is_strict: bool,
    fallback: Option<Fallback>,
}

pub fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_ok()
}

pub fn stress(subject: Subject, settings: Settings) -> Result<Status, Abort> {
    process::catch_interrupts()?;
    let tested = match subject {
        Subject::Command(words) => test_command(&words, settings)?,
        Subject::Sources(paths) if paths.len() == 1 => test_source(&paths[0], settings)?,
        Subject::Sources(paths) => return table::test_all(&paths, settings),
    };
    let text = if settings.json {
        serde_json::to_string(&tested.json()).map_err(Abort::new)?
    } else {
        tested.to_string()
    };
    writeln!(io::stdout(), "{}", text.trim_end())?;
    Ok(if tested.outcome.failure.is_some() { Status::Failed } else { Status::Done })
}

fn test_command(words: &[OsString], settings: Settings) -> Result<Tested, Abort> {
    let (options, stock) = (settings.options(Options::default().seconds), &mut Stock::default());
    let command = || {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    };
    let outcome = stress::stress(&mut Processes::new(&command, None), options, stock)?;
    Ok(Tested {
        outcome,
        crash: None,
        time_limit: options.seconds,
        is_strict: false,
        fallback: None,
    })
}

fn test_source(path: &Path, settings: Settings) -> Result<Tested, Abort> {
    let built = Built::new(path)?;
    let (options, stock) = (settings.options(built.time_limit()), &mut Stock::default());
    let mut outcome = stress::stress(
        &mut Processes::new(&|| built.command(), built.memory_limit()),
        options,
        stock,
    )?;
    let mut is_strict = false;
    if outcome.failure.is_none()
        && let Some(strict) = built.compile_strictly()?
    {
        let options = Options { effort: STRICT_EFFORT, times_rules: false, ..options };
        let again = stress::stress(
            &mut Processes::new(&|| built.in_folder(&strict), None),
            options,
            stock,
        )?;
        // Its checks take time, which is not the program's fault.
        is_strict = !matches!(again.verdict(), JudgeVerdict::Passed | JudgeVerdict::TimeLimit);
        if is_strict {
            outcome = again;
        }
    }
    let crash = outcome.failure.as_ref().map(|failure| crash::examine(&built, failure));
    Ok(Tested {
        crash: crash.transpose()?.flatten(),
        outcome,
        time_limit: options.seconds,
        is_strict,
        fallback: built.fallback,
    })
}

impl Settings {
    fn options(self, usual_limit: f64) -> Options {
        let seconds = self.time_limit.map_or(usual_limit, |limit| limit.as_secs_f64());
        Options { seed: self.seed, seconds, ..Options::default() }
    }
}

impl Tested {
    fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a, Summary> {
            #[serde(flatten)]
            outcome: Summary,
            #[serde(flatten)]
            crash: Option<&'a Crash>,
            #[serde(skip_serializing_if = "Option::is_none")]
            memory: Option<u64>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            strict: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            fallback: Option<&'a Fallback>,
        }
        let (crash, memory, strict) = (self.crash.as_ref(), self.excess_memory(), self.is_strict);
        Json {
            outcome: self.outcome.summary(),
            crash,
            memory,
            strict,
            fallback: self.fallback.as_ref(),
        }
    }

    /// The bytes that it has touched, if that is its failure.
    fn excess_memory(&self) -> Option<u64> {
        let run = &self.outcome.failure.as_ref()?.attempt.run;
        (run.ending == Ending::OutOfMemory).then_some(run.detail.memory)
    }
}

/// Starts a process for each run, and shows the progress.
struct Processes<'a> {
    command: &'a dyn Fn() -> Command,
    /// In bytes.
    memory_limit: Option<u64>,
    console: Console,
}

impl<'a> Processes<'a> {
    fn new(command: &'a dyn Fn() -> Command, memory_limit: Option<u64>) -> Self {
        Self { command, memory_limit, console: Console::new() }
    }
}

impl Program for Processes<'_> {
    type Detail = Exit;
    type Error = Abort;

    const NOISE: f64 = 0.02;

    fn run(&mut self, input: &str, seconds: f64, at: Progress) -> Result<Run<Exit>, Abort> {
        let stage = match at.stage {
            Stage::EdgeCases => "edge cases",
            Stage::RandomCases => "random cases",
            Stage::UntidyInput => "untidy input",
            Stage::SlowCases => "slow cases",
            Stage::Narrowing => "shrinking the input",
        };
        let progress = || format!("run {}: {stage}", at.run);
        let mut meanwhile = || self.console.show_progress(progress);
        let mut run = process::run((self.command)(), input, seconds, &mut meanwhile)?;
        let is_too_large = self.memory_limit.is_some_and(|limit| run.detail.memory > limit);
        if run.ending == Ending::Exited && is_too_large {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }
}
