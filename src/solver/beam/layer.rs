//! The states of a sweep after one stage, each with the best way to it.

use super::partition::{Partition, Slots};
use super::stages::{CHOICE_BITS, Choice, Lanes, Stage};
use crate::solver::coroutine::Meter;

/// The most states that a stage may bring forth. Two such layers take 100 MB.
const MOST_STATES: usize = 1 << 19;

/// How much of a state's doubt is left after each stage.
const FADING: f32 = 0.98;

/// The best way found to one state.
#[derive(Clone, Copy, Default)]
pub(super) struct Partial {
    pub partition: Partition,
    /// The lanes with a free strike left, and those with two.
    free: [Lanes; 2],
    /// The latest choices, and which history holds those before them.
    pub choices: u64,
    pub history: u32,
    pub steps: u32,
    pub loss: f32,
    /// How far its latest choices stray from the guide.
    doubt: f32,
}

impl Partial {
    #[inline]
    pub fn rank(&self) -> f32 {
        self.loss + self.doubt
    }

    /// Whether the other is of no use beside this one, which uses the same slots. Whatever completes
    /// it also completes a way that has joined more, and to as long a path if that way is as long.
    #[inline(always)]
    fn dominates(&self, other: &Self, by_length: bool) -> bool {
        (self.steps == other.steps || self.steps > other.steps && !by_length)
            && self.partition.joins_all_of(&other.partition)
    }

    /// With the steps, the loss and the doubt of this choice added.
    #[inline]
    fn charged(mut self, stage: &Stage, choice: &Choice) -> Self {
        let [one, two] = &mut self.free;
        (*one, *two) = (*one | stage.opened[0], *two & !stage.opened[0] | stage.opened[1]);
        for &lanes in &choice.strikes {
            let mut charged = lanes & !*one;
            (*one, *two) = (*one & !lanes | *two & lanes, *two & !lanes);
            while charged != 0 {
                self.loss += stage.prices[charged.trailing_zeros() as usize];
                charged &= charged - 1;
            }
        }
        let doubt = FADING * self.doubt + choice.doubt;
        Self { steps: self.steps + choice.steps, loss: self.loss + choice.loss, doubt, ..self }
    }
}

/// The states after one stage, of which none *dominates* another.
///
/// Only states that use the same slots are compared. Those are a *brood*, and their parents are one
/// *family*: they differ at most in the slots that the stage frees. So the layer takes one family at
/// a time, and compares a few states that are all at hand.
#[derive(Default)]
pub(super) struct Layer {
    pub partials: Vec<Partial>,
    /// Whether ways of different length count as different states.
    by_length: bool,
    /// The least loss of a state for which there was no space.
    pub spilt: f32,
    /// The least loss of any.
    pub least_loss: f32,
    /// The children of one family, by the corridors on which they leave.
    broods: [Vec<Partial>; 16],
}

impl Layer {
    pub fn new(by_length: bool) -> Self {
        Self { by_length, ..Self::default() }
    }

    /// Takes these states through a stage, in all ways that do not lose too much.
    pub async fn fill(
        &mut self,
        parents: &[Partial],
        stage: &Stage,
        most_loss: f32,
        meter: &Meter,
    ) {
        self.partials.clear();
        (self.spilt, self.least_loss) = (f32::INFINITY, f32::INFINITY);
        let order = by_family(parents, !stage.freed);
        meter.spend(10 * parents.len()).await;
        let (mut batch, mut family) = (Vec::new(), 0);
        for indices in order.chunks(256) {
            // Loads that depend on no branch wait for memory together, and not in turn.
            batch.clear();
            batch.extend(indices.iter().map(|&index| parents[index as usize]));
            let mut work = 0;
            for parent in &batch {
                let kept = parent.partition.used() & !stage.freed;
                if std::mem::replace(&mut family, kept) != kept {
                    self.take_broods(stage);
                }
                work += self.extend(parent, stage, most_loss);
            }
            meter.spend(work).await;
        }
        self.take_broods(stage);
    }

