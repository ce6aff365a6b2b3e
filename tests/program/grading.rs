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
    lay_out(folder.path(), &[("class/list.xlsx", ""), ("class/README.md", "Hand in here")]);
    let run = || feed(marbles("grade class --out marks").current_dir(&folder), "");
    for cause in ["list.xlsx: not a source", "README.md: there is no program", "no submission"] {
        assert_fails(&run(), 2, cause);
    }
    lay_out(folder.path(), &[("class/unsure/a.py", RIGHT), ("class/unsure/b.py", ALMOST), ("class/x/photo.jpg", "")]);
    assert_fails(&run(), 2, "unsure: any of these could be the program: a.py, b.py");
    assert!(
        fs::read_to_string(folder.path().join("marks/students/02-x.html")).unwrap().contains("no program in photo.jpg")
    );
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
        ("class/hang.py", &RIGHT.replace("def solve():", "while (n, m) == (3, 5):\n    pass\ndef solve():")),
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
    assert_eq!([passed[0], passed[1], passed[3]], [0, total - 5, total]);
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
        assert!(read(&page).contains("href=\"../index.html\"") && !read(&page).contains("boards run"), "{page}");
    }

    lay_out(folder.path(), &[("marks/students/notes.html", "mine"), ("a/main.py", ALMOST), ("b/main.py", ALMOST)]);
    assert!(run("a").out.contains("\na  "));
    let table = run("a b --out marks --force").out;
    assert!(table.contains("\nb  ") && table.contains("   2  Remembers only"), "{table}");
    assert_eq!(folder.path().join("marks/students").read_dir().unwrap().count(), 3);
}

/// With no language on PATH, so that a program which is found has the missing one for its reason.
fn rows(folder: &Path, paths: &str) -> (Vec<Value>, crate::Run) {
    let run = feed(marbles(&format!("grade --json {paths}")).current_dir(folder).env("PATH", ""), "");
    (run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect(), run)
}

/// An archive's names are bytes. `?` stands for each byte of 김 in code page 949.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut writer, bytes).unwrap();
    }
    let mut bytes = writer.finish().unwrap().into_inner();
    while let Some(at) = bytes.windows(5).position(|it| it == b"??kim") {
        bytes[at..at + 2].copy_from_slice(&[0xB1, 0xE8]);
    }
    bytes
}

#[test]
fn a_class_from_canvas_has_one_row_a_student() {
    let folder = tempfile::tempdir().unwrap();
    let (java, right) = (include_bytes!("../learners/Main.java"), RIGHT.as_bytes());
    let typed = format!("<h1>Task: Park</h1><p>My code</p><pre>{}</pre>", RIGHT.replace('>', "&gt;"));
    let class = zipped(&[
        ("??kim_LATE_4411_98765_Main.java", java),
        ("??kim_LATE_4411_98766_Point.java", b"class Point {}"),
        ("lee_12_5_work.zip", &zipped(&[("../../src/a.py", right), ("/notes.txt", b"")])),
        ("na_13_6_work.zip", b"PK"),
        ("oh_14_7_work.zip", &zipped(&[("a.py", &vec![b' '; 65 << 20])])),
        ("park_15_text.html", typed.as_bytes()),
        ("yu_16_8_report.pdf", b"%PDF"),
    ]);
    fs::write(folder.path().join("submissions.zip"), class).unwrap();
    let (rows, run) = rows(folder.path(), "submissions.zip");
    let expected = [
        ("lee", "12", false, "work.zip/src/a.py", "judging Python needs"),
        ("na", "13", false, "work.zip", "is damaged"),
        ("oh", "14", false, "work.zip", "more than 64 MiB"),
        ("park", "15", false, "text.html", "judging Python needs"),
        ("yu", "16", false, "report.pdf", "no program in report.pdf"),
        ("김kim", "4411", true, "98765_Main.java", "judging Java needs"),
    ];
    assert!(rows.len() == expected.len() && run.code == 2, "{run:?}");
    for (row, (name, id, is_late, file, reason)) in rows.iter().zip(expected) {
        let text = |field: &str| row[field].as_str().unwrap().replace('\\', "/");
        assert!(row["student_name"] == name && row["student_id"] == id && row["late"] == is_late, "{row}");
        assert!(
            text("file").starts_with("submissions.zip/")
                && text("file").ends_with(file)
                && text("reason").contains(reason),
            "{row}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_class_is_found_within_a_wrapper() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(
        folder.path(),
        &[
            ("moodle/week 3/Kim Su_7_assignsubmission_file/main.py", RIGHT),
            ("moodle/week 3/Kim Su_7_assignsubmission_onlinetext/onlinetext.html", "<p>Sorry!</p>"),
            ("moodle/week 3/Lee_8_assignsubmission_file_/a.py", RIGHT),
            ("plain/class/kim/main.py", RIGHT),
            ("plain/class/lee.py", RIGHT),
            ("unclear/class/main.py", RIGHT),
            ("unclear/class/lee.py", ALMOST),
        ],
    );
    for (path, field, names, remark) in [
        ("moodle", "student_name", &["Kim Su", "Lee"][..], "for the class"),
        ("plain", "name", &["kim", "lee"], "for the class"),
        ("unclear", "name", &["class"], "for one student, though"),
    ] {
        let (rows, run) = rows(folder.path(), path);
        assert!(rows.iter().map(|row| &row[field]).eq(names) && run.err.contains(remark), "{run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_test_passes_after_a_hang_and_a_cap_gives_a_range() {
    let folder = tempfile::tempdir().unwrap();
    let uneven = "import time\ntime.sleep(9 if board[1] == '#BOR#' else 0.7 if (n, m) == (3, 10) else 0)\ndef solve():";
    lay_out(folder.path(), &[("kim.py", &RIGHT.replace("def solve():", uneven))]);
    let run =
        |flags: &str| feed(marbles(&format!("grade kim.py --time-limit 1.5 {flags}")).current_dir(&folder), "").out;
    assert!(run("").contains(" 209/211 "));
    lay_out(folder.path(), &[("kim.py", &format!("import time\ntime.sleep(0.1)\n{RIGHT}"))]);
    let capped = run("--max-seconds 3");
    assert!(capped.contains("–211/211*") && capped.contains("0 of 0 accepted; 1 more"), "{capped}");
}

#[cfg(unix)]
#[test]
fn a_compiler_that_fails_once_gets_a_second_try_and_ctrl_c_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(folder.path(), &[("class/kim.go", "func main() {}")]);
    let compiler = "#!/bin/sh\n[ $1 = version ] && echo go1.0 && exit\n\
        [ -e $HERE/tried ] || { : > $HERE/tried; kill -KILL $$; }\n: > $HERE/again; exec /bin/sleep 100";
    let write = std::process::Command::new("sh")
        .args(["-c", "echo \"$0\" > go; chmod +x go", compiler])
        .current_dir(&folder)
        .status();
    assert!(write.unwrap().success());
    let mut command = marbles("grade class --out marks");
    let child = command.current_dir(&folder).envs(["PATH", "HERE"].map(|name| (name, folder.path()))).spawn().unwrap();
    while !folder.path().join("again").exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    crate::signal(&child, "INT");
    let shown = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(shown.contains("0 of 0 accepted; 1 more without") && !folder.path().join("marks").exists(), "{shown}");
}
