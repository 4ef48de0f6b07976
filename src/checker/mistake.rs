//! The mistakes that have a name.

use serde::Serialize;

/// A mistake that people make in this puzzle. It serialises in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mistake {
    /// Arriving before second T counts as an escape.
    WithinT,
    /// Only the shortest way counts, as in a breadth-first search.
    ShortestOnly,
    /// Any even number of spare seconds is taken to fit. A breadth-first search that assumes so
    /// and a search with parity that accepts an early arrival give the very same answers.
    EvenDetour,
    /// Parity, distance and room are taken as enough, with no search.
    CheapTestsOnly,
    /// The start is not marked, so the dog can step back on it.
    StartUnmarked,
    /// A tile stays marked after the call on it has failed.
    NeverUnmarks,
    /// The door stays marked after an early visit.
    DoorStaysMarked,
    /// The distance test cuts when there is time to spare.
    DistanceReversed,
    /// Cells, marks, a flag or a count survive from one case to the next.
    LeftoverState,
    /// An array or a bound leaves out a row or a column.
    OneShort,
    /// The closing `0 0 0` gets an answer.
    AnswersTerminator,
    /// `Yes` or `yes` stands for `YES`.
    LetterCase,
    /// A reader that goes character by character takes a line break for a cell.
    LineBreakAsCell,
    /// The loop over the cases goes round without reading on.
    EndlessLoop,
    /// The search lacks the parity rule, and is too slow.
    NoParity,
}
