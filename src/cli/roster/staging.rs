//! A scratch folder for what cannot be graded where it lies: archives, and one student's files among many.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::ZipArchive;

use super::kind::is_worth_reading;
use super::tree::{DEEPEST, is_library, is_litter, readable};
use crate::host::scratch;
use crate::read::decode::decode;

pub const MOST_ENTRIES: usize = 50_000;
/// Of the files that may hold a program. No other is unpacked.
pub const MOST_FOR_A_STUDENT: u64 = 64 << 20;
pub const MOST_FOR_A_CLASS: u64 = 1 << 30;
/// Keeps a name within every file system's limit.
const LONGEST_NAME: usize = 200;

#[derive(Debug)]
pub enum BadArchive {
    Damaged,
    Locked,
    TooLarge {
        most_bytes: u64,
    },
    /// Ours to mend, not the student's.
    Scratch(io::Error),
}

#[derive(Default)]
pub struct Staging {
    root: Option<TempDir>,
    unpacked: u64,
}

impl Staging {
    fn new_folder(&mut self) -> io::Result<PathBuf> {
        let root = match &self.root {
            Some(root) => root,
            None => self.root.insert(scratch::create().map_err(|_| io::ErrorKind::StorageFull)?),
        };
        Ok(tempfile::tempdir_in(root)?.keep())
    }

    /// Gives a folder with copies of these files.
    pub fn gather(&mut self, files: &[&PathBuf]) -> io::Result<PathBuf> {
        let folder = self.new_folder()?;
        for file in files {
            let mut copy = create(&folder, &[&readable(file.file_name())])?;
            io::copy(&mut File::open(file)?.take(MOST_FOR_A_STUDENT), &mut copy)?;
        }
        Ok(folder)
    }

    /// Gives the folder that it is unpacked in. `room` is how many bytes may still be unpacked for its owner.
    pub fn unpack(&mut self, archive: &Path, room: &mut u64) -> Result<PathBuf, BadArchive> {
        let too_large = BadArchive::TooLarge {
            most_bytes: if *room > MOST_FOR_A_STUDENT { MOST_FOR_A_CLASS } else { MOST_FOR_A_STUDENT },
        };
        let mut entries =
            ZipArchive::new(File::open(archive).map_err(BadArchive::Scratch)?).map_err(|_| BadArchive::Damaged)?;
        if entries.len() > MOST_ENTRIES {
            return Err(too_large);
        }
        let folder = self.new_folder().map_err(BadArchive::Scratch)?;
        for index in 0..entries.len() {
            let entry = entries.by_index_raw(index).map_err(|_| BadArchive::Damaged)?;
            let (name, is_locked, size) = (decode(entry.name_raw()).into_owned(), entry.encrypted(), entry.size());
            let parts: Vec<&str> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
            if entry.is_symlink() || parts.is_empty() || parts.iter().any(|part| is_litter(part)) {
                continue;
            }
            drop(entry);
            // A folder that is empty, or will not be read, is still named in a row.
            let unread = parts.iter().zip(1..).position(|(part, depth)| is_library(part) || depth == DEEPEST);
            let unread = unread.filter(|place| place + 1 < parts.len());
            if let Some(last) = unread.or(name.ends_with(['/', '\\']).then_some(parts.len() - 1)) {
                fs::create_dir_all(below(&folder, &parts[..=last])).map_err(BadArchive::Scratch)?;
                continue;
            }
            // Any other file stands there empty, so that its owner still gets a row.
            let mut file = create(&folder, &parts).map_err(BadArchive::Scratch)?;
            if !is_worth_reading(name.as_ref(), size) {
                continue;
            }
            let entry = entries
                .by_index(index)
                .map_err(|_| if is_locked { BadArchive::Locked } else { BadArchive::Damaged })?;
            // The size that an archive states may be false.
            let most = (*room).min(MOST_FOR_A_CLASS.saturating_sub(self.unpacked));
            if entry.size() > most {
                return Err(too_large);
            }
            let is_ours =
                |error: &io::Error| matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
            let size = io::copy(&mut entry.take(most + 1), &mut file)
                .map_err(|error| if is_ours(&error) { BadArchive::Scratch(error) } else { BadArchive::Damaged })?;
            self.unpacked += size;
            if size > most {
                return Err(too_large);
            }
            *room -= size;
        }
        Ok(folder)
    }
}

/// A path below a folder, whatever its parts hold.
fn below(folder: &Path, parts: &[&str]) -> PathBuf {
    let plain = |part: &&str| {
        let part = readable(Some(part.as_ref())).replace(|it: char| it.is_control() || "/\\:*?\"<>|".contains(it), "_");
        let part = &part[part.ceil_char_boundary(part.len().saturating_sub(LONGEST_NAME))..];
        let stem = part.split('.').next().unwrap_or_default().trim_end_matches(|it: char| it.is_ascii_digit());
        let is_a_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*stem.to_lowercase());
        // Windows drops the dots and spaces at the end, which could leave `..`.
        if is_a_device || part.trim_end_matches(['.', ' ']).is_empty() { format!("_{part}") } else { part.into() }
    };
    std::iter::once(folder.into()).chain(parts.iter().map(|part| PathBuf::from(plain(part)))).collect()
}

/// A new file below a folder. A namesake gets a number.
fn create(folder: &Path, parts: &[&str]) -> io::Result<File> {
    let path = below(folder, parts);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    let name = readable(path.file_name());
    let mut paths =
        std::iter::once(path.clone()).chain((2..).map(|number| path.with_file_name(format!("{number}-{name}"))));
    let free = paths.find(|path| !path.exists()).expect("the numbers never end");
    File::create_new(free)
}
