//! Counts boards, and lists every one where they are few.

use std::ops::ControlFlow;

use super::Order;
use crate::board::{Board, Cell, Grid, Size, Square};

/// The ways to choose `some` of `all`, or `u64::MAX` if there are more.
fn choose(all: usize, some: usize) -> u64 {
    let Some(rest) = all.checked_sub(some) else { return 0 };
    let step =
        |ways: u64, taken: usize| u64::try_from(u128::from(ways) * (all - taken) as u128 / (taken as u128 + 1)).ok();
    (0..some.min(rest)).try_fold(1, step).unwrap_or(u64::MAX)
}

/// At least as many as the positions in any game of this size, with one red or more left.
pub fn positions(size: Size, reds: usize, blues: usize) -> usize {
    let floor = size.area() - 1;
    let ways = (1..=reds).map(|left| choose(floor, left).saturating_mul(choose(floor - left, blues)));
    usize::try_from(ways.fold(0, u64::saturating_add)).unwrap_or(usize::MAX)
}

/// How many boards of these sizes have the order's marbles and walls, whatever their answers.
pub fn count(order: &Order, sizes: &[Size]) -> u64 {
    let of_size = |&size: &Size| {
        let (area, spare) = (size.area(), order.spare_cells(size).unwrap_or(0));
        let free_walls = || 2_u64.saturating_pow(u32::try_from(spare).unwrap_or(u32::MAX));
        let walls = order.wall_count(size).map_or_else(free_walls, |walls| choose(spare, walls));
        let pieces = [area as u64, choose(area - 1, order.reds), choose(area - 1 - order.reds, order.blues)];
        pieces.into_iter().fold(walls, u64::saturating_mul)
    };
    sizes.iter().map(of_size).fold(0, u64::saturating_add)
}

/// Visits each of the boards that `count` counts.
pub fn visit(order: &Order, sizes: &[Size], visit: &mut impl FnMut(Board) -> ControlFlow<()>) -> ControlFlow<()> {
    sizes.iter().try_for_each(|&size| {
        let (mut grid, inside) = empty_grid(size);
        let walls = order.wall_count(size).map_or(0..=order.spare_cells(size).unwrap_or(0), |walls| walls..=walls);
        walls.into_iter().try_for_each(|walls| {
            let pieces = [(Cell::Hole, 1), (Cell::Red, order.reds), (Cell::Blue, order.blues), (Cell::Wall, walls)];
            place(&mut grid, &inside, 0, pieces, visit)
        })
    })
}

/// A grid with nothing in it, and its inside squares.
pub fn empty_grid(size: Size) -> (Grid, Vec<Square>) {
    let mut grid = Grid::from_fn(size.rows, size.cols, |_| Cell::Wall);
    let inside: Vec<Square> = grid.squares().filter(|&it| !grid.on_border(it)).collect();
    for &square in &inside {
        grid[square] = Cell::Floor;
    }
    (grid, inside)
}

/// Places what is left of `pieces` in every way. Like pieces go in reading order, from `first` on.
fn place(
    grid: &mut Grid,
    inside: &[Square],
    first: usize,
    mut pieces: [(Cell, usize); 4],
    visit: &mut impl FnMut(Board) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some((cell, left)) = pieces.iter_mut().find(|piece| piece.1 > 0) else {
        return Board::new(grid.clone()).map_or(ControlFlow::Continue(()), visit);
    };
    *left -= 1;
    let (cell, left) = (*cell, *left);
    for index in first..inside.len().saturating_sub(left) {
        if grid[inside[index]] == Cell::Floor {
            grid[inside[index]] = cell;
            place(grid, inside, if left == 0 { 0 } else { index + 1 }, pieces, visit)?;
            grid[inside[index]] = Cell::Floor;
        }
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::generate::Goal;

    #[test]
    fn lists_each_counted_board_once() {
        for (reds, blues, walls) in [(1, 1, None), (2, 0, None), (2, 2, Some(0.2))] {
            let order = Order { rows: 4..=4, cols: 4..=5, walls, reds, blues, goal: Goal::Any };
            let sizes = order.sizes().unwrap();
            let mut boards = HashSet::new();
            let _ = visit(&order, &sizes, &mut |board| {
                assert!(boards.insert(board));
                ControlFlow::Continue(())
            });
            assert_eq!(boards.len() as u64, count(&order, &sizes));
        }
    }
}
