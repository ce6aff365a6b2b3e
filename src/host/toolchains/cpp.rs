//! C++

use super::builder::first_to_build;
use super::{BuildError, Builder, Toolchain, gcc};
use crate::host::Program;
use crate::judge::Note;
use crate::submission::c_family::STANDARDS;
use crate::submission::language;

pub static CPP: Toolchain = Toolchain {
    language: &language::CPP,
    tools: &["g++", "clang++", "c++"],
    install: gcc::INSTALL,
    runtimes: &[],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

pub fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let tool = builder.tool(&CPP, &["--version"])?;
    let known = builder.recipe.standard;
    first_to_build(STANDARDS.into_iter().filter(|&standard| known.is_none_or(|it| it == standard)), |standard| {
        let mut program = gcc::build(builder, tool.clone(), text, Some(standard))?;
        program.notes.extend((standard != STANDARDS[0]).then_some(Note::CppStandard(standard)));
        Ok(program)
    })
}
