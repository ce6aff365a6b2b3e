//! The course of a judgement of the exercise.

use super::report::{Fault, Report, Shown};
use super::scout::Scout;
use super::{Built, Crash, Workshop, survives};
use crate::dialect::Outline;
use crate::judge::{Copies, Observation, Plan, Runner, exercise};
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
        let Some((case, slip)) = report.case().zip(report.slip.as_ref()) else { return report.of_source(submission) };
        let (trial, input) = (case.trial.clone(), slip.drill.to_string());
        if trial.has_crashed()
            && let Some(spare) = ways.first_mut()
            && survives(&mut spare.runner, &input, plan).await
        {
            continue;
        }

        let (caveats, limitation) = workshop.caveats(&report.examination);
        report.notes.extend(caveats);
        let mut fault = Fault::on(trial.clone(), Shown::AsWritten);
        if trial.was_stopped() && plan.wants_causes {
            fault.observation = Scout::new(workshop, outline).endless(input).await;
            fault.lines.extend(fault.observation.as_ref().and_then(Observation::line));
        } else if trial.has_crashed() {
            let crash = Crash::read(&trial.errors, &submission.name);
            fault.lines.extend(crash.line);
            fault.crash = Some(crash);
        }
        report.faults.extend((!fault.lines.is_empty()).then_some(fault));
        return Report { limitation, ..report.of_source(submission) };
    }
}

pub async fn judge_command(runner: &mut impl Runner, plan: &Plan) -> Report {
    let (examination, slip) = exercise::examine(runner, plan).await;
    Report { slip, ..Report::of(examination) }
}
