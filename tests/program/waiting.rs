//! What is shown before the report is whole, and the programs that would keep a learner waiting.

use serde_json::{Value, json};

use crate::run;

fn report(arguments: &str, source: &str) -> Value {
    let run = run(&format!("judge --json {arguments}"), source);
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

/// What a terminal is shown on standard output.
#[cfg(target_os = "linux")]
fn in_a_terminal(arguments: &str) -> String {
    let mut script = std::process::Command::new("script");
    script.args(["-qc", &format!("\"$MARBLES\" --lang en judge {arguments} 2>/dev/null"), "/dev/null"]);
    script.env("MARBLES", env!("CARGO_BIN_EXE_marbles")).env("NO_COLOR", "1").current_dir(env!("CARGO_MANIFEST_DIR"));
    String::from_utf8(script.output().unwrap().stdout).unwrap().replace('\r', "")
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and script"]
fn a_terminal_gets_the_board_first_and_then_all_that_a_pipe_gets() {
    let (shown, piped) = (in_a_terminal("examples/almost.py"), run("judge examples/almost.py", "").out);
    assert!(shown.starts_with("Wrong answer  examples/almost.py, problem 13460\n\nFailing board\n"), "{shown}");
    assert!(shown.ends_with(piped.split_once("Failing board\n").unwrap().1), "{shown}\n{piped}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and script"]
fn an_endless_loop_is_shown_before_its_one_run_meets_the_limit() {
    let shown = in_a_terminal("tests/learners/slow/stuck.py --time-limit 2");
    let (early, rest) = shown.split_once("Time limit exceeded").unwrap();
    assert!(early.starts_with("Still running") && early.contains("11 | while True:"), "{shown}");
    assert!(rest.contains("The limit is 2 s, and it was still running after 2"), "{shown}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_long_loop_that_ends_is_no_fault() {
    let waits = "import time\nend = time.time() + (n == 3 and m == 5 and board[1] == '#BOR#')\n\
        while time.time() < end:\n    pass\nprint(solve())";
    let report =
        report("- --language py --seconds 0", &include_str!("../learners/bfs.py").replace("print(solve())", waits));
    assert_eq!((&report["verdict"], &report["observations"]), (&json!("AC"), &json!([])), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_search_that_prunes_nothing_is_explained_on_a_copy_and_confirmed_on_itself() {
    let source = include_str!("../learners/slow/unpruned.py");
    let shown = run("judge - --language py", source).out;
    assert!(shown.contains("Moves the wrong marble back") && shown.contains("   35 | "), "{shown}");
    assert!(shown.replace('\n', " ").contains("a copy that stops at 5 tilts"), "{shown}");

    let too_deep = source.replace("red_far < blue_far", "red_far > blue_far").replace("count == 10", "count > 10");
    let report = report("- --language py --time-limit 30", &too_deep);
    assert_eq!((&report["mistakes"], &report["got"]), (&json!(["limit-too-high"]), &json!("11")), "{report}");
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_endless_recursion_has_its_line_in_every_language() {
    // Filling a stack is slow, so they do it only on the smallest boards.
    for (language, source) in [
        ("py", "def go(cell, count):\n    go(1 - cell, count + 1)\ngo(0, 0)\n"),
        (
            "js",
            "function go(cell, count) {\n  go(1 - cell, count + 1);\n}\n\
             if (/^(3 5|5 3)/.test(require('fs').readFileSync(0))) go(0, 0);\n",
        ),
        (
            "cpp",
            "int kept; void go(int cell, int count) {\n  go(1 - cell, count + 1);\n  kept = cell;\n}\n\
             #include <cstdio>\nint main() { int n, m; scanf(\"%d %d\", &n, &m); if (n * m == 15) go(0, 0); }\n",
        ),
        (
            "java",
            "public class Main { static void go(int cell, int count) {\n  go(1 - cell, count + 1);\n}\n\
             public static void main(String[] words) { java.util.Scanner in = new java.util.Scanner(System.in);\n\
             if (in.nextInt() * in.nextInt() == 15) go(0, 0); } }\n",
        ),
    ] {
        let report = report(&format!("- --language {language}"), source);
        assert_eq!(
            (&report["observations"], &report["lines"][0]),
            (&json!(["endless-recursion"]), &json!(2)),
            "{report}"
        );
        assert!(report["verdict"] == "RTE" || language == "cpp" && report["verdict"] == "MLE", "{report}");
    }
}
