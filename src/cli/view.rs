//! `marbles view`

use std::io::Write;
use std::path::PathBuf;

use super::target::{Inputs, Target};
use super::{Abort, Exit, input, output, progress};
use crate::messages::{Locale, io_cause, safe, say};
use crate::solve::{Outcome, Solver};
use crate::view::{notice, page};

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

pub fn run(locale: Locale, arguments: &Arguments) -> Result<Exit, Abort> {
    let inputs = Inputs::of([&arguments.file]);
    let target = arguments.output.as_deref().map(|path| Target::check(path, arguments.force, &inputs)).transpose()?;
    let (name, board) = (input::name(locale, &arguments.file), input::only_board(&arguments.file)?);
    let outcome = progress::during(|| Some(say!(locale, "progress-view")), || Solver::new().solve(&board));
    if outcome == Outcome::OutOfBudget {
        return Err(Abort::OutOfBudget(say!(locale, "view-out-of-memory", name)));
    }
    let html = page::html(locale, &input::file_name(locale, &arguments.file), Some((&board, &outcome)), None, &[]);
    let path = match target {
        Some(target) if target.is_standard_output() => return target.write(&html).map(|()| Exit::Done),
        Some(target) => target.write(&html).map(|()| target.path)?,
        None => open_in_browser(locale, &html)?,
    };
    output::conclude(&format!("{}\n", safe(path.display())), Exit::Done)
}

fn open_in_browser(locale: Locale, html: &str) -> Result<PathBuf, Abort> {
    let write = || {
        let mut file = tempfile::Builder::new().prefix("marbles-").suffix(".html").tempfile()?;
        file.write_all(html.as_bytes())?;
        Ok(file.keep()?.1)
    };
    let path = write().map_err(|error| Abort::at_path(&std::env::temp_dir(), error))?;
    if let Err(error) = open::that_detached(&path) {
        progress::tell(&notice::warning(locale, &say!(locale, "view-no-browser", cause = io_cause(locale, &error))));
    }
    Ok(path)
}
