//! What has been proven so far about each T that the survey left open.
//!
//! The first path for a T stands, and so does its reason once [`Ledger::is_final`] holds.

use std::rc::Rc;

use super::grid::GridGraph;
use super::path_check::PathCheck;
use super::route::Route;
use super::survey::Survey;
use super::{Reason, Times};
use crate::maze::Dice;

/// The most changes that the journal holds: 64 MB.
const JOURNAL_LIMIT: usize = 1 << 22;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    /// This many changes of the journal spell a path.
    Logged(u32),
    /// No path has this length.
    Missing,
    /// No path is longer than this.
    Beyond(u32),
}

pub(super) struct Ledger {
    shortest: u32,
    /// For the shortest T and every second one after it.
    marks: Vec<Mark>,
    open: usize,
    longest: u32,
    /// Each path as the words in which it differs from the one before: most differ in very few.
    journal: Vec<(u32, u64)>,
    latest: Route,
    grid: Rc<GridGraph>,
    path_check: PathCheck,
    new_paths: Vec<u32>,
}

impl Ledger {
    pub fn new(survey: &Survey) -> Self {
        let (grid, shortest) = (&survey.usable, survey.shortest());
        let open = (survey.limit() - shortest) as usize / 2 + 1;
        let mut ledger = Self {
            shortest,
            marks: vec![Mark::Open; open],
            open,
            longest: shortest,
            journal: Vec::new(),
            latest: Route::empty(grid),
            grid: grid.clone(),
            path_check: PathCheck::new(grid),
            new_paths: Vec::new(),
        };
        ledger.log(shortest, &Route::along(grid, &survey.shortest_path));
        ledger
    }

    pub fn shortest(&self) -> u32 {
        self.shortest
    }

    /// The longest path in hand.
    pub fn longest(&self) -> u32 {
        self.longest
    }

    /// The highest T that has a mark.
    pub fn top(&self) -> u32 {
        self.shortest + 2 * (self.marks.len() as u32 - 1)
    }

    /// The highest T that is not ruled out.
    pub fn ceiling(&self) -> u32 {
        self.above(self.longest).filter(|&t| self.is_open(t)).last().unwrap_or(self.longest)
    }

    /// How many T are open.
    pub fn open(&self) -> usize {
        self.open
    }

    fn mark(&self, t: u32) -> Mark {
        self.marks[(t - self.shortest) as usize / 2]
    }

    /// The T after this one, ascending.
    pub fn above(&self, t: u32) -> impl Iterator<Item = u32> + use<> {
        (t + 2..self.top() + 1).step_by(2)
    }

    /// The T before this one, descending.
    pub fn below(&self, t: u32) -> impl Iterator<Item = u32> + use<> {
        (self.shortest..t - 1).rev().step_by(2)
    }

    #[inline]
    pub fn is_open(&self, t: u32) -> bool {
        self.mark(t) == Mark::Open
    }

    pub fn is_yes(&self, t: u32) -> bool {
        matches!(self.mark(t), Mark::Logged(_))
    }

    fn may_work(&self, t: u32) -> bool {
        self.is_open(t) || self.is_yes(t)
    }

    pub fn lowest_open(&self) -> Option<u32> {
        self.above(self.shortest).find(|&t| self.is_open(t))
    }

    /// An open T below the longest, and a T near it that works. The nearest may not be the best to
    /// set out from: in a lattice it tends to have the wrong remainder.
    pub fn pick_gap(&self, dice: &mut Dice) -> Option<(u32, u32)> {
        let all = self.below(self.longest + 2);
        let (open, yes): (Vec<u32>, Vec<u32>) =
            all.filter(|&t| self.may_work(t)).partition(|&t| self.is_open(t));
        let aim = *open.get(dice.below(open.len()))?;
        let (place, reach) = (yes.partition_point(|&t| t > aim), 1 << dice.below(4));
        let near = &yes[place.saturating_sub(reach)..yes.len().min(place + reach)];
        Some((aim, near[dice.below(near.len())]))
    }

    /// Whether further paths are turned away for lack of memory.
    pub fn is_full(&self) -> bool {
        self.journal.len() + self.latest.words.len() > JOURNAL_LIMIT
    }

