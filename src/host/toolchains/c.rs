//! C, and C++ that was saved as a `.c` file.

use super::builder::first_to_build;
use super::{BuildError, Builder, NATIVE_LIMITS, Toolchain, cpp, gcc};
use crate::host::Program;
use crate::judge::Note;
use crate::source::{Comments, Dialect};

pub static C: Toolchain = Toolchain {
    name: "C",
    names: &["c"],
    tools: &["gcc", "clang", "cc"],
    install: gcc::INSTALL,
    runtimes: &[],
    limits: NATIVE_LIMITS,
    signs: &[&["#include"], &["main(", "main ("]],
    is_script: false,
    comments: Comments::Slashes,
    dialect: Some(Dialect::Cpp),
    openers: gcc::OPENERS,
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let looks_like_cpp = cpp::SIGNS_OF_CPP.iter().any(|sign| text.contains(sign));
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
