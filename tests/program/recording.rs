//! The recorded run: `run --trace`, and the pages that step through it.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::recorded::{BOARD, Recorded};
use crate::{UNSOLVABLE, feed, marbles, run};

fn recorded(arguments: &str, board: &str) -> Option<Recorded> {
    Recorded::all_in(&run(&format!("{arguments} --html -"), board).out).into_iter().next()
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn each_way_of_writing_a_value_is_shown_as_it_was() {
    for name in ["ways.py", "ways.js", "Ways.java", "ways.cpp", "ways.c"] {
        let out = run(&format!("run tests/recording/{name} --trace --time-limit 0.5"), UNSOLVABLE).out;
        let (_, trace) = out.split_once("line by line\n").unwrap_or_else(|| panic!("{out}"));
        insta::assert_snapshot!(name, trace);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_json_has_each_step_and_says_when_it_is_cut() {
    let fields = |source: &str, board| -> Value {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.py"), source).unwrap();
        let run = feed(marbles("run a.py --trace --json --time-limit 0.3").current_dir(&folder), board);
        serde_json::from_str(&run.out).unwrap()
    };
    let short = fields("a = [1, 2]\nif a[1] > 1:\n    a[0], b = 5, 'x'\nprint(-1)\n", UNSOLVABLE);
    let steps = json!([
        { "line": 1, "values": { "a": "[1, 2]" } },
        { "line": 2, "values": {}, "outcome": true },
        { "line": 3, "values": { "a[0]": "5", "b": "'x'" } },
        { "line": 4, "values": {}, "printed": "-1\n" },
    ]);
    assert_eq!((&short["trace"], &short["trace_is_cut"], &short["verdict"]), (&steps, &json!(false), &json!("AC")));

    let endless = fields("while True:\n    try:\n        a = 1\n    except:\n        pass\n", UNSOLVABLE);
    assert!(endless["trace"].as_array().unwrap().len().abs_diff(50_000) < 10 && endless["trace_is_cut"] == true);
}

#[test]
#[ignore = "needs Go"]
fn a_language_that_cannot_be_recorded_is_still_run() {
    let run = run("run tests/learners/bfs.go --trace --json", UNSOLVABLE);
    let fields: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, &fields["trace"]), (0, &Value::Null));
    assert!(run.err.contains("Python, Java, C, C++ and JavaScript only"), "{run:?}");
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn the_marbles_are_drawn_where_each_tilt_leaves_them() {
    // The first position's four tilts: one moves nothing, and the others give these.
    let results = [[(1, 1), (1, 2)], [(1, 4), (1, 5)], [(3, 1), (1, 3)]].map(|it| it.map(Some));
    for name in
        ["bfs.py", "../../examples/search/breadth_first.js", "Main.java", "bfs.cpp", "copies.cpp", "wrong/p19.c"]
    {
        let run = recorded(&format!("run tests/learners/{name}"), BOARD).unwrap();
        let drawn: Vec<_> = (0..run.steps().len()).map(|step| run.marbles(step)).collect();
        let missing: Vec<_> = results.iter().filter(|it| !drawn.contains(it)).collect();
        assert!(run.draws_both_marbles() && missing.len() <= 1, "{name}: {missing:?}");
        assert_eq!(run.0["first"], run.0["tilts"][0], "{name}");
        let (checks, wrong) = run.contradictions();
        assert!(checks > 50 && wrong.is_empty(), "{name}: {checks}, {wrong:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_value_that_the_program_did_not_have_is_noticed() {
    let mut run = recorded("run examples/almost.py", BOARD).unwrap();
    assert_eq!(run.contradictions().1, [""; 0]);
    let mut values = run.0["values"].as_array_mut().unwrap().iter_mut();
    let grid = &mut values.find(|it| it[0].as_str().unwrap().starts_with("\"#######")).unwrap()[0];
    *grid = grid.as_str().unwrap().replace("#R.B", "#RB.").into();
    assert!(!run.contradictions().1.is_empty());
}

#[test]
#[ignore = "needs Python and Node"]
fn a_page_opens_at_the_wrong_step_with_the_result_by_the_rules() {
    let opening = |arguments: &str, source: &str| {
        let run = recorded(&format!("judge - {arguments}"), source).unwrap();
        let first = usize::try_from(run.0["first"].as_u64().unwrap()).unwrap();
        assert_eq!(run.0["wrong"][0], first, "{}", run.0["input"]);
        let spot = |it: &Value| it["row"].as_i64().zip(it["col"].as_i64());
        assert_ne!(run.marbles(first), [0, 1].map(|marble| spot(&run.0["wrong"][2][marble])));
        run.0["source"][usize::try_from(run.steps()[first]["line"].as_u64().unwrap() - 1).unwrap()].to_string()
    };
    let search = include_str!("../../examples/almost.py").replace("{grid.index(\"R\")}", "set()");
    let search = search
        .replace("new_red not in", "(new_red, new_blue) not in")
        .replace("add(new_red)", "add((new_red, new_blue))");
    assert!(opening("--language py", &search.replace("- red) >", "- red) <")).contains("queue.append"));
    let tilt = include_str!("../learners/tilt.js").replace("ahead(red) > ahead(blue)", "ahead(red) < ahead(blue)");
    assert!(opening("--language js --problem tilt", &tilt).contains("console.log"));
}

#[test]
#[ignore = "needs Python"]
fn a_queue_that_is_emptied_by_recursion_has_no_wrong_step() {
    let run = recorded("run tests/learners/queue_by_recursion.py", BOARD).unwrap();
    assert!(run.tilts() > 8 && run.0["wrong"].is_null(), "{}", run.0["wrong"]);
}

/// Whole programs for the problems, and not for the exercise.
fn our_programs() -> Vec<PathBuf> {
    let all =
        ["tests/learners", "examples"].into_iter().flat_map(walkdir::WalkDir::new).map(|it| it.unwrap().into_path());
    let is_recorded = |it: &PathBuf| {
        it.extension().is_some_and(|it| ["py", "java", "c", "cpp", "js"].iter().any(|known| it == *known))
    };
    all.filter(is_recorded).filter(|it| !it.to_string_lossy().contains("tilt") && !it.ends_with("State.java")).collect()
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_recording_changes_nothing_that_any_of_our_programs_does() {
    let (programs, mut complaints) = (our_programs(), Vec::new());
    assert!(programs.len() > 80);
    for program in programs {
        let path = program.display();
        let plain: Value = serde_json::from_str(&run(&format!("run {path} --json --time-limit 1"), BOARD).out).unwrap();
        // One of them answers by chance.
        if plain["verdict"] == "CE" || program.ends_with("f17.py") {
            continue;
        }
        let Some(copy) = recorded(&format!("run {path} --time-limit 1"), BOARD) else {
            complaints.push(format!("{path} is not recorded"));
            continue;
        };
        let ends_alike = copy.0["ending"] == "cut" || (copy.0["ending"] == "crash") == (plain["verdict"] == "RTE");
        if copy.0["differs"] == true || !ends_alike {
            complaints.push(format!("{path} gives {plain}, and its copy {} {}", copy.0["ending"], copy.0["output"]));
        }
        complaints.extend(copy.contradictions().1.first().map(|it| format!("{path}: {it}")));
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
