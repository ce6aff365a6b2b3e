//! C++

use super::builder::first_to_build;
use super::{BuildError, Builder, NATIVE_LIMITS, Toolchain, gcc};
use crate::host::Program;
use crate::judge::Note;
use crate::source::{Comments, Dialect};

pub static CPP: Toolchain = Toolchain {
    name: "C++",
    names: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    install: gcc::INSTALL,
    runtimes: &[],
    limits: NATIVE_LIMITS,
    signs: &[&["#include"], &["main(", "main ("], SIGNS_OF_CPP],
    is_script: false,
    comments: Comments::Slashes,
    dialect: Some(Dialect::Cpp),
    openers: gcc::OPENERS,
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

pub const SIGNS_OF_CPP: &[&str] = &["namespace std", "std::", "<iostream>", "<cstdio>", "bits/"];
/// Newer standards take names, such as `visit`, that older solutions use for their own.
const STANDARDS: [&str; 4] = ["17", "14", "20", "11"];

pub fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let tool = builder.tool(&CPP, &["--version"])?;
    let known = builder.recipe.standard;
    first_to_build(STANDARDS.into_iter().filter(|&standard| known.is_none_or(|it| it == standard)), |standard| {
        let mut program = gcc::build(builder, tool.clone(), text, Some(standard))?;
        program.notes.extend((standard != STANDARDS[0]).then_some(Note::CppStandard(standard)));
        Ok(program)
    })
}
