//! How a run ends.

use std::io;
use std::path::Path;

use crate::messages::{io_cause, safe};
use crate::view::{notice, progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    /// A judged or checked thing is wrong.
    Wrong = 1,
    BadInput = 2,
    OutOfBudget = 3,
    /// Ctrl-C came before there was a result.
    Interrupted = 130,
}

/// Why a run ends early, worded for a person.
pub enum Failure {
    BadInput(String),
    OutOfBudget(String),
    /// Whoever read the output has had enough, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn at_path(path: &Path, error: &io::Error) -> Self {
        Self::BadInput(format!("{}: {}", safe(path.display()), io_cause(error)))
    }

    pub fn report(self) -> Exit {
        let (text, exit) = match self {
            Self::BadInput(text) => (text, Exit::BadInput),
            Self::OutOfBudget(text) => (text, Exit::OutOfBudget),
            Self::ClosedPipe => return Exit::Done,
        };
        progress::tell(&notice::error(&text));
        exit
    }
}
