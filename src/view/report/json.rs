//! A report for programs. It is never translated.

use serde::Serialize;
use serde_json::{Value, json};

use crate::explain::follow::{Departure, Marbles};
use crate::explain::{Fault, Fix, Report};
use crate::judge::{Conclusion, Failure, Mark, Mistake, Observation, Signal, Trial, Verdict, abridged};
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
    faults: Vec<FaultFields<'a>>,
}

#[derive(Serialize)]
struct FaultFields<'a> {
    mistake: Option<&'a str>,
    board: String,
    lines: &'a [usize],
    edit: Option<&'a str>,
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
    let results = report.rules();
    let rules = |mark| results.iter().filter(|result| result.mark() == mark).map(|result| result.rule.id()).collect();
    Fields {
        verdict: report.verdict().map(Verdict::code),
        problem: report.examination.problem.number(),
        boards_run: report.examination.trials.len(),
        mistakes: report.mistakes().into_iter().map(Mistake::id).collect(),
        board: trial.map(|trial| trial.board.to_string()),
        expected: trial.map(|trial| report.examination.problem.answer(&trial.right).trim_end().into()),
        got: trial.map(|trial| trial.output.trim_end()),
        message: match &report.examination.conclusion {
            Conclusion::Nothing => None,
            Conclusion::DoesNotBuild(failure) => Some(abridged(&words::build_failure(Locale::English, failure))),
            Conclusion::Fails(case) => crash_message(&case.trial),
        },
        rules: Rules { right: rules(Mark::Right), wrong: rules(Mark::Wrong) },
        observations: report.observations().into_iter().map(Observation::id).collect(),
        departure: report.departure().map(|(it, line)| departure(it, line)),
        lines: report.lines(),
        fix: if let Some(Fix::Whole(edited)) = &report.fix { edited.patch.as_deref() } else { None },
        faults: report.faults.iter().map(fault).collect(),
    }
}

fn fault(fault: &Fault) -> FaultFields<'_> {
    FaultFields {
        mistake: fault.mistake().map(Mistake::id),
        board: fault.trial.board.to_string(),
        lines: &fault.lines,
        edit: fault.mend.as_ref().and_then(|mend| mend.edited.as_ref()?.patch.as_deref()),
    }
}

pub fn json_line(fields: &impl Serialize) -> String {
    // JSON leaves DEL and the C1 controls raw, and terminals act on those.
    let escaped = |it: char| if it.is_control() { format!("\\u{:04x}", u32::from(it)) } else { it.into() };
    serde_json::to_string(fields).expect("plain fields").chars().map(escaped).collect::<String>() + "\n"
}

fn departure(departure: &Departure, line: Option<usize>) -> Value {
    let position = |at: Marbles| {
        at.red.zip(at.blue).map(|(red, blue)| json!({ "red": [red.row, red.col], "blue": [blue.row, blue.col] }))
    };
    json!({
        "kind": departure.kind.id(),
        "board": departure.board.to_string(),
        "line": line,
        "from": position(departure.from),
        "got": departure.kind.got().and_then(position),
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
