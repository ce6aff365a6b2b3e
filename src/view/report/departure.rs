//! Where the program's own search goes wrong, in words and pictures.

use super::Block;
use crate::board::{Board, Cell, Direction, Square};
use crate::explain::follow::{Departure, DepartureKind, Effect, Marbles};
use crate::messages::{Locale, judge::excerpt, say};
use crate::view::board::{Frame, tilt_label};

pub fn blocks(locale: Locale, departure: &Departure) -> Vec<Block> {
    let board = &departure.board;
    let row = |from: Marbles, got: Option<Marbles>, effect: Option<Effect>| -> Vec<Frame> {
        let right = effect
            .map(|effect| frame(board, say!(locale, "frame-right", tilt = tilt_label(effect.direction)), effect.to));
        let yours = got.map(|got| frame(board, say!(locale, "frame-yours"), got));
        [Some(frame(board, say!(locale, "frame-from"), from)), yours, right].into_iter().flatten().collect()
    };
    let last = row(departure.from, departure.kind.got(), departure.kind.effect());
    let earlier =
        departure.history.iter().map(|it| row(it.from, it.has_gone_on.then_some(it.effect.to), Some(it.effect)));
    let replay = earlier.chain([last.clone()]).collect();
    vec![
        Block::Label(say!(locale, "departure")),
        Block::Paragraph(sentences(locale, departure)),
        Block::Pictures(last),
        Block::Replay { title: say!(locale, "report-replay"), steps: replay },
    ]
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
    match departure.kind {
        DepartureKind::WrongStep { got, nearest } if nearest.wins() => {
            format!("{} {}", went_on(got), say!(locale, "departure-tilt-wins", way = way(nearest)))
        }
        DepartureKind::WrongStep { got, nearest } => {
            let right = position(locale, nearest.to);
            format!("{} {}", went_on(got), say!(locale, "departure-tilt-gives", way = way(nearest), right))
        }
        DepartureKind::WentOnAfterLoss { got, loss } if loss.to.red.is_none() => {
            format!("{} {}", went_on(got), say!(locale, "departure-drops-both", way = way(loss)))
        }
        DepartureKind::WentOnAfterLoss { got, loss } => {
            format!("{} {}", went_on(got), say!(locale, "departure-drops-blue", way = way(loss)))
        }
        DepartureKind::MissedPosition(effect) => {
            say!(locale, "departure-missed", from, way = way(effect), right = position(locale, effect.to))
        }
        DepartureKind::NeverTakenUp => say!(locale, "departure-never-taken", from),
        DepartureKind::WinNotAnswered { win, tilts } => {
            say!(locale, "departure-win", from, way = way(win), tilts, output)
        }
        DepartureKind::FalseWin => say!(locale, "departure-false-win", from, output),
    }
}

fn position(locale: Locale, at: Marbles) -> String {
    let place = |marble: Option<Square>| {
        marble.map_or_else(|| say!(locale, "marble-gone"), |it| format!("({},{})", it.row, it.col))
    };
    say!(locale, "position", red = place(at.red), blue = place(at.blue))
}

/// Two marbles on one cell are drawn as `X`.
pub(super) fn frame(board: &Board, label: String, at: Marbles) -> Frame {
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
