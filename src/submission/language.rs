//! The languages: what each is called, how its text is known, and its limits.

use std::fmt;
use std::time::Duration;

use super::files::Access::{Either, Read, Write};
use super::files::Opener;
use super::files::PathArgument::{All, First, FirstIfLiteral, Resource, Second};
use crate::dialect::lex::Comments;
use crate::dialect::{self, Dialect};
use crate::judge::Limits;

/// Where a text could be in several, the earlier is taken.
pub const ALL: [&Language; 7] = [&JAVA, &RUST, &GO, &CPP, &C, &JAVASCRIPT, &PYTHON];

pub const NATIVE_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory: 512 << 20 };

pub struct Language {
    pub name: &'static str,
    /// Its extensions, the usual one first, and what `--language` and Markdown call it.
    pub names: &'static [&'static str],
    pub limits: Limits,
    /// A whole program has at least one word from each of these lists.
    signs: &'static [&'static [&'static str]],
    /// A program can be given in pieces that run one after another.
    pub is_script: bool,
    pub comments: Comments,
    /// There is none for a language that cannot be followed.
    pub dialect: Option<&'static dyn Dialect>,
    pub openers: &'static [Opener],
    /// There is one for each language that is followed.
    pub teaching: Option<Teaching>,
}

/// The programs in `examples` that a learner is shown.
#[derive(Clone, Copy)]
pub struct Teaching {
    /// For the exercise.
    pub starter: &'static str,
    /// A solution by backtracking, and the same by breadth-first search.
    pub on_cells: [&'static str; 2],
    /// The same for one that moves the letters on copies of the grid.
    pub on_a_grid: [&'static str; 2],
}

macro_rules! teaching {
    ($own:literal, $searches:literal) => {
        Some(Teaching {
            starter: include_str!(concat!("../../examples/tilt/starter.", $own)),
            on_cells: teaching!(@ "search", $searches),
            on_a_grid: teaching!(@ "grid", $searches),
        })
    };
    (@ $folder:literal, $extension:literal) => {
        [
            include_str!(concat!("../../examples/", $folder, "/backtracking.", $extension)),
            include_str!(concat!("../../examples/", $folder, "/breadth_first.", $extension)),
        ]
    };
}

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.into_iter().find(|language| language.names.contains(&&*name.to_lowercase()))
    }

