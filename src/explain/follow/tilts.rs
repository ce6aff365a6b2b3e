//! Finds, in the log of a right program, each tilt that it tried, whether or not anything came of it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use super::Follower;
use super::search::{Search, Visit};
use crate::dialect::{Kind, Node, Outline};

/// The tilts of one run.
pub struct Tilts {
    /// The loops that move a marble.
    pub rolls: BTreeSet<usize>,
    /// For each visit, the stretches of its trail in which it made a tilt.
    pub of_visits: Vec<Vec<Range<usize>>>,
}

/// Statements that together run this often for each tilt, and for nothing else.
pub struct Counter {
    pub statements: Vec<usize>,
    pub per_tilt: u64,
}

impl Tilts {
    /// There are none where the stretches that were found cannot be the tilts.
    pub fn find(follower: &Follower, outline: &Outline, search: &Search, is_cut: bool) -> Option<Self> {
        let rolls = rolls(follower, outline, search);
        let entries = |trail: &[usize]| trail.iter().filter(|it| rolls.contains(it)).count();
        let rounds = |visit: &Visit| {
            let is_a_start = |&at: &usize| follower.rounds.starts_a_round(&follower.chart, visit.trail[at]);
            stretches((0..visit.trail.len()).filter(is_a_start), visit.trail.len())
        };
        let rolling = |visit: &Visit, mut all: Vec<Range<usize>>| {
            all.retain(|it| entries(&visit.trail[it.clone()]) > 0);
            all
        };
        let each = |split: &dyn Fn(&Visit) -> Vec<Range<usize>>| -> Vec<_> {
            search.visits.iter().map(|visit| rolling(visit, split(visit))).collect()
        };

        let mut of_visits = each(&rounds);
        if follower.rounds.over_directions.is_none() {
            // The tilts are written one after another, and one that leads nowhere leaves no step to end it.
            let between_steps = each(&|visit| {
                stretches(std::iter::once(0).chain(visit.steps.iter().map(|it| it.trail.end)), visit.trail.len())
            });
            let whole = search.visits.iter().zip(&between_steps).enumerate();
            let whole = whole.filter(|(number, _)| !is_cut || *number != search.last).map(|(_, it)| it);
            let counts = whole.flat_map(|(visit, all)| all.iter().map(|it| entries(&visit.trail[it.clone()])));
            let per_tilt = counts.reduce(greatest_common_divisor)?;
            of_visits = each(&|visit| {
                let entered = (0..visit.trail.len()).filter(|&at| rolls.contains(&visit.trail[at]));
                stretches(entered.step_by(per_tilt), visit.trail.len())
            });
        } else if of_visits.iter().all(Vec::is_empty) {
            // The rounds only hand on a direction, and the tilt is made when that is taken up.
            of_visits = each(&|visit| stretches(std::iter::once(0), visit.trail.len()));
        } else {
            // A position that is taken up twice running is logged as one visit, so it may have more than four.
            return Some(Self { rolls, of_visits });
        }
        let most = of_visits.iter().map(Vec::len).max()?;
        // One tilt leads to one position, so a stretch that leads to several holds several.
        let accounts_for_its_steps = |(visit, tilts): (&Visit, &Vec<Range<usize>>)| {
            let moves = visit.steps.iter().map(|step| step.to).filter(|to| *to != visit.at);
            moves.collect::<HashSet<_>>().len() <= tilts.len()
        };
        let is_sound = (1..=4).contains(&most) && search.visits.iter().zip(&of_visits).all(accounts_for_its_steps);
        is_sound.then_some(Self { rolls, of_visits })
    }

    pub fn count(&self) -> usize {
        self.of_visits.iter().map(Vec::len).sum()
    }

