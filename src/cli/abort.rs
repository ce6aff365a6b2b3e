//! How a run ends.

use std::io;
use std::path::{Path, PathBuf};

use super::{input, progress};
use crate::messages::{Locale, io_cause, safe, say};
use crate::read::ReadError;
use crate::view::notice;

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

/// Why a run ends early. What only one command can meet, that command words.
pub enum Abort {
    File(PathBuf, io::Error),
    Unreadable(PathBuf, ReadError),
    NamedTwice(PathBuf),
    CannotPrint(io::Error),
    BadInput(String),
    OutOfBudget(String),
    /// Whoever read the output has had enough, which is no error.
    ClosedPipe,
}

impl Abort {
    pub fn at_path(path: &Path, error: io::Error) -> Self {
        Self::File(path.into(), error)
    }

    pub fn report(self, locale: Locale) -> Exit {
        let exit = match self {
            Self::ClosedPipe => return Exit::Done,
            Self::OutOfBudget(_) => Exit::OutOfBudget,
            _ => Exit::BadInput,
        };
        progress::tell(&notice::error(locale, &self.worded(locale)));
        exit
    }

    pub fn worded(self, locale: Locale) -> String {
        match self {
            Self::File(path, error) => format!("{}: {}", safe(path.display()), io_cause(locale, &error)),
            Self::Unreadable(path, error) => notice::read_error(locale, &input::name(locale, &path), &error),
            Self::NamedTwice(path) => say!(locale, "file-named-twice", file = safe(path.display())),
            Self::CannotPrint(error) => say!(locale, "cannot-print", cause = io_cause(locale, &error)),
            Self::BadInput(text) | Self::OutOfBudget(text) => text,
            Self::ClosedPipe => String::new(),
        }
    }
}
