use std::process::Command;

use proptest::prelude::*;
use tempter_of_the_bone::Case;
use tempter_of_the_bone::search::{Event, Order, Rule, Rules, Search, program};
use tempter_of_the_bone::text::{read_cases, write_cases};

use crate::oracle;
use crate::samples::{any_maze, every_maze, file, seeded};

pub fn every_set_of_rules() -> impl Iterator<Item = Rules> {
    (0..64).map(|bits| {
        Rule::ALL.iter().copied().filter(|&rule| bits >> rule as u32 & 1 == 1).collect()
    })
}

pub fn any_search() -> impl Strategy<Value = (Case, Rules, Order)> {
    let order = Just(b"durl".to_vec()).prop_shuffle();
    (any_maze(4), 0..14u32, 0..64usize, order).prop_map(|(maze, t, rules, order)| {
        let order = String::from_utf8(order).unwrap().parse().unwrap();
        (Case { maze, t }, every_set_of_rules().nth(rules).unwrap(), order)
    })
}

fn finished(case: &Case, rules: Rules, order: Order) -> Search {
    let mut search = Search::new(case, rules, order);
    search.run(u64::MAX);
    search
}

/// Runs to the first cut, and compares the evidence, drawn as `*`.
#[track_caller]
fn check_cut(rule: Rule, case: &str, figures: &str, picture: &str) {
    let case: Case = case.parse().unwrap();
    let mut search = Search::new(&case, Rules::NONE.with(rule), Order::default());
    while search.step() != Event::Cut(rule) {
        assert_eq!(search.answer(), None, "the rule never cut");
    }
    let evidence = search.evidence().unwrap();
    let mut rows = vec![vec!['.'; case.maze.columns()]; case.maze.rows()];
    evidence.cells.iter().for_each(|cell| rows[cell.row][cell.column] = '*');
    assert_eq!(rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/"), picture);
    assert_eq!(serde_json::to_value(&evidence).unwrap()["figures"].to_string(), figures);
}

#[test]
fn each_cut_carries_its_evidence() {
    check_cut(Rule::Parity, "2 3 4 S../..D", r#"{"distance":3}"#, "..*/.*.");
    check_cut(Rule::Distance, "2 3 2 S../..D", r#"{"distance":3}"#, ".**/**.");
    check_cut(Rule::Door, "2 2 3 S./D.", "{}", "../*.");
    check_cut(Rule::Room, "2 3 5 S.X/..D", r#"{"tiles":4}"#, ".*./***");
    check_cut(Rule::Reach, "2 3 3 SX./.XD", r#"{"steps":null,"tiles":1}"#, ".../*..");
    check_cut(Rule::Reach, "1 4 3 SD..", r#"{"steps":1,"tiles":1}"#, ".*..");
    check_cut(Rule::Colours, "2 3 5 XSX/D..", r#"{"dark":false,"needed":3,"tiles":1}"#, ".../.*.");
}

#[test]
fn the_classic_search_makes_the_recorded_calls() {
    // The whole of `hard` takes a quarter of a minute; its start is the same kind of case.
    for (name, most) in [("mixed", 2000), ("hard", 30)] {
        let cases = read_cases(&file(&format!("judge/{name}.in"))).unwrap();
        let calls = file(&format!("judge/{name}.classic-calls"));
        let answers = file(&format!("judge/{name}.out"));
        for ((case, calls), answer) in
            cases.iter().zip(calls.lines()).zip(answers.lines()).take(most)
        {
            let search = finished(case, Rules::CLASSIC, Order::default());
            assert_eq!(search.calls().to_string(), calls, "{case}");
            assert_eq!(search.answer(), Some(answer == "YES"), "{case}");
        }
    }
}

#[test]
fn no_set_of_rules_changes_an_answer_on_any_tiny_maze() {
    for maze in every_maze(2, 3).chain(every_maze(4, 1)) {
        let times = oracle::times(&maze);
        for (t, rules) in (0..7).flat_map(|t| every_set_of_rules().map(move |rules| (t, rules))) {
            let case = Case { maze: maze.clone(), t };
            let answer = finished(&case, rules, Order::default()).answer();
            assert_eq!(answer, Some(times.contains(&t)), "{rules:?}\n{case}");
        }
    }
}

#[test]
fn the_copied_program_makes_the_same_calls() {
    let mut cases = read_cases(&file("judge/mixed.in")).unwrap();
    cases.truncate(400);
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (source, binary) = (folder.join("copied.cpp"), folder.join("copied"));
    for (rules, order) in
        [("classic", "durl"), ("all", "lrud"), ("colours", "urdl"), ("distance,room,reach", "rdlu")]
    {
        let (rules, order) = (rules.parse().unwrap(), order.parse().unwrap());
        std::fs::write(&source, program(rules, order)).unwrap();
        let mut compiler = Command::new("c++");
        compiler.args(["-std=c++11", "-O1", "-Wall", "-Werror", "-DSHOW_CALLS", "-o"]);
        assert!(compiler.args([&binary, &source]).status().unwrap().success());

        let expected = cases.iter().map(|case| {
            let search = finished(case, rules, order);
            let answer = if search.answer().unwrap() { "YES" } else { "NO" };
            format!("{answer}\n{} calls\n", search.calls())
        });
        let mut copied = assert_cmd::Command::new(&binary);
        copied.write_stdin(write_cases(&cases)).assert().stdout(expected.collect::<String>());
    }
}

#[test]
fn rules_and_orders_are_read_strictly() {
    assert_eq!("door, Parity".parse(), Ok(Rules::CLASSIC.with(Rule::Door)));
    assert!("parity,speed".parse::<Rules>().unwrap_err().to_string().contains("'speed'"));
    for order in ["", "dur", "ddrl", "durll", "下上"] {
        assert!(order.parse::<Order>().is_err(), "{order}");
    }
}

#[test]
fn the_largest_t_overflows_nothing() {
    for rules in every_set_of_rules() {
        let case = "2 2 4294967295 SD/..".parse().unwrap();
        assert_eq!(finished(&case, rules, Order::default()).answer(), Some(false));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_set_of_rules_changes_an_answer(maze in any_maze(5), t in 0..20u32) {
        let works = oracle::times(&maze).contains(&t);
        let case = Case { maze, t };
        for rules in every_set_of_rules() {
            let search = finished(&case, rules, Order::default());
            prop_assert_eq!(search.answer(), Some(works));
            let trail = search.trail();
            prop_assert_eq!(case.maze.is_path(&trail) && trail.len() == t as usize + 1, works);
        }
    }
}
