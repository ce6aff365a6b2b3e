//! Following a program's search, pointing at lines, and `--fix`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::claims::{self, Departure};
use crate::support::labels::Labelled;
use crate::support::naive::Naive;
use crate::{feed, marbles};

/// A slow machine's clock would end the search for their faults at another point.
const PRUNING_NOTHING: [&str; 3] = ["p05.py", "p10.cpp", "p11.cpp"];
const ONE_IN_EACH_LANGUAGE: [&str; 5] = ["p04.py", "p08.cpp", "p17.java", "p19.c", "p20.js"];

fn wrong(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners/wrong").join(name)
}

fn report(path: &Path, flags: &str) -> Value {
    let run = feed(marbles(&format!("judge --json {flags}")).arg(path), "");
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

/// One of the programs of `tests/learners`, with some of its text replaced.
struct Edited {
    text: String,
    path: PathBuf,
    _folder: TempDir,
}

impl Edited {
    fn of(name: &str, replacements: &[(&str, &str)]) -> Self {
        let mut text = fs::read_to_string(wrong("..").join(name)).unwrap();
        for (old, new) in replacements {
            assert!(text.contains(old), "{old}");
            text = text.replace(old, new);
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(Path::new(name).file_name().unwrap());
        fs::write(&path, &text).unwrap();
        Self { text, path, _folder: folder }
    }
}

fn edited(name: &str, replacements: &[(&str, &str)], flags: &str) -> (Value, String) {
    let program = Edited::of(name, replacements);
    (report(&program.path, flags), program.text)
}

/// The text of the lines that the report points at, best first.
fn quoted<'a>(report: &Value, text: &'a str) -> Vec<&'a str> {
    let line = |number: &Value| text.lines().nth(usize::try_from(number.as_u64().unwrap()).unwrap() - 1).unwrap();
    report["lines"].as_array().unwrap().iter().map(line).collect()
}

/// What a program prints on a board: its standard output and its standard error.
fn printed(path: &Path, problem: &Value, board: &Naive) -> [String; 2] {
    let run = feed(marbles(&format!("run --json --problem {problem}")).arg(path), board.text());
    let run: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
    ["got", "stderr"].map(|stream| run[stream].as_str().unwrap().into())
}

#[track_caller]
fn assert_true_departure(report: &Value, path: &Path) {
    let departure = Departure::of(report).unwrap_or_else(|| panic!("{report}"));
    let [output, _] = printed(path, &report["problem"], departure.board());
    assert!(departure.is_borne_out_by(&output), "{output}\n{report}");
}

