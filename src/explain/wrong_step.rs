//! Finds the first step of a trace at which the marbles are not where the rules leave them.

use crate::board::{Board, Cell, Direction, Marble, Square};
use crate::judge::exercise::Misstep;
use crate::problem::Drill;
use crate::solve::graph::Graph;
use crate::trace::{Position, Spot, Successor, Trace};

/// More than any official board has.
const MOST_POSITIONS: usize = 4096;

/// Where red and blue are. One that has dropped is nowhere.
pub type Spots = [Option<Spot>; 2];

#[derive(Debug, PartialEq, Eq)]
pub struct WrongStep {
    pub step: usize,
    pub direction: Direction,
    pub right: Spots,
}

fn spots(position: &[Marble]) -> Spots {
    [Cell::Red, Cell::Blue].map(|colour| Some(position.iter().find(|it| it.colour == colour)?.square.into()))
}

/// A tilt of a position that can be reached.
struct Tilt {
    from: Position,
    direction: Direction,
    /// One cell in its direction.
    stride: Spot,
    right: Spots,
}

impl Tilt {
    fn of(board: &Board, position: &[Marble], direction: Direction) -> Option<Self> {
        let [red, blue] = spots(position);
        let ahead = Spot::from(Square::new(1, 1).toward(direction));
        let (stride, right) =
            (Spot { row: ahead.row - 1, col: ahead.col - 1 }, spots(&board.roll(position, direction).position()));
        Some(Self { from: [red?, blue?], direction, stride, right })
    }

    /// How many cells a spot is ahead of a marble, if it is on the marble's line.
    fn distance(&self, marble: usize, spot: Spot) -> Option<i64> {
        let (down, across) =
            (spot.row.checked_sub(self.from[marble].row)?, spot.col.checked_sub(self.from[marble].col)?);
        if self.stride.row == 0 {
            (down == 0).then(|| across.saturating_mul(self.stride.col))
        } else {
            (across == 0).then(|| down.saturating_mul(self.stride.row))
        }
    }
}

impl WrongStep {
    /// The search goes on with a position that no tilts lead to, which is wrong whatever it meant to do. There is
    /// none unless the run also shows which tilt it was making.
    pub fn of_search(board: &Board, mut successors: impl Iterator<Item = Successor>) -> Option<Self> {
        let Graph(nodes) = Graph::of(board, MOST_POSITIONS)?;
        let is_reachable = |position: Position| nodes.iter().any(|node| spots(&node.position) == position.map(Some));
        // Programs stand a marble that has dropped on the hole, in a corner or off the board, and look at that later.
        let has_dropped = |spot: &Spot| {
            let cell = usize::try_from(spot.row).ok().zip(usize::try_from(spot.col).ok());
            cell.and_then(|(row, col)| board.cell(row, col)).is_none_or(|it| it == Cell::Hole) || cell == Some((0, 0))
        };
        let wrong = successors.find(|it| !is_reachable(it.position) && !it.position.iter().any(has_dropped))?;

        let all = nodes.iter().flat_map(|node| Direction::ALL.map(|it| Tilt::of(board, &node.position, it))).flatten();
        let looks_ahead = |tilt: &Tilt, marble| wrong.looked_at.iter().any(|&it| tilt.distance(marble, it) == Some(1));
        let mut tilts: Vec<Tilt> =
            all.filter(|it| wrong.held_before.contains(&it.from) && looks_ahead(it, 0) && looks_ahead(it, 1)).collect();
        // A program that scans its grid looks everywhere, but the marbles have moved one way.
        if tilts.len() > 1 {
            tilts.retain(|tilt| (0..2).all(|marble| tilt.distance(marble, wrong.position[marble]) >= Some(0)));
        }
        let [Tilt { direction, right, .. }] = tilts[..] else { return None };
        Some(Self { step: wrong.step, direction, right })
    }

    /// In the exercise, the step that prints the first wrong line.
    pub fn of_drill(drill: &Drill, trace: &Trace) -> Option<Self> {
        let after = Some(Misstep::of(drill, &trace.output)).filter(|it| it.got.is_some())?.after;
        let mut printing = (0..trace.steps.len()).filter(|&it| !trace.steps[it].printed.trim().is_empty());
        let is_a_line_each =
            printing.clone().count() == trace.output.lines().filter(|it| !it.trim().is_empty()).count();
        let (board, direction) = (drill.course().swap_remove(after).0, drill.tilts[after]);
        let right = spots(&board.roll(&board.position(), direction).position());
        Some(Self { step: printing.nth(after).filter(|_| is_a_line_each)?, direction, right })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn at(col: i64) -> Spot {
        Spot { row: 1, col }
    }

    /// Red starts in column 1 and blue in column 2, with the hole below column 4.
    fn verdict_on(position: Position, looked_at: &[Spot]) -> Option<WrongStep> {
        let board = "4 6\n######\n#RB..#\n####O#\n######".parse().unwrap();
        let successor = Successor { step: 7, position, held_before: vec![[at(1), at(2)]], looked_at: looked_at.into() };
        WrongStep::of_search(&board, [successor].into_iter())
    }

    #[test]
    fn only_a_position_that_no_tilts_lead_to_is_wrong() {
        let to_the_right = [2, 3, 4, 5].map(at);
        let wrong = Some(WrongStep { step: 7, direction: Direction::Right, right: [Some(at(3)), Some(at(4))] });
        assert_eq!(verdict_on([at(4), at(3)], &to_the_right), wrong);
        assert_eq!(verdict_on([at(4), at(5)], &to_the_right), wrong);
        for sound in [[at(3), at(4)], [at(3), Spot { row: 2, col: 4 }], [at(3), Spot { row: -1, col: -1 }]] {
            assert_eq!(verdict_on(sound, &to_the_right), None);
        }
    }

    #[test]
    fn a_tilt_that_the_run_does_not_show_is_not_named() {
        assert_eq!(verdict_on([at(4), at(3)], &[at(5)]), None);
    }
}
