//! A program's recorded runs, with each tilt held against the rules. The checks read nothing else.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use super::game::Game;
use super::{Evidence, Fault, Lines, Move, Seen};
use crate::board::{Cell, Direction};
use crate::dialect::idioms::{names_the_hole, set_by_the_hole};
use crate::dialect::{Kind, Named, Node, Outline};
use crate::judge::{Examination, Mistake, Symptom, Trial};
use crate::problem::Problem;
use crate::trace::{Calibration, Key, Look, Position, Search, Spot, Spots, Tilt, Trace, Value};

pub struct Records<'a> {
    pub outline: &'a Outline<'a>,
    pub examination: &'a Examination,
    pub calibration: &'a Calibration,
    /// The failing board of the report comes first, then the simplest, and last one that cannot be won.
    pub runs: Vec<Run>,
    /// The outcomes of tests that only follow a drop.
    after_drops: HashSet<(usize, bool)>,
}

pub struct Run {
    /// The program's own.
    pub trial: Trial,
    /// That of the trial, but for a win that is missed in the program's own words, such as `inf`, and debug prints.
    symptom: Option<Symptom>,
    pub trace: Trace,
    /// The trace goes to the end, and holds all the search that the program needed for the right answer.
    pub is_whole: bool,
    pub game: Game,
    pub search: Search,
    /// One for each tilt of the search.
    pub held: Vec<Held>,
}

/// A tilt beside the rules.
#[derive(Clone, Copy, Default)]
pub struct Held {
    /// There is none if its position or its direction is unknown, or the marbles cannot stand there.
    pub right: Option<Move>,
    /// Its result, where the tilt was finished.
    pub got: Option<Spots>,
    /// The step of the test that kept its result from being handed on.
    pub gate: Option<usize>,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// It does not start from the position that it was given.
    Start,
    Result,
    /// A marble drops in it, and the search goes on from its result.
    PlayedOn,
}

impl Run {
    pub fn new(trial: Trial, trace: Trace, is_whole: bool, calibration: &Calibration) -> Self {
        let (game, search) = (Game::of(&trial.board), calibration.search(&trace, &trial.board));
        Self { symptom: trial.symptom(), trial, trace, is_whole, game, search, held: Vec::new() }
    }

    pub fn tilts(&self) -> impl Iterator<Item = (usize, &Tilt, &Held)> + Clone {
        self.search.tilts.iter().zip(&self.held).enumerate().map(|(number, (tilt, held))| (number, tilt, held))
    }

    /// What comes after it may only follow from it.
    pub fn first_flaw(&self) -> Option<(usize, Flaw)> {
        self.held.iter().enumerate().find_map(|(number, it)| Some((number, it.flaw?)))
    }

    pub fn has(&self, symptoms: &[Symptom]) -> bool {
        self.symptom.is_some_and(|it| symptoms.contains(&it))
    }

    /// Whether it goes wrong in a way that a wrong search can account for.
    pub fn is_misled(&self) -> bool {
        use Symptom::{Crash, FalseWin, MissedWin, Runaway, TooFew, TooMany, WrongPath};
        self.has(&[Crash, Runaway, FalseWin, MissedWin, TooMany, TooFew, WrongPath])
    }

    /// Whether every tilt could be read, and was right.
    pub fn has_right_tilts(&self) -> bool {
        let is_right = |(_, tilt, held): (_, &Tilt, &Held)| {
            held.flaw.is_none() && held.right.is_some() && (tilt.handoff.is_none() || tilt.to.is_some())
        };
        self.is_whole && !self.held.is_empty() && self.tilts().all(is_right)
    }

    /// How many tilts the program has made, with this one.
    pub fn count(&self, tilt: usize) -> usize {
        self.search.way_to(tilt).len()
    }

    /// A tilt's steps up to where its result is handed on or turned away.
    pub fn making(&self, tilt: usize) -> Range<usize> {
        let Tilt { steps, handoff, .. } = &self.search.tilts[tilt];
        let end = handoff.or(self.held[tilt].gate).map_or(steps.end, |it| steps.end.min(it + 1));
        steps.start..end
    }

    /// The step of the statement that hands a tilt's result on.
    pub fn handing(&self, tilt: usize) -> Option<usize> {
        let step = self.search.tilts[tilt].handoff?;
        if self.trace.is_a_call(step) { self.trace.steps[step].parent } else { Some(step) }
    }

    /// Whether a step is in a loop that rolls a marble.
    pub fn is_rolling(&self, tilt: usize, step: usize) -> bool {
        let Tilt { steps, looks, .. } = &self.search.tilts[tilt];
        let loops = |step: usize| {
            let own = self.trace.lineage(step).take_while(|&it| it > steps.start);
            own.filter(|&it| self.trace.statement(it).kind.is_loop()).map(|it| self.trace.steps[it].statement)
        };
        loops(step).any(|own| looks.iter().any(|look| loops(look.step).next() == Some(own)))
    }

    pub fn meets_the_hole(&self, tilt: usize) -> bool {
        self.search.tilts[tilt].looks.iter().any(|it| self.game.cell(it.spot) == Some(Cell::Hole))
    }

    /// The steps before the search that give the marbles their cells, each with the loops that it stands in.
    pub fn finding_the_marbles(&self, calibration: &Calibration) -> Vec<usize> {
        let trace = &self.trace;
        let finds_one = |&step: &usize| {
            let mut written = trace.steps[step].writes.iter().filter_map(|it| it.variable);
            written.any(|it| calibration.holds_a_marble(it))
                && trace.lineage(step).any(|it| trace.statement(it).kind.is_loop())
        };
        let end = self.search_loop().unwrap_or(trace.steps.len());
        let around = |step| trace.lineage(step).take_while(|&it| !trace.is_a_call(it));
        (0..end).filter(finds_one).flat_map(around).collect()
    }

