//! `marbles view`

use std::io::Write;
use std::path::PathBuf;

use super::output::{self, Target};
use super::{Exit, Failure, input};
use crate::messages::{io_cause, safe, say};
use crate::solve::{Outcome, Solver};
use crate::view::{notice, page, progress};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    #[arg(default_value = "-")]
    file: PathBuf,
    #[arg(short, long, value_name = "PAGE")]
    output: Option<PathBuf>,
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    output::check_distinct([&arguments.file].into_iter().chain(&arguments.output))?;
    let target = arguments.output.as_deref().map(|path| Target::check(path, arguments.force)).transpose()?;
    let (name, board) = (input::name(&arguments.file), input::only_board(&arguments.file)?);
    let outcome = progress::during(|| Some(say!("progress-view")), || Solver::new().solve(&board));
    if outcome == Outcome::OutOfBudget {
        return Err(Failure::OutOfBudget(say!("view-out-of-memory", name)));
    }
    let html = page::html(&name, &board, &outcome, None);
    let path = match target {
        Some(target) => target.write(&html).map(|()| target.path.to_owned())?,
        None => open_in_browser(&html)?,
    };
    output::conclude(&format!("{}\n", safe(path.display())), Exit::Done)
}

fn open_in_browser(html: &str) -> Result<PathBuf, Failure> {
    let write = || {
        let mut file = tempfile::Builder::new().prefix("marbles-").suffix(".html").tempfile()?;
        file.write_all(html.as_bytes())?;
        Ok(file.keep()?.1)
    };
    let path = write().map_err(|error| Failure::at_path(&std::env::temp_dir(), &error))?;
    if let Err(error) = open::that_detached(&path) {
        progress::tell(&notice::warning(&say!("view-no-browser", cause = io_cause(&error))));
    }
    Ok(path)
}
