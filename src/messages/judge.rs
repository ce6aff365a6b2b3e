//! Words for the judge's findings.

use std::time::Duration;

use super::{Locale, safe, say};
use crate::course::{Report, Tell};
use crate::explain::Unrecorded;
use crate::judge::{
    BuildFailure, Diagnosis, Directions, Failure, Limitation, Limits, Mark, Named, Note, Observation, Obstacle,
    Progress, RuleResult, Sign, Signal, Slowness, Stage, Stream, Trial, Verdict,
};
use crate::problem::{Mismatch, Problem, Task};
use crate::submission::{Candidate, Language, MAX_SOURCE, NoAnswer, Unusable};

pub fn no_answer(locale: Locale, file: &str, own: &Language, why: &NoAnswer) -> String {
    match why {
        NoAnswer::TooLarge => say!(locale, "file-too-large", file, mib = MAX_SOURCE >> 20),
        NoAnswer::NoProgram => say!(locale, "answer-no-program", file),
        NoAnswer::InLanguage(language) => {
            say!(locale, "answer-other-language", file, language = *language, own = own.name)
        }
    }
}

pub fn unusable(locale: Locale, file: &str, unusable: &Unusable) -> String {
    match unusable {
        Unusable::TooLarge => say!(locale, "file-too-large", file, mib = MAX_SOURCE >> 20),
        Unusable::UnknownLanguage => say!(locale, "judge-unknown-language", file),
        Unusable::DamagedNotebook(error) => {
            say!(locale, "judge-damaged-notebook", file, line = error.line(), column = error.column())
        }
        Unusable::NoProgram => say!(locale, "judge-no-program", file),
        Unusable::KeepLines { first, last } => say!(locale, "judge-keep-lines", file, first = *first, last = *last),
        Unusable::ChooseFrom(candidates) => {
            let mut text = say!(locale, "judge-choose-block", file);
            for (number, &Candidate { line, language }) in (1..).zip(candidates) {
                text.extend([format!("\n  --block {number}  "), say!(locale, "judge-block", language, line)]);
            }
            text
        }
    }
}

pub fn progress(locale: Locale, Progress { stage, runs, passed, .. }: Progress) -> String {
    let doing = say!(locale, format!("stage-{}", <&str>::from(stage)));
    match stage {
        Stage::Suite | Stage::Hunting if passed > 0 => say!(locale, "progress-passed", stage = doing, passed),
        Stage::Building
        | Stage::Suite
        | Stage::Hunting
        | Stage::Waiting
        | Stage::Measuring
        | Stage::Running
        | Stage::Recording => doing,
        _ => say!(locale, "progress-judge", stage = doing, runs),
    }
}

pub fn unrecorded(locale: Locale, why: Unrecorded) -> String {
    match why {
        Unrecorded::NotInThisLanguage => say!(locale, "unrecorded-language"),
        Unrecorded::TooLong => say!(locale, "unrecorded-too-long"),
        Unrecorded::Failed => say!(locale, "unrecorded-failed"),
        Unrecorded::Stopped => say!(locale, "site-stopped"),
    }
}

pub fn verdict(locale: Locale, verdict: Option<Verdict>) -> String {
    say!(locale, format!("verdict-{}", verdict.map_or("none", Verdict::code).to_lowercase()))
}

/// The boards are counted once there are any.
pub fn about(locale: Locale, name: &str, report: &Report) -> String {
    // Beside a mark, another count of boards would only puzzle.
    let boards = if report.examination.score.is_some() { 0 } else { report.examination.trials.len() };
    about_task(locale, name, report.examination.task, boards)
}

pub fn about_task(locale: Locale, name: &str, task: Task, boards: usize) -> String {
    let task = match task {
        Task::Tilt => say!(locale, "task-tilt"),
        Task::Problem(problem) => say!(locale, "task-problem", problem = problem.number()),
    };
    say!(locale, "report-about", name, task, boards)
}

