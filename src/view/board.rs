//! Boards in a terminal, alone or as a strip of steps.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{BLUE, GREEN, RED, paint};
use crate::board::{Board, Cell, Direction, Grid};
use crate::messages::say;

const STRIP_WIDTH: usize = 78;
const GAP: usize = 3;

/// A picture of the board under its label.
type Frame = (String, Grid);

fn row(grid: &Grid, row: usize) -> String {
    let draw = |cell: &Cell| {
        let style = match cell {
            Cell::Red => RED,
            Cell::Blue => BLUE,
            Cell::Hole => GREEN,
            Cell::Wall | Cell::Floor => Style::new(),
        };
        paint(style, cell.symbol())
    };
    grid.cells[row * grid.cols..][..grid.cols].iter().map(draw).collect()
}

/// The clean form, so that it can be copied from the terminal and fed to a program.
pub fn clean(board: &Board) -> String {
    let grid = board.to_grid();
    (0..grid.rows).fold(format!("{} {}\n", grid.rows, grid.cols), |text, index| text + &row(&grid, index) + "\n")
}

pub fn arrow(direction: Direction) -> char {
    ['←', '→', '↑', '↓'][direction as usize]
}

/// The board at the start and after each tilt, side by side as far as a line allows.
pub fn steps(board: &Board, path: &[Direction]) -> String {
    let mut position = board.position();
    let mut frames = vec![(say!("step-start"), board.to_grid())];
    for (number, &direction) in (1..).zip(path) {
        position = board.roll(&position, direction).position();
        frames.push((format!("{number}. {} {}", direction.letter(), arrow(direction)), board.grid_with(&position)));
    }
    strips(board, &frames)
}

/// The board after each of the four first tilts, marking those that lose blue.
pub fn each_tilt(board: &Board) -> String {
    let frame = |direction: Direction| {
        let rolls = board.roll(&board.position(), direction);
        let label = format!("{} {}", direction.letter(), arrow(direction));
        (if rolls.lost() { say!("step-lost", label) } else { label }, board.grid_with(&rolls.position()))
    };
    strips(board, &Direction::ALL.map(frame))
}

fn strips(board: &Board, frames: &[Frame]) -> String {
    let width = frames.iter().map(|frame| frame.0.width()).fold(board.cols(), usize::max) + GAP;

    let strip = |frames: &[Frame]| {
        let line = |part: &dyn Fn(&Frame) -> (String, usize)| {
            let padded = frames.iter().map(part).map(|(text, used)| text + &" ".repeat(width - used));
            padded.collect::<String>().trim_end().to_owned() + "\n"
        };
        let rows = (0..board.rows()).map(|index| line(&|frame| (row(&frame.1, index), board.cols())));
        line(&|frame| (frame.0.clone(), frame.0.width())) + &rows.collect::<String>()
    };
    frames.chunks(((STRIP_WIDTH + GAP) / width).max(1)).map(strip).collect::<Vec<_>>().join("\n")
}
