//! The languages that can be judged, and the allowance that slower ones get.

use std::path::Path;
use std::time::Duration;

use super::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
    Go,
}

impl Language {
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            "go" => Self::Go,
            _ => return None,
        })
    }

    /// The language that a command runs, where the name of its program tells.
    pub fn of_runtime(program: &Path) -> Option<Self> {
        match program.file_stem()?.to_str()?.trim_end_matches(|it: char| it.is_ascii_digit()) {
            "java" | "kotlin" => Some(Self::Java),
            "python" | "pypy" | "py" => Some(Self::Python),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The programs that can build or run it, best first.
    pub const fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            // On Windows `python` is often a stub that opens the store.
            Self::Python if cfg!(windows) => &["pypy3", "py", "python", "python3"],
            Self::Python => &["pypy3", "python3", "python"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
        }
    }

    pub fn limits(language: Option<Self>) -> Limits {
        let (seconds, megabytes) = match language {
            Some(Self::Java) => (5, 1024),
            Some(Self::Python | Self::JavaScript) => (8, 1024),
            _ => (2, 512),
        };
        Limits { time: Duration::from_secs(seconds), memory: megabytes << 20 }
    }
}
