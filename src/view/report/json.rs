//! A report for programs. It is never translated.

use serde::Serialize;
use serde_json::{Value, json};

use crate::course::{BoardRun, Fix, Report, Tryout};
use crate::explain::{Departure, Fault};
use crate::judge::{Conclusion, Failure, Mark, Mistake, Observation, Signal, Trial, Verdict, abridged};
use crate::messages::{Locale, judge as words};
use crate::problem::Task;
use crate::trace::{Spot, Spots};
use crate::view::recording::TraceFields;

#[derive(Serialize)]
struct Fields<'a> {
    verdict: Option<&'a str>,
    problem: Task,
    boards_run: usize,
    mistakes: Vec<&'a str>,
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    directions: Option<String>,
    expected: Option<String>,
    got: Option<&'a str>,
    message: Option<String>,
    rules: Rules,
    observations: Vec<&'a str>,
    departure: Option<Value>,
    lines: Vec<usize>,
    fix: Option<&'a str>,
    faults: Vec<FaultFields<'a>>,
    work: Option<WorkFields>,
    other: Option<OtherFields>,
}

#[derive(Serialize)]
struct OtherFields {
    verdict: Option<&'static str>,
    board: Option<String>,
    is_rewrite: bool,
}

#[derive(Serialize)]
struct WorkFields {
    board: String,
    tilts_tried: u64,
    positions: usize,
    breadth_first_tilts: usize,
}

#[derive(Serialize)]
struct BoardRunFields<'a> {
    board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    directions: Option<String>,
    expected: &'a str,
    got: Option<&'a str>,
    stderr: String,
    verdict: &'static str,
    seconds: Option<f64>,
    #[serde(flatten)]
    trace: Option<TraceFields<'a>>,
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
    let trial = report.counterexample().map(|case| &case.trial);
    let results = report.rules();
    let rules = |mark| results.iter().filter(|result| result.mark() == mark).map(|result| result.rule.id()).collect();
    Fields {
        verdict: report.verdict().map(Verdict::code),
        problem: report.examination.task,
        boards_run: report.examination.trials.len(),
        mistakes: report.mistakes().into_iter().map(Mistake::id).collect(),
        board: trial.map(|trial| trial.board.to_string()),
        directions: report.tilt_failure.as_ref().map(|tilt_failure| tilt_failure.tilt_input.tilts.to_string()),
        expected: trial.map(|trial| report.right_answer(trial).trim_end().into()),
        got: trial.map(|trial| trial.output.trim_end()),
        message: message(&report.examination.conclusion),
        rules: Rules {
            right: rules(Mark::Right),
            wrong: [rules(Mark::Wrong), broken_in_the_exercise(report)].concat(),
        },
        observations: report.observations().into_iter().map(Observation::id).collect(),
        departure: report.departure().map(|(fault, it)| departure(fault, &it)),
        lines: report.lines(),
        fix: if let Some(Fix::Whole(edited)) = &report.fix { edited.patch.as_deref() } else { None },
        faults: report.faults.iter().map(fault).collect(),
        work: report.work.as_ref().and_then(|work| work.effort.as_ref()).map(|effort| WorkFields {
            board: effort.board.to_string(),
            tilts_tried: effort.tilts_tried,
            positions: effort.positions,
            breadth_first_tilts: effort.breadth_first_tilts,
        }),
        other: report.other.as_ref().map(|other| OtherFields {
            verdict: other.examination.verdict().map(Verdict::code),
            board: other.examination.counterexample().map(|case| case.trial.board.to_string()),
            is_rewrite: other.is_rewrite,
        }),
    }
}

fn broken_in_the_exercise(report: &Report) -> Vec<&'static str> {
    let rules = report
        .tilt_failure
        .iter()
        .flat_map(|tilt_failure| tilt_failure.misstep.iter().map(|it| &it.rule).chain(&tilt_failure.also_broken));
    rules.map(|rule| rule.id()).collect()
}

/// The line for one board. There is none if the user stopped the build.
pub fn board_run_json(tryout: &Tryout, board_run: &BoardRun, trace: Option<TraceFields>) -> Option<String> {
    let refusal = || tryout.unbuilt.as_ref().and_then(|report| message(&report.examination.conclusion));
    let trial = board_run.trial.as_ref();
    let verdict = trial.map_or(Verdict::CompileError, |it| it.failure.map_or(Verdict::Accepted, Verdict::of));
    Some(json_line(&BoardRunFields {
        board: board_run.board.to_string(),
        directions: board_run.tilts.as_ref().map(ToString::to_string),
        expected: board_run.expected.trim_end(),
        got: trial.map(|trial| trial.output.trim_end()),
        stderr: trial.map(|trial| trial.errors.clone()).or_else(refusal)?,
        verdict: verdict.code(),
        seconds: trial.map(|trial| (trial.time.as_secs_f64() * 1000.0).round() / 1000.0),
        trace,
    }))
}

fn message(conclusion: &Conclusion) -> Option<String> {
    match conclusion {
        Conclusion::Nothing => None,
        Conclusion::DoesNotBuild(failure) => Some(abridged(&words::build_failure(Locale::English, failure))),
        Conclusion::Fails(case) => crash_message(&case.trial),
    }
}

fn fault(fault: &Fault) -> FaultFields<'_> {
    FaultFields {
        mistake: fault.mistake().map(Mistake::id),
        board: fault.trial.board.to_string(),
        lines: fault.lines.numbers(),
        edit: fault.edited.as_ref().and_then(|edited| edited.patch.as_deref()),
    }
}

pub fn json_line(fields: &impl Serialize) -> String {
    // JSON leaves DEL and the C1 controls raw, and terminals act on those.
    let escaped = |it: char| if it.is_control() { format!("\\u{:04x}", u32::from(it)) } else { it.into() };
    serde_json::to_string(fields).expect("plain fields").chars().map(escaped).collect::<String>() + "\n"
}

fn departure(fault: &Fault, departure: &Departure) -> Value {
    let position = |[red, blue]: Spots| {
        let is_on_the_board = |it: &Spot| it.row >= 0 && it.col >= 0;
        let (red, blue) = red.filter(is_on_the_board).zip(blue.filter(is_on_the_board))?;
        Some(json!({ "red": [red.row, red.col], "blue": [blue.row, blue.col] }))
    };
    json!({
        "kind": departure.kind,
        "board": fault.trial.board.to_string(),
        "line": fault.lines.numbers().first(),
        "from": position(departure.from.map(Some)),
        "got": departure.got.and_then(position),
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
