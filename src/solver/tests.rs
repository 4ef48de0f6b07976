//! Each method on its own: against brute force on small mazes, and against another on larger ones.

#[path = "../../tests/native/solver/families.rs"]
pub(super) mod families;
#[path = "../../tests/native/oracle.rs"]
mod oracle;
#[allow(dead_code)]
#[path = "../../tests/native/samples.rs"]
pub(super) mod samples;

use std::cell::Cell;
use std::rc::Rc;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::coroutine::Coroutine;
use super::ledger::Ledger;
use super::path_check::PathCheck;
use super::portfolio::{Method, Portfolio};
use super::route::Route;
use super::survey::Survey;
use super::{Budget, Reason, Times, bitboard};
use crate::maze::{Dice, Maze};
use families::{Family, Pattern};
use samples::{any_maze, every_maze, seeded};

pub(super) fn run_alone(method: Method, maze: &Maze, pauses: u32) -> Times {
    run_together(&[method], maze, pauses)
}

/// What these methods prove within so many pauses. It checks a path for each T that works.
fn run_together(methods: &[Method], maze: &Maze, pauses: u32) -> Times {
    let Ok(survey) = Survey::new(maze) else { return Times::default() };
    let (mut portfolio, left) =
        (Portfolio::new(&Rc::new(maze.clone()), &survey, methods), Cell::new(pauses));
    let is_enough = |_: &_| left.replace(left.get().saturating_sub(1)) == 0;
    portfolio.work(Budget::seconds(f64::INFINITY).start(), None, &is_enough);
    let (ledger, grid) = (portfolio.ledger.borrow(), &survey.usable);
    let times = ledger.times();
    for &t in &times.yes {
        let path = grid.cells(ledger.path(t).unwrap().follow(grid, grid.start));
        assert!(maze.is_path(&path) && path.len() == t as usize + 1, "T = {t}\n{maze}");
    }
    times
}

/// Whether nothing that was proven is wrong.
fn agrees(times: &Times, truth: &[u32]) -> bool {
    times.yes.iter().all(|t| truth.contains(t))
        && truth.iter().all(|t| times.yes.contains(t) || times.unknown.contains(t))
}

fn check_methods(maze: &Maze, truth: &[u32]) {
    let frontier = run_alone(Method::FRONTIER, maze, u32::MAX);
    assert_eq!((&frontier.yes[..], &frontier.unknown[..]), (truth, &[][..]), "{maze}");
    let two_factor = run_alone(Method::TWO_FACTOR, maze, u32::MAX);
    assert_eq!(two_factor.yes.last(), truth.last(), "{maze}");
    assert!(two_factor.unknown.last() <= truth.last() && agrees(&two_factor, truth), "{maze}");
    for (method, pauses) in [(Method::LOCAL_SEARCH, 50), (Method::WALKS, 1000)] {
        assert!(agrees(&run_alone(method, maze, pauses), truth), "{maze}");
    }
    assert!(bitboard_times(maze).iter().all(|t| truth.contains(t)), "{maze}");
}

/// The T for which the bitboard search finds a path. It checks each.
fn bitboard_times(maze: &Maze) -> Vec<u32> {
    let Ok(Survey { usable: grid, .. }) = Survey::new(maze) else { return Vec::new() };
    let has_path = |&t: &u32| {
        let path = bitboard::find_path(&grid, t).map(|tiles| grid.cells(tiles));
        assert!(path.iter().all(|path| maze.is_path(path) && path.len() == t as usize + 1));
        path.is_some()
    };
    (0..64).filter(has_path).collect()
}

/// These take milliseconds even on a small maze, so they get fewer mazes.
fn check_heavy_methods(maze: &Maze, truth: &[u32]) {
    for (method, pauses) in
        [(Method::WINDOWS, 200), (Method::BEAM, 2000), (Method::BACKTRACKING, 100)]
    {
        assert!(agrees(&run_alone(method, maze, pauses), truth), "{maze}");
    }
}

