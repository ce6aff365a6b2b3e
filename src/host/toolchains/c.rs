//! C, and C++ that was saved as a `.c` file.

use super::builder::first_to_build;
use super::{BuildError, Builder, Toolchain, cpp, gcc};
use crate::host::Program;
use crate::judge::Note;
use crate::submission::language;

pub static C: Toolchain = Toolchain {
    language: &language::C,
    tools: &["gcc", "clang", "cc"],
    install: gcc::INSTALL,
    runtimes: &[],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let looks_like_cpp = language::looks_like_cpp(text);
    let choices = match builder.recipe.tool {
        Some(_) => vec![builder.recipe.standard.is_some()],
        None => vec![looks_like_cpp, !looks_like_cpp],
    };
    first_to_build(choices, |as_cpp| {
        if !as_cpp {
            return gcc::build(builder, builder.tool(&C, &["--version"])?, text, None);
        }
        let mut program = cpp::build(builder, text)?;
        program.notes.push(Note::BuiltAsCpp);
        Ok(program)
    })
}
