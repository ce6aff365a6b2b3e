//! Python and JavaScript: building is checking the syntax.

use super::{BuildError, Builder, first_to_build, installed, tool};
use crate::judge::{Language, Note, Program};

const PYTHON_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')";

impl Builder<'_> {
    /// `pypy3` is faster, but lags behind in syntax and libraries, so the next interpreter stands by.
    pub(super) fn python(&self, text: &str) -> Result<Vec<Program>, BuildError> {
        // The copy is UTF-8, whatever the first two lines declare.
        let undeclare = |(index, line): (usize, &str)| {
            if index < 2 && line.trim_start().starts_with('#') { line.replace("coding", "") } else { line.to_owned() }
        };
        let path = self.write("main.py", &text.split_inclusive('\n').enumerate().map(undeclare).collect::<String>())?;
        tool(Language::Python)?;
        let is_pypy = |tool: &std::path::PathBuf| tool.file_stem().is_some_and(|name| name == "pypy3");
        let (pypy, others): (Vec<_>, Vec<_>) = installed(Language::Python).partition(is_pypy);

        let (mut programs, mut complaint) = (Vec::new(), String::new());
        for (tools, note) in [(pypy, Note::PyPy), (others, Note::CPython)].into_iter().filter(|it| !it.0.is_empty()) {
            let check =
                |tool| self.compile(&Program::new(&tool, ["-c", PYTHON_CHECK])).map(|()| Program::new(tool, [&path]));
            match first_to_build(tools, check) {
                Ok(program) => programs.push(program.with_note(note)),
                Err(BuildError::Rejected(text)) => complaint = text,
                Err(error) => return Err(error),
            }
        }
        if programs.is_empty() { Err(BuildError::Rejected(complaint)) } else { Ok(programs) }
    }

    pub(super) fn javascript(&self, text: &str) -> Result<Program, BuildError> {
        let node = tool(Language::JavaScript)?;
        let text = if cfg!(windows) { without_dev_stdin(text) } else { text.to_owned() };
        first_to_build(["main.cjs", "main.mjs"], |name| {
            let path = self.write(name, &text)?;
            self.compile(&Program::new(&node, ["--check", name])).map(|()| Program::new(&node, [path]))
        })
    }
}

/// Windows has no `/dev/stdin`, but Node takes a descriptor's number wherever it takes a path.
fn without_dev_stdin(text: &str) -> String {
    ['"', '\'', '`'].iter().fold(text.to_owned(), |text, quote| text.replace(&format!("{quote}/dev/stdin{quote}"), "0"))
}
