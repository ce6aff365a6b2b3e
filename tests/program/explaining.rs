//! Following a program's search, pointing at lines, and `--fix`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::claims;
use crate::{feed, marbles};

/// For each program of `tests/learners/wrong`: the mistakes and observations, the kind of departure,
/// and whether a faulty line is among the three. Nothing else may be claimed.
const EXPECTED: &str = "
p01.py limit-too-high wrong-result line
p02.py missed-position
p03.py constant-output zero-for-hole wrong-step line
p04.py tilt-ends-early wrong-step
p05.py wrong-step
p06.py wrong-no-solution-output extra-output line
p07.py limit-too-low missed-position line
p08.cpp limit-too-high wrong-result line
p09.cpp out-of-bounds line
p10.cpp wrong-step
p11.cpp
p12.cpp goes-on-after-loss went-on-after-loss line
p13.cpp path-letters-swapped wrong-step line
p14.cpp wrong-marble-first wrong-step line
p15.java missed-position line
p16.java rows-columns-swapped wrong-step
p17.java goes-on-after-loss went-on-after-loss line
p18.java endless-loop line
p19.c blue-skips-directions missed-position line
p20.js limit-too-high both-fall-missed visited-red-only line";

fn wrong(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners/wrong").join(name)
}

fn report(path: &Path, flags: &str) -> Value {
    let run = feed(marbles(&format!("judge --json {flags}")).arg(path), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

/// Judges one of the programs of `tests/learners` with some of its text replaced.
fn edited(name: &str, replacements: &[(&str, &str)], flags: &str) -> (Value, String) {
    let mut text = fs::read_to_string(wrong("..").join(name)).unwrap();
    for (old, new) in replacements {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), &text).unwrap();
    (report(&folder.path().join(name), flags), text)
}

/// The text of the lines that the report points at, best first.
fn quoted<'a>(report: &Value, text: &'a str) -> Vec<&'a str> {
    let line = |number: &Value| text.lines().nth(usize::try_from(number.as_u64().unwrap()).unwrap() - 1).unwrap();
    report["lines"].as_array().unwrap().iter().map(line).collect()
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn each_wrong_program_is_told_what_is_true_and_no_more() {
    let mut complaints = Vec::new();
    for (case, expected) in include_str!("../learners/wrong/cases.jsonl").lines().zip(EXPECTED.trim().lines()) {
        let case: Value = serde_json::from_str(case).unwrap();
        let name = case["file"].as_str().unwrap();
        let report = report(&wrong(name), &format!("--time-limit 2 --problem {}", case["problem"]));
        let list = |field: &str| report[field].as_array().unwrap();
        let faulty: Vec<&Value> =
            case["faults"].as_array().unwrap().iter().flat_map(|it| it["lines"].as_array().unwrap()).collect();
        let is_located = list("lines").iter().any(|line| faulty.contains(&line));

        let ids = list("mistakes").iter().chain(list("observations")).chain([&report["departure"]["kind"]]);
        let said: Vec<&str> = std::iter::once(name).chain(ids.filter_map(Value::as_str)).collect();
        let is_true = report["departure"].is_null() || claims::is_true_departure(&report["departure"]);
        let is_as_expected =
            said.join(" ") == expected.trim_end_matches(" line") && (is_located || !expected.ends_with(" line"));
        complaints.extend(
            (!is_true || !is_as_expected || list("lines").len() > 3).then(|| format!("{expected}\n{report}\n")),
        );
    }
    assert!(complaints.is_empty(), "{}", complaints.concat());
}

