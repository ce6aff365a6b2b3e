//! From a failure to its faults.
//!
//! [`judge_source`] is the course of a judgement, for the command and the site alike. A [`bench`] runs a
//! woven copy of the program, `mend` looks there for edits that put boards right, `follow` reads the
//! copy's own search, and `faults` says what it all shows. No copy ever decides a verdict.

mod bench;
mod crash;
mod faults;
pub mod follow;
mod mend;
mod overrun;
mod report;
mod returns;
mod workshop;

use crate::dialect::Outline;
use crate::judge::{self, Ending, Examination, Job, Observation, Plan, Runner, Setting, Stage};
use crate::submission::{Purpose, Submission, obstacles};
use bench::Bench;
pub use crash::Crash;
#[cfg(feature = "fuzzing")]
pub use mend::edits::propose;
pub use report::{Fault, Fix, Following, Mend, Report, Shown};
pub use workshop::{Built, Unbuilt, Workshop};

pub async fn judge_source<W: Workshop>(
    workshop: &mut W,
    submission: &Submission,
    plan: &Plan,
    wants_fix: bool,
) -> Result<Report, W::Error> {
    let mut ways = match workshop.build_original().await? {
        Ok(ways) => ways.into_iter(),
        Err(unbuilt) => return Ok(Report::unbuilt(plan, unbuilt)),
    };
    let mut built = ways.next().expect("a build gives a program");
    let mut examination = judge::examine(&mut built.runner, plan).await;
    if let Some(mut spare) = ways.next()
        && survives(&mut spare.runner, &examination).await
    {
        built = spare;
        examination = judge::examine(&mut built.runner, plan).await;
    }
    let (notes, limitation) = workshop.settle_on(&built.runner, &examination);
    let notes = [built.notes, notes].concat();
    if limitation.is_some() {
        return Ok(Report { notes, limitation, ..Report::of(examination) });
    }

    examination.observations.extend(obstacles::observe(&examination, Some(submission), &built.obstacles));
    if let Some(observation) = returns::missing(workshop, &submission.text, built.is_cpp, &notes, &examination).await {
        if built.is_cpp {
            // Running off the end is undefined behaviour, which accounts for these, and shows them only by chance.
            examination
                .observations
                .retain(|it| !matches!(it, Observation::OutputVaries { .. } | Observation::TooSlow(_)));
        }
        examination.observations.push(observation);
    }
    drop((built.runner, ways));
    let report = if examination.case().is_some() && !examination.is_partial {
        explain(workshop, submission, examination, wants_fix).await
    } else {
        Report::of(examination)
    };
    Ok(Report { notes, source: Some(submission.text.clone()), ..report })
}

/// The course for a program of which there is no text.
pub async fn judge_command(runner: &mut impl Runner, plan: &Plan, wants_fix: bool) -> Report {
    let mut examination = judge::examine(runner, plan).await;
    examination.observations.extend(obstacles::observe(&examination, None, &[]));
    let faults = faults::unmended(&examination, None);
    Report {
        following: Following::NoSource,
        ..Report::explained(examination, faults, wants_fix.then_some(Fix::NotPossible))
    }
}

/// Whether a board on which the program crashed goes without a crash under another interpreter.
async fn survives(spare: &mut impl Runner, examination: &Examination) -> bool {
    let Some(crash) = examination.trials.iter().find(|trial| trial.has_crashed()) else { return false };
    let inputs = [examination.form.input(&crash.board).into()];
    let batch = spare.run(&Job::whole(&inputs, Setting::Fresh, examination.limits.time)).await;
    batch.runs.first().is_some_and(|run| run.ending == Ending::Exited(0))
}

async fn explain(
    workshop: &mut impl Workshop,
    submission: &Submission,
    mut examination: Examination,
    wants_fix: bool,
) -> Report {
    workshop.enter(Stage::Mending);
    let mut crash_line = None;
    if submission.language.has_sanitizers()
        && overrun::may_be_the_cause(&examination)
        && let Ok(mut runner) = workshop.build(submission.text.clone(), Purpose::Sanitizing).await
    {
        let (observation, line) = overrun::find(&mut runner, &submission.name, &examination).await;
        examination.observations.extend(observation);
        crash_line = line;
    }
    let place = faults::Place { file: &submission.name, crash_line };

    let outline = submission.language.dialect.and_then(|dialect| Outline::of(&submission.text, dialect));
    let mut bench = None;
    if let Some(outline) = &outline {
        bench = Bench::new(workshop, submission, outline, &examination, wants_fix).await;
    }
    let Some(mut bench) = bench else {
        let faults = faults::unmended(&examination, Some(place));
        let following =
            if submission.language.dialect.is_some() { Following::Failed } else { Following::NotInThisLanguage };
        return Report { following, ..Report::explained(examination, faults, wants_fix.then_some(Fix::NotPossible)) };
    };
    let mending = mend::mend(&mut bench, wants_fix).await;
    let fix = wants_fix.then(|| mending.fix(&bench));
    let (faults, following) = faults::find(&mut bench, mending, place, wants_fix).await;
    let (has_met_the_clock, is_stopped) = (bench.has_met_the_clock, bench.is_stopped);
    examination.has_met_the_clock |= has_met_the_clock;
    examination.is_partial |= is_stopped;
    Report { following, ..Report::explained(examination, faults, fix) }
}