/// Mazes of every pattern, as large as brute force allows, with the T that work.
pub(super) fn small_patterns() -> &'static [(Maze, Vec<u32>)] {
    static MAZES: LazyLock<Vec<(Maze, Vec<u32>)>> = LazyLock::new(|| {
        let mazes = Pattern::ALL.into_iter().flat_map(|pattern| {
            let size = match pattern {
                Pattern::Lattice | Pattern::Bricks => [9, 10],
                Pattern::Dashes | Pattern::Letters => [7, 8],
                Pattern::Slant | Pattern::Diagonals | Pattern::Rooms => [6, 7],
            };
            (0..60).map(move |seed| Family::Regular(pattern).oblong(size, seed))
        });
        mazes.map(|maze| (maze.clone(), oracle::times(&maze))).collect()
    });
    &MAZES
}

#[test]
fn the_methods_agree_with_brute_force_on_small_patterns() {
    for (maze, truth) in small_patterns() {
        check_methods(maze, truth);
        check_heavy_methods(maze, truth);
    }
}

#[test]
fn each_argument_for_a_no_rules_out_times_that_the_survey_allows() {
    for method in [Method::WALKS, Method::BEAM, Method::BACKTRACKING] {
        let rules_out = |(maze, truth): &&(Maze, Vec<u32>)| {
            let (before, after) = (run_alone(method, maze, 0), run_alone(method, maze, 2000));
            assert!(agrees(&after, truth), "{maze}");
            after.yes.len() + after.unknown.len() < before.yes.len() + before.unknown.len()
        };
        assert!(small_patterns().iter().filter(rules_out).count() > 30);
    }
}

#[test]
fn the_path_check_takes_a_route_just_if_it_holds_a_path() {
    let mut dice = Dice::new(0);
    for (maze, truth) in small_patterns() {
        let grid = Survey::new(maze).unwrap().usable;
        let (mut solver, mut path_check) = (super::Solver::new(maze), PathCheck::new(&grid));
        let tiles: Vec<_> = grid.tiles().collect();
        for &t in truth {
            let super::Verdict::Yes(cells) = solver.solve(t, Budget::seconds(f64::INFINITY)) else {
                panic!("T = {t}\n{maze}")
            };
            let path: Vec<_> = cells.iter().map(|&cell| grid.tile(cell)).collect();
            let mut route = Route::along(&grid, &path);
            assert_eq!(path_check.length(&grid, &route), Some(t), "{maze}");
            // One edge more or less breaks the path or forks it, if it touches the path at all.
            let edge = grid.edges_around(tiles[dice.below(tiles.len())])[dice.below(4)];
            route.flip(edge);
            let is_spoilt = grid.ends_of(edge).iter().any(|tile| path.contains(tile));
            assert_eq!(path_check.length(&grid, &route), Some(t).filter(|_| !is_spoilt), "{maze}");
        }
    }
}

#[test]
fn the_methods_agree_with_brute_force_on_every_tiny_maze() {
    every_maze(3, 3).for_each(|maze| check_methods(&maze, &oracle::times(&maze)));
}

#[test]
fn the_methods_agree_with_each_other_on_middling_mazes() {
    for (family, side) in [
        (Family::Scatter(5), 8),
        (Family::Scatter(15), 11),
        (Family::Scatter(25), 16),
        (Family::Scatter(35), 22),
        (Family::Corridors, 19),
        (Family::Rooms(3), 15),
        (Family::Strokes, 12),
        (Family::Scribbles, 10),
        (Family::Blocks, 10),
        (Family::Rings(1), 15),
        (Family::Comb(2), 16),
        (Family::Pillars(2), 13),
    ]
    .into_iter()
    .chain(Pattern::ALL.map(|pattern| (Family::Regular(pattern), 11)))
    {
        for maze in (0..20).map(|seed| family.maze(side, seed)) {
            let truth = run_alone(Method::FRONTIER, &maze, u32::MAX).yes;
            check_methods(&maze, &truth);
            check_heavy_methods(&maze, &truth);
        }
    }
}

