//! What `fuzz/` calls: every parser that the library does not expose. It is no part of the interface.

use std::path::Path;

use crate::dialect::{Cpp, Dialect, Java, JavaScript, Outline, Python};
use crate::explain::Crash;
use crate::judge::{Conclusion, Examination, Form, Plan};
use crate::problem::{Problem, Task, TiltInput};
use crate::repair::carry::Changes;
use crate::repair::propose;
use crate::submission::c_family::{self, Compilation, Compiler};
use crate::submission::{Purpose, Submission, files, java, language, obstacles};
use crate::trace::Trace;
use crate::view::class;
use crate::web::link;

/// Gives the bytes, but for the first, to the parser that the first chooses.
///
/// # Panics
///
/// If that parser does, or gives what cannot be right.
pub fn parse(bytes: &[u8]) {
    let Some((choice, bytes)) = bytes.split_first() else { return };
    let text = &*String::from_utf8_lossy(bytes);
    match choice {
        b'l' => assert!(link::board_in(text).iter().all(|board| link::to(board) == text)),
        b'i' => assert!(class::linked_pages(text).all(|page| page.matches('/').count() == 1 && !page.contains(".."))),
        b'g' => read_trace(text),
        b'a' => carry_over(text),
        b'p' => rewrite(text, &Python),
        b'c' => rewrite(text, &Cpp),
        b'j' => rewrite(text, &Java),
        b's' => rewrite(text, &JavaScript),
        _ => read_submission(bytes, text),
    }
}

fn rewrite(text: &str, dialect: &'static dyn Dialect) {
    let Some(outline) = Outline::of(text, dialect) else { return };
    let edits = propose(&outline, Problem::Fewest, &[]);
    for edit in &edits {
        outline.changed(&edit.changes.iter().collect::<Vec<_>>());
    }
    let switched: Vec<_> =
        edits.iter().map(|edit| Some(&edit.changes[..]).filter(|it| outline.can_switch(it))).collect();
    outline.schema(&switched).refused(text);
    outline.instrumented();
}

/// The text is two programs, with a form feed between them.
fn carry_over(text: &str) {
    let (own, other) = text.split_once('\x0c').unwrap_or((include_str!("../examples/almost.py"), text));
    for changes in language::ALL.into_iter().flat_map(|it| Changes::between(own, other, it)) {
        changes.applied(&changes.all());
    }
}

fn read_trace(text: &str) {
    if let Some(outline) = Outline::of(include_str!("../examples/almost.py"), &Python) {
        Trace::read(&outline.instrumented(), text, &format!("@marbles-trace {text}"));
    }
}

fn read_submission(bytes: &[u8], text: &str) {
    for name in ["post.md", "cells.ipynb", "main.py"] {
        if let Ok(submission) = Submission::new(Some(Path::new(name)), bytes, None, None) {
            submission.patch(&submission.text.replacen('1', "2", 1));
            _ = submission.answer_in(None, bytes);
        }
    }
    let plan = Plan::usual(Task::Problem(Problem::Fewest), language::NATIVE_LIMITS);
    _ = TiltInput::all_in(text);
    let form = Form { reads_count: true, prints_label: true };
    let examination = Examination { uses_files: true, form, ..Examination::new(&plan, Conclusion::Nothing) };
    for language in language::ALL {
        files::redirected(text, language.openers);
        obstacles::observe(&examination, Some(&Submission::of_text(String::new(), text, language)), &[]);
    }
    Compilation::new(text, Purpose::Judging, Some(c_family::STANDARDS[0]), Compiler::Gcc);
    c_family::warnings(text, "main.cpp");
    Crash::read(text, "main.py");
    java::Classes::of(text).qualified_main();
    java::class_alone(text, "State");
}
