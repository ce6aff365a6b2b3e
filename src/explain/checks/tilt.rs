//! A tilt's result is not the rules'.
//!
//! If a line does what no tilt should, that is the line. Otherwise the lines are those of the wrong marble's slice,
//! and first those that wrong tilts run and right ones seldom do.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::board::Direction;
use crate::dialect::idioms::is_comparison;
use crate::dialect::{Node, Role};
use crate::explain::records::Records;
use crate::explain::run::{Flaw, Run};
use crate::explain::{Evidence, Fault, Misstep, Move};
use crate::trace::{Axis, Colour, Key, Spot, Spots, Value};

const MOST_FAULTS: usize = 3;
const COLOURS: [Colour; 2] = [Colour::Red, Colour::Blue];

/// A tilt whose result is known.
#[derive(Clone, Copy)]
struct Sample<'r> {
    run: &'r Run,
    number: usize,
    right: Move,
    got: Spots,
}

pub fn check(records: &Records) -> Vec<Fault> {
    faults(records, Run::is_misled)
}

pub fn of_first_run(records: &Records) -> Vec<Fault> {
    faults(records, |run| std::ptr::eq(run, &raw const records.runs[0]))
}

fn faults(records: &Records, counts: impl Fn(&Run) -> bool) -> Vec<Fault> {
    let (mut wrong, mut sound) = (Vec::new(), Vec::new());
    for run in &records.runs {
        for (number, _, held) in run.tilts().take_while(|it| it.2.flaw != Some(Flaw::Start)) {
            let Some((right, got)) = held.right.zip(held.got) else { continue };
            match held.flaw {
                Some(Flaw::Result) if super::state::stale_look(records, run, number).is_some() => break,
                Some(Flaw::Result) => wrong.push(Sample { run, number, right, got }),
                None if right.next().is_some() => sound.push(Sample { run, number, right, got }),
                _ => {}
            }
        }
    }
    let mut faults = Vec::new();
    while faults.len() < MOST_FAULTS {
        let is_shown = |it: &&Sample| counts(it.run) && it.run.first_flaw() == Some((it.number, Flaw::Result));
        let Some(&sample) = wrong.iter().find(is_shown) else { break };
        let (misstep, steps) = match sample.misstep(records, &sound) {
            // A sound step back may be taken for a wrong reason.
            Some((Misstep::MovesBack, step)) => (Some(Misstep::MovesBack), sample.with_its_tests(step)),
            Some((misstep, step)) => (Some(misstep), vec![step]),
            None => (None, sample.suspects(records, &wrong, &sound)),
        };
        // Other wrong tilts that run the likeliest line have the same cause, for all that can be told.
        let statement = steps.first().map(|&it| sample.run.trace.steps[it].statement);
        wrong.retain(|other| statement.is_some_and(|it| !other.ran().any(|ran| ran.0 == it)));

        let evidence = Evidence::WrongTilt { right: sample.right, got: sample.got, misstep };
        let run = sample.run;
        let fault = if misstep.is_some() { run.proves(evidence, steps) } else { run.suggests(evidence, steps) };
        faults.push(run.with_excerpt(fault, run.making(sample.number)));
    }
    faults
}

