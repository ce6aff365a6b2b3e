//! A program's recorded runs, with each tilt held against the rules. The checks read nothing else.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::Move;
use super::run::{Flaw, Held, Run};
use crate::board::Direction;
use crate::dialect::idioms::{names_the_hole, set_by_the_hole};
use crate::dialect::{Kind, Named, Node, Outline};
use crate::judge::{Examination, Mistake, Symptom};
use crate::problem::Problem;
use crate::trace::{Calibration, Key, Look, Position, Tilt};

pub struct Records<'a> {
    pub outline: &'a Outline<'a>,
    pub examination: &'a Examination,
    pub calibration: &'a Calibration,
    /// The failing board of the report comes first, then the simplest, and last one that cannot be won.
    pub runs: Vec<Run>,
    /// The outcomes of tests that only follow a drop.
    after_drops: HashSet<(usize, bool)>,
}

impl<'a> Records<'a> {
    pub fn new(
        outline: &'a Outline,
        examination: &'a Examination,
        calibration: &'a Calibration,
        runs: Vec<Run>,
    ) -> Self {
        let mut records = Self { outline, examination, calibration, runs, after_drops: HashSet::new() };
        records.hold_tilts();
        if records.is_misread() {
            records.runs.iter_mut().flat_map(|run| &mut run.held).for_each(|held| *held = Held::default());
        }
        records.look_past_the_wording();
        records.learn_what_follows_drops();
        records
    }

    fn look_past_the_wording(&mut self) {
        let no_win = self
            .runs
            .last()
            .filter(|run| run.is_whole && run.trial.right.path().is_none())
            .map(|run| run.trial.output.trim().to_owned());
        let words = if self.examination.problem == Problem::WithPath { 2 } else { 1 };
        for Run { trial, symptom, .. } in self.runs.iter_mut().filter(|run| run.trial.has_answered_wrongly()) {
            if trial.output.split_whitespace().count() > words && *symptom != Some(Symptom::WrongPath) {
                *symptom = Some(Symptom::OtherText);
            } else if trial.right.path().is_some() && no_win.as_deref() == Some(trial.output.trim()) {
                *symptom = Some(Symptom::MissedWin);
            }
        }
    }

    fn learn_what_follows_drops(&mut self) {
        let mut without_drops = HashSet::new();
        for run in &self.runs {
            let drops = |(_, _, held): &(_, _, &Held)| held.right.is_none_or(|it| it.next().is_none());
            let can_drop = run.game.positions().any(|from| run.game.moves(from).any(|it| it.next().is_none()));
            let first = run.tilts().find(drops).map(|it| it.1.steps.start).filter(|_| can_drop);
            let first = first.unwrap_or(if can_drop && run.held.is_empty() { 0 } else { run.trace.steps.len() });
            without_drops.extend(run.outcomes(0..first));
            self.after_drops.extend(run.outcomes(first..run.trace.steps.len()));
        }
        self.after_drops.retain(|it| !without_drops.contains(it));
    }

