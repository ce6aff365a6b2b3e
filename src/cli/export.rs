//! `marbles export`

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::exported::Survey;
use super::target::{Folder, Inputs};
use super::{Abort, Exit, input, progress};
use crate::messages::{Locale, safe, say};
use crate::package::{Format, Package};
use crate::problem::Problem;
use crate::view::notice;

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

    let Survey { ours, others } = Survey::of(&dir);
    Folder { path: &dir, force, inputs: &inputs, earlier: ours }.write(&files)?;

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
