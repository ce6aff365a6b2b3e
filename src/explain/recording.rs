//! Records a program's runs, and finds the step at which to start showing one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Workshop;
use super::wrong_step::WrongStep;
use crate::board::{Direction, Path};
use crate::dialect::{Instrumented, Outline};
use crate::judge::{Controls, Ending, Form, Input, Job, Run, Runner, Setting, Stage, Trial, abridged};
use crate::problem::{Task, TiltInput};
use crate::submission::{Purpose, Submission};
use crate::trace::{Calibration, MOST_STEPS, Scenes, Trace};

/// Only a copy that waits, or is caught in a library's call, gets this far.
pub const LAST_STOP: Duration = Duration::from_secs(10);
/// Most programs have made a few dozen tilts by then, but some are still clearing their tables.
const FEW_STEPS: u64 = 4_000;
/// A search of a small board takes fewer.
const FOR_A_SEARCH: u64 = 8_000;

/// An input to record the run on, with what the program printed on it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct KnownRun {
    /// A board, or an input, in the clean form.
    pub input: String,
    #[cfg_attr(feature = "web", tsify(optional))]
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
    pub(super) calibration: Calibration,
    /// How many steps come before the first tilt.
    setup: u64,
    /// The search of the calibration board, which has four positions, did not come to an end.
    pub prunes_nothing: bool,
    /// The most tilts that it made there, one after another.
    pub deepest: usize,
}

impl<R: Runner> Recorder<R> {
    pub async fn new(
        workshop: &mut impl Workshop<Runner = R>,
        submission: &Submission,
        task: Task,
        form: Form,
    ) -> Result<Self, Unrecorded> {
        let dialect = submission.language.dialect.ok_or(Unrecorded::NotInThisLanguage)?;
        let outline = Outline::of(&submission.text, dialect).ok_or(Unrecorded::TooLong)?;
        workshop.enter(Stage::Recording);
        let mut recorder = Self::uncalibrated(workshop, &outline).await.ok_or(Unrecorded::Failed)?;
        recorder.calibrate(task, form).await.ok_or(Unrecorded::Stopped)?;
        Ok(recorder)
    }

    /// There is none if the copy does not build.
    pub async fn uncalibrated(workshop: &mut impl Workshop<Runner = R>, outline: &Outline<'_>) -> Option<Self> {
        let copy = outline.instrumented();
        let runner = workshop.build(copy.text.clone(), Purpose::Recording).await.ok()?;
        let (task, form, calibration) = (Task::Tilt, Form::default(), Calibration::default());
        Some(Self { copy, runner, task, form, calibration, setup: 0, prunes_nothing: false, deepest: 0 })
    }

    /// It fails if the user stops it.
    pub async fn calibrate(&mut self, task: Task, form: Form) -> Option<()> {
        (self.task, self.form) = (task, form);
        let tilts: Path = "RDLURULD".chars().filter_map(Direction::from_letter).collect();
        let boards = Calibration::boards();
        let inputs = boards.clone().map(|board| match task {
            Task::Tilt => TiltInput { board, tilts: tilts.clone() }.to_string(),
            Task::Problem(_) => form.input(&board),
        });
        for most_steps in [FEW_STEPS, MOST_STEPS] {
            let runs = self.run(&inputs.clone().map(|input| (input, most_steps))).await?;
            let [(first, _), (shifted, _), (swapped, _)] = &runs[..] else { return None };
            self.calibration = Calibration::of([first, shifted, swapped]);
            let search = self.calibration.search(first, &boards[0]);
            self.setup = search.tilts.first().map_or(0, |it| it.steps.start as u64);
            self.prunes_nothing = first.is_cut && (search.is_recursive || search.tilts.len() > 24);
            self.deepest = (0..search.tilts.len()).map(|it| search.way_to(it).len()).max().unwrap_or_default();
            if !first.is_cut || self.calibration.has_seen_each_direction() {
                break;
            }
        }
        Some(())
    }

    pub fn enough_steps(&self) -> u64 {
        MOST_STEPS.min(self.setup + FOR_A_SEARCH)
    }

    /// Each input goes with its bound on steps. A run's output is the program's own, without marks. There are none
    /// if the user stops the work.
    pub async fn run(&mut self, inputs: &[(String, u64)]) -> Option<Vec<(Trace, Run)>> {
        let input = |(text, most_statements): &(String, u64)| Input {
            text: text.clone(),
            controls: Some(Controls { most_statements: *most_statements, switches: Vec::new() }),
        };
        let inputs: Vec<Input> = inputs.iter().map(input).collect();
        let is_last = &|_, run: &Run| run.ending == Ending::OutOfTime;
        let batch = self.runner.run(&Job { is_last, ..Job::whole(&inputs, Setting::Quick, LAST_STOP) }).await;
        let read = |run: Run| {
            let mut trace = Trace::read(&self.copy, &run.output, &run.errors);
            trace.is_cut |= matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded(_));
            let errors = Trace::without_events(&run.errors);
            let run = Run { output: trace.output.clone(), errors, ..run };
            (trace, run)
        };
        (!batch.is_stopped).then(|| batch.runs.into_iter().map(read).collect())
    }

    pub async fn record(&mut self, known_run: &KnownRun) -> Result<Recording, Unrecorded> {
        let (board, tilt_input, input) = if self.task == Task::Tilt {
            let tilt_input =
                TiltInput::all_in(&known_run.input).ok().and_then(|mut it| it.pop()).ok_or(Unrecorded::Failed)?;
            (tilt_input.board.clone(), Some(tilt_input), known_run.input.clone())
        } else {
            let board = known_run.input.parse().map_err(|_| Unrecorded::Failed)?;
            let input = self.form.input(&board);
            (board, None, input)
        };
        let runs = self.run(&[(input, MOST_STEPS)]).await;
        let (trace, Run { ending, .. }) = runs.and_then(|mut it| it.pop()).ok_or(Unrecorded::Stopped)?;
        if trace.steps.is_empty() {
            return Err(Unrecorded::Failed);
        }

        let scenes = Scenes::of(&trace, &board, &self.calibration);
        let printed = abridged(self.form.answer_in(&trace.output));
        let is_whole = !trace.is_cut && ending == Ending::Exited(0);
        let differs =
            is_whole && known_run.output.as_ref().is_some_and(|it| abridged(it).trim_end() != printed.trim_end());
        let wrong_step = match &tilt_input {
            Some(tilt_input) => WrongStep::of_tilt_input(tilt_input, &trace),
            None => WrongStep::of_search(&board, &self.calibration.search(&trace, &board)),
        };
        Ok(Recording { input: known_run.input.clone(), trace, scenes, ending, differs, wrong_step })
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

impl KnownRun {
    pub fn of(input: String, trial: &Trial) -> Self {
        Self { input, output: trial.has_ended_quietly().then(|| trial.output.clone()) }
    }
}
