//! A question in Markdown, which the learner can take to a chat assistant, a friend or a Q&A board.

use crate::course::Report;
use crate::explain::{Fault, Lines, Shown};
use crate::judge::{Conclusion, Trial};
use crate::messages::{Locale, Statement, fault, judge as words, safe, say};

/// There is none unless the program is known to fail.
pub fn question(locale: Locale, report: &Report) -> Option<String> {
    let (source, language) = (report.source.as_ref()?, report.language?);
    let Statement { title, story, rules, task, input, output } = Statement::of(locale, report.examination.task);
    let heading = |text: String| format!("## {text}");
    let mut parts = vec![
        format!("# {title}"),
        say!(locale, "question-opening", language = language.name),
        heading(say!(locale, "site-rules")),
        story,
        rules.iter().map(|rule| format!("- {rule}")).collect::<Vec<_>>().join("\n"),
        task,
        format!("**{}:** {}", say!(locale, "page-input"), input.join(" ")),
        format!("**{}:** {output}", say!(locale, "page-output")),
        heading(say!(locale, "question-code")),
        fenced(language.names[0], source.trim_start_matches(['\r', '\n'])),
    ];
    match &report.examination.conclusion {
        _ if report.verdict().is_none() => return None,
        Conclusion::Nothing => return None,
        Conclusion::DoesNotBuild(failure) => {
            parts.extend([
                heading(words::verdict(locale, report.verdict())),
                fenced("text", &words::build_failure(locale, failure)),
            ]);
        }
        Conclusion::Fails(case) => {
            parts.extend([heading(say!(locale, "report-board")), fenced("text", &report.failing_input()?)]);
            parts.extend(answers(locale, report, &case.trial));
        }
    }
    let findings: Vec<String> = report.faults.iter().flat_map(|it| finding(locale, report, source, it)).collect();
    if !findings.is_empty() {
        parts.extend([heading(say!(locale, "question-findings")), say!(locale, "question-findings-how")]);
        parts.extend(findings);
    }
    parts.extend([heading(say!(locale, "question-request")), say!(locale, "question-request-how")]);
    Some(parts.join("\n\n") + "\n")
}

fn answers(locale: Locale, report: &Report, trial: &Trial) -> Vec<String> {
    let mut parts = vec![say!(locale, "question-expected"), fenced("text", &report.right_answer(trial))];
    if trial.is_silent() {
        parts.push(say!(locale, "symptom-silence"));
    } else {
        parts.extend([say!(locale, "question-got"), fenced("text", &trial.output)]);
    }
    parts.extend(words::ending(locale, trial, report.examination.limits));
    parts.extend(trial.crash_text().map(|it| fenced("text", it)));
    parts
}

/// What a run of the program as written shows, with the lines only if they are proven.
fn finding(locale: Locale, report: &Report, source: &str, fault: &Fault) -> Vec<String> {
    let observed = fault.observation().map(|it| words::observation(locale, it).0);
    let seen = fault::evidence(locale, &fault.evidence, &fault.trial).or(observed);
    let Some(seen) = seen.filter(|_| fault.shown == Shown::AsWritten) else { return Vec::new() };
    let mut parts = vec![format!("> {seen}")];
    if report.counterexample().is_some_and(|case| case.trial.board != fault.trial.board) {
        parts.extend([say!(locale, "question-on-board"), fenced("text", &fault.trial.board.to_string())]);
    }
    if let Lines::Proven(numbers) = &fault.lines {
        let lines: Vec<&str> =
            numbers.iter().filter_map(|number| Some(source.lines().nth(number - 1)?.trim())).collect();
        parts.extend([say!(locale, "question-lines"), fenced("text", &lines.join("\n"))]);
    }
    parts
}

/// In a fence that is longer than any run of backticks in it.
fn fenced(tag: &str, text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    let lines = text.trim_end().lines().map(|line| line.split('\t').map(safe).collect::<Vec<_>>().join("\t"));
    format!("{fence}{tag}\n{}\n{fence}", lines.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Parser};

    use super::*;

    #[test]
    fn code_stays_in_its_fence_and_sends_a_terminal_nothing() {
        let code = "s = <<END\n```\n\t`````py\n~~~\n# Heading \x1b[2J\nEND";
        let markdown = fenced("py", code);
        let texts: Vec<Event> =
            Parser::new(&markdown).filter(|it| !matches!(it, Event::Start(_) | Event::End(_))).collect();
        assert_eq!(texts, [Event::Text((code.replace('\x1b', "\\u{1b}") + "\n").into())]);
    }
}
