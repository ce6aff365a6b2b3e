//! Where the program's own search goes wrong, in words and pictures.

use super::{Block, Section};
use crate::board::{Board, Cell, Direction, Square};
use crate::judge::follow::{Departure, Deviation, Effect, Marbles};
use crate::messages::{Locale, judge::excerpt, say};
use crate::view::board::{Frame, tilt_label};

pub fn section(locale: Locale, departure: &Departure) -> Section {
    let heading = departure.line.map_or_else(|| say!(locale, "departure"), |line| say!(locale, "departure-at", line));
    let board = &departure.board;
    let row = |from: Marbles, got: Option<Marbles>, effect: Option<Effect>| -> Vec<Frame> {
        let right = effect
            .map(|effect| frame(board, say!(locale, "frame-right", tilt = tilt_label(effect.direction)), effect.to));
        let yours = got.map(|got| frame(board, say!(locale, "frame-yours"), got));
        [Some(frame(board, say!(locale, "frame-from"), from)), yours, right].into_iter().flatten().collect()
    };
    let effect = match departure.deviation {
        Deviation::WrongStep { nearest: effect, .. }
        | Deviation::WentOnAfterLoss { loss: effect, .. }
        | Deviation::MissedPosition(effect)
        | Deviation::WinNotAnswered { win: effect, .. } => Some(effect),
        Deviation::NeverTakenUp | Deviation::FalseWin => None,
    };
    let last = row(departure.from, departure.deviation.got(), effect);
    let mut replay: Vec<_> =
        departure.history.iter().map(|&(from, to, effect)| row(from, Some(to), Some(effect))).collect();
    replay.push(last.clone());
    let blocks = vec![Block::Paragraph(sentences(locale, departure)), Block::Pictures(last), Block::Replay(replay)];
    Section { heading: Some(heading), blocks }
}

fn sentences(locale: Locale, departure: &Departure) -> String {
    let (from, output) =
        (position(locale, departure.from), excerpt(departure.output.trim().lines().last().unwrap_or_default()));
    let way = |effect: Effect| match effect.direction {
        Direction::Left => say!(locale, "way-left"),
        Direction::Right => say!(locale, "way-right"),
        Direction::Up => say!(locale, "way-up"),
        Direction::Down => say!(locale, "way-down"),
    };
    let went_on = |got| say!(locale, "departure-went-on", from = &from, got = position(locale, got));
    match departure.deviation {
        Deviation::WrongStep { got, nearest } if nearest.wins() => {
            format!("{} {}", went_on(got), say!(locale, "departure-tilt-wins", way = way(nearest)))
        }
        Deviation::WrongStep { got, nearest } => {
            let right = position(locale, nearest.to);
            format!("{} {}", went_on(got), say!(locale, "departure-tilt-gives", way = way(nearest), right))
        }
        Deviation::WentOnAfterLoss { got, loss } if loss.to.red.is_none() => {
            format!("{} {}", went_on(got), say!(locale, "departure-drops-both", way = way(loss)))
        }
        Deviation::WentOnAfterLoss { got, loss } => {
            format!("{} {}", went_on(got), say!(locale, "departure-drops-blue", way = way(loss)))
        }
        Deviation::MissedPosition(effect) => {
            say!(locale, "departure-missed", from, way = way(effect), right = position(locale, effect.to))
        }
        Deviation::NeverTakenUp => say!(locale, "departure-never-taken", from),
        Deviation::WinNotAnswered { win, tilts } => say!(locale, "departure-win", from, way = way(win), tilts, output),
        Deviation::FalseWin => say!(locale, "departure-false-win", from, output),
    }
}

fn position(locale: Locale, at: Marbles) -> String {
    let place = |marble: Option<Square>| {
        marble.map_or_else(|| say!(locale, "marble-gone"), |it| format!("({},{})", it.row, it.col))
    };
    say!(locale, "position", red = place(at.red), blue = place(at.blue))
}

/// Two marbles on one cell are drawn as `X`.
fn frame(board: &Board, label: String, at: Marbles) -> Frame {
    let mut grid = board.grid_with(&[]);
    for (square, colour) in [(at.red, Cell::Red), (at.blue, Cell::Blue)] {
        if let Some(square) = square {
            grid[square] = colour;
        }
    }
    let mut frame = Frame::new(label, &grid);
    if let Some(Square { row, col }) = at.red.filter(|_| at.red == at.blue) {
        frame.rows[usize::from(row)].replace_range(usize::from(col)..=usize::from(col), "X");
    }
    frame
}
