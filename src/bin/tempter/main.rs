//! The `tempter` command line: the only code that knows files, processes and terminals.

mod answer;
mod arguments;
mod console;
mod exit;
mod input;
mod question;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};
use exit::{Failure, Status};
use question::Question;

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(Failure::report).into()
}

fn run(arguments: Arguments) -> Result<Status, Failure> {
    let Arguments { source, command, options } = arguments;
    let (source, question) = match command {
        None => (source, Question::Judge),
        Some(_) if source.file.is_some() => {
            return Err(Failure::new("FILE comes after the command, as in `tempter solve FILE`"));
        }
        Some(Command::Solve { source, time }) => (source, Question::Solve { t: time.t }),
        Some(Command::Times { source }) => (source, Question::Times),
        Some(Command::Count { source }) => (source, Question::Count),
        Some(Command::Search { source, time, rules, order }) => {
            (source, Question::Search { t: time.t, rules, order })
        }
    };
    question.answer_all(&source.read()?, options)
}
