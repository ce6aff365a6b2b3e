//! What C and C++ share: a compiler that takes GCC's flags.

use super::builder::{Tool, file_name};
use super::{BuildError, Builder, Install, Recipe};
use crate::host::Program;
use crate::submission::Purpose;
use crate::submission::c_family::{self, Compilation, Compiler};

pub const INSTALL: Install = Install {
    windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    macos: "xcode-select --install",
    debian: "sudo apt install g++",
};

const SANITIZERS: &str = "-g1 -fsanitize=address,bounds -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// Builds as C++ of this standard, or with none as C.
pub fn build(builder: &Builder, tool: Tool, text: &str, standard: Option<&'static str>) -> Result<Program, BuildError> {
    let kind = if tool.version.contains("clang") { Compiler::Clang } else { Compiler::Gcc };
    let Compilation { name, text, files, mut flags, standard, obstacles } =
        Compilation::new(text, builder.purpose, standard, kind);
    let copy = builder.write_copy(name, &text)?;
    for (name, text) in files {
        builder.write(&name, text)?;
    }

    let mut program = builder.executable(copy.clone());
    program.environment.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1".into()));
    flags.push(match builder.purpose {
        Purpose::Judging => "-O2".into(),
        Purpose::Probing | Purpose::Switching | Purpose::Recording => "-O0".into(),
        Purpose::Sanitizing => format!("-O0 {SANITIZERS}"),
    });
    flags.push(format!("{} -o {}", copy.name, file_name(&program.executable)));
    flags.push(linking(&tool, builder.context.limits.memory));

    let mut compiler = Program::new(&tool.path, flags.iter().flat_map(|flags| flags.split_whitespace()));
    // The warnings are read, so they must be in English.
    compiler.environment.push(("LC_ALL", "C".into()));
    let said = builder.compile(&compiler, &copy)?;
    program.notes.extend(c_family::warnings(&said, &copy.users_name));
    Ok(Program { recipe: Recipe { tool: Some(tool), standard }, obstacles, ..program })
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
