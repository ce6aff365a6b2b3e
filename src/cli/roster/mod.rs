//! Finds each student's program among the files and folders that a teacher names.
//!
//! Every whole program is either a student's submission or among a student's other files.
//! Two become one student's only on the word of the teacher or of a learning system.

mod class;
mod kind;
mod layout;
mod names;
mod staging;
#[cfg(test)]
mod tests;
mod tree;
pub mod words;
mod work;

use std::io;
use std::path::{Path, PathBuf};

use crate::problem::Problem;
use crate::submission::{Submission, Unusable};
use crate::view::class::{Files, Person};
pub use layout::Layout;
use layout::{Doubt, Pile};
use staging::{BadArchive, Staging};
use tree::Reader;
pub use tree::earlier_pages;
use work::Work;

pub struct Student {
    pub name: String,
    pub person: Option<Person>,
    /// As the teacher knows it. It may lead into an archive.
    pub path: PathBuf,
    pub files: Files,
    pub submission: Result<Submission, Unfit>,
}

/// Why what was handed in cannot be judged, with the names of the files.
#[derive(Debug)]
pub enum Unfit {
    Unreadable(String, io::Error),
    Unusable(String, Unusable),
    Archive(String, BadArchive),
    TooManyArchives,
    Several(Vec<String>),
    NoProgram(Vec<String>),
}

/// Why nobody is graded.
#[derive(Debug)]
pub enum Refusal {
    Unfit(Unfit),
    Doubt(Doubt),
}

pub enum Remark {
    /// It is no student's, and holds no program.
    Skipped(PathBuf),
    /// It has nothing beside it, and holds the students.
    TakenForTheClass(PathBuf),
}

pub struct Roster {
    pub layout: Layout,
    pub students: Vec<Student>,
    pub remarks: Vec<Remark>,
    /// The submissions need it for as long as they are judged.
    _staging: Staging,
}

impl Roster {
    /// `output` is where the results will go.
    pub fn of(
        paths: &[PathBuf],
        problem: Problem,
        asked: Option<Layout>,
        output: Option<&Path>,
    ) -> Result<Self, Refusal> {
        let (mut reader, mut remarks) = (Reader::default(), Vec::new());
        let named = reader.named(paths, output).map_err(Refusal::Unfit)?;
        let entries = class::entries(&mut reader, named, asked, &mut remarks).map_err(Refusal::Unfit)?;
        let layout = asked.map_or_else(|| Layout::of(&entries), Ok).map_err(Refusal::Doubt)?;
        let mut piles = layout.deal(&mut reader, entries, &mut remarks);
        layout::tell_namesakes_apart(&mut piles);

        let mut students = Vec::new();
        for pile in piles {
            let work = Work::open(&mut reader, &pile);
            if let Some(doubt) = doubt(layout, &pile, work.programs()).filter(|_| asked.is_none()) {
                return Err(Refusal::Doubt(doubt));
            }
            students.push(work.into_student(pile, problem, &mut reader.staging));
        }
        Ok(Self { layout, students, remarks, _staging: reader.staging })
    }
}

/// Several programs may be several students'. Only Moodle's names are beyond coming about by chance.
fn doubt(layout: Layout, pile: &Pile, programs: Vec<String>) -> Option<Doubt> {
    if programs.len() <= 1 || layout == Layout::Moodle && pile.person.is_some() {
        return None;
    }
    let [only] = &pile.entries[..] else { return Some(Doubt::Canvas(programs)) };
    let as_one_student = if layout == Layout::Files { Layout::Folders } else { layout };
    Some(Doubt::Folder(only.shown.clone(), programs, as_one_student))
}
