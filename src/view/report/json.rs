//! A report for programs. It is never translated.

use serde::Serialize;
use serde_json::{Value, json};

use crate::judge::follow::{Departure, Marbles};
use crate::judge::{Failure, Finding, Mark, Observation, Report, Signal, Trial, Verdict, abridged};
use crate::messages::{Locale, judge as words};

#[derive(Serialize)]
struct Fields<'a> {
    verdict: Option<&'a str>,
    problem: u32,
    boards_run: usize,
    mistakes: Vec<&'a str>,
    board: Option<String>,
    expected: Option<String>,
    got: Option<&'a str>,
    message: Option<String>,
    rules: Rules,
    observations: Vec<&'a str>,
    departure: Option<Value>,
    lines: Vec<usize>,
    fix: Option<&'a str>,
}

#[derive(Serialize)]
struct Rules {
    right: Vec<&'static str>,
    wrong: Vec<&'static str>,
}

pub fn json(report: &Report) -> String {
    json_line(&fields(report))
}

pub fn fields(report: &Report) -> impl Serialize {
    let trial = report.case().map(|case| &case.trial);
    let rules = |mark| {
        let results = report.case().into_iter().flat_map(|case| &case.rules);
        results.filter(|result| result.mark() == mark).map(|result| result.rule.id()).collect()
    };
    Fields {
        verdict: report.verdict().map(Verdict::code),
        problem: report.problem.number(),
        boards_run: report.boards_run,
        mistakes: report.mistakes().iter().map(|named| named.mistake.id()).collect(),
        board: trial.map(|trial| trial.board.to_string()),
        expected: trial.map(|trial| report.problem.answer(&trial.right).trim_end().into()),
        got: trial.map(|trial| trial.output.trim_end()),
        message: match &report.finding {
            Finding::Nothing => None,
            Finding::DoesNotBuild(failure) => Some(abridged(&words::build_failure(Locale::English, failure))),
            Finding::Fails(case) => crash_message(&case.trial),
        },
        rules: Rules { right: rules(Mark::Right), wrong: rules(Mark::Wrong) },
        observations: report.observations.iter().map(Observation::id).collect(),
        departure: report.inspection.departure.as_ref().map(departure),
        lines: report.inspection.lines.iter().map(|(line, _)| *line).collect(),
        fix: report.inspection.patch.as_deref(),
    }
}

pub fn json_line(fields: &impl Serialize) -> String {
    // JSON leaves DEL and the C1 controls raw, and terminals act on those.
    let escaped = |it: char| if it.is_control() { format!("\\u{:04x}", u32::from(it)) } else { it.into() };
    serde_json::to_string(fields).expect("plain fields").chars().map(escaped).collect::<String>() + "\n"
}

fn departure(departure: &Departure) -> Value {
    let position = |at: Marbles| {
        at.red.zip(at.blue).map(|(red, blue)| json!({ "red": [red.row, red.col], "blue": [blue.row, blue.col] }))
    };
    json!({
        "kind": departure.deviation.id(),
        "board": departure.board.to_string(),
        "line": departure.line,
        "from": position(departure.from),
        "got": departure.deviation.got().and_then(position),
    })
}

fn crash_message(trial: &Trial) -> Option<String> {
    let status = match trial.failure? {
        Failure::ExitCode(code) => format!("exit status: {code}"),
        Failure::Signal(Signal::BadAccess | Signal::StackOverflow) => "signal: 11 (SIGSEGV)".into(),
        Failure::Signal(Signal::Abort) => "signal: 6 (SIGABRT)".into(),
        Failure::Signal(Signal::Arithmetic) => "signal: 8 (SIGFPE)".into(),
        Failure::Signal(Signal::IllegalInstruction) => "signal: 4 (SIGILL)".into(),
        Failure::Signal(Signal::Killed) => "signal: 9 (SIGKILL)".into(),
        Failure::Signal(Signal::Other(number)) => format!("signal: {number}"),
        Failure::WrongOutput | Failure::Time | Failure::Memory | Failure::Flood(_) => {
            return trial.crash_text().map(Into::into);
        }
    };
    Some(format!("{}{status}", trial.errors))
}
