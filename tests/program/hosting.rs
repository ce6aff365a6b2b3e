//! How `marbles judge` takes, builds and runs programs, on every system.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{Run, assert_fails, feed, marbles, run};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const RIGHT_PYTHON: &str = include_str!("../learners/bfs.py");
const RIGHT_JAVA: &str = include_str!("../learners/Main.java");

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn judge_in(folder: &TempDir, arguments: &str) -> Run {
    feed(marbles(&format!("judge --seconds 0 {arguments}")).current_dir(folder).env("HERE", folder.path()), "")
}

#[track_caller]
fn json_of(run: &Run) -> Value {
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"))
}

#[test]
fn what_is_missing_is_named() {
    let without_tools = feed(marbles("judge tests/learners/bfs.go").env("PATH", ""), "");
    assert_fails(&without_tools, 2, "PATH: go");
    assert_fails(&without_tools, 2, "install");
    assert_fails(&run("judge -- ./nowhere", ""), 2, "./nowhere: no such command");
    assert_fails(&run("judge LICENSE", ""), 2, "extension");
    assert_fails(&run("judge -", "print(1)"), 2, "--language");
    assert_fails(&run("judge", ""), 2, "SOURCE");
    let nowhere = std::env::temp_dir().join("no-such-folder");
    let mut command = marbles("judge examples/almost.py");
    command.envs(["TMPDIR", "TMP"].map(|variable| (variable, &nowhere)));
    assert_fails(&feed(&mut command, ""), 2, "cannot use the temporary folder");
}

#[test]
fn a_command_is_found_in_the_current_folder() {
    let folder = tempdir().unwrap();
    let name = if cfg!(windows) { "main.exe" } else { "./main" };
    fs::copy(env!("CARGO_BIN_EXE_marbles"), folder.path().join(name)).unwrap();
    let run = judge_in(&folder, &format!("-- {name} solve --problem 13460"));
    assert!(run.code == 0 && run.out.contains("evidence, not proof"), "{run:?}");
}

#[test]
fn a_post_with_no_one_program_says_so() {
    let post = format!("```python\n{RIGHT_PYTHON}```\n\nOr:\n\n```\n{RIGHT_JAVA}```\n");
    let folder = folder_with(&[
        ("two.md", &post),
        ("returns.md", &post.replace('\n', "\r")),
        ("none.md", "```\n3 5\n```\n"),
        ("cut.ipynb", "{\"cells\": ["),
    ]);
    for name in ["two.md", "returns.md"] {
        assert_fails(&judge_in(&folder, name), 2, "--block 1  Python, from line 2\n  --block 2  Java");
    }
    assert_fails(&judge_in(&folder, "two.md --block 3"), 2, "choose the block");
    assert_fails(&judge_in(&folder, "none.md"), 2, "no block of code");
    assert_fails(&judge_in(&folder, "cut.ipynb"), 2, "line 1, column 11");
}

#[test]
#[ignore = "needs Python"]
fn a_program_comes_from_a_post_or_from_standard_input() {
    let (definitions, rest) = RIGHT_PYTHON.split_at(RIGHT_PYTHON.find("def roll").unwrap());
    let (roll, solve) = rest.split_at(rest.find("def solve").unwrap());
    let post = format!(
        "```py\nprint(input())\n```\n```py\n{roll}```\n```py\nif broken\n```\n```py\n{definitions}{solve}```\n"
    );
    let folder = folder_with(&[("post.md", &post)]);
    assert_eq!(judge_in(&folder, "post.md --block 2").code, 0);

    let crash = run("judge - --language python --json", "input()\n\n[][0]\n");
    assert!(json_of(&crash)["message"].as_str().unwrap().contains("\"<stdin>\", line 3"), "{crash:?}");
}