    fn hold_tilts(&mut self) {
        let (mut passing, mut handoffs) = (HashSet::new(), BTreeSet::new());
        for run in &self.runs {
            for (number, tilt) in run.search.tilts.iter().enumerate() {
                let Some(step) = run.handing(number).filter(|it| tilt.steps.contains(it)) else { continue };
                passing.extend(run.outcomes(tilt.steps.start..step));
                let puts = (tilt.steps.start..step).filter(|&it| run.trace.statement(it).puts);
                handoffs.extend(
                    puts.chain([step]).chain(run.trace.returning_to(step)).map(|it| run.trace.steps[it].statement),
                );
            }
        }
        let handoffs = Vec::from_iter(handoffs);
        let held_at = |run: &Run, tilt: &Tilt, step| {
            self.calibration.held(&run.trace, &run.game.board, &run.search, tilt, step, &handoffs)
        };
        let is_a_gate = |run: &Run, step: usize| {
            let test = run.outcomes(step..step + 1).find(|_| run.trace.statement(step).kind.is_test());
            test.is_some_and(|(it, outcome)| passing.contains(&(it, !outcome)) && !passing.contains(&(it, outcome)))
        };
        // A test that comes before the marbles are at rest sees no result.
        let mut is_early = HashSet::new();
        for run in &self.runs {
            for tilt in run.search.tilts.iter().filter(|it| it.to.is_some()) {
                for step in tilt.steps.start..tilt.handoff.unwrap_or_default().min(tilt.steps.end) {
                    let Some((statement, outcome)) = run.outcomes(step..step + 1).next() else { continue };
                    if !passing.contains(&(statement, !outcome)) && held_at(run, tilt, step) != tilt.to {
                        is_early.insert(statement);
                    }
                }
            }
        }
        let hold = |run: &Run, tilt: &Tilt| {
            let right = tilt.from.zip(tilt.direction).and_then(|(from, direction)| run.game.tilt(from, direction));
            // A tilt that looks ahead of neither marble has been misread.
            let right = right.filter(|made| {
                tilt.looks.iter().any(|it| (0..2).any(|marble| made.distance(marble, it.spot) == Some(1)))
            });
            let gate = tilt.steps.clone().rfind(|&it| tilt.handoff.is_none() && is_a_gate(run, it));
            let at_rest = gate.filter(|&it| !is_early.contains(&run.trace.steps[it].statement));
            Held { right, got: tilt.to.or_else(|| held_at(run, tilt, at_rest?)), gate, flaw: None }
        };
        let all: Vec<Vec<Held>> =
            self.runs.iter().map(|run| run.search.tilts.iter().map(|it| hold(run, it)).collect()).collect();
        for (run, held) in self.runs.iter_mut().zip(all) {
            run.held = held;
            let parents: HashSet<usize> = run.search.tilts.iter().filter_map(|it| it.parent).collect();
            for number in 0..run.held.len() {
                run.held[number].flaw = run.flaw(number, parents.contains(&number));
            }
        }
    }

    /// Whether its tilts seem wrong only since they have been misread. A search cannot go on from a right result
    /// that it never made, and a program cannot get nearly all longer wins right by tilts that are often wrong.
    fn is_misread(&self) -> bool {
        let longer = self.examination.trials.iter().filter(|it| it.right.tilts() > Some(2));
        let (tried, won) = (longer.clone().count(), longer.filter(|it| it.failure.is_none()).count());
        let is_often_wrong = |direction: Direction| {
            let held = self
                .runs
                .iter()
                .flat_map(|run| &run.held)
                .filter(|it| it.got.is_some() && it.right.is_some_and(|it| it.direction == direction));
            3 * held.clone().filter(|it| it.flaw.is_some()).count() > held.count()
        };
        let goes_on_rightly = |run: &Run| {
            let Some((first, Flaw::Result)) = run.first_flaw().filter(|_| !run.search.is_recursive) else {
                return false;
            };
            let is_right = |from: Position| {
                run.held[first..]
                    .iter()
                    .any(|it| it.flaw == Some(Flaw::Result) && it.right.and_then(Move::next) == Some(from))
            };
            run.tilts().any(|(number, tilt, held)| {
                held.flaw == Some(Flaw::Start) && tilt.visit == number && tilt.from.is_some_and(is_right)
            })
        };
        self.runs.iter().filter(|run| goes_on_rightly(run)).count() > 1
            || tried >= 8 && 10 * won >= 9 * tried && Direction::ALL.into_iter().any(is_often_wrong)
    }

    /// Whether any tilt could be held against the rules.
    pub fn is_followed(&self) -> bool {
        self.runs.iter().flat_map(|run| &run.held).any(|it| it.right.is_some())
    }

