//! One student's files, and the program among them.

use std::path::PathBuf;

use super::kind::{self, Kind};
use super::layout::Pile;
use super::staging::{MOST_FOR_A_STUDENT, Staging};
use super::tree::{Content, Entry, Reader};
use super::{Student, Unfit, names};
use crate::problem::Problem;
use crate::submission::Submission;
use crate::view::class::Files;

/// Of one student's archives, those within others included.
pub const MOST_ARCHIVES: usize = 8;

struct File {
    /// Its path within what the student handed in.
    called: String,
    shown: PathBuf,
    path: PathBuf,
    kind: Kind,
    /// It lies among other students' files.
    is_loose: bool,
    /// Canvas has a later one of its name.
    is_replaced: bool,
}

pub struct Work {
    files: Vec<File>,
    /// Why a zip or a folder could not be opened.
    trouble: Option<Unfit>,
    archives: usize,
    room: u64,
}

impl Work {
    pub fn open(reader: &mut Reader, pile: &Pile) -> Self {
        let mut work = Self { files: Vec::new(), trouble: None, archives: 0, room: MOST_FOR_A_STUDENT };
        let upload = |entry: &Entry| names::canvas(&entry.name)?.upload.filter(|_| pile.person.is_some());
        for entry in &pile.entries {
            let first = work.files.len();
            work.add(reader, entry, if pile.entries.len() == 1 { "" } else { &entry.name });
            let is_replaced =
                upload(entry).is_some_and(|own| pile.entries.iter().filter_map(upload).any(|it| it.replaces(&own)));
            for file in &mut work.files[first..] {
                (file.is_loose, file.is_replaced) = (entry.kind().is_some(), is_replaced);
            }
        }
        work
    }

    /// `called` is empty for the one entry that is all of a student's work.
    fn add(&mut self, reader: &mut Reader, entry: &Entry, called: &str) {
        let name = if called.is_empty() { &entry.name } else { called };
        let file = |kind| File {
            called: name.into(),
            shown: entry.shown.clone(),
            path: entry.path.clone(),
            kind,
            is_loose: false,
            is_replaced: false,
        };
        let inner = match &entry.content {
            Content::File(kind) => return self.files.push(file(*kind)),
            Content::Folder(entries) => Ok(entries.clone()),
            Content::Unreadable(error) => Err(Unfit::Unreadable(name.into(), (*error).into())),
            Content::Zip => {
                self.archives += 1;
                if self.archives > MOST_ARCHIVES {
                    return self.files.push(file(Kind::Closed));
                }
                reader.unpack(entry, &mut self.room).map_err(|bad| Unfit::Archive(name.into(), bad))
            }
        };
        match inner {
            Ok(entries) => {
                for entry in entries {
                    self.add(reader, &entry, format!("{called}/{}", entry.name).trim_start_matches('/'));
                }
            }
            Err(unfit) => {
                self.files.push(file(Kind::Closed));
                self.trouble = Some(unfit);
            }
        }
    }

    /// The files that could each be a student's program, but for those that were handed in again.
    pub fn programs(&self) -> Vec<String> {
        names_of(self.current().filter(|file| file.kind.stands_alone()))
    }

    fn current(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| !file.is_replaced)
    }

    pub fn into_student(mut self, pile: Pile, problem: Problem, staging: &mut Staging) -> Student {
        let trouble = self.trouble.take();
        let candidates = self.candidates(problem);
        let chosen = match candidates[..] {
            _ if self.archives > MOST_ARCHIVES => Err(Unfit::TooManyArchives),
            [only] => Ok(only),
            [] => Err(trouble.unwrap_or_else(|| Unfit::NoProgram(names_of(self.current())))),
            _ => Err(Unfit::Several(names_of(candidates.iter().copied()))),
        };
        let program = chosen.as_ref().ok().copied();
        let is_other = |file: &&File| file.kind != Kind::Other && program.is_none_or(|it| it.path != file.path);
        Student {
            name: pile.name,
            person: pile.person,
            path: program.map_or(&pile.entries[0].shown, |file| &file.shown).clone(),
            files: Files {
                chosen: program.map(|file| file.called.clone()),
                others: names_of(self.files.iter().filter(is_other)),
            },
            submission: chosen.and_then(|file| self.submission(file, staging)),
        }
    }

    /// What could be the program. Nothing in a name such as `main` or `final` tells which of two is meant.
    fn candidates(&self, problem: Problem) -> Vec<&File> {
        let mut files: Vec<&File> = self.current().filter(|file| file.kind.is_code()).collect();
        prefer(&mut files, |file| matches!(file.kind, Kind::Program | Kind::Post));
        prefer(&mut files, |file| file.kind == Kind::Program);
        prefer(&mut files, |file| !is_for_another_problem(&file.called, problem));
        // A file may be handed in both loose and packed.
        files.dedup_by(|one, other| {
            matches!((kind::bytes(&one.path), kind::bytes(&other.path)), (Ok(one), Ok(other)) if one == other)
        });
        files
    }

    fn submission(&self, file: &File, staging: &mut Staging) -> Result<Submission, Unfit> {
        let unreadable = |error| Unfit::Unreadable(file.called.clone(), error);
        let bytes = kind::bytes(&file.path).map_err(unreadable)?;
        let mut submission = Submission::new(Some(&file.path), &bytes, None, None)
            .map_err(|unusable| Unfit::Unusable(file.called.clone(), unusable))?;
        if file.is_loose {
            // A Java program may take classes from the files beside it, but not from another student's.
            let is_helper = |other: &&File| other.is_loose && other.kind.is_code() && other.path != file.path;
            let helpers: Vec<&PathBuf> = self.current().filter(is_helper).map(|helper| &helper.path).collect();
            submission.folder =
                (!helpers.is_empty()).then(|| staging.gather(&helpers)).transpose().map_err(unreadable)?;
        }
        Ok(submission)
    }
}

fn names_of<'a>(files: impl Iterator<Item = &'a File>) -> Vec<String> {
    files.map(|file| file.called.clone()).collect()
}

/// Keeps only the preferred ones, if there are any.
fn prefer(files: &mut Vec<&File>, is_preferred: impl Fn(&File) -> bool) {
    if files.iter().any(|file| is_preferred(file)) {
        files.retain(|file| is_preferred(file));
    }
}

fn is_for_another_problem(name: &str, problem: Problem) -> bool {
    let is_named =
        |problem: Problem| name.split(|it: char| !it.is_ascii_digit()).any(|it| it == problem.number().to_string());
    !is_named(problem) && Problem::ALL.into_iter().any(is_named)
}
