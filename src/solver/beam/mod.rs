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

mod course;
mod layer;
mod layout;
mod partition;
mod selection;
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
use selection::{MOST_CAPACITY, PROOF_FACTOR, Selection};
use sweep::{Sweep, Target};

/// Further below the longest path, a gap leaves so much to lose that the prices prune nothing.
const DEEPEST_GAP: u32 = 32;

/// In a wider layout, a beam finds and proves too little to be worth its time.
const WIDEST: usize = 40;

/// Once ten rounds lower the bound by less than this, sweeps do more with the prices that they have.
const LEAST_GAIN: f64 = 0.4;

/// While they lower it by more than this, they do more than the larger sweeps.
const GREAT_GAIN: f64 = 2.0;

/// Tightens the linear program and sweeps by turns.
pub(super) async fn run(job: Job) {
    let Job { grid, ledger, meter, .. } = &job;
    let (graph, mut dice) = (&Junctions::new(grid), Dice::new(0));
    let nodes = &supernodes::contract(graph);
    let layout = Layout::in_bands(nodes, 400, &mut dice, meter).await;
    let relaxation = Relaxation::new(graph, nodes);
    let mut beam = Beam { job: &job, graph, nodes, dice, relaxation, layout, latest: None };
    let (mut capacity, mut turn, mut gain) = (64, 0, 0.0);
    while !ledger.borrow().is_full() {
        let Some(target) = target(&ledger.borrow()) else {
            meter.rest(1 << 24).await;
            continue;
        };
        // New prices void what the latest sweep has to tell, so they are rationed.
        let may_gain = turn <= 6 || gain > LEAST_GAIN || beam.layout.width() > WIDEST;
        let is_due = turn % 3 == 0 || turn > 6 && gain > GREAT_GAIN;
        if turn == 0 || is_due && may_gain && !beam.selection(capacity).aims_to_keep_all() {
            gain = beam.prepare(capacity).await;
        }
        turn += 1;
        if beam.layout.width() > WIDEST {
            if beam.relaxation.has_converged() {
                return;
            }
            continue;
        }
        let began = meter.total();
        let has_found = beam.sweep(target, capacity, turn % 4 >= 2).await;
        // Paths are best found by many small beams, and proofs by a large one.
        let work = meter.total() - began;
        let should_double = !has_found || 4 * work < began;
        capacity = MOST_CAPACITY.min(capacity * if should_double { 20 } else { 13 } / 10);
        // The windows fill most gaps sooner, and a beam that has stopped growing finds little more.
        if target.is_every() || capacity == MOST_CAPACITY {
            meter.rest(work).await;
        }
    }
}

struct Beam<'a> {
    job: &'a Job,
    graph: &'a Junctions,
    nodes: &'a [Supernode],
    dice: Dice,
    relaxation: Relaxation<'a>,
    /// For the next sweep.
    layout: Layout,
    /// The sweep before, unless the prices have changed, and the layout that it had.
    latest: Option<(Sweep, Layout)>,
}

impl Beam<'_> {
    /// Improves the prices and the layout, and gives by how much the bound has fallen.
    async fn prepare(&mut self, capacity: usize) -> f64 {
        let Self { job, nodes, dice, relaxation, layout, .. } = self;
        let before = relaxation.program.bound();
        for _ in 0..10 {
            if !relaxation.has_converged() {
                let ceiling = relaxation.tighten(&job.meter).await;
                job.ledger.borrow_mut().cap(ceiling);
            }
        }
        if layout.width() <= WIDEST + 8 {
            let passes = 12 + 8000 / nodes.len().max(200) + capacity.min(1 << 14) / 128;
            layout.improve(nodes, passes, dice, &job.meter).await;
        }
        self.latest = None;
        before - relaxation.program.bound()
    }

    /// Where most junctions are in squares, few states use the same corridors. Then the layout's cost
    /// is about the number of states in a whole sweep. If those fit, one sweep that keeps them all
    /// proves more than many that nearly do.
    fn selection(&self, capacity: usize) -> Selection {
        let (usual, stages) = (PROOF_FACTOR * capacity, self.nodes.len());
        let states = (self.layout.cost() / stages as f64) as usize;
        // The widest stages hold well above that average.
        let may_keep_all = 2 * stages < self.graph.len() && 2 * states < MOST_CAPACITY;
        let proof_capacity = if !may_keep_all {
            usual.min(MOST_CAPACITY)
        } else if states < usual {
            MOST_CAPACITY
        } else {
            // The sweeps before that one need only find a long path, which will prune it.
            usual / 4
        };
        Selection { capacity, proof_capacity, block_penalty: 0.0 }
    }

    /// Sweeps back the way that the latest sweep came, and tells whether that found a path.
    ///
    /// Ties go to the states that are most like the longest path, or else the fractional one.
    async fn sweep(&mut self, target: Target, capacity: usize, follows_longest: bool) -> bool {
        let Self { job, graph, nodes, .. } = *self;
        let selection = self.selection(capacity);
        let (program, meter) = (&self.relaxation.program, &job.meter);
        let (mut guide, longest) = (program.values.clone(), job.ledger.borrow().longest());
        if follows_longest && let Some(path) = job.path(longest).await {
            for (value, corridor) in guide.iter_mut().zip(&graph.corridors) {
                *value = path.has(corridor.edges[0]).into();
            }
        }
        let next = self.layout.reversed(nodes);
        let mut layout = std::mem::replace(&mut self.layout, next);
        if selection.aims_to_keep_all() {
            meter.prioritise();
        } else {
            layout.turn_last_rows(nodes, &mut self.dice, meter).await;
        }
        let mut stages = stages::stages(graph, nodes, &layout, program, &guide, target);
        // What holds of all paths from some length on also holds of the longer ones among them.
        if let Some((opposite, other)) = self.latest.take()
            && opposite.target.least() <= target.least()
        {
            stages::look_ahead(&mut stages, nodes, [&layout, &other], &opposite.least_losses);
        }
        meter.spend(2000 * graph.len()).await;
        let sweep = Sweep::new(&stages, program.bound(), target, selection, meter).await;
        meter.deprioritise();
        record(&sweep, graph, nodes, job);
        !self.latest.insert((sweep, layout)).0.paths.is_empty()
    }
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
