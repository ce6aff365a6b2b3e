//! The judge's report, for a person or as JSON.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{BOLD, GREEN, RED, YELLOW, board, paint};
use crate::board::Direction;
use crate::judge::{AfterTimeOut, Case, Diagnosis, Failure, Finding, Mark, Mistake, Report, RuleResult, Trial};
use crate::messages::{judge as words, safe, say};
use crate::problem::{Fault, LIMIT};
use crate::solve::Solver;

const WIDTH: usize = 78;
/// How many lines are shown from each end of a program's or a compiler's text.
const SHOWN_LINES: usize = 10;

pub fn json(report: &Report) -> String {
    #[derive(serde::Serialize)]
    struct Fields<'a> {
        verdict: Option<&'a str>,
        problem: u32,
        boards_run: usize,
        mistakes: Vec<&'a str>,
        board: Option<String>,
        expected: Option<String>,
        got: Option<&'a str>,
        message: Option<String>,
    }
    let trial = report.case().map(|case| &case.trial);
    let message = match (&report.finding, trial) {
        (Finding::DoesNotBuild(text), _) => Some(text.clone()),
        (_, Some(Trial { failure: Some(Failure::Crash(status)), errors, .. })) => Some(format!("{errors}{status}")),
        _ => trial.and_then(Trial::crash_text).map(Into::into),
    };
    let fields = Fields {
        verdict: report.verdict(),
        problem: report.problem.number(),
        boards_run: report.boards_run,
        mistakes: report
            .case()
            .iter()
            .flat_map(|case| &case.diagnosis)
            .flat_map(|it| &it.mistakes)
            .map(|it| it.0.id())
            .collect(),
        board: trial.map(|trial| trial.board.to_string()),
        expected: trial.map(|trial| report.problem.answer(&trial.right).trim_end().into()),
        got: trial.map(|trial| trial.output.trim_end()),
        message,
    };
    // JSON leaves DEL and the C1 controls raw, and terminals act on those.
    let escaped = |it: char| if it.is_control() { format!("\\u{:04x}", u32::from(it)) } else { it.into() };
    serde_json::to_string(&fields).expect("plain fields").chars().map(escaped).collect::<String>() + "\n"
}

pub fn text(name: &str, report: &Report) -> String {
    let style = match report.verdict() {
        Some("AC") => GREEN,
        Some(_) => RED,
        None => YELLOW,
    };
    let mut parts = vec![format!("{}  {}\n", paint(style, words::verdict(report)), words::about(name, report))];
    match &report.finding {
        Finding::Nothing if report.is_partial => {}
        Finding::Nothing => parts.push(wrapped(&say!("report-accepted", boards = report.boards_run), "")),
        Finding::DoesNotBuild(text) => parts.push(quoted(text)),
        Finding::Fails(case) => parts.extend(case_parts(case, report)),
    }
    parts.push(words::notes(report).iter().map(|note| wrapped(note, "")).collect());
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

fn case_parts(case: &Case, report: &Report) -> Vec<String> {
    let mut parts = trial_parts(&case.trial, report);
    parts.extend(case.after_time_out.iter().map(|after| wrapped(&words::after_time_out(after), "")));
    if let Some(AfterTimeOut::Wrong(trial)) = &case.after_time_out {
        parts.extend(trial_parts(trial, report));
    }
    parts.extend(case.diagnosis.iter().map(why));
    parts.push(rule_table(&case.rules));
    parts
}

fn why(diagnosis: &Diagnosis) -> String {
    let item = |&(mistake, directions): &(Mistake, _)| {
        let (name, hint) = words::mistake(mistake, directions);
        format!("* {} [{}]\n{}", paint(YELLOW, name), mistake.id(), wrapped(&hint, "  "))
    };
    let items: String = diagnosis.mistakes.iter().map(item).collect();
    heading(&say!("report-why")) + &wrapped(&words::diagnosis(diagnosis), "") + &items
}

fn trial_parts(trial: &Trial, report: &Report) -> Vec<String> {
    let mut right = heading(&say!("report-expected")) + &quoted(&report.problem.answer(&trial.right));
    right += &match Solver::new().solve(&trial.board).path() {
        Some(path) if trial.right.path().is_some() => board::steps(&trial.board, path),
        Some(path) => {
            // A win far past the limit says nothing about where the program went wrong.
            let steps = (path.len() <= LIMIT + 2).then(|| board::steps(&trial.board, path));
            wrapped(&say!("report-over-limit", tilts = path.len()), "") + &steps.unwrap_or_default()
        }
        None => wrapped(&say!("report-unsolvable"), "") + &board::each_tilt(&trial.board),
    };

    let mut got = heading(&say!("report-got")) + &quoted(&trial.output);
    match &trial.failure {
        Some(Failure::Wrong(Fault::WrongNumber { .. })) | None => {}
        Some(failure) => got += &wrapped(&words::failure(failure, report.limits), ""),
    }
    match &trial.failure {
        Some(Failure::Wrong(Fault::BlueDrops(path) | Fault::NoWin(path))) => {
            got += &board::steps(&trial.board, path);
        }
        _ => got += &quoted(trial.crash_text().unwrap_or_default()),
    }
    vec![heading(&say!("report-board")) + &board::clean(&trial.board), right, got]
}

fn rule_table(rules: &[RuleResult]) -> String {
    let has = |wanted| rules.iter().flat_map(|it| &it.marks).any(|&mark| mark == wanted);
    if !has(Mark::Right) && !has(Mark::Wrong) {
        return String::new();
    }
    let symbol = |mark: &Mark| match mark {
        Mark::Right => paint(GREEN, 'o'),
        Mark::Wrong => paint(RED, 'X'),
        Mark::Unclear => paint(Style::new(), '?'),
    };
    let line = |result: &RuleResult| {
        let marks: Vec<String> = result.marks.iter().map(symbol).collect();
        let marks = if let [only] = &marks[..] { format!("   {only}   ") } else { marks.join(" ") };
        format!("  {marks}  {}\n", words::rule(result.rule))
    };
    let letters = Direction::ALL.map(|it| it.letter().to_string()).join(" ");
    let legend = if has(Mark::Unclear) { wrapped(&say!("report-unclear"), "  ") } else { String::new() };
    format!("{}  {letters}\n{}{legend}", heading(&say!("report-rules")), rules.iter().map(line).collect::<String>())
}

fn heading(text: &str) -> String {
    paint(BOLD, text) + "\n"
}

/// Someone else's text, set off by a bar and made harmless.
fn quoted(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * SHOWN_LINES + 1 {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["[...]"]);
    }
    let shown = |line: &&str| {
        let (start, rest) = line.split_at(line.floor_char_boundary(3 * WIDTH));
        ["  | ", &safe(start.replace('\t', "    ")), if rest.is_empty() { "\n" } else { " [...]\n" }].concat()
    };
    lines.iter().map(shown).collect()
}

fn wrapped(text: &str, indent: &str) -> String {
    let mut lines = vec![indent.to_owned()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() == indent.len() => line.push_str(word),
            Some(line) if line.width() + word.width() < WIDTH => line.extend([" ", word]),
            _ => lines.push([indent, word].concat()),
        }
    }
    lines.join("\n") + "\n"
}
