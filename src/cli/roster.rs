//! Finds each student's program among the files and folders that a teacher names.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::{Abort, input};
use crate::problem::Problem;
use crate::read::decode::decode;
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable};

const DEEPEST: usize = 10;
/// What archives, editors and package managers leave in a student's folder.
const LITTER: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles"];
const POSTS: [&str; 3] = ["ipynb", "md", "markdown"];

pub struct Student {
    pub name: String,
    pub path: PathBuf,
    pub submission: Result<Submission, Unfit>,
}

/// Why what a student handed in cannot be judged.
pub enum Unfit {
    Unreadable(Abort),
    Unusable(Unusable),
    Several(Vec<PathBuf>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Skip {
    NotSource,
    NoProgram,
    /// Another file of the student's is the program.
    NotChosen,
}

#[derive(Default)]
pub struct Roster {
    pub students: Vec<Student>,
    pub skipped: Vec<(PathBuf, Skip)>,
}

impl Roster {
    /// `output` is left out.
    pub fn of(paths: &[PathBuf], problem: Problem, output: Option<&Path>) -> Result<Self, Abort> {
        let mut roster = Self::default();
        let mut seen: HashSet<PathBuf> = output.and_then(|path| path.canonicalize().ok()).into_iter().collect();
        for path in paths {
            path.metadata().map_err(|error| Abort::at_path(path, error))?;
            let is_class =
                path.is_dir() && if paths.len() == 1 { !holds_only_a_main(path) } else { holds_a_class(path) };
            for entry in if is_class { entries(path)? } else { vec![path.clone()] } {
                if seen.insert(place(&entry)) {
                    roster.take(entry, problem);
                }
            }
        }
        roster.tell_namesakes_apart();
        Ok(roster)
    }

    fn take(&mut self, path: PathBuf, problem: Problem) {
        if path.is_dir() && !is_litter(&path) {
            return self.take_folder(path, problem);
        }
        if is_litter(&path) || !(is_source(&path) || is_post(&path)) {
            return self.skipped.push((path, Skip::NotSource));
        }
        match open(&path) {
            Err(Unfit::Unusable(Unusable::NoProgram)) if is_named(&path, "readme") => {
                self.skipped.push((path, Skip::NoProgram));
            }
            submission => {
                // The files beside it are other students'.
                let submission = submission.map(Submission::alone);
                self.students.push(Student { name: readable(path.file_stem()), path, submission });
            }
        }
    }

    fn take_folder(&mut self, folder: PathBuf, problem: Problem) {
        let name = readable(std::path::absolute(&folder).unwrap_or_default().file_name());
        let all = programs_in(&folder);
        let mut best = all.clone();
        let number = problem.number().to_string();
        prefer(&mut best, is_source);
        prefer(&mut best, |path| readable(path.file_name()).contains(&number));
        prefer(&mut best, |path| is_named(path, "main"));
        self.skipped.extend(all.into_iter().filter(|path| !best.contains(path)).map(|path| (path, Skip::NotChosen)));
        match &best[..] {
            [] => self.skipped.push((folder, Skip::NoProgram)),
            [only] => self.students.push(Student { name, submission: open(only), path: only.clone() }),
            _ => self.students.push(Student { name, path: folder, submission: Err(Unfit::Several(best)) }),
        }
    }

    fn tell_namesakes_apart(&mut self) {
        let with_extension = |student: &Student| format!("{}.{}", student.name, extension(&student.path));
        let whole_path = |student: &Student| readable(Some(student.path.as_os_str()));
        for fuller in [with_extension, whole_path] {
            let names: Vec<String> = self.students.iter().map(|student| student.name.clone()).collect();
            for student in &mut self.students {
                if names.iter().filter(|name| **name == student.name).count() > 1 {
                    student.name = fuller(student);
                }
            }
        }
    }
}

/// Keeps only the preferred ones, if there are any.
fn prefer(paths: &mut Vec<PathBuf>, is_preferred: impl Fn(&Path) -> bool) {
    if paths.iter().any(|path| is_preferred(path)) {
        paths.retain(|path| is_preferred(path));
    }
}

/// The same for every way to write one path. A link is not followed: two students may share a file.
fn place(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = whole.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(whole.file_name()).map_or_else(|| whole.clone(), |(folder, name)| folder.join(name))
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>, Abort> {
    let listed = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| Abort::at_path(folder, error))?;
    paths.sort_by_cached_key(|path| readable(path.file_name()));
    Ok(paths)
}

fn holds_only_a_main(folder: &Path) -> bool {
    matches!(&programs_in(folder)[..], [only] if only.parent() == Some(folder) && is_named(only, "main"))
}

/// Whether at least two of its entries are, or hold, programs that do not look like one student's attempts.
fn holds_a_class(folder: &Path) -> bool {
    let programs: Vec<PathBuf> = programs_in(folder).into_iter().filter(|path| is_source(path)).collect();
    let owners: HashSet<_> =
        programs.iter().filter_map(|path| path.strip_prefix(folder).ok()?.components().next()).collect();
    let is_one_students = |path: &PathBuf| {
        let names_a_problem =
            Problem::ALL.iter().any(|it| readable(path.file_name()).contains(&it.number().to_string()));
        path.parent() == Some(folder) && (is_named(path, "main") || names_a_problem)
    };
    owners.len() > 1
        && !(1..=Problem::ALL.len()).contains(&programs.iter().filter(|path| is_one_students(path)).count())
}

/// The whole programs, or if there is none, the sources, which may be unfinished.
fn programs_in(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let files: Vec<PathBuf> =
        walk.filter_entry(|entry| !is_litter(entry.path())).flatten().map(walkdir::DirEntry::into_path).collect();
    let is_whole = |path: &&PathBuf| {
        (is_source(path) || is_post(path)) && open(path).is_ok_and(|it| it.language.is_whole_program(&it.text))
    };
    let whole: Vec<PathBuf> = files.iter().filter(is_whole).cloned().collect();
    if whole.is_empty() { files.into_iter().filter(|path| is_source(path)).collect() } else { whole }
}

fn open(path: &Path) -> Result<Submission, Unfit> {
    let bytes = input::bytes(path, MAX_SOURCE).map_err(Unfit::Unreadable)?;
    Submission::new(Some(path), &bytes, None, None).map_err(Unfit::Unusable)
}

fn extension(path: &Path) -> String {
    path.extension().filter(|_| path.is_file()).unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_source(path: &Path) -> bool {
    Language::named(&extension(path)).is_some()
}

fn is_post(path: &Path) -> bool {
    POSTS.contains(&&*extension(path))
}

fn is_named(path: &Path, stem: &str) -> bool {
    path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(stem))
}

fn is_litter(path: &Path) -> bool {
    path.file_name().map(OsStr::to_string_lossy).is_some_and(|name| name.starts_with('.') || LITTER.contains(&&*name))
}

/// Archives from Windows leave names in code page 949, and those from macOS leave Hangul taken apart.
fn readable(name: Option<&OsStr>) -> String {
    decode(name.unwrap_or_default().as_encoded_bytes()).nfc().collect()
}
