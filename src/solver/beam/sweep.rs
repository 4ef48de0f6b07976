//! One sweep over the supernodes, which keeps the most promising states after each.

use super::course::Course;
use super::selection::Selection;
use super::stages::{Choice, Stage};
use crate::solver::coroutine::Meter;

/// The bound and the net gains err by far less than this.
const ROUNDING: f64 = 0.05;

/// The paths to look for. Each has the fewest steps that are of interest.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Longest(u32),
    /// One of every length.
    Every(u32),
}

impl Target {
    pub fn least(self) -> u32 {
        let (Self::Longest(least) | Self::Every(least)) = self;
        least
    }

    pub fn is_every(self) -> bool {
        matches!(self, Self::Every(_))
    }
}

/// What a sweep has found.
pub(super) struct Sweep {
    pub target: Target,
    /// The steps and the corridors of each path found.
    pub paths: Vec<(u32, Vec<usize>)>,
    /// No path that fell out of the beam has more steps.
    pub unsure: u32,
    /// For each stage, the least that a path of interest can have lost by the end of it.
    pub least_losses: Vec<f32>,
}

impl Sweep {
    /// The stages' losses are those against `bound`.
    pub async fn new(
        stages: &[Stage],
        bound: f64,
        target: Target,
        selection: Selection,
        meter: &Meter,
    ) -> Self {
        let (bound, rounding_factor) = (bound + ROUNDING, rounding_factor(stages));
        let most_loss = ((bound - f64::from(target.least())) * rounding_factor) as f32;
        let mut course = Course::new(stages, most_loss, target.is_every(), meter);
        let (mut least_dropped, mut least_missed) = (f32::INFINITY, f32::INFINITY);
        let mut least_losses = Vec::new();
        for (index, stage) in stages.iter().enumerate() {
            let dropped = course.advance(index, selection, least_missed - stage.ahead).await;
            least_dropped = least_dropped.min(dropped);
            least_missed = least_missed.min(dropped + stage.ahead);
            least_losses.push(least_dropped.min(course.least_loss()));
        }
        // The proof is complete. Only a state that was dropped can still lead to a path.
        if least_dropped.is_finite() {
            course.escape(selection.capacity).await;
        }
        let paths = course.paths();
        let unsure = (bound - f64::from(least_missed) / rounding_factor) as u32;
        Self { target, paths, unsure, least_losses }
    }
}

/// The most by which rounding can multiply a loss. That is a sum in single precision, of one term for
/// each stage and one for each strike, and no term is negative.
fn rounding_factor(stages: &[Stage]) -> f64 {
    let mut terms = 0;
    for stage in stages {
        let strikes = |choice: &Choice| choice.strikes.iter().map(|lanes| lanes.count_ones()).sum();
        terms += 1 + stage.choices.iter().flatten().map(strikes).fold(0, u32::max);
    }
    1.0 + f64::from(terms) * f64::from(f32::EPSILON)
}
