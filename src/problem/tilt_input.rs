//! The exercise: a board, a line of tilts, and a line of output after each.

use std::fmt;

use super::{Breach, plain_number};
use crate::board::{Board, Cell, Direction, Path, Square, Tilt};
use crate::read::ReadError;

/// One input of the exercise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TiltInput {
    pub board: Board,
    pub tilts: Path,
}

/// What is printed after one tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Red's row and column, and blue's.
    At([i64; 4]),
    Win,
    Lose,
}

#[derive(Debug)]
pub enum BadTiltInput {
    Board(ReadError),
    /// Each with the line on which it ends.
    NoTilts(usize),
    TooManyTilts(usize),
    Outside(usize, Breach),
}

impl TiltInput {
    pub const MOST_TILTS: usize = 100;

    pub fn samples() -> Vec<Self> {
        let tilts = ["RDL", "DRULU", "LR", "RLU"].map(|it| it.chars().filter_map(Direction::from_letter).collect());
        super::samples().zip(tilts).map(|(board, tilts)| Self { board, tilts }).collect()
    }

    /// Each board, in any form that the reader takes, is followed by its tilts on a line of their own.
    pub fn all_in(text: &str) -> Result<Vec<Self>, BadTiltInput> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (mut tilt_inputs, mut board, mut lines_before) = (Vec::new(), String::new(), 0);
        // The reader's errors name their lines, so a bad board is read again on those that it has.
        let read = |board: &str, lines_before: usize| {
            board.parse::<Board>().or_else(|_| ("\n".repeat(lines_before) + board).parse())
        };
        for (number, line) in (1..).zip(text.lines()) {
            let letters = line.trim().chars().map(|it| Direction::from_letter(it.to_ascii_uppercase()));
            let Some(tilts) = letters.collect::<Option<Path>>().filter(|it| !it.is_empty()) else {
                board.extend([line, "\n"]);
                continue;
            };
            let board = read(&std::mem::take(&mut board), lines_before).map_err(BadTiltInput::Board)?;
            lines_before = number;
            if let Some(breach) = Breach::of(&board) {
                return Err(BadTiltInput::Outside(number, breach));
            } else if tilts.len() > Self::MOST_TILTS {
                return Err(BadTiltInput::TooManyTilts(number));
            }
            tilt_inputs.push(Self { board, tilts });
        }
        match read(&board, lines_before) {
            Err(_) if !tilt_inputs.is_empty() && !board.contains("###") => Ok(tilt_inputs),
            Err(error) if !matches!(error.kind(), crate::ReadErrorKind::SeveralBoards) => {
                Err(BadTiltInput::Board(error))
            }
            _ => Err(BadTiltInput::NoTilts(text.trim_end().lines().count())),
        }
    }

    /// The board before each tilt that is made, with the right line after it.
    pub fn course(&self) -> Vec<(Board, Line)> {
        let (mut board, mut course) = (self.board.clone(), Vec::new());
        for &direction in &*self.tilts {
            let next = match board.tilt(direction) {
                Tilt::Continues(next) => next,
                end => {
                    course.push((board, if end == Tilt::Won { Line::Win } else { Line::Lose }));
                    break;
                }
            };
            let line = Line::of(&next);
            course.push((std::mem::replace(&mut board, next), line));
        }
        course
    }

    pub fn answer(&self) -> String {
        self.course().iter().map(|(_, line)| line.to_string() + "\n").collect()
    }

    /// Like an online judge, it compares words.
    pub fn is_answered_by(&self, output: &str) -> bool {
        self.answer().split_ascii_whitespace().eq(output.split_ascii_whitespace())
    }
}

impl Line {
    pub fn of(board: &Board) -> Self {
        let find = |cell| board.squares().find(|&it| board.at(it) == cell).expect("an official board");
        let [Square { row, col }, blue] = [Cell::Red, Cell::Blue].map(find);
        Self::At([row, col, blue.row, blue.col].map(i64::from))
    }

    pub fn read(line: &str) -> Option<Self> {
        match line.split_ascii_whitespace().collect::<Vec<_>>()[..] {
            ["win"] => Some(Self::Win),
            ["lose"] => Some(Self::Lose),
            ref words => {
                words.iter().map(|it| plain_number(it)).collect::<Option<Vec<_>>>()?.try_into().ok().map(Self::At)
            }
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At([red_row, red_col, blue_row, blue_col]) => {
                write!(out, "{red_row} {red_col} {blue_row} {blue_col}")
            }
            Self::Win => out.write_str("win"),
            Self::Lose => out.write_str("lose"),
        }
    }
}

/// As a program is given it.
impl fmt::Display for TiltInput {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}{}", self.board, self.tilts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_has_a_line_for_each_tilt_and_stops_at_the_end_of_the_game() {
        let answers: Vec<String> = TiltInput::samples().iter().map(TiltInput::answer).collect();
        assert_eq!(answers[1], "4 1 4 3\n4 4 4 5\n2 4 3 5\n2 3 3 2\nwin\n");
        assert_eq!(answers[2], "1 2 1 1\nlose\n");
        assert_eq!(TiltInput::all_in("3 5 ##### #ROB# #####\nRLU").unwrap()[0].answer(), "win\n");
    }

    #[test]
    fn tilt_inputs_are_read_back_and_a_bad_one_is_named_by_its_line() {
        let text: String = TiltInput::samples().iter().map(|it| format!("{it}\n").replace('\n', "\r\n")).collect();
        assert_eq!(TiltInput::all_in(&text).unwrap(), TiltInput::samples());
        assert_eq!(TiltInput::all_in(&text.replace('\n', "")).unwrap(), TiltInput::samples());
        let first = "3 5\n#####\n#ROB#\n#####\nl\n";
        assert!(matches!(
            TiltInput::all_in(&format!("{first}3 5\n#####\n#ROB#\n#####\n")),
            Err(BadTiltInput::NoTilts(9))
        ));
        let Err(BadTiltInput::Board(error)) = TiltInput::all_in(&format!("{first}3 5\n#####\n#RXB#\n#####\nL")) else {
            panic!()
        };
        assert_eq!(error.place().unwrap().line, 8);
    }
}
