//! What the judge asks of whoever has the program's text.

use super::{Examination, Observation, Runner};

/// Scratch copies of the program, which save time. None decides a verdict.
pub trait Copies {
    type Runner: Runner;

    /// The next guess at a copy whose limit on tilts is [`LOWERED_LIMIT`](super::LOWERED_LIMIT).
    async fn with_lowered_limit(&mut self) -> Option<Self::Runner>;

    /// The loop or the recursion that a recorded copy does not get out of on this input.
    async fn endless(&mut self, input: String) -> Option<Observation>;

    /// The suite is taking long, and no board has failed so far.
    async fn while_slow(&mut self, _so_far: Examination) {}

    fn can_be_made(&self) -> bool;
}

/// For a program of which there is no text.
pub struct NoCopies;

impl Copies for NoCopies {
    type Runner = Self;

    async fn with_lowered_limit(&mut self) -> Option<Self> {
        None
    }

    async fn endless(&mut self, _: String) -> Option<Observation> {
        None
    }

    fn can_be_made(&self) -> bool {
        false
    }
}

impl Runner for NoCopies {
    async fn run(&mut self, _: &super::Job<'_>) -> super::Batch {
        unreachable!("no copy is ever made")
    }

    fn has_shortcut(&self) -> bool {
        false
    }
}
