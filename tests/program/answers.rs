//! `--ask` and `--fix-from`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::claims;
use crate::support::labels::Labelled;
use crate::{assert_fails, run};

const DRAFTS: &str = "tests/learners/drafts";
const ALMOST: &str = include_str!("../../examples/almost.py");

fn report(arguments: &str, input: &str) -> Value {
    let run = run(&format!("judge --json {arguments}"), input);
    assert_eq!(run.code, 1, "{run:?}");
    serde_json::from_str(&run.out).unwrap()
}

fn with_its_answer(file: &str) -> String {
    format!("{DRAFTS}/{file} --fix-from {DRAFTS}/{}.answer.md", &file[..3])
}

/// The fix applies and passes, changes few lines, and has a fault for each labelled one.
fn assert_cut_down(file: &str, most_lines: usize) {
    let (report, folder) = (report(&with_its_answer(file), ""), Path::new(env!("CARGO_MANIFEST_DIR")).join(DRAFTS));
    assert_eq!(report["other"], json!({ "verdict": "AC", "board": null, "is_rewrite": false }));
    let (fix, scratch) = (report["fix"].as_str().unwrap(), tempfile::tempdir().unwrap());
    assert!(fix.lines().skip(2).filter(|it| it.starts_with('+')).count() <= most_lines, "{fix}");
    let fixed = scratch.path().join(file);
    assert!(claims::patched(&folder.join(file), fix.as_bytes(), &fixed));
    assert_eq!(crate::feed(crate::marbles("judge --seed 77 --seconds 0.3").arg(&fixed), "").code, 0);
    let score = Labelled::all_in(&folder).into_iter().find(|it| it.file == file).unwrap().score(&report);
    assert!(score.located == score.labelled && score.misplaced == 0, "{score:?}\n{report}");
}

#[test]
#[ignore = "needs Python, a JDK, Node and GCC"]
fn thorough_answers_are_cut_down_in_each_language() {
    for (file, most_lines) in
        [("d01.py", 2), ("d02.py", 6), ("d14.java", 4), ("d17.java", 3), ("d19.cpp", 6), ("d27.js", 2)]
    {
        assert_cut_down(file, most_lines);
    }
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_fails_is_told_first_with_what_it_mends() {
    let shown = run(&format!("judge {}", with_its_answer("d09.py")), "").out;
    let places = ["answer’s program fails", "fault 1 right", "still fails the board of fault 2", "== Your program"];
    assert!(places.map(|it| shown.find(it).expect(&shown)).is_sorted(), "{shown}");
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_rewrite_gives_no_fix_and_a_line_can_be_told_without_its_edit() {
    let of_rewrite = report(&with_its_answer("d03.py"), "");
    assert_eq!((&of_rewrite["other"]["is_rewrite"], &of_rewrite["fix"]), (&json!(true), &Value::Null));
    let told = report(&format!("{} --tell line", with_its_answer("d02.py")), "");
    assert_eq!((&told["lines"][0], &told["fix"], &told["faults"][0]["edit"]), (&json!(21), &Value::Null, &Value::Null));
    let broken = report("examples/almost.py --fix-from -", &format!("```python\n{ALMOST}(\n```\n"));
    assert_eq!(broken["other"], json!({ "verdict": "CE", "board": null, "is_rewrite": false }));
}

#[test]
#[ignore = "needs Python"]
fn thorough_a_change_that_only_saves_time_is_kept_and_is_no_fault() {
    let (folder, right) = (tempfile::tempdir().unwrap(), include_str!("../learners/with_a_queue.py"));
    let slow = right.replace("return count + 1", "return count + 2") + "__import__('time').sleep(0.4)\n";
    fs::write(folder.path().join("slow.py"), slow).unwrap();
    let shown = crate::feed(crate::marbles("judge slow.py --fix-from -").current_dir(&folder), right).out;
    let words = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("the fix keeps 2. Of those, 1 may not be needed") && !words.contains("Fault 2"), "{shown}");
    assert!(shown.contains("-__import__('time')") && shown.contains("+                return count + 1"), "{shown}");
}

#[test]
fn an_answer_with_no_program_in_this_language_is_refused() {
    let judge = |flags: &str, answer: &str| run(&format!("judge examples/almost.py --fix-from {flags}"), answer);
    assert_fails(&judge("-", "Use a set:\n```python\nseen = set()\n```\n"), 2, "no whole program");
    assert_fails(&judge("tests/learners/Main.java", ""), 2, "is in Java, and your program is in Python");
    assert_fails(&judge("- --problem tilt", ALMOST), 2, "not for the exercise");
    assert_fails(&judge("- --board -", ALMOST), 2, "two purposes");
    assert_fails(&run("grade examples --ask", ""), 2, "--ask");
    assert!(run("judge --help", "").out.contains("with your rights"));
}

#[test]
#[ignore = "needs Python"]
fn a_question_has_the_rules_the_code_the_board_and_what_is_proven() {
    let folder = tempfile::tempdir().unwrap();
    let (path, code) = (folder.path().join("a.py"), format!("{ALMOST}# ````\n"));
    fs::write(&path, &code).unwrap();
    let asked = crate::feed(crate::marbles("judge --ask").arg(&path), "");
    let fenced = format!("`````py\n{code}`````\n");
    let parts =
        ["# Marble Escape", "If blue drops you lose", &fenced, "The right answer is", "turns it away", "as few lines"];
    assert!(asked.code == 1 && parts.map(|it| asked.out.find(it).expect(it)).is_sorted(), "{asked:?}");
}
