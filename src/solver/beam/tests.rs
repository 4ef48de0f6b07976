//! What sweeps prove with beams far too small for the maze, against brute force.

use super::layout::Layout;
use super::selection::{MOST_CAPACITY, Selection};
use super::stages::{Choice, Stage, look_ahead, stages};
use super::sweep::{Sweep, Target};
use crate::maze::{Cell, Dice, Maze};
use crate::solver::coroutine::{Coroutine, Meter};
use crate::solver::cutting_planes::Relaxation;
use crate::solver::junctions::Junctions;
use crate::solver::portfolio::Method;
use crate::solver::supernodes::{contract, splice};
use crate::solver::survey::Survey;
use crate::solver::tests::families::{Family, Pattern};
use crate::solver::tests::samples::file;
use crate::solver::tests::{run_alone, small_patterns};

/// Tells how many sweeps looked ahead, how many proved something though their beam overflowed, and
/// how many paths had loops spliced in.
async fn check_sweeps(maze: &Maze, truth: &[u32], dice: &mut Dice) -> [usize; 3] {
    let (grid, meter) = (Survey::new(maze).unwrap().usable, &Meter::default());
    let (graph, longest) = (&Junctions::new(&grid), truth[truth.len() - 1]);
    let nodes = &contract(graph);
    let mut relaxation = Relaxation::new(graph, nodes);
    for _ in 0..1 + dice.below(8) {
        assert!(relaxation.tighten(meter).await >= longest, "{maze}");
    }
    let (program, mut counts) = (&relaxation.program, [0; 3]);
    let least = longest.saturating_sub(2 * dice.below(4) as u32).max(truth[0]);
    // Each target inherits the losses of one that is no longer.
    let (mut other, mut losses) = (Layout::in_bands(nodes, 40, dice, meter).await, Vec::new());
    for target in [Target::Longest(least), Target::Every(least), Target::Longest(longest)] {
        for capacity in [1, 2, 4, 8, 16, MOST_CAPACITY] {
            let mut layout = other.reversed(nodes);
            if dice.below(2) == 0 {
                layout.turn_last_rows(nodes, dice, meter).await;
            }
            let (proof_capacity, block_penalty) = (capacity << dice.below(3), dice.below(2) as f32);
            let selection = Selection { capacity, proof_capacity, block_penalty };
            let mut stages = stages(graph, nodes, &layout, program, &program.values, target);
            look_ahead(&mut stages, nodes, [&layout, &other], &losses);
            let sweep = Sweep::new(&stages, program.bound(), target, selection, meter).await;
            for (t, corridors) in &sweep.paths {
                let route = splice(&grid, graph, nodes, corridors);
                counts[2] += usize::from(route.words != graph.route(&grid, corridors).words);
                let path = grid.cells(route.follow(&grid, grid.start));
                assert!(maze.is_path(&path) && path.len() == *t as usize + 1, "{maze}");
            }
            let lowest = if matches!(target, Target::Every(_)) { least } else { longest };
            for &t in truth.iter().filter(|&&t| t >= lowest && t > sweep.unsure) {
                assert!(sweep.paths.iter().any(|path| path.0 == t), "T = {t}\n{maze}");
            }
            assert!(capacity < MOST_CAPACITY || sweep.unsure == 0, "{maze}");
            counts[0] += usize::from(stages[0].ahead > 0.1);
            counts[1] += usize::from((1..longest).contains(&sweep.unsure));
            (other, losses) = (layout, sweep.least_losses);
        }
    }
    counts
}

