//! The fixtures beside the checks of `src/explain/checks`.
//!
//! A case is a right program of `tests/learners` with some text replaced (`-` and `+`) and some flags (`with`). The
//! report's first fault must have the words of each `says`, and quote a line with the text of each `at`.
//! No part of the report may have the words of a `never`.

use std::fs;
use std::path::Path;

use crate::run;

fn complaint(case: &str) -> Option<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let values = |word: &'static str| case.lines().skip(1).filter_map(move |line| line.strip_prefix(word));
    let mut source = fs::read_to_string(root.join("tests/learners").join(case.lines().next().unwrap())).unwrap();
    for (old, new) in values("- ").zip(values("+ ")) {
        assert!(source.contains(old), "{case}");
        source = source.replacen(old, &new.replace("\\n", "\n"), 1);
    }
    let report = run(&format!("judge - --language py {}", values("with ").collect::<String>()), &source).out;
    let first = report.split("\n== ").nth(1).unwrap_or_default();
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let words = unwrapped(first);
    let quotes = |code: &str| first.lines().filter_map(|line| line.split_once(" | ")).any(|(_, it)| it.contains(code));
    let holds = values("says ").all(|it| words.contains(it))
        && values("at ").all(quotes)
        && !values("never ").any(|it| unwrapped(&report).contains(it));
    (!holds).then(|| format!("=== {case}\n{report}\n"))
}

/// The gate takes the first case of each check.
fn judge_cases(is_chosen: impl Fn(usize) -> bool) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/explain/checks");
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut complaints = String::new();
    for check in files.filter(|it| it.extension().is_some_and(|it| it == "rs") && !it.ends_with("mod.rs")) {
        let fixture = fs::read_to_string(check.with_extension("txt")).unwrap();
        let cases = fixture.split("=== ").skip(1).enumerate().filter(|(place, _)| is_chosen(*place));
        complaints.extend(cases.filter_map(|(_, case)| complaint(case)));
    }
    assert!(complaints.is_empty(), "{complaints}");
}

#[test]
#[ignore = "needs Python"]
fn each_check_finds_the_fault_of_its_fixture() {
    judge_cases(|place| place == 0);
}

#[test]
#[ignore = "needs Python"]
fn thorough_each_check_finds_its_other_faults() {
    judge_cases(|place| place > 0);
}

#[test]
#[ignore = "needs Python"]
fn thorough_the_programs_of_the_fixtures_are_right() {
    for name in ["with_a_queue.py", "with_four_functions.py", "with_undoing.py"] {
        assert_eq!(run(&format!("judge tests/learners/{name} --seconds 0.3"), "").code, 0, "{name}");
    }
}
