//! A set of tiles with a start and a door: the graph that every method works on.

use std::hint::select_unpredictable;

use crate::maze::{Cell, Maze};

/// A tile, by its position in a grid that has a border of walls all round.
pub(super) type Tile = usize;

/// The step between two tiles: twice the upper one, or twice the left one plus 1.
pub(super) type Edge = usize;

/// The distance to a tile that cannot be reached.
pub(super) const FAR: u32 = u32::MAX / 2;

/// Some of a maze's tiles. Thanks to the border, every tile has four neighbours to look at.
#[derive(Clone)]
pub(super) struct GridGraph {
    /// How far a tile is from the one below it.
    pub stride: usize,
    pub open: Vec<bool>,
    pub start: Tile,
    pub door: Tile,
}

impl GridGraph {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.columns() + 2;
        let tile = |cell: Cell| (cell.row + 1) * stride + cell.column + 1;
        let mut open = vec![false; (maze.rows() + 2) * stride];
        for row in 0..maze.rows() {
            for cell in (0..maze.columns()).map(|column| Cell::new(row, column)) {
                open[tile(cell)] = maze.is_open(cell);
            }
        }
        Self { stride, open, start: tile(maze.start()), door: tile(maze.door()) }
    }

    /// One more than the highest tile.
    pub fn area(&self) -> usize {
        self.open.len()
    }

    pub fn cell(&self, tile: Tile) -> Cell {
        Cell::new(tile / self.stride - 1, tile % self.stride - 1)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        (cell.row + 1) * self.stride + cell.column + 1
    }

    /// On a chessboard. Every second tile of a path has it.
    pub fn has_start_colour(&self, tile: Tile) -> bool {
        self.cell(tile).is_dark() == self.cell(self.start).is_dark()
    }

    /// The tiles must be neighbours.
    pub fn edge_between(one: Tile, other: Tile) -> Edge {
        2 * one.min(other) + usize::from(one.abs_diff(other) == 1)
    }

    pub fn ends_of(&self, edge: Edge) -> [Tile; 2] {
        [edge / 2, edge / 2 + if edge % 2 == 1 { 1 } else { self.stride }]
    }

    pub fn cells(&self, tiles: impl IntoIterator<Item = Tile>) -> Vec<Cell> {
        tiles.into_iter().map(|tile| self.cell(tile)).collect()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + '_ {
        (0..self.area()).filter(|&tile| self.open[tile])
    }

    /// The four tiles around, open or not: down, up, right, left. Side `s` is opposite `s ^ 1`.
    pub fn around(&self, tile: Tile) -> [Tile; 4] {
        [tile + self.stride, tile - self.stride, tile + 1, tile - 1]
    }

    pub fn neighbours(&self, tile: Tile) -> impl Iterator<Item = Tile> + '_ {
        self.around(tile).into_iter().filter(|&next| self.open[next])
    }

    /// The edges that lead to the tiles [`around`](Self::around) this one.
    pub fn edges_around(&self, tile: Tile) -> [Edge; 4] {
        [2 * tile, 2 * (tile - self.stride), 2 * tile + 1, 2 * tile - 1]
    }

    /// Each open neighbour, with the edge that leads to it.
    pub fn exits(&self, tile: Tile) -> impl Iterator<Item = (Tile, Edge)> + '_ {
        let (tiles, edges) = (self.around(tile), self.edges_around(tile));
        (0..4).map(move |side| (tiles[side], edges[side])).filter(|&(next, _)| self.open[next])
    }

    /// Whether this is the start or the door, where a path uses one edge and not two.
    pub fn is_end(&self, tile: Tile) -> bool {
        tile == self.start || tile == self.door
    }

    /// The fewest steps from `origin` to each tile, or [`FAR`].
    pub fn distances(&self, origin: Tile) -> Vec<u32> {
        let mut distances = vec![FAR; self.area()];
        distances[origin] = 0;
        let (mut queue, mut head, mut tail) = (vec![origin; self.area()], 0, 1);
        while head < tail {
            let tile = queue[head];
            head += 1;
            // Without a branch, which the processor would often guess wrongly.
            for next in self.around(tile) {
                let is_new = self.open[next] & (distances[next] == FAR);
                distances[next] =
                    select_unpredictable(is_new, distances[tile] + 1, distances[next]);
                queue[tail] = next;
                tail += usize::from(is_new);
            }
        }
        distances
    }

    /// A shortest path from the start to the door, given the distances from the door.
    pub fn shortest_path(&self, to_door: &[u32]) -> Vec<Tile> {
        let nearer =
            |&tile: &Tile| self.neighbours(tile).find(|&next| to_door[next] < to_door[tile]);
        std::iter::successors(Some(self.start), nearer).collect()
    }

    /// Keeps the tiles that lie on some path from the start to the door, which must be in reach.
    ///
    /// With an imagined edge from the start to the door, such a path is a cycle through that edge.
    /// So the tiles are those of the edge's biconnected block, found here by Tarjan's low points.
    pub fn without_dead_ends(&self) -> Self {
        // Both are above every number in the order of visits.
        const UNSEEN: u32 = FAR;
        const WALL: u32 = FAR + 1;
        let mut order: Vec<u32> = self.open.iter().map(|&open| WALL - u32::from(open)).collect();
        (order[self.start], order[self.door]) = (1, 2);
        let mut kept = Vec::with_capacity(self.area());
        kept.extend([self.start, self.door]);
        let mut visits = 2;
        // Each entry holds a tile and its low point.
        let mut stack = Vec::with_capacity(self.area());
        stack.push((self.door, 1));
        while let Some(&(tile, low)) = stack.last() {
            let unseen =
                |found, next| select_unpredictable(order[next] == UNSEEN, Some(next), found);
            if let Some(next) = self.around(tile).into_iter().fold(None, unseen) {
                visits += 1;
                order[next] = visits;
                kept.push(next);
                stack.push((
                    next,
                    self.around(next).iter().fold(visits, |low, &it| low.min(order[it])),
                ));
                continue;
            }
            stack.pop();
            if let Some((parent, parent_low)) = stack.last_mut() {
                *parent_low = low.min(*parent_low);
                if low >= order[*parent] {
                    while kept.pop() != Some(tile) {}
                }
            }
        }
        let mut open = vec![false; self.area()];
        kept.into_iter().for_each(|tile| open[tile] = true);
        Self { open, ..*self }
    }
}
