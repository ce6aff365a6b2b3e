//! Chooses the fixed suite: `cargo test --lib regenerate_the_suite -- --ignored`.

use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

use super::coverage::{Target, answered};
use super::{Label, fresh, ordered};
use crate::board::{Board, Size};
use crate::generate::{Goal, Order, Supply};
use crate::hardest::records;
use crate::judge::Directions;
use crate::judge::sketch::{inside, simplicity};
use crate::layout::Layout;
use crate::problem::Problem;

const TIMES_CAUGHT: usize = 6;

type Suite = IndexMap<Board, Label>;

fn of_size(size: Size, goal: Goal, count: u64) -> Vec<Board> {
    let order =
        Order { rows: size.rows..=size.rows, cols: size.cols..=size.cols, walls: None, reds: 1, blues: 1, goal };
    Supply::new(order, count, || 1).map(|mut supply| supply.take(40 * count, &|| false).0).unwrap_or_default()
}

fn exactly(tilts: usize, unique: bool) -> Goal {
    Goal::Solvable { tilts: tilts..=tilts, unique, needs_blue: false }
}

/// Every board of up to 8 inside cells, and the smallest that reach the limit.
fn small_boards() -> Vec<Board> {
    let mut boards = Vec::new();
    for size in Size::official().filter(|size| size.area() <= 8) {
        let area = size.area() as u64;
        boards.extend(of_size(size, Goal::Any, (area * (area - 1) * (area - 2)) << (area - 3)));
    }
    for (rows, cols, tilts) in [(4, 8, 10), (5, 6, 10), (4, 9, 11), (4, 9, 12)] {
        boards.extend(of_size(Size { rows, cols }, exactly(tilts, false), 4));
    }
    boards
}

/// Adds the boards of `pool` that catch the most, until each target is caught `times` or cannot be.
/// With `is_smallest`, only the boards of least area that catch a target count for it.
fn cover(suite: &mut Suite, label: Label, targets: &[Target], pool: Vec<Board>, times: usize, is_smallest: bool) {
    let mut pool = answered(suite.keys().cloned().chain(pool).collect::<IndexSet<_>>());
    pool.sort_by_cached_key(|it| simplicity(&it.0));
    let area = |index: usize| Size::of(&pool[index].0).area();
    let catchers = |target: &Target| {
        let mut found = (0..pool.len()).filter(|&index| target.is_caught_by(&pool[index].0, pool[index].1)).peekable();
        let least = found.peek().map(|&first| area(first));
        found.take_while(|&index| !is_smallest || Some(area(index)) == least).collect::<Vec<_>>()
    };
    let mut open: Vec<Vec<usize>> = targets.par_iter().map(catchers).collect();
    loop {
        let is_taken: Vec<bool> = pool.iter().map(|it| suite.contains_key(&it.0)).collect();
        open.retain(|catchers| catchers.iter().filter(|&&index| is_taken[index]).count() < times);
        let mut gains = vec![0; pool.len()];
        open.iter().flatten().filter(|&&index| !is_taken[index]).for_each(|&index| gains[index] += 1);
        let Some(best) = (0..pool.len()).rev().max_by_key(|&index| gains[index]).filter(|&best| gains[best] > 0) else {
            return;
        };
        suite.insert(pool[best].0.clone(), label);
    }
}

/// A 10 by 10 board with no walls inside, where marbles roll the farthest.
fn open_board([red, blue, hole]: [u32; 3]) -> Board {
    Layout { size: Size { rows: 10, cols: 10 }, open: u64::MAX, hole: 1 << hole }.with_marbles(1 << red, 1 << blue)
}

#[test]
#[ignore = "rewrites suite.txt"]
fn regenerate_the_suite() {
    let mut suite = Suite::new();
    let mut add = |label: Label, boards: Vec<Board>| suite.extend(boards.into_iter().map(|board| (board, label)));
    for size in Size::official() {
        let most = records::known(size).unwrap().tilts.min(10);
        add(
            Label::Shape,
            (1..=most).rev().map(|tilts| of_size(size, exactly(tilts, true), 1)).find(|it| !it.is_empty()).unwrap(),
        );
    }
    for (tilts, label) in (9..).zip([Label::Tilts9, Label::Tilts10, Label::Tilts11, Label::Tilts12]) {
        add(label, ordered(6..=9, exactly(tilts, true), 4, 1));
        add(label, ordered(10..=10, exactly(tilts, true), 4, 1));
    }
    add(Label::NeedsBlue, ordered(7..=10, Goal::Solvable { tilts: 8..=10, unique: true, needs_blue: true }, 32, 1));
    add(Label::Unsolvable, ordered(5..=10, Goal::Unsolvable, 8, 1));
    add(Label::Busiest, super::busiest::boards());
    add(Label::Open, [[0, 1, 63], [63, 7, 0], [0, 63, 19]].map(open_board).into());

    let is_plain = |target: &Target| !Directions::PAIRS.contains(&target.model.switches[0].directions);
    let plain: Vec<Target> = Target::all(Problem::Fewest).into_iter().filter(is_plain).collect();
    cover(&mut suite, Label::Smallest, &plain, small_boards(), 1, true);

    let sifted = (0..40).flat_map(|batch| fresh(Problem::Fewest, 0, batch)).flat_map(|board| board.images());
    let targets: Vec<Target> =
        [Problem::Winnable, Problem::Fewest, Problem::Unlimited].into_iter().flat_map(Target::all).collect();
    cover(&mut suite, Label::Trap, &targets, sifted.chain(small_boards()).collect(), TIMES_CAUGHT, false);

    suite.sort_by_cached_key(|board, _| simplicity(board));
    let line = |(board, label): (&Board, &Label)| format!("{label} {}\n", inside(board));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/judge/suite/suite.txt");
    std::fs::write(path, suite.iter().map(line).collect::<String>()).unwrap();
}
