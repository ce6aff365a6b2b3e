//! Where a search first departs from the rules, and the test that decided it.

use std::collections::BTreeSet;

use super::check::{Checker, DepartureKind, Located};
use super::{Effect, Follower, Marbles};
use crate::board::Board;
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Tried, Try};
use crate::judge::sketch;

/// How many moments before a departure are kept, to be stepped through.
const LONGEST_HISTORY: usize = 60;
/// At one departure, how many of the last tests are flipped, and at how many departures.
const MOST_FLIPS: usize = 60;
const DEPARTURES: usize = 3;

#[derive(Clone, Debug)]
pub struct Departure {
    pub board: Board,
    pub from: Marbles,
    pub kind: DepartureKind,
    /// What the program printed on this board.
    pub output: String,
    pub history: Vec<Moment>,
}

/// One tilt of a position that the search took up.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub from: Marbles,
    pub effect: Effect,
    pub has_gone_on: bool,
}

/// The kinds of evidence. A wrong step says more than a missing one, and that more than a wrong result.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    StepThatDecides,
    StepOnTheSide,
    MissingStep,
    Result,
}

/// What is known of the runs in which a departure is sought.
pub struct Runs<'a> {
    pub edits: &'a [usize],
    /// The simplest first.
    pub failing: &'a [Board],
    pub passing: &'a [Board],
    /// A named mistake accounts for its answers, and is none of the tilt's.
    pub has_right_tilts: bool,
}

impl Follower {
    /// The departure on the first board that has one of the best kind. It fails if the search is not seen
    /// as it is. With `wants_the_test`, it comes with the statement of the deciding test.
    pub async fn depart(
        &self,
        bench: &mut Bench<'_, impl Workshop>,
        runs: &Runs<'_>,
        wants_the_test: bool,
    ) -> Result<Option<(Departure, Option<usize>)>, ()> {
        let sealed = sketch::sealed(3);
        let boards = std::iter::once(&sealed).chain(runs.failing).chain(runs.passing);
        let tries: Vec<Try> = boards.map(|board| self.logged(bench, board, runs.edits)).collect();
        let results = bench.run(&tries).await;
        // A number such as 11 may be its way of saying that there is no win.
        let no_win = results.first().ok_or(())?.trial.number();
        let searches: Vec<(&Tried, Checker)> =
            results[1..].iter().filter_map(|run| Some((run, self.checker(run, no_win)?))).collect();

        // If we see its search as it is, we also see how it wins the boards that it gets right.
        let won: Vec<_> =
            searches.iter().filter(|(run, it)| run.is_right() && it.fewest > Some(1) && !it.is_cut).collect();
        let held = won.iter().filter(|(_, it)| it.holds_a_shortest_win()).count();
        // Some wins come by luck, through illegal steps, so a clear calibration needs only a few.
        if searches.is_empty() || 2 * held < won.len() && !(self.is_clear && held >= 2) {
            return Err(());
        }

        let is_wrong = |run: &Tried, it: &Checker| {
            !run.is_right() && run.trial.has_answered() && (it.fewest.is_some() || it.claimed.is_some())
        };
        let failing: Vec<_> = searches
            .iter()
            .filter(|(run, it)| is_wrong(run, it) && run.trial.number() != Some(self.problem.number_for(it.fewest)))
            .collect();
        // Among many wrong steps, a few look like a losing tilt by chance.
        let is_after_loss = |it: &Located| matches!(it.kind, DepartureKind::WentOnAfterLoss { .. });
        let (after_loss, others): (Vec<Located>, Vec<Located>) =
            failing.iter().flat_map(|(_, it)| it.live_missteps()).partition(is_after_loss);
        let mut found = Vec::new();
        for (run, checker) in failing {
            let is_between_positions =
                |it: &Located| matches!(it.kind, DepartureKind::WrongStep { nearest, .. } if nearest.goes_on());
            let on_the_side =
                checker.live_missteps().find(is_between_positions).map(|it| (Evidence::StepOnTheSide, it));
            let cause =
                checker.cause().filter(|it| !is_after_loss(it) || after_loss.len() >= others.len()).map(|it| match it
                    .kind
                {
                    _ if it.step.is_some() => (Evidence::StepThatDecides, it),
                    DepartureKind::MissedPosition(_) => (Evidence::MissingStep, it),
                    _ => (Evidence::Result, it),
                });
            let counts = |(evidence, _): &(Evidence, _)| !runs.has_right_tilts || *evidence >= Evidence::MissingStep;
            found.extend(
                cause
                    .into_iter()
                    .chain(on_the_side)
                    .filter(counts)
                    .map(|(evidence, located)| (evidence, *run, checker, located)),
            );
        }
        found.sort_by_key(|(evidence, ..)| *evidence);
        let Some(&(best, run, checker, located)) = found.first() else { return Ok(None) };

        let mut deciding: Vec<BTreeSet<usize>> = Vec::new();
        for &(_, run, checker, located) in found.iter().filter(|it| wants_the_test && it.0 == best).take(DEPARTURES) {
            deciding.push(self.deciding_tests(bench, runs.edits, run, checker, located).await);
        }
        let is_common = |test: &&usize| deciding.len() > 1 && deciding.iter().all(|tests| tests.contains(test));
        let common: Vec<usize> = deciding.first().into_iter().flatten().filter(is_common).copied().collect();
        let departure = Departure {
            board: run.trial.board.clone(),
            from: located.from,
            kind: located.kind,
            output: run.trial.output.clone(),
            history: history(checker, located),
        };
        Ok(Some((departure, common.first().copied().filter(|_| common.len() == 1))))
    }

