//! Words for the judge's findings.

use std::process::ExitStatus;

use super::{io_cause, safe, say};
use crate::judge::{
    self, AfterTimeOut, Diagnosis, Directions, Failure, JudgeError, Limits, Mistake, Note, Report, Stage,
};
use crate::problem::Fault;

pub fn judge_error(error: &JudgeError) -> String {
    match error {
        JudgeError::NoToolchain(tools) => say!("judge-no-toolchain", tools = tools.join(", ")),
        JudgeError::NoCommand(name) => say!("judge-no-command", name = safe(name.display())),
        JudgeError::Io(error) => say!("judge-cannot-run", cause = io_cause(error)),
    }
}

pub fn stage(stage: Stage, runs: usize) -> String {
    let stage = match stage {
        Stage::Building => return say!("stage-building"),
        Stage::Suite => say!("stage-suite"),
        Stage::Hunting => say!("stage-hunting"),
        Stage::Shrinking => say!("stage-shrinking"),
        Stage::Explaining => say!("stage-explaining"),
    };
    say!("progress-judge", stage, runs)
}

pub fn verdict(report: &Report) -> String {
    say!(format!("verdict-{}", report.verdict().unwrap_or("none").to_lowercase()))
}

pub fn about(name: &str, report: &Report) -> String {
    say!("report-about", name, problem = report.problem.number(), boards = report.boards_run)
}

pub fn notes(report: &Report) -> Vec<String> {
    let notes = report.notes.iter().map(note).chain(report.is_partial.then(|| say!("note-interrupted")));
    notes.map(|note| say!("note", note)).collect()
}

fn note(note: &Note) -> String {
    match note {
        Note::BuiltAsCpp => say!("note-built-as-cpp"),
        Note::CppStandard(standard) => say!("note-cpp-standard", standard = *standard),
        Note::JavaClass(class) => say!("note-java-class", class = safe(class)),
        Note::PyPy => say!("note-pypy"),
        Note::CPython => say!("note-cpython"),
        Note::UsesFiles => say!("note-uses-files"),
    }
}

pub fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Empty => say!("fault-empty"),
        Fault::NotANumber => say!("fault-not-a-number"),
        Fault::WrongNumber { expected, got } => {
            say!("fault-number", expected = expected.to_string(), got = got.to_string())
        }
        Fault::Surplus => say!("fault-surplus"),
        Fault::NoPath => say!("fault-no-path"),
        Fault::BadLetter { tilt, found } => say!("fault-letter", tilt = *tilt, found = safe(found)),
        Fault::PathLength { expected, found } => say!("fault-path-length", expected = *expected, found = *found),
        Fault::BlueDrops(path) => say!("fault-blue-drops", tilt = path.len()),
        Fault::NoWin(_) => say!("fault-no-win"),
    }
}

pub fn failure(failure: &Failure, limits: Limits) -> String {
    match failure {
        Failure::Wrong(wrong) => fault(wrong),
        Failure::Crash(status) => crash(*status),
        Failure::Time => say!("failure-time", seconds = limits.time.as_secs_f64().to_string()),
        Failure::Memory => say!("failure-memory", megabytes = limits.memory >> 20),
        Failure::Output => say!("failure-output", megabytes = judge::MAX_OUTPUT >> 20),
    }
}

fn crash(status: ExitStatus) -> String {
    /// SIGSEGV, and Windows' codes for an access violation and a stack overflow.
    const BAD_ACCESS: [(Option<i32>, Option<u32>); 3] =
        [(Some(11), None), (None, Some(0xC000_0005)), (None, Some(0xC000_00FD))];
    match (judge::signal_of(status), status.code().map(i32::cast_unsigned)) {
        ending if BAD_ACCESS.contains(&ending) => say!("failure-bad-access"),
        (Some(signal), _) => say!("failure-signal", signal),
        (None, code) => say!("failure-exit-code", code = code.unwrap_or_default()),
    }
}

pub fn after_time_out(after: &AfterTimeOut) -> String {
    match after {
        AfterTimeOut::Right { boards: 0 } => say!("slow-unknown"),
        AfterTimeOut::Right { boards } => say!("slow-right", boards = *boards),
        AfterTimeOut::Wrong(_) => say!("slow-wrong"),
    }
}

/// The sentence that leads a diagnosis.
pub fn diagnosis(diagnosis: &Diagnosis) -> String {
    match diagnosis.fits_problem {
        Some(other) => say!("diagnosis-other-problem", problem = other.number()),
        None if diagnosis.is_cut_short => say!("diagnosis-cut-short"),
        None if diagnosis.mistakes.is_empty() => say!("diagnosis-none"),
        None => say!("diagnosis-found", boards = diagnosis.boards),
    }
}

/// A mistake's name, and what to look for in the code.
pub fn mistake(mistake: Mistake, directions: Directions) -> (String, String) {
    let (name, hint) = (say!(format!("mistake-{}", mistake.id())), say!(format!("hint-{}", mistake.id())));
    if directions == Directions::ALL {
        return (name, hint);
    }
    let letters: Vec<String> = directions.members().map(|it| it.letter().into()).collect();
    (say!("only-in-directions", name, directions = letters.join(", ")), hint)
}

pub fn rule(id: &str) -> String {
    say!(format!("rule-{id}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mistake_rule_and_verdict_has_its_words() {
        let mistakes = Mistake::IDS.iter().flat_map(|id| [format!("mistake-{id}"), format!("hint-{id}")]);
        let rules = judge::RULES.iter().map(|rule| format!("rule-{}", rule.id));
        let verdicts = ["ac", "wa", "rte", "tle", "mle", "ole", "ce", "none"].map(|code| format!("verdict-{code}"));
        for key in mistakes.chain(rules).chain(verdicts) {
            assert!(crate::messages::lookup(&key, &fluent_bundle::FluentArgs::new()).is_some(), "{key}");
        }
        assert!(Mistake::IDS.iter().all(|id| include_str!("../../docs/judge.md").contains(&format!("`{id}`"))));
    }
}
