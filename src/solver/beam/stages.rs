//! What a sweep may do at each supernode, and how much of the linear program's bound that forfeits.
//!
//! A path falls short of the bound by its *loss*: the net gain of each variable that it sets the
//! wrong way, plus the price of each row times the slack that it leaves there. No term is negative,
//! so a sweep can add them up as it goes, and may leave out any that it cannot afford to track.

use super::layout::Layout;
use super::partition::{RETURN, Slots};
use super::sweep::Target;
use crate::solver::cutting_planes::{LinearProgram, Row};
use crate::solver::junctions::{DOOR, Junctions, START};
use crate::solver::ranking::ranked;
use crate::solver::supernodes::Supernode;

/// One bit for each row that is being tracked. A row holds its *lane* while the sweep crosses it.
pub(super) type Lanes = u64;

/// What a choice against the guide counts for, beside a step that is lost.
const DOUBT: f32 = 0.02;

/// The bits that number a choice among those for the same arriving corridors.
pub(super) const CHOICE_BITS: usize = 4;

/// One supernode.
pub(super) struct Stage {
    /// Whether the start and the door are both here or behind.
    pub has_ends: bool,
    /// The slots of the corridors from earlier stages, as a list and as a set.
    pub arriving: Vec<u32>,
    pub freed: Slots,
    /// For each slot, those whose corridors lead to the same later junction, unless that is in a square.
    pub meeting: [Slots; Slots::BITS as usize],
    /// How many sets of corridors there are to leave on.
    pub broods: usize,
    /// The choices that use just the arriving corridors whose bits are set in the index.
    pub choices: Vec<Vec<Choice>>,
    /// The lanes that begin here, and those of them that allow two strikes for free, not one.
    pub opened: [Lanes; 2],
    pub prices: [f32; Lanes::BITS as usize],
    /// The least that a path of interest loses in later stages.
    pub ahead: f32,
}

/// One way to pass a supernode, or to leave it out.
#[derive(Default)]
pub(super) struct Choice {
    /// The corridors that it uses, but for those that arrive.
    pub corridors: Vec<usize>,
    /// The slots of those that leave, and the number of that set among the stage's.
    pub leaving: Slots,
    pub brood: usize,
    pub steps: u32,
    pub loss: f32,
    pub doubt: f32,
    /// A *strike* is a term that adds 1 to a row's slack. A lane is in as many of these as it gets.
    pub strikes: Vec<Lanes>,
}

impl Stage {
    /// Adds a choice, unless another with the same exits is as good.
    fn offer(&mut self, arrivals: usize, choice: Choice, target: Target) {
        let is_alike = |other: &&mut Choice| {
            other.leaving == choice.leaving && (other.steps == choice.steps || !target.is_every())
        };
        match self.choices[arrivals].iter_mut().find(is_alike) {
            Some(other) if other.steps < choice.steps => *other = choice,
            Some(_) => {}
            None => self.choices[arrivals].push(choice),
        }
    }
}

/// The layout must be no wider than [`SLOTS`](super::partition::SLOTS).
pub(super) fn stages(
    graph: &Junctions,
    nodes: &[Supernode],
    layout: &Layout,
    program: &LinearProgram,
    guide: &[f32],
    target: Target,
) -> Vec<Stage> {
    let last_end = layout.places[START].max(layout.places[DOOR]);
    let blank = |place: usize| Stage {
        has_ends: place >= last_end,
        arriving: Vec::new(),
        freed: 0,
        meeting: [0; _],
        broods: 0,
        choices: Vec::new(),
        opened: [0; 2],
        prices: [0.0; _],
        ahead: 0.0,
    };
    let mut stages: Vec<Stage> = (0..nodes.len()).map(blank).collect();
    let mut places = vec![0; graph.len()];
    for (node, &place) in nodes.iter().zip(&layout.places) {
        node.junctions.iter().for_each(|&junction| places[junction] = place);
    }
    let costs = Costs::new(graph, &places, program, &mut stages);
    let (mut slots, mut taken): (_, Slots) = (vec![0; graph.corridors.len()], 0);
    let mut bound_for: Vec<Slots> = vec![0; nodes.len()];
    let mut destinations = [0; Slots::BITS as usize];
    for (place, (stage, &number)) in stages.iter_mut().zip(&layout.order).enumerate() {
        let (node, mut arriving, mut leaving) = (&nodes[number], Vec::new(), Vec::new());
        for &(corridor, far) in &node.exits {
            if layout.places[far] < place { &mut arriving } else { &mut leaving }.push(corridor);
        }
        stage.arriving.extend(arriving.iter().map(|&corridor| slots[corridor]));
        stage.arriving.extend((place == last_end).then_some(RETURN));
        stage.freed = stage.arriving.iter().fold(0, |freed, slot| freed | 1 << slot);
        taken &= !stage.freed;
        for &corridor in &leaving {
            slots[corridor] = taken.trailing_ones();
            taken |= 1 << slots[corridor];
        }
        for &(corridor, far) in node.exits.iter().filter(|exit| leaving.contains(&exit.0)) {
            destinations[slots[corridor] as usize] = far;
            bound_for[far] |= Slots::from(nodes[far].sides.is_empty()) << slots[corridor];
        }
        bound_for[number] = 0;
        stage.meeting = destinations.map(|far| bound_for[far]);
        stage.broods = 1 << leaving.len();
        stage.choices.resize_with(1 << stage.arriving.len(), Vec::new);
        for passage in node.passages(graph) {
            let mut choice = costs.choice(graph, node, &passage, &arriving);
            choice.leaving = Slots::from(number <= DOOR && place < last_end) << RETURN;
            for (bit, &corridor) in leaving.iter().enumerate() {
                let (is_used, leaning) = (passage.contains(&corridor), 2.0 * guide[corridor] - 1.0);
                choice.doubt += DOUBT * if is_used { -leaning } else { leaning }.max(0.0);
                choice.leaving |= Slots::from(is_used) << slots[corridor];
                choice.brood |= usize::from(is_used) << bit;
            }
            let arrivals =
                arriving.iter().rfold(usize::from(place == last_end), |bits, corridor| {
                    bits << 1 | usize::from(passage.contains(corridor))
                });
            stage.offer(arrivals, choice, target);
        }
    }
    stages
}

