//! Finds each student's program among the files and folders that a teacher names.

mod names;
pub mod staging;

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::{Abort, input};
use crate::problem::Problem;
use crate::read::decode::decode;
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable};
use crate::view::class::Person;
use staging::{BadArchive, MOST_FOR_A_CLASS, MOST_FOR_A_STUDENT, Staging};

const DEEPEST: usize = 16;
/// Of one student's archives, those within others included.
const MOST_ARCHIVES: usize = 8;
/// What archives, editors and package managers leave in a student's folder.
const LITTER: [&str; 5] = ["__MACOSX", "__pycache__", "node_modules", "venv", "CMakeFiles"];
const POSTS: [&str; 3] = ["ipynb", "md", "markdown"];
/// These are a student's only if there is a program in them.
const TEXTS: [&str; 3] = ["txt", "html", "htm"];
const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "egg", "alz", "tar", "gz", "tgz"];

pub struct Student {
    pub name: String,
    pub person: Option<Person>,
    /// As the teacher knows it. It may lead into an archive.
    pub path: PathBuf,
    pub submission: Result<Submission, Unfit>,
}

/// Why what a student handed in cannot be judged.
pub enum Unfit {
    Unreadable(Abort),
    Unusable(Unusable),
    Several(Vec<PathBuf>),
    /// With some of the files that there are.
    NoProgram(Vec<PathBuf>),
    Archive(PathBuf, BadArchive),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    NotSource,
    NoProgram,
    /// Another file of the student's is the program.
    NotChosen,
    /// The only folder was taken for the class.
    TakenForTheClass,
    /// It was taken for the only student, though it holds several programs.
    TakenForAStudent,
}

pub struct Roster {
    problem: Problem,
    pub students: Vec<Student>,
    pub remarks: Vec<(PathBuf, Remark)>,
    /// The submissions need it for as long as they are judged.
    staging: Staging,
}

impl Roster {
    /// `output` is left out. The error is about something that the teacher named.
    pub fn of(paths: &[PathBuf], problem: Problem, output: Option<&Path>) -> Result<Self, Unfit> {
        let mut roster = Self { problem, students: Vec::new(), remarks: Vec::new(), staging: Staging::default() };
        let mut seen: HashSet<PathBuf> = output.and_then(|path| path.canonicalize().ok()).into_iter().collect();
        let mut all = Vec::new();
        for path in paths {
            path.metadata().map_err(|error| Unfit::Unreadable(Abort::at_path(path, error)))?;
            all.extend(
                roster.entries_of(path, paths.len() == 1, &seen)?.into_iter().filter(|it| seen.insert(place(it))),
            );
        }

        let mut by_owner = IndexMap::<String, Vec<PathBuf>>::new();
        for entry in all {
            let owned = names::owner(&readable(entry.file_name())).filter(|_| !is_litter(&entry));
            let key = owned.map_or_else(
                || entry.to_string_lossy().into(),
                |it| format!("{}/{}", entry.with_file_name("").display(), it.prefix),
            );
            by_owner.entry(key).or_default().push(entry);
        }
        by_owner.into_values().for_each(|entries| roster.take(&entries));
        if let [only] = &roster.students[..]
            && roster.remarks.iter().any(|(_, remark)| *remark == Remark::NotChosen)
        {
            roster.remarks.push((only.name.clone().into(), Remark::TakenForAStudent));
        }
        roster.tell_namesakes_apart();
        Ok(roster)
    }

