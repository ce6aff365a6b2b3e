//! Lists the connected floor plans of a size, one of each family of turned and mirrored ones.

use std::ops::ControlFlow;

use crate::board::Size;
use crate::board::symmetry::{mirrored, reflections, transposed};
use crate::layout::with_neighbours;

/// The plans of one size, cut into numbered parts by their bottom rows.
#[derive(Clone, Copy)]
pub struct Plans {
    size: Size,
    /// How many rows a part's number fixes.
    fixed_rows: usize,
}

impl Plans {
    pub fn new(size: Size) -> Self {
        // Enough parts to share evenly, yet each of a size worth handing out.
        let fixed_cells = (size.area() / 2).min(24);
        Self { size, fixed_rows: fixed_cells / (size.cols - 2) }
    }

    pub const fn parts(self) -> u64 {
        1 << (self.fixed_rows * (self.size.cols - 2))
    }

    /// Visits the plans of one part. Every family has its one plan in exactly one part.
    #[inline]
    pub fn visit(self, part: u64, visit: &mut impl FnMut(u64) -> ControlFlow<()>) -> ControlFlow<()> {
        // An odd factor permutes the parts, so that any run or stride of them is a fair sample.
        let scrambled = part.wrapping_mul(0x9E37_79B1) % self.parts();
        let scrambled = scrambled ^ (scrambled >> self.parts().ilog2().div_ceil(2).max(1));
        let (height, width) = (self.size.rows - 2, self.size.cols - 2);
        let rows = (0..self.fixed_rows)
            .map(|row| (scrambled >> (row * width) & ((1 << width) - 1)) << (8 * (height - 1 - row)));
        self.extend(rows.sum(), height - self.fixed_rows, visit)
    }

    /// Fills in the rows above `plan`, of which there are `free_rows`.
    fn extend(self, plan: u64, free_rows: usize, visit: &mut impl FnMut(u64) -> ControlFlow<()>) -> ControlFlow<()> {
        // The rows so far are the high bits, so they can settle the comparison with the mirror image.
        if mirrored(plan, self.size) > plan || !can_be_joined(plan, free_rows) {
            return ControlFlow::Continue(());
        }
        for row in 0..1 << (self.size.cols - 2) {
            let plan = plan | row << (8 * (free_rows - 1));
            if free_rows > 1 {
                self.extend(plan, free_rows - 1, visit)?;
            } else if self.leads_family(plan) && plan != 0 && is_connected(plan) {
                visit(plan)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn leads_family(self, plan: u64) -> bool {
        let leads = |image| reflections(image, self.size).into_iter().all(|it| it <= plan);
        leads(plan) && (self.size.rows != self.size.cols || leads(transposed(plan)))
    }
}

/// Whether further rows can leave the plan in one piece: it is so now, or every piece is open above.
fn can_be_joined(plan: u64, free_rows: usize) -> bool {
    let top_row = 0xFF_u64.checked_shl(8 * u32::try_from(free_rows).unwrap_or(8)).unwrap_or(0);
    flood(plan & top_row, plan) == plan || is_connected(plan)
}

#[inline]
fn is_connected(plan: u64) -> bool {
    flood(plan & plan.wrapping_neg(), plan) == plan
}

#[inline]
fn flood(mut reached: u64, plan: u64) -> u64 {
    loop {
        let wider = with_neighbours(with_neighbours(reached) & plan) & plan;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn count_with_images(size: Size) -> usize {
        let (plans, mut count) = (Plans::new(size), 0);
        for part in 0..plans.parts() {
            let _ = plans.visit(part, &mut |plan| {
                let mut family = HashSet::from(reflections(plan, size));
                if size.rows == size.cols {
                    family.extend(reflections(transposed(plan), size));
                }
                count += family.len();
                ControlFlow::Continue(())
            });
        }
        count
    }

    #[test]
    fn square_counts_match_oeis_a059525() {
        let counts = [3, 4, 5, 6, 7].map(|side| count_with_images(Size { rows: side, cols: side }));
        assert_eq!(counts, [1, 13, 218, 11_506, 2_301_877]);
    }

    #[test]
    fn oblong_counts_match_trying_every_set_of_cells() {
        for size in Size::official().filter(|size| size.area() <= 16) {
            let subsets =
                std::iter::successors(Some(size.inside()), |set| set.checked_sub(1).map(|it| it & size.inside()));
            assert_eq!(count_with_images(size), subsets.filter(|&it| it != 0 && is_connected(it)).count(), "{size:?}");
        }
    }
}
