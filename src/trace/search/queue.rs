//! Links the tilts of a search with a queue, or of one that replays sequences of directions.

use std::collections::HashMap;

use super::reader::Reader;
use super::{Spots, Tilt};
use crate::dialect::Named;
use crate::trace::coordinates::{Leaf, Pair};
use crate::trace::{Key, Opening};

impl Reader<'_> {
    /// The marbles in what these steps pass on as it is.
    fn passed_on(&self, steps: &[usize]) -> Option<Spots> {
        // What a function returns may be put as it is.
        let steps = steps.iter().map(|&it| self.trace.returning_to(it).unwrap_or(it)).collect::<Vec<_>>();
        let last = *steps.last()?;
        let is_the_queue =
            |named: &Named| steps.iter().any(|&it| self.trace.statement(it).collection == Some(named.variable));
        let named = || {
            steps
                .iter()
                .flat_map(|&it| &self.trace.statement(it).reads)
                .filter(|it| !it.is_worked_on && !is_the_queue(it))
        };
        let in_letters = || {
            let mut values = named().filter_map(|it| self.trace.value(it.variable, last)?.at(&Key::path_of(it)));
            Self::letters_in(&values.find_map(|it| self.calibration.legend.rows_within(it, self.board))?)
        };
        let is_whole = |pair: &Pair| {
            let is_named = |(variable, path): &Leaf| {
                named().any(|it| it.variable == *variable && path.starts_with(&Key::path_of(it)))
            };
            pair.leaves().all(is_named)
        };
        let in_numbers = self.latest(last, 0, &is_whole).map(|it| it.map(Some));
        in_numbers.or_else(|| in_letters().filter(|_| self.calibration.moves_letters))
    }

    /// The steps of a tilt that put into a queue, in a group for each item. A table of seen positions is no queue.
    fn puts(&self, tilt: &Tilt) -> Vec<Vec<usize>> {
        let listing = &self.trace.listing;
        let own = (tilt.looks[0].step..tilt.steps.end).filter(|&it| {
            let holds_looks =
                |step: usize| tilt.looks.iter().any(|look| (step + 1..self.search.ends[step]).contains(&look.step));
            // In `queue.append(tilt(position))` the item is what the call returns.
            match self.trace.returning_to(it) {
                Some(returning) => {
                    self.trace.steps[returning].call.is_some_and(holds_looks) && self.trace.statement(it).puts
                }
                None => self.trace.steps[it].opening == Opening::Start && !holds_looks(it),
            }
        });
        let into_a_queue =
            |&step: &usize| self.trace.statement(step).collection.is_some_and(|it| listing.variables[it].is_queue);
        let is_tested = |variable: usize| {
            let mut tests = listing.statements.iter().filter(|it| it.kind.is_test());
            tests.any(|test| test.reads.iter().any(|it| it.variable == variable))
        };
        let into_a_list = |&step: &usize| {
            let statement = self.trace.statement(step);
            let is_a_slot = |path: &[Key], variable| {
                matches!(path.first(), Some(Key::Index(_))) && !self.calibration.holds_a_marble(variable)
            };
            let stores =
                self.trace.steps[step].writes.iter().any(|it| it.variable.is_some_and(|of| is_a_slot(&it.path, of)));
            let carries =
                statement.reads.iter().any(|it| !it.is_worked_on && self.calibration.colours_in(it).next().is_some());
            let is_a_list = statement.collection.is_none_or(|it| !is_tested(it));
            if statement.puts { is_a_list && (carries || self.passed_on(&[step]).is_some()) } else { stores && carries }
        };
        let mut puts: Vec<usize> = own.clone().filter(into_a_queue).collect();
        if puts.is_empty() {
            puts.extend(own.filter(into_a_list));
        }
        // An item may go into two queues, or be stored field by field.
        let mut items: Vec<Vec<usize>> = Vec::new();
        for put in puts {
            match items.last_mut().filter(|item| self.passed_on(item).is_none()) {
                Some(item) => item.push(put),
                None => items.push(vec![put]),
            }
        }
        items
    }

    pub(super) fn link_queue(&self, tilts: &mut [Tilt]) {
        for number in 0..tilts.len() {
            let is_the_same_visit = number.checked_sub(1).is_some_and(|earlier| {
                let [start, own] = [earlier, number].map(|it| tilts[it].steps.start);
                let starts_over = tilts[tilts[earlier].visit..number]
                    .iter()
                    .any(|it| it.direction.is_some() && it.direction == tilts[number].direction);
                self.around(start) == self.around(own) && !starts_over
            });
            if is_the_same_visit {
                tilts[number].visit = tilts[number - 1].visit;
            }
            for item in self.puts(&tilts[number]) {
                self.hand_on(tilts, number, item[item.len() - 1], self.passed_on(&item));
            }
        }
        if tilts.iter().all(|it| it.handoff.is_none()) && self.replays(tilts) {
            return;
        }
        let mut waiting = HashMap::<Spots, Vec<usize>>::new();
        for number in 0..tilts.len() {
            let Tilt { visit, from, .. } = tilts[number];
            let handed = from.and_then(|it| waiting.get_mut(&it.map(Some))).filter(|it| !it.is_empty());
            tilts[number].parent = if visit == number { handed.map(|it| it.remove(0)) } else { tilts[visit].parent };
            if let Some(to) = tilts[number].to {
                waiting.entry(to).or_default().push(number);
            }
        }
    }

    /// A program that counts through sequences of directions goes on with each result at once.
    fn replays(&self, tilts: &mut [Tilt]) -> bool {
        let statements = &self.trace.listing.statements;
        if statements
            .iter()
            .any(|it| it.takes && it.reads.iter().any(|it| self.trace.listing.variables[it.variable].is_queue))
        {
            return false;
        }
        let mut is_linked = false;
        for number in 1..tilts.len() {
            let (last, ended) = self.ended(&tilts[number - 1]);
            let [earlier, own] = [number - 1, number].map(|it| self.around(tilts[it].steps.start));
            if earlier == own && ended.is_some() && ended == tilts[number].from.map(|it| it.map(Some)) {
                (tilts[number - 1].handoff, tilts[number - 1].to) = (Some(last), ended);
                (tilts[number].parent, tilts[number].visit, is_linked) = (Some(number - 1), number, true);
            }
        }
        is_linked
    }

    /// Gives a result to the tilt that made it. Some programs make all four tilts before they hand on any.
    fn hand_on(&self, tilts: &mut [Tilt], latest: usize, step: usize, to: Option<Spots>) {
        let has_ended_there =
            |&it: &usize| tilts[it].handoff.is_none() && to.is_some() && self.ended(&tilts[it]).1 == to;
        let is_apart = step >= self.search.ends[tilts[latest].steps.start];
        let maker = (tilts[latest].visit..=latest)
            .rev()
            .filter(|_| is_apart && self.calibration.moves_letters)
            .find(has_ended_there);
        let tilt = &mut tilts[maker.unwrap_or(latest)];
        tilt.to = if tilt.handoff.is_some() && tilt.to != to { None } else { to };
        tilt.handoff = Some(step);
    }
}
