//! JavaScript. `helpers/launch.cjs` starts the program, and takes care of the files that it opens.

use super::builder::first_to_build;
use super::{BuildError, Builder, Install, Recipe, Toolchain};
use crate::host::Program;
use crate::host::program::words;
use crate::submission::language;

pub static JAVASCRIPT: Toolchain = Toolchain {
    language: &language::JAVASCRIPT,
    tools: &["node", "nodejs"],
    install: Install {
        windows: "winget install OpenJS.NodeJS.LTS",
        macos: "brew install node",
        debian: "sudo apt install nodejs",
    },
    runtimes: &["node", "nodejs"],
    build: |builder, text| Ok(vec![build(builder, text)?]),
};

/// 64 MB, in the kilobytes that Node counts in. Elsewhere the launcher starts a thread with as much.
const STACK: &[&str] = if cfg!(target_os = "linux") { &["--stack-size=65536"] } else { &[] };

fn build(builder: &Builder, text: &str) -> Result<Program, BuildError> {
    let tool = builder.tool(&JAVASCRIPT, &["--version"])?;
    let recipe = Recipe { tool: Some(tool.clone()), standard: None };
    let launcher = builder.write("launch.cjs", include_str!("helpers/launch.cjs"))?;
    first_to_build(["main.cjs", "main.mjs"], |name| {
        let copy = builder.write_copy(name, text)?;
        builder.compile(&Program::new(&tool.path, ["--check", name]), &copy)?;
        let main = builder.folder.join(name);
        let arguments =
            |mode: &str| [words(STACK), words([launcher.as_os_str(), mode.as_ref(), main.as_os_str()])].concat();
        let warm_arguments = Some([words(["--experimental-vm-modules"]), arguments("serve")].concat());
        Ok(Program {
            warm_arguments,
            copy: Some(copy),
            recipe: recipe.clone(),
            ..Program::new(&tool.path, arguments("once"))
        })
    })
}
