//! Reasons about what a program does on boards: finds a failing one, shrinks it, and says why.
//!
//! It asks a [`Runner`] for runs and is given plain outcomes, so it knows no process, file, thread
//! or clock. [`examine`] is the way in.

mod diagnose;
mod examination;
mod examine;
mod form;
mod lab;
mod mistake;
mod model;
mod note;
mod observe;
mod rules;
mod run;
mod score;
mod shrink;
pub mod sketch;
pub mod suite;
#[cfg(test)]
mod tests;
mod trial;

pub use diagnose::{Diagnosis, Named, Sign};
pub use examination::{BuildFailure, Case, Conclusion, Elsewhere, Examination, Verdict};
pub use examine::{Hunt, Plan, examine, first_failing_board, study};
pub use form::Form;
pub use mistake::{Directions, Mistake, Part};
pub use model::orders as direction_orders;
pub use note::{Limitation, Note};
pub use observe::{Observation, Obstacle, Slowness};
pub use rules::{Mark, Rule, RuleResult, boards as rule_boards};
pub use run::{Batch, Controls, Ending, Input, Job, Limits, Logging, Run, Runner, Setting, Signal, Stage, Stream};
pub use score::Score;
pub use trial::{Failure, Symptom, Trial, abridged};