/// Takes the least losses of an earlier sweep at the same prices, which had the `other` layout.
///
/// Both count the corridors between them. So a stage looks only at the part of that sweep before the
/// first supernode that this one has taken, or that a corridor from one of those leads to.
pub(super) fn look_ahead(
    stages: &mut [Stage],
    nodes: &[Supernode],
    [layout, other]: [&Layout; 2],
    losses: &[f32],
) {
    let mut untouched = losses.len();
    for (stage, &node) in stages.iter_mut().zip(&layout.order) {
        let touched = nodes[node].exits.iter().map(|exit| exit.1).chain([node]);
        untouched = touched.fold(untouched, |untouched, node| untouched.min(other.places[node]));
        stage.ahead = losses[..untouched].last().copied().unwrap_or(0.0);
    }
}

/// What it costs to set each variable.
struct Costs<'a> {
    net_gains: Vec<f64>,
    /// For each junction, the rows that tie one of its corridors to it. They need no lane.
    local: Vec<Vec<&'a Row>>,
    /// For each variable, the lane of each row that holds it, and its factor there.
    tracked: Vec<Vec<(Lanes, f32)>>,
}

impl<'a> Costs<'a> {
    /// Gives lanes to the rows, the dearest first, and tells the stages of them.
    fn new(
        graph: &Junctions,
        places: &[usize],
        program: &'a LinearProgram,
        stages: &mut [Stage],
    ) -> Self {
        let (corridors, rows) = (graph.corridors.len(), program.cuts());
        let mut local = vec![Vec::new(); graph.len()];
        let mut tracked = vec![Vec::new(); corridors + graph.len()];
        let mut busy: Vec<Lanes> = vec![0; stages.len()];
        for number in ranked(rows.len(), &mut |number| !rows[number].price.to_bits()) {
            let row = &rows[number];
            if row.price < 0.001 {
                break;
            }
            if let [(_, 1.0), (visit, -1.0)] = row.terms[..]
                && let Some(junction) = (visit as usize).checked_sub(corridors)
            {
                local[junction].push(row);
                continue;
            }
            let (mut first, mut last, mut free_strikes) = (usize::MAX, 0, -row.limit);
            for &(variable, factor) in &row.terms {
                // A corridor's variable is set at its earlier end.
                let place = match graph.corridors.get(variable as usize) {
                    Some(corridor) => places[corridor.ends[0]].min(places[corridor.ends[1]]),
                    None => places[variable as usize - corridors],
                };
                (first, last) = (first.min(place), last.max(place));
                free_strikes += factor.max(0.0);
            }
            let lane =
                busy[first..last + 1].iter().fold(0, |all, lanes| all | lanes).trailing_ones();
            if lane == Lanes::BITS || free_strikes > 2.0 {
                continue;
            }
            stages[first].opened[0] |= 1 << lane;
            stages[first].opened[1] |= Lanes::from(free_strikes > 1.0) << lane;
            for place in first..last + 1 {
                busy[place] |= 1 << lane;
                stages[place].prices[lane as usize] = row.price;
            }
            for &(variable, factor) in &row.terms {
                tracked[variable as usize].push((1 << lane, factor));
            }
        }
        Self { net_gains: program.net_gains(), local, tracked }
    }

    /// What a passage gains and costs. The arriving corridors were counted where they began.
    fn choice(
        &self,
        graph: &Junctions,
        node: &Supernode,
        passage: &[usize],
        arriving: &[usize],
    ) -> Choice {
        let is_set = |variable: usize| match variable.checked_sub(graph.corridors.len()) {
            Some(junction) => {
                passage.iter().any(|&used| graph.corridors[used].ends.contains(&junction))
            }
            None => passage.contains(&variable),
        };
        let mut choice = Choice::default();
        for corridor in node.corridors().filter(|corridor| !arriving.contains(corridor)) {
            self.charge(&mut choice, corridor, is_set(corridor));
            if is_set(corridor) {
                choice.corridors.push(corridor);
                choice.steps += graph.corridors[corridor].steps();
            }
        }
        for &junction in &node.junctions {
            let visit = graph.corridors.len() + junction;
            if junction > DOOR {
                self.charge(&mut choice, visit, is_set(visit));
            }
            for row in &self.local[junction] {
                let terms = row.terms.iter().filter(|term| is_set(term.0 as usize));
                choice.loss += row.price * (row.limit - terms.map(|term| term.1).sum::<f32>());
            }
        }
        choice
    }

    fn charge(&self, choice: &mut Choice, variable: usize, is_set: bool) {
        let net_gain = self.net_gains[variable] as f32;
        choice.loss += if is_set { -net_gain } else { net_gain }.max(0.0);
        for &(lane, factor) in &self.tracked[variable] {
            for _ in 0..if is_set { -factor } else { factor }.max(0.0) as u32 {
                match choice.strikes.iter_mut().find(|lanes| **lanes & lane == 0) {
                    Some(lanes) => *lanes |= lane,
                    None => choice.strikes.push(lane),
                }
            }
        }
    }
}