/// What to try after a program is accepted.
pub fn what_next(locale: Locale, report: &Report) -> Option<String> {
    let key = match report.examination.task {
        _ if report.verdict() != Some(Verdict::Accepted) || report.examination.score.is_some() => return None,
        Task::Tilt => "next-after-tilt",
        // A good search gets its two lines and no more.
        Task::Problem(_) if report.work.as_ref()?.effort.as_ref()?.is_good() => return None,
        Task::Problem(Problem::Winnable | Problem::Fewest) => "next-unlimited-and-path",
        Task::Problem(Problem::WithPath) => "next-unlimited",
        Task::Problem(Problem::Unlimited) => "next-path",
    };
    Some(say!(locale, key))
}

/// That there is more to tell, and how to ask for it. A page has a button for that, or is a teacher's choice.
pub fn kept_back(locale: Locale, report: &Report) -> Option<String> {
    let next = match report.tell {
        _ if report.is_for_a_page => return None,
        Tell::Board => Tell::Cause,
        Tell::Cause => Tell::Line,
        Tell::Line if report.is_mended_by_an_answer() => Tell::All,
        Tell::Line | Tell::All => return None,
    };
    Some(say!(locale, "report-kept-back", step = <&str>::from(next)))
}

pub fn time(locale: Locale, time: Duration) -> String {
    if time < Duration::from_secs(1) {
        say!(locale, "milliseconds", count = time.as_millis().max(1).to_string())
    } else {
        say!(locale, "seconds", count = seconds(time))
    }
}

fn seconds(time: Duration) -> String {
    let rounded = format!("{:.2}", time.as_secs_f64());
    rounded.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Someone else's text, short enough to stand in a sentence.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    safe(&text[..text.floor_char_boundary(LONGEST)]) + if text.len() > LONGEST { "..." } else { "" }
}

/// There is none for what is not worth saying, or is not a sentence.
pub fn note(locale: Locale, note: &Note, is_time_at_stake: bool) -> Option<String> {
    let note = match note {
        Note::BuiltAsCpp => say!(locale, "note-built-as-cpp"),
        Note::CppStandard(standard) => say!(locale, "note-cpp-standard", standard = *standard),
        Note::PyPy if is_time_at_stake => say!(locale, "note-pypy"),
        Note::CPython if is_time_at_stake => say!(locale, "note-cpython"),
        Note::TimedInBrowser => say!(locale, "note-timed-in-browser"),
        Note::BuiltInBrowser => say!(locale, "note-built-in-browser"),
        Note::PyPy | Note::CPython | Note::Warnings(_) => return None,
    };
    Some(say!(locale, "note", note))
}

pub fn limitation(locale: Locale, limitation: &Limitation) -> String {
    match limitation {
        Limitation::Stack => say!(locale, "limitation-stack"),
        Limitation::Speed => say!(locale, "limitation-speed"),
        Limitation::Exceptions => say!(locale, "limitation-exceptions"),
        Limitation::Lacks(_) => say!(locale, "limitation-lacks"),
    }
}

pub fn obstacle(locale: Locale, obstacle: &Obstacle, line: Option<usize>) -> String {
    let change = match obstacle {
        Obstacle::OpensFile => say!(locale, "obstacle-opens-file"),
        Obstacle::ReadsCount => say!(locale, "obstacle-reads-count"),
        Obstacle::PrintsLabel => say!(locale, "obstacle-prints-label"),
        Obstacle::VisualStudioHeader(name) => say!(locale, "obstacle-header", name),
        Obstacle::VisualStudioFunction(name) => say!(locale, "obstacle-function", name),
        Obstacle::OddSpace => say!(locale, "obstacle-odd-space"),
        Obstacle::VoidMain => say!(locale, "obstacle-void-main"),
        Obstacle::Package => say!(locale, "obstacle-package"),
        Obstacle::ClassName(name) => say!(locale, "obstacle-class", name = safe(name)),
        Obstacle::SiblingFile(name) => say!(locale, "obstacle-sibling", name = safe(name)),
    };
    line.map_or_else(|| change.clone(), |line| say!(locale, "on-line", line, text = &change))
}

pub fn build_failure(locale: Locale, failure: &BuildFailure) -> String {
    match failure {
        BuildFailure::Rejected(said) => said.clone(),
        BuildFailure::OutOfMemory => say!(locale, "build-out-of-memory"),
    }
}

