//! Reasons about what a program does on boards: finds a failing one, shrinks it, and says why.
//!
//! It asks a [`Runner`] for runs and is given plain outcomes, so it knows no process, file, thread
//! or clock. [`examine`] is the way in.

mod diagnose;
mod examine;
pub mod follow;
mod form;
mod lab;
mod mistake;
mod model;
mod observe;
mod repair;
mod report;
mod rules;
mod run;
mod score;
mod shrink;
mod sketch;
pub mod suite;
#[cfg(test)]
mod tests;
mod trial;

pub use diagnose::{Diagnosis, Named, Sign};
pub use examine::{Hunt, Plan, examine, first_failing_board};
pub use form::Form;
pub use mistake::{Directions, Mistake, Part};
pub use model::orders as direction_orders;
pub use observe::{Observation, Obstacle, Slowness};
pub use repair::Repairer;
pub use report::{BuildFailure, Case, Elsewhere, Finding, Fix, Following, Limitation, Note, Report, Verdict};
#[cfg(test)]
pub use rules::Rule;
pub use rules::{Mark, RuleResult};
pub use run::{Batch, Ending, Input, Job, Limits, Run, Runner, Setting, Signal, Stage, Stream};
pub use score::Score;
pub use trial::{Failure, Trial, abridged};
