//! Finds a program's own copies of the board among its values.

use super::{Access, Key, Spot, Trace, Value};
use crate::board::{Board, Cell};

const DEEPEST: usize = 2;

/// How a program writes the cells.
pub struct Legend {
    letters: Vec<(i64, char)>,
    /// The index of the top row and the left column. It is known once a grid has been seen.
    pub offset: Option<i64>,
}

impl Default for Legend {
    fn default() -> Self {
        Self { letters: "#.ORB".chars().map(|it| (u32::from(it).into(), it)).collect(), offset: None }
    }
}

/// A value that is seen as rows, or as all the cells in one row.
#[derive(Clone, Copy)]
struct View<'v> {
    value: &'v Value,
    cols: usize,
    offset: usize,
}

impl View<'_> {
    fn is_flat(self) -> bool {
        self.value.code_at(0).is_some()
    }

    fn code(self, row: usize, col: usize) -> Option<i64> {
        if self.is_flat() {
            return self.value.code_at(row * self.cols + col);
        }
        self.value.part(&Key::Index((row + self.offset).try_into().ok()?))?.code_at(col + self.offset)
    }

    /// The code of each kind of cell, if it has the board's walls, floor and hole.
    fn codes_of(self, board: &Board) -> Option<Vec<(i64, char)>> {
        let mut codes: Vec<(i64, char)> = Vec::new();
        // A marble's cell may have been made floor, so they come last.
        let (ground, marbles): (Vec<_>, Vec<_>) =
            board.squares().partition(|&it| !matches!(board.at(it), Cell::Red | Cell::Blue));
        for square in ground {
            let pair = (self.code(square.row.into(), square.col.into())?, board.at(square).letter());
            match codes.iter().find(|known| known.0 == pair.0 || known.1 == pair.1) {
                Some(known) if *known != pair => return None,
                Some(_) => {}
                None => codes.push(pair),
            }
        }
        for square in marbles {
            let code = self.code(square.row.into(), square.col.into())?;
            if codes.iter().all(|known| known.0 != code) {
                codes.push((code, board.at(square).letter()));
            }
        }
        Some(codes)
    }
}

/// The value and its parts, each with its path.
fn within(value: &Value, depth: usize) -> Vec<(Vec<Key>, &Value)> {
    let parts = if depth == 0 { Vec::new() } else { value.parts() };
    let mut all = vec![(Vec::new(), value)];
    for (key, part) in parts.into_iter().filter(|(_, part)| matches!(part, Value::Text(_)) || part.is_compound()) {
        all.extend(within(part, depth - 1).into_iter().map(|(path, it)| ([vec![key.clone()], path].concat(), it)));
    }
    all
}

/// Where a letter stands on the rows of a grid.
pub fn letters(rows: &[String], letter: char) -> impl Iterator<Item = Spot> {
    let cells = (0..).zip(rows).flat_map(|(row, letters)| (0..).zip(letters.chars()).map(move |it| (row, it)));
    cells.filter(move |(_, (_, it))| *it == letter).map(|(row, (col, _))| Spot { row, col })
}

impl Legend {
    /// From the grid that tells the most kinds of cell apart.
    pub fn learn(trace: &Trace, board: &Board) -> Self {
        let mut best = Self { letters: Vec::new(), offset: None };
        let values = trace.histories.iter().flatten().filter_map(|version| version.value.as_deref());
        for (_, value) in values.filter(|it| it.is_compound()).flat_map(|it| within(it, DEEPEST)) {
            for offset in [0, 1] {
                let letters = View { value, cols: board.cols(), offset }.codes_of(board).unwrap_or_default();
                if letters.len() > best.letters.len() {
                    best = Self { letters, offset: offset.try_into().ok() };
                }
            }
            if best.letters.len() == "#.ORB".len() {
                break;
            }
        }
        // Many a program rubs the marbles out as it reads them, and writes their letters later.
        let is_in_letters = best.letters.iter().all(|&(code, letter)| code == i64::from(u32::from(letter)));
        if is_in_letters { Self { offset: best.offset, ..Self::default() } } else { best }
    }

    fn view<'v>(&self, value: &'v Value, board: &Board) -> View<'v> {
        View { value, cols: board.cols(), offset: usize::from(self.offset == Some(1)) }
    }

    pub fn letter(&self, code: Option<i64>) -> char {
        let known = self.letters.iter().find(|it| Some(it.0) == code).map(|it| it.1);
        // Any other letter is the program's own mark. It must not pass for one of ours.
        let own = code.and_then(|it| u8::try_from(it).ok()).map(char::from).filter(char::is_ascii_graphic);
        known.or(own.filter(|it| !"#.ORB".contains(*it))).unwrap_or('?')
    }

    /// The last corner of a copy is written last, so one that is half made is no grid yet.
    fn is_grid(&self, value: &Value, board: &Board) -> bool {
        let (view, bottom, right) = (self.view(value, board), board.rows() - 1, board.cols() - 1);
        let is_wall = |(row, col)| self.letter(view.code(row, col)) == '#';
        let is_open = |row| (1..right).any(|col| ".ORB".contains(self.letter(view.code(row, col))));
        [(0, 0), (0, right), (bottom, 0), (bottom, right)].into_iter().all(is_wall) && (1..bottom).any(is_open)
    }

    /// Its rows, in the letters of a board.
    pub fn rows(&self, value: &Value, board: &Board) -> Option<Vec<String>> {
        let view = self.view(value, board);
        let row = |row| (0..board.cols()).map(|col| self.letter(view.code(row, col))).collect();
        self.is_grid(value, board).then(|| (0..board.rows()).map(row).collect())
    }

    /// The rows of the first grid that a value is or holds.
    pub fn rows_within(&self, value: &Value, board: &Board) -> Option<Vec<String>> {
        within(value, DEEPEST).into_iter().find_map(|(_, it)| self.rows(it, board))
    }

    /// The path of the grid in the variable that an access is to, and the cell if it is to one.
    pub fn touched(
        &self,
        trace: &Trace,
        step: usize,
        access: &Access,
        board: &Board,
    ) -> Option<(Vec<Key>, Option<Spot>)> {
        let variable = access.variable.filter(|&it| !trace.listing.variables[it].is_queue)?;
        let (whole, path) = (trace.value(variable, step)?, &access.path[..]);
        let offset = self.offset.unwrap_or_default();
        let is_grid = |path: &[Key]| whole.at(path).is_some_and(|it| self.is_grid(it, board));
        // A grid behind a pointer cannot be drawn, but the letters that are read from it show what it is.
        let is_unseen_grid = **whole == Value::Unknown && "#.ORB".contains(self.letter(access.value.code()));
        match path {
            [grid @ .., Key::Index(row), Key::Index(col)] if is_grid(grid) || is_unseen_grid => {
                Some((grid.into(), Some(Spot { row: row.saturating_sub(offset), col: col.saturating_sub(offset) })))
            }
            [grid @ .., Key::Index(cell)] if is_grid(grid) => {
                let cols = i64::try_from(board.cols()).ok()?;
                let spot = Spot { row: cell / cols, col: cell % cols };
                Some((grid.into(), self.view(whole.at(grid)?, board).is_flat().then_some(spot)))
            }
            _ => {
                let found = within(whole.at(path)?, DEEPEST).into_iter().find(|(_, it)| self.is_grid(it, board));
                found.map(|(rest, _)| ([path, &rest].concat(), None))
            }
        }
    }
}
