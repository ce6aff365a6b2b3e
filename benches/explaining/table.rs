//! The figures of one program, and their totals, as lines of a Markdown table.

use crate::reports::Reports;
use crate::support::claims::Departure;
use crate::support::labels::{Labelled, Score};

#[derive(Clone, Copy)]
pub struct Row {
    is_caught: bool,
    score: Score,
    is_fixed: bool,
    /// The departure and the fix, and how many of them fail their check.
    claims: usize,
    false_claims: usize,
    seconds: f64,
    seconds_with_fix: f64,
}

impl Row {
    pub const HEADING: &str = "| Programs | Caught | First line faulty | First fault right | Faults located \
        | Faults with no faulty line | False names | False steps or fixes | Whole fixes | Seconds | With `--fix` |\n\
        | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |";

    pub fn of(program: &Labelled, reports: &Reports) -> Self {
        let report = &reports.plain.report;
        let departure = Departure::of(report).zip(reports.output_at_departure.as_ref());
        let checks = [departure.map(|(it, output)| it.is_borne_out_by(output)), reports.fix_passes];
        Self {
            is_caught: report["board"].is_string(),
            score: program.score(report),
            is_fixed: reports.fix_passes == Some(true),
            claims: checks.iter().flatten().count(),
            false_claims: checks.iter().flatten().filter(|holds| !**holds).count(),
            seconds: reports.plain.seconds,
            seconds_with_fix: reports.with_fix.seconds,
        }
    }
}

pub fn median(mut figures: Vec<f64>) -> Option<f64> {
    figures.sort_by(f64::total_cmp);
    Some(figures[figures.len().checked_sub(1)? / 2].midpoint(figures[figures.len() / 2]))
}

/// The times of several rows are their median and their longest.
pub fn line(name: &str, rows: &[Row]) -> String {
    let sum = |figure: fn(&Row) -> usize| rows.iter().map(figure).sum::<usize>();
    let share = |part, whole| format!("{} of {}", sum(part), sum(whole));
    let programs = |holds: fn(&Row) -> bool| match rows {
        [row] => String::from(if holds(row) { "yes" } else { "no" }),
        _ => format!("{} of {}", rows.iter().filter(|row| holds(row)).count(), rows.len()),
    };
    let times = |time: fn(&Row) -> f64| {
        let times: Vec<f64> = rows.iter().map(time).collect();
        let longest = times.iter().copied().fold(0.0, f64::max);
        match median(times) {
            None => String::new(),
            Some(only) if rows.len() == 1 => format!("{only:.1}"),
            Some(median) => format!("{median:.1}, at most {longest:.0}"),
        }
    };
    let cells = [
        name.into(),
        programs(|row| row.is_caught),
        programs(|row| row.score.is_first_line_faulty),
        programs(|row| row.score.is_first_fault_right),
        share(|row| row.score.located, |row| row.score.labelled),
        share(|row| row.score.misplaced, |row| row.score.placed),
        share(|row| row.score.misnamed, |row| row.score.named),
        share(|row| row.false_claims, |row| row.claims),
        programs(|row| row.is_fixed),
        times(|row| row.seconds),
        times(|row| row.seconds_with_fix),
    ];
    format!("| {} |", cells.join(" | "))
}
