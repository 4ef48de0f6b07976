//! Examines a person's program, and says only what it has seen or proved.
//!
//! | Step | Module |
//! |---|---|
//! | Judge: find the verdict, and a small input that fails | `judging` |
//! | Learn which variables hold the maze, the marks, N, M, T and the cell | `roles` |
//! | Observe: trace the failure, and hold it against the puzzle | `evidence`, `visits`, `faults` |
//! | Prove: run the changes that each kind of fault offers | `change`, `proof` |

#![allow(missing_docs, reason = "only the page uses it")]

mod anatomy;
mod change;
mod comparison;
mod coverage;
mod debug_prints;
mod evidence;
mod faults;
mod finding;
pub mod inspection;
mod judging;
mod languages;
mod log;
mod names;
mod outline;
mod place;
mod proof;
mod recording;
mod review;
mod roles;
mod sighting;
mod study;
mod subject;
mod syntax;
mod trace;
mod visits;

use std::cell::OnceCell;
use std::rc::Rc;
use std::slice;

use crate::checker::stray_in;
use crate::checker::stress::{JudgeVerdict, Stage};
use crate::maze::Case;
use anatomy::Anatomy;
use coverage::Coverage;
pub use finding::{Comparison, Finding, Play, Verdict};
use judging::Judged;
pub use judging::prepare_cases;
pub use languages::Language;
use review::Review;
use roles::Roles;
use study::Scenario;
use subject::Slip;
pub use subject::{Build, Executable, Limits, Run, Subject};
use syntax::Tree;
pub use syntax::lezer::LezerNode;
use trace::Line;
pub use trace::Trace;

const DEBUG_PRINT: &str = "debug-print";

/// What is told while the work goes on.
pub enum News<'a> {
    Testing(Stage),
    Tracing,
    Proving,
    /// The verdict is settled. The rest of the finding may still grow.
    Draft(&'a Finding),
}

pub struct Examiner<S: Subject> {
    subject: Rc<S>,
    tree: Tree,
    build: Build<S::Program>,
    roles: OnceCell<Roles>,
    /// If prints were silenced in the source: the source as written, and the line of the first.
    as_written: Option<(String, Line)>,
    /// The source is another's with a change made.
    is_changed: bool,
}

impl<S: Subject> Examiner<S> {
    pub fn new(subject: S, language: &'static Language, source: &str) -> Self {
        Self::sharing(Rc::new(subject), language, source)
    }

    fn sharing(subject: Rc<S>, language: &'static Language, source: &str) -> Self {
        let tree = language.read(source, |text| subject.parse(text));
        let build = subject.build(source, false);
        Self { subject, tree, build, roles: OnceCell::new(), as_written: None, is_changed: false }
    }

    pub fn examine(&self, tell: &dyn Fn(News)) -> Finding {
        let Build { program, unsupported, .. } = &self.build;
        let Some(program) = program else {
            return match unsupported {
                Some(unsupported) => Finding::cannot_run(unsupported.clone()),
                None => Finding { line: self.build.error_lines().next(), ..Finding::default() },
            };
        };
        let coverage = Coverage::new(&self.tree.source, &self.build.branches);
        let judged = judging::judge(program, coverage, &|stage| tell(News::Testing(stage)), false);
        let failure = judged.outcome.failure.as_ref();
        let stop = failure.and_then(|failure| failure.attempt.run.detail.stop.as_ref());
        if let Some(unsupported) = stop.and_then(subject::Stop::unsupported) {
            return Finding::cannot_run(unsupported);
        }
        let has_stray_line = failure.is_some_and(|it| stray_in(&it.attempt.run.output).is_some());
        if has_stray_line && let Some(finding) = self.examine_silenced(program, tell) {
            return finding;
        }
        // Then the prints are all that is wrong, which the source as written shows best.
        if self.as_written.is_some() && failure.is_none() {
            return Finding::default();
        }
        let mut finding = self.draft(&judged);
        let Some(cases) = Self::telling_cases(&judged) else { return finding };
        let case = &cases[cases.len() - 1];
        if finding.verdict == Verdict::Passed {
            tell(News::Tracing);
            finding.comparison = self.compare();
            finding.exhibit = self.play(case);
            return finding;
        }
        finding.exhibit =
            failure.map(|failure| Play::new(case, cases.len(), &failure.attempt.run.detail));
        tell(News::Draft(&finding));
        tell(News::Tracing);
        let slips: Vec<_> =
            finding.slips.iter().filter(|it| it.kind != DEBUG_PRINT).cloned().collect();
        let scenario = Scenario {
            cases: &cases,
            slips: &slips,
            is_slow: failure.is_some_and(|it| it.rule.is_some()),
        };
        self.study(program, &scenario, |evidence, sightings, play| {
            finding.exhibit = Some(play.lengthened(program, evidence));
            finding.sighting = sightings.iter().flatten().next().cloned();
            finding.line = finding
                .sighting
                .as_ref()
                .filter(|it| it.stop.is_some() || it.slip.is_some())
                .and_then(|it| it.line);
            tell(News::Draft(&finding));
            let review = Review { examiner: self, scenario: &scenario, tell };
            let proof = proof::prove(&*self.subject, program, evidence, sightings, &review);
            if let Some(proof) = proof {
                finding.take(&proof, sightings, self.as_written.as_ref().map(|(source, _)| source));
            }
        });
        finding
    }

