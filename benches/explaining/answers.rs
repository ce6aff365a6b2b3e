//! Measures `--fix-from` on the answers that lie beside each program, as `NAME.*.md`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::reports::{call, fix_passes};
use crate::support::claims;
use crate::support::labels::{Labelled, Score};
use crate::table::median;

pub struct Row {
    /// The judge's verdict on the answer's longest block of code alone, with another seed.
    passes: bool,
    is_called_right: bool,
    is_rewrite: bool,
    fix_passes: Option<bool>,
    /// The lines that the fix changes, for each one of the labelled fix.
    size: Option<f64>,
    score: Score,
    /// Against the time to judge the program with its labelled fix.
    time: Option<f64>,
}

pub const HEADING: &str = "| Answers | Pass | Called right wrongly | Rewrites | Fixes, of the others that pass | Fixes that fail \
    | Size of the fix | Faults located by fixes | Time |\n| --- | --- | --- | --- | --- | --- | --- | --- | --- |";

pub fn beside(program: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(program.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let is_an_answer =
        |it: &PathBuf| it.file_prefix() == program.file_prefix() && it.extension().is_some_and(|it| it == "md");
    let mut answers: Vec<PathBuf> = files.filter(is_an_answer).collect();
    answers.sort();
    answers
}

/// A line that is replaced counts once.
fn changed_lines(diff: &str) -> f64 {
    let lines: Vec<&str> = diff.lines().skip(2).filter(|it| it.trim() != "+" && it.trim() != "-").collect();
    let count = |run: &[&str], mark: char| run.iter().filter(|it| it.starts_with(mark)).map(|_| 1.0).sum::<f64>();
    lines.split(|it| !it.starts_with(['+', '-'])).map(|run| count(run, '+').max(count(run, '-'))).sum()
}

impl Row {
    pub fn of(marbles: &Path, program: &Path, labels: &Labelled, answer: &Path) -> Self {
        let (scratch, problem) = (tempfile::tempdir().unwrap(), labels.problem);
        let checked = call(marbles, &["judge", "--fix-from", answer.to_str().unwrap()], problem, &[program]);
        let (report, copy) = (&checked.report, scratch.path().join(program.file_name().unwrap()));

        let text = fs::read_to_string(answer).unwrap();
        let longest = text.split("```").skip(1).step_by(2).max_by_key(|it| it.len()).unwrap();
        fs::write(&copy, longest.split_once('\n').unwrap().1).unwrap();
        let passes =
            call(marbles, &["judge", "--seed", "77", "--tell", "board"], problem, &[&copy]).report["verdict"] == "AC";

        let labelled = fs::read(program.with_extension("fix")).ok().filter(|fix| claims::patched(program, fix, &copy));
        let right_time = labelled.as_ref().map(|_| call(marbles, &["judge"], problem, &[&copy]).seconds);
        let sizes = report["fix"].as_str().zip(labelled.as_ref());
        Self {
            passes,
            is_called_right: report["other"]["verdict"] == "AC",
            is_rewrite: report["other"]["is_rewrite"] == true,
            fix_passes: fix_passes(marbles, program, problem, report),
            size: sizes.map(|(own, labelled)| changed_lines(own) / changed_lines(&String::from_utf8_lossy(labelled))),
            score: labels.score(report),
            time: right_time.map(|it| checked.seconds / it),
        }
    }
}

/// Sizes and times are medians.
pub fn line(name: &str, rows: &[Row]) -> String {
    let count = |holds: fn(&Row) -> bool| rows.iter().filter(|it| holds(it)).count();
    let ratio = |figure: fn(&Row) -> Option<f64>| {
        median(rows.iter().filter_map(figure).collect()).map_or_else(String::new, |it| format!("{it:.1}"))
    };
    let scores = || rows.iter().filter(|it| it.fix_passes.is_some()).map(|it| it.score);
    let cells = [
        name.into(),
        format!("{} of {}", count(|it| it.passes), rows.len()),
        count(|it| it.is_called_right && !it.passes).to_string(),
        count(|it| it.passes && it.is_rewrite).to_string(),
        format!("{} of {}", count(|it| it.fix_passes == Some(true)), count(|it| it.passes && !it.is_rewrite)),
        count(|it| it.fix_passes == Some(false)).to_string(),
        ratio(|it| it.size),
        format!(
            "{} of {}",
            scores().map(|it| it.located).sum::<usize>(),
            scores().map(|it| it.labelled).sum::<usize>()
        ),
        ratio(|it| it.time),
    ];
    format!("| {} |", cells.join(" | "))
}