#[test]
#[ignore = "needs Python, a JDK, GCC and patch"]
fn a_fix_applies_and_passes_and_leaves_the_file_alone() {
    let read = |name: &str| fs::read_to_string(wrong(name)).unwrap();
    let in_java = read("../Main.java").replace("== 'O') continue;", "== '0') continue;");
    for (name, text) in
        ["p03.py", "p09.cpp", "p19.c"].map(|name| (name, read(name))).into_iter().chain([("Main.java", in_java)])
    {
        let folder = tempfile::tempdir().unwrap();
        let (path, fixed) = (folder.path().join(format!("내 {name}")), folder.path().join(name));
        let text = text.replace('\n', "\r\n");
        fs::write(&path, &text).unwrap();
        let found = report(&path, "--fix");
        assert!(found["fix"].as_str().is_some_and(|fix| claims::patched(&path, fix.as_bytes(), &fixed)), "{found}");
        assert_eq!(report(&fixed, "--seed 5")["verdict"], "AC", "{found}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
#[ignore = "needs GCC"]
fn every_way_of_keeping_positions_is_followed() {
    let wrong_way = ("n.bx -= dx[d], n.by -= dy[d];", "n.bx -= dx[d], n.by -= dx[d];");
    let in_an_array = [
        ("queue<State> q;", "static State q[9999]; int head = 0, tail = 0;"),
        ("q.push(s)", "q[tail++] = s"),
        ("q.push(n)", "q[tail++] = n"),
        ("!q.empty()", "head < tail"),
        ("q.front(); q.pop();", "q[head++];"),
    ];
    let with_macros = [
        ("using namespace std;", "using namespace std;\n#define REP(i, n) for (int i = 0; i < (n); i++)"),
        ("for (int d = 0; d < 4; d++)", "REP(d, 4)"),
    ];
    let peeking = [
        ("State c = q.front(); q.pop();", "State c = q.front();"),
        ("State n = c;", "State n = q.front();"),
        ("q.push(n);\n        }", "q.push(n);\n        }\n        q.pop();"),
    ];
    for style in [&[][..], &in_an_array, &with_macros, &peeking] {
        let (report, text) = edited("bfs.cpp", &[style, &[wrong_way]].concat(), "");
        assert!(
            report["departure"]["kind"] == "wrong-step" && claims::is_true_departure(&report["departure"]),
            "{report}"
        );
        assert!(quoted(&report, &text).concat().contains(wrong_way.1), "{report}");
    }
    let red_steps_back_askew = ("n.rx -= dx[d], n.ry -= dy[d];", "n.rx -= dx[d], n.ry -= dx[d];");
    let (like_a_loss_by_chance, _) = edited("bfs.cpp", &[red_steps_back_askew], "");
    assert_eq!(like_a_loss_by_chance["departure"]["kind"], "wrong-step", "{like_a_loss_by_chance}");
    let (in_a_global_grid, _) = edited(
        "copies.cpp",
        &[("i >= 1; i--) for (int j = 1; j < m - 1", "i >= 1; i--) for (int j = 1; j < m - 2")],
        "",
    );
    assert!(claims::is_true_departure(&in_a_global_grid["departure"]), "{in_a_global_grid}");
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_repeats_itself_is_too_slow_and_a_crash_has_its_line() {
    let forgetful = [("if (r, b) not in visited:", "if True:"), ("range(1, 11)", "range(1, 1000)")];
    let (slow, _) = edited("bfs.py", &forgetful, "--problem 15653 --time-limit 0.5 --memory-limit 300");
    assert_eq!(slow["observations"], serde_json::json!(["too-slow"]), "{slow}");

    let (crash, text) = edited("bfs.py", &[("steps + 1", "steps + 1 // (1 - steps)")], "");
    assert!(quoted(&crash, &text)[0].contains("// (1 - steps)"), "{crash}");
}

#[test]
#[ignore = "needs Python"]
fn a_step_that_cannot_be_read_is_not_called_missing() {
    let (report, text) = edited("unfinished.py", &[], "");
    assert!(report["departure"]["kind"] != "missed-position", "{report}");
    assert!(quoted(&report, &text).concat().contains("print(*board"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_limit_is_sought_in_comparisons_before_ranges() {
    let past_the_limit = [
        ("def roll", "unused = [[0] * 10 for _ in range(10)]\ndef roll"),
        ("range(1, 11):", "range(1, 99):\n        if count > 11:\n            break"),
    ];
    let (report, text) = edited("bfs.py", &past_the_limit, "");
    assert!(quoted(&report, &text)[0].contains("count > 11"), "{report}");
}

#[test]
#[ignore = "needs Node"]
fn a_crash_text_lists_only_the_programs_own_calls() {
    let run = crate::run("judge - --language js --json", "function read() { null.x; }\nread();\n");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let calls: Vec<&str> = report["message"].as_str().unwrap().lines().filter(|it| it.starts_with("    at ")).collect();
    assert!(calls.len() == 2 && calls.iter().all(|call| call.contains("<stdin>:")), "{report}");
}

#[test]
#[ignore = "needs Python and Node"]
fn what_cannot_be_followed_is_said_in_a_line() {
    let says = |file: &str, text: &str| {
        feed(marbles("judge --fix").arg(wrong(file)), "").out.replace('\n', " ").contains(text)
    };
    assert!(says("p20.js", "was not followed") && says("../forms/f18.py", "could not be followed"));
}
