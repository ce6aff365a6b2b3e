//! Observations: things seen of a program that need no model of its logic.

use std::collections::HashSet;
use std::time::Duration;

use super::lab::Lab;
use super::{Failure, Runner, Setting, Trial};
use crate::problem::Problem;

/// "On every board" is said of no fewer than this.
const ENOUGH_BOARDS: usize = 16;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Observation {
    ConstantOutput {
        output: String,
        boards: usize,
    },
    NoOutput {
        boards: usize,
    },
    OnlyExitCode {
        code: i32,
        boards: usize,
    },
    /// With another run on the failing board.
    OutputVaries {
        other: Box<Trial>,
    },
    TooSlow(Slowness),
    FitsOtherProblem(Problem),
    /// Each obstacle, with its line where that is known.
    NeedsEditToSubmit(Vec<(Obstacle, Option<usize>)>),
    MissingReturn {
        line: usize,
    },
    /// With the sanitizer's words, where they name the index.
    OutOfBounds {
        line: usize,
        said: Option<String>,
    },
    EndlessLoop {
        line: usize,
        rounds: usize,
    },
    /// With the line of the call that it makes again and again.
    EndlessRecursion {
        line: usize,
        depth: usize,
    },
    ZeroForHole {
        line: usize,
    },
}

impl Observation {
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// The line that it points at.
    pub fn line(&self) -> Option<usize> {
        self.clone().line_mut().copied()
    }

    pub const fn line_mut(&mut self) -> Option<&mut usize> {
        match self {
            Self::MissingReturn { line }
            | Self::OutOfBounds { line, .. }
            | Self::EndlessLoop { line, .. }
            | Self::EndlessRecursion { line, .. }
            | Self::ZeroForHole { line } => Some(line),
            _ => None,
        }
    }
}

/// The evidence that a program is slow, and not stuck.
#[derive(Clone, Copy, Debug)]
pub enum Slowness {
    EndsLate {
        time: Duration,
    },
    /// It had taken up this many positions when it was stopped, and only these were different.
    Repeats {
        visits: usize,
        distinct: usize,
    },
}

/// Something that was put up with here, and that an online judge would refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OpensFile,
    ReadsCount,
    PrintsLabel,
    VisualStudioHeader(String),
    VisualStudioFunction(String),
    VoidMain,
    OddSpace,
    Package,
    ClassName(String),
    SiblingFile(String),
}

/// One output, or none, on boards whose answers differ.
pub fn sameness<'a>(trials: impl Iterator<Item = &'a Trial>, problem: Problem) -> Option<Observation> {
    let trials: Vec<&Trial> = trials.filter(|trial| !trial.was_stopped()).collect();
    let answers: HashSet<i64> = trials.iter().map(|trial| problem.number_for(trial.right.tilts())).collect();
    let (output, boards) = (trials.first()?.output.trim(), trials.len());
    let is_same = trials.iter().all(|trial| trial.has_ended_quietly() && trial.output.trim() == output);
    if !is_same || boards < ENOUGH_BOARDS || answers.len() < 2 {
        None
    } else if output.is_empty() {
        Some(Observation::NoOutput { boards })
    } else {
        Some(Observation::ConstantOutput { output: output.to_owned(), boards })
    }
}

pub fn only_exit_code(lab: &Lab<'_, impl Runner>, failing: &Trial) -> Option<Observation> {
    let Some(Failure::ExitCode(code)) = failing.failure else { return None };
    let boards = lab.trials.len();
    let is_right = lab.trials.values().all(|trial| trial.has_answered() && trial.mismatch.is_none());
    (is_right && boards >= ENOUGH_BOARDS).then_some(Observation::OnlyExitCode { code, boards })
}

/// Whether a board that it answered goes otherwise with standard input and output alone.
pub async fn depends_on_files(lab: &mut Lab<'_, impl Runner>) -> bool {
    let answered = lab.answered().filter(|trial| !trial.is_silent());
    let Some(known) = answered.min_by_key(|it| (it.mismatch.is_some(), it.right.tilts().is_none())).cloned() else {
        return false;
    };
    let limit = lab.limits.time.min(4 * known.time + Duration::from_secs(2));
    let without = lab.try_alone(&known.board, Setting::WithoutFiles, limit).await;
    if without.is_none_or(|trial| trial.agrees_with(&known)) {
        return false;
    }
    // Output that changes from run to run proves nothing, hence the second try.
    lab.try_alone(&known.board, Setting::Fresh, limit).await.is_some_and(|trial| trial.agrees_with(&known))
}
