//! `marbles validate`

use std::path::PathBuf;

use super::{Exit, Failure, input, output};
use crate::messages::{self, say};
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

pub fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let problem = arguments.problem.number();
    let mut worst = Exit::Done;
    for path in input::or_standard_input(arguments.files) {
        let violations = match input::bytes(&path, problem::MAX_FILE) {
            Ok(bytes) => problem::validate(&bytes),
            Err(failure) => {
                worst = worst.max(failure.report());
                continue;
            }
        };
        let file = input::name(&path);
        let listed =
            violations.iter().map(|it| notice::located(&file, it.place.as_ref(), &messages::violation(it.kind)) + "\n");
        let listed: String = listed.collect();
        let (summary, exit) = match violations.len() {
            0 => (say!("valid", file, problem), Exit::Done),
            count => (say!("invalid", file, problem, count), Exit::Wrong),
        };
        worst = worst.max(output::conclude(&format!("{listed}{summary}\n"), exit)?);
    }
    Ok(worst)
}
