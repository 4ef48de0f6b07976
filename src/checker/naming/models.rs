//! The wrong programs, each as a forecast of what it answers.

use super::flawed::{Flaw, Flawed, Pruning, first_arrival};
use crate::checker::{JUDGE_SIDE, Mistake};
use crate::maze::{Case, Cell, Direction};

/// What a model expects a program to answer.
#[derive(Clone, Copy)]
pub(super) enum Forecast {
    /// Every program with this mistake answers so, whatever sound rules it has.
    Sure(bool),
    /// The model answers so. A program that prunes in some other way may not.
    Likely(bool),
    Open,
}

/// A case, with the facts that several models ask for.
pub(super) struct Question<'a> {
    case: &'a Case,
    expected: bool,
    manhattan: u32,
    /// `u32::MAX` if there is no way.
    shortest: u32,
    room: u32,
}

impl<'a> Question<'a> {
    pub(super) fn new(case: &'a Case, expected: bool) -> Self {
        let maze = &case.maze;
        let shortest = maze.distances_from(maze.start())[maze.index(maze.door())];
        Self {
            case,
            expected,
            manhattan: maze.start().distance(maze.door()) as u32,
            shortest: shortest.unwrap_or(u32::MAX),
            room: maze.open_cells().count() as u32 - 1,
        }
    }
}

/// One way of making a mistake.
#[derive(Clone, Copy)]
pub(super) enum Model {
    ShortestOnly,
    CheapTestsOnly,
    /// It tests the dog's own tile, or else only the tile that it is about to step on.
    DistanceReversed {
        looks_ahead: bool,
    },
    OneShort {
        row: Lost,
        column: Lost,
    },
    Search(Mistake, Flawed),
}

/// The row, or the column, that a bound leaves out.
#[derive(Clone, Copy)]
pub(super) enum Lost {
    None,
    First,
    Last,
    Sixth,
}

impl Lost {
    fn keeps(self, line: usize, lines: usize) -> bool {
        match self {
            Self::None => true,
            Self::First => line > 0,
            Self::Last => line + 1 < lines,
            Self::Sixth => line + 1 < JUDGE_SIDE,
        }
    }
}

impl Model {
    pub(super) fn all() -> Vec<Self> {
        let mut models = vec![Self::ShortestOnly, Self::CheapTestsOnly];
        models.extend([false, true].map(|looks_ahead| Self::DistanceReversed { looks_ahead }));
        for lost in [Lost::First, Lost::Last, Lost::Sixth] {
            let sides = [(lost, lost), (lost, Lost::None), (Lost::None, lost)];
            models.extend(sides.map(|(row, column)| Self::OneShort { row, column }));
        }
        for pruning in Pruning::ALL {
            let mut add = |mistake, flaw, order| {
                models.push(Self::Search(mistake, Flawed { flaw, pruning, order }));
            };
            add(Mistake::WithinT, Flaw::AcceptsEarly, Direction::ALL);
            add(Mistake::EvenDetour, Flaw::AcceptsEarly, Direction::ALL);
            add(Mistake::StartUnmarked, Flaw::MarksStartLate, Direction::ALL);
            add(Mistake::StartUnmarked, Flaw::NeverMarksStart, Direction::ALL);
            for order in (0..24).map(nth_order) {
                add(Mistake::DoorStaysMarked, Flaw::KeepsDoorMarked, order);
                for style in 0..4 {
                    let (marks_cut_tiles, crosses_door) = (style & 1 == 1, style & 2 == 2);
                    let flaw = Flaw::NeverUnmarks { marks_cut_tiles, crosses_door };
                    add(Mistake::NeverUnmarks, flaw, order);
                }
            }
        }
        models
    }

    pub(super) fn mistake(self) -> Mistake {
        match self {
            Self::ShortestOnly => Mistake::ShortestOnly,
            Self::CheapTestsOnly => Mistake::CheapTestsOnly,
            Self::DistanceReversed { .. } => Mistake::DistanceReversed,
            Self::OneShort { .. } => Mistake::OneShort,
            Self::Search(mistake, _) => mistake,
        }
    }

    pub(super) fn forecast(self, question: &Question) -> Forecast {
        let &Question { case, expected, manhattan, shortest, room } = question;
        let t = case.t;
        match self {
            Self::ShortestOnly => Forecast::Sure(t == shortest),
            Self::CheapTestsOnly if t < manhattan || t % 2 != manhattan % 2 => {
                Forecast::Sure(false)
            }
            // Room may be left out, or counted one too high.
            Self::CheapTestsOnly if t > room => Forecast::Open,
            Self::CheapTestsOnly => Forecast::Sure(true),
            Self::DistanceReversed { looks_ahead: true } if expected && t == manhattan + 2 => {
                Forecast::Open
            }
            Self::DistanceReversed { .. } => Forecast::Sure(expected && t == manhattan),
            Self::OneShort { .. } if !expected => Forecast::Sure(false),
            Self::OneShort { row, column } => within_bounds(case, row, column),
            Self::Search(mistake, program) if is_safe(mistake, program, question) => {
                Forecast::Sure(expected)
            }
            Self::Search(_, program) => match program.answer(case) {
                Some(answer) => Forecast::Likely(answer),
                None if program.flaw == Flaw::AcceptsEarly => Forecast::Likely(true),
                None => Forecast::Open,
            },
        }
    }
}

/// Whether this mistake cannot show on this case, however the program prunes.
fn is_safe(mistake: Mistake, program: Flawed, question: &Question) -> bool {
    let &Question { case, expected, shortest, .. } = question;
    let has_even_spare = case.t >= shortest && case.t % 2 == shortest % 2;
    // Sound rules only cut branches, so they find nothing that the plain search does not.
    let plain = |flaw| Flawed { flaw, pruning: Pruning::Distance, ..program }.answer(case);
    match mistake {
        Mistake::WithinT => expected || case.t < shortest,
        Mistake::EvenDetour => expected || !has_even_spare,
        Mistake::StartUnmarked => {
            expected || !has_even_spare || plain(Flaw::NeverMarksStart) == Some(false)
        }
        Mistake::DoorStaysMarked => !expected || plain(Flaw::KeepsDoorMarked) == Some(true),
        // Every branch before the right one is a pocket without the door, where marks do no harm.
        _ => !expected || first_arrival(case, program.order) == Some(case.t),
    }
}

fn within_bounds(case: &Case, row: Lost, column: Lost) -> Forecast {
    let maze = &case.maze;
    let keeps =
        |cell: Cell| row.keeps(cell.row, maze.rows()) && column.keeps(cell.column, maze.columns());
    let right = Flawed { flaw: Flaw::None, pruning: Pruning::Colours, order: Direction::ALL };
    match right.answer_within(case, &keeps) {
        Some(false) => Forecast::Sure(false),
        Some(true) if keeps(maze.start()) && keeps(maze.door()) => Forecast::Sure(true),
        // It depends on whether the program tests its bounds before a call or inside it.
        _ => Forecast::Open,
    }
}

/// The 24 orders, numbered.
fn nth_order(mut number: usize) -> [Direction; 4] {
    let mut order = Direction::ALL;
    for last in 1..4 {
        order.swap(last, number % (last + 1));
        number /= last + 1;
    }
    order
}
