//! The record of one run of a learner's program, in terms that hold for every language.
//!
//! `events` reads a [`Trace`] from what an instrumented copy wrote. `calibration` learns from two more
//! runs which of the program's values are rows, columns and grids, and where its tilts start. With
//! that, `scene` draws the board as the program sees it at each step, and `search` reads its tilts.
//! `slice` finds the steps that a value came from.

mod calibration;
mod coordinates;
mod cues;
mod events;
mod grid;
mod scene;
mod search;
mod slice;
mod store;
mod survey;
#[cfg(test)]
mod tests;
mod tilts;
mod value;

use std::rc::Rc;

pub use calibration::Calibration;
pub use coordinates::{Axis, Colour};
pub use scene::{Scene, Scenes, Spot};
pub use search::{Look, Position, Search, Spots, Tilt};
pub use value::{Key, Value};

use crate::dialect::{Listing, Statement};

/// A copy stops when it has recorded this many.
pub const MOST_STEPS: u64 = 50_000;

#[derive(Default)]
pub struct Trace {
    pub listing: Listing,
    pub steps: Vec<Step>,
    /// For each variable of the listing, what it holds in the latest call of its function, in the order of the steps.
    pub histories: Vec<Vec<Version>>,
    /// All that the run printed. The steps have the pieces that can be traced to a statement.
    pub output: String,
    /// The run went on past the last step.
    pub is_cut: bool,
}

/// One statement's work, or the part of it before or after a call.
pub struct Step {
    pub statement: usize,
    pub opening: Opening,
    /// The step of the test, the round of a loop or the call that it runs under.
    pub parent: Option<usize>,
    /// The step that entered the function that it is in.
    pub call: Option<usize>,
    pub outcome: Option<bool>,
    pub returned: Option<Rc<Value>>,
    pub reads: Vec<Access>,
    pub writes: Vec<Access>,
    pub printed: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Start,
    /// A loop has come back to its heading.
    Round,
    /// The statement goes on after a call has returned.
    Resumed,
    Call,
    /// A call of a function that is running already.
    Recursion,
}

/// A read or a write of a variable, or of a part of one.
pub struct Access {
    /// The place in the text. A change that a library's function made has none.
    pub probe: Option<usize>,
    pub variable: Option<usize>,
    /// With its indexes as they were: `board[2][3]`.
    pub name: String,
    pub path: Vec<Key>,
    pub value: Rc<Value>,
    /// Of a read: the step that wrote the value, if that is known.
    pub writer: Option<usize>,
}

/// What a variable holds from a step on.
#[derive(Clone)]
pub struct Version {
    pub step: usize,
    /// There is none while the variable does not exist.
    pub value: Option<Rc<Value>>,
    pub writer: usize,
}

impl Trace {
    pub fn statement(&self, step: usize) -> &Statement {
        &self.listing.statements[self.steps[step].statement]
    }

    /// What a variable holds once a step is done.
    pub fn version(&self, variable: usize, step: usize) -> Option<&Version> {
        let history = &self.histories[variable];
        history.get(history.partition_point(|it| it.step <= step).checked_sub(1)?)
    }

    pub fn value(&self, variable: usize, step: usize) -> Option<&Rc<Value>> {
        self.version(variable, step)?.value.as_ref()
    }

    /// The step, and those that it runs under, from the inside out.
    pub fn lineage(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&it| self.steps[it].parent)
    }

    /// For each step, the first that does not run under it.
    pub fn ends(&self) -> Vec<usize> {
        let mut ends: Vec<usize> = (1..=self.steps.len()).collect();
        for (number, step) in self.steps.iter().enumerate().rev() {
            if let Some(parent) = step.parent {
                ends[parent] = ends[parent].max(ends[number]);
            }
        }
        ends
    }

    pub fn line(&self, step: usize) -> usize {
        self.statement(step).line
    }

    pub fn is_a_call(&self, step: usize) -> bool {
        matches!(self.steps[step].opening, Opening::Call | Opening::Recursion)
    }

    /// The first step after the reading of the input. `limit` is one that is known to be after it.
    pub fn end_of_reading(&self, limit: usize) -> usize {
        let Some(last_read) = (0..limit).rfind(|&it| self.statement(it).reads_input) else { return 0 };
        // The loops that read go on for a while after their last read.
        let around_limit: Vec<usize> = self.lineage(limit.min(self.steps.len() - 1)).collect();
        let is_a_reading_loop = |it: &usize| self.statement(*it).kind.is_loop() && !around_limit.contains(it);
        let outermost = self.lineage(last_read).filter(is_a_reading_loop).last().unwrap_or(last_read);
        let statement = self.steps[outermost].statement;
        let is_within = |step: usize| self.lineage(step).any(|it| self.steps[it].statement == statement);
        (last_read..limit).find(|&it| !is_within(it)).unwrap_or(limit)
    }
}
