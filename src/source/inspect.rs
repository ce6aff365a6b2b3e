//! After the verdict: looks into the source for where the trouble is, and on request for a fix.

use std::collections::HashSet;

use super::syntax::{Dialect, Syntax};
use super::{Language, Purpose, Workshop, clues, fix, logging, obstacles, overrun, returns};
use crate::judge::follow::{self, Sighting};
use crate::judge::{Fix, Following, Observation, Obstacle, Report, Runner, Stage};

const MOST_LINES: usize = 3;

/// A program's text, and what is needed to read it.
pub struct Source<'a> {
    /// As crash texts name it.
    pub name: &'a str,
    pub text: &'a str,
    pub language: &'static Language,
    /// It was built as C++, and not as C.
    pub is_cpp: bool,
    /// What had to be put up with to build it, each with its line.
    pub obstacles: &'a [(Obstacle, usize)],
}

pub async fn inspect(workshop: &mut impl Workshop, source: &Source<'_>, report: &mut Report, wants_fix: bool) {
    obstacles::note(report, source.text, source.language.comments, source.language.openers, source.obstacles);
    let missing_return = returns::missing(workshop, source.text, source.is_cpp, report).await;
    let mut certain = Vec::new();
    if let Some(observation @ Observation::MissingReturn { line }) = missing_return {
        if source.is_cpp {
            // Running off the end is undefined behaviour, which accounts for these, and shows them only by chance.
            report.observations.retain(|it| !matches!(it, Observation::OutputVaries { .. } | Observation::TooSlow(_)));
        }
        report.observations.push(observation);
        certain.push(line);
    }
    if report.case().is_some() && !report.is_partial {
        let syntax = source.language.dialect.and_then(|dialect| Syntax::parse(source.text, dialect));
        let likely = look(workshop, source, syntax.as_ref(), report, &mut certain).await;
        if wants_fix {
            let suspects = [&certain[..], &likely].concat();
            let (fix, lines) = match &syntax {
                Some(syntax) => fix::search(workshop, syntax, report, &suspects).await,
                None => (Fix::NotPossible, Vec::new()),
            };
            let place = if matches!(fix, Fix::Found { .. }) { 0 } else { certain.len() };
            certain.splice(place..place, lines);
            report.inspection.fix = Some(fix);
        }
        certain.extend(likely);
    }
    let mut seen = HashSet::new();
    let quoted = |line: usize| Some((line, source.text.lines().nth(line.checked_sub(1)?)?.to_owned()));
    report.inspection.lines =
        certain.into_iter().filter(|&line| seen.insert(line)).filter_map(quoted).take(MOST_LINES).collect();
    report.inspection.source = Some(source.text.to_owned());
}

/// Adds to the lines at which something was seen to happen, and gives those that are only likely.
async fn look(
    workshop: &mut impl Workshop,
    source: &Source<'_>,
    syntax: Option<&Syntax<'_>>,
    report: &mut Report,
    certain: &mut Vec<usize>,
) -> Vec<usize> {
    let Some(case) = report.case() else { return Vec::new() };
    let is_whole = case.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.is_whole);
    // No answer takes more than two lines.
    let prints_too_much = case.trial.has_answered() && case.trial.output.trim().lines().count() > 2;
    certain.extend(case.trial.crash_text().and_then(|text| clues::crash_line(text, source.name)));
    let has_observed = |id: &str| report.observations.iter().any(|observation| observation.id() == id);
    // After a missing return the copies, which are not optimised, are other programs.
    let is_settled =
        has_observed("missing-return") || has_observed("only-exit-code") || has_observed("fits-other-problem");
    let is_steady = !has_observed("output-varies");

    let wants_sanitizers =
        source.language.dialect == Some(Dialect::Cpp) && !is_settled && (!is_whole || case.trial.has_crashed());
    let sanitized = wants_sanitizers.then(|| workshop.order(source.text.into(), Purpose::Sanitizing));
    let mut sighting = Sighting::default();
    let (logging, outline) = syntax.map(logging::logged).unzip();
    let outline = outline.unwrap_or_default();
    if let Some(text) = logging.filter(|_| !is_settled && is_steady)
        && let Ok(mut runner) = workshop.build(text, Purpose::Following).await
    {
        runner.enter(Stage::Following);
        sighting = follow::follow(&mut runner, &outline, report).await;
    }
    report.inspection.following = match source.language.dialect {
        _ if is_settled || !is_steady => Following::Needless,
        None => Following::NotInThisLanguage,
        Some(_) if sighting.is_followed => Following::Done,
        Some(_) => Following::Failed,
    };
    report.inspection.departure = sighting.departure;
    if let Some(observation) = sighting.observation {
        report.observations.retain(|known| known.id() != observation.id());
        report.observations.push(observation);
    }

    if let Some(order) = sanitized
        && let Ok(mut runner) = workshop.collect(order).await
    {
        let (observation, line) = overrun::find(&mut runner, source.name, report).await;
        report.observations.extend(observation);
        certain.extend(line);
    }
    let zeros = clues::zero_for_hole(source.text, source.language.comments);
    if let Some(&line) = zeros.first().filter(|_| !is_settled) {
        report.observations.push(Observation::ZeroForHole { line });
        certain.extend(zeros);
    }

    let mut lists: Vec<Vec<usize>> =
        report.mistakes().iter().map(|named| clues::of_mistake(source.text, source.language.comments, named)).collect();
    let has_misstep = report.inspection.departure.as_ref().is_some_and(|it| it.deviation.got().is_some());
    let stuck = report
        .observations
        .iter()
        .find_map(|it| if let Observation::EndlessLoop { line, .. } = it { Some(line) } else { None });
    let feeding = certain.first().or(stuck).map(|&line| outline.lines_feeding(line)).unwrap_or_default();
    lists.insert(if has_misstep { 0 } else { lists.len() }, sighting.lines);
    lists.push(feeding);
    if prints_too_much {
        lists.push(clues::of_extra_output(source.text, source.language.comments));
    }
    // Each piece of evidence gets its best line in before any gets its second.
    let longest = lists.iter().map(Vec::len).max().unwrap_or(0);
    (0..longest).flat_map(|place| lists.iter().filter_map(move |list| list.get(place).copied())).collect()
}
