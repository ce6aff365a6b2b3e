//! Go

use super::builder::file_name;
use super::{BuildError, Builder, Install, Toolchain};
use crate::host::Program;
use crate::submission::files;
use crate::submission::language;

pub static GO: Toolchain = Toolchain {
    language: &language::GO,
    tools: &["go"],
    install: Install {
        windows: "winget install GoLang.Go",
        macos: "brew install go",
        debian: "sudo apt install golang-go",
    },
    runtimes: &[],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let go = builder.tool(&GO, &["version"])?.path;
    let copy = builder.write_copy("main.go", &files::redirected(text, language::GO.openers))?;
    let program = builder.executable(copy.clone());
    builder.compile(&Program::new(go, ["build", "-o", file_name(&program.executable), "main.go"]), &copy)?;
    Ok(program)
}
