//! `marbles judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::output::{self, Target};
use super::values::{self, Threads};
use super::{Exit, Failure, input, interrupt};
use crate::board::Board;
use crate::judge::{self, Language, Request, Status, Subject};
use crate::messages::{self, safe, say};
use crate::problem::Problem;
use crate::solve::Solver;
use crate::view::{page, progress, report};

const MAX_SOURCE: usize = 16 << 20;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    #[arg(long, value_name = "S", default_value = "5", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seed)]
    seed: u64,
    #[arg(long, value_name = "S", value_parser = values::time_limit)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = values::number(1..=1 << 20))]
    memory_limit: Option<usize>,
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

pub fn run(arguments: Arguments) -> Result<Exit, Failure> {
    let (name, subject) = match (&arguments.source, &arguments.command[..]) {
        (Some(path), _) => (input::name(path), source(path)?),
        (None, words) => {
            (safe(words.join(" ".as_ref()).display()), Subject::Command(words[0].clone().into(), words[1..].into()))
        }
    };
    let [save, html] = [&arguments.save, &arguments.html]
        .map(|path| path.as_deref().map(|it| Target::check(it, arguments.force)).transpose());
    let (save, html) = (save?, html?);
    output::check_distinct([&arguments.source, &arguments.save, &arguments.html].into_iter().flatten())?;
    let request = Request {
        subject,
        problem: arguments.problem,
        boards: input::official_boards(arguments.board, arguments.problem)?,
        hunt: arguments.seconds,
        seed: arguments.seed,
        time_limit: arguments.time_limit,
        memory_limit: arguments.memory_limit.map(|mebibytes| (mebibytes as u64) << 20),
    };

    arguments.threads.apply();
    let status = Status::new(interrupt::watch());
    let stage = || Some(status.now()).map(|(stage, runs)| messages::judge::stage(stage, runs));
    let report = progress::during(stage, || judge::judge(&request, &status));
    let report = report.map_err(|error| Failure::BadInput(messages::judge::judge_error(&error)))?;

    let exit = match report.verdict() {
        Some("AC") => Exit::Done,
        Some(_) => Exit::Wrong,
        None => Exit::Interrupted,
    };
    output::conclude(&if arguments.json { report::json(&report) } else { report::text(&name, &report) }, exit)?;
    if arguments.json {
        for note in messages::judge::notes(&report) {
            progress::tell(&note);
        }
    }
    let page = |board: &Board| page::html(&name, board, &Solver::new().solve(board), Some(&report));
    let contents: [&dyn Fn(&Board) -> String; 2] = [&Board::to_string, &page];
    for (target, content) in [save, html].into_iter().zip(contents) {
        let Some(target) = target else { continue };
        let file = safe(target.path.display());
        report.case().map(|case| target.write(&content(&case.trial.board))).transpose()?;
        progress::tell(&if report.case().is_some() { say!("written", file) } else { say!("nothing-to-write", file) });
    }
    Ok(exit)
}

fn source(path: &Path) -> Result<Subject, Failure> {
    let (file, bytes) = (input::name(path), input::bytes(path, MAX_SOURCE)?);
    let language =
        Language::of_source(path).ok_or_else(|| Failure::BadInput(say!("judge-unknown-language", file = &file)))?;
    if bytes.len() > MAX_SOURCE {
        return Err(Failure::BadInput(say!("file-too-large", file, mib = MAX_SOURCE >> 20)));
    }
    Ok(Subject::Source(language, bytes))
}