pub fn mismatch(locale: Locale, mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::Empty => say!(locale, "mismatch-empty"),
        Mismatch::NotANumber => say!(locale, "mismatch-not-a-number"),
        Mismatch::WrongNumber { expected, got } => {
            say!(locale, "mismatch-number", expected = expected.to_string(), got = got.to_string())
        }
        Mismatch::Surplus => say!(locale, "mismatch-surplus"),
        Mismatch::NoPath => say!(locale, "mismatch-no-path"),
        Mismatch::BadLetter { tilt, found } => say!(locale, "mismatch-letter", tilt = *tilt, found = safe(found)),
        Mismatch::PathLength { expected, found } => {
            say!(locale, "mismatch-path-length", expected = *expected, found = *found)
        }
        Mismatch::BlueDrops(path) => say!(locale, "mismatch-blue-drops", tilt = path.len()),
        Mismatch::WrongLines => say!(locale, "mismatch-lines"),
        Mismatch::NoWin(_) => say!(locale, "mismatch-no-win"),
    }
}

/// How a run ended, if not as it should.
pub fn ending(locale: Locale, trial: &Trial, limits: Limits) -> Option<String> {
    Some(match trial.failure? {
        Failure::WrongOutput => return None,
        Failure::ExitCode(code) => say!(locale, "failure-exit-code", code = code.to_string()),
        Failure::Signal(signal) => match signal {
            Signal::BadAccess => say!(locale, "signal-bad-access"),
            Signal::StackOverflow => say!(locale, "signal-stack-overflow"),
            Signal::Abort => say!(locale, "signal-abort"),
            Signal::Arithmetic => say!(locale, "signal-arithmetic"),
            Signal::IllegalInstruction => say!(locale, "signal-illegal-instruction"),
            Signal::Killed => say!(locale, "signal-killed"),
            Signal::Other(signal) => say!(locale, "signal-other", signal),
        },
        Failure::Time if trial.has_ended_late => say!(locale, "failure-time", seconds = seconds(limits.time)),
        Failure::Time => say!(locale, "failure-no-end", seconds = seconds(limits.time), longer = seconds(trial.time)),
        Failure::Memory => say!(locale, "failure-memory", megabytes = limits.memory >> 20),
        Failure::Flood(stream) => {
            let megabytes = stream.most_bytes() >> 20;
            match stream {
                Stream::Output => say!(locale, "flood-output", megabytes),
                Stream::Errors => say!(locale, "flood-errors", megabytes),
                Stream::OutputFile => say!(locale, "flood-file", megabytes),
            }
        }
    })
}

/// How a program that met a limit did on the boards that it finished, if it got none wrong.
pub fn elsewhere(locale: Locale, boards: usize) -> String {
    if boards == 0 { say!(locale, "elsewhere-unknown") } else { say!(locale, "elsewhere-right", boards) }
}

/// An observation's name, and what was seen.
pub fn observation(locale: Locale, observation: &Observation) -> (String, String) {
    let seen = match observation {
        Observation::ConstantOutput { output, boards } => {
            say!(locale, "seen-constant-output", output = excerpt(output), boards = *boards)
        }
        Observation::NoOutput { boards } => say!(locale, "seen-no-output", boards = *boards),
        Observation::OnlyExitCode { code, boards } => {
            say!(locale, "seen-only-exit-code", code = code.to_string(), boards = *boards)
        }
        Observation::OutputVaries { .. } => say!(locale, "seen-output-varies"),
        Observation::TooSlow(Slowness::EndsLate { time }) => say!(locale, "seen-ends-late", seconds = seconds(*time)),
        Observation::TooSlow(Slowness::Repeats { visits, distinct }) => {
            say!(locale, "seen-repeats", visits = *visits, distinct = *distinct)
        }
        Observation::OutOfBounds { line, said: None } => say!(locale, "seen-out-of-bounds", line = *line),
        Observation::OutOfBounds { line, said: Some(said) } => {
            format!("{} ({})", say!(locale, "seen-out-of-bounds", line = *line), safe(said))
        }
        Observation::EndlessLoop { line, rounds } => say!(locale, "seen-endless-loop", line = *line, rounds = *rounds),
        Observation::EndlessRecursion { line, depth } => {
            say!(locale, "seen-endless-recursion", line = *line, depth = *depth)
        }
        Observation::ZeroForHole { line } => say!(locale, "seen-zero-for-hole", line = *line),
        Observation::FitsOtherProblem(other) => say!(locale, "seen-other-problem", problem = other.number()),
        Observation::NeedsEditToSubmit(_) => say!(locale, "seen-needs-edit"),
        Observation::MissingReturn { line } => say!(locale, "seen-missing-return", line = *line),
    };
    (say!(locale, format!("observation-{}", observation.id())), seen)
}

