//! Builds a source file with the tools on this machine, in a folder of its own.
//!
//! The program also runs there, so that a `freopen` finds none of the person's files to overwrite.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use serde::Serialize;
use tempfile::TempDir;
use tempter_of_the_bone::checker::stress::{Ending, Run};

use super::crash::lines_in;
use super::excerpt::excerpt;
use super::process::{self, Exit};
use super::{java, tools};
use crate::exit::Abort;

const TOOL_SECONDS: f64 = 300.0;
/// A local without a first value gets a wild one. GCC has it from version 12 on, and Clang from 8.
const WILD_LOCALS: &str = "-ftrivial-auto-var-init=pattern";
/// They need no library, so MinGW has them too. Indexes are left alone, as right programs too read
/// just past an array.
const TRAPS: [&str; 3] =
    ["-O1", "-fsanitize=shift-exponent,return", "-fsanitize-undefined-trap-on-error"];

/// The program, or the run of the compiler that has refused it.
type Compiled = Result<PathBuf, Run<Exit>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
}

/// What it took to build a source that the compiler refuses as it stands.
#[derive(Serialize)]
pub struct Fallback {
    /// An older standard, or else `-fpermissive`.
    pub option: &'static str,
    /// The first error without it.
    pub error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
}

pub struct Built {
    pub language: Language,
    /// The name of the copy that is built, as messages give it.
    pub name: String,
    pub text: String,
    pub fallback: Option<Fallback>,
    /// The compiler, or the interpreter.
    tool: String,
    /// Where the original lies, with whatever it includes.
    home: PathBuf,
    folder: TempDir,
    /// The program and its arguments.
    words: Vec<OsString>,
}

impl Language {
    pub fn of(path: &Path) -> Result<Self, Abort> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("c") => Ok(Self::C),
            Some("cpp" | "cc" | "cxx") => Ok(Self::Cpp),
            Some("py") => Ok(Self::Python),
            Some("java") => Ok(Self::Java),
            _ => Err(Abort::with_help(
                format!("{} is no .c, .cpp, .py or .java file", path.display()),
                &format!(
                    "a program that is ready to run comes after `--`, as in `tempter stress -- {}`",
                    path.display()
                ),
            )),
        }
    }

    /// Recent compilers refuse habits that the judge's older ones only warn of. GCC is told so by
    /// `-fpermissive`, and Clang by the rest.
    fn lenience(self) -> &'static [&'static str] {
        if self != Self::C {
            return &["-fpermissive", "-Wno-narrowing"];
        }
        &[
            "-fpermissive",
            "-Wno-implicit-function-declaration",
            "-Wno-implicit-int",
            "-Wno-int-conversion",
            "-Wno-incompatible-pointer-types",
            "-Wno-return-type",
        ]
    }

    /// What to try, beside that, if the compiler refuses a source. A judge's older standard still has
    /// `gets`, and leaves names such as `size`, `next` and `bool` free.
    fn fallbacks(self) -> &'static [&'static str] {
        if self == Self::C {
            &["-fpermissive", "-std=gnu99"]
        } else {
            &["-fpermissive", "-std=gnu++11", "-std=gnu++98"]
        }
    }
}

impl Built {
    pub fn new(path: &Path) -> Result<Self, Abort> {
        let language = Language::of(path)?;
        let bytes = fs::read(path)
            .map_err(|error| Abort::new(format!("cannot read {}: {error}", path.display())))?;
        let mut built = Self {
            language,
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            text: decode(&bytes, language),
            fallback: None,
            tool: tools::find(language)?,
            home: path::absolute(path)?.with_file_name(""),
            folder: TempDir::with_prefix("tempter-")?,
            words: Vec::new(),
        };
        built.words = match language {
            Language::C | Language::Cpp => vec![built.compile_leniently()?.into()],
            Language::Python => vec![built.tool.clone().into(), built.write_copy()?.into()],
            Language::Java => built.compile_java()?,
        };
        Ok(built)
    }

    /// Judges give the slower languages more time.
    pub fn time_limit(&self) -> f64 {
        match self.language {
            Language::C | Language::Cpp => 1.0,
            Language::Java => 3.0,
            Language::Python => 5.0,
        }
    }

    /// The judge's 32 MB. The other languages need much of that to start, and are given more.
    pub fn memory_limit(&self) -> Option<u64> {
        self.is_native().then_some(32 << 20)
    }

