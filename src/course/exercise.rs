//! The course of a judgement of the exercise.

use super::{Report, survives};
use crate::dialect::Outline;
use crate::explain::{self, Built, Crash, Evidence, Fault, Lines, Recorder, Workshop};
use crate::judge::{Form, Plan, Runner, Stage, exercise};
use crate::submission::Submission;

pub async fn judge_source<W: Workshop>(
    workshop: &mut W,
    submission: &Submission,
    outline: Option<&Outline<'_>>,
    mut ways: Vec<Built<W::Runner>>,
    plan: &Plan,
) -> Report {
    loop {
        let mut built = ways.remove(0);
        workshop.settle_on(&built.runner);
        let mut report = Report { notes: built.notes, ..judge_command(&mut built.runner, plan).await };
        let Some((case, tilt_failure)) = report.counterexample().zip(report.tilt_failure.as_ref()) else {
            return report.of_source(submission);
        };
        let (trial, input) = (case.trial.clone(), tilt_failure.tilt_input.to_string());
        if trial.has_crashed()
            && let Some(spare) = ways.first_mut()
            && survives(&mut spare.runner, &input, plan).await
        {
            continue;
        }

        let (caveats, limitation) = workshop.caveats(&report.examination);
        report.notes.extend(caveats);
        let crash = trial.has_crashed().then(|| Crash::read(&trial.errors, &submission.name));
        if let Some(outline) = outline.filter(|_| plan.wants_causes && limitation.is_none()) {
            report.faults = locate(workshop, outline, &report, crash.clone()).await.unwrap_or_default();
        }
        if let Some(crash) = crash.filter(|it| it.line.is_some() && report.faults.is_empty()) {
            report.faults.push(Fault::new(Evidence::Crash(crash.clone()), Lines::proven(crash.line), &trial));
        }
        return Report { limitation, ..report.of_source(submission) };
    }
}

async fn locate(
    workshop: &mut impl Workshop,
    outline: &Outline<'_>,
    report: &Report,
    crash: Option<Crash>,
) -> Option<Vec<Fault>> {
    workshop.enter(Stage::Following);
    let mut recorder = Recorder::uncalibrated(workshop, outline).await?;
    recorder.calibrate(report.examination.task, Form::default()).await?;
    explain::locate_in_tilt_inputs(&mut recorder, outline, &report.examination, report.tilt_failure.as_ref()?, crash)
        .await
}

pub async fn judge_command(runner: &mut impl Runner, plan: &Plan) -> Report {
    let (examination, tilt_failure) = exercise::examine(runner, plan).await;
    Report { tilt_failure, ..Report::of(examination) }
}
