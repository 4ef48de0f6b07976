//! Pairs the states of two regions into the states of their union.
//!
//! Two states fit if they use the same edges of the *seam* between the regions and close no loop
//! across it. Both depend only on their *patterns*, the ties as seen from the seam. So the states are
//! grouped by pattern, and the seam is traced once for each two groups.

use std::ops::Range;

use super::index::Index;
use super::plan::{Plan, Region};
use super::state::{END, MAX_WIDTH, State, UNUSED, tie, ties, used};
use crate::solver::task::Meter;

/// The work after which a batch of pairs is handed over.
const BATCH: usize = 8_000;

/// The memory that a join takes for each state of its parts, with room for lists to double.
pub(super) const BYTES_PER_STATE: usize = 2 * size_of::<Member>();

/// A state of the union, and the numbers of the two states that make it.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub state: State,
    pub parts: [u32; 2],
}

/// A state of one part, taken apart.
#[derive(Clone, Copy)]
struct Member {
    /// Its ties in the slots of the seam, where [`END`] is anything off the seam.
    pattern: State,
    /// Its ties that do not touch the seam, in the slots of the union.
    rest: State,
    /// For each slot of the seam that is tied off it, that slot of the union.
    exits: [u8; MAX_WIDTH],
    number: u32,
}

/// Where a part's slot lies after the join.
#[derive(Clone, Copy)]
enum Place {
    Seam(u8),
    Border(u8),
}

/// A path across the seam, as the part and the seam slot by which it leaves at each end.
type Strand = [(u8, u8); 2];

pub(super) struct Join {
    /// For each set of used seam edges, the members from both parts.
    buckets: Vec<[Vec<Member>; 2]>,
    /// The bucket in hand.
    bucket: [Groups; 2],
    /// The two groups in hand, and the members of the first that are still to be paired.
    groups: [usize; 2],
    pending: Range<usize>,
    strands: Vec<Strand>,
    patterns: Index,
}

/// Members, with those of one pattern side by side.
#[derive(Default)]
struct Groups {
    members: Vec<Member>,
    /// Where each group lies.
    ranges: Vec<Range<usize>>,
}

impl Groups {
    fn fill(&mut self, members: &[Member], index: &mut Index) {
        index.clear();
        self.ranges.clear();
        for member in members {
            match self.ranges.get_mut(index.number(member.pattern)) {
                Some(range) => range.end += 1,
                None => self.ranges.push(0..1),
            }
        }
        let mut start = 0;
        for range in &mut self.ranges {
            (*range, start) = (start..start, start + range.end);
        }
        members.clone_into(&mut self.members);
        for member in members {
            let range = &mut self.ranges[index.number(member.pattern)];
            self.members[range.end] = *member;
            range.end += 1;
        }
    }

    fn get(&self, group: usize) -> &[Member] {
        &self.members[self.ranges[group].clone()]
    }
}

impl Join {
    /// Joins the parts of region `id`, which have these `states`.
    /// With a `goal`, it leaves out states that use other edges of the union's border than that does.
    pub async fn new(
        plan: &Plan,
        id: usize,
        states: [&[State]; 2],
        goal: Option<State>,
        meter: &Meter,
    ) -> Self {
        let union = &plan.regions[id];
        let mut buckets = vec![[Vec::new(), Vec::new()]; 1 << plan.seam(id)];
        for (side, &part) in union.parts.iter().flatten().enumerate() {
            let (part, states) = (&plan.regions[part], states[side]);
            let places = places(part, union);
            let (outer, wanted) = goal.map_or((0, 0), |goal| wanted_slots(part, &places, goal));
            for (number, &state) in (0..).zip(states) {
                let slots = used(state);
                // A whole path with loose strands beside it can never become one path.
                let is_doomed = part.ends == 2 && state != 0 && slots >> END == 0;
                if slots & outer == wanted && !is_doomed {
                    let (crossings, member) = Member::new(state, number, &places);
                    buckets[crossings][side].push(member);
                }
                if number % 256 == 255 {
                    meter.spend(256 * 40).await;
                }
            }
        }
        meter.spend(500 + 10 * buckets.len()).await;
        let bucket = Default::default();
        Self {
            buckets,
            bucket,
            groups: [0, 0],
            pending: 0..0,
            strands: Vec::new(),
            patterns: Index::new(),
        }
    }

