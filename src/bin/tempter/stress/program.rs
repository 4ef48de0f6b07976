//! Runs someone's program once, whatever it does, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};

use crate::exit::Failure;

/// Over a hundred times what the answers of any run take.
const MOST_BYTES: usize = 1 << 18;
const POLL: Duration = Duration::from_micros(500);
/// A pipe closes with its last writer. Only a process that has left the group keeps it this long.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    pub errors: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    /// It was stopped for printing too much.
    Flooded,
}

impl Program {
    /// Takes over Ctrl+C, which would not reach a program in a group of its own.
    pub fn new(mut command: Vec<OsString>, time_limit: Duration) -> Result<Self, Failure> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::new)?;
        Ok(Self { name: command.remove(0), arguments: command, time_limit })
    }

    /// Calls `meanwhile` again and again while the program runs.
    pub fn run(
        &self,
        input: String,
        meanwhile: &mut dyn FnMut() -> io::Result<()>,
    ) -> Result<Run, Failure> {
        let mut group = self.start()?;
        let started = Instant::now();
        let child = group.0.inner_mut();
        let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin().take(), child.stdout().take(), child.stderr().take())
        else {
            unreachable!("all three are piped")
        };
        // The write fails if the program ends without reading, which its output will show.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let (output, errors) = (Capture::new(stdout), Capture::new(stderr));

        let ending = loop {
            // Read first, so that a pause of ours is not held against the program.
            let is_late = started.elapsed() > self.time_limit;
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Failure::Interrupted);
            } else if let Some(status) = child.try_wait()? {
                break Ending::Exited(status);
            } else if output.is_full() {
                break Ending::Flooded;
            } else if is_late {
                break Ending::OutOfTime;
            }
            meanwhile()?;
            thread::sleep(POLL);
        };
        let time = started.elapsed();
        drop(group);

        let (mut output, errors) = (output.finish(), errors.finish());
        let ending = if output.len() >= MOST_BYTES { Ending::Flooded } else { ending };
        if let (Ending::OutOfTime | Ending::Flooded, Some(end)) = (ending, output.rfind('\n')) {
            // The last line may have been cut in two.
            output.truncate(end + 1);
        }
        Ok(Run { ending, time, output, errors })
    }

    fn start(&self) -> Result<Group, Failure> {
        let mut command = CommandWrap::with_new(&self.name, |command| {
            command.args(&self.arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(wrap::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(wrap::JobObject);
        command.spawn().map(Group).map_err(|error| {
            let example = "give a compiled program with its path, as in `-- ./a.out`, \
                           or an interpreter and a file, as in `-- python3 sol.py`";
            Failure::with_help(format!("cannot run {}: {error}", self.name.display()), example)
        })
    }
}

/// The program and every process that it has started. They all end when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if there is nothing left to end.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// Empties a pipe as fast as it fills, and keeps the beginning.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut kept = kept.lock().unwrap();
                if kept.len() < MOST_BYTES {
                    kept.extend(&chunk[..length]);
                }
            }
        });
        Self { bytes, reader }
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().unwrap().len() >= MOST_BYTES
    }

    fn finish(self) -> String {
        let since = Instant::now();
        while !self.reader.is_finished() && since.elapsed() < PIPE_PATIENCE {
            thread::sleep(POLL);
        }
        String::from_utf8_lossy(&self.bytes.lock().unwrap()).into_owned()
    }
}
