//! Prints how often the judge explains wrong programs: `cargo bench --bench explaining`.
//!
//! It judges the programs of `tests/learners/wrong` and `harder`, then faults seeded into their mended
//! forms. With `MARBLES_PROGRAMS` naming a folder, it judges the programs there instead: those that its
//! `cases.jsonl` lists, or all as solutions of 13460. `MARBLES_FAULTS` is the number of tries at seeding for each program.

#[path = "../tests/support/mod.rs"]
mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;
use support::claims;

/// Slips of the pen. A pair of empty texts drops the line.
const SLIPS: [(&str, &str); 26] = [
    (">=", ">"),
    (" > ", " < "),
    (" < ", " > "),
    ("==", "!="),
    ("&&", "||"),
    (" and ", " or "),
    ("continue", "break"),
    ("-=", "+="),
    (" - ", " + "),
    ("--", "++"),
    ("dx[", "dy["),
    ("dy[", "dx["),
    ("dr[", "dc["),
    ("rx", "ry"),
    ("by", "bx"),
    ("bx", "rx"),
    ("blue", "red"),
    ("'O'", "'0'"),
    ("10", "9"),
    ("10", "11"),
    (" + 1", ""),
    ("[0]", "[1]"),
    ("while ", "if "),
    ("", ""),
    ("", ""),
    ("", ""),
];
/// A long stretch does not count as pointing at a line.
const QUOTED_LINES: usize = 4;
const CAUSES_SEEN: [&str; 5] = ["endless-loop", "out-of-bounds", "zero-for-hole", "missing-return", "too-slow"];

#[derive(Default)]
struct Tally {
    programs: usize,
    explained: usize,
    /// Of how many the faults are known, and in how many of those the first line quoted is faulty.
    labelled: usize,
    first_lines: usize,
    faults: usize,
    located: usize,
    seconds: Vec<f64>,
    fixed: usize,
    false_claims: usize,
}

struct Subject {
    path: PathBuf,
    problem: String,
    /// The lines of each.
    faults: Vec<Vec<u64>>,
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let ours = ["wrong", "harder"].map(|set| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners").join(set));
    let folders = std::env::var_os("MARBLES_PROGRAMS").map_or(ours.into(), |folder| vec![folder.into()]);
    let given = folders.iter().flat_map(|folder| labelled(folder).unwrap_or_else(|| unlabelled(folder)));
    let (mut as_given, mut seeded, mut right) = (Tally::default(), Tally::default(), Vec::new());
    for subject in given {
        let mended = scratch.path().join(subject.path.file_name().unwrap());
        let known_fix = fs::read(subject.path.with_extension("fix"));
        if as_given.add(&subject) == "AC" {
            right.push(subject);
        } else if known_fix.is_ok_and(|fix| claims::patched(&subject.path, &fix, &mended)) {
            right.push(Subject { path: mended, ..subject });
        }
    }

    let tries = std::env::var("MARBLES_FAULTS").map_or(4, |count| count.parse().unwrap());
    let mut random = support::boards::seeded(1);
    for subject in &right {
        let text = String::from_utf8_lossy(&fs::read(&subject.path).unwrap()).into_owned();
        for number in 0..tries {
            let mut lines: Vec<String> = text.lines().map(Into::into).collect();
            let faults = if random.random_ratio(1, 3) { 2 } else { 1 };
            let faults = (0..faults).map(|_| vec![seed_a_fault(&mut lines, &mut random)]).collect();
            let path = scratch.path().join(format!("{number}-{}", subject.path.file_name().unwrap().display()));
            fs::write(&path, lines.join("\n") + "\n").unwrap();
            seeded.add(&Subject { path, problem: subject.problem.clone(), faults });
        }
    }
    println!(
        "\n| Programs | A true cause | First line faulty | Faults with their line | A fix | False claims | Median time |"
    );
    as_given.print("as given");
    seeded.print("with seeded faults");
}

fn numbers(list: &Value) -> Vec<u64> {
    list.as_array().unwrap().iter().map(|line| line.as_u64().unwrap()).collect()
}

fn labelled(folder: &Path) -> Option<Vec<Subject>> {
    let subject = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        Subject {
            path: folder.join(case["file"].as_str().unwrap()),
            problem: case["problem"].to_string(),
            faults: case["faults"].as_array().unwrap().iter().map(|fault| numbers(&fault["lines"])).collect(),
        }
    };
    Some(fs::read_to_string(folder.join("cases.jsonl")).ok()?.lines().map(subject).collect())
}

fn unlabelled(folder: &Path) -> Vec<Subject> {
    let mut paths: Vec<PathBuf> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().map(|path| Subject { path, problem: "13460".into(), faults: Vec::new() }).collect()
}

