//! The copies that spare the user a wait: one with a lowered limit, and one that records.

use super::{Audience, Report, Work};
use crate::dialect::Outline;
use crate::dialect::idioms::lowerings;
use crate::explain::{self, Effort, Recorder, Workshop};
use crate::judge::{Copies, Examination, LOWERED_LIMIT, Observation, Stage};
use crate::problem::LIMIT;
use crate::submission::{Purpose, Submission};
use crate::trace::MOST_STEPS;

const MOST_GUESSES: usize = 4;
/// A browser's stack holds the calls of the first.
const STEPS: [u64; 2] = [2000, MOST_STEPS];

pub struct Scout<'a, W: Workshop> {
    pub workshop: &'a mut W,
    outline: Option<&'a Outline<'a>>,
    guesses_made: usize,
    pub recorder: Option<Recorder<W::Runner>>,
    /// Who is told of the search while the suite is still running.
    pub audience: Option<(Audience<'a>, &'a Submission)>,
    has_measured: bool,
    effort: Option<Effort>,
}

impl<'a, W: Workshop> Scout<'a, W> {
    pub const fn new(workshop: &'a mut W, outline: Option<&'a Outline<'a>>) -> Self {
        Self { workshop, outline, guesses_made: 0, recorder: None, audience: None, has_measured: false, effort: None }
    }

    /// Starts the build, which then goes on beside the shrinking.
    pub fn prepare_to_record(&mut self) {
        if let Some(outline) = self.outline.filter(|_| self.recorder.is_none()) {
            self.workshop.prepare(outline.instrumented().text, Purpose::Recording);
        }
    }

    async fn build_recorder(&mut self) -> Option<()> {
        if self.recorder.is_none() {
            self.recorder = Some(Recorder::uncalibrated(self.workshop, self.outline?).await?);
        }
        Some(())
    }

    pub async fn effort(&mut self, examination: &Examination) -> Option<Effort> {
        if !std::mem::replace(&mut self.has_measured, true) {
            self.workshop.enter(Stage::Measuring);
            self.build_recorder().await?;
            let recorder = self.recorder.as_mut()?;
            recorder.calibrate(examination.task, examination.form).await?;
            self.effort =
                explain::effort(self.workshop, recorder, self.outline?, examination.problem, examination.form).await;
        }
        self.effort.clone()
    }
}

impl<W: Workshop> Copies for Scout<'_, W> {
    type Runner = W::Runner;

    async fn with_lowered_limit(&mut self) -> Option<W::Runner> {
        let outline = self.outline?;
        for changes in lowerings(outline, LIMIT - LOWERED_LIMIT).into_iter().take(MOST_GUESSES).skip(self.guesses_made)
        {
            self.guesses_made += 1;
            if let Ok(runner) = self.workshop.build(outline.changed(&Vec::from_iter(&changes)), Purpose::Judging).await
            {
                return Some(runner);
            }
        }
        None
    }

    async fn endless(&mut self, input: String) -> Option<Observation> {
        self.build_recorder().await?;
        for most_steps in STEPS {
            let (trace, _) = self.recorder.as_mut()?.run(&[(input.clone(), most_steps)]).await?.pop()?;
            let observation = explain::why_endless(self.outline?, &trace);
            if observation.is_some() || !trace.is_cut {
                return observation;
            }
        }
        None
    }

    async fn while_slow(&mut self, so_far: Examination) {
        if let Some((tell, submission)) = self.audience
            && let Some(effort) = self.effort(&so_far).await.filter(|it| !it.is_good())
        {
            let work = Some(Work { effort: Some(effort), ..Work::default() });
            tell(Report { work, ..Report::of(Examination { is_partial: true, ..so_far }).of_source(submission) });
        }
    }

    fn can_be_made(&self) -> bool {
        self.outline.is_some()
    }
}
