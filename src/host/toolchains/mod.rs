//! The languages, one file each. A new one is such a file and its place in [`ALL`].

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
use std::time::Duration;

use super::Program;
use crate::judge::Limits;
use crate::source::files::Opener;
use crate::source::{Comments, Dialect};
pub use builder::{BuildError, Builder, Recipe};

/// Where the text could be in several, the earlier is taken.
pub const ALL: [&Toolchain; 7] =
    [&java::JAVA, &rust::RUST, &go::GO, &cpp::CPP, &c::C, &javascript::JAVASCRIPT, &python::PYTHON];

pub const NATIVE_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 512 << 20 };

pub struct Toolchain {
    pub name: &'static str,
    /// Its extensions, and what `--language` and Markdown call it.
    pub names: &'static [&'static str],
    /// The programs that can build or run it, best first.
    pub tools: &'static [&'static str],
    pub install: Install,
    /// A command that starts with one of these gets the language's limits.
    pub runtimes: &'static [&'static str],
    pub limits: Limits,
    /// A whole program has at least one word from each of these lists.
    pub signs: &'static [&'static [&'static str]],
    /// A program can be given in pieces that run one after another.
    pub is_script: bool,
    pub comments: Comments,
    /// There is none for a language that cannot be followed.
    pub dialect: Option<Dialect>,
    pub openers: &'static [Opener],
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
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.into_iter().find(|toolchain| toolchain.names.contains(&&*name.to_lowercase()))
    }

    /// The language that a command runs, where the name of its program tells.
    pub fn of_runtime(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?.trim_end_matches(|it: char| it.is_ascii_digit());
        ALL.into_iter().find(|toolchain| toolchain.runtimes.contains(&name))
    }

    pub fn is_whole_program(&self, text: &str) -> bool {
        self.signs.iter().all(|choices| choices.iter().any(|sign| text.contains(sign)))
    }
}

impl fmt::Debug for Toolchain {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}
