//! Test inputs. They keep to the judge's limits, and one seed gives one input everywhere.

mod crowded;
mod drawn;
mod layout;
mod mutation;
mod random;
mod series;

use super::symmetry::SYMMETRIES;
use crate::maze::{Case, Dice};
use crate::search::Rule;
pub use crowded::crowded_set;
pub(super) use mutation::Mutation;
pub(super) use random::escapes;
pub(super) use series::Series;

const RANDOM_CASES: usize = 72;
/// Together they take some seconds in C++ without parity: long enough to notice, and to wait for.
const PARITY_TRAPS: usize = 12;
/// An output that merely lacks its last lines must not look stuck at a trap.
const CASES_AFTER_TRAPS: usize = 6;
/// Every leftover must get the chance to show several times.
const NEIGHBOUR_ROUNDS: usize = 3;
/// The cases in each of those rounds.
pub(super) const ROUND: usize = drawn::NEIGHBOURS.len();

/// With the others they make over a thousand, and an echo of them all still fits in a console.
const CROWDED_CASES: usize = 640;

/// Over a thousand cases that tell all the known mistakes apart, and catch many rare ones.
///
/// The classic search takes a tenth of a second in C++, and some seconds in Python.
/// A search without parity sticks near the end, after it has shown its other mistakes.
pub fn test_set(seed: u64) -> Vec<Case> {
    let mut quick = quick_set(seed);
    let last = quick.split_off(quick.len() - CASES_AFTER_TRAPS);
    // An answer that changes with the cases before it shows that something is left over.
    let again = quick[NEIGHBOUR_ROUNDS * ROUND..].iter().rev().cloned().collect();
    let crowded = crowded_set(seed, CROWDED_CASES);
    let traps = slow_set(Rule::Parity, seed, PARITY_TRAPS);
    [quick, again, crowded, long_set(seed), series::deep_sample(seed), traps, last].concat()
}

/// The test set, thinned out or filled up with random cases to this many.
pub fn sized_set(seed: u64, count: usize) -> Vec<Case> {
    let mut cases = test_set(seed);
    let mut dice = Dice::new(!seed);
    while cases.len() > count {
        cases.remove(dice.below(cases.len()));
    }
    cases.extend(random_set(seed, count - cases.len()));
    cases
}

/// Random cases that are quick for any search, and that differ from those of the test set.
pub fn random_set(seed: u64, count: usize) -> Vec<Case> {
    Series::Random.cases(seed).take(count).collect()
}

/// Drawn cases that cost a search too much for the quick set. The first has a long path.
pub fn long_set(seed: u64) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    drawn::LONG.map(|drawing| drawn_case(drawing, dice.below(SYMMETRIES))).into()
}

/// This many cases that are slow for a search that has only the rules before this one.
/// There are none if the rule has no drawing.
pub fn slow_set(rule: Rule, seed: u64, count: usize) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    let drawings = rule.slow_without().iter().cycle().take(count);
    drawings.map(|drawing| drawn_case(drawing, dice.below(SYMMETRIES))).collect()
}

/// The test set up to its first repeats.
pub fn quick_set(seed: u64) -> Vec<Case> {
    let mut dice = Dice::new(seed);
    let mut cases = Vec::new();
    for _ in 0..NEIGHBOUR_ROUNDS {
        cases.extend(drawn::NEIGHBOURS.map(|drawing| drawn_case(drawing, 0)));
    }
    for (in_one_symmetry, in_every_symmetry) in [
        (&drawn::SMALL[..], &drawn::IN_EVERY_SYMMETRY[..]),
        (&[], &drawn::FULL_SIZE),
        (&drawn::LARGEST, &[]),
    ] {
        cases.extend(
            in_one_symmetry.iter().map(|drawing| drawn_case(drawing, dice.below(SYMMETRIES))),
        );
        for drawing in in_every_symmetry {
            cases.extend((0..SYMMETRIES).map(|symmetry| drawn_case(drawing, symmetry)));
        }
    }
    cases.resize_with(cases.len() + RANDOM_CASES, || random::case(&mut dice));
    cases
}

fn drawn_case(drawing: &str, symmetry: usize) -> Case {
    let Ok(Case { maze, t }) = drawing.parse() else { unreachable!() };
    Case { maze: maze.transformed(symmetry), t }
}
