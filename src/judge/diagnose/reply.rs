//! Finds the answer in a program's output, even amid debug prints.

use std::collections::HashSet;

use crate::judge::Trial;
use crate::problem::{Problem, plain_number};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Number(i64),
    /// Words in place of a number.
    Text(String),
    /// No output, or only debug text.
    Nothing,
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
    /// The reading under which the most trials are right. Among enough debug numbers some are right
    /// by chance, so any reading but the plain one must find several different right answers.
    pub fn best<'a>(problem: Problem, trials: impl Iterator<Item = &'a Trial>) -> Self {
        let trials: Vec<&Trial> = trials.collect();
        let right_under = |reading: Self| trials.iter().filter(move |trial| reading.is_right(problem, trial));
        let mut best = (Self::Plain, right_under(Self::Plain).count());
        for reading in [Self::LastLine, Self::FirstLine, Self::LastNumber, Self::FirstNumber] {
            let answers: HashSet<i64> = right_under(reading).map(|it| problem.number_for(it.right.tilts())).collect();
            let is_varied = answers.len() >= if problem == Problem::Winnable { 2 } else { 3 };
            let right = right_under(reading).count();
            if is_varied && right > best.1 && 4 * right >= trials.len() {
                best = (reading, right);
            }
        }
        best.0
    }

    pub fn is_right(self, problem: Problem, trial: &Trial) -> bool {
        self.reply(problem, trial) == Some(Reply::Number(problem.number_for(trial.right.tilts())))
    }

    /// Whether the number that it finds can only be the answer, and not part of the debug text.
    pub fn is_sure_of(self, trial: &Trial) -> bool {
        self == Self::Plain || numbers(&trial.output).count() == 1
    }

    /// `None` when the program crashed or was stopped.
    pub fn reply(self, problem: Problem, trial: &Trial) -> Option<Reply> {
        if !trial.has_answered() {
            return None;
        }
        let output = trial.output.trim();
        let mut lines = output.lines().filter_map(|line| plain_number(line.trim()));
        let found = match self {
            Self::Plain => plain_number(without_path(problem, output)),
            Self::LastLine => lines.next_back(),
            Self::FirstLine => lines.next(),
            Self::LastNumber => numbers(output).next_back(),
            Self::FirstNumber => numbers(output).next(),
        };
        Some(match found {
            Some(number) => Reply::Number(number),
            None if self == Self::Plain && !output.is_empty() => Reply::Text(output.into()),
            None => Reply::Nothing,
        })
    }
}

fn numbers(text: &str) -> impl DoubleEndedIterator<Item = i64> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-').filter_map(plain_number)
}

fn without_path(problem: Problem, output: &str) -> &str {
    match output.split_once(char::is_whitespace) {
        Some((count, path)) if problem == Problem::WithPath && path.trim().chars().all(char::is_alphabetic) => count,
        _ => output,
    }
}
