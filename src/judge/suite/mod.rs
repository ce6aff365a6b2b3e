//! The boards that a program is tried on: a fixed suite, and fresh ones with the same qualities.

#[cfg(test)]
mod choose;
#[cfg(test)]
mod coverage;

use std::ops::RangeInclusive;

use indexmap::IndexSet;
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

/// The fixed suite without its labels.
pub fn boards(problem: Problem) -> Vec<Board> {
    fixed(problem).into_iter().map(|case| case.board).collect()
}

/// The suite in a fixed shuffle, led by boards on which the limit matters. Its turns and mirror
/// images follow. Any stretch of it is a fair sample.
pub fn varied(problem: Problem) -> Vec<Board> {
    let mut cases = fixed(problem);
    cases.shuffle(&mut random::stream(0, 0));
    let some = |label| cases.iter().filter(move |case| case.label == label).take(2);
    let leading = ["tilts-9", "tilts-10", "tilts-11", "tilts-12", "longest", "busiest"].into_iter().flat_map(some);
    let mut boards: IndexSet<Board> = leading.chain(&cases).map(|case| case.board.clone()).collect();
    let families: Vec<[Board; 8]> = cases.iter().map(|case| symmetry::images(&case.board)).collect();
    for image in 1..8 {
        boards.extend(families.iter().map(|family| family[image].clone()));
    }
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
    let mut solver = problem.solver();
    for (goal, count) in [(Goal::Any, 8 * EACH), (solvable(9..=10, false, false), 2 * EACH)] {
        let mut busiest = order(9..=10, goal, count);
        busiest.sort_by_cached_key(|board| {
            solver.solve(board);
            std::cmp::Reverse(solver.examined())
        });
        boards.extend(busiest.into_iter().take(3));
    }
    boards.sort_by_key(|board| Size::of(board).area());
    boards
}

/// About `count` official boards that meet a goal.
fn ordered(sides: RangeInclusive<usize>, goal: Goal, count: u64, seed: u64) -> Vec<Board> {
    let order = Order { rows: sides.clone(), cols: sides, walls: None, reds: 1, blues: 1, goal };
    Supply::new(order, count, || seed).map(|mut supply| supply.take(count, &|| false).0).unwrap_or_default()
}
