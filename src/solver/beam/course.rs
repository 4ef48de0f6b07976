//! A beam on its way through the stages, with the way back to each of its states.
//!
//! A beam is *trapped* if every state that it has kept runs into a loop or a dead end. The choice that
//! led there was made a row or two before. So it goes back to a checkpoint, and tries again with
//! states that have fewer loose strands.

use std::rc::Rc;

use super::layer::{Layer, Partial};
use super::selection::{Selection, sample_of_best};
use super::stages::{CHOICE_BITS, Stage};
use crate::solver::coroutine::Meter;

const CHOICES_PER_WORD: usize = 64 / CHOICE_BITS;

/// The stages from one checkpoint to the next. Each comes when the histories are up to date.
const STRETCH: usize = 4 * CHOICES_PER_WORD;

/// One stage seldom adds more to the least loss.
const LARGEST_LOSS: f32 = 8.0;

/// The most times that a sweep goes back, and the most states with which it passes a trap.
const MOST_SETBACKS: usize = 30;
const CAUTIOUS_CAPACITY: usize = 1024;

/// Shared by all that descend from it, and freed with the last of them.
struct History {
    choices: u64,
    earlier: Option<Rc<History>>,
}

type Histories = Vec<Option<Rc<History>>>;

pub(super) struct Course<'a> {
    stages: &'a [Stage],
    most_loss: f32,
    meter: &'a Meter,
    beam: Vec<Partial>,
    histories: Histories,
    next: Layer,
    checkpoints: Vec<(Vec<Partial>, Histories)>,
    /// The stage that no state has passed, though they could still afford to lose more.
    trap: Option<usize>,
}

impl<'a> Course<'a> {
    pub fn new(stages: &'a [Stage], most_loss: f32, by_length: bool, meter: &'a Meter) -> Self {
        let (beam, histories, next) = (vec![Partial::default()], vec![None], Layer::new(by_length));
        Self {
            stages,
            most_loss,
            meter,
            beam,
            histories,
            next,
            checkpoints: Vec::new(),
            trap: None,
        }
    }

    /// Of the states that the latest stage has brought forth, kept or not.
    pub fn least_loss(&self) -> f32 {
        self.next.least_loss
    }

    /// Takes one stage, and gives the least loss that is dropped. See [`Selection::narrow`].
    pub async fn advance(&mut self, index: usize, selection: Selection, needed: f32) -> f32 {
        if index.is_multiple_of(STRETCH) && !self.beam.is_empty() {
            let mut few = sample_of_best(&self.beam);
            let histories = remembered(&mut few, &|partial| self.history(partial));
            self.checkpoints.push((few, histories));
        }
        let (stage, before) = (&self.stages[index], self.least_loss());
        let most_loss = self.most_loss - stage.ahead;
        self.next.fill(&self.beam, stage, most_loss, self.meter).await;
        std::mem::swap(&mut self.beam, &mut self.next.partials);
        if self.beam.is_empty() && before + LARGEST_LOSS < most_loss {
            self.trap = Some(index);
        }
        let dropped = selection.narrow(&mut self.beam, needed).min(self.next.spilt);
        if (index + 1).is_multiple_of(CHOICES_PER_WORD) || index + 1 == self.stages.len() {
            let earlier = &self.histories;
            self.histories = remembered(&mut self.beam, &|partial| {
                let earlier = earlier[partial.history as usize].clone();
                Some(Rc::new(History { choices: partial.choices, earlier }))
            });
        }
        dropped
    }

    /// Goes back from each trap, further and more cautiously each time that it is the same one.
    pub async fn escape(&mut self, capacity: usize) {
        let (mut furthest, mut tries) = (0, 0);
        for _ in 0..MOST_SETBACKS {
            let Some(trap) = self.trap.take() else { return };
            let is_new = trap > furthest + STRETCH / 4;
            (furthest, tries) = if is_new { (trap, 1) } else { (furthest, tries + 1) };
            let checkpoint = (trap / STRETCH).saturating_sub(2 + tries / 2);
            (self.beam, self.histories) = self.checkpoints.swap_remove(checkpoint);
            self.checkpoints.truncate(checkpoint);
            for index in checkpoint * STRETCH..self.stages.len() {
                let (capacity, block_penalty) = match index <= furthest {
                    true => (capacity.min(CAUTIOUS_CAPACITY), tries as f32),
                    false => (capacity, 0.0),
                };
                let selection = Selection { capacity, proof_capacity: 0, block_penalty };
                self.advance(index, selection, 0.0).await;
            }
        }
    }

    /// After the last stage: the steps and the corridors of each path.
    pub fn paths(&self) -> Vec<(u32, Vec<usize>)> {
        let path = |whole: &Partial| (whole.steps, corridors(self.stages, &self.history(whole)));
        self.beam.iter().map(path).collect()
    }

    fn history(&self, partial: &Partial) -> Option<Rc<History>> {
        self.histories[partial.history as usize].clone()
    }
}

/// Gives each state a place of its own in a new list of histories.
fn remembered(
    beam: &mut [Partial],
    history: &dyn Fn(&Partial) -> Option<Rc<History>>,
) -> Histories {
    let histories = beam.iter().map(history).collect();
    beam.iter_mut().zip(0..).for_each(|(partial, number)| partial.history = number);
    histories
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
