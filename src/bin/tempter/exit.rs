//! How a run ends.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{Group, Level, Renderer};

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Failed = 1,
    BadInput = 2,
    Unknown = 3,
    /// What shells report after Ctrl+C.
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Why a command stopped early.
pub enum Failure {
    /// The message, rendered for standard error.
    Refused(String),
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
    /// Ctrl+C, or a request to end.
    Interrupted,
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self::explained(Group::with_title(Level::ERROR.primary_title(message.to_string())))
    }

    pub fn with_help(message: impl ToString, help: &str) -> Self {
        let title = Level::ERROR.primary_title(message.to_string());
        Self::explained(title.element(Level::HELP.message(help)))
    }

    pub fn explained(report: Group) -> Self {
        Self::Refused(Renderer::styled().render(&[report]))
    }

    pub fn report(self) -> Status {
        let message = match self {
            Self::Refused(message) => message,
            Self::ClosedPipe => return Status::Done,
            Self::Interrupted => return Status::Interrupted,
        };
        // If standard error is closed too, the status is all that can be said.
        let _ = writeln!(anstream::stderr(), "{message}");
        Status::BadInput
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::new(error) }
    }
}
