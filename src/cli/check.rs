//! `marbles check`

use std::path::{Path, PathBuf};

use super::target::{Inputs, Target};
use super::{Abort, Exit, input, output};
use crate::messages::{self, Locale, say};
use crate::problem::{Breach, Mismatch, Problem};
use crate::read::decode::decode_file;
use crate::view;

/// An output is a few bytes. Past this even white space is too much.
const MAX_OUTPUT: usize = 1 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    input: PathBuf,
    output: PathBuf,
    answer: Option<PathBuf>,
    report: Option<PathBuf>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let inputs = Inputs::of([&arguments.input, &arguments.output].into_iter().chain(&arguments.answer));
    // Judges make the report file before they call a checker, and cannot add `--force`.
    let report = arguments.report.as_deref().map(|path| Target::check(path, true, &inputs)).transpose()?;
    let write_report = |text: &str| report.as_ref().map_or(Ok(()), |report| report.write(&format!("{text}\n")));
    let (text, exit) = match mismatch(locale, arguments) {
        Ok(None) => (say!(locale, "verdict-ac"), Exit::Done),
        Ok(Some(why)) => (format!("{}: {why}", say!(locale, "verdict-wa")), Exit::Wrong),
        Err(abort) => {
            let text = abort.worded(locale);
            write_report(&view::plain(&text))?;
            return Err(Abort::BadInput(text));
        }
    };
    write_report(&text)?;
    output::conclude(&format!("{text}\n"), exit)
}

/// What is wrong with the output, in words.
fn mismatch(locale: Locale, arguments: &Arguments) -> Result<Option<String>, Abort> {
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
        let mismatch = problem.check(&board, &right, &decode_file(&bytes)).err();
        Ok(mismatch
            .or((bytes.len() > MAX_OUTPUT).then_some(Mismatch::Surplus))
            .as_ref()
            .map(|mismatch| messages::judge::mismatch(locale, mismatch)))
    };
    if let Some(path) = &arguments.answer
        && let Some(why) = fault_in(path)?
    {
        return Err(Abort::BadInput(say!(locale, "check-bad-answer", file = input::name(locale, path), why)));
    }
    fault_in(&arguments.output)
}
