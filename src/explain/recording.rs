//! Records a program's run on a board, and finds the step at which to start showing it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::wrong_step::WrongStep;
use super::{Report, Shown, Tryout, Workshop};
use crate::board::{Direction, Path};
use crate::dialect::{Instrumented, Outline};
use crate::judge::{Controls, Ending, Form, Input, Job, Run, Runner, Setting, Stage, Trial, abridged};
use crate::problem::{Drill, Task};
use crate::submission::{Purpose, Submission};
use crate::trace::{Calibration, MOST_STEPS, Scenes, Trace};

/// Only a copy that is caught in a library's call gets this far.
const LAST_STOP: Duration = Duration::from_secs(10);
/// Most programs have made a few dozen tilts by then, but some are still clearing their tables.
const FEW_STEPS: u64 = 4_000;

/// An input to record the run on, with what the program printed on it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sitting {
    /// A board, or a drill, in the clean form.
    pub input: String,
    pub output: Option<String>,
}

pub struct Recording {
    pub input: String,
    pub trace: Trace,
    pub scenes: Scenes,
    /// Of the copy.
    pub ending: Ending,
    /// The copy printed something else than the program did, as one that reads stray memory may.
    pub differs: bool,
    pub wrong_step: Option<WrongStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrecorded {
    NotInThisLanguage,
    TooLong,
    /// The copy does not build, or leaves no trace.
    Failed,
    Stopped,
}

pub struct Recorder<R> {
    copy: Instrumented,
    runner: R,
    task: Task,
    form: Form,
    calibration: Calibration,
}

impl<R: Runner> Recorder<R> {
    pub async fn new(
        workshop: &mut impl Workshop<Runner = R>,
        submission: &Submission,
        task: Task,
        form: Form,
    ) -> Result<Self, Unrecorded> {
        let dialect = submission.language.dialect.ok_or(Unrecorded::NotInThisLanguage)?;
        let copy = Outline::of(&submission.text, dialect).ok_or(Unrecorded::TooLong)?.instrumented();
        workshop.enter(Stage::Recording);
        let runner = workshop.build(copy.text.clone(), Purpose::Recording).await.map_err(|_| Unrecorded::Failed)?;
        let mut recorder = Self { copy, runner, task, form, calibration: Calibration::default() };

        let tilts: Path = "RDLURULD".chars().filter_map(Direction::from_letter).collect();
        let inputs = Calibration::boards().map(|board| match task {
            Task::Tilt => Drill { board, tilts: tilts.clone() }.to_string(),
            Task::Problem(_) => form.input(&board),
        });
        for most_steps in [FEW_STEPS, MOST_STEPS] {
            let [(first, _), (shifted, _)] = &recorder.run(&inputs, most_steps).await[..] else {
                return Err(Unrecorded::Stopped);
            };
            recorder.calibration = Calibration::of(first, shifted);
            if !first.is_cut || recorder.calibration.has_seen_each_direction() {
                break;
            }
        }
        Ok(recorder)
    }

    async fn run(&mut self, texts: &[String], most_statements: u64) -> Vec<(Trace, Ending)> {
        let controls = Controls { most_statements, logging: None, flipped_test: None, switches: Vec::new() };
        let input = |text: &String| Input { text: text.clone(), controls: Some(controls.clone()) };
        let inputs: Vec<Input> = texts.iter().map(input).collect();
        let batch = self.runner.run(&Job::whole(&inputs, Setting::Quick, LAST_STOP)).await;
        batch
            .runs
            .iter()
            .map(|Run { output, errors, ending, .. }| (Trace::read(&self.copy, output, errors), *ending))
            .collect()
    }

    pub async fn record(&mut self, sitting: &Sitting) -> Result<Recording, Unrecorded> {
        let drill = Drill::all_in(&sitting.input).ok().and_then(|mut it| it.pop()).filter(|_| self.task == Task::Tilt);
        let board = drill.as_ref().map(|it| it.board.clone()).or_else(|| sitting.input.parse().ok());
        let board = board.ok_or(Unrecorded::Failed)?;
        let input = if drill.is_some() { sitting.input.clone() } else { self.form.input(&board) };
        let (mut trace, ending) = self.run(&[input], MOST_STEPS).await.pop().ok_or(Unrecorded::Stopped)?;
        if trace.steps.is_empty() {
            return Err(Unrecorded::Failed);
        }
        trace.is_cut |= matches!(ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded(_));

        let scenes = Scenes::of(&trace, &board, &self.calibration);
        let printed = abridged(self.form.answer_in(&trace.output));
        let is_whole = !trace.is_cut && ending == Ending::Exited(0);
        let differs =
            is_whole && sitting.output.as_ref().is_some_and(|it| abridged(it).trim_end() != printed.trim_end());
        let wrong_step = match &drill {
            Some(drill) => WrongStep::of_drill(drill, &trace),
            None => WrongStep::of_search(&board, self.calibration.successors(&trace, &scenes, &board)),
        };
        Ok(Recording { input: sitting.input.clone(), trace, scenes, ending, differs, wrong_step })
    }
}

impl Recording {
    pub fn has_crashed(&self) -> bool {
        !self.trace.is_cut && self.ending != Ending::Exited(0)
    }

    pub fn end_of_reading(&self) -> usize {
        self.trace.end_of_reading(self.scenes.tilts.first().copied().unwrap_or(self.trace.steps.len()))
    }

    /// The first wrong step if one is known, and else the first tilt.
    pub fn first_to_show(&self) -> usize {
        let last = self.trace.steps.len() - 1;
        let wrong = self.wrong_step.as_ref().map(|it| it.step).or(self.has_crashed().then_some(last));
        wrong.or(self.scenes.tilts.first().copied()).unwrap_or_else(|| self.end_of_reading().min(last))
    }
}

impl Sitting {
    fn of(input: String, trial: &Trial) -> Self {
        Self { input, output: trial.has_ended_quietly().then(|| trial.output.clone()) }
    }
}

impl Report {
    /// One for each board that it shows the program itself to fail on.
    pub fn sittings(&self) -> Vec<Sitting> {
        let first = self.failing_input().zip(self.case()).map(|(input, case)| Sitting::of(input, &case.trial));
        let mut sittings = Vec::from_iter(first);
        for fault in self.faults.iter().filter(|it| it.shown == Shown::AsWritten && self.slip.is_none()) {
            let input = fault.trial.board.to_string();
            if sittings.iter().all(|known| known.input != input) {
                sittings.push(Sitting::of(input, &fault.trial));
            }
        }
        sittings
    }
}

impl Tryout {
    /// One for each board that was run.
    pub fn sittings(&self) -> Vec<Sitting> {
        self.shots.iter().filter_map(|shot| Some(Sitting::of(shot.input(), shot.trial.as_ref()?))).collect()
    }
}
