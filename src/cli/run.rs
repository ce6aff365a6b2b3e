//! `marbles run`

use std::path::PathBuf;
use std::sync::Arc;

use super::judge::{host_error, present, write};
use super::recording::{self, MOST_ON_A_PAGE};
use super::target::{Inputs, Target};
use super::values::{self, LimitFlags};
use super::{Abort, Exit, input, progress};
use crate::host::{self, Request, Status, Subject};
use crate::judge::Hunt;
use crate::messages::{self, Locale, say};
use crate::problem::Task;
use crate::submission::Language;
use crate::view::page;
use crate::view::recording::{self as shown, TraceFields};
use crate::view::report::{self, Block, Document};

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
    trace: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "PAGE")]
    html: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let files = input::or_standard_input(arguments.boards.clone());
    let submission =
        Arc::new(input::submission(locale, &arguments.program, arguments.language, arguments.block, &files)?);
    let (boards, tilt_inputs) = input::for_task(locale, &files, arguments.problem)?;
    if boards.is_empty() && tilt_inputs.is_empty() {
        return Err(Abort::BadInput(say!(locale, "run-no-board")));
    }
    let inputs = Inputs::of(files.iter().chain([&arguments.program]));
    let html = arguments.html.as_deref().map(|it| Target::check(it, arguments.force, &inputs)).transpose()?;
    let request = Request {
        subject: Subject::Source(submission.clone()),
        task: arguments.problem,
        boards,
        tilt_inputs,
        hunt: Hunt::usual(Hunt::USUAL_SEED),
        time_limit: arguments.limits.time(),
        memory_limit: arguments.limits.memory(),
        most_time: None,
        // Each time is shown, so each run has the machine to itself.
        threads: 1,
        wants_fix: false,
        answer: None,
        wants_score: false,
        wants_causes: false,
    };
    let status = Arc::new(Status::new(host::watch_for_interrupts(), None));
    let progress = || Some(messages::judge::progress(locale, *status.progress()));
    let tryout = progress::during(progress, || host::try_out(&request, &submission, &status))
        .map_err(|error| Abort::BadInput(host_error(locale, &error)))?;

    let exit = if tryout.passed() < tryout.board_runs.len() && !(tryout.is_partial && tryout.unbuilt.is_some()) {
        Exit::Wrong
    } else if tryout.is_partial {
        Exit::Interrupted
    } else {
        Exit::Done
    };
    let mut document = Document::of_tryout(locale, &input::name(locale, &arguments.program), &tryout);
    let without_trace =
        |board_run| report::board_run_json(&tryout, board_run, arguments.trace.then(|| TraceFields::of(None)));
    let mut lines: Vec<Option<String>> = tryout.board_runs.iter().map(without_trace).collect();
    let mut on_the_page = Vec::new();
    let mut known_runs = tryout.known_runs();
    known_runs.truncate(if arguments.trace { usize::MAX } else { usize::from(html.is_some()) * MOST_ON_A_PAGE });
    recording::each(locale, &request, tryout.form, &known_runs, &mut |place, recording| {
        if arguments.trace && arguments.json {
            lines[place] =
                report::board_run_json(&tryout, &tryout.board_runs[place], Some(TraceFields::of(Some(recording))));
        } else if arguments.trace {
            let text = Block::Laid(shown::text(locale, &submission.text, recording));
            document.sections[place].blocks.extend([Block::Label(say!(locale, "trace-heading")), text]);
        }
        if html.is_some() && place < MOST_ON_A_PAGE {
            on_the_page.push(shown::data(&submission.text, recording));
        }
    })?;

    let text = if arguments.json { lines.into_iter().flatten().collect() } else { document.text() };
    present(&text, exit, html.iter().any(Target::is_standard_output))?;
    if let Some(target) = html {
        let name = input::file_name(locale, &arguments.program);
        let document = Document::of_tryout(locale, &name, &tryout);
        write(locale, &target, Some(page::html(locale, &name, None, Some(&document), &on_the_page)))?;
    }
    Ok(exit)
}
