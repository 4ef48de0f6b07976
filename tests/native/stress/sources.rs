//! `tempter stress FILE`, on files as people save them.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

use super::{PATIENT, stdout, tempter};

const CLASSIC: &str = include_str!("../../programs/right/classic.cpp");
const SHORT_ARRAY: &str = include_str!("../../programs/wrong/short_array.py");
/// `迷宫` in GBK.
const GBK: &[u8] = b"\xc3\xd4\xb9\xac";

/// Saves the text in a folder with spaces in its name, with GBK in place of `@`.
fn stress_file(options: &str, name: &str, text: &str) -> Command {
    let folder = format!("{}/my solutions 迷宫", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    let parts: Vec<_> = text.split('@').map(str::as_bytes).collect();
    fs::write(format!("{folder}/{name}"), parts.join(GBK)).unwrap();
    let mut command = tempter(&format!("stress {PATIENT} {options}"));
    command.arg(format!("{folder}/{name}"));
    command
}

fn outcome(name: &str, text: &str) -> Value {
    let output = stress_file("--json", name, text).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[track_caller]
fn assert_crashes(name: &str, text: &str, at: &str, cause: &str) {
    let found = outcome(name, text);
    let line = text.lines().position(|line| line.contains(at)).unwrap() + 1;
    assert_eq!((&found["verdict"], &found["line"]), (&"crash".into(), &line.into()), "{found}");
    assert!(found["cause"].as_str().unwrap().contains(cause), "{found}");
}

#[track_caller]
fn refuses(output: Output, cause: &str) {
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
}

#[test]
fn builds_as_a_judge_does() {
    let local = "// @\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n";
    let text = CLASSIC.replace("int main() {\n", &format!("int main() {{\n{local}"));
    assert_eq!(outcome("hdu 1010.CPP", &text)["verdict"], "passed");
}

#[test]
fn gives_the_input_as_a_file_and_reads_a_coding_line() {
    let text = "# coding: gbk\n# 时间不够 @\nimport sys\nsys.stdin.seek(0)\nprint('@')";
    let found = outcome("gbk.py", &text.replace("时间不够", ""));
    assert_eq!(found["symptom"]["text"], "迷宫", "{found}");
    let found = outcome("saved as UTF-8.py", &text.replace('@', "迷"));
    assert_eq!(found["symptom"]["text"], "迷", "{found}");
}

#[test]
fn holds_c_to_the_memory_of_the_judge() {
    let text = "volatile char a[40 << 20];\nint main() { for (int i = 0; i < sizeof a; i += 999) a[i] = 1; }";
    let found = outcome("huge.c", text);
    assert!(found["verdict"] == "crash" && found["memory"].as_u64() > Some(40 << 20), "{found}");
}

#[test]
#[cfg_attr(windows, ignore = "MinGW's GCC has no sanitizers")]
fn undefined_behaviour_does_not_pass_by_luck() {
    let shift = "int main() {\n    volatile int by = 40, bit = 1 << by;\n";
    assert_crashes("shift.cpp", &CLASSIC.replace("int main() {\n", shift), "<< by", "1ULL");
}

#[test]
#[cfg(unix)]
fn prefers_a_numbered_gcc_to_a_clang_that_goes_by_its_name() {
    use std::os::unix::fs::PermissionsExt;
    let folder = format!("{}/homebrew", env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(&folder).unwrap();
    for (tool, version) in [("g++", "Apple clang"), ("g++-9", "GCC"), ("g++-15", "GCC")] {
        let script = format!("#!/bin/sh\necho {version}; echo by {tool}. >&2; [ $1 = --version ]");
        fs::write(format!("{folder}/{tool}"), script).unwrap();
        fs::set_permissions(format!("{folder}/{tool}"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    refuses(stress_file("", "brew.cpp", "").env("PATH", folder).output().unwrap(), "by g++-15.");
}

#[test]
fn several_files_give_a_row_each() {
    let table = |options| {
        let mut command = stress_file(options, "张三.c", "int main() {\n  oops\n}");
        let wrong = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/wrong/within_t.cpp");
        let output = command.args(["notes.txt", wrong]).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        stdout(output)
    };
    let rows: Vec<Value> = table("--json").lines().map(|row| row.parse().unwrap()).collect();
    let verdicts: Vec<_> = rows.iter().map(|row| &row["verdict"]).collect();
    assert_eq!(verdicts, ["compile-error", "cannot-run", "wrong-answer"]);
    assert_eq!((&rows[0]["line"], &rows[1]["file"]), (&2.into(), &"notes.txt".into()));
    let said = table("");
    assert!(said.contains("like within-t") && said.contains("0 of 3 passed"), "{said}");
}

#[test]
fn builds_what_only_an_older_standard_allows_and_says_so() {
    let clash = "#include <iostream>\nusing namespace std;\nint next;\nint main() { return next; }";
    let found = outcome("clash.cpp", clash);
    assert_eq!(found["symptom"]["kind"], "silent");
    assert_eq!(found["fallback"]["option"], "-std=gnu++98");

    let removed = "int main() {\n  bool found = false;\n  found++;\n}";
    let said = stdout(stress_file("", "removed.cpp", removed).output().unwrap());
    assert!(said.contains("built with -std=gnu++11, as your compiler refuses line 3"), "{said}");
}

#[test]
fn a_source_given_as_an_input_is_pointed_to_stress() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/right/classic.cpp");
    refuses(tempter("solve").arg(source).output().unwrap(), "`tempter stress FILE`");
}

#[test]
#[cfg_attr(windows, ignore = "MinGW's GCC has no sanitizers")]
fn gives_the_line_and_the_cause_of_a_crash_in_c_and_cpp() {
    let no_return = CLASSIC.replace("    }\n    return false;\n", "    }\n");
    assert_crashes("no return.cpp", &no_return, "bool dfs", "without `return`");

    let no_end = "int deep(int n) {\n  volatile char pad[9] = {1};\n  return deep(n + 1) + pad[0];\n}\n\
                  int main() { return deep(0); }";
    assert_crashes("deep.c", no_end, "return deep(n", "recursion has no end");

    let far = "int scanf(const char *, ...), n, seen[8];\nint main() {\n  scanf(\"%d\", &n);\n  \
               return seen[n * 100000000];\n}";
    assert_crashes("far.c", far, "return seen", "out of bounds for type 'int");
    let said = stdout(stress_file("", "far.c", far).output().unwrap());
    assert!(said.contains("#0 0x") && said.contains("\n    return seen[n"), "{said}");
}

#[test]
fn gives_the_line_of_a_python_exception() {
    let text = format!("# coding: gbk @\n{SHORT_ARRAY}");
    assert_crashes("short array.py", &text, "if board[y][x]", "IndexError");
}

#[test]
fn finds_the_class_of_a_java_file_of_any_name() {
    let main = "public static void main(String[] a) {\n  int x = (new int[0])[1];\n}";
    for (name, text) in [
        (
            "hdu-1010.java",
            format!("// @ public class No\npackage a.b;\npublic final class P1 {{\n{main}}}"),
        ),
        (
            "Main.java",
            format!("class Maze {{ public static class Cell {{}} }}\nclass Dog {{\n{main}}}"),
        ),
    ] {
        assert_crashes(name, &text, "int x", "ArrayIndexOutOfBounds");
    }
}

#[test]
fn says_why_a_file_cannot_be_run() {
    refuses(stress_file("", "typo.cpp", "int main() {\n  oops\n}").output().unwrap(), "typo.cpp:2");
    refuses(stress_file("", "a.out", "").output().unwrap(), "after `--`");
    refuses(tempter("stress missing.py").output().unwrap(), "cannot read missing.py");
}

#[test]
#[cfg_attr(windows, ignore = "Windows finds `py` whatever PATH says")]
fn says_which_tool_to_install() {
    for (name, advice) in [("tool.c", "GCC"), ("tool.py", "Python 3"), ("tool.java", "JDK")] {
        refuses(stress_file("", name, "").env("PATH", "").output().unwrap(), advice);
    }
}
