//! `marbles grade`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::judge::host_error;
use super::roster::staging::{BadArchive, MOST_ENTRIES};
use super::roster::{Remark, Roster, Student, Unfit};
use super::target::{Folder, Inputs};
use super::values::{self, LimitFlags, Threads};
use super::{Abort, Exit, input, output, progress};
use crate::explain::{Report, Tell};
use crate::host::{self, Request, Subject};
use crate::judge::Hunt;
use crate::messages::{self, Locale, safe, say};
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
    let roster = Roster::of(&arguments.paths, arguments.problem, arguments.out.as_deref());
    let mut roster = roster.map_err(|unfit| Abort::BadInput(worded(locale, Path::new(""), unfit)))?;
    let students = std::mem::take(&mut roster.students);
    for (path, remark) in &roster.remarks {
        let file = safe(path.display());
        progress::tell(&match remark {
            Remark::NotSource => say!(locale, "grade-not-source", file),
            Remark::NoProgram => say!(locale, "grade-no-program", file),
            Remark::NotChosen => say!(locale, "grade-not-chosen", file),
            Remark::TakenForTheClass => say!(locale, "grade-taken-for-class", file),
            Remark::TakenForAStudent => say!(locale, "grade-taken-for-student", file),
        });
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
    for Student { name, person, path, submission } in students {
        let request = |submission| Request {
            subject: Subject::Source(Arc::new(submission)),
            task: Task::Problem(arguments.problem),
            boards: Vec::new(),
            drills: Vec::new(),
            hunt: HUNT,
            time_limit: arguments.limits.time(),
            memory_limit: arguments.limits.memory(),
            most_time: arguments.max_seconds,
            threads: 1,
            wants_fix: false,
            wants_score: true,
            wants_causes: true,
        };
        let queued = submission.map(|submission| requests.push(request(submission)));
        entries.push((name, person, queued.map_err(|unfit| worded(locale, &path, unfit)), path));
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
        .map(|(name, person, queued, path)| Grade { name, person, path, report: queued.and_then(|()| next_report()) })
        .collect()
}

fn worded(locale: Locale, path: &Path, unfit: Unfit) -> String {
    // The cause goes into the student's page, which should not carry the teacher's folders.
    let name = |path: &Path| input::file_name(locale, path);
    let names = |paths: &[PathBuf]| paths.iter().map(|it| name(it)).collect::<Vec<_>>().join(", ");
    match unfit {
        Unfit::Unreadable(abort) => abort.worded(locale),
        Unfit::Unusable(unusable) => messages::judge::unusable(locale, &name(path), &unusable),
        Unfit::Several(paths) => say!(locale, "grade-several", files = names(&paths)),
        Unfit::NoProgram(paths) if paths.is_empty() => say!(locale, "grade-nothing"),
        Unfit::NoProgram(paths) => say!(locale, "grade-no-program-among", files = names(&paths)),
        Unfit::Archive(path, bad) => match (name(&path), bad) {
            (file, BadArchive::Damaged) => say!(locale, "archive-damaged", file),
            (file, BadArchive::Locked) => say!(locale, "archive-locked", file),
            (file, BadArchive::TooLarge { most_bytes }) => {
                say!(locale, "archive-too-large", file, mib = most_bytes >> 20, entries = MOST_ENTRIES)
            }
            (file, BadArchive::Scratch(error)) => {
                say!(locale, "archive-not-unpacked", file, cause = messages::io_cause(locale, &error))
            }
        },
    }
}

/// The students' pages that the index of an earlier run links to.
fn earlier_pages(folder: &Path) -> Vec<PathBuf> {
    let index = folder.join(class::INDEX);
    let index = index.is_file().then(|| std::fs::read_to_string(index).ok()).flatten().unwrap_or_default();
    class::linked_pages(&index).map(|page| folder.join(page)).filter(|page| page.is_file()).collect()
}
