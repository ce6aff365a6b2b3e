//! Whole judgements of wrong programs, from recorded runs, so that they need no language installed.
//!
//! `MARBLES_RECORD=1 cargo test --lib recorded` records the runs again.

mod tape;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::explain::{Fix, Report, judge_source};
use crate::host::{Context, Shop, Status};
use crate::judge::{Limits, Plan};
use crate::messages::Locale;
use crate::problem::{Problem, Task};
use crate::submission::Submission;
use crate::view::report::Document;
use tape::{Studio, Tape};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A program of the repository, with some of its text replaced.
struct Program {
    path: &'static str,
    replacements: &'static [(&'static str, &'static str)],
    problem: Problem,
    wants_fix: bool,
}

impl Program {
    const fn at(path: &'static str) -> Self {
        Self { path, replacements: &[], problem: Problem::Fewest, wants_fix: true }
    }

    const fn with(self, replacements: &'static [(&'static str, &'static str)]) -> Self {
        Self { replacements, ..self }
    }

    fn submission(&self) -> Submission {
        let mut text = std::fs::read_to_string(Path::new(ROOT).join(self.path)).unwrap();
        for (old, new) in self.replacements {
            assert!(text.contains(old), "{old}");
            text = text.replace(old, new);
        }
        Submission::new(Some(Path::new(self.path)), text.as_bytes(), None, None).unwrap().alone()
    }

    /// Holds its report to the snapshots of this name.
    fn judged(&self, name: &str) -> Report {
        let (submission, path) = (Arc::new(self.submission()), format!("{ROOT}/tests/recorded/{name}.json.xz"));
        let limits = Limits { time: Duration::from_secs(1), ..submission.language.limits };
        let plan = Plan::usual(Task::Problem(self.problem), limits);
        let judge = |tape: &Rc<RefCell<Tape>>, shop| {
            let mut studio = Studio { tape: tape.clone(), shop };
            let Ok(report) = pollster::block_on(judge_source(&mut studio, &submission, &plan, self.wants_fix));
            report
        };
        if std::env::var_os("MARBLES_RECORD").is_some() {
            let context = Context::new(limits, None, 2, Arc::new(Status::new(&NEVER_INTERRUPTED, None))).unwrap();
            let tape = Rc::default();
            judge(&tape, Some(Shop::new(submission.clone(), context)));
            tape.borrow().save(path.as_ref());
        }

        let tape = Rc::new(RefCell::new(Tape::load(path.as_ref())));
        let report = judge(&tape, None);
        let [english, korean] =
            [Locale::English, Locale::Korean].map(|locale| Document::of(locale, &submission.name, &report).text());
        let text = anstream::adapter::strip_str(&[english, korean].join("\n")).to_string();
        insta::assert_snapshot!(name, text);
        report
    }
}

/// Each fault's first line.
fn lines(report: &Report) -> Vec<usize> {
    let mut lines: Vec<usize> = report.faults.iter().filter_map(|fault| fault.lines.first().copied()).collect();
    lines.sort_unstable();
    lines
}

#[track_caller]
fn fixed(report: &Report) -> &str {
    let Some(Fix::Whole(edited)) = &report.fix else { panic!("{:?}", report.fix) };
    &edited.text
}

#[test]
fn the_first_example_gets_a_fix_and_a_search_to_step_through() {
    let report = Program::at("examples/almost.py").judged("almost");
    assert!(fixed(&report).contains("(new_red, new_blue) not in"));
    assert!(report.faults[1].departure.as_ref().unwrap().history.len() > 30);
}

#[test]
fn edits_are_shown_only_on_request() {
    let report = Program { wants_fix: false, ..Program::at("tests/learners/harder/h01.py") }.judged("limit");
    assert_eq!(lines(&report), [44]);
    assert!(report.fix.is_none() && report.faults[0].mend.as_ref().unwrap().edited.is_none());
}

#[test]
fn debug_prints_are_one_fault_and_hide_no_other() {
    let report = Program::at("tests/learners/harder/h09.py").judged("four-faults");
    assert_eq!((report.faults.len(), &report.faults[0].lines[..]), (4, &[27, 34, 43][..]));
    assert!(!fixed(&report).contains("now :"));
}

#[test]
fn a_crash_is_told_at_its_own_line() {
    let report = Program::at("tests/learners/harder/h01.py").with(&[("popleft", "popLeft")]).judged("misspelt");
    assert!(report.faults[0].crash.as_ref().unwrap().error.as_ref().unwrap().starts_with("AttributeError"));
    assert!(fixed(&report).contains("popleft()") && fixed(&report).contains(">= 10"));
}

#[test]
fn a_slip_in_one_copy_of_the_tilt_is_mended_there() {
    let report = Program { problem: Problem::WithPath, ..Program::at("tests/learners/harder/h07.java") };
    let report = report.judged("one-copy");
    assert_eq!(lines(&report), [44]);
    assert!(fixed(&report).contains("n.bx -= dx[1]"));
}

#[test]
fn a_search_from_the_wrong_end_of_its_queue_is_named() {
    let report = Program::at("tests/learners/harder/h12.js").judged("wrong-end");
    assert_eq!((lines(&report), report.faults[0].mistake().unwrap().id()), (vec![47], "not-shortest"));
    assert!(fixed(&report).contains("waiting.shift()"));
}

#[test]
fn an_overrun_is_traced_to_the_arrays_size() {
    let report = Program::at("tests/learners/wrong/p09.cpp").judged("overrun");
    assert_eq!((lines(&report), report.observations()[0].id()), (vec![7], "out-of-bounds"));
}

#[test]
fn an_endless_loop_is_told_with_its_line() {
    let report = Program { wants_fix: false, ..Program::at("tests/learners/wrong/p18.java") }.judged("endless");
    assert_eq!((lines(&report), report.observations()[0].id()), (vec![31], "endless-loop"));
}
