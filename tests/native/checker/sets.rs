//! The test sets keep to the judge's limits, and cost what they are meant to. Calls stand in for
//! time, of which C++ makes some 50 million a second.

use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::{crowded_set, long_set, random_set, slow_set, test_set};
use tempter_of_the_bone::search::{Order, Rule, Rules, Search};

fn calls(case: &Case, rules: Rules) -> u64 {
    let mut search = Search::new(case, rules, Order::default());
    search.run(u64::MAX);
    search.calls()
}

#[test]
fn every_case_keeps_to_the_limits_of_the_judge() {
    for seed in 0..4 {
        let slow = Rule::ALL.iter().flat_map(|&rule| slow_set(rule, seed, 2));
        for Case { maze, t } in slow.chain(test_set(seed)).chain(long_set(seed)) {
            assert!((2..=6).contains(&maze.rows()) && (2..=6).contains(&maze.columns()), "{maze}");
            assert!((1..=49).contains(&t), "{t}");
        }
    }
}

#[test]
fn no_run_is_slow_for_the_classic_search() {
    let total = |cases: &[Case]| cases.iter().map(|case| calls(case, Rules::CLASSIC)).sum::<u64>();
    let pasted = total(&test_set(1010));
    assert!(pasted < 8_000_000, "{pasted}");
    for seed in 0..8 {
        let slow = Rule::ALL.iter().map(|&rule| slow_set(rule, seed, 1));
        for cases in slow.chain([crowded_set(seed, 1200), random_set(seed, 250)]) {
            assert!(total(&cases) < 1_000_000);
        }
    }
}

#[test]
fn no_timed_run_is_slow_for_a_search_that_goes_on_past_second_t() {
    for seed in 0..8 {
        let endless = random_set(seed, 250).into_iter().map(|case| Case { t: 49, ..case });
        let total: u64 = endless.map(|case| calls(&case, Rules::NONE)).sum();
        assert!(total < 2_000_000, "{total}");
    }
}

#[test]
fn each_slow_case_needs_its_rule() {
    let mut before = Rules::NONE;
    for &rule in Rule::ALL {
        for case in slow_set(rule, 0, 2) {
            assert!(calls(&case, before.with(rule)) <= 2, "{case}");
            let least = if rule == Rule::Parity { 10_000_000 } else { 1000 };
            assert!(calls(&case, before) > least, "{case}");
        }
        before = before.with(rule);
    }
}
