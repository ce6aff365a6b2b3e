//! Python. `submission/helpers/launch.py` starts the program, and takes care of the files that it opens.

use super::builder::{Tool, rejected};
use super::{BuildError, Builder, Install, Recipe, Toolchain};
use crate::dialect::{PYTHON_HELPER, PYTHON_RECORDER};
use crate::host::Program;
use crate::host::program::words;
use crate::judge::{BuildFailure, Note};
use crate::submission::{Purpose, language};

pub static PYTHON: Toolchain = Toolchain {
    language: &language::PYTHON,
    tools: &["pypy3", "python3", "python", "py"],
    install: Install {
        windows: "winget install Python.Python.3.13",
        macos: "brew install python",
        debian: "sudo apt install python3",
    },
    runtimes: &["python", "pypy", "py"],
    build,
};

/// Python 2 fails at the `*`.
const PROBE: &[&str] = &["-c", "import sys; print(*sys.version.split())"];

/// `pypy3` is faster, but lags behind in syntax and libraries, so the next interpreter stands by.
fn build(builder: &Builder, text: &str) -> Result<Vec<Program>, BuildError> {
    let (pypy, cpython) = PYTHON.tools.split_at(1);
    let is_woven = matches!(builder.purpose, Purpose::Switching | Purpose::Recording);
    let tools: Vec<Tool> = match &builder.recipe.tool {
        // A copy's runs are short and each has other edits on, so PyPy's compiler only costs time.
        Some(tool) if is_woven => vec![builder.working(cpython, PROBE).next().unwrap_or_else(|| tool.clone())],
        Some(tool) => vec![tool.clone()],
        None if is_woven => [cpython, pypy].into_iter().flat_map(|it| builder.working(it, PROBE)).take(1).collect(),
        None => [pypy, cpython].into_iter().filter_map(|names| builder.working(names, PROBE).next()).collect(),
    };
    let copy = builder.write_copy("main.py", text)?;
    let launcher = builder.write("launch.py", include_str!("../../submission/helpers/launch.py"))?;
    if is_woven {
        builder.write(PYTHON_HELPER.0, PYTHON_HELPER.1)?;
        builder.write(PYTHON_RECORDER.0, PYTHON_RECORDER.1)?;
    }
    let main = builder.folder.join(&copy.name);
    let arguments = |mode: &str| words([launcher.as_os_str(), mode.as_ref(), main.as_os_str()]);

    let (mut programs, mut complaint) = (Vec::new(), None);
    for tool in tools {
        match builder.compile(&Program::new(&tool.path, arguments("check")), &copy) {
            Ok(_) => {}
            Err(BuildError::Failed(BuildFailure::Rejected(said))) => {
                complaint = Some(said);
                continue;
            }
            Err(error) => return Err(error),
        }
        programs.push(Program {
            // A copy decides no verdict, so it can do without the fork.
            warm_arguments: Some(arguments(if is_woven { "serve-in-place" } else { "serve" })),
            copy: Some(copy.clone()),
            notes: vec![if tool.version.contains("PyPy") { Note::PyPy } else { Note::CPython }],
            recipe: Recipe { tool: Some(tool.clone()), standard: None },
            ..Program::new(tool.path, arguments("once"))
        });
    }
    if programs.is_empty() { Err(complaint.map_or_else(|| builder.missing(&PYTHON), rejected)) } else { Ok(programs) }
}
