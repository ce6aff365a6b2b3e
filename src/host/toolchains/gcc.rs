//! What C and C++ share: a compiler that takes GCC's flags.

use super::builder::{Tool, file_name};
use super::{BuildError, Builder, Install, Recipe};
use crate::host::Program;
use crate::judge::Note;
use crate::source::files::Access::{Either, Read, Write};
use crate::source::files::PathArgument::{First, Second};
use crate::source::files::{self, Opener};
use crate::source::{Purpose, visual_studio, weave};

pub const INSTALL: Install = Install {
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    macos: "xcode-select --install",
    debian: "sudo apt install g++",
};

pub const OPENERS: &[Opener] = &[
    Opener::new("freopen", Either, First),
    Opener::new("fopen", Either, First),
    Opener::new("freopen_s", Either, Second),
    Opener::new("fopen_s", Either, Second),
    Opener::new("ifstream", Read, First),
    Opener::new("ofstream", Write, First),
    Opener::new("fstream", Either, First),
    Opener::new(". open", Either, First),
];

/// The usual warnings, without those that right solutions are full of.
const WARNINGS: &str = "-Wall -Wno-unused -Wno-unused-result -Wno-sign-compare -Wno-char-subscripts \
    -Wno-unknown-pragmas -Wno-parentheses -Wno-reorder -Wno-main -Wno-maybe-uninitialized -Wno-narrowing -Wno-comment";
/// What online judges' GCC lets pass, and clang or a newer GCC does not.
const LENIENT_C: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion \
    -Wno-error=incompatible-pointer-types -Wno-return-mismatch";
const LENIENT_CLANG: &str = "-Wno-unknown-warning-option -Wno-c++11-narrowing -Wno-register -Wno-error=return-type \
    -Wno-error=incompatible-function-pointer-types -Wno-reserved-user-defined-literal -Wno-main-return-type";
const SANITIZERS: &str = "-g1 -fsanitize=address,bounds -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// Frees the names that C++ takes for itself, and does without its library.
const C_AS_CPP: &str = "-fno-exceptions -fno-rtti -fno-threadsafe-statics -Dnew=new_ -Ddelete=delete_ -Dtry=try_ -Dthis=this_ -D_Bool=bool";
const MOST_WARNINGS: usize = 8;

/// Builds as C++ of this standard, or with none as C.
pub fn build(builder: &Builder, tool: Tool, text: &str, standard: Option<&'static str>) -> Result<Program, BuildError> {
    // The helpers are templates, so a copy of a C program that calls them is built as C++.
    let is_woven = matches!(builder.purpose, Purpose::Following | Purpose::Editing);
    let is_woven_c = is_woven && standard.is_none();
    let standard = standard.or(is_woven.then_some("11"));
    let adapted = visual_studio::adapt(&files::redirected(text, OPENERS), standard.is_some());
    let copy = builder.write_copy(if standard.is_some() { "main.cpp" } else { "main.c" }, &adapted.text)?;
    builder.write("spare/bits/stdc++.h", include_str!("helpers/stdc++.h"))?;
    builder.write("spare/visual_studio.h", visual_studio::STAND_INS)?;
    for header in visual_studio::HEADERS {
        builder.write(&format!("spare/{header}"), include_str!("helpers/stdafx.h"))?;
    }

    let mut program = builder.executable(copy.clone());
    let mut flags = vec!["-DONLINE_JUDGE -DBOJ -fdiagnostics-color=never -idirafter spare".to_owned()];
    flags.push(standard.map_or_else(|| format!("-std=gnu11 {LENIENT_C}"), |year| format!("-std=gnu++{year}")));
    flags.push(match builder.purpose {
        Purpose::Judging => format!("-O2 {WARNINGS}"),
        Purpose::Probing | Purpose::Following | Purpose::Editing => "-O0 -w".into(),
        Purpose::Sanitizing => format!("-O0 -w {SANITIZERS}"),
    });
    program.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
    if is_woven {
        for (name, text) in [weave::CPP_HEADER, weave::CPP_HELPER] {
            builder.write(name, text)?;
        }
        flags.push(format!("-fpermissive -include {} {}", weave::CPP_HEADER.0, weave::CPP_HELPER.0));
        flags.extend(tool.version.contains("clang").then(|| "-ferror-limit=0".into()));
        flags.extend(is_woven_c.then(|| C_AS_CPP.into()));
    }
    flags.extend(tool.version.contains("clang").then(|| LENIENT_CLANG.into()));
    flags.extend(adapted.needs_stand_ins.then(|| "-include spare/visual_studio.h".into()));
    flags.push(format!("{} -o {}", copy.name, file_name(&program.executable)));
    flags.push(linking(&tool, builder.context.limits.memory));

    let mut compiler = Program::new(&tool.path, flags.iter().flat_map(|flags| flags.split_whitespace()));
    // The warnings are read, so they must be in English.
    compiler.environment.push(("LC_ALL", "C".into()));
    let said = builder.compile(&compiler, &copy)?;
    let is_warning = |line: &&str| line.starts_with(&copy.users_name) && line.contains(": warning: ");
    let mut warnings: Vec<&str> = said.lines().filter(is_warning).collect();
    warnings.sort_by_key(|warning| !warning.ends_with("[-Wreturn-type]"));
    warnings.truncate(MOST_WARNINGS);
    program.notes.extend((!warnings.is_empty()).then(|| Note::Warnings(warnings.join("\n"))));
    Ok(Program { recipe: Recipe { tool: Some(tool), standard }, obstacles: adapted.obstacles, ..program })
}

/// Lets the program use its whole memory limit as stack. Linux takes that from a resource limit.
fn linking(tool: &Tool, memory: u64) -> String {
    /// The most that macOS and 32-bit Windows allow.
    const MOST_STACK: u64 = 512 << 20;
    let stack = memory.min(MOST_STACK);
    if tool.version.contains("windows-msvc") {
        format!("-Xlinker /STACK:{stack}")
    } else if cfg!(windows) {
        // Another program's libstdc++ is often first on PATH.
        format!("-static -Wl,--stack,{stack}")
    } else if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{stack:#x}")
    } else {
        "-lm".into()
    }
}
