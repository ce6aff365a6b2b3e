//! Deals a class's entries out to its students.

use std::collections::HashSet;
use std::path::PathBuf;

use indexmap::IndexMap;

use super::Remark;
use super::class::is_nobodys;
use super::kind::Kind;
use super::names::{self, Owned};
use super::tree::{Content, Entry, Reader};
use crate::view::class::Person;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Files,
    Folders,
    Sections,
    Canvas,
    Moodle,
}

/// Why it is not clear who the students are.
#[derive(Debug)]
pub enum Doubt {
    /// A folder or a zip with these programs is a section, or else one student in this layout.
    Folder(PathBuf, Vec<String>, Layout),
    /// These are one student's files from Canvas, or several students' that only start alike.
    Canvas(Vec<String>),
}

/// All that one student handed in.
pub struct Pile {
    pub name: String,
    pub person: Option<Person>,
    /// There is at least one.
    pub entries: Vec<Entry>,
}

impl Layout {
    /// The layout that the names show. Whether a student then has two programs is seen once the zips are open.
    pub fn of(entries: &[Entry]) -> Result<Self, Doubt> {
        let entries: Vec<&Entry> = entries.iter().filter(|entry| !is_nobodys(entry)).collect();
        if entries.iter().any(|entry| Self::Moodle.owner(entry).is_some()) {
            return Ok(Self::Moodle);
        }
        let mut owners = IndexMap::<String, Vec<String>>::new();
        let mut owned = Vec::new();
        for (entry, owner) in entries.iter().filter_map(|entry| Some((entry, Self::Canvas.owner(entry)?))) {
            owners.entry(owner.prefix.clone()).or_default().push(entry.name.clone());
            owned.push(owner);
        }
        if owned.len() == entries.len() && could_be_from_canvas(&owned) {
            return Ok(Self::Canvas);
        }
        if let Some(alike) = owners.into_values().find(|names| names.len() > 1) {
            return Err(Doubt::Canvas(alike));
        }
        Ok(if entries.iter().any(|entry| matches!(entry.content, Content::Folder(_))) {
            Self::Folders
        } else {
            Self::Files
        })
    }

    pub fn deal(self, reader: &mut Reader, entries: Vec<Entry>, remarks: &mut Vec<Remark>) -> Vec<Pile> {
        let (nobodys, entries): (Vec<Entry>, Vec<Entry>) = entries.into_iter().partition(is_nobodys);
        remarks.extend(nobodys.into_iter().map(|entry| Remark::Skipped(entry.shown)));
        let mut piles = Vec::new();
        for pile in self.piles(entries) {
            match self.section(reader, &pile) {
                Some((layout, inner)) => {
                    let within = |student: Pile| Pile { name: format!("{}/{}", pile.name, student.name), ..student };
                    piles.extend(layout.deal(reader, inner, remarks).into_iter().map(within));
                }
                None => piles.push(pile),
            }
        }
        piles
    }

    /// If a pile holds students of its own, their layout and their entries.
    fn section(self, reader: &mut Reader, pile: &Pile) -> Option<(Self, Vec<Entry>)> {
        let entry = &pile.entries[0];
        let (layout, inner) = match (self, &entry.content) {
            (Self::Files, Content::Folder(inner)) => (Self::Files, inner.clone()),
            (Self::Sections, _) => {
                let mut inner = reader.inside(entry).ok()??;
                // A folder that is zipped lies in the zip under its own name.
                if let [Entry { name, content: Content::Folder(wrapped), .. }] = &inner[..]
                    && name == entry.stem()
                {
                    inner = wrapped.clone();
                }
                // Students who are kept apart are never lost.
                (Self::of(&inner).unwrap_or(Self::Folders), inner)
            }
            _ => return None,
        };
        (!inner.iter().all(is_nobodys)).then_some((layout, inner))
    }

    fn piles(self, entries: Vec<Entry>) -> Vec<Pile> {
        let mut piles = IndexMap::<(PathBuf, bool), Pile>::new();
        for entry in entries {
            let (name, person) =
                self.owner(&entry).map_or_else(|| (entry.stem().into(), None), |it| (it.prefix, Some(it.person)));
            let key = (entry.shown.with_file_name(&name), person.is_some());
            piles.entry(key).or_insert(Pile { name, person, entries: Vec::new() }).entries.push(entry);
        }
        piles.into_values().flat_map(apart_unless_one_student).collect()
    }

    fn owner(self, entry: &Entry) -> Option<Owned> {
        match (self, &entry.content) {
            (Self::Moodle, _) => names::moodle(&entry.name),
            (Self::Canvas, Content::Folder(_)) | (Self::Files | Self::Folders | Self::Sections, _) => None,
            (Self::Canvas, _) => names::canvas(&entry.name),
        }
    }
}

/// `kim.pdf` goes with `kim.py`, but `kim.c` may be another Kim's.
fn apart_unless_one_student(pile: Pile) -> Vec<Pile> {
    let are_files = pile.entries.iter().all(|entry| entry.kind().is_some());
    let sources = pile.entries.iter().filter(|entry| entry.holds(Kind::is_code)).count();
    if pile.person.is_some() || are_files && sources <= 1 {
        return vec![pile];
    }
    pile.entries.into_iter().map(|entry| Pile { name: pile.name.clone(), person: None, entries: vec![entry] }).collect()
}

/// A class has several names, and Canvas gives each student and each file a number of its own.
fn could_be_from_canvas(files: &[Owned]) -> bool {
    let distinct = |part: fn(&Owned) -> &str| files.iter().map(part).collect::<HashSet<_>>().len();
    let uploads: Vec<u64> = files.iter().filter_map(|it| Some(it.upload.as_ref()?.number)).collect();
    let is_anonymous = files.iter().all(|it| it.person.name == names::ANONYMOUS);
    (distinct(|it| &it.person.name) > 1 || is_anonymous && !files.is_empty())
        && distinct(|it| &it.person.id) == distinct(|it| &it.prefix)
        && uploads.iter().collect::<HashSet<_>>().len() == uploads.len()
}

/// Gives students of one name their files' names, or failing that their paths.
pub fn tell_namesakes_apart(piles: &mut [Pile]) {
    let with_extension = |pile: &Pile| {
        let entry = &pile.entries[0];
        format!("{}{}", pile.name, &entry.name[entry.stem().len()..])
    };
    let whole_path = |pile: &Pile| pile.entries[0].shown.display().to_string();
    for fuller in [with_extension, whole_path] {
        let names: Vec<String> = piles.iter().map(|pile| pile.name.clone()).collect();
        for pile in &mut *piles {
            if names.iter().filter(|name| **name == pile.name).count() > 1 {
                pile.name = fuller(pile);
            }
        }
    }
}
