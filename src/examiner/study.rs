//! Traces a program on one input, and lets every kind of fault look at the trace.

use std::slice;

use super::Examiner;
use super::anatomy::Anatomy;
use super::evidence::Evidence;
use super::faults::{FAULT_KINDS, FaultKind};
use super::finding::Play;
use super::log::Log;
use super::recording::Recording;
use super::sighting::Sighting;
use super::subject::{Executable, Limits, Run, Slip, Subject};
use super::visits::Visits;
use crate::checker::stress::JUDGE_SECONDS;
use crate::checker::{Answer, answers_in};
use crate::maze::Case;
use crate::text::write_cases;

/// Some thousand calls of a search, with all that they do.
const MOST_EVENTS: usize = 100_000;
/// A search that lacks a rule shows no more of that in a long trace than in a short one.
const EVENTS_WHEN_SLOW: usize = 30_000;

/// A failure to explain, or any case to play.
pub struct Scenario<'a> {
    /// The last is the one that counts.
    pub cases: &'a [Case],
    pub slips: &'a [Slip],
    pub is_slow: bool,
}

impl<S: Subject> Examiner<S> {
    /// Traces the program, and gives `then` the evidence, what each kind of fault sees, and the play.
    pub(super) fn study<T>(
        &self,
        program: &S::Program,
        &Scenario { cases, slips, is_slow }: &Scenario,
        then: impl FnOnce(&Evidence, &[Option<Sighting>], Play) -> T,
    ) -> T {
        let (anatomy, roles, limits) =
            (&Anatomy::new(&self.tree), self.roles(program), Limits::seconds(JUDGE_SECONDS));
        let (case, earlier) = cases.split_last().expect("an input has a case");
        let brief = if is_slow { Limits::seconds(JUDGE_SECONDS / 50.0) } else { limits };
        let run = &program.run(&write_cases(cases), brief);
        let events = if is_slow { EVENTS_WHEN_SLOW } else { MOST_EVENTS };
        let trace = |cases| Log::new(program.trace(&write_cases(cases), limits, events));
        let (log, earlier) = (&trace(cases), (!earlier.is_empty()).then(|| trace(earlier)));
        let alone =
            earlier.as_ref().map(|_| program.run(&write_cases(slice::from_ref(case)), limits));
        let visits = Visits::new(case, log, roles, earlier.as_ref());
        let (visits, alone) = (visits.as_ref(), alone.as_ref());
        let evidence = Evidence { anatomy, roles, slips, cases, run, log, visits, alone, is_slow };

        let is_wrong = run.stop.is_some() || !evidence.is_right();
        let sees = |fault: &FaultKind| {
            (fault.see)(&evidence).filter(|sighting| is_wrong || sighting.slip.is_some())
        };
        let sightings: Vec<_> = FAULT_KINDS.iter().map(sees).collect();
        let mut recording = visits.map_or_else(
            || Recording::of_lines(log, roles),
            |it| Recording::of_visits(it, roles, it.accepted(roles)),
        );
        if recording.cut && cases.len() == 1 {
            recording.total =
                recording.total.max(run.calls.get(&recording.name).map_or(0, |&it| it as usize));
        }
        let shown = sightings
            .iter()
            .flatten()
            .find(|it| it.moment.is_some() || it.way.is_some() || it.to.is_some());
        let play = Play {
            recording: Some(recording),
            sighting: shown.cloned(),
            ..Play::new(case, cases.len(), run)
        };
        then(&evidence, &sightings, play)
    }
}

impl Play {
    /// `number` is the case's place in the input of this run, counted from 1.
    pub(super) fn new(case: &Case, number: usize, run: &Run) -> Self {
        let input = write_cases(slice::from_ref(case));
        let text = input.trim_end().trim_end_matches("0 0 0").to_owned();
        let answer = answers_in(&run.output).get(number - 1).map(|&yes| Answer::from(yes));
        Self { text, recording: None, answer, stop: run.stop.clone(), sighting: None }
    }
}
