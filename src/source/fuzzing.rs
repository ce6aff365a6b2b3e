//! Takes a text through everything that reads or rewrites one, with no program run.

use std::path::Path;

use super::c_family::{self, Compilation, Compiler};
use super::edits::{self, schema::Schema};
use super::syntax::{Dialect, Syntax};
use super::{Purpose, Submission, clues, files, java, language, logging, obstacles};
use crate::judge::follow::Outline;
use crate::judge::{Finding, Form, Hunt, Plan, Report};
use crate::problem::Problem;

fn report() -> Report {
    let (problem, limits) = (Problem::Fewest, language::NATIVE_LIMITS);
    let plan = Plan { problem, limits, boards: Vec::new(), hunt: Hunt::usual(1), wants_score: false };
    Report {
        uses_files: true,
        form: Form { reads_count: true, prints_label: true },
        ..Report::new(&plan, Finding::Nothing)
    }
}

pub fn outline(python: &str) -> Outline {
    Syntax::parse(python, Dialect::Python).map(|syntax| logging::logged(&syntax).1).unwrap_or_default()
}

pub fn rewrite(text: &str, dialect: Dialect) {
    let Some(syntax) = Syntax::parse(text, dialect) else { return };
    logging::logged(&syntax);
    let mut edits = edits::propose(&syntax, &report(), &[1, 2, 3]);
    for edit in edits.iter().take(20) {
        edits::applied(text, &[edit]);
    }
    edits.retain(|edit| !edit.changes.is_empty());
    Schema::of(&syntax, &edits).refused(text);
}

pub fn read(bytes: &[u8]) {
    for name in ["post.md", "cells.ipynb", "main.py"] {
        if let Ok(submission) = Submission::new(Some(Path::new(name)), bytes, None, None) {
            submission.patch(&submission.text.replacen('1', "2", 1));
        }
    }
    let text = &*String::from_utf8_lossy(bytes);
    for language in language::ALL {
        files::redirected(text, language.openers);
        clues::zero_for_hole(text, language.comments);
        obstacles::note(&mut report(), text, language.comments, language.openers, &[]);
    }
    Compilation::new(text, Purpose::Judging, Some(c_family::STANDARDS[0]), Compiler::Gcc);
    c_family::warnings(text, "main.cpp");
    clues::crash_line(text, "main.py");
    java::Classes::of(text).qualified_main();
    java::class_alone(text, "State");
}
