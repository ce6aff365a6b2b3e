//! The course of a judgement, for the command and the site alike.
//!
//! `judge` comes to the verdict and the failing board. An [`Inquiry`] then has `explain` locate the faults, and only
//! then has `repair` try edits on their lines.

mod answer;
mod exercise;
mod inquiry;
mod origins;
mod report;
mod scout;
mod tell;
mod tryout;
mod variant;
mod work;

use crate::dialect::Outline;
use crate::explain::{self, Built, Crash, Recorder, Workshop, returns};
use crate::judge::{
    self, Copies, Counterexample, Ending, Examination, Examiner, Job, Limitation, News, Observation, Pending, Plan,
    Runner, Setting, Stage, Standing, Trial, Verdict,
};
use crate::problem::Task;
use crate::submission::{Submission, obstacles};
use answer::{Mended, Review};
pub use answer::{Other, Tally};
use inquiry::Inquiry;
pub use report::{Fix, Following, Report};
use scout::Scout;
pub use tell::Tell;
pub use tryout::{BoardRun, Tryout, try_out};
pub use work::Work;

/// Is given the report so far, where the rest may take a while.
pub type Audience<'a> = &'a dyn Fn(Report);

/// What the user wants beyond the faults.
#[derive(Clone, Copy)]
pub struct Help<'a> {
    pub wants_fix: bool,
    /// A program that is said to be the user's, mended.
    pub answer: Option<&'a str>,
}

pub async fn judge_source<W: Workshop>(
    workshop: &mut W,
    submission: &Submission,
    plan: &Plan,
    help: Help<'_>,
    audience: Audience<'_>,
) -> Result<Report, W::Error> {
    let mut report = judge_own(workshop, submission, plan, help, audience).await?;
    // Where there was no fault to look for, the answer has yet to be judged.
    if let Some(answer) = help.answer.filter(|_| report.other.is_none() && report.verdict().is_some()) {
        report.other = Some(Review::new(workshop, submission, &report.examination).judge(answer).await);
    }
    Ok(report)
}

async fn judge_own<W: Workshop>(
    workshop: &mut W,
    submission: &Submission,
    plan: &Plan,
    help: Help<'_>,
    audience: Audience<'_>,
) -> Result<Report, W::Error> {
    let mut ways = match workshop.build_original().await? {
        Ok(ways) => ways,
        Err(unbuilt) => return Ok(Report::unbuilt(plan, submission, unbuilt)),
    };
    let outline = submission.language.dialect.and_then(|dialect| Outline::of(&submission.text, dialect));
    if plan.task == Task::Tilt {
        return Ok(exercise::judge_source(workshop, submission, outline.as_ref(), ways, plan).await);
    }
    let mut course = Course {
        workshop,
        submission,
        outline: outline.as_ref(),
        plan,
        help,
        audience,
        is_impatient: outline.is_some(),
    };
    loop {
        match course.run(&mut ways).await {
            Ok(report) => return Ok(report),
            Err(Again::UnderTheSpare) => drop(ways.remove(0)),
            Err(Again::Patiently) => course.is_impatient = false,
        }
    }
}

struct Course<'a, W> {
    workshop: &'a mut W,
    submission: &'a Submission,
    outline: Option<&'a Outline<'a>>,
    plan: &'a Plan,
    help: Help<'a>,
    audience: Audience<'a>,
    is_impatient: bool,
}

/// Why a judgement starts over, before any verdict was shown.
enum Again {
    /// The program crashes under one interpreter alone.
    UnderTheSpare,
    /// It came to an end where its copy seemed stuck.
    Patiently,
}

