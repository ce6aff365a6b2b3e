//! From a lapse to the lines that are worth a look.

use std::collections::{HashMap, HashSet};

use super::check::{Checker, Deviation, Lapse};
use super::mapping::Mapping;
use super::search::{Marbles, Visit};
use super::{Outline, Role};
use crate::board::Direction;

pub struct Ranker<'a> {
    outline: &'a Outline,
    mapping: &'a Mapping,
    checkers: &'a [&'a Checker<'a>],
    /// The loop over the four directions, if the program has one.
    directions: Option<usize>,
}

impl<'a> Ranker<'a> {
    pub fn new(outline: &'a Outline, mapping: &'a Mapping, checkers: &'a [&'a Checker<'a>]) -> Self {
        let mut ranker = Self { outline, mapping, checkers, directions: None };
        ranker.directions = ranker.loop_over_directions();
        ranker
    }

    fn visits(&self) -> impl Iterator<Item = (&'a Checker<'a>, &'a Visit)> {
        self.checkers.iter().flat_map(|&checker| checker.search.visits.iter().map(move |visit| (checker, visit)))
    }

    /// The loop that most often goes round four times in a visit, with its steps in different rounds.
    fn loop_over_directions(&self) -> Option<usize> {
        let mut votes = HashMap::<usize, usize>::new();
        for (_, visit) in self.visits().filter(|(_, visit)| !visit.steps.is_empty()) {
            let loops: HashSet<usize> = visit.trail.iter().filter_map(|&it| self.outline.round_of(it)).collect();
            for candidate in loops {
                let starts = self.round_starts(visit, candidate);
                let rounds: HashSet<usize> =
                    visit.steps.iter().map(|it| starts.partition_point(|&at| at < it.trail_end)).collect();
                let is_entered_once = visit.trail.iter().filter(|&&it| it == candidate).count() == 1;
                if starts.len() == 4 && rounds.len() == visit.steps.len() && is_entered_once {
                    *votes.entry(candidate).or_default() += 1;
                }
            }
        }
        votes.into_iter().max_by_key(|&(candidate, votes)| (votes, candidate)).map(|(candidate, _)| candidate)
    }

    fn round_starts(&self, visit: &Visit, of: usize) -> Vec<usize> {
        (0..visit.trail.len()).filter(|&at| self.outline.round_of(visit.trail[at]) == Some(of)).collect()
    }

