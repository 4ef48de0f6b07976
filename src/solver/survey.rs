//! What one look at the maze proves, in linear time.
//!
//! A path of T steps enters T different tiles. All of them can be reached, none lies in a dead end,
//! and their colours alternate, beginning with the colour that the start does not have. Each of
//! these facts caps T; the shortest path and parity give the rest.

use std::rc::Rc;

use super::Reason;
use super::grid::{FAR, GridGraph, Tile};
use crate::maze::Maze;

pub(super) struct Survey {
    /// The tiles that the dog can reach.
    reach: GridGraph,
    /// The tiles that some path uses.
    pub usable: Rc<GridGraph>,
    /// Its first tile is the start.
    pub shortest_path: Vec<Tile>,
    /// Usable tiles other than the start: those of the other colour, then those of its own.
    colours: [u32; 2],
}

impl Survey {
    /// Fails if the door is out of reach.
    pub fn new(maze: &Maze) -> Result<Self, Reason> {
        let mut reach = GridGraph::new(maze);
        let to_door = reach.distances(reach.door);
        if to_door[reach.start] == FAR {
            let from_start = reach.distances(reach.start);
            let cells = reach.cells(reach.tiles().filter(|&tile| from_start[tile] != FAR));
            return Err(Reason::Unreachable { cells });
        }
        reach.open = to_door.iter().map(|&distance| distance != FAR).collect();
        let usable = Rc::new(reach.without_dead_ends());
        let mut colours = [0; 2];
        for tile in usable.tiles().filter(|&tile| tile != usable.start) {
            colours[usize::from(to_door[tile] % 2 == to_door[usable.start] % 2)] += 1;
        }
        let shortest_path = usable.shortest_path(&to_door);
        Ok(Self { reach, usable, shortest_path, colours })
    }

    pub fn shortest(&self) -> u32 {
        self.shortest_path.len() as u32 - 1
    }

    /// The highest T to which there is no objection.
    pub fn limit(&self) -> u32 {
        let [other, own] = self.colours;
        let limit = (2 * other).min(2 * own + 1);
        limit - (limit - self.shortest()) % 2
    }

    /// Whether there is no objection to `t`.
    pub fn allows(&self, t: u32) -> bool {
        t % 2 == self.shortest() % 2 && (self.shortest()..=self.limit()).contains(&t)
    }

    /// The simplest of these reasons that rules `t` out.
    pub fn objection(&self, t: u32) -> Option<Reason> {
        let Self { reach, usable, .. } = self;
        let (start, shortest) = (usable.cell(usable.start), self.shortest());
        if t % 2 != shortest % 2 {
            let distance = start.distance(usable.cell(usable.door)) as u32;
            return Some(Reason::Parity { t, distance });
        }
        if t < shortest {
            let cells = usable.cells(self.shortest_path.iter().copied());
            return Some(Reason::TooSoon { t, shortest, cells });
        }
        if t <= self.limit() {
            return None;
        }
        let select = |keep: &dyn Fn(Tile) -> bool| {
            reach.cells(reach.tiles().filter(|&tile| tile != reach.start && keep(tile)))
        };
        let [other, own] = self.colours;
        let in_reach = reach.tiles().count() as u32 - 1;
        Some(if t > in_reach {
            Reason::TooFewTiles { t, tiles: in_reach, cells: select(&|_| true) }
        } else if t > other + own {
            let cells = select(&|tile| !usable.open[tile]);
            Reason::DeadEnds { t, tiles: other + own, dead: cells.len() as u32, cells }
        } else {
            let (dark, needed, tiles) = if t.div_ceil(2) > other {
                (!start.is_dark(), t.div_ceil(2), other)
            } else {
                (start.is_dark(), t / 2, own)
            };
            let cells = select(&|tile| usable.open[tile] && usable.cell(tile).is_dark() == dark);
            Reason::Colours { t, dark, needed, tiles, cells }
        })
    }
}
