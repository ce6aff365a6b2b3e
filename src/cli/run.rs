//! `marbles run`

use std::path::PathBuf;
use std::sync::Arc;

use super::judge::host_error;
use super::values::{self, LimitFlags};
use super::{Abort, Exit, input, output, progress};
use crate::host::{self, Request, Status, Subject};
use crate::judge::Hunt;
use crate::messages::{self, Locale, say};
use crate::problem::Task;
use crate::submission::Language;
use crate::view::report::{self, Document};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    program: PathBuf,
    boards: Vec<PathBuf>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Task,
    #[arg(long, value_name = "NAME", value_parser = values::language)]
    language: Option<&'static Language>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=1000))]
    block: Option<usize>,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long)]
    json: bool,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let files = input::or_standard_input(arguments.boards.clone());
    let submission =
        Arc::new(input::submission(locale, &arguments.program, arguments.language, arguments.block, &files)?);
    let (boards, drills) = input::for_task(locale, &files, arguments.problem)?;
    if boards.is_empty() && drills.is_empty() {
        return Err(Abort::BadInput(say!(locale, "run-no-board")));
    }
    let request = Request {
        subject: Subject::Source(submission.clone()),
        task: arguments.problem,
        boards,
        drills,
        hunt: Hunt::usual(Hunt::USUAL_SEED),
        time_limit: arguments.limits.time(),
        memory_limit: arguments.limits.memory(),
        most_time: None,
        // Each time is shown, so each run has the machine to itself.
        threads: 1,
        wants_fix: false,
        wants_score: false,
        wants_causes: false,
    };
    let status = Arc::new(Status::new(host::watch_for_interrupts(), None));
    let progress = || Some(messages::judge::progress(locale, *status.progress()));
    let tryout = progress::during(progress, || host::try_out(&request, &submission, &status))
        .map_err(|error| Abort::BadInput(host_error(locale, &error)))?;

    let exit = if tryout.passed() < tryout.shots.len() && !(tryout.is_partial && tryout.unbuilt.is_some()) {
        Exit::Wrong
    } else if tryout.is_partial {
        Exit::Interrupted
    } else {
        Exit::Done
    };
    let name = input::name(locale, &arguments.program);
    let text =
        if arguments.json { report::tryout_json(&tryout) } else { Document::of_tryout(locale, &name, &tryout).text() };
    output::conclude(&text, exit)
}