    /// The statements that ran for one step.
    fn trail_of<'v>(&self, visit: &'v Visit, step: usize) -> &'v [usize] {
        let end = visit.steps[step].trail_end;
        let after_last_step = visit.steps[..step].last().map_or(0, |last| last.trail_end);
        let rounds = self.directions.map(|it| self.round_starts(visit, it)).unwrap_or_default();
        let round = rounds.into_iter().rfind(|&at| at < end).unwrap_or(0);
        // Where the tilt is made before the loop, the round alone holds nothing but the call.
        let is_bare = visit.trail[round..end].iter().all(|&it| self.outline.statements[it].writes.is_empty());
        if is_bare { &visit.trail[..end] } else { &visit.trail[round.max(after_last_step)..end] }
    }

    /// The statements that ran for one direction, as far as the order of directions can be told.
    fn trail_toward<'v>(&self, visit: &'v Visit, direction: Direction) -> &'v [usize] {
        let Some(directions) = self.directions else { return &visit.trail };
        let mut votes = [0; 4];
        for (checker, other) in self.visits().filter(|(checker, it)| checker.game.tilts_to(it.at).is_some()) {
            let (starts, effect) =
                (self.round_starts(other, directions), checker.game.effects(other.at)[direction as usize]);
            for step in other.steps.iter().filter(|step| step.to == effect.to && step.to != other.at) {
                if let Some(votes) = votes.get_mut(starts.partition_point(|&at| at < step.trail_end).wrapping_sub(1)) {
                    *votes += 1;
                }
            }
        }
        let round = (0..4).max_by_key(|&round| votes[round]).filter(|&round| votes[round] > 0);
        let starts = self.round_starts(visit, directions);
        let Some(&start) = round.and_then(|round| starts.get(round)) else { return &visit.trail };
        let end = starts.iter().copied().find(|&at| at > start).unwrap_or(visit.trail.len());
        self.within(&visit.trail[start..end], directions)
    }

    /// A trail without what ran after a loop was left.
    fn within<'v>(&self, trail: &'v [usize], of: usize) -> &'v [usize] {
        let last = trail.iter().rposition(|&it| self.outline.lineage(it).any(|outer| outer == of));
        &trail[..last.map_or(trail.len(), |last| last + 1)]
    }

    /// The line at which the lapse shows, and the statements to look at, best first.
    pub fn suspects(&self, checker: &Checker, lapse: Lapse) -> (Option<usize>, Vec<usize>) {
        let visit = &checker.search.visits[lapse.visit];
        let ending = &checker.search.visits[checker.search.last].trail;
        let has_ended_within =
            checker.search.has_open_calls && checker.search.is_within(checker.search.last, lapse.visit);
        let suspects = match (lapse.deviation, lapse.step) {
            (Deviation::WrongStep { got, nearest }, Some(step)) => self.of_wrong_step(visit, step, got, nearest.to),
            (Deviation::WentOnAfterLoss { got, loss }, Some(step)) => {
                let (tests, rolls) =
                    (self.of_loss(self.trail_of(visit, step)), self.of_wrong_step(visit, step, got, loss.to));
                // Where other steps go wrong too, the roll is at fault and not the test after it.
                let (first, second) = if self.has_wrong_steps() { (rolls, tests) } else { (tests, rolls) };
                first.iter().take(2).chain(second.iter().take(1)).chain(&first).chain(&second).copied().collect()
            }
            (Deviation::WinNotAnswered { tilts, .. }, _) if checker.claimed.is_some_and(|claimed| claimed < tilts) => {
                self.of_counting(checker, lapse.visit)
            }
            (Deviation::FalseWin, _) => {
                self.of_loss(self.directions.map_or(&visit.trail, |it| self.within(&visit.trail, it)))
            }
            (Deviation::MissedPosition(effect) | Deviation::WinNotAnswered { win: effect, .. }, _)
                if !has_ended_within && !checker.is_too_good() =>
            {
                self.of_turning_away(self.trail_toward(visit, effect.direction))
            }
            _ => self.of_turning_away(ending),
        };
        let at_step = lapse.step.map(|step| {
            let Visit { steps, trail, .. } = visit;
            let statement = trail[..steps[step].trail_end].last().filter(|_| checker.search.is_recursive);
            statement.map_or(self.outline.sites[steps[step].site].line, |&it| self.outline.statements[it].line)
        });
        (at_step.or_else(|| suspects.first().map(|&it| self.outline.statements[it].line)), suspects)
    }

    fn has_wrong_steps(&self) -> bool {
        let is_wrong_step =
            |lapse: Lapse| matches!(lapse.deviation, Deviation::WrongStep { nearest, .. } if nearest.goes_on());
        self.checkers.iter().any(|checker| checker.live_missteps().any(is_wrong_step))
    }

    /// For each statement, how well running it goes with a step being illegal. This is Ochiai's
    /// measure with less weight on recall, since a fault in one direction causes only some bad steps.
    fn suspicion(&self) -> Vec<f32> {
        let mut counts = vec![[0.0_f32; 2]; self.outline.statements.len()];
        let mut all_bad = 0.0_f32;
        for checker in self.checkers {
            let mut seen = HashSet::new();
            for place in checker.steps() {
                let (visit, step) = checker.step(place);
                let is_bad = checker.misstep(place).is_some();
                if step.to != visit.at && seen.insert((visit.at, step.to)) {
                    all_bad += f32::from(u8::from(is_bad));
                    for &statement in self.trail_of(visit, place.1).iter().collect::<HashSet<_>>() {
                        counts[statement][usize::from(is_bad)] += 1.0;
                    }
                }
            }
        }
        counts
            .into_iter()
            .map(|[good, bad]| (bad / (good + bad + 1.0)).sqrt() * (bad / all_bad.max(1.0)).powf(0.2))
            .collect()
    }

    fn of_wrong_step(&self, visit: &Visit, step: usize, got: Marbles, right: Marbles) -> Vec<usize> {
        let (trail, statements) = (self.trail_of(visit, step), &self.outline.statements);
        let Some((&put, before)) = trail.split_last() else { return Vec::new() };
        let mut scores = self.suspicion();
        let most = before.iter().map(|&it| scores[it]).fold(f32::MIN_POSITIVE, f32::max);
        let mut bonus = 0.2 * most;
        let mut seen = HashSet::from([put]);
        for statement in self.slice(trail, self.names_behind(visit.steps[step].site, trail, got, right)) {
            let governor = statements[statement].parent.filter(|&it| Some(it) != self.directions);
            let own = scores[statement];
            if seen.insert(statement) {
                scores[statement] += bonus;
                // Which branch is taken is decided by the test above it.
                if let Some(governor) = governor.filter(|&it| seen.insert(it)) {
                    scores[governor] = scores[governor].max(own) + 0.9 * bonus;
                }
                bonus *= 0.85;
            }
        }
        let is_a_place = |statement: &usize| Some(*statement) != self.directions && *statement != put;
        let mut ranked: Vec<usize> = before.iter().rev().copied().filter(is_a_place).collect();
        ranked.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        // A bare jump says little without the test above it.
        let with_its_test = |statement: usize| {
            let is_bare = statements[statement].role == Role::Jump && statements[statement].reads.is_empty();
            statements[statement].parent.filter(|_| is_bare).into_iter().chain([statement])
        };
        ranked.into_iter().flat_map(with_its_test).collect()
    }

    /// What had a part in the values of these names at the trail's end, the last first: assignments,
    /// the jumps that ended their loops, and the work of the functions that they called.
    fn slice(&self, trail: &[usize], mut wanted: HashSet<&'a str>) -> Vec<usize> {
        let statements = &self.outline.statements;
        let home = trail.last().map(|&last| statements[last].function);
        let ends_a_roll = |it: usize| {
            let innermost = self.outline.lineage(it).find(|&outer| matches!(statements[outer].role, Role::Loop { .. }));
            statements[it].role == Role::Jump && innermost.is_some() && innermost != self.directions
        };
        let (mut slice, mut called) = (Vec::new(), Vec::new());
        for &number in trail.iter().rev().skip(1) {
            let statement = &statements[number];
            if Some(statement.function) != home {
                called.extend((!statement.writes.is_empty() || ends_a_roll(number)).then_some(number));
            } else if statement.writes.iter().any(|name| wanted.contains(&&**name)) {
                slice.extend(if called.is_empty() { vec![number] } else { std::mem::take(&mut called) });
                wanted.extend(statement.reads.iter().map(String::as_str));
            } else {
                slice.extend(ends_a_roll(number).then_some(number));
                called.clear();
            }
        }
        slice
    }

    /// The names from which the coordinates that are wrong were put together.
    fn names_behind(&self, site: usize, trail: &[usize], got: Marbles, right: Marbles) -> HashSet<&'a str> {
        let coordinates = |at: Marbles| {
            [at.red.map(|it| it.row), at.red.map(|it| it.col), at.blue.map(|it| it.row), at.blue.map(|it| it.col)]
        };
        let parts = &self.outline.sites[site].parts;
        let mut names = HashSet::new();
        for which in (0..4).filter(|&which| coordinates(got)[which] != coordinates(right)[which]) {
            let path = &self.mapping.0[which].field.path;
            let part = path.get(1).filter(|_| parts.len() > 1).and_then(|&index| parts.get(usize::from(index)));
            let whole = trail.last().map(|&last| &self.outline.statements[last].reads);
            names.extend(part.or(whole).into_iter().flatten().map(String::as_str));
        }
        names
    }

    /// The statements that handed the count on, from a visit back to the start.
    fn of_counting(&self, checker: &Checker, visit: usize) -> Vec<usize> {
        let visits = &checker.search.visits;
        let put = |visit: usize| {
            let parent = &visits[visits[visit].parent?];
            parent.trail[..parent.steps.iter().find(|step| step.visit == Some(visit))?.trail_end].last().copied()
        };
        let way_back = std::iter::successors(Some(visit), |&it| visits[it].parent);
        let noting =
            visits[visit].trail.iter().rev().copied().filter(|&it| !self.outline.statements[it].reads.is_empty());
        way_back.filter_map(put).take(2).chain(noting).collect()
    }

    /// The tests that could have stopped a tilt in which blue drops, latest first.
    fn of_loss(&self, trail: &[usize]) -> Vec<usize> {
        let statements = &self.outline.statements;
        let decides = |test: usize| statements.iter().any(|it| it.parent == Some(test) && it.role == Role::Jump);
        let is_in_a_roll = |test: usize| {
            let innermost = self.outline.lineage(test).find(|&it| matches!(statements[it].role, Role::Loop { .. }));
            innermost.is_some() && innermost != self.directions
        };
        let mut tests: Vec<usize> =
            trail.iter().rev().copied().filter(|&it| statements[it].role == Role::Test).collect();
        tests.sort_by_key(|&test| (!statements[test].is_about_hole, is_in_a_roll(test), !decides(test)));
        tests
    }

    /// The last test of a trail, what sets the names that it reads, and the tests before it.
    fn of_turning_away(&self, trail: &[usize]) -> Vec<usize> {
        let statements = &self.outline.statements;
        let is_test = |statement: &usize| statements[*statement].role == Role::Test;
        let jumped =
            trail.iter().rev().filter(|&&it| statements[it].role == Role::Jump).filter_map(|&it| statements[it].parent);
        let mut tests: Vec<usize> = trail.iter().rev().copied().filter(is_test).collect();
        let Some(&last) = tests.first() else { return trail.iter().rev().copied().collect() };

        let after_test = trail.iter().rev().take_while(|&&it| it != last);
        let ends_in_jump =
            after_test.filter(|&&it| statements[it].role == Role::Jump && statements[it].parent == Some(last)).last();
        // A table of visited positions is marked just after it is tested, or just before.
        let sets_what_it_reads =
            |it: &usize| statements[*it].writes.iter().any(|name| statements[last].reads.contains(name));
        let nearest_setter = (last + 1..statements.len()).take(3).chain((0..last).rev()).find(sets_what_it_reads);
        tests.splice(
            1..1,
            ends_in_jump.copied().into_iter().chain(nearest_setter).chain(jumped.filter(is_test).take(1)),
        );
        tests
    }
}
