//! Builds a submission, and rewritten copies of it, each in a folder of its own.

use std::sync::Arc;

use super::machine::{Context, Machine};
use super::toolchains::{BuildError, Builder, Recipe, Toolchain};
use super::{HostError, Program};
use crate::explain::{Built, Unbuilt, Workshop};
use crate::judge::{BuildFailure, Examination, Limitation, Note, Stage};
use crate::submission::{Purpose, Submission};

pub struct Shop {
    submission: Arc<Submission>,
    context: Arc<Context>,
    recipe: Recipe,
}

impl Shop {
    pub fn new(submission: Arc<Submission>, context: Arc<Context>) -> Self {
        Self { submission, context, recipe: Recipe::default() }
    }

    fn make(&self, text: &str, purpose: Purpose) -> Result<Vec<Program>, BuildError> {
        let folder = tempfile::Builder::new().prefix("build-").tempdir_in(&self.context.scratch)?.keep();
        let builder =
            Builder { folder, submission: &self.submission, context: &self.context, purpose, recipe: &self.recipe };
        (Toolchain::of(self.submission.language).build)(&builder, text)
    }
}

impl Workshop for Shop {
    type Runner = Machine;
    type Error = HostError;

    async fn build_original(&mut self) -> Result<Result<Vec<Built<Machine>>, Unbuilt>, HostError> {
        let built = |program: Program| Built {
            notes: program.notes.clone(),
            obstacles: program.obstacles.clone(),
            is_cpp: program.recipe.standard.is_some(),
            runner: Machine::new(program, self.context.clone()),
        };
        match self.make(&self.submission.text, Purpose::Judging) {
            Ok(programs) => Ok(Ok(programs.into_iter().map(built).collect())),
            Err(BuildError::Failed(failure)) => Ok(Err(Unbuilt { failure: Some(failure), ..Unbuilt::default() })),
            Err(BuildError::Interrupted) => Ok(Err(Unbuilt::default())),
            Err(BuildError::Host(error)) => Err(error),
        }
    }

    fn settle_on(&mut self, runner: &Machine, _: &Examination) -> (Vec<Note>, Option<Limitation>) {
        self.recipe = runner.program.recipe.clone();
        (Vec::new(), None)
    }

    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Machine, String> {
        match self.make(&text, purpose) {
            Ok(mut programs) => Ok(Machine::new(programs.swap_remove(0), self.context.clone())),
            Err(BuildError::Failed(BuildFailure::Rejected(text))) => Err(text),
            Err(BuildError::Failed(_) | BuildError::Interrupted | BuildError::Host(_)) => Err(String::new()),
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.context.status.enter(stage);
    }
}
