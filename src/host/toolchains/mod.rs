//! How each language is built and run, one file a language.

mod builder;
mod c;
mod cpp;
mod gcc;
mod go;
mod java;
mod javascript;
mod python;
mod rust;

use std::fmt;
use std::path::Path;

use super::Program;
use crate::submission::Language;
pub use builder::{BuildError, Builder, Recipe};

const ALL: [&Toolchain; 7] =
    [&java::JAVA, &rust::RUST, &go::GO, &cpp::CPP, &c::C, &javascript::JAVASCRIPT, &python::PYTHON];

pub struct Toolchain {
    pub language: &'static Language,
    /// The programs that can build or run it, best first.
    pub tools: &'static [&'static str],
    pub install: Install,
    /// A command that starts with one of these gets the language's limits.
    pub runtimes: &'static [&'static str],
    /// The ways to run a text, best first. A later one is for a program that crashes under an earlier.
    pub build: fn(&Builder, &str) -> Result<Vec<Program>, BuildError>,
}

/// The command that installs the tools.
pub struct Install {
    pub windows: &'static str,
    pub macos: &'static str,
    pub debian: &'static str,
}

impl Install {
    pub const fn here(&self) -> &'static str {
        if cfg!(windows) {
            self.windows
        } else if cfg!(target_os = "macos") {
            self.macos
        } else {
            self.debian
        }
    }
}

impl Toolchain {
    pub fn of(language: &Language) -> &'static Self {
        ALL.into_iter().find(|toolchain| toolchain.language == language).expect("every language has a toolchain")
    }

    /// The language that a command runs, where the name of its program tells.
    pub fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(|it: char| it.is_ascii_digit());
        ALL.into_iter().find(|toolchain| toolchain.runtimes.contains(&name))
    }
}

impl fmt::Debug for Toolchain {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.language.name)
    }
}
