//! The roster of a tree of files. Nothing is judged.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use clap::ValueEnum;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::Layout::{Canvas, Files, Folders, Moodle, Sections};
use super::{Layout, Refusal, Roster, Student, words};
use crate::messages::Locale;
use crate::problem::Problem;

/// The files of a class, by their paths. A path that leads through `.zip/` is packed.
type Tree = BTreeMap<String, Vec<u8>>;

/// A file's name tells what it holds: `!` before it is no program, `=` the same as other such, and else one of its own.
fn tree<S: AsRef<str>>(paths: impl IntoIterator<Item = S>) -> Tree {
    let file = |path: &str| {
        let mark = if path.starts_with('=') { "" } else { path };
        let text = match Path::new(path).extension().and_then(|it| it.to_str()) {
            _ if path.starts_with('!') => String::new(),
            Some("c" | "cpp") => format!("#include <stdio.h>\nint main() {{ puts(\"{mark}\"); }}\n"),
            Some("java") => format!("class Main {{ static void main(String[] a) {{ /* {mark} */ }} }}\n"),
            _ => format!("print(input(), \"{mark}\")\n"),
        };
        (path.trim_start_matches(['!', '=']).to_owned(), text.into_bytes())
    };
    paths.into_iter().map(|path| file(path.as_ref())).collect()
}

fn with_zips_packed(tree: Tree) -> Tree {
    let (mut packed, mut zips) = (Tree::new(), BTreeMap::<String, Tree>::new());
    for (path, bytes) in tree {
        match path.split_once(".zip/") {
            Some((zip, inner)) => zips.entry(format!("{zip}.zip")).or_default().insert(inner.into(), bytes),
            None => packed.insert(path, bytes),
        };
    }
    for (path, inner) in zips {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in with_zips_packed(inner) {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
        packed.insert(path, zip.finish().unwrap().into_inner());
    }
    packed
}

/// A tree on the disk, of which the teacher names all that lies at the top.
struct Laid(tempfile::TempDir);

impl Laid {
    fn out(tree: Tree) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (path, bytes) in with_zips_packed(tree) {
            fs::create_dir_all(folder.path().join(&path).parent().unwrap()).unwrap();
            fs::write(folder.path().join(path), bytes).unwrap();
        }
        Self(folder)
    }

    fn roster(&self, asked: Option<Layout>) -> Result<Roster, Refusal> {
        let mut paths: Vec<_> = self.0.path().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        paths.sort();
        Roster::of(&paths, Problem::Fewest, asked, None)
    }

    /// For each student `NAME: FILE + OTHERS` or `NAME: REASON`, or else the refusal.
    fn rows(&self, asked: Option<Layout>) -> Vec<String> {
        let row = |Student { name, files, submission, .. }: &Student| match submission {
            Ok(_) => {
                format!("{name}: {}", files.chosen.iter().chain(&files.others).cloned().collect::<Vec<_>>().join(" + "))
            }
            Err(unfit) => format!("{name}: {}", words::unfit(Locale::English, unfit).split(". ").next().unwrap()),
        };
        match self.roster(asked) {
            Ok(roster) => roster.students.iter().map(row).collect(),
            Err(refusal) => vec![words::refusal(Locale::English, &refusal)],
        }
    }
}

#[track_caller]
fn assert_rows(paths: &[&str], asked: Option<Layout>, expected: &[&str]) {
    assert_eq!(Laid::out(tree(paths)).rows(asked), expected);
}

#[track_caller]
fn assert_in_doubt(paths: &[&str], flags: [&str; 2]) {
    let laid = Laid::out(tree(paths));
    let said = laid.rows(None).concat();
    assert!(matches!(laid.roster(None), Err(Refusal::Doubt(_))), "{said}");
    assert!(flags.iter().all(|flag| said.contains(&format!("--layout {flag}"))), "{said}");
}

