//! Arguments, one small file a subcommand, and exit codes.

mod abort;
mod check;
mod completions;
mod early;
mod export;
mod exported;
mod generate;
mod grade;
mod hardest;
mod help;
mod input;
mod judge;
mod output;
mod pipeline;
mod progress;
mod recording;
mod roster;
mod run;
mod solve;
mod target;
mod tidy;
mod usage;
mod validate;
mod values;
mod view;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::messages::Locale;
use abort::{Abort, Exit};

// Help comes from the message catalogues, so these types carry no doc comments.
#[derive(Parser)]
#[command(name = "marbles", bin_name = "marbles", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "ko|en")]
    lang: Option<Locale>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Arguments),
    Judge(judge::Arguments),
    Run(run::Arguments),
    Grade(grade::Arguments),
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
    let of_system = || Locale::of_tag(&sys_locale::get_locale().unwrap_or_default());
    let locale = usage::locale_in(&words).unwrap_or_else(of_system);
    let result = match Arguments::try_parse_from(&words) {
        Ok(arguments) => run(locale, arguments.command),
        // Only help and usage errors need the worded command, which takes longer to set up.
        Err(_) => usage::explain(locale, Arguments::command(), &words),
    };
    ExitCode::from(result.unwrap_or_else(|abort| abort.report(locale)) as u8)
}

fn run(locale: Locale, command: Command) -> Result<Exit, Abort> {
    match command {
        Command::Solve(arguments) => solve::run(locale, arguments),
        Command::Judge(arguments) => judge::run(locale, &arguments),
        Command::Run(arguments) => run::run(locale, &arguments),
        Command::Grade(arguments) => grade::run(locale, &arguments),
        Command::View(arguments) => view::run(locale, &arguments),
        Command::Gen(arguments) => generate::run(locale, &arguments),
        Command::Hardest(arguments) => hardest::run(locale, &arguments),
        Command::Tidy(arguments) => tidy::run(arguments),
        Command::Validate(arguments) => validate::run(locale, arguments),
        Command::Export(arguments) => export::run(locale, arguments),
        Command::Check(arguments) => check::run(locale, &arguments),
        Command::Completions(arguments) => completions::run(locale, &arguments, Arguments::command()),
    }
}
