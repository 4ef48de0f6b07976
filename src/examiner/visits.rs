//! The search on one case, as visits to cells: by its calls, or else by what it marks or reads.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::log::Log;
use super::place::{Illegal, Place, objection};
use super::roles::{Recursion, Roles, Trail};
use super::trace::{Event, Line};
use crate::maze::{Case, Maze};

/// What a search is followed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Followed {
    /// The calls of a recursive function.
    Calls,
    /// Marks that are taken back in the reverse order, as with a stack of its own.
    Marks,
    /// The cells that it marks or reads, in no path: as with a queue.
    Cells,
    /// No search was found, so it is stepped line by line.
    Lines,
}

pub struct Visits<'a> {
    /// With S and D exchanged if the program starts from the door.
    pub case: Case,
    pub log: &'a Log,
    pub followed: Followed,
    /// In the order in which they began.
    pub all: Vec<Visit>,
}

pub struct Visit {
    pub place: Place,
    /// The steps from the first of its chain.
    pub second: u32,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub events: Range<usize>,
    pub has_ended: bool,
    /// Its call. Where `main` takes the first step, the visit to S has none.
    pub frame: Option<usize>,
}

impl<'a> Visits<'a> {
    /// `earlier` is the log of the same input without its last case, whose searches are left out.
    pub fn new(case: &Case, log: &'a Log, roles: &Roles, earlier: Option<&Log>) -> Option<Self> {
        let mut visits = Self { case: case.clone(), log, followed: Followed::Calls, all: vec![] };
        match (&roles.recursion, &roles.grids.trail) {
            (Some(recursion), _) => visits.follow_calls(recursion, earlier),
            (None, Some(trail)) => visits.follow_accesses(trail, roles, earlier),
            (None, None) => return None,
        }
        Some(visits)
    }

    fn follow_calls(&mut self, recursion: &Recursion, earlier: Option<&Log>) {
        let (log, maze) = (self.log, self.case.maze.clone());
        if recursion.from_door {
            self.case.maze = maze.reversed();
        }
        let roots = |log: &Log| -> Vec<_> {
            log.calls_of(&recursion.name)
                .filter(|call| call.1.is_none())
                .map(|call| call.0)
                .collect()
        };
        let skipped = earlier.map_or(0, |earlier| roots(earlier).len());
        let first = roots(log).get(skipped).copied().unwrap_or(usize::MAX);
        let numbers = log.numbers(&recursion.moved);
        let mut visit_of_frame = vec![None; log.frames.len()];
        for (frame, parent) in log.calls_of(&recursion.name).filter(|call| call.0 >= first) {
            let Some(place) = recursion.coordinates.read(&numbers[frame], &maze) else { break };
            let events = log.frames[frame].events.clone();
            let parent = match parent {
                Some(parent) => visit_of_frame[parent],
                None if recursion.starts_beside => Some(self.visit_of_start(&events)),
                None => None,
            };
            let visit = self.begin(place, parent, events);
            self.all[visit].frame = Some(frame);
            self.all[visit].has_ended = log.frames[frame].returned.is_some();
            visit_of_frame[frame] = Some(visit);
        }
    }

    /// The first visit, which stands for code that is no part of the search, made to last longer.
    fn visit_of_start(&mut self, events: &Range<usize>) -> usize {
        if self.all.is_empty() {
            let events = events.start.saturating_sub(1)..events.end;
            self.begin(self.case.maze.start().into(), None, events);
        }
        self.all[0].events.end = events.end;
        self.all[0].has_ended = events.end < self.log.events().len();
        0
    }

    fn follow_accesses(&mut self, trail: &Trail, roles: &Roles, earlier: Option<&Log>) {
        let accesses = |log: &Log| -> Vec<(usize, Place, Option<i32>)> {
            let on_trail = |(event, made): (usize, &Event)| {
                let (Event::Write(access) | Event::Read(access)) = made else { return None };
                let is_wanted = matches!(made, Event::Write(_)) == trail.writes;
                (is_wanted && trail.lines.contains(&access.line)).then_some(())?;
                let (grid, place) = roles.grids.indexing.cell(log, access)?;
                (grid == trail.grid).then_some((event, place, access.value.number()))
            };
            log.events().iter().enumerate().filter_map(on_trail).collect()
        };
        let skipped = earlier.map_or(0, |earlier| accesses(earlier).len());
        let mut own: Vec<_> = accesses(self.log).into_iter().skip(skipped).collect();
        own.dedup_by_key(|&mut (_, place, value)| (place, value));
        self.followed = Followed::Marks;
        if !(trail.writes && self.follow_marks(&own)) {
            self.followed = Followed::Cells;
            self.all.clear();
            for (event, place, _) in own {
                self.begin(place, None, event..event + 1);
            }
        }
    }