#[test]
fn names_that_only_look_like_those_of_canvas_make_no_student_of_two() {
    for paths in [
        ["c/hw3_1_20231234_main.c", "c/hw3_1_20231235_kim.c"],
        ["c/hw3_1_20231234_main.c", "c/hw3_1_20231235_main.c"],
        ["c/boj_13460_20231234_kim.py", "c/boj_13460_20231235_lee.py"],
    ] {
        assert_in_doubt(&paths, ["canvas", "files"]);
        assert_eq!(Laid::out(tree(paths)).rows(Some(Files)).len(), 2);
    }
    assert_in_doubt(&["c/os_1_2023_a.py", "c/os_1_2024_b.py", "c/db_2_2025_c.py"], ["canvas", "files"]);
    assert_rows(&["c/1_3_12_홍.py", "c/1_3_13_김.py"], None, &["1_3_12_홍: 1_3_12_홍.py", "1_3_13_김: 1_3_13_김.py"]);
    assert_rows(&["c/hw_1_23_a.py", "c/hw_2_24_b.py"], None, &["hw_1_23_a: hw_1_23_a.py", "hw_2_24_b: hw_2_24_b.py"]);
    for zip in ["알고리즘_2026_2_과제3.zip", "c/알고리즘_2026_2_과제3.zip"] {
        assert_rows(&[&format!("{zip}/kim.py"), &format!("{zip}/lee.py")], None, &["kim: kim.py", "lee: lee.py"]);
    }
}

#[test]
fn a_folder_of_two_programs_is_a_student_or_a_section_as_the_teacher_says() {
    let paths = ["=c/1반/kim.py", "=c/1반/lee.py", "c/2반.zip/2반/oh.py", "c/2반.zip/2반/yu/main.py"];
    assert_in_doubt(&paths[..3], ["folders", "sections"]);
    assert_rows(&paths, Some(Sections), &["1반/kim: kim.py", "1반/lee: lee.py", "2반/oh: oh.py", "2반/yu: main.py"]);
    assert_rows(
        &paths,
        Some(Folders),
        &["1반: kim.py + lee.py", "2반: any of these could be the program: 2반/oh.py, 2반/yu/main.py"],
    );
    assert_in_doubt(&["1반/kim.py", "1반/lee.py", "2반/oh.py"], ["folders", "sections"]);
    assert_rows(&["c/1반/kim.py", "c/2반/a/oh.py"], Some(Files), &["1반/kim: kim.py", "2반/a/oh: oh.py"]);
}

#[test]
fn a_script_that_only_prints_may_be_another_student_s_but_is_never_preferred() {
    let mut tree = tree(["c/a/sol.py", "c/b/sol.py"]);
    tree.insert("c/a/main.py".into(), b"print(-1)".into());
    let laid = Laid::out(tree);
    assert!(matches!(laid.roster(None), Err(Refusal::Doubt(_))));
    assert_eq!(laid.rows(Some(Folders)), ["a: sol.py + main.py", "b: sol.py"]);
}

#[test]
fn a_class_is_found_within_wrappers_and_a_project_is_no_class() {
    assert_rows(&["c/in/kim_13460.py", "c/in/lee.py"], None, &["kim_13460: kim_13460.py", "lee: lee.py"]);
    for asked in [None, Some(Folders)] {
        assert_rows(&["c.zip/c/kim/main.py", "c.zip/c/lee.py"], asked, &["kim: main.py", "lee: lee.py"]);
    }
    assert_rows(&["kim/Main.java", "!kim/State.java"], None, &["kim: Main.java + State.java"]);
    assert_rows(&["c/kim/a.py", "!c/kim/b.py"], None, &["kim: a.py + b.py"]);
    assert_in_doubt(&["c/kim/main.py", "c/kim/main_final.py"], ["folders", "sections"]);
}

#[test]
fn a_choice_among_files_is_made_only_on_evidence_and_is_told() {
    for (paths, row) in [
        (&["c/kim/main.py", "c/kim/main_final.py"][..], "any of these could be the program: main.py, main_final.py"),
        (&["c/kim/a/main.py", "c/kim/b/main.py"], "any of these could be the program: a/main.py, b/main.py"),
        (&["c/kim/13460.py", "c/kim/final.py"], "any of these could be the program: 13460.py, final.py"),
        (&["c/kim/13459.py", "c/kim/13460.py"], "13460.py + 13459.py"),
        (&["c/kim/notes.txt", "c/kim/a.py"], "a.py + notes.txt"),
        (&["c/kim/a.py", "c/kim/env/Lib/site-packages/pip/main.py"], "a.py + env/Lib/site-packages"),
        (&["c/kim.zip/a.py", "c/kim.zip/env/Lib/site-packages/pip/main.py"], "a.py + env/Lib/site-packages"),
        (&["c/kim/venv/a.py", "!c/kim/venv/pyvenv.cfg", "c/kim/venv/Scripts/b.py"], "venv/a.py + venv/Scripts"),
        (&["!c/kim/p/pch.cpp", "c/kim/p/소스.cpp", "!c/kim/p.sln"], "p/소스.cpp + p/pch.cpp"),
    ] {
        let rows = Laid::out(tree([paths, &["c/lee/a.py"]].concat())).rows(Some(Folders));
        assert_eq!(rows, [&format!("kim: {row}"), "lee: a.py"]);
    }
}

