//! `marbles judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::output::{self, Target};
use super::values::{self, Threads};
use super::{Abort, Exit, input, progress};
use crate::host::{self, HostError, Request, Status, Subject};
use crate::judge::{Hunt, Report, Verdict};
use crate::messages::{self, Locale, io_cause, safe, say};
use crate::problem::Problem;
use crate::solve::Solver;
use crate::source::{Language, MAX_SOURCE, Submission, Unusable};
use crate::view::page;
use crate::view::report::{self, Document};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
    #[arg(long, value_name = "NAME", conflicts_with = "command", value_parser = values::language)]
    language: Option<&'static Language>,
    #[arg(long, value_name = "N", conflicts_with = "command", value_parser = values::number(1..=1000))]
    block: Option<usize>,
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<Duration>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seed)]
    seed: u64,
    #[arg(long, value_name = "S", value_parser = values::time_limit)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = values::number(1..=1 << 20))]
    memory_limit: Option<usize>,
    #[arg(long)]
    fix: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PAGE")]
    html: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let (name, subject) = if let Some(path) = &arguments.source {
        (input::name(locale, path), Subject::Source(Arc::new(submission(locale, path, arguments)?)))
    } else {
        let words = &arguments.command;
        (safe(words.join(" ".as_ref()).display()), Subject::Command(words[0].clone().into(), words[1..].into()))
    };
    let save = arguments.save.as_deref().map(|path| Target::check(path, arguments.force)).transpose()?;
    let html = arguments.html.as_deref().map(|path| Target::check(path, arguments.force)).transpose()?;
    output::check_distinct([&arguments.source, &arguments.save, &arguments.html].into_iter().flatten())?;
    let usual_hunt = Hunt::usual(arguments.seed);
    let request = Request {
        subject,
        problem: arguments.problem,
        boards: input::official_boards(locale, arguments.board.clone(), arguments.problem)?,
        hunt: arguments.seconds.map_or(usual_hunt, |time| Hunt { time, boards: usize::MAX, ..usual_hunt }),
        time_limit: arguments.time_limit,
        memory_limit: arguments.memory_limit.map(|mebibytes| (mebibytes as u64) << 20),
        threads: arguments.threads.count(),
        wants_fix: arguments.fix,
    };

    arguments.threads.apply();
    let status = Arc::new(Status::new(host::watch_for_interrupts()));
    let stage = || Some(status.now()).map(|(stage, runs)| messages::judge::stage(locale, stage, runs));
    let report = progress::during(stage, || host::judge(&request, &status));
    let report = report.map_err(|error| Abort::BadInput(host_error(locale, &error)))?;

    let exit = match report.verdict() {
        Some(Verdict::Accepted) => Exit::Done,
        Some(_) => Exit::Wrong,
        None => Exit::Interrupted,
    };
    if arguments.json {
        output::conclude(&report::json(&report), exit)?;
        for aside in report::asides(locale, &report) {
            progress::tell(&aside);
        }
    } else {
        output::conclude(&Document::of(locale, &name, &report).text(), exit)?;
    }
    write(locale, save, &report, ToString::to_string)?;
    write(locale, html, &report, |board| {
        let words = arguments.source.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new));
        let name = words.map(|word| input::file_name(locale, word)).collect::<Vec<_>>().join(" ");
        let document = Document::of(locale, &name, &report);
        page::html(locale, &name, Some((board, &Solver::new().solve(board))), Some(&document))
    })?;
    Ok(exit)
}

/// Writes a file about the failing board, if one was asked for and there is such a board.
fn write(
    locale: Locale,
    target: Option<Target>,
    report: &Report,
    content: impl Fn(&crate::board::Board) -> String,
) -> Result<(), Abort> {
    let Some(target) = target else { return Ok(()) };
    let file = safe(target.path.display());
    if let Some(case) = report.case() {
        target.write(&content(&case.trial.board))?;
        progress::tell(&say!(locale, "written", file));
    } else {
        progress::tell(&say!(locale, "nothing-to-write", file));
    }
    Ok(())
}

fn submission(locale: Locale, path: &Path, arguments: &Arguments) -> Result<Submission, Abort> {
    let (file, is_piped) = (input::name(locale, path), input::is_standard_input(path));
    if is_piped && arguments.board.iter().any(|board| input::is_standard_input(board)) {
        return Err(Abort::NamedTwice(path.into()));
    }
    let bytes = input::bytes(path, MAX_SOURCE)?;
    if bytes.len() > MAX_SOURCE {
        return Err(Abort::BadInput(say!(locale, "file-too-large", file, mib = MAX_SOURCE >> 20)));
    }
    let submission = Submission::new((!is_piped).then_some(path), &bytes, arguments.language, arguments.block);
    submission.map_err(|unusable| {
        Abort::BadInput(match unusable {
            Unusable::UnknownLanguage if is_piped => say!(locale, "judge-needs-language"),
            unusable => messages::judge::unusable(locale, &file, &unusable),
        })
    })
}

fn host_error(locale: Locale, error: &HostError) -> String {
    match error {
        HostError::NoToolchain(toolchain) => say!(
            locale,
            "judge-no-toolchain",
            language = toolchain.language.name,
            tools = toolchain.tools.join(", "),
            command = toolchain.install.here(),
        ),
        HostError::NoCommand(name) => say!(locale, "judge-no-command", name = safe(name.display())),
        HostError::NoScratch(folder, error) => {
            say!(locale, "judge-no-scratch", folder = safe(folder.display()), cause = io_cause(locale, error))
        }
        HostError::Io(error) => say!(locale, "judge-cannot-run", cause = io_cause(locale, error)),
    }
}
