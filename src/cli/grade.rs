//! `marbles grade`

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::judge::host_error;
use super::roster::{Layout, Roster, Student, earlier_pages, words};
use super::target::{Folder, Inputs};
use super::values::{self, LimitFlags, Threads};
use super::{Abort, Exit, output, progress};
use crate::course::{Report, Tell};
use crate::host::{self, Request, Subject};
use crate::judge::Hunt;
use crate::messages::{Locale, safe, say};
use crate::problem::{Problem, Task};
use crate::view::class::{self, Class, Grade};

/// It ends by its count alone, so that a mark does not depend on how quick the machine is.
const HUNT: Hunt = Hunt { time: Duration::from_secs(u32::MAX as u64), boards: 300, seed: Hunt::USUAL_SEED };

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
    #[arg(long, value_name = "LAYOUT")]
    layout: Option<Layout>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "STEP", default_value = "all")]
    tell: Tell,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, value_name = "S", value_parser = values::time_limit)]
    max_seconds: Option<Duration>,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let interrupted = host::watch_for_interrupts();
    let mut roster = Roster::of(&arguments.paths, arguments.problem, arguments.layout, arguments.out.as_deref())
        .map_err(|refusal| Abort::BadInput(words::refusal(locale, &refusal)))?;
    let students = std::mem::take(&mut roster.students);
    for remark in &roster.remarks {
        progress::tell(&words::remark(locale, remark));
    }
    if students.is_empty() {
        return Err(Abort::BadInput(say!(locale, "grade-nobody")));
    }

    let inputs = Inputs::of(students.iter().map(|student| &student.path));
    let folder = arguments.out.as_deref().map(|path| Folder {
        path,
        force: arguments.force,
        inputs: &inputs,
        earlier: earlier_pages(path),
    });
    if let Some(folder) = &folder {
        folder.try_out(class::file_names(students.iter().map(|student| &*student.name)))?;
    }

    progress::tell(&words::found(locale, students.len(), roster.layout));
    arguments.threads.apply();
    let class = Class { problem: arguments.problem, grades: judge(locale, arguments, students) };
    let exit = if interrupted.load(Relaxed) {
        Exit::Interrupted
    } else if class.grades.iter().all(|grade| grade.report.is_ok()) {
        Exit::Done
    } else {
        Exit::BadInput
    };
    output::conclude(&if arguments.json { class.json() } else { class.text(locale) }, exit)?;
    for grade in &class.grades {
        if let Err(cause) = &grade.report {
            progress::tell(&say!(locale, "grade-failed", name = safe(&grade.name), cause));
        }
    }
    // Half a class must not take the place of a whole one.
    if let Some(folder) = folder.filter(|_| exit != Exit::Interrupted) {
        folder.write(&class.files(locale, arguments.tell))?;
        progress::tell(&say!(locale, "written", file = safe(folder.path.join(class::INDEX).display())));
    }
    Ok(exit)
}

fn judge(locale: Locale, arguments: &Arguments, students: Vec<Student>) -> Vec<Grade> {
    let mut requests = Vec::new();
    let mut entries = Vec::new();
    for Student { name, person, path, files, submission } in students {
        let request = |submission| Request {
            subject: Subject::Source(Arc::new(submission)),
            task: Task::Problem(arguments.problem),
            boards: Vec::new(),
            tilt_inputs: Vec::new(),
            hunt: HUNT,
            time_limit: arguments.limits.time(),
            memory_limit: arguments.limits.memory(),
            most_time: arguments.max_seconds,
            threads: 1,
            wants_fix: false,
            answer: None,
            wants_score: true,
            wants_causes: true,
        };
        let queued = submission.map(|submission| requests.push(request(submission)));
        entries.push((name, person, path, files, queued.map_err(|unfit| words::unfit(locale, &unfit))));
    }

    let done = AtomicUsize::new(0);
    let status = || Some(say!(locale, "progress-grade", done = done.load(Relaxed), all = requests.len()));
    let work = || {
        host::judge_all(&requests, arguments.threads.count(), host::watch_for_interrupts(), |count| {
            done.store(count, Relaxed);
        })
    };
    let mut reports = progress::during(status, work).into_iter();
    let mut next_report = || {
        let report = reports.next().expect("one for each request").map_err(|error| host_error(locale, &error))?;
        Ok(Report { is_for_a_page: true, ..report })
    };
    entries
        .into_iter()
        .map(|(name, person, path, files, queued)| Grade {
            name,
            person,
            path,
            files,
            report: queued.and_then(|()| next_report()),
        })
        .collect()
}
