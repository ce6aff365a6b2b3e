//! What a judgement asks of whoever can build a program.

use crate::judge::{BuildFailure, Examination, Limitation, Note, Obstacle, Runner, Stage};
use crate::submission::Purpose;

/// Builds the program that is being judged, and rewritten copies of it.
pub trait Workshop {
    type Runner: Runner;
    /// A failure of the workshop itself, such as a missing compiler.
    type Error;

    /// The ways to run the user's own text, best first. A later one is for a program that crashes under an earlier.
    async fn build_original(&mut self) -> Result<Result<Vec<Built<Self::Runner>>, Unbuilt>, Self::Error>;

    /// From now on, copies are built the way that this program was.
    fn settle_on(&mut self, _: &Self::Runner) {}

    /// What the place in which the program failed means for the verdict.
    fn caveats(&self, _: &Examination) -> (Vec<Note>, Option<Limitation>) {
        (Vec::new(), None)
    }

    /// Starts a build that is likely to be asked for, where it can go on beside other work.
    fn prepare(&mut self, _text: String, _: Purpose) {}

    /// The error is what the compiler said.
    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Self::Runner, String>;

    /// Tells how far judging has come, for a progress display.
    fn enter(&mut self, _: Stage) {}
}

pub struct Built<R> {
    pub runner: R,
    pub notes: Vec<Note>,
    /// What had to be put up with to build it, each with its line.
    pub obstacles: Vec<(Obstacle, usize)>,
    /// It was built as C++, and not as C.
    pub is_cpp: bool,
}

#[derive(Default)]
pub struct Unbuilt {
    /// There is none if the user stopped the build.
    pub failure: Option<BuildFailure>,
    pub notes: Vec<Note>,
    pub limitation: Option<Limitation>,
}
