//! Prints how long the judge takes with its default flags: `cargo bench --bench judging`.
//!
//! It runs in a terminal of `script`, from util-linux, to see when the first finding is shown. With `MARBLES_OTHER`
//! naming another build of `marbles`, the two take turns. `MARBLES_PROGRAMS` names a folder to take in place of ours.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const PROGRAMS: [&str; 11] = [
    "bfs.py",
    "Main.java",
    "bfs.js",
    "bfs.cpp",
    "wrong/p01.py",
    "wrong/p15.java",
    "wrong/p20.js",
    "wrong/p14.cpp",
    "slow/unpruned.py",
    "slow/stuck.py",
    "wrong/p18.java",
];

/// The seconds until the first line of the report, and until its end.
fn time(build: &Path, program: &Path) -> [f64; 2] {
    let started = Instant::now();
    let mut terminal = Command::new("script");
    terminal.args(["-qfc", r#""$BUILD" judge "$PROGRAM" 2>/dev/null"#, "/dev/null"]);
    terminal.env("BUILD", build).env("PROGRAM", program).stdin(Stdio::null()).stdout(Stdio::piped());
    let mut terminal = terminal.spawn().unwrap();
    let mut lines = BufReader::new(terminal.stdout.take().unwrap()).split(b'\n');
    lines.next().expect("a report").unwrap();
    let first = started.elapsed();
    lines.for_each(drop);
    terminal.wait().unwrap();
    [first, started.elapsed()].map(|time| time.as_secs_f64())
}

/// A C program that allows 11 tilts, with five more lines for each small function that it is padded with.
fn padded(folder: &Path, functions: usize, are_called: bool) -> PathBuf {
    let definition =
        |it| format!("int pad{it}(int x) {{\n    if (x > {}) return 1;\n    return x + 1;\n}}\n", 5 + it % 6);
    let use_of = |it| if are_called { format!("    t = pad{it}(t);\n") } else { "\n".into() };
    let [definitions, uses]: [String; 2] =
        [(0..functions).map(definition).collect(), (0..functions).map(use_of).collect()];
    let text = include_str!("../tests/learners/dfs.c").replace("count <= 10", "count <= 11");
    let path = folder.join(format!("{functions}-{}.c", if are_called { "used" } else { "unused" }));
    std::fs::write(
        &path,
        text.replace("int main(void) {\n", &format!("{definitions}int main(void) {{\n    int t = 0;\n{uses}")),
    )
    .unwrap();
    path
}

fn main() {
    let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners");
    let mut programs: Vec<PathBuf> = PROGRAMS.map(|name| ours.join(name)).into();
    let scratch = tempfile::tempdir().unwrap();
    let paddings = [(0, false), (125, false), (500, false), (125, true), (500, true)];
    programs.extend(paddings.map(|(functions, are_called)| padded(scratch.path(), functions, are_called)));
    if let Some(folder) = std::env::var_os("MARBLES_PROGRAMS") {
        programs = Path::new(&folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
        programs.sort();
    }
    for program in programs {
        let [first, whole] = time(env!("CARGO_BIN_EXE_marbles").as_ref(), &program);
        print!("{:<14} first {first:5.1} s, whole {whole:5.1} s", program.file_name().unwrap().display());
        if let Some(other) = std::env::var_os("MARBLES_OTHER") {
            let [_, before] = time(other.as_ref(), &program);
            print!("; the other {before:5.1} s: {:4.1} and {:4.1} times as fast", before / first, before / whole);
        }
        println!();
    }
}
