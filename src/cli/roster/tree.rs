//! Reads what was handed in as a tree of files, folders and zips, without asking whose they are.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::Unfit;
use super::kind::{self, Kind};
use super::staging::{BadArchive, MOST_FOR_A_CLASS, Staging};
use crate::read::decode::decode;
use crate::view::class;

/// A folder that lies deeper than this is named, and not read.
pub const DEEPEST: usize = 16;
/// Folders that tools keep for themselves. Any program in them is a copy, or the tool's own.
const TOOLS_FOLDERS: [&str; 7] =
    ["__MACOSX", "__pycache__", "CMakeFiles", ".git", ".vs", ".metadata", ".ipynb_checkpoints"];
const LIBRARIES: &str = "node_modules site-packages";
/// It marks a virtual environment of Python, whose folders are all installed. Files beside it may be the student's.
const ENVIRONMENT: &str = "pyvenv.cfg";

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    /// As the teacher knows it. It may lead into an archive.
    pub shown: PathBuf,
    /// Where it can be read.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    File(Kind),
    Folder(Vec<Entry>),
    /// It is unpacked once it is known to be a class or a student's, since their limits differ.
    Zip,
    Unreadable(io::ErrorKind),
}

impl Entry {
    /// Its name, without the extension if it is a file.
    pub fn stem(&self) -> &str {
        match (&self.content, self.name.rsplit_once('.')) {
            (Content::File(_) | Content::Zip, Some((stem, _))) if !stem.is_empty() => stem,
            _ => &self.name,
        }
    }

    /// There is none for a folder or a zip.
    pub const fn kind(&self) -> Option<Kind> {
        match self.content {
            Content::File(kind) => Some(kind),
            Content::Unreadable(_) => Some(Kind::Closed),
            Content::Folder(_) | Content::Zip => None,
        }
    }

    /// Whether it is or holds a file of such a kind. A zip is taken to.
    pub fn holds(&self, is_wanted: fn(Kind) -> bool) -> bool {
        match &self.content {
            Content::Folder(entries) => entries.iter().any(|entry| entry.holds(is_wanted)),
            _ => self.kind().is_none_or(is_wanted),
        }
    }
}

#[derive(Default)]
pub struct Reader {
    pub staging: Staging,
    /// The files and folders that `grade --out` wrote, or is about to.
    results: HashSet<PathBuf>,
}

impl Reader {
    /// The paths that the teacher named, each once.
    pub fn named(&mut self, paths: &[PathBuf], output: Option<&Path>) -> Result<Vec<Entry>, Unfit> {
        self.results.extend(output.map(place));
        let (mut seen, mut entries) = (HashSet::new(), Vec::new());
        for path in paths.iter().filter(|path| seen.insert(place(path))) {
            path.metadata().map_err(|error| Unfit::Unreadable(path.display().to_string(), error))?;
            entries.extend(self.entry(path, path.clone(), 0));
        }
        Ok(entries)
    }

    /// What lies in a folder or a zip that holds many students. There is nothing in any other file.
    pub fn inside(&mut self, entry: &Entry) -> Result<Option<Vec<Entry>>, Unfit> {
        let name = || entry.shown.display().to_string();
        match &entry.content {
            Content::File(_) => Ok(None),
            Content::Folder(entries) => Ok(Some(entries.clone())),
            Content::Zip => {
                self.unpack(entry, &mut { MOST_FOR_A_CLASS }).map(Some).map_err(|bad| Unfit::Archive(name(), bad))
            }
            Content::Unreadable(error) => Err(Unfit::Unreadable(name(), (*error).into())),
        }
    }

    /// `room` is how many bytes may still be unpacked for its owner.
    pub fn unpack(&mut self, zip: &Entry, room: &mut u64) -> Result<Vec<Entry>, BadArchive> {
        let folder = self.staging.unpack(&zip.path, room)?;
        self.entries(&folder, &zip.shown, 0).map_err(BadArchive::Scratch)
    }

    fn entries(&mut self, folder: &Path, shown: &Path, depth: usize) -> io::Result<Vec<Entry>> {
        let pages = earlier_pages(folder);
        if !pages.is_empty() {
            let others = [folder.into(), folder.join(class::PAGES), folder.join(class::INDEX)];
            self.results.extend(pages.iter().chain(&others).map(|path| place(path)));
        }
        let is_environment = folder.join(ENVIRONMENT).is_file();
        let mut entries = Vec::new();
        for listed in folder.read_dir()? {
            let path = listed?.path();
            let name = readable(path.file_name());
            let shown = shown.join(&name);
            if is_litter(&name) {
                continue;
            }
            if path.is_dir() && (is_environment || is_library(&name)) {
                entries.push(Entry { name, shown, path, content: Content::File(Kind::Library) });
            } else {
                entries.extend(self.entry(&path, shown, depth + 1));
            }
        }
        entries.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(entries)
    }

    /// There is none for our own results.
    fn entry(&mut self, path: &Path, shown: PathBuf, depth: usize) -> Option<Entry> {
        let content = self.content(path, &shown, depth).unwrap_or_else(|error| Content::Unreadable(error.kind()));
        let place = place(path);
        let entry = Entry { name: readable(place.file_name()), shown, path: path.into(), content };
        // Results may have been written in among the students.
        let has_students = path.is_dir() && entry.holds(|kind| kind != Kind::Other);
        (has_students || !self.results.contains(&place)).then_some(entry)
    }

    fn content(&mut self, path: &Path, shown: &Path, depth: usize) -> io::Result<Content> {
        let metadata = path.metadata()?;
        // A student's own link could lead anywhere, or in a circle.
        let is_followed = depth <= 1 || !path.is_symlink();
        Ok(if metadata.is_dir() && depth < DEEPEST && is_followed {
            Content::Folder(self.entries(path, shown, depth)?)
        } else if !metadata.is_file() {
            Content::File(Kind::Closed)
        } else if kind::extension(path) == "zip" {
            Content::Zip
        } else {
            Content::File(Kind::of(path, metadata.len()))
        })
    }
}

/// A tool's folder, or the `._` file that macOS leaves beside each of its own.
pub fn is_litter(name: &str) -> bool {
    TOOLS_FOLDERS.contains(&name) || name.starts_with("._")
}

pub fn is_library(name: &str) -> bool {
    LIBRARIES.split(' ').any(|library| library == name)
}

/// The same for every way to write one path. A link is not followed: two students may share a file.
fn place(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let folder = whole.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(whole.file_name()).map_or_else(|| whole.clone(), |(folder, name)| folder.join(name))
}

/// Archives from Windows leave names in code page 949, and those from macOS leave Hangul taken apart.
pub fn readable(name: Option<&OsStr>) -> String {
    decode(name.unwrap_or_default().as_encoded_bytes()).nfc().collect()
}

/// The students' pages that the index of an earlier run in this folder links to.
pub fn earlier_pages(folder: &Path) -> Vec<PathBuf> {
    let index = folder.join(class::INDEX);
    let index = index.is_file().then(|| std::fs::read_to_string(index).ok()).flatten().unwrap_or_default();
    class::linked_pages(&index).map(|page| folder.join(page)).filter(|page| page.is_file()).collect()
}
