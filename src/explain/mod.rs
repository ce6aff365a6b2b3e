//! From a failure to its faults, with no edit.
//!
//! A [`Recorder`] records the program's runs on a few dozen small boards. `records` holds each of their tilts against
//! the rules, and each of the `checks` takes those records and gives the faults that it has evidence for. No copy ever
//! decides a verdict.

mod checks;
mod crash;
mod effort;
mod fault;
mod game;
mod locate;
pub mod overrun;
mod parts;
mod recording;
mod records;
pub mod returns;
mod run;
mod workshop;
mod wrong_step;

pub use checks::endless::why_endless;
pub use crash::{Crash, complaint_in, refused_lines};
pub use effort::{Effort, effort};
pub use fault::{Departure, Edited, Evidence, Fault, Lines, Misstep, Seen, Shown};
pub use game::Move;
pub use locate::{Located, from_outputs, locate, locate_in_tilt_inputs};
pub use parts::Remark;
pub use recording::{KnownRun, Recorder, Recording, Unrecorded};
pub use workshop::{Built, Unbuilt, Workshop};