#[test]
fn rounding_drops_no_path_however_many_losses_add_up() {
    // A row of junctions with one way through. Single precision rounds the sum of its losses up.
    let (count, loss) = (10_000, 0.7f32);
    let stage = |place: usize| {
        let goes_on = u32::from(place < count);
        let arriving = vec![0; place.min(1)];
        let mut choices = vec![Vec::new(), Vec::new()];
        let leaving = goes_on.into();
        choices[arriving.len()].push(Choice { leaving, steps: goes_on, loss, ..Choice::default() });
        let (has_ends, opened, prices) = (place == count, [0; 2], [0.0; _]);
        Stage {
            has_ends,
            arriving,
            freed: 1,
            meeting: [0; _],
            broods: 1,
            choices,
            opened,
            prices,
            ahead: 0.0,
        }
    };
    let (stages, meter): (Vec<_>, _) = ((0..=count).map(stage).collect(), Meter::default());
    let bound = count as f64 + stages.len() as f64 * f64::from(loss);
    assert!(f64::from(stages.iter().map(|_| loss).sum::<f32>()) > bound - count as f64 + 0.1);
    let selection = Selection { capacity: 1, proof_capacity: 1, block_penalty: 0.0 };
    let sweep = Sweep::new(&stages, bound, Target::Longest(count as u32), selection, &meter);
    assert_eq!(Coroutine::new(sweep).finish().paths.len(), 1);
}

#[test]
fn a_sweep_misses_no_path_above_the_time_that_it_is_unsure_of() {
    let (mut dice, mut totals) = (Dice::new(0), [0; 2]);
    for (maze, truth) in small_patterns() {
        let counts = Coroutine::new(check_sweeps(maze, truth, &mut dice)).finish();
        totals = [totals[0] + counts[0], totals[1] + counts[1]];
    }
    assert!(totals.iter().all(|&total| total > 50), "{totals:?}");
}

/// Slanted pillars that leave nothing but squares, with a few flaws and the ends anywhere.
fn maze_of_squares(side: usize, dice: &mut Dice) -> Maze {
    let (shift, offset) = (2 + dice.below(2), dice.below(5));
    let is_pillar = |at: usize| (at % side + shift * (at / side)) % 5 == offset;
    let mut walls: Vec<bool> = (0..side * side).map(is_pillar).collect();
    let mut places: Vec<usize> = (0..side * side).collect();
    dice.shuffle(&mut places);
    places[2..2 + dice.below(4)].iter().for_each(|&flaw| walls[flaw] ^= true);
    (walls[places[0]], walls[places[1]]) = (false, false);
    let cell = |at: usize| Cell::new(at / side, at % side);
    Maze::new(side, walls, cell(places[0]), cell(places[1]))
}

#[test]
fn a_sweep_over_squares_agrees_with_the_frontier_tables() {
    let (mut dice, mut spliced) = (Dice::new(0), 0);
    for round in 0..63 {
        let maze = maze_of_squares(7 + round % 9, &mut dice);
        let truth = run_alone(Method::FRONTIER, &maze, u32::MAX).yes;
        if !truth.is_empty() {
            spliced += Coroutine::new(check_sweeps(&maze, &truth, &mut dice)).finish()[2];
        }
    }
    assert!(spliced > 200, "{spliced}");
}

#[test]
fn the_squares_of_a_wide_maze_leave_few_enough_states_to_keep_them_all() {
    let maze = maze_of_squares(27, &mut Dice::new(1));
    let times = run_alone(Method::BEAM, &maze, 20_000);
    assert!(times.unknown.last() < times.yes.last(), "{:?}", times.unknown.last());
}

#[test]
fn a_small_beam_gets_past_the_far_wall_of_a_wide_maze() {
    let maze: Maze = file("patterned/diagonal-64-1.txt").parse().unwrap();
    let times = run_alone(Method::BEAM, &maze, 60_000);
    let (longest, ceiling) = (times.yes.last().unwrap(), times.unknown.last().unwrap());
    assert!(ceiling - longest < 50, "{longest} to {ceiling}");
}

#[test]
fn a_beam_that_is_trapped_goes_back() {
    let maze = Family::Regular(Pattern::Diagonals).maze(64, 206);
    let times = run_alone(Method::BEAM, &maze, 100_000);
    let (longest, ceiling) = (times.yes.last().unwrap(), times.unknown.last().unwrap());
    assert!(ceiling - longest < 80, "{longest} to {ceiling}");
}
