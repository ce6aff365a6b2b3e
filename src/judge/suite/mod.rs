//! The boards that a program is tried on: a fixed suite, and fresh ones with the same qualities.

#[cfg(test)]
mod busiest;
#[cfg(test)]
mod choose;
#[cfg(test)]
mod coverage;
#[cfg(test)]
mod openers;

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use rand::Rng;
use rand::seq::SliceRandom;

use super::{rules, sketch};
use crate::board::{Board, Size};
use crate::generate::{Goal, Order, Supply};
use crate::hardest::records;
use crate::problem::{LIMIT, Problem};
use crate::random;

/// How many boards of each quality make one batch of fresh ones.
const EACH: u64 = 8;

/// The quality that a board was chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Label {
    Smallest,
    Trap,
    Shape,
    #[strum(serialize = "tilts-9")]
    Tilts9,
    #[strum(serialize = "tilts-10")]
    Tilts10,
    #[strum(serialize = "tilts-11")]
    Tilts11,
    #[strum(serialize = "tilts-12")]
    Tilts12,
    NeedsBlue,
    Busiest,
    Open,
    Unsolvable,
    Longest,
    /// A user's board, added to an export.
    Own,
}

pub struct Test {
    pub label: Label,
    pub board: Board,
}

/// The fixed suite, small boards first.
pub fn fixed(problem: Problem) -> Vec<Test> {
    let stored = include_str!("suite.txt").lines().filter_map(|line| line.split_once(' '));
    let test = |(label, inside): (&str, &str)| Test {
        label: label.parse().expect("a test reads the suite"),
        board: sketch::from_inside(inside),
    };
    let mut tests: Vec<Test> = stored.map(test).collect();
    let is_wanted = |size: &Size| size.area() >= if problem.limit().is_some() { 56 } else { 30 };
    let longest = Size::official().filter(is_wanted).filter_map(records::known);
    tests.extend(longest.map(|record| Test { label: Label::Longest, board: record.board }));
    tests.sort_by_key(|test| Size::of(&test.board).area());
    tests
}

/// The fixed suite without its labels.
pub fn boards(problem: Problem) -> Vec<Board> {
    fixed(problem).into_iter().map(|test| test.board).collect()
}

/// Two boards of the suite on which half of all tilts end the game, so that any search soon ends.
pub fn cheapest() -> [Board; 2] {
    ["BOR", "B/O/R"].map(sketch::from_inside)
}

/// The boards of the suite that catch most for what they cost a search which prunes nothing, the best first.
pub fn openers() -> Vec<Board> {
    include_str!("openers.txt").lines().map(sketch::from_inside).collect()
}

/// The suite in a fixed shuffle, led by boards on which the limit matters. Its turns and mirror
/// images follow. Any stretch of it is a fair sample.
pub fn varied(problem: Problem) -> Vec<Board> {
    let mut tests = fixed(problem);
    tests.shuffle(&mut random::stream(0, 0));
    let some = |label| tests.iter().filter(move |test| test.label == label).take(2);
    let leading = [Label::Tilts9, Label::Tilts10, Label::Tilts11, Label::Tilts12, Label::Longest, Label::Busiest];
    let leading = leading.into_iter().flat_map(some);
    let mut boards: IndexSet<Board> = leading.chain(&tests).map(|test| test.board.clone()).collect();
    let families: Vec<[Board; 8]> = tests.iter().map(|test| test.board.images()).collect();
    for image in 1..8 {
        boards.extend(families.iter().map(|family| family[image].clone()));
    }
    boards.into_iter().collect()
}

/// The plainest boards: those of the rules, and staircases round the limit. A limit that leaks only
/// where a layer has one position shows on these.
pub fn basics(problem: Problem) -> Vec<Board> {
    let staircases = (LIMIT - 1..=LIMIT + 2).flat_map(|tilts| sketch::staircase(tilts).images());
    rules::boards(problem).into_iter().chain(staircases).collect()
}

/// Small boards that are won in two tilts, on which the marbles roll side by side and equally far.
pub fn open_boards() -> Vec<Board> {
    ["R.##/#O##/B.##/#.##", "R.B./#O#./####/####", "R..#/##O#/B..#/##.#"]
        .into_iter()
        .flat_map(|it| sketch::from_inside(it).images())
        .collect()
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
