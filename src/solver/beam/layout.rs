//! The order in which a sweep takes the supernodes: a *linear layout*. Its *width* at each place is
//! the number of corridors between those taken and the rest. The cost grows exponentially with that.

use super::partition::SLOTS;
use crate::maze::Dice;
use crate::solver::coroutine::Meter;
use crate::solver::ranking::ranked;
use crate::solver::supernodes::{Supernode, induced};

/// The parts of a band's direction.
const SLOPES: [i32; 10] = [0, 0, 0, 1, 1, 1, -1, 2, -2, 3];

/// One in so many nodes belongs to the last rows: nine rows of 64.
const TURNED_SHARE: usize = 7;

pub(super) struct Layout {
    pub order: Vec<usize>,
    /// Where each node stands in that list.
    pub places: Vec<usize>,
    /// The width after each place.
    widths: Vec<i32>,
}

/// Roughly the states at a place of this width: 2 to its power.
fn cost(width: i32) -> f64 {
    f64::from_bits((1023 + width.min(900) as u64) << 52)
}

impl Layout {
    /// The best of so many sweeps in bands, of any slope and height. One of them fits a regular maze.
    pub async fn in_bands(
        nodes: &[Supernode],
        tries: usize,
        dice: &mut Dice,
        meter: &Meter,
    ) -> Self {
        let mut best = Self::new(nodes, (0..nodes.len()).collect());
        for _ in 0..tries {
            // Bands lie across one direction, and each is swept in another.
            let [down, right, along_down, along_right] = [(); 4].map(|()| SLOPES[dice.below(10)]);
            let (height, offset) = (1 + dice.below(8) as i32, dice.below(8) as i32);
            let mut key = |node: usize| {
                let (row, column) = (nodes[node].cell.row as i32, nodes[node].cell.column as i32);
                let band = (2048 + down * row + right * column + offset) / height;
                (4096 * band + 2048 + along_down * row + along_right * column) as u32
            };
            let layout = Self::greedy(nodes, &ranked(nodes.len(), &mut key), dice.below(2) as i32);
            if layout.cost() < best.cost() {
                best = layout;
            }
            meter.spend(70 * nodes.len()).await;
        }
        best
    }

    /// In this order, but a node goes first as soon as it would narrow the sweep by `least`.
    fn greedy(nodes: &[Supernode], planned: &[usize], least: i32) -> Self {
        let mut narrowings: Vec<i32> =
            nodes.iter().map(|node| -(node.exits.len() as i32)).collect();
        let (mut order, mut is_taken) = (Vec::new(), vec![false; nodes.len()]);
        let mut pending: Vec<usize> = planned.iter().rev().copied().collect();
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut is_taken[node], true) {
                order.push(node);
                for &(_, far) in &nodes[node].exits {
                    narrowings[far] += 2;
                    pending.extend((narrowings[far] >= least).then_some(far));
                }
            }
        }
        Self::new(nodes, order)
    }

    fn new(nodes: &[Supernode], order: Vec<usize>) -> Self {
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &node)| places[node] = place);
        let mut layout = Self { widths: vec![0; order.len()], order, places };
        let mut width = 0;
        for place in 0..layout.order.len() {
            width += layout.growth(nodes, layout.order[place]);
            layout.widths[place] = width;
        }
        layout
    }

    pub fn reversed(&self, nodes: &[Supernode]) -> Self {
        Self::new(nodes, self.order.iter().rev().copied().collect())
    }

    /// Lays out the last rows as if they were a maze by themselves, which is crosswise.
    ///
    /// All strands must be joined by the far wall. A beam that meets that wall only in its last row
    /// has long dropped the few states that could do so.
    pub async fn turn_last_rows(&mut self, nodes: &[Supernode], dice: &mut Dice, meter: &Meter) {
        let mut order = self.order[..nodes.len() - nodes.len() / TURNED_SHARE].to_vec();
        let last: Vec<_> =
            (0..nodes.len()).filter(|&node| self.places[node] >= order.len()).collect();
        let crosswise = Self::in_bands(&induced(nodes, &last), 60, dice, meter).await;
        order.extend(crosswise.order.iter().map(|&number| last[number]));
        let turned = Self::new(nodes, order);
        if turned.width() <= SLOTS {
            *self = turned;
        }
    }

    /// By how much taking this node widens the sweep.
    fn growth(&self, nodes: &[Supernode], node: usize) -> i32 {
        let (exits, place) = (nodes[node].exits.iter(), self.places[node]);
        exits.map(|exit| if self.places[exit.1] > place { 1 } else { -1 }).sum()
    }

    pub fn width(&self) -> usize {
        self.widths.iter().fold(0, |most, &width| most.max(width as usize))
    }

    pub fn cost(&self) -> f64 {
        self.widths.iter().map(|&width| cost(width)).sum()
    }

    /// Local search: moves one node after another beside a neighbour, where that costs no more.
    pub async fn improve(
        &mut self,
        nodes: &[Supernode],
        passes: usize,
        dice: &mut Dice,
        meter: &Meter,
    ) {
        for node in (0..passes * nodes.len()).map(|turn| turn % nodes.len()) {
            let exits = &nodes[node].exits;
            let (from, to) = (self.places[node], self.places[exits[dice.below(exits.len())].1]);
            let to = (to.saturating_sub(1) + dice.below(3)).min(nodes.len() - 1);
            if self.shift(nodes, from, to) > 0.0 {
                self.shift(nodes, to, from);
            }
            meter.spend(20 + 25 * from.abs_diff(to)).await;
        }
    }

    /// Moves a node from one place to another, and gives the change in cost.
    fn shift(&mut self, nodes: &[Supernode], from: usize, to: usize) -> f64 {
        let mut change = 0.0;
        for step in 0..from.abs_diff(to) {
            let place = if from < to { from + step } else { from - step - 1 };
            self.order.swap(place, place + 1);
            (place..place + 2).for_each(|place| self.places[self.order[place]] = place);
            let width = self.widths[place + 1] - self.growth(nodes, self.order[place + 1]);
            change += cost(width) - cost(std::mem::replace(&mut self.widths[place], width));
        }
        change
    }
}
