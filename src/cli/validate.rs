//! `marbles validate`

use std::path::PathBuf;

use super::{Abort, Exit, input, output};
use crate::messages::{self, Locale, say};
use crate::problem::{self, Problem};
use crate::view::notice;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
}

pub fn run(locale: Locale, arguments: Arguments) -> Result<Exit, Abort> {
    let problem = arguments.problem.number();
    let mut worst = Exit::Done;
    for path in input::or_standard_input(arguments.files) {
        let violations = match input::bytes(&path, problem::MAX_FILE) {
            Ok(bytes) => problem::validate(&bytes),
            Err(abort) => {
                worst = worst.max(abort.report(locale));
                continue;
            }
        };
        let file = input::name(locale, &path);
        let listed = violations
            .iter()
            .map(|it| notice::located(locale, &file, it.place.as_ref(), &messages::violation(locale, it.kind)) + "\n");
        let listed: String = listed.collect();
        let (summary, exit) = match violations.len() {
            0 => (say!(locale, "valid", file, problem), Exit::Done),
            count => (say!(locale, "invalid", file, problem, count), Exit::Wrong),
        };
        worst = worst.max(output::conclude(&format!("{listed}{summary}\n"), exit)?);
    }
    Ok(worst)
}