#[test]
fn local_search_alone_finds_the_bulk_of_the_times() {
    let maze = Family::Scatter(20).maze(32, 0);
    let truth = super::times(&maze, Budget::seconds(f64::INFINITY)).yes;
    assert!(10 * run_alone(Method::LOCAL_SEARCH, &maze, 2000).yes.len() > 9 * truth.len());
}

#[test]
fn local_search_comes_back_for_times_that_it_overshot() {
    // Flips change the length by 4 in this lattice, and by 2 only where one pillar is missing.
    let is_pillar = |at: (usize, usize)| at.0 % 2 == 1 && at.1 % 2 == 1 && at != (55, 25);
    let walls = (0..63 * 63).map(|index| is_pillar((index / 63, index % 63))).collect();
    let maze = Maze::new(63, walls, crate::Cell::new(0, 0), crate::Cell::new(62, 62));
    let unknown = run_alone(Method::LOCAL_SEARCH, &maze, 40_000).unknown;
    assert!(unknown.len() < 10, "{unknown:?}");
}

#[test]
fn local_search_spreads_from_the_paths_of_other_methods() {
    for seed in [4, 5] {
        let maze = Family::Regular(Pattern::Lattice).maze(80, seed);
        let Times { yes, unknown } = run_together(&Method::ALL, &maze, 70_000);
        let gaps = unknown.iter().filter(|&t| Some(t) < yes.last()).count();
        assert!(gaps < 5, "{gaps} T stay open with seed {seed}");
    }
}

#[test]
fn local_search_fills_a_remainder_that_only_a_flaw_allows() {
    for seed in [2, 7] {
        let maze = Family::Regular(Pattern::Lattice).maze(200, seed);
        let times = run_together(&[Method::LOCAL_SEARCH, Method::WALKS], &maze, 30_000);
        let gaps = times.unknown.iter().filter(|&&t| t < 10_000).count();
        assert!(gaps < 10, "{gaps} T stay open with seed {seed}");
    }
}

#[test]
fn the_bitboard_search_finds_nearly_every_time_of_a_maze_that_fits() {
    let (mut found, mut all) = (0, 0);
    for size in [[6, 6], [7, 7], [3, 19]] {
        for maze in (0..30).map(|seed| Family::Scatter(20).oblong(size, seed)) {
            (found, all) = (found + bitboard_times(&maze).len(), all + oracle::times(&maze).len());
        }
    }
    assert!(100 * found > 95 * all, "{found} of {all}");
    assert_eq!(bitboard_times(&Family::Scatter(0).oblong([8, 6], 0)), [0; 0]);
}

#[test]
fn a_time_that_the_methods_leave_open_gets_a_search_once_it_is_asked_about() {
    let in_vain = Method::new(0, 1, |job| {
        Coroutine::new(async move {
            for _ in 0..1000 {
                job.meter.spend(10_000_000).await;
            }
        })
    });
    for (maze, truth) in small_patterns().iter().step_by(10) {
        let (survey, deadline) =
            (Survey::new(maze).unwrap(), Budget::seconds(f64::INFINITY).start());
        let mut portfolio = Portfolio::new(&Rc::new(maze.clone()), &survey, &[in_vain]);
        for t in (survey.shortest()..=survey.limit()).step_by(2) {
            portfolio.work(deadline, Some(t), &|ledger| !ledger.is_open(t));
        }
        let times = portfolio.ledger.borrow().times();
        assert_eq!((&times.yes, &times.unknown[..]), (truth, &[][..]), "{maze}");
    }
}

#[test]
fn a_shortcut_does_not_keep_its_remainder_open() {
    for maze in [
        ".SD....../.XXX.XXX./.XXX.XXX./.XXX.XXX./........./.XXX.XXX./.XXX.XXX./.XXX.XXX./.........",
        "........./.XXX.XXX./.XXX.DXX./.XXX.XXX./....S..../.XXX.XXX./.XXX.XXX./.XXX.XXX./.........",
    ] {
        let maze = maze.parse().unwrap();
        let (truth, times) = (oracle::times(&maze), run_alone(Method::WALKS, &maze, u32::MAX));
        let is_like_shortcut = |t: &&u32| *t % 8 == truth[0] % 8;
        assert_eq!(truth.iter().filter(is_like_shortcut).count(), 1);
        assert!(agrees(&times, &truth) && !times.unknown.iter().any(|t| is_like_shortcut(&t)));
    }
}

