//! The boards that a program is tried on: a fixed suite, and fresh ones with the same qualities.

#[cfg(test)]
mod choose;
#[cfg(test)]
mod coverage;

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::SliceRandom;

use super::sketch;
use crate::board::Board;
use crate::generate::{Goal, Order, Size, Supply, random, records, symmetry};
use crate::problem::Problem;

/// How many boards of each quality make one batch of fresh ones.
const EACH: u64 = 8;

pub struct Case {
    /// The quality that it was chosen for.
    pub label: &'static str,
    pub board: Board,
}

/// The fixed suite, small boards first.
pub fn fixed(problem: Problem) -> Vec<Case> {
    let stored = include_str!("suite.txt").lines().filter_map(|line| line.split_once(' '));
    let mut cases: Vec<Case> =
        stored.map(|(label, inside)| Case { label, board: sketch::from_inside(inside) }).collect();
    let is_wanted = |size: &Size| size.area() >= if problem.limit().is_some() { 56 } else { 30 };
    let longest = Size::official().filter(is_wanted).filter_map(records::known);
    cases.extend(longest.map(|record| Case { label: "longest", board: record.board }));
    cases.sort_by_key(|case| Size::of(&case.board).area());
    cases
}

/// The suite in all its turns and mirror images, in a fixed shuffle. Any stretch of it is a fair
/// sample, and the first boards include those on which the limit matters.
pub fn varied(problem: Problem) -> Vec<Board> {
    let cases = fixed(problem);
    let mut boards: indexmap::IndexSet<Board> = cases.iter().flat_map(|case| symmetry::images(&case.board)).collect();
    let mut shuffled: Vec<Board> = boards.drain(..).collect();
    shuffled.shuffle(&mut random::stream(0, 0));
    for label in ["tilts-9", "tilts-10", "tilts-11", "tilts-12", "longest", "busiest"] {
        boards.extend(cases.iter().rev().filter(|case| case.label == label).take(2).map(|case| case.board.clone()));
    }
    boards.extend(shuffled);
    boards.into_iter().collect()
}

/// Batch number `batch` of the hunt.
pub fn fresh(problem: Problem, seed: u64, batch: u64) -> Vec<Board> {
    let solvable = |tilts, unique, needs_blue| Goal::Solvable { tilts, unique, needs_blue };
    let deep = if problem.limit().is_some() { 10..=11 } else { 16..=30 };
    let mut random = random::stream(seed, batch);
    let mut order = |sides, goal, count| ordered(sides, goal, count, random.next_u64());
    let mut boards = [
        order(3..=10, Goal::Any, EACH),
        order(3..=8, solvable(2..=8, true, true), EACH),
        order(5..=10, solvable(5..=10, true, true), EACH),
        order(6..=10, solvable(9..=12, true, false), EACH),
        order(8..=10, solvable(deep, false, false), EACH),
    ]
    .concat();
    let (mut busiest, mut solver) = (order(8..=10, Goal::Any, 8 * EACH), problem.solver());
    busiest.sort_by_cached_key(|board| {
        solver.solve(board);
        std::cmp::Reverse(solver.examined())
    });
    boards.extend(busiest.into_iter().take(4));
    boards.sort_by_key(|board| Size::of(board).area());
    boards
}

/// About `count` official boards that meet a goal.
fn ordered(sides: RangeInclusive<usize>, goal: Goal, count: u64, seed: u64) -> Vec<Board> {
    let order = Order { rows: sides.clone(), cols: sides, walls: None, reds: 1, blues: 1, goal };
    Supply::new(order, count, || seed).map(|mut supply| supply.take(count, &|| false).0).unwrap_or_default()
}
