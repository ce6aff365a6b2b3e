//! Reasons about what a program does on boards: finds a failing one, shrinks it, and says why.
//!
//! It asks a [`Runner`] for runs and is given plain outcomes, so it knows no process, file, thread
//! or clock. An [`Examiner`] is the way in.

mod copies;
mod diagnose;
mod examination;
mod examine;
pub mod exercise;
mod form;
mod lab;
mod lowered;
mod mistake;
mod model;
mod note;
mod observe;
mod progress;
mod rules;
mod run;
mod schedule;
mod score;
mod shrink;
pub mod sketch;
pub mod suite;
#[cfg(test)]
mod tests;
mod trial;

pub use copies::{Copies, NoCopies};
pub use diagnose::{Diagnosis, Named, Sign};
pub use examination::{BuildFailure, Conclusion, Counterexample, Elsewhere, Examination, News, Standing, Verdict};
pub use examine::{Examiner, Hunt, Plan, examine, other_form, screen};
pub use form::Form;
pub use lab::Pending;
pub use lowered::LOWERED_LIMIT;
pub use mistake::{Directions, Mistake, Part};
pub use model::orders as direction_orders;
pub use note::{Limitation, Note};
pub use observe::{Observation, Obstacle, Slowness};
pub use progress::{Progress, Stage};
pub use rules::{Mark, Rule, RuleResult};
pub use run::{Batch, Begun, Controls, Ending, Input, Job, Limits, Run, Runner, Setting, Signal, Stream};
pub use schedule::Schedule;
pub use score::Score;
pub use trial::{Failure, Symptom, Trial, abridged};
