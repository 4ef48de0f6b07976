//! The classic search beside the same search in recursive C++, in calls a second.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tempter_of_the_bone::search::{Order, Rules, Search};

const OPEN_SIX: &str = "6 6 48 S...../....../....../....../....../.....D";
const ROUNDS: usize = 5;

fn main() {
    let peer = Path::new(env!("CARGO_TARGET_TMPDIR")).join("classic");
    let compiler =
        Command::new("c++").args(["-O2", "benches/peers/classic.cpp", "-o"]).arg(&peer).status();
    assert!(compiler.expect("c++ runs").success());

    println!("\n## The classic search: open 6×6, T = 48, best of {ROUNDS}\n");
    println!("| Program | Calls | Seconds | Million calls a second |\n|---|--:|--:|--:|");
    report("Recursive C++, `-O2`", || in_cpp(&peer));
    report("`Search`, native", in_rust);
}

fn report(name: &str, run: impl Fn() -> (u64, f64)) {
    let (calls, seconds) = (0..ROUNDS).map(|_| run()).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
    println!("| {name} | {calls} | {seconds:.3} | {:.0} |", calls as f64 / seconds / 1e6);
}

fn in_rust() -> (u64, f64) {
    let mut search = Search::new(&OPEN_SIX.parse().unwrap(), Rules::CLASSIC, Order::default());
    let began = Instant::now();
    search.run(u64::MAX);
    (search.calls(), began.elapsed().as_secs_f64())
}

fn in_cpp(peer: &Path) -> (u64, f64) {
    let output = Command::new(peer).args(["6", "48"]).output().unwrap().stdout;
    let output = String::from_utf8(output).unwrap();
    let (calls, seconds) = output.trim().split_once(' ').unwrap();
    (calls.parse().unwrap(), seconds.parse().unwrap())
}
