//! Before a program is finished and after it is accepted: `run`, the exercise, `--tell`, and the measured search.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::{ELEVEN, SMALL, UNSOLVABLE, assert_fails, feed, marbles, run};

const FIRST: &str = include_str!("../../boards/first.txt");
const TUTORIAL: &str = include_str!("../../docs/tutorial.md");
const TILT: &str = include_str!("../learners/tilt.js");

fn report(arguments: &str, source: &str) -> Value {
    let run = run(&format!("judge --json {arguments}"), source);
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

fn example(name: &str) -> String {
    fs::read_to_string(format!("{}/examples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The report as one line.
fn told(arguments: &str, source: &str) -> String {
    run(&format!("judge {arguments}"), source).out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A tutorial's four programs as a reader pastes them together: each start, with each of the two searches after it.
fn pasted(tutorial: &str) -> Vec<String> {
    let blocks: Vec<&str> = tutorial.split("```python\n").skip(1).filter_map(|it| it.split("```").next()).collect();
    blocks.chunks(3).flat_map(|it| [[it[0], it[1]].concat(), [it[0], it[2]].concat()]).collect()
}

#[test]
fn both_tutorials_have_the_code_of_the_examples() {
    let lines = |code: &str| -> BTreeSet<String> {
        code.lines().filter(|it| !it.is_empty() && !it.trim().starts_with(['#', '"'])).map(Into::into).collect()
    };
    let files = ["search/backtracking", "search/breadth_first", "grid/backtracking", "grid/breadth_first"];
    for tutorial in [TUTORIAL, include_str!("../../docs/tutorial.ko.md")] {
        let shown: Vec<_> = pasted(tutorial).iter().map(|it| lines(it)).collect();
        assert_eq!(shown, files.map(|it| lines(&example(&format!("{it}.py")))));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_tutorials_text_runs_as_it_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    for program in pasted(TUTORIAL) {
        fs::write(folder.path().join("a.py"), program).unwrap();
        let run = feed(marbles("run a.py").current_dir(&folder), [FIRST, SMALL, UNSOLVABLE, ELEVEN].concat());
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_a_search_on_copies_of_the_grid_is_shown_one_of_its_kind() {
    for language in ["py", "js", "cpp", "java"] {
        let page = run(&format!("judge examples/grid/backtracking.{language} --seconds 0 --html -"), "");
        assert!(
            page.code == 0 && page.out.contains("tilted(grid, way)") && page.out.contains("<mark>"),
            "{}",
            page.err
        );
        let work = &report(&format!("examples/grid/breadth_first.{language} --seconds 0.3"), "")["work"];
        assert_eq!(work["tilts_tried"], 31, "{language}");
    }
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_the_tutorials_programs_are_accepted_and_measured_alike_in_every_language() {
    for language in ["py", "js", "cpp", "java"] {
        let [backtracking, breadth_first] = ["backtracking", "breadth_first"]
            .map(|name| report(&format!("examples/search/{name}.{language} --seconds 0.3"), ""));
        let work = json!({ "board": FIRST, "tilts_tried": 31, "positions": 8, "breadth_first_tilts": 31 });
        assert_eq!((&breadth_first["verdict"], &breadth_first["work"]), (&json!("AC"), &work), "{language}");
        let tilts = tilts_counted_by(&example("search/backtracking.py"));
        assert_eq!(backtracking["work"]["tilts_tried"], tilts, "{language}");
    }
}

/// How often a Python program calls its `tilt` on the tutorial's board, by its own count.
fn tilts_counted_by(source: &str) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let (before, rest) = source.split_once("def tilt(").unwrap();
    let (heading, rest) = rest.split_once('\n').unwrap();
    let counting = format!(
        "import atexit, sys\nmade = []\natexit.register(lambda: print(len(made), file=sys.stderr))\n\
        {before}def tilt({heading}\n    made.append(1)\n{rest}"
    );
    fs::write(folder.path().join("a.py"), counting).unwrap();
    let run = feed(marbles("run a.py --json").current_dir(&folder), FIRST);
    serde_json::from_str::<Value>(&run.out).unwrap()["stderr"].as_str().unwrap().trim().parse().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_repeat_is_shown_with_its_line_and_the_way_on() {
    let shown = told("examples/search/backtracking.py --seconds 0", "");
    for part in [
        "by LUR, and later by R",
        "Line 36 searches it again",
        "can stay as it is: lines 9–21. Only the search has to change: lines 24–37.",
        "The first win is the shortest.",
        "Try next: 15653",
        " MiB.",
    ] {
        assert!(shown.contains(part), "{part}: {shown}");
    }
    assert!(!shown.contains("Also seen"), "{shown}");
    let page = run("judge examples/search/backtracking.py --seconds 0 --html -", "").out;
    assert!(page.contains("yours, again") && page.contains("<mark>    seen = "));

    let good = run("judge examples/search/breadth_first.py --seconds 0", "").out;
    assert_eq!(good.trim_end().rsplit("\n\n").next().unwrap().lines().count(), 2, "{good}");
}

#[test]
#[ignore = "needs GCC"]
fn thorough_a_search_too_long_for_its_log_is_counted_exactly() {
    let unpruned = example("search/backtracking.cpp").replace("std::abs(step) == std::abs(last)", "last == 99");
    let unpruned = unpruned.replace(
        "if (grid[to.red] == 'O') return to.tilts;",
        "if (grid[to.red] == 'O') { best = std::min(best, to.tilts); continue; }",
    );
    // The tutorial has it examine 228,285 positions.
    assert_eq!(report("- --language cpp --seconds 0", &unpruned)["work"]["tilts_tried"], 4 * 228_285);
}

#[test]
#[ignore = "needs GCC"]
fn thorough_remarks_rest_on_what_ran() {
    let shown = told("tests/learners/fourfold.cpp --seconds 0", "");
    assert!(shown.contains("written four times") && shown.contains("on lines 9, 13, 17, 21."), "{shown}");
    assert!(shown.contains("Line 41 copies the grid"), "{shown}");
}

#[test]
#[ignore = "needs Node"]
fn run_shows_both_streams_and_the_right_answer() {
    let folder = tempfile::tempdir().unwrap();
    let run = |source: &str, flags: &str, boards: &str| {
        fs::write(folder.path().join("a.js"), source).unwrap();
        feed(marbles(&format!("run a.js {flags}")).current_dir(&folder), boards)
    };
    let (two, both) = ("console.error('here \\x1b[2J'); console.log(2)", [SMALL, UNSOLVABLE].concat());
    let shown = run(two, "", &both);
    assert!(shown.code == 1 && shown.out.starts_with("1 of 2 right") && !shown.out.contains('\x1b'), "{shown:?}");
    assert!(shown.out.contains("Standard error\n  | here") && shown.out.contains("Right answer\n  | -1"), "{shown:?}");
    assert_eq!(run(two, "", SMALL).code, 0);

    let lines = |out: &str| out.lines().map(|it| serde_json::from_str(it).unwrap()).collect::<Vec<Value>>();
    let mut last = lines(&run(two, "--json", &both).out).remove(1);
    assert!(last["seconds"].take().as_f64().unwrap() > 0.0);
    let fields = json!({ "board": UNSOLVABLE, "expected": "-1", "got": "2", "stderr": "here \x1b[2J\n", "verdict": "WA", "seconds": null });
    assert_eq!(last, fields);
    let refused = run("let = = 1", "--json", &both);
    assert_eq!((refused.code, &lines(&refused.out)[1]["verdict"]), (1, &json!("CE")));

    assert_eq!(run(TILT, "--problem tilt", &format!("{SMALL}DR\n")).code, 0);
    assert_fails(&run(TILT, "--problem tilt", SMALL), 2, "such as LDR");
    assert_fails(&run(two, "", "#####\n#RRO#\n#####"), 2, "no board to run");
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_each_starter_reads_the_input_and_lacks_only_its_tilt() {
    for language in ["py", "js", "cpp", "c", "java"] {
        let report = report(&format!("examples/tilt/starter.{language} --problem tilt"), "");
        let fields = ["verdict", "problem", "directions"].map(|name| &report[name]);
        assert_eq!(json!([fields, report["rules"]["wrong"][0]]), json!([["WA", "tilt", "R"], "roll"]), "{report}");
    }
}

#[test]
#[ignore = "needs Node"]
fn thorough_a_wrong_tilt_comes_down_to_one_tilt_on_a_tiny_board_and_its_rule() {
    for (old, new, rule, most_tilts, most_cells) in [
        ("row === other.row && col", "false && col", "blocked", 1, 4),
        ("ahead(red) > ahead(blue)", "ahead(red) < ahead(blue)", "vacated", 1, 6),
        (" && grid[row][col] !== \"O\") break", ") break", "both-drop", 1, 3),
        ("=== \"#\") break", "=== \"#\" || col > 6) break", "roll", 1, 14),
        ("=== \"#\") break", "=== \"#\" || grid[row][col] === \"R\" && marble === red) break", "go-on", 2, 6),
        ("\"win\");\n    break;", "\"win\");\n    continue;", "stop-at-end", 2, 3),
        ("log(red.row, red.col, blue.row, blue.col", "log(red.col, red.row, blue.col, blue.row", "coordinates", 1, 4),
    ] {
        assert!(TILT.contains(old), "{old}");
        let report = report("- --language js --problem tilt", &TILT.replace(old, new));
        let board: marble_escape::Board = report["board"].as_str().unwrap().parse().unwrap();
        let is_tiny = (board.rows() - 2) * (board.cols() - 2) <= most_cells;
        assert!(is_tiny && report["directions"].as_str().unwrap().len() <= most_tilts, "{report}");
        assert_eq!(report["rules"]["wrong"][0], rule, "{report}");
    }
    let stuck =
        report("- --language js --problem tilt --time-limit 1", &TILT.replace("\"#\") break", "\"#\") continue"));
    assert_eq!((&stuck["verdict"], &stuck["observations"]), (&json!("TLE"), &json!(["endless-loop"])));
}

#[test]
#[ignore = "needs Node"]
fn seven_steps_for_each_marble_are_one_too_few() {
    assert_eq!(report("- --language js --problem tilt", TILT)["verdict"], "AC");
    let seven_steps =
        TILT.replace("[[front, back], [back, front]]", "Array(7).fill([[blue, red], [red, blue]]).flat()").replace(
            r#"while (grid[marble.row][marble.col] !== "O")"#,
            r#"for (let it = 0; it < 1 && grid[marble.row][marble.col] !== "O"; it++)"#,
        );
    let report = report("- --language js --problem tilt", &seven_steps);
    let fields = ["board", "directions", "expected", "got"].map(|name| &report[name]);
    assert_eq!(json!(fields), json!(["3 10\n##########\n#BR.....O#\n##########\n", "R", "lose", "win"]));
}

#[test]
#[ignore = "needs Python"]
fn thorough_tell_stops_where_it_is_asked_to() {
    let parts = ["Failing board", "Remembers only red's cell", "It happens on lines", "@@"];
    for (count, step) in (1..).zip(["board", "cause", "line", "all"]) {
        let shown = told(&format!("examples/almost.py --fix --tell {step}"), "");
        assert_eq!(parts.map(|it| shown.contains(it)), [0, 1, 2, 3].map(|place| place < count), "{shown}");
    }
    let report = report("examples/almost.py --tell cause", "");
    assert_eq!((report["mistakes"].as_array().unwrap().len(), &report["lines"]), (2, &json!([])));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_class_is_a_lesson_and_its_students_are_told_what_the_teacher_chooses() {
    let (folder, almost) = (tempfile::tempdir().unwrap(), example("almost.py"));
    let disguised = format!("# mine\n{}", almost.replace(" = ", "=").replace("\n\n", "  # note\n"));
    for (name, text) in [("a.py", &*almost), ("b.py", &disguised), ("c.py", "print(input()")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let table = feed(marbles("grade a.py b.py c.py --out out --tell board").current_dir(&folder), "").out;
    assert_eq!(table.matches("Identical programs, group 1").count(), 2, "{table}");
    assert!(table.contains("1: SyntaxError") && table.contains("   2  Remembers only"), "{table}");
    let [index, page] =
        ["index", "students/01-a"].map(|it| fs::read_to_string(folder.path().join(format!("out/{it}.html"))).unwrap());
    assert_eq!(index.matches("<details class=\"playable\">").count(), 2);
    assert!(
        index.contains("new_red not in visited") && page.contains("Failing board") && !page.contains("Remembers only")
    );
}
