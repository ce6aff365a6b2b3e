//! A program that is ready to run.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use super::toolchains::Recipe;
use crate::judge::{Note, Obstacle};

#[derive(Clone, Default)]
pub struct Program {
    pub executable: PathBuf,
    pub arguments: Vec<OsString>,
    /// The arguments that start it as a helper which runs one board after another: see `station`.
    pub warm_arguments: Option<Vec<OsString>>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Entries of the user's folder that each run's folder links to.
    pub links: Vec<PathBuf>,
    pub copy: Option<ScratchCopy>,
    /// Whoever gives a command of their own may mean its settings.
    pub keeps_settings: bool,
    pub recipe: Recipe,
    pub notes: Vec<Note>,
    /// What had to be put up with to build it, each with its line.
    pub obstacles: Vec<(Obstacle, usize)>,
}

/// The file that stands in for the user's.
#[derive(Clone)]
pub struct ScratchCopy {
    pub folder: PathBuf,
    pub name: String,
    pub users_name: String,
}

impl ScratchCopy {
    /// A compiler's or a runtime's text, naming the user's file.
    pub fn as_users(&self, text: &str) -> String {
        text.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.display()), "").replace(&self.name, &self.users_name)
    }
}

pub fn words(words: impl IntoIterator<Item: Into<OsString>>) -> Vec<OsString> {
    words.into_iter().map(Into::into).collect()
}

/// Whether a variable can change what a program prints or how it ends, and is not needed to find its runtime.
fn steers_a_runtime(name: &str) -> bool {
    const FAMILIES: [&str; 18] = [
        "NODE_",
        "PYTHON",
        "PYPY",
        "JAVA_TOOL_",
        "JAVA_OPTIONS",
        "_JAVA_",
        "JDK_JAVA_",
        "GODEBUG",
        "GOGC",
        "GOMEMLIMIT",
        "GOTRACEBACK",
        "RUST_",
        "MALLOC_",
        "GLIBC_TUNABLES",
        "UBSAN_",
        "LC_",
        "LANG",
        "MARBLES_",
    ];
    const PLACES: [&str; 4] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH"];
    FAMILIES.iter().any(|family| name.starts_with(family)) && !PLACES.contains(&name)
}

impl Program {
    pub fn new(executable: impl Into<PathBuf>, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self { executable: executable.into(), arguments: words(arguments), ..Self::default() }
    }

    pub fn command(&self, arguments: &[OsString], folder: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        for (name, _) in std::env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            if upper.contains("COLOR") || !self.keeps_settings && steers_a_runtime(&upper) {
                command.env_remove(name);
            }
        }
        command.args(arguments).current_dir(folder).envs(self.environment.iter().cloned());
        command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTHONUTF8", "1").env("ONLINE_JUDGE", "1").env("BOJ", "1");
        command
    }
}
