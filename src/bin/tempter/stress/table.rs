//! Several source files: a row for each, as soon as it is known.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::excerpt::printable;
use super::{Settings, test_source};
use crate::exit::{Abort, Status};

const HEADINGS: [&str; 4] = ["FILE", "VERDICT", "LINE", "MISTAKE"];

#[derive(Serialize)]
struct Row {
    file: String,
    #[serde(flatten)]
    found: Value,
}

/// One file that cannot be run does not keep the others from their rows.
pub fn test_all(paths: &[PathBuf], settings: Settings) -> Result<Status, Abort> {
    let files: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    let width = files.iter().map(|file| file.width()).fold(HEADINGS[0].len(), usize::max);
    if !settings.json {
        print_cells(HEADINGS, width)?;
    }
    let mut passed = 0;
    for (path, file) in paths.iter().zip(files) {
        let found = match test_source(path, settings) {
            Ok(tested) => json!(tested.json()),
            Err(Abort::Uncompiled { first_error, line: Some(line), .. }) => {
                json!({ "verdict": "compile-error", "cause": first_error, "line": line })
            }
            Err(Abort::Uncompiled { first_error, .. }) => {
                json!({ "verdict": "compile-error", "cause": first_error })
            }
            Err(Abort::Refused { message, .. }) => {
                json!({ "verdict": "cannot-run", "cause": message })
            }
            Err(abort) => return Err(abort),
        };
        passed += usize::from(found["verdict"] == "passed");
        if settings.json {
            writeln!(io::stdout(), "{}", json!(Row { file, found }))?;
        } else {
            let line = found.get("line").map(Value::to_string).unwrap_or_default();
            let verdict = found["verdict"].as_str().unwrap_or_default();
            print_cells([&file, verdict, &line, &mistake(&found)], width)?;
        }
    }
    if !settings.json {
        let all = paths.len();
        writeln!(io::stdout(), "\n{passed} of {all} passed. Test one alone for its full report.")?;
    }
    Ok(if passed == paths.len() { Status::Done } else { Status::Failed })
}

/// The best that is known: a cause, then a likeness, then a symptom.
fn mistake(found: &Value) -> String {
    let text = |pointer| found.pointer(pointer).and_then(Value::as_str);
    let memory = found.get("memory").map(|_| "more than 32 MB");
    let strict = found.get("strict").map(|_| "undefined behaviour");
    (text("/cause").or(memory).or(strict).map(String::from))
        .or_else(|| text("/mistake").map(|name| format!("like {name}")))
        .or_else(|| text("/symptom/kind").map(String::from))
        .or_else(|| text("/fallback/option").map(|option| format!("needs {option}")))
        .unwrap_or_default()
}

fn print_cells([file, verdict, line, mistake]: [&str; 4], width: usize) -> io::Result<()> {
    // Chinese characters take two columns, which a format's own padding does not know.
    let padding = " ".repeat(width - file.width());
    let rest = printable(&format!("{verdict:13}  {line:>4}  {mistake}"));
    writeln!(io::stdout(), "{}{padding}  {rest}", printable(file))
}
