//! The junctions, with some squares of four contracted to one *supernode* each.
//!
//! Take a square of four junctions that each have one corridor out of it. If all four corridors are
//! used, two strands run along opposite sides, and may as well run along the other two:
//!
//! ```text
//! ──────      ──┐┌──
//! ──────  ⇄   ──┘└──
//! ```
//!
//! That keeps the length, and it makes one piece of a path and a loop, or of two loops. So a path
//! with loops beside it is as good as one path, provided that they all hang together by such squares.

use super::disjoint_sets::DisjointSets;
use super::grid::GridGraph;
use super::junctions::{DOOR, Junctions, START};
use super::route::Route;
use crate::maze::Cell;

/// A square, or a junction that is in none. The start and the door keep their numbers.
pub(super) struct Supernode {
    pub cell: Cell,
    pub junctions: Vec<usize>,
    /// The corridors within it.
    pub sides: Vec<usize>,
    /// Every corridor that leaves it, with the supernode at its far end. There are at most four.
    pub exits: Vec<(usize, usize)>,
}

impl Supernode {
    /// Its exits and its sides.
    pub fn corridors(&self) -> impl Iterator<Item = usize> {
        self.exits.iter().map(|exit| exit.0).chain(self.sides.iter().copied())
    }

    /// Each set of those that a path may use.
    pub fn passages(&self, graph: &Junctions) -> Vec<Vec<usize>> {
        let mut touching = [0u32; 4];
        for (bit, corridor) in self.corridors().enumerate() {
            for (bits, junction) in touching.iter_mut().zip(&self.junctions) {
                *bits |= u32::from(graph.corridors[corridor].ends.contains(junction)) << bit;
            }
        }
        let is_passage = |used: &u32| {
            let degrees = touching.map(|bits| (used & bits).count_ones());
            match self.junctions[0] {
                START | DOOR => degrees[0] == 1,
                // All four sides would be a loop.
                _ => {
                    degrees.iter().all(|degree| [0, 2].contains(degree))
                        && used >> self.exits.len() != 0b1111
                }
            }
        };
        let list = |used: u32| {
            let chosen = self.corridors().enumerate().filter(|(bit, _)| used >> bit & 1 == 1);
            chosen.map(|(_, corridor)| corridor).collect()
        };
        (0..1 << self.corridors().count()).filter(is_passage).map(list).collect()
    }
}

pub(super) fn contract(graph: &Junctions) -> Vec<Supernode> {
    let (mut nodes, mut numbers) = (Vec::new(), vec![usize::MAX; graph.len()]);
    for first in 0..graph.len() {
        if numbers[first] == usize::MAX {
            let is_free =
                |corners: &Vec<usize>| corners.iter().all(|&at| numbers[at] == usize::MAX);
            let junctions = square(graph, first).filter(is_free).unwrap_or(vec![first]);
            junctions.iter().for_each(|&junction| numbers[junction] = nodes.len());
            let cell = graph.cells[first];
            nodes.push(Supernode { cell, junctions, sides: Vec::new(), exits: Vec::new() });
        }
    }
    for (number, corridor) in graph.corridors.iter().enumerate() {
        let [one, other] = corridor.ends.map(|end| numbers[end]);
        if one == other {
            nodes[one].sides.push(number);
        } else {
            nodes[one].exits.push((number, other));
            nodes[other].exits.push((number, one));
        }
    }
    nodes
}

/// These nodes, which are ascending, with only the exits between them: enough to lay them out.
pub(super) fn induced(nodes: &[Supernode], members: &[usize]) -> Vec<Supernode> {
    let within = |&(corridor, far): &(_, _)| Some((corridor, members.binary_search(&far).ok()?));
    let outline = |&member: &usize| Supernode {
        cell: nodes[member].cell,
        junctions: Vec::new(),
        sides: Vec::new(),
        exits: nodes[member].exits.iter().filter_map(within).collect(),
    };
    members.iter().map(outline).collect()
}

/// The corners of the square with this one at its top left, if each has one corridor out of it.
fn square(graph: &Junctions, first: usize) -> Option<Vec<usize>> {
    let (mut corners, origin) = (vec![first], graph.cells[first]);
    for (down, right) in [(0, 1), (1, 1), (1, 0)] {
        let cell = Cell::new(origin.row + down, origin.column + right);
        let exits = &graph.exits[corners[corners.len() - 1]];
        corners.push(exits.iter().find(|exit| graph.cells[exit.1] == cell)?.1);
    }
    let has_one_exit = |&corner: &usize| {
        let exits = &graph.exits[corner];
        corner > DOOR && exits.len() == 3 && exits.iter().any(|exit| !corners.contains(&exit.1))
    };
    corners.iter().all(has_one_exit).then_some(corners)
}

/// The path that these corridors make, once the strands in the squares are turned to join them up.
pub(super) fn splice(
    grid: &GridGraph,
    graph: &Junctions,
    nodes: &[Supernode],
    corridors: &[usize],
) -> Route {
    let (mut route, mut pieces) = (graph.route(grid, corridors), DisjointSets::new(graph.len()));
    for &corridor in corridors {
        let [one, other] = graph.corridors[corridor].ends;
        pieces.unite(one, other);
    }
    for node in nodes {
        let sides = node.sides.iter().map(|&side| &graph.corridors[side]);
        let mut used = sides.clone().filter(|side| route.has(side.edges[0]));
        if let (Some(one), Some(other)) = (used.next(), used.next())
            && pieces.unite(one.ends[0], other.ends[0])
        {
            sides.for_each(|side| route.flip(side.edges[0]));
        }
    }
    route
}
