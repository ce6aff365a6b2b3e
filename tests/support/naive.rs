//! A deliberately naive solver. It shares no code with the library, and prunes nothing.

use std::collections::{HashMap, VecDeque};

/// A board's rows as one string of bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Naive {
    pub cols: usize,
    pub cells: Vec<u8>,
}

impl Naive {
    /// Reads the clean form.
    pub fn parse(text: &str) -> Self {
        let rows: Vec<&str> = text.lines().skip(1).collect();
        Self { cols: rows[0].len(), cells: rows.concat().into_bytes() }
    }

    pub fn text(&self) -> String {
        let size = format!("{} {}\n", self.cells.len() / self.cols, self.cols);
        self.cells.chunks(self.cols).fold(size, |text, row| text + str::from_utf8(row).unwrap() + "\n")
    }

    /// The same walls and hole, if each marble's row and column give it a free cell.
    pub fn with_marbles(&self, red: [usize; 2], blue: [usize; 2]) -> Option<Self> {
        let mut cells: Vec<u8> =
            self.cells.iter().map(|cell| if b"RB".contains(cell) { b'.' } else { *cell }).collect();
        for ([row, col], letter) in [(red, b'R'), (blue, b'B')] {
            *cells.get_mut(row * self.cols + col).filter(|cell| **cell == b'.')? = letter;
        }
        Some(Self { cols: self.cols, cells })
    }

    /// Rolls each marble a cell at a time, those in front first. `None` when a blue one drops.
    pub fn tilt(&self, letter: char) -> Option<Self> {
        let mut cells = self.cells.clone();
        let (stride, forwards) = (if "LR".contains(letter) { 1 } else { self.cols }, "RD".contains(letter));
        for index in 0..cells.len() {
            let mut at = if forwards { cells.len() - 1 - index } else { index };
            while matches!(cells[at], b'R' | b'B') {
                let ahead = if forwards { at + stride } else { at - stride };
                match (cells[at], cells[ahead]) {
                    (b'B', b'O') => return None,
                    (_, b'O') => cells[at] = b'.',
                    (_, b'.') => cells.swap(at, ahead),
                    _ => break,
                }
                at = ahead;
            }
        }
        Some(Self { cols: self.cols, cells })
    }

    pub fn is_won(&self) -> bool {
        !self.cells.contains(&b'R')
    }

    /// The fewest tilts to each position in which the game goes on.
    pub fn depths(&self) -> HashMap<Self, usize> {
        let mut depths = HashMap::from([(self.clone(), 0)]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(board) = queue.pop_front() {
            for next in "LRUD".chars().filter_map(|letter| board.tilt(letter)) {
                if !next.is_won() && !depths.contains_key(&next) {
                    depths.insert(next.clone(), depths[&board] + 1);
                    queue.push_back(next);
                }
            }
        }
        depths
    }

    /// The first of the shortest paths in the order L, R, U, D.
    pub fn solve(&self) -> Option<String> {
        let mut paths = HashMap::from([(self.clone(), String::new())]);
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(board) = queue.pop_front() {
            for letter in "LRUD".chars() {
                let Some(next) = board.tilt(letter).filter(|next| !paths.contains_key(next)) else { continue };
                let mut path = paths[&board].clone();
                path.push(letter);
                if next.is_won() {
                    return Some(path);
                }
                paths.insert(next.clone(), path);
                queue.push_back(next);
            }
        }
        None
    }
}