/// Holds each report to the program's labels, and gives the ids that it has.
fn told(is_chosen: impl Fn(&str) -> bool) -> String {
    let mut told = Vec::new();
    for program in Labelled::all_in(&wrong("")) {
        let name = &*program.file;
        if !is_chosen(name) || PRUNING_NOTHING.contains(&name) {
            continue;
        }
        let report = report(&wrong(name), &format!("--time-limit 2 --problem {}", program.problem));
        let score = program.score(&report);
        assert!(score.is_first_fault_right && score.misplaced == 0, "{name}: {score:?}\n{report}");
        assert_eq!(score.misnamed, 0, "{name}: {report}");
        if report["departure"].is_object() {
            assert_true_departure(&report, &wrong(name));
        }
        let list = |field: &str| report[field].as_array().unwrap();
        let ids = list("mistakes").iter().chain(list("observations")).chain([&report["departure"]["kind"]]);
        told.push(format!("{name} {:?}", ids.filter_map(Value::as_str).collect::<Vec<_>>()));
    }
    told.join("\n")
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn a_wrong_program_in_each_language_is_told_what_is_true_and_no_more() {
    insta::assert_snapshot!("one-in-each-language", told(|name| ONE_IN_EACH_LANGUAGE.contains(&name)));
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_each_other_wrong_program_is_told_what_is_true_and_no_more() {
    insta::assert_snapshot!("other-wrong-programs", told(|name| !ONE_IN_EACH_LANGUAGE.contains(&name)));
}

#[test]
#[ignore = "needs Python"]
fn the_first_example_has_a_short_report_and_a_fix() {
    let shown = crate::run("judge examples/almost.py", "").out;
    assert!(shown.lines().count() <= 45 && shown.matches("Failing board").count() == 1, "{shown}");
    let report = report(&wrong("../../../examples/almost.py"), "--fix");
    assert_eq!(report["board"], report["faults"][0]["board"]);
    let edits = [0, 1].map(|fault| report["faults"][fault]["edit"].as_str().unwrap_or_else(|| panic!("{report}")));
    assert!(edits[0].contains("(new_red, new_blue) not in") && !edits[1].contains("+            if (new"), "{report}");
    assert!(report["fix"].is_string(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_debug_prints_are_one_fault_and_hide_no_other() {
    let report = report(&wrong("../drafts/d02.py"), "");
    assert_eq!(report["faults"][0]["lines"], serde_json::json!([21]));
    assert_eq!(report["faults"].as_array().unwrap().len(), 3, "{report}");
}

/// Some models of three mistakes, if unbounded, would search for ever on its boards.
#[test]
#[ignore = "needs GCC"]
fn a_program_that_fits_no_model_gets_its_report() {
    let report = report(&wrong("../drafts/d20.cpp"), "--tell cause");
    assert_eq!((&report["verdict"], &report["mistakes"]), (&"WA".into(), &serde_json::json!([])), "{report}");
}

/// The program itself lists the positions that it takes up, so that nothing rests on the judge's own log.
#[test]
#[ignore = "needs Python"]
fn a_step_that_is_called_missing_was_missed() {
    let departure = report(&wrong("../../../examples/almost.py"), "");
    assert_eq!(departure["departure"]["kind"], "missed-position", "{departure}");
    let departure = Departure::of(&departure).unwrap();

    let lists = "popleft(); print([divmod(red, cols), divmod(blue, cols), tilts], file=__import__('sys').stderr)";
    let listing = Edited::of("../../examples/almost.py", &[("popleft()", lists)]);
    let [_, list] = printed(&listing.path, &13460.into(), departure.board());
    let position = |line: &str| {
        let (red, blue, tilts) = serde_json::from_str(&line.replace('(', "[").replace(')', "]")).unwrap();
        (departure.board().with_marbles(red, blue).unwrap(), tilts)
    };
    assert!(departure.is_missed_by(&list.lines().map(position).collect::<Vec<_>>()), "{list}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_every_form_of_an_eleventh_tilt_is_mended() {
    const TEST: &str = "            if dist[cur] > 10:\n                break\n";
    const WIN: &str = "                    return dist[cur] + 1\n";
    const PUT: &str = "if res not in dist:";
    let after_the_win = [WIN, "                if dist[cur] >= 10:\n                    return -1\n"].concat();
    let forms: [(&[(&str, &str)], &str); 5] = [
        (&[("> 10", ">= 11")], ">= 11"),
        (&[("> 10", ">= MAX_DEPTH"), ("import sys", "import sys\nMAX_DEPTH = 11")], ">= MAX_DEPTH"),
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
fn thorough_a_function_named_as_one_of_the_library_is_mended_too() {
    let slip = ("c.cnt >= 10", "c.cnt > 10");
    let (report, text) = edited("bfs.cpp", &[("roll(", "move("), slip], "--fix");
    assert!(quoted(&report, &text)[0].contains(slip.1) && report["fix"].is_string(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_keyword_argument_does_not_spoil_the_other_edits() {
    let (report, text) =
        edited("bfs.py", &[("print(solve())", "print(solve(), end='')"), ("red_steps >", "red_steps <")], "--fix");
    assert!(quoted(&report, &text).concat().contains("red_steps <") && report["fix"].is_string(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_an_edit_may_make_the_search_far_longer() {
    let report = report(&wrong("p04.py"), "--fix --problem 13459");
    assert!(report["fix"].as_str().is_some_and(|it| it.contains("+        if red_stop and blue_stop:")), "{report}");
}

#[test]
#[ignore = "needs GCC"]
fn thorough_a_roll_that_looks_the_wrong_way_is_no_tilt_of_its_own() {
    let (report, text) = edited("wrong/p10.cpp", &[("if (ri < bi) b--;", "if (ri > bi) b--;")], "");
    assert!(quoted(&report, &text)[0].contains("b < m - 2 && s[bi][b - 1]"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_tilt_on_its_own_copy_of_the_grid_takes_nothing_from_the_one_before() {
    let shown = crate::run("judge tests/learners/drafts/d03.py", "").out;
    assert!(shown.contains("64 | ") && !shown.contains("Each direction must be tried"), "{shown}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_search_may_have_the_name_of_a_queues_method() {
    let shown = crate::run("judge tests/learners/wrong/p05.py", "").out;
    assert!(shown.contains("an earlier tilt wrote") && !shown.contains("Fault 2"), "{shown}");
}

#[test]
#[ignore = "needs Python and GCC"]
fn thorough_an_edit_that_only_hides_a_fault_is_not_shown() {
    for (name, nonsense) in [("p11.cpp", "Bx = y"), ("../harder/h09.py", "+s = Q.popleft()")] {
        let report = report(&wrong(name), "--fix");
        assert!(report["faults"][1].is_object() && !report.to_string().contains(nonsense), "{report}");
    }
    let never_moves = [("y += dy", "steps += dy * dy"), ("x += dx", "steps += dx * dx")];
    let (report, _) = edited("with_a_queue.py", &never_moves, "--fix --time-limit 1");
    assert!(report["verdict"] == "TLE" && report["faults"][0]["edit"].is_null(), "{report}");
}

#[test]
#[ignore = "needs Python, a JDK, GCC and patch"]
fn thorough_a_fix_applies_and_passes_and_leaves_the_file_alone() {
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
fn thorough_every_way_of_keeping_positions_is_followed() {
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
        let program = Edited::of("bfs.cpp", &[style, &[wrong_way]].concat());
        let report = report(&program.path, "");
        assert_eq!(report["departure"]["kind"], "wrong-step", "{report}");
        assert_true_departure(&report, &program.path);
        assert!(quoted(&report["faults"][0], &program.text).concat().contains(wrong_way.1), "{report}");
    }
    let red_steps_back_askew = ("n.rx -= dx[d], n.ry -= dy[d];", "n.rx -= dx[d], n.ry -= dx[d];");
    let (crash, text) = edited("bfs.cpp", &[red_steps_back_askew], "");
    assert!(quoted(&crash, &text)[0].contains(red_steps_back_askew.1), "{crash}");
    let misses_a_column = ("i >= 1; i--) for (int j = 1; j < m - 1", "i >= 1; i--) for (int j = 1; j < m - 2");
    let in_a_global_grid = Edited::of("copies.cpp", &[misses_a_column]);
    assert_true_departure(&report(&in_a_global_grid.path, ""), &in_a_global_grid.path);
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_search_that_repeats_itself_is_too_slow_and_a_crash_has_its_line() {
    let forgetful = [("if (r, b) not in visited:", "if True:"), ("range(1, 11)", "range(1, 1000)")];
    let (slow, _) = edited("bfs.py", &forgetful, "--problem 15653 --time-limit 0.5 --memory-limit 300");
    assert_eq!(slow["observations"], serde_json::json!(["too-slow"]), "{slow}");

    let (crash, text) = edited("bfs.py", &[("steps + 1", "steps + 1 // (1 - steps)")], "");
    assert!(quoted(&crash, &text)[0].contains("// (1 - steps)"), "{crash}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_step_that_cannot_be_read_is_not_called_missing() {
    let (report, _) = edited("unfinished.py", &[("print(*board, sep=\"\\n\")", "print(-1)")], "");
    assert_eq!((&report["verdict"], &report["departure"]["kind"]), (&"WA".into(), &"wrong-result".into()), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_grid_that_is_not_put_back_is_no_fault_of_the_call() {
    let said = crate::run("judge tests/learners/left_in_rows.py", "").out.replace('\n', " ");
    assert!(said.contains("31 | break") && !said.contains("handed on"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn an_exit_in_the_call_after_a_loss_is_not_put_down_to_the_loss() {
    let report = report(&wrong("../exits_at_the_limit.py"), "");
    assert!(report["lines"][0] == 15 && report["mistakes"] == serde_json::json!([]), "{report}");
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
fn thorough_what_cannot_be_followed_is_said_in_a_line() {
    let said = feed(marbles("judge --fix").arg(wrong("../forms/f18.py")), "").out.replace('\n', " ");
    assert!(said.contains("could not be followed"), "{said}");
}
