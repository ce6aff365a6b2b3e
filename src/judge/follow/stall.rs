//! Why a program does not end: it is stuck in one loop, or it keeps taking up the same positions.

use std::collections::{HashMap, HashSet};

use super::log::{Event, Log};
use super::search::Search;
use super::{Action, Outline, Role};

/// No roll, and no pass over a board, takes anything like this many rounds.
const ENDLESS_ROUNDS: usize = 2000;
const FEWEST_VISITS: usize = 100;
const FEWEST_REPEATS: usize = 4;

pub struct Stuck {
    pub rounds: usize,
    /// The loop, then the tests that ran in it, the last first.
    pub statements: Vec<usize>,
}

/// The loop that goes round and round in the log's second half, with nothing put or called.
pub fn stuck(outline: &Outline, log: &Log, is_search_known: bool) -> Option<Stuck> {
    let (mut ran, mut rounds) = (Vec::new(), HashMap::<usize, usize>::new());
    for event in &log.events[log.events.len() / 2..] {
        match event {
            Event::Ran(statement) => {
                ran.push(*statement);
                if let Some(of) = outline.round_of(*statement) {
                    *rounds.entry(of).or_default() += 1;
                }
            }
            Event::Value { site, .. } if outline.sites[*site].action == Action::Take => {}
            Event::Value { .. } | Event::Returned => return None,
        }
    }
    let entered: HashSet<usize> = ran.iter().copied().collect();
    let (&stuck, &count) = rounds.iter().filter(|(it, _)| !entered.contains(it)).max_by_key(|(_, count)| **count)?;
    // A loop with others inside may be counting through sequences of directions.
    let could_be_counting = rounds.len() > 1 && !is_search_known;
    if count < ENDLESS_ROUNDS
        || outline.statements[stuck].role != (Role::Loop { is_counted: false })
        || could_be_counting
    {
        return None;
    }
    let tests = ran.iter().rev().take_while(|&&it| outline.round_of(it) != Some(stuck)).copied().collect::<Vec<_>>();
    let mut tests: Vec<usize> = if tests.is_empty() { ran.into_iter().rev().take(16).collect() } else { tests };
    tests.retain(|&it| outline.statements[it].role == Role::Test);
    Some(Stuck { rounds: count, statements: [vec![stuck], tests].concat() })
}

/// How many positions the search took up, and how many of them differ, if it is mostly repeating itself.
pub fn repeats(search: &Search, log: &Log) -> Option<(usize, usize)> {
    let distinct: HashSet<_> = search.visits.iter().map(|visit| visit.at).collect();
    let last = search.visits.last()?;
    let is_still_searching = last.steps.last().map_or(last.began, |step| step.happened) > log.events.len() * 3 / 4;
    // One position taken up twice running is logged as one visit, but with more than its four steps.
    let visits: usize = search.visits.iter().map(|visit| (visit.steps.len() / 4).max(1)).sum();
    (is_still_searching && visits >= FEWEST_VISITS.max(FEWEST_REPEATS * distinct.len()))
        .then_some((visits, distinct.len()))
}