    /// A jump, and the test that it stands under.
    pub fn with_its_test(&self, jump: usize) -> impl Iterator<Item = usize> {
        let test = self.trace.steps[jump].parent.filter(|&it| self.trace.statement(it).kind.is_test());
        std::iter::once(jump).chain(test)
    }

    /// The loop that takes up one position after another, or the heading of the function that calls itself.
    pub fn search_loop(&self) -> Option<usize> {
        let lineage = || self.trace.lineage(self.search.tilts[0].steps.start);
        self.search.tilts.first()?;
        if self.search.is_recursive {
            return lineage().find(|&it| self.trace.is_a_call(it));
        }
        lineage().filter(|&it| self.trace.statement(it).kind.is_loop()).take(3).last()
    }

    pub fn lines(&self, steps: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        steps.into_iter().map(|step| self.trace.line(step))
    }

    pub fn proves(&self, evidence: Evidence, steps: impl IntoIterator<Item = usize>) -> Fault {
        Fault::new(evidence, Lines::proven(self.lines(steps)), &self.trial)
    }

    pub fn suggests(&self, evidence: Evidence, steps: impl IntoIterator<Item = usize>) -> Fault {
        Fault::new(evidence, Lines::to_watch(self.lines(steps)), &self.trial)
    }

    /// Adds what a fault's lines did, the last time that each ran among these steps.
    pub fn with_excerpt(&self, fault: Fault, steps: Range<usize>) -> Fault {
        let seen = |&line: &usize| {
            let says_something = |&it: &usize| {
                let step = &self.trace.steps[it];
                self.trace.line(it) == line && (step.outcome.is_some() || !step.writes.is_empty())
            };
            let step = &self.trace.steps[steps.clone().rfind(says_something)?];
            let is_short = |value: &Value| value.to_string().len() <= 24 && *value != Value::Unknown;
            let values =
                step.writes.iter().filter(|it| is_short(&it.value)).map(|it| (it.name.clone(), it.value.to_string()));
            Some(Seen { line, values: values.collect(), outcome: step.outcome })
        };
        Fault { excerpt: fault.lines.numbers().iter().filter_map(seen).collect(), ..fault }
    }

    fn outcomes(&self, steps: Range<usize>) -> impl Iterator<Item = (usize, bool)> {
        self.trace.steps[steps].iter().filter_map(|step| Some((step.statement, step.outcome?)))
    }

    fn starts_elsewhere(&self, number: usize) -> Option<bool> {
        let tilts = &self.search.tilts;
        let Tilt { from, parent, visit, .. } = tilts[number];
        let is_looked_round = |spot: &Spot| tilts[number].looks.iter().any(|it| it.spot.is_near(*spot));
        let from = from.filter(|it| it.iter().all(is_looked_round))?;
        Some(match parent {
            Some(parent) if self.search.is_recursive => {
                tilts[parent].to?.iter().zip(from).any(|(to, from)| to.is_some_and(|it| it != from))
            }
            _ if visit != number => tilts[visit].from? != from,
            Some(_) => false,
            None => {
                let mut handed = tilts[..number].iter().filter(|it| it.handoff.is_some()).peekable();
                let is_all_known = number == 0
                    || handed.peek().is_some() && handed.all(|it| it.to.is_some_and(|to| to != from.map(Some)));
                from != self.game.start() && is_all_known
            }
        })
    }

    fn flaw(&self, number: usize, is_gone_on_from: bool) -> Option<Flaw> {
        if self.starts_elsewhere(number) == Some(true) {
            return Some(Flaw::Start);
        }
        let Held { right, got, .. } = self.held[number];
        let (right, got) = (right?, self.game.without_dropped(got?));
        let tilt = &self.search.tilts[number];
        let first = &self.search.tilts[tilt.visit];
        let has_lost_a_letter = first.letters == first.from.map(|it| it.map(Some))
            && tilt.letters.is_some_and(|it| Some(it) != first.letters);
        match right.next() {
            Some(_) if got != right.to && has_lost_a_letter => Some(Flaw::Start),
            Some(_) => (got != right.to).then_some(Flaw::Result),
            None if !is_gone_on_from => None,
            None if self.meets_the_hole(number) || got == right.to => Some(Flaw::PlayedOn),
            None => Some(Flaw::Result),
        }
    }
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
        let no_win = records.runs.last().filter(|run| run.is_whole).map(|run| run.trial.output.trim().to_owned());
        let words = if examination.problem == Problem::WithPath { 2 } else { 1 };
        for Run { trial, symptom, .. } in records.runs.iter_mut().filter(|run| run.trial.has_answered_wrongly()) {
            if trial.output.split_whitespace().count() > words && *symptom != Some(Symptom::WrongPath) {
                *symptom = Some(Symptom::OtherText);
            } else if trial.right.path().is_some() && no_win.as_deref() == Some(trial.output.trim()) {
                *symptom = Some(Symptom::MissedWin);
            }
        }

        let mut without_drops = HashSet::new();
        for run in &records.runs {
            let drops = |(_, _, held): &(_, _, &Held)| held.right.is_none_or(|it| it.next().is_none());
            let can_drop = run.game.positions().any(|from| run.game.moves(from).any(|it| it.next().is_none()));
            let first = run.tilts().find(drops).map(|it| it.1.steps.start).filter(|_| can_drop);
            let first = first.unwrap_or(if can_drop && run.held.is_empty() { 0 } else { run.trace.steps.len() });
            without_drops.extend(run.outcomes(0..first));
            records.after_drops.extend(run.outcomes(first..run.trace.steps.len()));
        }
        records.after_drops.retain(|it| !without_drops.contains(it));
        records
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
