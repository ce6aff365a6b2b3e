//! JavaScript. `helpers/launch.cjs` starts the program, and takes care of the files that it opens.

use super::builder::first_to_build;
use super::{BuildError, Builder, Install, Toolchain};
use crate::host::Program;
use crate::host::program::words;
use crate::source::language;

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
    let node = builder.tool(&JAVASCRIPT, &["--version"])?.path;
    let launcher = builder.write("launch.cjs", include_str!("helpers/launch.cjs"))?;
    first_to_build([("main.cjs", true), ("main.mjs", false)], |(name, can_be_warm)| {
        let copy = builder.write_copy(name, text)?;
        builder.compile(&Program::new(&node, ["--check", name]), &copy)?;
        let main = builder.folder.join(name);
        let arguments =
            |mode: &str| [words(STACK), words([launcher.as_os_str(), mode.as_ref(), main.as_os_str()])].concat();
        let warm_arguments = can_be_warm.then(|| arguments("serve"));
        Ok(Program { warm_arguments, copy: Some(copy), ..Program::new(&node, arguments("once")) })
    })
}
