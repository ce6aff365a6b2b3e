//! A run as source lines with their values.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{abridged, cut};
use crate::explain::Recording;
use crate::messages::{Locale, safe, say};
use crate::trace::{Opening, Step, Trace, Value};
use crate::view::{DIM, YELLOW, paint};

/// More would not be read in a terminal.
const MOST_LINES: usize = 300;
const CODE_WIDTH: usize = 44;
const LONGEST_CODE: usize = 72;
const LONGEST_VALUE: usize = 60;

pub fn text(locale: Locale, source: &str, recording: &Recording) -> String {
    let Recording { trace, scenes, .. } = recording;
    let source: Vec<String> = source.lines().map(|it| safe(it.trim_end().replace('\t', "    "))).collect();
    let code_of = |step: usize| source.get(trace.statement(step).line - 1).map_or("", String::as_str);
    let indent_of = |step| code_of(step).len() - code_of(step).trim_start_matches(' ').len();
    let least_indent = (0..trace.steps.len()).map(indent_of).min().unwrap_or(0);
    let width = source.len().to_string().len();
    let aside = |words: String| paint(DIM, format!("{:width$} … {words}", "")) + "\n";
    let rounds = Rounds::of(trace, &scenes.tilts);

    // A run that never gets past its reading has nothing else to show.
    let mut step = Some(recording.end_of_reading()).filter(|&it| it < trace.steps.len()).unwrap_or(0);
    let mut lines = Vec::from_iter((step > 0).then(|| aside(say!(locale, "trace-reading", steps = step))));
    while step < trace.steps.len() && lines.len() < MOST_LINES {
        if let Some((count, next)) = rounds.repeats_from(step) {
            lines.push(aside(say!(locale, "trace-rounds", count, line = trace.statement(step).line)));
            step = next;
        }
        let values = values(locale, &trace.steps[step]);
        // A statement that starts with a call is shown when that has returned.
        let next = trace.steps.get(rounds.ends[step]).filter(|it| it.opening == Opening::Resumed);
        if !values.is_empty() || next.is_none_or(|it| it.statement != trace.steps[step].statement) {
            let code =
                " ".repeat((indent_of(step) - least_indent) / 2) + &cut(code_of(step).trim_start(), LONGEST_CODE);
            let gap = " ".repeat(if values.is_empty() { 0 } else { CODE_WIDTH.saturating_sub(code.width()) + 2 });
            let number = paint(DIM, format!("{:>width$} |", trace.statement(step).line));
            lines.push(format!("{number} {code}{gap}{}\n", paint(YELLOW, values)));
        }
        step += 1;
    }

    if step < trace.steps.len() {
        lines.push(aside(say!(locale, "trace-more", steps = trace.steps.len() - step)));
    } else if recording.has_crashed() {
        lines.push(aside(say!(locale, "page-run-crashed")));
    }
    lines.extend(trace.is_cut.then(|| aside(say!(locale, "page-run-cut", n = trace.steps.len()))));
    lines.extend(recording.differs.then(|| aside(say!(locale, "page-run-differs"))));
    lines.concat()
}

fn values(locale: Locale, step: &Step) -> String {
    let mut words: Vec<String> = Vec::new();
    words.extend(step.writes.iter().map(|it| format!("{}={}", it.name, abridged(&it.value, LONGEST_VALUE))));
    words.extend(step.outcome.map(|it| it.to_string()));
    words.extend(step.returned.iter().map(|it| format!("→ {}", abridged(it, LONGEST_VALUE))));
    if !step.printed.is_empty() {
        let text = abridged(&Value::Text(step.printed.clone()), LONGEST_VALUE);
        words.push(say!(locale, "trace-prints", text));
    }
    safe(words.join(" "))
}

struct Rounds<'a> {
    trace: &'a Trace,
    tilts: &'a [usize],
    /// For each step, the first that does not run under it.
    ends: Vec<usize>,
}

impl<'a> Rounds<'a> {
    fn of(trace: &'a Trace, tilts: &'a [usize]) -> Self {
        Self { trace, tilts, ends: trace.ends() }
    }

    /// The steps of the round that starts here. One that starts a tilt is never folded.
    fn round(&self, start: usize) -> Option<Range<usize>> {
        let step = self.trace.steps.get(start).filter(|it| it.opening != Opening::Resumed)?;
        let mut end = self.ends[start];
        // A loop's test goes on after a call in it has returned.
        while self
            .trace
            .steps
            .get(end)
            .is_some_and(|it| it.opening == Opening::Resumed && it.statement == step.statement)
        {
            end = self.ends[end];
        }
        (self.trace.statement(start).kind.is_loop() && self.tilts.binary_search(&start).is_err()).then_some(start..end)
    }

    /// If the rounds from here on take the course of the one before: how many do but the last, and where that starts.
    fn repeats_from(&self, start: usize) -> Option<(usize, usize)> {
        let steps = &self.trace.steps;
        let mut round = self.round(start).filter(|_| steps[start].opening == Opening::Round)?;
        let length = round.len();
        let course = |start: usize| steps[start..][..length].iter().map(|it| (it.statement, it.outcome));
        let is_alike = |other: &Range<usize>| other.len() == length && course(other.start).eq(course(start));
        self.round(start.checked_sub(length)?).filter(is_alike)?;
        let mut count = 0;
        while let Some(next) =
            self.round(round.end).filter(|it| is_alike(it) && steps[it.start].opening == Opening::Round)
        {
            (round, count) = (next, count + 1);
        }
        (count > 0).then_some((count, round.start))
    }
}
