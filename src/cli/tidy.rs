//! `marbles tidy`

use std::path::PathBuf;

use super::input::{self, Batches};
use super::{Abort, Exit, output};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(arguments: Arguments) -> Result<Exit, Abort> {
    for batch in Batches::new(input::or_standard_input(arguments.files)) {
        output::print_boards(&batch?.boards)?;
    }
    Ok(Exit::Done)
}