    /// What the students handed in: the entries of a class, or else the path itself.
    fn entries_of(&mut self, named: &Path, is_alone: bool, left_out: &HashSet<PathBuf>) -> Result<Vec<PathBuf>, Unfit> {
        let mut folder = named.to_owned();
        if is_zip(named) && names::owner(&readable(named.file_name())).is_none() {
            match self.staging.unpack(named, &mut MOST_FOR_A_CLASS.clone()) {
                Ok(unpacked) => folder = unpacked,
                Err(bad) if is_alone => return Err(Unfit::Archive(named.into(), bad)),
                Err(_) => {}
            }
        }
        let listed = |folder: &Path| entries(folder).map_err(Unfit::Unreadable);
        let is_class = folder.is_dir() && if is_alone { !holds_only_a_main(&folder) } else { holds_a_class(&folder) };
        if !is_class {
            return Ok(vec![named.into()]);
        }
        let mut inner = folder.clone();
        for _ in 0..DEEPEST {
            let mut candidates = listed(&inner)?;
            candidates.retain(|it| {
                !is_litter(it) && (it.is_dir() || is_source(it) || is_zip(it)) && !left_out.contains(&place(it))
            });
            let [only] = &candidates[..] else { break };
            inner = match only {
                _ if names::owner(&readable(only.file_name())).is_some() => break,
                _ if only.is_dir() => only.clone(),
                _ if is_zip(only) => match self.staging.unpack(only, &mut MOST_FOR_A_CLASS.clone()) {
                    Ok(unpacked) => unpacked,
                    Err(_) => break,
                },
                _ => break,
            };
        }
        if inner != folder && holds_a_class(&inner) {
            self.remark(&inner, Remark::TakenForTheClass);
            folder = inner;
        }
        listed(&folder)
    }

    fn remark(&mut self, path: &Path, remark: Remark) {
        self.remarks.push((self.staging.shown(path), remark));
    }

    /// Takes all that has one owner.
    fn take(&mut self, entries: &[PathBuf]) {
        let path = &entries[0];
        let own_name = readable(std::path::absolute(path).unwrap_or_default().file_name());
        let stem = readable(path.file_stem());
        if is_litter(path) {
            self.remark(path, Remark::NotSource);
        } else if let Some(owned) = names::owner(&own_name) {
            let (path, submission) = self.program_among(entries);
            let name = if entries[0].is_dir() { own_name } else { owned.prefix };
            self.students.push(Student { name, person: Some(owned.person), path, submission });
        } else if path.is_dir() || is_zip(path) || OTHER_ARCHIVES.contains(&&*extension(path)) {
            let name = if path.is_dir() { own_name } else { stem };
            let (path, submission) = self.program_among(entries);
            self.students.push(Student { name, person: None, path, submission });
        } else if is_source(path) || is_post(path) || is_text(path) {
            match open(path) {
                Err(Unfit::Unusable(Unusable::NoProgram | Unusable::UnknownLanguage))
                    if is_named(path, "readme") || is_text(path) =>
                {
                    self.remark(path, Remark::NoProgram);
                }
                submission => {
                    // The files beside it are other students'.
                    let (path, submission) = (self.staging.shown(path), submission.map(Submission::alone));
                    self.students.push(Student { name: stem, person: None, path, submission });
                }
            }
        } else {
            self.remark(path, Remark::NotSource);
        }
    }

    /// The one program in a student's files, folders and archives, and where it is.
    fn program_among(&mut self, entries: &[PathBuf]) -> (PathBuf, Result<Submission, Unfit>) {
        let whole = self.staging.shown(&entries[0]);
        let (files, bad_archive) = match self.files_of(entries) {
            Ok(found) => found,
            Err(error) => return (whole, Err(Unfit::Unreadable(Abort::at_path(&entries[0], error)))),
        };
        let all = programs_among(&files);
        let mut best = all.clone();
        let number = self.problem.number().to_string();
        prefer(&mut best, is_source);
        prefer(&mut best, |path| readable(path.file_name()).contains(&number));
        prefer(&mut best, |path| is_named(path, "main"));
        // A file may be handed in both loose and packed.
        best.dedup_by_key(|path| std::fs::read(path).ok());
        all.iter().filter(|path| !best.contains(path)).for_each(|path| self.remark(path, Remark::NotChosen));
        match (&best[..], bad_archive) {
            ([only], _) => (self.staging.shown(only), open(only)),
            ([], Some(unfit)) => (whole, Err(unfit)),
            ([], None) => (whole, Err(Unfit::NoProgram(files.into_iter().take(3).collect()))),
            _ => (whole, Err(Unfit::Several(best))),
        }
    }

