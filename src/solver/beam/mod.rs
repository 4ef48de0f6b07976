//! Finds and proves the longest path by a beam search that a linear program steers.
//!
//! A [`sweep`] takes the [`supernodes`] one by one, and keeps the longest way to each state of its
//! frontier, as the [`frontier`](super::frontier) tables do. There are too many states. But the
//! prices of the [`cutting_planes`](super::cutting_planes) tell how much of their bound each way
//! has lost already, so most cannot beat the path in hand and are dropped for good.
//!
//! If too many are left even so, the sweep keeps a *beam* of the best. It may then miss a path, but
//! only one that loses as much as a state that was dropped. Sweeps go to and fro, each with a larger
//! beam, and each tells the next how much must still be lost in the part that lies ahead of it.

mod layer;
mod layout;
mod partition;
mod stages;
mod sweep;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::cutting_planes::Relaxation;
use super::job::Job;
use super::junctions::Junctions;
use super::ledger::Ledger;
use super::supernodes::{self, Supernode};
use crate::maze::Dice;
use layout::Layout;
use partition::SLOTS;
use sweep::{MOST_CAPACITY, Sweep, Target};

/// Further below the longest path, a gap leaves so much to lose that the prices prune nothing.
const DEEPEST_GAP: u32 = 32;

/// Tightens the linear program and sweeps by turns.
pub(super) async fn run(job: Job) {
    let Job { grid, ledger, meter, .. } = &job;
    let (graph, dice) = (&Junctions::new(grid), &mut Dice::new(0));
    let nodes = &supernodes::contract(graph);
    let mut relaxation = Relaxation::new(graph, nodes);
    let mut layout = Layout::in_bands(nodes, dice, meter).await;
    let (mut capacity, mut latest) = (64, None::<Sweep>);
    let mut turn = 0;
    while !ledger.borrow().is_full() {
        let Some(target) = target(&ledger.borrow()) else {
            meter.rest(1 << 24).await;
            continue;
        };
        // New prices or a new layout void what the latest sweep has to tell, so they are rationed.
        if turn % 3 == 0 && (turn < 12 || !relaxation.has_converged()) {
            for _ in 0..10 {
                if !relaxation.has_converged() {
                    let ceiling = relaxation.tighten(meter).await;
                    ledger.borrow_mut().cap(ceiling);
                }
            }
            if layout.width() <= SLOTS + 8 {
                let passes = 12 + 8000 / nodes.len().max(200) + capacity.min(1 << 14) / 128;
                layout.improve(nodes, passes, dice, meter).await;
            }
            latest = None;
        }
        turn += 1;
        if layout.width() > SLOTS {
            if relaxation.has_converged() {
                return;
            }
            continue;
        }
        // Ties go to the states that are most like the fractional path, or else the longest one.
        let (mut guide, longest) = (relaxation.program.values.clone(), ledger.borrow().longest());
        if turn % 4 >= 2
            && let Some(path) = job.path(longest).await
        {
            for (value, corridor) in guide.iter_mut().zip(&graph.corridors) {
                *value = path.has(corridor.edges[0]).into();
            }
        }
        let mut stages = stages::stages(graph, nodes, &layout, &relaxation.program, &guide, target);
        // What holds of all paths from some length on also holds of the longer ones among them.
        if let Some(opposite) = latest.filter(|opposite| opposite.target.least() <= target.least())
        {
            stages::look_ahead(&mut stages, nodes, &layout, &opposite.least_losses);
        }
        meter.spend(2000 * graph.len()).await;
        let (began, bound) = (meter.total(), relaxation.program.bound());
        let sweep = Sweep::new(&stages, bound, target, capacity, meter).await;
        meter.deprioritise();
        record(&sweep, graph, nodes, &job);
        // Paths are best found by many small beams, and proofs by a large one.
        let work = meter.total() - began;
        let should_double = sweep.paths.is_empty() || 4 * work < began;
        capacity = MOST_CAPACITY.min(capacity * if should_double { 20 } else { 13 } / 10);
        // The windows fill most gaps sooner, and a beam that has stopped growing finds little more.
        if target.is_every() || capacity == MOST_CAPACITY {
            meter.rest(work).await;
        }
        if capacity < MOST_CAPACITY && is_in_reach(graph, &layout, capacity) {
            // The next sweep keeps every state. It also keeps the prices, so as to look ahead.
            (capacity, turn) = (MOST_CAPACITY, turn + usize::from(turn % 3 == 0));
            meter.prioritise();
        }
        (layout, latest) = (layout.reversed(nodes), Some(sweep));
    }
}

/// Whether a beam 16 times as large is known to hold all states.
///
/// Where most junctions are in squares, few states use the same corridors. Then the layout's cost is
/// about the number of states in a whole sweep.
fn is_in_reach(graph: &Junctions, layout: &Layout, capacity: usize) -> bool {
    let (stages, states) = (layout.order.len(), (16 * capacity).min(MOST_CAPACITY / 2));
    2 * stages < graph.len() && layout.cost() < states as f64 * stages as f64
}

/// A longer path while there may be one, and then the highest gap.
fn target(ledger: &Ledger) -> Option<Target> {
    let longest = ledger.longest();
    if longest < ledger.ceiling() {
        return Some(Target::Longest(longest + 2));
    }
    let gap = ledger.below(longest + 2).find(|&t| ledger.is_open(t))?;
    (longest - gap <= DEEPEST_GAP).then_some(Target::Every(gap))
}

/// Logs the paths that a sweep found, and rules out the T that it cannot have missed.
fn record(
    Sweep { target, paths, unsure, .. }: &Sweep,
    graph: &Junctions,
    nodes: &[Supernode],
    job: &Job,
) {
    let mut ledger = job.ledger.borrow_mut();
    for (t, corridors) in paths {
        ledger.log(*t, &supernodes::splice(&job.grid, graph, nodes, corridors));
    }
    match *target {
        Target::Longest(least) => {
            ledger.cap(paths.iter().fold((least - 2).max(*unsure), |most, path| most.max(path.0)));
        }
        Target::Every(least) => {
            for t in ledger.above(least - 2) {
                if t > *unsure && paths.iter().all(|path| path.0 != t) {
                    ledger.rule_out(t);
                }
            }
        }
    }
}