#[test]
fn canvas_gives_the_later_of_two_uploads_and_a_student_s_own_helpers() {
    let paths = [
        "c/kim_7_1002_Main-1.java",
        "c/kim_7_901_Main.java",
        "!c/kim_7_903_Point.java",
        "c/lee_8_904_a.py",
        "!c/lee_8_905_Point.java",
    ];
    let laid = Laid::out(tree(paths));
    assert_eq!(laid.rows(None)[0], "kim_7: kim_7_1002_Main-1.java + kim_7_901_Main.java + kim_7_903_Point.java");
    let roster = laid.roster(None).unwrap();
    let beside = roster.students[0].submission.as_ref().unwrap().folder.as_ref().unwrap().read_dir().unwrap();
    assert_eq!(beside.map(|it| it.unwrap().file_name()).collect::<Vec<_>>(), ["kim_7_903_Point.java"]);

    let paths = ["c/kim_7_901_a.py", "c/kim_7_902_b.py", "c/lee_8_904_a.py"];
    assert_in_doubt(&paths, ["canvas", "files"]);
    let rows = ["kim_7: any of these could be the program: kim_7_901_a.py, kim_7_902_b.py", "lee_8: lee_8_904_a.py"];
    assert_rows(&paths, Some(Canvas), &rows);
}

#[test]
fn moodle_s_names_are_sure() {
    let paths = [
        "c/week 3/Kim Su_7_assignsubmission_file/main.py",
        "c/week 3/Kim Su_7_assignsubmission_onlinetext/onlinetext.html",
        "c/week 3/Lee_8_assignsubmission_file_/a.py",
    ];
    let kim = "Kim Su_7: Kim Su_7_assignsubmission_file/main.py + Kim Su_7_assignsubmission_onlinetext/onlinetext.html";
    assert_rows(&paths, None, &[kim, "Lee_8: a.py"]);
}

#[test]
fn a_loose_file_of_any_kind_has_a_row() {
    let paths = ["c/a", "!c/b.hwp", "c/c.kt", "!c/d.jpg", "c/e.py", "!c/e.pdf", "c/f.c", "c/f.py"];
    let nobodys = ["!c/list.xlsx", "!c/README.md", "!c/.DS_Store", "!c/Thumbs.db", "c/__MACOSX/._e.py"];
    let rows = [
        "a: a",
        "b: found no program in b.hwp",
        "c: found no program in c.kt",
        "d: found no program in d.jpg",
        "e: e.py + e.pdf",
        "f.c: f.c",
        "f.py: f.py",
    ];
    for class in ["c/", "c.zip/"] {
        let paths = paths.iter().chain(&nobodys).map(|path| path.replacen("c/", class, 1));
        assert_eq!(Laid::out(tree(paths)).rows(None), rows);
    }
}

#[test]
fn what_lies_past_a_limit_is_named() {
    let limit = "kim: more than 8 zips were handed in, counting those within others";
    let nested = |zips| format!("c/kim/{}a.py", "in.zip/".repeat(zips));
    assert_rows(&[&nested(9), "c/lee.py"], None, &[limit, "lee: lee.py"]);
    assert!(Laid::out(tree([&nested(8), "c/lee.py"])).rows(None)[0].ends_with("in.zip/a.py"));
    let side_by_side = (1..=9).map(|number| format!("!c/kim/{number}.zip/a.txt")).chain(["c/lee.py".into()]);
    assert_eq!(Laid::out(tree(side_by_side)).rows(None)[0], limit);
    for kim in ["kim", "kim.zip"] {
        let rows = Laid::out(tree([&format!("c/{kim}/{}a.py", "d/".repeat(20)), "c/lee.py"])).rows(None);
        assert!(rows[0].starts_with("kim: found no program in d/d/d/"), "{rows:?}");
    }
}

