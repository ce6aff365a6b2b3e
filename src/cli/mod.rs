//! Arguments, one small file a subcommand, and exit codes.

mod check;
mod completions;
mod export;
mod failure;
mod generate;
mod hardest;
mod help;
mod input;
mod interrupt;
mod judge;
mod output;
mod pipeline;
mod solve;
mod tidy;
mod usage;
mod validate;
mod values;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::messages::Language;
use failure::{Exit, Failure};

// Help comes from the message catalogues, so these types carry no doc comments.
#[derive(Parser)]
#[command(name = "marbles", bin_name = "marbles", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "ko|en")]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Judge(judge::Arguments),
    View(view::Arguments),
    Gen(generate::Arguments),
    Hardest(hardest::Arguments),
    Tidy(tidy::Arguments),
    Validate(validate::Arguments),
    Export(export::Arguments),
    Check(check::Arguments),
    Completions(completions::Arguments),
}

/// The whole of the `marbles` program. It is no part of the library's interface.
#[must_use]
pub fn run_program() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    if let Some(language) = usage::language_in(&words) {
        language.choose();
    }
    let result = match Arguments::try_parse_from(&words) {
        Ok(arguments) => run(arguments.command),
        // Only help and usage errors need the worded command, which takes longer to set up.
        Err(_) => usage::explain(Arguments::command(), &words),
    };
    ExitCode::from(result.unwrap_or_else(Failure::report) as u8)
}

fn run(command: Command) -> Result<Exit, Failure> {
    match command {
        Command::Solve(arguments) => solve::run(arguments),
        Command::Judge(arguments) => judge::run(arguments),
        Command::View(arguments) => view::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Hardest(arguments) => hardest::run(&arguments),
        Command::Tidy(arguments) => tidy::run(arguments),
        Command::Validate(arguments) => validate::run(arguments),
        Command::Export(arguments) => export::run(arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Arguments::command()),
    }
}
