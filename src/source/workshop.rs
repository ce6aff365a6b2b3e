//! What the inspection of a source asks of whoever can build it.

use std::time::Duration;

use crate::judge::Runner;

/// Builds rewritten copies of the program that is being judged.
pub trait Workshop {
    type Pending;
    type Runner: Runner;

    /// The clock of its runners.
    fn clock(&self) -> Duration;

    /// Starts a build, which may go on beside other work.
    fn order(&mut self, text: String, purpose: Purpose) -> Self::Pending;

    /// Waits for a build. The error is what the compiler said.
    async fn collect(&mut self, order: Self::Pending) -> Result<Self::Runner, String>;

    async fn build(&mut self, text: String, purpose: Purpose) -> Result<Self::Runner, String> {
        let order = self.order(text, purpose);
        self.collect(order).await
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Built just as the user's file was.
    Judging,
    /// Built quickly, for a few runs.
    Probing,
    /// With the address and undefined-behaviour sanitizers.
    Sanitizing,
    /// With the helpers of `weave`, for a copy that logs or one that holds many edits.
    Following,
    Editing,
}

impl Purpose {
    pub const fn is_woven(self) -> bool {
        matches!(self, Self::Following | Self::Editing)
    }
}
