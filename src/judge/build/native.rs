//! C, C++, Rust and Go: one compiler run makes one executable.

use super::{BuildError, Builder, first_to_build, tool};
use crate::judge::{Language, Note, Program};

const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };
const C_FLAGS: [&str; 5] = ["-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-fdiagnostics-color=never"];
/// Newer standards take names, such as `visit`, that older solutions use for their own.
const CPP_STANDARDS: [&str; 4] = ["17", "14", "20", "11"];
/// Stands in for `bits/stdc++.h` where the compiler has none.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstdio cstdlib \
    cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set \
    sstream stack string tuple unordered_map unordered_set utility vector";

impl Builder<'_> {
    pub(super) fn c(&self, text: &str) -> Result<Program, BuildError> {
        let looks_like_cpp =
            ["namespace std", "std::", "<iostream>", "<cstdio>", "bits/"].iter().any(|it| text.contains(it));
        first_to_build([looks_like_cpp, !looks_like_cpp], |as_cpp| {
            if as_cpp {
                return self.cpp(text).map(|program| program.with_note(Note::BuiltAsCpp));
            }
            self.write("main.c", text)?;
            self.native(Language::C, &[&C_FLAGS[..], &["-std=gnu11", "main.c", "-lm"]].concat())
        })
    }

    pub(super) fn cpp(&self, text: &str) -> Result<Program, BuildError> {
        self.write("main.cpp", text)?;
        std::fs::create_dir_all(self.folder.join("spare/bits"))?;
        let includes: Vec<_> = USUAL_HEADERS.split_whitespace().map(|name| format!("#include <{name}>\n")).collect();
        self.write("spare/bits/stdc++.h", &includes.concat())?;
        first_to_build(CPP_STANDARDS, |standard| {
            let flags = [&format!("-std=gnu++{standard}"), "-idirafter", "spare", "main.cpp"];
            let program = self.native(Language::Cpp, &[&C_FLAGS[..], &flags].concat())?;
            Ok(if standard == CPP_STANDARDS[0] { program } else { program.with_note(Note::CppStandard(standard)) })
        })
    }

    pub(super) fn rust(&self, text: &str) -> Result<Program, BuildError> {
        self.write("main.rs", text)?;
        first_to_build(["2021", "2024", "2015"], |edition| {
            self.native(Language::Rust, &["-O", "-Awarnings", "--edition", edition, "main.rs"])
        })
    }

    pub(super) fn go(&self, text: &str) -> Result<Program, BuildError> {
        self.write("main.go", text)?;
        self.compile(&Program::new(tool(Language::Go)?, ["build", "-o", EXECUTABLE, "main.go"]))?;
        Ok(self.executable())
    }

    fn native(&self, language: Language, flags: &[&str]) -> Result<Program, BuildError> {
        self.compile(&Program::new(tool(language)?, [flags, &["-o", EXECUTABLE]].concat()))?;
        Ok(self.executable())
    }

    fn executable(&self) -> Program {
        Program { executable: self.folder.join(EXECUTABLE), ..Program::default() }
    }
}
