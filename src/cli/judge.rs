//! `marbles judge`

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::early::Early;
use super::recording::{self, MOST_ON_A_PAGE};
use super::target::{Inputs, Target};
use super::values::{self, LimitFlags, Threads};
use super::{Abort, Exit, input, output, progress};
use crate::course::Tell;
use crate::host::{self, HostError, Request, Status, Subject};
use crate::judge::{Hunt, Verdict};
use crate::messages::{self, Locale, io_cause, safe, say};
use crate::problem::Task;
use crate::solve::Solver;
use crate::submission::{Language, MAX_SOURCE};
use crate::view::report::{self, Document};
use crate::view::{self, page};

#[derive(clap::Args)]
#[group(skip)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Arguments {
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Task,
    #[arg(long, value_name = "NAME", conflicts_with = "command", value_parser = values::language)]
    language: Option<&'static Language>,
    #[arg(long, value_name = "N", conflicts_with = "command", value_parser = values::number(1..=1000))]
    block: Option<usize>,
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    #[arg(long, value_name = "S", value_parser = values::seconds)]
    seconds: Option<Duration>,
    #[arg(long, value_name = "N", default_value_t = Hunt::USUAL_SEED, value_parser = values::seed)]
    seed: u64,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long)]
    fix: bool,
    #[arg(long, conflicts_with_all = ["command", "fix", "fix_from", "json"])]
    ask: bool,
    #[arg(long, value_name = "OTHER", conflicts_with = "command")]
    fix_from: Option<PathBuf>,
    #[arg(long, value_name = "STEP", default_value = "all")]
    tell: Tell,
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
        let submission = input::submission(locale, path, arguments.language, arguments.block, &arguments.board)?;
        (input::name(locale, path), Subject::Source(Arc::new(submission)))
    } else {
        let words = &arguments.command;
        (safe(words.join(" ".as_ref()).display()), Subject::Command(words[0].clone().into(), words[1..].into()))
    };
    let answer = answer(locale, arguments, &subject)?;
    let files = arguments.source.iter().chain(&arguments.board).chain(&arguments.fix_from);
    let inputs = Inputs::of(subject.files().iter().chain(files));
    let target =
        |path: &Option<PathBuf>| path.as_deref().map(|it| Target::check(it, arguments.force, &inputs)).transpose();
    let (save, html) = (target(&arguments.save)?, target(&arguments.html)?);
    if let (Some(save), Some(html)) = (&save, &html) {
        save.check_apart(html)?;
    }
    let usual_hunt = Hunt::usual(arguments.seed);
    let (boards, tilt_inputs) = input::for_task(locale, &arguments.board, arguments.problem)?;
    let request = Request {
        subject,
        task: arguments.problem,
        boards,
        tilt_inputs,
        hunt: arguments.seconds.map_or(usual_hunt, |time| Hunt { time, boards: usize::MAX, ..usual_hunt }),
        time_limit: arguments.limits.time(),
        memory_limit: arguments.limits.memory(),
        most_time: None,
        threads: arguments.threads.count(),
        wants_fix: arguments.fix && arguments.tell == Tell::All,
        answer,
        wants_score: false,
        wants_causes: arguments.tell > Tell::Board,
    };

    arguments.threads.apply();
    // A file that is sent to standard output has it to itself.
    let is_output_taken = save.iter().chain(&html).any(Target::is_standard_output);
    let source = if let Subject::Source(submission) = &request.subject { Some(&*submission.text) } else { None };
    let (early, (listener, news)) = (&Early { locale, name: &name, source, tell: arguments.tell }, mpsc::channel());
    let opens_with_the_board = !arguments.json && !arguments.ask && request.answer.is_none();
    let is_watched = std::io::stdout().is_terminal() && opens_with_the_board && !is_output_taken;
    let (report, shown) = std::thread::scope(|scope| {
        let shown = scope.spawn(move || early.show(&news));
        let status = Arc::new(Status::new(host::watch_for_interrupts(), is_watched.then_some(listener)));
        let progress = || Some(messages::judge::progress(locale, *status.progress()));
        let report = progress::during(progress, || host::judge(&request, &status));
        drop(status);
        (report, shown.join().expect("no thread panics"))
    });
    let report = report.map_err(|error| Abort::BadInput(host_error(locale, &error)))?.told(arguments.tell);

    let exit = match report.verdict() {
        Some(Verdict::Accepted) => Exit::Done,
        Some(_) => Exit::Wrong,
        None => Exit::Interrupted,
    };
    if arguments.json {
        present(&report::json(&report), exit, is_output_taken)?;
        for aside in report::asides(locale, &report) {
            progress::tell(&aside);
        }
    } else if let Some(question) = report::question(locale, &report).filter(|_| arguments.ask) {
        present(&question, exit, is_output_taken)?;
    } else {
        present(&early.rest(&report, &shown), exit, is_output_taken)?;
    }
    if let Some(target) = save {
        write(locale, &target, report.failing_input())?;
    }
    if let Some(target) = html {
        let words = arguments.source.iter().map(PathBuf::as_path).chain(arguments.command.iter().map(Path::new));
        let name = words.map(|word| input::file_name(locale, word)).collect::<Vec<_>>().join(" ");
        let board = report.first_board();
        let (mut known_runs, mut recordings) = (report.known_runs(), Vec::new());
        known_runs.truncate(MOST_ON_A_PAGE);
        recording::each(locale, &request, report.examination.form, &known_runs, &mut |_, recording| {
            recordings.push(view::recording::data(source.unwrap_or_default(), recording));
        })?;
        let page = || {
            let outcome = board.map(|board| Solver::new().solve(board));
            page::html(
                locale,
                &name,
                board.zip(outcome.as_ref()),
                Some(&Document::of(locale, &name, &report)),
                &recordings,
            )
        };
        write(locale, &target, (board.is_some() || exit == Exit::Done).then(page))?;
    }
    Ok(exit)
}

