//! `marbles completions`

use super::{Abort, Exit, help, output};
use crate::messages::Locale;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    shell: clap_complete::Shell,
}

pub fn run(locale: Locale, arguments: &Arguments, command: clap::Command) -> Result<Exit, Abort> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut help::worded(locale, command), "marbles", &mut script);
    output::print(script).map(|()| Exit::Done)
}
