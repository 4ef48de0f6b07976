//! A search as the page plays it.

use serde::Serialize;
use tsify::Tsify;

use super::log::Log;
use super::place::Place;
use super::roles::{Indexing, Roles};
use super::trace::{Event, Line, Value};
use super::visits::{Followed, Visits};

pub const MOST_CALLS: usize = 10_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    pub followed: Followed,
    /// The recursive function; or else the grid that the search marks or reads; or else nothing.
    pub name: String,
    pub parameters: Vec<String>,
    /// In the order in which they began. Where no calls are followed, each is a cell or a line.
    pub calls: Vec<RecordedCall>,
    /// Step k, counted from 1, is `steps[k - 1]`: the index of the call that begins or returns.
    pub steps: Vec<usize>,
    /// The event of each step.
    #[serde(skip)]
    pub events: Vec<usize>,
    /// The program's whole number of calls, if it is known to be greater than those here.
    pub total: usize,
    pub cut: bool,
    /// It searches from D to S, so its path and any `way` end on S.
    pub from_door: bool,
    /// How the program's own indexes name a cell.
    pub indexing: Indexing,
}

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordedCall {
    /// Absent where lines are followed.
    #[tsify(optional)]
    cell: Option<Place>,
    /// The steps from the first call.
    second: u32,
    /// The index of its caller.
    #[tsify(optional)]
    parent: Option<usize>,
    /// One for each parameter.
    values: Vec<Value>,
    /// The function's head, or the line that marks, reads or is run.
    line: Line,
    /// The steps at which it begins and returns.
    begins: usize,
    #[tsify(optional)]
    ends: Option<usize>,
    #[tsify(optional)]
    return_line: Option<Line>,
    #[tsify(optional)]
    value: Option<Value>,
    /// It is on the chain of calls that the program took for an escape.
    won: bool,
}

impl Recording {
    /// `accepted` is the visit that the program took for an escape.
    pub fn of_visits(visits: &Visits, roles: &Roles, accepted: Option<usize>) -> Self {
        let mut recording = Self::empty(visits.followed, visits.log, roles);
        let is_whole = visits.all.len() <= MOST_CALLS;
        recording.cut |= !is_whole;
        let mut open = None;
        for (index, visit) in visits.all.iter().enumerate().take(MOST_CALLS) {
            recording.return_to(visit.parent, open, visits);
            let event = &visits.log.events()[visit.events.start];
            let values = match event {
                Event::Call { values, .. } if visit.frame.is_some() => values.clone(),
                _ => vec![Value::Other(()); recording.parameters.len()],
            };
            let (cell, line) = (Some(visit.place), event.line().unwrap_or_default());
            let (second, parent) = (visit.second, visit.parent);
            recording.begin(
                visit.events.start,
                RecordedCall { cell, second, parent, values, line, ..Default::default() },
            );
            open = Some(index);
        }
        if is_whole {
            recording.return_to(None, open, visits);
        }
        for visit in accepted.map(|visit| visits.chain(visit)).unwrap_or_default() {
            if let Some(call) = recording.calls.get_mut(visit) {
                call.won = true;
            }
        }
        recording
    }

    pub fn of_lines(log: &Log, roles: &Roles) -> Self {
        let mut recording = Self::empty(Followed::Lines, log, roles);
        for (index, event) in log.events().iter().enumerate() {
            match *event {
                Event::Line { .. } if recording.calls.len() == MOST_CALLS => recording.cut = true,
                Event::Line { line } => {
                    recording.begin(index, RecordedCall { line, ..Default::default() })
                }
                _ => {}
            }
        }
        recording
    }

    fn empty(followed: Followed, log: &Log, roles: &Roles) -> Self {
        let recursion = roles.recursion.as_ref();
        let grid = || roles.grids.trail.as_ref().map(|trail| trail.grid.written());
        Self {
            followed,
            name: recursion.map(|it| it.name.clone()).or_else(grid).unwrap_or_default(),
            parameters: recursion.map(|it| it.parameters.clone()).unwrap_or_default(),
            calls: vec![],
            steps: vec![],
            events: vec![],
            total: 0,
            cut: log.trace.cut,
            from_door: recursion.is_some_and(|it| it.from_door),
            indexing: roles.grids.indexing,
        }
    }

    fn begin(&mut self, event: usize, call: RecordedCall) {
        self.events.push(event);
        self.steps.push(self.calls.len());
        self.calls.push(RecordedCall { begins: self.steps.len(), ..call });
        self.total = self.calls.len();
    }

    fn return_to(&mut self, parent: Option<usize>, mut open: Option<usize>, visits: &Visits) {
        while let Some(index) = open.filter(|&it| open != parent && visits.all[it].has_ended) {
            self.steps.push(index);
            self.events.push(visits.all[index].events.end - 1);
            let returned =
                visits.all[index].frame.and_then(|it| visits.log.frames[it].returned.clone());
            let call = &mut self.calls[index];
            call.ends = Some(self.steps.len());
            call.return_line = visits.return_line(index);
            call.value = returned.map(|(_, value)| value);
            open = call.parent;
        }
    }
}
