//! A program that is ready to run, and one run of it on a board.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::{self, Ending, Finished};
use super::{JudgeError, Limits, Note};
use crate::board::Board;

const INPUT_FILE: &str = "input.txt";
const OUTPUT_FILE: &str = "output.txt";
/// What runtimes say when they, and not the judge, are first to notice.
const OUT_OF_MEMORY: [&str; 4] = ["OutOfMemoryError", "MemoryError", "heap out of memory", "std::bad_alloc"];

#[derive(Clone, Default)]
pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Entries of the user's folder that each scratch folder links to.
    pub links: Vec<PathBuf>,
    pub notes: Vec<Note>,
}

impl Program {
    pub fn new(executable: impl Into<PathBuf>, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { executable: executable.into(), arguments, ..Self::default() }
    }

    pub fn with_note(mut self, note: Note) -> Self {
        self.notes.push(note);
        self
    }

    /// A user's command, made to work from another folder.
    pub fn from_command(name: &Path, arguments: &[OsString]) -> Result<Self, JudgeError> {
        let here = std::env::current_dir()?;
        let executable = which::which(name).map_err(|_| JudgeError::NoCommand(name.into()))?;
        let mut program = Self::new(here.join(executable), arguments.iter().map(|it| anchored(it, &here)));

        // A shell line names its files amid other words.
        let is_mentioned = |name: &str| {
            let is_separator = |it: char| it.is_whitespace() || "/\\'\"<>|&;=:".contains(it);
            let mut texts =
                program.arguments.iter().filter_map(|it| it.to_str()).filter(|it| !Path::new(it).is_absolute());
            texts.any(|text| {
                text.split(is_separator).any(|word| word == name) || name.contains(' ') && text.contains(name)
            })
        };
        let entries = fs::read_dir(&here).into_iter().flatten().flatten();
        let is_linked = |name: &str| ![INPUT_FILE, OUTPUT_FILE].contains(&name) && is_mentioned(name);
        program.links =
            entries.filter(|it| it.file_name().to_str().is_some_and(is_linked)).map(|it| it.path()).collect();

        // Java and Python look for code in the current folder.
        for variable in ["CLASSPATH", "PYTHONPATH"] {
            let value = std::env::var_os(variable).map_or_else(|| here.clone().into(), |it| anchored(&it, &here));
            program.environment.push((variable, value));
        }
        Ok(program)
    }

    pub fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).current_dir(folder).envs(self.environment.iter().cloned());
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONUTF8", "1").env("ONLINE_JUDGE", "1");
        command
    }

    /// Runs it in a new folder under `scratch`. With `offers_files`, it may read `input.txt` and
    /// write `output.txt` in place of the standard streams.
    pub fn run(
        &self,
        board: &Board,
        (scratch, offers_files): (&Path, bool),
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> io::Result<Option<Finished>> {
        let (folder, input) = (tempfile::tempdir_in(scratch)?, board.to_string());
        if offers_files {
            fs::write(folder.path().join(INPUT_FILE), &input)?;
        }
        for entry in &self.links {
            process::link(entry.as_path(), folder.path().join(entry.file_name().unwrap_or_default()))?;
        }
        let Some(mut finished) = process::run(self.command(folder.path()), &input, limits, is_cancelled)? else {
            return Ok(None);
        };
        let output_file = folder.path().join(OUTPUT_FILE);
        if offers_files && finished.output.is_empty() && output_file.is_file() {
            finished.output = process::text_of(File::open(output_file)?)?;
        }
        let has_crashed = matches!(finished.ending, Ending::Exited(status) if !status.success());
        if has_crashed && OUT_OF_MEMORY.iter().any(|sign| finished.errors.contains(sign)) {
            finished.ending = Ending::OutOfMemory;
        }
        Ok(Some(finished))
    }
}

/// Makes absolute the relative paths in `PATH`, `PATH:PATH` or `--flag=PATH`. A bare word is left
/// alone, since it may be a class or a subcommand that shares its name with a file.
fn anchored(argument: &OsString, here: &Path) -> OsString {
    let is_path = |path: &Path| path.to_string_lossy().contains(['.', '/', '\\']) && here.join(path).exists();
    if is_path(argument.as_ref()) {
        return here.join(argument).into();
    }
    let Some(text) = argument.to_str() else { return argument.clone() };
    let (flag, list) = text.split_at(text.find('=').filter(|_| text.starts_with('-')).map_or(0, |at| at + 1));
    let paths = || std::env::split_paths(list);
    let anchored = std::env::join_paths(paths().map(|path| if is_path(&path) { here.join(path) } else { path }));
    match anchored {
        Ok(list) if paths().any(|path| is_path(&path)) => [flag.as_ref(), list.as_os_str()].join("".as_ref()),
        _ => argument.clone(),
    }
}