    /// Predicate switching: the tests that put the departure right by going the other way, once.
    async fn deciding_tests(
        &self,
        bench: &mut Bench<'_, impl Workshop>,
        edits: &[usize],
        run: &Tried,
        checker: &Checker<'_>,
        located: Located,
    ) -> BTreeSet<usize> {
        let visit = &checker.search.visits[located.visit];
        let trail = located.step.map_or(0..usize::MAX, |step| visit.steps[step].trail.clone());
        let is_a_branch = |statement: usize| bench.outline.statement(statement).kind().is_test();
        let tests: Vec<_> = visit
            .tests
            .iter()
            .filter(|test| (trail.start..=trail.end).contains(&test.trail_end) && is_a_branch(test.statement))
            .rev()
            .take(MOST_FLIPS)
            .collect();
        let plain = self.logged(bench, &run.trial.board, edits);
        let tries: Vec<Try> =
            tests.iter().map(|test| Try { flipped_test: Some(test.ordinal), ..plain.clone() }).collect();
        let is_put_right = |after: &Tried| match located.kind {
            DepartureKind::WrongStep { got, nearest } => {
                self.checker(after, None).is_some_and(|it| it.goes_right(located.from, Some(got), nearest))
            }
            DepartureKind::MissedPosition(effect) => {
                self.checker(after, None).is_some_and(|it| it.goes_right(located.from, None, effect))
            }
            // Any test that turns a step away would do, so none is singled out.
            DepartureKind::WentOnAfterLoss { .. } => false,
            _ => after.is_right(),
        };
        tests
            .iter()
            .zip(bench.run(&tries).await)
            .filter(|(_, after)| is_put_right(after))
            .map(|(test, _)| test.statement)
            .collect()
    }
}

/// Each tilt of the positions taken up before a departure, and the other tilts of its own.
fn history(checker: &Checker, located: Located) -> Vec<Moment> {
    let mut seen = Vec::new();
    let mut moments = Vec::new();
    for visit in checker.search.visits[..=located.visit].iter().filter(|it| checker.game.tilts_to(it.at).is_some()) {
        if !seen.contains(&visit.at) && (!visit.steps.is_empty() || visit.at == located.from) {
            seen.push(visit.at);
            for effect in checker.game.effects(visit.at) {
                let has_gone_on = visit.steps.iter().any(|step| step.to == effect.to);
                let is_the_departure = visit.at == located.from && located.kind.effect() == Some(effect);
                let is_hidden_by_a_wrong_step = !has_gone_on
                    && visit.steps.iter().any(|step| {
                        checker.game.is_illegal(visit, step) && checker.game.nearest(visit, step) == effect
                    });
                moments.extend((!is_the_departure && !is_hidden_by_a_wrong_step).then_some(Moment {
                    from: visit.at,
                    effect,
                    has_gone_on,
                }));
            }
        }
    }
    moments.drain(..moments.len().saturating_sub(LONGEST_HISTORY));
    moments
}
