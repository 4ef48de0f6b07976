//! What the page needs to read a trace of memory beside the board, and to mark a person's own run.

mod conditions;
mod layers;
mod transcript;

use std::slice;

use serde::Serialize;
use tsify::Tsify;

use super::Examiner;
use super::finding::Play;
use super::study::Scenario;
use super::subject::{Executable, Limits, Subject};
use crate::checker::answers_in;
use crate::checker::stress::JUDGE_SECONDS;
use crate::maze::Case;
use crate::text::write_cases;
use conditions::Condition;
use layers::Layer;
pub use transcript::Transcript;

/// The key to the trace behind a [`Play`].
#[derive(Serialize, Tsify)]
pub struct Inspection {
    /// With this input and so many events, the runner makes that trace again.
    pub input: String,
    pub events: usize,
    /// The event of each step of the recording, as far as the trace goes.
    pub steps: Vec<usize>,
    /// From this event on the program has found its escape, and need not take its marks back.
    #[tsify(optional)]
    pub escaped: Option<usize>,
    pub layers: Vec<Layer>,
    pub conditions: Vec<Condition>,
}

impl<S: Subject> Examiner<S> {
    /// Of the last of these cases. Nothing if the program does not run.
    pub fn inspect(&self, cases: &[Case]) -> Option<Inspection> {
        let (program, case) = (self.build.program.as_ref()?, cases.last()?);
        let scenario = Scenario { cases, slips: &[], is_slow: false };
        Some(self.study(program, &scenario, |evidence, _, play| {
            let escaped = evidence
                .visits
                .and_then(|visits| Some(visits.all[visits.accepted(evidence.roles)?].events.start));
            Inspection {
                input: write_cases(cases),
                events: evidence.log.events().len() + usize::from(!evidence.log.trace.cut),
                steps: play.recording.map(|recording| recording.events).unwrap_or_default(),
                escaped,
                layers: layers::on(&case.maze, evidence.roles),
                conditions: conditions::of(&self.tree),
            }
        }))
    }

    /// What the program does on the last of these cases, if the earlier ones change its answer.
    pub fn play_after(&self, cases: &[Case]) -> Option<Play> {
        let (program, case) = (self.build.program.as_ref()?, cases.last()?);
        let answer = |cases: &[Case]| {
            let run = program.run(&write_cases(cases), Limits::seconds(JUDGE_SECONDS));
            answers_in(&run.output).get(cases.len() - 1).copied()
        };
        let scenario = Scenario { cases, slips: &[], is_slow: false };
        let differs = answer(cases).is_some_and(|it| Some(it) != answer(slice::from_ref(case)));
        differs.then(|| {
            self.study(program, &scenario, |evidence, _, play| play.lengthened(program, evidence))
        })
    }
}
