//! `marbles grade`

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::judge::host_error;
use super::roster::{Roster, Skip, Student, Unfit};
use super::target::{Folder, Inputs};
use super::values::{LimitFlags, Threads};
use super::{Abort, Exit, input, output, progress};
use crate::host::{self, Request, Subject};
use crate::judge::Hunt;
use crate::messages::{self, Locale, safe, say};
use crate::problem::Problem;
use crate::view::class::{self, Class, Grade};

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
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let Roster { students, skipped } = Roster::of(&arguments.paths, arguments.problem, arguments.out.as_deref())?;
    for (path, skip) in &skipped {
        let file = safe(path.display());
        progress::tell(&match skip {
            Skip::NotSource => say!(locale, "grade-not-source", file),
            Skip::NoProgram => say!(locale, "grade-no-program", file),
            Skip::NotChosen => say!(locale, "grade-not-chosen", file),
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
        folder.check(class::file_names(students.iter().map(|student| &*student.name)))?;
    }

    arguments.threads.apply();
    let class = Class { problem: arguments.problem, grades: judge(locale, arguments, students) };
    let exit = if host::watch_for_interrupts().load(Relaxed) {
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
        folder.write(&class.files(locale))?;
        progress::tell(&say!(locale, "written", file = safe(folder.path.join(class::INDEX).display())));
    }
    Ok(exit)
}

fn judge(locale: Locale, arguments: &Arguments, students: Vec<Student>) -> Vec<Grade> {
    let mut requests = Vec::new();
    let mut entries = Vec::new();
    for Student { name, path, submission } in students {
        let request = |submission| Request {
            subject: Subject::Source(Arc::new(submission)),
            problem: arguments.problem,
            boards: Vec::new(),
            hunt: Hunt::usual(Hunt::USUAL_SEED),
            time_limit: arguments.limits.time(),
            memory_limit: arguments.limits.memory(),
            threads: 1,
            wants_fix: false,
            wants_score: true,
        };
        let queued = submission.map(|submission| requests.push(request(submission)));
        entries.push((name, queued.map_err(|unfit| worded(locale, &path, unfit)), path));
    }

    let done = AtomicUsize::new(0);
    let status = || Some(say!(locale, "progress-grade", done = done.load(Relaxed), all = requests.len()));
    let work = || {
        host::judge_all(&requests, arguments.threads.count(), host::watch_for_interrupts(), |count| {
            done.store(count, Relaxed);
        })
    };
    let mut reports = progress::during(status, work).into_iter();
    let mut next_report = || reports.next().expect("one for each request").map_err(|error| host_error(locale, &error));
    entries
        .into_iter()
        .map(|(name, queued, path)| Grade { name, path, report: queued.and_then(|()| next_report()) })
        .collect()
}

fn worded(locale: Locale, path: &Path, unfit: Unfit) -> String {
    // The cause goes into the student's page, which should not carry the teacher's folders.
    let name = |path: &Path| input::file_name(locale, path);
    match unfit {
        Unfit::Unreadable(abort) => abort.worded(locale),
        Unfit::Unusable(unusable) => messages::judge::unusable(locale, &name(path), &unusable),
        Unfit::Several(paths) => {
            say!(locale, "grade-several", files = paths.iter().map(|it| name(it)).collect::<Vec<_>>().join(", "))
        }
    }
}

/// The students' pages that the index of an earlier run links to.
fn earlier_pages(folder: &Path) -> Vec<PathBuf> {
    let index = folder.join(class::INDEX);
    let index = index.is_file().then(|| std::fs::read_to_string(index).ok()).flatten().unwrap_or_default();
    class::linked_pages(&index).map(|page| folder.join(page)).filter(|page| page.is_file()).collect()
}