    /// Whether each write marks a neighbour of the latest mark, or takes that mark back.
    fn follow_marks(&mut self, writes: &[(usize, Place, Option<i32>)]) -> bool {
        let (start, end) = (Place::from(self.case.maze.start()), self.log.events().len());
        let mut open = None;
        if let Some(&(event, ..)) = writes.first().filter(|first| first.1 != start) {
            open = Some(self.begin(start, None, event.saturating_sub(1)..end));
        }
        for &(event, place, _) in writes {
            match open.map(|visit: usize| (visit, self.all[visit].place)) {
                Some((visit, latest)) if latest == place => {
                    (self.all[visit].events.end, self.all[visit].has_ended) = (event + 1, true);
                    open = self.all[visit].parent;
                }
                Some((_, latest)) if latest.direction_to(place).is_none() => return false,
                _ => open = Some(self.begin(place, open, event..end)),
            }
        }
        // A queue in a corridor would look the same, up to the first mark that is taken back.
        self.all.iter().any(|visit| visit.has_ended) || self.all.len() < 2
    }

    fn begin(&mut self, place: Place, parent: Option<usize>, events: Range<usize>) -> usize {
        let index = self.all.len();
        let second = parent.map_or(0, |parent| self.all[parent].second + 1);
        let (children, has_ended, frame) = (vec![], false, None);
        self.all.push(Visit { place, second, parent, children, events, has_ended, frame });
        if let Some(parent) = parent {
            self.all[parent].children.push(index);
        }
        index
    }

    /// From the first visit to the end of the last.
    pub fn events(&self) -> Range<usize> {
        let end = self.all.iter().map(|visit| visit.events.end).max().unwrap_or(0);
        self.all.first().map_or(0, |first| first.events.start)..end
    }

    pub fn door(&self) -> Place {
        self.case.maze.door().into()
    }

    /// The visit that the program takes for an escape.
    pub fn accepted(&self, roles: &Roles) -> Option<usize> {
        roles.success.as_ref()?.acceptance(self).map(|(visit, _)| visit)
    }

    /// The first visit that is one.
    pub fn first_arrival(&self) -> Option<usize> {
        let is_on_time = |visit: &Visit| visit.place == self.door() && visit.second == self.case.t;
        (0..self.all.len())
            .find(|&it| is_on_time(&self.all[it]) && self.first_illegal(it).is_none())
    }

    pub fn result(&self, visit: usize) -> Option<i32> {
        match self.all[visit].frame {
            Some(frame) => self.log.frames[frame].result(),
            None => self.all[visit].children.iter().filter_map(|&it| self.result(it)).max(),
        }
    }

    pub fn return_line(&self, visit: usize) -> Option<Line> {
        let visit = &self.all[visit];
        self.log.events()[visit.events.end - 1].line().filter(|_| visit.has_ended)
    }

    /// The visits from the first down to this one.
    pub fn chain(&self, visit: usize) -> Vec<usize> {
        let outwards = std::iter::successors(Some(visit), |&visit| self.all[visit].parent);
        let mut chain: Vec<_> = outwards.collect();
        chain.reverse();
        chain
    }

    pub fn path(&self, visit: usize) -> Vec<Place> {
        self.chain(visit).into_iter().map(|visit| self.all[visit].place).collect()
    }

    /// The first step on the way to this visit that the puzzle forbids.
    pub fn first_illegal(&self, visit: usize) -> Option<(usize, Illegal)> {
        let path = self.path(visit);
        self.chain(visit).into_iter().enumerate().skip(1).find_map(|(second, visit)| {
            Some((visit, objection(&self.case.maze, &path[..second], path[second])?))
        })
    }

    /// What is left of the puzzle after a legal path that is neither on the door nor late.
    pub fn remainder(&self, path: &[Place]) -> Option<Case> {
        let maze = &self.case.maze;
        let (dog, behind) = path.split_last()?;
        let t = self.case.t.checked_sub(behind.len() as u32)?;
        if path.contains(&self.door()) {
            return None;
        }
        let mut walls: Vec<_> = maze.cells().map(|cell| !maze.is_open(cell)).collect();
        for place in behind {
            walls[maze.index(place.on(maze)?)] = true;
        }
        Some(Case { maze: Maze::new(maze.columns(), walls, dog.on(maze)?, maze.door()), t })
    }

    /// The stretches of a visit's events between the visits that it leads to.
    pub fn own_events(&self, visit: usize) -> Vec<Range<usize>> {
        let Visit { children, events, .. } = &self.all[visit];
        let mut start = events.start;
        let mut stretches = Vec::new();
        for child in children.iter().map(|&child| &self.all[child].events) {
            stretches.push(start..child.start);
            start = child.end;
        }
        stretches.push(start..events.end);
        stretches
    }

    /// The innermost visit that is under way at an event.
    pub fn visit_at(&self, event: usize) -> Option<usize> {
        let begun = self.all.partition_point(|visit| visit.events.start <= event);
        let mut outwards = std::iter::successors(begun.checked_sub(1), |&it| self.all[it].parent);
        outwards.find(|&visit| self.all[visit].events.contains(&event))
    }

    /// How many visits have begun, and how many have ended, up to and with an event.
    pub fn step_at(&self, event: usize) -> usize {
        let steps = |visit: &Visit| {
            let has_ended = visit.has_ended && visit.events.end <= event + 1;
            usize::from(visit.events.start <= event) + usize::from(has_ended)
        };
        self.all.iter().map(steps).sum()
    }
}