    /// All of a student's files, under their own names and unpacked, and an archive that could not be opened.
    fn files_of(&mut self, entries: &[PathBuf]) -> std::io::Result<(Vec<PathBuf>, Option<Unfit>)> {
        let (folders, loose): (Vec<&PathBuf>, Vec<&PathBuf>) = entries.iter().partition(|it| it.is_dir());
        let mut files: Vec<PathBuf> = folders.into_iter().flat_map(|folder| files_in(folder)).collect();
        if !loose.is_empty() {
            let folder = self.staging.new_folder()?;
            for file in loose {
                let name = readable(file.file_name());
                self.staging.copy(file, &folder, &names::owner(&name).map_or(name, |it| it.own_name))?;
            }
            files.extend(files_in(&folder));
        }
        let (mut room, mut bad_archive) = (MOST_FOR_A_STUDENT, None);
        for _ in 0..MOST_ARCHIVES {
            let Some(archive) = files.iter().position(|file| is_zip(file)).map(|place| files.remove(place)) else {
                break;
            };
            match self.staging.unpack(&archive, &mut room) {
                Ok(folder) => files.extend(files_in(&folder)),
                Err(bad) => bad_archive = Some(Unfit::Archive(archive, bad)),
            }
        }
        Ok((files, bad_archive))
    }

    fn tell_namesakes_apart(&mut self) {
        let with_extension = |student: &Student| format!("{}.{}", student.name, extension_of_name(&student.path));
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
    let files = files_in(folder);
    !files.iter().any(|it| is_zip(it))
        && matches!(&programs_among(&files)[..], [only] if only.parent() == Some(folder) && is_named(only, "main"))
}

/// Whether at least two of its entries are, or hold, programs that do not look like one student's attempts.
fn holds_a_class(folder: &Path) -> bool {
    if entries(folder).is_ok_and(|all| all.iter().any(|it| names::owner(&readable(it.file_name())).is_some())) {
        return true;
    }
    let files = files_in(folder);
    let mut programs: Vec<PathBuf> = programs_among(&files).into_iter().filter(|path| is_source(path)).collect();
    programs.extend(files.into_iter().filter(|file| is_zip(file)));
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

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let paths = walk
        .filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()))
        .flatten()
        .map(walkdir::DirEntry::into_path);
    paths.filter(|path| path.is_file()).collect()
}

/// The whole programs, or if there is none, the sources, which may be unfinished, and the texts that have some code.
fn programs_among(files: &[PathBuf]) -> Vec<PathBuf> {
    let can_hold_one = |path: &Path| is_source(path) || is_post(path) || is_text(path);
    let is_whole =
        |path: &&PathBuf| can_hold_one(path) && open(path).is_ok_and(|it| it.language.is_whole_program(&it.text));
    let whole: Vec<PathBuf> = files.iter().filter(is_whole).cloned().collect();
    let has_code = |path: &&PathBuf| {
        is_source(path)
            || can_hold_one(path)
                && matches!(open(path), Err(Unfit::Unusable(Unusable::KeepLines { .. } | Unusable::ChooseFrom(_))))
    };
    if whole.is_empty() { files.iter().filter(has_code).cloned().collect() } else { whole }
}

fn open(path: &Path) -> Result<Submission, Unfit> {
    let bytes = input::bytes(path, MAX_SOURCE).map_err(Unfit::Unreadable)?;
    Submission::new(Some(path), &bytes, None, None).map_err(Unfit::Unusable)
}

fn extension(path: &Path) -> String {
    if path.is_file() { extension_of_name(path) } else { String::new() }
}

fn extension_of_name(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Whether a file of this name may hold a program.
fn is_worth_opening(name: &str) -> bool {
    let extension = extension_of_name(name.as_ref());
    Language::named(&extension).is_some() || [&POSTS[..], &TEXTS, &["zip"]].concat().contains(&&*extension)
}

fn is_zip(path: &Path) -> bool {
    extension(path) == "zip"
}

fn is_text(path: &Path) -> bool {
    TEXTS.contains(&&*extension(path))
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
