//! The text to answer: reading it, and pointing into it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Level, Snippet};
use clap::Args;
use tempter_of_the_bone::text::{Fault, MAX_BYTES, Place, ReadError};

use crate::exit::Failure;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };

/// The characters of a line that are quoted on each side of a fault.
const QUOTED: usize = 36;

#[derive(Args)]
pub struct Source {
    /// The judge's input, or one maze [default: standard input]
    pub file: Option<PathBuf>,
}

pub struct Input {
    file: Option<PathBuf>,
    bytes: Vec<u8>,
}

impl Source {
    pub fn read(self) -> Result<Input, Failure> {
        let Some(path) = self.file.filter(|path| path != "-") else {
            return Ok(Input { file: None, bytes: read_stdin()? });
        };
        match File::open(&path).and_then(read_file) {
            Ok(bytes) => Ok(Input { file: Some(path), bytes }),
            Err(error) => Err(Failure::new(format!("cannot read {}: {error}", path.display()))),
        }
    }
}

fn read_file(file: File) -> io::Result<Vec<u8>> {
    read_within_limit(&file, file.metadata()?.len())
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        eprintln!("Type or paste the input, then press {END_OF_INPUT}. See also: tempter --help");
    }
    read_within_limit(io::stdin(), 0)
}

/// A pipe has no `known_length`, and is read to one byte past the limit at most.
fn read_within_limit(reader: impl Read, known_length: u64) -> io::Result<Vec<u8>> {
    const LIMIT: u64 = MAX_BYTES as u64;
    let mut bytes = Vec::new();
    if known_length > LIMIT || reader.take(LIMIT + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(io::Error::other(Fault::TextTooLong));
    }
    Ok(bytes)
}

impl Input {
    /// UTF-8, or whatever a byte-order mark announces.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    /// Words the error, with the line at fault and a mark under the place.
    pub fn blame(&self, error: ReadError) -> Failure {
        let Place { line, column } = error.place;
        let title = match &self.file {
            Some(path) => format!("{}:{line}:{column}: {}", path.display(), error.fault),
            None => error.to_string(),
        };
        let (before, from_fault) = quote(&self.text(), error.place);
        let mark = AnnotationKind::Primary.span(before.len()..before.len());
        let snippet = Snippet::source(before + &from_fault).line_start(line as usize);
        let report = Level::ERROR.primary_title(title).element(snippet.annotation(mark));
        let help = Level::HELP.message("`solve` and `search` take it as --time T");
        Failure::explained(report.elements((error.fault == Fault::NoTime).then_some(help)))
    }
}

/// What the line holds before a place, and from it on. A whole input may be one line.
fn quote(text: &str, place: Place) -> (String, String) {
    let mut lines = text.lines().flat_map(|line| line.split('\r'));
    let line = lines.nth(place.line as usize - 1).unwrap_or_default();
    let offset = place.column as usize - 1;
    let mut rest = line.chars().skip(offset.saturating_sub(QUOTED));
    (rest.by_ref().take(offset.min(QUOTED)).collect(), rest.take(QUOTED).collect())
}
