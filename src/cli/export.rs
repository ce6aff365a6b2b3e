//! `marbles export`

use std::path::PathBuf;

use super::output::Target;
use super::progress;
use super::{Abort, Exit, input};
use crate::judge::suite::{self, Label, Test};
use crate::messages::{Locale, safe, say};
use crate::problem::Problem;

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    dir: PathBuf,
    #[arg(long, value_name = "P", default_value = "13460")]
    problem: Problem,
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(locale: Locale, arguments: Arguments) -> Result<Exit, Abort> {
    let Arguments { dir, problem, board, force } = arguments;
    let own =
        input::official_boards(locale, board, problem)?.into_iter().map(|board| Test { label: Label::Own, board });
    let tests: Vec<Test> = suite::fixed(problem).into_iter().chain(own).collect();

    let (digits, mut solver) = (tests.len().to_string().len(), problem.solver());
    let mut files = Vec::new();
    for (number, Test { label, board }) in (1..).zip(&tests) {
        let path = |extension| dir.join(format!("{number:0digits$}-{label}.{extension}"));
        files.extend([(path("in"), board.to_string()), (path("out"), problem.answer(&solver.solve(board)))]);
    }

    let not_a_folder = |error| if dir.is_file() { std::io::ErrorKind::NotADirectory.into() } else { error };
    std::fs::create_dir_all(&dir).map_err(|error| Abort::at_path(&dir, not_a_folder(error)))?;
    let targets = files.iter().map(|file| Target::check(&file.0, force)).collect::<Result<Vec<_>, _>>()?;
    targets.iter().zip(&files).try_for_each(|(target, file)| target.write(&file.1))?;
    progress::tell(&say!(
        locale,
        "exported",
        count = tests.len(),
        problem = problem.number(),
        folder = safe(dir.display())
    ));
    Ok(Exit::Done)
}
