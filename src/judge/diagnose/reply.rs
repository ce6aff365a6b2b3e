//! Finds the answer in a program's output, even amid debug prints.

use crate::judge::{Failure, Trial};
use crate::problem::{Problem, plain_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// Output in which no number was found. It may be empty.
    Text(String),
    Crash,
}

/// Where in its output a program puts the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Plain,
    LastLine,
    FirstLine,
    LastNumber,
    FirstNumber,
}

impl Reading {
    /// The reading under which the most trials are right.
    pub fn best<'a>(problem: Problem, trials: impl Iterator<Item = &'a Trial>) -> Self {
        let trials: Vec<&Trial> = trials.collect();
        let right = |reading: &Self| trials.iter().filter(|trial| reading.is_right(problem, trial)).count();
        // Of equals the last wins.
        let readings = [Self::FirstNumber, Self::LastNumber, Self::FirstLine, Self::LastLine, Self::Plain];
        readings.into_iter().max_by_key(right).unwrap_or(Self::Plain)
    }

    pub fn is_right(self, problem: Problem, trial: &Trial) -> bool {
        self.reply(problem, trial) == Some(Reply::Number(problem.number_for(trial.right.tilts())))
    }

    /// `None` when the program was stopped before it could answer.
    pub fn reply(self, problem: Problem, trial: &Trial) -> Option<Reply> {
        match trial.failure {
            Some(Failure::Crash(_)) => return Some(Reply::Crash),
            Some(Failure::Time | Failure::Memory | Failure::Output) => return None,
            Some(Failure::Wrong(_)) | None => {}
        }
        let number = |text: &str| plain_number(text.trim());
        let output = trial.output.trim();
        let mut lines = output.lines().filter_map(number);
        let mut numbers = output.split(|it: char| !it.is_ascii_digit() && it != '-').filter_map(number);
        let found = match (self, output.split_once(char::is_whitespace)) {
            (Self::Plain, Some((count, path)))
                if problem == Problem::WithPath && path.trim().chars().all(char::is_alphabetic) =>
            {
                number(count)
            }
            (Self::Plain, _) => number(output),
            (Self::LastLine, _) => lines.next_back(),
            (Self::FirstLine, _) => lines.next(),
            (Self::LastNumber, _) => numbers.next_back(),
            (Self::FirstNumber, _) => numbers.next(),
        };
        Some(found.map_or_else(|| Reply::Text(output.into()), Reply::Number))
    }
}
