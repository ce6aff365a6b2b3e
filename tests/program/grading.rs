//! `marbles grade`

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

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
fn a_class_in_doubt_is_refused_and_what_cannot_be_graded_is_named() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(folder.path(), &[("class/list.xlsx", ""), ("class/README.md", "Hand in here")]);
    let run = |flags: &str| feed(marbles(&format!("grade class {flags}")).current_dir(&folder), "");
    for cause in ["list.xlsx: there is no program", "README.md: there is no program", "no submission"] {
        assert_fails(&run(""), 2, cause);
    }
    lay_out(folder.path(), &[("class/unsure/a.py", RIGHT), ("class/unsure/b.py", ALMOST), ("class/x/photo.jpg", "")]);
    let refused = run("--out class/marks");
    assert_fails(&refused, 2, "a.py, b.py\nIf it is one student, add --layout folders");
    assert!(refused.out.is_empty() && !folder.path().join("class/marks").exists());

    let settled = run("--out class/marks --layout folders");
    assert_fails(&settled, 2, "Found 2 students, one for each folder");
    assert_fails(&settled, 2, "unsure: any of these could be the program: a.py, b.py");
    let page = fs::read_to_string(folder.path().join("class/marks/students/02-x.html")).unwrap();
    assert!(page.contains("no program in photo.jpg"));
    assert_fails(&run("--out class/marks --layout folders"), 2, "--force");
    assert_fails(&run("--layout folders"), 2, "Found 2 students");
}

#[test]
fn the_workbook_keeps_names_as_text_and_only_pages_that_tell_all_link_to_the_index() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(
        folder.path(),
        &["class/0012345.pdf", "class/1-2.pdf", "class/2023E12.pdf", "class/=1+1.pdf"].map(|it| (it, "")),
    );
    for (tell, has_link) in [("all", true), ("line", false), ("board", false)] {
        feed(marbles(&format!("grade class --out marks --force --tell {tell}")).current_dir(&folder), "");
        let page = fs::read_to_string(folder.path().join("marks/students/01-0012345.html")).unwrap();
        assert_eq!(page.contains("index.html"), has_link);
    }
    let mut workbook = zip::ZipArchive::new(fs::File::open(folder.path().join("marks/grades.xlsx")).unwrap()).unwrap();
    let [texts, sheet] = ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"]
        .map(|part| std::io::read_to_string(workbook.by_name(part).unwrap()).unwrap());
    for name in ["0012345", "1-2", "2023E12", "=1+1"] {
        assert!(texts.contains(&format!("<t>{name}</t>")), "{texts}");
    }
    assert!(sheet.contains("<c r=\"D2\"><v>"), "the total is a number: {sheet}");
}

#[test]
#[ignore = "needs Python"]
fn a_class_gets_its_marks_its_sheet_and_its_pages() {
    let folder = tempfile::tempdir().unwrap();
    // It hangs on five tests. A later one is only slow, and must still get its whole time.
    let uneven = "while (n, m) == (3, 5):\n    pass\n\
        import time\ntime.sleep(0.4 if (n, m) == (3, 10) else 0)\ndef solve():";
    // The second name is 김 as macOS writes it.
    let files = [
        ("class/=1+1.py", "print("),
        ("class/\u{1100}\u{1175}\u{11b7}.py", ALMOST),
        ("class/hang.py", &RIGHT.replace("def solve():", uneven)),
        ("class/이영희/src/main.py", RIGHT),
        ("class/이영희/src/13459.py", ALMOST),
    ];
    lay_out(folder.path(), &files);
    let run = |arguments: &str| {
        feed(marbles(&format!("grade --problem 13460 --time-limit 1 {arguments}")).current_dir(&folder), "")
    };
    let graded = run("class --layout folders --json --out marks");
    assert_fails(&graded, 0, "Found 4 students");

    let lines: Vec<Value> = graded.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let column = |field: &str| lines.iter().map(|line| line[field].clone()).collect::<Vec<_>>();
    assert_eq!(column("name"), ["=1+1", "hang", "김", "이영희"]);
    assert_eq!(column("verdict"), ["CE", "TLE", "WA", "AC"]);
    assert_eq!(lines[3]["other_files"], json!(["src/13459.py"]));
    let total = lines[0]["total"].as_u64().unwrap();
    let passed: Vec<u64> = column("passed").iter().map(|it| it.as_u64().unwrap()).collect();
    assert_eq!([passed[0], passed[1], passed[3]], [0, total - 5, total]);
    assert!((total / 3..total - 5).contains(&passed[2]) && lines[2]["cut_short"] == 0, "{passed:?}");

    let read = |name: &str| fs::read_to_string(folder.path().join("marks").join(name)).unwrap();
    let sheet = read("grades.csv");
    assert!(sheet.starts_with("\u{FEFF}name,verdict,passed,total,mistakes,") && sheet.contains("\r\n'=1+1,CE,0,"));
    assert!(sheet.contains(&format!("\r\n김,WA,{},{total},limit-too-high visited-red-only,", passed[2])));
    assert!(sheet.ends_with(",src/13459.py\r\n") && read("index.html").contains("(also handed in: src/13459.py)"));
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

    lay_out(folder.path(), &[("marks/students/notes.html", "mine"), ("a/main.py", "print("), ("b/main.py", "print(")]);
    let table = run("a b --out marks --force").out;
    assert!(table.contains("\nb  "), "{table}");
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
        ("yu", "16", false, "report.pdf", "no program in yu_16_8_report.pdf"),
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
#[ignore = "needs Python"]
fn a_cap_gives_a_range() {
    let folder = tempfile::tempdir().unwrap();
    lay_out(folder.path(), &[("kim.py", &format!("import time\ntime.sleep(0.1)\n{RIGHT}"))]);
    let capped = feed(marbles("grade kim.py --max-seconds 3").current_dir(&folder), "").out;
    assert!(capped.contains("–209/209*") && capped.contains("0 of 0 accepted; 1 more"), "{capped}");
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
