//! Builds a source file as it is, from a copy in a scratch folder.

mod java;
mod native;
mod script;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::process::{self, Ending};
use super::{JudgeError, Language, Limits, Program};
use crate::read::decode::decode_file;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_mins(2), memory: 4 << 30 };

pub enum BuildError {
    /// With what the compiler said.
    Rejected(String),
    Interrupted,
    Failed(JudgeError),
}

impl<E: Into<JudgeError>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub struct Builder<'a> {
    pub folder: &'a Path,
    pub limits: Limits,
    pub interrupted: &'a AtomicBool,
}

impl Builder<'_> {
    /// The ways to run the source, best first. A later one is for a program that crashes under an earlier.
    pub fn build(&self, language: Language, source: &[u8]) -> Result<Vec<Program>, BuildError> {
        let text = &*decode_file(source);
        let program = match language {
            Language::C => self.c(text),
            Language::Cpp => self.cpp(text),
            Language::Rust => self.rust(text),
            Language::Go => self.go(text),
            Language::Java => self.java(text),
            Language::JavaScript => self.javascript(text),
            Language::Python => return self.python(text),
        };
        Ok(vec![program?])
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, BuildError> {
        let path = self.folder.join(name);
        std::fs::write(&path, text)?;
        Ok(path)
    }

    fn compile(&self, compiler: &Program) -> Result<(), BuildError> {
        let mut command = compiler.command(self.folder);
        // A compiler that is killed leaves its temporary files.
        command.env("TMPDIR", self.folder);
        let finished = process::run(command, "", COMPILER_LIMITS, &|| self.interrupted.load(Relaxed))?;
        match finished.ok_or(BuildError::Interrupted)? {
            finished if matches!(finished.ending, Ending::Exited(status) if status.success()) => Ok(()),
            finished => Err(BuildError::Rejected(finished.errors + &finished.output)),
        }
    }
}

fn tool(language: Language) -> Result<PathBuf, JudgeError> {
    installed(language).next().ok_or(JudgeError::NoToolchain(language.tools()))
}

fn installed(language: Language) -> impl Iterator<Item = PathBuf> {
    language.tools().iter().filter_map(|name| std::path::absolute(which::which(name).ok()?).ok())
}

/// The first choice that builds. If none does, the complaint about the first.
fn first_to_build<T>(
    choices: impl IntoIterator<Item = T>,
    build: impl Fn(T) -> Result<Program, BuildError>,
) -> Result<Program, BuildError> {
    let mut complaint = None;
    for choice in choices {
        match build(choice) {
            Err(BuildError::Rejected(text)) => complaint = complaint.or(Some(text)),
            Err(BuildError::Failed(JudgeError::NoToolchain(_))) if complaint.is_some() => {}
            result => return result,
        }
    }
    Err(BuildError::Rejected(complaint.unwrap_or_default()))
}