/// The sentence that leads the mistakes.
pub fn diagnosis(locale: Locale, diagnosis: &Diagnosis) -> String {
    if diagnosis.is_whole {
        say!(locale, "diagnosis-whole", boards = diagnosis.boards)
    } else if !diagnosis.mistakes.is_empty() {
        say!(locale, "diagnosis-in-part")
    } else if diagnosis.is_cut_short {
        say!(locale, "diagnosis-cut-short")
    } else {
        say!(locale, "diagnosis-none")
    }
}

fn in_directions(locale: Locale, name: String, directions: Directions) -> String {
    let letters: Vec<String> = directions.members().map(|it| it.letter().into()).collect();
    if directions == Directions::ALL {
        name
    } else {
        say!(locale, "only-in-directions", name, directions = letters.join(", "))
    }
}

/// A mistake's name, and its evidence with what to look for in the code.
pub fn mistake(locale: Locale, named: &Named) -> (String, String) {
    let id = named.mistake.id();
    let evidence = named.sign.as_ref().map(|sign| match sign {
        Sign::PastLimit { boards } => say!(locale, "sign-past-limit", boards = *boards),
        Sign::NeverAbove { tilts } => say!(locale, "sign-never-above", tilts = *tilts),
        Sign::AmidText { boards } => say!(locale, "sign-amid-text", boards = *boards),
        Sign::WhenSealed { printed: Some(text) } => say!(locale, "sign-sealed", output = excerpt(text)),
        Sign::WhenSealed { printed: None } => say!(locale, "sign-sealed-silent"),
        Sign::WinsAfterLoss => say!(locale, "sign-wins-after-loss"),
        Sign::OnlyOblongsFail => say!(locale, "sign-only-oblongs"),
        Sign::PathsMend => say!(locale, "sign-paths-mend"),
    });
    let hint = say!(locale, format!("hint-{id}"));
    let text: Vec<String> = evidence.into_iter().chain([hint]).collect();
    (in_directions(locale, say!(locale, format!("mistake-{id}")), named.directions), text.join(" "))
}

/// A rule that is wrong, with its directions if it is known to be right in the others.
pub fn wrong_rule(locale: Locale, result: &RuleResult) -> String {
    let name = say!(locale, format!("rule-{}", result.rule.id()));
    if !result.marks.contains(&Mark::Right) || result.marks.contains(&Mark::Unclear) {
        return name;
    }
    let marked = Directions::ALL.members().zip(&result.marks);
    let wrong: Vec<_> = marked.filter(|(_, mark)| **mark == Mark::Wrong).map(|(direction, _)| direction).collect();
    in_directions(locale, name, Directions::of(&wrong))
}

#[cfg(test)]
mod tests {
    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::judge::{Mistake, Rule};

    #[test]
    fn every_id_has_its_words_and_is_in_the_manual() {
        let mistakes = Mistake::ALL.iter().map(|mistake| mistake.id());
        let rules = Rule::VARIANTS.iter().map(|rule| rule.id());
        let observations = Observation::VARIANTS.iter().copied();
        let mut keys: Vec<String> =
            mistakes.clone().flat_map(|id| [format!("mistake-{id}"), format!("hint-{id}")]).collect();
        keys.extend(rules.clone().map(|id| format!("rule-{id}")));
        keys.extend(observations.clone().map(|id| format!("observation-{id}")));
        keys.extend(Stage::VARIANTS.iter().map(|stage| format!("stage-{}", <&str>::from(stage))));
        keys.extend(Verdict::VARIANTS.iter().map(|verdict| format!("verdict-{}", verdict.code().to_lowercase())));
        for key in keys {
            assert!(Locale::English.lookup(&key, &fluent_bundle::FluentArgs::new()).is_some(), "{key}");
        }
        for id in mistakes.chain(rules).chain(observations) {
            assert!(include_str!("../../docs/findings.md").contains(&format!("`{id}`")), "{id}");
        }
    }
}
