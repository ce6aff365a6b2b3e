//! What a compiler that takes GCC's flags is given to build a C or C++ text, and what it warns of.

use super::{Purpose, files, language, visual_studio};
use crate::dialect;
use crate::judge::{Note, Obstacle};

/// Newer standards take names, such as `visit`, that older solutions use for their own.
pub const STANDARDS: [&str; 4] = ["17", "14", "20", "11"];

/// The usual warnings, without those that right solutions are full of.
const WARNINGS: &str = "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-char-subscripts \
    -Wno-unknown-pragmas -Wno-parentheses -Wno-reorder -Wno-main -Wno-maybe-uninitialized -Wno-narrowing -Wno-comment";
/// What online judges' GCC lets pass, and clang or a newer GCC does not.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion \
    -Wno-error=incompatible-pointer-types -Wno-return-mismatch";
const LENIENT_CLANG: &str = "-Wno-unknown-warning-option -Wno-c++11-narrowing -Wno-register -Wno-error=return-type \
    -Wno-error=incompatible-function-pointer-types -Wno-reserved-user-defined-literal -Wno-main-return-type";
/// Frees the names that C++ takes for itself, and does without its library.
const C_AS_CPP: &str = "-fno-exceptions -fno-rtti -fno-threadsafe-statics -Dnew=new_ -Ddelete=delete_ -Dtry=try_ -Dthis=this_ -D_Bool=bool";
const MOST_WARNINGS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Compiler {
    Gcc,
    Clang,
    /// Clang for WebAssembly, where a `main` that returns nothing cannot be called even in C.
    Browser,
}

/// All but the flags that depend on the machine: optimising, sanitizers and linking.
pub struct Compilation {
    /// The name of the copy, which is not among `files`.
    pub name: &'static str,
    pub text: String,
    pub files: Vec<(String, &'static str)>,
    /// Each may be several, set apart by spaces.
    pub flags: Vec<String>,
    /// There is none for C.
    pub standard: Option<&'static str>,
    pub obstacles: Vec<(Obstacle, usize)>,
}

impl Compilation {
    /// As C++ of this standard, or with none as C.
    pub fn new(text: &str, purpose: Purpose, standard: Option<&'static str>, compiler: Compiler) -> Self {
        let is_clang = compiler != Compiler::Gcc;
        // The helpers are templates, so a copy of a C program that calls them is built as C++.
        let helper = match purpose {
            Purpose::Switching => Some([dialect::CPP_HEADER, dialect::CPP_HELPER]),
            Purpose::Recording => Some(dialect::CPP_RECORDER),
            Purpose::Judging | Purpose::Probing | Purpose::Sanitizing => None,
        };
        let is_woven_c = helper.is_some() && standard.is_none();
        let standard = standard.or(is_woven_c.then_some("11"));
        let needs_int_main = standard.is_some() || compiler == Compiler::Browser;
        let adapted = visual_studio::adapt(&files::redirected(text, language::C.openers), needs_int_main);

        let mut files = vec![
            ("spare/bits/stdc++.h".to_owned(), include_str!("helpers/stdc++.h")),
            ("spare/visual_studio.h".to_owned(), visual_studio::STAND_INS),
        ];
        files.extend(visual_studio::HEADERS.map(|name| (format!("spare/{name}"), include_str!("helpers/stdafx.h"))));

        let mut flags = vec!["-DONLINE_JUDGE -DBOJ -fdiagnostics-color=never -idirafter spare".to_owned()];
        flags.push(standard.map_or_else(|| format!("-std=gnu11 {LENIENT_C}"), |year| format!("-std=gnu++{year}")));
        flags.push(if purpose == Purpose::Judging { WARNINGS } else { "-w" }.into());
        if let Some([header, body]) = helper {
            files.extend([header, body].map(|(name, text)| (name.to_owned(), text)));
            flags.push(format!("-fpermissive -include {} {}", header.0, body.0));
            flags.extend(is_clang.then(|| "-ferror-limit=0".into()));
            flags.extend(is_woven_c.then(|| C_AS_CPP.into()));
        }
        flags.extend(is_clang.then(|| LENIENT_CLANG.into()));
        // In C++, GCC too refuses a `return` that does not fit its function.
        flags.extend(
            (is_clang && standard.is_some() && purpose == Purpose::Judging).then(|| "-Werror=return-mismatch".into()),
        );
        flags.extend(adapted.needs_stand_ins.then(|| "-include spare/visual_studio.h".into()));

        let name = if standard.is_some() { "main.cpp" } else { "main.c" };
        Self { name, text: adapted.text, files, flags, standard, obstacles: adapted.obstacles }
    }
}

/// The warnings about this file in what a compiler said.
pub fn warnings(said: &str, file: &str) -> Option<Note> {
    let mut warnings: Vec<&str> =
        said.lines().filter(|line| line.starts_with(file) && line.contains(": warning: ")).collect();
    warnings.sort_by_key(|warning| !warning.ends_with("[-Wreturn-type]"));
    warnings.truncate(MOST_WARNINGS);
    (!warnings.is_empty()).then(|| Note::Warnings(warnings.join("\n")))
}
