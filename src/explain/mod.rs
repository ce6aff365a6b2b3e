//! From a failure to its faults.
//!
//! [`judge_source`] is the course of a judgement, for the command and the site alike. A [`bench`] runs a
//! woven copy of the program, `mend` looks there for edits that put boards right, `follow` reads the
//! copy's own search, and `faults` says what it all shows. No copy ever decides a verdict.

mod bench;
mod confirm;
mod crash;
mod exercise;
mod faults;
pub mod follow;
mod mend;
mod overrun;
mod recording;
mod report;
mod returns;
mod scout;
mod tell;
mod trap;
mod tryout;
mod work;
mod workshop;
mod wrong_step;

use crate::dialect::Outline;
use crate::judge::{
    self, Case, Copies, Ending, Examination, Examiner, Job, Limitation, News, Observation, Pending, Plan, Runner,
    Setting, Stage, Standing, Trial, Verdict,
};
use crate::problem::Task;
use crate::submission::{Purpose, Submission, obstacles};
use bench::Bench;
pub use crash::Crash;
#[cfg(feature = "fuzzing")]
pub use mend::edits::propose;
pub use recording::{Recorder, Recording, Sitting, Unrecorded};
pub use report::{Fault, Fix, Following, Mend, Report, Shown};
use scout::Scout;
pub use tell::Tell;
pub use tryout::{Shot, Tryout, try_out};
pub use work::Work;
pub use workshop::{Built, Unbuilt, Workshop};
pub use wrong_step::Spots;

pub async fn judge_source<W: Workshop>(
    workshop: &mut W,
    submission: &Submission,
    plan: &Plan,
    wants_fix: bool,
) -> Result<Report, W::Error> {
    let mut ways = match workshop.build_original().await? {
        Ok(ways) => ways,
        Err(unbuilt) => return Ok(Report::unbuilt(plan, submission, unbuilt)),
    };
    let outline = submission.language.dialect.and_then(|dialect| Outline::of(&submission.text, dialect));
    if plan.task == Task::Tilt {
        return Ok(exercise::judge_source(workshop, submission, outline.as_ref(), ways, plan).await);
    }
    let mut course =
        Course { workshop, submission, outline: outline.as_ref(), plan, wants_fix, is_impatient: outline.is_some() };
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
    wants_fix: bool,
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
        let mut examiner = Examiner::new(&mut built.runner, self.plan, self.is_impatient);
        let failing = examiner.find_failure(&mut scout).await;

        let mut notes = built.notes.clone();
        if let Some(failing) = &failing {
            let (known, input) =
                (examiner.so_far(Some(Case::of(failing.clone()))), examiner.form().input(&failing.board));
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
            } else if let Some(outline) = self.outline.filter(|_| self.plan.wants_causes) {
                bench::prepare(scout.workshop, outline, self.plan.problem());
            }
        }
        let (mut examination, pending) = examiner.conclude(&mut scout, failing).await;
        drop(scout);

        examination.observations.extend(obstacles::observe(&examination, Some(self.submission), &built.obstacles));
        if examination.case().is_some() && !self.plan.wants_causes {
            let report = Report { notes, ..Report::of(examination) }.of_source(self.submission);
            return self.await_verdict(report, pending).await;
        }
        let text = &self.submission.text;
        if let Some(observation) = returns::missing(self.workshop, text, built.is_cpp, &notes, &examination).await {
            if built.is_cpp {
                // Running off the end is undefined behaviour, which accounts for these, and shows them only by chance.
                examination
                    .observations
                    .retain(|it| !matches!(it, Observation::OutputVaries { .. } | Observation::TooSlow(_)));
            }
            examination.observations.push(observation);
        }
        let report = if examination.case().is_some() && !examination.is_partial {
            self.explain(&mut built.runner, examination).await
        } else if announce_acceptance(&mut built.runner, &examination) {
            self.workshop.enter(Stage::Measuring);
            let mut effort = None;
            if let Some(outline) = self.outline {
                effort = work::effort(self.workshop, self.submission, outline, &examination).await;
            }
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

    async fn explain(&mut self, original: &mut W::Runner, mut examination: Examination) -> Report {
        let Self { submission, wants_fix, .. } = *self;
        self.workshop.enter(Stage::Mending);
        let mut crash_line = None;
        if submission.language.has_sanitizers()
            && overrun::may_be_the_cause(&examination)
            && let Ok(mut runner) = self.workshop.build(submission.text.clone(), Purpose::Sanitizing).await
        {
            let (observation, line) = overrun::find(&mut runner, &submission.name, &examination).await;
            examination.observations.extend(observation);
            crash_line = line;
        }
        let mut place = faults::Place { file: &submission.name, crash_line };

        let mut bench = None;
        if let Some(outline) = self.outline {
            bench = Bench::new(self.workshop, submission, outline, &examination, wants_fix).await;
        }
        let Some(mut bench) = bench else {
            let faults = faults::unmended(&examination, Some(place));
            let following =
                if submission.language.dialect.is_some() { Following::Failed } else { Following::NotInThisLanguage };
            return Report {
                following,
                ..Report::explained(examination, faults, wants_fix.then_some(Fix::NotPossible))
            };
        };
        if submission.language.has_sanitizers() && crash_line.is_none() {
            place.crash_line = trap::line(&mut bench).await;
        }
        let mending = mend::mend(&mut bench, wants_fix).await;
        let fix = wants_fix.then(|| mending.fix(&bench));
        let (faults, following) = faults::find(&mut bench, original, mending, place, wants_fix).await;
        let (has_met_the_clock, is_stopped) = (bench.has_met_the_clock, bench.is_stopped);
        examination.has_met_the_clock |= has_met_the_clock;
        examination.is_partial |= is_stopped;
        Report { following, ..Report::explained(examination, faults, fix) }
    }
}

/// The course for a program of which there is no text.
pub async fn judge_command(runner: &mut impl Runner, plan: &Plan, wants_fix: bool) -> Report {
    if plan.task == Task::Tilt {
        return exercise::judge_command(runner, plan).await;
    }
    let mut examination = judge::examine(runner, plan).await;
    examination.observations.extend(obstacles::observe(&examination, None, &[]));
    let faults = faults::unmended(&examination, None);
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