    /// What would count the tilts of a run whose log is cut short.
    pub fn counter(&self, outline: &Outline, search: &Search) -> Option<Counter> {
        let whole = || search.visits.iter().zip(&self.of_visits).enumerate().filter(|(at, _)| *at != search.last);
        let tilts: Vec<&[usize]> =
            whole().flat_map(|(_, (visit, all))| all.iter().map(|it| &visit.trail[it.clone()])).collect();
        let mut totals = BTreeMap::<usize, usize>::new();
        for &statement in whole().flat_map(|(_, (visit, _))| &visit.trail).chain(&search.preamble) {
            *totals.entry(statement).or_default() += 1;
        }
        let as_counter = |statements: Vec<usize>| {
            let runs = |tilt: &&[usize]| tilt.iter().filter(|it| statements.contains(it)).count();
            let (per_tilt, total): (usize, usize) =
                (runs(tilts.first()?), statements.iter().filter_map(|it| totals.get(it)).sum());
            let is_steady = per_tilt > 0 && tilts.iter().all(|tilt| runs(tilt) == per_tilt);
            (is_steady && per_tilt * tilts.len() == total).then_some(Counter { statements, per_tilt: per_tilt as u64 })
        };
        // What is outside the roll but once in each round may also run in a round that a later test skips.
        let lone = totals.keys().rev().filter(|&&it| outline.statement(it).kind() != Kind::ElseIf);
        std::iter::once(Vec::from_iter(self.rolls.clone())).chain(lone.map(|&it| vec![it])).find_map(as_counter)
    }

    /// The first roll of each of four tilts from one position, if no two of them share one.
    pub fn four_copies(&self, search: &Search) -> Option<[usize; 4]> {
        search.visits.iter().zip(&self.of_visits).find_map(|(visit, all)| {
            let rolls_in = |it: &Range<usize>| -> BTreeSet<usize> {
                visit.trail[it.clone()].iter().copied().filter(|it| self.rolls.contains(it)).collect()
            };
            let each: [BTreeSet<usize>; 4] = all.iter().map(rolls_in).collect::<Vec<_>>().try_into().ok()?;
            let are_apart =
                each.iter().flatten().collect::<BTreeSet<_>>().len() == each.iter().map(BTreeSet::len).sum::<usize>();
            let mut firsts = each.map(|it| it.first().copied().unwrap_or_default());
            firsts.sort_unstable();
            are_apart.then_some(firsts)
        })
    }
}

/// From each start to the next, or to the end.
fn stretches(starts: impl Iterator<Item = usize>, end: usize) -> Vec<Range<usize>> {
    let bounds: Vec<usize> = starts.chain([end]).collect();
    bounds.windows(2).map(|it| it[0]..it[1]).collect()
}

const fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

/// The loops that move a marble. Those that copy or scan a grid are counted loops, or name no wall and no hole.
fn rolls(follower: &Follower, outline: &Outline, search: &Search) -> BTreeSet<usize> {
    let ran: BTreeSet<usize> = search.visits.iter().flat_map(|visit| &visit.trail).copied().collect();
    let recursive = outline.recursive_functions();
    let is_searching =
        |it: Node| it.called().map_or_else(|| it.is_put() || it.is_take(), |own| recursive.contains(&own));
    let over_directions = follower.rounds.over_directions.map(|it| outline.statement(it));
    let could_roll = |it: &Node| {
        it.kind().is_loop() && over_directions.is_none_or(|of| !it.holds(of)) && !it.descendants().any(is_searching)
    };
    let mut loops: Vec<Node> = ran.iter().map(|&it| outline.statement(it)).filter(could_roll).collect();
    let names_a_cell = |it: &Node| it.descendants().any(|it| matches!(it.quoted(), Some("#" | "." | "O")));
    let is_open_ended = |it: &Node| it.kind() == Kind::While || it.kind() == Kind::For && it.condition().is_none();
    if !loops.iter().any(|it| is_open_ended(it) || names_a_cell(it)) {
        return BTreeSet::new();
    }
    for is_likelier in [&is_open_ended as &dyn Fn(&Node) -> bool, &names_a_cell] {
        if loops.iter().any(is_likelier) {
            loops.retain(is_likelier);
        }
    }
    let is_outermost = |it: &&Node| loops.iter().all(|other| other == *it || !other.holds(**it));
    loops.iter().filter(is_outermost).filter_map(|it| it.number()).collect()
}
