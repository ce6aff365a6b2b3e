//! Why a program does not end: it is stuck in one loop, or it keeps taking up the same positions.

use std::collections::{BTreeMap, HashSet};

use super::log::{Event, Log};
use super::search::Search;
use super::{Chart, Follower, endless_recursion};
use crate::board::Board;
use crate::dialect::{Action, Kind, Outline, Site};
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Try};
use crate::judge::{Logging, Observation, Slowness, Trial};

/// No roll, and no pass over a board, takes anything like this many rounds.
const ENDLESS_ROUNDS: usize = 1500;
const FEWEST_VISITS: usize = 100;
const FEWEST_REPEATS: usize = 4;
/// The work after which a search that is still repeating itself is taken to be too slow.
const PATIENCE: u64 = 60_000_000;

pub struct Stall {
    pub trial: Trial,
    pub observation: Option<Observation>,
    /// The loop that it is stuck in, or the statement that puts the same positions again.
    pub line: Option<usize>,
}

/// `is_known` says that the real program met a limit on this board. Without that, only a loop that
/// is plainly stuck counts, since a search may well be long and still end in time.
pub async fn stall_on<W: Workshop>(
    bench: &mut Bench<'_, W>,
    edits: &[usize],
    board: &Board,
    is_known: bool,
) -> Option<Stall> {
    let logged = |logging| Try::new(board, edits, 2 * Log::MOST_EVENTS).logged(logging);
    let run = bench.run_one(logged(Logging::default())).await?;
    let stuck = run.log.as_ref().and_then(|log| {
        endless_loop(bench.outline, bench.sites(), log).or_else(|| endless_recursion(bench.outline, bench.sites(), log))
    });
    if stuck.is_none() && !is_known {
        return None;
    }
    let trial = bench.run_one(Try::new(board, edits, bench.statements_for(PATIENCE))).await?.trial;
    if !trial.was_stopped() {
        return None;
    } else if let Some(observation) = stuck {
        return Some(Stall { trial, line: observation.line(), observation: Some(observation) });
    }
    let mut stall = Stall { trial, observation: None, line: None };
    if let Some(follower) = Follower::calibrate(bench, edits).await
        && let Some(run) = bench.run_one(logged(Logging { skips_repeats: false, ..follower.logging })).await
        && let Some((checker, log)) = follower.checker(&run, None).zip(run.log.as_ref())
        && let Some((visits, distinct, put)) = repeats(&checker.search, log)
    {
        stall.observation = Some(Observation::TooSlow(Slowness::Repeats { visits, distinct }));
        stall.line = put.map(|put| bench.outline.statement(put).line());
    }
    Some(stall)
}

/// The loop that goes round and round in the second half of a full log, with nothing put or called.
pub fn endless_loop(outline: &Outline, sites: &[Site], log: &Log) -> Option<Observation> {
    if !log.is_cut {
        return None;
    }
    let chart = Chart::of(outline, sites);
    let (mut entered, mut rounds) = (HashSet::new(), BTreeMap::<usize, usize>::new());
    for event in &log.events[log.events.len() / 2..] {
        match *event {
            Event::Ran(statement) => {
                entered.insert(statement);
                if let Some(of) = chart.round_of[statement] {
                    *rounds.entry(of).or_default() += 1;
                }
            }
            Event::Tested { .. } => {}
            Event::Value { site, .. } if chart.sites[site].action == Action::Take => {}
            Event::Value { .. } | Event::Returned => return None,
        }
    }
    let (&stuck, &count) = rounds.iter().filter(|(it, _)| !entered.contains(it)).max_by_key(|(_, count)| **count)?;
    let stuck = outline.statement(stuck);
    // A loop with a count of its own and others inside may be going through sequences of directions.
    let could_be_counting = stuck.kind() == Kind::Each || stuck.kind() == Kind::For && rounds.len() > 1;
    (count >= ENDLESS_ROUNDS && !could_be_counting)
        .then_some(Observation::EndlessLoop { line: stuck.line(), rounds: count })
}

/// If the search is mostly repeating itself: how many positions it took up, how many of them differ,
/// and the statement that put the last.
fn repeats(search: &Search, log: &Log) -> Option<(usize, usize, Option<usize>)> {
    let distinct: HashSet<_> = search.visits.iter().map(|visit| visit.at).collect();
    let last = search.visits.last()?;
    let is_still_searching = last.steps.last().map_or(last.began, |step| step.happened) > log.events.len() * 3 / 4;
    // One position taken up twice running is logged as one visit, but with more than its four steps.
    let visits: usize = search.visits.iter().map(|visit| (visit.steps.len() / 4).max(1)).sum();
    let put = search.visits.iter().rev().find_map(|visit| visit.trail[..visit.steps.last()?.trail.end].last().copied());
    (is_still_searching && visits >= FEWEST_VISITS.max(FEWEST_REPEATS * distinct.len())).then_some((
        visits,
        distinct.len(),
        put,
    ))
}
