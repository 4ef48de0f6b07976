use tempter_of_the_bone::solver::{Budget, solve};
use tempter_of_the_bone::text::read_cases;

use crate::samples::file;

#[test]
fn the_judge_cases_get_their_answers() {
    let cases = read_cases(&file("judge/mixed.in")).unwrap();
    let answers: Vec<_> =
        cases.iter().map(|case| solve(case, Budget::default()).answer()).collect();
    assert_eq!(answers, file("judge/mixed.out").lines().collect::<Vec<_>>());
}
