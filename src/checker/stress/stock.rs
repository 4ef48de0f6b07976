//! Cases and their answers, kept from one stress test to the next.
//!
//! Making them takes about as long as a program in C takes to answer them.

use std::collections::HashMap;
use std::ops::Range;

use crate::checker::sets::{Series, escapes};
use crate::maze::Case;

#[derive(Default)]
pub struct Stock {
    /// By the series and its seed: the cases made so far, and the maker of more.
    made: HashMap<(Series, u64), (Vec<Case>, Maker)>,
    answers: HashMap<Case, bool>,
}

type Maker = Box<dyn Iterator<Item = Case>>;

impl Stock {
    /// There are fewer where the series ends.
    pub(super) fn cases(&mut self, series: Series, seed: u64, range: Range<usize>) -> Vec<Case> {
        let entry = self.made.entry((series, seed));
        let (made, maker) = entry.or_insert_with(|| (vec![], series.cases(seed)));
        for case in maker.take(range.end.saturating_sub(made.len())) {
            self.answers.entry(case.clone()).or_insert_with_key(escapes);
            made.push(case);
        }
        made.iter().take(range.end).skip(range.start).cloned().collect()
    }

    pub(super) fn escapes(&self, case: &Case) -> bool {
        self.answers.get(case).copied().unwrap_or_else(|| escapes(case))
    }
}
