//! `marbles grade`

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::{assert_fails, feed, marbles, output};

const RIGHT: &str = include_str!("../learners/bfs.py");
const ALMOST: &str = include_str!("../../examples/almost.py");

fn lay_out(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
}

#[test]
fn the_help_warns_that_there_is_no_sandbox() {
    assert!(output("grade --help", "").contains("no sandbox"));
}

#[test]
fn what_cannot_be_graded_is_named() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(
        folder.path(),
        &[("class/list.xlsx", ""), ("class/README.md", "Hand in here"), ("class/nobody/photo.jpg", "")],
    );
    let run = || feed(marbles("grade class --out marks").current_dir(&folder), "");
    for cause in
        ["list.xlsx: not a source", "README.md: there is no program", "nobody: there is no program", "no submission"]
    {
        assert_fails(&run(), 2, cause);
    }
    lay_out(folder.path(), &[("class/unsure/a.py", RIGHT), ("class/unsure/b.py", RIGHT)]);
    assert_fails(&run(), 2, "unsure: any of these could be the program: a.py, b.py");
    assert!(folder.path().join("marks/students/01-unsure.html").exists());
    assert_fails(&run(), 2, "--force");
}

#[test]
#[ignore = "needs Python"]
fn a_class_gets_its_marks_its_sheet_and_its_pages() {
    let folder = tempfile::tempdir().unwrap();
    // The second name is 김 as macOS writes it.
    let files = [
        ("class/=1+1.py", "print("),
        ("class/\u{1100}\u{1175}\u{11b7}.py", ALMOST),
        ("class/hang.py", "while True: pass"),
        ("class/이영희/src/main.py", RIGHT),
        ("class/이영희/src/old.py", ALMOST),
    ];
    lay_out(folder.path(), &files);
    let run = |arguments: &str| {
        feed(marbles(&format!("grade --problem 13460 --time-limit 1 {arguments}")).current_dir(&folder), "")
    };
    let graded = run("class --json --out marks");
    assert_fails(&graded, 0, "old.py: another file");

    let lines: Vec<Value> = graded.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |field: &str| lines.iter().map(|line| line[field].clone()).collect::<Vec<_>>();
    assert_eq!(column("name"), ["=1+1", "hang", "김", "이영희"]);
    assert_eq!(column("verdict"), ["CE", "TLE", "WA", "AC"]);
    let total = lines[0]["total"].as_u64().unwrap();
    let passed: Vec<u64> = column("passed").iter().map(|it| it.as_u64().unwrap()).collect();
    assert_eq!([passed[0], passed[1], passed[3]], [0, 0, total]);
    assert!((total / 3..total - 5).contains(&passed[2]) && lines[2]["cut_short"] == 0, "{passed:?}");

    let read = |name: &str| fs::read_to_string(folder.path().join("marks").join(name)).unwrap();
    let sheet = read("grades.csv");
    assert!(sheet.starts_with("\u{FEFF}name,verdict,passed,total,mistakes,") && sheet.contains("\r\n'=1+1,CE,0,"));
    assert!(sheet.contains(&format!("\r\n김,WA,{},{total},limit-too-high visited-red-only,", passed[2])));
    for (page, text) in [
        ("01-_1_1", "Compile error"),
        ("02-hang", "Time limit"),
        ("03-김", "Remembers only"),
        ("04-이영희", "Accepted"),
    ] {
        let page = format!("students/{page}.html");
        assert!(read("index.html").contains(&page) && read(&page).contains(text), "{page}");
    }

    lay_out(folder.path(), &[("marks/students/notes.html", "mine"), ("a/main.py", ALMOST), ("b/main.py", ALMOST)]);
    assert!(run("a").out.contains("\na  "));
    let table = run("a b --out marks --force").out;
    assert!(table.contains("\nb  ") && table.contains("   2  Remembers only"), "{table}");
    assert_eq!(folder.path().join("marks/students").read_dir().unwrap().count(), 3);
}