/// Gives the number of the line that it changed.
fn seed_a_fault(lines: &mut [String], random: &mut impl rand::Rng) -> u64 {
    loop {
        let (old, new) = *SLIPS.choose(random).unwrap();
        let index = random.random_range(0..lines.len());
        let code = lines[index].split("//").next().unwrap().split(" # ").next().unwrap();
        let is_code = code.starts_with([' ', '\t']) && !code.trim_start().starts_with(['#', '*']);
        let is_simple = !code.contains(['{', '}', ':']) && !code.contains("if") && code.contains(['=', '(']);
        let places: Vec<usize> = code.match_indices(old).map(|(at, _)| at).collect();
        if is_code && old.is_empty() && is_simple {
            lines[index].clear();
        } else if let Some(&at) = places.choose(random).filter(|_| is_code && !old.is_empty()) {
            lines[index].replace_range(at..at + old.len(), new);
        } else {
            continue;
        }
        return index as u64 + 1;
    }
}

fn judge(path: &Path, problem: &str, flags: &[&str]) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_marbles"));
    command.args(["judge", "--json", "--time-limit", "2", "--problem", problem]).args(flags).arg(path);
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap()
}

impl Tally {
    /// Gives the verdict. Only a program that builds and fails is counted.
    fn add(&mut self, subject: &Subject) -> String {
        let start = Instant::now();
        let report = judge(&subject.path, &subject.problem, &["--fix"]);
        let seconds = start.elapsed().as_secs_f64();
        let verdict = report["verdict"].as_str().unwrap().to_owned();
        if matches!(&*verdict, "AC" | "CE") {
            return verdict;
        }
        let list = |field: &str| report[field].as_array().unwrap();
        let fix_passes = report["fix"].as_str().map(|fix| {
            let folder = tempfile::tempdir().unwrap();
            let fixed = folder.path().join(subject.path.file_name().unwrap());
            let accepts = || judge(&fixed, &subject.problem, &["--seed", "77", "--seconds", "2"])["verdict"] == "AC";
            claims::patched(&subject.path, fix.as_bytes(), &fixed) && accepts()
        });
        let departure = &report["departure"];
        let is_departure_true = departure.is_object().then(|| claims::is_true_departure(departure));
        let is_fixed = fix_passes == Some(true);
        let plain = judge(&subject.path, &subject.problem, &[]);
        let is_first_faulty = numbers(&plain["lines"]).first().is_some_and(|it| subject.faults.concat().contains(it));
        let quoted: Vec<u64> =
            list("faults").iter().flat_map(|fault| numbers(&fault["lines"]).into_iter().take(QUOTED_LINES)).collect();
        let located = subject.faults.iter().filter(|lines| lines.iter().any(|line| quoted.contains(line))).count();
        let is_explained = is_fixed
            || is_first_faulty
            || !list("mistakes").is_empty()
            || list("observations").iter().any(|id| CAUSES_SEEN.iter().any(|cause| id == cause))
            || is_departure_true == Some(true) && departure["kind"] != "wrong-result";
        let is_false = [fix_passes, is_departure_true].contains(&Some(false));

        self.programs += 1;
        self.explained += usize::from(is_explained);
        self.labelled += usize::from(!subject.faults.is_empty());
        self.first_lines += usize::from(is_first_faulty);
        self.faults += subject.faults.len();
        self.located += located;
        self.seconds.push(seconds);
        self.fixed += usize::from(is_fixed);
        self.false_claims += usize::from(is_false);
        let marks =
            [(is_explained, " explained"), (is_first_faulty, " first"), (is_fixed, " fixed"), (is_false, " FALSE")];
        let marks: String = marks.iter().filter(|(holds, _)| *holds).map(|(_, mark)| *mark).collect();
        let [mistakes, observations, lines] = [&report["mistakes"], &report["observations"], &plain["lines"]];
        let (name, kind, faulty) = (subject.path.file_name().unwrap().display(), &departure["kind"], &subject.faults);
        println!(
            "{name} {verdict} {mistakes} {observations} {kind} {lines} of {faulty:?}, {located} located, {seconds:.1} s:{marks}"
        );
        verdict
    }

    fn print(mut self, name: &str) {
        let share = |part: usize, whole: usize| {
            (100 * part).checked_div(whole).map_or("–".into(), |it| format!("{part} ({it}%)"))
        };
        let [explained, fixed] = [self.explained, self.fixed].map(|part| share(part, self.programs));
        let (first, located) = (share(self.first_lines, self.labelled), share(self.located, self.faults));
        self.seconds.sort_by(f64::total_cmp);
        let median = self.seconds.get(self.programs / 2).unwrap_or(&0.0);
        let Self { programs, false_claims, .. } = self;
        println!(
            "| {programs} {name} | {explained} | {first} | {located} | {fixed} | {false_claims} | {median:.1} s |"
        );
    }
}
