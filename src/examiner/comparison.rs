//! Counts a program's calls beside ours, on the same mazes.

use super::finding::Comparison;
use super::judging::judged_cases;
use super::subject::{Executable, Limits};
use crate::checker::answers_in;
use crate::checker::stress::JUDGE_SECONDS;
use crate::search::{Order, Rules, Search};
use crate::text::write_cases;

const MAZES: usize = 200;

/// `search` is the name of its recursive function. Nothing, unless it answers each maze rightly.
pub fn compare(program: &impl Executable, search: &str) -> Option<Comparison> {
    let cases = judged_cases(MAZES);
    let run = program.run(&write_cases(&cases), Limits::seconds(JUDGE_SECONDS));
    let calls = *run.calls.get(search).filter(|_| run.stop.is_none())?;
    let ours = |rules| -> (Vec<bool>, Vec<f64>) {
        let results = cases.iter().map(|case| {
            let mut search = Search::new(case, rules, Order::default());
            search.run(u64::MAX);
            (search.answer() == Some(true), search.calls() as f64)
        });
        results.unzip()
    };
    let (answers, best_calls) = ours(Rules::ALL);
    (answers_in(&run.output) == answers).then(|| Comparison {
        mazes: MAZES,
        calls,
        classic_calls: ours(Rules::CLASSIC).1.iter().sum(),
        best_calls: best_calls.iter().sum(),
    })
}