    /// Whether a tilt like this one is known to come out wrong, so that a marble may never have come to the hole.
    pub fn is_in_doubt(&self, run: &Run, number: usize) -> bool {
        let Some(made) = run.held[number].right else { return true };
        let wrong = self.runs.iter().flat_map(|run| &run.held).filter(|it| it.flaw == Some(Flaw::Result));
        let is_alike =
            |other: Move| other.direction == made.direction && (made.is_in_one_line() || !other.is_in_one_line());
        let is_out_of_place = |look: &Look| {
            "RB".contains(look.letter)
                && run.search.marks.iter().any(|it| {
                    it.spot == look.spot
                        && (run.search.tilts[0].steps.start..run.search.tilts[number].steps.start).contains(&it.step)
                })
                && !made.from.contains(&look.spot)
                && !made.to.contains(&Some(look.spot))
        };
        wrong.filter_map(|it| it.right).any(is_alike) || run.search.tilts[number].looks.iter().any(is_out_of_place)
    }

    /// Whether the program counts most of its wins rightly.
    pub fn counts_rightly(&self) -> bool {
        let wins = self.examination.trials.iter().filter(|it| it.right.path().is_some() && it.number() > Some(0));
        2 * wins.clone().filter(|it| it.failure.is_none()).count() > wins.count()
    }

    /// The steps from `since` on that wrote where a tilt has the marbles that are not at `right`, the latest first.
    pub fn origins(&self, run: &Run, number: usize, right: Position, since: usize) -> Vec<usize> {
        let (tilt, trace) = (&run.search.tilts[number], &run.trace);
        let mut seeds = Vec::new();
        for marble in (0..2).filter(|&it| tilt.from.is_some_and(|from| from[it] != right[it])) {
            if let Some((step, leaves)) = &tilt.read_from[marble] {
                seeds.extend(leaves.iter().filter_map(|(variable, path)| trace.writer_before(*variable, path, *step)));
            }
        }
        let follows = |named: &_| {
            self.calibration.colours_in(named).next().is_some() || trace.listing.variables[named.variable].is_queue
        };
        trace.slice(&seeds, since, &follows).into_iter().rev().filter(|&it| !trace.is_a_call(it)).collect()
    }

    pub fn is_named(&self, mistake: Mistake) -> bool {
        self.examination.mistakes().iter().any(|it| it.mistake == mistake)
    }

    pub fn node(&self, run: &Run, step: usize) -> Option<Node<'a>> {
        Some(self.outline.statement(run.trace.statement(step).number?))
    }

    /// Whether a name stands for a row or a column of a marble, or for a grid.
    pub fn is_of_the_position(&self, run: &Run, named: &Named) -> bool {
        self.calibration.meaning(named.variable, &Key::path_of(named)).is_some()
            || run.search.holds_a_grid(named.variable)
    }

    /// The steps that made what a step prints, apart from those that move the marbles, the nearest first.
    pub fn behind_the_answer(&self, run: &Run, print: usize) -> Vec<usize> {
        let slice = run.trace.slice(&[print], 0, &|named| !self.is_of_the_position(run, named));
        let first_tilt = run.search.tilts.first().map_or(0, |it| it.steps.start);
        let is_work = |&step: &usize| {
            let statement = run.trace.statement(step);
            let is_a_scan = statement.kind.is_loop() && run.search.end_of(step) < first_tilt;
            !run.trace.is_a_call(step) && !statement.reads_input && !is_a_scan
        };
        slice.into_iter().rev().filter(is_work).collect()
    }

    /// Those of these steps that test for a drop, or would have.
    pub fn tests_of_the_hole(&self, run: &Run, steps: Range<usize>) -> Vec<usize> {
        let set_by_it = set_by_the_hole(self.outline);
        let is_about_it = |&step: &usize| {
            let statement = run.trace.steps[step].statement;
            let reads_a_flag = run.trace.statement(step).reads.iter().any(|named| {
                set_by_it.contains(&*run.trace.listing.variables[named.variable].name)
                    && !self.is_of_the_position(run, named)
                    && self.calibration.colours_in(named).next().is_none()
            });
            run.trace.steps[step].outcome.is_some()
                && ([true, false].iter().any(|&it| self.after_drops.contains(&(statement, it)))
                    || reads_a_flag && run.trace.statement(step).kind != Kind::For
                    || self.node(run, step).and_then(Node::condition).is_some_and(names_the_hole))
        };
        steps.filter(is_about_it).collect()
    }
}