    /// Moves the latest family's children into the layer.
    #[inline]
    fn take_broods(&mut self, stage: &Stage) {
        for brood in &mut self.broods[..stage.broods] {
            for &child in &*brood {
                self.least_loss = self.least_loss.min(child.loss);
                if self.partials.len() < MOST_STATES {
                    self.partials.push(child);
                } else {
                    self.spilt = self.spilt.min(child.loss);
                }
            }
            brood.clear();
        }
    }

    /// Adds a parent's children to their broods, and gives the work.
    #[inline(never)]
    fn extend(&mut self, parent: &Partial, stage: &Stage, most_loss: f32) -> usize {
        let (mut others, used) = (parent.partition, parent.partition.used());
        let (mut arrivals, mut joined, mut work) = (0, 0, 50);
        for (bit, &slot) in stage.arriving.iter().enumerate() {
            if used >> slot & 1 == 1 {
                (arrivals, joined) = (arrivals | 1 << bit, joined | others.block(slot));
            }
        }
        others.remove(joined);
        for (number, choice) in stage.choices[arrivals].iter().enumerate() {
            let block = joined & !stage.freed | choice.leaving;
            // Only the last block may close. Then the path is whole, and no other may begin.
            let closes = joined != 0 && block == 0;
            let is_last = stage.has_ends && joined == used;
            if closes && !is_last || stage.has_ends && used == 0 && block != 0 {
                continue;
            }
            // A block that is bound for one junction will close there. By then the beam might hold
            // no other state.
            let will_close = block != 0 && block & !stage.meeting[block.ilog2() as usize] == 0;
            if will_close && joined != used {
                continue;
            }
            let mut child = parent.charged(stage, choice);
            if child.loss <= most_loss {
                child.partition = others.with(block);
                child.choices = child.choices << CHOICE_BITS | number as u64;
                let brood = &mut self.broods[choice.brood];
                work += 2 * brood.len();
                admit(brood, child, self.by_length);
            }
        }
        work
    }
}

/// Keeps the child unless it is dominated, and drops those that it dominates.
#[inline]
fn admit(brood: &mut Vec<Partial>, child: Partial, by_length: bool) {
    let mut index = 0;
    while let Some(rival) = brood.get_mut(index) {
        if rival.dominates(&child, by_length) {
            if child.rank() < rival.rank() && child.dominates(rival, by_length) {
                *rival = child;
            }
            return;
        }
        if child.dominates(rival, by_length) {
            brood.swap_remove(index);
        } else {
            index += 1;
        }
    }
    brood.push(child);
}

/// The indices of the states, with those together that agree in which of these slots they use.
#[inline(never)]
fn by_family(states: &[Partial], slots: Slots) -> Vec<u32> {
    // A hash table numbers the families, and then a counting sort lines up their members.
    let mut table = vec![u32::MAX; (states.len() + states.len() / 2 + 2).next_power_of_two()];
    let (mut keys, mut families) = (Vec::new(), Vec::with_capacity(states.len()));
    for state in states {
        let key = state.partition.used() & slots;
        let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut place = (hash >> (64 - table.len().ilog2())) as usize;
        while keys.get(table[place] as usize).is_some_and(|&other| other != key) {
            place = (place + 1) & (table.len() - 1);
        }
        if table[place] == u32::MAX {
            table[place] = keys.len() as u32;
            keys.push(key);
        }
        families.push(table[place] as usize);
    }
    let mut starts = vec![0; keys.len() + 1];
    families.iter().for_each(|&family| starts[family + 1] += 1);
    (0..keys.len()).for_each(|family| starts[family + 1] += starts[family]);
    let mut order = vec![0; states.len()];
    for (index, &family) in families.iter().enumerate() {
        order[starts[family]] = index as u32;
        starts[family] += 1;
    }
    order
}
