//! Boards in a terminal, alone or as a strip of pictures.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{BLUE, DIM, GREEN, RED, paint};
use crate::board::{Board, Cell, Direction, Grid};
use crate::messages::{Locale, say};

const STRIP_WIDTH: usize = 78;
const GAP: usize = 3;

/// A picture of a board, under its label.
#[derive(Clone)]
pub struct Frame {
    pub label: String,
    /// The letters of the clean form.
    pub rows: Vec<String>,
}

impl Frame {
    pub fn new(label: String, grid: &Grid) -> Self {
        let rows = grid.cells.chunks(grid.cols).map(|row| row.iter().copied().map(Cell::letter).collect());
        Self { label, rows: rows.collect() }
    }

    /// Its rows under the numbers of the columns, each after its own number.
    pub fn numbered(&self) -> String {
        let rows = self.rows.iter().enumerate().map(|(number, row)| format!("{} {row}", number % 10));
        std::iter::once(format!("  {}", self.column_numbers())).chain(rows).collect::<Vec<_>>().join("\n")
    }

    fn column_numbers(&self) -> String {
        (0..self.rows[0].len()).map(|col| (col % 10).to_string()).collect()
    }

    /// Its lines, each with its width on the screen.
    fn lines(&self, is_numbered: bool) -> Vec<(String, usize)> {
        let cols = self.rows[0].len();
        let mut lines = vec![(self.label.clone(), self.label.width())];
        if !is_numbered {
            lines.extend(self.rows.iter().map(|row| (painted(row), cols)));
            return lines;
        }
        lines.push((format!("  {}", paint(DIM, self.column_numbers())), cols + 2));
        for (number, row) in self.rows.iter().enumerate() {
            lines.push((format!("{} {}", paint(DIM, number % 10), painted(row)), cols + 2));
        }
        lines
    }
}

pub fn painted(letters: &str) -> String {
    let style = |letter| match Cell::from_letter(letter) {
        Some(Cell::Red) => RED,
        Some(Cell::Blue) => BLUE,
        Some(Cell::Hole) => GREEN,
        Some(Cell::Wall | Cell::Floor) | None => Style::new(),
    };
    letters.chars().map(|letter| paint(style(letter), letter)).collect()
}

/// `R →`
pub fn tilt_label(direction: Direction) -> String {
    let arrow = match direction {
        Direction::Left => '←',
        Direction::Right => '→',
        Direction::Up => '↑',
        Direction::Down => '↓',
    };
    format!("{} {arrow}", direction.letter())
}

/// The board at the start and after each tilt.
pub fn steps(locale: Locale, board: &Board, path: &[Direction]) -> Vec<Frame> {
    let mut position = board.position();
    let mut frames = vec![Frame::new(say!(locale, "step-start"), &board.to_grid())];
    for (number, &direction) in (1..).zip(path) {
        position = board.roll(&position, direction).position();
        frames.push(Frame::new(format!("{number}. {}", tilt_label(direction)), &board.grid_with(&position)));
    }
    frames
}

/// The board after each of the four first tilts, marking those that lose blue.
pub fn each_tilt(locale: Locale, board: &Board) -> Vec<Frame> {
    let frame = |direction: Direction| {
        let (rolls, label) = (board.roll(&board.position(), direction), tilt_label(direction));
        let label = if rolls.lost() { say!(locale, "step-lost", label) } else { label };
        Frame::new(label, &board.grid_with(&rolls.position()))
    };
    Direction::ALL.map(frame).into()
}

/// Pictures of one board side by side, as far as a line allows.
pub fn strips(frames: &[Frame], is_numbered: bool) -> String {
    let columns: Vec<Vec<(String, usize)>> = frames.iter().map(|frame| frame.lines(is_numbered)).collect();
    let width = columns.iter().flatten().map(|(_, width)| *width).max().unwrap_or(0) + GAP;
    let mut strips = Vec::new();
    for strip in columns.chunks(((STRIP_WIDTH + GAP) / width).max(1)) {
        let mut text = String::new();
        for index in 0..strip[0].len() {
            let padded =
                strip.iter().map(|column| &column[index]).map(|(line, used)| line.clone() + &" ".repeat(width - used));
            text.extend([padded.collect::<String>().trim_end(), "\n"]);
        }
        strips.push(text);
    }
    strips.join("\n")
}
