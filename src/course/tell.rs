//! Keeps back the rest of a report, for a learner who wants to find it.

use super::{Following, Report};
use crate::explain::Lines;
use crate::judge::{Conclusion, Note, Observation};

/// How much of a wrong program's report is told. Each has all that those before it have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tell {
    Board,
    Cause,
    Line,
    All,
}

impl Report {
    #[must_use]
    pub fn told(&self, tell: Tell) -> Self {
        let mut report = self.clone();
        let Conclusion::Fails(case) = &mut report.examination.conclusion else { return report };
        report.tell = tell;
        if tell <= Tell::Line {
            report.fix = None;
            report.faults.iter_mut().for_each(|fault| fault.edited = None);
        }
        if tell <= Tell::Cause {
            report.notes.retain(|note| !matches!(note, Note::Warnings(_)));
            report.faults.iter_mut().for_each(|fault| fault.lines = Lines::Unknown);
        }
        if tell == Tell::Board {
            (case.diagnosis, case.elsewhere, report.following) = (None, None, Following::Done);
            case.rules.clear();
            report.faults.clear();
            report.examination.observations.retain(|it| matches!(it, Observation::NeedsEditToSubmit(_)));
            if let Some(tilt_failure) = &mut report.tilt_failure {
                tilt_failure.misstep = None;
                tilt_failure.also_broken.clear();
            }
        }
        report
    }
}