    fn is_native(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// A build of C or C++ in which undefined behaviour has no luck, as far as the compiler can see to that.
    pub fn compile_strictly(&self) -> Result<Option<PathBuf>, Abort> {
        if !self.is_native() {
            return Ok(None);
        }
        self.compile_with_wild_locals("strict", &TRAPS)
    }

    /// Or without them, if the compiler is too old.
    pub fn compile_with_wild_locals(
        &self,
        program: &str,
        flags: &[&str],
    ) -> Result<Option<PathBuf>, Abort> {
        match self.compile(program, &[flags, &[WILD_LOCALS]].concat())? {
            Ok(path) => Ok(Some(path)),
            Err(_) => Ok(self.compile(program, flags)?.ok()),
        }
    }

    pub fn command(&self) -> Command {
        let mut command = self.in_folder(self.words[0].as_ref());
        command.args(&self.words[1..]);
        command
    }

    pub fn in_folder(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("ONLINE_JUDGE", "1");
        command
    }

    /// Finds the least lenience under which C or C++ compiles, and keeps it for later builds.
    fn compile_leniently(&mut self) -> Result<PathBuf, Abort> {
        let refusal = match self.compile("program", &["-O2"])? {
            Ok(program) => return Ok(program),
            Err(run) => run,
        };
        let (error, line) = self.first_error(&refusal);
        for &option in self.language.fallbacks() {
            self.fallback = Some(Fallback { option, error: error.clone(), line });
            if let Ok(program) = self.compile("program", &["-O2"])? {
                return Ok(program);
            }
        }
        Err(self.refusal(&refusal))
    }

    /// Compiles C or C++ to a program of this name.
    fn compile(&self, program: &str, flags: &[&str]) -> Result<Compiled, Abort> {
        let program = format!("{program}{}", std::env::consts::EXE_SUFFIX);
        let mut command = self.in_folder(self.tool.as_ref());
        command.args(["-DONLINE_JUDGE", "-w", "-o", &program]).args(flags);
        if let Some(fallback) = &self.fallback {
            command.args(self.language.lenience()).arg(fallback.option);
        }
        command.arg("-iquote").arg(&self.home);
        command.args(["-x", if self.language == Language::C { "c" } else { "c++" }]);
        command.arg(self.write_copy()?).arg("-lm");
        let run = run_tool(command)?;
        Ok(if run.ending == Ending::Exited {
            Ok(self.folder.path().join(program))
        } else {
            Err(run)
        })
    }

    /// Java wants the file named after its public class, whatever the person has called it.
    fn compile_java(&mut self) -> Result<Vec<OsString>, Abort> {
        self.name = format!("{}.java", java::public_class(&self.text).unwrap_or("Main"));
        let mut command = self.in_folder(self.tool.as_ref());
        command.args(["-encoding", "UTF-8", "-nowarn", "-d", "."]).arg(self.write_copy()?);
        let run = run_tool(command)?;
        if run.ending != Ending::Exited {
            return Err(self.refusal(&run));
        }
        let class = java::main_class(self.folder.path(), &self.name)?
            .ok_or_else(|| Abort::new("no class has a `public static void main(String[])`"))?;
        Ok(["java", "-DONLINE_JUDGE=true", "-cp", ".", &class].map(OsString::from).into())
    }

    /// Gives a relative path, which cannot be taken for an option.
    fn write_copy(&self) -> Result<PathBuf, Abort> {
        fs::write(self.folder.path().join(&self.name), &self.text)?;
        Ok(Path::new(".").join(&self.name))
    }

    fn refusal(&self, run: &Run<Exit>) -> Abort {
        let errors = &run.detail.errors;
        let message = format!("{} does not compile:\n{}", self.name, excerpt(errors).trim_end());
        let (first_error, line) = self.first_error(run);
        Abort::Uncompiled { message, first_error, line }
    }

    fn first_error(&self, run: &Run<Exit>) -> (String, Option<usize>) {
        let mut lines = run.detail.errors.lines();
        let (place, error) = lines.find_map(|line| line.split_once("error: ")).unwrap_or_default();
        (error.into(), lines_in(place, &self.name).first().copied())
    }
}

/// What is not Unicode is taken for GBK. The copy is in UTF-8, whatever a coding line has said.
fn decode(bytes: &[u8], language: Language) -> String {
    let encoding =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::GBK };
    let text = encoding.decode(bytes).0;
    if language != Language::Python {
        return text.into_owned();
    }
    let coding = Regex::new(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+");
    coding.expect("the pattern is valid").replace(&text, "${1}utf-8").into_owned()
}

fn run_tool(command: Command) -> Result<Run<Exit>, Abort> {
    process::run(command, "", TOOL_SECONDS, &mut || Ok(()))
}