#[test]
fn earlier_results_are_no_student_wherever_they_lie() {
    for results in ["c/marks", "c", "c/kim"] {
        let mut tree = tree(["c/kim/a.py", "c/lee.py", &format!("{results}/students/01-kim.html")]);
        tree.insert(format!("{results}/index.html"), br#"<a class="student" href="students/01-kim.html">"#.into());
        tree.insert(format!("{results}/grades.csv"), Vec::new());
        assert_eq!(Laid::out(tree).rows(None), ["kim: a.py", "lee: lee.py"]);
    }
}

/// A class in a layout: each student's files. Every whole program has a word in its name that starts `prog`.
fn random_class(random: &mut Pcg64, layout: Layout) -> Vec<Vec<String>> {
    let root = *["c/", "c.zip/", "c/week/", "알고리즘_2026_2_과제3.zip/week/"].choose(random).unwrap();
    let made_up = *["", "hw3_1_", "boj_13460_", "1_3_"].choose(random).unwrap();
    let mut uploads = 900..;
    let mut student = |id: usize| {
        let owner = format!("{made_up}2023{id}_{}", ["kim", "이", "main"].choose(random).unwrap());
        let container = *["/", ".zip/", "/src/", "/inner.zip/"].choose(random).unwrap();
        let is_one_file = layout == Files || layout == Sections && random.random();
        let file = |_| {
            let upload = uploads.next().unwrap();
            let stem = ["", "main_", "13460_", "13459_", "final_"].choose(random).unwrap();
            let extension = [".py", ".py", ".c", ".cpp", ".java", ".txt", ""].choose(random).unwrap();
            let name = format!("{stem}prog{upload}{extension}");
            let within = if is_one_file { "_" } else { container };
            match layout {
                Files | Folders => format!("{root}{owner}{within}{name}"),
                Sections => format!("{root}{}반/{owner}{within}{name}", id % 2),
                Canvas => format!("{root}name{id}_{id}_{upload}_{name}"),
                Moodle => format!("{root}Kim Su_{id}_assignsubmission_file{container}{name}"),
            }
        };
        let most = if is_one_file { 1 } else { [1, 1, 2, 3][id % 4] };
        (0..most).map(file).collect()
    };
    let first = layout as usize;
    (first..first + 4).map(&mut student).collect()
}

#[test]
fn every_whole_program_is_in_one_row_and_no_row_is_of_two_students() {
    let (mut graded, mut refused) = (0, 0);
    for (seed, &layout) in (0..100).zip(Layout::value_variants().iter().cycle()) {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut class = random_class(&mut random, layout);
        if random.random() {
            // With one program each, a class need not be in doubt.
            for files in &mut class {
                files.truncate(1);
            }
        }
        let laid = Laid::out(tree(class.concat()));
        for asked in Layout::value_variants().iter().copied().map(Some).chain([None]) {
            let case = format!("{asked:?} on {class:#?} gives {:#?}", laid.rows(asked));
            let Ok(roster) = laid.roster(asked) else {
                assert!(asked.is_none() && matches!(laid.roster(asked), Err(Refusal::Doubt(_))), "{case}");
                refused += 1;
                continue;
            };
            let rows_with = |program: &String| -> Vec<usize> {
                let name = program.rsplit('/').next().unwrap();
                let has_it = |it: &Student| it.files.chosen.iter().chain(&it.files.others).any(|it| it.ends_with(name));
                (0..roster.students.len()).filter(|&row| has_it(&roster.students[row])).collect()
            };
            assert!(class.iter().flatten().all(|program| rows_with(program).len() == 1), "{case}");

            // A wrong flag is the teacher's word, and may join students.
            if asked.is_none_or(|asked| asked == layout) {
                let rows: Vec<BTreeSet<usize>> =
                    class.iter().map(|it| it.iter().flat_map(rows_with).collect()).collect();
                let all: BTreeSet<&usize> = rows.iter().flatten().collect();
                assert!(rows.iter().all(|own| own.len() == 1) && all.len() == class.len(), "{case}");
                graded += usize::from(asked.is_none());
            }
        }
    }
    assert!(graded >= 30 && refused >= 30, "{graded} graded, {refused} refused");
}