    /// Replaces `pairs` by the next batch, and gives the work that took. `None` after the last.
    pub fn next_batch(&mut self, pairs: &mut Vec<Pair>) -> Option<usize> {
        pairs.clear();
        let mut work = 0;
        while work < BATCH {
            if let Some(index) = self.pending.next() {
                let (one, others) =
                    (&self.bucket[0].members[index], self.bucket[1].get(self.groups[1]));
                pairs.extend(others.iter().map(|other| {
                    let exits = [&one.exits, &other.exits];
                    let exit = |(side, slot): (u8, u8)| exits[usize::from(side)][usize::from(slot)];
                    let tied = self.strands.iter().map(|&[from, to]| tie(exit(from), exit(to)));
                    let state = one.rest + other.rest + tied.sum::<State>();
                    Pair { state, parts: [one.number, other.number] }
                }));
                work += 5 + 5 * others.len();
            } else if let Some(moved) = self.next_groups() {
                let patterns =
                    [0, 1].map(|side| self.bucket[side].get(self.groups[side])[0].pattern);
                if trace_seam(patterns, &mut self.strands) {
                    self.pending = self.bucket[0].ranges[self.groups[0]].clone();
                }
                work += moved;
            } else {
                return Some(work).filter(|&work| work > 0);
            }
        }
        Some(work)
    }

    /// Moves on to the next two groups, and gives the work that took.
    fn next_groups(&mut self) -> Option<usize> {
        let [first, second] = self.groups;
        if second + 1 < self.bucket[1].ranges.len() {
            self.groups = [first, second + 1];
        } else if first + 1 < self.bucket[0].ranges.len() {
            self.groups = [first + 1, 0];
        } else {
            let [ones, others] = std::iter::from_fn(|| self.buckets.pop())
                .find(|bucket| bucket.iter().all(|members| !members.is_empty()))?;
            self.bucket[0].fill(&ones, &mut self.patterns);
            self.bucket[1].fill(&others, &mut self.patterns);
            self.groups = [0, 0];
            return Some(200 + 20 * (ones.len() + others.len()));
        }
        Some(40)
    }
}

fn places(part: &Region, union: &Region) -> [Place; MAX_WIDTH + 1] {
    let mut places = [Place::Border(END); MAX_WIDTH + 1];
    let mut seam = 0;
    for (place, edge) in places.iter_mut().zip(&part.border) {
        *place = if let Some(slot) = union.border.iter().position(|other| other == edge) {
            Place::Border(slot as u8)
        } else {
            seam += 1;
            Place::Seam(seam - 1)
        };
    }
    places
}

/// The part's slots that stay on the border, and those of them that `goal` uses.
fn wanted_slots(part: &Region, places: &[Place], goal: State) -> (u32, u32) {
    let (mut outer, mut wanted) = (0, 0);
    for (slot, place) in places[..part.border.len()].iter().enumerate() {
        if let Place::Border(place) = place {
            outer |= 1 << slot;
            wanted |= (used(goal) >> place & 1) << slot;
        }
    }
    (outer, wanted)
}

impl Member {
    /// Also gives one bit for each seam edge that the state uses.
    fn new(state: State, number: u32, places: &[Place]) -> (usize, Self) {
        let mut member = Self { pattern: 0, rest: 0, exits: [UNUSED; MAX_WIDTH], number };
        let mut crossings = 0;
        for (low, high) in ties(state) {
            match (places[usize::from(low)], places[usize::from(high)]) {
                (Place::Border(one), Place::Border(other)) => member.rest += tie(one, other),
                (Place::Seam(one), Place::Seam(other)) => {
                    member.pattern += tie(one, other);
                    crossings |= 1 << one | 1 << other;
                }
                (Place::Seam(slot), Place::Border(exit))
                | (Place::Border(exit), Place::Seam(slot)) => {
                    member.pattern += tie(slot, END);
                    member.exits[usize::from(slot)] = exit;
                    crossings |= 1 << slot;
                }
            }
        }
        (crossings, member)
    }
}

/// Follows the paths to and fro across the seam. False if they leave out a crossing: that is a loop.
fn trace_seam(patterns: [State; 2], strands: &mut Vec<Strand>) -> bool {
    let mut partners = [[UNUSED; MAX_WIDTH + 1]; 2];
    let (mut crossings, mut exits) = (0u32, [0u32; 2]);
    for side in 0..2 {
        for (low, high) in ties(patterns[side]) {
            partners[side][usize::from(low)] = high;
            partners[side][usize::from(high)] = low;
            crossings |= 1 << low | 1 << high;
            exits[side] |= u32::from(high == END) << low;
        }
    }
    crossings &= !(1 << END);
    strands.clear();
    for (first_side, exits) in exits.into_iter().enumerate() {
        while exits & crossings != 0 {
            let first = (exits & crossings).trailing_zeros() as u8;
            let (mut side, mut slot) = (first_side ^ 1, first);
            loop {
                crossings &= !(1 << slot);
                match partners[side][usize::from(slot)] {
                    END => break,
                    next => (side, slot) = (side ^ 1, next),
                }
            }
            strands.push([(first_side as u8, first), (side as u8, slot)]);
        }
    }
    crossings == 0
}
