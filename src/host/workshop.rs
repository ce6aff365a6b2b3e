//! Builds a submission, and rewritten copies of it, each in a folder of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;

use super::machine::{Context, Machine};
use super::toolchains::{BuildError, Builder, Recipe, Toolchain};
use super::{HostError, Program};
use crate::explain::{Built, Unbuilt, Workshop};
use crate::judge::{BuildFailure, Stage};
use crate::submission::{Purpose, Submission};

type Made = Result<Vec<Program>, BuildError>;

pub struct Shop {
    submission: Arc<Submission>,
    context: Arc<Context>,
    recipe: Recipe,
    prepared: Option<Prepared>,
    /// The copies that were built to be judged, by their text. Cutting down a fix asks for some twice.
    judged: HashMap<String, Program>,
}

/// A build that goes on beside other work. Dropping it ends it.
struct Prepared {
    order: (String, Purpose),
    is_needless: Arc<AtomicBool>,
    thread: Option<JoinHandle<Made>>,
}

impl Drop for Prepared {
    fn drop(&mut self) {
        self.is_needless.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Shop {
    pub fn new(submission: Arc<Submission>, context: Arc<Context>) -> Self {
        Self { submission, context, recipe: Recipe::default(), prepared: None, judged: HashMap::new() }
    }

    fn make(&self, text: &str, purpose: Purpose, is_needless: &AtomicBool) -> Made {
        let Self { submission, context, recipe, .. } = self;
        let folder = tempfile::Builder::new().prefix("build-").tempdir_in(&context.scratch)?.keep();
        let builder = Builder { folder, submission, context, purpose, recipe, is_needless };
        (Toolchain::of(submission.language).build)(&builder, text)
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
        match self.make(&self.submission.text, Purpose::Judging, &AtomicBool::new(false)) {
            Ok(programs) => Ok(Ok(programs.into_iter().map(built).collect())),
            Err(BuildError::Failed(failure)) => Ok(Err(Unbuilt { failure: Some(failure), ..Unbuilt::default() })),
            Err(BuildError::Interrupted) => Ok(Err(Unbuilt::default())),
            Err(BuildError::Host(error)) => Err(error),
        }
    }

    fn settle_on(&mut self, runner: &Machine) {
        self.recipe = runner.program.recipe.clone();
    }

    fn prepare(&mut self, text: String, purpose: Purpose) {
        if self.context.threads == 1 {
            return;
        }
        let own = Self { recipe: self.recipe.clone(), ..Self::new(self.submission.clone(), self.context.clone()) };
        let (order, is_needless) = ((text.clone(), purpose), Arc::<AtomicBool>::default());
        let flag = is_needless.clone();
        let thread = Some(std::thread::spawn(move || own.make(&text, purpose, &flag)));
        self.prepared = Some(Prepared { order, is_needless, thread });
    }

    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Machine, String> {
        if let Some(program) = self.judged.get(&text).filter(|_| purpose == Purpose::Judging) {
            return Ok(Machine::new(program.clone(), self.context.clone()));
        }
        let prepared = self.prepared.take_if(|it| it.order.1 == purpose).filter(|it| it.order.0 == text);
        let made = match prepared {
            Some(mut prepared) => prepared.thread.take().and_then(|it| it.join().ok()).expect("no thread panics"),
            None => self.make(&text, purpose, &AtomicBool::new(false)),
        };
        match made {
            Ok(mut programs) => {
                self.judged.extend((purpose == Purpose::Judging).then(|| (text, programs[0].clone())));
                Ok(Machine::new(programs.swap_remove(0), self.context.clone()))
            }
            Err(BuildError::Failed(BuildFailure::Rejected(text))) => Err(text),
            Err(BuildError::Failed(_) | BuildError::Interrupted | BuildError::Host(_)) => Err(String::new()),
        }
    }

    fn enter(&mut self, stage: Stage) {
        self.context.status.enter(stage);
    }
}