#[test]
fn a_missing_time_is_too_long_once_none_above_it_is_open() {
    let survey = Survey::new(&"S.../..../..../...D".parse().unwrap()).unwrap();
    let mut ledger = Ledger::new(&survey);
    ledger.rule_out(12);
    assert_eq!(ledger.reason(12), Some(Reason::Exhausted { t: 12 }));
    ledger.rule_out(14);
    assert_eq!(ledger.reason(12), Some(Reason::TooLong { t: 12, limit: 10 }));
    assert!(!ledger.is_final(14));
    ledger.cap(12);
    assert_eq!(ledger.reason(14), Some(Reason::TooLong { t: 14, limit: 10 }));
    assert!(ledger.is_final(14));
}

#[test]
fn a_limit_of_the_wrong_parity_rules_out_all_above_it() {
    let survey = Survey::new(&"S.../..../..../...D".parse().unwrap()).unwrap();
    let mut ledger = Ledger::new(&survey);
    ledger.cap(11);
    assert_eq!(ledger.times().unknown, [8, 10]);
    assert_eq!(ledger.reason(12), Some(Reason::TooLong { t: 12, limit: 10 }));
}

#[test]
fn backtracking_alone_decides_every_time_of_a_small_maze() {
    for (maze, truth) in small_patterns().iter().step_by(10) {
        let times = run_alone(Method::BACKTRACKING, maze, u32::MAX);
        assert_eq!((&times.yes, &times.unknown[..]), (truth, &[][..]), "{maze}");
    }
}

/// Corridors at this pitch, with some tiles turned over, and the start and the door anywhere.
fn any_lattice() -> impl Strategy<Value = Maze> {
    (2..5usize, 2..5usize, 2..6usize).prop_flat_map(|(pitch, down, across)| {
        let (rows, columns) = (pitch * down + 1, pitch * across + 1);
        let is_wall = move |index: usize| {
            !(index / columns).is_multiple_of(pitch) && !(index % columns).is_multiple_of(pitch)
        };
        let open: Vec<usize> = (0..rows * columns).filter(|&index| !is_wall(index)).collect();
        let turned = prop::collection::vec(0..rows * columns, 0..5);
        (prop::sample::subsequence(open, 2), turned).prop_map(move |(ends, turned)| {
            let walls = (0..rows * columns).map(|index| is_wall(index) != turned.contains(&index));
            let cell = |index| crate::Cell::new(index / columns, index % columns);
            Maze::new(columns, walls.collect(), cell(ends[0]), cell(ends[1]))
        })
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_methods_agree_with_brute_force(maze in any_maze(6)) {
        check_methods(&maze, &oracle::times(&maze));
    }

    #[test]
    fn the_methods_agree_with_each_other_on_lattices(maze in any_lattice()) {
        check_methods(&maze, &run_alone(Method::FRONTIER, &maze, u32::MAX).yes);
    }

    #[test]
    fn dead_ends_are_just_the_tiles_that_no_path_uses(maze in any_maze(5)) {
        let Ok(survey) = Survey::new(&maze) else { return Ok(()) };
        let (usable, paths) = (survey.usable.cells(survey.usable.tiles()), oracle::counts(&maze));
        for cell in maze.open_cells().filter(|&cell| cell != maze.start() && cell != maze.door()) {
            let walls = maze.cells().map(|other| other == cell || !maze.is_open(other)).collect();
            let walled = Maze::new(maze.columns(), walls, maze.start(), maze.door());
            prop_assert_eq!(usable.contains(&cell), oracle::counts(&walled) != paths);
        }
    }
}
