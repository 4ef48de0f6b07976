//! Finds inequalities that every path keeps and the present values break.
//!
//! A corridor's variable has its number, and those of the junctions follow.

use super::linear_program::Row;
use crate::maze::Dice;
use crate::solver::coroutine::Meter;
use crate::solver::disjoint_sets::DisjointSets;
use crate::solver::junctions::{DOOR, Junctions, START};
use crate::solver::ranking::ranked;
use crate::solver::supernodes::Supernode;

/// An inequality that is broken by less is not worth a row.
const VIOLATION: f32 = 0.02;

/// Flows are whole numbers, with so many units to a used corridor. Finer ones take many more searches.
const UNITS: f32 = 16.0;

/// Blossom inequalities with more terms than this slow every step, and seldom help.
const LONGEST_BORDER: usize = 100;

/// A path uses a corridor only if it visits both of its ends.
pub(super) fn visits(graph: &Junctions, values: &[f32], cuts: &mut Vec<Row>) {
    for (number, corridor) in graph.corridors.iter().enumerate() {
        for visit in corridor.ends.map(|end| graph.corridors.len() + end) {
            if values[number] > values[visit] + VIOLATION / 2.0 {
                cuts.push(Row::new(vec![(number as u32, 1.0), (visit as u32, -1.0)], 0.0));
            }
        }
    }
}

/// *Subtour elimination*: to visit a junction in a set without the start and the door, a path must
/// cross the set's border twice.
///
/// So each junction must be able to send twice its value to the ends, with the corridors' values as
/// capacities, and where it cannot, the minimum cut is such a border. The junctions go in order of
/// falling value and then become sinks themselves. Equal ones go in random order: then the sinks are
/// soon everywhere, which keeps each flow short.
///
/// No border runs through a supernode. So the inequality also holds of a path with loops beside it
/// that are yet to be spliced in, which is what a sweep builds.
pub(super) async fn subtours(
    graph: &Junctions,
    nodes: &[Supernode],
    values: &[f32],
    cuts: &mut Vec<Row>,
    dice: &mut Dice,
    meter: &Meter,
) {
    let (corridors, visits) = values.split_at(graph.corridors.len());
    // Both are rounded so that a flow falls short only if the values clearly do.
    let capacity = |value: &f32| [(value * UNITS + 0.9) as u32; 2];
    let demand = |junction: usize| (2.0 * visits[junction] * UNITS + 0.1) as u32;
    let mut spare: Vec<[u32; 2]> = corridors.iter().map(capacity).collect();
    nodes.iter().flat_map(|node| &node.sides).for_each(|&side| spare[side] = [u32::MAX / 2; 2]);
    let mut is_sink = vec![false; graph.len()];
    (is_sink[START], is_sink[DOOR]) = (true, true);
    let (mut seen, mut search) = (vec![0u32; graph.len()], 0);
    // Each junction reached, with the corridor to it and the index of the junction before that.
    let mut queue: Vec<(usize, usize, usize)> = Vec::new();
    let mut key = |junction| !(demand(junction).div_ceil(2) << 16 | dice.below(1 << 16) as u32);
    for source in ranked(graph.len(), &mut key) {
        let mut missing = if is_sink[source] { 0 } else { demand(source) };
        while missing > 0 {
            search += 1;
            seen[source] = search;
            queue.clear();
            queue.push((source, 0, 0));
            let (mut head, mut sink) = (0, None);
            while sink.is_none()
                && let Some(&(near, ..)) = queue.get(head)
            {
                for &(corridor, far) in &graph.exits[near] {
                    if seen[far] != search && spare[corridor][usize::from(far > near)] > 0 {
                        seen[far] = search;
                        sink = sink.or(is_sink[far].then_some(queue.len()));
                        queue.push((far, corridor, head));
                    }
                }
                head += 1;
            }
            meter.spend(30 + 15 * head).await;
            if sink.is_none() {
                let mut terms = vec![((corridors.len() + source) as u32, 2.0)];
                for &(near, ..) in &queue {
                    let leaving = graph.exits[near].iter().filter(|&&(_, far)| seen[far] != search);
                    terms.extend(leaving.map(|&(corridor, _)| (corridor as u32, -1.0)));
                }
                cuts.push(Row::new(terms, 0.0));
                break;
            }
            let way = std::iter::successors(sink, |&at| Some(queue[at].2).filter(|&at| at > 0));
            let way = way.map(|at| (queue[at].1, usize::from(queue[at].0 > queue[queue[at].2].0)));
            let flow = way.clone().fold(missing, |flow, (at, side)| flow.min(spare[at][side]));
            for (corridor, side) in way {
                spare[corridor][side] -= flow;
                spare[corridor][1 - side] += flow;
            }
            missing -= flow;
        }
        is_sink[source] = true;
    }
}

