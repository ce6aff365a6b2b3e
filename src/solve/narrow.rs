//! The tilt rule on 128-bit sets, for any marbles on a board whose inside fits one.

use super::rules::{Rules, Tilted, worth_trying};
use crate::board::{Board, Cell, Direction};

/// The inside cell at row r, column c is bit `r * width + c`.
pub(super) struct Narrow {
    width: usize,
    holes: u128,
    /// For each direction, the cells that have no wall next to them on that side.
    unwalled: [u128; 4],
    start: Marbles,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Marbles {
    reds: u128,
    blues: u128,
}

impl Narrow {
    pub fn new(board: &Board) -> Option<Self> {
        let width = board.cols() - 2;
        if (board.rows() - 2) * width > 128 || width >= 64 {
            return None;
        }
        let mut rules = Self { width, holes: 0, unwalled: [0; 4], start: Marbles { reds: 0, blues: 0 } };
        for square in board.squares().filter(|&it| board.at(it) != Cell::Wall) {
            let bit = 1 << (usize::from(square.row - 1) * width + usize::from(square.col - 1));
            match board.at(square) {
                Cell::Hole => rules.holes |= bit,
                Cell::Red => rules.start.reds |= bit,
                Cell::Blue => rules.start.blues |= bit,
                Cell::Floor | Cell::Wall => {}
            }
            for direction in Direction::ALL {
                if board.at(square.toward(direction)) != Cell::Wall {
                    rules.unwalled[direction as usize] |= bit;
                }
            }
        }
        Some(rules)
    }

    /// Moves every marble that has an empty cell ahead by one cell, until none has.
    #[inline]
    fn roll(
        &self,
        Marbles { mut reds, mut blues }: Marbles,
        direction: Direction,
        forward: impl Fn(u128) -> u128,
        backward: impl Fn(u128) -> u128,
    ) -> Tilted<Marbles> {
        let mut dropped = 0;
        loop {
            let movable = self.unwalled[direction as usize] & !backward(reds | blues);
            if (reds | blues) & movable == 0 {
                break;
            }
            reds = (reds & !movable) | forward(reds & movable);
            blues = (blues & !movable) | forward(blues & movable);
            if blues & self.holes != 0 {
                return Tilted::Lost;
            }
            dropped |= reds & self.holes;
            reds &= !self.holes;
        }
        if reds == 0 { Tilted::Won } else { Tilted::To(Marbles { reds, blues }, worth_trying(direction, dropped != 0)) }
    }
}

impl Rules for Narrow {
    type Position = Marbles;

    fn start(&self) -> Marbles {
        self.start
    }

    #[inline]
    fn tilt(&self, &marbles: &Marbles, direction: Direction) -> Tilted<Marbles> {
        // The width is under 64; saying so gives faster shifts.
        let row = self.width % 64;
        match direction {
            Direction::Left => self.roll(marbles, direction, |set| set >> 1, |set| set << 1),
            Direction::Right => self.roll(marbles, direction, |set| set << 1, |set| set >> 1),
            Direction::Up => self.roll(marbles, direction, |set| set >> row, |set| set << row),
            Direction::Down => self.roll(marbles, direction, |set| set << row, |set| set >> row),
        }
    }
}
