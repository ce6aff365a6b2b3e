//! `marbles export`

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::target::{Folder, Inputs};
use super::{Abort, Exit, input, progress};
use crate::messages::{Locale, safe, say};
use crate::package::{self, Format, Package};
use crate::problem::Problem;
use crate::view::notice;

/// No file of ours is larger.
const LARGEST_FILE: usize = 64 << 10;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    dir: PathBuf,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
    #[arg(long, value_name = "pairs|numbered|kattis", default_value = "pairs")]
    format: Format,
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(locale: Locale, arguments: Arguments) -> Result<Exit, Abort> {
    let Arguments { dir, problem, format, board, force } = arguments;
    let inputs = Inputs::of(&board);
    let Package { tests, files } = Package::new(problem, format, input::official_boards(locale, board, problem)?);

    let (earlier, others) = survey(&dir);
    Folder { path: &dir, force, inputs: &inputs, earlier }.write(&files)?;

    let (folder, written) = (safe(dir.display()), files.iter().map(|(name, _)| dir.join(name)).collect::<HashSet<_>>());
    progress::tell(&say!(locale, "exported", count = tests, problem = problem.number(), folder = &folder));
    let left: Vec<&PathBuf> = others.iter().filter(|path| is_test_input(path) && !written.contains(*path)).collect();
    if let Some(first) = left.first() {
        let text = say!(locale, "export-other-tests", count = left.len(), first = safe(first.display()));
        progress::tell(&notice::warning(locale, &text));
    }
    let is_short_name = |name: &str| name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
    if format == Format::Kattis && dir.file_name().is_some_and(|name| !is_short_name(&name.to_string_lossy())) {
        progress::tell(&notice::warning(locale, &say!(locale, "export-short-name", folder)));
    }
    Ok(Exit::Done)
}

fn is_test_input(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
}

/// The files that an earlier export left in a folder, and the others that lie among them. Ours are known
/// by holding just what we would write, so one that somebody has edited is theirs.
fn survey(dir: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    if !dir.is_dir() {
        return Default::default();
    }
    let packages =
        Problem::ALL.into_iter().flat_map(|problem| Format::VARIANTS.iter().map(move |&format| (problem, format)));
    let known: HashSet<(PathBuf, String)> = packages
        .flat_map(|(problem, format)| Package::new(problem, format, Vec::new()).files)
        .map(|(name, text)| (dir.join(name), text))
        .collect();
    let text_of = |path: &Path| {
        let is_plain_file = path.symlink_metadata().is_ok_and(|it| it.is_file());
        is_plain_file.then(|| String::from_utf8(input::bytes(path, LARGEST_FILE).ok()?).ok()).flatten()
    };
    let is_known = |path: &Path| text_of(path).is_some_and(|text| known.contains(&(path.to_owned(), text)));
    let is_ours = |path: &PathBuf| {
        let answer = ["out", "ans"].map(|extension| path.with_extension(extension)).into_iter().find(|it| it.exists());
        let input = path.with_extension("in");
        // Half of a test is no use to whoever edited the other half.
        match answer.filter(|answer| input.exists() && [answer, &input].contains(&path)) {
            Some(answer) => {
                let texts = text_of(&input).zip(text_of(&answer));
                is_known(&input) && is_known(&answer)
                    || texts.is_some_and(|(input, answer)| package::is_labelled_test(path, &input, &answer))
            }
            None => is_known(path),
        }
    };
    let folders: BTreeSet<&Path> = known.iter().filter_map(|(path, _)| path.parent()).collect();
    let entries = folders.into_iter().flat_map(|folder| folder.read_dir().into_iter().flatten().flatten());
    entries.map(|entry| entry.path()).collect::<BTreeSet<_>>().into_iter().partition(is_ours)
}
