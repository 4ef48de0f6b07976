//! A depth-first search with one flaw built in, on mazes that fit in a machine word.

use crate::maze::{Case, Cell, Direction};

/// A set of cells, eight bits a row. The last column stays empty, so no step wraps round.
type Tiles = u64;

const DARK: Tiles = 0x55aa_55aa_55aa_55aa;
const MAX_CALLS: u32 = 3000;

/// What the search does wrong.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    None,
    /// The door lets the dog out at any second up to T.
    AcceptsEarly,
    /// The start is marked only once the dog has come back to it.
    MarksStartLate,
    /// The start is never marked.
    NeverMarksStart,
    /// The first visit to the door is the last.
    KeepsDoorMarked,
    NeverUnmarks {
        /// Whether a tile is marked before the rules have their say.
        marks_cut_tiles: bool,
        /// Whether the door counts as floor until second T.
        crosses_door: bool,
    },
}

/// How much the search prunes. Each level has the rules of those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Pruning {
    None,
    Distance,
    Room,
    /// The flood reaches the door in time.
    Way,
    /// And it covers enough tiles.
    Reach,
    Colours,
}

impl Pruning {
    pub(super) const ALL: [Self; 6] =
        [Self::None, Self::Distance, Self::Room, Self::Way, Self::Reach, Self::Colours];
}

/// A program, as far as its answers show it.
#[derive(Clone, Copy)]
pub(super) struct Flawed {
    pub(super) flaw: Flaw,
    pub(super) pruning: Pruning,
    pub(super) order: [Direction; 4],
}

impl Flawed {
    /// `None` if the maze is too large or the search too long.
    pub(super) fn answer(self, case: &Case) -> Option<bool> {
        self.answer_within(case, &|_| true)
    }

    /// The answer when only these cells, the start and the door can be stepped on.
    pub(super) fn answer_within(self, case: &Case, keeps: &dyn Fn(Cell) -> bool) -> Option<bool> {
        let mut walk = Walk::new(self, case, keeps)?;
        let has_room = self.pruning < Pruning::Room || walk.free.count_ones() > case.t;
        let seconds_left = has_room.then(|| walk.call(walk.start, case.t)).flatten();
        let is_yes = seconds_left.is_some_and(|left| left == 0 || self.flaw == Flaw::AcceptsEarly);
        (walk.calls <= MAX_CALLS).then_some(is_yes)
    }
}

/// The second at which a search in this order first comes to the door, if nothing limits it.
pub(super) fn first_arrival(case: &Case, order: [Direction; 4]) -> Option<u32> {
    let flaw = Flaw::KeepsDoorMarked;
    let mut walk = Walk::new(Flawed { flaw, pruning: Pruning::None, order }, case, &|_| true)?;
    // Without a limit, a tile that has failed once fails every time.
    walk.unmarks = false;
    walk.call(walk.start, Tiles::BITS).map(|left| Tiles::BITS - left)
}

struct Walk {
    program: Flawed,
    unmarks: bool,
    start: Tiles,
    door: Tiles,
    free: Tiles,
    calls: u32,
}

impl Walk {
    fn new(
        program: Flawed,
        Case { maze, .. }: &Case,
        keeps: &dyn Fn(Cell) -> bool,
    ) -> Option<Self> {
        if maze.rows() > 8 || maze.columns() > 7 {
            return None;
        }
        let tile = |cell: Cell| 1 << (cell.row * 8 + cell.column);
        let (start, door) = (tile(maze.start()), tile(maze.door()));
        let floor = maze.open_cells().filter(|&cell| keeps(cell));
        let free = floor.fold(start | door, |free, cell| free | tile(cell));
        let unmarks = !matches!(program.flaw, Flaw::NeverUnmarks { .. });
        Some(Self { program, unmarks, start, door, free, calls: 0 })
    }

    /// The seconds that were left when the search ended on the door, if it did.
    fn call(&mut self, dog: Tiles, left: u32) -> Option<u32> {
        let flaw = self.program.flaw;
        self.calls += 1;
        if dog == self.door {
            match flaw {
                _ if left == 0 => return Some(0),
                Flaw::AcceptsEarly | Flaw::KeepsDoorMarked => return Some(left),
                Flaw::NeverUnmarks { crosses_door: true, .. } => {}
                _ => return None,
            }
        }
        if left == 0 || self.calls > MAX_CALLS || self.cuts(dog, left) {
            if matches!(flaw, Flaw::NeverUnmarks { marks_cut_tiles: true, .. }) {
                self.free &= !dog;
            }
            return None;
        }
        let stays_free = match flaw {
            Flaw::MarksStartLate => self.calls == 1,
            Flaw::NeverMarksStart => dog == self.start,
            _ => false,
        };
        if !stays_free {
            self.free &= !dog;
        }
        let ending = self.program.order.into_iter().find_map(|direction| {
            let next = step(dog, direction) & self.free;
            if next == 0 { None } else { self.call(next, left - 1) }
        });
        if self.unmarks {
            self.free |= dog;
        }
        ending
    }

    fn cuts(&self, dog: Tiles, left: u32) -> bool {
        let pruning = self.program.pruning;
        let cell = |tile: Tiles| {
            let bit = tile.trailing_zeros() as usize;
            Cell::new(bit / 8, bit % 8)
        };
        if pruning < Pruning::Way {
            return pruning > Pruning::None && cell(dog).distance(cell(self.door)) > left as usize;
        }
        let (mut flood, mut edge, mut steps) = (0, dog, 0);
        while edge != 0 {
            steps += u32::from(flood & self.door == 0);
            let spread = Direction::ALL.iter().fold(0, |all, &way| all | step(edge, way));
            edge = spread & self.free & !flood & !dog;
            flood |= edge;
            edge &= !self.door;
        }
        let own = (flood & if dog & DARK == 0 { !DARK } else { DARK }).count_ones();
        let other = flood.count_ones() - own;
        (flood & self.door == 0 || steps > left)
            || pruning >= Pruning::Reach && own + other < left
            || pruning >= Pruning::Colours && (other < left.div_ceil(2) || own < left / 2)
    }
}

fn step(tiles: Tiles, direction: Direction) -> Tiles {
    match direction {
        Direction::Down => tiles << 8,
        Direction::Up => tiles >> 8,
        Direction::Right => tiles << 1,
        Direction::Left => tiles >> 1,
    }
}
