//! A second trace, of calls alone, for a search that is too long to be traced in full.

use super::evidence::Evidence;
use super::finding::Play;
use super::log::Log;
use super::recording::{MOST_CALLS, Recording};
use super::subject::{Executable, Limits};
use super::visits::Visits;
use crate::checker::Answer;
use crate::checker::stress::JUDGE_SECONDS;
use crate::text::write_cases;

/// The calls of helper functions count too, up to so many for each call of the search.
const MOST_FRAMES_A_VISIT: f64 = 6.0;

impl Play {
    /// With as many calls as a recording can hold. Its first steps stay as they were.
    pub(super) fn lengthened(self, program: &impl Executable, evidence: &Evidence) -> Self {
        let longer = self.longer_recording(program, evidence);
        let recording = match (self.recording, longer) {
            (Some(short), Some(longer)) => {
                Some(Recording { total: short.total.max(longer.total), ..longer })
            }
            (short, _) => short,
        };
        Self { recording, ..self }
    }

    fn longer_recording(
        &self,
        program: &impl Executable,
        evidence: &Evidence,
    ) -> Option<Recording> {
        let &Evidence { roles, cases, log, visits, .. } = evidence;
        let (traced, [case]) = (visits.filter(|it| !it.all.is_empty())?, cases) else {
            return None;
        };
        // The cell must be in the arguments.
        roles.recursion.as_ref().filter(|search| log.trace.cut && search.moved.is_empty())?;
        let frames = (log.frames.len() as f64 / traced.all.len() as f64).min(MOST_FRAMES_A_VISIT);
        let events = (2.1 * frames * MOST_CALLS as f64) as usize;
        let limits = Limits { calls_only: true, ..Limits::seconds(JUDGE_SECONDS) };
        let outline = Log::new(program.trace(&write_cases(cases), limits, events));
        let visits = Visits::new(case, &outline, roles, None)?;

        // An outline does not show a flag being set, so a YES is put down to a true arrival.
        let has_escaped = self.answer == Some(Answer::Yes);
        let accepted = [&visits, traced].into_iter().find_map(|it| it.accepted(roles));
        let accepted = accepted.or_else(|| visits.first_arrival().filter(|_| has_escaped));
        let is_unexplained = has_escaped && accepted.is_none() && !outline.trace.cut;
        (visits.all.len() > traced.all.len() && !is_unexplained)
            .then(|| Recording::of_visits(&visits, roles, accepted))
    }
}