impl Sample<'_> {
    /// Each statement that it runs, with the outcome if that is a test.
    fn ran(&self) -> impl Iterator<Item = (usize, Option<bool>)> {
        self.run.trace.steps[self.run.making(self.number)].iter().map(|it| (it.statement, it.outcome))
    }

    /// A step, and the nearest tests that it stands under.
    fn with_its_tests(&self, step: usize) -> Vec<usize> {
        let trace = &self.run.trace;
        let tests = trace.lineage(step).skip(1).take_while(|&it| trace.statement(it).kind.is_test()).take(2);
        std::iter::once(step).chain(tests).collect()
    }

    fn misstep(&self, records: &Records, sound: &[Self]) -> Option<(Misstep, usize)> {
        let statement = |sample: &Self, step: usize| sample.run.trace.steps[step].statement;
        // What a right tilt may do too is the program's way, if it does so in every direction that runs the line.
        let is_its_way = |misstep: Misstep, step: usize| {
            let does_so = |other: &&Self| {
                other.missteps(records).any(|it| {
                    std::mem::discriminant(&it.0) == std::mem::discriminant(&misstep)
                        && statement(other, it.1) == statement(self, step)
                })
            };
            let running: Vec<&Self> =
                sound.iter().filter(|it| it.ran().any(|ran| ran.0 == statement(self, step))).take(24).collect();
            misstep != Misstep::Mixes && running.len() > 3 && running.iter().all(does_so)
        };
        let first = self.missteps(records).find(|&(misstep, step)| !is_its_way(misstep, step));
        let discards = || Some((Misstep::Discards, self.discarded(records)?));
        first.or_else(discards).or_else(|| Some((Misstep::HandsOnTheOld, self.handing_on_the_old(records)?)))
    }

    fn missteps<'s>(&'s self, records: &'s Records) -> impl Iterator<Item = (Misstep, usize)> {
        let looks = &self.run.search.tilts[self.number].looks;
        self.run.making(self.number).filter_map(move |step| {
            let is_aside = |spot: Spot| (0..2).all(|marble| self.right.distance(marble, spot).is_none());
            let aside =
                looks.iter().find(|it| it.step == step && is_aside(it.spot)).map(|it| Misstep::LooksAside(it.spot));
            let mixes = self.mixes(records, step).then_some(Misstep::Mixes);
            Some((mixes.or(aside).or_else(|| self.wrong_move(records, step))?, step))
        })
    }

    fn meanings_read(&self, records: &Records, step: usize) -> HashSet<(Axis, Colour)> {
        let reads = self.run.trace.statement(step).reads.iter();
        reads.filter_map(|named| records.calibration.meaning(named.variable, &Key::path_of(named))).collect()
    }

    /// Whether a step names just one marble's row and the other's column, or makes a row of a column.
    fn mixes(&self, records: &Records, step: usize) -> bool {
        let read = Vec::from_iter(self.meanings_read(records, step));
        let writes = self.run.trace.steps[step].writes.iter();
        let given: Vec<_> = writes.filter_map(|it| records.calibration.meaning(it.variable?, &it.path)).collect();
        let are_crossed =
            |one: Axis, other: Axis| matches!((one, other), (Axis::Row, Axis::Column) | (Axis::Column, Axis::Row));
        match (&read[..], &given[..]) {
            _ if self.run.trace.is_a_call(step) => false,
            (&[(one, its), (other, others)], []) => {
                are_crossed(one, other)
                    && its != others
                    && ![its, others].contains(&Colour::Either)
                    && !self.tests_each_apart(records, step)
            }
            (&[(from, _)], &[(to, _)]) => are_crossed(from, to),
            _ => false,
        }
    }

    /// Any coordinate will do to ask whether a marble is gone, as in `red.row != -1 && blue.col != -1`.
    fn tests_each_apart(&self, records: &Records, step: usize) -> bool {
        let condition = records.node(self.run, step).and_then(Node::condition);
        let with_a_number = |it: &Node| is_comparison(*it) && it.operands().iter().any(|it| it.integer().is_some());
        condition.is_some_and(|it| it.descendants().filter(with_a_number).count() > 1)
    }

    /// A coordinate that is worked out to be off its marble's line, or behind the marble.
    fn wrong_move(&self, records: &Records, step: usize) -> Option<Misstep> {
        let trace = &self.run.trace;
        let writes = trace.steps[step]
            .writes
            .iter()
            .filter(|_| !trace.is_a_call(step) && trace.statement(step).calls.is_empty());
        writes.filter(|_| !self.meanings_read(records, step).is_empty()).find_map(|write| {
            let (axis, colour) = records.calibration.meaning(write.variable?, &write.path)?;
            let Value::Integer(number) = *write.value else { return None };
            let number = number.checked_sub(records.calibration.offset())?;
            let distance = |marble: usize| match axis {
                Axis::Row => self.right.distance(marble, Spot { row: number, ..self.right.from[marble] }),
                Axis::Column => self.right.distance(marble, Spot { col: number, ..self.right.from[marble] }),
                Axis::Packed(_) => Some(0),
            };
            let is_horizontal = matches!(self.right.direction, Direction::Left | Direction::Right);
            // A step along the line may be taken from the other marble's cell, to stop behind it.
            let is_its = |&marble: &usize| colour == Colour::Either || colour == COLOURS[marble];
            match (0..2).filter(is_its).filter_map(distance).max() {
                None => Some(Misstep::MovesAside),
                // Where the marbles meet, a sound step back may have been given to the wrong one.
                Some(..0) if is_horizontal == (axis == Axis::Column) && !self.right.is_in_one_line() => {
                    Some(Misstep::MovesBack)
                }
                Some(_) => None,
            }
        })
    }

    /// The step that hands on the marbles unmoved, though a function has returned the right cells.
    fn discarded(&self, records: &Records) -> Option<usize> {
        let (trace, offset) = (&self.run.trace, records.calibration.offset());
        let moved =
            (0..2).find(|&it| self.got[it] == Some(self.right.from[it]) && self.right.to[it] != self.got[it])?;
        let wanted = self.right.to[moved].map(|it| [it.row + offset, it.col + offset].map(Value::Integer))?;
        self.run.making(self.number).find_map(|step| {
            let parts = trace.steps[step].returned.as_ref()?.parts();
            let caller = trace.steps[trace.steps[step].call?].parent?;
            let is_right = parts.windows(2).any(|it| [it[0].1, it[1].1] == wanted.each_ref());
            (is_right && records.node(self.run, caller)?.as_call().is_some()).then_some(caller)
        })
    }

    /// The step that hands on a marble's old cell, though the tilt has just worked out the right ones.
    fn handing_on_the_old(&self, records: &Records) -> Option<usize> {
        let (Self { run, right, got, .. }, handing) = (self, self.run.handing(self.number)?);
        let before = run.search.tilts[self.number].steps.start..=handing.checked_sub(1)?;
        let worked_out = records.calibration.written_in(&run.trace, &run.game.board, &run.search, before)?;
        let is_old_or_right = (0..2).all(|it| [Some(right.from[it]), right.to[it]].contains(&got[it]));
        (right.next() == Some(worked_out) && is_old_or_right && !records.calibration.moves_letters()).then_some(handing)
    }

    /// Its steps, one for each statement, the likeliest first.
    fn suspects(&self, records: &Records, wrong: &[Self], sound: &[Self]) -> Vec<usize> {
        let (run, trace) = (self.run, &self.run.trace);
        let share = |samples: &[Self]| {
            let mut counts = HashMap::<_, f64>::new();
            for ran in
                samples.iter().flat_map(|it| it.ran().flat_map(|ran| [ran, (ran.0, None)]).collect::<HashSet<_>>())
            {
                *counts.entry(ran).or_default() += 1.0;
            }
            counts
        };
        let alike: Vec<Self> = wrong.iter().filter(|it| it.right.direction == self.right.direction).copied().collect();
        let (in_alike, in_wrong, in_sound) = (share(&alike), share(wrong), share(sound));
        // Like Ochiai's measure, but a line of one direction is not expected in the wrong tilts of another.
        let suspicion = |ran: (usize, Option<bool>)| {
            let (hits, misses) = (in_wrong[&ran], in_sound.get(&ran).copied().unwrap_or_default());
            in_alike[&ran] * (hits / (hits + misses)).sqrt()
        };
        let do_they_meet = alike.iter().all(|it| it.right.is_in_one_line());
        let slice = self.slice(records);
        let goes_wrong = |colour: Colour| {
            let is_mostly_wrong = |marble: usize| {
                2 * alike.iter().filter(|it| it.got[marble] != it.right.to[marble]).count() >= alike.len()
            };
            (0..2).any(|it| is_mostly_wrong(it) && [COLOURS[it], Colour::Either].contains(&colour))
        };

        let mut scores = IndexMap::<usize, (f64, usize)>::new();
        for step in run.making(self.number).rev().filter(|&it| !trace.is_a_call(it)) {
            let ran = (trace.steps[step].statement, trace.steps[step].outcome);
            let colours: HashSet<Colour> =
                trace.statement(step).reads.iter().flat_map(|it| records.calibration.colours_in(it)).collect();
            let is_test = ran.1.is_some();
            let mut weight = if slice.contains(&step) { 1.0 } else { 0.25 };
            if !colours.is_empty() && !colours.iter().any(|&it| goes_wrong(it)) {
                weight /= 2.0;
            }
            // A roll that is right wherever the marbles do not meet is the less likely.
            if do_they_meet != run.is_rolling(self.number, step) {
                weight *= 1.5;
            }
            if do_they_meet
                && COLOURS.iter().all(|it| colours.contains(it))
                && trace.statement(step).reads.iter().any(|it| it.is_worked_on)
            {
                weight *= 1.3;
            }
            if is_test || trace.statement(step).reads.iter().any(|it| it.is_worked_on) {
                weight *= 1.2;
            }
            if trace.statement(step).is_jump && trace.steps[step].returned.is_none()
                || step == run.making(self.number).start
            {
                weight /= 2.0;
            }
            // A test may go wrong with one outcome, or with both.
            let score = weight * suspicion(ran).max(suspicion((ran.0, None)));
            let best = scores.entry(ran.0).or_insert((score, step));
            best.0 = best.0.max(score);
        }
        scores.sort_by(|_, one, _, other| other.0.total_cmp(&one.0));
        let best = scores.first().map_or(0.0, |(_, it)| it.0);
        let mut steps: Vec<usize> = scores.into_values().take_while(|it| 3.0 * it.0 >= best).map(|it| it.1).collect();
        if let Some(&likeliest) = steps.first() {
            steps.splice(1..1, self.tests_passed_over(records, likeliest));
        }
        steps
    }

    /// The tests that failed before a step's `else` was taken. Right tilts fail them too, so they score low.
    fn tests_passed_over(&self, records: &Records, step: usize) -> Vec<usize> {
        let nodes = records.node(self.run, step).into_iter().flat_map(|it| std::iter::once(it).chain(it.ancestors()));
        let tests: Vec<Node> = nodes.filter(|it| it.role() == Role::Otherwise).filter_map(Node::parent).collect();
        let earlier = || (self.run.making(self.number).start..step).rev();
        tests.into_iter().filter_map(|test| earlier().find(|&it| records.node(self.run, it) == Some(test))).collect()
    }

    /// The steps that the marbles' cells come from, with the tests that decide whether those run.
    fn slice(&self, records: &Records) -> HashSet<usize> {
        let (run, trace, steps) = (self.run, &self.run.trace, self.run.making(self.number));
        let moves_one = |step: usize| {
            trace.steps[step]
                .writes
                .iter()
                .filter_map(|it| it.variable)
                .any(|it| records.calibration.holds_a_marble(it))
                || run.search.marks.binary_search_by_key(&step, |it| it.step).is_ok()
        };
        let is_a_gate = |step: usize| {
            let leaves = |it: Node| it.descendants().any(|it| it.is_jump() || it.is_put() || it.printed().is_some());
            !run.is_rolling(self.number, step) && records.node(run, step).is_some_and(leaves)
                || run.handing(self.number).is_some_and(|it| trace.lineage(it).any(|it| it == step))
        };
        let decides = |step: usize| trace.steps[step].outcome.is_some() && !is_a_gate(step);
        let is_a_stop = |step: usize| trace.statement(step).is_jump && run.is_rolling(self.number, step);
        let seeds: Vec<usize> = steps.clone().filter(|&it| moves_one(it) || decides(it) || is_a_stop(it)).collect();
        trace.slice(&seeds, steps.start, &|_| true).into_iter().collect()
    }
}
