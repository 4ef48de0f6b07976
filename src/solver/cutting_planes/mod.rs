//! A ceiling on T from linear programming, by the cutting-plane method of the travelling salesman.
//!
//! Each corridor and each junction gets a variable that is 1 if the path uses it. A used junction
//! has two used corridors, and the start and the door have one. Allow fractions, and the most steps
//! that such values can add up to is a ceiling. At first the best values are full of separate loops.
//! Each round finds inequalities that they break and every path keeps, adds those, and solves again.
//!
//! The [`two_factor`](super::two_factor) search takes the loops on one at a time, so their troubles
//! multiply. Here they only add up.

mod linear_program;
mod separation;

use super::coroutine::Meter;
use super::junctions::{DOOR, Junctions};
use super::supernodes::Supernode;
use crate::maze::Dice;
pub(super) use linear_program::{LinearProgram, Row};

pub(super) struct Relaxation<'a> {
    graph: &'a Junctions,
    nodes: &'a [Supernode],
    pub program: LinearProgram,
    rounds: u32,
    /// The latest rounds that changed nothing.
    quiet_rounds: u32,
}

impl<'a> Relaxation<'a> {
    pub fn new(graph: &'a Junctions, nodes: &'a [Supernode]) -> Self {
        // A path has one step fewer than it has tiles, so each end counts half.
        let inner_tiles = graph.corridors.iter().map(|corridor| corridor.steps() as f32 - 1.0);
        let junctions = (0..graph.len()).map(|junction| if junction <= DOOR { 0.5 } else { 1.0 });
        let degree = |(junction, exits): (usize, &Vec<(usize, usize)>)| {
            let mut terms: Vec<_> = exits.iter().map(|exit| (exit.0 as u32, 1.0)).collect();
            // An end is always visited, so its variable is in no equation.
            terms.extend(
                (junction > DOOR).then_some(((graph.corridors.len() + junction) as u32, -2.0)),
            );
            Row::new(terms, f32::from(junction <= DOOR))
        };
        let equations = graph.exits.iter().enumerate().map(degree).collect();
        let program = LinearProgram::new(inner_tiles.chain(junctions).collect(), equations);
        Self { graph, nodes, program, rounds: 0, quiet_rounds: 0 }
    }

    /// Whether further rounds are unlikely to lower the bound.
    pub fn has_converged(&self) -> bool {
        self.quiet_rounds >= 4
    }

    /// One round. It gives the highest T that its bound allows.
    pub async fn tighten(&mut self, meter: &Meter) -> u32 {
        self.rounds += 1;
        self.program.improve(60 + 3 * self.rounds.min(200), meter).await;
        let (graph, values, mut cuts) = (self.graph, &self.program.values, Vec::new());
        let dice = &mut Dice::new(self.rounds.into());
        separation::visits(graph, values, &mut cuts);
        separation::straight_blossoms(graph, values, &mut cuts);
        separation::subtours(graph, self.nodes, values, &mut cuts, dice, meter).await;
        separation::blossoms(graph, values, &mut cuts, dice, meter).await;
        let (has_new, bound) = (self.program.add(cuts), self.program.bound());
        let is_quiet = !has_new && (bound - self.program.objective()).abs() < 0.02;
        self.quiet_rounds = if is_quiet { self.quiet_rounds + 1 } else { 0 };
        (bound + 0.001) as u32
    }
}
