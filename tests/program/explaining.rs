//! Following a program's search, pointing at lines, and `--fix`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::claims;
use crate::{feed, marbles};

/// The recorded runs of `src/recorded` cover these.
const RECORDED: [&str; 2] = ["p09.cpp", "p18.java"];
/// A slow machine's clock would end the search for their faults at another point.
const PRUNING_NOTHING: [&str; 3] = ["p05.py", "p10.cpp", "p11.cpp"];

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
    let path = folder.path().join(Path::new(name).file_name().unwrap());
    fs::write(&path, &text).unwrap();
    (report(&path, flags), text)
}

/// The text of the lines that the report points at, best first.
fn quoted<'a>(report: &Value, text: &'a str) -> Vec<&'a str> {
    let line = |number: &Value| text.lines().nth(usize::try_from(number.as_u64().unwrap()).unwrap() - 1).unwrap();
    report["lines"].as_array().unwrap().iter().map(line).collect()
}

/// The snapshot has what each is told, and whether the first line quoted is a faulty one.
#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn each_wrong_program_is_told_what_is_true_and_no_more() {
    let mut told = Vec::new();
    for case in include_str!("../learners/wrong/cases.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let name = case["file"].as_str().unwrap();
        if RECORDED.contains(&name) || PRUNING_NOTHING.contains(&name) {
            continue;
        }
        let report = report(&wrong(name), &format!("--time-limit 2 --problem {}", case["problem"]));
        assert!(report["departure"].is_null() || claims::is_true_departure(&report["departure"]), "{report}");

        let list = |field: &str| report[field].as_array().unwrap();
        let faulty: Vec<&Value> =
            case["faults"].as_array().unwrap().iter().flat_map(|it| it["lines"].as_array().unwrap()).collect();
        let first_line =
            list("lines").first().map_or("none", |it| if faulty.contains(&it) { "faulty" } else { "sound" });
        let ids = list("mistakes").iter().chain(list("observations")).chain([&report["departure"]["kind"]]);
        let ids: Vec<&str> = ids.filter_map(Value::as_str).collect();
        told.push(format!("{name} {ids:?}, first line {first_line}"));
    }
    insta::assert_snapshot!("wrong-programs", told.join("\n"));
}

#[test]
#[ignore = "needs Python"]
fn every_form_of_an_eleventh_tilt_is_mended() {
    const TEST: &str = "            if dist[cur] > 10:\n                break\n";
    const WIN: &str = "                    return dist[cur] + 1\n";
    const PUT: &str = "if res not in dist:";
    let after_the_win = [WIN, "                if dist[cur] >= 10:\n                    return -1\n"].concat();
    let forms: [(&[(&str, &str)], &str); 5] = [
        (&[("> 10", ">= 11")], ">= 11"),
        (&[("> 10", ">= MAX_DEPTH"), ("import sys", "import sys\nMAX_DEPTH = 11")], "MAX_DEPTH = 11"),
        (&[(TEST, ""), (WIN, &after_the_win)], ">= 10"),
        (
            &[
                (TEST, ""),
                (WIN, "                    return dist[cur] + 1 if dist[cur] <= 10 else -1\n"),
                (PUT, "if res not in dist and dist[cur] <= 10:"),
            ],
            "<= 10",
        ),
        (&[(TEST, "")], "popleft"),
    ];
    for (replacements, faulty) in forms {
        let (report, text) = edited("harder/h01.py", replacements, "--fix");
        assert!(report["fix"].is_string() && report["faults"][0]["mistake"] == "limit-too-high", "{text}{report}");
        assert!(quoted(&report, &text)[0].contains(faulty), "{text}{report}");
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_function_named_as_one_of_the_library_is_mended_too() {
    let slip = ("c.cnt >= 10", "c.cnt > 10");
    let (report, text) = edited("bfs.cpp", &[("roll(", "move("), slip], "");
    assert!(quoted(&report, &text)[0].contains(slip.1) && report["departure"].is_object(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_keyword_argument_does_not_spoil_the_other_edits() {
    let (report, text) =
        edited("bfs.py", &[("print(solve())", "print(solve(), end='')"), ("red_steps >", "red_steps <")], "");
    assert!(quoted(&report, &text)[0].contains("red_steps <"), "{report}");
}

#[test]
#[ignore = "needs Python, a JDK, GCC and patch"]
fn a_fix_applies_and_passes_and_leaves_the_file_alone() {
    let read = |name: &str| fs::read_to_string(wrong(name)).unwrap();
    let in_java = read("../Main.java").replace("== 'O') continue;", "== '0') continue;");
    for (name, text) in ["p03.py", "p19.c"].map(|name| (name, read(name))).into_iter().chain([("Main.java", in_java)]) {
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
    let (crash, text) = edited("bfs.cpp", &[red_steps_back_askew], "");
    assert!(matches!(quoted(&crash, &text)[..], [line] if line.contains(red_steps_back_askew.1)), "{crash}");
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
    let (report, _) = edited("unfinished.py", &[("print(*board, sep=\"\\n\")", "print(-1)")], "");
    assert_eq!((&report["verdict"], &report["departure"]["kind"]), (&"WA".into(), &"wrong-result".into()), "{report}");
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
#[ignore = "needs Node"]
fn an_es_module_is_followed_and_mended() {
    let as_a_module =
        [("const rows = require(\"fs\").", "import fs from \"fs\";\nconst rows = fs."), ("count > 10", "count > 11")];
    let (report, text) = edited("bfs.js", &as_a_module, "--fix");
    assert!(report["fix"].is_string() && quoted(&report, &text)[0].contains("count > 11"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn what_cannot_be_followed_is_said_in_a_line() {
    let said = feed(marbles("judge --fix").arg(wrong("../forms/f18.py")), "").out.replace('\n', " ");
    assert!(said.contains("could not be followed"), "{said}");
}
