//! A copy's right and wrong steps on some boards, by which edits are compared.

use std::collections::{BTreeSet, HashSet};

use super::check::{Checker, DepartureKind};
use super::{CALIBRATION, Effect, Follower, Marbles};
use crate::board::{Board, Direction};
use crate::explain::Workshop;
use crate::explain::bench::{Bench, Tried, Try};
use crate::explain::mend::Sample;
use crate::judge::sketch;

const FAILING_BOARDS: usize = 12;
const KEPT_BOARDS: usize = 4;

#[derive(Default)]
pub struct Steps {
    boards: Vec<Board>,
    /// Each position that was tilted, with its board's place.
    tilted: HashSet<(usize, Marbles)>,
    pub(super) legal: Vec<(Direction, BTreeSet<usize>)>,
    pub wrong: Vec<WrongStep>,
}

/// A step between positions that no tilt makes, from which the search goes on.
pub struct WrongStep {
    place: usize,
    pub(super) board: Board,
    pub(super) from: Marbles,
    pub(super) got: Marbles,
    pub(super) right: Effect,
    /// How many statements the whole run took.
    length: u64,
    /// The statements that ran on the way to it.
    pub statements: BTreeSet<usize>,
    /// Those that ran for this tilt alone.
    pub(super) own_statements: BTreeSet<usize>,
}

impl Steps {
    pub fn boards(&self) -> Vec<Board> {
        self.boards.clone()
    }

    /// Whether it goes wrong from a position at which the other did not.
    pub fn has_more_wrong_than(&self, other: &Self) -> bool {
        let was_wrong = |step: &WrongStep| {
            other.wrong.iter().any(|it| (it.place, it.from, it.right) == (step.place, step.from, step.right))
        };
        self.wrong.iter().any(|step| other.tilted.contains(&(step.place, step.from)) && !was_wrong(step))
    }

    /// Whether it has few wrong steps only because it makes few steps.
    pub fn has_lost_ground_since(&self, other: &Self) -> bool {
        2 * self.legal.len() < other.legal.len() || self.boards.len() < other.boards.len()
    }

    /// How many steps speak against a statement's being at fault: the legal ones that it ran for, and
    /// the wrong ones that it did not.
    pub fn alibis(&self, statement: usize) -> usize {
        let legal = self.legal.iter().filter(|(_, ran)| ran.contains(&statement)).count();
        let missed = self.wrong.iter().filter(|step| !step.own_statements.contains(&statement)).count();
        legal * self.wrong.len() + missed * self.legal.len()
    }

    fn add(&mut self, run: &Tried, checker: Option<&Checker>) {
        let (place, board) = (self.boards.len(), &run.trial.board);
        self.boards.push(board.clone());
        let Some(checker) = checker else { return };
        let mut seen = HashSet::new();
        for (visit, step) in checker.steps().into_iter().map(|it| checker.step(it)) {
            self.tilted.insert((place, visit.at));
            let effect = checker.game.effects(visit.at).into_iter().find(|it| it.to == step.to && it.to != visit.at);
            if let Some(effect) = effect.filter(|_| seen.insert((visit.at, step.to))) {
                self.legal.push((effect.direction, visit.trail[step.trail.clone()].iter().copied().collect()));
            }
        }
        for located in checker.live_missteps() {
            if let (DepartureKind::WrongStep { got, nearest }, Some(step)) = (located.kind, located.step)
                && nearest.goes_on()
                && seen.insert((located.from, got))
            {
                let (visit, step) = checker.step((located.visit, step));
                let earlier = checker.search.visits[..located.visit].iter().flat_map(|it| &it.trail);
                let statements =
                    earlier.chain(&visit.trail[..step.trail.end]).chain(&checker.search.preamble).copied().collect();
                let own_statements = visit.trail[step.trail.clone()].iter().copied().collect();
                self.wrong.push(WrongStep {
                    place,
                    board: board.clone(),
                    from: located.from,
                    got,
                    right: nearest,
                    length: run.statements,
                    statements,
                    own_statements,
                });
            }
        }
    }
}

impl Follower {
    pub async fn steps(&self, bench: &mut Bench<'_, impl Workshop>, edits: &[usize], boards: &[Board]) -> Steps {
        let tries: Vec<Try> = boards.iter().map(|board| self.logged(bench, board, edits)).collect();
        let mut steps = Steps::default();
        for run in bench.run(&tries).await {
            steps.add(&run, self.checker(&run, None).as_ref());
        }
        steps
    }

    /// The simplest failing boards on which a step is wrong, and then the calibration boards.
    pub async fn boards_with_wrong_steps(&self, bench: &mut Bench<'_, impl Workshop>, sample: &Sample) -> Vec<Board> {
        let failing: Vec<Board> = sample.failing().map(|run| run.trial.board.clone()).collect();
        let some: Vec<Board> = failing.iter().step_by((failing.len() / FAILING_BOARDS).max(1)).cloned().collect();
        let mut boards: Vec<Board> =
            self.steps(bench, &sample.edits, &some).await.wrong.into_iter().map(|step| step.board).collect();
        boards.dedup();
        boards.truncate(KEPT_BOARDS);
        boards.extend(CALIBRATION.map(sketch::from_inside));
        boards
    }

    /// For each set of edits, whether the search makes the right step in place of a wrong one.
    pub async fn puts_right(
        &self,
        bench: &mut Bench<'_, impl Workshop>,
        wrong: &WrongStep,
        sets: &[Vec<usize>],
    ) -> Vec<bool> {
        // Many edits make a loop endless, and the step is made long before the log would be full.
        let most_statements = 2 * wrong.length + 1000;
        let logged = |edits: &Vec<usize>| Try::new(&wrong.board, edits, most_statements).logged(self.logging);
        let tries: Vec<Try> = sets.iter().map(logged).collect();
        let goes_right = |checker: Checker| checker.goes_right(wrong.from, Some(wrong.got), wrong.right);
        bench.run(&tries).await.iter().map(|run| self.checker(run, None).is_some_and(goes_right)).collect()
    }
}
