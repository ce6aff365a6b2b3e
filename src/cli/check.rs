//! `marbles check`

use std::path::{Path, PathBuf};

use super::{Abort, Exit, input, output};
use crate::messages::{self, Locale, say};
use crate::problem::{Breach, Fault, Problem};
use crate::read::decode::decode_file;

/// An output is a few bytes. Past this even white space is too much.
const MAX_OUTPUT: usize = 1 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    input: PathBuf,
    output: PathBuf,
    answer: Option<PathBuf>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let (problem, board) = (arguments.problem, input::only_board(&arguments.input)?);
    if let Some(breach) = Breach::of(&board) {
        return Err(Abort::BadInput(messages::outside_problem(
            locale,
            &input::name(locale, &arguments.input),
            problem,
            breach,
        )));
    }
    let right = problem.solver().solve(&board);
    let fault_in = |path: &Path| {
        let bytes = input::bytes(path, MAX_OUTPUT)?;
        let fault = problem.check(&board, &right, &decode_file(&bytes)).err();
        Ok(fault
            .or((bytes.len() > MAX_OUTPUT).then_some(Fault::Surplus))
            .as_ref()
            .map(|fault| messages::judge::fault(locale, fault)))
    };
    if let Some(path) = &arguments.answer
        && let Some(why) = fault_in(path)?
    {
        return Err(Abort::BadInput(say!(locale, "check-bad-answer", file = input::name(locale, path), why)));
    }
    match fault_in(&arguments.output)? {
        None => output::conclude(&format!("{}\n", say!(locale, "verdict-ac")), Exit::Done),
        Some(why) => output::conclude(&format!("{}: {why}\n", say!(locale, "verdict-wa")), Exit::Wrong),
    }
}
