//! The judge on programs as learners write them: `tests/learners/cases.txt`.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::support::naive::Naive;
use crate::{feed, marbles};

fn build(source: &Path) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let status = Command::new("g++").args(["-w", "-o", "program"]).arg(source).current_dir(&folder).status();
    assert!(status.unwrap().success());
    folder
}

/// Judges one case, and says how the report differs from what the case expects.
fn complaints(case: &str) -> Vec<String> {
    let mut heading = case.lines().next().unwrap().split(' ');
    let (base, verdict) = (heading.next().unwrap(), heading.next().unwrap());
    let mut mistakes: Vec<&str> = heading.collect();
    let values = |word: &'static str| case.lines().skip(1).filter_map(move |line| line.strip_prefix(word));

    let mut source =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners").join(base)).unwrap();
    assert_eq!(values("- ").count(), values("+").count(), "{case}");
    for (old, new) in values("- ").zip(values("+")) {
        assert!(source.contains(old), "{case}");
        // Within quotes, `\n` is the program's own.
        let new = new.strip_prefix(' ').unwrap_or(new);
        source = source.replace(old, &if new.contains('"') { new.into() } else { new.replace("\\n", "\n") });
    }
    let folder = tempfile::tempdir().unwrap();
    let name = values("as ").next().unwrap_or(base).replace(' ', "\u{2005} ");
    let bytes = match values("in ").next() {
        Some(_) => encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into_owned(),
        None => source.into_bytes(),
    };
    std::fs::write(folder.path().join(&name), bytes).unwrap();
    // A model of mistakes needs only the outputs, and a command is spared the search for faulty lines.
    let needs_no_source = (base == "copies.cpp" || base == "bfs.cpp" && !mistakes.is_empty())
        && verdict == "WA"
        && values("needs the source").next().is_none()
        && values("sees ").all(|it| it == "fits-other-problem");
    let built = needs_no_source.then(|| build(&folder.path().join(&name)));
    let judge = |format: &str| {
        let mut command = marbles(&format!("judge --seconds 0.3 {format} {}", values("with ").collect::<String>()));
        match &built {
            Some(built) => command.arg("--").arg(built.path().join("program")),
            None => command.arg(&name),
        };
        feed(command.current_dir(&folder), "")
    };

    let run = judge("--json");
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{case}{run:?}"));
    let mut named: Vec<&str> = report["mistakes"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    named.sort_unstable();
    mistakes.sort_unstable();
    let area = report["board"].as_str().map(Naive::parse).map(|it| (it.cols - 2) * (it.cells.len() / it.cols - 2));
    let says = |text: &str| {
        let is_in_json = run.err.contains(text) || report["message"].as_str().is_some_and(|it| it.contains(text));
        is_in_json || judge("").out.split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    };
    let checks = [
        ("verdict", verdict.split('/').any(|it| report["verdict"] == it) && run.code == i32::from(verdict != "AC")),
        ("mistakes", named == mistakes),
        ("observations", report["observations"] == serde_json::json!(values("sees ").collect::<Vec<_>>())),
        ("area", values("area ").all(|most| area <= most.parse().ok())),
        ("text", values("says ").all(says)),
        ("folder", folder.path().read_dir().unwrap().count() == 1),
    ];
    checks.iter().filter(|it| !it.1).map(|it| format!("=== {}\nwrong {}: {report}\n", case.trim_end(), it.0)).collect()
}

fn judge_cases(is_chosen: impl Fn(&str) -> bool) {
    // `MARBLES_CASES` narrows the run to the cases that hold some text.
    let wanted = std::env::var("MARBLES_CASES").unwrap_or_default();
    let cases = include_str!("../learners/cases.txt").split("\n=== ").skip(1);
    let chosen: Vec<&str> = cases.filter(|case| is_chosen(case)).collect();
    // Wine is slow, so it gets only the cases that depend on the system.
    let is_run = |case: &&&str| !cfg!(windows) || case.contains("\n# On Windows too");
    let complaints: String =
        chosen.iter().filter(is_run).filter(|case| case.contains(&wanted)).flat_map(|case| complaints(case)).collect();
    assert!(!chosen.is_empty() && complaints.is_empty(), "{complaints}");
}

fn is_always_judged(case: &str) -> bool {
    case.lines().any(|line| line == "always")
}

fn judge_language(extensions: &[&str]) {
    judge_cases(|case| is_always_judged(case) && extensions.contains(&case.split(['.', ' ']).nth(1).unwrap()));
}

#[test]
fn rust() {
    judge_language(&["rs"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    judge_language(&["c", "cpp"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    judge_language(&["java"]);
}

#[test]
#[ignore = "needs Python"]
fn python() {
    judge_language(&["py"]);
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    judge_language(&["js"]);
}

#[test]
#[ignore = "needs Go"]
fn go() {
    judge_language(&["go"]);
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_every_other_case() {
    judge_cases(|case| !is_always_judged(case));
}

#[test]
#[ignore = "needs Python"]
fn the_reports_in_the_readmes_are_real() {
    for (language, readme) in [("en", include_str!("../../README.md")), ("ko", include_str!("../../README.ko.md"))] {
        let report = crate::run(&format!("judge examples/almost.py --lang {language}"), "").out;
        let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
        // The first line counts boards, which a busy machine can change.
        let missing: Vec<&str> =
            shown.lines().skip(1).filter(|line| *line != "  ..." && !report.contains(line)).collect();
        assert!(shown.contains("visited") && missing.is_empty(), "{missing:?}\n{report}");
    }
}
