//! Builds a submission, and rewritten copies of it, each in a folder of its own.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use super::Program;
use super::machine::{Context, Machine};
use super::toolchains::{BuildError, Builder, Recipe, Toolchain};
use crate::judge::BuildFailure;
use crate::source::{Purpose, Submission, Workshop};

type Built = Result<Vec<Program>, BuildError>;

#[derive(Clone)]
pub struct Shop {
    submission: Arc<Submission>,
    context: Arc<Context>,
    recipe: Recipe,
}

/// A build under way. It is waited for even if it is not collected, so that it leaves nothing behind.
pub struct Pending(Option<JoinHandle<Built>>);

impl Drop for Pending {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Shop {
    pub fn new(submission: Arc<Submission>, context: Arc<Context>) -> Self {
        Self { submission, context, recipe: Recipe::default() }
    }

    /// The ways to run the submission, best first.
    pub fn build_original(&self) -> Built {
        self.make(&self.submission.text, Purpose::Judging)
    }

    /// From now on, copies are built the way that this program was.
    pub fn settle_on(&mut self, program: &Program) {
        self.recipe = program.recipe.clone();
    }

    fn make(&self, text: &str, purpose: Purpose) -> Built {
        let folder = tempfile::Builder::new().prefix("build-").tempdir_in(&self.context.scratch)?.keep();
        let builder =
            Builder { folder, submission: &self.submission, context: &self.context, purpose, recipe: &self.recipe };
        (Toolchain::of(self.submission.language).build)(&builder, text)
    }
}

impl Workshop for Shop {
    type Pending = Pending;
    type Runner = Machine;

    fn clock(&self) -> Duration {
        self.context.clock()
    }

    fn order(&mut self, text: String, purpose: Purpose) -> Pending {
        let shop = self.clone();
        Pending(Some(std::thread::spawn(move || shop.make(&text, purpose))))
    }

    async fn collect(&mut self, mut order: Pending) -> Result<Machine, String> {
        match order.0.take().expect("an order is collected once").join().expect("no thread panics") {
            Ok(mut programs) => Ok(Machine::new(programs.swap_remove(0), self.context.clone())),
            Err(BuildError::Failed(BuildFailure::Rejected(text))) => Err(text),
            Err(BuildError::Failed(_) | BuildError::Interrupted | BuildError::Host(_)) => Err(String::new()),
        }
    }
}
