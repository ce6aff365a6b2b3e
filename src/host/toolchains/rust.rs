//! Rust

use super::builder::{file_name, first_to_build};
use super::{BuildError, Builder, Install, Toolchain};
use crate::host::Program;
use crate::submission::files;
use crate::submission::language;

pub static RUST: Toolchain = Toolchain {
    language: &language::RUST,
    tools: &["rustc"],
    install: Install {
        windows: "winget install Rustlang.Rustup",
        macos: "brew install rust",
        debian: "sudo apt install rustc",
    },
    runtimes: &[],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let rustc = builder.tool(&RUST, &["--version"])?.path;
    let copy = builder.write_copy("main.rs", &files::redirected(text, language::RUST.openers))?;
    first_to_build(["2021", "2024", "2015"], |edition| {
        let program = builder.executable(copy.clone());
        let flags = ["-O", "-Awarnings", "--edition", edition, "main.rs", "-o", file_name(&program.executable)];
        builder.compile(&Program::new(&rustc, flags), &copy).map(|_| program.clone())
    })
}
