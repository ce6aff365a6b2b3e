//! Go

use super::builder::file_name;
use super::{BuildError, Builder, Install, NATIVE_LIMITS, Toolchain};
use crate::host::Program;
use crate::source::Comments;
use crate::source::files::Access::{Read, Write};
use crate::source::files::PathArgument::First;
use crate::source::files::{self, Opener};

pub static GO: Toolchain = Toolchain {
    name: "Go",
    names: &["go", "golang"],
    tools: &["go"],
    install: Install {
        windows: "winget install GoLang.Go",
        macos: "brew install go",
        debian: "sudo apt install golang-go",
    },
    runtimes: &[],
    limits: NATIVE_LIMITS,
    signs: &[&["func main("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: None,
    openers: &[
        Opener::new("os . Open", Read, First),
        Opener::new("ReadFile", Read, First),
        Opener::new("os . Create", Write, First),
        Opener::new("WriteFile", Write, First),
    ],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let go = builder.tool(&GO, &["version"])?.path;
    let copy = builder.write_copy("main.go", &files::redirected(text, GO.openers))?;
    let program = builder.executable(copy.clone());
    builder.compile(&Program::new(go, ["build", "-o", file_name(&program.executable), "main.go"]), &copy)?;
    Ok(program)
}