#[test]
#[ignore = "needs Python"]
fn no_file_is_made_outside_the_scratch_folder() {
    let opens = "import os, sys\nsys.stdout = open(os.path.join(os.environ['HERE'], 'answer.txt'), 'w')\n";
    let folder = folder_with(&[("풀이.py", &format!("{opens}{RIGHT_PYTHON}"))]);
    let run = judge_in(&folder, "풀이.py");
    assert!(run.code == 0 && run.out.contains("Line 2: It opens a file"), "{run:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs Python"]
fn a_child_that_is_started_at_once_ends_with_its_parent() {
    let child =
        "import os, time\nwhile True:\n    open(os.environ['HERE'] + '/beat', 'a').write('x')\n    time.sleep(0.01)";
    let parent = "import os, subprocess, sys, time\nsubprocess.Popen([sys.executable, os.environ['HERE'] + '/child.py'])\n\
        while not os.path.exists(os.environ['HERE'] + '/beat'):\n    time.sleep(0.01)\ntime.sleep(100)";
    let folder = folder_with(&[("child.py", child), ("parent.py", parent)]);
    let run = judge_in(&folder, &format!("--json --tell board --time-limit 1 -- {PYTHON} parent.py"));
    assert_eq!(json_of(&run)["verdict"], "TLE");
    let beats = || fs::read(folder.path().join("beat")).unwrap().len();
    let before = beats();
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(beats(), before);
}

#[test]
#[ignore = "needs a JDK"]
fn a_class_path_may_be_a_bare_folder() {
    // Its output varies, so that judging ends soon.
    let source =
        "class Main { public static void main(String[] a) { System.out.println(\"at \" + System.nanoTime()); } }";
    let folder = folder_with(&[("Main.java", source)]);
    assert!(Command::new("javac").args(["-d", "bin", "Main.java"]).current_dir(&folder).status().unwrap().success());
    let report = json_of(&judge_in(&folder, "--json -- java -cp bin Main"));
    assert!(report["got"].as_str().unwrap().starts_with("at "), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn helper_classes_are_taken_from_other_files_and_nothing_else_is() {
    let main = RIGHT_JAVA.replace("now[4] > 10", "now[4] > Rules.LIMIT");
    let folder = folder_with(&[
        ("Main.java", &main),
        ("Other.java", "public class Other { broken }\nclass Rules { static int LIMIT = Ten.VALUE; }"),
        ("Ten.java", "public class Ten { static int VALUE = 10; }"),
        ("Queue.java", "public class Queue { broken"),
    ]);
    let run = judge_in(&folder, "Main.java");
    assert!(run.code == 0 && run.out.contains("a class from Other.java"), "{run:?}");
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_every_unusual_form_gets_its_verdict_and_observation() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners/forms");
    for case in include_str!("../learners/forms/cases.tsv").lines().skip(1) {
        let [file, verdict, observation, _] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let report = json_of(&feed(marbles("judge --json --seconds 0 --time-limit 2").arg(folder.join(file)), ""));
        let observations = if observation == "-" { json!([]) } else { json!([observation]) };
        assert!(verdict == "any" || report["verdict"] == verdict, "{case}\n{report}");
        assert_eq!((&report["observations"], &report["mistakes"]), (&observations, &json!([])), "{case}");
    }
}

#[test]
#[ignore = "needs Node and Python"]
fn the_environment_cannot_change_what_a_program_prints() {
    for program in ["bfs.js", "bfs.py"] {
        let mut command = marbles(&format!("judge --seconds 0 tests/learners/{program}"));
        let run = feed(command.envs([("FORCE_COLOR", "1"), ("NODE_DEBUG", "*"), ("PYTHONIOENCODING", "utf-16")]), "");
        assert_eq!(run.code, 0, "{run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_is_found_amid_prose_and_odd_spaces() {
    let post = |program: &str| format!("구슬 탈출 2\n\n이렇게 풀었습니다.\n{program}\n왜 틀렸을까요?\n");
    let folder = folder_with(&[
        ("post.txt", &post(&RIGHT_PYTHON.replace("    ", "\u{A0} \u{A0} "))),
        ("cut.txt", &post(&RIGHT_PYTHON.replace("def solve():", "def solve(:"))),
    ]);
    let run = judge_in(&folder, "post.txt");
    assert!(run.code == 0 && run.out.contains("Line 13: From here on it has spaces"), "{run:?}");
    assert_fails(&judge_in(&folder, "cut.txt"), 2, "lines 4 to 45");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_read_after_a_long_chatter() {
    let chatty = "import sys\nif input() == '3 5':\n    sys.stderr.write('x' * (9 << 20))\n    [][0]\n";
    let report = json_of(&run("judge - --language py --json --tell board", chatty));
    assert!(report["message"].as_str().unwrap().contains("IndexError"), "{report}");
}
