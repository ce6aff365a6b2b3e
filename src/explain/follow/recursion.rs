//! Tells a recursion that cannot end from one that is only deep.

use std::collections::HashSet;

use super::log::{Event, Field, Log, Record};
use crate::dialect::{Action, Kind, Outline, Site};
use crate::judge::Observation;

/// The innermost calls that are looked at. A search with a limit goes nowhere near so deep.
const CALLS: usize = 60;
/// How often, on average, each of them must have been made within itself.
const FEWEST_REPEATS: usize = 4;

struct Call<'a> {
    site: usize,
    record: &'a Record,
    /// The statement that made it.
    caller: usize,
}

/// The call that is made within itself again and again, with the same values but for counts that run away.
pub fn endless_recursion(outline: &Outline, sites: &[Site], log: &Log) -> Option<Observation> {
    let stack = deepest_stack(sites, log);
    let calls = stack.last_chunk::<CALLS>()?;
    let innermost = &calls[CALLS - 1];
    let alike: Vec<&Record> = calls.iter().filter(|call| call.site == innermost.site).map(|call| call.record).collect();

    let runs_away = |field: &&Field| {
        let values: Vec<Option<u64>> = alike.iter().map(|it| it.get(field).map(i64::unsigned_abs)).collect();
        values.is_sorted_by(|one, next| one < next)
    };
    let counts: Vec<&Field> = innermost.record.fields.iter().map(|(field, _)| field).filter(runs_away).collect();
    let without_counts = |record: &&Record| -> Vec<i64> {
        record.fields.iter().filter(|(field, _)| !counts.contains(&field)).map(|(_, value)| *value).collect()
    };
    let distinct = alike.iter().map(without_counts).collect::<HashSet<_>>().len();

    // A count may be on its way to a bound, as when a large table is filled by recursion.
    let statement = outline.statement(innermost.caller);
    let numbers = statement.function()?.descendants().filter(|it| it.kind() == Kind::Number);
    let is_far_off = |bound: f64| (1000.0..1e8).contains(&bound);
    let has_a_bound = numbers.filter_map(|it| it.text().replace('_', "").parse().ok()).any(is_far_off);
    (FEWEST_REPEATS * distinct <= alike.len() && (counts.is_empty() || !has_a_bound))
        .then_some(Observation::EndlessRecursion { line: statement.line(), depth: stack.len() })
}

/// The calls that had not returned when there were most. A crash unwinds them before the log ends.
fn deepest_stack<'a>(sites: &[Site], log: &'a Log) -> Vec<Call<'a>> {
    let (mut depth, mut deepest, mut end) = (0_usize, 0, 0);
    for (place, event) in log.events.iter().enumerate() {
        match event {
            Event::Value { site, .. } if sites[*site].action == Action::Call => depth += 1,
            Event::Returned => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > deepest {
            (deepest, end) = (depth, place + 1);
        }
    }

    let (mut stack, mut latest) = (Vec::new(), 0);
    for event in &log.events[..end] {
        match event {
            Event::Ran(statement) | Event::Tested { statement, .. } => latest = *statement,
            Event::Value { site, record } if sites[*site].action == Action::Call => {
                stack.push(Call { site: *site, record, caller: latest });
            }
            Event::Value { .. } => {}
            Event::Returned => latest = stack.pop().map_or(latest, |call| call.caller),
        }
    }
    stack
}