/// *Blossom inequalities*: a path crosses a set's border an odd number of times just if the set
/// holds one of its ends. So it cannot use exactly a choice of border corridors whose number has the
/// other parity.
///
/// Only a border of nearly whole values can break that. The sets tried are those that arise as the
/// junctions are merged along the corridors, from the most doubtful down, give or take some chance.
pub(super) async fn blossoms(
    graph: &Junctions,
    values: &[f32],
    cuts: &mut Vec<Row>,
    dice: &mut Dice,
    meter: &Meter,
) {
    let blur = 1 << dice.below(8);
    let doubt = |corridor: usize| values[corridor].min(1.0 - values[corridor]);
    let mut merged = DisjointSets::new(graph.len());
    let mut is_odd: Vec<bool> = (0..graph.len()).map(|junction| junction <= DOOR).collect();
    let border = |exits: &Vec<(usize, usize)>| exits.iter().map(|exit| exit.0).collect();
    let mut borders: Vec<Vec<usize>> = graph.exits.iter().map(border).collect();
    let mut certainty = |at| ((0.5 - doubt(at)) * 256.0) as u32 + dice.below(blur) as u32;
    for corridor in ranked(graph.corridors.len(), &mut certainty) {
        let mut sets =
            |corridor: usize| graph.corridors[corridor].ends.map(|end| merged.leader(end));
        let [one, other] = sets(corridor);
        let is_long = borders[one].len() + borders[other].len() > LONGEST_BORDER;
        if one == other || is_long || doubt(corridor) < VIOLATION / 2.0 {
            continue;
        }
        let mut border = std::mem::take(&mut borders[other]);
        border.append(&mut borders[one]);
        border.retain(|&corridor| !sets(corridor).iter().all(|set| [one, other].contains(set)));
        merged.unite(one, other);
        is_odd[one] ^= is_odd[other];
        meter.spend(100 + 20 * border.len()).await;
        cuts.extend(blossom(&border, is_odd[one], values));
        borders[one] = border;
    }
}

/// Blossom inequalities along straight lines. In a lattice, one does the work of many small ones.
pub(super) fn straight_blossoms(graph: &Junctions, values: &[f32], cuts: &mut Vec<Row>) {
    for axis in 0..2 {
        let line =
            |junction: usize| [graph.cells[junction].row, graph.cells[junction].column][axis];
        let mut borders = vec![Vec::new(); (0..graph.len()).map(line).fold(0, usize::max)];
        for (number, corridor) in graph.corridors.iter().enumerate() {
            let [one, other] = corridor.ends.map(line);
            borders[one.min(other)..one.max(other)]
                .iter_mut()
                .for_each(|border| border.push(number));
        }
        for (last, border) in borders.iter().enumerate() {
            cuts.extend(blossom(border, (line(START) <= last) != (line(DOOR) <= last), values));
        }
    }
}

/// The inequality of this border that is most nearly broken, if it is. Its choice is the corridors
/// that are more used than not, but for the most doubtful one if their number has the right parity.
fn blossom(border: &[usize], is_odd: bool, values: &[f32]) -> Option<Row> {
    let (mut used, mut distance, mut most_doubtful) = (0, 0.0, (*border.first()?, 0.0));
    for &corridor in border {
        let doubt = values[corridor].min(1.0 - values[corridor]);
        (used, distance) = (used + usize::from(values[corridor] > 0.5), distance + doubt);
        most_doubtful = if doubt > most_doubtful.1 { (corridor, doubt) } else { most_doubtful };
    }
    let turned = ((used % 2 == 1) == is_odd).then_some(most_doubtful.0);
    if distance + turned.map_or(0.0, |_| 1.0 - 2.0 * most_doubtful.1) >= 1.0 - VIOLATION {
        return None;
    }
    let mut row = Row::new(Vec::new(), -1.0);
    for &corridor in border {
        let is_chosen = (values[corridor] > 0.5) != (Some(corridor) == turned);
        row.terms.push((corridor as u32, if is_chosen { 1.0 } else { -1.0 }));
        row.limit += f32::from(is_chosen);
    }
    Some(row)
}
