//! One recorded run, with each of its tilts beside the rules.

use std::ops::Range;

use super::game::Game;
use super::{Evidence, Fault, Lines, Move, Seen};
use crate::board::Cell;
use crate::judge::{Symptom, Trial};
use crate::trace::{Calibration, Search, Spot, Spots, Tilt, Trace, Value};

pub struct Run {
    /// The program's own.
    pub trial: Trial,
    /// That of the trial, but for a win that is missed in the program's own words, such as `inf`, and debug prints.
    pub symptom: Option<Symptom>,
    pub trace: Trace,
    /// The trace goes to the end, and holds all the search that the program needed for the right answer.
    pub is_whole: bool,
    /// The copy or the program crashed, so some output may be missing.
    pub has_crashed: bool,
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
        let (symptom, has_crashed) = (trial.symptom(), trial.has_crashed());
        Self { symptom, has_crashed, trial, trace, is_whole, game, search, held: Vec::new() }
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

    /// The tilt that wins in as many tilts as the program printed, if that is more than the board needs.
    pub fn longer_win(&self) -> Option<usize> {
        let printed = usize::try_from(self.trial.number()?).ok().filter(|_| self.has(&[Symptom::TooMany]))?;
        (0..self.held.len()).find(|&it| self.held[it].right.is_some_and(Move::wins) && self.count(it) == printed)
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

    /// The tests among these steps, each as its statement with its outcome.
    pub fn outcomes(&self, steps: Range<usize>) -> impl Iterator<Item = (usize, bool)> {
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

    pub fn flaw(&self, number: usize, is_gone_on_from: bool) -> Option<Flaw> {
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
