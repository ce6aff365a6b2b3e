//! Rust

use super::builder::{file_name, first_to_build};
use super::{BuildError, Builder, Install, NATIVE_LIMITS, Toolchain};
use crate::host::Program;
use crate::source::Comments;
use crate::source::files::Access::{Read, Write};
use crate::source::files::PathArgument::First;
use crate::source::files::{self, Opener};

pub static RUST: Toolchain = Toolchain {
    name: "Rust",
    names: &["rs", "rust"],
    tools: &["rustc"],
    install: Install {
        windows: "winget install Rustlang.Rustup",
        macos: "brew install rust",
        debian: "sudo apt install rustc",
    },
    runtimes: &[],
    limits: NATIVE_LIMITS,
    signs: &[&["fn main("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: None,
    openers: &[
        Opener::new("File : : open", Read, First),
        Opener::new("fs : : read_to_string", Read, First),
        Opener::new("fs : : read", Read, First),
        Opener::new("File : : create", Write, First),
        Opener::new("fs : : write", Write, First),
    ],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let rustc = builder.tool(&RUST, &["--version"])?.path;
    let copy = builder.write_copy("main.rs", &files::redirected(text, RUST.openers))?;
    first_to_build(["2021", "2024", "2015"], |edition| {
        let program = builder.executable(copy.clone());
        let flags = ["-O", "-Awarnings", "--edition", edition, "main.rs", "-o", file_name(&program.executable)];
        builder.compile(&Program::new(&rustc, flags), &copy).map(|_| program.clone())
    })
}