    /// The finding of the program without its debugging prints, if it is wrong even so.
    fn examine_silenced(&self, program: &S::Program, tell: &dyn Fn(News)) -> Option<Finding> {
        self.as_written.is_none().then_some(())?;
        let (source, line) = debug_prints::silenced(&self.tree, self.roles(program))?;
        let silenced = Self::sharing(self.subject.clone(), self.tree.language, &source);
        let silenced = Self { as_written: Some((self.tree.source.clone(), line)), ..silenced };
        Some(silenced.examine(tell)).filter(|finding| finding.outcome.is_some())
    }

    /// The calls of its search beside ours, if it has one and is right on the mazes that are counted.
    pub fn compare(&self) -> Option<Comparison> {
        let program = self.build.program.as_ref()?;
        comparison::compare(program, &self.roles(program).recursion.as_ref()?.name)
    }

    /// What the program does on any case. Nothing if it does not run.
    pub fn play(&self, case: &Case) -> Option<Play> {
        let scenario = Scenario { cases: slice::from_ref(case), slips: &[], is_slow: false };
        let program = self.build.program.as_ref()?;
        Some(self.study(program, &scenario, |evidence, _, play| play.lengthened(program, evidence)))
    }

    fn roles(&self, program: &S::Program) -> &Roles {
        self.roles.get_or_init(|| Roles::learn(program, &Anatomy::new(&self.tree)))
    }

    fn draft(&self, judged: &Judged) -> Finding {
        let mut slips = self.build.slips.clone();
        slips.extend(judged.slips.iter().filter(|slip| !self.build.slips.contains(slip)).cloned());
        let print = |&(_, line): &(_, Line)| Slip {
            kind: DEBUG_PRINT.into(),
            line: Some(line),
            name: None,
            header: None,
        };
        slips.extend(self.as_written.as_ref().map(print));
        let verdict = slips.first().map_or(judged.outcome.verdict().into(), Verdict::from);
        let overruns =
            if judged.outcome.failure.is_none() { judged.overruns.clone() } else { vec![] };
        let mut outcome = serde_json::to_value(judged.outcome.advised()).ok();
        // It is inferred from the answers alone, and only what is proved is told beside a source.
        outcome.as_mut().and_then(|outcome| outcome.as_object_mut()?.remove("mistake"));
        let untaken = if slips.is_empty() { judged.untaken.clone() } else { vec![] };
        Finding { verdict, outcome, slips, overruns, untaken, ..Finding::default() }
    }

    /// The failing input up to the case that fails; or else the slowest case, or any.
    fn telling_cases(judged: &Judged) -> Option<Vec<Case>> {
        let Some(failure) = &judged.outcome.failure else {
            let slowest = judged.outcome.slowest.as_ref().map(|slowest| slowest.case.clone());
            return slowest.or_else(|| roles::trials::cases().pop()).map(|case| vec![case]);
        };
        // A line break that is lacking shows only with the next case.
        if failure.attempt.verdict == JudgeVerdict::BadOutput && failure.attempt.cases.len() == 2 {
            return Some(failure.attempt.cases.clone());
        }
        let cases = &failure.attempt.cases[..failure.attempt.first_failed().number];
        // The cases before a slow one have only used up time.
        Some(cases[if failure.rule.is_some() { cases.len() - 1 } else { 0 }..].to_vec())
    }
}
