//! `marbles completions`

use super::{Exit, Failure, help, output};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    shell: clap_complete::Shell,
}

pub fn run(arguments: &Arguments, command: clap::Command) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut help::worded(command), "marbles", &mut script);
    output::print(script).map(|()| Exit::Done)
}