/// The program in the file of `--fix-from`.
fn answer(locale: Locale, arguments: &Arguments, subject: &Subject) -> Result<Option<String>, Abort> {
    let (Some(path), Subject::Source(submission)) = (&arguments.fix_from, subject) else { return Ok(None) };
    if arguments.problem == Task::Tilt {
        return Err(Abort::BadInput(say!(locale, "answer-not-for-the-exercise")));
    } else if input::is_dash(path) && arguments.source.iter().chain(&arguments.board).any(|it| input::is_dash(it)) {
        return Err(Abort::NamedTwice(path.clone()));
    }
    let found = submission.answer_in(Some(path), &input::bytes(path, MAX_SOURCE)?);
    let refusal = |why| messages::judge::no_answer(locale, &input::name(locale, path), submission.language, &why);
    found.map(Some).map_err(|why| Abort::BadInput(refusal(why)))
}

/// The report goes to standard error if a file has taken standard output.
pub fn present(text: &str, exit: Exit, is_output_taken: bool) -> Result<Exit, Abort> {
    if is_output_taken {
        progress::tell(text.trim_end());
        return Ok(exit);
    }
    output::conclude(text, exit)
}

/// Writes a file that was asked for, if there is anything to put in it.
pub fn write(locale: Locale, target: &Target, content: Option<String>) -> Result<(), Abort> {
    let file = safe(target.path.display());
    match content.map(|content| target.write(&content)) {
        None => progress::tell(&say!(locale, "nothing-to-write", file)),
        Some(Ok(())) if !target.is_standard_output() => progress::tell(&say!(locale, "written", file)),
        Some(Ok(()) | Err(Abort::ClosedPipe)) => {}
        Some(Err(failure)) => return Err(failure),
    }
    Ok(())
}

pub fn host_error(locale: Locale, error: &HostError) -> String {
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
        HostError::NoRoom(folder) => say!(locale, "judge-no-room", folder = safe(folder.display())),
        HostError::SilentCompiler(code) => say!(locale, "build-silent", code = code.to_string()),
        HostError::KilledCompiler => say!(locale, "build-killed"),
        HostError::HungCompiler(time) => say!(locale, "build-hung", seconds = time.as_secs()),
        HostError::Panicked => say!(locale, "judge-panicked"),
        HostError::Io(error) => say!(locale, "judge-cannot-run", cause = io_cause(locale, error)),
    }
}
