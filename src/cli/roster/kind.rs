//! What one file holds.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::read::decode::decode_file;
use crate::submission::{Language, MAX_SOURCE, Submission, Unusable};

const POSTS: [&str; 5] = ["md", "markdown", "txt", "html", "htm"];
const DOCUMENTS: [&str; 9] = ["hwp", "hwpx", "pdf", "doc", "docx", "odt", "rtf", "pages", "pptx"];
const OTHER_ARCHIVES: [&str; 9] = ["7z", "rar", "egg", "alz", "tar", "gz", "tgz", "xz", "bz2"];
const OTHER_LANGUAGES: [&str; 12] = ["kt", "kts", "cs", "swift", "ts", "rb", "scala", "dart", "php", "lua", "hs", "r"];
/// Of a file whose name does not say that it is code. A larger one is data.
const MOST_UNNAMED_BYTES: u64 = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole program: one that reads its input and prints.
    Program,
    /// A text or a page with a whole program in it.
    Post,
    /// A script that prints, but reads nothing. It runs by itself, so it may be all of a student's work.
    Stub,
    /// Source that is no whole program. It may be a helper, or unfinished.
    Piece,
    /// It may hold a program, but we cannot read it.
    Closed,
    /// A folder of installed packages.
    Library,
    Other,
}

impl Kind {
    pub fn of(path: &Path, size: u64) -> Self {
        let extension = extension(path);
        if is_closed(&extension) {
            return Self::Closed;
        }
        if !is_worth_reading(path, size) {
            return Self::Other;
        }
        let Ok(bytes) = bytes(path) else { return Self::Piece };
        if !is_source(&extension) && decode_file(&bytes).contains('\0') {
            return Self::Other;
        }
        let is_whole = match Submission::new(Some(path), &bytes, None, None) {
            Ok(submission) if submission.is_whole() => true,
            Ok(submission) if submission.language.is_script_that_prints(&submission.text) => return Self::Stub,
            Err(Unusable::KeepLines { .. } | Unusable::ChooseFrom(_)) => true,
            Err(Unusable::TooLarge | Unusable::DamagedNotebook(_)) => return Self::Piece,
            Ok(_) | Err(Unusable::NoProgram | Unusable::UnknownLanguage) => false,
        };
        match is_whole {
            true if POSTS.contains(&&*extension) => Self::Post,
            true => Self::Program,
            false if is_source(&extension) => Self::Piece,
            false => Self::Other,
        }
    }

    pub const fn stands_alone(self) -> bool {
        matches!(self, Self::Program | Self::Post | Self::Stub)
    }

    pub const fn is_code(self) -> bool {
        self.stands_alone() || matches!(self, Self::Piece)
    }
}

/// Up to one more than a source may have.
pub fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether the content of a file of this name and size is ever looked at.
pub fn is_worth_reading(path: &Path, size: u64) -> bool {
    let extension = extension(path);
    let is_named_for_it = is_source(&extension) || POSTS.contains(&&*extension) || extension == "zip";
    is_named_for_it || !is_closed(&extension) && size <= MOST_UNNAMED_BYTES
}

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_source(extension: &str) -> bool {
    Language::named(extension).is_some() || extension == "ipynb"
}

fn is_closed(extension: &str) -> bool {
    [&DOCUMENTS[..], &OTHER_ARCHIVES, &OTHER_LANGUAGES].iter().any(|list| list.contains(&extension))
}