    /// Takes a path of `t` steps, and tells whether it is the first of that length.
    pub fn log(&mut self, t: u32, path: &Route) -> bool {
        debug_assert!(!matches!(self.mark(t), Mark::Missing | Mark::Beyond(_)), "a wrong NO");
        if !self.is_open(t) || self.is_full() {
            return false;
        }
        let is_sound = self.path_check.length(&self.grid, path) == Some(t);
        debug_assert!(is_sound, "a wrong YES");
        if !is_sound {
            return false;
        }
        for (index, (old, &new)) in self.latest.words.iter_mut().zip(&path.words).enumerate() {
            if *old != new {
                self.journal.push((index as u32, new));
                *old = new;
            }
        }
        self.settle(t, Mark::Logged(self.journal.len() as u32));
        self.new_paths.push(t);
        true
    }

    /// The T of the latest path that local search has yet to climb from.
    pub fn take_new_path(&mut self) -> Option<u32> {
        self.new_paths.pop()
    }

    /// Takes the proof that no path is longer than `limit`, which may have either parity.
    pub fn cap(&mut self, limit: u32) {
        let limit = limit - (limit - self.shortest) % 2;
        let highest = self.below(limit.min(self.top()) + 2).find(|&t| self.may_work(t));
        let limit = highest.unwrap_or(limit);
        for t in self.above(limit) {
            // A missing T would wait for its neighbours to be decided, and now it need not.
            if self.mark(t) == Mark::Missing {
                self.marks[(t - self.shortest) as usize / 2] = Mark::Beyond(limit);
            }
            self.settle(t, Mark::Beyond(limit));
        }
    }

    /// Takes the proof that no path has `t` steps.
    pub fn rule_out(&mut self, t: u32) {
        self.settle(t, Mark::Missing);
    }

    fn settle(&mut self, t: u32, mark: Mark) {
        debug_assert!(!self.is_yes(t), "proofs disagree");
        if self.is_open(t) {
            self.marks[(t - self.shortest) as usize / 2] = mark;
            self.open -= 1;
            if self.is_yes(t) {
                self.longest = self.longest.max(t);
            }
        }
    }

    pub fn times(&self) -> Times {
        let mut times = Times { yes: vec![self.shortest], unknown: Vec::new() };
        for t in self.above(self.shortest) {
            if self.is_yes(t) {
                times.yes.push(t);
            } else if self.is_open(t) {
                times.unknown.push(t);
            }
        }
        times
    }

    /// Whether further work would change nothing in the verdict on `t`, its numbers included.
    pub fn is_final(&self, t: u32) -> bool {
        match self.mark(t) {
            Mark::Missing => self.has_nearest_paths(t),
            mark => mark != Mark::Open,
        }
    }

    /// Whether `t` works, or else is ruled out with no open T between it and the paths around it.
    pub fn has_nearest_paths(&self, t: u32) -> bool {
        let may_work = |&t: &u32| self.may_work(t);
        let nearest = || [self.below(t).find(may_work), self.above(t).find(may_work)];
        self.is_yes(t) || !self.is_open(t) && nearest().iter().flatten().all(|&t| self.is_yes(t))
    }

    /// Why `t` does not work, if that is proven.
    pub fn reason(&self, t: u32) -> Option<Reason> {
        match self.mark(t) {
            Mark::Beyond(limit) => Some(Reason::TooLong { t, limit }),
            Mark::Missing if t < self.longest => Some(Reason::Gap {
                t,
                shorter: self.below(t).find(|&t| self.is_yes(t))?,
                longer: self.above(t).find(|&t| self.is_yes(t))?,
            }),
            Mark::Missing if self.above(t).any(|t| self.is_open(t)) => {
                Some(Reason::Exhausted { t })
            }
            Mark::Missing => {
                Some(Reason::TooLong { t, limit: self.below(t).find(|&t| self.may_work(t))? })
            }
            _ => None,
        }
    }

    /// The path of `t` steps, if one is in hand.
    pub fn path(&self, t: u32) -> Option<Route> {
        let Mark::Logged(changes) = self.mark(t) else { return None };
        let mut path = Route::empty(&self.grid);
        for &(index, word) in &self.journal[..changes as usize] {
            path.words[index as usize] = word;
        }
        Some(path)
    }

    /// What [`Self::path`] costs, at most.
    pub fn replay_work(&self) -> usize {
        self.journal.len() + self.latest.words.len()
    }
}