    /// The language of which a text is a whole program, or else the only one of which it shows a sign.
    pub fn of_text(text: &str) -> Option<&'static Self> {
        let mut hinted = ALL.into_iter().filter(|it| it.signs.concat().iter().any(|sign| text.contains(sign)));
        let only_hinted = hinted.next().filter(|_| hinted.next().is_none());
        ALL.into_iter().find(|language| language.is_whole_program(text)).or(only_hinted)
    }

    pub fn has_sanitizers(&self) -> bool {
        *self == C || *self == CPP
    }

    pub fn is_whole_program(&self, text: &str) -> bool {
        self.signs.iter().all(|choices| choices.iter().any(|sign| text.contains(sign)))
    }

    /// A script's last list of signs is its ways to print.
    #[cfg(feature = "cli")]
    pub fn is_script_that_prints(&self, text: &str) -> bool {
        self.is_script && self.signs.last().is_some_and(|ways| ways.iter().any(|way| text.contains(way)))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

pub fn looks_like_cpp(text: &str) -> bool {
    SIGNS_OF_CPP.iter().any(|sign| text.contains(sign))
}

const SIGNS_OF_CPP: &[&str] = &["namespace std", "std::", "<iostream>", "<cstdio>", "bits/"];

const C_OPENERS: &[Opener] = &[
    Opener::new("freopen", Either, First),
    Opener::new("fopen", Either, First),
    Opener::new("freopen_s", Either, Second),
    Opener::new("fopen_s", Either, Second),
    Opener::new("ifstream", Read, First),
    Opener::new("ofstream", Write, First),
    Opener::new("fstream", Either, First),
    Opener::new(". open", Either, First),
];

pub static JAVA: Language = Language {
    name: "Java",
    names: &["java"],
    limits: Limits { time: Duration::from_secs(5), memory: 1024 << 20 },
    signs: &[&["void main"], &["String"], &["class "]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: Some(&dialect::Java),
    teaching: teaching!("java", "java"),
    openers: &[
        Opener::new("new FileInputStream", Read, First),
        Opener::new("new FileReader", Read, First),
        Opener::new("new FileOutputStream", Write, First),
        Opener::new("new FileWriter", Write, First),
        Opener::new("new PrintStream", Write, FirstIfLiteral),
        Opener::new("new PrintWriter", Write, FirstIfLiteral),
        Opener::new("getResourceAsStream", Read, Resource),
        Opener::new("getResource", Read, Resource),
        Opener::new("getSystemResourceAsStream", Read, First),
        Opener::new("new File", Either, All),
        Opener::new("Paths . get", Either, All),
        Opener::new("Path . of", Either, All),
    ],
};

pub static RUST: Language = Language {
    name: "Rust",
    names: &["rs", "rust"],
    limits: NATIVE_LIMITS,
    signs: &[&["fn main("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: None,
    teaching: None,
    openers: &[
        Opener::new("File : : open", Read, First),
        Opener::new("fs : : read_to_string", Read, First),
        Opener::new("fs : : read", Read, First),
        Opener::new("File : : create", Write, First),
        Opener::new("fs : : write", Write, First),
    ],
};

pub static GO: Language = Language {
    name: "Go",
    names: &["go", "golang"],
    limits: NATIVE_LIMITS,
    signs: &[&["func main("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: None,
    teaching: None,
    openers: &[
        Opener::new("os . Open", Read, First),
        Opener::new("ReadFile", Read, First),
        Opener::new("os . Create", Write, First),
        Opener::new("WriteFile", Write, First),
    ],
};

pub static CPP: Language = Language {
    name: "C++",
    names: &["cpp", "cc", "cxx", "c++"],
    limits: NATIVE_LIMITS,
    signs: &[&["#include"], &["main(", "main ("], SIGNS_OF_CPP],
    is_script: false,
    comments: Comments::Slashes,
    dialect: Some(&dialect::Cpp),
    teaching: teaching!("cpp", "cpp"),
    openers: C_OPENERS,
};

pub static C: Language = Language {
    name: "C",
    names: &["c"],
    limits: NATIVE_LIMITS,
    signs: &[&["#include"], &["main(", "main ("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: Some(&dialect::Cpp),
    teaching: teaching!("c", "cpp"),
    openers: C_OPENERS,
};

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    names: &["js", "javascript", "cjs", "mjs", "node"],
    limits: Limits { time: Duration::from_secs(8), memory: 1024 << 20 },
    signs: &[&["readFileSync", "createInterface", "process.stdin"], &["console.log", "process.stdout"]],
    is_script: true,
    comments: Comments::Slashes,
    dialect: Some(&dialect::JavaScript),
    teaching: teaching!("js", "js"),
    openers: &[
        Opener::new("readFileSync", Read, First),
        Opener::new("readFile", Read, First),
        Opener::new("createReadStream", Read, First),
        Opener::new("writeFileSync", Write, First),
    ],
};

pub static PYTHON: Language = Language {
    name: "Python",
    names: &["py", "python", "python3", "py3", "pypy", "pypy3", "ipython3"],
    limits: Limits { time: Duration::from_secs(8), memory: 1024 << 20 },
    signs: &[&["input(", "stdin", "open("], &["print(", "stdout"]],
    is_script: true,
    comments: Comments::Hash,
    dialect: Some(&dialect::Python),
    teaching: teaching!("py", "py"),
    openers: &[Opener::new("open", Either, First), Opener::new("Path", Read, All)],
};
