//! One sweep over the supernodes, which keeps the most promising states after each.

use std::rc::Rc;

use super::layer::{Layer, Partial};
use super::selection::Selection;
use super::stages::{CHOICE_BITS, Choice, Stage};
use crate::solver::coroutine::Meter;

const CHOICES_PER_WORD: usize = 64 / CHOICE_BITS;

/// One stage seldom adds more to the least loss.
const LARGEST_LOSS: f32 = 8.0;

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
    /// Whether every state ran into a loop or a dead end, while it could still afford to lose more.
    pub was_trapped: bool,
}

/// Shared by all that descend from it, and freed with the last of them.
struct History {
    choices: u64,
    earlier: Option<Rc<History>>,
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
        let mut next = Layer::new(target.is_every());
        let (mut beam, mut histories) = (vec![Partial::default()], vec![None]);
        let (mut least_dropped, mut least_missed) = (f32::INFINITY, f32::INFINITY);
        let mut least_losses = Vec::new();
        let mut was_trapped = false;
        for (index, stage) in stages.iter().enumerate() {
            let spare = most_loss - stage.ahead - next.least_loss;
            next.fill(&beam, stage, most_loss - stage.ahead, meter).await;
            std::mem::swap(&mut beam, &mut next.partials);
            was_trapped |= beam.is_empty() && spare > LARGEST_LOSS;
            let dropped = selection.narrow(&mut beam, least_missed - stage.ahead).min(next.spilt);
            least_dropped = least_dropped.min(dropped);
            least_missed = least_missed.min(dropped + stage.ahead);
            least_losses.push(least_dropped.min(next.least_loss));
            if (index + 1) % CHOICES_PER_WORD == 0 || index + 1 == stages.len() {
                remember(&mut beam, &mut histories);
            }
        }
        let mut paths = Vec::new();
        for whole in &beam {
            paths.push((whole.steps, corridors(stages, &histories[whole.history as usize])));
        }
        let unsure = (bound - f64::from(least_missed) / rounding_factor) as u32;
        Self { target, paths, unsure, least_losses, was_trapped }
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

/// Moves each state's latest choices into a history of its own.
fn remember(beam: &mut [Partial], histories: &mut Vec<Option<Rc<History>>>) {
    let earlier = std::mem::take(histories);
    for (number, partial) in beam.iter_mut().enumerate() {
        let earlier = earlier[partial.history as usize].clone();
        histories.push(Some(Rc::new(History { choices: partial.choices, earlier })));
        partial.history = number as u32;
    }
}

/// Makes the remembered choices once more, and lists the corridors that they use.
fn corridors(stages: &[Stage], mut history: &Option<Rc<History>>) -> Vec<usize> {
    let mut words = Vec::new();
    while let Some(latest) = history {
        words.push(latest.choices);
        history = &latest.earlier;
    }
    let (mut corridors, mut slots) = (Vec::new(), 0u64);
    for (stages, word) in stages.chunks(CHOICES_PER_WORD).zip(words.iter().rev()) {
        for (stage, later) in stages.iter().zip((0..stages.len()).rev()) {
            let arriving = stage.arriving.iter().rev();
            let arrivals = arriving.fold(0, |bits, slot| bits << 1 | slots >> slot & 1);
            let number = (word >> (CHOICE_BITS * later)) % (1 << CHOICE_BITS);
            let choice = &stage.choices[arrivals as usize][number as usize];
            corridors.extend(&choice.corridors);
            slots = slots & !stage.freed | choice.leaving;
        }
    }
    corridors
}
