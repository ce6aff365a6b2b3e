//! Tells the files that an earlier export left in a folder from those that lie among them.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::input;
use crate::package::{self, Format, Package};
use crate::problem::Problem;

/// No file of ours is larger.
const LARGEST_FILE: usize = 64 << 10;

#[derive(Default)]
pub struct Survey {
    /// They hold just what we would write, so a file that somebody has edited is not among them.
    pub ours: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
}

impl Survey {
    pub fn of(dir: &Path) -> Self {
        if !dir.is_dir() {
            return Self::default();
        }
        let known = Known::in_folder(dir);
        let folders: BTreeSet<&Path> = known.files.iter().filter_map(|(path, _)| path.parent()).collect();
        let entries = folders.into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let paths: BTreeSet<PathBuf> = entries.map(|entry| entry.path()).collect();
        let (ours, others) = paths.into_iter().partition(|path| known.is_ours(path));
        Self { ours, others }
    }
}

/// Every file that an export of any problem, in any format, would write.
struct Known {
    files: HashSet<(PathBuf, String)>,
}

impl Known {
    fn in_folder(dir: &Path) -> Self {
        let mut files = HashSet::new();
        for problem in Problem::ALL {
            for &format in Format::VARIANTS {
                let package = Package::new(problem, format, Vec::new());
                files.extend(package.files.into_iter().map(|(name, text)| (dir.join(name), text)));
            }
        }
        Self { files }
    }

    fn is_ours(&self, path: &Path) -> bool {
        // Half of a test is no use to whoever edited the other half, so both stay.
        let Some([input, answer]) = test_with(path) else { return self.holds(path) };
        if self.holds(&input) && self.holds(&answer) {
            return true;
        }
        let texts = text_of(&input).zip(text_of(&answer));
        texts.is_some_and(|(input, answer)| package::is_labelled_test(path, &input, &answer))
    }

    fn holds(&self, path: &Path) -> bool {
        text_of(path).is_some_and(|text| self.files.contains(&(path.to_owned(), text)))
    }
}

/// The input and the answer of the test of which this file is one half.
fn test_with(path: &Path) -> Option<[PathBuf; 2]> {
    let input = Some(path.with_extension("in")).filter(|input| input.exists())?;
    let answer = ["out", "ans"].map(|extension| path.with_extension(extension)).into_iter().find(|it| it.exists())?;
    (path == input || path == answer).then_some([input, answer])
}

fn text_of(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(std::fs::Metadata::is_file)?;
    String::from_utf8(input::bytes(path, LARGEST_FILE).ok()?).ok()
}
