//! Measures how well the judge explains wrong programs whose faults are labelled. `docs/findings.md` defines the figures.

mod answers;
mod reports;
#[path = "../../tests/support/mod.rs"]
mod support;
mod table;

use std::path::{Path, PathBuf};

use clap::Parser;

use reports::Reports;
use support::labels::Labelled;
use table::Row;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench explaining --")]
struct Arguments {
    /// Folders of programs, each with a cases.jsonl
    #[arg(default_values = ["tests/learners/wrong", "tests/learners/harder", "tests/learners/drafts"])]
    folders: Vec<PathBuf>,
    /// Take only the programs of these names
    #[arg(long, value_name = "FILE")]
    only: Vec<String>,
    /// Judge with another build
    #[arg(long, value_name = "PROGRAM", default_value = env!("CARGO_BIN_EXE_marbles"))]
    marbles: PathBuf,
    /// Save the reports in this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// Show what changed since the reports that were saved in this folder
    #[arg(long, value_name = "FOLDER")]
    since: Option<PathBuf>,
    /// Score the reports that were saved in this folder, and judge nothing
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["marbles", "save"])]
    saved: Option<PathBuf>,
    /// Measure --fix-from instead, on the answers that lie beside the programs
    #[arg(long, conflicts_with_all = ["save", "since", "saved"])]
    answers: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

/// Two folders may hold programs of one name.
fn place_in(store: &Path, folder: &Path, program: &Labelled) -> PathBuf {
    store.join(folder.canonicalize().unwrap().file_name().unwrap()).join(format!("{}.json", program.file))
}

impl Arguments {
    fn programs_in(&self, folder: &Path) -> Vec<Labelled> {
        let mut programs = Labelled::all_in(folder);
        programs.retain(|program| self.only.is_empty() || self.only.contains(&program.file));
        programs
    }
}

fn main() {
    let arguments = Arguments::parse();
    if arguments.answers { measure_answers(&arguments) } else { measure_reports(&arguments) }
}

fn measure_answers(arguments: &Arguments) {
    println!("{}", answers::HEADING);
    let mut rows = Vec::new();
    for folder in &arguments.folders {
        for labels in arguments.programs_in(folder) {
            let program = folder.join(&labels.file);
            for answer in answers::beside(&program) {
                rows.push(answers::Row::of(&arguments.marbles, &program, &labels, &answer));
                println!("{}", answers::line(&answer.file_name().unwrap().to_string_lossy(), &rows[rows.len() - 1..]));
            }
        }
    }
    println!("{}", answers::line("All", &rows));
}

fn measure_reports(arguments: &Arguments) {
    let mut totals = Vec::new();
    let mut all = Vec::new();
    let mut changes = Vec::new();
    println!("{}", Row::HEADING);
    for folder in &arguments.folders {
        let first = all.len();
        for program in &arguments.programs_in(folder) {
            let place = |store: &Option<PathBuf>| store.as_ref().map(|store| place_in(store, folder, program));
            let (save, since) = (place(&arguments.save), place(&arguments.since));
            if let Some(path) = &save {
                assert!(!path.exists(), "{} exists; save to another folder", path.display());
            }
            let reports = match place(&arguments.saved) {
                Some(path) => Reports::load(&path),
                None => Reports::make(&arguments.marbles, &folder.join(&program.file), program.problem),
            };
            if let Some(path) = save {
                reports.save(&path);
            }
            let row = Row::of(program, &reports);
            println!("{}", table::line(&program.file, &[row]));
            if let Some(earlier) = since.filter(|path| path.exists()).map(|path| Reports::load(&path)) {
                let fields = reports.changes_since(&earlier);
                if !fields.is_empty() {
                    let [before, now] = [("before", Row::of(program, &earlier)), ("now", row)]
                        .map(|(name, row)| table::line(name, &[row]));
                    changes.push(format!("\n{}\n{before}\n{now}\n{}", program.file, fields.join("\n")));
                }
            }
            all.push(row);
        }
        totals.push(table::line(&folder.display().to_string(), &all[first..]));
    }
    println!("\n{}\n{}\n{}", Row::HEADING, totals.join("\n"), table::line("All", &all));
    if arguments.since.is_some() {
        println!("\n{} of {} programs' reports changed.{}", changes.len(), all.len(), changes.join("\n"));
    }
}
