use std::collections::BTreeMap;

use num_bigint::BigUint;
use proptest::prelude::*;
use serde_json::json;
use tempter_of_the_bone::Maze;
use tempter_of_the_bone::solver::{Count, GaveUp, count};
use tempter_of_the_bone::text::read_cases;

use super::families::Family;
use super::{all_times, open_square, unlimited};
use crate::oracle;
use crate::samples::{any_maze, file, seeded};

fn counts(maze: &Maze) -> BTreeMap<u32, BigUint> {
    count(maze, unlimited())
        .unwrap()
        .counts
        .into_iter()
        .map(|count| (count.t, count.paths))
        .collect()
}

#[test]
fn the_judge_cases_get_their_counts() {
    for name in ["mixed", "hard"] {
        let cases = read_cases(&file(&format!("judge/{name}.in"))).unwrap();
        let expected = file(&format!("judge/{name}.counts"));
        assert_eq!(cases.len(), expected.lines().count());
        for (case, line) in cases.iter().zip(expected.lines()) {
            let found: Vec<_> =
                counts(&case.maze).iter().map(|(t, paths)| format!("{t}:{paths}")).collect();
            assert_eq!(found.join(" "), line, "{}", case.maze);
        }
    }
}

#[test]
fn corner_to_corner_totals_match_oeis_a007764() {
    let totals: [u128; 9] = [
        2,
        12,
        184,
        8512,
        1262816,
        575780564,
        789360053252,
        3266598486981642,
        41044208702632496804,
    ];
    for (side, total) in (2..).zip(totals) {
        assert_eq!(counts(&open_square(side, side - 1)).values().sum::<BigUint>(), total.into());
    }
}

#[test]
fn counts_by_length_match_oeis_a333520() {
    let paths: [u32; 13] = [
        252, 1200, 3904, 10560, 25828, 58712, 121868, 217436, 300380, 280776, 170384, 61336, 10180,
    ];
    assert_eq!(
        counts(&open_square(6, 5)),
        (10..).step_by(2).zip(paths.map(BigUint::from)).collect()
    );
}

#[test]
fn paths_through_every_cell_match_oeis_a000532() {
    for (side, paths) in (2..).zip([1u32, 2, 8, 86, 1770, 88418, 8934966]) {
        assert_eq!(counts(&open_square(side, 0))[&((side * side) as u32 - 1)], paths.into());
    }
}

#[test]
fn counts_on_a_long_ladder_are_binomial() {
    // A path from end to end of the top row takes an even number of the 256 rungs.
    let maze = format!("S{}D/{}", ".".repeat(254), ".".repeat(256)).parse().unwrap();
    let (mut expected, mut ways) = (BTreeMap::new(), BigUint::from(1u8));
    for rungs in 0..=256u32 {
        if rungs % 2 == 0 {
            expected.insert(255 + rungs, ways.clone());
        }
        ways = ways * (256 - rungs) / (rungs + 1);
    }
    assert_eq!(counts(&maze), expected);
}

#[test]
fn the_times_with_paths_are_the_times_that_work() {
    for (family, side) in
        [(Family::Scatter(30), 24), (Family::Corridors, 63), (Family::Rooms(3), 15)]
    {
        for maze in (0..4).map(|seed| family.maze(side, seed)) {
            assert_eq!(Vec::from_iter(counts(&maze).into_keys()), all_times(&maze), "{maze}");
        }
    }
}

#[test]
fn a_wide_maze_is_refused() {
    assert_eq!(count(&open_square(64, 63), unlimited()), Err(GaveUp::TooWide));
}

#[test]
fn counts_serialise_as_decimal_strings() {
    let power = |base: u8, exponent| BigUint::from(base).pow(exponent);
    for paths in
        (0..99).flat_map(|n| [power(10, n), power(10, n) - 1u8, power(2, 8 * n), power(7, n)])
    {
        assert_eq!(json!(Count { t: 1, paths: paths.clone() })["paths"], paths.to_string());
    }
    let counts = count(&open_square(2, 1), unlimited()).unwrap();
    assert_eq!(json!(counts), json!({ "counts": [{ "t": 2, "paths": "2" }] }));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn counts_agree_with_brute_force(maze in any_maze(6)) {
        let expected = oracle::counts(&maze).into_iter().map(|(t, paths)| (t, paths.into()));
        prop_assert_eq!(counts(&maze), expected.collect::<BTreeMap<_, _>>());
    }
}
