//! Examines the program anew with a change made, where runs alone cannot tell what it is worth.

use super::proof::{Candidate, Reviewer};
use super::study::Scenario;
use super::{Examiner, News, Subject};

pub struct Review<'a, S: Subject> {
    pub examiner: &'a Examiner<S>,
    pub scenario: &'a Scenario<'a>,
    pub tell: &'a dyn Fn(News),
}

impl<S: Subject> Review<'_, S> {
    /// Nothing if the source has a change already: one level is all that there is time for.
    fn changed(&self, candidate: &Candidate) -> Option<Examiner<S>> {
        let Examiner { subject, tree, is_changed, .. } = self.examiner;
        let source = candidate.change.applied().filter(|_| !is_changed)?;
        Some(Examiner {
            is_changed: true,
            ..Examiner::sharing(subject.clone(), tree.language, &source)
        })
    }
}

impl<S: Subject> Reviewer for Review<'_, S> {
    fn is_cured(&self, candidate: &Candidate) -> bool {
        let Some(changed) = self.changed(candidate) else { return false };
        let Some(program) = &changed.build.program else { return false };
        changed.study(program, self.scenario, |evidence, sightings, _| {
            sightings[candidate.kind].is_none() && evidence.run.stop.is_none()
        })
    }

    fn leads_on(&self, candidate: &Candidate) -> bool {
        let finding = self.changed(candidate).map(|it| it.examine(&|_| self.heartbeat()));
        finding.is_some_and(|finding| finding.change.is_some())
    }

    fn heartbeat(&self) {
        (self.tell)(News::Proving);
    }
}
