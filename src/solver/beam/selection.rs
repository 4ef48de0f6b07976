//! Which states stay in the beam, where it cannot hold them all.
//!
//! A sweep has two aims. To find a path, it needs some promising states at every stage. To prove a
//! ceiling, it needs all states that lose less than any that it has dropped. Those are many, but only
//! for a while: as the losses add up, they die out. So each kind has its own capacity.

use super::layer::Partial;
use crate::solver::ranking::ranked;

/// The most states in a beam, of either kind.
pub(super) const MOST_CAPACITY: usize = 400_000;

/// How many times its capacity a beam usually holds for the proof.
pub(super) const PROOF_FACTOR: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Selection {
    /// How many promising states are kept.
    pub capacity: usize,
    /// How many may be kept for the proof.
    pub proof_capacity: usize,
    /// What each of a state's blocks counts against it, beside a step that is lost. Loose strands
    /// cost nothing yet, but they may trap it later.
    pub block_penalty: f32,
}

impl Selection {
    /// Only then does the proof get more than usual.
    pub fn aims_to_keep_all(self) -> bool {
        self.proof_capacity > PROOF_FACTOR * self.capacity
    }

    /// Drops states, and gives the least loss among those. The proof needs all that lose less than
    /// `needed`, and gets as many of them as fit.
    pub fn narrow(self, beam: &mut Vec<Partial>, mut needed: f32) -> f32 {
        let Self { capacity, proof_capacity, block_penalty } = self;
        let mut least = f32::INFINITY;
        if beam.len() <= capacity || beam.len() <= proof_capacity && needed == f32::INFINITY {
            return least;
        }
        if beam.iter().filter(|partial| partial.loss < needed).count() > proof_capacity {
            needed = quantile(beam, proof_capacity, &|partial| partial.loss);
        }
        let rank =
            |partial: &Partial| partial.rank() + block_penalty * partial.partition.blocks() as f32;
        let worst = quantile(beam, capacity, &rank);
        let better = beam.iter().filter(|partial| rank(partial) < worst).count();
        let mut ties = capacity.saturating_sub(better);
        beam.retain(|partial| {
            let is_tied = rank(partial) == worst && ties > 0;
            ties -= usize::from(is_tied);
            let is_kept = is_tied || rank(partial) < worst || partial.loss < needed;
            least = if is_kept { least } else { least.min(partial.loss) };
            is_kept
        });
        least
    }
}

/// A few of the most promising states, to go back to.
pub(super) fn sample_of_best(beam: &[Partial]) -> Vec<Partial> {
    const FEW: usize = 128;
    let worst = quantile(beam, FEW.min(beam.len() - 1), &Partial::rank);
    beam.iter().filter(|partial| partial.rank() <= worst).take(2 * FEW).copied().collect()
}

/// The key that about `count` states stay below, by a sample. No key may be negative.
fn quantile(beam: &[Partial], count: usize, key: &dyn Fn(&Partial) -> f32) -> f32 {
    const SAMPLES: usize = 128;
    let sample = |number: usize| key(&beam[number * beam.len() / SAMPLES]);
    sample(ranked(SAMPLES, &mut |number| sample(number).to_bits())[SAMPLES * count / beam.len()])
}