impl<W: Workshop> Course<'_, W> {
    async fn run(&mut self, ways: &mut [Built<W::Runner>]) -> Result<Report, Again> {
        let (built, spares) = ways.split_first_mut().expect("a build gives a program");
        self.workshop.settle_on(&built.runner);
        let mut scout = Scout::new(self.workshop, self.outline);
        scout.audience = (!self.plan.wants_score).then_some((self.audience, self.submission));
        let mut examiner = Examiner::new(&mut built.runner, self.plan, self.is_impatient);
        let failing = examiner.find_failure(&mut scout).await;

        let mut notes = built.notes.clone();
        if let Some(failing) = &failing {
            let (known, input) =
                (examiner.so_far(Some(Counterexample::of(failing.clone()))), examiner.form().input(&failing.board));
            if failing.has_crashed()
                && let Some(spare) = spares.first_mut()
                && survives(&mut spare.runner, &input, self.plan).await
            {
                return Err(Again::UnderTheSpare);
            }
            let is_recursive = self.outline.is_some_and(|it| !it.recursive_functions().is_empty());
            let is_endless = |it: &Observation| matches!(it, Observation::EndlessRecursion { .. });
            if is_recursive && !failing.has_answered() && !failing.has_ended_late && examiner.observations.is_empty() {
                examiner.observations.extend(scout.endless(input).await.filter(is_endless));
            }
            let (caveats, limitation) = scout.workshop.caveats(&known);
            notes.extend(caveats);
            // No stack is deep enough for that.
            let limitation = limitation.filter(|it| *it != Limitation::Stack || !examiner.recurses_endlessly());
            if limitation.is_some() {
                return Ok(Report { notes, limitation, ..Report::of(known) });
            } else if self.plan.wants_causes && self.help.answer.is_none() {
                scout.prepare_to_record();
            }
        }
        let (mut examination, pending) = examiner.conclude(&mut scout, failing).await;

        examination.observations.extend(obstacles::observe(&examination, Some(self.submission), &built.obstacles));
        if examination.counterexample().is_some() && !self.plan.wants_causes {
            let report = Report { notes, ..Report::of(examination) }.of_source(self.submission);
            return self.await_verdict(report, pending).await;
        }
        let text = &self.submission.text;
        if let Some(observation) = returns::missing(scout.workshop, text, built.is_cpp, &notes, &examination).await {
            if built.is_cpp {
                // Running off the end is undefined behaviour, which accounts for these, and shows them only by chance.
                examination
                    .observations
                    .retain(|it| !matches!(it, Observation::OutputVaries { .. } | Observation::TooSlow(_)));
            }
            examination.observations.push(observation);
        }
        let report = if examination.counterexample().is_some() && !examination.is_partial {
            let recorder = scout.recorder;
            self.explain(&mut built.runner, examination, recorder, pending.is_none()).await
        } else if announce_acceptance(&mut built.runner, &examination) {
            let effort = scout.effort(&examination).await;
            Report { work: Some(Work::of(&examination, &built.runner, effort)), ..Report::of(examination) }
        } else {
            Report::of(examination)
        };
        self.await_verdict(Report { notes, ..report.of_source(self.submission) }, pending).await
    }

    /// Puts the program's own run in the place of the one that was taken to meet its limit.
    async fn await_verdict(&mut self, report: Report, pending: Option<Pending>) -> Result<Report, Again> {
        let Some(pending) = pending else { return Ok(report) };
        self.workshop.enter(Stage::Waiting);
        match pending.await {
            Some(trial) if trial.was_stopped() => Ok(report.with_trial(&trial)),
            Some(_) => Err(Again::Patiently),
            None => {
                let trials: Vec<Trial> =
                    report.examination.trials.into_iter().filter(|it| it.failure.is_none()).collect();
                let unknown = Examination::new(self.plan, judge::Conclusion::Nothing);
                Ok(Report::of(Examination { trials, is_partial: true, ..unknown }))
            }
        }
    }

    /// `is_certain` says that the verdict is, so that what is found can be shown at once.
    async fn explain(
        &mut self,
        original: &mut W::Runner,
        examination: Examination,
        recorder: Option<Recorder<W::Runner>>,
        is_certain: bool,
    ) -> Report {
        let Self { submission, help: Help { wants_fix, answer }, audience, .. } = *self;
        let mut other = None;
        if let Some(answer) = answer {
            let mut review = Review::new(self.workshop, submission, &examination);
            let other = other.insert(review.judge(answer).await);
            if let Some(Mended { faults, fix }) = review.carry(answer, other, original).await {
                return Report {
                    other: Some(other.clone()),
                    ..Report::explained(examination, faults, Some(Fix::Whole(fix)))
                };
            }
        }
        let tell = |report: Report| {
            is_certain.then(|| audience(Report { other: other.clone(), ..report.of_source(submission) }))
        };
        if !examination.mistakes().is_empty() {
            let named = Report::explained(examination.clone(), explain::from_outputs(&examination, None), None);
            tell(Report { following: Following::NotYet, ..named });
        }
        let mut inquiry = Inquiry { workshop: self.workshop, submission, wants_fix };
        let draft = inquiry.locate(&submission.text, examination, original, recorder).await;
        let mut examination = draft.examination.clone();
        tell(Report {
            following: draft.following,
            ..Report::explained(examination.clone(), draft.faults.clone(), None)
        });

        let (faults, fix, following) = inquiry.go_on(draft).await;
        examination.is_partial |= original.is_stopped();
        Report { following, other, ..Report::explained(examination, faults, fix) }
    }
}

/// The course for a program of which there is no text.
pub async fn judge_command(runner: &mut impl Runner, plan: &Plan, wants_fix: bool) -> Report {
    if plan.task == Task::Tilt {
        return exercise::judge_command(runner, plan).await;
    }
    let mut examination = judge::examine(runner, plan).await;
    examination.observations.extend(obstacles::observe(&examination, None, &[]));
    let crash = examination.counterexample().map(|case| Crash::read(&case.trial.errors, "\0"));
    let faults = explain::from_outputs(&examination, crash);
    Report {
        following: Following::NoSource,
        work: announce_acceptance(runner, &examination).then(|| Work::of(&examination, runner, None)),
        ..Report::explained(examination, faults, wants_fix.then_some(Fix::NotPossible))
    }
}

/// Whether the program is accepted, and is to be measured. A mark needs no measuring.
fn announce_acceptance(runner: &mut impl Runner, examination: &Examination) -> bool {
    let is_measured = examination.verdict() == Some(Verdict::Accepted) && examination.score.is_none();
    if is_measured {
        runner.announce(News { examination: examination.clone(), standing: Standing::Accepted });
    }
    is_measured
}

/// Whether an input on which the program crashed goes without a crash under another interpreter.
async fn survives(spare: &mut impl Runner, input: &str, plan: &Plan) -> bool {
    let batch = spare.run(&Job::whole(&[input.to_owned().into()], Setting::Fresh, plan.limits.time)).await;
    batch.runs.first().is_some_and(|run| run.ending == Ending::Exited(0))
}
